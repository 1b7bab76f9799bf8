// How a page draws: it builds all that it shows from the present state, and `patch` makes the page match.

/** @import { Child } from './dom.js' */
import { fill, h, handlersOf, listen } from './dom.js';

/** What the person or the browser has put on an element, of which a fresh build knows nothing. */
const LIVE_ATTRIBUTES = ['open', 'data-busy', 'data-settling', 'style'];

/** @type {WeakMap<Node, Element>} */
const standsFor = new WeakMap();
/** @type {WeakSet<Node>} */
const lasting = new WeakSet();

/** Places a part that is built once and looks after itself, such as a form. `patch` leaves it alone. @param {Element} part */
export function kept(part) {
  const standIn = new Comment();
  standsFor.set(standIn, part);
  lasting.add(part);
  return standIn;
}

/**
 * Like `fill`, but a node that is still wanted stays, with its focus and whatever was entered, and gets the new handlers.
 * So the nodes that are passed may never reach the page: a handler must not refer to them.
 * @template {Element} E @param {E} element @param {Child[]} children
 */
export function patch(element, ...children) {
  const focused = document.activeElement;
  patchChildren(element, fill(h('div'), ...children));
  // A node loses the focus when it is moved.
  if (focused instanceof HTMLElement && document.activeElement === document.body)
    focused.focus({ preventScroll: true });
  return element;
}

/** What tells an element from its siblings: its `data-key`, or else where a link leads or what a button says. @param {Element} element */
export const nameOf = (element) =>
  element.getAttribute('data-key') ??
  element.getAttribute('href') ??
  element.getAttribute('aria-label') ??
  (element.matches('button, summary') ? element.textContent : element.classList[0]);

/** @param {Node} node */
const identityOf = (node) => (node instanceof Element ? `${node.nodeName} ${nameOf(node)}` : node.nodeName);

/** @param {Node} parent @param {Node} model It is `parent` itself if that is new, and only has kept parts to take in. */
function patchChildren(parent, model) {
  const old = [...parent.childNodes];
  const spare = Map.groupBy(parent === model ? [] : old.filter((node) => !lasting.has(node)), identityOf);
  const wanted = new Set(
    [...model.childNodes].map(
      (node) => standsFor.get(node) ?? update(spare.get(identityOf(node))?.shift() ?? node, node),
    ),
  );
  for (const node of old) if (!wanted.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of wanted) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {ChildNode} node @param {ChildNode} model */
function update(node, model) {
  if (node.nodeValue !== model.nodeValue) node.nodeValue = model.nodeValue;
  if (node !== model && node instanceof Element && model instanceof Element) copyTraits(node, model);
  patchChildren(node, model);
  return node;
}

/** A field shows the model's value only when that changes, so what was entered stays until then. @param {Element} element @param {Element} model */
function copyTraits(element, model) {
  for (const name of new Set([...element.getAttributeNames(), ...model.getAttributeNames()])) {
    const value = model.getAttribute(name);
    if (value === element.getAttribute(name) || LIVE_ATTRIBUTES.includes(name)) continue;
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
    if (name === 'value' && element instanceof HTMLInputElement) element.value = value ?? '';
    if (name === 'checked' || name === 'selected') Object.assign(element, { [name]: value !== null });
  }
  // The content security policy allows a style to be set only as a property.
  const [{ style }, { style: wanted }] = /** @type {[HTMLElement, HTMLElement]} */ ([element, model]);
  if (style.cssText !== wanted.cssText) style.cssText = wanted.cssText;
  const handlers = handlersOf(model);
  for (const type in { ...handlersOf(element), ...handlers }) listen(element, type, handlers[type] ?? null);
}
