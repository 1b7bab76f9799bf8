// Two players who play one game after another against Parlour.

import { createCall, joinCall, signUpCall, stepCall } from './api.js';
import { Connection } from './connection.js';

/** @typedef {import("./api.js").Call} Call */
/** @typedef {import("./api.js").Game} Game */
/** @typedef {import("./api.js").Player} Player */

/**
 * What a client adds to the calls that create a game, join it and play it.
 * @typedef {{create: (call: Call) => Call, join: (call: Call) => Call, step: (call: Call) => Call}} Manner
 */

/** @type {Manner} */
const BARE = { create: (call) => call, join: (call) => call, step: (call) => call };

/** In a kind with secrets, a reply does not list the next player's moves. @type {(game: Game) => boolean} */
const hidesNextStep = ({ turn }) => turn !== null && !turn.canRoll && turn.moves.length === 0;

/**
 * @param {string} url
 * @param {string} kind
 * @param {(connection: Connection, pair: Player[]) => Promise<Manner>} [setUp] Runs once the players have signed up.
 * @returns {Promise<import("./load.js").Table>}
 */
export async function parlourTable(url, kind, setUp) {
  const connection = new Connection(url);
  await connection.open();
  const pair = [await connection.send(signUpCall()), await connection.send(signUpCall())];
  const manner = (await setUp?.(connection, pair)) ?? BARE;
  connection.close();

  async function startGame() {
    const { id } = await connection.send(manner.create(createCall(kind, pair)));
    let game = await connection.send(manner.join(joinCall(id, pair[1])));
    return async function move() {
      if (hidesNextStep(game)) {
        game = await connection.send({ method: 'GET', path: `/v1/games/${id}`, player: pair[game.turn.seat] });
      }
      game = await connection.send(manner.step(stepCall(game, pair)));
      return game.turn !== null;
    };
  }
  return { connection, startGame };
}

/** The game that is closest to the peers' dice race. @param {string} url */
export const snailTable = (url) => parlourTable(url, 'snail');
