import { MyData } from '../api/my-data.js';
import { fill, h } from './dom.js';
import { messageOf, openDialog } from './feedback.js';
import { endButtons } from './layout.js';
import { button } from './widgets.js';
import { plural, SITE_NAME } from './words.js';

/** Gathers the player's data in a dialog, and offers the file. Closing the dialog stops it. @param {string} name */
export async function downloadData(name) {
  const data = new MyData();
  const closing = new AbortController();
  const bar = h('progress', { 'aria-label': 'Games read' });
  const count = h('p', {}, 'Finding your games…');
  const [outcome, next] = [h('p', { role: 'status' }), h('div', { class: 'buttons' })];

  /** @param {number} done @param {number} total */
  function showProgress(done, total) {
    Object.assign(bar, { max: total || 1, value: total ? done : 1 });
    fill(count, total ? `${done} of ${plural(total, 'game')} read` : 'You have no games.');
  }

  /** @param {string} text @param {HTMLElement} action */
  function conclude(text, action) {
    fill(outcome, text);
    fill(next, action);
    action.focus();
  }

  /** @param {Blob} file */
  function offer(file) {
    const href = URL.createObjectURL(file);
    closing.signal.addEventListener('abort', () => URL.revokeObjectURL(href));
    const gaps = data.damagedCount ? ` The moves of ${plural(data.damagedCount, 'game')} could not be read.` : '';
    const download = `${SITE_NAME.toLowerCase()}-${name}.json`;
    const link = h('a', { class: 'button primary', href, download }, 'Save the file');
    conclude(`Your file is ready.${gaps}`, link);
  }

  async function gather() {
    fill(outcome);
    fill(next);
    bar.hidden = count.hidden = false;
    try {
      const file = await data.gather(closing.signal, showProgress);
      if (!closing.signal.aborted) offer(file);
    } catch (error) {
      // Until the games are counted, these two would say that it is still looking.
      bar.hidden = count.hidden = bar.position < 0;
      conclude(`The download has stopped. ${messageOf(error)}`, button('Try again', gather, { class: 'primary' }));
    }
  }

  gather();
  await openDialog('Download my data', (close) => [
    h('div', { class: 'stack' }, bar, count, outcome),
    endButtons(
      button('Close', () => close(false)),
      next,
    ),
  ]);
  closing.abort();
}
