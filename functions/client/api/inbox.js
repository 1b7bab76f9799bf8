// Which of the player's games have unread messages, and which are muted. The server keeps both, for all their devices.

/** @import { Reply } from '../types.js' */
import { every } from '../ui/dom.js';
import { api } from './client.js';
import { hasFeed, onFeed } from './my-feed.js';
import { myName, onSessionChange } from './session.js';

const POLL_MS = 15_000;

/** @typedef {Reply<'get', '/v1/me/inbox'>} Inbox */

/** @type {Inbox} */
export let inbox = { unread: [], muted: [] };
onSessionChange(() => (inbox = { unread: [], muted: [] }));

const changes = new EventTarget();
let queue = Promise.resolve();

/** One change at a time, so that a slow reply cannot undo a later one. @param {() => Inbox | Promise<Inbox>} next */
export function changeInbox(next) {
  const changed = queue.then(async () => {
    inbox = await next();
    changes.dispatchEvent(new Event('change'));
  });
  queue = changed.catch(() => {});
  return changed;
}

/** Keeps `inbox` current until the signal aborts. @param {() => void} onChange @param {AbortSignal} signal */
export function watchInbox(onChange, signal) {
  if (signal.aborted) return;
  const read = () => document.hidden || changeInbox(() => api('get', '/v1/me/inbox')).catch(() => {});
  /** @param {string} id */
  const withUnread = (id) => (inbox.muted.includes(id) ? inbox : { ...inbox, unread: [...inbox.unread, id] });
  const stop = onFeed((news) => {
    if (news.type === 'resync') read();
    if (news.type === 'message' && news.message.by !== myName()) changeInbox(() => withUnread(news.gameId));
  });
  signal.addEventListener('abort', stop);
  changes.addEventListener('change', onChange, { signal });
  document.addEventListener('visibilitychange', read, { signal });
  every(POLL_MS, signal, () => hasFeed() || read());
  read();
}
