/** @import { GameFeed } from '../api/feed.js' */
/** @import { AnyKit, Game, Kind } from '../types.js' */
import { alertOffer } from '../alerts/offer.js';
import { api } from '../api/client.js';
import { myName } from '../api/session.js';
import { howToPlay, preview } from '../draw/preview.js';
import { badge } from '../draw/tokens.js';
import { h } from '../ui/dom.js';
import { patch } from '../ui/patch.js';
import { go, href, setTitle } from '../ui/router.js';
import { requireName } from '../ui/sign-in.js';
import { button } from '../ui/widgets.js';
import { change, command } from './commands.js';
import { inviteForm, inviteLink, withdrawButton } from './invitations.js';
import { nameplate } from './players.js';
import { askForRematch } from './rematch.js';
import { hasTeams, isInvited, mySeats, seatName, sidesOf } from './seats.js';
import { gameHeading } from './terms.js';

/** @param {Game} game */
const hasOpenSeat = ({ seats }) => seats.some(({ type }) => type === 'open');

/** Those who declined or left and have not come back, each with the verb for what they did. @param {GameFeed} feed */
function absentees({ game, versions }) {
  /** @type {Map<string, string>} */
  const verbs = new Map();
  for (const event of versions.flatMap(({ events }) => events)) {
    if ((event.type === 'declined' || event.type === 'left') && 'name' in event) verbs.set(event.name, event.type);
  }
  for (const seat of game.seats) if (seat.type === 'player' || game.status === 'waiting') verbs.delete(seatName(seat));
  return verbs;
}

/** @param {GameFeed} feed */
function newsOf(feed) {
  const { game } = feed;
  if (game.status === 'waiting' && !hasOpenSeat(game)) return '';
  const isUninvited = game.events.some((event) => event.type === 'uninvited' && event.name === myName());
  if (isUninvited) return `${game.creator} withdrew your invitation.`;
  const deeds = [...absentees(feed)];
  const { type, seat = null } = game.events[0] ?? {};
  if (type === 'cancelled' && seat !== null) deeds.push([game.creator, 'called it off']);
  return deeds.map(([name, verb]) => `${name === myName() ? 'You' : name} ${verb}.`).join(' ');
}

/** @param {Game} game */
function headlineOf(game) {
  if (game.status === 'cancelled') return 'This game was cancelled';
  if (mySeats(game).length) return 'Waiting for players';
  if (game.rematchOf) return `${game.creator} has offered a rematch`;
  return isInvited(game) || hasOpenSeat(game)
    ? `${game.creator} invites you to play`
    : `${game.creator} is waiting for players`;
}

/** @param {GameFeed} feed @param {Kind} kind */
function hostActions(feed, { minSeats }) {
  const { seats, rated, customPosition, rematchOf } = feed.game;
  const present = seats.filter(({ type }) => type === 'player' || type === 'bot').length;
  /** @param {'medium'} [bots] */
  const start = (bots) =>
    change(feed, (path, version) => api('post', '/v1/games/{id}/start', { path, body: { version, bots } }), 'started');
  /** @param {string} id */
  const askAgain = async (id) => feed.accept(await askForRematch(id));
  return [
    rematchOf && hasOpenSeat(feed.game) && button('Ask again', () => askAgain(rematchOf)),
    present >= minSeats && !customPosition && button('Start without the others', () => start()),
    !rated && button('Fill with computers', () => start('medium')),
    button('Cancel game', () => command(feed, 'cancel')),
  ];
}

/** @param {GameFeed} feed */
function guestActions(feed) {
  const { game } = feed;
  const join = async () => (await requireName()) && command(feed, 'join');
  const goAfter = (/** @type {'leave' | 'decline'} */ verb) => () => command(feed, verb).then(() => go(''));
  if (mySeats(game).length) return [button('Leave', goAfter('leave'))];
  if (isInvited(game)) return [button('Accept', join, { class: 'primary' }), button('Decline', goAfter('decline'))];
  const isWelcome = !game.rematchOf || absentees(feed).has(myName() ?? '');
  if (hasOpenSeat(game) && hasTeams(game) && !game.rematchOf) return [];
  if (hasOpenSeat(game) && isWelcome) return [button('Join the game', join, { class: 'primary' })];
  return [
    h(
      'p',
      {},
      game.rematchOf ? 'The seats are for those who played the last game.' : 'The other seats are for invited players.',
    ),
    !myName() && h('a', { class: 'button', href: href('account') }, 'Sign in'),
  ];
}

