/** @import { Game, Kind, Page } from '../types.js' */
import { api, siteDice } from '../api/client.js';
import { GameFeed } from '../api/feed.js';
import { hasCode, newIdempotencyKey } from '../api/http.js';
import { findKind, loadKit } from '../api/kinds.js';
import { holdOffer, releaseOffer, withdrawOffer } from '../api/offer.js';
import { remember } from '../api/games.js';
import { myName } from '../api/session.js';
import { preview } from '../draw/preview.js';
import { mySeats } from '../game/seats.js';
import { every, fill, h } from '../ui/dom.js';
import { messageOf, showError, toast } from '../ui/feedback.js';
import { note, noted } from '../ui/place.js';
import { href, openGame, openGameId, reload, setTitle } from '../ui/router.js';
import { signedOutPage } from '../ui/sign-in.js';
import { button } from '../ui/widgets.js';
import { termsOf } from '../ui/words.js';

/** An offer lapses after a minute. */
const RENEW_MS = 20_000;
const WHY_SEARCHES_END = 'A search ends when you start another game, or are away for a while.';

/** `#/match/KIND` @type {Page} */
export default async function quickMatchPage({ subject, signal }) {
  if (!myName()) return signedOutPage('Quick match', 'Once we know who you are, we will find you an opponent.');
  const kind = await findKind(subject);
  const kit = await loadKit(kind);
  if (signal.aborted) return null;

  const status = h('div', { class: 'stack centred', role: 'status' });
  /** @param {unknown} [refusal] */
  const showEnd = (refusal) => {
    const title = refusal ? 'No quick match for now' : 'The search has ended';
    fill(status, searchEnded(title, refusal ? messageOf(refusal) : WHY_SEARCHES_END));
    setTitle(title);
  };
  try {
    const game = await askForMatch(kind, signal);
    fill(status, searching(kind, game));
    if (game.status === 'waiting') await waitForOpponent(game, signal, showEnd);
    else if (game.status === 'cancelled') showEnd();
    else if (signal.aborted) await joinIfTooLate(game.id);
    else enter(game);
  } catch (error) {
    if (!hasCode(error, 'too_many_requests')) throw error;
    if (!signal.aborted) showEnd(error);
  }
  return h('div', { class: 'page narrow' }, h('div', { class: 'card stack centred' }, preview(kind, kit), status));
}

/** @param {Kind} kind @param {Game} offer */
const searching = ({ title }, offer) => [
  h('h1', {}, 'Looking for an opponent'),
  h('div', { class: 'searching', 'aria-hidden': 'true' }, h('i'), h('i'), h('i')),
  h('p', {}, `${title} · ${termsOf(offer)}`),
  h('small', {}, 'The game starts as soon as someone else asks for a quick match.'),
  h('a', { class: 'button', href: href('') }, 'Stop looking'),
];

/** @param {string} title @param {string} reason */
const searchEnded = (title, reason) => [
  h('h1', {}, title),
  h('p', {}, reason),
  button('Look again', reload, { class: 'primary' }),
];

/**
 * Until it is answered, the request's key is kept in the browser's history. So "Try again" after a lost reply, which
 * loads the page anew, repeats the request and does not find a second game.
 * @param {Kind} kind @param {AbortSignal} signal
 */
async function askForMatch({ kind }, signal) {
  /** @type {string} */
  const idempotencyKey = noted('key') ?? newIdempotencyKey();
  note('key', idempotencyKey);
  const body = { kind, autoClaim: true, dice: await siteDice() };
  const dropKey = () => signal.aborted || note('key', null);
  const game = await api('post', '/v1/matchmaking', { body, idempotencyKey }).catch((error) => {
    // The site's dice have changed since the first try, so this key would be refused for ever.
    if (hasCode(error, 'key_reused')) dropKey();
    throw error;
  });
  dropKey();
  return game;
}

/** Replaces this page in the history, so that going back does not start another search. @param {Game} game */
function enter(game) {
  releaseOffer(game.id);
  withdrawOffer();
  remember(game);
  location.replace(href('game', game.id));
}

/** Somebody may have taken the offer just before it was withdrawn, and a clock is then running. @param {string} id */
async function joinIfTooLate(id) {
  const game = await api('get', '/v1/games/{id}', { path: { id } }).catch(() => null);
  if (game?.status !== 'playing' || !mySeats(game).length) return;
  toast('Too late to stop looking: an opponent was found, and the clock is running.');
  if (!openGameId()) openGame(game);
}

/**
 * @param {Game} offer @param {AbortSignal} signal
 * @param {(refusal?: unknown) => void} onEnd Called if the search ends with no game.
 */
async function waitForOpponent(offer, signal, onEnd) {
  const { id, kind } = offer;
  const withdraw = () => withdrawOffer(id);
  holdOffer(offer);
  let isSettled = false;
  const stop = () => withdraw().then(() => (isSettled ? undefined : joinIfTooLate(id)));
  if (signal.aborted) return void stop();
  signal.addEventListener('abort', stop);
  addEventListener('pagehide', withdraw, { signal });

  const feed = await GameFeed.open(id, signal).catch((error) => {
    withdraw();
    throw error;
  });
  if (signal.aborted) return;
  const renewals = new AbortController();
  /** @type {unknown} */
  let refusal;
  feed.onChange = () => {
    if (feed.game.status === 'waiting') return;
    feed.onChange = () => {};
    isSettled = true;
    renewals.abort();
    if (feed.game.status !== 'cancelled') return enter(feed.game);
    releaseOffer(id);
    onEnd(refusal);
  };
  feed.onChange();

  const renew = async () => {
    const game = await api('post', '/v1/matchmaking', { body: { kind, gameId: id } });
    if (game.status === 'waiting' && !signal.aborted) holdOffer(game);
    await feed.accept(game);
  };
  /** @param {unknown} error */
  const giveUp = (error) => {
    if (!hasCode(error, 'too_many_requests')) return showError(error);
    // The game is still followed, in case somebody takes the offer before it is withdrawn.
    renewals.abort();
    withdraw();
    if (!signal.aborted) onEnd((refusal = error));
  };
  every(RENEW_MS, AbortSignal.any([signal, renewals.signal]), () => renew().catch(giveUp));
}
