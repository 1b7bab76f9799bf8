/** @import { GameSummary, Kind, Seat } from '../types.js' */
import { secondsUntil } from '../api/http.js';
import { myName } from '../api/session.js';
import { isInvited, mySeats, seatName, seatsOf } from '../game/seats.js';
import { every, h } from './dom.js';
import { href } from './router.js';
import { ago, countdown, houseRulesOf, listOf, ordinal, termsOf } from './words.js';

/** @typedef {Omit<GameSummary, 'finishedAt'> & Partial<GameSummary>} Listed A game from a player's list, or from the lobby. */

/** @param {string} deadline */
function timeLeft(deadline) {
  const seconds = secondsUntil(deadline);
  return seconds ? `${countdown(seconds)} left` : 'Out of time';
}

/** Keeps the time left running in all the rows inside an element. @param {Element} element @param {AbortSignal} signal */
export function runClocks(element, signal) {
  every(1000, signal, () => {
    for (const clock of element.querySelectorAll('time')) clock.textContent = timeLeft(clock.dateTime);
  });
}

/** @param {string} text @param {'urgent' | 'good' | ''} [tone] */
const tag = (text, tone = '') => h('span', { class: `tag ${tone}` }, text);

/** @param {Seat | undefined} seat @param {boolean} isMine */
function departureText(seat, isMine) {
  if (seat?.type !== 'player' || !seat.left) return null;
  if (seat.leftBecause === 'timeout') return isMine ? 'You timed out' : 'Timed out';
  return isMine ? 'You resigned' : 'Resigned';
}

/** @param {Listed} game @param {number[]} places @param {number[]} own The seats of the player whose side it is told from. */
function resultTag({ seats }, places, own) {
  const winners = seats.filter((_, seat) => places[seat] === 1);
  const place = Math.min(...own.map((seat) => places[seat] ?? Infinity));
  if (place === 1 && winners.length > 1) return tag('Drew');
  // Several people shared the player's screen, so "won" and "lost" would both be true.
  if (own.length > 1 && winners.length === 1) return tag(`${seatName(winners[0])} won`);
  if (place === 1) return tag('Won', 'good');
  return tag(places.length > 2 ? ordinal(place) : 'Lost');
}

/** @param {number[]} points By seat, as an organiser corrected them. @param {number} seat */
function correctedTag(points, seat) {
  if (points[seat] === 1) return tag('Won', 'good');
  if (points[seat]) return tag('Drew');
  return tag(points.includes(1) ? 'Lost' : 'No score');
}

/** How a game stands for one of its players. @param {Listed} game @param {string | null} player */
function standingTag(game, player) {
  const own = seatsOf(game, player);
  if (game.corrected) return correctedTag(game.corrected, own[0] ?? -1);
  const departure = departureText(game.seats[own[0] ?? -1], player === myName());
  if (departure) return tag(departure);
  if (game.result) return resultTag(game, game.result.places, own);
  if (isInvited(game)) return tag('Invitation', 'urgent');
  if (own.length && !mySeats(game).length && player === myName()) return tag('You are out');
  if (game.yourTurn) return tag('Your turn', 'urgent');
  if (game.status === 'waiting') return tag('Needs players');
  return tag(game.status === 'paused' ? 'Paused' : 'Their turn');
}

/** Who else plays: people by name, and bots by number. @param {Listed} game @param {string | null} player */
function companyOf({ seats }, player) {
  const people = seats.filter((seat) => 'player' in seat && seat.name !== player).map(seatName);
  const bots = seats.filter(({ type }) => type === 'bot').length;
  return bots ? [...people, bots > 1 ? `${bots} computers` : 'the computer'] : people;
}

/**
 * A link to a game, which says what it is and who plays.
 * @param {Listed} game @param {Kind[]} kinds
 * @param {{ player?: string | null, when?: string }} [view] Whose side to tell it from, and a time to add to its terms.
 */
export function gameLink(game, kinds, { player = myName(), when } = {}) {
  const kind = kinds.find(({ kind }) => kind === game.kind);
  const others = companyOf(game, player);
  const company = h('span', { class: 'company' }, others.length > 0 && ` with ${listOf(others)}`);
  const facts = [termsOf(game), ...(kind ? houseRulesOf(game, kind) : []), when];
  return h(
    'a',
    { class: 'grow', href: href('game', game.id) },
    h('span', {}, h('strong', {}, kind?.title ?? game.kind), company),
    h('small', {}, facts.filter(Boolean).join(' · ')),
  );
}

/** One game in a player's list. @param {Listed} game @param {Kind[]} kinds @param {string | null} [player] Whose list it is. */
export function gameRow(game, kinds, player = myName()) {
  const { deadline, yourTurn, finishedAt, createdAt } = game;
  const clock = yourTurn && deadline && h('small', {}, h('time', { datetime: deadline }, timeLeft(deadline)));
  return h(
    'li',
    { 'data-key': game.id },
    gameLink(game, kinds, { player, when: finishedAt ? `ended ${ago(finishedAt)}` : ago(createdAt) }),
    h('div', { class: 'standing' }, standingTag(game, player), clock),
  );
}
