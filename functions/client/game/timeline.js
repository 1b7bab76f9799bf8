/** @import { AnyKit, AnyView, Board, GameEvent, Roll, Version } from '../types.js' */
import { isTableTalk } from './asked.js';

/**
 * @typedef {object} Play A roll or a move.
 * @property {number} seat Who made it.
 * @property {string} [remark] Why it earned another turn, or came to nothing.
 */

/**
 * @typedef {object} Step One roll, move or other change, and how it left the game.
 * @property {GameEvent[]} events
 * @property {Board} board
 * @property {Roll | null} roll The latest roll.
 * @property {Play | null} play The latest roll or move.
 * @property {boolean} isPlay Whether this step is that roll or move.
 * @property {boolean} isRequested Whether a player asked for this step, as against the server playing on.
 * @property {number[]} playCounts How many rolls and moves each seat has made, less those taken back.
 * @property {number[]} [undone] In a takeback, the other seats whose play went with it.
 * @property {number | null} actor Who rolled or moved in this step, or else whose turn it came in.
 * @property {number | null} seat Whose turn it is afterwards.
 * @property {(number | null)[]} turnOf Whose turn it was before each event.
 * @property {number} animationMs
 * @property {(Step | undefined)[]} beforeMove For each seat, where a takeback of its latest move would lead.
 */

/** The other seats whose play would go with a takeback of this seat's move. @param {Step | undefined} step @param {number} seat */
export function repliersTo(step, seat) {
  const then = step?.beforeMove[seat]?.playCounts;
  if (!step || !then) return [];
  return step.playCounts.flatMap((count, other) => (other !== seat && count > (then[other] ?? 0) ? other : []));
}

/** A game's history cut into steps, so that bots' turns, which share a version, can be shown one at a time. */
export class Timeline {
  /** @type {Step[]} */
  steps = [];
  #versionsRead = 0;
  #view;
  #beginsMove;

  /** @param {AnyView} view @param {AnyKit['beginsMove']} beginsMove */
  constructor(view, beginsMove) {
    this.#view = view;
    this.#beginsMove = beginsMove;
  }

  /** @param {Version[]} versions All of them, oldest first. */
  extend(versions) {
    for (const { events, board } of versions.slice(this.#versionsRead)) {
      if (!board) continue;
      // What follows one of these is forced, and cannot be taken back.
      const requested = events.find(
        (event) => !isTableTalk(event) || /^(autoSet|proposalDeclined|proposalWithdrawn)$/.test(event.type),
      );
      for (const part of this.#split(events)) this.#addStep(part, board, part[0] === requested);
      // The boards between versions are worked out, but the one that ends a version is the server's own.
      const last = this.steps.at(-1);
      if (last) last.board = board;
    }
    this.#versionsRead = versions.length;
  }

  /** @param {GameEvent} event @param {GameEvent} [previous] */
  #beginsPlay(event, previous) {
    return event.type === 'rolled' || Boolean(this.#beginsMove?.(event, previous));
  }

  /** @param {GameEvent[]} events */
  #split(events) {
    /** @type {GameEvent[][]} */
    const parts = [];
    const { animate } = this.#view;
    // Without `animate` the boards within a version are unknown, but for the one that it starts from.
    const isBoardKnown = (part = parts.at(-1)) =>
      animate || part?.every(isTableTalk) || part?.some(({ type }) => type === 'started');
    events.forEach((event, index) => {
      const previous = events[index - 1];
      const isNext = previous?.type === 'turnStarted' || this.#beginsPlay(event, previous);
      if (!previous || (isNext && isBoardKnown())) parts.push([]);
      parts.at(-1)?.push(event);
    });
    return animate || parts.length ? parts : [[]];
  }

  /** @param {GameEvent[]} events @param {Board} fallback @param {boolean} isRequested */
  #addStep(events, fallback, isRequested) {
    const previous = this.steps.at(-1);
    const before = previous ?? { board: fallback, roll: null, play: null, seat: 0, beforeMove: [], playCounts: [] };
    /** @type {Step} */
    const step = {
      ...before,
      events,
      board: structuredClone(before.board),
      isPlay: false,
      isRequested,
      undone: undefined,
      actor: before.seat,
      turnOf: [],
      animationMs: 0,
    };
    for (const event of events) {
      step.turnOf.push(step.seat);
      for (const ms of this.#view.animate?.(step.board, event, step.seat) ?? []) step.animationMs += ms;
      if (event.type === 'rolled') step.roll = { seat: event.seat ?? 0, dice: event.dice };
      else if (event.type === 'turnStarted') step.seat = event.seat;
      else if (event.type === 'finished' || event.type === 'cancelled') step.seat = null;
      else if (event.type === 'resigned' || event.type === 'timedOut') step.beforeMove = [];
    }
    // The opening board comes whole, with its first turn already begun.
    const started = events.find((event) => event.type === 'started');
    if (started) step.board = started.board;
    const tookBack = events.find((event) => event.type === 'tookBack');
    if (tookBack) {
      const seat = tookBack.seat ?? 0;
      const { roll = null, beforeMove = [], playCounts = [] } = before.beforeMove[seat] ?? {};
      const undone = repliersTo(previous, seat);
      Object.assign(step, { board: tookBack.board, play: null, roll, beforeMove, playCounts, undone });
    }
    const [first] = events;
    if (first && this.#beginsPlay(first)) {
      step.actor = first.seat;
      step.play = { seat: first.seat ?? 0, remark: this.#view.remark?.(step) };
      step.isPlay = true;
      step.playCounts = [...step.playCounts];
      step.playCounts[step.play.seat] = (step.playCounts[step.play.seat] ?? 0) + 1;
      if (isRequested && first.type !== 'rolled') {
        step.beforeMove = [...step.beforeMove];
        step.beforeMove[step.play.seat] = previous;
      }
    }
    this.steps.push(step);
  }
}
