/** @import { Game, Page } from '../types.js' */
import { api } from '../api/client.js';
import { GameFeed } from '../api/feed.js';
import { findKind, loadKit } from '../api/kinds.js';
import { myName } from '../api/session.js';
import { preview } from '../draw/preview.js';
import { every, h } from '../ui/dom.js';
import { showError } from '../ui/feedback.js';
import { href, reload } from '../ui/router.js';
import { signedOutPage } from '../ui/sign-in.js';
import { termsOf } from '../ui/words.js';

/** An offer lapses after a minute. */
const RENEW_MS = 20_000;

/** @type {Page} */
export default async function quickMatchPage({ subject, signal }) {
  if (!myName()) return signedOutPage('Quick match', 'Choose a name, and we will find you an opponent.');
  const kind = await findKind(subject);
  const kit = await loadKit(kind);
  const offer = await api('post', '/v1/matchmaking', { body: { kind: kind.kind } });
  if (offer.status === 'waiting') await waitForOpponent(offer, signal);
  else enter(offer);

  return h(
    'div',
    { class: 'page narrow' },
    h(
      'div',
      { class: 'card stack centred' },
      preview(kind, kit),
      h('h1', {}, 'Looking for an opponent'),
      h('div', { class: 'searching', 'aria-hidden': 'true' }, h('i'), h('i'), h('i')),
      h('p', {}, `${kind.title} · ${termsOf(offer)}`),
      h('small', {}, 'The game starts as soon as someone else asks for a quick match.'),
      h('a', { class: 'button', href: href('') }, 'Stop looking'),
    ),
  );
}

/** Replaces this page in the history, so that going back does not start another search. @param {Game} game */
const enter = (game) => location.replace(href('game', game.id));

/** @param {Game} offer @param {AbortSignal} signal */
async function waitForOpponent({ id, kind }, signal) {
  const feed = await GameFeed.open(id, signal);
  const withdraw = () => {
    const { status, version } = feed.game;
    if (status === 'waiting')
      api('post', '/v1/games/{id}/cancel', { path: { id }, body: { version } }).catch(showError);
  };
  if (signal.aborted) return withdraw();
  signal.addEventListener('abort', withdraw);

  feed.onChange = () => {
    if (feed.game.status === 'cancelled') reload();
    else if (feed.game.status !== 'waiting') enter(feed.game);
  };
  feed.onChange();
  every(RENEW_MS, signal, () =>
    api('post', '/v1/matchmaking', { body: { kind, gameId: id } }).then((game) => feed.accept(game), showError),
  );
}
