// A Web Push service on loopback, which also holds each browser's keys. It needs no Playwright, so a script can use it.

import assert from 'node:assert/strict';
import { createECDH, createPublicKey, randomBytes, randomUUID, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';

const DAY_SECONDS = 86_400;
const LARGEST_BODY = 4096;

const bytes = (text) => Buffer.from(text, 'base64url');

function publicKey(pushKey) {
  const [x, y] = [1, 33].map((start) => bytes(pushKey).toString('base64url', start, start + 32));
  return createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
}

/** Checks the header as RFC 8292 says, and returns its token's claims. */
function checkVapid(authorization, pushKey, origin) {
  const [, header, payload, signature, k] =
    authorization?.match(/^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), ?k=([\w-]+)$/) ?? assert.fail('no VAPID token');
  assert.equal(k, pushKey, 'k is not the key that was subscribed with');
  assert.equal(JSON.parse(bytes(header)).alg, 'ES256');
  const key = { key: publicKey(k), dsaEncoding: 'ieee-p1363' };
  assert(verify('sha256', Buffer.from(`${header}.${payload}`), key, bytes(signature)), 'the signature is wrong');
  const claims = JSON.parse(bytes(payload));
  const life = claims.exp - Date.now() / 1000;
  assert.equal(claims.aud, origin);
  assert(life > 0 && life <= DAY_SECONDS, `the token expires in ${life} s`);
  assert.match(claims.sub, /^(https|mailto):/);
  return claims;
}

/** Give its `origin` to the server as `PUSH_ORIGINS`. */
export async function startPushService(port = 0) {
  const subscribers = new Map();

  function receive({ method, headers }, body, { endpoint, pushKey, privateKey, authSecret }) {
    assert.equal(method, 'POST');
    assert.equal(headers['content-encoding'], 'aes128gcm');
    assert.match(headers.ttl, /^\d+$/);
    assert.match(headers.topic ?? '', /^[\w-]{0,32}$/);
    assert(body.length <= LARGEST_BODY, `the body has ${body.length} bytes`);
    const claims = checkVapid(headers.authorization, pushKey, service.origin);
    const text = ece.decrypt(body, { version: 'aes128gcm', privateKey, authSecret }).toString();
    service.received.push({ endpoint, headers, claims, text, payload: JSON.parse(text) });
  }

  const server = createServer(async (request, response) => {
    const subscriber = subscribers.get(service.origin + request.url);
    try {
      const body = await buffer(request);
      if (subscriber) receive(request, body, subscriber);
      response.writeHead(subscriber ? 201 : 410).end();
    } catch (error) {
      service.refused.push(error.message);
      response.writeHead(400).end(error.message);
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');

  const service = {
    origin: `http://127.0.0.1:${server.address().port}`,
    /** Each alert that passed the checks, as `{ endpoint, headers, claims, text, payload }`. */
    received: [],
    /** Why each of the others did not. */
    refused: [],
    /** Returns what a browser's `PushSubscription` gives as JSON. */
    subscribe(pushKey) {
      const [endpoint, privateKey] = [`${service.origin}/${randomUUID()}`, createECDH('prime256v1')];
      const keys = { p256dh: privateKey.generateKeys('base64url'), auth: randomBytes(16).toString('base64url') };
      subscribers.set(endpoint, { endpoint, pushKey, privateKey, authSecret: keys.auth });
      return { endpoint, expirationTime: null, keys };
    },
    /** The endpoint answers 410 from now on. */
    unsubscribe: (endpoint) => subscribers.delete(endpoint),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return service;
}
