/** @import { Point } from '../../draw/tokens.js' */
/** @import { Scene, Schemas } from '../../types.js' */
/** @import { Coins } from './steps.js' */
import { cellTargets } from '../../draw/cell-targets.js';
import { at, box, offerOn, path, scenery, text, through } from '../../draw/parts.js';
import { arrange, piece, shape } from '../../draw/tokens.js';
import { fill, svg } from '../../ui/dom.js';
import { OUTER_STEPS } from './steps.js';

const CELL = 116;
const COINS = [0, 1, 2, 3];
const [YARD_BORDER, PLAIN_BORDER] = [92, 18];

/** @typedef {Schemas['AshtaLayout']} Layout */
/** @typedef {{ coin: number, from: number | null, to: Point | undefined, label: string, isHint: boolean, choose: () => void }} CoinMove */

/** Where things are drawn, with the board turned so that the viewer sits at the bottom. @param {Layout} layout @param {number} seats @param {number} viewpoint @param {number} border */
function geometry({ size, paths, sides }, seats, viewpoint, border) {
  const width = size * CELL + 2 * border;
  const sideOf = (/** @type {number} */ seat) => sides[seats]?.[seat] ?? 0;
  /** @param {number} x @param {number} y From the middle. @param {number} quarters Anticlockwise. @returns {Point} */
  const turned = (x, y, quarters) =>
    quarters % 4 ? turned(y, -x, quarters - 1) : { x: width / 2 + x, y: width / 2 + y };
  const facing = 4 - sideOf(viewpoint);
  /** @param {number[]} cell */
  const cellSpot = ([row = 0, column = 0]) =>
    turned((column - (size - 1) / 2) * CELL, (row - (size - 1) / 2) * CELL, facing);
  return {
    width,
    cellSpot,
    /** @param {number} seat */
    route: (seat) => paths[sideOf(seat)]?.map(cellSpot) ?? [],
    /** @param {number} seat @param {number} coin */
    yardSpot: (seat, coin) => turned((coin - 1.5) * 84, (width - border) / 2, facing + sideOf(seat)),
  };
}

/** An arrowhead on the border between two cells. @param {Point | undefined} from @param {Point | undefined} to @param {string} className */
function arrow(from, to, className) {
  if (!from || !to) return svg('g');
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  return at(middle, { class: className, transform: `rotate(${degrees})` }, path('M-8-12 10 0-8 12z', ''));
}

/** @param {Layout} layout @param {ReturnType<typeof geometry>} geometry @param {Point[][]} routes */
function drawCells({ size, homes, centre }, { cellSpot }, routes) {
  return Array.from({ length: size * size }, (_, index) => {
    const cell = [Math.floor(index / size), index % size];
    const spot = cellSpot(cell);
    const isCell = (/** @type {number[]} */ other) => String(other) === String(cell);
    const tile = (/** @type {string} */ name) => box(CELL - 4, CELL - 4, { class: `tile ${name}`, rx: 8 });
    if (isCell(centre)) {
      const petals = [0, 45, 90, 135].map((degrees) =>
        svg('ellipse', { class: 'petal', rx: 48, ry: 13, transform: `rotate(${degrees})` }),
      );
      return at(spot, {}, tile('centre'), petals);
    }
    if (!homes.some(isCell)) return at(spot, {}, tile(cell.some((line) => line % (size - 1) === 0) ? '' : 'inner'));
    const owner = routes.findIndex(([home]) => home?.x === spot.x && home.y === spot.y);
    return at(spot, { class: `seat-${owner}` }, tile('home'), path('M-50-50 50 50M50-50-50 50', 'cross'));
  });
}

/** The line that a seat's coins follow. @param {Point[]} route @param {number} seat */
const drawRoute = (route, seat) =>
  svg(
    'g',
    { class: `route seat-${seat}` },
    path(through(route.slice(0, OUTER_STEPS)), 'line'),
    path(through([route[OUTER_STEPS - 1], route[0]].filter((spot) => spot !== undefined)), 'line again'),
    path(through(route.slice(OUTER_STEPS - 1)), 'line inwards'),
    route.map((spot, step) => step % 2 === 0 && arrow(spot, route[step + 1], 'arrow')),
  );

