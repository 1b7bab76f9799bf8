/** @import { Kind, Page, TournamentSummary } from '../types.js' */
import { api } from '../api/client.js';
import { loadKinds } from '../api/kinds.js';
import { myName } from '../api/session.js';
import { factsOf, stageOf } from '../tournament/words.js';
import { h } from '../ui/dom.js';
import { href } from '../ui/router.js';
import { emptyState, pagedList, tabs } from '../ui/widgets.js';

const AT_ONCE = 10;
/** @type {[TournamentSummary['status'] | undefined, string][]} */
const FILTERS = [
  [undefined, 'All'],
  ['waiting', 'To come'],
  ['playing', 'Under way'],
  ['finished', 'Finished'],
];

/** @param {TournamentSummary} tournament @param {Kind[]} kinds */
function tournamentRow(tournament, kinds) {
  const kind = kinds.find(({ kind }) => kind === tournament.kind);
  return h(
    'li',
    {},
    h(
      'a',
      { class: 'grow', href: href('tournament', tournament.id) },
      h('strong', {}, tournament.name),
      h('small', {}, factsOf(tournament, kind)),
    ),
    h(
      'div',
      { class: 'standing' },
      h('span', { class: tournament.takesEntries ? 'tag good' : 'tag' }, stageOf(tournament)),
    ),
  );
}

/** `#/tournaments`, or `#/tournaments/STATUS` for those at one stage. @type {Page} */
export default async function tournamentsPage({ subject }) {
  const kinds = await loadKinds();
  const status = FILTERS.find(([status]) => status === subject)?.[0];
  /** @param {string} title @param {true | undefined} mine @param {string} ifNone */
  const section = async (title, mine, ifNone) =>
    h(
      'section',
      { class: 'stack', 'aria-label': title },
      h('h2', {}, title),
      await pagedList(
        (cursor) => api('get', '/v1/tournaments', { query: { mine, status, cursor, limit: AT_ONCE } }),
        (tournament) => tournamentRow(tournament, kinds),
        { container: h('ul', { class: 'rows' }), empty: emptyState(ifNone) },
      ),
    );
  return h(
    'div',
    { class: 'page narrow' },
    h(
      'div',
      { class: 'heading' },
      h('h1', {}, 'Tournaments'),
      h('a', { class: 'button primary', href: href('new-tournament') }, 'Organise one'),
    ),
    h(
      'div',
      { class: 'kind-tabs' },
      tabs(
        'Stage',
        FILTERS.map(([each, text]) => ({ text, href: href('tournaments', each), isCurrent: each === status })),
      ),
    ),
    await Promise.all([
      myName() && section('Yours', true, 'Those that you organise or join are listed here.'),
      section('Public', undefined, 'None just now. For a private one, ask its organiser for the link.'),
    ]),
  );
}
