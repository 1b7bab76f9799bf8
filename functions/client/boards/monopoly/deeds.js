// The deed in the middle of the board, and the list of owned properties.

/** @import { Child } from '../../ui/dom.js' */
/** @import { Board } from './estate.js' */
/** @import { Shown, Table } from './tabletop.js' */
import { badge } from '../../draw/tokens.js';
import { fill, h, redraw } from '../../ui/dom.js';
import { dealButtons } from './deals.js';
import { FINE, JAIL_TRIES, money, propertyAt } from './estate.js';
import { tinted } from './ring.js';

/** What a square costs and earns, and whose it is. @template {Board} B @param {Table<B>} table @param {B} board @param {number} number @returns {Child} */
export function factsOf({ squares, names, rentText, termsOf }, board, number) {
  const { name, kind, price, rent } = squares[number] ?? {};
  const property = propertyAt(board, number);
  const title = h('b', {}, name);
  if (kind === 'tax') return [title, h('p', {}, `Pay ${name === 'Income Tax' ? 'up to ' : ''}${money(rent ?? 0)}`)];
  if (kind === 'jail') {
    return [title, h('p', {}, `Prisoners roll doubles in ${JAIL_TRIES} tries, pay ${money(FINE)} or use a card`)];
  }
  if (!price) return [title];
  const unowned = board.debt?.square === number ? 'Won, but not paid for' : 'For sale';
  const holder = property ? [badge(property.owner), names[property.owner]] : unowned;
  return [title, h('p', {}, holder, ` · ${money(price)}`), h('p', {}, rentText(board, number)), termsOf?.(number)];
}

/** @template {Board} B @param {Table<B>} table @param {Shown<B>} shown @param {number} number */
function deedCard(table, shown, number) {
  const [facts, deals] = [h('div', { class: 'facts' }), dealButtons(table, shown, number)];
  return {
    number,
    content: [facts, deals.element],
    update() {
      const { board } = shown;
      if (board) redraw(facts, [board.properties, board.debt], () => factsOf(table, board, number));
      deals.update();
    },
  };
}

/** @template {Board} B @param {Table<B>} table @param {Shown<B>} shown @param {number} number @param {number} owner */
function listRow(table, shown, number, owner) {
  const [square, note, deals] = [table.squares[number], h('small'), dealButtons(table, shown, number)];
  const about = h('span', { class: 'grow' }, square?.name, note);
  return {
    element: tinted(h('li', {}, badge(owner), about, deals.element), square),
    update() {
      if (shown.board) note.textContent = `${table.names[owner]} · ${table.rentText(shown.board, number)}`;
      deals.update();
    },
  };
}

/** @template {Board} B @param {Table<B>} table @param {Shown<B>} shown */
export function deeds(table, shown) {
  const [card, holdings] = [h('div', { class: 'deed' }), h('ul')];
  /** @type {ReturnType<typeof deedCard> | undefined} */
  let deed;
  /** @type {ReturnType<typeof listRow>[]} */
  let rows = [];
  const isRivals = (/** @type {{ owner: number }} */ { owner }) => Number(!table.ownSeats.includes(owner));

  return {
    card,
    list: h('details', { class: 'card holdings' }, h('summary', {}, 'Properties and mortgages'), holdings),

    update() {
      const owned = (shown.board?.properties ?? [])
        .map(({ square, owner }) => ({ square, owner }))
        .sort((a, b) => isRivals(a) - isRivals(b) || a.owner - b.owner || a.square - b.square);
      redraw(holdings, owned, () => {
        rows = owned.map(({ square, owner }) => listRow(table, shown, square, owner));
        return rows.map(({ element }) => element);
      });
      [deed, ...rows].forEach((part) => part?.update());
    },

    /** Shows a square's deed. @param {number} number */
    inspect(number) {
      if (deed?.number === number) return;
      deed = deedCard(table, shown, number);
      card.style.removeProperty('--group');
      fill(tinted(card, table.squares[number]), deed.content);
      deed.update();
    },
  };
}
