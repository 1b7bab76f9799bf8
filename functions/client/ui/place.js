// Where the player is, and what they have chosen there. It is kept in the browser's history, so Back finds it again.
import { meaningOf } from './tap-guard.js';

/** @typedef {{ hash: string, notes: Record<string, unknown> }} Place */

/** @returns {Place} */
export const here = () => ({ hash: location.hash || '#/', notes: history.state ?? {} });

/** The place that is being visited, and the one before it. @type {[Place, Place?]} */
let trail = [here()];
addEventListener('hashchange', () => (trail = [here(), trail[0]]));

export const previousPlace = () => trail[1];

/** @template T @param {string} topic @returns {T | undefined} */
export const noted = (topic) => history.state?.[topic];

/** Remembers something about this visit to this page. Never give it a password. @param {string} topic @param {unknown} value */
export function note(topic, value) {
  history.replaceState({ ...history.state, [topic]: value }, '');
  trail[0] = here();
}

/** The page that is left is dropped from the history, so Back does not stop at it. @param {Place} place */
export function returnTo({ hash, notes }) {
  location.replace(hash);
  history.replaceState(notes, '');
}

/** Names the button whose action is under way, so that it can be pressed again after a trip. */
export function busyButton() {
  const button = document.querySelector('main button[data-busy], main form[data-busy] button:not([type=button])');
  return button && meaningOf(button);
}

/** Presses the button that was noted as `pressed`, once. Returns false if the page no longer has it. */
export function pressAgain() {
  const pressed = noted('pressed');
  if (!pressed) return true;
  note('pressed', null);
  const button = [...document.querySelectorAll('main button')].find((each) => meaningOf(each) === pressed);
  if (button instanceof HTMLElement) button.click();
  return Boolean(button);
}
