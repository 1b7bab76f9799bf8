/** @import { Kind } from '../types.js' */
import { loadKit } from '../api/kinds.js';
import { createGame } from '../api/new-game.js';
import { preview } from '../draw/preview.js';
import { fill, h, set } from './dom.js';
import { note, noted } from './place.js';
import { go, href, openGame } from './router.js';
import { requireName } from './sign-in.js';
import { button } from './widgets.js';

/** The home page's card for a family. It shows one kind, and turns to another. @param {Kind} first @param {Kind[]} family */
export async function familyCard(first, family) {
  const card = h('article', { class: 'card kind' });
  const topic = `family ${first.family}`;

  /** @param {Kind} kind */
  async function show(kind) {
    const { picture, blurb } = await pictureOf(kind).catch(() => UNPLAYABLE);
    const { title, minSeats, maxSeats } = kind;
    const relatives = family.filter((other) => other !== kind);
    fill(
      set(card, { 'aria-label': title, 'data-key': kind.kind }),
      picture && h('a', { href: href('new', kind.kind), tabindex: -1, 'aria-hidden': 'true' }, picture),
      h(
        'div',
        { class: 'about' },
        h('h2', {}, title),
        h('small', {}, `${minSeats === maxSeats ? minSeats : `${minSeats} to ${maxSeats}`} players`),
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
      { class: 'relative' },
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
const waysToPlay = ({ kind }) =>
  h(
    'div',
    { class: 'ways' },
    button('Play the computer', async () => (await requireName()) && openGame(await createGame({ kind })), {
      class: 'primary',
    }),
    h('a', { class: 'button', href: href('new', kind) }, 'Set up a game'),
    button('Quick match', async () => (await requireName()) && go('match', kind)),
  );
