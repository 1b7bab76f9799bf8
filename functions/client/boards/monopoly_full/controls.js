// The turn panel's buttons: one for each plain move, and one for each sheet that the moves need.

/** @import { Question } from '../../types.js' */
/** @import { Shown } from '../monopoly/tabletop.js' */
/** @import { SheetMaker, Table } from './sheets.js' */
/** @import { Board, Move } from './sums.js' */
import { set } from '../../ui/dom.js';
import { button } from '../../ui/widgets.js';
import { moveButton } from '../monopoly/tabletop.js';
import { bidSheet } from './bid-sheet.js';
import { offerSheet } from './offer-sheet.js';
import { propertiesSheet } from './properties-sheet.js';
import { sheetHolder } from './sheets.js';
import { couldRaise } from './sums.js';
import { tradeSheet } from './trade-sheet.js';
import { describeMove } from './words.js';

/** @typedef {{ make: SheetMaker, label: string, isQuestion?: boolean }} Opener A question must be answered for play to go on. */

/** @param {Board} board @returns {Opener | undefined} */
function questionOn({ auction, trade, debt }) {
  if (auction) return { make: bidSheet, label: 'Back to the auction', isQuestion: true };
  if (trade) return { make: offerSheet, label: 'Back to the offer', isQuestion: true };
  return debt ? { make: propertiesSheet, label: 'Raise the cash', isQuestion: true } : undefined;
}

/** @param {Question} asked @returns {Opener[]} */
const tradeOpener = ({ openMoves }) => (openMoves.includes('trade') ? [{ make: tradeSheet, label: 'Trade' }] : []);

/** @param {Table} table @param {Board} board @param {Move[]} moves @param {Question} asked @returns {Opener[]} */
function optionalSheets({ layout }, board, moves, asked) {
  const can = (/** @type {Move['type']} */ type) => moves.some((move) => move.type === type);
  const canDeal = moves.some((move) => 'square' in move);
  if (board.forSale !== null) {
    const isInReach = couldRaise(layout, board, asked.seat) >= (layout.squares[board.forSale]?.price ?? 0);
    return isInReach && !can('buy') ? [{ make: propertiesSheet, label: 'Raise cash' }] : [];
  }
  const openers = canDeal ? [{ make: propertiesSheet, label: can('build') ? 'Build' : 'Manage' }] : [];
  return [...openers, ...tradeOpener(asked)];
}

/** @param {Table} table @param {Shown<Board>} shown */
export function turnControls(table, shown) {
  /** @type {(Opener & { element: HTMLElement })[]} */
  let openers = [];
  /** @type {Move | null | undefined} */
  let hintShown;
  const sheets = sheetHolder(table, shown, markOpeners);

  function markOpeners() {
    for (const { make, label, isQuestion, element } of openers) {
      const isOpen = sheets.isOpen(make);
      set(element, { 'aria-expanded': String(isOpen) });
      element.textContent = isQuestion && isOpen ? 'See board' : label;
      element.classList.toggle('primary', Boolean(isQuestion) && !isOpen);
    }
  }

  /** @param {Opener[]} wanted @param {number} seat */
  function openerButtons(wanted, seat) {
    openers = wanted.map((opener) => {
      function toggle() {
        if (sheets.isOpen(opener.make)) sheets.putAside();
        else sheets.open(opener.make, seat);
        sheets.element.parentElement?.scrollIntoView({ block: 'nearest' });
      }
      // A lost focus goes to a choice in the turn panel, where one Enter too many cannot answer the question.
      const attributes = { class: 'sheet-opener', 'data-choice': opener.isQuestion };
      return { ...opener, element: button(opener.label, toggle, attributes) };
    });
    markOpeners();
    return openers.map(({ element }) => element);
  }

  /** Opens the sheet on which a new hint is played. @param {Move | null | undefined} hint @param {number} seat */
  function followHint(hint, seat) {
    if (!hint || hint === hintShown) return;
    hintShown = hint;
    if ('square' in hint) sheets.open(propertiesSheet, seat);
    if (hint.type === 'trade') sheets.open(tradeSheet, seat);
  }

  return {
    sheets,

    /** @param {Move[]} moves @param {Board} board @param {Move | null | undefined} hint @param {Question | undefined} asked */
    offer(moves, board, hint, asked) {
      sheets.offer(asked);
      if (!asked) return null;
      const question = questionOn(board);
      if (question) sheets.prompt(question.make, asked.seat);
      followHint(hint, asked.seat);
      if (question) return openerButtons([question, ...tradeOpener(asked)], asked.seat);
      const plain = moves
        .filter((move) => !('square' in move))
        .map((move) => moveButton(describeMove(table, move, board), move, hint, table.play));
      return [...plain, ...openerButtons(optionalSheets(table, board, moves, asked), asked.seat)];
    },
  };
}
