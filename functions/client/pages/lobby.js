/** @import { GameSummary, Kind, Page } from '../types.js' */
import { api } from '../api/client.js';
import { findKind, loadKinds } from '../api/kinds.js';
import { mySeats } from '../game/seats.js';
import { every, fill, h } from '../ui/dom.js';
import { gameRow } from '../ui/game-list.js';
import { go, href } from '../ui/router.js';
import { requireName } from '../ui/sign-in.js';
import { button, emptyState, pagedList, tabs } from '../ui/widgets.js';
import { plural } from '../ui/words.js';

const REFRESH_MS = 5000;

/** `#/lobby`, or `#/lobby/KIND` for one kind of game. @type {Page} */
export default async function lobbyPage({ subject, signal }) {
  const kinds = await loadKinds();
  const kind = subject ? (await findKind(subject)).kind : undefined;
  /** @param {string} [cursor] */
  const loadPage = (cursor) => api('get', '/v1/lobby', { query: { kind, cursor } });
  const list = h('div');

  let shown = '';
  const refresh = async () => {
    const firstPage = await loadPage();
    if (JSON.stringify(firstPage.items) === shown) return;
    shown = JSON.stringify(firstPage.items);
    const rows = await pagedList(
      async (cursor) => (cursor ? loadPage(cursor) : firstPage),
      (game) => lobbyRow(game, kinds),
      { container: h('ul', { class: 'rows' }), empty: emptyState('Nobody is waiting just now. Why not open a table?') },
    );
    fill(list, rows);
  };
  await refresh();
  // A refresh that fails leaves the list as it was, until the next one.
  every(REFRESH_MS, signal, () => document.hidden || refresh().catch(() => {}));

  return h(
    'div',
    { class: 'page narrow' },
    h(
      'div',
      { class: 'heading' },
      h('h1', {}, 'Lobby'),
      h('a', { class: 'button primary', href: `${href('new', kind)}?public` }, 'Open a table'),
    ),
    tabs(
      'Game',
      [{ kind: '', title: 'All' }, ...kinds].map((tab) => ({
        text: tab.title,
        href: href('lobby', tab.kind),
        isCurrent: tab.kind === subject,
      })),
    ),
    list,
  );
}

/** @param {GameSummary} game @param {Kind[]} kinds */
function lobbyRow(game, kinds) {
  if (mySeats(game).length) return gameRow(game, kinds);
  const join = async () => {
    if (!(await requireName())) return;
    await api('post', '/v1/games/{id}/join', { path: { id: game.id } });
    go('game', game.id);
  };
  const free = game.seats.filter(({ type }) => type === 'open').length;
  const action = h('div', { class: 'join' }, button('Join', join), h('small', {}, `${plural(free, 'seat')} free`));
  return gameRow(game, kinds, { action });
}
