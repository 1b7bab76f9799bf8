/** @import { Dice, Game, Roll } from '../types.js' */
/** @import { Playback } from './playback.js' */
/** @import { Step } from './timeline.js' */
import { fill, h, set } from '../ui/dom.js';
import { nameOrYou } from './status.js';
import { mySeats } from './seats.js';

/** Whose roll is on show, and why it earned another turn or came to nothing. @param {Game} game @param {Dice} dice @param {Step | undefined} step */
function captionOf(game, dice, step) {
  const { roll, play } = step ?? {};
  const remark = play?.remark ? `: ${play.remark}` : '';
  if (roll) return `${nameOrYou(game, roll.seat)} ${dice.past} ${dice.say(roll.dice)}${remark}.`;
  return play?.remark ? `${nameOrYou(game, play.seat)} moved${remark}.` : '';
}

/**
 * The step on which the player lost their latest turn, once others have played since.
 * Bots answer at once, so it would otherwise be gone before it could be read. A takeback has no play, and ends the search.
 * @param {Game} game @param {Step[]} steps @param {number} index
 */
function myLostTurn(game, steps, index) {
  const mine = mySeats(game);
  const latest = steps.findLast(({ play }, at) => at <= index && (!play || mine.includes(play.seat)));
  const isPast = latest?.roll?.seat !== steps[index]?.roll?.seat;
  return isPast && latest?.play?.remark ? latest : undefined;
}

/** The dice, with a caption and the player's news. @param {Dice} dice @param {number} diceCount */
export function lastPlay(dice, diceCount) {
  const tray = h('div', { class: 'dice', role: 'img', hidden: !diceCount });
  const [earlier, latest, told] = [h('p', { class: 'earlier' }), h('p'), h('p', { class: 'told' })];
  return {
    element: h('div', { class: 'last-play' }, tray, h('div', {}, earlier, latest), told),

    /** @param {Roll | null} roll @param {boolean} isFresh */
    showRoll(roll, isFresh) {
      const faces = roll?.dice ?? Array.from({ length: diceCount }, () => null);
      const label = roll ? `Last roll: ${dice.say(roll.dice)}` : 'Not rolled yet';
      set(tray, { class: isFresh ? 'dice rolling' : 'dice', 'aria-label': label });
      fill(
        tray,
        faces.map((face) => dice.draw(face)),
      );
    },

    /** @param {Game} game @param {Step[]} steps @param {Playback} playback @param {string} news */
    show(game, steps, { index, isReviewing }, news) {
      earlier.textContent = isReviewing ? '' : captionOf(game, dice, myLostTurn(game, steps, index));
      latest.textContent = isReviewing ? '' : captionOf(game, dice, steps[index]);
      told.textContent = news;
    },
  };
}
