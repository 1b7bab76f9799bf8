// Plays the dice race over boardgame.io's wire protocol. Its own client also runs the rules,
// which would take processor time from the server.

import { Connection } from '../support/connection.js';
import { connectSocketIo } from './socket-io.js';

/**
 * One socket plays both seats, which spares the server half of its pushes. The server refuses with silence, which
 * ends the benchmark when the round is overdue.
 * @param {string} url
 * @returns {Promise<import("../support/load.js").Table>}
 */
export async function boardgameTable(url) {
  const connection = new Connection(url);
  const ask = await connectSocketIo(url, '/race');

  /** @type {(path: string, body: object) => Promise<Record<string, string>>} */
  const post = (path, body) => connection.send({ method: 'POST', path: `/games/race/${path}`, body });

  async function startGame() {
    const { matchID } = await post('create', { numPlayers: 2 });
    /** @type {Record<string, string>} */
    const credentials = {};
    for (const playerID of ['0', '1']) {
      const seat = await post(`${matchID}/join`, { playerID, playerName: `Player ${playerID}` });
      credentials[playerID] = seat.playerCredentials;
    }
    let [, { state }] = await ask('sync', matchID, '0', credentials['0'], 2);

    return async function move() {
      const playerID = state.ctx.currentPlayer;
      const payload = { type: 'roll', args: [], playerID, credentials: credentials[playerID] };
      [, state] = await ask('update', { type: 'MAKE_MOVE', payload }, state._stateID, matchID, playerID);
      return !state.ctx.gameover;
    };
  }
  return { connection, startGame };
}
