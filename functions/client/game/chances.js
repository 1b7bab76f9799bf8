// All that a first game loads of the review and the live chances. The rest is fetched from `chances/` when it is wanted.

/** @import { GameFeed } from '../api/feed.js' */
/** @import { AnyKit, AnyView, Game, Kind } from '../types.js' */
/** @import { Cover } from './cover.js' */
/** @import { Playback } from './playback.js' */
/** @import { Step } from './timeline.js' */
import { myName } from '../api/session.js';
import { fill, h } from '../ui/dom.js';
import { switchPreference } from '../ui/preferences.js';
import { currentRoute, href } from '../ui/router.js';
import { button } from '../ui/widgets.js';

/**
 * @typedef {{
 *   feed: GameFeed, kind: Kind, kit: AnyKit, view: AnyView, steps: Step[], playback: Playback, cover: Cover,
 *   signal: AbortSignal,
 * }} Screen
 * @typedef {{ element: Element, details?: Element, update(): void }} Shown The first stands by the board, and the second by the log.
 */

/** @param {Game} game */
export const reviewAddress = ({ id }) => `${href('game', id)}?review`;

/** @param {Game} game */
export const reviewLink = (game) => h('a', { class: 'button review-link', href: reviewAddress(game) }, 'Review');

/** @param {Game} game */
const allowsLiveChances = ({ rated, tournament, turn }) => Boolean(myName() && turn && !rated && !tournament);

/** The places on the game screen for the bar of live chances, or for the review if the address asks for it. @param {Screen} screen */
export function chancesSlots(screen) {
  const { feed, signal } = screen;
  const element = h('div', { class: 'chances', hidden: true });
  const details = h('div', { hidden: true });
  const preference = switchPreference('chances', 'Show chances of winning', false);
  const loaders = {
    review: async () => (await import('../later.js')).gameReview(screen),
    live: async () => (await import('../later.js')).liveBar(screen),
  };
  /** @type {Map<keyof typeof loaders, Shown | null>} Null while it loads. */
  const loaded = new Map();
  const isReviewAsked = currentRoute().query.has('review');

  function wanted() {
    if (feed.game.result && isReviewAsked) return 'review';
    return allowsLiveChances(feed.game) && preference.read() ? 'live' : null;
  }

  /** @param {keyof typeof loaders} name */
  async function load(name) {
    loaded.set(name, null);
    loaded.set(name, await loaders[name]().catch(failure));
    if (!signal.aborted) update();
  }

  function update() {
    const name = wanted();
    if (name && !loaded.has(name)) load(name);
    const shown = name && loaded.get(name);
    preference.element.hidden = !allowsLiveChances(feed.game);
    place(element, shown?.element);
    place(details, shown?.details);
    shown?.update();
  }

  return { element, details, preference: preference.element, update };
}

/** @param {HTMLElement} slot @param {Element | undefined} content */
function place(slot, content) {
  slot.hidden = !content;
  if (content?.parentElement !== slot) fill(slot, content);
}

/** Trying again loads the whole page, because a browser remembers a module that failed to load. @returns {Shown} */
function failure() {
  const retry = button('Reload', () => location.reload(), { class: 'small' });
  return { element: h('p', { role: 'alert' }, 'The chances could not be loaded. ', retry), update() {} };
}
