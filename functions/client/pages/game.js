/** @import { Page } from '../types.js' */
import { GameFeed } from '../api/feed.js';
import { findKind, loadKit } from '../api/kinds.js';
import { gameScreen } from '../game/screen.js';
import { hasCompany, seatName } from '../game/seats.js';
import { h } from '../ui/dom.js';
import { reload } from '../ui/router.js';

/** `#/game/ID` @type {Page} */
export default async function gamePage({ subject, signal }) {
  const feed = await GameFeed.open(subject, signal);
  if (feed.game.unreadable) return (await import('../later.js')).unreadableGame(feed);
  const kind = await findKind(feed.game.kind);
  const wantsLater = !feed.game.board || hasCompany(feed.game);
  // A game that has started can be played without it.
  const loading =
    wantsLater && import('../later.js').catch((error) => (feed.game.board ? null : Promise.reject(error)));
  const [kit, later] = await Promise.all([loadKit(kind), loading]);
  const connection = h('p', { class: 'connection', role: 'status' });

  let visit = new AbortController();
  /** The screen is built once the game starts, and again if a name on it is erased. */
  const castOf = () => (feed.game.board ? feed.game.seats.map(seatName).join() : '');
  const enter = () => {
    visit.abort();
    visit = new AbortController();
    // In a game that has only just started, bots may already have played: that is worth seeing.
    const fromStart = feed.game.events.some(({ type }) => type === 'started');
    const company = (hasCompany(feed.game) && later) || undefined;
    return gameScreen(feed, kind, kit, AbortSignal.any([signal, visit.signal]), { fromStart, company });
  };
  let cast = castOf();
  let screen = cast || !later ? enter() : later.waitingRoom(feed, kind, kit);

  feed.onChange = () => {
    if (feed.game.unreadable) return void reload();
    connection.textContent = feed.whyGone || (feed.isOffline ? 'Connection lost. Trying again…' : '');
    if (cast === castOf()) return screen.update();
    cast = castOf();
    const [old, started] = [screen.element, enter()];
    const hadFocus = old.contains(document.activeElement);
    old.replaceWith(started.element);
    scrollTo(0, 0);
    if (hadFocus) started.takeFocus();
    screen = started;
  };
  return [connection, screen.element];
}
