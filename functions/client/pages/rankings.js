/** @import { Kind, Page, Standing } from '../types.js' */
import { api, loadConfig } from '../api/client.js';
import { hasOneSide } from '../api/families.js';
import { hasCode } from '../api/http.js';
import { findKind, loadKinds } from '../api/kinds.js';
import { findPlayer } from '../api/players.js';
import { myName } from '../api/session.js';
import { countingRules } from '../game/counting.js';
import { h } from '../ui/dom.js';
import { kindTabs } from '../ui/kind-tabs.js';
import { narrowPage } from '../ui/layout.js';
import { href } from '../ui/router.js';
import { playerRow, standingCells, standingsTable } from '../ui/standings.js';
import { emptyState, pagedList, tabs } from '../ui/widgets.js';

const ROWS_AROUND = 10;

/** @param {Kind[]} kinds @param {Record<string, Standing>} [standings] */
function mostPlayed(kinds, standings = {}) {
  /** @param {Kind} kind */
  const played = ({ kind }) => standings[kind]?.played ?? 0;
  return kinds.toSorted((a, b) => played(b) - played(a))[0]?.kind ?? '';
}

/** @param {{ program?: boolean }} me @param {'rating' | 'wins'} by @param {Kind} kind */
function whyUnranked({ program }, by, { title }) {
  if (program) return 'You have no rank, because programs are not ranked.';
  const game = by === 'rating' ? `rated game of ${title}` : `game of ${title}`;
  return `You have no rank here yet, because you have not finished a ${game} that counts.`;
}

/**
 * `#/rankings/KIND?by=rating&friends=true`. It opens on the game that the player has played most, and at their own
 * place unless `?top` is given.
 * @type {Page}
 */
export default async function rankingsPage({ subject, query }) {
  const name = myName();
  const [kinds, me, { publicSite }] = await Promise.all([loadKinds(), name ? findPlayer(name) : null, loadConfig()]);
  const chosen = await findKind(subject || mostPlayed(kinds, me?.standings));
  const { kind } = chosen;
  const isRated = !hasOneSide(chosen);
  const by = query.get('by') === 'rating' && isRated ? 'rating' : 'wins';
  const friends = query.get('friends') === 'true' && myName() !== null;

  const current = { kind, by, friends };
  /** @param {typeof current} view */
  const address = (view) => `${href('rankings', view.kind)}?by=${view.by}&friends=${view.friends}`;
  /** @param {string} text @param {Partial<typeof current>} change */
  const tab = (text, change) => {
    const target = address({ ...current, ...change });
    return { text, href: target, isCurrent: target === address(current) };
  };

  const own = me?.standings[kind];
  const isRanked = !me?.program && (by === 'rating' ? typeof own?.rating === 'number' : Boolean(own?.played));
  const around = isRanked && !query.has('top') ? me?.name : undefined;
  /** @param {{ cursor?: string, around?: string, limit?: number }} part */
  const read = (part) => api('get', '/v1/rankings/{kind}', { path: { kind }, query: { by, friends, ...part } });
  const first = await read(around ? { around, limit: ROWS_AROUND } : {}).catch((error) => {
    // A player's first result reaches the ranking a moment after their profile.
    if (around && hasCode(error, 'not_found')) return read({});
    throw error;
  });

  const body = h('tbody');
  const table = await pagedList(
    async (cursor) => (cursor ? read({ cursor }) : first),
    (row) => playerRow(row, standingCells(row, { isRated })),
    {
      container: body,
      frame: standingsTable(['Rank', 'Player'], body, { isRated }),
      empty: emptyState(`Nobody here has finished a ${by === 'rating' ? 'rated ' : ''}game of this yet.`),
    },
  );
  const myRow = body.querySelector('.mine');
  // Ranks are shared, so only the player's place on the page shows that there is nobody more above.
  const isAtTop = !around || first.items.findIndex(({ name }) => name === around) < ROWS_AROUND / 2;
  // This waits for the router, which puts each new page at its top.
  if (around) setTimeout(() => myRow?.scrollIntoView({ block: 'nearest' }));

  return narrowPage(
    'Rankings',
    kindTabs(kinds, chosen, (other) => address({ ...current, kind: other })),
    h(
      'div',
      { class: 'heading switches' },
      isRated && tabs('Order', [tab('Wins', { by: 'wins' }), tab('Rating', { by: 'rating' })]),
      myName() && tabs('Among', [tab('Everyone', { friends: false }), tab('Friends', { friends: true })]),
    ),
    !isAtTop && h('a', { class: 'button link', href: `${address(current)}&top` }, 'Go to the top'),
    isRanked && !around && !myRow && h('a', { class: 'button link', href: address(current) }, 'Go to my place'),
    me && !isRanked && h('p', {}, whyUnranked(me, by, chosen), ' ', countingRules(publicSite)),
    table,
    (!me || isRanked) && h('small', {}, countingRules(publicSite)),
  );
}
