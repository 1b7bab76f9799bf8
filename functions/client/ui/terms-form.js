/** @import { Kind, NewGame } from '../types.js' */
/** @import { Timing } from './clock-field.js' */
import { clockField, isShort } from './clock-field.js';
import { h } from './dom.js';
import { checkbox, field, select } from './widgets.js';

/**
 * @typedef {object} TermsDraft What the player has chosen, whether or not the rest of the form allows it just now.
 * @property {Timing} [timing]
 * @property {'given' | 'random'} [order]
 * @property {boolean} [ownDice]
 * @property {boolean} [isPublic]
 * @property {boolean} [isRated]
 */

/** @typedef {{ hasRivals: boolean, hasOpenSeat: boolean, isAllOnline: boolean, hasHouseRules: boolean }} RestOfForm */

/**
 * A checkbox that is off and disabled, with the reason, while something else rules it out.
 * @param {string} label @param {string} help @param {TermsDraft} draft @param {'isPublic' | 'isRated'} key
 */
function conditionalChoice(label, help, draft, key) {
  const control = checkbox(false);
  const element = field(label, control, help);
  const note = element.querySelector('small');
  control.addEventListener('input', () => (draft[key] = control.checked));
  return {
    element,
    control,
    /** @param {string | null} obstacle */
    update(obstacle) {
      control.disabled = obstacle !== null;
      control.checked = obstacle === null && Boolean(draft[key]);
      if (note) note.textContent = obstacle ?? help;
    },
  };
}

/** The clock, the order of play, the dice, and whether a game is listed or rated. @param {Kind} kind @param {TermsDraft} draft Kept up to date. */
export function termsForm({ diceCount, maxSeats }, draft) {
  const clock = clockField(draft.timing ?? {});
  const orders = { '': 'As usual for this game', given: 'As listed', random: 'Drawn at random' };
  const order = select(orders, draft.order ?? '');
  const ownDice = checkbox(Boolean(draft.ownDice));
  const listed = conditionalChoice('List in the lobby', 'Anyone may take an open seat.', draft, 'isPublic');
  const rated = conditionalChoice('Rated', 'The result moves each player’s rating.', draft, 'isRated');
  const usesOwnDice = () => diceCount > 0 && ownDice.checked;

  function keepChoices() {
    draft.timing = clock.read();
    draft.order = order.value === 'given' || order.value === 'random' ? order.value : undefined;
    draft.ownDice = ownDice.checked;
  }

  /** @param {RestOfForm} rest */
  function obstacleToRating({ hasRivals, isAllOnline, hasHouseRules }) {
    if (!hasRivals) return 'Only with somebody to play against.';
    if (!isAllOnline) return 'Not with a computer or a shared screen.';
    if (hasHouseRules) return 'Only with the standard rules.';
    if (clock.read().untimed) return 'Only with a clock.';
    if (usesOwnDice()) return 'Not with your own dice.';
    return draft.order === 'given' ? 'Only if the order of play is drawn at random.' : null;
  }

  return {
    element: h(
      'div',
      { class: 'fields', oninput: keepChoices },
      clock.element,
      maxSeats > 1 && [field('Order of play', order), listed.element, rated.element],
      diceCount > 0 && field('Use our own dice', ownDice, 'Roll real dice and enter what they show.'),
    ),
    /** @param {RestOfForm} rest */
    update(rest) {
      listed.update(rest.hasOpenSeat ? null : 'Only with a seat for “Anyone with the link”.');
      rated.update(obstacleToRating(rest));
    },
    /** @param {boolean} isOnline Whether anybody plays from elsewhere. @returns {Partial<NewGame>} */
    read: (isOnline) => ({
      ...clock.read(isOnline),
      autoClaim: isShort(clock.read()),
      order: draft.order,
      dice: usesOwnDice() ? 'manual' : undefined,
      public: listed.control.checked,
      rated: rated.control.checked,
    }),
  };
}
