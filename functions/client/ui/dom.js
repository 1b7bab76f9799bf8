/**
 * Builders for HTML and SVG. A string always becomes text, so no name can ever be read as markup.
 * @typedef {Node | string | number | false | null | undefined} Leaf
 * @typedef {Leaf | readonly (Leaf | readonly Leaf[])[]} Child
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: UIEvent) => unknown)>} Attributes
 *   A function listens to the event that it is named after (`onclick`); `false` and `null` leave the attribute out.
 */

/** @template {keyof HTMLElementTagNameMap} T @param {T} tag @param {Attributes} [attributes] @param {Child[]} children */
export const h = (tag, attributes = {}, ...children) => fill(set(document.createElement(tag), attributes), ...children);

/** @template {keyof SVGElementTagNameMap} T @param {T} tag @param {Attributes} [attributes] @param {Child[]} children */
export const svg = (tag, attributes = {}, ...children) =>
  fill(set(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes), ...children);

/** @template {Element} E @param {E} element @param {Attributes} attributes */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') listen(element, name.slice(2), /** @type {EventListener} */ (value));
    else if (isAbsent(value)) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? '' : String(value));
  }
  return element;
}

/** They are kept on the element, because each board has its own copy of this module. @param {Element & { handlers?: Record<string, EventListener | null> }} element */
export const handlersOf = (element) => (element.handlers ??= {});

/** Sets an element's one handler for a type of event. @param {Element} element @param {string} type @param {EventListener | null} handler */
export function listen(element, type, handler) {
  const handlers = handlersOf(element);
  if (!(type in handlers)) element.addEventListener(type, (event) => handlers[type]?.(event));
  handlers[type] = handler;
}

/** Replaces an element's children. @template {Element} E @param {E} element @param {Child[]} children */
export function fill(element, ...children) {
  const present = children.flat(2).filter((child) => !isAbsent(child));
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : String(child))));
  return element;
}

/** @param {unknown} value */
const isAbsent = (value) => value === false || value === null || value === undefined;

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * For boards: refills an element only if its inputs have changed. Pages use `patch`, which has no inputs to forget.
 * @param {Element} element @param {unknown} inputs @param {() => Child} build
 */
export function redraw(element, inputs, build) {
  const key = JSON.stringify(inputs);
  if (drawnFrom.get(element) === key) return;
  drawnFrom.set(element, key);
  fill(element, build());
}

/** A template tag for style sheets, which the content security policy allows only as objects. @param {TemplateStringsArray} text */
export function css(text) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text.join(''));
  return sheet;
}

/** Repeats a task until the signal aborts. @param {number} ms @param {AbortSignal} signal @param {() => unknown} task */
export function every(ms, signal, task) {
  if (signal.aborted) return;
  const timer = setInterval(task, ms);
  signal.addEventListener('abort', () => clearInterval(timer));
}
