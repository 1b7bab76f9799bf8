/** @import { Game, Kind, Page } from '../types.js' */
import { api, siteDice } from '../api/client.js';
import { GameFeed } from '../api/feed.js';
import { hasCode, newIdempotencyKey } from '../api/http.js';
import { findKind, loadKit } from '../api/kinds.js';
import { followOffer, holdOffer, releaseOffer, withdrawOffer } from '../api/offer.js';
import { remember } from '../api/games.js';
import { myName } from '../api/session.js';
import { preview } from '../draw/preview.js';
import { isSolo, mySeats } from '../game/seats.js';
import { every, fill, h } from '../ui/dom.js';
import { messageOf, showError, toast } from '../ui/feedback.js';
import { patch } from '../ui/patch.js';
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
  if (!myName()) return signedOutPage('Quick match', 'Once we know who you are, we will find you a game.');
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
  const showSearch = (/** @type {Game} */ game) => patch(status, searching(kind, game));
  try {
    const game = await askForMatch(kind, signal);
    showSearch(game);
    if (game.status === 'waiting') await waitForPlayers(game, signal, showSearch, showEnd);
    else if (game.status === 'cancelled') showEnd();
    else if (signal.aborted) await joinIfTooLate(game);
    else enter(game);
  } catch (error) {
    if (!hasCode(error, 'too_many_requests')) throw error;
    if (!signal.aborted) showEnd(error);
  }
  return h('div', { class: 'page narrow' }, h('div', { class: 'card stack centred' }, preview(kind, kit), status));
}

/** @param {Kind} kind @param {Game} offer */
function searching({ title, teams }, offer) {
  const [seats, taken] = [offer.seats.length, offer.seats.filter(({ type }) => type === 'player').length];
  const wanted = teams === 1 ? 'a partner' : 'an opponent';
  return [
    h('h1', {}, `Looking for ${seats > 2 ? 'players' : wanted}`),
    h('div', { class: 'searching', 'aria-hidden': 'true' }, h('i'), h('i'), h('i')),
    seats > 2 && h('strong', {}, `${taken} of ${seats} players`),
    h('p', {}, `${title} · ${termsOf(offer)}`),
    h(
      'small',
      {},
      `The game starts as soon as ${seats > 2 ? 'enough people ask' : 'someone else asks'} for a quick match.`,
    ),
    h('a', { class: 'button', href: href('') }, 'Stop looking'),
  ];
}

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

/** Somebody may have taken the offer just before it was withdrawn, and a clock is then running. @param {Game} offer As last seen. */
async function joinIfTooLate({ id, version }) {
  const game = await api('get', '/v1/games/{id}', { path: { id } }).catch(() => null);
  if (game?.status === 'waiting' && game.creator === myName() && game.version > version) {
    // Somebody came or went just before, so the cancellation was refused.
    const body = { version: game.version };
    await api('post', '/v1/games/{id}/cancel', { path: { id }, body }).catch(() => joinIfTooLate(game));
  }
  if (game?.status !== 'playing' || !mySeats(game).length) return;
  toast('Too late to stop looking: the game has begun, and the clock is running.');
  if (!openGameId()) openGame(game);
}

/**
 * @param {Game} offer @param {AbortSignal} signal @param {(game: Game) => void} onSeats
 * @param {(refusal?: unknown) => void} onEnd Called if the search ends with no game.
 */
async function waitForPlayers(offer, signal, onSeats, onEnd) {
  const { id, kind } = offer;
  const withdraw = () => withdrawOffer(id);
  holdOffer(offer);
  let isSettled = false;
  const stop = () => withdraw().then(() => (isSettled ? undefined : joinIfTooLate(offer)));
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
    const { game } = feed;
    const [isLooking, isSeated] = [followOffer(game), mySeats(game).length > 0];
    if (game.status === 'waiting' && isSeated) return void (renewals.signal.aborted || onSeats(game));
    feed.onChange = () => {};
    isSettled = true;
    renewals.abort();
    if (game.status !== 'cancelled' && isSeated) return enter(game);
    releaseOffer(id);
    const isOwnDoing = game.creator === myName() && game.events.some(({ seat }) => seat !== null);
    // If somebody else gave up or lapsed, the player still wants a game.
    if (isLooking && isSeated && !isSolo(game) && !isOwnDoing) reload();
    else onEnd(refusal);
  };
  feed.onChange();

  const renew = async () => {
    const game = await api('post', '/v1/matchmaking', { body: { kind, gameId: id } });
    if (game.status === 'waiting' && !signal.aborted) holdOffer(game);
    await feed.accept(game);
  };
  /** @param {unknown} error */
  const giveUp = (error) => {
    // The player has left on another device.
    if (hasCode(error, 'forbidden')) return feed.refresh();
    if (!hasCode(error, 'too_many_requests')) return showError(error);
    // The game is still followed, in case somebody takes the offer before it is withdrawn.
    renewals.abort();
    withdraw();
    if (!signal.aborted) onEnd((refusal = error));
  };
  every(RENEW_MS, AbortSignal.any([signal, renewals.signal]), () => renew().catch(giveUp));
}
