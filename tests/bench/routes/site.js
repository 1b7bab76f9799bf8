// A server at one scale, and the ways to make things on it.

import { binary, scratchFolder, startServer } from '../support/processes.js';
import { connect } from './client.js';

/** @typedef {import("./client.js").Player} Player */
/** @typedef {import("./provider.js").Provider} Provider */
/** @typedef {keyof typeof USUAL} Size */

/** What a request could grow with, at its usual size. */
export const USUAL = {
  versions: 200,
  'rounds of Monopoly': 20,
  'active games': 100,
  'finished games': 100,
  'games to undo': 20,
  'games in the lobby': 100,
  'games simulated': 100,
  players: 100,
  messages: 100,
  friends: 20,
  blocks: 20,
  entrants: 25,
  tournaments: 20,
  races: 100,
  'players at the table': 10,
};

export const ADMIN = { accessToken: 'a-token-for-benchmarks-and-nothing-else' };
export const PUSH_ORIGIN = 'http://127.0.0.1:9';
const AT_ONCE = 16;

/** With so many rounds it takes late entries, and with so long a turn no clock runs out. */
export const SWISS = { name: 'Open', kind: 'kalah', system: 'swiss', rounds: 20, turnSeconds: 86_400, public: true };

/**
 * Makes several things, a few at a time, so that they share syncs.
 * @template T
 * @param {number} count
 * @param {(index: number) => Promise<T>} make
 */
export async function several(count, make) {
  /** @type {T[]} */
  const made = [];
  while (made.length < count) {
    const length = Math.min(AT_ONCE, count - made.length);
    made.push(...(await Promise.all(Array.from({ length }, (_, i) => make(made.length + i)))));
  }
  return made;
}

export class Site {
  #named = 0;

  /** @param {number} scale @param {Provider} provider */
  static async start(scale, provider) {
    const folder = scratchFolder();
    const settings = { ...provider.settings, ADMIN_TOKEN: ADMIN.accessToken, PUSH_ORIGINS: PUSH_ORIGIN };
    const server = await startServer([binary('parlour'), '--port', '0', '--data-dir', folder], settings);
    return new Site(scale, provider, folder, server);
  }

  /**
   * @param {number} scale @param {Provider} provider @param {string} folder
   * @param {import("../support/processes.js").Server} server
   */
  constructor(scale, provider, folder, server) {
    this.scale = scale;
    this.provider = provider;
    this.folder = folder;
    this.server = server;
    this.call = connect(server.url);
  }

  /** @type {(size: Size) => number} */
  count = (size) => USUAL[size] * this.scale;

  newName = () => `Player ${++this.#named}`;

  /** @type {(fields?: object) => Promise<Player>} */
  signUp = (fields) => this.call('sign_up', { body: { name: this.newName(), ...fields } });

  signUpPair = () => several(2, () => this.signUp());

  /** The first player invites the others. @type {(players: Player[], terms?: object) => Promise<any>} */
  invite = (players, terms) => {
    const seats = players.map(({ name }) => ({ player: name }));
    return this.call('create_game', { as: players[0], body: { kind: 'kalah', order: 'given', seats, ...terms } });
  };

  /** @param {Player[]} pair @param {object} [terms] */
  async startGame(pair, terms) {
    const { id } = await this.invite(pair, terms);
    return this.call('join', { id, as: pair[1] });
  }

  /** A rated game, which the first player resigns. @param {Player[]} pair */
  async finishGame(pair) {
    const { id } = await this.startGame(pair, { rated: true, order: 'random' });
    return this.call('resign', { id, as: pair[0] });
  }

  /** Rolls if possible, else ends the turn, else makes the first move. @param {any} game @param {Player[]} pair By seat. */
  step({ id, turn }, pair) {
    const as = pair[turn.seat];
    if (turn.canRoll) return this.call('roll', { id, as });
    const move = turn.moves.find((/** @type {any} */ { type }) => type === 'endTurn') ?? turn.moves[0];
    return this.call('make_move', { id, as, body: { move } });
  }

  /**
   * A game in which the first player has played, long ago. Pauses lengthen it, since they never end it.
   * @param {object} [terms]
   */
  async longGame(terms) {
    const pair = await this.signUpPair();
    const { id } = await this.step(await this.startGame(pair, terms), pair);
    for (let added = 0; added < this.count('versions'); added += 2) {
      await this.call('pause', { id, as: pair[0] });
      await this.call('resume', { id, as: pair[0] });
    }
    return { id, pair };
  }

  /** @param {Player} organiser @param {Player[]} entrants */
  async openSwiss(organiser, entrants) {
    const { id } = await this.call('create_tournament', { as: organiser, body: SWISS });
    for (const as of entrants) await this.call('join_tournament', { id, as });
    return { id, as: organiser };
  }
}
