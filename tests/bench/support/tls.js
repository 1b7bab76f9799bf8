// Puts TLS in front of the store, with a certificate from a private authority.

import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { createServer } from 'node:tls';
import { listen, run, scratchFolder } from './processes.js';

/** @typedef {{cert: string, key: string}} Identity Paths of two PEM files. */

/**
 * @param {string[]} args
 * @returns {Promise<Identity>}
 */
async function issue(...args) {
  const folder = scratchFolder();
  const [cert, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
  const request = 'openssl req -x509 -newkey rsa:2048 -nodes -days 1'.split(' ');
  await run([...request, '-out', cert, '-keyout', key, ...args]);
  return { cert, key };
}

/** All have one name, so that only checking a signature can tell them apart. */
export const newAuthority = () => issue('-subj', '/CN=Benchmark authority');

/**
 * @param {string} storeUrl
 * @param {Identity} authority
 */
export async function startTlsFront(storeUrl, authority) {
  const { cert, key } = await issue(
    ...['-subj', '/CN=127.0.0.1', '-CA', authority.cert, '-CAkey', authority.key],
    ...['-addext', 'subjectAltName=IP:127.0.0.1', '-addext', 'basicConstraints=CA:FALSE'],
  );
  const { hostname: host, port } = new URL(storeUrl);
  const seen = { connections: 0, bytes: 0 };
  const options = { cert: readFileSync(cert), key: readFileSync(key), noDelay: true };
  const server = createServer(options, (client) => {
    client.on('data', (chunk) => (seen.bytes += chunk.length));
    // Every connection ends in an error, since its function is killed.
    pipeline(client, connect({ host, port: Number(port), noDelay: true }), client, () => {});
  });
  server.on('connection', () => seen.connections++);
  return { url: `https://${await listen(server)}`, seen };
}
