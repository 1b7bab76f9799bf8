/** @import { GameSummary, Kind } from '../types.js' */
import { serverNow } from '../api/http.js';
import { defaultOptions } from '../api/options.js';

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
];

/** The server writes it into the page. */
export const SITE_NAME = document.querySelector('meta[name=application-name]')?.getAttribute('content') ?? '';

/** @param {number} count @param {string} noun */
export const plural = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** @param {string[]} names */
export const listOf = (names) => new Intl.ListFormat('en-GB').format(names);

/** For places at a table, which seats fewer than 21. @param {number} place */
export const ordinal = (place) => `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`;

/** `startingCash` as "Starting cash". @param {string} key */
export function humanise(key) {
  const words = key
    .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replaceAll('_', ' ')
    .replace(/^non /, 'non-');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** In the largest unit that says it exactly. @param {number} seconds */
export function duration(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds % size === 0) ?? ['second', 1];
  return plural(seconds / size, unit);
}

/** @param {number} seconds */
export function countdown(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  if (hours >= 48) return plural(Math.round(hours / 24), 'day');
  return hours ? `${hours} h ${minutes} min` : `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}

/** @param {string} time */
export function ago(time) {
  const seconds = (serverNow() - Date.parse(time)) / 1000;
  const [unit, size] = UNITS.find(([, size]) => seconds >= size) ?? [];
  return unit && size ? `${plural(Math.floor(seconds / size), unit)} ago` : 'just now';
}

/** @param {number | null | undefined} rating */
export const ratingText = (rating) => rating?.toFixed(2) ?? '–';

export const NAME_RULE = 'A name has up to 32 letters, digits and spaces, and may have _ - . or an apostrophe.';

/** @param {string} name */
export const nobodyCalled = (name) => `Nobody in ${SITE_NAME} is called “${name.trim()}”.`;

/** @param {unknown} value */
function optionText(value) {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return humanise(String(value)).toLowerCase();
}

/** The options that are not the usual ones, such as "Pits: 4". @param {{ options: object }} game @param {Kind} kind */
export function houseRulesOf({ options }, kind) {
  const usual = defaultOptions(kind);
  return Object.entries(options)
    .filter(([key, value]) => value !== usual[key])
    .map(([key, value]) => `${humanise(key)}: ${optionText(value)}`);
}

/** @typedef {{ turnSeconds?: number | null, clock?: { seconds: number, increment?: number } | null }} Timed */

/** @param {Timed} terms */
export function clockText({ turnSeconds, clock }) {
  if (!clock) return turnSeconds ? `${duration(turnSeconds)} a turn` : '';
  return `${duration(clock.seconds)} each${clock.increment ? ` + ${duration(clock.increment)} a turn` : ''}`;
}

/** @param {Timed & Pick<GameSummary, 'rated' | 'dice' | 'customPosition'>} game */
export const termsOf = ({ rated, turnSeconds, clock, dice, customPosition }) =>
  [
    rated ? 'Rated' : 'Casual',
    clockText({ turnSeconds, clock }),
    dice === 'manual' && 'own dice',
    customPosition && 'custom position',
  ]
    .filter(Boolean)
    .join(' · ');
