// Moves a second with many dice races at once, beside boardgame.io, Durable Objects and a bare server.

import { boardgameTable } from './peers/boardgame-client.js';
import { raceTable } from './peers/race-client.js';
import { startWorkerd } from './peers/workerd.js';
import { Contender, describe, takeTurns } from './support/load.js';
import { binary, peerFile, scratchFolder, startParlour, startServer, stop } from './support/processes.js';
import { show } from './support/report.js';
import { snailTable } from './support/table.js';

/** @typedef {import("./support/load.js").Result} Result */
/** @typedef {import("./support/report.js").Figure} Figure */
/** @typedef {keyof typeof SIDES} Side */

const [FEW_GAMES, MANY_GAMES] = [16, 64];

/** @type {(...args: string[]) => ReturnType<typeof startServer>} */
const startBoardgame = (...args) => startServer([process.execPath, peerFile('boardgame-server.js'), ...args]);

const SIDES = {
  parlour: { name: 'Parlour', start: startParlour, table: snailTable },
  memory: { name: 'boardgame.io, memory', start: startBoardgame, table: boardgameTable },
  files: { name: 'boardgame.io, files', start: () => startBoardgame(scratchFolder()), table: boardgameTable },
  workerd: { name: 'Durable Objects', start: startWorkerd, table: raceTable },
  bare: { name: 'a bare server', start: () => startServer([binary('bare_server'), scratchFolder()]), table: raceTable },
};

/**
 * Has fresh servers take turns, yields a row for each, and returns their results.
 * @param {number} games
 * @param {Side[]} sides
 * @returns {AsyncGenerator<Figure, Record<string, Result>>}
 */
async function* race(games, sides) {
  const contenders = [];
  for (const side of sides) {
    const { start, table } = SIDES[side];
    contenders.push(await Contender.withTables(await start(), games, table));
  }
  const results = await takeTurns(contenders);
  await Promise.all(contenders.map(({ server }) => stop(server.child)));

  const what = `Moves a second, ${games} games`;
  for (const [i, side] of sides.entries()) {
    const text = describe(results[i]);
    yield side === 'parlour' ? { what, parlour: text } : { what, parlour: '', peer: `${SIDES[side].name}: ${text}` };
  }
  return Object.fromEntries(sides.map((side, i) => [side, results[i]]));
}

/** @type {Record<"rate" | "microsAMove" | "p99", {title: string, text: (value: number) => string}>} */
const MEASURES = {
  rate: { title: 'Moves a second', text: (rate) => show(rate) },
  microsAMove: { title: "The server's time for a move", text: (micros) => `${show(micros)} µs` },
  p99: { title: 'p99', text: (millis) => `${show(millis, 1)} ms` },
};

/** @typedef {{text: string, holds: (ratio: number) => boolean}} Target For Parlour's figure over the peer's. */
/** @type {(times: number) => Target} */
const atLeast = (times) => ({ text: `≥ ${times}×`, holds: (ratio) => ratio >= times });
/** @type {(times: number) => Target} */
const atMost = (times) => ({ text: `≤ ${times}×`, holds: (ratio) => ratio <= times });
/** @type {(times: number) => Target} */
const below = (times) => ({ text: `< ${times}×`, holds: (ratio) => ratio < times });

/**
 * @param {number} games
 * @param {Record<string, Result>} results
 * @returns {(measure: keyof typeof MEASURES, side: Side, target: Target) => Figure}
 */
const judgeOf = (games, results) => (measure, side, target) => {
  const { title, text } = MEASURES[measure];
  const [ours, theirs] = [results.parlour[measure], results[side][measure]];
  return {
    what: `${title}, ${games} games`,
    parlour: text(ours),
    peer: `${SIDES[side].name}: ${text(theirs)}`,
    target: `${target.text} (is ${show(ours / theirs, 2)}×)`,
    met: target.holds(ours / theirs),
  };
};

/** @returns {AsyncIterable<Figure>} */
export async function* moves() {
  const few = judgeOf(FEW_GAMES, yield* race(FEW_GAMES, ['parlour', 'memory', 'files', 'workerd', 'bare']));
  const many = judgeOf(MANY_GAMES, yield* race(MANY_GAMES, ['parlour', 'memory', 'workerd', 'bare']));
  yield many('rate', 'memory', atLeast(2));
  yield few('microsAMove', 'memory', atMost(0.5));
  yield many('microsAMove', 'memory', atMost(0.5));
  yield few('p99', 'memory', below(1));
  yield few('rate', 'workerd', atLeast(5));
  yield many('rate', 'workerd', atLeast(5));
}
