// Takes the player to each of their tournament games as it starts.

/** @import { Stored } from '../api/storage.js' */
/** @import { GameSummary } from '../types.js' */
import { activeGames, watchActiveGames } from '../api/active-games.js';
import { serverNow } from '../api/http.js';
import { stored } from '../api/storage.js';
import { mySeats } from '../game/seats.js';
import { toast } from '../ui/feedback.js';
import { dismissNotice, showNotice } from '../ui/notices.js';
import { currentRoute, go, href, openGameId } from '../ui/router.js';
import { watchForNews } from './news-watch.js';

const NEWS = 'Your tournament game has started.';
/** An older game is no longer starting, and waits in My games like any other. */
const NEW_FOR_MS = 10 * 60_000;
/** Long enough for a game's last move to be animated, and its result read. */
const LAST_LOOK_MS = 8000;
/** The next game's clock is already running, so the look takes no more of its time than this. */
const LAST_LOOK_SHARE = 1 / 5;
const MOST_REMEMBERED = 20;

/** The games that the player has been to in any tab, so that they are free to leave them. @type {Stored<string[]>} */
const visited = stored('tournamentGames');
/** The game that the notice is about. @type {string | undefined} */
let announced;
/** The last game that was in play on this screen, and when it ended. @type {{ id: string, endedAt?: number } | undefined} */
let table;
/** @type {number | undefined} */
let lastLook;
/** Says why the player was taken to a game, while they are playing it. @type {Element | undefined} */
let welcome;

/** @param {GameSummary} game */
const isInPlay = (game) => game.status === 'playing' && mySeats(game).length > 0;

/** @param {GameSummary} game */
const isStarting = (game) =>
  Boolean(game.tournament) &&
  isInPlay(game) &&
  serverNow() - Date.parse(game.createdAt) < NEW_FOR_MS &&
  !visited.read()?.includes(game.id);

/** @param {string | undefined} id */
function announce(id) {
  if (id === announced) return;
  announced = id;
  if (!id) return dismissNotice(NEWS);
  showNotice(NEWS, { text: NEWS, link: { text: 'Go to the game', href: href('game', id) } });
}

/** How much longer the player may stay with a game that has ended before their eyes. @param {GameSummary} next */
function lastLookMs({ turnSeconds, clock }) {
  if (table?.id !== openGameId() || !table.endedAt) return 0;
  const affordableMs = (clock?.seconds ?? turnSeconds ?? Infinity) * 1000 * LAST_LOOK_SHARE;
  return table.endedAt + Math.min(LAST_LOOK_MS, affordableMs) - Date.now();
}

function usher() {
  const open = activeGames().find((game) => game.id === openGameId() && isInPlay(game));
  if (open && isStarting(open)) visited.write([open.id, ...(visited.read() ?? [])].slice(0, MOST_REMEMBERED));
  if (open) table = { id: open.id };
  else if (table) table.endedAt ??= Date.now();
  if (!open) welcome?.remove();
  const next = activeGames().find(isStarting);
  announce(next?.id);
  clearTimeout(lastLook);
  // A whole room is watching a projector, so its owner has to play on another screen.
  const isProjector = currentRoute().query.get('view') === 'projector';
  if (!next || document.hidden || open || isProjector) return;
  const waitMs = lastLookMs(next);
  if (waitMs > 0) return void (lastLook = setTimeout(usher, waitMs));
  go('game', next.id);
  welcome = toast(NEWS);
}

export function usherToTournamentGames() {
  watchForNews();
  watchActiveGames({ onGames: usher, maxAge: () => Infinity });
  visited.onChangeElsewhere(usher);
  addEventListener('hashchange', usher);
  document.addEventListener('visibilitychange', usher);
}
