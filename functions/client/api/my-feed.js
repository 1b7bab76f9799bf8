// The signed-in player's one socket, which brings the news of all their games and tournaments.

/** @import { Game, Message, Pushed } from '../types.js' */
import { isMyTurn } from '../game/asked.js';
import { api } from './client.js';
import { hasCode } from './http.js';
import { myName, onSessionChange, refreshSession } from './session.js';
import { holdSocket } from './socket.js';
import { stored } from './storage.js';

/**
 * `resync` comes from the client itself, whenever messages may have been missed: read again what is on show.
 * @typedef {{ type: 'game', game: Pushed, yourTurn: boolean }
 *   | { type: 'message', gameId: string, message: Message }
 *   | { type: 'tournament', id: string }
 *   | { type: 'signedOut' | 'resync' }} FeedMessage
 */

/** @typedef {'none' | 'connecting' | 'open' | 'down'} FeedStatus There is none for a visitor, or on a server without feeds. */

/** How long a roll or a move may wait for its reply before the feed is asked to bring it too. */
const REPLY_PATIENCE_MS = 2000;

/** @type {Set<(message: FeedMessage) => void>} */
const listeners = new Set();
const statusChanges = new EventTarget();
/** @type {FeedStatus} */
let status = 'none';
let connection = new AbortController();
/** The server does not push a roll or a move to the feed whose tag it names. @type {string | undefined} */
let tag = crypto.getRandomValues(new Uint32Array(1))[0]?.toString(36);

export const feedStatus = () => status;

/** Whether messages are arriving just now. While they are not, what must stay current has to be polled. */
export const hasFeed = () => status === 'open';

/** Returns a function that stops the listener. @param {(message: FeedMessage) => void} listener */
export function onFeed(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** @param {() => void} listener @param {AbortSignal} signal */
export const onFeedStatus = (listener, signal) => statusChanges.addEventListener('change', listener, { signal });

/** @param {FeedStatus} next */
function setStatus(next) {
  status = next;
  statusChanges.dispatchEvent(new Event('change'));
  if (hasFeed()) deliver({ type: 'resync' });
}

/** @param {FeedMessage} message */
function deliver(message) {
  // A refused renewal ends the session and says so. Another tab may have a newer session, which is then adopted.
  if (message.type === 'signedOut') refreshSession().catch(() => {});
  listeners.forEach((listener) => listener(message));
}

async function findUrl() {
  try {
    return (await api('post', '/v1/me/feed', { body: { tag } })).url;
  } catch (error) {
    if (hasCode(error, 'not_found')) return null;
    throw error;
  }
}

function connect() {
  connection.abort();
  connection = new AbortController();
  setStatus(myName() ? 'connecting' : 'none');
  if (myName()) holdSocket(findUrl, connection.signal, { onMessage: deliver, onStatus: setStatus });
}

/** Opens the feed again without its tag, so that it brings every version, and catches up on what it was spared. */
function dropTag() {
  if (!tag) return;
  tag = undefined;
  if (connection.signal.aborted) return;
  setStatus('down');
  connect();
}

/**
 * Makes a roll or a move, and passes on its reply in place of a push. If the reply is late or is a failure, the move may
 * still count, now or later, and only the feed can tell of that.
 * @param {(feedTag: string | undefined) => Promise<Game>} request
 */
export async function playWithoutPush(request) {
  if (!tag || !hasFeed()) return request(undefined);
  const [player, timer] = [myName(), setTimeout(dropTag, REPLY_PATIENCE_MS)];
  try {
    const game = await request(tag);
    if (myName() === player) deliver({ type: 'game', game, yourTurn: isMyTurn(game) });
    return game;
  } catch (error) {
    dropTag();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * For a task that ends the session on purpose, which the feed would otherwise report as bad news.
 * @param {() => Promise<void>} task
 */
export async function withoutFeed(task) {
  connection.abort();
  setStatus('down');
  await task().finally(connect);
}

/** The server sends no alert to a player who seems to be at the table, so a phone that is put away closes its feed. */
function closeWhileAway() {
  let isAway = false;
  const leave = () => {
    isAway = status !== 'none';
    connection.abort();
    if (isAway) setStatus('down');
  };
  document.addEventListener('freeze', leave);
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) return stored('alerts').read() && matchMedia('(pointer: coarse)').matches && leave();
    if (isAway) connect();
    isAway = false;
  });
}

export function followMyFeed() {
  closeWhileAway();
  onSessionChange(connect);
  connect();
}
