/** @import { GameFeed } from '../api/feed.js' */
/** @import { AnyView, Asked, Dice, Game, Kind, Move } from '../types.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { Asking } from './asked.js' */
import { api } from '../api/client.js';
import { playWithoutPush } from '../api/my-feed.js';
import { messageOf, showError, toast } from '../ui/feedback.js';
import { icon } from '../ui/icons.js';
import { button, select } from '../ui/widgets.js';
import { askingOf, isStillAsked, isUnanswered, myTurn } from './asked.js';
import { change } from './commands.js';

/** A reply that takes longer than this is worth a word. */
const SLOW_MS = 1000;
/** After this long the turn is offered again. Both tries name the same version, so only one can count. */
const GIVE_UP_MS = 8000;
const NO_ANSWER = 'No answer has come, though that may still count. It is safe to play again.';

/** @param {Asked | undefined} turn @param {Move} move */
function isLegal(turn, move) {
  const matches = (/** @type {Move} */ listed) =>
    Object.entries(move).every(([key, value]) => JSON.stringify(Object(listed)[key]) === JSON.stringify(value));
  return turn?.moves.some(matches) || turn?.openMoves.some((type) => type === move.type);
}

/** The player's own turn: rolling, moving and asking for a hint. */
export class Turn {
  /** @type {Asking & { isSlow: boolean } | null} */
  #sent = null;
  /** @type {Asking & { best?: Move | null } | null} */
  #hint = null;
  /** Moves that were chosen while an earlier one was on its way. @type {Move[]} */
  #queue = [];
  /** What the player was asked when they last had the controls. @type {Asking & { isSameTask(): boolean } | undefined} */
  #seen;
  #feed;
  #kind;
  #dice;
  #onChange;

  /** @param {GameFeed} feed @param {Kind} kind @param {Dice} dice @param {() => void} onChange */
  constructor(feed, kind, dice, onChange) {
    this.#feed = feed;
    this.#kind = kind;
    this.#dice = dice;
    this.#onChange = onChange;
  }

  /** The roll or move that is on its way. A version that shows it ends the wait, even if the reply never comes. */
  get sending() {
    return this.#sent && isUnanswered(this.#feed, this.#sent) ? this.#sent : null;
  }

  get hint() {
    const isForThisSeat = this.#hint?.seat === myTurn(this.#feed.game)?.seat;
    return this.#hint && isForThisSeat && isUnanswered(this.#feed, this.#hint) ? this.#hint : null;
  }

  /** Notes what the player is asked, so that a queued Sell is dropped once the debt is paid. @param {Asking | undefined} asking @param {AnyView} view */
  see(asking, { moves }) {
    const task = () => asking && this.#feed.game.board && moves?.task?.(this.#feed.game.board, asking.seat);
    const then = task();
    this.#seen = asking && { ...asking, isSameTask: () => task() === then };
  }

  /** @param {Move} move */
  play(move) {
    this.#queue.push(move);
    this.playQueued();
  }

  /** Call it at each version. A move that cannot be played takes those behind it along, since they counted on it. */
  playQueued() {
    const [move] = this.#queue;
    if (!move || this.sending) return;
    if (this.#seen?.isSameTask() && isStillAsked(this.#feed, this.#seen) && isLegal(myTurn(this.#feed.game), move)) {
      this.#queue.shift();
      this.#send((path, asked) => api('post', '/v1/games/{id}/moves', { path, body: { ...asked, move } }));
    } else {
      const { length } = this.#queue.splice(0);
      toast(length > 1 ? `Your last ${length} moves could not be played.` : 'Your last move could not be played.');
    }
  }

  /** @param {AnyView} view */
  prompt({ moves }) {
    const { game } = this.#feed;
    const [turn, { board }, roll] = [myTurn(game), game, this.#dice.prompt];
    if (this.hint && moves && board) return `Hint: ${this.hint.best ? moves.label(this.hint.best, board) : roll}.`;
    const advice = turn && board && moves?.advise?.(board, turn.seat, turn.moves, turn);
    if (advice) return advice;
    // A kit that gives advice has had its say. Any other has only its prompt to tell of the moves beside a roll.
    if (!turn?.canRoll || (turn.moves.length > 0 && !moves?.advise)) return moves?.prompt ?? '';
    return game.dice === 'manual' ? `${roll} yourself, and enter the result.` : `${roll}.`;
  }

  /** Marks the legal moves on the board, and returns the other controls. @param {AnyView} view @returns {Child} */
  offer(view) {
    const { board, rated, tournament } = this.#feed.game;
    const turn = myTurn(this.#feed.game);
    if (!turn || !board) return null;
    const canHint = !rated && !tournament && turn.moves.length + turn.openMoves.length > 0;
    return [
      turn.canRoll && this.#rollControls(),
      ...[view.moves?.offer(turn.moves, board, this.hint?.best, turn)].flat(),
      canHint && button([icon('hint'), 'Hint'], () => this.#askForHint(turn.seat), { class: 'hint' }),
    ];
  }

  #rollControls() {
    const { name, verb, faceName } = this.#dice;
    const isManual = this.#feed.game.dice === 'manual';
    const names = Object.fromEntries(this.#kind.faces.map((face) => [face, faceName(face)]));
    const fields = Array.from({ length: isManual ? this.#kind.diceCount : 0 }, (_, index) =>
      select(names, '', { 'aria-label': `${name} ${index + 1}` }),
    );
    const roll = () => {
      const dice = isManual ? fields.map(({ value }) => Number(value)) : undefined;
      this.#send((path, asked) => api('post', '/v1/games/{id}/rolls', { path, body: { ...asked, dice } }));
    };
    const label = isManual ? `Enter ${verb.toLowerCase()}` : verb;
    return [...fields, button(label, roll, { class: 'primary', 'data-choice': true })];
  }

  /** @param {number} seat */
  async #askForHint(seat) {
    const { id, version } = this.#feed.game;
    const asking = askingOf(this.#feed.game, seat);
    const { best } = await api('post', '/v1/analysis', { body: { gameId: id, version, seat } });
    this.#hint = { ...asking, best };
    this.#onChange();
  }

  /** @param {(path: { id: string }, asked: { version: number, seat: number, feedTag?: string }) => Promise<Game>} request */
  async #send(request) {
    const feed = this.#feed;
    const seat = myTurn(feed.game)?.seat;
    if (this.sending || seat === undefined) return;
    const sent = { ...askingOf(feed.game, seat), isSlow: false };
    [this.#sent, this.#hint] = [sent, null];
    this.#onChange();
    /** @param {unknown} error */
    const giveUp = (error) => {
      if (this.#sent !== sent) return;
      const rest = this.#queue.splice(0).length ? ' The moves that you chose after it were not sent.' : '';
      this.#sent = null;
      showError(`${messageOf(error)}${rest}`);
      this.#onChange();
    };
    const timers = [
      setTimeout(() => {
        sent.isSlow = true;
        this.#onChange();
      }, SLOW_MS),
      setTimeout(() => this.sending && giveUp(NO_ANSWER), GIVE_UP_MS),
    ];
    const hasCounted = () => !isUnanswered(feed, sent);
    await change(
      feed,
      (path, version) => playWithoutPush((feedTag) => request(path, { version, seat, feedTag })),
      hasCounted,
    ).catch(giveUp);
    timers.forEach(clearTimeout);
    if (this.#sent === sent) this.#sent = null;
    // The player may have left the page, which then passes on no versions.
    this.playQueued();
    this.#onChange();
  }
}
