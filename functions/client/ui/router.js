/** @import { Game, Page } from '../types.js' */
import { remember } from '../api/games.js';
import { fill, h, set } from './dom.js';
import { closeDialogs, messageOf, toast } from './feedback.js';
import { narrowPage } from './layout.js';
import { note, noted, pressAgain } from './place.js';
import { button, emptyState } from './widgets.js';
import { SITE_NAME } from './words.js';

const main = document.querySelector('main') ?? document.body;
/** @type {Record<string, Page>} */
let pages = {};
let visit = new AbortController();
const title = { news: '', page: '' };

/** The address of a page, such as `#/game/ID`. @param {string} page @param {string} [subject] */
export const href = (page, subject) => (subject ? `#/${page}/${encodeURIComponent(subject)}` : `#/${page}`);

/** @param {string} page @param {string} [subject] */
export const go = (page, subject) => location.assign(href(page, subject));

/** Goes to a game that is already at hand, so that its page need not ask for it. @param {Game} game */
export function openGame(game) {
  remember(game);
  go('game', game.id);
}

export function currentRoute() {
  const [path = '', search] = location.hash.replace(/^#\/?/, '').split('?');
  const [page = '', subject = ''] = path.split('/');
  return { page, subject, query: new URLSearchParams(search) };
}

/** The game whose page the player is on, if any. */
export function openGameId() {
  const { page, subject } = currentRoute();
  return page === 'game' ? subject : null;
}

function drawTitle() {
  document.title = [title.news, title.page, SITE_NAME].filter(Boolean).join(' · ');
}

/** @param {string} text */
export function setTitle(text) {
  title.page = text;
  drawTitle();
}

/** Puts news before the page's own title, where it shows in a tab that is not in front. @param {string} text */
export function setTitleNews(text) {
  title.news = text.replace(/\.$/, '');
  drawTitle();
}

/** Draws the current page afresh. Resolves to false if another drawing has overtaken this one. */
export async function reload() {
  visit.abort();
  closeDialogs();
  const { signal } = (visit = new AbortController());
  const hadFocus = main.contains(document.activeElement);
  // The old page stays in sight while the new one loads, but must no longer act.
  set(main, { 'aria-busy': 'true' });
  for (const old of main.children) set(old, { inert: true });
  setTitle('');
  const content = await build(signal).catch(failurePage);
  if (signal.aborted) return false;
  fill(main, content).removeAttribute('aria-busy');
  if (hadFocus && document.activeElement === document.body) main.focus({ preventScroll: true });
  if (!title.page) setTitle(main.querySelector('h1')?.textContent ?? '');
  return true;
}

/** @param {AbortSignal} signal */
async function build(signal) {
  const { page, subject, query } = currentRoute();
  const open = Object.hasOwn(pages, page) && pages[page];
  if (!open) throw new Error('There is no such page');
  return open({ subject: decodeURIComponent(subject), query, signal });
}

/** Trying again loads the whole page, because a browser remembers a module that failed to load. @param {unknown} error */
const failurePage = (error) =>
  narrowPage(
    'That did not work',
    emptyState(
      messageOf(error),
      button('Try again', () => location.reload()),
      h('a', { class: 'button', href: href('') }, 'Go home'),
    ),
  );

/** @param {Record<string, Page>} routes The pages, by the first part of their address. */
export function startRouter(routes) {
  pages = routes;
  addEventListener('hashchange', async () => {
    // A refusal is about the page that was left.
    document.querySelector('.toast.error')?.remove();
    if (!(await reload())) return;
    scrollTo(0, noted('scroll') ?? 0);
    main.focus({ preventScroll: true });
    if (!pressAgain()) toast('You are signed in. This page has changed meanwhile, so choose again.');
  });
  // Any tap may lead away, and Back should return to the same part of the page.
  addEventListener('click', () => scrollY !== (noted('scroll') ?? 0) && note('scroll', scrollY), true);
  reload();
}
