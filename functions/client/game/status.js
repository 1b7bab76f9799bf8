/** @import { Game, Version } from '../types.js' */
import { myName } from '../api/session.js';
import { listOf, ordinal } from '../ui/words.js';
import { causeOf, isOnlyTalk } from './asked.js';
import { notCountedText } from './counting.js';
import { hasLeft, howTheyLeft, seatName, seatsOf } from './seats.js';

const MOST_NAMED = 3;

/** What a version of a started game can begin with, other than a player's roll or move. */
const NOT_PLAY = ['paused', 'resumed', 'resigned', 'timedOut', 'cancelled', 'adjudicated'];

/**
 * Whether any player has rolled or moved, or else this seat's. Until then a game can be called off.
 * @param {Version[]} versions @param {number} [seat]
 */
export const hasBeenPlayed = (versions, seat) =>
  versions.some((version, index) => {
    if (!versions[index - 1]?.board || isOnlyTalk(version)) return false;
    const cause = causeOf(version);
    return !cause || (!NOT_PLAY.includes(cause.type) && (seat === undefined || cause.seat === seat));
  });

/** The seat that "you" means. There is none for a visitor, or at a shared screen. @param {Game} game */
function myOnlySeat(game) {
  const seats = seatsOf(game, myName());
  return seats.length === 1 ? seats[0] : undefined;
}

/** Who acts for a seat, to begin a sentence. @param {Game} game @param {number} seat */
export function nameOrYou(game, seat) {
  return seat === myOnlySeat(game) && !hasLeft(game.seats[seat]) ? 'You' : seatName(game.seats[seat]);
}

/** @param {Game} game @param {number} seat @param {string} [task] Such as "bid". */
export function turnText(game, seat, task) {
  const name = nameOrYou(game, seat);
  return `${name === 'You' ? 'Your' : `${name}’s`} turn${task ? ` to ${task}` : ''}`;
}

/** Some seats by name, or by number if that would be long. @param {Game} game @param {number[]} seats */
export const seatsText = (game, seats) =>
  seats.length > MOST_NAMED ? `${seats.length} players` : listOf(seats.map((seat) => seatName(game.seats[seat])));

/** A sentence for each of these seats whose player has left. @param {Game} game @param {(seat: number) => boolean} isTold */
const departures = (game, isTold) =>
  game.seats.flatMap((seat, index) =>
    hasLeft(seat) && isTold(index) ? `${seatName(seat)} ${howTheyLeft(seat)}.` : [],
  );

/** Each seat's place, by the organiser's correction if there is one. @param {Game} game */
export const placesOf = ({ corrected, result }) =>
  corrected?.map((points) => (points > 0 && points === Math.max(...corrected) ? 1 : 2)) ?? result?.places;

/**
 * The result, told to the signed-in player.
 * @param {Game} game @param {NonNullable<Game['result']>} result @returns {[headline: string, detail: string]}
 */
export function resultText(game, { places, reason }) {
  if (game.corrected) return correctionText(game, game.corrected);
  const winners = game.seats.filter((_, seat) => places[seat] === 1).map(seatName);
  const verdict = winners.length > 1 ? `${listOf(winners)} share first place` : `${winners[0]} wins`;
  const mine = myOnlySeat(game) ?? -1;
  const myPlace = places[mine];

  const story = departures(game, (seat) => seat !== mine);
  if (reason === 'completed' && game.seats.some(hasLeft)) {
    story.push('The computer played on, but whoever leaves is placed below all who stay.');
  }
  if (reason === 'adjudicated') story.push('The organiser decided the result.');
  const caveat = notCountedText(game);
  if (caveat) story.push(caveat);
  const mySeat = game.seats[mine];
  if (hasLeft(mySeat)) return [`You ${howTheyLeft(mySeat)}`, [`${verdict}.`, ...story].join(' ')];

  if (myPlace && myPlace > 1) story.push(`You came ${ordinal(myPlace)}.`);
  const draw = reason === 'agreed' ? 'Drawn by agreement' : 'It’s a draw';
  if (winners.length > 1) return [draw, [`${verdict}.`, ...story].join(' ')];
  if (myPlace === 1) return ['You win!', story.join(' ') || 'Well played.'];
  return [verdict, story.join(' ') || 'The game is over.'];
}

/** @param {Game} game @param {number[]} points By seat. @returns {[headline: string, detail: string]} */
function correctionText(game, points) {
  const [first = 0, second = 0] = points;
  const scores = points.map((score, seat) => `${seatName(game.seats[seat])} ${score === 0.5 ? '½' : score}`);
  const detail = `The organiser corrected the result: ${scores.join(', ')}.`;
  if (first === second) return [first ? 'It’s a draw' : 'Nobody scores', detail];
  const winner = first > second ? 0 : 1;
  return [winner === myOnlySeat(game) ? 'You win!' : `${seatName(game.seats[winner])} wins`, detail];
}

/** Why a game that had started was cancelled. @param {Game} game */
export function cancellationText(game) {
  if (game.corrected) return correctionText(game, game.corrected)[1];
  const { type, seat = null } = causeOf(game) ?? {};
  if (game.tournament && type !== 'timedOut') return 'It was called off in its tournament.';
  if (game.tournament) return 'Neither player turned up, so neither scores.';
  if (seat === null) return '';
  const name = nameOrYou(game, seat);
  const whose = name === 'You' ? 'your' : 'their';
  if (type === 'timedOut') return `${name} ran out of time before ${whose} first move, so the game counts for nothing.`;
  return type === 'cancelled' ? `${name} called it off.` : 'Everybody has left.';
}
