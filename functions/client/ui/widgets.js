/** @import { Attributes, Child } from './dom.js' */
import { fill, h, set } from './dom.js';
import { messageOf, showError, showUntaken } from './feedback.js';

/**
 * Runs an element's action one at a time, marking the element as busy meanwhile.
 * @param {Element} element @param {() => unknown} action @param {(error: unknown) => void} onError
 */
async function runOnce(element, action, onError) {
  if (element.hasAttribute('data-busy')) return showUntaken(element, 'Still working on it…');
  set(element, { 'data-busy': true });
  try {
    await action();
  } catch (error) {
    onError(error);
  } finally {
    set(element, { 'data-busy': false });
  }
}

/**
 * A button whose action may be slow or fail: it answers taps meanwhile with a sign, and shows the error.
 * @param {Child} label @param {(event: UIEvent) => unknown} action @param {Attributes} [attributes]
 */
export function button(label, action, attributes = {}) {
  /** After a `patch`, the button on the page may be an earlier one. @param {UIEvent} event */
  const onclick = (event) => runOnce(/** @type {Element} */ (event.currentTarget), () => action(event), showError);
  return h('button', { type: 'button', ...attributes, class: `button ${attributes.class ?? ''}`, onclick }, label);
}

/** What is wrong with one field. A form shows it there. */
export class FieldProblem extends Error {
  /** @param {HTMLElement} control @param {string} message */
  constructor(control, message) {
    super(message);
    this.control = control;
  }
}

/** The count is kept on the page, because each board has its own copy of this module. @param {string} prefix */
function newId(prefix) {
  const { dataset } = document.documentElement;
  dataset.idCount = String(Number(dataset.idCount ?? 0) + 1);
  return `${prefix}-${dataset.idCount}`;
}

/** A form that shows its failure at the field to blame, or else just above its last child. @param {() => unknown} submit @param {Child[]} children */
export function form(submit, ...children) {
  const problem = h('p', { class: 'problem', role: 'alert', id: newId('problem') });
  const element = h('form', { class: 'stack' }, ...children);
  const last = element.lastElementChild;
  /** @type {HTMLElement | null} */
  let blamed = null;

  function clear() {
    if (blamed) set(blamed, { 'aria-invalid': null, 'aria-errormessage': null });
    blamed = null;
    last?.before(fill(problem));
  }

  /** @param {unknown} error */
  function show(error) {
    if (error instanceof FieldProblem && error.control.isConnected) {
      blamed = set(error.control, { 'aria-invalid': 'true', 'aria-errormessage': problem.id });
      const row = blamed.closest('.inline');
      if (row) row.after(problem);
      else blamed.after(problem);
      blamed.focus();
    }
    problem.textContent = messageOf(error);
  }

  clear();
  element.addEventListener('input', () => blamed && clear());
  element.addEventListener('submit', (event) => {
    event.preventDefault();
    clear();
    runOnce(element, submit, show);
  });
  return element;
}

/** @param {string} label */
export const submitButton = (label) => h('button', { class: 'button primary' }, label);

/** @param {string} label @param {HTMLInputElement | HTMLSelectElement} control @param {string} [help] */
export function field(label, control, help) {
  const id = newId('field');
  return h(
    'div',
    { class: control.type === 'checkbox' ? 'field check' : 'field' },
    h('label', { for: id }, label),
    set(control, { id, 'aria-describedby': help && `${id}-help` }),
    help && h('small', { id: `${id}-help` }, help),
  );
}

/** @param {Record<string, string>} labels By value. @param {string} chosen @param {Attributes} [attributes] */
export const select = (labels, chosen, attributes = {}) =>
  h(
    'select',
    attributes,
    Object.entries(labels).map(([value, label]) => h('option', { value, selected: value === chosen }, label)),
  );

/** @param {boolean} checked */
export const checkbox = (checked) => h('input', { type: 'checkbox', checked });

/** @param {string} message @param {Child[]} actions */
export const emptyState = (message, ...actions) =>
  h('div', { class: 'empty' }, h('p', {}, message), h('div', { class: 'buttons' }, ...actions));

/** @param {string} label @param {{ text: string, href: string, isCurrent: boolean }[]} links */
export const tabs = (label, links) =>
  h(
    'nav',
    { class: 'tabs', 'aria-label': label },
    links.map(({ text, href, isCurrent }) => h('a', { href, 'aria-current': isCurrent && 'true' }, text)),
  );

/**
 * Puts a list's first page into `container`, and returns it with a button that adds the next.
 * @template T
 * @param {(cursor?: string) => Promise<{ items: T[], nextCursor?: string | null }>} loadPage
 * @param {(item: T) => Element} row
 * @param {{ container: Element, frame?: Element, empty: Child }} parts `frame` is what holds the container, if anything.
 * @returns {Promise<Child>}
 */
export async function pagedList(loadPage, row, { container, frame = container, empty }) {
  /** @type {string | undefined} */
  let cursor;
  const addPage = async () => {
    const { items, nextCursor } = await loadPage(cursor);
    const rows = items.map(row);
    container.append(...rows);
    cursor = nextCursor ?? undefined;
    if (more === document.activeElement) rows[0]?.querySelector('a')?.focus({ preventScroll: true });
    more.hidden = !cursor;
  };
  const more = button('Show more', addPage, { class: 'more' });
  await addPage();
  return container.childElementCount || cursor ? h('div', { class: 'stack' }, frame, more) : empty;
}
