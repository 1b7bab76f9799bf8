/** @import { Game } from '../types.js' */
import { badge } from '../draw/tokens.js';
import { h } from '../ui/dom.js';
import { bySide, percent, sideName } from './words.js';

/** A smaller remainder is mostly rounding, or a rare tie. */
const LEAST_DRAW = 0.02;

/** Each side's chance in figures, and that of a draw, or of a lone side's loss, if it is worth a word. @param {Game} game @param {number[]} chances */
export function legend(game, chances) {
  const sides = bySide(game, chances);
  const rest = sides.reduce((rest, { chance }) => rest - chance, 1);
  const entries = sides.map(({ side, chance }) =>
    h(
      'li',
      {},
      side.map(badge),
      h('span', { class: 'unseen' }, `${sideName(game, side)} `),
      sides.length === 1 && 'Win ',
      percent(chance),
    ),
  );
  const remainder = rest >= LEAST_DRAW && h('li', {}, `${sides.length > 1 ? 'Draw' : 'Lose'} ${percent(rest)}`);
  return h('ul', { class: 'legend' }, entries, remainder);
}
