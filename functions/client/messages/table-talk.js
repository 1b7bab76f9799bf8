/** @import { GameFeed } from '../api/feed.js' */
/** @import { Message } from '../types.js' */
import { api, loadConfig } from '../api/client.js';
import { changeInbox, inbox, watchInbox } from '../api/inbox.js';
import { hasFeed, onFeed } from '../api/my-feed.js';
import { myName } from '../api/session.js';
import { stored } from '../api/storage.js';
import { isMyTurn } from '../game/asked.js';
import { every, fill, h, set } from '../ui/dom.js';
import { openDialog } from '../ui/feedback.js';
import { icon } from '../ui/icons.js';
import { kept, patch } from '../ui/patch.js';
import { serverSwitch } from '../ui/server-switch.js';
import { button, form, submitButton } from '../ui/widgets.js';
import { ago } from '../ui/words.js';
import { Conversation } from './conversation.js';
import './styles.js';

const POLL_MS = 3000;
const LONGEST_TEXT = 500;
const PHRASES_ONLY = 'To write freely, add each other as friends.';

/** The text has a block of its own, which no direction mark in it can reach out of. @param {Message} message */
const messageRow = ({ id, by, at, text }) =>
  h(
    'li',
    { 'data-key': id, class: by === myName() && 'mine' },
    h('small', {}, h('bdi', {}, by === myName() ? 'You' : by), h('span', { 'aria-hidden': 'true' }, ` · ${ago(at)}`)),
    h('p', { dir: 'auto' }, text),
  );

/** What is half typed outlasts a reload, and a visit to another game. @param {Conversation} talk @param {string} id */
function textForm(talk, id) {
  const draft = stored(`draft.${id}.${myName()}`, sessionStorage);
  const attributes = { 'aria-label': 'Your message', maxlength: LONGEST_TEXT, dir: 'auto', autocomplete: 'off' };
  const input = h('input', {
    ...attributes,
    class: 'grow',
    placeholder: 'Write a message',
    value: String(draft.read() ?? ''),
  });
  const keepDraft = () => draft.write(input.value || null);
  async function send() {
    const typed = input.value;
    if (!typed.trim()) return;
    await talk.send({ text: typed.trim() });
    // The player may have typed on meanwhile.
    if (input.value.startsWith(typed)) input.value = input.value.slice(typed.length);
    keepDraft();
  }
  return form(send, h('div', { class: 'inline', oninput: keepDraft }, input, submitButton('Send')));
}

/** @param {Conversation} talk @param {string[]} phrases */
function phraseForm(talk, phrases) {
  let phrase = '';
  const choices = phrases.map((words) =>
    h('button', { class: 'button small', onclick: () => (phrase = words) }, words),
  );
  // A quick server answers between the two halves of a double tap.
  const row = h('div', { class: 'buttons', onclick: (event) => event.detail > 1 && event.preventDefault() }, choices);
  return form(() => talk.send({ phrase }), h('small', {}, PHRASES_ONLY), row);
}

/** The table's Messages button, with its unread mark and its dialog. @param {GameFeed} feed @param {AbortSignal} signal */
export function tableTalk(feed, signal) {
  const { id } = feed.game;
  const talk = new Conversation(id, draw);
  const list = h('ol', { tabindex: 0, 'aria-label': 'Messages so far', 'aria-live': 'polite' });
  const [composer, turnNote, mark] = [h('div'), h('p', { role: 'status' }), h('span', { class: 'count' })];
  const writing = textForm(talk, id);
  /** @type {HTMLElement | undefined} */
  let choosing;
  let [isOpen, markedId] = [false, -1];

  /** @param {{ muted?: boolean }} body */
  const markRead = (body) => changeInbox(() => api('post', '/v1/games/{id}/messages/read', { path: { id }, body }));
  const isMuted = () => inbox.muted.includes(id);
  const mute = serverSwitch('Mute', isMuted, (muted) => markRead({ muted }));
  const element = button([icon('message'), mark], open, { title: 'Messages', class: 'talk-button' });

  async function open() {
    const [{ phrases }] = await Promise.all([loadConfig(), talk.read()]);
    if (signal.aborted) return;
    choosing ??= phraseForm(talk, phrases);
    isOpen = true;
    const closed = openDialog('Messages', (close) => {
      const done = button('Close', () => close(true));
      return h(
        'div',
        { class: 'talk stack' },
        list,
        composer,
        h('div', { class: 'heading' }, mute.element, done),
        turnNote,
      );
    });
    draw();
    list.scrollTop = list.scrollHeight;
    // On a phone, the keyboard would hide what there is to read.
    if (matchMedia('(pointer: fine)').matches) composer.querySelector('input')?.focus();
    await closed;
    isOpen = false;
  }

  function draw() {
    drawMarks();
    if (!isOpen) return;
    const isAtEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
    const isOwnNews = talk.lastId > markedId && talk.messages.at(-1)?.by === myName();
    patch(list, talk.messages.length ? talk.messages.map(messageRow) : h('li', { class: 'none' }, 'No messages yet.'));
    patch(composer, kept((talk.phrasesOnly && choosing) || writing));
    if (isAtEnd || isOwnNews) list.scrollTop = list.scrollHeight;
    if (document.hidden) return;
    const hasNews = talk.messages.some(({ id, by }) => id > markedId && by !== myName());
    markedId = talk.lastId;
    if (hasNews || inbox.unread.includes(id)) markRead({}).catch(() => {});
  }

  function drawMarks() {
    const isUnread = inbox.unread.includes(id) && !isOpen;
    set(element, { 'aria-label': isUnread ? 'Messages, unread' : 'Messages' });
    fill(mark, 'New').hidden = !isUnread;
    mute.update();
  }

  const readIfOpen = () => isOpen && !document.hidden && talk.read().catch(() => {});
  // The inbox hears of a message first, so that marking it as read has the last word.
  watchInbox(drawMarks, signal);
  const stop = onFeed((news) => {
    if (news.type === 'resync') readIfOpen();
    if (news.type === 'message' && news.gameId === id) talk.take([news.message]);
  });
  signal.addEventListener('abort', () => {
    stop();
    list.closest('dialog')?.close();
  });
  document.addEventListener('visibilitychange', readIfOpen, { signal });
  every(POLL_MS, signal, () => hasFeed() || readIfOpen());
  drawMarks();

  // The dialog covers the turn panel, while a clock may be running.
  return { element, update: () => patch(turnNote, isMyTurn(feed.game) && h('b', {}, 'Your turn')) };
}
