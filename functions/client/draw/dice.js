import { svg } from '../ui/dom.js';

/** For each face, the cells of a 3×3 grid that have a pip. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} face 0 for a die that has not been rolled. */
export const die = (face) =>
  svg(
    'svg',
    { class: 'die', viewBox: '0 0 40 40', 'aria-hidden': 'true' },
    svg('rect', { x: 1, y: 1, width: 38, height: 38, rx: 9 }),
    PIPS[face]?.map((cell) => svg('circle', { cx: 11 + (cell % 3) * 9, cy: 11 + Math.floor(cell / 3) * 9, r: 3.6 })),
    face === 0 && svg('text', { x: 20, y: 28 }, '?'),
  );
