/** @import { GameFeed } from '../api/feed.js' */
/** @import { AnyView, Kind, Roll } from '../types.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { Playback } from './playback.js' */
/** @import { Step } from './timeline.js' */
/** @import { Turn } from './turn.js' */
import { api } from '../api/client.js';
import { myName } from '../api/session.js';
import { die } from '../draw/dice.js';
import { fill, h, redraw, set } from '../ui/dom.js';
import { go, href } from '../ui/router.js';
import { button } from '../ui/widgets.js';
import { command } from './commands.js';
import { secondsLeft } from './players.js';
import { mySeats, seatName, seatsOf } from './seats.js';
import { isMyTurn, resultText, turnText } from './status.js';

/**
 * @typedef {object} Situation What the game needs of the player just now.
 * @property {string} name
 * @property {string} headline
 * @property {string} [detail]
 * @property {() => Child} [actions]
 */

/** @typedef {{ feed: GameFeed, view: AnyView, steps: Step[], playback: Playback, turn: Turn }} Parts */

/** @param {Parts} parts @returns {Situation} */
function situationOf(parts) {
  const { feed, steps, playback } = parts;
  const { game } = feed;
  /** @param {string} label */
  const toEnd = (label) => () => button(label, () => playback.jumpTo(playback.last));

  if (playback.isReviewing) {
    const actions = toEnd(game.result ? 'Show the result' : 'Back to the game');
    return { name: 'replay', headline: 'Replay', detail: isMyTurn(game) ? 'It is your turn.' : '', actions };
  }
  if (!playback.isCurrent) {
    return { name: 'animating', headline: turnText(game, steps[playback.settled]?.seat ?? 0), actions: toEnd('Skip') };
  }
  if (game.result) {
    const [headline, detail] = resultText(game, game.result);
    const offer = game.rematch ? ' A rematch has been offered.' : '';
    return { name: 'finished', headline, detail: detail + offer, actions: () => afterTheGame(parts) };
  }
  if (game.status === 'paused') {
    const actions = () =>
      mySeats(game).length > 0 && button('Resume', () => command(feed, 'resume'), { class: 'primary' });
    return { name: 'paused', headline: 'Paused', detail: 'Any player can resume.', actions };
  }
  if (!game.turn) return { name: 'cancelled', headline: 'Game cancelled', actions: () => afterTheGame(parts) };
  return turnSituation(parts, game.turn.seat);
}

/** @param {Parts} parts @param {number} seat @returns {Situation} */
function turnSituation({ feed, view, turn }, seat) {
  const { game } = feed;
  const headline = turnText(game, seat);
  if (isMyTurn(game)) {
    if (turn.isSending) return { name: 'sending', headline };
    return { name: 'mine', headline, detail: turn.prompt(view), actions: () => turn.offer(view) };
  }
  if (!mySeats(game).length) return { name: 'watching', headline, detail: 'You are watching.' };
  if (secondsLeft(game) !== 0) return { name: 'theirs', headline, detail: 'Waiting for their move.' };
  const actions = () => button('Claim', () => command(feed, 'claim'), { class: 'primary' });
  const detail = 'Claim to put them out of the game, or keep waiting.';
  return { name: 'late', headline: `${seatName(game.seats[seat])} is out of time`, detail, actions };
}

/** @param {Parts} parts */
function afterTheGame({ feed: { game } }) {
  const rematch = async () => go('game', (await api('post', '/v1/games/{id}/rematch', { path: { id: game.id } })).id);
  const canRematch = game.result && seatsOf(game, myName()).length > 0;
  return [
    canRematch && button(game.rematch ? 'Join the rematch' : 'Rematch', rematch, { class: 'primary' }),
    h('a', { class: 'button', href: href('new', game.kind) }, 'New game'),
  ];
}

/** The dice, whose turn it is, and what the player can do about it. @param {Kind} kind */
export function controlPanel({ diceCount }) {
  const dice = h('div', { class: 'dice', role: 'img', hidden: !diceCount });
  const status = h('div', { class: 'status', role: 'status' });
  const actions = h('div', { class: 'buttons actions' });
  const element = h('section', { class: 'controls card', 'aria-label': 'Turn' }, dice, status, actions);
  return {
    element,

    /** @param {Roll | null} roll @param {boolean} isFresh */
    showRoll(roll, isFresh) {
      const faces = roll?.dice ?? Array.from({ length: diceCount }, () => 0);
      const label = roll ? `Last roll: ${faces.join(' and ')}` : 'Not rolled yet';
      fill(set(dice, { class: isFresh ? 'dice rolling' : 'dice', 'aria-label': label }), faces.map(die));
    },

    /** @param {Parts} parts */
    update(parts) {
      const { name, headline, detail, actions: build } = situationOf(parts);
      const { version, board } = parts.feed.game;
      set(element, { 'data-situation': name });
      redraw(status, [headline, detail], () => [h('h2', {}, headline), h('p', {}, detail)]);
      redraw(actions, [name, name === 'animating' || version, parts.turn.hint], () => {
        if (board) parts.view.moves?.offer([], board);
        return build?.();
      });
      return { name, headline };
    },
  };
}
