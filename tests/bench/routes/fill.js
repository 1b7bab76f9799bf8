// Fills a site through the API with what the cases share.

import { setTimeout as sleep } from 'node:timers/promises';
import { FEW } from './measure.js';
import { several } from './site.js';

/** @typedef {import("./client.js").Player} Player */
/** @typedef {import("./site.js").Site} Site */
/** @typedef {Awaited<ReturnType<typeof fill>>} FullSite */

const ROUNDS_PLAYED = 4;
const SHORTEST_TURN_SECONDS = 5;

/** A player with much of everything, whose turn it is in none of their games. @param {Site} site @param {Player[]} crowd */
async function regularOf(site, crowd) {
  const as = await site.signUp();
  await several(site.count('finished games'), (i) => site.finishGame([crowd[i], as]));
  await several(site.count('active games'), (i) => site.startGame([crowd[i], as]));
  for (const { name } of crowd.slice(0, site.count('friends'))) await site.call('add_friend', { name, as });
  for (const { name } of crowd.slice(-site.count('blocks'))) await site.call('block_player', { name, as });
  return as;
}

/** A Swiss with some rounds behind it, and the id of one of their games. @param {Site} site @param {Player[]} entrants */
async function runningSwiss(site, entrants) {
  const { id, as } = await site.openSwiss(await site.signUp(), entrants);
  await site.call('start_tournament', { id, as });
  let gameIds = [];
  for (let round = 1; round <= ROUNDS_PLAYED; round++) {
    while ((await site.call('read_tournament', { id })).round < round) await sleep(50);
    const { items } = await site.call('list_pairings', { id, round, limit: 200 });
    gameIds = items.map((/** @type {any} */ { gameId }) => gameId).filter(Boolean);
    for (const gameId of gameIds) await site.call('set_result', { id, as, body: { gameId, points: [1, 0] } });
  }
  return { id, as, gameId: gameIds[0] };
}

/** A long game whose first player will soon be late. Snails that roll only ones never get past 7. @param {Site} site */
async function lateGame(site) {
  const pair = await site.signUpPair();
  const { id } = await site.startGame(pair, { kind: 'snail', dice: 'manual', turnSeconds: SHORTEST_TURN_SECONDS });
  for (let i = 0; i < site.count('versions'); i++)
    await site.call('roll', { id, as: pair[i % 2], body: { dice: [1] } });
  return { id, as: pair[1] };
}

/** A game with verifiable dice, played to its end. @param {Site} site */
async function wholeGame(site) {
  const [pair, rounds] = [await site.signUpPair(), site.count('rounds of Monopoly')];
  let game = await site.startGame(pair, { kind: 'monopoly', dice: 'verifiable', options: { rounds } });
  while (game.turn) game = await site.step(game, pair);
  return game;
}

/** Racers, of whom the first has many races, and one long race. @param {Site} site */
async function classicRace({ call, count }) {
  await several(count('players'), (i) => call('sign_in_racer', { username: `Racer ${i}`, email: 'racer@example.com' }));
  await several(count('races'), () => call('create_race', { player: 'Racer 0' }));
  const race = await call('create_race', { player: 'Racer 0', opponent: 'Racer 1' });
  const { urlsafekey } = race;
  for (let i = 0; i < count('versions'); i++)
    await call('move_snail', { urlsafekey, player: `Racer ${i % 2}`, dice: 1 });
  return race;
}

/** @param {Site} site */
export async function fill(site) {
  const lateGames = await several(FEW, () => lateGame(site));
  const lateBy = sleep(SHORTEST_TURN_SECONDS * 1000);
  const crowd = await several(site.count('players'), () => site.signUp());
  const entrants = crowd.slice(0, site.count('entrants'));
  const organiser = await site.signUp();
  await several(site.count('tournaments'), () => site.openSwiss(organiser, []));
  await several(site.count('games in the lobby'), (i) =>
    site.invite([crowd[i]], { public: true, seats: [{ player: crowd[i].name }, { open: true }] }),
  );
  const [regular, swiss, running, ended, race] = await Promise.all([
    regularOf(site, crowd),
    runningSwiss(site, entrants),
    site.longGame({ kind: 'monopoly', options: { rounds: 200 } }),
    wholeGame(site),
    classicRace(site),
    lateBy,
  ]);
  return Object.assign(site, { crowd, entrants, organiser, regular, swiss, running, ended, race, lateGames });
}
