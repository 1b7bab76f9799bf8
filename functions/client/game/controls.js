/** @import { Dice, Kind } from '../types.js' */
/** @import { Parts } from './situation.js' */
import { h, redraw, set } from '../ui/dom.js';
import { kept, patch } from '../ui/patch.js';
import { isOnlyTalk, myTurn } from './asked.js';
import { clockFace, secondsLeft } from './clock.js';
import { lastPlay } from './last-play.js';
import { sentences } from './log.js';
import { newsOf, paragraph } from './news.js';
import { situationOf } from './situation.js';

/**
 * Whose turn it is, its clock, the dice, and what the player can do.
 * @param {Kind} kind @param {Dice} dice @param {Element} proposal
 */
export function controlPanel({ diceCount }, dice, proposal) {
  const status = h('div', { class: 'status', role: 'status', tabindex: -1 });
  const [clock, last] = [clockFace(), lastPlay(dice, diceCount)];
  const actions = h('div', { class: 'buttons actions' });
  const [choices, extras] = [h('div', { class: 'buttons' }), h('div', { class: 'buttons extras' })];
  const element = h(
    'section',
    { class: 'controls card', 'aria-label': 'Turn' },
    // It comes first, so that Accept never appears under a finger that was aimed at Roll.
    proposal,
    status,
    clock.element,
    last.element,
    extras,
    actions,
  );
  return {
    element,
    status,
    extras,
    showRoll: last.showRoll,

    /** @param {Parts} parts */
    update(parts) {
      const { feed, view, steps, playback, turn } = parts;
      const { game } = feed;
      const { name, headline, detail, actions: build } = situationOf(parts);
      // The replay's buttons are below, and must stay under the finger however much there is to say of a step.
      element.style.height =
        name === 'replay' ? element.style.height || `${element.getBoundingClientRect().height}px` : '';
      set(element, { 'data-situation': name });
      patch(status, h('h2', {}, headline), h('p', {}, detail));
      // While the board is behind, a rival's clock would stand beside the wrong name.
      const loneTurn = playback.isCurrent && game.turns.length === 1 ? game.turns[0] : undefined;
      clock.show(secondsLeft(myTurn(game) ?? loneTurn));
      const shown = steps.slice(0, playback.settled + 1);
      const news = playback.isReviewing ? paragraph(shown.slice(-1).flatMap(sentences)) : newsOf(game, shown, view);
      last.show(game, steps, playback, news);
      // Offering moves starts the board's choice afresh, so it is done once for a position, whatever is said meanwhile.
      const position = feed.versions.findLast((version) => !isOnlyTalk(version))?.version;
      redraw(choices, [name, name === 'animating' || position, turn.hint], () => {
        const board = steps.at(-1)?.board;
        if (name === 'mine') return turn.offer(view);
        if (board) view.moves?.offer([], board);
        return null;
      });
      patch(actions, name === 'mine' && kept(choices), build?.());
      return { name, headline };
    },
  };
}
