/** @import { Game } from '../types.js' */
import { listOf, ordinal } from '../ui/words.js';
import { hasLeft, mySeats, seatName, seatsOf } from './seats.js';
import { myName } from '../api/session.js';

/** @param {Game} game */
export const isMyTurn = (game) => Boolean(game.turn && mySeats(game).includes(game.turn.seat));

/** @param {Game} game @param {number} seat */
export function turnText(game, seat) {
  const mine = mySeats(game);
  return mine.length === 1 && mine[0] === seat ? 'Your turn' : `${seatName(game.seats[seat])}’s turn`;
}

/**
 * The result, told to the signed-in player.
 * @param {Game} game @param {NonNullable<Game['result']>} result @returns {[headline: string, detail: string]}
 */
export function resultText(game, { places, reason }) {
  const winners = game.seats.filter((_, seat) => places[seat] === 1).map(seatName);
  const [mine, ...alsoMine] = seatsOf(game, myName());
  const myPlace = mine === undefined || alsoMine.length ? undefined : places[mine];
  const leavers = listOf(game.seats.filter(hasLeft).map(seatName));

  let detail = 'The game is over.';
  if (reason === 'resigned') detail = `${leavers} resigned.`;
  else if (reason === 'timeout') detail = `${leavers} ran out of time.`;
  else if (winners.length > 1) detail = `${listOf(winners)} share first place.`;
  else if (myPlace) detail = myPlace === 1 ? 'Well played.' : `You came ${ordinal(myPlace)}.`;

  if (winners.length > 1) return ['It’s a draw', detail];
  return [myPlace === 1 ? 'You win!' : `${winners[0]} wins`, detail];
}
