/** @import { Page } from '../types.js' */
import { fill, h } from './dom.js';
import { messageOf } from './feedback.js';
import { button, emptyState } from './widgets.js';

const main = document.querySelector('main') ?? document.body;
/** @typedef {Record<string, () => Promise<{ default: Page }>>} Routes */
/** @type {Routes} */
let pages = {};
let visit = new AbortController();

/** The address of a page, such as `#/game/ID`. @param {string} page @param {string} [subject] */
export const href = (page, subject) => (subject ? `#/${page}/${encodeURIComponent(subject)}` : `#/${page}`);

/** @param {string} page @param {string} [subject] */
export const go = (page, subject) => location.assign(href(page, subject));

export function currentRoute() {
  const [path = '', search] = location.hash.replace(/^#\/?/, '').split('?');
  const [page = '', subject = ''] = path.split('/');
  return { page, subject, query: new URLSearchParams(search) };
}

/** @param {string} title */
export function setTitle(title) {
  document.title = title ? `${title} · Parlour` : 'Parlour';
}

/** Draws the current page afresh. */
export async function reload() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  main.setAttribute('aria-busy', 'true');
  setTitle('');
  const content = await build(signal).catch(failurePage);
  if (signal.aborted) return;
  fill(main, content).removeAttribute('aria-busy');
  if (document.title === 'Parlour') setTitle(main.querySelector('h1')?.textContent ?? '');
}

/** @param {AbortSignal} signal */
async function build(signal) {
  const { page, subject, query } = currentRoute();
  const load = Object.hasOwn(pages, page) && pages[page];
  if (!load) throw new Error('There is no such page');
  const { default: open } = await load();
  return open({ subject: decodeURIComponent(subject), query, signal });
}

/** Trying again loads the whole page, because a browser remembers a module that failed to load. @param {unknown} error */
const failurePage = (error) =>
  h(
    'div',
    { class: 'page narrow' },
    h('h1', {}, 'That did not work'),
    emptyState(
      messageOf(error),
      button('Try again', () => location.reload()),
      h('a', { class: 'button', href: href('') }, 'Go home'),
    ),
  );

/** @param {Routes} routes The pages, by the first part of their address. */
export function startRouter(routes) {
  pages = routes;
  addEventListener('hashchange', async () => {
    await reload();
    scrollTo(0, 0);
    main.focus({ preventScroll: true });
  });
  reload();
}
