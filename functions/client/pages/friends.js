/** @import { Page } from '../types.js' */
import { findPlayer, loadBlocks, loadFriends, unblock } from '../api/players.js';
import { api } from '../api/client.js';
import { invalidField } from '../api/http.js';
import { myName } from '../api/session.js';
import { h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { narrowPage } from '../ui/layout.js';
import { patch } from '../ui/patch.js';
import { href } from '../ui/router.js';
import { signedOutPage } from '../ui/sign-in.js';
import { button, emptyState, field, FieldProblem, form, submitButton } from '../ui/widgets.js';
import { nobodyCalled } from '../ui/words.js';

export const WHAT_A_BLOCK_DOES = 'A blocked player cannot invite you, join your games or meet you in a quick match.';

/** @param {string} name */
export const challengeLink = (name) =>
  h('a', { class: 'button', href: `${href('new')}?invite=${encodeURIComponent(name)}` }, 'Challenge');

/** @param {string} name @param {Element[]} actions */
const playerRow = (name, ...actions) =>
  h('li', { 'data-key': name }, h('a', { class: 'grow', href: href('players', name) }, h('strong', {}, name)), actions);

/** @type {Page} */
export default async function friendsPage() {
  if (!myName()) return signedOutPage('Friends', 'Keep a list of friends to challenge and to rank yourself against.');
  const list = h('div', { class: 'stack', tabindex: -1 });
  const newFriend = h('input', { required: true, autocomplete: 'off' });

  /** @param {() => Promise<unknown>} request */
  const removing = (request) => async () => {
    await request();
    await draw();
    list.focus({ preventScroll: true });
  };

  /** @param {string} name */
  const friendRow = (name) => {
    const remove = removing(() => api('delete', '/v1/friends/{name}', { path: { name } }));
    return playerRow(
      name,
      challengeLink(name),
      button(icon('close'), remove, { class: 'quiet', 'aria-label': `Remove ${name}` }),
    );
  };

  /** @param {string} name */
  const blockedRow = (name) =>
    playerRow(
      name,
      button(
        'Unblock',
        removing(() => unblock(name)),
        { 'aria-label': `Unblock ${name}` },
      ),
    );

  async function draw() {
    const [friends, blocked] = await Promise.all([loadFriends(), loadBlocks()]);
    // A block leaves a friend on the server's list, but they cannot be challenged while it lasts.
    const rows = friends.filter((name) => !blocked.includes(name)).map(friendRow);
    patch(
      list,
      rows.length ? h('ul', { class: 'rows' }, rows) : emptyState('You have not added anyone yet.'),
      blocked.length > 0 && [
        h('h2', {}, 'Blocked'),
        h('p', {}, WHAT_A_BLOCK_DOES),
        h('ul', { class: 'rows' }, blocked.map(blockedRow)),
      ],
    );
  }

  const add = async () => {
    const player = await findPlayer(newFriend.value);
    if (!player) throw new FieldProblem(newFriend, nobodyCalled(newFriend.value));
    if (player.name === myName()) throw new FieldProblem(newFriend, 'That is you.');
    if ((await loadBlocks()).includes(player.name)) {
      throw new FieldProblem(newFriend, `You have blocked ${player.name}. Unblock them below first.`);
    }
    await api('put', '/v1/friends/{name}', { path: { name: player.name } }).catch((error) => {
      throw invalidField(error) ? new FieldProblem(newFriend, 'Your list is full. Remove a friend first.') : error;
    });
    newFriend.value = '';
    await draw();
  };

  await draw();
  return narrowPage(
    'Friends',
    form(add, h('div', { class: 'inline' }, field('Add a friend by name', newFriend), submitButton('Add'))),
    list,
  );
}
