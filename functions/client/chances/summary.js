/** @import { Game, Kind } from '../types.js' */
/** @import { Placed } from './placing.js' */
import { badge } from '../draw/tokens.js';
import { sidesOf } from '../game/seats.js';
import { h } from '../ui/dom.js';
import { latestAt, losesDraw } from './placing.js';
import { sideName, signed } from './words.js';

const pointsOf = (chance = 0) => Math.round(chance * 100);

/**
 * Why a side's chance changed, in whole percentage points, so that the figures add up as they are shown. The rest is
 * whatever the mistakes do not explain, because adding up each roll's difference would add up its noise too.
 * @param {Placed[]} items @param {number[]} side @param {number} rivalSides
 */
function causesOf(items, side, rivalSides) {
  const [seat = 0] = side;
  let [own, gifts] = [0, 0];
  for (const item of items.filter(({ loss, undoneAt }) => loss && !undoneAt)) {
    const { seat: mover, chances } = item;
    const loss = pointsOf(item.loss);
    // What a mover gives away goes to the other sides and to a draw, in proportion to their chances.
    const others = 1 - (chances[mover ?? 0] ?? 0);
    if (!side.includes(mover ?? -1)) gifts += loss * (others > 0 ? (chances[seat] ?? 0) / others : 1 / rivalSides);
    else if (!losesDraw(item)) own -= loss;
  }
  const first = items[0]?.before[seat];
  const [from, to] = [pointsOf(first), pointsOf(latestAt(items)?.chances[seat] ?? first)];
  const rivals = Math.round(gifts);
  return { from, to, own, rivals, rest: to - from - own - rivals, change: to - from };
}

/** What each side gained and lost, and by what. @param {Game} game @param {Kind} kind @param {Placed[]} items @param {boolean} hasChoices */
export function summary(game, { diceCount }, items, hasChoices) {
  const sides = sidesOf(game);
  const restName = diceCount ? 'Dice and the rest' : 'The rest';
  const columns = hasChoices
    ? { own: 'Own mistakes', ...(sides.length > 1 && { rivals: 'Others’ mistakes' }), rest: restName, change: 'Change' }
    : { rest: 'Dice', change: 'Change' };
  const names = /** @type {(keyof typeof columns)[]} */ (Object.keys(columns));
  const causes = sides.map((side) => ({ side, ...causesOf(items, side, sides.length - 1) }));

  const rows = causes.map((each) => {
    const name = h('span', { class: 'grow' }, sideName(game, each.side));
    const heading = h('th', { scope: 'row' }, each.side.map(badge), name, ` ${each.from}% → ${each.to}%`);
    return h(
      'tr',
      {},
      heading,
      names.map((cause) => h('td', {}, signed(each[cause]))),
    );
  });
  const headings = Object.values(columns).map((text) => h('th', { scope: 'col' }, text));
  const until = game.result?.reason === 'completed' ? '' : ', as far as the game was played';
  const notes = [
    'The rest is all that the listed mistakes do not explain, such as smaller slips and errors in the estimates.',
    causes.some(({ own }) => own < -100) && 'A win that is given back can be given away again, so a sum can pass 100.',
  ];
  return [
    h(
      'table',
      {},
      h('caption', {}, `Chance of winning gained and lost, in percentage points${until}`),
      h('thead', {}, h('tr', {}, h('th', { scope: 'col', class: 'unseen' }, 'Player'), headings)),
      h('tbody', {}, rows),
    ),
    hasChoices && h('small', {}, notes.filter(Boolean).join(' ')),
  ];
}