/** @param {Game} game */
function afterCancelling({ id, kind, creator, events, rematchOf }) {
  const wasTurnedDown = creator === myName() && events.some(({ type }) => type === 'declined');
  return [
    wasTurnedDown
      ? h('a', { class: 'button primary', href: `${href('new', kind)}?like=${id}` }, 'Invite somebody else')
      : h('a', { class: 'button', href: href('new', kind) }, 'New game'),
    rematchOf && h('a', { class: 'button', href: href('game', rematchOf) }, 'Back to the last game'),
  ];
}

/** Takes an open seat of a team, or moves to one. @param {GameFeed} feed @param {number[]} side Its seats. @param {number} team */
function teamButton(feed, side, team) {
  const { game } = feed;
  const isInTeam = () => mySeats(feed.game).some((seat) => feed.game.seats[seat]?.team === team);
  const seated = mySeats(game).length;
  const hasRoom = side.some((seat) => game.seats[seat]?.type === 'open');
  if (!hasRoom || isInTeam() || seated > 1 || isInvited(game) || game.rematchOf) return null;
  const join = async () =>
    (await requireName()) &&
    change(feed, (path) => api('post', '/v1/games/{id}/join', { path, body: { team } }), isInTeam);
  return button(`${seated ? 'Move to' : 'Join'} team ${team + 1}`, join, { class: seated ? 'small' : 'small primary' });
}

/** The seats, under their teams if there are any. @param {GameFeed} feed */
function seating(feed) {
  const { game } = feed;
  const rows = game.seats.map((seat, index) =>
    h(
      'li',
      { class: seat.type, 'data-key': `${index} ${seatName(seat)}` },
      badge(index),
      nameplate(seat),
      game.creator === myName() && withdrawButton(feed, seat),
    ),
  );
  if (!hasTeams(game)) return h('ol', { class: 'seat-picks' }, rows);
  return sidesOf(game).flatMap((side, team) => [
    h('div', { class: 'heading', 'data-key': team }, h('h3', {}, `Team ${team + 1}`), teamButton(feed, side, team)),
    h(
      'ol',
      { class: 'seat-picks', 'aria-label': `Team ${team + 1}` },
      side.map((seat) => rows[seat]),
    ),
  ]);
}

/** A game that has not started. @param {GameFeed} feed @param {Kind} kind @param {AnyKit} kit */
export function waitingRoom(feed, kind, kit) {
  const [headline, news] = [h('h2', { tabindex: -1 }), h('p')];
  const [seats, actions] = [h('div', { class: 'stack' }), h('div', { class: 'buttons' })];
  const offer = h('div');
  // These two outlast each update, so that a name half typed is not lost when somebody sits down.
  const [link, byName] = [inviteLink(), inviteForm(feed)];
  const table = h(
    'section',
    { class: 'card stack', 'aria-live': 'polite' },
    headline,
    news,
    seats,
    link,
    byName,
    actions,
    offer,
  );

  function update() {
    const { game } = feed;
    const [isWaiting, isHost] = [game.status === 'waiting', game.creator === myName()];
    const focused = table.contains(document.activeElement) ? document.activeElement : null;
    patch(headline, headlineOf(game));
    patch(news, newsOf(feed)).hidden = !news.textContent;
    patch(seats, seating(feed)).hidden = !isWaiting;
    const isOpenToAnyone = isWaiting && hasOpenSeat(game) && !game.rematchOf;
    link.hidden = !isOpenToAnyone || !mySeats(game).length;
    byName.hidden = !isOpenToAnyone || !isHost;
    if (isWaiting) patch(actions, isHost ? hostActions(feed, kind) : guestActions(feed));
    else patch(actions, afterCancelling(game));
    patch(offer, isWaiting && mySeats(game).length > 0 && alertOffer(game)).hidden = !offer.firstChild;
    if (focused && (!focused.isConnected || focused.closest('[hidden]'))) headline.focus();
  }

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
