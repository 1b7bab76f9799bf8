// Runs the benchmarks named on the command line, or all of them, and prints one table.
// The exit status is 1 if one could not be measured. A missed target is a result, not an error.

import { loadavg } from 'node:os';
import { coldStart } from './cold-start.js';
import { cost } from './cost.js';
import { followedMoves } from './followed-moves.js';
import { freeBot } from './free-bot.js';
import { ladder } from './ladder.js';
import { longLoad } from './long-load.js';
import { mcts } from './mcts.js';
import { moves } from './moves.js';
import { randomGames } from './random-games.js';
import { ranks } from './ranks.js';
import { review } from './review.js';
import { routes } from './routes/index.js';
import { longProof, solve } from './solve.js';
import { storedGames } from './stored-games.js';
import { stopAll } from './support/processes.js';
import { hardware, table } from './support/report.js';
import { swiss } from './swiss.js';
import { visits } from './visits.js';

/** @type {Record<string, () => AsyncIterable<import("./support/report.js").Figure>>} */
const BENCHMARKS = {
  'cold-start': coldStart,
  cost,
  ranks,
  moves,
  'followed-moves': followedMoves,
  routes,
  swiss,
  visits,
  'random-games': randomGames,
  solve,
  mcts,
  'free-bot': freeBot,
  ladder,
  review,
  'stored-games': storedGames,
  'long-load': longLoad,
  'long-proof': longProof,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown !== undefined) {
  console.error(`"${unknown}" is not one of: ${Object.keys(BENCHMARKS).join(', ')}`);
  process.exit(2);
}

const figures = [];
for (const name of names) {
  const started = performance.now();
  console.error(`${name}: starting at load average ${loadavg()[0].toFixed(2)}`);
  try {
    for await (const figure of BENCHMARKS[name]()) {
      console.error(`  ${figure.what}: ${[figure.parlour, figure.peer].filter(Boolean).join('; ')}`);
      figures.push(figure);
    }
  } catch (error) {
    console.error(error);
    figures.push({ what: name, parlour: 'could not be measured', met: false });
    process.exitCode = 1;
  }
  await stopAll();
  console.error(`${name}: took ${Math.round((performance.now() - started) / 1000)} s`);
}
console.log(`\n${hardware()}\n\n${table(figures)}`);
