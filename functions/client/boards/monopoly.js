/** @import { KitFor, Schemas } from '../types.js' */
import { addJailCards, animateCommon, beginsJailMove } from './monopoly/animate.js';
import { dealOn, describeDeal } from './monopoly/deals.js';
import { FINE, money, netWorth, rentText } from './monopoly/estate.js';
import { cardOffers } from './monopoly/offer-form.js';
import { styles } from './monopoly/styles.js';
import { moveButton, tabletop } from './monopoly/tabletop.js';
import { ending, jailAdvice, remarkOnRoll, standing, touches, whereabouts } from './monopoly/words.js';

/** @typedef {Schemas['MonopolyBoard']} Board */
/** @typedef {Schemas['MonopolyMove']} Move */

/** @param {Board} board @param {Schemas['MonopolyEvent']} event @returns {Generator<number, void, void>} */
function* animate(board, event) {
  switch (event.type) {
    case 'turnStarted':
      if (event.seat === 0) board.round++;
      return;
    case 'offered':
      board.offer = { from: event.seat ?? 0, to: event.to, price: event.price };
      return yield 700;
    case 'accepted':
      addJailCards(board, board.offer?.from, 1);
      addJailCards(board, event.seat, -1);
      board.offer = null;
      return yield 400;
    case 'declined':
      board.offer = null;
      return yield 400;
    default:
      yield* animateCommon(board, event);
  }
}

/** @type {KitFor<'Monopoly'>} */
export default {
  blurb: 'Buy streets, collect rent and stay out of jail. The richest at the end wins.',
  rules: [
    'Roll two dice and move. You buy any free property that you land on, if you can afford it, and pay rent on a rival’s.',
    'Passing Go pays $200. A whole colour group doubles its rent; railroads and utilities earn more together.',
    'Doubles roll again, but three in a row send you to jail. To get out, roll doubles, pay $50, or use a card.',
    'Before you roll, you may mortgage a property for half its price, or redeem it for 10% more. Mortgaged, it takes no rent.',
    'There are no houses, auctions or bankruptcy. After the last round, the highest net worth wins.',
    'Tap any square to see its deed.',
  ],
  sample: {
    seats: 3,
    board: {
      round: 7,
      doubles: 0,
      offer: null,
      players: [24, 8, 35].map((square) => ({ square, cash: 640, jailTurns: null, jailCards: 0, netWorth: 1500 })),
      properties: [3, 5, 6, 11, 14, 19, 21, 24, 26, 31, 37].map((square) => ({
        square,
        owner: square % 3,
        mortgaged: false,
      })),
    },
  },
  automatic: { label: 'End my turns automatically', type: 'endTurn' },

  beginsMove: (event, previous) =>
    beginsJailMove(event, previous) ||
    ['mortgaged', 'redeemed', 'offered', 'accepted', 'declined'].includes(event.type),

  create(table) {
    const { layout, options, names, play } = table;
    const { squares } = layout;
    const top = tabletop({
      ...table,
      squares,
      rentText: (board, square) => rentText(squares, board, square),
      dealsOn: (_, square) => [dealOn(squares, 'mortgage', square), dealOn(squares, 'redeem', square)],
    });
    const offerButton = cardOffers(names, play);

    /** @param {Move} move @param {Board} board */
    function label(move, { offer }) {
      switch (move.type) {
        case 'mortgage':
        case 'redeem':
          return describeDeal(squares, dealOn(squares, move.type, move.square));
        case 'offer':
          return `Offer ${names[move.seat]} ${money(move.price)} for their jail card`;
        case 'accept':
          return `Sell your jail card for ${money(offer?.price ?? 0)}`;
        case 'decline':
          return 'Keep the card';
        case 'payFine':
          return `Pay the ${money(FINE)} fine`;
        case 'useCard':
          return 'Use your jail card';
        case 'endTurn':
          return 'End turn';
      }
    }

    return {
      element: top.element,
      panel: top.list,
      draw: top.draw,
      animate,
      remark: remarkOnRoll,
      touches,
      ending: (board) => ending(board, options.rounds),
      summary: (board, seat) => standing(board, seat, netWorth(squares, board, seat)),
      describe: (board) => whereabouts(board, squares, names),

      moves: {
        prompt: 'Mortgage or redeem, or end your turn.',
        advise(board, seat, moves) {
          if (board.offer) return `${names[board.offer.from]} offers ${money(board.offer.price)} for your jail card.`;
          return jailAdvice(board, seat, moves);
        },
        label,
        offer(moves, board, hint, asked) {
          top.offer(moves, hint);
          const buttons = moves
            .filter((move) => !('square' in move) && move.type !== 'offer')
            .map((move) => moveButton(label(move, board), move, hint, play));
          return [...buttons, offerButton(moves, board.players[asked?.seat ?? 0]?.cash ?? 0, hint?.type === 'offer')];
        },
      },
    };
  },

  styles,
};
