// The calls of /v1, and a client for them. Load goes through the lighter one in connection.js.

import { Pool } from 'undici';

/** @typedef {{name: string, accessToken: string}} Player */
/** @typedef {{method: "GET" | "POST" | "DELETE", path: string, body?: object, player?: Player}} Call */
/**
 * @typedef {object} Game
 * @property {string} id
 * @property {number} version
 * @property {{seat: number, canRoll: boolean, moves: {type: string}[]} | null} turn
 */

let playersNamed = 0;

/** @type {() => Call} */
export const signUpCall = () => ({
  method: 'POST',
  path: '/v1/players',
  body: { name: `Player ${++playersNamed}` },
});

/** @type {(kind: string, players: Player[]) => Call} */
export const createCall = (kind, players) => ({
  method: 'POST',
  path: '/v1/games',
  body: { kind, order: 'given', seats: players.map(({ name }) => ({ player: name })) },
  player: players[0],
});

/** @type {(id: string, player: Player) => Call} */
export const joinCall = (id, player) => ({ method: 'POST', path: `/v1/games/${id}/join`, player });

/**
 * The next step of a game: roll if possible, else end the turn, else make a random move.
 * @param {Game} game
 * @param {Player[]} players By seat.
 * @returns {Call}
 */
export function stepCall({ id, version, turn }, players) {
  if (!turn) throw new Error(`Game ${id} is not being played`);
  const player = players[turn.seat];
  if (turn.canRoll) {
    return { method: 'POST', path: `/v1/games/${id}/rolls`, body: { version }, player };
  }
  const move =
    turn.moves.find(({ type }) => type === 'endTurn') ?? turn.moves[Math.floor(Math.random() * turn.moves.length)];
  return { method: 'POST', path: `/v1/games/${id}/moves`, body: { version, move }, player };
}

/** @type {(call: Call) => Record<string, string>} */
export const headersOf = ({ player }) => ({
  'content-type': 'application/json',
  ...(player && { authorization: `Bearer ${player.accessToken}` }),
});

export class Api {
  /** @param {string} url */
  constructor(url) {
    this.pool = new Pool(url);
  }

  /**
   * Any failure ends the benchmark, so that an error never counts as a quick reply.
   * @param {Call} call
   */
  async send(call) {
    const { method, path, body } = call;
    const headers = headersOf(call);
    const reply = await this.pool.request({ method, path, headers, body: JSON.stringify(body) });
    const text = await reply.body.text();
    if (reply.statusCode >= 300) throw new Error(`${method} ${path}: ${reply.statusCode} ${text}`);
    return text && JSON.parse(text);
  }

  /**
   * In a kind with secrets, a reply lists only its viewer's own moves.
   * @param {Game & {viewer?: number}} game @param {Player[]} pair
   * @returns {Promise<Game>}
   */
  async viewOfNextPlayer(game, pair) {
    if (game.viewer === undefined || !game.turn || game.viewer === game.turn.seat) return game;
    return this.send({ method: 'GET', path: `/v1/games/${game.id}`, player: pair[game.turn.seat] });
  }

  /** @returns {Promise<Player[]>} */
  async signUpPair() {
    return [await this.send(signUpCall()), await this.send(signUpCall())];
  }

  /**
   * The first player invites the second, who joins.
   * @param {string} kind
   * @param {Player[]} pair
   * @returns {Promise<Game>}
   */
  async startGame(kind, pair) {
    const { id } = await this.send(createCall(kind, pair));
    return this.send(joinCall(id, pair[1]));
  }
}
