/** @import { Point } from '../../draw/tokens.js' */
/** @import { Schemas } from '../../types.js' */
import { at, box, path, scenery, text, through } from '../../draw/parts.js';
import { markDepartures } from '../../draw/race.js';
import { arrange, piece, shape } from '../../draw/tokens.js';
import { svg } from '../../ui/dom.js';

/**
 * @typedef {object} Landmark A square with a picture.
 * @property {number} square
 * @property {string} ground The class that colours it.
 * @property {() => SVGElement[]} picture About 46 units by 36, centred on the origin.
 * @property {string} [caption] In place of its number.
 */

export const WIDTH = 770;
export const HEIGHT = 800;
const POND = { x: 362, y: 378 };
const [OUTER_RADIUS, PITCH, TURNS] = [354, 94, 2.5];
const START = { x: 98, y: POND.y + OUTER_RADIUS };
const POINTS_PER_SQUARE = 8;
const PLUMAGE = '#fff';
const BEAK = '#f07f24';
export const STONE = '#d8c3a2';

/** A spiral with squarish turns, which fills the board better than a round one. @param {number} turns */
function spiralPoint(turns) {
  const [across, down] = [Math.sin(turns * 2 * Math.PI), Math.cos(turns * 2 * Math.PI)];
  const radius = (OUTER_RADIUS - PITCH * turns) / (Math.abs(across) ** 3 + Math.abs(down) ** 3) ** (1 / 3);
  return { x: POND.x + radius * across, y: POND.y + radius * down };
}

/** The middle of the track from Start to the pond, as evenly spaced points. @param {number} gaps */
function trackPoints(gaps) {
  const spiral = Array.from({ length: 501 }, (_, index) => spiralPoint((index / 500) * TURNS));
  const line = path(through([{ ...START, x: START.x + 62 }, ...spiral]), '');
  const gap = line.getTotalLength() / gaps;
  return Array.from({ length: gaps + 1 }, (_, index) => line.getPointAtLength(index * gap));
}

/** A part of a picture, with an outline. @param {string} d @param {string} fill */
export const inked = (d, fill) => svg('path', { class: 'inked', d, fill });

const goose = () => [
  inked('M-15-16l-9 4 9 3z', BEAK),
  inked(
    'M-16 5c0 9 9 12 18 12C14 17 19 9 21-1 15 3 8 2 2 1-3 0-5-3-4-9c2-12-12-13-12-4 0 4 4 4 4 7 0 4-4 5-4 11z',
    PLUMAGE,
  ),
  path('M-3 7q7 6 15 0M-11-14h.1', 'feather'),
];

const bridge = () => [inked('M-23-4Q0-20 23-4V15H13a13 14 0 0 0-26 0h-10z', STONE)];

/** @param {Schemas['GooseLayout']} layout @returns {Landmark[]} */
const geeseAndBridge = ({ geese, bridge: { from, to } }) => [
  ...geese.map((square) => ({ square, ground: 'gaggle', picture: goose })),
  { square: from, ground: 'river', picture: bridge, caption: `${from}→${to}` },
  { square: to, ground: 'river', picture: bridge },
];

/** @param {number} number @param {Landmark | undefined} landmark */
function squareFace(number, landmark) {
  if (!landmark) return text(number, 28);
  const { picture, caption = number } = landmark;
  return [at({ x: 0, y: -10 }, {}, picture()), text(caption, 21, { y: 22, class: 'strong' })];
}

/** @param {number} last @param {Landmark[]} landmarks */
function drawTrack(last, landmarks) {
  const points = trackPoints((last - 1) * POINTS_PER_SQUARE);
  const cells = Array.from({ length: last - 1 }, (_, index) => {
    const stretch = points.slice(index * POINTS_PER_SQUARE, (index + 1) * POINTS_PER_SQUARE + 1);
    const { x, y } = stretch[POINTS_PER_SQUARE / 2] ?? START;
    const number = index + 1;
    const landmark = landmarks.find(({ square }) => square === number);
    const ground = landmark?.ground ?? (number % 2 ? 'odd' : 'even');
    return {
      spot: { x, y },
      tile: path(through(stretch), `tile ${ground}`),
      face: at({ x, y }, { class: `on-${ground}` }, squareFace(number, landmark)),
    };
  });
  const end = points.at(-1) ?? POND;
  const intoPond = 'q-46 0-30 76';
  const pond = { x: end.x - 12, y: POND.y - 14 };
  return {
    spots: [START, ...cells.map(({ spot }) => spot), { ...pond, y: pond.y + 6 }],
    tiles: [svg('g'), ...cells.map(({ tile }) => tile)],
    drawing: scenery(
      svg('rect', { class: 'meadow', width: WIDTH, height: HEIGHT, rx: 26 }),
      path(through([START, ...points]) + intoPond, 'verge'),
      path(through(points.slice(-2)) + intoPond, 'tile river'),
      cells.map(({ tile }) => tile),
      at(START, {}, box(130, 82, { class: 'start', rx: 16 }), text('Start', 30, { class: 'strong' })),
      cells.map(({ face }) => face),
      at(
        pond,
        {},
        svg('circle', { class: 'pond', r: 72 }),
        at({ x: 0, y: -18 }, { transform: 'scale(1.9)' }, goose()),
        text(last, 36, { y: 40, class: 'strong' }),
      ),
    ),
  };
}

/**
 * The track and its pieces, for a surface of `WIDTH` by `HEIGHT`.
 * @param {Schemas['GooseLayout']} layout @param {string[]} names @param {Landmark[]} [hazards]
 */
export function spiral(layout, names, hazards = []) {
  const { spots, tiles, drawing } = drawTrack(layout.last, [...geeseAndBridge(layout), ...hazards]);
  const pieces = names.map((_, seat) => piece(shape(seat)));
  return {
    parts: [drawing, scenery(pieces)],
    pieces,

    /** @param {{ board: { positions: number[] }, events: object[] }} scene */
    draw({ board, events }) {
      const places = board.positions.map((square) => spots[square] ?? START);
      arrange(pieces, places, { scale: 2.3, room: 84 });
      markDepartures(tiles, events);
    },
  };
}
