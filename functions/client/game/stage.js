/** @import { AnyView, Board, GameEvent, Scene } from '../types.js' */
import { h } from '../ui/dom.js';
import { isOnlyTalk } from './asked.js';

/**
 * A kit's view together with all else that shows the board, so that they never disagree.
 * @param {AnyView} kitView @param {(board: Board) => void} showSummaries
 */
export function boardStage(kitView, showSummaries) {
  const description = h('p', { class: 'unseen' });
  /** @type {Scene<Board, GameEvent> | undefined} */
  let scene;
  /** @type {Board | undefined} */
  let drawn;

  /** @param {Scene<Board, GameEvent>} shown */
  function draw(shown) {
    drawn = shown.board;
    kitView.draw(shown);
    showSummaries(shown.board);
    description.textContent = kitView.describe?.(shown.board) ?? '';
  }

  /** A draw offer must not disturb a half-made choice on the board. @param {Scene<Board, GameEvent>} next */
  const changesNothing = (next) =>
    isOnlyTalk(next) && next.seat === scene?.seat && JSON.stringify(next.board) === JSON.stringify(scene.board);

  return {
    element: h('section', { class: 'board', 'aria-label': 'Board' }, description, kitView.element),
    /** @type {AnyView} */
    view: { ...kitView, draw: (next) => changesNothing(next) || draw((scene = next)) },

    /** Draws another board in the latest scene, or with null its own again. @param {Board | null | undefined} other */
    substitute(other) {
      const board = other ?? scene?.board;
      if (scene && board && board !== drawn) draw({ ...scene, board });
    },
  };
}
