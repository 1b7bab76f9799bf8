// The server's processor time for a move as the web client makes it, against a bare move, in every kind.

import { setTimeout as sleep } from 'node:timers/promises';
import { Api } from './support/api.js';
import { Contender, takeTurns } from './support/load.js';
import { startParlour, stop } from './support/processes.js';
import { show } from './support/report.js';
import { parlourTable } from './support/table.js';
import { fromClient, openFeed, REQUESTS_TO_START } from './support/web-client.js';

/** @typedef {{kind: string, diceCount: number}} Kind */
/** @typedef {{pushes: number}} Tally */

const GAMES_AT_ONCE = 16;
// Many short rounds, since the difference is small beside the drift of a shared machine.
const [ROUNDS, ROUND_MILLIS] = [30, 200];
const MOST_TIMES_A_BARE_MOVE = 1.5;
const MILLIS_FOR_THE_LAST_PUSH = 5000;

/** @returns {Promise<Kind[]>} */
async function builtInKinds() {
  const server = await startParlour();
  const { items } = await new Api(server.url).send({ method: 'GET', path: '/v1/kinds' });
  await stop(server.child);
  return items;
}

/**
 * A table whose players both have their feeds open.
 * @param {string} url @param {Kind} kind @param {Tally} tally Counts the pushes that moves cause.
 */
const followedTable = (url, { kind, diceCount }, tally) =>
  parlourTable(url, kind, async (connection, pair) => {
    const tags = new Map();
    for (const player of pair) {
      const feed = await openFeed(connection, player, ({ game }) => {
        if (game.version > REQUESTS_TO_START) tally.pushes++;
      });
      tags.set(player, feed.tag);
    }
    return {
      create: (call) => fromClient(call, diceCount > 0 ? { dice: 'verifiable' } : {}),
      join: fromClient,
      step: (call) => fromClient(call, { feedTag: tags.get(call.player) }),
    };
  });

/**
 * Each move is pushed to the other player. A server that fell behind with that would look cheap.
 * @param {Tally} tally @param {number} moves
 */
async function expectPushes(tally, moves) {
  const deadline = performance.now() + MILLIS_FOR_THE_LAST_PUSH;
  while (tally.pushes < moves) {
    if (performance.now() > deadline) throw new Error(`${show(moves)} moves made ${show(tally.pushes)} pushes`);
    await sleep(10);
  }
}

/** @returns {AsyncIterable<import("./support/report.js").Figure>} */
export async function* followedMoves() {
  for (const kind of await builtInKinds()) {
    const tally = { pushes: 0 };
    const contenders = [
      await Contender.withTables(await startParlour(), GAMES_AT_ONCE, (url) => followedTable(url, kind, tally)),
      await Contender.withTables(await startParlour(), GAMES_AT_ONCE, (url) => parlourTable(url, kind.kind)),
    ];
    const [followed, bare] = await takeTurns(contenders, ROUND_MILLIS, ROUNDS);
    const { movesMade } = contenders[0];
    await expectPushes(tally, movesMade);
    await Promise.all(contenders.map(({ server }) => stop(server.child)));

    const ratio = followed.microsAMove / bare.microsAMove;
    yield {
      what: `The server's time for a followed move of ${kind.kind}`,
      parlour: `${show(followed.microsAMove)} µs, ${show(tally.pushes / movesMade, 2)} pushes`,
      peer: `a bare move: ${show(bare.microsAMove)} µs`,
      target: `≤ ${MOST_TIMES_A_BARE_MOVE}× (is ${show(ratio, 2)}×)`,
      met: ratio <= MOST_TIMES_A_BARE_MOVE,
    };
  }
}
