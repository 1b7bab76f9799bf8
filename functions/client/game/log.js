/** @import { Playback } from './playback.js' */
/** @import { Step } from './timeline.js' */
/** @import { IconName } from '../ui/icons.js' */
import { badge } from '../draw/tokens.js';
import { h, set } from '../ui/dom.js';
import { patch } from '../ui/patch.js';
import { icon } from '../ui/icons.js';
import { button } from '../ui/widgets.js';

/** What happened in a step. Whose turn it is shows elsewhere, so it is told only if nothing else happened. @param {Step} step */
export function sentences({ events }) {
  const news = events.filter(({ type }) => type !== 'turnStarted');
  return events.length ? (news.length ? news : events).map(({ text }) => text) : ['A move is made'];
}

/** The list of all that has happened, and the controls of the replay. @param {Step[]} steps @param {Playback} playback @param {Element} board */
export function eventLog(steps, playback, board) {
  const list = h('ol', { tabindex: 0, 'aria-label': 'Moves so far', 'data-harmless': true });
  const announcer = h('div', { class: 'unseen', 'aria-live': 'polite' });
  const position = h('small');

  /** @param {IconName} name @param {string} label @param {() => void} action */
  const control = (name, label, action) =>
    button(icon(name), action, { class: 'quiet', 'aria-label': label, title: label });
  const backwards = [
    control('first', 'First step', () => playback.jumpTo(0)),
    control('back', 'Previous step', () => playback.jumpTo(playback.index - 1)),
  ];
  const toggle = control('run', 'Replay', () =>
    playback.isRunning ? playback.jumpTo(playback.index) : playback.run(),
  );
  const forwards = [
    control('forward', 'Next step', () => playback.forward()),
    control('last', 'Last step', () => playback.jumpTo(playback.last)),
  ];

  /** @param {Step} step @param {number} index */
  function row(step, index) {
    const [seat, lines] = [step.events[0]?.seat ?? null, sentences(step)];
    const show = () => {
      playback.jumpTo(index);
      board.scrollIntoView({ block: 'nearest' });
    };
    return h(
      'li',
      { onclick: show },
      seat === null ? h('span') : badge(seat),
      h(
        'div',
        {},
        lines.map((line) => h('p', {}, line)),
      ),
    );
  }

  /** @type {number | undefined} */
  let marked;
  function markCurrent() {
    const current = list.children[playback.settled];
    if (marked === playback.settled || !(current instanceof HTMLElement)) return;
    const from = marked !== undefined && marked < playback.settled ? marked + 1 : playback.settled;
    const news = steps.slice(from, playback.settled + 1).flatMap(sentences);
    if (marked !== undefined) announcer.textContent = news.slice(-20).join('. ');
    marked = playback.settled;
    list.querySelector('[aria-current]')?.removeAttribute('aria-current');
    current.setAttribute('aria-current', 'step');
    requestAnimationFrame(() => {
      list.scrollTop = current.offsetTop + current.offsetHeight - list.clientHeight * 0.8;
    });
  }

  return {
    element: h('section', { class: 'log card', 'aria-label': 'History' }, list, announcer),
    replay: h('div', { class: 'replay', 'data-harmless': true }, position, backwards, toggle, forwards),
    update() {
      // A step is listed only once it has been shown, so that the log does not give away a bot's turn.
      const listed = list.childElementCount;
      list.append(...steps.slice(listed, playback.settled + 1).map((step, index) => row(step, listed + index)));
      markCurrent();
      position.textContent = `Step ${playback.index} of ${playback.last}`;
      backwards.forEach((each) => set(each, { 'aria-disabled': String(playback.index === 0) }));
      forwards.forEach((each) => set(each, { 'aria-disabled': String(playback.isCurrent) }));
      const label = playback.isRunning ? 'Stop the replay' : 'Replay';
      patch(set(toggle, { 'aria-label': label, title: label }), icon(playback.isRunning ? 'pause' : 'run'));
    },
  };
}
