// The board of both kinds: the ring, and in its middle the round, one deed and the latest news.

/** @import { Scene } from '../../types.js' */
/** @import { Child } from '../../ui/dom.js' */
/** @import { Deal } from './deals.js' */
/** @import { Board, GameEvent, Move, Square } from './estate.js' */
import { badge } from '../../draw/tokens.js';
import { fill, h } from '../../ui/dom.js';
import { button } from '../../ui/widgets.js';
import { deeds } from './deeds.js';
import { money } from './estate.js';
import { ring } from './ring.js';

/**
 * @template B
 * @typedef {{
 *   squares: Square[], names: string[], ownSeats: number[], options: { rounds: number },
 *   play(move: Move): void,
 *   rentText(board: B, square: number): string,
 *   dealsOn(board: B, square: number): Deal[],
 *   termsOf?: (square: number) => Element,
 * }} Table `termsOf` gives what else a deed says.
 */

/**
 * @template B
 * @typedef {{ board?: B, moves: Move[], hint?: Move | null, dealing?: string }} Shown
 * The board, and what may be played on it. `dealing` is the type of a deal that is on its way.
 */

/** Events that the middle does not tell: the board shows them by itself, and a bid is a secret from the next player. */
const UNTOLD = /^(rolled|moved|turnStarted|created|started|joined|forSale|auctionOpened|bid|finished)$/;
const DEALINGS = ['mortgaged', 'redeemed', 'built', 'sold'];
const SALES = ['auctionClosed', 'bought', 'passed'];

/** A purchase has a line of its own, which names the price. @param {GameEvent} event */
const isNews = (event) => !UNTOLD.test(event.type) && !(event.type === 'paid' && event.reason === 'purchase');

/** The square of the first of these events that is of one of these types. @param {GameEvent[]} events @param {string[]} types */
const squareIn = (events, types) =>
  events.flatMap((event) => (types.includes(event.type) && 'square' in event ? [event.square] : []))[0];

/** @template {Board} B @param {Table<B>} table @param {Element} [notes] Shown under the round. */
export function tabletop(table, notes) {
  /** @type {Shown<B>} */
  const shown = { moves: [] };
  const track = ring(table.squares, table.names.length, (square) => inspect(square, true));
  const estate = deeds(table, shown);
  const [round, news] = [h('p', { class: 'round' }), h('div', { class: 'news' })];
  const middle = h('div', { class: 'middle' }, round, notes, estate.card, news);
  /** @type {number | undefined} */
  let tapped;

  /** @param {number | undefined} square @param {boolean} isTapped */
  function inspect(square, isTapped) {
    tapped = isTapped ? square : undefined;
    middle.classList.toggle('tapped', isTapped);
    estate.card.hidden = square === undefined;
    if (square !== undefined) estate.inspect(square);
    track.mark('inspected', square === undefined ? [] : [square]);
  }

  return {
    element: h('div', { class: 'monopoly-frame' }, h('div', { class: 'monopoly' }, track.element, middle)),
    list: estate.list,
    shown,

    /** @param {Scene<B, GameEvent>} scene @param {number | null} [onSale] A square that is waiting for a buyer. */
    draw({ board, events, seat }, onSale) {
      shown.board = board;
      track.draw(board);
      const [dealt, told] = [squareIn(events, DEALINGS), events.filter(isNews).slice(-3)];
      if (shown.dealing && dealt === undefined) Object.assign(shown, { moves: [], dealing: undefined });
      estate.update();
      const actor = events.some(({ type }) => type === 'started') ? seat : (events[0]?.seat ?? seat);
      // News of anything but a roll, such as a trade, would seem to be about the deed above it.
      const landed = events[0]?.type === 'rolled' || !told.length ? board.players[actor ?? 0]?.square : undefined;
      // A deal keeps its own deed on show, so that a second tap cannot land on another's button.
      if (dealt === undefined || dealt !== tapped) inspect(onSale ?? dealt ?? squareIn(events, SALES) ?? landed, false);
      const purse = seat !== null && [badge(seat), money(board.players[seat]?.cash ?? 0)];
      fill(round, h('span', {}, `Round ${board.round} of ${table.options.rounds}`), purse);
      fill(
        news,
        told.map((event) => h('p', { class: event.type === 'drew' && `drawn ${event.deck}` }, event.text)),
      );
    },

    /** Marks the properties that these moves deal in, and enables their buttons. @param {Move[]} moves @param {Move | null} [hint] */
    offer(moves, hint) {
      // Deals are often made in a quick run, so their buttons stay live until the next moves are known.
      if (shown.dealing && !moves.length) return estate.update();
      Object.assign(shown, { moves, hint, dealing: undefined });
      const squaresOf = (/** @type {Move[]} */ some) => some.flatMap((move) => ('square' in move ? [move.square] : []));
      const hinted = squaresOf(hint ? [hint] : []);
      track.mark('offered', squaresOf(moves));
      track.mark('hinted', hinted);
      estate.update();
      hinted.forEach((square) => inspect(square, true));
    },
  };
}

/** @template {Move} M @param {Child} label @param {M} move @param {Move | null | undefined} hint @param {(move: M) => void} play */
export const moveButton = (label, move, hint, play) =>
  button(label, () => play(move), {
    class: move.type === 'endTurn' || move.type === 'buy' ? 'primary' : '',
    'data-choice': move.type === hint?.type ? 'hint' : '',
  });
