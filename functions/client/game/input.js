/** @import { Playback } from './playback.js' */

/**
 * The game screen's handling of taps, keys and focus.
 * @param {HTMLElement} screen @param {Playback} playback @param {AbortSignal} signal
 */
export function handleInput(screen, playback, signal) {
  let hasActed = false;

  // A quick server can offer the next move between the two halves of a double tap.
  /** @param {MouseEvent} event */
  const dropSecondTap = (event) => {
    hasActed = true;
    const isChoice = event.target instanceof Element && event.target.closest('[data-choice], .actions .button');
    if (event.detail === 2 && isChoice) event.stopPropagation();
  };
  screen.addEventListener('click', dropSecondTap, { capture: true });
  screen.addEventListener('keydown', () => (hasActed = true));

  /** @param {KeyboardEvent} event */
  const stepByArrows = ({ key, target, altKey, metaKey }) => {
    if (altKey || metaKey || (target instanceof Element && target.closest('input, select, dialog'))) return;
    if (key === 'ArrowLeft') playback.jumpTo(playback.index - 1);
    if (key === 'ArrowRight') playback.forward();
  };
  addEventListener('keydown', stepByArrows, { signal });

  return {
    /** A control disappears once it is used, so the focus is handed on to the next. */
    restoreFocus() {
      const focused = document.activeElement;
      const isLost = focused === document.body || focused?.getAttribute('aria-hidden') === 'true';
      if (!hasActed || !isLost) return;
      const next = ['[data-choice=hint]', '.actions [data-choice]', '.board [data-choice]', '.actions .button']
        .map((selector) => screen.querySelector(selector))
        .find(Boolean);
      if (next instanceof HTMLElement || next instanceof SVGElement) next.focus({ preventScroll: true });
    },
  };
}
