// A dice race on boardgame.io. Given a folder, it stores games in files; otherwise in memory.

import boardgame from 'boardgame.io/dist/cjs/server.js';

const GOAL = 100;

/** @type {import("boardgame.io").Game<{positions: number[]}>} */
const race = {
  name: 'race',
  setup: () => ({ positions: [0, 0] }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    roll({ G, ctx, random }) {
      const to = G.positions[ctx.playOrderPos] + random.D6();
      if (to <= GOAL) G.positions[ctx.playOrderPos] = to;
    },
  },
  endIf: ({ G }) => G.positions.includes(GOAL) && { winner: G.positions.indexOf(GOAL) },
};

const [dir] = process.argv.slice(2);
const db = dir ? new boardgame.FlatFile({ dir }) : undefined;
const server = boardgame.Server({ games: [race], db, origins: false });
// `port` goes straight to Node's `listen`, which is the only way to give a host.
const { appServer } = await server.run({ port: { host: '127.0.0.1', port: 0 } });
const { address, port } = appServer.address();
console.log(`listening on http://${address}:${port}`);
