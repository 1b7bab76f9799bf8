// Tells the player, on any page, that they are out of a tournament or that it has ended.

/** @import { Tournament } from '../types.js' */
import { activeGames } from '../api/active-games.js';
import { api } from '../api/client.js';
import { hasCode } from '../api/http.js';
import { hasFeed, onFeed } from '../api/my-feed.js';
import { myName, onSessionChange } from '../api/session.js';
import { toast } from '../ui/feedback.js';
import { dismissNotice, showNotice } from '../ui/notices.js';
import { currentRoute, href } from '../ui/router.js';
import { button } from '../ui/widgets.js';
import { isActive, isMine, mayReturn, myEntry } from './follower.js';
import { lastKnown } from './news-watch.js';
import { outcomeOf } from './words.js';

/** Every result changes a tournament, and all its players hear of that, so they do not all read it each time. */
const READ_GAP_MS = 3000;
const POLL_MS = 20_000;
const MOST_REMEMBERED = 50;

/** Those that the player follows, as last read. @type {Map<string, { tournament: Tournament, readAt: number }>} */
const followed = new Map();
/** The ids of those that have changed since. @type {Set<string>} */
const stale = new Set();
/** The words of each notice on show. @type {Map<string, string>} */
const told = new Map();

/** @param {string} id @param {string} standing */
function remember(id, standing) {
  const known = lastKnown.read() ?? {};
  if (known[id] === standing) return;
  lastKnown.write(Object.fromEntries(Object.entries({ ...known, [id]: standing }).slice(-MOST_REMEMBERED)));
}

/** A player who leaves need not be told that they are gone. @param {string} id */
export const forgetEntry = (id) => remember(id, 'left');

/** Where the player stands, and how to say so if it is news. @param {Tournament} tournament @returns {[string, string?]} */
function standingIn(tournament) {
  const [{ id, status }, name, entry] = [tournament, `“${tournament.name}”`, myEntry(tournament)];
  if (!entry && lastKnown.read()?.[id] === 'entered') return ['out', `You are no longer entered in ${name}.`];
  if (!entry && !isMine(tournament)) return ['out'];
  if (status === 'cancelled') return [status, `${name} was cancelled.`];
  if (status === 'finished') return [status, `${name} is over. ${outcomeOf(tournament, myName())}`];
  if (entry?.withdrawnBecause === 'removed') return ['removed', `The organiser has removed you from ${name}.`];
  if (entry?.withdrawnBecause === 'absent') return ['absent', `You missed your game in ${name}, and were withdrawn.`];
  return [entry?.withdrawnBecause ?? (entry ? 'entered' : 'out')];
}

/** @param {string} id */
const isOnShow = (id) => currentRoute().page === 'tournament' && currentRoute().subject === id;

/** @param {string} id */
async function joinAgain(id) {
  // The reply may be lost.
  stale.add(id);
  noteTournament(await api('post', '/v1/tournaments/{id}/join', { path: { id } }));
  toast('You are back in the tournament.');
}

/** @param {Tournament} tournament */
function tell(tournament) {
  const { id } = tournament;
  const [standing, text] = standingIn(tournament);
  // The tournament's own page says all the rest.
  if (!text || (isOnShow(id) && standing !== 'out' && !document.hidden)) remember(id, standing);
  if (!text || lastKnown.read()?.[id] === standing) return void (told.delete(id) && dismissNotice(id));
  const words = `${text} ${mayReturn(tournament)}`;
  if (told.get(id) === words) return;
  told.set(id, words);
  const way = mayReturn(tournament)
    ? { action: button('Join again', () => joinAgain(id), { class: 'small primary' }) }
    : { link: { text: 'See the tournament', href: href('tournament', id) } };
  showNotice(id, { text, ...way, onDismiss: () => remember(id, standing) });
}

/** Takes in a tournament that has just been read. @param {Tournament} tournament */
export function noteTournament(tournament) {
  if (!myName()) return;
  tell(tournament);
  if (myEntry(tournament) || isMine(tournament)) followed.set(tournament.id, { tournament, readAt: Date.now() });
  else followed.delete(tournament.id);
}

/** @param {string} id */
async function read(id) {
  const player = myName();
  stale.delete(id);
  try {
    const tournament = await api('get', '/v1/tournaments/{id}', { path: { id } });
    if (myName() === player) noteTournament(tournament);
  } catch (error) {
    if (hasCode(error, 'not_found')) forgetEntry(id);
    else if (myName() === player) stale.add(id);
  }
}

/** Its own page reads it anyway, and a player can be put out of it only after their game has ended. @param {string} id */
const canWait = (id) => (isOnShow(id) && !document.hidden) || activeGames().some(({ tournament }) => tournament === id);

/** @param {number} ageMs */
function expire(ageMs) {
  for (const [id, { tournament, readAt }] of followed) {
    if (isActive(tournament) && Date.now() - readAt >= ageMs) stale.add(id);
  }
}

/** @param {string[]} ids Tournaments of the player's that may have changed. */
export function followTournaments(ids) {
  for (const id of ids) {
    if (followed.has(id) || stale.has(id)) stale.add(id);
    else read(id);
  }
}

setInterval(() => {
  if (!hasFeed()) expire(POLL_MS);
  for (const id of [...stale]) if (!canWait(id)) read(id);
}, READ_GAP_MS);
onFeed(({ type }) => type === 'resync' && expire(0));
// A notice may have been dismissed in another tab.
lastKnown.onChangeElsewhere(() => followed.forEach(({ tournament }, id) => told.has(id) && tell(tournament)));
onSessionChange(() => {
  told.forEach((_, id) => dismissNotice(id));
  for (const each of [followed, stale, told]) each.clear();
});
