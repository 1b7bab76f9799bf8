// Starts Cloudflare's runtime with the dice race.

import { createInterface } from 'node:readline';
import workerd from 'workerd';
import { peerFile, scratchFolder, start } from '../support/processes.js';

/** The binary itself, which needs no install script, and whose time and memory are the ones to measure. */
const PROGRAM = workerd.default;

/** @returns {Promise<import("../support/processes.js").Server>} */
export async function startWorkerd() {
  const options = ['--directory-path', `disk=${scratchFolder()}`, '--control-fd', '3'];
  const command = [PROGRAM, 'serve', ...options, peerFile('workerd.capnp')];
  const child = start(command, {}, ['ignore', 'ignore', 'inherit', 'pipe']);
  const input = /** @type {import("node:stream").Readable} */ (child.stdio[3]);
  for await (const line of createInterface({ input })) {
    const { event, port } = JSON.parse(line);
    if (event === 'listen') return { url: `http://127.0.0.1:${port}`, child };
  }
  throw new Error('workerd ended before it listened');
}
