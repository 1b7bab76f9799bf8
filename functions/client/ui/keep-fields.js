import { note, noted } from './place.js';

/** @param {HTMLFormElement} form */
const fieldsOf = (form) =>
  /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll('input:not([type=password]), select')]);

/** Fills a form in as it was left, after Back, a reload or a trip to sign in. @param {HTMLFormElement} form */
export function keepFields(form) {
  /** @type {[value: string, checked?: boolean][]} */
  const entries = noted('fields') ?? [];
  for (const [index, [value, checked]] of entries.entries()) {
    // One field may decide which others there are.
    const field = fieldsOf(form)[index];
    if (field) Object.assign(field, { value, checked }).dispatchEvent(new Event('input', { bubbles: true }));
  }
  const read = () => fieldsOf(form).map(({ value, checked }) => [value, checked]);
  for (const type of ['change', 'submit'])
    form.addEventListener(type, () => form.isConnected && note('fields', read()));
  return form;
}
