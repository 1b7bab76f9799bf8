/** @import { AnyKit, Kind } from '../types.js' */
import { api, cached } from './client.js';

/** The kinds of game that the server offers. The client has no list of its own. */
export const loadKinds = cached(async () => (await api('get', '/v1/kinds')).items);

/** @param {string} name */
export async function findKind(name) {
  const kind = (await loadKinds()).find(({ kind }) => kind === name);
  if (!kind) throw new Error(`There is no game called ${name}`);
  return kind;
}

/** All that the client knows of one kind of game, from `boards/KIND.js`. @param {Kind} kind @returns {Promise<AnyKit>} */
export async function loadKit({ kind }) {
  const { default: kit } = await import(`../boards/${kind}.js`);
  if (!document.adoptedStyleSheets.includes(kit.styles)) document.adoptedStyleSheets.push(kit.styles);
  return kit;
}

/**
 * @typedef {object} OptionSchema The part of JSON Schema that a game's option uses.
 * @property {string} [description]
 * @property {unknown} [default]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {string[]} [enum]
 */

/** @param {Kind} kind @returns {[string, OptionSchema][]} */
export const optionsOf = ({ options }) => Object.entries(options.properties ?? {});

/** @param {Kind} kind */
export const defaultOptions = (kind) =>
  Object.fromEntries(optionsOf(kind).map(([key, option]) => [key, option.default]));
