/** @import { Child } from '../ui/dom.js' */
import { svg } from '../ui/dom.js';

/** Each seat has a shape as well as a colour, so that colour alone never tells players apart. */
const SHAPES = [
  'M0-10a10 10 0 1 0 .01 0z',
  'M-6-9H6q3 0 3 3V6q0 3-3 3H-6q-3 0-3-3V-6q0-3 3-3z',
  'M0-12 12 9H-12z',
  'M0-12 12 0 0 12-12 0z',
  'M0-12 3.8-4.5 12-3.3 6 2.5 7.4 10.7 0 6.8-7.4 10.7-6 2.5-12-3.3-3.8-4.5z',
  'M0 11C-18-1-8-16 0-6 8-16 18-1 0 11z',
  'M-4-11H4v7h7V4H4v7H-4V4h-7V-4h7z',
  'M0 12 12-9H-12z',
];

/** A seat's mark, about 20 units across and centred on the origin. @param {number} seat */
export const shape = (seat) => svg('path', { class: `shape seat-${seat}`, d: SHAPES[seat % SHAPES.length] });

/** A seat's mark, to stand beside its name. @param {number} seat */
export const badge = (seat) =>
  svg('svg', { class: 'badge', viewBox: '-14 -14 28 28', 'aria-hidden': 'true' }, shape(seat));

/** Something on a board that glides to wherever it is put. @param {Child[]} children */
export const piece = (...children) => svg('g', { class: 'piece' }, ...children);

/** @typedef {{ x: number, y: number }} Point */

/** @param {SVGElement} element @param {Point} point */
export function put(element, { x, y }, scale = 1) {
  element.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
}

/**
 * Puts pieces on their spots. Those that share a spot shrink and make room for each other.
 * @param {SVGElement[]} pieces @param {Point[]} spots One for each piece.
 * @param {{ scale: number, room: number, across?: number }} size
 *   A lone piece's scale, the width that a crowd may fill, and a piece's own width.
 */
export function arrange(pieces, spots, { scale, room, across = 20 }) {
  spots.forEach((spot, index) => {
    const crowd = spots.flatMap(({ x, y }, other) => (x === spot.x && y === spot.y ? [other] : []));
    const columns = Math.ceil(Math.sqrt(crowd.length));
    const rows = Math.ceil(crowd.length / columns);
    const [rank, gap] = [crowd.indexOf(index), room / columns];
    const x = spot.x + ((rank % columns) - (columns - 1) / 2) * gap;
    const y = spot.y + (Math.floor(rank / columns) - (rows - 1) / 2) * gap;
    const element = pieces[index];
    if (element) put(element, { x, y }, Math.min(scale, gap / across));
  });
}
