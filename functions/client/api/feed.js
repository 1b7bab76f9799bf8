/** @import { Game, Pushed, Version } from '../types.js' */
import { api, sendAsPlayer } from './client.js';
import { erasedNames, hasSecrets, lacksMySecrets, readVersions, recall, renamed, sharesSecrets } from './games.js';
import { ApiError, send } from './http.js';
import { followLive } from './live.js';

const POLL_MS = 2000;
/** A push can be lost without the socket closing, and an erasure may have none. So a game is read after this long without news. */
const RECHECK_MS = { waiting: 10_000, timed: 30_000, other: 120_000 };
/** How long a push waits for the reply to the player's own request, which would save a read. */
const REPLY_WAIT_MS = 1000;

/** One game and all its versions, kept current: by WebSocket if possible, else by polling. */
export class GameFeed {
  /**
   * Every version so far, oldest first, with no gaps unless the history was declined.
   * At a shared screen these are the public view, and only `game` is a seat's own.
   * @type {Version[]}
   */
  versions = [];
  isOffline = false;
  /** Why the server no longer has the game, if so. */
  whyGone = '';
  onChange = () => {};

  #isLive = false;
  #readAt = Date.now();
  #etag = '';
  #keepsHistory = true;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Promise<unknown>} */
  #reply = Promise.resolve();
  /** The latest public view that was set aside for the player's own. @type {Game | undefined} */
  #announced;
  /** The latest version that a push told of without bringing all of it. */
  #awaited = 0;
  #chooseSocket = () => {};

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
  }

  /**
   * @param {string} id @param {AbortSignal} signal Stops the updates.
   * @param {{ keepsHistory?: boolean }} [options] Without the history, only `game` is of use.
   */
  static async open(id, signal, { keepsHistory = true } = {}) {
    const justMade = recall(id);
    const feed = new GameFeed(justMade ?? (await api('get', '/v1/games/{id}', { path: { id } })));
    feed.#keepsHistory = keepsHistory;
    // Nobody else can move in such a game while the socket connects, so there is nothing to poll for or catch up on.
    // It is still followed, because its player may go on to open it on a second device.
    feed.#isLive = justMade !== undefined && isCreatorsAlone(justMade);
    await feed.#enqueue(feed.game);
    if (!signal.aborted) feed.#follow(signal);
    return feed;
  }

  /** Takes the game from any source, in any order, and keeps the newest. @param {Pushed} game */
  accept(game) {
    return game.partial || lacksMySecrets(game) ? this.#readInstead(game) : this.#enqueue(game);
  }

  /** Takes the reply to a request that is on its way. @param {Promise<Game>} request */
  acceptReply(request) {
    const accepted = request.then((game) => this.accept(game));
    this.#reply = accepted.catch(() => {});
    return accepted;
  }

  /** Reads the game now. A failure shows as `isOffline`. */
  async refresh() {
    this.#readAt = Date.now();
    try {
      const headers = this.#etag ? { 'If-None-Match': this.#etag } : undefined;
      const response = await (hasSecrets(this.game) ? sendAsPlayer : send)('get', `/v1/games/${this.game.id}`, {
        headers,
      });
      if (response.ok) {
        await this.#enqueue(await response.json());
        this.#etag = response.headers.get('ETag') ?? '';
      }
      if (!this.game.board && !this.game.unreadable) await this.#rereadNames();
      this.#setOffline(false);
    } catch (error) {
      this.#setOffline(true, error instanceof ApiError && error.code === 'not_found' ? error.message : '');
    }
  }

  /** Only the history names those who declined or left a waiting room, so their erasure makes no new version. */
  async #rereadNames() {
    if (!this.#keepsHistory || !this.versions.some(({ events }) => events.some((event) => 'name' in event))) return;
    const reread = await readVersions(this.game.id, 1, this.versions.length, { isAnonymous: sharesSecrets(this.game) });
    this.versions = [...reread, ...this.versions.slice(reread.length)];
    this.onChange();
  }

  /** @param {Pushed} pushed Cut short, or without the player's secrets. */
  async #readInstead(pushed) {
    if (pushed.version <= this.#awaited) return;
    this.#awaited = pushed.version;
    if (!pushed.partial) this.#announced = pushed;
    await Promise.race([this.#reply, new Promise((resolve) => setTimeout(resolve, REPLY_WAIT_MS))]);
    if (this.game.version < pushed.version) await this.refresh();
  }

  /** @param {Game} game */
  #enqueue(game) {
    const appended = this.#queue.then(() => this.#append(game));
    this.#queue = appended.catch(() => this.#setOffline(true));
    return appended;
  }

  /** @param {Game} game */
  async #append(game) {
    const known = this.versions.at(-1)?.version ?? 0;
    const erased = erasedNames(this.game, game);
    if (game.version < known || (game.version === known && !erased.size && game.unreadable === this.game.unreadable))
      return;
    if (game.version > known) {
      const added = this.#keepsHistory && !game.unreadable ? await this.#versionsUpTo(game, known + 1) : [game];
      this.versions = [...this.versions, ...added];
    }
    // The server may not have rewritten the history yet, so it is no use reading it again.
    if (erased.size) this.versions = this.versions.map((version) => renamed(version, erased));
    this.game = game;
    this.#readAt = Date.now();
    this.#chooseSocket();
    this.onChange();
  }

  /** @param {Game} game @param {number} first */
  async #versionsUpTo(game, first) {
    const reader = { isAnonymous: sharesSecrets(game) };
    const latest = reader.isAnonymous ? this.#announced : game;
    if (latest?.version !== game.version) return readVersions(game.id, first, game.version, reader);
    return [...(await readVersions(game.id, first, game.version - 1, reader)), latest];
  }

  /** @param {boolean} isOffline */
  #setOffline(isOffline, whyGone = '') {
    if (isOffline === this.isOffline && whyGone === this.whyGone) return;
    [this.isOffline, this.whyGone] = [isOffline, whyGone];
    this.onChange();
  }

  /** @param {AbortSignal} signal */
  #follow(signal) {
    this.#chooseSocket = followLive(this, signal, {
      onGame: (game) => this.accept(game),
      onLiveChange: (isLive) => {
        if (isLive && !this.#isLive) this.refresh();
        this.#isLive = isLive;
      },
    });
    const timer = setInterval(() => this.#isReadDue() && this.refresh(), POLL_MS);
    signal.addEventListener('abort', () => {
      clearInterval(timer);
      this.onChange = this.#chooseSocket = () => {};
    });
    addEventListener('online', () => this.refresh(), { signal });
    addEventListener('offline', () => this.refresh(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden || this.refresh(), { signal });
  }

  #isReadDue() {
    const [age, { status, turn }] = [Date.now() - this.#readAt, this.game];
    const isBehind = this.game.version < this.#awaited;
    const needsPolling = !this.#isLive || this.isOffline || isBehind;
    if (document.hidden) return needsPolling && age > RECHECK_MS.timed;
    if (status === 'waiting') return needsPolling || age > RECHECK_MS.waiting;
    return needsPolling || age > (turn?.deadline ? RECHECK_MS.timed : RECHECK_MS.other);
  }
}

/** Whether nobody but its creator can change a game. @param {Game} game */
const isCreatorsAlone = ({ seats, creator }) =>
  seats.every((seat) => seat.type === 'bot' || (seat.type === 'player' && seat.player === creator));
