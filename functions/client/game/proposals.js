// Draws and takebacks: proposing one, and answering.

/** @import { GameFeed } from '../api/feed.js' */
/** @import { Game, Kind } from '../types.js' */
/** @import { Step } from './timeline.js' */
import { api } from '../api/client.js';
import { myName } from '../api/session.js';
import { h } from '../ui/dom.js';
import { patch } from '../ui/patch.js';
import { confirmed } from '../ui/feedback.js';
import { button } from '../ui/widgets.js';
import { change } from './commands.js';
import { mySeats, seatsOf, sidesOf, stays } from './seats.js';
import { repliersTo } from './timeline.js';

const WILL_NOT_COUNT = 'The game will no longer count.';

/** Whether a proposal would hold at once, with no other player to answer it. @param {Game} game */
const isUnopposed = ({ seats }) =>
  seats.filter(stays).every((seat) => seat.type !== 'player' || seat.player === myName());

/** @param {GameFeed} feed @param {'draw' | 'takeback'} type */
async function propose(feed, type) {
  const isDraw = type === 'draw';
  if (isUnopposed(feed.game) && (isDraw || !feed.game.takenBack)) {
    const isSure = await (isDraw
      ? confirmed('Agree a draw?', 'The game will end.', 'Agree a draw')
      : confirmed('Take back your move?', `Any reply to it is undone too. ${WILL_NOT_COUNT}`, 'Take back'));
    if (!isSure) return;
  }
  await change(feed, (path) => api('post', '/v1/games/{id}/proposals', { path, body: { type } }), 'proposalMade');
}

/** The version keeps an answer from reaching a later proposal. @param {GameFeed} feed @param {'accept' | 'decline'} verb */
const answer = (feed, verb) =>
  change(
    feed,
    (path, version) => api('post', `/v1/games/{id}/proposals/${verb}`, { path, body: { version } }),
    () => !feed.game.proposal || feed.game.proposal.accepted.includes(myName() ?? ''),
  );

/** @param {Game} game @param {Step | undefined} step The latest. */
function proposalText(game, step) {
  const { proposal, status, takenBack } = game;
  if (status !== 'playing' || !proposal) return '';
  const { type, by, accepted } = proposal;
  const repliers = seatsOf(game, by).flatMap((seat) => repliersTo(step, seat));
  if (by === myName()) {
    if (type === 'draw') return 'You have offered a draw.';
    return `You have asked to take back your move${repliers.length ? ', and all play since' : ''}.`;
  }
  const reply = repliers.some((seat) => mySeats(game).includes(seat)) ? ', which also undoes your reply' : '';
  const wish =
    type === 'draw' ? 'offers a draw.' : `asks to take back their move${reply}. ${takenBack ? '' : WILL_NOT_COUNT}`;
  return `${by} ${wish}${accepted.includes(myName() ?? '') ? ' You have accepted.' : ''}`;
}

/** @param {GameFeed} feed */
function answerButtons(feed) {
  const { proposal } = feed.game;
  if (!proposal || !mySeats(feed.game).length || proposal.accepted.includes(myName() ?? '')) return null;
  if (proposal.by === myName()) return button('Withdraw', () => answer(feed, 'decline'));
  return h(
    'div',
    { class: 'buttons' },
    button('Accept', () => answer(feed, 'accept')),
    button('Decline', () => answer(feed, 'decline')),
  );
}

/** @param {GameFeed} feed @param {Kind} kind @param {Step[]} steps */
export function proposalControls(feed, { hasTakebacks }, steps) {
  const [offers, open] = [h('div', { class: 'buttons' }), h('div', { class: 'buttons proposal' })];
  return {
    /** What the player can propose just now. */
    offers,
    /** The proposal that waits for answers. */
    open,
    update() {
      const { game } = feed;
      const [mine, text, isAlone] = [mySeats(game), proposalText(game, steps.at(-1)), isUnopposed(game)];
      patch(open, text !== '' && [h('p', {}, text), answerButtons(feed)]);

      const isFree = game.proposal === null && !game.mustPlayBeforeProposing.includes(myName() ?? '');
      const mayPropose = isFree && game.status === 'playing' && mine.length > 0;
      const canDraw =
        mayPropose && sidesOf(game).length > 1 && game.seats.filter(stays).every(({ type }) => type === 'player');
      const hasMoved = mine.some((seat) => steps.at(-1)?.beforeMove[seat]);
      const canTakeBack = mayPropose && hasTakebacks && !game.rated && !game.tournament && hasMoved;
      patch(offers, [
        canDraw && button(isAlone ? 'Agree a draw' : 'Offer a draw', () => propose(feed, 'draw')),
        canTakeBack && button(isAlone ? 'Take back' : 'Ask to take back', () => propose(feed, 'takeback')),
      ]);
    },
  };
}
