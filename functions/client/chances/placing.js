// The server has an item for each roll and move. The replay's steps are cut from events, and so differ: a move that
// only ends a turn may have no step, and a resignation has no item.

/** @import { Board, Reply, Version } from '../types.js' */
/** @import { Step } from '../game/timeline.js' */

/** @typedef {Reply<'get', '/v1/games/{id}/review'>['items'][number]} Item */
/**
 * @typedef {Item & { from: number, to: number, undoneAt?: number, includesBots: boolean }} Placed
 *   `from` and `to` are the steps that show the game before and after it, and `undoneAt` that of its takeback.
 */
/** @typedef {Placed & { seat: number, board: Board, lines: string[] }} Mistake */

/** @param {Placed} item @returns {item is Placed & { seat: number, board: Board }} */
export const isMistake = (item) => item.loss > 0 && Boolean(item.board);

/** The last roll or move that stands at a step, or by default in the end. @param {Placed[]} items */
export const latestAt = (items, step = Number.MAX_SAFE_INTEGER) =>
  items.findLast(({ to, undoneAt = Infinity }) => to <= step && step < undoneAt);

/** The seat had no chance of winning to lose, so its `loss` is what its rival gained. @param {Placed} item */
export const losesDraw = ({ before }) => before.every((chance) => chance === 0);

/** Returns a function that finds the steps for each page of items in turn. @param {Step[]} steps @param {Version[]} versions */
export function itemPlacer(steps, versions) {
  const spans = spansOf(steps, versions);
  const undone = takenBack(steps);

  /** @param {number} index */
  const isPlay = (index) => Boolean(steps[index]?.play) && steps[index]?.play !== steps[index - 1]?.play;
  /** @param {number} index */
  const isRoll = (index) => steps[index]?.events[0]?.type === 'rolled';

  /** @param {Item} item @param {number} after @param {number} last @returns {number | undefined} */
  function ownStep({ dice, seat }, after, last) {
    for (let index = after + 1; index <= last; index++) {
      if (dice && isRoll(index)) return index;
      if (!dice && isPlay(index)) return !isRoll(index) && steps[index]?.actor === seat ? index : undefined;
    }
    return undefined;
  }

  let [version, reached] = [0, 0];

  /** @param {Item[]} items @returns {Placed[]} */
  return (items) =>
    items.map((item, index) => {
      const { before, last } = spans.get(item.version) ?? { before: reached, last: reached };
      const isFirst = item.version !== version;
      if (isFirst) [version, reached] = [item.version, before];
      const own = ownStep(item, reached, last);
      const from = own === undefined ? reached : own - 1;
      // A version that begins with the end of a turn has a step for that alone.
      const isLoneEnding = isFirst && reached < last && !isPlay(reached + 1);
      reached = own ?? reached + Number(isLoneEnding);
      // One item stands for a whole version in a game that release 0.1.0 stored.
      const isAlone = isFirst && items[index + 1]?.version !== version;
      const includesBots =
        isAlone && steps.slice(reached + 1, last + 1).some(({ play }) => play && play.seat !== item.seat);
      if (isAlone) reached = last;
      return { ...item, from, to: reached, undoneAt: undone.get(reached), includesBots };
    });
}

/** For each version, the step before it and its own last one. @param {Step[]} steps @param {Version[]} versions */
function spansOf(steps, versions) {
  const stepBegunBy = new Map(steps.map(({ events }, index) => [events[0], index]));
  let last = 0;
  return new Map(
    versions.map(({ version, events }) => {
      const before = last;
      for (const event of events) last = stepBegunBy.get(event) ?? last;
      return [version, { before, last }];
    }),
  );
}

/** For each step that a takeback undid, the step of that takeback. @param {Step[]} steps */
function takenBack(steps) {
  /** @type {Map<number, number>} */
  const undone = new Map();
  steps.forEach(({ events, seat }, index) => {
    const resumed = steps[index - 1]?.beforeMove[seat ?? 0];
    if (!resumed || !events.some(({ type }) => type === 'tookBack')) return;
    for (let step = steps.indexOf(resumed) + 1; step < index; step++) undone.set(step, undone.get(step) ?? index);
  });
  return undone;
}
