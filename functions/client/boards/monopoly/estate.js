// Monopoly's sums. The server charges them, and the client works them out only to show them beforehand.

/** @import { Schemas } from '../../types.js' */

/** @typedef {{ square: number, owner: number, mortgaged?: boolean, buildings?: number }} Property */
/** @typedef {{ square: number, cash: number, jailTurns: number | null, jailCards: number, bankrupt?: boolean }} Player */
/** @typedef {{ round: number, players: Player[], properties: Property[], debt?: { square?: number } | null }} Board Of either kind. */
/** @typedef {Schemas['MonopolyMove'] | Schemas['MonopolyFullMove']} Move */
/** @typedef {Schemas['MonopolyEvent'] | Schemas['MonopolyFullEvent']} GameEvent */
/** @typedef {Schemas['MonopolyLayout']['squares'][number]} Square */

export const SQUARES = 40;
export const JAIL = 10;
export const JAIL_TRIES = 3;
export const FINE = 50;
/** A street's `buildings` when it has a hotel. */
export const HOTEL = 5;

/** @param {number} amount */
export const money = (amount) => `${amount < 0 ? '−' : ''}$${Math.abs(amount).toLocaleString('en-US')}`;

/** @param {Board} board @param {number} square */
export const propertyAt = ({ properties }, square) => properties.find((property) => property.square === square);

/** The squares of a property's group, itself too. @param {Square[]} squares @param {number} number */
export const groupOf = (squares, number) =>
  squares.flatMap(({ group }, other) => (group && group === squares[number]?.group ? [other] : []));

/** @param {Board} board @param {number | undefined} seat @param {number[]} numbers */
export const heldAmong = (board, seat, numbers) =>
  board.properties.filter(({ square, owner }) => owner === seat && numbers.includes(square)).length;

/** @param {Square | undefined} square */
export const mortgageValue = (square) => (square?.price ?? 0) / 2;

/** @param {Square | undefined} square */
export const redemptionCost = (square) => mortgageValue(square) + Math.ceil(mortgageValue(square) / 10);

/** A seat's cash and land, without any buildings. @param {Square[]} squares @param {Board} board @param {number} seat */
export const netWorth = (squares, { players, properties }, seat) =>
  properties
    .filter(({ owner }) => owner === seat)
    .reduce(
      (sum, { square, mortgaged }) =>
        sum + (squares[square]?.price ?? 0) - (mortgaged ? mortgageValue(squares[square]) : 0),
      players[seat]?.cash ?? 0,
    );

/** What landing on a property costs as the board stands, and what would change that. @param {Square[]} squares @param {Board} board @param {number} number */
export function rentText(squares, board, number) {
  const { kind, rent } = squares[number] ?? {};
  const property = propertyAt(board, number);
  if (property?.mortgaged) return 'No rent while mortgaged';
  const group = groupOf(squares, number);
  const held = heldAmong(board, property?.owner, group);
  const base = rent ?? 0;

  if (kind === 'utility') {
    return group.every((square) => propertyAt(board, square))
      ? 'Rent 10 × the dice, as both are owned'
      : 'Rent 4 × the dice, 10 × once both are owned';
  }
  if (kind === 'railroad') {
    if (held <= 1) return `Rent ${money(base)}, doubled by each other railroad`;
    return `Rent ${money(base * 2 ** (held - 1))}, with ${held} railroads`;
  }
  if (held === group.length) return `Rent ${money(2 * base)}, with the whole group`;
  return `Rent ${money(base)}, or ${money(2 * base)} with the whole group`;
}
