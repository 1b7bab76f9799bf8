/** @import { Screen } from '../game/chances.js' */
/** @import { Game } from '../types.js' */
/** @import { Mistake } from './placing.js' */
import { badge } from '../draw/tokens.js';
import { seatName } from '../game/seats.js';
import { h, set } from '../ui/dom.js';
import { button } from '../ui/widgets.js';

const FIRST_FEW = 3;

/** Of equal losses the later is worse, since the earlier was given back. One that was taken back cost nothing. @param {Mistake[]} mistakes */
export const worstFirst = (mistakes) =>
  mistakes.toSorted((a, b) => Number(!b.undoneAt) - Number(!a.undoneAt) || b.loss - a.loss || b.from - a.from);

/**
 * The worst few mistakes and each seat's worst, or all of them.
 * @param {Game} game @param {Mistake[]} mistakes
 * @param {{ current?: Mistake, isWhole: boolean, choose(mistake: Mistake): void, showAll(): void }} list
 */
export function mistakeList({ seats }, mistakes, { current, isWhole, choose, showAll }) {
  const ranked = worstFirst(mistakes);
  const rows = ranked.flatMap((mistake, rank) => {
    const { seat, from, lines, undoneAt } = mistake;
    const isOwnWorst = !undoneAt && mistake === ranked.find((other) => other.seat === seat);
    if (!isWhole && rank >= FIRST_FEW && !isOwnWorst && mistake !== current) return [];
    const title = isOwnWorst && h('b', {}, rank ? `${seatName(seats[seat])}’s worst move ` : 'The worst move ');
    const text = lines.map((line, index) => h('span', {}, index ? '' : `Step ${from}: `, `${line} `));
    const attributes = {
      type: 'button',
      'aria-current': mistake === current && 'true',
      onclick: () => choose(mistake),
    };
    return h('li', { 'data-key': mistakes.indexOf(mistake) }, h('button', attributes, badge(seat), title, text));
  });
  return [
    rows.length > 0 && h('ol', { class: 'mistakes', 'aria-label': 'Mistakes' }, rows),
    rows.length < ranked.length && button(`Show all ${ranked.length} mistakes`, showAll),
  ];
}

/** Shows a mistake's position on the board, with the better move marked as a hint is. @param {Screen} screen */
export function betterMoveMarker({ view, steps, playback }) {
  /** @type {Mistake | undefined} */
  let marked;

  /** @param {Mistake | undefined} mistake */
  return (mistake) => {
    const step = steps[playback.settled];
    if (mistake) {
      const { board, seat, best } = mistake;
      view.draw({ board, events: step?.events ?? [], seat });
      view.moves?.offer(best ? [best] : [], board, best);
      // A kit marks a move by making a button of it, and in a finished game that button does nothing.
      for (const choice of view.element.querySelectorAll('[data-choice]')) set(choice, { 'aria-disabled': 'true' });
    } else if (marked) {
      view.moves?.offer([], marked.board);
      if (step) view.draw(step);
    }
    marked = mistake;
  };
}
