// A kind's options. They are apart from kinds.js, so that a board can use them without the API client.

/** @import { Kind } from '../types.js' */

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
