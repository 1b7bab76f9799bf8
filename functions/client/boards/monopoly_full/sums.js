// What buildings and trades come to. The server charges these sums, and the client works them out only to show them.

/** @import { Schemas } from '../../types.js' */
/** @import { Deal } from '../monopoly/deals.js' */
import { plural } from '../../ui/words.js';
import { dealOn } from '../monopoly/deals.js';
import { groupOf, heldAmong, HOTEL, money, mortgageValue, netWorth, propertyAt, rentText } from '../monopoly/estate.js';

/** @typedef {Schemas['MonopolyFullBoard']} Board */
/** @typedef {Schemas['MonopolyFullLayout']} Layout */
/** @typedef {Schemas['MonopolyFullMove']} Move */
/** @typedef {Schemas['MonopolyFullEvent']} GameEvent */
/** @typedef {Schemas['MonopolyGoods']} Goods */
/** @typedef {Schemas['MonopolyTrade']} Trade */

/** @param {Layout} layout @param {number} square */
export const deedOf = ({ deeds }, square) => deeds.find((deed) => deed.square === square);

/** @param {Layout} layout @param {number} square */
export const houseCost = (layout, square) => deedOf(layout, square)?.houseCost ?? 0;

/** @param {Board} board @param {number} seat */
export const cashOf = ({ players }, seat) => players[seat]?.cash ?? 0;

/** @param {Board} board @param {number} seat */
export const squaresOf = ({ properties }, seat) =>
  properties.filter(({ owner }) => owner === seat).map(({ square }) => square);

/** @param {Board} board @param {number} square */
export const buildingsAt = (board, square) => propertyAt(board, square)?.buildings ?? 0;

/** A hotel counts as five. @param {Layout} layout @param {Board} board @param {number} square */
export const buildingsInGroup = ({ squares }, board, square) =>
  groupOf(squares, square).reduce((sum, street) => sum + buildingsAt(board, street), 0);

/** Whether a property's owner has all of its group. @param {Layout} layout @param {Board} board @param {number} square */
function isInWholeGroup({ squares }, board, square) {
  const group = groupOf(squares, square);
  return heldAmong(board, propertyAt(board, square)?.owner, group) === group.length;
}

/** @param {Layout} layout @param {Board} board @param {number} square */
export const isBuildingSite = (layout, board, square) =>
  houseCost(layout, square) > 0 && isInWholeGroup(layout, board, square);

/** @param {Layout} layout @param {Board} board @param {number} seat */
export const worthWithBuildings = (layout, board, seat) =>
  squaresOf(board, seat).reduce(
    (sum, square) => sum + buildingsAt(board, square) * houseCost(layout, square),
    netWorth(layout.squares, board, seat),
  );

/** The cash that a seat would have after selling every building and mortgaging everything. @param {Layout} layout @param {Board} board @param {number} seat */
export const couldRaise = (layout, board, seat) =>
  squaresOf(board, seat).reduce((sum, square) => sum + creditOf(layout, board, square), cashOf(board, seat));

/** @param {Layout} layout @param {Board} board @param {number} square */
const creditOf = (layout, board, square) =>
  (buildingsAt(board, square) * houseCost(layout, square)) / 2 +
  (propertyAt(board, square)?.mortgaged ? 0 : mortgageValue(layout.squares[square]));

/** What landing on a property costs as the board stands. @param {Layout} layout @param {Board} board @param {number} square */
export function rentAt(layout, board, square) {
  const [buildings, rents] = [buildingsAt(board, square), deedOf(layout, square)?.rents ?? []];
  if (buildings > 0) {
    return `Rent ${money(rents[buildings] ?? 0)}, with ${buildings === HOTEL ? 'a hotel' : plural(buildings, 'house')}`;
  }
  if (layout.squares[square]?.kind !== 'utility' || propertyAt(board, square)?.mortgaged) {
    return rentText(layout.squares, board, square);
  }
  return isInWholeGroup(layout, board, square)
    ? `Rent ${rents[1]} × the dice, with both utilities`
    : `Rent ${rents[0]} × the dice, or ${rents[1]} × with both utilities`;
}

/** Whether the bank lacks the houses to replace a hotel here. @param {Board} board @param {number} square */
export const isShortOfHouses = (board, square) => buildingsAt(board, square) === HOTEL && board.houses < HOTEL - 1;

/** What a group is left with if it sells a hotel in a shortage: its own houses and the bank's. @param {Layout} layout @param {Board} board @param {number} square */
export const housesLeft = ({ squares }, board, square) =>
  groupOf(squares, square).reduce((sum, street) => sum + (buildingsAt(board, street) % HOTEL), board.houses);

/** @param {Layout} layout @param {Board} board @param {Deal['type']} type @param {number} square @returns {Deal} */
export function dealFor(layout, board, type, square) {
  const cost = houseCost(layout, square);
  if (type === 'build') return { type, square, verb: 'Build', link: 'on', gain: -cost };
  if (type !== 'sell') return dealOn(layout.squares, type, square);
  if (!isShortOfHouses(board, square)) return { type, square, verb: 'Sell', link: 'a building on', gain: cost / 2 };
  const count = buildingsInGroup(layout, board, square) - housesLeft(layout, board, square);
  return { type, square, verb: `Sell ${count}`, link: 'buildings in the group of', gain: (count * cost) / 2 };
}

/** The deals that a property has buttons for. @param {Layout} layout @param {Board} board @param {number} square */
export function dealsOn(layout, board, square) {
  const isRaisingCash = board.debt !== null || board.forSale !== null;
  /** @type {Deal['type'][]} */
  const types = isRaisingCash ? ['sell', 'mortgage'] : ['build', 'sell', 'mortgage', 'redeem'];
  return types
    .filter((type) => type === 'mortgage' || type === 'redeem' || isBuildingSite(layout, board, square))
    .map((type) => dealFor(layout, board, type, square));
}

/** What its receiver pays the bank for a property in a trade. @param {Layout} layout @param {Board} board @param {number} square */
export const transferFee = (layout, board, square) =>
  propertyAt(board, square)?.mortgaged ? (deedOf(layout, square)?.transferFee ?? 0) : 0;

/** A move may leave out whatever is nothing. @param {Partial<Goods> | undefined} goods @returns {Goods} */
export const inFull = (goods) => ({ cash: 0, squares: [], jailCards: 0, ...goods });

/** A trade as its proposer sees it, and then as the other does. @param {Trade} trade */
export const sidesOf = ({ from, to, give, take }) => [
  { seat: from, gives: give, gets: take },
  { seat: to, gives: take, gets: give },
];

/** @typedef {ReturnType<typeof sidesOf>[number]} Side */

/** @param {Layout} layout @param {Board} board @param {Side} side */
export const feesOf = (layout, board, { gets }) =>
  gets.squares.reduce((sum, square) => sum + transferFee(layout, board, square), 0);

/** @param {Layout} layout @param {Board} board @param {Side} side */
export const cashAfter = (layout, board, side) =>
  cashOf(board, side.seat) + side.gets.cash - side.gives.cash - feesOf(layout, board, side);

/** @param {Layout} layout @param {Board} board @param {Side} side */
export function couldRaiseAfter(layout, board, side) {
  const kept = squaresOf(board, side.seat).filter((square) => !side.gives.squares.includes(square));
  const held = [...kept, ...side.gets.squares];
  return held.reduce((sum, square) => sum + creditOf(layout, board, square), cashAfter(layout, board, side));
}
