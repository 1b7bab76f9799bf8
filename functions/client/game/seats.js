/** @import { Game, Seat } from '../types.js' */
import { myName } from '../api/session.js';

/** @typedef {{ seats: Seat[] }} Seated */

/** @param {Seat | undefined} seat */
export const seatName = (seat) => (!seat || seat.type === 'open' ? 'Open seat' : seat.name);

/** Finds these names as whole words. The longest comes first, as "Ann 2" is not Ann. @param {string[]} names */
export function namePattern(names) {
  const escaped = names.toSorted((a, b) => b.length - a.length).map((name) => name.replace(/[$(-+.?[-^{-}]/g, '\\$&'));
  return new RegExp(`(?<![\\p{L}\\p{N}])(?:${escaped.join('|')})(?![\\p{L}\\p{N}])`, 'gu');
}

/** @param {Seated} game @param {string} sentence @returns {string[]} */
export const namesIn = ({ seats }, sentence) => sentence.match(namePattern(seats.map(seatName))) ?? [];

/** The seats that a player took, whether or not they have since left. @param {Seated} game @param {string | null} player */
export const seatsOf = ({ seats }, player) =>
  seats.flatMap((seat, index) => (seat.type === 'player' && seat.player === player ? [index] : []));

/** A seat and its partners. @param {Seated} game @param {number} seat */
export const sideOf = ({ seats }, seat) =>
  [...seats.keys()].filter((other) => (seats[other]?.team ?? other) === (seats[seat]?.team ?? seat));

/** The seats of each team, or else each seat by itself. @param {Seated} game */
export const sidesOf = (game) =>
  game.seats.map((_, seat) => sideOf(game, seat)).filter(([first], seat) => first === seat);

/** Whether partners play against others. @param {Seated} game */
export const hasTeams = (game) => ![1, game.seats.length].includes(sidesOf(game).length);

/** The signed-in player's partners, unless they share a screen. @param {Seated} game */
export function myPartners(game) {
  const [mine = -1, ...more] = seatsOf(game, myName());
  return more.length ? [] : sideOf(game, mine).filter((seat) => seat !== mine);
}

/** @param {Seat | undefined} seat */
export const hasLeft = (seat) => seat?.type === 'player' && seat.left;

/** Neither left by its player, nor put out by the rules. @param {Seat | undefined} seat */
export const stays = (seat) => !(seat?.type === 'player' && (seat.left || seat.out));

/** The seats that the signed-in player still plays. @param {Seated} game */
export const mySeats = (game) => seatsOf(game, myName()).filter((index) => stays(game.seats[index]));

/** @param {Seat} seat */
export const isProgram = (seat) => 'program' in seat && Boolean(seat.program);

/** @param {Seated} game */
export const isInvited = ({ seats }) => seats.some((seat) => seat.type === 'invited' && seat.player === myName());

/** Whether the signed-in player has only bots and their own screen for company. @param {Seated} game */
export const isSolo = ({ seats }) => seats.every((seat) => seat.type !== 'player' || seat.player === myName());

/** Whether the signed-in player took a seat, and so did somebody else. @param {Seated} game */
export const hasCompany = (game) => seatsOf(game, myName()).length > 0 && !isSolo(game);

/** Whether the player's rival never turned up to a tournament game, which is then theirs to claim. @param {Game} game */
export const isWalkover = (game) =>
  Boolean(game.tournament && game.status === 'playing' && mySeats(game).length && game.seats.some(hasLeft));

/** Why a seat's player left, as in "Pippo resigned". @param {Seat | undefined} seat */
export const howTheyLeft = (seat) =>
  seat?.type === 'player' && seat.leftBecause === 'timeout' ? 'ran out of time' : 'resigned';

/** Whether the game would go on, with bots in their place, if these seats were left. @param {Seated} game @param {number[]} leaving */
export function goesOnWithout(game, leaving) {
  const remains = (/** @type {number} */ seat) => stays(game.seats[seat]) && !leaving.includes(seat);
  const sides = sidesOf(game);
  const hasPlayer = game.seats.some(({ type }, seat) => type === 'player' && remains(seat));
  return hasPlayer && sides.filter((side) => side.some(remains)).length >= Math.min(sides.length, 2);
}

/** A word on who holds a seat, where the name does not say it all. @param {Seat} seat @param {boolean} isUnderWay */
export function seatNote(seat, isUnderWay) {
  if (seat.type === 'bot') return seat.level;
  if (seat.type === 'invited') return isProgram(seat) ? 'program, invited' : 'invited';
  if (seat.type === 'open') return '';
  if (seat.left) return isUnderWay && !seat.out ? `${howTheyLeft(seat)}, computer plays` : howTheyLeft(seat);
  return [seat.name === myName() && 'you', isProgram(seat) && 'program', seat.out && 'out'].filter(Boolean).join(', ');
}
