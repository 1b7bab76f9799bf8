// Everything that the API tells about the signed-in player, as one JSON file.

/** @import { GameSummary } from '../types.js' */
import { hasCompany } from '../game/seats.js';
import { loadBlocks, loadFriends } from './players.js';
import { allItems, api } from './client.js';
import { hasCode } from './http.js';
import { myName } from './session.js';

const PAGE_SIZE = 200;
/** A new AWS account runs ten requests at once, and other people are playing meanwhile. */
const READERS = 3;

/** Trying again would not mend these, and one such game must not withhold all the others. @param {unknown} error */
const isForGood = (error) => ['internal', 'not_found', 'wrong_status'].some((code) => hasCode(error, code));

/** The gathering of a player's data. After a failure it goes on from where it stopped. */
export class MyData {
  /** How many games are in the file without their history, because the server cannot read it. */
  damagedCount = 0;
  /** @type {Awaited<ReturnType<typeof readOverview>> | undefined} */
  #overview;
  /** Each game's JSON, by its id. A browser can keep these on disk, and one string could not hold them all. @type {Map<string, Blob>} */
  #games = new Map();

  /**
   * Resolves to the file.
   * @param {AbortSignal} signal @param {(done: number, total: number) => void} onProgress Counts games.
   */
  async gather(signal, onProgress) {
    const { games, ...rest } = (this.#overview ??= await readOverview());
    const unread = games.filter(({ id }) => !this.#games.has(id));
    const report = () => onProgress(this.#games.size, games.length);
    const readOn = async () => {
      for (let game = unread.shift(); game; game = unread.shift()) {
        signal.throwIfAborted();
        const whole = { ...(await this.#withHistory(game)), messages: await myMessages(game) };
        this.#games.set(game.id, new Blob([JSON.stringify(whole)]));
        report();
      }
    };
    report();
    // Every reader stops before a failure is told, so that trying again does not run beside them.
    const outcomes = await Promise.allSettled(Array.from({ length: READERS }, readOn));
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;

    const opening = `${JSON.stringify(rest).slice(0, -1)},"games":[`;
    const lines = games.flatMap(({ id }, index) => [index ? ',\n' : '\n', this.#games.get(id) ?? 'null']);
    return new Blob([opening, ...lines, '\n]}\n'], { type: 'application/json' });
  }

  /** @param {GameSummary} game */
  async #withHistory(game) {
    const path = { id: game.id };
    try {
      const history = await allItems((cursor) =>
        api('get', '/v1/games/{id}/history', { path, query: { cursor, limit: PAGE_SIZE } }),
      );
      return { ...game, history };
    } catch (error) {
      if (!game.unreadable && !isForGood(error)) throw error;
      this.damagedCount++;
      return { ...game, history: null };
    }
  }
}

/** What others wrote is theirs to download. @param {GameSummary} game */
async function myMessages(game) {
  if (!hasCompany(game) || game.status === 'waiting') return [];
  const path = { id: game.id };
  const messages = await allItems((cursor) =>
    api('get', '/v1/games/{id}/messages', { path, query: { cursor, limit: PAGE_SIZE } }),
  ).catch((error) => (isForGood(error) ? [] : Promise.reject(error)));
  return messages.filter(({ by }) => by === myName());
}

async function readOverview() {
  const [profile, friends, blocks] = await Promise.all([api('get', '/v1/me'), loadFriends(), loadBlocks()]);
  const tournaments = await allItems((cursor) =>
    api('get', '/v1/tournaments', { query: { mine: true, cursor, limit: PAGE_SIZE } }),
  );
  // In this order, a game that ends meanwhile is listed twice and not missed.
  const listed = [...(await listGames('active')), ...(await listGames('finished')), ...(await listGames('cancelled'))];
  const games = [...new Map(listed.map((game) => [game.id, game])).values()];
  return { savedAt: new Date().toISOString(), profile, friends, blocks, tournaments, games };
}

/** @param {'active' | 'finished' | 'cancelled'} status */
const listGames = (status) =>
  allItems((cursor) => api('get', '/v1/games', { query: { status, cursor, limit: PAGE_SIZE } }));
