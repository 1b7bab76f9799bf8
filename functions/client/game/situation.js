/** @import { GameFeed } from '../api/feed.js' */
/** @import { AnyView, Game } from '../types.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { Cover } from './cover.js' */
/** @import { Playback } from './playback.js' */
/** @import { Rematch } from './rematch.js' */
/** @import { Step } from './timeline.js' */
/** @import { Turn } from './turn.js' */
import { serverNow } from '../api/http.js';
import { myName } from '../api/session.js';
import { h } from '../ui/dom.js';
import { href } from '../ui/router.js';
import { button } from '../ui/widgets.js';
import { myTurn } from './asked.js';
import { reviewLink } from './chances.js';
import { isMyClockRunning, lateSeats } from './clock.js';
import { claim, command } from './commands.js';
import { goesOnWithout, hasLeft, howTheyLeft, isWalkover, mySeats, seatName, seatsOf } from './seats.js';
import { cancellationText, hasBeenPlayed, resultText, seatsText, turnText } from './status.js';

/** If the server's own claim is this late, something is wrong, and the player is offered one after all. */
const AUTO_CLAIM_WAIT_MS = 15_000;

/**
 * @typedef {object} Situation What the game needs of the player just now.
 * @property {string} name
 * @property {string} headline
 * @property {string} [detail]
 * @property {() => Child} [actions]
 */

/** @typedef {{ feed: GameFeed, view: AnyView, steps: Step[], playback: Playback, turn: Turn, cover: Cover, rematch: Rematch }} Parts */

/** @param {Parts} parts @returns {Situation} */
export function situationOf(parts) {
  const { feed, playback, rematch } = parts;
  const { game } = feed;
  if (playback.isReviewing || !playback.isCurrent) return playbackSituation(parts);
  if (game.result) {
    const [headline, story] = resultText(game, game.result);
    const links = () => [whatNext(game), reviewLink(game)];
    if (game.tournament) return { name: 'finished', headline, detail: story, actions: links };
    const { line, action } = rematch.state;
    return { name: 'finished', headline, detail: `${story} ${line}`.trim(), actions: () => [action(), ...links()] };
  }
  if (game.status === 'paused') {
    const actions = () =>
      mySeats(game).length > 0 && button('Resume', () => command(feed, 'resume'), { class: 'primary' });
    return { name: 'paused', headline: 'Paused', detail: 'Any player can resume.', actions };
  }
  if (!game.turn) {
    return {
      name: 'cancelled',
      headline: 'Game cancelled',
      detail: cancellationText(game),
      actions: () => whatNext(game),
    };
  }
  if (isWalkover(game)) {
    const actions = () => button('Claim the win', () => claim(feed), { class: 'primary' });
    return { name: 'late', headline: 'Your opponent did not turn up', actions };
  }
  return turnSituation(parts);
}

/** @param {Game} game */
const whatNext = ({ kind, tournament }) =>
  tournament
    ? h('a', { class: 'button primary', href: href('tournament', tournament) }, 'Back to the tournament')
    : h('a', { class: 'button', href: href('new', kind) }, 'New game');

/** The board is behind the game. @param {Parts} parts @returns {Situation} */
function playbackSituation({ feed: { game }, steps, playback }) {
  const mine = myTurn(game);
  /** @param {string} label */
  const toEnd = (label) => () => button(label, () => playback.jumpTo(playback.last), { 'data-harmless': true });
  if (playback.isReviewing) {
    const actions = toEnd(game.result ? 'Show the result' : 'Back to the game');
    return { name: 'replay', headline: 'Replay', detail: mine ? 'It is your turn.' : '', actions };
  }
  const animating = { name: 'animating', actions: toEnd('Skip') };
  if (mine && isMyClockRunning(game)) {
    return { ...animating, headline: turnText(game, mine.seat), detail: 'Catching up…' };
  }
  return { ...animating, headline: turnText(game, steps[playback.index]?.actor ?? 0) };
}

/** @param {Parts} parts @param {number} seat */
function taskOf({ view, steps }, seat) {
  const board = steps.at(-1)?.board;
  return board && view.moves?.task?.(board, seat);
}

