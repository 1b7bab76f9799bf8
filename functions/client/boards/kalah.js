/** @import { Point } from '../draw/tokens.js' */
/** @import { KitFor, Schemas } from '../types.js' */
import { at, box, offerOn, path, scenery, shortNames, surface, text } from '../draw/parts.js';
import { piece, put, shape } from '../draw/tokens.js';
import { css, svg } from '../ui/dom.js';
import { plural } from '../ui/words.js';

const [COLUMN, MARGIN, HEIGHT] = [100, 16, 590];
const MIDDLE = HEIGHT / 2;
const PIT = { width: 88, height: 130, offset: 112 };
const STORE_HEIGHT = 2 * PIT.offset + PIT.height;
const COUNT_OFFSET = 206;
const STONE_COLOURS = ['#f4ead2', '#63b7e6', '#f2b33d', '#7ccb8a', '#ee7f6b'];
const GOLDEN_ANGLE = 2.39996;

/** @typedef {Schemas['KalahBoard']} Board */
/** @typedef {Point & { seat: number, pit: number | null, height: number, side: number }} Hole A store has no `pit`. */

/** Every hole in sowing order: each seat's pits, then its store. @param {number} pits @param {number} width @param {number} viewpoint */
const holesOf = (pits, width, viewpoint) =>
  [0, 1].flatMap((seat) =>
    Array.from({ length: pits + 1 }, (_, index) => {
      const side = seat === viewpoint ? 1 : -1;
      const x = width / 2 + side * (index - (pits - 1) / 2) * COLUMN;
      return index < pits
        ? { seat, side, x, y: MIDDLE + side * PIT.offset, pit: index, height: PIT.height }
        : { seat, side, x, y: MIDDLE, pit: null, height: STORE_HEIGHT };
    }),
  );

/** @param {Board} board @param {Pick<Hole, 'seat' | 'pit'>} hole */
const countIn = ({ pits, stores }, { seat, pit }) => (pit === null ? stores[seat] : pits[seat]?.[pit]) ?? 0;

/** @param {Board} board @param {Pick<Hole, 'seat' | 'pit'>} hole @param {number} stones */
function add({ pits, stores }, { seat, pit }, stones) {
  const row = pit === null ? stores : (pits[seat] ?? []);
  row[pit ?? seat] = (row[pit ?? seat] ?? 0) + stones;
}

/** Empties pits into a store. @param {Board} board @param {Hole[]} pits @param {number} seat */
function* collect(board, pits, seat) {
  for (const pit of pits) {
    add(board, { seat, pit: null }, countIn(board, pit));
    add(board, pit, -countIn(board, pit));
  }
  yield 600;
}

/** Stones lie like a sunflower's seeds, and closer together once the hole is full. @param {Hole} hole @param {number} index @param {number} count */
function stoneSpot({ x, y, height }, index, count) {
  const reach = Math.sqrt((index + 0.4) / Math.max(count, height / 13));
  const angle = index * GOLDEN_ANGLE + x;
  return { x: x + Math.cos(angle) * reach * (PIT.width / 2 - 13), y: y + Math.sin(angle) * reach * (height / 2 - 17) };
}

/** Keeps the same stones on the board, so that each is seen to travel from one hole to the next. @param {Hole[]} holes */
function stoneLayer(holes) {
  const element = scenery();
  /** @type {SVGElement[][]} */
  const heaps = holes.map(() => []);
  const newStone = () => {
    const fill = STONE_COLOURS[element.childElementCount % STONE_COLOURS.length];
    const shine = svg('circle', { class: 'shine', cx: -3.5, cy: -4, r: 3.5 });
    return element.appendChild(piece(svg('circle', { class: 'stone', r: 12, fill }), shine));
  };
  return {
    element,
    /** @param {number[]} counts */
    show(counts) {
      const lifted = heaps.flatMap((heap, index) => heap.splice(counts[index] ?? 0));
      holes.forEach((hole, index) => {
        const heap = heaps[index] ?? [];
        while (heap.length < (counts[index] ?? 0)) heap.push(lifted.pop() ?? newStone());
        heap.forEach((stone, rank) => put(stone, stoneSpot(hole, rank, heap.length)));
      });
    },
  };
}

/** A wider board is drawn smaller, so its figures grow with it to stay readable on a phone. @param {Hole} hole @param {number} width */
function drawHole(hole, width) {
  const { pit, side, height } = hole;
  const count = text('', pit === null ? 46 : Math.max(34, width / 27), {
    class: 'tally',
    y: MIDDLE + side * COUNT_OFFSET - hole.y,
  });
  const element = at(
    hole,
    { 'aria-hidden': 'true' },
    box(COLUMN, height + 50, { class: 'reach', transform: `translate(0 ${side * 20})` }),
    box(PIT.width, height, { class: 'hole target', rx: PIT.width / 2 }),
    pit !== null && text(pit + 1, width / 30, { class: 'engraved', y: -side * (PIT.height / 2 + 23) }),
    count,
  );
  return { ...hole, element, count };
}

/** A player's name along their side, with the way that they sow. @param {string} name @param {number} seat @param {number} side @param {number} width */
const nameplate = (name, seat, side, width) =>
  at(
    { x: width / 2, y: MIDDLE + side * (MIDDLE - 34) },
    {},
    at({ x: -130, y: 0 }, { transform: 'scale(1.4)' }, shape(seat)),
    text(name, 27, { x: -102, class: 'tally from-left' }),
    at(
      { x: side * (width / 2 - 70), y: 0 },
      { transform: `scale(${side} 1)` },
      path('M-22 0h44m-13-11 13 11-13 11', 'way'),
    ),
  );

