// What both kinds say of rolls, jail and how a seat stands.

/** @import { Board, GameEvent, Move, Square } from './estate.js' */
import { plural } from '../../ui/words.js';
import { FINE, JAIL_TRIES, money } from './estate.js';

/** Events that a sheet or a prompt tells by itself. */
const ASKED = ['forSale', 'passed', 'auctionOpened', 'bid', 'debtOpened', 'debtClosed', 'offered', 'tradeOffered'];

/** @param {GameEvent} event */
export function touches(event) {
  if (ASKED.includes(event.type) || (event.type === 'paid' && event.reason === 'purchase')) return false;
  return event.type === 'bankrupt' || undefined;
}

/** @param {Board} board @param {number} rounds */
export function ending({ players, round }, rounds) {
  if (players.filter(({ bankrupt }) => !bankrupt).length === 1) return undefined;
  return `${round < rounds ? 'Only the computer is left' : 'The last round is over'}, and the highest net worth wins.`;
}

/** The ways out, for a seat that is in jail. @param {Board} board @param {number} seat @param {Move[]} moves */
export function jailAdvice({ players }, seat, moves) {
  const failedTries = players[seat]?.jailTurns ?? null;
  if (failedTries === null) return undefined;
  const can = (/** @type {Move['type']} */ type) => moves.some((move) => move.type === type);
  const ways = ['roll doubles'];
  if (can('payFine')) ways.push(`pay ${money(FINE)}`);
  if (can('useCard')) ways.push('use your card');
  if (can('offer')) ways.push('buy a card');
  const choice = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(ways);
  const warning = failedTries + 1 === JAIL_TRIES ? ` A miss now costs ${money(FINE)}, and frees you.` : '';
  return `In jail, try ${failedTries + 1} of ${JAIL_TRIES}: ${choice}.${warning}`;
}

/** @param {Board} board @param {number} seat @param {number} worth */
export function standing({ players }, seat, worth) {
  const { cash = 0, jailTurns = null, jailCards = 0, bankrupt } = players[seat] ?? {};
  if (bankrupt) return 'Bankrupt';
  const facts = [
    money(cash),
    `worth ${money(worth)}`,
    jailTurns !== null && 'in jail',
    jailCards && plural(jailCards, 'jail card'),
  ];
  return facts.filter(Boolean).join(' · ');
}

/** @param {Board} board @param {Square[]} squares @param {string[]} names */
export const whereabouts = ({ players }, squares, names) =>
  players
    .flatMap(({ square, bankrupt }, seat) => (bankrupt ? [] : [`${names[seat]} is on ${squares[square]?.name}.`]))
    .join(' ');

/** Why a roll earned another, or came to nothing. @param {{ events: GameEvent[] }} step */
export function remarkOnRoll({ events }) {
  const [first] = events;
  if (first?.type !== 'rolled') return undefined;
  const jailed = events.find((event) => event.type === 'jailed');
  if (jailed) return jailed.reason === 'doubles' ? 'a third doubles means jail' : 'going to jail ends the turn';
  const stayed = events.find((event) => event.type === 'stayedInJail');
  if (stayed) return `no doubles, so still in jail after try ${stayed.tries} of ${JAIL_TRIES}`;
  const released = events.find((event) => event.type === 'released');
  if (released?.by === 'doubles') return 'doubles open the jail, but earn no other roll';
  if (released) return `no doubles on the last try, so leaving jail costs ${money(FINE)}`;
  return first.dice[0] === first.dice[1] ? 'doubles earn another roll' : undefined;
}
