// A trade as both of its players see it before they agree to it.

/** @import { Table } from './sheets.js' */
/** @import { Board, Side, Trade } from './sums.js' */
import { badge } from '../../draw/tokens.js';
import { h } from '../../ui/dom.js';
import { plural } from '../../ui/words.js';
import { groupOf, money, propertyAt } from '../monopoly/estate.js';
import { tinted } from '../monopoly/ring.js';
import { buildingsInGroup, cashAfter, cashOf, feesOf, sidesOf, squaresOf, transferFee } from './sums.js';
import { does, groupName } from './words.js';

/** A property's name, over its price and state. @param {Table} table @param {Board} board @param {number} square */
export function propertyLabel({ layout }, board, square) {
  const facts = [money(layout.squares[square]?.price ?? 0)];
  if (propertyAt(board, square)?.mortgaged) facts.push('mortgaged');
  if (buildingsInGroup(layout, board, square)) facts.push('group is built on');
  return h('span', { class: 'grow' }, layout.squares[square]?.name, ' ', h('small', {}, facts.join(' · ')));
}

/** @param {Table} table @param {Board} board @param {number[]} squares @param {(string | false)[]} others */
function goodsList(table, board, squares, ...others) {
  const rows = [
    ...squares.map((square) => tinted(h('li', {}, propertyLabel(table, board, square)), table.squares[square])),
    ...others.flatMap((text) => (text ? [h('li', {}, h('b', {}, text))] : [])),
  ];
  return h('ul', { class: 'goods' }, rows.length ? rows : h('li', {}, 'Nothing'));
}

/** The groups of these squares that are whole within `held`. @param {Table} table @param {number[]} squares @param {number[]} held */
function wholeGroups({ layout }, squares, held) {
  const whole = squares.filter((square) => groupOf(layout.squares, square).every((other) => held.includes(other)));
  return [...new Set(whole.map((square) => groupName(layout, square).toLowerCase()))];
}

/** @param {number} debt @param {number} cash */
const debtNote = (debt, cash) =>
  cash >= debt ? `Then pays the debt of ${money(debt)}` : `Still ${money(debt - cash)} to raise for the debt`;

/** @param {Table} table @param {Board} board @param {Side} side */
function sideColumn(table, board, side) {
  const { seat, gives, gets } = side;
  const before = squaresOf(board, seat);
  const kept = before.filter((square) => !gives.squares.includes(square));
  const cardsKept = (board.players[seat]?.jailCards ?? 0) - gives.jailCards;
  const [fees, cash] = [feesOf(table.layout, board, side), cashAfter(table.layout, board, side)];
  const mortgages = gets.squares.filter((square) => transferFee(table.layout, board, square)).length;
  const cards = (/** @type {number} */ count) => count > 0 && plural(count, 'jail card');
  const groupChanges = [
    ...wholeGroups(table, gets.squares, [...kept, ...gets.squares]).map((name) => `Completes the ${name}`),
    ...wholeGroups(table, gives.squares, before).map((name) => `Loses the whole ${name}`),
  ];
  return h(
    'div',
    { class: 'side' },
    h('h3', {}, badge(seat), does(table, seat, 'get')),
    goodsList(table, board, gets.squares, cards(gets.jailCards), gets.cash > 0 && `${money(gets.cash)} in cash`),
    h(
      'div',
      { class: 'effects' },
      groupChanges.map((change) => h('p', {}, h('b', {}, change))),
      fees > 0 && h('p', {}, `${money(fees)} fee to the bank for ${plural(mortgages, 'mortgage')}`),
      h('p', { class: cash < 0 && 'problem' }, `Cash ${money(cashOf(board, seat))} → ${money(cash)}`),
      board.debt?.seat === seat && h('p', {}, debtNote(board.debt.amount, cash)),
    ),
    h('h4', {}, does(table, seat, 'keep')),
    goodsList(table, board, kept, cards(cardsKept)),
  );
}

/** What each side gets, pays and keeps. @param {Table} table @param {Board} board @param {Trade} trade @param {number} first Whose side comes first. */
export function tradeEffects(table, board, trade, first) {
  const sides = first === trade.from ? sidesOf(trade) : sidesOf(trade).reverse();
  return h(
    'div',
    { class: 'sides outcome' },
    sides.map((side) => sideColumn(table, board, side)),
  );
}
