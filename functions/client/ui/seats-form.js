/** @import { Kind, SeatRequest } from '../types.js' */
import { invalidField } from '../api/http.js';
import { findPlayer } from '../api/players.js';
import { myName } from '../api/session.js';
import { badge } from '../draw/tokens.js';
import { fill, h, set } from './dom.js';
import { messageOf } from './feedback.js';
import { icon } from './icons.js';
import { button, FieldProblem, select } from './widgets.js';
import { listOf, NAME_RULE, nobodyCalled, SITE_NAME } from './words.js';

const SITTERS = {
  easy: 'Computer, easy',
  medium: 'Computer, medium',
  hard: 'Computer, hard',
  here: 'Someone at this screen',
  open: 'Anyone with the link',
  invited: 'Invite by name',
};

/** @typedef {{ sitter: string, name: string }} Guest */

/** @param {Guest} guest */
const isNamed = ({ sitter, name }) => sitter === 'invited' || (sitter === 'here' && name.trim() !== '');

/** @param {Guest} guest */
const isOnline = ({ sitter }) => sitter === 'open' || sitter === 'invited';

/** @param {string} one @param {string} other */
const isSameName = (one, other) => one.trim().localeCompare(other.trim(), 'en', { sensitivity: 'accent' }) === 0;

/** Why somebody cannot be invited, if they cannot. @param {string} name */
async function obstacleToInviting(name) {
  const player = await findPlayer(name);
  if (!player) return nobodyCalled(name);
  return player.name === myName() ? 'That is you. To take two seats, choose “Someone at this screen”.' : null;
}

/** @param {Guest} guest @param {string} me @returns {SeatRequest} */
function seatRequest({ sitter, name }, me) {
  if (sitter === 'easy' || sitter === 'medium' || sitter === 'hard') return { bot: sitter };
  if (sitter === 'here') return { player: me, label: name.trim() || undefined };
  return sitter === 'invited' ? { player: name } : { open: true };
}

/** Whose side a seat is on, told to the player in the first. @param {number} seat @param {Kind['teams']} teams */
function sideText(seat, teams) {
  if (!teams) return '';
  if (seat % teams === 0) return 'Your partner';
  return teams > 2 ? `Opponent, team ${(seat % teams) + 1}` : 'Opponent';
}

/**
 * Chooses who sits at the table with the player.
 * @param {Kind} kind @param {string[]} friends Suggested when inviting by name.
 * @param {{ guests: Guest[] }} draft Kept up to date. Guests for whom this game has no room stay in it, for the next game chosen.
 * @param {() => void} onChange Called when a seat is added or removed.
 */
export function seatsForm({ minSeats, maxSeats, teams }, friends, draft, onChange) {
  /** Teams that must be level grow and shrink together, by a seat each. */
  const step = teams && minSeats % teams === 0 ? teams : 1;
  const guests = draft.guests.slice(0, maxSeats - (maxSeats % step) - 1);
  const filler = guests.at(-1)?.sitter === 'open' ? 'open' : 'medium';
  while (guests.length < minSeats - 1 || (guests.length + 1) % step) guests.push({ sitter: filler, name: '' });
  draft.guests.push(...guests.slice(draft.guests.length));

  const list = h('ol', { class: 'seat-picks' });
  const add = button(step > 1 ? 'Add a player to each team' : 'Add a player', () => {
    for (let added = 0; added < step; added++) guests.push({ sitter: guests.at(-1)?.sitter ?? 'medium', name: '' });
    reseat();
    list.lastElementChild?.querySelector('select')?.focus();
  });

  /** @param {Guest} guest @param {number} index */
  function guestRow(guest, index) {
    const label = `Player ${index + 2}`;
    const side = sideText(index + 1, teams);
    const sitter = select(SITTERS, guest.sitter, { 'aria-label': side ? `${label}: ${side}` : label });
    const firstOfRound = index + 1 - ((index + 1) % step);
    const round = Array.from({ length: step }, (_, offset) => `Player ${firstOfRound + offset + 1}`);
    const name = h('input', { 'aria-label': `${label}’s name`, value: guest.name, autocomplete: 'off' });
    const sync = () => {
      Object.assign(guest, { sitter: sitter.value, name: name.value });
      const isInvitation = guest.sitter === 'invited';
      set(name, {
        hidden: !isInvitation && guest.sitter !== 'here',
        required: isInvitation,
        list: isInvitation && 'friends',
        placeholder: isInvitation ? `Their name in ${SITE_NAME}` : 'Their name (optional)',
      });
    };
    const remove = () => {
      guests.splice(firstOfRound - 1, step);
      reseat();
      add.focus();
    };
    sync();
    return h(
      'li',
      { oninput: sync },
      badge(index + 1),
      h('div', { class: 'grow' }, side && h('small', { 'aria-hidden': 'true' }, side), sitter, name),
      guests.length >= minSeats &&
        firstOfRound > 0 &&
        button(icon('close'), remove, { class: 'quiet', 'aria-label': `Remove ${listOf(round)}` }),
    );
  }

  function draw() {
    fill(list, h('li', {}, badge(0), h('strong', {}, myName() ?? 'You')), guests.map(guestRow));
    add.hidden = guests.length + step >= maxSeats;
  }

  function reseat() {
    draft.guests = guests;
    draw();
    onChange();
  }

  /** @param {number} index @param {string} message */
  const problemWith = (index, message) => new FieldProblem(list.querySelectorAll('input')[index] ?? list, message);

  draw();
  const suggestions = friends.map((value) => h('option', { value }));
  return {
    element: h('div', { class: 'stack start' }, list, add, h('datalist', { id: 'friends' }, suggestions)),
    hasRivals: () => guests.length > 0 && teams !== 1,
    hasOpenSeat: () => guests.some(({ sitter }) => sitter === 'open'),
    isAnyOnline: () => guests.some(isOnline),
    isAllOnline: () => guests.every(isOnline),

    /** Throws a `FieldProblem` for the first name that will not do. */
    async check() {
      for (const [index, guest] of guests.entries()) {
        if (!isNamed(guest)) continue;
        const isRepeat = guests.slice(0, index).some((other) => isNamed(other) && isSameName(other.name, guest.name));
        if (isRepeat) throw problemWith(index, 'Another seat has that name already.');
        const obstacle = guest.sitter === 'invited' && (await obstacleToInviting(guest.name));
        if (obstacle) throw problemWith(index, obstacle);
      }
    },

    /** Puts the API's refusal of a seat's name at its field. Any other error is returned as it is. @param {unknown} error */
    explain(error) {
      const [blamed, seat] = invalidField(error)?.match(/^seats(?:\[(\d+)\])?/) ?? [];
      if (!blamed) return error;
      if (seat) return problemWith(Number(seat) - 1, NAME_RULE);
      const index = guests.findLastIndex((guest) => isNamed(guest) && messageOf(error).includes(guest.name.trim()));
      return problemWith(index, 'That name is kept for a computer, the site or another seat. Try another.');
    },

    /** @returns {SeatRequest[]} */
    read() {
      const me = myName() ?? '';
      return [{ player: me }, ...guests.map((guest) => seatRequest(guest, me))];
    },
  };
}
