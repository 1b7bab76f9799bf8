/** @import { Result } from '../game/status.js' */
/** @import { GameSummary, Kind, Seat } from '../types.js' */
import { secondsUntil } from '../api/http.js';
import { inbox } from '../api/inbox.js';
import { myName } from '../api/session.js';
import { hasTeams, isInvited, mySeats, seatName, seatsOf } from '../game/seats.js';
import { isRanked, OUTCOMES, seatsThat } from '../game/status.js';
import { every, h } from './dom.js';
import { href } from './router.js';
import { ago, countdown, houseRulesOf, humanise, listOf, ordinal, termsOf } from './words.js';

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

/** @param {string} id */
const unreadText = (id) => (inbox.unread.includes(id) ? 'New message' : '');

/** Brings the unread marks up to date in rows that are not patched. @param {Element} element */
export function markUnread(element) {
  for (const mark of element.querySelectorAll('.unread'))
    mark.textContent = unreadText(mark.closest('li')?.dataset.key ?? '');
}

/** @param {string} text @param {'urgent' | 'good' | ''} [tone] */
const tag = (text, tone = '') => h('span', { class: `tag ${tone}` }, text);

/** @param {Seat | undefined} seat @param {boolean} isMine */
function departureText(seat, isMine) {
  if (seat?.type !== 'player' || !seat.left) return null;
  if (seat.leftBecause === 'timeout') return isMine ? 'You timed out' : 'Timed out';
  return isMine ? 'You resigned' : 'Resigned';
}

/** @param {Listed} game @param {Result} result @param {number[]} own The seats of the player whose side it is told from. */
function resultTag(game, result, own) {
  const outcomes = own.map((seat) => result.outcomes[seat]);
  const winners = seatsThat(result, 'won').map((seat) => seatName(game.seats[seat]));
  // Several people shared the player's screen, so "won" and "lost" would both be true.
  if (own.length > 1 && winners.length && (winners.length === 1 || new Set(outcomes).size > 1))
    return tag(`${listOf(winners)} won`);
  if (outcomes.includes('won')) return tag(OUTCOMES.won, 'good');
  if (outcomes.includes('drawn')) return tag(OUTCOMES.drawn);
  const place = Math.min(...own.map((seat) => result.places[seat] ?? Infinity));
  return tag(game.seats.length > 2 && isRanked(game, result) ? ordinal(place) : OUTCOMES.lost);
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
  if (game.result) return resultTag(game, game.result, own);
  if (game.unreadable) return tag('Cannot go on');
  if (isInvited(game)) return tag('Invitation', 'urgent');
  if (own.length && !mySeats(game).length && player === myName()) return tag('You are out');
  if (game.yourTurn) return tag('Your turn', 'urgent');
  if (game.status === 'waiting') return tag('Needs players');
  return tag(game.status === 'paused' ? 'Paused' : 'Their turn');
}

/** People by name, and bots by number. @param {string} word @param {Seat[]} seats @param {string | null} player Left out. */
function naming(word, seats, player) {
  const names = seats.filter((seat) => 'player' in seat && seat.name !== player).map(seatName);
  const bots = seats.filter(({ type }) => type === 'bot').length;
  if (bots) names.push(bots > 1 ? `${bots} computers` : 'the computer');
  return names.length ? ` ${word} ${listOf(names)}` : '';
}

/** Who else plays, and on which side. @param {Listed} game @param {string | null} player */
function companyOf(game, player) {
  const { seats } = game;
  const own =
    seats.find((seat) => 'player' in seat && seat.player === player) ?? seats.find(({ type }) => type !== 'open');
  const rivals = hasTeams(game) ? seats.filter(({ team }) => team !== own?.team) : [];
  return (
    naming(
      'with',
      seats.filter((seat) => !rivals.includes(seat)),
      player,
    ) + naming('against', rivals, player)
  );
}

/**
 * A link to a game, which says what it is and who plays.
 * @param {Listed} game @param {Kind[]} kinds
 * @param {{ player?: string | null, when?: string }} [view] Whose side to tell it from, and a time to add to its terms.
 */
export function gameLink(game, kinds, { player = myName(), when } = {}) {
  const kind = kinds.find(({ kind }) => kind === game.kind);
  const company = h('span', { class: 'company' }, companyOf(game, player));
  const facts = [termsOf(game), ...(kind && !game.unreadable ? houseRulesOf(game, kind) : []), when];
  return h(
    'a',
    { class: 'grow', href: href('game', game.id) },
    h('span', {}, h('strong', {}, kind?.title ?? humanise(game.kind)), company),
    h('small', {}, facts.filter(Boolean).join(' · ')),
    game.unreadable && h('small', {}, game.unreadable),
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
    h('div', { class: 'standing' }, standingTag(game, player), clock, h('b', { class: 'unread' }, unreadText(game.id))),
  );
}
