// What the full game adds to the middle of the board: the bank's stock, an auction or debt, and a deed's table of rents.

/** @import { Board, Layout } from './sums.js' */
/** @import { Table } from './sheets.js' */
import { badge } from '../../draw/tokens.js';
import { h } from '../../ui/dom.js';
import { plural } from '../../ui/words.js';
import { HOTEL, money } from '../monopoly/estate.js';
import { amountList } from './sheets.js';
import { deedOf } from './sums.js';
import { creditorName, shortName } from './words.js';

/** @param {Table} table @param {Board} board */
function pending(table, { auction, debt }) {
  if (debt) return `${shortName(table, debt.seat)} owes ${creditorName(table, debt.to)} ${money(debt.amount)}`;
  if (!auction) return undefined;
  // At a shared screen, the next bidder would read it.
  const ownBid = table.ownSeats.length === 1 && auction.bid;
  return ownBid ? `Auction: you bid up to ${money(ownBid)}` : 'Auction';
}

/** @param {Table} table @param {Board} board */
export function notes(table, board) {
  const pot = table.options.parkingPot && [' · ', h('b', {}, `Pot ${money(board.pot)}`)];
  const bankrupts = board.players.flatMap(({ bankrupt }, seat) =>
    bankrupt ? [h('span', { role: 'img', 'aria-label': table.names[seat] }, badge(seat))] : [],
  );
  const matter = pending(table, board);
  return [
    h('p', {}, `Bank: ${plural(board.houses, 'house')}, ${plural(board.hotels, 'hotel')}`, pot),
    bankrupts.length > 0 && h('p', {}, 'Bankrupt: ', bankrupts),
    matter && h('p', { class: 'pending' }, matter),
  ];
}

/** @param {number} buildings */
function buildingsHeading(buildings) {
  if (buildings === HOTEL) return 'Hotel';
  return buildings === 1 ? '1 house' : String(buildings);
}

/** The rents that a property could earn, and what building and mortgaging come to. @param {Layout} layout @param {number} square */
export function termsOf(layout, square) {
  const { rents = [], houseCost = null, mortgage = 0 } = deedOf(layout, square) ?? {};
  /** @type {[string, string][]} */
  const columns = rents.map((rent, index) => [houseCost ? buildingsHeading(index) : `${index + 1} held`, money(rent)]);
  const table = amountList('rents', houseCost ? columns.slice(1) : columns);
  const costs = [houseCost && `Each building ${money(houseCost)}`, `Mortgage ${money(mortgage)}`];
  const isByDice = layout.squares[square]?.kind === 'utility';
  return h('div', { class: 'deed-terms' }, !isByDice && table, h('p', {}, costs.filter(Boolean).join(' · ')));
}
