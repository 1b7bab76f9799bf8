/** @import { GameFeed } from '../api/feed.js' */
/** @import { AnyKit, Kind } from '../types.js' */
import { api } from '../api/client.js';
import { myName } from '../api/session.js';
import { howToPlay, preview } from '../draw/preview.js';
import { badge } from '../draw/tokens.js';
import { h, redraw } from '../ui/dom.js';
import { toast } from '../ui/feedback.js';
import { icon } from '../ui/icons.js';
import { go, href, setTitle } from '../ui/router.js';
import { requireName } from '../ui/sign-in.js';
import { button, emptyState, field } from '../ui/widgets.js';
import { change, command } from './commands.js';
import { nameplate } from './players.js';
import { isInvited, mySeats } from './seats.js';
import { gameHeading } from './terms.js';

function inviteLink() {
  const link = h('input', { readonly: true, value: location.href });
  link.addEventListener('focus', () => link.select());
  const copy = async () => {
    link.select();
    // Browsers offer no clipboard on plain HTTP, as on a home network.
    if (!navigator.clipboard) return toast('The link is selected: copy it from there');
    await navigator.clipboard.writeText(link.value);
    toast('Link copied');
  };
  return h('div', { class: 'inline' }, field('Invite with this link', link), button([icon('link'), 'Copy'], copy));
}

/** @param {GameFeed} feed @param {Kind} kind */
function hostActions(feed, { minSeats }) {
  const { seats, rated } = feed.game;
  const present = seats.filter(({ type }) => type === 'player' || type === 'bot').length;
  /** @param {'medium'} [bots] */
  const start = (bots) =>
    change(feed, (path, version) => api('post', '/v1/games/{id}/start', { path, body: { version, bots } }));
  return [
    present >= minSeats && button('Start without the others', () => start()),
    !rated && button('Fill with computers', () => start('medium')),
    button('Cancel game', () => command(feed, 'cancel')),
  ];
}

/** @param {GameFeed} feed */
function guestActions(feed) {
  const { game } = feed;
  // No version: someone else sitting down first is no reason to be turned away.
  const join = async () =>
    (await requireName()) && change(feed, (path) => api('post', '/v1/games/{id}/join', { path }));
  const leave = () => command(feed, 'leave').then(() => go(''));
  if (mySeats(game).length) return [button('Leave', leave)];
  if (isInvited(game)) return [button('Accept', join, { class: 'primary' }), button('Decline', leave)];
  if (game.seats.some(({ type }) => type === 'open')) return [button('Join the game', join, { class: 'primary' })];
  return [
    h('p', {}, 'The other seats are for invited players.'),
    !myName() && h('a', { class: 'button', href: href('account') }, 'Sign in'),
  ];
}

/** A game that has not started. @param {GameFeed} feed @param {Kind} kind @param {AnyKit} kit */
export function waitingRoom(feed, kind, kit) {
  const table = h('section', { class: 'card stack', 'aria-live': 'polite' });

  function drawTable() {
    const { game } = feed;
    if (game.status === 'cancelled') {
      return emptyState(
        'This game was cancelled.',
        h('a', { class: 'button', href: href('new', game.kind) }, 'New game'),
      );
    }
    const isSeated = mySeats(game).length > 0;
    return [
      h('h2', {}, isSeated ? 'Waiting for players' : `${game.creator} invites you to play`),
      h(
        'ol',
        { class: 'seat-picks' },
        game.seats.map((seat, index) => h('li', { class: seat.type }, badge(index), nameplate(seat))),
      ),
      isSeated && inviteLink(),
      h('div', { class: 'buttons' }, game.creator === myName() ? hostActions(feed, kind) : guestActions(feed)),
    ];
  }

  const update = () => redraw(table, feed.game.version, drawTable);
  update();
  setTitle(kind.title);
  return {
    element: h(
      'div',
      { class: 'page' },
      gameHeading(feed.game, kind),
      h(
        'div',
        { class: 'columns' },
        table,
        h('section', { class: 'card stack' }, preview(kind, kit), h('h2', {}, 'How to play'), howToPlay(kit)),
      ),
    ),
    update,
  };
}
