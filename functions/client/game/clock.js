/** @import { Asked, Game } from '../types.js' */
import { secondsUntil } from '../api/http.js';
import { h, set } from '../ui/dom.js';
import { countdown } from '../ui/words.js';
import { myTurn } from './asked.js';
import { stays } from './seats.js';

const HURRY_SECONDS = 10;
/** The most of a player's remaining time that animation may use. */
const SHARE_FOR_ANIMATION = 0.1;

/** The time left for a turn, or null if there is no clock. @param {Asked | undefined} turn */
export const secondsLeft = (turn) => (turn?.deadline ? secondsUntil(turn.deadline) : null);

/** What a seat has left of a total clock, or null if the game has none. @param {Game} game @param {number} seat */
export function totalLeft({ clock, turns }, seat) {
  if (!clock) return null;
  return secondsLeft(turns.find((turn) => turn.seat === seat)) ?? Math.ceil((clock.left[seat] ?? 0) / 1000);
}

/** The players' seats that are out of time. A total clock stays so, even after a late move. @param {Game} game */
export const lateSeats = (game) =>
  game.seats.flatMap((seat, index) => {
    const left = totalLeft(game, index) ?? secondsLeft(game.turns.find((turn) => turn.seat === index));
    return seat.type === 'player' && stays(seat) && left === 0 ? index : [];
  });

/** @param {Game} game */
export const isMyClockRunning = (game) => secondsLeft(myTurn(game)) !== null;

/** How long the player can afford to watch what others have played. @param {Game} game */
export const msToSpare = (game) => (secondsLeft(myTurn(game)) ?? Infinity) * 1000 * SHARE_FOR_ANIMATION;

export function clockFace() {
  const element = h('span', { role: 'timer', hidden: true });
  return {
    element,
    /** @param {number | null} seconds Null hides it. */
    show(seconds, isRunning = true) {
      element.hidden = seconds === null;
      if (seconds === null) return;
      const urgency = seconds <= HURRY_SECONDS ? 'hurry' : '';
      set(element, { class: `clock ${isRunning ? urgency : 'stopped'}` }).textContent = countdown(seconds);
    },
  };
}
