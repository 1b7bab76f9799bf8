/** @import { IconName } from './icons.js' */
import { activeGames, watchActiveGames, whileVisible } from '../api/active-games.js';
import { myName, onSessionChange } from '../api/session.js';
import { h } from './dom.js';
import { needsMe } from './game-list.js';
import { icon } from './icons.js';
import { patch } from './patch.js';
import { currentRoute, href, openGameId } from './router.js';
import { SITE_NAME } from './words.js';

const RECOUNT_MS = 30_000;

const header = document.querySelector('header') ?? h('header');
/** The server puts the icon into the page itself, so showing it again costs no request. */
const logo = document.querySelector('link[rel=icon]')?.getAttribute('href');

/** @param {string} page @param {IconName} iconName @param {string} label @param {Node} [extra] */
const navLink = (page, iconName, label, extra) =>
  h(
    'a',
    { href: href(page), 'aria-current': currentRoute().page === page && 'page' },
    icon(iconName),
    h('span', { class: 'label' }, label),
    extra,
  );

function draw() {
  const count = activeGames().filter((game) => needsMe(game) && game.id !== openGameId()).length;
  const waitingCount = h(
    'span',
    { class: 'count', hidden: !count },
    count,
    h('span', { class: 'unseen' }, ' waiting for you'),
  );
  patch(
    header,
    h(
      'a',
      { class: 'brand', href: href('') },
      h('img', { src: logo, alt: '' }),
      h('span', { class: 'label' }, SITE_NAME),
    ),
    h(
      'nav',
      { 'aria-label': 'Main' },
      navLink('', 'play', 'Play'),
      navLink('lobby', 'lobby', 'Lobby'),
      navLink('games', 'games', 'My games', waitingCount),
      navLink('tournaments', 'bracket', 'Events'),
      navLink('rankings', 'trophy', 'Rankings'),
      navLink('friends', 'friends', 'Friends'),
      navLink('account', 'person', myName() ?? 'Sign in'),
    ),
  );
}

export function mountHeader() {
  draw();
  onSessionChange(draw);
  addEventListener('hashchange', draw);
  watchActiveGames({ onGames: draw, maxAge: whileVisible(RECOUNT_MS) });
}
