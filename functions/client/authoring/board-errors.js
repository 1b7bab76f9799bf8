// Shows the errors of a board from another crate, with their file and line. The pages that draw it would hide them.

/** @import { AnyKit } from '../types.js' */
import { css, h } from '../ui/dom.js';

const PLACE = /\/client\/(boards\/[^\s:?]+:\d+)/;
const NEEDED = ['rules', 'styles', 'sample', 'create'];

const styles = css`
  .board-errors {
    position: sticky;
    top: 0;
    z-index: 20;
    display: grid;
    justify-items: start;
    gap: 0.4rem;
    max-height: 40svh;
    padding: 0.6rem 1rem;
    overflow: auto;
    overflow-wrap: anywhere;
    background: var(--card);
    border: 2px solid var(--danger);
  }
`;
document.adoptedStyleSheets = [...document.adoptedStyleSheets, styles];
const dismiss = h('button', { class: 'button', onclick: clear }, 'Dismiss');
const notice = h('section', { class: 'board-errors', role: 'alert', 'aria-label': 'Errors in boards' });
/** A board that fails in drawing does so at every frame. @type {Set<string>} */
const told = new Set();

function clear() {
  told.clear();
  notice.remove();
  notice.replaceChildren();
}

/** A syntax error has no stack, but the browser names its place when it is reported. @param {unknown} error */
function placeOf(error) {
  let places = `${Object(error).stack}`;
  /** @param {ErrorEvent} event */
  const note = (event) => {
    event.preventDefault();
    places += ` ${event.filename}:${event.lineno}`;
  };
  if (error instanceof SyntaxError && !PLACE.test(places)) {
    addEventListener('error', note, { once: true });
    reportError(error);
  }
  return PLACE.exec(places)?.[1];
}

/** @param {unknown} error @param {string} [file] To blame if the error names no board. */
function tell(error, file) {
  const place = placeOf(error) ?? file;
  if (!place || told.has(`${place} ${error}`)) return;
  told.add(`${place} ${error}`);
  // eslint-disable-next-line no-console -- The console is where an author finds the whole stack.
  console.error(place, error);
  notice.append(h('p', {}, h('b', {}, place), ` ${error}`), dismiss);
  if (!notice.isConnected) document.querySelector('main')?.before(notice);
}

/** These come of a board's own listeners and timers. @param {unknown} error */
const tellUncaught = (error) => PLACE.test(Object(error).stack) && tell(error);
addEventListener('error', ({ error }) => tellUncaught(error));
addEventListener('unhandledrejection', ({ reason }) => tellUncaught(reason));
addEventListener('hashchange', clear);

/**
 * The same kit, or part of one, with functions that tell of their errors on the way out.
 * @template {object} T @param {T} part @param {(error: unknown) => never} fail @returns {T}
 */
function watched(part, fail) {
  /** @param {Iterable<number>} frames */
  function* watchedFrames(frames) {
    try {
      yield* frames;
    } catch (error) {
      fail(error);
    }
  }
  /** @param {string} name @param {Function} call @param {unknown[]} inputs */
  function run(name, call, inputs) {
    try {
      const result = call.apply(part, inputs);
      return name === 'create' ? watched(result, fail) : name === 'animate' ? watchedFrames(result) : result;
    } catch (error) {
      fail(error);
    }
  }
  const members = Object.entries(part).map(([name, value]) => {
    if (typeof value === 'function') return [name, (/** @type {unknown[]} */ ...inputs) => run(name, value, inputs)];
    return [name, value && (name === 'moves' || name === 'dice') ? watched(value, fail) : value];
  });
  return Object.setPrototypeOf(Object.fromEntries(members), part);
}

/** @param {string} address @returns {Promise<AnyKit>} */
export async function importBoard(address) {
  /** @param {unknown} error @returns {never} */
  function fail(error) {
    tell(error, address.slice(address.lastIndexOf('boards/')));
    throw error;
  }
  const { default: kit } = await import(address).catch(fail);
  const missing = NEEDED.filter((name) => !kit?.[name]);
  if (missing.length) fail(new TypeError(`Its default export lacks ${missing.join(', ')}.`));
  return watched(kit, fail);
}
