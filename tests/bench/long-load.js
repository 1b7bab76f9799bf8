// Whether a server slows down as it creates games for minutes on end.

import { createCall, signUpCall } from './support/api.js';
import { Connection } from './support/connection.js';
import { peakMegabytes, startParlour } from './support/processes.js';
import { median, show } from './support/report.js';

const AT_ONCE = 16;
const MINUTES = 10;
const GAMES_A_PLAYER = 100;

/**
 * Creates waiting games, one after another.
 * @param {string} url
 * @param {() => boolean} wantsAnother Asked once for each game.
 */
async function create(url, wantsAnother) {
  const connection = new Connection(url);
  await connection.open();
  const signUpPair = async () => [await connection.send(signUpCall()), await connection.send(signUpCall())];
  let pair = await signUpPair();
  for (let made = 1; wantsAnother(); made++) {
    await connection.send(createCall('snail', pair));
    if (made % GAMES_A_PLAYER === 0) pair = await signUpPair();
  }
  connection.close();
}

/** @returns {AsyncIterable<import("./support/report.js").Figure>} */
export async function* longLoad() {
  const server = await startParlour();
  const [began, byMinute] = [performance.now(), Array(MINUTES).fill(0)];
  function wantsAnother() {
    const minute = Math.floor((performance.now() - began) / 60_000);
    if (minute < MINUTES) byMinute[minute]++;
    return minute < MINUTES;
  }
  await Promise.all(Array.from({ length: AT_ONCE }, () => create(server.url, wantsAnother)));
  const rates = byMinute.map((games) => games / 60);
  const [early, late] = [median(rates.slice(0, 3)), median(rates.slice(-3))];
  yield {
    what: 'Games created a second, minute by minute',
    parlour: `${rates.map((rate) => show(rate)).join(', ')}; ${show(peakMegabytes(server.child))} MB`,
    target: 'the last three within 20% of the first three',
    met: late >= 0.8 * early,
  };
}
