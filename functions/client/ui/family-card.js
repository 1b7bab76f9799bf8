/** @import { Kind } from '../types.js' */
import { loadKit } from '../api/kinds.js';
import { createGame } from '../api/new-game.js';
import { myName } from '../api/session.js';
import { preview } from '../draw/preview.js';
import { fill, h, set } from './dom.js';
import { note, noted } from './place.js';
import { go, href, openGame } from './router.js';
import { requireName } from './sign-in.js';
import { button } from './widgets.js';
import { plural } from './words.js';

/** The home page's card for a family. It shows one kind, and turns to another. @param {Kind} first @param {Kind[]} family */
export async function familyCard(first, family) {
  const card = h('article', { class: 'card kind' });
  const topic = `family ${first.family}`;

  /** @param {Kind} kind */
  async function show(kind) {
    const { picture, blurb } = await pictureOf(kind).catch(() => UNPLAYABLE);
    const { title } = kind;
    const relatives = family.filter((other) => other !== kind);
    fill(
      set(card, { 'aria-label': title, 'data-key': kind.kind }),
      picture && h('a', { href: href('new', kind.kind), tabindex: -1, 'aria-hidden': 'true' }, picture),
      h(
        'div',
        { class: 'about' },
        h('h2', {}, title),
        h('small', {}, playersText(kind)),
        h('p', {}, blurb),
        relatives.map(switchTo),
      ),
      picture && waysToPlay(kind),
    );
  }

  /** @param {Kind} kind */
  const switchTo = (kind) =>
    button(
      `Switch to ${kind.title}`,
      async () => {
        note(topic, kind.kind);
        await show(kind);
        card.querySelector('button')?.focus({ preventScroll: true });
      },
      { class: 'link' },
    );

  await show(family.find(({ kind }) => kind === noted(topic)) ?? first);
  return card;
}

const UNPLAYABLE = { picture: null, blurb: 'Its board could not be loaded, so it cannot be played just now.' };

/** @param {Kind} kind */
async function pictureOf(kind) {
  const kit = await loadKit(kind);
  return { picture: preview(kind, kit), blurb: kit.blurb };
}

/** @param {Kind} kind */
function playersText({ minSeats, maxSeats, teams }) {
  const sides = teams && maxSeats > teams ? `, ${teams > 1 ? `in ${teams} teams` : 'all on one side'}` : '';
  return `${minSeats < maxSeats ? `${minSeats} to ` : ''}${plural(maxSeats, 'player')}${sides}`;
}

/** @param {Kind} kind */
function waysToPlay({ kind, minSeats, maxSeats, teams }) {
  const label = minSeats === 1 ? 'Play alone' : `Play ${teams === 1 ? 'with ' : ''}the computer`;
  const create = () => createGame({ kind, seats: minSeats === 1 ? [{ player: myName() ?? '' }] : undefined });
  return h(
    'div',
    { class: 'ways' },
    button(label, async () => (await requireName()) && openGame(await create()), { class: 'primary' }),
    h('a', { class: 'button', href: href('new', kind) }, 'Set up a game'),
    maxSeats > 1 && button('Quick match', async () => (await requireName()) && go('match', kind)),
  );
}
