// What an owner can do with one property, and the buttons for it.

/** @import { Board, Move, Square } from './estate.js' */
/** @import { Shown, Table } from './tabletop.js' */
import { h, redraw, set } from '../../ui/dom.js';
import { showUntaken } from '../../ui/feedback.js';
import { button } from '../../ui/widgets.js';
import { money, mortgageValue, propertyAt, redemptionCost } from './estate.js';

/**
 * @typedef {object} Deal
 * @property {Extract<Move, { square: number }>['type']} type
 * @property {number} square
 * @property {string} verb
 * @property {string} [link] What stands between the verb and the property's name, as in "Build on".
 * @property {number} gain What it adds to the owner's cash.
 */

/** @param {Square[]} squares @param {'mortgage' | 'redeem'} type @param {number} square @returns {Deal} */
export const dealOn = (squares, type, square) =>
  type === 'mortgage'
    ? { type, square, verb: 'Mortgage', gain: mortgageValue(squares[square]) }
    : { type, square, verb: 'Redeem', gain: -redemptionCost(squares[square]) };

/** @param {Deal} deal */
const sumOf = ({ gain }) => (gain < 0 ? `pay ${money(-gain)}` : `get ${money(gain)}`);

/** @param {Square[]} squares @param {Deal} deal */
export const describeDeal = (squares, deal) =>
  `${[deal.verb, deal.link, squares[deal.square]?.name].filter(Boolean).join(' ')}: ${sumOf(deal)}`;

/** @param {Move | null | undefined} move @param {Deal} deal */
const isFor = (move, { type, square }) => move?.type === type && 'square' in move && move.square === square;

/** @template {Board} B @param {Table<B>} table @param {Shown<B>} shown @param {Deal} first */
function dealButton({ squares, play }, shown, first) {
  const { type, square } = first;
  // A deal that is on its way may make this one legal, and the turn checks that before it sends it.
  const isOpen = () => shown.dealing === type || shown.moves.some((move) => isFor(move, first));
  /** @param {UIEvent} event */
  const choose = ({ detail }) => {
    // A building is sold at half its cost, so a finger that bounces must not sell two.
    if (type === 'sell' && detail === 2) return showUntaken(element, 'Double tap ignored');
    if (!isOpen()) return showUntaken(element, 'Not possible just now');
    shown.dealing = type;
    play({ type, square });
  };
  const element = button(null, choose, { class: 'small' });
  return {
    element,
    /** @param {Deal} deal The same deal, at its price as the board now stands. */
    show(deal) {
      redraw(element, deal, () => [deal.verb, h('small', {}, sumOf(deal))]);
      set(element, {
        'aria-label': describeDeal(squares, deal),
        'aria-disabled': String(!isOpen()),
        'data-choice': isOpen() && (isFor(shown.hint, deal) ? 'hint' : ''),
      });
    },
  };
}

/**
 * A property's buttons, if it is the player's own. All stay in place whichever is legal, so that using one keeps
 * the focus, and a second tap cannot land on another.
 * @template {Board} B @param {Table<B>} table @param {Shown<B>} shown @param {number} number
 */
export function dealButtons(table, shown, number) {
  const element = h('div', { class: 'deals' });
  /** @type {ReturnType<typeof dealButton>[]} */
  let buttons = [];
  return {
    element,
    update() {
      const { board } = shown;
      const isOwn = board && table.ownSeats.includes(propertyAt(board, number)?.owner ?? -1);
      const deals = isOwn ? table.dealsOn(board, number) : [];
      const types = deals.map(({ type }) => type);
      redraw(element, types, () => {
        buttons = deals.map((deal) => dealButton(table, shown, deal));
        return buttons.map((each) => each.element);
      });
      deals.forEach((deal, index) => buttons[index]?.show(deal));
    },
  };
}
