// The lobby's tables. A row never moves or changes its height, so that Join is always the one that was aimed at:
// a table that has gone keeps its place, and a new one is added at the end.

/** @import { Kind, Reply } from '../types.js' */
import { api } from '../api/client.js';
import { hasTeams, mySeats } from '../game/seats.js';
import { h } from './dom.js';
import { gameLink } from './game-row.js';
import { patch } from './patch.js';
import { href, openGame } from './router.js';
import { requireName } from './sign-in.js';
import { button, emptyState } from './widgets.js';
import { plural } from './words.js';

/** @typedef {Reply<'get', '/v1/lobby'>['items'][number]} Table */

/** A join that fails may have worked, now or at an earlier try whose reply was lost. @param {string} id */
async function join(id) {
  try {
    return await api('post', '/v1/games/{id}/join', { path: { id } });
  } catch (error) {
    const game = await api('get', '/v1/games/{id}', { path: { id } });
    if (!mySeats(game).length) throw error;
    return game;
  }
}

/** @param {Table} table @param {boolean} isGone Whether it has left the lobby. @param {Kind[]} kinds */
function tableRow(table, isGone, kinds) {
  const open = isGone ? 0 : table.seats.filter(({ type }) => type === 'open').length;
  const label = isGone ? 'Gone' : mySeats(table).length > 0 && 'Seated';
  // A team is chosen in the waiting room, which shows who sits where.
  const joining = hasTeams(table)
    ? h('a', { class: 'button', href: href('game', table.id) }, 'Join…')
    : button('Join', async () => (await requireName()) && openGame(await join(table.id)));
  const action = label ? h('span', { class: 'tag' }, label) : joining;
  const free = h('small', {}, open > 0 && `${plural(open, 'seat')} free`);
  return h(
    'li',
    { 'data-key': table.id },
    gameLink(table, kinds),
    h('div', { class: 'join' }, h('div', {}, action), free),
  );
}

/** @param {Kind[]} kinds @param {Kind['kind']} [kind] Only the tables of this kind. */
export function lobbyList(kinds, kind) {
  /** Every table that has been shown, as it was last seen. @type {Map<string, Table>} */
  const shown = new Map();
  const list = h('ul', { class: 'rows lobby', hidden: true });
  const empty = emptyState('Nobody is waiting just now. Why not open a table?');
  const more = button('Show more', () => refresh({ extend: true }), { class: 'more', hidden: true });
  let [pagesShown, latestRead] = [1, 0];
  /** Nothing older than this has been shown. */
  let oldestShown = Infinity;

  /** Reads `pages` pages, and more if new tables have pushed a shown one beyond them. @param {number} pages */
  async function read(pages) {
    /** @type {Table[]} */
    const tables = [];
    /** @type {string | undefined} */
    let cursor;
    const isShortOfShown = () => Date.parse(tables.at(-1)?.createdAt ?? '') > oldestShown;
    do {
      const { items, nextCursor } = await api('get', '/v1/lobby', { query: { kind, cursor } });
      tables.push(...items);
      cursor = nextCursor ?? undefined;
    } while (cursor && (--pages > 0 || isShortOfShown()));
    return { tables, hasMore: Boolean(cursor) };
  }

  async function refresh({ extend = false } = {}) {
    const thisRead = ++latestRead;
    if (extend) pagesShown++;
    const { tables, hasMore } = await read(pagesShown);
    if (thisRead !== latestRead && !extend) return;
    // While Show more is offered, a new row would take its place under the pointer.
    const [mayAdd, firstNew] = [extend || more.hidden, shown.size];
    for (const table of tables.filter(({ id }) => mayAdd || shown.has(id))) {
      shown.set(table.id, table);
      oldestShown = Math.min(oldestShown, Date.parse(table.createdAt));
    }
    const rows = [...shown.values()].map((table) => tableRow(table, !tables.includes(table), kinds));
    patch(list, rows).hidden = !shown.size;
    empty.hidden = shown.size > 0;
    if (extend) list.children[firstNew]?.querySelector('a')?.focus({ preventScroll: true });
    if (mayAdd) more.hidden = !hasMore;
  }

  return { element: h('div', { class: 'stack' }, list, empty, more), refresh };
}
