// News that the player did not ask for. Each notice stays, on the page and in the tab's title, until it is dismissed
// or is no longer true.
import { h } from './dom.js';
import { icon } from './icons.js';
import { setTitleNews } from './router.js';
import { button } from './widgets.js';

/** @typedef {{ text: string, link?: { text: string, href: string }, action?: Element, holds?: () => boolean, onDismiss?: () => void }} Notice */

/** Oldest first. @type {Map<string, Notice & { element: Element }>} */
const shown = new Map();

const updateTitle = () => setTitleNews([...shown.values()].at(-1)?.text ?? '');

/** @param {string} topic A notice replaces the one before it on the same topic. @param {Notice} notice */
export function showNotice(topic, { text, link, action, holds, onDismiss }) {
  const dismiss = () => {
    dismissNotice(topic);
    onDismiss?.();
  };
  dismissNotice(topic);
  const element = h(
    'div',
    { class: 'notice' },
    h('p', {}, text, link && [' ', h('a', { href: link.href, onclick: dismiss }, link.text)], action && [' ', action]),
    button(icon('close'), dismiss, { class: 'quiet', 'aria-label': 'Dismiss' }),
  );
  shown.set(topic, { text, holds, element });
  document.getElementById('toasts')?.prepend(element);
  updateTitle();
}

/** @param {string} topic */
export function dismissNotice(topic) {
  shown.get(topic)?.element.remove();
  if (shown.delete(topic)) updateTitle();
}

export const dismissUntrue = () => shown.forEach(({ holds }, topic) => holds?.() === false && dismissNotice(topic));
