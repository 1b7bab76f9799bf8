/** @import { KitFor, Schemas } from '../types.js' */
import { at, box, path, scenery, surface, text, through } from '../draw/parts.js';
import { markDepartures, walk } from '../draw/race.js';
import { arrange, piece, shape } from '../draw/tokens.js';
import { css, svg } from '../ui/dom.js';

const [COLUMNS, CELL, LANE, MARGIN] = [10, 74, 76, 20];
const SPECIALS = /** @type {const} */ ([
  { name: 'double', mark: '×2', meaning: 'double' },
  { name: 'triple', mark: '×3', meaning: 'triple' },
  { name: 'stuck', mark: '6!', meaning: 'stuck till a 6' },
]);

/** The track winds upwards from the start, which lies below square 1. @param {number} square @param {number} rows */
function spotOf(square, rows) {
  const row = Math.floor((square - 1) / COLUMNS);
  const along = square ? (square - 1) % COLUMNS : COLUMNS - 1;
  const column = row % 2 ? COLUMNS - 1 - along : along;
  return { x: MARGIN + (column + 0.5) * CELL, y: MARGIN + (rows - row - 0.5) * LANE };
}

/** @param {number} number @param {Schemas['SnailLayout']} layout */
const specialAt = (number, layout) => SPECIALS.find(({ name }) => layout[name].includes(number));

/** @param {number} number @param {Schemas['SnailLayout']} layout */
function square(number, layout) {
  const tile = (/** @type {string} */ name) => box(CELL - 11, LANE - 21, { class: `tile ${name}`, rx: 12 });
  if (number === 0) return [tile('end'), text('Start', 23, { class: 'strong' })];
  if (number === layout.last) return [tile('end'), text(number, 30, { class: 'strong' })];
  const special = specialAt(number, layout);
  if (!special) return [tile(''), text(number, 26)];
  return [tile(special.name), text(number, 19, { y: -14 }), text(special.mark, 27, { y: 10, class: 'strong' })];
}

/** @param {number} y */
const legend = (y) =>
  SPECIALS.map(({ name, mark, meaning }, index) =>
    at(
      { x: 200 + index * 180, y },
      {},
      box(48, 38, { class: `tile ${name}`, rx: 9 }),
      text(mark, 23, { class: 'strong' }),
      text(meaning, 24, { x: 34, class: 'from-left' }),
    ),
  );

/** A snail that carries its seat's mark as a shell. @param {number} seat */
const snail = (seat) =>
  svg(
    'g',
    {},
    path('M10-3 7.5-10m5 7L15-10', 'feelers'),
    path('M-17 10Q-12 4-4 4H7V-1a4 4 0 0 1 8.5 0Q16 10 7 10z', 'body'),
    at({ x: -4, y: -1.5 }, { transform: 'scale(.8)' }, shape(seat)),
  );

/** @type {KitFor<'Snail'>} */
export default {
  blurb: 'A hundred metres at a snail’s pace, with boosts to catch and mud to stick in.',
  rules: [
    'Roll the die and crawl that far. The first to land exactly on 100 wins; roll too many, and you stay put.',
    'The square that you start on counts: ×2 doubles your roll, and ×3 triples it.',
    'In the mud, marked 6!, you are stuck until you roll a 6.',
    'Land on the other snail, and it slips back one square.',
    'After each roll your position is added to your score. The race decides the winner, not the score.',
  ],
  sample: { seats: 2, board: { positions: [46, 62], scores: [212, 260] } },

  create({ layout, names }) {
    const rows = Math.ceil(layout.last / COLUMNS);
    const [width, height] = [COLUMNS * CELL + 2 * MARGIN, (rows + 1) * LANE + 2 * MARGIN];
    const spots = Array.from({ length: layout.last + 1 }, (_, number) => spotOf(number, rows));
    const squares = spots.map((spot, number) => at(spot, {}, square(number, layout)));
    const snails = names.map((_, seat) => snail(seat));
    const pieces = snails.map((each) => piece(each));
    const track = scenery(
      svg('rect', { class: 'lawn', width, height, rx: 26 }),
      path(through(spots), 'lane'),
      squares,
      legend(spotOf(0, rows).y + 4),
    );
    return {
      element: surface('snail', width, height, track, scenery(pieces)),

      draw({ board: { positions }, events }) {
        const places = positions.map((position) => spotOf(position, rows));
        arrange(pieces, places, { scale: 2.5, room: 110, across: 30 });
        positions.forEach((position, seat) => {
          snails[seat]?.classList.toggle('leftwards', Math.floor((position - 1) / COLUMNS) % 2 === 1);
        });
        markDepartures(squares, events);
      },

      *animate({ positions, scores }, event) {
        if (event.type === 'bumped') {
          positions[event.victim] = event.to;
          yield 350;
        } else if (event.type === 'moved' || event.type === 'stayed') {
          const seat = event.seat ?? 0;
          if (event.type === 'moved') yield* walk(positions, seat, event);
          scores[seat] = event.score;
          yield 250;
        }
      },

      remark({ events }) {
        const stayed = events.find((event) => event.type === 'stayed');
        const boost = events.filter((event) => event.type === 'moved').find(({ multiplier }) => multiplier > 1);
        if (!stayed) return boost && `${boost.multiplier === 2 ? 'doubled' : 'tripled'} by square ${boost.from}`;
        return stayed.reason === 'stuck'
          ? `no move, as only a 6 gets off ${stayed.at}`
          : `no move, as ${layout.last} needs the exact roll`;
      },

      // A snail hides its square, so the square's effect is told here.
      summary({ positions, scores }, seat) {
        const special = specialAt(positions[seat] ?? 0, layout);
        return `${positions[seat]} m${special ? ` (${special.name})` : ''} · score ${scores[seat]}`;
      },
    };
  },

  styles: css`
    .snail {
      .lawn {
        fill: #cfe5b4;
      }
      .lane {
        fill: none;
        stroke: #6f9655;
        stroke-width: 68;
        stroke-linecap: square;
      }
      .tile {
        fill: var(--tile);
      }
      .double {
        fill: #9fd3f0;
      }
      .triple {
        fill: #f7c95c;
      }
      .stuck {
        fill: #c9a184;
        stroke: #5e3524;
        stroke-width: 3;
        stroke-dasharray: 6 5;
      }
      .end {
        fill: #f0a583;
      }
      .left .tile {
        stroke: var(--choice);
        stroke-width: 5;
      }
      .feelers {
        fill: none;
        stroke: #3a3226;
        stroke-width: 1.6;
        stroke-linecap: round;
      }
      .body {
        fill: #e8c07a;
        stroke: #3a3226;
        stroke-linejoin: round;
      }
      .leftwards {
        transform: scaleX(-1);
      }
    }
  `,
};
