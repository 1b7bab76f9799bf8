// The processor time of each of `parlour`'s commands.

import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { binary, cpuMicros, run, scratchFolder, startParlour, startServer } from '../support/processes.js';
import { sum } from '../support/report.js';
import { connect } from './client.js';
import { ADMIN, several } from './site.js';

/** @typedef {import("./fill.js").FullSite} Site */
/** @typedef {import("../support/processes.js").Server} Server */
/**
 * @typedef {object} Command
 * @property {(site: Site) => Promise<number>} micros
 * @property {import("./site.js").Size} [size]
 */

const CHECKOUT = fileURLToPath(new URL('../../..', import.meta.url));

const newPath = () => join(scratchFolder(), 'made');

/** Bash's `times` gives milliseconds, where GNU `time` gives hundredths. @param {(string | number)[]} args */
async function toEnd(...args) {
  const timed = ['bash', '--norc', '-c', '"$@" >/dev/null && times', 'bash', binary('parlour'), ...args.map(String)];
  const { stdout } = await run(timed, { ADMIN_TOKEN: ADMIN.accessToken });
  const ofChildren = [...stdout.matchAll(/(\d+)m([\d.]+)s/g)].slice(2);
  return sum(ofChildren.map(([, minutes, seconds]) => 60 * +minutes + +seconds)) * 1e6;
}

/** So that the next start has nothing to recover. @param {Server} server */
async function stopCleanly({ child }) {
  if (child.kill('SIGTERM')) await once(child, 'exit');
}

/** @type {(folder: string, ...command: string[]) => Promise<Server>} */
const serve = (folder, ...command) => startServer([binary('parlour'), ...command, '--port', '0', '--data-dir', folder]);

/** @param {Server} server */
async function untilListening(server) {
  const micros = cpuMicros(server.child);
  await stopCleanly(server);
  return micros;
}

/** The folder of a `parlour db` behind which a site has signed players up. @param {Site} site */
async function databaseFolder({ count, newName }) {
  const folder = scratchFolder();
  const database = await serve(folder, 'db');
  const front = await startParlour(database.url);
  const call = connect(front.url);
  await several(count('players'), () => call('sign_up', { body: { name: newName() } }));
  for (const server of [front, database]) await stopCleanly(server);
  return folder;
}

/** @param {Site} site */
async function backupOf({ folder }) {
  const file = newPath();
  await toEnd('backup', file, '--data-dir', folder);
  return file;
}

/** In this order, since the last stops the site. @type {Record<string, Command>} */
export const COMMANDS = {
  admin: {
    size: 'active games',
    micros: ({ server, regular }) => toEnd('admin', '--url', server.url, 'look-up', regular.name),
  },
  verify: {
    size: 'rounds of Monopoly',
    micros: ({ server, ended }) => toEnd('verify', `${server.url}/v1/games/${ended.id}`),
  },
  new: { micros: () => toEnd('new', newPath(), '--parlour', CHECKOUT) },
  simulate: {
    size: 'games simulated',
    micros: ({ count }) => toEnd('simulate', 'kalah', '--games', count('games simulated'), '--seed', 1),
  },
  // The fifth pit takes about ten times the positions.
  'solve, 4 then 5 pits': { micros: ({ scale }) => toEnd('solve', '--pits', scale === 1 ? 4 : 5, '--stones', 4) },
  backup: { micros: ({ folder }) => toEnd('backup', newPath(), '--data-dir', folder) },
  restore: { micros: async (site) => toEnd('restore', await backupOf(site), '--data-dir', newPath()) },
  'db, until it listens': {
    size: 'players',
    micros: async (site) => untilListening(await serve(await databaseFolder(site), 'db')),
  },
  '(no command), until it listens': {
    async micros({ server, folder }) {
      await stopCleanly(server);
      return untilListening(await serve(folder));
    },
  },
};
