/** @import { Playback } from './playback.js' */

/**
 * The game screen's handling of keys and focus.
 * @param {HTMLElement} screen @param {HTMLElement} status Holds the focus while there is no move to choose.
 * @param {Playback} playback @param {AbortSignal} signal
 */
export function handleInput(screen, status, playback, signal) {
  let hasActed = false;

  for (const type of ['click', 'keydown']) screen.addEventListener(type, () => (hasActed = true), { capture: true });

  /** @param {KeyboardEvent} event */
  const stepByArrows = ({ key, target, altKey, metaKey }) => {
    if (altKey || metaKey || (target instanceof Element && target.closest('input, select, dialog'))) return;
    if (key === 'ArrowLeft') playback.jumpTo(playback.index - 1);
    if (key === 'ArrowRight') playback.forward();
  };
  addEventListener('keydown', stepByArrows, { signal });

  /** Only a roll or move is given the focus, so that one Enter too many cannot start a rematch or make a claim. */
  function takeFocus() {
    hasActed = true;
    const choice = ['[data-choice=hint]', '.actions [data-choice]', '.board [data-choice]']
      .map((selector) => screen.querySelector(selector))
      .find(Boolean);
    (choice instanceof HTMLElement || choice instanceof SVGElement ? choice : status).focus({ preventScroll: true });
  }

  return {
    takeFocus,

    /** A control disappears once it is used, so the focus is handed on to the next. */
    restoreFocus() {
      const focused = document.activeElement;
      const isLost = focused === document.body || focused === status || focused?.getAttribute('aria-hidden') === 'true';
      if (hasActed && isLost) takeFocus();
    },
  };
}