/** @param {number} seat @param {number} coin */
const drawCoin = (seat, coin) =>
  piece(svg('circle', { class: 'coin target', r: 14 }), shape(seat), text(coin + 1, 11, { class: 'number' }));

/**
 * The cells and the coins, for a square surface.
 * @param {{ layout: Layout, names: string[], viewpoint: number }} table
 * @param {{ hasYards: boolean }} look Yards are for coins that are off the board.
 */
export function grid({ layout, names, viewpoint }, { hasYards }) {
  const places = geometry(layout, names.length, viewpoint, hasYards ? YARD_BORDER : PLAIN_BORDER);
  const { width, cellSpot, yardSpot } = places;
  const routes = names.map((_, seat) => places.route(seat));
  const lines = routes.map(drawRoute);
  const gates = routes.map((route, seat) => arrow(route[OUTER_STEPS - 1], route[OUTER_STEPS], `gate seat-${seat}`));
  const coins = names.flatMap((_, seat) => COINS.map((coin) => ({ seat, coin, element: drawCoin(seat, coin) })));
  const yards =
    hasYards &&
    coins.map(({ seat, coin }) =>
      at(yardSpot(seat, coin), { class: `seat-${seat}` }, svg('circle', { class: 'yard', r: 30 })),
    );
  const cloth = svg('rect', { class: 'cloth', width, height: '100%', rx: 26 });
  const [targets, departure] = [cellTargets(CELL, 'Which coin?'), scenery()];
  const pieces = coins.map(({ element }) => element);
  pieces.forEach((element) => offerOn(element, null));

  /** @param {number} seat @param {number | null | undefined} step */
  const stepSpot = (seat, step) => routes[seat]?.[step ?? -1];

  return {
    width,
    cellSpot,
    stepSpot,
    ground: [scenery(cloth, yards, drawCells(layout, places, routes), lines, gates), departure, targets.element],
    pieces,

    /** @param {Scene<Coins, Schemas['AshtaEvent' | 'ChowkaBharaEvent']>} scene @param {number} acting */
    draw({ board, events }, acting) {
      const spots = coins.map(({ seat, coin }) => stepSpot(seat, board.coins[seat]?.[coin]) ?? yardSpot(seat, coin));
      arrange(pieces, spots, { scale: 2.7, room: CELL - 6, across: 28 });
      lines.forEach((line, seat) => {
        line.classList.toggle('shown', seat === acting);
        line.classList.toggle('shut', !board.captured[seat]);
      });
      gates.forEach((gate, seat) => gate.classList.toggle('open', board.captured[seat]));
      const moved = events.find((event) => event.type === 'moved');
      const left = stepSpot(moved?.seat ?? 0, moved?.from);
      fill(departure, left && at(left, {}, box(CELL - 4, CELL - 4, { class: 'left', rx: 8 })));
    },

    /** Makes buttons of these coins, and of the cells that they leave and land on. @param {number} acting @param {CoinMove[]} moves One for each coin at most. */
    offer(acting, moves) {
      for (const { seat, coin, element } of coins) {
        const move = moves.find((each) => seat === acting && each.coin === coin);
        offerOn(element, move ?? null);
        const cell = stepSpot(acting, move?.from);
        if (!move || !cell) continue;
        // A key means the coin that has the focus, but a finger may mean the coin that would land under it.
        element.onclick = ({ detail }) => (detail && targets.isLanding(cell) ? targets.tap(cell) : move.choose());
      }
      // Coins that stand together are alike, so one move speaks for them all.
      const distinct = moves.filter((move) => move === moves.find(({ from }) => from === move.from));
      targets.offer(
        distinct.flatMap(({ coin, from, to, choose }) =>
          to ? { from: stepSpot(acting, from), to, label: `Coin ${coin + 1}`, choose } : [],
        ),
      );
    },
  };
}
