// Reading a game: its history, the copy at hand, and whose view of it this is.

/** @import { Game, Schemas, Version } from '../types.js' */
import { isInvited, namePattern, seatName, seatsOf } from '../game/seats.js';
import { api } from './client.js';
import { myName } from './session.js';

/**
 * A game's versions from `first` to `last`, both included.
 * @param {string} id @param {number} first @param {number} last @param {{ isAnonymous: boolean }} reader
 */
export async function readVersions(id, first, last, { isAnonymous }) {
  /** @type {Schemas['Version'][]} */
  const versions = [];
  while (first + versions.length <= last) {
    const query = { after: first + versions.length - 1, limit: 200 };
    const { items } = await api('get', '/v1/games/{id}/history', { path: { id }, query, isAnonymous });
    if (!items.length) throw new Error('The history of this game is incomplete');
    versions.push(...items.filter(({ version }) => version <= last));
  }
  return versions;
}

/** The game that a command has just returned, kept for the page that is about to show it. @type {Game | undefined} */
let recent;

/** Call it just before going to the game's page, which then need not ask for the game again. @param {Game} game */
export function remember(game) {
  recent = game;
}

/** The remembered game, if it is this one. It is handed over once, since it soon goes stale. @param {string} id */
export function recall(id) {
  const game = recent;
  recent = undefined;
  return game?.id === id ? game : undefined;
}

/** Once a game has started, only an erasure changes a seat's name. If one has, gives every seat's name by its old one. @param {Game} before @param {Game} now */
export function erasedNames(before, now) {
  const names = before.board ? before.seats.map(seatName) : [];
  const pairs = names.map((name, seat) => /** @type {const} */ ([name, seatName(now.seats[seat])]));
  return new Map(pairs.some(([old, name]) => old !== name) ? pairs : []);
}

/** @param {Version} version @param {Map<string, string>} names @returns {Version} */
export function renamed(version, names) {
  const pattern = namePattern([...names.keys()]);
  const rename = (/** @type {string} */ text) => text.replace(pattern, (name) => names.get(name) ?? name);
  return { ...version, events: version.events.map((event) => ({ ...event, text: rename(event.text) })) };
}

// In a kind with secrets, each seat has its own view of a game, and everybody else has the public one.

/** Whether the player is seated or invited, so that the game is one of theirs. @param {Pick<Game, 'seats'>} game */
export const hasMyPlace = (game) => seatsOf(game, myName()).length > 0 || isInvited(game);

/** @param {Game} game */
export const hasSecrets = (game) => game.viewer !== undefined;

/** Whether this is the public view of a game in which the player has a view of their own. @param {Game} game */
export const lacksMySecrets = (game) => game.viewer === null && seatsOf(game, myName()).length > 0;

/** Whether several people look at this screen, and must not see each other's views. @param {Game} game */
export const sharesSecrets = (game) => hasSecrets(game) && seatsOf(game, myName()).length > 1;
