import { walk } from '../../draw/race.js';

/** Walks a piece, and rests where it lands. @param {number[]} positions @param {number} seat @param {{ from: number, to: number }} move */
export function* stride(positions, seat, move) {
  yield* walk(positions, seat, move);
  yield 200;
}

/** @param {number[]} positions @param {number} seat @param {{ to: number }} move */
export function* jump(positions, seat, { to }) {
  positions[seat] = to;
  yield 450;
}

/** Why a piece did not simply go as far as its dice. @param {{ type: string }[]} events @param {number} last */
export function whyItWentOn(events, last) {
  if (events.some(({ type }) => type === 'goose')) return 'a goose repeats the move';
  if (events.some(({ type }) => type === 'bounced')) return `too many for ${last}, so back by the rest`;
  return events.some(({ type }) => type === 'bridged') ? 'the bridge is a short cut' : undefined;
}

/** @param {{ positions: number[] }} board @param {number} seat */
export const whereIs = ({ positions }, seat) => (positions[seat] ? `Square ${positions[seat]}` : 'At the start');
