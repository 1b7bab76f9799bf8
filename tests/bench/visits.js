// How often two far-away players must come back to finish a game, with "Roll for me" and without.

import { Api, createCall, joinCall, stepCall } from './support/api.js';
import { startParlour } from './support/processes.js';
import { mean, show } from './support/report.js';

const GAMES = 100;

/**
 * A visit is a run of requests by one player. Creating the game is the first, and each turns the switch on in their own first.
 * @param {Api} api @param {string} kind @param {boolean} on
 */
async function visitsToFinish(api, kind, on) {
  const pair = await api.signUpPair();
  const { id } = await api.send(createCall(kind, pair));
  /** @type {(player: import("./support/api.js").Player) => Promise<any>} */
  const setAuto = (player) => api.send({ method: 'POST', path: `/v1/games/${id}/auto`, body: { on }, player });
  await setAuto(pair[0]);
  let game = await api.send(joinCall(id, pair[1]));
  if (game.turn) game = await setAuto(pair[1]);

  let [visits, visitor] = [2, 1];
  while (game.turn) {
    if (game.turn.seat !== visitor) [visits, visitor] = [visits + 1, game.turn.seat];
    game = await api.send(stepCall(await api.viewOfNextPlayer(game, pair), pair));
  }
  return visits;
}

/** @returns {AsyncIterable<import("./support/report.js").Figure>} */
export async function* visits() {
  const api = new Api((await startParlour()).url);
  const { items } = await api.send({ method: 'GET', path: '/v1/kinds' });
  for (const { kind, title } of items) {
    /** @param {boolean} on */
    const meanVisits = async (on) =>
      mean(await Promise.all(Array.from({ length: GAMES }, () => visitsToFinish(api, kind, on))));
    const [byHand, rolledFor] = [await meanVisits(false), await meanVisits(true)];
    yield { what: `Visits to finish ${title}`, parlour: `${show(rolledFor, 1)}, or ${show(byHand, 1)} by hand` };
  }
}
