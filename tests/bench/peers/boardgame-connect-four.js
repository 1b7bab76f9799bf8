// Connect Four on boardgame.io, and its MCTS bot with a limit on time.

import ai from 'boardgame.io/dist/cjs/ai.js';
import client from 'boardgame.io/dist/cjs/client.js';

const [WIDTH, HEIGHT] = [7, 6];
const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

/** @typedef {{columns: string[][], winner: string | null}} Grid */

/** @type {(grid: Grid) => number[]} */
const openColumns = ({ columns }) => [...columns.keys()].filter((x) => columns[x].length < HEIGHT);

/** @type {import("boardgame.io").Game<Grid>} */
const game = {
  setup: () => ({ columns: Array.from({ length: WIDTH }, () => []), winner: null }),
  turn: { minMoves: 1, maxMoves: 1 },
  disableUndo: true,
  moves: {
    drop({ G, ctx: { currentPlayer } }, x) {
      const y = G.columns[x].push(currentPlayer) - 1;
      /** @type {(dx: number, dy: number, n?: number) => number} */
      const run = (dx, dy, n = 1) => (G.columns[x + n * dx]?.[y + n * dy] === currentPlayer ? run(dx, dy, n + 1) : n - 1);
      if (DIRECTIONS.some(([dx, dy]) => run(dx, dy) + run(-dx, -dy) >= 3)) G.winner = currentPlayer;
    },
  },
  endIf: ({ G }) => (G.winner ? { winner: G.winner } : openColumns(G).length === 0 && { draw: true }),
};

/** @param {number} seed */
export function newTable(seed) {
  const table = client.Client({ game, numPlayers: 2, debug: false });
  /** @param {Grid} grid */
  const enumerate = (grid) => openColumns(grid).map((x) => ({ move: 'drop', args: [x] }));
  const bot = new ai.MCTSBot({ game, enumerate, seed, playoutDepth: WIDTH * HEIGHT });
  return {
    ctx: () => table.getState().ctx,
    /** @param {number} column */
    drop: (column) => table.moves.drop(column),

    /** @param {number} millis */
    async search(millis) {
      const end = performance.now() + millis;
      // The bot compares its count with this before each iteration. It always makes one for each column.
      let asked = 0;
      bot.iterations = () => ({ valueOf: () => (asked++ < WIDTH || performance.now() < end ? Infinity : 0) });
      const { action } = await bot.play(table.getState(), table.getState().ctx.currentPlayer);
      return /** @type {number} */ (action.payload.args[0]);
    },
  };
}
