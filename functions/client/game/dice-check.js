// All that a first game loads of the check of its dice. The rest is fetched from `fairness/` when the game ends.

/** @import { GameFeed } from '../api/feed.js' */
/** @import { Kind } from '../types.js' */
import { noteCommitment, notesOn } from '../api/nonces.js';
import { fill, h } from '../ui/dom.js';

/** The place on the game screen for the verdict on its dice. @param {GameFeed} feed @param {Kind} kind */
export function diceCheckSlot(feed, kind) {
  const element = h('div', { hidden: true });
  let hasBegun = false;
  if (kind.diceCount > 0) noteCommitment(feed.game);

  async function update() {
    const { id, status, fairness } = feed.game;
    if (hasBegun || !['finished', 'cancelled'].includes(status)) return;
    hasBegun = true;
    if (kind.diceCount === 0 || !(fairness || notesOn(id).read())) return;
    const verdict = await import('../later.js')
      .then(({ diceVerdict }) => diceVerdict(feed, kind))
      .catch(() => h('p', { class: 'card' }, 'The dice could not be checked. Reload the page to try again.'));
    fill(element, verdict).hidden = !verdict;
    // On a phone the verdict lies below the screen, and a bad one must not be missed.
    element.querySelector('[role=alert]')?.scrollIntoView({ block: 'nearest' });
  }
  return { element, update };
}
