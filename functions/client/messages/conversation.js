/** @import { Message } from '../types.js' */
import { api } from '../api/client.js';
import { idempotencyKeys, isOutcomeUnknown } from '../api/http.js';
import { myName } from '../api/session.js';

/** One game's messages, which may arrive twice and in any order: from a read, the feed or a reply. */
export class Conversation {
  /** Oldest first. @type {Message[]} */
  messages = [];
  /** Unknown until the first read. @type {boolean | undefined} */
  phrasesOnly;

  /** Where the last page begins, which is all that a later read needs. @type {string | undefined} */
  #cursor;
  #keyFor = idempotencyKeys();
  #path;
  #onChange;

  /** @param {string} id The game's. @param {() => void} onChange */
  constructor(id, onChange) {
    this.#path = { id };
    this.#onChange = onChange;
  }

  get lastId() {
    return this.messages.at(-1)?.id ?? -1;
  }

  /** @param {Message[]} arrivals */
  take(arrivals) {
    const byId = new Map([...this.messages, ...arrivals].map((message) => [message.id, message]));
    this.messages = [...byId.values()].sort((a, b) => a.id - b.id);
    this.#onChange();
  }

  async read() {
    /** @type {Message[]} */
    const arrivals = [];
    for (let cursor = this.#cursor; ;) {
      const page = await api('get', '/v1/games/{id}/messages', { path: this.#path, query: { cursor, limit: 200 } });
      arrivals.push(...page.items);
      if (!page.nextCursor) {
        [this.#cursor, this.phrasesOnly] = [cursor, page.phrasesOnly];
        return this.take(arrivals);
      }
      cursor = page.nextCursor;
    }
  }

  /** After a failure, the same words can be sent again and count once. @param {{ text?: string, phrase?: string }} body */
  async send(body) {
    const [path, before, words] = [this.#path, this.lastId, body.text ?? body.phrase];
    try {
      this.take([await api('post', '/v1/games/{id}/messages', { path, body, idempotencyKey: this.#keyFor(body) })]);
    } catch (error) {
      // It may have arrived after all, or the table may now allow only phrases.
      await this.read().catch(() => {});
      const hasArrived = this.messages.some(({ id, by, text }) => id > before && by === myName() && text === words);
      if (!isOutcomeUnknown(error) || !hasArrived) throw error;
    }
    this.#keyFor = idempotencyKeys();
  }
}
