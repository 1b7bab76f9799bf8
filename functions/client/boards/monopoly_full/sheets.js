// A sheet is a form that lies over the board. It is not a dialog, so that the clock and any error stay in view,
// and not in the turn panel, which is rebuilt whenever the game changes.

/** @import { Question, Scene, Schemas } from '../../types.js' */
/** @import { Child } from '../../ui/dom.js' */
/** @import { Shown, Table as CommonTable } from '../monopoly/tabletop.js' */
/** @import { Board, GameEvent, Layout } from './sums.js' */
import { fill, h, set } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { button } from '../../ui/widgets.js';

/** @typedef {CommonTable<Board> & { layout: Layout, options: Schemas['MonopolyFullOptions'] }} Table */

/**
 * @typedef {object} Desk What a sheet works with.
 * @property {Table} table
 * @property {Shown<Board>} shown
 * @property {number} seat Who fills it in.
 * @property {GameEvent[]} events Those of the roll or move after which it was opened.
 * @property {() => Board} board As it is now drawn.
 * @property {(type: string) => boolean} isOpenMove Whether that seat may play a move of its own wording just now.
 * @property {() => void} focus Moves the focus to the top of the sheet.
 * @property {() => void} close
 */

/** @typedef {{ title: string, content: Child, update(): void }} Sheet */
/** @typedef {(desk: Desk) => Sheet} SheetMaker */

/**
 * What a sheet is about. It closes when this changes, and is kept as it was left for as long as this returns:
 * a rival's bid, a mortgage, a refused offer or a look at the replay loses nothing that was typed.
 * @param {Scene<Board, GameEvent>} scene
 */
const occasionOf = ({ seat, board: { round, players, properties, forSale, auction, trade, debt } }) =>
  JSON.stringify([
    [seat, round, forSale, auction?.square, trade, debt],
    players.map(({ square, jailCards }) => [square, jailCards]),
    properties.map(({ square, owner }) => [square, owner]),
  ]);

/** Shows one sheet at a time. @param {Table} table @param {Shown<Board>} shown @param {() => void} onChange */
export function sheetHolder(table, shown, onChange) {
  const element = h('div', { class: 'sheet-holder' });
  /** @typedef {{ make: SheetMaker, seat: number, occasion: string, frame: HTMLElement, update(): void }} Made */
  /** @type {Map<SheetMaker, Made>} */
  const kept = new Map();
  /** @type {Made | null} */
  let current = null;
  /** @type {Question | undefined} */
  let asked;
  /** The seat that has been shown this occasion's question, and may have put it aside. @type {number | null} */
  let seatPrompted = null;
  let occasion = '';
  /** @type {GameEvent[]} */
  let events = [];

  /** @param {Made | null} made */
  function show(made) {
    if (made === current) return;
    current = made;
    fill(element, made?.frame);
    made?.update();
    made?.frame.focus({ preventScroll: true });
    onChange();
  }

  function putAside() {
    const opener = document.querySelector('.sheet-opener[aria-expanded=true]');
    show(null);
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  }

  /** @param {SheetMaker} make @param {number} seat @param {Board} firstBoard @returns {Made} */
  function build(make, seat, firstBoard) {
    const frame = h('div', { class: 'sheet', role: 'region', tabindex: -1 });
    const { title, content, update } = make({
      table,
      shown,
      seat,
      events,
      board: () => shown.board ?? firstBoard,
      isOpenMove: (type) => asked?.seat === seat && asked.openMoves.includes(type),
      focus: () => frame.focus({ preventScroll: true }),
      close: putAside,
    });
    frame.addEventListener('keydown', ({ key }) => key === 'Escape' && putAside());
    const closer = button(icon('close'), putAside, { class: 'quiet', 'aria-label': 'Close' });
    fill(set(frame, { 'aria-label': title }), h('div', { class: 'sheet-title' }, h('h2', {}, title), closer), content);
    return { make, seat, occasion, frame, update };
  }

  /** @param {SheetMaker} make @param {number} seat */
  function open(make, seat) {
    if (!shown.board) return;
    const old = kept.get(make);
    const made = old?.occasion === occasion && old.seat === seat ? old : build(make, seat, shown.board);
    kept.set(make, made);
    show(made);
  }

  return {
    element,
    open,
    putAside,
    /** @param {SheetMaker} make */
    isOpen: (make) => current?.make === make,

    /** Opens a sheet that must be answered, unless the player has put it aside. @param {SheetMaker} make @param {number} seat */
    prompt(make, seat) {
      if (seatPrompted !== seat) open(make, seat);
      seatPrompted = seat;
    },

    /** @param {Scene<Board, GameEvent>} scene */
    draw(scene) {
      const [before, { auction }] = [occasion, scene.board];
      [occasion, events] = [occasionOf(scene), scene.events];
      const hasBid = auction && seatPrompted !== null && !auction.waiting.includes(seatPrompted);
      if (occasion === before && !hasBid) return current?.update();
      seatPrompted = null;
      show(null);
    },

    /** @param {Question | undefined} now The seat that may play, if any may. */
    offer(now) {
      asked = now;
      current?.update();
    },
  };
}

/** Amounts side by side, each under its name. @param {string} look @param {[string, string | number][]} amounts */
export function amountList(look, amounts) {
  const columns = amounts.map(([name, amount]) => h('div', {}, h('dt', {}, name), h('dd', {}, amount)));
  return h('dl', { class: look }, columns);
}

/** The part of a sheet that scrolls, which the keyboard must be able to reach. @param {Child[]} children */
export const sheetBody = (...children) => h('div', { class: 'sheet-body', tabindex: 0 }, ...children);

/** @param {Child[]} children */
export const sheetFoot = (...children) => h('div', { class: 'sheet-foot' }, ...children);
