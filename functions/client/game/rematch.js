/** @import { Game, Kind } from '../types.js' */
import { api } from '../api/client.js';
import { GameFeed } from '../api/feed.js';
import { hasCode, isOutcomeUnknown } from '../api/http.js';
import { remember } from '../api/games.js';
import { myName } from '../api/session.js';
import { h } from '../ui/dom.js';
import { messageOf } from '../ui/feedback.js';
import { isFormerPlayer } from '../ui/player-name.js';
import { go, href } from '../ui/router.js';
import { button } from '../ui/widgets.js';
import { listOf } from '../ui/words.js';
import { isInvited, seatsOf } from './seats.js';

/** @typedef {{ line: string, action: () => HTMLElement | false }} State */

/** The players who sit at a table or are invited to it. @param {Game} game */
const playersOf = ({ seats }) => [...new Set(seats.flatMap((seat) => ('player' in seat ? [seat.player] : [])))];

/** @param {string[]} names */
const whoDeclined = (names) =>
  `${listOf(names.map((name) => (name === myName() ? 'You' : name)))} declined the rematch.`;

/** Offers or joins a finished game's rematch. If no reply comes, it looks whether that has happened. @param {string} id */
export async function askForRematch(id) {
  try {
    return await api('post', '/v1/games/{id}/rematch', { path: { id } });
  } catch (error) {
    if (!isOutcomeUnknown(error)) throw error;
    const { rematch } = await api('get', '/v1/games/{id}', { path: { id } });
    const next = rematch ? await api('get', '/v1/games/{id}', { path: { id: rematch } }) : undefined;
    if (next && next.status !== 'cancelled' && seatsOf(next, myName()).length) return next;
    throw error;
  }
}

/** The rematch of a finished game. That game only names it, so it is followed here to tell what has become of it. */
export class Rematch {
  /** @type {string | null} */
  #id = null;
  /** @type {GameFeed | undefined} */
  #next;
  #refusal = '';
  #following = new AbortController();
  #feed;
  #kind;
  #signal;
  #onChange;

  /** @param {GameFeed} feed The finished game's. @param {Kind} kind @param {AbortSignal} signal @param {() => void} onChange */
  constructor(feed, kind, signal, onChange) {
    this.#feed = feed;
    this.#kind = kind;
    this.#signal = signal;
    this.#onChange = onChange;
    signal.addEventListener('abort', () => this.#following.abort());
  }

  /** Follows the newest rematch, until it is over. */
  async follow() {
    const id = this.#feed.game.rematch;
    if (!id || id === this.#id || this.#signal.aborted) return;
    this.#following.abort();
    const following = new AbortController();
    [this.#id, this.#next, this.#following] = [id, undefined, following];
    // If it cannot be read, the plain Rematch button still leads to it.
    const next = await GameFeed.open(id, following.signal, { keepsHistory: false }).catch(() => undefined);
    if (following.signal.aborted) return;
    if (!next) {
      this.#id = null;
      return;
    }
    this.#next = next;
    next.onChange = () => {
      this.#onChange();
      if (next.game.status === 'finished' || next.game.status === 'cancelled') following.abort();
    };
    next.onChange();
  }

  /** What is true of the rematch now, and what the player can do about it. @returns {State} */
  get state() {
    const next = this.#next?.game;
    if (this.#refusal) return { line: this.#refusal, action: () => false };
    if (!next) return this.#asking('', 'Rematch');
    if (next.status === 'waiting') return this.#waiting(next);
    if (next.status === 'cancelled') {
      const names = next.events.flatMap((event) => (event.type === 'declined' && 'name' in event ? [event.name] : []));
      return this.#asking(names.length ? whoDeclined(names) : 'The rematch was cancelled.', 'Rematch');
    }
    if (next.status === 'finished') return linkTo(next, 'The rematch has been played.', 'See the rematch');
    return linkTo(next, 'The rematch is being played.', 'Go to the rematch');
  }

  /** @param {Game} next */
  #waiting(next) {
    if (isInvited(next)) return this.#asking(`${next.creator} has offered a rematch.`, 'Join the rematch');
    const isSeated = seatsOf(next, myName()).length > 0;
    const absent = playersOf(this.#feed.game).filter((player) => !playersOf(next).includes(player));
    if (absent.length) return this.#asking(whoDeclined(absent), isSeated ? 'Ask again' : 'Join the rematch');
    const awaited = next.seats.flatMap((seat) => (seat.type === 'invited' ? [seat.name] : []));
    return linkTo(next, `The rematch is waiting for ${listOf(awaited)}.`, 'Go to the rematch');
  }

  /** @param {string} line @param {string} label @returns {State} */
  #asking(line, label) {
    const hasPlayed = seatsOf(this.#feed.game, myName()).length > 0;
    if (hasPlayed && playersOf(this.#feed.game).some(isFormerPlayer)) {
      return { line: 'There can be no rematch, as a player has deleted their account.', action: () => false };
    }
    // One that is already waiting can still be joined.
    if (hasPlayed && this.#kind.isWithdrawn && this.#next?.game.status !== 'waiting') {
      return { line: 'There can be no rematch, as this site no longer offers this game.', action: () => false };
    }
    return { line, action: () => hasPlayed && button(label, () => this.#ask(), { class: 'primary' }) };
  }

  async #ask() {
    try {
      const next = await askForRematch(this.#feed.game.id);
      this.#following.abort();
      remember(next);
      go('game', next.id);
    } catch (error) {
      if (!hasCode(error, 'wrong_status') && !hasCode(error, 'invalid_request')) throw error;
      this.#refusal = messageOf(error);
      this.#onChange();
    }
  }
}

/** @param {Game} game @param {string} line @param {string} label @returns {State} */
const linkTo = ({ id }, line, label) => ({
  line,
  action: () => h('a', { class: 'button primary', href: href('game', id) }, label),
});
