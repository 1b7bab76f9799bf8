/** @import { KitFor } from '../types.js' */
/** @import { Table } from './monopoly_full/sheets.js' */
import { h, redraw } from '../ui/dom.js';
import { styles } from './monopoly/styles.js';
import { tabletop } from './monopoly/tabletop.js';
import { ending, remarkOnRoll, standing, touches, whereabouts } from './monopoly/words.js';
import { animate, beginsMove } from './monopoly_full/animate.js';
import { turnControls } from './monopoly_full/controls.js';
import { notes, termsOf } from './monopoly_full/notes.js';
import { fullStyles } from './monopoly_full/styles.js';
import { dealsOn, rentAt } from './monopoly_full/sums.js';
import { advise, describeMove, task } from './monopoly_full/words.js';

/** The buildings of the picture on the home page, by square, for each seat. */
const SAMPLE_ESTATES = [
  { 5: 0, 16: 3, 18: 3, 19: 4, 31: 0 },
  { 6: 5, 8: 5, 9: 5, 24: 0, 28: 0 },
  { 11: 0, 25: 0, 37: 2, 39: 2 },
];

/** @type {KitFor<'MonopolyFull'>} */
export default {
  blurb: 'Buy, bid, trade and build hotels, until all your rivals are bankrupt.',
  rules: [
    'Roll two dice and move. Passing Go pays $200. On a rival’s property you pay rent.',
    'Buy a free property that you land on, or let it go to auction. Everybody bids once, in secret. The highest bid wins, and pays $1 more than the next, but never more than itself.',
    'You may bid all that you could raise. If you win and are short, you owe the bank, and get the property once you have paid.',
    'A whole colour group doubles its rent, and lets you build on it evenly: four houses on a street, then a hotel. The bank has only 32 houses and 12 hotels.',
    'A hotel that is sold becomes four houses. If the bank has too few, its group shares what houses there are, and the rest is sold.',
    'In your own turn you may build, sell buildings at half their cost, mortgage for half the price, redeem for 10% more, and offer up to three trades.',
    'Doubles roll again, but three in a row send you to jail. To get out, roll doubles, pay $50, or use a card.',
    'If you owe more than your cash, sell, mortgage or offer up to three trades until you can pay. If selling and mortgaging cannot be enough, you are bankrupt.',
    'The last player left wins. After the last round, the highest net worth does.',
    'Tap any square to see its deed.',
  ],
  sample: {
    seats: 3,
    board: {
      round: 24,
      doubles: 0,
      pot: 0,
      houses: 18,
      hotels: 9,
      players: [39, 14, 22].map((square) => ({
        square,
        cash: 640,
        jailTurns: null,
        jailCards: 0,
        netWorth: 2500,
        bankrupt: false,
      })),
      properties: SAMPLE_ESTATES.flatMap((estate, owner) =>
        Object.entries(estate).map(([square, buildings]) => ({
          square: Number(square),
          owner,
          mortgaged: false,
          buildings,
        })),
      ),
      forSale: null,
      auction: null,
      trade: null,
      debt: null,
    },
  },
  styles: [styles, fullStyles],
  beginsMove,
  isSecret: (board) => board.auction !== null,

  create(given) {
    const { layout, options, names } = given;
    /** @type {Table} */
    const table = {
      ...given,
      squares: layout.squares,
      rentText: (board, square) => rentAt(layout, board, square),
      dealsOn: (board, square) => dealsOn(layout, board, square),
      termsOf: (square) => termsOf(layout, square),
    };
    const notice = h('div', { class: 'notes' });
    const top = tabletop(table, notice);
    const controls = turnControls(table, top.shown);
    // The sheet comes first, so that a hint gives the focus to its button and not to one on the board beneath.
    const element = h('div', { class: 'full-monopoly' }, controls.sheets.element, top.element);

    return {
      element,
      panel: top.list,
      draw(scene) {
        const { board } = scene;
        const onSale = board.forSale ?? board.auction?.square ?? board.debt?.square ?? null;
        element.classList.toggle('on-sale', onSale !== null);
        top.draw(scene, onSale);
        redraw(notice, board, () => notes(table, board));
        controls.sheets.draw(scene);
      },
      animate: (board, event, turnBefore) => animate(layout, board, event, turnBefore),
      remark: (step) => (step.events.some(({ type }) => type === 'bankrupt') ? undefined : remarkOnRoll(step)),
      touches: (event) => event.type !== 'bought' && touches(event),
      ending: (board) => ending(board, options.rounds),
      summary: (board, seat) => standing(board, seat, board.players[seat]?.netWorth ?? 0),
      describe: (board) => whereabouts(board, layout.squares, names),

      moves: {
        prompt: 'End your turn when you are ready.',
        advise: (...question) => advise(table, ...question),
        task,
        label: (move, board) => describeMove(table, move, board),
        offer(moves, board, hint, asked) {
          top.offer(moves, hint);
          return controls.offer(moves, board, hint, asked);
        },
      },
    };
  },
};
