/** @import { SheetMaker } from './sheets.js' */
import { set } from '../../ui/dom.js';
import { showUntaken } from '../../ui/feedback.js';
import { button } from '../../ui/widgets.js';
import { sheetBody, sheetFoot } from './sheets.js';
import { tradeEffects } from './trade-effects.js';
import { shortName } from './words.js';

/** A new offer cannot be accepted sooner than this, since such a tap was meant for what was there before. */
const FIRST_LOOK_MS = 800;

/** An offer to accept or decline. A changed offer gets a new sheet. @type {SheetMaker} */
export const offerSheet = ({ table, shown, seat, board }) => {
  const { trade } = board();
  let hasBeenSeen = false;
  setTimeout(() => {
    hasBeenSeen = true;
    update();
  }, FIRST_LOOK_MS);

  /** @param {'accept' | 'decline'} type */
  const canPlay = (type) => shown.moves.some((move) => move.type === type) && (hasBeenSeen || type === 'decline');
  /** @param {'accept' | 'decline'} type @param {string} label @param {string} look */
  function answer(type, label, look) {
    const choose = () => (canPlay(type) ? table.play({ type }) : showUntaken(element, 'One moment…'));
    const element = button(label, choose, { class: look });
    return { type, element };
  }
  const answers = [answer('decline', 'Decline', ''), answer('accept', 'Accept', 'primary')];

  function update() {
    for (const { type, element } of answers) {
      const mark = shown.hint?.type === type ? 'hint' : '';
      set(element, { 'aria-disabled': String(!canPlay(type)), 'data-choice': canPlay(type) && mark });
    }
  }

  return {
    title: `Offer from ${shortName(table, trade?.from ?? 0)}`,
    content: [
      sheetBody(trade && tradeEffects(table, board(), trade, seat)),
      sheetFoot(answers.map(({ element }) => element)),
    ],
    update,
  };
};
