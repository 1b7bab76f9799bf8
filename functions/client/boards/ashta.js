/** @import { KitFor, Schemas } from '../types.js' */
import { surface } from '../draw/parts.js';
import { grid } from './ashta/grid.js';
import { captureCoin, describeCoins, obstacles, progress, walkCoin, whereabouts } from './ashta/steps.js';
import styles from './ashta/styles.js';

/** @typedef {Schemas['AshtaBoard']} Board */

/** @param {{ events: Schemas['AshtaEvent'][], board: Board, roll: Schemas['Roll'] | null }} step */
function remark({ events, board, roll }) {
  const has = (/** @type {string} */ type) => events.some((event) => event.type === type);
  const [die = 0] = roll?.dice ?? [];
  if (has('finished')) return undefined;
  if (has('noMove')) {
    const why = `no move, as ${obstacles(board.coins[roll?.seat ?? 0] ?? [], [die], 'roll')}`;
    return board.extraRolls ? `${why}, but another roll is due` : why;
  }
  if (has('captured')) return 'a capture earns another roll';
  if (die === 6) return 'a 6 earns another roll';
  return board.extraRolls ? 'a roll earned earlier is still to come' : undefined;
}

/** @type {KitFor<'Ashta'>} */
export default {
  blurb: 'Chase, capture, and bring four coins to the centre, with one die.',
  rules: [
    'Roll the die, then move one coin that far along the line. A coin enters on your home only with a 6.',
    'The crossed cells are homes, and are safe. Land on a rival anywhere else, and their coin leaves the board.',
    'A 6 earns another roll, and so does a capture.',
    'Your coins circle the outer loop until you have captured once. Then your gate to the inner loop opens.',
    'Two of your coins can share only a home or the centre.',
    'The centre needs the exact roll. The first with all four coins there wins.',
  ],
  sample: {
    seats: 4,
    board: {
      coins: [
        [null, 2, 19, 24],
        [null, null, 0, 7],
        [null, 5, 17, null],
        [null, null, null, 3],
      ],
      captured: [true, false, true, false],
      die: null,
      extraRolls: 0,
      cells: [],
    },
  },
  beginsMove: ({ type }) => type === 'moved',
  styles,

  create(table) {
    const { names, viewpoint, play } = table;
    const cells = grid(table, { hasYards: true });
    let acting = 0;

    /** @param {Schemas['AshtaMove']} move @param {Board} board */
    const label = ({ coin }, board) => {
      const step = board.coins[acting]?.[coin];
      return step === null ? `Enter coin ${coin + 1}` : `Move coin ${coin + 1} (${whereabouts(step)})`;
    };

    return {
      element: surface('ashta', cells.width, cells.width, cells.ground, cells.pieces),

      draw(scene) {
        acting = scene.seat ?? viewpoint;
        cells.draw(scene, acting);
      },

      *animate(board, event) {
        const seat = event.seat ?? 0;
        if (event.type === 'rolled') board.extraRolls = Math.max(0, board.extraRolls - 1);
        else if (event.type === 'extraRoll') board.extraRolls++;
        else if (event.type === 'moved') yield* walkCoin(board, seat, event);
        else if (event.type === 'captured') yield* captureCoin(board, seat, event, null);
        else if (event.type === 'noMove') yield 200;
      },

      remark,
      summary: progress,
      describe: (board) => describeCoins(board, names),

      moves: {
        prompt: 'Choose a coin, or where it lands.',
        label,
        offer(moves, board, hint) {
          const choices = moves.map((move) => ({
            coin: move.coin,
            from: board.coins[acting]?.[move.coin] ?? null,
            to: cells.cellSpot(move.to ?? []),
            label: label(move, board),
            isHint: hint?.coin === move.coin,
            choose: () => play(move),
          }));
          cells.offer(acting, choices);
          return null;
        },
      },
    };
  },
};
