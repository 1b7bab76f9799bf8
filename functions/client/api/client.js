/** @import { Input, Method, PathWith, Reply } from '../types.js' */
/** @import { Sending } from './http.js' */
import { hasCode, send } from './http.js';
import { nonceFor, noteReply } from './nonces.js';
import { withdrawOffer } from './offer.js';
import { authorization, isAboutCaller, myName, refreshSession, sessionEnded } from './session.js';

/** Posting to one of these commits the player to a game, which ends any search for a quick match. */
const STARTS_A_GAME = ['/v1/games', '/v1/games/{id}/join', '/v1/games/{id}/start', '/v1/games/{id}/rematch'];
const CHANGES_A_GAME = /^\/v1\/(games(?!.*messages)|matchmaking)/;
/** The reply to one of these is always the version that it made. */
const PLAYS = ['/v1/games/{id}/rolls', '/v1/games/{id}/moves'];

/**
 * Calls one route of the API as the signed-in player, if there is one. The OpenAPI document types both directions.
 * @template {Method} M
 * @template {PathWith<M>} P
 * @param {M} method @param {P} route @param {Input<M, P>} [input]
 * @returns {Promise<Reply<M, P>>}
 */
export async function api(method, route, { path, query, body, idempotencyKey, isAnonymous } = {}) {
  const url = buildUrl(route, path ?? {}, query ?? {});
  const repeatable = method === 'get' || Boolean(idempotencyKey) || 'version' in Object(body);
  const headers = idempotencyKey ? { 'Idempotency-Key': idempotencyKey } : undefined;
  const nonce = method === 'post' && CHANGES_A_GAME.test(route) && nonceFor(Object(path).id, Object(body).version);
  const sending = { body: nonce ? { ...Object(body), nonce } : body, headers, repeatable };
  const response = await (isAnonymous ? send : sendAsPlayer)(method, url, sending);
  if (method === 'post' && STARTS_A_GAME.includes(route)) withdrawOffer();
  const reply = JSON.parse((await response.text()) || 'null');
  if (nonce && PLAYS.includes(route)) noteReply(reply, nonce);
  return reply;
}

/** Adds the player's token, and renews it if it is refused. @param {string} method @param {string} url @param {Sending} sending */
export function sendAsPlayer(method, url, sending) {
  const attempt = async () =>
    send(method, url, { ...sending, headers: { ...sending.headers, ...(await authorization()) } });
  const sender = myName();
  return attempt().catch(async (error) => {
    if (!sender || !isAboutCaller(error)) throw error;
    if (!myName()) throw sessionEnded();
    if (hasCode(error, 'unauthorized')) return refreshSession().then(attempt);
    // A ban has the same code as any other thing that is forbidden, but only a ban also stops a renewal.
    await refreshSession().catch(() => {});
    throw myName() ? error : sessionEnded();
  });
}

/** @param {string} route @param {Record<string, unknown>} path @param {Record<string, unknown>} query */
function buildUrl(route, path, query) {
  const pathname = route.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(String(path[name])));
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return given.length ? `${pathname}?${search}` : pathname;
}

/**
 * A whole list, read a page at a time.
 * @template T @param {(cursor?: string) => Promise<{ items: T[], nextCursor?: string | null }>} loadPage
 */
export async function allItems(loadPage) {
  /** @type {T[]} */
  const all = [];
  /** @type {string | undefined} */
  let cursor;
  do {
    const { items, nextCursor } = await loadPage(cursor);
    all.push(...items);
    cursor = nextCursor ?? undefined;
  } while (cursor);
  return all;
}

/**
 * Loads on first use and keeps the result, but not a failure.
 * @template T @param {() => Promise<T>} load @returns {() => Promise<T>}
 */
export function cached(load) {
  /** @type {Promise<T> | null} */
  let result = null;
  return () =>
    (result ??= load().catch((error) => {
      result = null;
      throw error;
    }));
}

/** How the site is set up. It is read once, however many parts of the client ask. */
export const loadConfig = cached(() => api('get', '/v1/config', { isAnonymous: true }));

/**
 * The dice for a game in which players do not roll their own. A site that has a dice server wants it used.
 * @returns {Promise<'server' | 'verifiable'>}
 */
export const siteDice = async () => ((await loadConfig()).diceServer ? 'server' : 'verifiable');
