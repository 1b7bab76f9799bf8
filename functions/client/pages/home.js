/** @import { Kind, Page } from '../types.js' */
import { api } from '../api/client.js';
import { newIdempotencyKey } from '../api/http.js';
import { loadKinds, loadKit } from '../api/kinds.js';
import { myName } from '../api/session.js';
import { preview } from '../draw/preview.js';
import { h } from '../ui/dom.js';
import { gameRow, needsMe } from '../ui/game-list.js';
import { go, href } from '../ui/router.js';
import { requireName } from '../ui/sign-in.js';
import { button } from '../ui/widgets.js';

const MOST_GAMES_SHOWN = 3;

/** @type {Page} */
export default async function homePage() {
  // Fetched while the player chooses, so that their game opens at once.
  import('./game.js').catch(() => {});
  const kinds = await loadKinds();
  const [cards, waiting] = await Promise.all([Promise.all(kinds.map(kindCard)), gamesWaitingForMe(kinds)]);
  return h(
    'div',
    { class: 'page' },
    h(
      'div',
      { class: 'hero' },
      h('h1', {}, 'Pull up a chair'),
      h('p', {}, 'Classic board games against the computer, around one screen, or with friends anywhere.'),
    ),
    waiting,
    h('div', { class: 'kinds' }, cards),
  );
}

/** @param {Kind[]} kinds */
async function gamesWaitingForMe(kinds) {
  const games = myName() ? (await api('get', '/v1/games')).items.filter(needsMe) : [];
  const rows = games.slice(0, MOST_GAMES_SHOWN).map((game) => gameRow(game, kinds));
  return (
    rows.length > 0 &&
    h('section', { class: 'stack' }, h('h2', {}, 'Waiting for you'), h('ul', { class: 'rows' }, rows))
  );
}

/** @param {Kind} kind */
async function kindCard(kind) {
  const kit = await loadKit(kind);
  const { title, minSeats, maxSeats } = kind;
  const setUp = href('new', kind.kind);
  return h(
    'article',
    { class: 'card kind', 'aria-label': title },
    h('a', { href: setUp, tabindex: -1, 'aria-hidden': 'true' }, preview(kind, kit)),
    h(
      'div',
      { class: 'about' },
      h('h2', {}, title),
      h('small', {}, `${minSeats === maxSeats ? minSeats : `${minSeats} to ${maxSeats}`} players`),
      h('p', {}, kit.blurb),
    ),
    h(
      'div',
      { class: 'ways' },
      button('Play the computer', () => playComputer(kind), { class: 'primary' }),
      h('a', { class: 'button', href: setUp }, 'Set up a game'),
      button('Quick match', async () => (await requireName()) && go('match', kind.kind)),
    ),
  );
}

/** @param {Kind} kind */
async function playComputer({ kind }) {
  if (!(await requireName())) return;
  const { id } = await api('post', '/v1/games', { body: { kind }, idempotencyKey: newIdempotencyKey() });
  go('game', id);
}
