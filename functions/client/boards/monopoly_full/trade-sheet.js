// Making an offer: choosing what changes hands, and then checking what that does before it is sent.

/** @import { Desk, SheetMaker } from './sheets.js' */
/** @import { Goods, Trade } from './sums.js' */
import { badge } from '../../draw/tokens.js';
import { fill, h, redraw, set } from '../../ui/dom.js';
import { button, checkbox, field, FieldProblem, form, select, submitButton } from '../../ui/widgets.js';
import { money } from '../monopoly/estate.js';
import { tinted } from '../monopoly/ring.js';
import { sheetBody, sheetFoot } from './sheets.js';
import { buildingsInGroup, cashAfter, cashOf, couldRaiseAfter, inFull, sidesOf, squaresOf } from './sums.js';
import { propertyLabel, tradeEffects } from './trade-effects.js';
import { does } from './words.js';

/** All that one seat holds, to choose from. @param {Desk} desk @param {number} seat */
function holdings({ table, board }, seat) {
  const cash = h('input', { type: 'number', inputmode: 'numeric', min: 0, placeholder: 0, autocomplete: 'off' });
  const cashField = field('Cash', cash);
  const isBuiltOn = (/** @type {number} */ square) => buildingsInGroup(table.layout, board(), square) > 0;
  const deeds = squaresOf(board(), seat)
    .sort((a, b) => Number(isBuiltOn(a)) - Number(isBuiltOn(b)))
    .map((square) => ({ square, box: checkbox(false), about: h('span') }));
  const cards = Array.from({ length: board().players[seat]?.jailCards ?? 0 }, () => checkbox(false));
  const rows = [
    ...cards.map((box) => h('li', {}, h('label', {}, box, 'Jail card'))),
    ...deeds.map(({ square, box, about }) => tinted(h('li', {}, h('label', {}, box, about)), table.squares[square])),
  ];
  const heading = does(table, seat, 'give');

  return {
    element: h(
      'div',
      { class: 'side', role: 'group', 'aria-label': heading },
      h('h3', {}, badge(seat), heading),
      cashField,
      h('ul', { class: 'goods' }, rows.length ? rows : h('li', {}, 'No properties')),
    ),
    cash,

    /** The seat may have built or mortgaged since the form was last open. */
    update() {
      const most = cashOf(board(), seat);
      set(cash, { max: most });
      cash.labels?.[0]?.replaceChildren(`Cash, up to ${money(most)}`);
      for (const { square, box, about } of deeds) {
        box.disabled = isBuiltOn(square);
        if (box.disabled) box.checked = false;
        redraw(about, board().properties, () => propertyLabel(table, board(), square));
      }
    },

    /** @returns {Goods} */
    read() {
      if (!cash.validity.valid) {
        throw new FieldProblem(cash, `Give whole dollars, up to ${money(cashOf(board(), seat))}.`);
      }
      return {
        cash: cash.valueAsNumber || 0,
        squares: deeds.filter(({ box }) => box.checked).map(({ square }) => square),
        jailCards: cards.filter((box) => box.checked).length,
      };
    },

    /** @param {Goods} goods */
    write(goods) {
      cash.value = goods.cash ? String(goods.cash) : '';
      deeds.forEach(({ square, box }) => (box.checked = goods.squares.includes(square)));
      cards.forEach((box, index) => (box.checked = index < goods.jailCards));
    },
  };
}

/** The choice of a partner, and of what each side gives. @param {Desk} desk */
function chooser(desk) {
  const { table, seat, board } = desk;
  const rivals = board().players.flatMap(({ bankrupt }, other) => (bankrupt || other === seat ? [] : [other]));
  const partner = select(Object.fromEntries(rivals.map((rival) => [rival, table.names[rival] ?? ''])), '');
  const sides = h('div', { class: 'sides' });
  const mine = holdings(desk, seat);
  let theirs = mine;

  function showPartner() {
    theirs = holdings(desk, Number(partner.value));
    fill(sides, mine.element, theirs.element);
    theirs.update();
  }
  showPartner();
  partner.addEventListener('change', showPartner);
  // Cash goes one way only, so an amount on one side replaces any on the other.
  sides.addEventListener('input', ({ target }) => {
    if (target === mine.cash) theirs.cash.value = '';
    if (target === theirs.cash) mine.cash.value = '';
  });

  return {
    element: sheetBody(rivals.length > 1 && field('Trade with', partner), sides),
    update: () => [mine, theirs].forEach((side) => side.update()),
    /** @returns {Trade} */
    read: () => ({ from: seat, to: Number(partner.value), give: mine.read(), take: theirs.read() }),
    /** @param {number} to @param {Goods} give @param {Goods} take */
    write(to, give, take) {
      partner.value = String(to);
      showPartner();
      mine.write(give);
      theirs.write(take);
    },
  };
}

/** Throws the reason why an offer is not worth sending. @param {Desk} desk @param {Trade} trade */
function check({ table, board }, trade) {
  const sides = sidesOf(trade);
  if (sides.every(({ gives }) => !gives.squares.length && !gives.jailCards)) {
    throw new Error('Choose at least one property or jail card.');
  }
  for (const side of sides) {
    const shortfall = -cashAfter(table.layout, board(), side);
    if (shortfall > 0) {
      throw new Error(`${does(table, side.seat, 'need')} ${money(shortfall)} more for the fee on mortgaged property.`);
    }
    const { debt } = board();
    const lacking = debt?.seat === side.seat ? debt.amount - couldRaiseAfter(table.layout, board(), side) : 0;
    if (lacking > 0) throw new Error(`After that trade, ${money(lacking)} of the debt could not be raised.`);
  }
}

/** @type {SheetMaker} */
export const tradeSheet = (desk) => {
  const { table, shown, seat, board } = desk;
  const choices = chooser(desk);
  const limit = h(
    'small',
    { class: 'grow' },
    `Up to ${table.layout.offersPerTurn} offers ${board().debt ? 'for a debt' : 'a turn'}`,
  );
  const choosing = form(review, choices.element, sheetFoot(limit, submitButton('Review offer')));
  const effects = sheetBody();
  const send = button('Send offer', sendOffer, { class: 'primary', 'data-choice': true });
  const change = button('Change', () => showStep(null), { 'data-choice': true });
  const reviewing = h('div', { class: 'stack', hidden: true }, effects, sheetFoot(change, send));
  /** @type {Trade | null} */
  let reviewed = null;
  /** @type {typeof shown.hint} */
  let hintTaken;

  /** @param {Trade | null} trade The one to review, or null to go on choosing. */
  function showStep(trade) {
    reviewed = trade;
    [choosing.hidden, reviewing.hidden] = [trade !== null, trade === null];
    update();
    desk.focus();
  }

  function review() {
    const trade = choices.read();
    check(desk, trade);
    showStep(trade);
  }

  function sendOffer() {
    if (!reviewed || !desk.isOpenMove('trade')) return;
    const { to, give, take } = reviewed;
    showStep(null);
    desk.close();
    table.play({ type: 'trade', seat: to, give, take });
  }

  function update() {
    const { hint } = shown;
    if (hint?.type === 'trade' && hint !== hintTaken) {
      hintTaken = hint;
      choices.write(hint.seat, inFull(hint.give), inFull(hint.take));
      return showStep(choices.read());
    }
    choices.update();
    redraw(effects, [reviewed, board()], () => reviewed && tradeEffects(table, board(), reviewed, seat));
    set(send, { 'aria-disabled': String(!desk.isOpenMove('trade')) });
  }

  return { title: 'Offer a trade', content: [set(choosing, { novalidate: true }), reviewing], update };
};
