// The bot that a game gets by writing none: against two other libraries' MCTS, random play, and games' own habits.

import { createInterface } from 'node:readline';
import { newTable } from './peers/boardgame-connect-four.js';
import { binary, pythonJson, run, start } from './support/processes.js';
import { mean, show } from './support/report.js';

const GAMES_AGAINST_BOARDGAME = 100;
const SIMULATIONS = 1000;

/**
 * Its share of the points, with the 95% margin.
 * @param {number[]} points
 */
function share(points) {
  const percent = 100 * mean(points);
  const margin = 196 * Math.sqrt(mean(points.map((each) => (each - mean(points)) ** 2)) / points.length);
  return { percent, margin, text: `${show(percent, 1)}% ± ${show(margin, 1)} of ${points.length} games` };
}

/** Each of boardgame.io's searches gets as long as the bot's last did, or its mean if that is longer. */
async function againstBoardgame() {
  const child = start([binary('free_bot'), 'connect-four'], {}, ['pipe', 'pipe', 'inherit']);
  const answers = createInterface({ input: /** @type {import("node:stream").Readable} */ (child.stdout) });
  const lines = answers[Symbol.asyncIterator]();
  /** @type {Record<"points" | "millis", number[]>} */
  const { points, millis } = { points: [], millis: [] };
  for (let seed = 0; seed < GAMES_AGAINST_BOARDGAME; seed++) {
    const [table, seat] = [newTable(seed), String(seed % 2)];
    /** @type {number[]} */
    const played = [];
    while (!table.ctx().gameover) {
      const began = performance.now();
      if (table.ctx().currentPlayer === seat) {
        child.stdin?.write(`${played.join(' ')}\n`);
        played.push(Number((await lines.next()).value));
        millis.push(performance.now() - began);
      } else {
        played.push(await table.search(Math.max(mean(millis), ...millis.slice(-1))));
      }
      table.drop(played[played.length - 1]);
    }
    const { winner } = table.ctx().gameover;
    points.push(winner === undefined ? 0.5 : Number(winner === seat));
  }
  return { points, millis };
}

/** @returns {AsyncIterable<import("./support/report.js").Figure>} */
export async function* freeBot() {
  const { points, millis } = await againstBoardgame();
  const inTime = share(points);
  yield {
    what: "Connect Four against boardgame.io's MCTS, with equal time",
    parlour: `${inTime.text}, at ${show(mean(millis))} ms a move`,
    target: '≥ 75%',
    met: inTime.percent >= 75,
  };
  const counted = share(await pythonJson('openspiel_connect_four.py', binary('free_bot'), String(SIMULATIONS)));
  yield {
    what: `Connect Four against OpenSpiel's MCTS, with ${SIMULATIONS} simulations each`,
    parlour: counted.text,
    target: '≥ 50%',
    met: counted.percent >= 50,
  };
  let longest = Math.max(...millis);
  for (const line of (await run([binary('free_bot'), 'matches'])).stdout.trim().split('\n')) {
    /** @type {{game: string, rival: "random" | "habit", points: number[], seconds: number[]}} */
    const { game, rival, points, seconds } = JSON.parse(line);
    const { percent, margin, text } = share(points);
    longest = Math.max(longest, 1000 * Math.max(...seconds));
    yield {
      what: `${game} against ${rival === 'random' ? 'random play' : 'its own habit'}`,
      parlour: `${text}, at ${show(1000 * mean(seconds))} ms a move and ${show(1000 * Math.max(...seconds))} at most`,
      target: rival === 'random' ? 'clearly over 50%' : 'not clearly under 50%',
      met: rival === 'random' ? percent - margin > 50 : percent + margin >= 50,
    };
  }
  yield { what: 'Its longest search', parlour: `${show(longest)} ms`, target: '≤ 300 ms', met: longest <= 300 };
}
