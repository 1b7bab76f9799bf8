import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from './support/fixtures.js';
import { ROOT } from './support/server.js';

test('the typed example plays a whole game', async ({ server, request }) => {
  const env = { ...process.env, API_URL: server.url };
  const { stdout } = await promisify(execFile)('npm', ['run', '--silent', 'example'], { cwd: ROOT, env });
  const [, id] = stdout.match(/^Game (\S+) is finished/m);
  const game = await (await request.get(`${server.url}/v1/games/${id}`)).json();
  expect(game.result.reason).toBe('completed');
});