/** @param {Parts} parts @returns {Situation} */
function turnSituation(parts) {
  const { feed, view, turn, cover } = parts;
  const seat = myTurn(feed.game)?.seat;
  if (seat === undefined) return waitingSituation(parts);
  const headline = turnText(feed.game, seat, taskOf(parts, seat));
  if (turn.sending) return { name: 'sending', headline, detail: turn.sending.isSlow ? 'Sending…' : '' };
  if (!cover.isClosed) {
    const late = claimable(feed);
    if (!late.length) return { name: 'mine', headline, detail: turn.prompt(view) };
    const { headline: flag, detail, actions } = lateSituation(feed, late);
    return { name: 'mine', headline, detail: `${flag}. ${detail}`, actions };
  }
  const name = seatName(feed.game.seats[seat]);
  return {
    name: 'covered',
    headline: `Pass the screen to ${name}`,
    detail: 'What comes next is secret, so everybody else should look away.',
    actions: () => button(`I am ${name}`, () => cover.lift(), { class: 'primary' }),
  };
}

/** Only others are asked. @param {Parts} parts @returns {Situation} */
function waitingSituation(parts) {
  const { game } = parts.feed;
  const asked = game.turns.map(({ seat }) => seat);
  const [first = 0] = asked;
  const task = taskOf(parts, first);
  const headline =
    asked.length > 1
      ? `Waiting for ${seatsText(game, asked)}${task ? ` to ${task}` : ''}`
      : turnText(game, first, task);
  if (!mySeats(game).length) return onlookerSituation(game, headline);
  const late = claimable(parts.feed);
  if (late.length) return lateSituation(parts.feed, late);
  return { name: 'theirs', headline, detail: asked.length > 1 ? '' : 'Waiting for their move.' };
}

/** @param {Game} game @param {string} headline @returns {Situation} */
function onlookerSituation(game, headline) {
  const [former] = seatsOf(game, myName()).map((index) => game.seats[index]);
  if (!former) return { name: 'watching', headline, detail: 'You are watching.' };
  if (hasLeft(former)) {
    const sequel = game.tournament ? '' : ', so the computer plays your seat';
    return { name: 'watching', headline, detail: `You ${howTheyLeft(former)}${sequel}.` };
  }
  return { name: 'out', headline, detail: 'You are out. Stay to watch, or leave.', actions: () => whatNext(game) };
}

/** The late seats, if the player has one that is in time. @param {GameFeed} feed */
function claimable({ game, isOffline }) {
  // They may have moved meanwhile, or be owed the time for which the server is down.
  if (isOffline) return [];
  const late = lateSeats(game);
  return mySeats(game).every((seat) => late.includes(seat)) ? [] : late;
}

/** Other seats are out of time. @param {GameFeed} feed @param {number[]} late @returns {Situation} */
function lateSituation(feed, late) {
  const { game } = feed;
  const [verb, seats] = late.length > 1 ? ['are', 'seats'] : ['is', 'seat'];
  const headline = `${seatsText(game, late)} ${verb} out of time`;
  const isOverdue = game.turns.some(({ deadline }) => serverNow() - Date.parse(deadline ?? '') > AUTO_CLAIM_WAIT_MS);
  if (game.autoClaim && !isOverdue) return { name: 'theirs', headline, detail: 'One moment…' };
  /** @param {string} label @param {string} detail */
  const offering = (label, detail) => ({
    name: 'late',
    headline,
    detail,
    actions: () => button(label, () => claim(feed), { class: 'primary' }),
  });
  if (!game.tournament && !hasBeenPlayed(feed.versions, game.seats.length === 2 ? late[0] : undefined)) {
    return offering('Call the game off', 'They have not played yet, so the game would count for nothing.');
  }
  return goesOnWithout(game, late)
    ? offering('Claim', `Claim to hand their ${seats} to the computer, or keep waiting.`)
    : offering('Claim', 'Claim to end the game as their loss, or keep waiting.');
}
