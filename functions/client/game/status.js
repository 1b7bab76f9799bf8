/** @import { Game, Version } from '../types.js' */
/** @import { Seated } from './seats.js' */
import { myName } from '../api/session.js';
import { listOf, ordinal } from '../ui/words.js';
import { causeOf, isOnlyTalk } from './asked.js';
import { notCountedText } from './counting.js';
import { hasLeft, howTheyLeft, myPartners, seatName, seatsOf, sideOf, sidesOf } from './seats.js';

const MOST_NAMED = 3;

/** What a version of a started game can begin with, other than a player's roll or move. */
const NOT_PLAY = ['paused', 'resumed', 'resigned', 'timedOut', 'cancelled', 'adjudicated'];

/**
 * Whether any player has rolled or moved, or else this seat's. Until then a game can be called off.
 * @param {Version[]} versions @param {number} [seat]
 */
export const hasBeenPlayed = (versions, seat) =>
  versions.some((version, index) => {
    // "Roll for me" plays within other players' versions.
    if (version.events.some((event) => event.type === 'rolled' && event.seat === seat)) return true;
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

/** @typedef {NonNullable<Game['result']>} Result */

export const OUTCOMES = { won: 'Won', drawn: 'Drew', lost: 'Lost' };

/** @param {Result} result @param {keyof typeof OUTCOMES} outcome */
export const seatsThat = ({ outcomes }, outcome) => [...outcomes.keys()].filter((seat) => outcomes[seat] === outcome);

/** Places say little where there are partners, no rivals, several winners or only losers. @param {Seated} game @param {Result} result */
export const isRanked = (game, result) =>
  sidesOf(game).length === Math.max(game.seats.length, 2) &&
  (seatsThat(result, 'won').length === 1 || result.outcomes.includes('drawn'));

/** A seat's place or outcome, by the organiser's correction if there is one. @param {Game} game @param {number} seat */
export function placeText(game, seat) {
  const { corrected, result } = game;
  if (corrected) return ordinal(corrected[seat] && corrected[seat] === Math.max(...corrected) ? 1 : 2);
  if (!result) return '';
  return isRanked(game, result) ? ordinal(result.places[seat] ?? 0) : OUTCOMES[result.outcomes[seat] ?? 'lost'];
}

/** Such as "You and South win", "North wins" or "You all lose". @param {Game} game @param {number[]} seats @param {string} verb */
function clause(game, seats, verb) {
  const isEverybody = seats.length > 1 && seats.length === game.seats.length && seatsOf(game, myName()).length > 0;
  if (isEverybody) return `You ${seats.length > 2 ? 'all' : 'both'} ${verb}`;
  const mine = myOnlySeat(game);
  const others = seats.filter((seat) => seat !== mine).map((seat) => seatName(game.seats[seat]));
  if (others.length < seats.length) return `${listOf(['You', ...others])} ${verb}`;
  return `${listOf(others)} ${verb}${seats.length > 1 ? '' : 's'}`;
}

/** For a player whose partner has left a rated game. @param {Game} game */
export const ratingShield = (game) =>
  game.rated && myPartners(game).some((seat) => hasLeft(game.seats[seat]))
    ? ['Your rating cannot fall in this game.']
    : [];

/**
 * The result, told to the signed-in player.
 * @param {Game} game @param {Result} result @returns {[headline: string, detail: string]}
 */
export function resultText(game, result) {
  if (game.corrected) return correctionText(game, game.corrected);
  const { places, outcomes, reason } = result;
  const [winners, drawers] = [seatsThat(result, 'won'), seatsThat(result, 'drawn')];
  const isDraw = !winners.length && drawers.length > 0;
  const verdict = isDraw
    ? `${listOf(drawers.map((seat) => seatName(game.seats[seat])))} share first place`
    : winners.length
      ? clause(game, winners, 'win')
      : clause(game, seatsThat(result, 'lost'), 'lose');
  const mine = myOnlySeat(game) ?? -1;
  const hasPlaces = isRanked(game, result);

  const story = departures(game, (seat) => seat !== mine);
  if (reason === 'completed' && game.seats.some(hasLeft)) {
    story.push(`The computer played on, but whoever leaves ${hasPlaces ? 'is placed below all who stay' : 'loses'}.`);
  }
  if (reason === 'adjudicated') story.push('The organiser decided the result.');
  const caveat = notCountedText(game);
  if (caveat) story.push(caveat);
  const mySeat = game.seats[mine];
  if (hasLeft(mySeat)) return [`You ${howTheyLeft(mySeat)}`, [`${verdict}.`, ...story].join(' ')];

  story.push(...ratingShield(game));
  if (outcomes[mine] === 'lost' && (isDraw || winners.length)) {
    story.push(hasPlaces ? `You came ${ordinal(places[mine] ?? 0)}.` : `${clause(game, sideOf(game, mine), 'lose')}.`);
  }
  if (isDraw) return [reason === 'agreed' ? 'Drawn by agreement' : 'It’s a draw', [`${verdict}.`, ...story].join(' ')];
  if (outcomes[mine] === 'won') return [`${verdict}!`, story.join(' ') || 'Well played.'];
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
