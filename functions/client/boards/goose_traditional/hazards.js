/** @import { Schemas } from '../../types.js' */
/** @import { Landmark } from '../goose/spiral.js' */
import { at, box, path, scenery, text } from '../../draw/parts.js';
import { shape } from '../../draw/tokens.js';
import { fill, svg } from '../../ui/dom.js';
import { HEIGHT, inked, STONE, WIDTH } from '../goose/spiral.js';

/** @typedef {Landmark & { name: string, effect: string }} Hazard */

export const KEY_HEIGHT = 104;
const PLASTER = '#fffaf0';
const ROOF = '#c0392b';
const TIMBER = '#7b4a21';
const LAMP = '#ffd45e';
const WATER = '#2b72e0';
const BONE = '#fff';

const inn = () => [
  inked('M-17-3h34v20h-34z', PLASTER),
  inked('M-23-2-13-17h26L23-2z', ROOF),
  inked('M-4 17V7a4 4 0 0 1 8 0v10z', TIMBER),
  inked('M-13 3h6v7h-6zM7 3h6v7H7z', LAMP),
];

const well = () => [
  inked('M-15 5v-24h4V5zM11 5v-24h4V5zM-19-18h38v4h-38z', TIMBER),
  path('M0-14v5', 'feather'),
  inked('M-5-9H5L4-1H-4z', LAMP),
  inked('M-19 5v9q19 8 38 0V5z', STONE),
  inked('M-19 5a19 4.5 0 1 0 38 0 19 4.5 0 1 0-38 0', WATER),
];

const maze = () => [path('M-6 15h-14v-32h40v32H3V7h-14V-9h22V7M-2-1h13', 'hedge')];

const prison = () => [
  path('M-19-17h38v33h-38z', 'cell'),
  path('M-19-17h38v33h-38zM-9.5-17v33M0-17v33M9.5-17v33', 'bars'),
];

const skull = () => [
  inked('M-9 17V9C-23 3-19-19 0-19S23 3 9 9v8z', BONE),
  path('M-7-8a4.5 5 0 1 0 .01 0M7-8a4.5 5 0 1 0 .01 0M0 3l3 5h-6z', 'hollow'),
  path('M-3 12v5M3 12v5', 'feather'),
];

/** In the order in which they are met. @param {Schemas['GooseTraditionalLayout']} layout @returns {Hazard[]} */
export const hazardsOf = (layout) => [
  { name: 'Inn', effect: 'miss a turn', square: layout.inn, ground: 'inn', picture: inn },
  { name: 'Well', effect: 'get stuck', square: layout.well, ground: 'well', picture: well },
  { name: 'Maze', effect: `back to ${layout.maze.to}`, square: layout.maze.from, ground: 'maze', picture: maze },
  { name: 'Prison', effect: 'get stuck', square: layout.prison, ground: 'prison', picture: prison },
  { name: 'Death', effect: 'start again', square: layout.death.from, ground: 'death', picture: skull },
];

/** A strip below the spiral that names each hazard, and shows who waits there. @param {Hazard[]} hazards */
export function hazardKey(hazards) {
  const pitch = WIDTH / hazards.length;
  const cards = hazards.map(({ name, effect, square, ground, picture }, index) => {
    const state = svg('g', { transform: 'translate(0 26)' });
    const element = at(
      { x: (index + 0.5) * pitch, y: HEIGHT + KEY_HEIGHT / 2 + 3 },
      { class: `on-${ground}` },
      box(pitch - 4, KEY_HEIGHT - 8, { class: `plaque ${ground}`, rx: 14 }),
      at({ x: -48, y: -18 }, {}, picture()),
      text(name, 25, { x: 25, y: -18, class: 'strong' }),
      state,
    );
    return { effect, square, state, element };
  });
  return {
    element: scenery(cards.map(({ element }) => element)),

    /** @param {Schemas['GooseTraditionalBoard']} board */
    draw({ positions, waits }) {
      for (const { effect, square, state } of cards) {
        const seat = waits.findIndex((wait, each) => wait && positions[each] === square);
        const waiter = () => [
          at({ x: -44, y: 0 }, { transform: 'scale(1.5)' }, shape(seat)),
          text('waits', 27, { x: 20, class: 'strong' }),
        ];
        fill(state, seat < 0 ? text(effect, 23) : waiter());
      }
    },
  };
}
