import { svg } from './dom.js';

const OUTLINES = {
  play: 'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1',
  lobby: 'M3 21h18M6 21V4h12v17M14 12v1',
  games: 'M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5',
  trophy: 'M7 4h10v5a5 5 0 0 1-10 0zM7 6H4v2a3 3 0 0 0 3 3M17 6h3v2a3 3 0 0 1-3 3M12 14v6M8 20h8',
  bracket: 'M3 4h6v6H3M3 14h6v6H3M9 7h6v10H9M15 12h6',
  friends: 'M9 11a3.5 3.5 0 1 1 .1 0M3 20a6 6 0 0 1 12 0M16 4.5a3.5 3.5 0 0 1 0 6M18 14.5a6 6 0 0 1 3 5.5',
  person: 'M12 12a4 4 0 1 1 .1 0M5 21a7 6 0 0 1 14 0',
  first: 'M6 6v12M17 6l-6 6 6 6',
  back: 'M15 6l-6 6 6 6',
  forward: 'M9 6l6 6-6 6',
  last: 'M18 6v12M7 6l6 6-6 6',
  run: 'M8 5l11 7-11 7z',
  pause: 'M9 6v12M15 6v12',
  close: 'M6 6l12 12M18 6L6 18',
  link: 'M10 14l4-4M8 11l-2 2a3.5 3.5 0 0 0 5 5l2-2M16 13l2-2a3.5 3.5 0 0 0-5-5l-2 2',
  message: 'M4 5h16v11H10l-4 4v-4H4z',
  hint: 'M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
};

/** @typedef {keyof typeof OUTLINES} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  svg('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' }, svg('path', { d: OUTLINES[name] }));
