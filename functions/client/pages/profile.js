/** @import { Page } from '../types.js' */
import { block, findPlayer, loadBlocks, loadFriends, unblock } from '../api/players.js';
import { api } from '../api/client.js';
import { loadKinds } from '../api/kinds.js';
import { myName } from '../api/session.js';
import { h } from '../ui/dom.js';
import { confirmed } from '../ui/feedback.js';
import { finishedGames } from '../ui/game-list.js';
import { href, reload } from '../ui/router.js';
import { standingCells, standingsTable } from '../ui/standings.js';
import { button } from '../ui/widgets.js';
import { nobodyCalled } from '../ui/words.js';
import { challengeLink, WHAT_A_BLOCK_DOES } from './friends.js';

const UNPLAYED = { played: 0, won: 0, drawn: 0, rating: null };

/** @type {Page} */
export default async function profilePage({ subject }) {
  const [player, kinds, friends, blocked] = await Promise.all([
    findPlayer(subject),
    loadKinds(),
    loadFriends(),
    loadBlocks(),
  ]);
  if (!player) throw new Error(nobodyCalled(subject));
  const { name, createdAt, standings, program } = player;
  const isBlocked = blocked.includes(name);
  const rows = kinds.map(({ kind, title }) =>
    h(
      'tr',
      {},
      h('th', { scope: 'row' }, h('a', { href: href('rankings', kind) }, title)),
      standingCells(standings[kind] ?? UNPLAYED),
    ),
  );
  const joined = new Date(createdAt).toLocaleDateString('en-GB', { dateStyle: 'long' });
  return h(
    'div',
    { class: 'page narrow' },
    h(
      'div',
      { class: 'heading' },
      h('div', {}, h('h1', {}, name), h('small', {}, `Playing since ${joined}`)),
      name !== myName() &&
        h(
          'div',
          { class: 'buttons' },
          !isBlocked && [myName() && friendButton(name, friends.includes(name)), challengeLink(name)],
          myName() && blockButton(name, isBlocked),
        ),
    ),
    program && h('p', {}, 'This player is a program. It is in no ranking, and its games change nobody’s rating.'),
    isBlocked && h('p', {}, `You have blocked ${name}. ${WHAT_A_BLOCK_DOES}`),
    standingsTable(['Game'], h('tbody', {}, rows)),
    myName() && h('section', { class: 'stack' }, h('h2', {}, 'Finished games'), await finishedGames(name)),
  );
}

/** @param {string} name @param {boolean} isBlocked */
const blockButton = (name, isBlocked) =>
  button(isBlocked ? 'Unblock' : 'Block', async () => {
    if (isBlocked) await unblock(name);
    else if (await confirmed(`Block ${name}?`, `${WHAT_A_BLOCK_DOES} Games under way go on.`, 'Block'))
      await block(name);
    else return;
    await reload();
  });

/** @param {string} name @param {boolean} isFriend */
function friendButton(name, isFriend) {
  const label = () => (isFriend ? 'Remove friend' : 'Add friend');
  const element = button(label(), async () => {
    await api(isFriend ? 'delete' : 'put', '/v1/friends/{name}', { path: { name } });
    isFriend = !isFriend;
    element.textContent = label();
  });
  return element;
}
