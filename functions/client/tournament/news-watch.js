// Finds the tournaments that may have news for the player. The code that tells it is fetched only if there are any.

/** @import { Stored } from '../api/storage.js' */
/** @import { TournamentSummary } from '../types.js' */
import { api } from '../api/client.js';
import { serverNow } from '../api/http.js';
import { onFeed } from '../api/my-feed.js';
import { myName, onSessionChange } from '../api/session.js';
import { stored } from '../api/storage.js';

/** A browser that has never seen a tournament tells of its end only if it was this recent. */
const RECENT_MS = 86_400_000;
const RETRY_MS = 30_000;

/** Where the player last knew that they stood, by tournament. @type {Stored<Record<string, string>>} */
export const lastKnown = stored('tournaments');

/** @param {string[]} ids */
const follow = async (ids) => ids.length && (await import('../later.js')).followTournaments(ids);

async function findNews() {
  if (!myName()) return;
  const { items } = await api('get', '/v1/tournaments', { query: { mine: true } });
  const known = lastKnown.read() ?? {};
  /** @param {TournamentSummary} tournament */
  const mayHaveNews = ({ id, status, startsAt, createdAt }) =>
    ['waiting', 'playing'].includes(status) ||
    (known[id] ? known[id] !== status : serverNow() - Date.parse(startsAt ?? createdAt) < RECENT_MS);
  // A player who is removed before the start drops off the list.
  const entered = Object.keys(known).filter((id) => known[id] === 'entered');
  await follow([...items.filter(mayHaveNews).map(({ id }) => id), ...entered]);
}

export function watchForNews() {
  /** @returns {Promise<unknown>} */
  const look = () => findNews().catch(() => setTimeout(look, RETRY_MS));
  onFeed((message) => message.type === 'tournament' && follow([message.id]).catch(() => {}));
  onSessionChange(({ isNewAccount }) => {
    lastKnown.write(null);
    if (!isNewAccount) look();
  });
  look();
}
