// Lays out a project's boards as `parlour new` does. Its `npm run check` must pass Pig's, and find a wrong one's faults.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const ROOT = resolve(import.meta.dirname, '../..');
// Inside the repository, npm finds its TypeScript with nothing to install.
const PROJECT = join(ROOT, 'target/kit-types');

rmSync(PROJECT, { recursive: true, force: true });
for (const [to, from] of Object.entries({
  'package.json': 'infra/local/project/files/package.json.in',
  'tsconfig.json': 'infra/local/project/files/tsconfig.json.in',
  kit: 'functions/client/dist/kit',
  boards: 'examples/games/boards',
})) {
  cpSync(join(ROOT, from), join(PROJECT, to), { recursive: true });
}
const check = () => spawnSync('npm', ['run', 'check'], { cwd: PROJECT, encoding: 'utf8' });

const right = check();
assert.equal(right.status, 0, right.stdout + right.stderr);

const pig = readFileSync(join(PROJECT, 'boards/pig.js'), 'utf8');
const wrong = pig.replace('String(board.pot)', 'String(board.stake)').replace('box(240,', "box('wide',");
writeFileSync(join(PROJECT, 'boards/pig.js'), wrong);
const { status, stdout } = check();
assert.notEqual(status, 0);
assert.match(stdout, /boards\/pig\.js.*'stake' does not exist/);
assert.match(stdout, /boards\/pig\.js.*'string' is not assignable to parameter of type 'number'/);
