// Plays the dice race over boardgame.io's wire protocol. Its own client also runs the rules,
// which would take processor time from the server.

import { io } from 'socket.io-client';
import { Api } from '../support/api.js';

/** @typedef {{_stateID: number, ctx: {currentPlayer: string, gameover?: object}}} State */

/**
 * One socket plays both seats, which spares the server half of its pushes.
 * @param {string} url
 * @returns {import("../moves.js").Table}
 */
export function boardgameTable(url) {
  const lobby = new Api(url);
  const socket = io(`${url}/race`, { transports: ['websocket'], forceNew: true, reconnection: false });

  /** @type {(path: string, body: object) => Promise<Record<string, string>>} */
  const post = (path, body) => lobby.send({ method: 'POST', path: `/games/race/${path}`, body });

  /**
   * The server answers a message with one of the same name, or with silence if it refuses.
   * @template Reply
   * @param {string} name
   * @param {unknown[]} args
   * @returns {Promise<Reply>}
   */
  const ask = (name, ...args) =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`boardgame.io ignored ${name}`)), 10_000);
      socket.once(name, (_matchID, reply) => {
        clearTimeout(timer);
        resolve(reply);
      });
      socket.emit(name, ...args);
    });

  return async function startGame() {
    const { matchID } = await post('create', { numPlayers: 2 });
    /** @type {Record<string, string>} */
    const credentials = {};
    for (const playerID of ['0', '1']) {
      const seat = await post(`${matchID}/join`, { playerID, playerName: `Player ${playerID}` });
      credentials[playerID] = seat.playerCredentials;
    }
    /** @type {{state: State}} */
    let { state } = await ask('sync', matchID, '0', credentials['0'], 2);

    return async function move() {
      const playerID = state.ctx.currentPlayer;
      const payload = { type: 'roll', args: [], playerID, credentials: credentials[playerID] };
      state = await ask('update', { type: 'MAKE_MOVE', payload }, state._stateID, matchID, playerID);
      return !state.ctx.gameover;
    };
  };
}
