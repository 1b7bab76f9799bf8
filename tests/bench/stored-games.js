// A server with a million versions stored: how soon it is ready after a restart, and how it compares with a fresh one.

import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Api } from './support/api.js';
import { Contender, describe, takeTurns } from './support/load.js';
import { peakMegabytes, scratchFolder, startParlour, startParlourIn, stopCleanly } from './support/processes.js';
import { show, sum } from './support/report.js';
import { snailTable } from './support/table.js';

const VERSIONS = 1_000_000;
const GAMES_AT_ONCE = 64;
const MOST_MILLIS_TO_START = 1000;
const MILLIS_FOR_AN_ERASURE = 1000;
const MOST_MEGABYTES = 100;

/** @param {import("./support/processes.js").Server} server */
const contenderOf = (server) => Contender.withTables(server, GAMES_AT_ONCE, snailTable);

/** @param {string} folder */
function megabytesIn(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return sum(names.map((name) => statSync(join(folder, name)).size)) / 1e6;
}

/**
 * Plays until the moves alone have made enough versions, and stops the server.
 * @param {string} folder
 */
async function fill(folder) {
  const server = await startParlourIn(folder);
  const api = new Api(server.url);
  const oldestGame = await api.startGame('snail', await api.signUpPair());
  const contender = await contenderOf(server);
  while (contender.movesMade < VERSIONS) await contender.playRound();
  const megabytes = peakMegabytes(server.child);
  await stopCleanly(server.child);
  return { oldestGame, megabytes };
}

/**
 * Such a stop writes the whole database afresh.
 * @param {import("./support/processes.js").Server} server @param {string} folder
 */
async function stopAfterAnErasure({ url, child }, folder) {
  const api = new Api(url);
  const [player] = await api.signUpPair();
  await api.send({ method: 'DELETE', path: '/v1/me?erase=true', player });
  await sleep(MILLIS_FOR_AN_ERASURE);
  const started = performance.now();
  await stopCleanly(child);
  const seconds = (performance.now() - started) / 1000;
  return { what: `A clean stop after an erasure, ${show(megabytesIn(folder))} MB`, parlour: `${show(seconds, 1)} s` };
}

/** @returns {AsyncIterable<import("./support/report.js").Figure>} */
export async function* storedGames() {
  const stored = `${show(VERSIONS)} versions stored`;
  const folder = scratchFolder();
  const filling = await fill(folder);
  yield { what: `The data folder, ${stored}`, parlour: `${show(megabytesIn(folder))} MB` };

  const started = performance.now();
  const server = await startParlourIn(folder);
  await new Api(server.url).send({ method: 'GET', path: `/v1/games/${filling.oldestGame.id}` });
  const millis = performance.now() - started;
  yield {
    what: `From a start to the first reply, ${stored}`,
    parlour: `${show(millis)} ms`,
    target: `≤ ${show(MOST_MILLIS_TO_START)} ms`,
    met: millis <= MOST_MILLIS_TO_START,
  };

  const [full, fresh] = await takeTurns([await contenderOf(server), await contenderOf(await startParlour())]);
  yield {
    what: `Moves a second, ${stored}`,
    parlour: describe(full),
    peer: `a fresh store: ${describe(fresh)}`,
    target: `within 20% (is ${show(full.rate / fresh.rate, 2)}×)`,
    met: full.rate >= 0.8 * fresh.rate,
  };
  yield {
    what: `Memory, ${stored}`,
    parlour: `${show(filling.megabytes)} MB while storing them, ${show(full.megabytes)} MB after the restart`,
    target: `< ${MOST_MEGABYTES} MB`,
    met: Math.max(filling.megabytes, full.megabytes) < MOST_MEGABYTES,
  };
  yield await stopAfterAnErasure(server, folder);
}
