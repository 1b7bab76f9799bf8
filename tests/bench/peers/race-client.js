// Plays against the Durable Object and the bare server, which answer the same two requests.

import { randomUUID } from 'node:crypto';
import { Connection } from '../support/connection.js';

/**
 * @param {string} url
 * @returns {Promise<import("../support/load.js").Table>}
 */
export async function raceTable(url) {
  const connection = new Connection(url);

  async function startGame() {
    const path = `/games/${randomUUID()}`;
    const { token } = await connection.send({ method: 'POST', path });
    const player = { name: 'Both seats', accessToken: token };
    let version = 0;

    return async function move() {
      const game = await connection.send({ method: 'POST', path: `${path}/rolls`, body: { version }, player });
      version = game.version;
      return !game.over;
    };
  }
  return { connection, startGame };
}
