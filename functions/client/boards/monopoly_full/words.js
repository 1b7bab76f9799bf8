// What the turn panel says of the full game's moves and questions.

/** @import { Board, Goods, Layout, Move } from './sums.js' */
/** @import { Question } from '../../types.js' */
/** @import { Table } from './sheets.js' */
import { shortNames } from '../../draw/parts.js';
import { humanise, listOf, plural } from '../../ui/words.js';
import { describeDeal } from '../monopoly/deals.js';
import { groupOf, heldAmong, money } from '../monopoly/estate.js';
import { jailAdvice } from '../monopoly/words.js';
import { buildingsInGroup, cashOf, couldRaise, dealFor, inFull } from './sums.js';

/** A name that fits a heading in half of a phone's width. @param {Table} table @param {number} seat */
export const shortName = ({ names }, seat) => shortNames(names, 12)[seat] ?? '';

/** Whether "you" means this seat. At a shared screen it means nobody. @param {Table} table @param {number} seat */
export const isYou = ({ ownSeats }, seat) => ownSeats.length === 1 && ownSeats[0] === seat;

/** "You get" or "Pippo gets". @param {Table} table @param {number} seat @param {string} verb */
export const does = (table, seat, verb) => (isYou(table, seat) ? `You ${verb}` : `${shortName(table, seat)} ${verb}s`);

/** "Your" or "Pippo’s". @param {Table} table @param {number} seat */
export const whose = (table, seat) => (isYou(table, seat) ? 'Your' : `${shortName(table, seat)}’s`);

/** @param {Table} table @param {number | null} seat */
export const creditorName = (table, seat) => (seat === null ? 'the bank' : shortName(table, seat));

/** "Light blue group" or "Railroads". @param {Layout} layout @param {number} square */
export function groupName({ squares }, square) {
  const group = squares[square]?.group ?? '';
  if (group === 'railroad') return 'Railroads';
  if (group === 'utility') return 'Utilities';
  return `${humanise(group)} group`;
}

/** @param {Layout} layout @param {Goods} goods */
function goodsText(layout, { cash, squares, jailCards }) {
  const parts = squares.map((square) => layout.squares[square]?.name ?? '');
  if (jailCards) parts.push(plural(jailCards, 'jail card'));
  if (cash) parts.push(money(cash));
  return listOf(parts) || 'nothing';
}

/** @param {Table} table @param {Move} move @param {Board} board */
export function describeMove({ layout, options, names }, move, board) {
  switch (move.type) {
    case 'build':
    case 'sell':
    case 'mortgage':
    case 'redeem':
      return describeDeal(layout.squares, dealFor(layout, board, move.type, move.square));
    case 'buy':
      return `Buy for ${money(layout.squares[board.forSale ?? -1]?.price ?? 0)}`;
    case 'pass':
      return options.auctions ? 'Auction it' : 'Pass';
    case 'bid':
      return move.amount ? `Bid up to ${money(move.amount)}` : 'Stay out';
    case 'trade': {
      const [give, take] = [goodsText(layout, inFull(move.give)), goodsText(layout, inFull(move.take))];
      return `Offer ${names[move.seat]} ${give} for ${take}`;
    }
    case 'payFine':
      return `Pay ${money(layout.fine)}`;
    default:
      return humanise(move.type);
  }
}

/** What a seat is asked for, where that is not an ordinary turn. @param {Board} board */
export function task({ auction, trade, debt }) {
  if (auction) return 'bid';
  if (trade) return 'answer';
  return debt ? 'raise cash' : undefined;
}

/** @param {Table} table @param {Board} board @param {number} seat @param {number} square */
function purchaseAdvice({ layout }, board, seat, square) {
  const { squares } = layout;
  const [price, cash] = [squares[square]?.price ?? 0, cashOf(board, seat)];
  const name = squares[square]?.name;
  const most = couldRaise(layout, board, seat);
  if (most > cash && most < price) return `${name} costs ${money(price)}, and you could raise only ${money(most)}.`;
  if (cash < price) return `${name} costs ${money(price)}, and you have ${cash ? `only ${money(cash)}` : 'no cash'}.`;
  const group = groupOf(squares, square);
  const held = heldAmong(board, seat, group);
  return `${name} is for sale.${held ? ` You hold ${held} of its group of ${group.length}.` : ''}`;
}

/** Why there is no Trade button, if the limit is the reason. @param {Table} table @param {Board} board @param {string[]} openMoves */
function limitReached({ layout }, board, openMoves) {
  const hasGoods =
    board.players.some(({ jailCards }) => jailCards) ||
    board.properties.some(({ square }) => !buildingsInGroup(layout, board, square));
  return hasGoods && !openMoves.includes('trade') && `You have made all ${layout.offersPerTurn} of your offers.`;
}

/** @param {Table} table @param {Board} board @param {number} seat @param {Move[]} moves @param {Question} asked */
export function advise(table, board, seat, moves, { openMoves }) {
  if (board.forSale !== null) return purchaseAdvice(table, board, seat, board.forSale);
  if (board.auction) return 'Bid in secret, or stay out.';
  if (board.trade) return 'Accept the offer, or decline it.';
  const advice = board.debt ? `You owe ${money(board.debt.amount)}.` : turnAdvice(board, seat, moves);
  return [limitReached(table, board, openMoves), advice].filter(Boolean).join(' ');
}

/** @param {Board} board @param {number} seat @param {Move[]} moves */
function turnAdvice(board, seat, moves) {
  const can = (/** @type {Move['type']} */ type) => moves.some((move) => move.type === type);
  if (!can('endTurn')) return jailAdvice(board, seat, moves);
  if (can('build')) return 'Build, or end your turn.';
  return can('redeem') ? 'Redeem a mortgage, or end your turn.' : undefined;
}
