/** @import { Board, GameEvent, Layout } from './sums.js' */
import { addJailCards, animateCommon, beginsJailMove } from '../monopoly/animate.js';
import { propertyAt } from '../monopoly/estate.js';
import { sidesOf, worthWithBuildings } from './sums.js';

/** Payments that the player has just asked for. They pass quickly, as one often makes several in a row. */
const CHOSEN_PAYMENTS = ['building', 'sale', 'mortgage', 'redeem'];

/** A sale of several streets at once has an event for each, and so is shown a street at a time. */
const MOVE_EVENTS = [
  ...['passed', 'bid', 'built', 'sold', 'mortgaged', 'redeemed'],
  ...['tradeOffered', 'tradeAccepted', 'tradeDeclined'],
];

/** @param {GameEvent} event @param {GameEvent | undefined} previous */
export function beginsMove(event, previous) {
  if (event.type === 'bought') return previous?.type !== 'auctionClosed' && previous?.type !== 'debtClosed';
  return MOVE_EVENTS.includes(event.type) || beginsJailMove(event, previous);
}

/** Gives properties to a seat, or with null to the bank. @param {Board} board @param {number[]} squares @param {number | null} owner */
function handOver(board, squares, owner) {
  board.properties = board.properties.flatMap((property) => {
    if (!squares.includes(property.square)) return [property];
    return owner === null ? [] : [{ ...property, owner }];
  });
}

/** @param {Board} board @param {GameEvent} event @param {number | null} turnBefore @returns {Generator<number, void, void>} */
function* frames(board, event, turnBefore) {
  const seat = event.seat ?? 0;
  switch (event.type) {
    case 'turnStarted':
      if (seat < (turnBefore ?? 0)) board.round++;
      return;
    case 'paid':
      if (event.pot) board.pot += event.payer === null ? -event.amount : event.amount;
      for (const ms of animateCommon(board, event)) yield CHOSEN_PAYMENTS.includes(event.reason) ? 100 : ms;
      return;
    case 'forSale':
      board.forSale = event.square;
      return yield 300;
    case 'passed':
      board.forSale = null;
      return yield 300;
    case 'bought':
      board.forSale = null;
      yield* animateCommon(board, event);
      Object.assign(propertyAt(board, event.square) ?? {}, { buildings: 0 });
      return;
    case 'auctionOpened':
      board.auction = { square: event.square, waiting: [...event.waiting] };
      return yield 300;
    case 'bid':
      // It has no frame, so that a rival's bid never holds up the player's own.
      if (board.auction) board.auction.waiting = board.auction.waiting.filter((other) => other !== seat);
      return;
    case 'auctionClosed':
      board.auction = null;
      return yield 1800;
    case 'built':
    case 'sold':
      Object.assign(propertyAt(board, event.square) ?? {}, { buildings: event.buildings });
      Object.assign(board, { houses: event.houses, hotels: event.hotels });
      return yield 200;
    case 'tradeOffered':
      board.trade = event.trade;
      return yield 1200;
    case 'tradeAccepted':
      board.trade = null;
      for (const side of sidesOf(event.trade)) {
        handOver(board, side.gets.squares, side.seat);
        addJailCards(board, side.seat, side.gets.jailCards - side.gives.jailCards);
      }
      return yield 1200;
    case 'tradeDeclined':
      board.trade = null;
      return yield 700;
    case 'debtOpened':
      board.debt = { seat, to: event.to, amount: event.amount, square: event.square };
      return yield 900;
    case 'debtClosed':
      board.debt = null;
      return yield 300;
    case 'bankrupt':
      handOver(board, event.squares, event.to);
      addJailCards(board, event.to, event.jailCards);
      Object.assign(board.players[seat] ?? {}, { bankrupt: true, jailTurns: null, jailCards: 0 });
      return yield 1800;
    default:
      yield* animateCommon(board, event);
  }
}

/** Changes the board as an event did. @param {Layout} layout @param {Board} board @param {GameEvent} event @param {number | null} turnBefore */
export function* animate(layout, board, event, turnBefore) {
  for (const ms of frames(board, event, turnBefore)) {
    board.players.forEach((player, seat) => (player.netWorth = worthWithBuildings(layout, board, seat)));
    yield ms;
  }
}
