/** @import { Point } from './tokens.js' */
import { fill, h, svg } from '../ui/dom.js';
import { openDialog } from '../ui/feedback.js';
import { button } from '../ui/widgets.js';
import { at, box, scenery } from './parts.js';

/** @typedef {{ from?: Point, to: Point, label: string, choose: () => void }} Hop `label` names the piece. One that enters has no `from`. */

/** @param {Point | undefined} one @param {Point} other */
const isSame = (one, other) => one?.x === other.x && one.y === other.y;

/**
 * Makes each whole cell that a move starts or ends on a target for that move, however small its pieces are drawn.
 * @param {number} size A cell's width. @param {string} question Asked when a cell stands for several moves.
 */
export function cellTargets(size, question) {
  const element = scenery();
  /** @type {((isDone: boolean) => void) | undefined} */
  let closeQuestion;

  /** @type {Hop[]} */
  let offered = [];

  /** @param {Point} cell */
  function tap(cell) {
    const hops = offered.filter(({ from, to }) => isSame(from, cell) || isSame(to, cell));
    if (hops.length === 1) return hops[0]?.choose();
    openDialog(question, (close) => {
      closeQuestion = close;
      const answers = hops.map(({ to, label, choose }) =>
        button(`${label} ${isSame(to, cell) ? 'lands here' : 'moves on from here'}`, () => {
          close(true);
          choose();
        }),
      );
      return h(
        'div',
        { class: 'stack' },
        answers,
        button('Go back', () => close(false)),
      );
    });
  }

  return {
    element,
    tap,
    /** @param {Point} cell */
    isLanding: (cell) => offered.some(({ to }) => isSame(to, cell)),

    /** @param {Hop[]} hops */
    offer(hops) {
      closeQuestion?.(false);
      offered = hops;
      const ends = hops.flatMap(({ from, to }) => (from ? [from, to] : [to]));
      const cells = ends.filter((cell, index) => index === ends.findIndex((other) => isSame(other, cell)));
      const targets = cells.map((cell) => {
        const ring = hops.some(({ to }) => isSame(to, cell)) && svg('circle', { r: size * 0.41 });
        const control = { 'data-control': true, 'data-key': `${cell.x} ${cell.y}` };
        return at(cell, { class: 'cell-target', ...control, onclick: () => tap(cell) }, box(size, size), ring);
      });
      fill(element, targets);
    },
  };
}
