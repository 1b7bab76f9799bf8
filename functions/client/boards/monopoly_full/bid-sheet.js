/** @import { Desk, SheetMaker } from './sheets.js' */
import { badge } from '../../draw/tokens.js';
import { h, redraw, set } from '../../ui/dom.js';
import { button, field, FieldProblem, form, submitButton } from '../../ui/widgets.js';
import { factsOf } from '../monopoly/deeds.js';
import { groupOf, heldAmong, money } from '../monopoly/estate.js';
import { tinted } from '../monopoly/ring.js';
import { sheetBody, sheetFoot } from './sheets.js';
import { cashOf, couldRaise } from './sums.js';
import { isYou, shortName, whose } from './words.js';

/** What each seat could bid, how much of the group it has, and whether it has answered. @param {Desk} desk @param {number} square */
function bidders({ table, board }, square) {
  const [{ players, auction }, group] = [board(), groupOf(table.squares, square)];
  return players.flatMap(({ cash }, seat) => {
    const most = couldRaise(table.layout, board(), seat);
    if (!most) return [];
    const held = heldAmong(board(), seat, group);
    const facts = [
      most > cash && `${money(cash)} in cash`,
      held && `holds ${held} of ${group.length}`,
      !auction?.waiting.includes(seat) && 'answered',
    ];
    const name = h('span', { class: 'grow' }, isYou(table, seat) ? 'You' : shortName(table, seat));
    return [h('li', {}, badge(seat), name, h('small', {}, facts.filter(Boolean).join(' · ')), h('b', {}, money(most)))];
  });
}

/** One seat's secret bid. @type {SheetMaker} */
export const bidSheet = (desk) => {
  const { table, shown, seat, board } = desk;
  const [square, cash] = [board().auction?.square ?? 0, cashOf(board(), seat)];
  const max = couldRaise(table.layout, board(), seat);
  const amount = h('input', { type: 'number', inputmode: 'numeric', min: 1, max, autocomplete: 'off', oninput: warn });
  const warning = h('p', { class: 'warning', role: 'status' });
  const rivals = h('ul', { class: 'bidders' });
  /** @type {typeof shown.hint} */
  let hintTaken;

  function warn() {
    const short = amount.validity.valid ? amount.valueAsNumber - cash : 0;
    const text = `If this wins, you may have to raise ${money(short)} before you get the property.`;
    redraw(warning, short, () => short > 0 && text);
  }
  /** @param {number} most */
  function bid(most) {
    if (desk.isOpenMove('bid')) table.play({ type: 'bid', amount: most });
  }
  function submit() {
    if (!amount.value || !amount.validity.valid) {
      throw new FieldProblem(amount, `Bid whole dollars from $1 to ${money(max)}, or stay out.`);
    }
    bid(amount.valueAsNumber);
  }
  const [send, stayOut] = [submitButton('Bid'), button('Stay out', () => bid(0))];
  const content = form(
    submit,
    sheetBody(
      tinted(h('div', { class: 'deed' }, factsOf(table, board(), square)), table.squares[square]),
      h(
        'p',
        { class: 'help' },
        'Name the most that you would pay. The highest bid wins, and pays just enough to beat the next.',
      ),
      h('div', {}, h('h3', {}, 'The most that each could bid'), rivals),
    ),
    sheetFoot(warning, field(`${whose(table, seat)} bid, up to ${money(max)}`, amount), send, stayOut),
  );

  return {
    title: 'Secret auction',
    content: set(content, { novalidate: true }),
    update() {
      redraw(rivals, board().auction?.waiting, () => bidders(desk, square));
      const hinted = shown.hint?.type === 'bid' ? shown.hint.amount : undefined;
      if (hinted && shown.hint !== hintTaken) amount.value = String(hinted);
      hintTaken = shown.hint;
      warn();
      const isAsked = desk.isOpenMove('bid');
      set(send, { 'aria-disabled': String(!isAsked), 'data-choice': Boolean(hinted) && 'hint' });
      set(stayOut, { 'aria-disabled': String(!isAsked), 'data-choice': isAsked && (hinted === 0 ? 'hint' : '') });
    },
  };
};