/** @type {KitFor<'Kalah'>} */
export default {
  blurb: 'The ancient sowing game, also called Mancala. No dice, no luck.',
  rules: [
    'Choose one of your pits. Its stones are sown one by one, anticlockwise, into the pits and your own store.',
    'If the last stone lands in your store, you play again.',
    'If it lands in an empty pit of yours, it goes to your store with all the stones opposite.',
    'The game ends when either row is empty. Each player keeps the stones left on their side, and the fuller store wins.',
    'A game’s options can change the captures, and who keeps the last stones.',
  ],
  sample: {
    seats: 2,
    board: {
      pits: [
        [3, 0, 9, 5, 2, 7],
        [8, 4, 1, 0, 6, 4],
      ],
      stores: [13, 10],
    },
  },
  beginsMove: ({ type }) => type === 'sowed',

  create({ options, names, viewpoint, play }) {
    const pits = options.pits ?? 0;
    const width = (Math.max(pits, 4) + 2) * COLUMN + 2 * MARGIN;
    const holes = holesOf(pits, width, viewpoint).map((hole) => drawHole(hole, width));
    const stones = stoneLayer(holes);
    const wood = scenery(
      svg('rect', { class: 'wood', x: 3, y: 3, width: width - 6, height: HEIGHT - 6, rx: 56 }),
      shortNames(names, 13).map((name, seat) => nameplate(name, seat, seat === viewpoint ? 1 : -1, width)),
    );
    let acting = 0;

    /** @param {Schemas['KalahMove']} move @param {Board} board */
    const label = ({ pit }, board) => `Sow pit ${pit + 1} (${plural(countIn(board, { seat: acting, pit }), 'stone')})`;

    return {
      element: surface(
        'kalah',
        width,
        HEIGHT,
        wood,
        holes.map(({ element }) => element),
        stones.element,
      ),

      draw({ board, events, seat }) {
        acting = seat ?? 0;
        const sown = events.find((event) => event.type === 'sowed');
        for (const hole of holes) {
          hole.count.textContent = String(countIn(board, hole));
          hole.element.classList.toggle('left', sown?.seat === hole.seat && sown.pit === hole.pit);
        }
        stones.show(holes.map((hole) => countIn(board, hole)));
      },

      *animate(board, event) {
        const seat = event.seat ?? 0;
        if (event.type === 'sowed') {
          const ring = holes.filter((hole) => hole.pit !== null || hole.seat === seat);
          const origin = ring.findIndex((hole) => hole.seat === seat && hole.pit === event.pit);
          yield 200;
          for (let sown = 1; sown <= event.stones; sown++) {
            add(board, { seat, pit: event.pit }, -1);
            add(board, ring[(origin + sown) % ring.length] ?? { seat, pit: null }, 1);
            yield Math.min(190, 2000 / event.stones);
          }
          yield 200;
        } else if (event.type === 'captured') {
          const facing = holes.filter((hole) => hole.pit === (hole.seat === seat ? event.pit : pits - 1 - event.pit));
          yield* collect(board, facing, seat);
        } else if (event.type === 'swept') {
          const row = holes.filter((hole) => hole.seat === event.row && hole.pit !== null);
          yield* collect(board, row, seat);
        }
      },

      remark: ({ events }) =>
        events.some(({ type }) => type === 'extraTurn') ? 'ending in the store earns another turn' : undefined,

      touches: ({ type }) => type === 'captured',
      ending: ({ stores }) => `A row is empty, and the stores hold ${stores.join(' and ')}.`,
      summary: ({ stores }, seat) => `${stores[seat]} in store`,
      describe: (board) => names.map((name, seat) => `${name}’s pits: ${board.pits[seat]?.join(', ')}.`).join(' '),

      moves: {
        prompt: 'Choose a pit to sow.',
        label,
        offer(moves, board, hint) {
          for (const { seat, pit, element } of holes) {
            const move = seat === acting && moves.find((each) => each.pit === pit);
            offerOn(
              element,
              move ? { label: label(move, board), isHint: hint?.pit === pit, choose: () => play(move) } : null,
            );
          }
          return null;
        },
      },
    };
  },

  styles: css`
    .game:has(.kalah) {
      --board-size: max(26rem, 125dvh - 9rem);
    }
    .kalah {
      .wood {
        fill: #96602f;
        stroke: #6d421d;
        stroke-width: 6;
      }
      .reach {
        fill: transparent;
      }
      .hole {
        fill: #54321a;
        stroke: #b57d47;
        stroke-width: 3;
      }
      .left .hole {
        fill: #7a5a1e;
      }
      .tally {
        fill: #fff8e8;
        font-weight: 700;
      }
      .engraved {
        fill: #f0d4ae;
      }
      .way {
        fill: none;
        stroke: #f0d4ae;
        stroke-width: 4;
        stroke-linecap: round;
        stroke-linejoin: round;
      }
      .piece {
        filter: none;
        transition-duration: calc(var(--pace, 0) * 320ms);
      }
      .stone {
        stroke: #0007;
        stroke-width: 1.5;
      }
      .shine {
        fill: #fff9;
      }
      --choice: #ffd45e;
      --hint: #6cf0c2;
    }
  `,
};
