// A seat's properties by group: to build, sell, mortgage and redeem, or to raise cash for a debt or a purchase.

/** @import { Desk, SheetMaker } from './sheets.js' */
import { h, redraw } from '../../ui/dom.js';
import { plural } from '../../ui/words.js';
import { dealButtons } from '../monopoly/deals.js';
import { groupOf, HOTEL, money, propertyAt } from '../monopoly/estate.js';
import { tinted } from '../monopoly/ring.js';
import { amountList, sheetBody } from './sheets.js';
import {
  buildingsAt,
  buildingsInGroup,
  cashOf,
  couldRaise,
  deedOf,
  houseCost,
  housesLeft,
  isBuildingSite,
  isShortOfHouses,
  rentAt,
  squaresOf,
} from './sums.js';
import { creditorName, does, groupName, whose } from './words.js';

/** What cash is being raised for, if for anything. @param {Desk} desk */
function needOf({ table, seat, board, events }) {
  const { debt, forSale } = board();
  if (debt) {
    const title = `${does(table, seat, 'owe')} ${creditorName(table, debt.to)}`;
    const cause = events.findLast(({ type }) => type === 'moved' || type === 'drew');
    const story = [cause, events.findLast(({ type }) => type === 'debtOpened')].flatMap((event) => event?.text ?? []);
    const prize = table.squares[debt.square ?? -1]?.name;
    const outcome = prize ? `, and ${prize} is then handed over` : '';
    const help = [...story, `It is paid as soon as the cash covers it${outcome}.`].join('. ');
    return { title, name: 'Debt', amount: debt.amount, help };
  }
  const square = table.squares[forSale ?? -1];
  const amount = square?.price ?? 0;
  const isInReach = couldRaise(table.layout, board(), seat) >= amount;
  const help = isInReach ? 'You can buy it once your cash covers the price.' : 'You cannot raise enough to buy it.';
  return square && { title: `Cash for ${square.name}`, name: 'Price', amount, help };
}

/** A property that is already mortgaged can raise nothing. @param {Desk} desk @param {number} square */
const isOfUse = (desk, square) => !needOf(desk) || !propertyAt(desk.board(), square)?.mortgaged;

/** Why some of a group's buttons are off. @param {Desk} desk @param {number[]} held */
function groupNote(desk, held) {
  const [{ layout }, board, [first = 0]] = [desk.table, desk.board(), held];
  const size = groupOf(layout.squares, first).length;
  if (!isBuildingSite(layout, board, first)) {
    return `${held.length} of ${size}${houseCost(layout, first) ? ', too few to build' : ''}`;
  }
  if (held.some((square) => isShortOfHouses(board, square))) {
    return `A sale leaves ${plural(housesLeft(layout, board, first), 'house')}`;
  }
  if (needOf(desk)) return buildingsInGroup(layout, board, first) ? 'Sell evenly, then mortgage' : 'No buildings';
  if (held.some((square) => propertyAt(board, square)?.mortgaged)) return 'Redeem all to build';
  const fewest = Math.min(...held.map((square) => buildingsAt(board, square)));
  if (fewest === HOTEL) return 'Fully built';
  if (fewest === HOTEL - 1 && !board.hotels) return 'The bank has no hotels';
  if (fewest < HOTEL - 1 && !board.houses) return 'The bank has no houses';
  return cashOf(board, desk.seat) < houseCost(layout, first) ? 'Too little cash to build' : 'Build and sell evenly';
}

/** The rent, and what one more building would make it. @param {Desk} desk @param {number} square */
function rentNote(desk, square) {
  const [{ layout }, board] = [desk.table, desk.board()];
  const next = deedOf(layout, square)?.rents[buildingsAt(board, square) + 1];
  const canRise = next && isBuildingSite(layout, board, square) && !propertyAt(board, square)?.mortgaged;
  return `${rentAt(layout, board, square)}${canRise && !needOf(desk) ? `; next ${money(next)}` : ''}`;
}

/** @param {Desk} desk @param {number} square */
function propertyRow(desk, square) {
  const [note, deals] = [h('small'), dealButtons(desk.table, desk.shown, square)];
  return {
    element: h('li', {}, h('span', {}, desk.table.squares[square]?.name), note, deals.element),
    update() {
      note.textContent = rentNote(desk, square);
      deals.update();
    },
  };
}

/** @param {Desk} desk @param {number[]} held The seat's squares of one group. */
function groupList(desk, held) {
  const [first = 0] = held;
  const listed = held.filter((square) => isOfUse(desk, square));
  const [note, rows] = [h('small'), listed.map((square) => propertyRow(desk, square))];
  const list = h(
    'ul',
    {},
    rows.map(({ element }) => element),
  );
  const element = h('div', { class: 'group' }, h('h3', {}, groupName(desk.table.layout, first), note), list);
  return {
    element: tinted(element, desk.table.squares[first]),
    update() {
      note.textContent = groupNote(desk, held);
      rows.forEach((row) => row.update());
    },
  };
}

/** @type {SheetMaker} */
export const propertiesSheet = (desk) => {
  const { table, seat, board } = desk;
  const need = needOf(desk);
  const owned = squaresOf(board(), seat);
  // Whole groups come first for building, and last for raising cash, since they are the most worth keeping.
  const rank = (/** @type {number[]} */ [first = 0]) =>
    Number(isBuildingSite(table.layout, board(), first) === Boolean(need));
  const groups = owned
    .map((square) => groupOf(table.squares, square).filter((other) => owned.includes(other)))
    .filter(([first], index) => first === owned[index])
    .filter((held) => held.some((square) => isOfUse(desk, square)))
    .sort((a, b) => rank(a) - rank(b))
    .map((held) => groupList(desk, held));
  const purse = h('div', { role: 'status' });
  const body = sheetBody(
    need && h('p', { class: 'help' }, need.help),
    groups.map(({ element }) => element),
  );

  return {
    title: need?.title ?? `${whose(table, seat)} properties`,
    content: [purse, body],
    update() {
      const cash = cashOf(board(), seat);
      /** @type {Record<string, string | number>} */
      const amounts = need
        ? {
            [need.name]: money(need.amount),
            Cash: money(cash),
            'Still to raise': money(Math.max(0, need.amount - cash)),
          }
        : { Cash: money(cash), 'Bank’s houses': board().houses, 'Bank’s hotels': board().hotels };
      redraw(purse, amounts, () => amountList('figures', Object.entries(amounts)));
      groups.forEach((group) => group.update());
      body.querySelector('[data-choice=hint]')?.scrollIntoView({ block: 'nearest' });
    },
  };
};
