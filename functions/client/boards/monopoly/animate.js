/** @import { Board, GameEvent } from './estate.js' */
import { stepMs } from '../../draw/race.js';
import { JAIL, propertyAt, SQUARES } from './estate.js';

/** The number of the Get Out of Jail Free card in each deck. */
const JAIL_CARDS = { chance: 9, chest: 11 };

/** @param {Board} board @param {number | null | undefined} seat @param {number} count */
export function addJailCards({ players }, seat, count) {
  const player = players[seat ?? -1];
  if (player) player.jailCards += count;
}

/**
 * Changes the board as an event did, if it is one that both kinds have.
 * @param {Board} board @param {GameEvent} event @returns {Generator<number, void, void>}
 */
export function* animateCommon(board, event) {
  const player = board.players[event.seat ?? -1];
  if (!player) return;
  switch (event.type) {
    case 'moved': {
      const way = event.backwards ? -1 : 1;
      const distance = (way * (event.to - event.from) + SQUARES) % SQUARES;
      for (let step = 1; step <= distance; step++) {
        player.square = (event.from + way * step + SQUARES) % SQUARES;
        yield stepMs(distance);
      }
      return yield 250;
    }
    case 'drew':
      if (event.card === JAIL_CARDS[event.deck]) player.jailCards++;
      return yield 1500;
    case 'paid': {
      const [payer, payee] = [board.players[event.payer ?? -1], board.players[event.payee ?? -1]];
      if (payer) payer.cash -= event.amount;
      if (payee) payee.cash += event.amount;
      return yield 450;
    }
    case 'bought':
      board.properties.push({ square: event.square, owner: event.seat ?? 0, mortgaged: false });
      board.properties.sort((a, b) => a.square - b.square);
      return yield 450;
    case 'mortgaged':
    case 'redeemed':
      Object.assign(propertyAt(board, event.square) ?? {}, { mortgaged: event.type === 'mortgaged' });
      return yield 200;
    case 'jailed':
      Object.assign(player, { square: JAIL, jailTurns: 0 });
      return yield 700;
    case 'stayedInJail':
      player.jailTurns = event.tries;
      return yield 400;
    case 'released':
      player.jailTurns = null;
      if (event.by === 'card') player.jailCards--;
      return yield 400;
  }
}

/** Whether an event begins a prisoner's move to pay the fine or use a card. @param {GameEvent} event @param {GameEvent | undefined} previous */
export function beginsJailMove(event, previous) {
  if (event.type === 'released') return event.by === 'card';
  // The fine for a third failure is no move: it follows the roll, or the raising of the cash for it.
  const isForced = previous?.type === 'rolled' || previous?.type === 'debtClosed';
  return event.type === 'paid' && event.reason === 'fine' && !isForced;
}
