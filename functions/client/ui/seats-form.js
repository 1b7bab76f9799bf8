/** @import { Kind, SeatRequest } from '../types.js' */
import { myName } from '../api/session.js';
import { badge } from '../draw/tokens.js';
import { fill, h, set } from './dom.js';
import { icon } from './icons.js';
import { button, select } from './widgets.js';

const SITTERS = {
  easy: 'Computer, easy',
  medium: 'Computer, medium',
  hard: 'Computer, hard',
  here: 'Someone at this screen',
  open: 'Anyone with the link',
  invited: 'Invite by name',
};

/** @typedef {{ sitter: string, name: string }} Guest */

/** @param {Guest} guest @param {string} me @returns {SeatRequest} */
function seatRequest({ sitter, name }, me) {
  if (sitter === 'easy' || sitter === 'medium' || sitter === 'hard') return { bot: sitter };
  if (sitter === 'here') return { player: me, label: name.trim() || undefined };
  return sitter === 'invited' ? { player: name } : { open: true };
}

/**
 * Chooses who sits at the table with the player.
 * @param {Kind} kind @param {string[]} friends Suggested when inviting by name. @param {Guest} first
 */
export function seatsForm({ minSeats, maxSeats }, friends, first) {
  const guests = [first, ...Array.from({ length: minSeats - 2 }, () => ({ sitter: 'medium', name: '' }))];

  const list = h('ol', { class: 'seat-picks' });
  const add = button('Add a player', () => {
    guests.push({ sitter: guests.at(-1)?.sitter ?? 'medium', name: '' });
    draw();
    list.lastElementChild?.querySelector('select')?.focus();
  });

  /** @param {Guest} guest @param {number} index */
  function guestRow(guest, index) {
    const label = `Player ${index + 2}`;
    const sitter = select(SITTERS, guest.sitter, { 'aria-label': label });
    const name = h('input', { 'aria-label': `${label}’s name`, value: guest.name, autocomplete: 'off' });
    const sync = () => {
      Object.assign(guest, { sitter: sitter.value, name: name.value });
      const isInvitation = guest.sitter === 'invited';
      set(name, {
        hidden: !isInvitation && guest.sitter !== 'here',
        required: isInvitation,
        list: isInvitation && 'friends',
        placeholder: isInvitation ? 'Their name in Parlour' : 'Their name (optional)',
      });
    };
    const remove = () => {
      guests.splice(index, 1);
      draw();
      add.focus();
    };
    sync();
    return h(
      'li',
      { oninput: sync },
      badge(index + 1),
      h('div', { class: 'grow' }, sitter, name),
      guests.length >= minSeats && button(icon('close'), remove, { class: 'quiet', 'aria-label': `Remove ${label}` }),
    );
  }

  function draw() {
    fill(list, h('li', {}, badge(0), h('strong', {}, myName() ?? 'You')), guests.map(guestRow));
    add.hidden = guests.length + 1 >= maxSeats;
  }

  draw();
  const suggestions = friends.map((value) => h('option', { value }));
  return {
    element: h('div', { class: 'stack start' }, list, add, h('datalist', { id: 'friends' }, suggestions)),
    /** @returns {SeatRequest[]} */
    read() {
      const me = myName() ?? '';
      return [{ player: me }, ...guests.map((guest) => seatRequest(guest, me))];
    },
  };
}
