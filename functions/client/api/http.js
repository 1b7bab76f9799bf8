import { sitePath } from './sub-path.js';

const TIMEOUT_MS = 20_000;
const RETRY_DELAYS_MS = [400, 1500];

export const SESSION_ENDED = 'Your session has ended, so you have been signed out.';

/** A refusal by the API, or a failure to reach it (status 0). The message is fit to show. */
export class ApiError extends Error {
  /** @param {number} status @param {string} code @param {string} message @param {number} [retryAfter] In seconds, or 0. */
  constructor(status, code, message, retryAfter = 0) {
    super(message);
    this.status = status;
    this.code = code;
    this.retryAfter = retryAfter;
  }
}

/**
 * Whether a request may have been carried out although it failed: no reply came, or the server broke off part-way.
 * Any other `ApiError` is a refusal, which changed nothing.
 * @param {unknown} error
 */
export const isOutcomeUnknown = (error) =>
  error instanceof ApiError && (error.status === 0 || (error.status >= 500 && error.code !== 'dice_unavailable'));

/** The part of the request that the API found invalid, such as `seats[1].label`. @param {unknown} error */
export const invalidField = (error) =>
  error instanceof ApiError && error.code === 'invalid_request' ? error.message.split(':')[0] : undefined;

/** @param {unknown} error @param {string} code */
export const hasCode = (error, code) => error instanceof ApiError && error.code === code;

let clockSkewMs = 0;

/** The time by the server's clock, which is the one that deadlines are set by. */
export const serverNow = () => Date.now() + clockSkewMs;

/** @param {string} deadline */
export const secondsUntil = (deadline) => Math.max(0, Math.ceil((Date.parse(deadline) - serverNow()) / 1000));

/** @param {Response} response */
function learnServerTime(response) {
  const skew = Date.parse(response.headers.get('Date') ?? '') - Date.now();
  // The header counts whole seconds, so a small difference says nothing.
  if (!Number.isNaN(skew)) clockSkewMs = Math.abs(skew) > 2000 ? skew : 0;
}

/**
 * @typedef {object} Sending
 * @property {unknown} [body]
 * @property {Record<string, string>} [headers]
 * @property {boolean} [repeatable] Sending it twice does no harm, so it is retried when the network fails.
 * @property {boolean} [keepalive] It is still sent if the tab closes.
 */

/**
 * Sends one request, and throws an `ApiError` unless the reply is a success or a 304.
 * @param {string} method @param {string} url @param {Sending} [sending]
 */
export async function send(method, url, { body, headers, repeatable = false, keepalive = false } = {}) {
  const init = {
    method: method.toUpperCase(),
    headers: body === undefined ? headers : { ...headers, 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
    keepalive,
    // One limit for all tries, so that a request that hangs is not waited for three times.
    signal: AbortSignal.timeout(TIMEOUT_MS),
  };
  const response = await fetchWithRetries(sitePath(url), init, repeatable ? RETRY_DELAYS_MS : []);
  learnServerTime(response);
  if (response.ok || response.status === 304) return response;
  const { code = 'unavailable', message = `The server answered with status ${response.status}` } = await response
    .json()
    .catch(() => ({}));
  throw new ApiError(response.status, code, message, Number(response.headers.get('Retry-After')) || 0);
}

/** @param {string} url @param {RequestInit} init @param {number[]} delays @returns {Promise<Response>} */
async function fetchWithRetries(url, init, [delay, ...laterDelays]) {
  try {
    const response = await fetch(url, { ...init, cache: 'no-store' });
    // A reply that breaks off after its headers is as lost as one that never began.
    await response.clone().arrayBuffer();
    return response;
  } catch {
    if (init.signal?.aborted) throw new ApiError(0, 'offline', 'The server is not answering. Try again in a moment.');
    if (delay === undefined) throw new ApiError(0, 'offline', 'Cannot reach the server. Check your connection.');
    await new Promise((resolve) => setTimeout(resolve, delay));
    return fetchWithRetries(url, init, laterDelays);
  }
}

/** A fresh `Idempotency-Key`. (`crypto.randomUUID` is missing on plain HTTP, as on a home network.) */
export const newIdempotencyKey = () => crypto.getRandomValues(new Uint32Array(6)).join('-');

/**
 * Makes a function that gives each body its own key. Asking again after a lost reply then gets what was made, whatever
 * was typed in between, and no key is sent with two bodies.
 */
export function idempotencyKeys() {
  /** @type {Record<string, string>} */
  const keys = {};
  return (/** @type {object} */ body) => (keys[JSON.stringify(body)] ??= newIdempotencyKey());
}
