/** @import { Child } from './dom.js' */
import { SESSION_ENDED } from '../api/http.js';
import { h } from './dom.js';

const TOAST_MS = 6000;
const SIGN_MS = 1500;
/** A limit takes a long sentence to explain. */
const READING_MS_PER_CHARACTER = 90;

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {string} message @param {'note' | 'error'} [tone] */
export function toast(message, tone = 'note') {
  const note = h('p', { class: `toast ${tone}` }, message);
  note.addEventListener('click', () => note.remove());
  document.querySelector('.toast')?.remove();
  document.getElementById('toasts')?.prepend(note);
  setTimeout(() => note.remove(), Math.max(TOAST_MS, message.length * READING_MS_PER_CHARACTER));
  return note;
}

/** Says beside a control why its tap did nothing. @param {Element} control @param {string} reason A few words. */
export function showUntaken(control, reason) {
  // As a popover it shows above a dialog too.
  const sign = h('p', { class: 'untaken', popover: 'manual' }, reason);
  document.querySelector('.untaken')?.remove();
  document.body.appendChild(sign).showPopover();
  const { x, y, width } = control.getBoundingClientRect();
  const left = Math.min(x + (width - sign.offsetWidth) / 2, innerWidth - sign.offsetWidth);
  sign.style.translate = `${Math.max(left, 0)}px ${Math.max(y - sign.offsetHeight, 0)}px`;
  setTimeout(() => sign.remove(), SIGN_MS);
}

/** @param {unknown} error */
export function showError(error) {
  // An ended session has a notice of its own, which stays.
  if (messageOf(error) !== SESSION_ENDED) toast(messageOf(error), 'error');
}

/**
 * Opens a modal dialog, and resolves when it closes: to true if its content said that it is done.
 * @param {string} title @param {(close: (isDone: boolean) => void) => Child} build @returns {Promise<boolean>}
 */
export function openDialog(title, build) {
  /** @param {boolean} isDone */
  const close = (isDone) => dialog.close(isDone ? 'done' : '');
  const dialog = h('dialog', { 'aria-label': title }, h('h2', {}, title), build(close));
  document.body.append(dialog);
  dialog.showModal();
  // The browser has scrolled to the first button, which in a long dialog is at its end.
  dialog.scrollTop = 0;
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(dialog.returnValue === 'done');
    });
  });
}

/** A dialog belongs to the page that opened it. This closes them all as not done. */
export const closeDialogs = () => document.querySelectorAll('dialog').forEach((dialog) => dialog.close(''));

/** Asks before something that cannot be undone. @param {string} question @param {string} consequence @param {string} verb */
export const confirmed = (question, consequence, verb) =>
  openDialog(question, (close) => [
    h('p', {}, consequence),
    h(
      'div',
      { class: 'buttons end' },
      h('button', { class: 'button', onclick: () => close(false) }, 'Go back'),
      h('button', { class: 'button danger', onclick: () => close(true) }, verb),
    ),
  ]);
