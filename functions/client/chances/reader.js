/** @import { Item } from './placing.js' */
import { api } from '../api/client.js';
import { ApiError, hasCode } from '../api/http.js';
import { myName } from '../api/session.js';
import { storageKey } from '../api/storage.js';
import { messageOf } from '../ui/feedback.js';

/** A gateway's own 429 does not say how long to wait. */
const USUAL_WAIT_SECONDS = 5;

/** How long to wait if this error is a quota's, and otherwise null. @param {unknown} error */
export function quotaWaitMs(error) {
  if (!(error instanceof ApiError) || error.status !== 429) return null;
  return (error.retryAfter || USUAL_WAIT_SECONDS) * 1000;
}

/** The latest review is kept for the life of the tab, so that Back and a reload need not have it worked out again. */
const STORAGE_KEY = storageKey('review');

/** @typedef {{ seat?: number, isAnonymous: boolean }} Viewer Whose secrets the review may use. */

/** Reads a game's review a page at a time, and goes on from where it stopped. */
export class ReviewReader {
  /** @type {Item[]} */
  items = [];
  /** @type {'reading' | 'waiting' | 'failed' | 'forbidden' | 'done'} */
  state = 'reading';
  problem = '';

  /** @type {string | undefined} */
  #cursor;
  #id;
  #viewer;
  #subject;
  #signal;
  #onChange;

  /** @param {string} id @param {Viewer} viewer @param {AbortSignal} signal @param {() => void} onChange */
  constructor(id, viewer, signal, onChange) {
    this.#id = id;
    this.#viewer = viewer;
    this.#subject = JSON.stringify([id, myName(), viewer]);
    this.#signal = signal;
    this.#onChange = onChange;
    this.#recall();
    addEventListener('online', () => this.retry(), { signal });
    this.#read();
  }

  retry() {
    if (this.state !== 'failed') return;
    this.state = 'reading';
    this.#onChange();
    this.#read();
  }

  async #read() {
    while (this.state === 'reading' && !this.#signal.aborted) {
      await this.#readPage().catch((error) => this.#recover(error));
      if (!this.#signal.aborted) this.#onChange();
    }
  }

  async #readPage() {
    const { seat, isAnonymous } = this.#viewer;
    const request = { path: { id: this.#id }, query: { cursor: this.#cursor, limit: 200, seat }, isAnonymous };
    const { items, nextCursor } = await api('get', '/v1/games/{id}/review', request);
    this.#cursor = nextCursor ?? undefined;
    this.items.push(...items);
    if (!nextCursor) this.state = 'done';
    if (!this.#signal.aborted) this.#keep();
  }

  /** @param {unknown} error */
  async #recover(error) {
    const waitMs = quotaWaitMs(error);
    if (waitMs === null) {
      [this.state, this.problem] = [hasCode(error, 'forbidden') ? 'forbidden' : 'failed', messageOf(error)];
      return;
    }
    this.state = 'waiting';
    if (!this.#signal.aborted) this.#onChange();
    await new Promise((resolve) => setTimeout(resolve, waitMs));
    this.state = 'reading';
  }

  #keep() {
    try {
      const kept = { subject: this.#subject, items: this.items, cursor: this.#cursor };
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify(kept));
    } catch {
      // The storage is full. The pages that fitted are still there, and the rest can be read again.
    }
  }

  #recall() {
    const kept = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? 'null');
    if (kept?.subject !== this.#subject) return;
    [this.items, this.#cursor] = [kept.items, kept.cursor];
    if (!kept.cursor) this.state = 'done';
  }
}
