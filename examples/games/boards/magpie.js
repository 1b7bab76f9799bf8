/** @import { Kit } from '../types.js' */
import { at, box, offerOn, scenery, shortNames, surface, text } from '../draw/parts.js';
import { css, fill, svg } from '../ui/dom.js';

/**
 * @typedef {{ seat: number, hand: number[], chosen: number | null }} Own
 * @typedef {{ round: number, pot: number, scores: number[], ready: boolean[], shown: number[], pile: number, own: Own | null }} Board
 * @typedef {{ type: string, seat: number | null, card: number | null, points: number, pile: number }} Event
 * @typedef {{ type: 'play', card: number }} Move
 */

const [WIDTH, COLUMNS, ROW, HEADING, HAND_ROW, HAND] = [480, 4, 120, 60, 170, 4];

/** The middle of one of several equal columns. @param {number} index @param {number} count */
const column = (index, count) => WIDTH / 2 + (index - (count - 1) / 2) * (WIDTH / COLUMNS - 4);

/** @param {number} x @param {'front' | 'back' | 'empty'} look @param {number | string} face */
const tableCard = (x, look, face) =>
  at({ x, y: 0 }, { class: look }, box(48, 72, { class: 'card', rx: 8 }), text(face, 36));

/** @param {Board} board @param {Event} event */
function apply(board, { type, seat: owner, card, points, pile }) {
  const seat = owner ?? 0;
  const own = board.own?.seat === seat ? board.own : null;
  if (type === 'chose') {
    board.ready[seat] = true;
    if (own && card) own.hand.splice(own.hand.indexOf(card), 1);
    if (own) own.chosen = card;
  } else if (type === 'showed') {
    board.ready[seat] = false;
    board.shown[seat] = card ?? 0;
    board.pot += card ?? 0;
    if (own) own.chosen = null;
  } else if (type === 'took') {
    board.scores[seat] = (board.scores[seat] ?? 0) + points;
    board.pot = 0;
  } else if (type === 'reshuffled') {
    board.pile = pile;
  } else if (type === 'drew') {
    board.pile -= 1;
    if (own && card) own.hand = [...own.hand, card].sort((a, b) => a - b);
  }
  if (type === 'took' || type === 'tied') board.round += 1;
}

/** How many milliseconds each event is shown for. @type {Record<string, number>} */
const PAUSES = { chose: 150, showed: 400, took: 900, tied: 900, reshuffled: 500, drew: 40 };

/** @type {Kit<{ rounds: number }, object, Board, Event, Move>} */
export default {
  blurb: 'Everybody plays a card at once. Be the highest, and be the only one.',
  rules: [
    'Each round, everybody secretly chooses one of their four cards. All the cards then go into the pot as points.',
    'Equal cards cancel. The highest card left takes the pot, but a 1 steals it from an 8.',
    'If all the cards cancel, the pot stays for the next round.',
    'Everybody then draws a card. The most points after seven rounds wins.',
  ],
  sample: {
    seats: 3,
    board: {
      round: 3,
      pot: 0,
      scores: [14, 0, 17],
      ready: [false, true, false],
      shown: [8, 8, 1],
      pile: 6,
      own: { seat: 0, hand: [1, 4, 5, 7], chosen: null },
    },
  },
  beginsMove: (event) => event.type === 'chose',

  create({ layout, names, play }) {
    const handTop = HEADING + Math.ceil(names.length / COLUMNS) * ROW;
    const table = scenery();
    const slots = Array.from({ length: HAND }, (_, index) => {
      const face = text('', 64);
      const place = { x: column(index, HAND), y: handTop + HAND_ROW / 2 };
      return { face, element: at(place, { class: 'front' }, box(100, 140, { class: 'card target', rx: 12 }), face) };
    });

    /** @param {Board} board @param {string} name @param {number} seat */
    function drawSeat(board, name, seat) {
      const row = Math.floor(seat / COLUMNS);
      const x = column(seat % COLUMNS, Math.min(COLUMNS, names.length - row * COLUMNS));
      const [shown, isReady] = [board.shown[seat], board.ready[seat]];
      const chosen = (board.own?.seat === seat && board.own.chosen) || '?';
      // A bot chooses again at once, so the card that it last showed stays in sight beside its new one.
      const shift = shown && isReady ? 22 : 0;
      return at(
        { x, y: HEADING + row * ROW + 45 },
        {},
        shown ? tableCard(-shift, 'front', shown) : !isReady && tableCard(0, 'empty', ''),
        isReady && tableCard(shift, 'back', chosen),
        text(name, 17, { class: 'chalk', y: 56 }),
      );
    }

    /** @param {Board} board */
    const heading = ({ round, pot }) => `Round ${Math.min(round, layout.rounds)} of ${layout.rounds}, pot ${pot}`;
    /** @param {Move} move */
    const label = ({ card }) => `Play the ${card}`;

    return {
      element: surface(
        'magpie',
        WIDTH,
        handTop + HAND_ROW,
        svg('rect', { class: 'felt', width: WIDTH, height: handTop + HAND_ROW, rx: 24 }),
        table,
        slots.map(({ element }) => element),
      ),

      draw({ board }) {
        fill(
          table,
          text(heading(board), 26, { class: 'chalk', x: WIDTH / 2, y: HEADING / 2 }),
          shortNames(names, 10).map((name, seat) => drawSeat(board, name, seat)),
          !board.own && text('The hands are hidden', 22, { class: 'chalk', x: WIDTH / 2, y: handTop + HAND_ROW / 2 }),
        );
        slots.forEach(({ face, element }, index) => {
          const card = board.own?.hand[index];
          face.textContent = String(card ?? '');
          element.classList.toggle('gone', !card);
        });
      },

      *animate(board, event) {
        apply(board, event);
        yield PAUSES[event.type] ?? 0;
      },

      touches: ({ type }) => type === 'took' || type === 'tied',
      summary: ({ scores, ready }, seat) => `${scores[seat]} points${ready[seat] ? ', has chosen' : ''}`,
      describe: (board) => `${heading(board)}.${board.own ? ` Your cards: ${board.own.hand.join(', ')}.` : ''}`,

      moves: {
        prompt: 'Tap one of your cards.',
        task: () => 'choose',
        label,
        offer(moves, board, hint) {
          slots.forEach(({ element }, index) => {
            const move = moves.find(({ card }) => card === board.own?.hand[index]);
            const choice = move && { label: label(move), isHint: hint?.card === move.card, choose: () => play(move) };
            offerOn(element, choice ?? null);
          });
          return null;
        },
      },
    };
  },

  styles: css`
    .magpie {
      .felt {
        fill: #1f5c46;
      }
      .front .card {
        fill: #fffaf0;
      }
      .front text {
        fill: #1d2433;
        font-weight: 700;
      }
      .back .card {
        fill: #27406e;
        stroke: #fffaf0;
        stroke-width: 3;
      }
      .empty .card {
        fill: #0003;
      }
      .back text,
      text.chalk {
        fill: #fffaf0;
        font-weight: 600;
      }
      .gone {
        display: none;
      }
      --choice: #ffd45e;
      --hint: #6cf0c2;
    }
  `,
};
