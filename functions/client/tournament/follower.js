/** @import { Pairing, Tournament } from '../types.js' */
import { allItems, api } from '../api/client.js';
import { hasFeed, onFeed } from '../api/my-feed.js';
import { myName } from '../api/session.js';
import { every } from '../ui/dom.js';

const TICK_MS = 1000;
const POLL_MS = 4000;
/** The feed may skip a message, and the organiser may correct a result after the end. */
const RECHECK_MS = 30_000;
const PAGE_SIZE = 200;

/** The signed-in player's line of the standings. @param {Tournament} tournament */
export const myEntry = ({ standings }) => standings.find(({ name }) => name === myName());

/** @param {Tournament} tournament */
export const isMine = ({ organiser }) => organiser === myName();

/** @param {Tournament} tournament */
export const isActive = ({ status }) => status === 'waiting' || status === 'playing';

/** Whether the signed-in player is withdrawn, and has rounds to come back for. @param {Tournament} tournament */
export const mayReturn = (tournament) =>
  isActive(tournament) &&
  tournament.round < tournament.rounds &&
  ['left', 'absent'].includes(myEntry(tournament)?.withdrawnBecause ?? '');

/** @param {string} id @param {number} [round] Without it, every round so far. */
const readPairings = (id, round) =>
  allItems((cursor) =>
    api('get', '/v1/tournaments/{id}/pairings', { path: { id }, query: { round, cursor, limit: PAGE_SIZE } }),
  );

/** One tournament, kept current: by the feed for its entrants and organiser, and by polling for anybody else. */
export class Follower {
  /** Those of the latest round, or of all if `wantsEveryRound`. @type {Pairing[]} */
  pairings = [];
  wantsEveryRound = false;
  isOffline = false;
  onChange = () => {};

  #readAt = Date.now();
  #readsUnderWay = 0;
  #latestRead = 0;

  /** @param {Tournament} tournament */
  constructor(tournament) {
    this.tournament = tournament;
  }

  /** @param {string} id @param {AbortSignal} signal Stops the updates. @param {boolean} wantsEveryRound */
  static async open(id, signal, wantsEveryRound) {
    // Listening comes first, so that a change during the first read is not missed.
    let hasChanged = false;
    const stop = onFeed((message) => {
      if (message.type === 'resync' || (message.type === 'tournament' && message.id === id)) hasChanged = true;
    });
    if (signal.aborted) stop();
    signal.addEventListener('abort', stop);
    const follower = new Follower(await api('get', '/v1/tournaments/{id}', { path: { id } }));
    follower.wantsEveryRound = wantsEveryRound;
    follower.pairings = await follower.#pairingsOf(follower.tournament);
    // However many results come in, it is read once a tick at most.
    every(TICK_MS, signal, () => {
      if (document.hidden || follower.#readsUnderWay || !(hasChanged || follower.#isPollDue())) return;
      hasChanged = false;
      follower.refresh();
    });
    return follower;
  }

  /** Sends a command, and shows what is true after it, even if its reply is lost. @param {(path: { id: string }) => Promise<unknown>} send */
  change(send) {
    return send({ id: this.tournament.id }).finally(() => this.refresh());
  }

  /** Reads it now. A failure shows as `isOffline`, and a reply that a later read has overtaken is dropped. */
  async refresh() {
    const read = ++this.#latestRead;
    this.#readAt = Date.now();
    this.#readsUnderWay++;
    try {
      const tournament = await api('get', '/v1/tournaments/{id}', { path: { id: this.tournament.id } });
      const pairings = await this.#pairingsOf(tournament);
      if (read === this.#latestRead) [this.tournament, this.pairings, this.isOffline] = [tournament, pairings, false];
    } catch {
      this.isOffline = true;
    }
    this.#readsUnderWay--;
    this.onChange();
  }

  /** @param {Tournament} tournament */
  async #pairingsOf({ id, round }) {
    return round ? readPairings(id, this.wantsEveryRound ? undefined : round) : [];
  }

  #isPollDue() {
    const isTold = hasFeed() && (isMine(this.tournament) || myEntry(this.tournament));
    const needsPolling = this.isOffline || (isActive(this.tournament) && !isTold);
    return Date.now() - this.#readAt >= (needsPolling ? POLL_MS : RECHECK_MS);
  }
}
