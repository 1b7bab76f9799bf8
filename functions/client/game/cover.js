/** @import { GameFeed } from '../api/feed.js' */
/** @import { AnyKit } from '../types.js' */
import { sharesSecrets } from '../api/games.js';
import { myTurn } from './asked.js';

/**
 * Keeps the people at a shared screen from seeing each other's secrets. The log and the replay there are the public
 * view, and so is the board until the seat that is asked says that it is looking.
 */
export class Cover {
  /** @type {number | undefined} */
  #looking;
  #feed;
  #kit;
  #onChange;

  /** @param {GameFeed} feed @param {AnyKit} kit @param {() => void} onChange */
  constructor(feed, kit, onChange) {
    this.#feed = feed;
    this.#kit = kit;
    this.#onChange = onChange;
  }

  get hasSomethingToHide() {
    const { game } = this.#feed;
    return Boolean(sharesSecrets(game) && game.board && (this.#kit.isSecret?.(game.board) ?? true));
  }

  /** The seat that must have the screen to itself, if any. */
  get #privateSeat() {
    return this.hasSomethingToHide ? myTurn(this.#feed.game)?.seat : undefined;
  }

  get isClosed() {
    return this.#privateSeat !== undefined && this.#privateSeat !== this.#looking;
  }

  /** The board of the seat that is looking, to draw in place of the public one. */
  get ownBoard() {
    return this.#privateSeat !== undefined && !this.isClosed ? this.#feed.game.board : null;
  }

  lift() {
    this.#looking = this.#privateSeat;
    this.#onChange();
  }

  /** Call it at each version. Once a seat is no longer asked, the screen may change hands. */
  follow() {
    if (this.#looking !== this.#privateSeat) this.#looking = undefined;
  }
}
