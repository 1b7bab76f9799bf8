/** @import { Kind, Page } from '../types.js' */
import { activeGames, loadActiveGames, watchActiveGames } from '../api/active-games.js';
import { familyHeads, familyOf } from '../api/families.js';
import { inbox, watchInbox } from '../api/inbox.js';
import { fetchAllKits, loadKinds } from '../api/kinds.js';
import { hasCompany } from '../game/seats.js';
import { h } from '../ui/dom.js';
import { familyCard } from '../ui/family-card.js';
import { byNeed, gameRows, needsMe } from '../ui/game-list.js';
import { runClocks } from '../ui/game-row.js';
import { patch } from '../ui/patch.js';

const MOST_GAMES_SHOWN = 3;
const LONGEST_WAIT_FOR_GAMES_MS = 3000;

/** @type {Page} */
export default async function homePage({ signal }) {
  const kinds = await loadKinds();
  fetchAllKits(kinds);
  const [cards, waiting] = await Promise.all([
    Promise.all(familyHeads(kinds).map((head) => familyCard(head, familyOf(kinds, head)))),
    gamesWaitingForMe(kinds, signal),
  ]);
  return h(
    'div',
    { class: 'page' },
    h(
      'div',
      { class: 'hero' },
      h('h1', {}, 'Pull up a chair'),
      h('p', {}, 'Classic board games against the computer, around one screen, or with friends anywhere.'),
    ),
    waiting,
    h('div', { class: 'kinds' }, cards),
  );
}

/** The page does not wait long for this list, and does without it if it fails. @param {Kind[]} kinds @param {AbortSignal} signal */
async function gamesWaitingForMe(kinds, signal) {
  const section = h('section', { class: 'stack' });
  let hasInbox = false;
  function draw() {
    if (!hasInbox && activeGames().some(hasCompany)) {
      hasInbox = true;
      watchInbox(draw, signal);
    }
    const games = activeGames().filter((game) => needsMe(game) || inbox.unread.includes(game.id));
    const waiting = byNeed(games).slice(0, MOST_GAMES_SHOWN);
    patch(section, h('h2', {}, 'Waiting for you'), gameRows(waiting, kinds)).hidden = !waiting.length;
  }
  const tooLate = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_FOR_GAMES_MS));
  await Promise.race([loadActiveGames().catch(() => {}), tooLate]);
  draw();
  watchActiveGames({ onGames: draw, maxAge: () => Infinity }, signal);
  runClocks(section, signal);
  return section;
}
