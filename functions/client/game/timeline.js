/** @import { AnyView, Board, GameEvent, Roll, Version } from '../types.js' */

/**
 * @typedef {object} Step One roll, move or other change, and how it left the game.
 * @property {GameEvent[]} events
 * @property {Board} board
 * @property {Roll | null} roll The latest roll.
 * @property {number | null} seat Who acts next.
 */

/** A game's history cut into steps, so that bots' turns, which share a version, can be shown one at a time. */
export class Timeline {
  /** @type {Step[]} */
  steps = [];
  #versionsRead = 0;
  #view;
  #moveEvent;

  /** @param {AnyView} view @param {string} [moveEvent] */
  constructor(view, moveEvent) {
    this.#view = view;
    this.#moveEvent = moveEvent;
  }

  /** @param {Version[]} versions All of them, oldest first. */
  extend(versions) {
    for (const { events, board } of versions.slice(this.#versionsRead)) {
      if (!board) continue;
      this.#split(events).forEach((part) => this.#addStep(part, board));
      // The boards between versions are worked out, but the one that ends a version is the server's own.
      const last = this.steps.at(-1);
      if (last) last.board = board;
    }
    this.#versionsRead = versions.length;
  }

  /** @param {GameEvent[]} events */
  #split(events) {
    /** @type {GameEvent[][]} */
    const parts = [];
    events.forEach((event, index) => {
      const opensStep = ['rolled', this.#moveEvent].includes(event.type) || events[index - 1]?.type === 'turnStarted';
      if (opensStep || index === 0) parts.push([]);
      parts.at(-1)?.push(event);
    });
    return parts;
  }

  /** @param {GameEvent[]} events @param {Board} fallback */
  #addStep(events, fallback) {
    const before = this.steps.at(-1) ?? { board: fallback, roll: null, seat: 0 };
    const step = { ...before, events, board: structuredClone(before.board) };
    for (const event of events) {
      if (event.type === 'started') step.board = structuredClone(event.board);
      else if (event.type === 'rolled') step.roll = { seat: event.seat ?? 0, dice: event.dice };
      else if (event.type === 'turnStarted') step.seat = event.seat;
      else if (event.type === 'finished' || event.type === 'cancelled') step.seat = null;
      Array.from(this.#view.animate(step.board, event));
    }
    this.steps.push(step);
  }
}
