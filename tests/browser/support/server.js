import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';

export const ROOT = resolve(import.meta.dirname, '../../..');

const built = (name) => resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target', 'debug', name);
export const PARLOUR = process.env.PARLOUR_BIN ?? built('parlour');
export const EXAMPLES = process.env.EXAMPLES_BIN ?? built('parlour-examples');

/** Starts a server on a free port, with no settings but those given, and an empty data folder unless one is given. */
export async function startServer(program = PARLOUR, settings = {}, keptFolder = undefined) {
  const folder = keptFolder ?? (await mkdtemp(join(tmpdir(), 'parlour-')));
  const child = spawn(program, ['--port', '0', '--data-dir', folder], { env: settings });
  let lastWords = '';
  child.stderr.on('data', (chunk) => (lastWords = chunk));
  const closed = once(child, 'close');

  const url = await new Promise((listening, failed) => {
    createInterface(child.stdout).on('line', (line) => line.startsWith('listening on ') && listening(line.slice(13)));
    closed.then(() => failed(new Error(`${program} stopped: ${lastWords}`)), failed);
  });
  return {
    url,
    async stop() {
      child.kill();
      await closed;
      if (!keptFolder) await rm(folder, { recursive: true, force: true });
    },
  };
}
