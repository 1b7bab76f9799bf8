/** @import { AnyView, Roll } from '../types.js' */
/** @import { Step } from './timeline.js' */

const ROLL_MS = 520;
const BETWEEN_STEPS_MS = 280;
const READ_REMARK_MS = 700;
/** One version can hold dozens of steps, which are then hurried through. */
const LONGEST_CATCH_UP_MS = 20_000;

/** How long to rest on a step before the next. @param {Step} step */
const restAfter = ({ play }) => (play?.remark ? READ_REMARK_MS : BETWEEN_STEPS_MS);

/** How long a step takes at the normal pace, at most. @param {Step} step */
const lengthOf = (step) => ROLL_MS + step.animationMs + restAfter(step);

/** Moves the board through a game's steps: live, as they arrive, or back and forth in a replay. */
export class Playback {
  /** The step on the board, or being animated. */
  index = 0;
  isAnimating = false;
  /** The player has gone back in time, so new steps wait for them. */
  isReviewing = false;
  /** A replay is running by itself. */
  isRunning = false;

  #target = 0;
  /** The slowest pace that still leaves the player their time. */
  #paceLimit = Infinity;
  /** Counts jumps, so that an animation can tell that it has been overtaken. */
  #jumps = 0;
  #steps;
  #stage;

  /**
   * @param {Step[]} steps Grows as the game goes on.
   * @param {object} stage
   * @param {AnyView} stage.view
   * @param {() => number} stage.pace Multiplies every pause; 0 is no animation.
   * @param {() => number} stage.msToSpare How long the player can afford to watch new steps.
   * @param {(roll: Roll | null, isFresh: boolean) => void} stage.showRoll
   * @param {() => void} stage.onChange
   */
  constructor(steps, stage) {
    this.#steps = steps;
    this.#stage = stage;
  }

  get last() {
    return this.#steps.length - 1;
  }

  get pace() {
    return Math.min(this.#stage.pace(), this.#paceLimit);
  }

  /** The board shows the game as it is now. */
  get isCurrent() {
    return this.index === this.last && !this.isAnimating;
  }

  /** The latest step whose outcome is on the board. */
  get settled() {
    return this.isAnimating ? this.index - 1 : this.index;
  }

  /** Shows a step at once, and stays there. @param {number} index */
  jumpTo(index) {
    this.#cutTo(index);
    this.isReviewing = this.index < this.last;
    this.#stage.onChange();
  }

  /** Shows a step at once, and plays on from it to the game as it is now. @param {number} index */
  followFrom(index) {
    this.#cutTo(index);
    this.isReviewing = false;
    this.catchUp();
  }

  /** Animates the steps that have arrived, unless the player is looking at earlier ones. */
  catchUp() {
    // A version whose events are all hidden adds no step, but may still change the board.
    if (this.isCurrent) return this.jumpTo(this.last);
    if (this.isReviewing || this.index === this.last) return this.#stage.onChange();
    const unseenMs = this.#steps.slice(this.settled + 1).reduce((sum, step) => sum + lengthOf(step), 0);
    this.#paceLimit = Math.min(this.#stage.msToSpare(), LONGEST_CATCH_UP_MS) / unseenMs;
    if (this.pace === 0 || document.hidden) this.jumpTo(this.last);
    else this.#playTo(this.last);
  }

  /** In a replay, goes to the next step. In live play, cuts short the step that is being animated. */
  forward() {
    if (!this.isReviewing) this.followFrom(this.index);
    else if (this.isAnimating || this.pace === 0) this.jumpTo(this.index + 1);
    else this.#playTo(Math.min(this.index + 1, this.last));
  }

  /** Replays from here to the end, or from the start if this is the end. */
  run() {
    if (this.index === this.last) this.jumpTo(0);
    this.isRunning = true;
    this.#playTo(this.last);
  }

  /** @param {number} index */
  #cutTo(index) {
    this.#jumps++;
    this.index = this.#target = Math.max(0, Math.min(index, this.last));
    this.isAnimating = this.isRunning = false;
    this.#paceLimit = Infinity;
    this.#settle();
  }

  /** @param {number} target */
  async #playTo(target) {
    this.#target = target;
    if (this.isAnimating) return this.#stage.onChange();
    const jumps = this.#jumps;
    this.isAnimating = true;
    while (this.index < this.#target) {
      this.index++;
      this.#stage.onChange();
      for (const ms of this.#frames()) {
        await new Promise((resolve) => setTimeout(resolve, ms));
        if (jumps !== this.#jumps) return;
      }
    }
    this.jumpTo(this.index);
  }

  /** Draws the current step frame by frame, and yields how long to hold each. */
  *#frames() {
    const [before, step] = [this.#steps[this.index - 1], this.#steps[this.index]];
    if (!before || !step) return;
    const { view, showRoll } = this.#stage;
    const board = structuredClone(before.board);
    for (const [index, event] of this.pace ? step.events.entries() : []) {
      if (event.type === 'rolled' && event.dice === step.roll?.dice) {
        showRoll(step.roll, true);
        yield ROLL_MS * this.pace;
      }
      for (const ms of view.animate?.(board, event, step.turnOf[index] ?? null) ?? []) {
        view.draw({ board, events: step.events.slice(0, index + 1), seat: before.seat });
        yield ms * this.pace;
      }
    }
    this.#settle();
    // Without animation only a replay gets here, and it still needs time to be read.
    if (this.index < this.#target) yield restAfter(step) * (this.pace || 3);
  }

  #settle() {
    const step = this.#steps[this.index];
    if (!step) return;
    this.#stage.view.draw(step);
    this.#stage.showRoll(step.roll, false);
  }
}
