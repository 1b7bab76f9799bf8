/** @import { Page } from '../types.js' */
import { api } from '../api/client.js';
import { loadKinds } from '../api/kinds.js';
import { myName } from '../api/session.js';
import { h } from '../ui/dom.js';
import { finishedGames, gameRow, needsMe } from '../ui/game-list.js';
import { href } from '../ui/router.js';
import { signedOutPage } from '../ui/sign-in.js';
import { emptyState, pagedList } from '../ui/widgets.js';

/** @type {Page} */
export default async function myGamesPage() {
  const me = myName();
  if (!me) return signedOutPage('My games', 'Your games and invitations will be listed here.');
  const [active, finished] = await Promise.all([activeGames(), finishedGames(me)]);
  return h(
    'div',
    { class: 'page narrow' },
    h('h1', {}, 'My games'),
    h('section', { class: 'stack' }, h('h2', {}, 'In play'), active),
    h('section', { class: 'stack' }, h('h2', {}, 'Finished'), finished),
  );
}

async function activeGames() {
  const kinds = await loadKinds();
  const start = h('a', { class: 'button primary', href: href('') }, 'Choose a game');
  return pagedList(
    async (cursor) => {
      const page = await api('get', '/v1/games', { query: { cursor } });
      page.items.sort((a, b) => Number(needsMe(b)) - Number(needsMe(a)));
      return page;
    },
    (game) => gameRow(game, kinds),
    { container: h('ul', { class: 'rows' }), empty: emptyState('You are not in a game just now.', start) },
  );
}
