// Random games of Kalah a second on one thread, under the rules that OpenSpiel plays.

import { parlourJson, pythonJson } from './support/processes.js';
import { median, show } from './support/report.js';

const ROUNDS = 3;
const GAMES = 1_000_000;

async function gamesASecond() {
  const started = performance.now();
  const { games } = await parlourJson(
    `simulate kalah --seats easy,easy --option stones=4 --option capture=nonEmpty --games ${GAMES} --seed 1`,
    { RAYON_NUM_THREADS: '1' },
  );
  return (games * 1000) / (performance.now() - started);
}

/** @returns {AsyncIterable<import("./support/report.js").Figure>} */
export async function* randomGames() {
  const ours = [];
  /** @type {Record<string, number>[]} */
  const theirs = [];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await gamesASecond());
    theirs.push(await pythonJson('openspiel_random.py'));
  }
  for (const loop of Object.keys(theirs[0])) {
    const [rate, peer] = [median(ours), median(theirs.map((rates) => rates[loop]))];
    yield {
      what: 'Random Kalah games a second',
      parlour: show(rate),
      peer: `OpenSpiel, ${loop} loop: ${show(peer)}`,
      target: `≥ 20× (is ${show(rate / peer, 1)}×)`,
      met: rate >= 20 * peer,
    };
  }
}
