/** @import { Game, Kind, Page, Seat } from '../types.js' */
/** @import { Guest } from '../ui/seats-form.js' */
/** @import { TermsDraft } from '../ui/terms-form.js' */
import { api } from '../api/client.js';
import { loadFriends } from '../api/players.js';
import { findKind, loadKinds, loadKit } from '../api/kinds.js';
import { createGame } from '../api/new-game.js';
import { myName } from '../api/session.js';
import { howToPlay, preview } from '../draw/preview.js';
import { hasTeams, seatsOf } from '../game/seats.js';
import { h } from '../ui/dom.js';
import { kindTabs } from '../ui/kind-tabs.js';
import { optionsForm } from '../ui/options-form.js';
import { note, noted } from '../ui/place.js';
import { isFormerPlayer } from '../ui/player-name.js';
import { currentRoute, href, openGame } from '../ui/router.js';
import { seatsForm } from '../ui/seats-form.js';
import { requireName } from '../ui/sign-in.js';
import { termsForm } from '../ui/terms-form.js';
import { form, submitButton } from '../ui/widgets.js';
import { houseRulesOf } from '../ui/words.js';

/** @typedef {{ guests: Guest[], terms: TermsDraft, optionsByKind: Record<string, Record<string, unknown>> }} Draft */

/** What has been filled in. It lasts while the player only switches from one kind of game to another. @type {Draft | null} */
let carried = null;

/**
 * `#/new/KIND`, with `?invite=NAME` to challenge someone, `?public` to open a table in the lobby, or `?like=GAME_ID` to
 * start from another game's terms.
 * @type {Page}
 */
export default async function newGamePage({ subject, query, signal }) {
  signal.addEventListener('abort', () => {
    const next = currentRoute();
    if (next.page !== 'new' || String(next.query) !== String(query)) carried = null;
  });
  const kinds = await loadKinds();
  const kind = await findKind(subject || (kinds[0]?.kind ?? ''));
  if (!kinds.includes(kind)) throw new Error(`This site does not offer new games of ${kind.title}.`);
  // Friends are only suggestions, so the form does without them if it must.
  const [kit, friends, draft] = await Promise.all([
    loadKit(kind),
    loadFriends().catch(() => []),
    carried ?? /** @type {Draft | undefined} */ (noted('draft')) ?? firstDraft(query),
  ]);
  if (signal.aborted) return null;
  carried = draft;
  note('draft', draft);
  const search = query.size ? `?${query}` : '';
  return h(
    'div',
    { class: 'page' },
    h('h1', {}, `New game of ${kind.title}`),
    kindTabs(kinds, kind, (other) => href('new', other) + search),
    h(
      'div',
      { class: 'columns' },
      h('div', { class: 'card' }, setUpForm(kind, friends, draft)),
      h('section', { class: 'card stack' }, preview(kind, kit), h('h2', {}, 'How to play'), howToPlay(kit)),
    ),
  );
}

/** @param {string} legend @param {Node} content */
const group = (legend, content) => h('fieldset', {}, h('legend', {}, legend), content);

/** @param {Kind} kind @param {string[]} friends @param {Draft} draft */
function setUpForm(kind, friends, draft) {
  const seats = seatsForm(kind, friends, draft, update);
  const options = optionsForm(kind, draft.optionsByKind[kind.kind] ?? {});
  const terms = termsForm(kind, draft.terms);

  function update() {
    draft.optionsByKind[kind.kind] = options.read();
    const hasHouseRules = houseRulesOf({ options: options.read() }, kind).length > 0;
    terms.update({
      hasRivals: seats.hasRivals(),
      hasOpenSeat: seats.hasOpenSeat(),
      isAllOnline: seats.isAllOnline(),
      hasHouseRules,
    });
  }

  async function create() {
    if (!(await requireName())) return;
    await seats.check();
    try {
      const wish = { kind: kind.kind, seats: seats.read(), options: options.read() };
      openGame(await createGame({ ...wish, ...terms.read(seats.isAnyOnline()) }));
    } catch (error) {
      throw seats.explain(error);
    }
  }

  const element = form(
    create,
    group('Players', seats.element),
    options.element.childElementCount > 0 && group('Rules', options.element),
    group('Table', terms.element),
    submitButton('Create game'),
  );
  element.addEventListener('input', update);
  for (const type of ['change', 'click']) element.addEventListener(type, () => note('draft', draft));
  update();
  return element;
}

/** @param {URLSearchParams} query @returns {Promise<Draft>} */
async function firstDraft(query) {
  const [id, name, isPublic] = [query.get('like'), query.get('invite'), query.has('public')];
  // The page is not drawn again when a session ends, so this must not depend on one.
  if (id) return draftLike(await api('get', '/v1/games/{id}', { path: { id }, isAnonymous: true }));
  const guest = name ? { sitter: 'invited', name } : { sitter: isPublic ? 'open' : 'medium', name: '' };
  return { guests: [guest], terms: { isPublic }, optionsByKind: {} };
}

/** @param {Game} game @returns {Draft} */
function draftLike(game) {
  const ownSeat = seatsOf(game, myName())[0] ?? 0;
  const timing = game.clock
    ? { clock: { seconds: game.clock.seconds, increment: game.clock.increment } }
    : { turnSeconds: game.turnSeconds ?? undefined, untimed: !game.turnSeconds };
  // Going round the table from the player keeps partners together.
  const others = hasTeams(game)
    ? [...game.seats.slice(ownSeat + 1), ...game.seats.slice(0, ownSeat)]
    : game.seats.toSpliced(ownSeat, 1);
  return {
    guests: others.map(guestLike),
    terms: { timing, ownDice: game.dice === 'manual', isRated: game.rated },
    optionsByKind: { [game.kind]: { ...game.options } },
  };
}

/** An empty seat, such as one that was declined, becomes an invitation to fill in. @param {Seat} seat @returns {Guest} */
function guestLike(seat) {
  if (seat.type === 'bot') return { sitter: seat.level, name: '' };
  if (seat.type === 'open' || isFormerPlayer(seat.player)) return { sitter: 'invited', name: '' };
  return seat.player === myName() ? { sitter: 'here', name: seat.name } : { sitter: 'invited', name: seat.player };
}
