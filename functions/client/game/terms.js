/** @import { Game, Kind } from '../types.js' */
import { defaultOptions } from '../api/kinds.js';
import { h } from '../ui/dom.js';
import { humanise, termsOf } from '../ui/words.js';

/** @param {unknown} value */
function valueText(value) {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return humanise(String(value)).toLowerCase();
}

/** A game's title, with its terms and any options that are not the usual ones. @param {Game} game @param {Kind} kind */
export function gameHeading(game, kind) {
  const usual = defaultOptions(kind);
  const houseRules = Object.entries(game.options)
    .filter(([key, value]) => value !== usual[key])
    .map(([key, value]) => `${humanise(key)}: ${valueText(value)}`);
  return h(
    'div',
    { class: 'title' },
    h('h1', {}, kind.title),
    h('small', {}, [termsOf(game), ...houseRules].join(' · ')),
  );
}
