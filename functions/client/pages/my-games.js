/** @import { GameSummary, Page } from '../types.js' */
import { activeGames, loadActiveGames, watchActiveGames, whileVisible } from '../api/active-games.js';
import { watchInbox } from '../api/inbox.js';
import { loadKinds } from '../api/kinds.js';
import { myName } from '../api/session.js';
import { fill, h } from '../ui/dom.js';
import { byNeed, finishedGames, gameRows } from '../ui/game-list.js';
import { markUnread, runClocks } from '../ui/game-row.js';
import { narrowPage } from '../ui/layout.js';
import { patch } from '../ui/patch.js';
import { href } from '../ui/router.js';
import { signedOutPage } from '../ui/sign-in.js';
import { emptyState } from '../ui/widgets.js';

const REFRESH_MS = 5000;

/** @type {Page} */
export default async function myGamesPage({ signal }) {
  const me = myName();
  if (!me) return signedOutPage('My games', 'Your games and invitations will be listed here.');
  const [kinds, firstFinished] = await Promise.all([loadKinds(), finishedGames(me), loadActiveGames()]);
  const [active, finished] = [h('div'), h('div', {}, firstFinished)];

  let shown = activeGames();
  let isFinishedStale = false;

  const redrawFinished = async () => {
    const list = await finishedGames(me, finished.querySelectorAll('li').length + 1);
    // The list is not patched, because Show more adds to it.
    const focused = finished.querySelector('a:focus')?.getAttribute('href');
    const links = fill(finished, list).querySelectorAll('a');
    [...links].find(({ hash }) => hash === focused)?.focus({ preventScroll: true });
    isFinishedStale = false;
  };

  /** @param {GameSummary[]} games */
  function onGames(games) {
    const start = h('a', { class: 'button primary', href: href('') }, 'Choose a game');
    patch(active, games.length ? gameRows(byNeed(games), kinds) : emptyState('You are not in a game just now.', start));
    isFinishedStale ||= shown.some(({ id }) => !games.some((game) => game.id === id));
    shown = games;
    // After a failure the list is still stale, so the next change tries again.
    if (isFinishedStale) redrawFinished().catch(() => {});
  }

  onGames(shown);
  watchActiveGames({ onGames, maxAge: whileVisible(REFRESH_MS) }, signal);
  watchInbox(() => [active, finished].forEach(markUnread), signal);
  runClocks(active, signal);
  return narrowPage(
    'My games',
    h('section', { class: 'stack', 'aria-label': 'In play' }, h('h2', {}, 'In play'), active),
    h('section', { class: 'stack', 'aria-label': 'Finished' }, h('h2', {}, 'Finished'), finished),
  );
}
