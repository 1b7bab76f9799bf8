// A tap goes only to the control that it was aimed at. One that has just taken another's place is left to settle, and
// a tap on it meanwhile gets a sign. Keys are not affected, nor is a control that appears where there was none.
import { set } from './dom.js';
import { showUntaken } from './feedback.js';
import { nameOf } from './patch.js';

/** A little longer than it takes to see a change and hold a finger back. */
const SETTLE_MS = 400;
/** Nobody has aimed at a control that was there for less than this. */
const GLIMPSE_MS = 150;
const TOUCHING_PX = 4;
const CONTROLS = ':is(a[href], button, summary, [type=checkbox], [role=button], [data-control]):not([data-harmless] *)';

/** @typedef {{ control: Element, meaning: string, box: DOMRect, since: number, until: number }} Spot */

/** The controls in sight at the last survey, and those that have lately gone. @type {Spot[]} */
let spots = [];
/** @type {Map<Element, ReturnType<typeof setTimeout>>} */
const settling = new Map();
const sinceSurvey = { hasChanged: false, hasScrolled: false };
/** What the pointer last went down on. @type {{ control?: Element, meaning?: string, isEarly?: boolean, isDown?: boolean }} */
let press = {};
/** What the first of some taps in quick succession was on. @type {typeof press} */
let firstOfRun = {};

/** Each keyed row's Remove is a different control, and so is a dialog's. @param {Element} control */
export function meaningOf(control) {
  const owner = control.parentElement?.closest('[data-key], dialog');
  return `${owner && nameOf(owner)} ${nameOf(control)}`;
}

/** @param {Spot} one @param {Spot} other */
const overlap = ({ box: one }, { box: other }) =>
  Math.min(one.right, other.right) - Math.max(one.left, other.left) > TOUCHING_PX &&
  Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > TOUCHING_PX;

/** False for what is invisible, or scrolled out of a box that holds it. @param {Element} element @param {number} y @returns {boolean} */
function isShown(element, y) {
  const { visibility, overflowY, position } = getComputedStyle(element);
  const frame = overflowY === 'auto' && element.getBoundingClientRect();
  if (visibility === 'hidden' || (frame && (y < frame.top || y > frame.bottom))) return false;
  return position === 'fixed' || !element.parentElement || isShown(element.parentElement, y);
}

/** @param {number} now @returns {Spot[]} */
function spotsInSight(now) {
  const front = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document;
  return [...front.querySelectorAll(CONTROLS)].flatMap((control) => {
    const box = control.getBoundingClientRect();
    const isInSight =
      box.width > 0 && box.bottom > 0 && box.top < innerHeight && isShown(control, box.top + box.height / 2);
    return isInSight ? { control, meaning: meaningOf(control), box, since: now, until: Infinity } : [];
  });
}

function survey() {
  const { hasChanged, hasScrolled } = sinceSurvey;
  if (!hasChanged && !hasScrolled) return;
  sinceSurvey.hasChanged = sinceSurvey.hasScrolled = false;
  const now = performance.now();
  const present = spotsInSight(now);
  const stayed = new Set();
  for (const spot of present) {
    const before = spots.find((old) => old.until > now && old.meaning === spot.meaning && overlap(old, spot));
    if (before) spot.since = before.since;
    stayed.add(before);
  }
  for (const old of spots) if (!stayed.has(old)) old.until = Math.min(old.until, now);
  // What the person has scrolled away is not where they aim.
  const isScrolledAway = (/** @type {Spot} */ old) => hasScrolled && (!hasChanged || old.control.isConnected);
  const aimedAt = spots.filter(
    (old) =>
      old.until > now - SETTLE_MS &&
      (Math.min(old.until, now) - old.since > GLIMPSE_MS || old.control === press.control) &&
      !isScrolledAway(old),
  );
  for (const spot of present) {
    const rivals = aimedAt.filter((old) => spot.since === now || old.until === now);
    const ends = rivals.filter((old) => old.meaning !== spot.meaning && overlap(old, spot)).map(({ until }) => until);
    if (ends.length) settle(spot, Math.min(Math.max(...ends), now) + SETTLE_MS - now);
  }
  spots = [...present, ...aimedAt.filter((old) => !stayed.has(old))];
}

/** The style sheet keeps the pointer from a settling control. @param {Spot} spot @param {number} ms */
function settle({ control, meaning }, ms) {
  if (control.hasAttribute('data-harmless') || (press.isDown && press.meaning === meaning)) return;
  const release = () => settling.delete(set(control, { 'data-settling': false }));
  clearTimeout(settling.get(control));
  settling.set(set(control, { 'data-settling': true }), setTimeout(release, ms));
}

/** The control that an event is on, or would be on if it had settled. @param {MouseEvent} event */
function controlUnder({ target, clientX, clientY }) {
  survey();
  for (const control of settling.keys()) set(control, { 'data-settling': false });
  const hit = settling.size ? document.elementFromPoint(clientX, clientY)?.closest(CONTROLS) : null;
  for (const control of settling.keys()) set(control, { 'data-settling': true });
  if (hit && settling.has(hit)) return hit;
  return (target instanceof Element && target.closest(CONTROLS)) || undefined;
}

/** @param {PointerEvent} event */
function notePress(event) {
  const control = controlUnder(event);
  press = { control, meaning: control && meaningOf(control), isEarly: control && settling.has(control), isDown: true };
}

/** @param {MouseEvent} event Its `detail` counts the taps in quick succession, and is 0 for a key. */
function judgeTap(event) {
  if (!event.detail) return;
  const control = controlUnder(event);
  const meaning = control && meaningOf(control);
  if (event.detail === 1) firstOfRun = { control, meaning };
  // A double tap whose control has gone must not take the focus away, or select a word.
  if (!control) return firstOfRun.control && event.preventDefault();
  const hasChanged =
    press.isEarly || settling.has(control) || meaning !== (press.meaning ?? meaning) || meaning !== firstOfRun.meaning;
  // A quick server can offer the same roll or move again between the two halves of a double tap.
  const isDouble = event.detail === 2 && control !== firstOfRun.control && control.matches('[data-choice]');
  if (!hasChanged && !isDouble) return;
  event.preventDefault();
  event.stopPropagation();
  showUntaken(control, event.detail > 1 ? 'Double tap ignored' : 'Tap ignored: this had just changed');
}

export function guardTaps() {
  /** @param {keyof typeof sinceSurvey} news */
  const surveyAfter = (news) => () => {
    if (!sinceSurvey[news]) requestAnimationFrame(survey);
    sinceSurvey[news] = true;
  };
  const attributeFilter = ['class', 'hidden', 'open', 'role', 'href', 'aria-label', 'data-key', 'style'];
  const watched = { subtree: true, childList: true, characterData: true, attributeFilter };
  new MutationObserver(surveyAfter('hasChanged')).observe(document.body, watched);
  for (const type of ['scroll', 'resize']) addEventListener(type, surveyAfter('hasScrolled'), true);
  addEventListener('pointerdown', notePress, true);
  for (const type of ['pointerup', 'pointercancel']) addEventListener(type, () => (press.isDown = false), true);
  // The first of these would move the focus.
  for (const type of /** @type {const} */ (['mousedown', 'click'])) addEventListener(type, judgeTap, true);
}
