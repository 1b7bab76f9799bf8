/** @import { Mistake, Placed } from './placing.js' */
import { shape } from '../draw/tokens.js';
import { fill, h, set, svg } from '../ui/dom.js';

/** A tap this near to a mistake's mark, in pixels, means that mistake. */
const REACH = 12;

/** @param {number} share */
const asLength = (share) => `${(share * 100).toFixed(2)}%`;

/**
 * Each side's chances from the first step to the last. It is a slider, whose value is the step on the board.
 * @param {number} last @param {number[][]} sides
 * @param {{ goTo(step: number): void, showMistake(mistake: Mistake): void }} replay
 */
export function chancesGraph(last, sides, { goTo, showMistake }) {
  const width = Math.max(last, 1);
  const lines = svg('svg', { viewBox: `0 0 ${width} 1`, preserveAspectRatio: 'none' });
  const [marks, tokens] = [svg('g'), svg('g')];
  const cursor = svg('line', { class: 'cursor', y2: '100%' });
  const grid = [0, 0.5, 1].map((level) => [
    svg('line', { class: 'level', x2: '100%', y1: asLength(level), y2: asLength(level) }),
    svg('text', { x: -7, y: asLength(level) }, `${100 - level * 100}%`),
  ]);
  const plot = svg('svg', { 'aria-hidden': 'true' }, grid, lines, cursor, marks, tokens);
  const slider = { role: 'slider', tabindex: 0, 'aria-valuemin': 0, 'aria-valuemax': last };
  const element = h('div', { class: 'graph', 'aria-label': 'Chances of winning at each step', ...slider }, plot);

  let current = 0;
  /** @type {Mistake[]} */
  let marked = [];

  /** As shares of the plot's width and height. @param {Mistake} mistake */
  const spotOf = ({ from, before, seat }) => ({ x: from / width, y: 1 - (before[seat] ?? 0) });

  /** @param {MouseEvent} event */
  function stepAt({ clientX }) {
    const box = plot.getBoundingClientRect();
    return Math.round(((clientX - box.left) / box.width) * width);
  }

  /** @param {MouseEvent} event */
  function mistakeAt({ clientX, clientY }) {
    const box = plot.getBoundingClientRect();
    /** @param {Mistake} mistake */
    const distance = (mistake) => {
      const { x, y } = spotOf(mistake);
      return Math.hypot(box.left + x * box.width - clientX, box.top + y * box.height - clientY);
    };
    return marked.filter((mistake) => distance(mistake) <= REACH).sort((a, b) => distance(a) - distance(b))[0];
  }

  element.addEventListener('click', (event) => {
    const mistake = mistakeAt(event);
    if (mistake) showMistake(mistake);
    else goTo(stepAt(event));
  });
  element.addEventListener('pointermove', (event) => {
    const isDragged = event.buttons === 1 && Math.abs(event.movementX) > Math.abs(event.movementY);
    if (isDragged && stepAt(event) !== current) goTo(stepAt(event));
  });
  element.addEventListener('keydown', (event) => {
    const leap = Math.ceil(last / 20);
    /** @type {Record<string, number>} */
    const strides = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, PageDown: -leap, PageUp: leap };
    const stride = { ...strides, Home: -last, End: last }[event.key];
    if (stride === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    // The screen has its own use for the arrows, which would make it two steps.
    event.stopPropagation();
    goTo(current + stride);
  });

  return {
    element,

    /** @param {Placed[]} items @param {Mistake[]} mistakes */
    draw(items, mistakes) {
      const [first] = items;
      if (!first) return;
      const points = [{ to: 0, chances: first.before }, ...items];
      const seatLines = sides.map(([seat = 0]) => {
        const corners = points.map(({ to, chances }) => `${to},${(1 - (chances[seat] ?? 0)).toFixed(3)}`);
        return svg('polyline', { class: `seat-${seat}`, points: corners.join(' ') });
      });
      fill(lines, seatLines);
      marked = mistakes;
      const rings = mistakes.map((mistake) => {
        const { x, y } = spotOf(mistake);
        const r = 2.5 + 4 * Math.sqrt(mistake.loss);
        return svg('circle', { class: `mistake seat-${mistake.seat}`, cx: asLength(x), cy: asLength(y), r });
      });
      fill(marks, rings);
    },

    /** @param {number} step @param {number[]} chances @param {string} description */
    pointAt(step, chances, description) {
      current = step;
      const x = asLength(step / width);
      set(cursor, { x1: x, x2: x });
      const onLines = (chances.length ? sides : []).map(([seat = 0]) =>
        svg('svg', { x, y: asLength(1 - (chances[seat] ?? 0)) }, shape(seat)),
      );
      fill(tokens, onLines);
      set(element, { 'aria-valuenow': step, 'aria-valuetext': description });
    },
  };
}
