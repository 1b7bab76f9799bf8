// The two ways to fill an open seat: a link for anyone, and an invitation by name.

/** @import { GameFeed } from '../api/feed.js' */
/** @import { Seat } from '../types.js' */
import { api } from '../api/client.js';
import { hasCode } from '../api/http.js';
import { myName } from '../api/session.js';
import { h } from '../ui/dom.js';
import { toast } from '../ui/feedback.js';
import { icon } from '../ui/icons.js';
import { button, field, form, select } from '../ui/widgets.js';
import { change } from './commands.js';
import { hasTeams, sidesOf } from './seats.js';

export function inviteLink() {
  const link = h('input', { readonly: true, value: location.href });
  link.addEventListener('focus', () => link.select());
  const copy = async () => {
    link.select();
    // Browsers offer no clipboard on plain HTTP, as on a home network.
    if (!navigator.clipboard) return toast('The link is selected: copy it from there');
    await navigator.clipboard.writeText(link.value);
    toast('Link copied');
  };
  return h('div', { class: 'inline' }, field('Invite with this link', link), button([icon('link'), 'Copy'], copy));
}

/** @param {GameFeed} feed */
export function inviteForm(feed) {
  const name = h('input', { required: true, autocomplete: 'off', spellcheck: 'false' });
  const teams = Object.fromEntries(sidesOf(feed.game).map((_, team) => [`team ${team}`, `Team ${team + 1}`]));
  const teamChoice = select({ any: 'Any team', ...teams }, 'any');
  const invite = async () => {
    const team = teamChoice.selectedIndex ? teamChoice.selectedIndex - 1 : undefined;
    const [player, before] = [name.value.trim(), feed.game.version];
    if (player.toLowerCase() === myName()?.toLowerCase())
      throw new Error('That is your own name. Invite somebody else.');
    try {
      await change(feed, (path) => api('post', '/v1/games/{id}/invite', { path, body: { player, team } }), 'invited');
    } catch (error) {
      if (!hasCode(error, 'not_found') && !hasCode(error, 'invalid_request')) throw error;
      throw new Error(`Nobody plays here as “${player}”. Check the spelling.`, { cause: error });
    }
    if (feed.game.version === before) throw new Error(`${player} already has a place at this table.`);
    name.value = '';
  };
  return form(
    invite,
    hasTeams(feed.game) && field('Invite to', teamChoice),
    h('div', { class: 'inline' }, field('Invite by name', name), h('button', { class: 'button' }, 'Invite')),
  );
}

/** For the host. @param {GameFeed} feed @param {Seat} seat */
export function withdrawButton(feed, seat) {
  if (seat.type !== 'invited' || feed.game.rematchOf) return null;
  const body = { player: seat.player };
  const withdraw = () => change(feed, (path) => api('post', '/v1/games/{id}/uninvite', { path, body }), 'uninvited');
  return button('Withdraw', withdraw, { class: 'small', 'aria-label': `Withdraw the invitation to ${seat.name}` });
}
