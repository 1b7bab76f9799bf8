// What the web client adds to a game's calls, and the feed that it keeps open.

import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { WebSocket } from 'ws';

/** @typedef {import("./api.js").Call} Call */
/** @typedef {import("./api.js").Game} Game */

/** Creating a game and joining it each make a version. Moves make the later ones. */
export const REQUESTS_TO_START = 2;

const TAG_LENGTH = 7;
const NONCE_LENGTH = 21;

/** @type {(length: number) => string} */
const randomText = (length) => Array.from(randomBytes(length), (byte) => (byte % 36).toString(36)).join('');

/** The web client sends a nonce with every change to a game. @type {(call: Call, fields?: object) => Call} */
export const fromClient = (call, fields) => ({
  ...call,
  body: { ...call.body, ...fields, nonce: randomText(NONCE_LENGTH) },
});

/**
 * Opens a player's feed with a tag, which their moves then name.
 * @param {{send: (call: Call) => Promise<{url: string}>}} client
 * @param {import("./api.js").Player} player
 * @param {(message: {game: Game}) => void} onMessage
 */
export async function openFeed(client, player, onMessage) {
  const tag = randomText(TAG_LENGTH);
  const { url } = await client.send({ method: 'POST', path: '/v1/me/feed', body: { tag }, player });
  const socket = new WebSocket(url);
  socket.on('message', (data) => onMessage(JSON.parse(String(data))));
  await once(socket, 'open');
  // A feed that breaks shows as pushes that are missing, which fails one benchmark and not the whole run.
  socket.on('error', (error) => console.error(`A feed failed: ${error.message}`));
  return { tag, socket };
}
