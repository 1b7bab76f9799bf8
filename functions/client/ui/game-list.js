/** @import { GameSummary, Kind } from '../types.js' */
/** @import { Child } from './dom.js' */
import { api } from '../api/client.js';
import { loadKinds } from '../api/kinds.js';
import { myName } from '../api/session.js';
import { isInvited, seatName, seatsOf } from '../game/seats.js';
import { h } from './dom.js';
import { href } from './router.js';
import { emptyState, pagedList } from './widgets.js';
import { ago, listOf, ordinal, termsOf } from './words.js';

/** @param {GameSummary} game */
export const needsMe = (game) => Boolean(game.yourTurn) || isInvited(game);

/** @param {string} text @param {'urgent' | 'good' | ''} [tone] */
const tag = (text, tone = '') => h('span', { class: `tag ${tone}` }, text);

/** How a game stands for one of its players. @param {GameSummary} game @param {string | null} player */
function standingTag(game, player) {
  if (isInvited(game)) return tag('Invitation', 'urgent');
  if (game.yourTurn) return tag('Your turn', 'urgent');
  if (game.status === 'waiting') return tag('Needs players');
  if (game.status === 'paused') return tag('Paused');
  if (!game.result) return tag('Their turn');
  const { places } = game.result;
  const place = Math.min(...seatsOf(game, player).map((seat) => places[seat] ?? Infinity));
  if (place > 1) return tag(places.length > 2 ? ordinal(place) : 'Lost');
  return places.filter((other) => other === 1).length > 1 ? tag('Drew') : tag('Won', 'good');
}

/** Who else plays: people by name, and bots by number. @param {GameSummary} game @param {string | null} player */
function companyOf({ seats }, player) {
  const people = seats.filter((seat) => 'player' in seat && seat.name !== player).map(seatName);
  const bots = seats.filter(({ type }) => type === 'bot').length;
  return bots ? [...people, bots > 1 ? `${bots} computers` : 'the computer'] : people;
}

/**
 * One game in a list.
 * @param {GameSummary} game @param {Kind[]} kinds
 * @param {{ player?: string | null, action?: Node }} [view] Whose side to tell it from, and what to show at its end.
 */
export function gameRow(game, kinds, { player = myName(), action } = {}) {
  const title = kinds.find(({ kind }) => kind === game.kind)?.title ?? game.kind;
  const others = companyOf(game, player);
  return h(
    'li',
    {},
    h(
      'a',
      { class: 'grow', href: href('game', game.id) },
      h('span', {}, h('strong', {}, title), others.length > 0 && ` with ${listOf(others)}`),
      h('small', {}, `${termsOf(game)} · ${ago(game.createdAt)}`),
    ),
    action ?? standingTag(game, player),
  );
}

/** @param {string} player @returns {Promise<Child>} */
export async function finishedGames(player) {
  const kinds = await loadKinds();
  return pagedList(
    (cursor) => api('get', '/v1/games', { query: { status: 'finished', player, cursor, limit: 20 } }),
    (game) => gameRow(game, kinds, { player }),
    { container: h('ul', { class: 'rows' }), empty: emptyState('No finished games yet.') },
  );
}
