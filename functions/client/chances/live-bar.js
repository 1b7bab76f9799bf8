/** @import { Screen, Shown } from '../game/chances.js' */
import { api } from '../api/client.js';
import { hasCode } from '../api/http.js';
import { sharesSecrets } from '../api/games.js';
import { myTurn } from '../game/asked.js';
import { sidesOf } from '../game/seats.js';
import { h } from '../ui/dom.js';
import { patch } from '../ui/patch.js';
import { button } from '../ui/widgets.js';
import { legend } from './legend.js';
import { quotaWaitMs } from './reader.js';
import { adoptStyles } from './styles.js';
import { bySide, precision } from './words.js';

/** @typedef {{ version: number, seat?: number }} Question */
/** @typedef {Question & { chances?: number[], margin?: number, isForbidden?: boolean }} Answer It has no chances if the request failed. */

/** Each side's chance of winning the game as it stands. @param {Screen} screen @returns {Shown} */
export function liveBar({ feed, playback, cover, signal }) {
  adoptStyles();
  const segments = sidesOf(feed.game).map(([seat]) => h('span', { class: `seat-${seat}` }));
  const bar = h('div', { class: 'bar' }, segments);
  const readout = h('div', { class: 'readout' });
  const element = h('section', { class: 'live-chances', 'aria-label': 'Chances of winning' }, bar, readout);

  /** @type {Answer | undefined} */
  let answer;
  /** @type {'idle' | 'asking' | 'waiting'} */
  let state = 'idle';

  /** Chances tell something of the secrets that they were worked out from, so they are covered when the board is. */
  function question() {
    const { game } = feed;
    if (cover.hasSomethingToHide && !cover.ownBoard) return undefined;
    return { version: game.version, seat: sharesSecrets(game) ? myTurn(game)?.seat : undefined };
  }

  /** @param {Question} asked */
  async function ask(asked) {
    state = 'asking';
    try {
      const body = { gameId: feed.game.id, ...asked, hint: false };
      const { chances, margin } = await api('post', '/v1/analysis', { body });
      answer = { ...asked, chances, margin };
    } catch (error) {
      const waitMs = quotaWaitMs(error);
      if (waitMs === null) answer = { ...asked, isForbidden: hasCode(error, 'forbidden') };
      else await waitOutQuota(waitMs);
    }
    state = 'idle';
    update();
  }

  /** @param {number} ms */
  function waitOutQuota(ms) {
    state = 'waiting';
    update();
    return new Promise((resolve) => setTimeout(resolve, ms));
  }

  function retry() {
    answer = undefined;
    update();
  }

  /** @param {number[]} chances */
  function drawBar(chances) {
    const sides = bySide(feed.game, chances);
    segments.forEach((segment, index) => (segment.style.width = `${(sides[index]?.chance ?? 0) * 100}%`));
  }

  /** The bar keeps its last shape, greyed, so that it does not flash at each move. @param {string} text */
  function showNoChances(text, canRetry = false) {
    element.classList.add('stale');
    if (sharesSecrets(feed.game)) drawBar([]);
    patch(readout, h('small', {}, text), canRetry && button('Try again', retry, { class: 'link' }));
  }

  function update() {
    // The bar is taken off the screen when it is switched off, and when the game ends.
    if (signal.aborted || !element.parentElement) return;
    if (answer?.isForbidden) return showNoChances('Only its players can see this game’s chances.');
    const asked = question();
    if (!asked) return showNoChances('Chances are hidden while there is a secret.');
    const current = answer?.version === asked.version && answer.seat === asked.seat ? answer : undefined;
    if (!current && state === 'idle' && !document.hidden) ask(asked);

    if (playback.isReviewing) return showNoChances('Chances are not shown in a replay.');
    if (!current && state === 'waiting') return showNoChances('This site limits analysis. Back within a minute.');
    if (!current || !playback.isCurrent) return showNoChances('Working out the chances…');
    const { chances, margin = 0 } = current;
    if (!chances) return showNoChances('The chances did not arrive.', true);
    element.classList.remove('stale');
    drawBar(chances);
    patch(readout, legend(feed.game, chances), h('small', { class: 'precision' }, precision(margin)));
  }

  document.addEventListener('visibilitychange', update, { signal });
  return { element, update };
}
