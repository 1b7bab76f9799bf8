/** @import { Kind, NewGame, Page } from '../types.js' */
import { api } from '../api/client.js';
import { loadFriends } from '../api/friends.js';
import { newIdempotencyKey } from '../api/http.js';
import { findKind, loadKinds, loadKit } from '../api/kinds.js';
import { howToPlay, preview } from '../draw/preview.js';
import { h } from '../ui/dom.js';
import { optionsForm } from '../ui/options-form.js';
import { go, href } from '../ui/router.js';
import { seatsForm } from '../ui/seats-form.js';
import { requireName } from '../ui/sign-in.js';
import { checkbox, field, form, select, submitButton, tabs } from '../ui/widgets.js';
import { duration } from '../ui/words.js';

const TURN_SECONDS = [30, 60, 120, 300, 3600, 86_400, 259_200, 604_800];

/** `#/new/KIND`, with `?invite=NAME` to challenge someone, or `?public` to open a table in the lobby. @type {Page} */
export default async function newGamePage({ subject, query }) {
  const kinds = await loadKinds();
  const kind = await findKind(subject || (kinds[0]?.kind ?? ''));
  const [kit, friends] = await Promise.all([loadKit(kind), loadFriends()]);
  const search = query.size ? `?${query}` : '';
  return h(
    'div',
    { class: 'page' },
    h('h1', {}, `New game of ${kind.title}`),
    tabs(
      'Game',
      kinds.map((other) => ({ text: other.title, href: href('new', other.kind) + search, isCurrent: other === kind })),
    ),
    h(
      'div',
      { class: 'columns' },
      h('div', { class: 'card' }, setUpForm(kind, friends, query)),
      h('section', { class: 'card stack' }, preview(kind, kit), h('h2', {}, 'How to play'), howToPlay(kit)),
    ),
  );
}

/** @param {string} legend @param {Node} content */
const group = (legend, content) => h('fieldset', {}, h('legend', {}, legend), content);

/** @param {Kind} kind @param {string[]} friends @param {URLSearchParams} query */
function setUpForm(kind, friends, query) {
  const seats = seatsForm(kind, friends, firstGuest(query));
  const options = optionsForm(kind);
  const terms = termsForm(kind, query.has('public'));
  const create = async () => {
    if (!(await requireName())) return;
    const body = { kind: kind.kind, seats: seats.read(), options: options.read(), ...terms.read() };
    go('game', (await api('post', '/v1/games', { body, idempotencyKey: newIdempotencyKey() })).id);
  };
  return form(
    create,
    group('Players', seats.element),
    options.element.childElementCount > 0 && group('Rules', options.element),
    group('Table', terms.element),
    submitButton('Create game'),
  );
}

/** @param {URLSearchParams} query */
function firstGuest(query) {
  const name = query.get('invite');
  return name ? { sitter: 'invited', name } : { sitter: query.has('public') ? 'open' : 'medium', name: '' };
}

/** @param {Kind} kind @param {boolean} isPublic */
function termsForm({ diceCount }, isPublic) {
  const lengths = Object.fromEntries(TURN_SECONDS.map((seconds) => [`${seconds}s`, duration(seconds)]));
  const clock = select({ '': 'Relaxed', ...lengths }, '');
  const order = select({ '': 'As usual for this game', given: 'As listed', random: 'Drawn at random' }, '');
  const [manual, listed, rated] = [checkbox(false), checkbox(isPublic), checkbox(false)];
  return {
    element: h(
      'div',
      { class: 'fields' },
      field('Time for a turn', clock, 'Relaxed is a day online, and no limit otherwise.'),
      field('Order of play', order),
      field('List in the lobby', listed, 'Anyone may take an open seat.'),
      field('Rated', rated, 'For online players only, with the standard rules.'),
      diceCount > 0 && field('Use our own dice', manual, 'Roll real dice and enter what they show.'),
    ),
    /** @returns {Partial<NewGame>} */
    read: () => ({
      turnSeconds: clock.value ? parseInt(clock.value) : undefined,
      order: order.value === 'given' || order.value === 'random' ? order.value : undefined,
      dice: manual.checked ? 'manual' : 'server',
      public: listed.checked,
      rated: rated.checked,
    }),
  };
}
