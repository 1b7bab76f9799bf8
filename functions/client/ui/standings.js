/** @import { Standing } from '../types.js' */
/** @import { Child } from './dom.js' */
import { myName } from '../api/session.js';
import { h } from './dom.js';
import { playerLink } from './player-name.js';
import { ratingText } from './words.js';

/** A table of standings, for the rankings and for a profile. @param {string[]} leading The headings before the figures. @param {Node} body */
export function standingsTable(leading, body, { isRated = true } = {}) {
  const headings = [
    ...leading.map((text) => h('th', { scope: 'col', class: text === 'Rank' && 'rank' }, text)),
    ...['Played', 'Won', 'Drawn', ...(isRated ? ['Rating'] : [])].map((text) =>
      h('th', { scope: 'col', class: `figure ${text.toLowerCase()}` }, text),
    ),
  ];
  return h('table', { class: 'scores' }, h('thead', {}, h('tr', {}, headings)), body);
}

/** @param {Standing} standing */
export const standingCells = ({ played, won, drawn, rating }, { isRated = true } = {}) =>
  Object.entries({ played, won, drawn, ...(isRated && { rating: ratingText(rating) }) }).map(([name, figure]) =>
    h('td', { class: `figure ${name}` }, figure),
  );

/** A ranked player's row, marked if it is the viewer's own. @param {{ rank: number | string, name: string, note?: string }} player @param {Child[]} cells */
export function playerRow({ rank, name, note }, ...cells) {
  const isMe = name === myName();
  const notes = [isMe && 'you', note].filter(Boolean).join(', ');
  return h(
    'tr',
    { class: isMe && 'mine', 'aria-current': isMe && 'true' },
    h('td', { class: 'rank' }, rank),
    h('th', { scope: 'row' }, playerLink(name), notes && [' ', h('small', {}, notes)]),
    ...cells,
  );
}
