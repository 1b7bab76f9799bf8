/** @import { AnyKit, Board, Game, Kind, Move } from '../types.js' */
/** @import { Placed } from './placing.js' */
import { diceOf } from '../draw/dice.js';
import { seatName, sidesOf } from '../game/seats.js';
import { listOf, plural } from '../ui/words.js';
import { losesDraw } from './placing.js';

/** Only what is certain reads as 0% or 100%. @param {number} chance */
export function percent(chance) {
  if (chance > 0 && chance < 0.01) return '<1%';
  if (chance > 0.99 && chance < 1) return '>99%';
  return `${Math.round(chance * 100)}%`;
}

/** @param {number} points */
export const signed = (points) => (points ? `${points < 0 ? '−' : '+'}${Math.abs(points)}` : '0');

/** Two standard errors, or nothing for an exact chance. @param {number} margin */
export const precision = (margin) => (margin > 0 ? `±${plural(Math.max(1, Math.round(200 * margin)), 'point')}` : '');

/** @param {Game} game @param {number[]} side */
export const sideName = ({ seats }, side) => listOf(side.map((seat) => seatName(seats[seat])));

/** Partners have the same chance, so it is told once. @param {Game} game @param {number[]} chances By seat, or none. */
export const bySide = (game, chances) =>
  (chances.length ? sidesOf(game) : []).map((side) => ({ side, chance: chances[side[0] ?? 0] ?? 0 }));

/** @param {Game} game @param {number[]} chances */
export const chancesText = (game, chances) =>
  bySide(game, chances)
    .map(({ side, chance }) => `${sideName(game, side)} ${percent(chance)}`)
    .join(', ');

/** What a solver has proven of the position after a move. @param {Game} game @param {Placed} item */
export function proofText({ seats }, { seat, value }) {
  if (typeof value !== 'number') return '';
  if (value === 0) return 'With perfect play it is a draw.';
  return `With perfect play ${seatName(seats[seat ?? 0])} ${value > 0 ? 'wins' : 'loses'} by ${Math.abs(value)}.`;
}

/**
 * Tells who gave away how much, what they played, and what was better. A kit names a move in the scene that it last
 * drew, so this has a view of its own, which is never shown.
 * @param {Game} game @param {Kind} kind @param {AnyKit} kit
 */
export function mistakeTeller({ options, seats }, kind, kit) {
  const table = { layout: kind.layout, options, names: seats.map(seatName), viewpoint: 0, ownSeats: [], play() {} };
  const view = kit.create(table);
  const { verb } = diceOf(kind, kit);

  /** @param {Placed & { seat: number, board: Board }} mistake */
  return (mistake) => {
    const { board, seat, move, best, loss, undoneAt } = mistake;
    view.draw({ board, events: [], seat });
    /** @param {Move | null | undefined} choice */
    const name = (choice) => (choice ? (view.moves?.label(choice, board) ?? '') : verb);
    const cost = losesDraw(mistake) ? 'a draw' : `${percent(loss)} of a win`;
    return [
      `${seatName(seats[seat])} gave away ${cost}${undoneAt ? ' (taken back)' : ''}.`,
      `Played: ${name(move)}.`,
      `Better: ${name(best)}.`,
    ];
  };
}
