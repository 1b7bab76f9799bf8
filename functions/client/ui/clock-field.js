/** @import { Timed } from './words.js' */
import { h } from './dom.js';
import { field } from './widgets.js';
import { clockText } from './words.js';

/** @typedef {{ turnSeconds?: number, clock?: { seconds: number, increment?: number }, untimed?: boolean }} Timing One at most. */

const TURN_SECONDS = [30, 60, 120, 300, 3600, 86_400, 259_200, 604_800];
const TOTALS = [
  { seconds: 60, increment: 1 },
  { seconds: 180, increment: 2 },
  { seconds: 300, increment: 3 },
  { seconds: 600, increment: 5 },
  { seconds: 900, increment: 10 },
  { seconds: 1800, increment: 20 },
];
const RELAXED = { turnSeconds: 259_200 };
const UNTIMED = 'No clock';
const LONGEST_SHORT_CLOCK_SECONDS = 600;

/** With a short clock everybody is at the table, so a player who is late loses without a claim. @param {Timed} timing */
export const isShort = ({ turnSeconds, clock }) =>
  (clock?.seconds ?? turnSeconds ?? Infinity) <= LONGEST_SHORT_CLOCK_SECONDS;

/** @param {Timing} chosen It is offered even if it is not one of the usual ones. */
export function clockField(chosen) {
  /** @type {Timing[]} */
  const usual = [...TURN_SECONDS.map((turnSeconds) => ({ turnSeconds })), ...TOTALS.map((clock) => ({ clock }))];
  const timings = new Map([...usual, chosen].map((timing) => [clockText(timing), timing]));
  /** @param {string} label @param {keyof Timing} key */
  const group = (label, key) =>
    h(
      'optgroup',
      { label },
      [...timings].map(([text, timing]) => timing[key] && h('option', {}, text)),
    );
  const control = h(
    'select',
    {},
    h('option', { value: '' }, 'Relaxed'),
    h('option', {}, UNTIMED),
    group('For each turn', 'turnSeconds'),
    group('For the whole game', 'clock'),
  );
  control.value = chosen.untimed ? UNTIMED : clockText(chosen);
  const help =
    'Relaxed is three days a turn online, and no limit otherwise. With 10 minutes or less, running out loses at once.';
  /** @param {boolean} [isOnline] Says what Relaxed stands for. @returns {Timing} */
  function read(isOnline) {
    if (control.value === UNTIMED) return { untimed: true };
    return (control.value && timings.get(control.value)) || (isOnline ? RELAXED : {});
  }
  return { element: field('Clock', control, help), read };
}
