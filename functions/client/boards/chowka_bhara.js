/** @import { KitFor, Schemas } from '../types.js' */
import { surface } from '../draw/parts.js';
import { listOf, plural } from '../ui/words.js';
import { grid } from './ashta/grid.js';
import {
  captureCoin,
  describeCoins,
  LAST_STEP,
  obstacles,
  OUTER_STEPS,
  progress,
  walkCoin,
  whereabouts,
} from './ashta/steps.js';
import gridStyles from './ashta/styles.js';
import { shells } from './chowka_bhara/shells.js';
import styles from './chowka_bhara/styles.js';
import { throwTray, TRAY_HEIGHT } from './chowka_bhara/tray.js';

/** @typedef {Schemas['ChowkaBharaBoard']} Board */
/** @typedef {Schemas['ChowkaBharaEvent']} GameEvent */
/** @typedef {Schemas['ChowkaBharaMove']} Move */

const HOME_STEP = 0;
const EARNERS = { four: 'a 4', eight: 'an 8' };

/** @param {number} from @param {number} steps @param {boolean | undefined} hasCaptured */
const landing = (from, steps, hasCaptured) =>
  from < OUTER_STEPS && !hasCaptured ? (from + steps) % OUTER_STEPS : from + steps;

/** The distinct throws that these moves spend. @param {Move[]} moves */
const throwsOf = (moves) => [...new Set(moves.map(({ steps }) => steps))].sort((one, other) => one - other);

/** @param {Board} board @param {GameEvent} event @returns {Generator<number, void, void>} */
function* animate(board, event) {
  const seat = event.seat ?? 0;
  switch (event.type) {
    case 'thrown':
      board.throws.push(event.steps);
      board.owed--;
      return yield 300;
    case 'extraThrow':
      board.owed++;
      return yield 200;
    case 'moved':
      board.throws.splice(board.throws.indexOf(event.steps), 1);
      yield* walkCoin(board, seat, event);
      if (board.coins[seat]?.every((step) => step === LAST_STEP)) board.throws = [];
      return;
    case 'captured':
      return yield* captureCoin(board, seat, event, HOME_STEP);
    case 'throwsLost':
      board.throws = [];
      return yield 200;
    case 'turnStarted':
      board.owed = 1;
  }
}

/** @param {{ events: GameEvent[], board: Board }} step */
function remark({ events, board }) {
  const extra = events.find((event) => event.type === 'extraThrow');
  // The shells on show are the last throw, which need not be the one that was spent.
  const spent = events.find((event) => event.type === 'moved')?.steps;
  if (extra?.reason === 'capture') return `a capture with the ${spent} earns another throw`;
  if (extra) return `${EARNERS[extra.reason]} earns another throw`;
  const lost = events.find((event) => event.type === 'throwsLost');
  if (!lost) return undefined;
  const throws = listOf(lost.throws.map((steps) => `the ${steps}`));
  const why = obstacles(board.coins[lost.seat ?? 0] ?? [], lost.throws, 'throw');
  return `${throws} ${lost.throws.length > 1 ? 'are' : 'is'} lost, as ${why}`;
}

/** @param {Board} board */
function describeThrows({ throws, owed }) {
  const held = throws.length ? ` To spend: ${listOf(throws.map(String))}.` : '';
  return owed ? `${held} ${plural(owed, 'throw')} to come.` : held;
}

/** @type {KitFor<'ChowkaBhara'>} */
export default {
  blurb: 'India’s game of cowrie shells: chase, capture, and bring four coins to the centre.',
  rules: [
    'Throw four shells, and count those that land mouth up, showing their slit. None counts as 8.',
    'A 4 or an 8 earns another throw, which you make before you move.',
    'Then spend each throw whole, on any coin and in any order. A throw that no coin can use is lost.',
    'The crossed cells are homes, and are safe. Land on a rival anywhere else: their coin goes home, and you throw again.',
    'Your coins follow the line round the outer loop until you have captured once. Then your gate to the inner loop opens.',
    'Two of your coins can share only a home or the centre.',
    'The centre needs the exact throw. The first with all four coins there wins.',
  ],
  sample: {
    seats: 4,
    board: {
      coins: [
        [0, 2, 19, 24],
        [0, 0, 1, 7],
        [0, 5, 17, 0],
        [0, 0, 0, 3],
      ],
      captured: [true, false, true, false],
      throws: [4, 8],
      owed: 1,
      cells: [],
    },
  },
  beginsMove: ({ type }) => type === 'moved',
  dice: shells,
  styles: [gridStyles, styles],

  create(table) {
    const { names, viewpoint, play } = table;
    const cells = grid(table, { hasYards: false });
    const { width } = cells;
    const tray = throwTray(width);
    let acting = 0;

    /** @param {Move} move @param {Board} board */
    const label = ({ coin, steps }, board) =>
      `Move coin ${coin + 1} (${whereabouts(board.coins[acting]?.[coin])}) by ${steps}`;

    /**
     * One throw is chosen at a time, so that a tap on a coin means one move.
     * @param {Move[]} moves @param {Board} board @param {Move | null | undefined} hint @param {number | undefined} chosen
     */
    function offer(moves, board, hint, chosen) {
      const playable = throwsOf(moves);
      /** @param {number} steps */
      function choose(steps) {
        offer(moves, board, hint, steps);
        cells.pieces.find((piece) => piece.hasAttribute('data-choice'))?.focus({ preventScroll: true });
      }
      tray.offer(chosen, (steps) => {
        if (playable.length < 2 || !playable.includes(steps)) return null;
        return {
          label: `Spend the ${steps}`,
          isHint: steps !== chosen && steps === hint?.steps,
          choose: () => choose(steps),
        };
      });

      const choices = moves
        .filter(({ steps }) => steps === chosen)
        .map((move) => {
          const from = board.coins[acting]?.[move.coin] ?? HOME_STEP;
          return {
            coin: move.coin,
            from,
            to: cells.stepSpot(acting, landing(from, move.steps, board.captured[acting])),
            label: label(move, board),
            isHint: hint?.coin === move.coin && hint.steps === chosen,
            choose: () => play(move),
          };
        });
      cells.offer(acting, choices);
    }

    return {
      element: surface('ashta chowka_bhara', width, width + TRAY_HEIGHT, cells.ground, tray.element, cells.pieces),

      draw(scene) {
        acting = scene.seat ?? viewpoint;
        cells.draw(scene, acting);
        tray.draw(scene.board);
      },

      animate,
      remark,
      touches: ({ type }) => (type === 'thrown' ? false : undefined),
      summary: progress,
      describe: (board) => describeCoins(board, names) + describeThrows(board),

      moves: {
        prompt: 'Choose a coin.',
        advise(_board, _seat, moves) {
          const [steps, another] = throwsOf(moves);
          if (another) return 'Choose a throw, then a coin.';
          return steps ? `Choose a coin to move by ${steps}.` : undefined;
        },
        label,
        offer(moves, board, hint) {
          offer(moves, board, hint, hint?.steps ?? throwsOf(moves)[0]);
          return null;
        },
      },
    };
  },
};
