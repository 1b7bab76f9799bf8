// Several seats can be asked at once, and they answer in any order.

/** @import { GameFeed } from '../api/feed.js' */
/** @import { Asked, Game, Version } from '../types.js' */
import { mySeats } from './seats.js';

/** @typedef {{ version: number, seat: number, isJoint: boolean }} Asking A seat as it was asked at one version. */

/** What this screen is asked. At a shared screen, its seats answer one after another. @param {Game} game @returns {Asked | undefined} */
export const myTurn = (game) => game.turns.find(({ seat }) => mySeats(game).includes(seat));

/** @param {Game} game */
export const isMyTurn = (game) => myTurn(game) !== undefined;

/** @param {Game} game @param {number} seat @returns {Asking} */
export const askingOf = ({ version, turns }, seat) => ({ version, seat, isJoint: turns.length > 1 });

/** Whether an event leaves the board and the turn as they were. @param {{ type: string }} event */
export const isTableTalk = ({ type }) => /^(proposal.*|timeGivenBack|autoSet)$/.test(type);

/** @param {{ events: { type: string }[] }} change A version or a step. */
export const isOnlyTalk = ({ events }) => events.length > 0 && events.every(isTableTalk);

/** The event that says what made a version. @param {Version} version */
export const causeOf = ({ events }) => events.find((event) => !isTableTalk(event));

/**
 * Whether nothing has happened since, but for proposals and the answers of other seats that were asked too.
 * @param {GameFeed} feed @param {Asking} asking
 */
export function isUnanswered({ game, versions }, { version, seat, isJoint }) {
  const since = versions.slice(version).filter((each) => !isOnlyTalk(each));
  if (!since.length) return true;
  const hasAnswered = since.some((each) => causeOf(each)?.seat === seat);
  return isJoint && !hasAnswered && game.turns.some((turn) => turn.seat === seat);
}

/**
 * Whether a seat is still asked the same question, although it may have moved since. After a roll, a new turn or somebody
 * else's play, the player must look again.
 * @param {GameFeed} feed @param {Asking} asking
 */
export function isStillAsked(feed, asking) {
  if (myTurn(feed.game)?.seat !== asking.seat) return false;
  const events = feed.versions.slice(asking.version).flatMap(({ events }) => events);
  const isOwnDoing = (/** @type {Version['events'][0]} */ { type, seat }) =>
    isTableTalk({ type }) || (seat === asking.seat && type !== 'rolled' && type !== 'turnStarted');
  return isUnanswered(feed, asking) || events.every(isOwnDoing);
}
