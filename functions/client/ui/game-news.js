// Tells the player what happens in their games while they are on another page.

/** @import { Stored } from '../api/storage.js' */
/** @import { GameSummary } from '../types.js' */
/** @import { Notice } from './notices.js' */
import { activeGames, refreshActiveGames, watchActiveGames } from '../api/active-games.js';
import { api } from '../api/client.js';
import { secondsUntil } from '../api/http.js';
import { titleOf } from '../api/kinds.js';
import { isOffer } from '../api/offer.js';
import { myName, onSessionChange } from '../api/session.js';
import { stored } from '../api/storage.js';
import { isSolo, mySeats } from '../game/seats.js';
import { dismissUntrue, showNotice } from './notices.js';
import { href, openGameId } from './router.js';
import { listOf } from './words.js';

/** Time is low in the last quarter of a turn, or in its last 20 seconds if that is longer. */
const LOW_SHARE = 1 / 4;
const LOW_SECONDS = 20;
const SHORTEST_POLL_SECONDS = 5;
const WAITING_POLL_SECONDS = 30;

/** The games in which the player sat waiting, kept so that a later visit can say what became of them. @type {Stored<GameSummary[]>} */
const lastWaiting = stored('waiting');
let waiting = lastWaiting.read() ?? [];

/** The games that have been on the screen since the last list, whose news the player has seen at first hand. */
let seen = new Set([openGameId()]);
/** Each game's last warning with its deadline, so that a turn gets it only once. @type {Map<string, string>} */
const warned = new Map();

/** @param {string} id */
const findActive = (id) => activeGames().find((game) => game.id === id);

/** @param {GameSummary} game */
const isWaiting = (game) => game.status === 'waiting' && mySeats(game).length > 0;

/** @param {GameSummary} game */
const isTimed = (game) => Boolean(game.deadline) && mySeats(game).length > 0 && !isSolo(game);

/** The least time that a turn may have. @param {GameSummary} game */
const turnLength = ({ turnSeconds, clock }) => (clock ? Math.min(...clock.left) / 1000 : turnSeconds);

/** Without a feed, how soon a game must be read again for its news to come in time, even in a hidden tab. @param {GameSummary} game */
function secondsToNextRead(game) {
  const byClock = Math.max((turnLength(game) ?? Infinity) * LOW_SHARE, SHORTEST_POLL_SECONDS);
  if (isWaiting(game)) return Math.min(byClock, WAITING_POLL_SECONDS);
  return isTimed(game) ? byClock : Infinity;
}

/**
 * @param {GameSummary} game @param {(title: string) => string} sentence
 * @param {{ link?: Notice['link'], holds: (game?: GameSummary) => boolean }} more `holds` gets no game once it is over.
 */
async function tell({ id, kind }, sentence, { link = { text: 'Go to the game', href: href('game', id) }, holds }) {
  const [player, title] = [myName(), await titleOf(kind)];
  const isNews = () => myName() === player && id !== openGameId() && holds(findActive(id));
  if (isNews()) showNotice(id, { text: sentence(title), link, holds: isNews });
}

/** @param {GameSummary} [game] */
const inviteesOf = (game) => game?.seats.flatMap((seat) => (seat.type === 'invited' ? [seat.name] : [])) ?? [];

/** A list shows only that an invitation is gone. The history says why. @param {GameSummary} before @param {GameSummary} [now] */
async function tellOfDeclines(before, now) {
  const gone = inviteesOf(before).filter((name) => !now?.seats.some((seat) => 'name' in seat && seat.name === name));
  if (!gone.length) return;
  const { items } = await api('get', '/v1/games/{id}/history', { path: { id: before.id }, query: { limit: 200 } });
  const events = items.flatMap(({ events }) => events);
  const names = gone.filter((name) =>
    events.some((event) => event.type === 'declined' && 'name' in event && event.name === name),
  );
  if (!names.length) return;
  // An erasure declines for its player, whose name must not stay on the screen.
  const nameIfKnown = (/** @type {string} */ name) =>
    api('get', '/v1/players/{name}', { path: { name } }).then(
      () => name,
      () => 'A player',
    );
  const decliners = listOf(await Promise.all(names.map(nameIfKnown)));
  const address = now ? href('game', now.id) : `${href('new', before.kind)}?like=${before.id}`;
  await tell(before, (title) => `${decliners} declined your game of ${title}.`, {
    link: { text: 'Invite somebody else', href: address },
    holds: (game) => game?.status === now?.status,
  });
}

/** @param {GameSummary} before @param {GameSummary} [now] */
async function tellOfCancelling(before, now) {
  // A quick match looks again by itself.
  if (now || isOffer(before)) return;
  const game = await api('get', '/v1/games/{id}', { path: { id: before.id } });
  if (game.status !== 'cancelled' || !mySeats(game).length) return;
  await tell(before, (title) => `${game.creator}’s game of ${title} was cancelled.`, { holds: () => true });
}

/** @param {GameSummary[]} games */
function compare(games) {
  dismissUntrue();
  for (const before of waiting.filter((game) => isWaiting(game) && !seen.has(game.id))) {
    const now = findActive(before.id);
    if (now && now.status !== 'waiting') {
      tell(now, (title) => `Your game of ${title} has started.`, {
        holds: (game) => Boolean(game && mySeats(game).length),
      });
    } else {
      // If the history cannot be read, My games still shows the outcome.
      (before.creator === myName() ? tellOfDeclines : tellOfCancelling)(before, now).catch(() => {});
    }
  }
  seen = new Set([openGameId()]);
  waiting = games.filter(isWaiting);
  lastWaiting.write(waiting);
}

function warnOfLowTime() {
  dismissUntrue();
  for (const game of activeGames()) {
    const { id, deadline, yourTurn } = game;
    if (!yourTurn || !deadline || !isTimed(game) || seen.has(id)) continue;
    if (secondsUntil(deadline) > Math.max((turnLength(game) ?? 0) * LOW_SHARE, LOW_SECONDS)) continue;
    const warning = () => (secondsUntil(deadline) ? 'is running out' : 'has run out');
    const given = warning();
    if (warned.get(id) === deadline + given) continue;
    warned.set(id, deadline + given);
    tell(game, (title) => `Your time ${given} in ${title}.`, {
      holds: (now) => now?.deadline === deadline && Boolean(now.yourTurn) && warning() === given,
    });
  }
}

export function watchGameNews() {
  watchActiveGames({
    onGames: compare,
    maxAge: (games) => 1000 * Math.min(...games.filter(({ id }) => id !== openGameId()).map(secondsToNextRead)),
  });
  setInterval(warnOfLowTime, 1000);
  onSessionChange(dismissUntrue);
  addEventListener('hashchange', () => {
    const id = openGameId();
    // The page that the player has left may have changed their games. On a game's own page that can wait.
    if (!id) return refreshActiveGames();
    seen.add(id);
    dismissUntrue();
  });
}
