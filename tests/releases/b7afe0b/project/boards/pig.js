/** @import { Kit } from '../types.js' */
import { at, box, offerOn, surface, text } from '../draw/parts.js';
import { css } from '../ui/dom.js';

/** @type {Kit<object, object, { scores: number[], pot: number }, { type: string, seat: number, pot: number, score: number }, object>} */
export default {
  blurb: 'Roll as often as you dare.',
  rules: ['Each roll adds to your stake, and a 1 loses it.', 'Hold to bank it. The first to 100 wins.'],
  sample: { seats: 2, board: { scores: [42, 57], pot: 14 } },
  beginsMove: (event) => event.type === 'held',

  create({ play }) {
    const pot = text('', 120);
    const purse = at({ x: 200, y: 150 }, {}, box(240, 200, { class: 'target', rx: 40 }), pot);
    const label = () => 'Hold';
    return {
      element: surface('pig', 400, 300, purse),
      draw: ({ board }) => (pot.textContent = String(board.pot)),
      *animate(board, event) {
        if (event.type === 'gathered') board.pot = event.pot;
        if (event.type === 'busted' || event.type === 'held') board.pot = 0;
        if (event.type === 'held') board.scores[event.seat] = event.score;
        yield 100;
      },
      summary: ({ scores }, seat) => `${scores[seat]} banked`,
      moves: {
        prompt: 'Roll, or tap the purse to hold.',
        label,
        offer([hold], _board, hint) {
          offerOn(purse, hold ? { label: label(), isHint: Boolean(hint), choose: () => play(hold) } : null);
          return null;
        },
      },
    };
  },

  styles: css`
    .pig rect {
      fill: #f6b8c4;
    }
  `,
};
