/** @import { Standing } from '../types.js' */
import { h } from './dom.js';
import { ratingText } from './words.js';

/** A table of standings, for the rankings and for a profile. @param {string[]} leading The headings before the figures. @param {Node} body */
export function standingsTable(leading, body) {
  const headings = [
    ...leading.map((text) => h('th', { scope: 'col' }, text)),
    ...['Played', 'Won', 'Drawn', 'Rating'].map((text) =>
      h('th', { scope: 'col', class: `figure ${text.toLowerCase()}` }, text),
    ),
  ];
  return h('table', {}, h('thead', {}, h('tr', {}, headings)), body);
}

/** @param {Standing} standing */
export const standingCells = ({ played, won, drawn, rating }) =>
  Object.entries({ played, won, drawn, rating: ratingText(rating) }).map(([name, figure]) =>
    h('td', { class: `figure ${name}` }, figure),
  );
