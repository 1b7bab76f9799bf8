// Alerts through the stack at API_URL: its table's stream, `notify`, the queue and `worker`, each under its role.

import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { startPushService } from '../browser/support/push-service.js';

const PATIENCE_MS = 90_000;
const service = await startPushService(Number(process.env.PUSH_PORT));

async function call(method, path, player, body) {
  const headers = player ? { authorization: `Bearer ${player.accessToken}` } : {};
  const reply = await fetch(`${process.env.API_URL}/v1${path}`, { method, headers, body: JSON.stringify(body) });
  const text = await reply.text();
  assert(reply.ok, `${method} ${path}: ${reply.status} ${text}`);
  return text && JSON.parse(text);
}

async function nextAlert() {
  const began = Date.now();
  while (!service.received.length) {
    assert.deepEqual(service.refused, []);
    assert(Date.now() - began < PATIENCE_MS, 'no alert came');
    await sleep(100);
  }
  return service.received.shift().payload;
}

try {
  const [host, guest] = await Promise.all(['Host', 'Guest'].map((name) => call('POST', '/players', null, { name })));
  const { pushKey } = await call('GET', '/config');
  await call('PUT', '/me/push', guest, service.subscribe(pushKey));

  const seats = [host, guest].map(({ name }) => ({ player: name }));
  const { id } = await call('POST', '/games', host, { kind: 'kalah', seats });
  assert.equal((await nextAlert()).type, 'invited');

  await call('POST', `/games/${id}/join`, guest);
  await call('POST', `/games/${id}/moves`, host, { move: { type: 'sow', pit: 1 } });
  const url = `#/game/${id}`;
  assert.deepEqual(await nextAlert(), { type: 'yourTurn', title: 'Your turn', body: 'Kalah with Host', url });

  const text = '<b>Your go</b> 🎲';
  await call('POST', `/games/${id}/messages`, host, { text });
  assert.deepEqual(await nextAlert(), { type: 'message', title: 'Message from Host', body: text, url });
  console.log('Three alerts came through the stream, signed and encrypted');
} finally {
  service.close();
}
