// A Swiss of 256 whose entrants all follow its page, while an unrelated game is played on the same server.

import { once, setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { Api, signUpCall, stepCall } from './support/api.js';
import { cpuMicros, startParlour } from './support/processes.js';
import { show, sum } from './support/report.js';
import { openFeed } from './support/web-client.js';

/** @typedef {import("./support/api.js").Player} Player */
/** @typedef {import("./support/report.js").Figure} Figure */
/** @typedef {{players: (string | null)[], gameId: string | null, points: number[] | null}} Pairing */

const [FEW_ENTRANTS, ENTRANTS] = [25, 256];
const TERMS = { name: 'Open', kind: 'kalah', system: 'swiss', turnSeconds: 86_400 };
const MILLIS_BETWEEN_JOINS = 50;
const MILLIS_BETWEEN_MOVES = 20;
const RESIGNING_AT_ONCE = 16;
/** Longer than the server may hold a push back. */
const QUIET_MILLIS = 1500;
const PATIENCE_MILLIS = 120_000;

/** As in the web client's `tournament/follower.js`. */
const TICK_MILLIS = 1000;
const PAGE_SIZE = 200;

/** An entrant with a feed, who reads what the web client's page of standings does, and when it does. */
class Follower {
  tournament = { round: 0, status: 'waiting' };
  /** @type {Pairing | undefined} */
  pairing;
  pushes = 0;
  toldAt = 0;
  #hasChanged = false;
  #isReading = false;
  /** @type {Set<string>} */
  #knownGames = new Set();

  /** @param {Api} api @param {string} id @param {Player} player */
  constructor(api, id, player) {
    this.api = api;
    this.path = `/v1/tournaments/${id}`;
    this.player = player;
  }

  /** @param {AbortController} run Ends the following, and is ended by a failure. */
  async join(run) {
    const { api, path, player } = this;
    const { socket } = await openFeed(api, player, (message) => this.#hear(message));
    socket.on('close', () => run.abort(new Error(`The feed of ${player.name} closed`)));
    await api.send({ method: 'POST', path: `${path}/join`, player });
    await this.#read();
    const timer = setInterval(() => {
      if (this.#hasChanged && !this.#isReading) this.#read().catch((error) => run.abort(error));
    }, TICK_MILLIS);
    run.signal.addEventListener('abort', () => {
      clearInterval(timer);
      socket.close();
    });
  }

  /** Whether the page shows what follows that round, and its player knows of their new game. @param {number} round */
  isPast(round) {
    const hasMovedOn = this.tournament.round > round || this.tournament.status === 'finished';
    return hasMovedOn && !this.#hasChanged && !this.#isReading && !this.#lacksGame();
  }

  /** @param {{type?: string, game: {id: string}}} message */
  #hear({ type, game }) {
    if (type === 'game') this.#knownGames.add(game.id);
    if (type !== 'tournament') return;
    this.pushes++;
    [this.#hasChanged, this.toldAt] = [true, performance.now()];
  }

  #lacksGame() {
    return Boolean(this.pairing?.gameId && !this.#knownGames.has(this.pairing.gameId));
  }

  async #read() {
    [this.#hasChanged, this.#isReading] = [false, true];
    const { round } = (this.tournament = await this.#get(this.path));
    /** @type {Pairing[]} */
    const pairings = round ? (await this.#get(`${this.path}/pairings?round=${round}&limit=${PAGE_SIZE}`)).items : [];
    this.pairing = pairings.find(({ players }) => players.includes(this.player.name));
    // The page lists the player's games if the feed has yet to tell of the new one.
    if (this.#lacksGame()) {
      for (const { id } of (await this.#get(`/v1/games?limit=${PAGE_SIZE}`)).items) this.#knownGames.add(id);
    }
    this.#isReading = false;
  }

  /** @param {string} path */
  #get(path) {
    return this.api.send({ method: 'GET', path, player: this.player });
  }
}

/**
 * Waits until everybody is past a round, and no push can still be on its way.
 * @param {Follower[]} followers @param {number} round @param {AbortSignal} signal
 */
async function catchUp(followers, round, signal) {
  const began = performance.now();
  const isQuiet = () => performance.now() - Math.max(began, ...followers.map(({ toldAt }) => toldAt)) > QUIET_MILLIS;
  while (!(isQuiet() && followers.every((follower) => follower.isPast(round)))) {
    if (performance.now() - began > PATIENCE_MILLIS) throw new Error(`Not everybody got past round ${round}`);
    await sleep(50);
    signal.throwIfAborted();
  }
}

/** Opens a tournament, which new players join one after another. @param {Api} api @param {number} count @param {AbortController} run */
async function gather(api, count, run) {
  const organiser = await api.send(signUpCall());
  const { id } = await api.send({ method: 'POST', path: '/v1/tournaments', body: TERMS, player: organiser });
  const followers = [];
  while (followers.length < count) {
    const follower = new Follower(api, id, await api.send(signUpCall()));
    await Promise.all([follower.join(run), sleep(MILLIS_BETWEEN_JOINS)]);
    followers.push(follower);
  }
  await catchUp(followers, -1, run.signal);
  return {
    followers,
    start: () => api.send({ method: 'POST', path: `/v1/tournaments/${id}/start`, player: organiser }),
    figure: {
      what: `Pushes while ${count} players join a tournament`,
      parlour: show(sum(followers.map(({ pushes }) => pushes))),
    },
  };
}

/** One player of each game resigns, chosen by lot. @param {Api} api @param {Follower[]} followers */
async function endRound(api, followers) {
  const byLot = followers.map((follower) => ({ follower, lot: Math.random() })).sort((a, b) => a.lot - b.lot);
  const losers = new Map(byLot.map(({ follower }) => [follower.pairing?.gameId, follower.player])).entries();
  const resigning = Array.from({ length: RESIGNING_AT_ONCE }, async () => {
    for (const [id, player] of losers) await api.send({ method: 'POST', path: `/v1/games/${id}/resign`, player });
  });
  await Promise.all(resigning);
}

/**
 * Plays for ever, and answers each message with the slowest move since the last. It has a thread of its own, so that
 * it never waits for the followers' event loop.
 * @param {Api} api @param {import("node:worker_threads").MessagePort} port
 */
async function playUnrelated(api, port) {
  let slowest = 0;
  const pair = [];
  for (const name of ['Pippo', 'Pluto']) pair.push(await api.send({ ...signUpCall(), body: { name } }));
  port.on('message', () => {
    port.postMessage(slowest);
    slowest = 0;
  });
  for (;;) {
    for (let game = await api.startGame('snail', pair); game.turn; await sleep(MILLIS_BETWEEN_MOVES)) {
      const sent = performance.now();
      game = await api.send(stepCall(game, pair));
      slowest = Math.max(slowest, performance.now() - sent);
    }
  }
}

/** Gives a function that asks for its slowest move. @param {string} url @param {AbortController} run */
function startUnrelated(url, run) {
  const worker = new Worker(new URL(import.meta.url), { workerData: url });
  worker.on('error', (error) => run.abort(error));
  run.signal.addEventListener('abort', () => worker.terminate());
  return async () => {
    worker.postMessage('slowest');
    return /** @type {number} */ ((await once(worker, 'message', { signal: run.signal }))[0]);
  };
}

/** @param {import("./support/processes.js").Server} server @param {AbortController} run @returns {AsyncIterable<Figure>} */
async function* playSwiss({ url, child }, run) {
  const api = new Api(url);
  yield (await gather(api, FEW_ENTRANTS, run)).figure;
  const { followers, start, figure } = await gather(api, ENTRANTS, run);
  yield figure;

  const slowestMove = startUnrelated(url, run);
  await slowestMove();
  const worst = { seconds: 0, millis: 0 };
  for (let round = 0; followers[0].tournament.status !== 'finished'; round++) {
    const before = cpuMicros(child);
    await (round ? endRound(api, followers) : start());
    await catchUp(followers, round, run.signal);
    const [seconds, millis] = [(cpuMicros(child) - before) / 1e6, await slowestMove()];
    [worst.seconds, worst.millis] = [Math.max(worst.seconds, seconds), Math.max(worst.millis, millis)];
    yield {
      what: `A Swiss of ${ENTRANTS}: ${round ? `round ${round}` : 'the start'}`,
      parlour: `${show(seconds, 2)} s of processor, an unrelated move took ${show(millis)} ms at most`,
    };
  }
  yield {
    what: `A Swiss of ${ENTRANTS}: the worst round`,
    parlour: `${show(worst.seconds, 2)} s of processor`,
    target: '< 1 s',
    met: worst.seconds < 1,
  };
  yield {
    what: `A Swiss of ${ENTRANTS}: the slowest unrelated move`,
    parlour: `${show(worst.millis)} ms`,
    target: '< 100 ms',
    met: worst.millis < 100,
  };
}

/** @returns {AsyncIterable<Figure>} */
export async function* swiss() {
  const run = new AbortController();
  setMaxListeners(0, run.signal);
  try {
    yield* playSwiss(await startParlour(), run);
  } finally {
    run.abort();
  }
}

if (!isMainThread && parentPort) await playUnrelated(new Api(workerData), parentPort);
