/** @import { Schemas } from '../../types.js' */
import { walk } from '../../draw/race.js';

/** @param {number[]} positions @param {number} seat @param {{ to: number }} move */
export function* jump(positions, seat, { to }) {
  positions[seat] = to;
  yield 450;
}

/**
 * Moves a piece as an event did, if it is one that both kinds have.
 * @param {number[]} positions @param {Schemas['GooseEvent' | 'GooseTraditionalEvent']} event
 */
export function* animateCommon(positions, event) {
  if (event.type === 'bridged') {
    yield* jump(positions, event.seat ?? 0, event);
  } else if (event.type === 'moved' || event.type === 'goose' || event.type === 'bounced') {
    yield* walk(positions, event.seat ?? 0, event);
    yield 200;
  }
}

/** Why a piece did not simply go as far as its dice. @param {{ type: string }[]} events @param {number} last */
export function whyItWentOn(events, last) {
  if (events.some(({ type }) => type === 'goose')) return 'a goose repeats the move';
  if (events.some(({ type }) => type === 'bounced')) return `too many for ${last}, so back by the rest`;
  return events.some(({ type }) => type === 'bridged') ? 'the bridge is a short cut' : undefined;
}

/** @param {{ positions: number[] }} board @param {number} seat */
export const whereIs = ({ positions }, seat) => (positions[seat] ? `Square ${positions[seat]}` : 'At the start');
