// A tournament as a whole room sees it, on a screen that nobody touches.

/** @import { Tournament } from '../types.js' */
/** @import { Follower } from './follower.js' */
import { encode } from 'uqr';
import { SUB_PATH } from '../api/sub-path.js';
import { h, svg } from '../ui/dom.js';
import { href } from '../ui/router.js';
import { gameList } from './round.js';
import { crosstable, entrantList } from './tables.js';
import { outcomeOf } from './words.js';

export const PAGE_MS = 8000;
/** The blank margin that a scanner needs, in modules. */
const QUIET_ZONE = 4;

/** @param {string} text @param {string} label */
function qrCode(text, label) {
  const { data, size } = encode(text, { ecc: 'M', border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  const attributes = { class: 'qr-code', viewBox: `0 0 ${size} ${size}`, role: 'img', 'aria-label': label };
  return svg('svg', attributes, svg('path', { d: squares.join('') }));
}

/** @param {Tournament} tournament */
function invitation({ id, takesEntries, public: isListed }) {
  const verb = takesEntries ? 'join' : 'follow';
  return h(
    'div',
    { class: 'invitation' },
    qrCode(new URL(href('tournament', id), location.href).href, 'QR code of this tournament’s address'),
    h(
      'p',
      {},
      h('strong', {}, `Scan to ${verb}`),
      isListed && h('small', {}, `or go to ${location.host}${SUB_PATH}, under Events`),
    ),
  );
}

/** @param {Tournament} tournament */
export function announcementOf(tournament) {
  if (tournament.status === 'cancelled') return 'This tournament was cancelled.';
  return tournament.status === 'finished' ? outcomeOf(tournament) : '';
}

/** @param {Follower} follower */
export function projection(follower) {
  const { tournament, pairings } = follower;
  const { round, status } = tournament;
  /** @param {string} label @param {Element | false} list */
  const paged = (label, list) => h('section', { class: 'paged', 'aria-label': label, tabindex: 0 }, list);
  return h(
    'div',
    { class: round ? 'columns' : 'columns entries' },
    h(
      'div',
      { class: 'stack' },
      round ? crosstable(tournament, pairings, true) : paged('Entries', entrantList(tournament)),
    ),
    h(
      'div',
      { class: 'stack' },
      status !== 'cancelled' && invitation(tournament),
      round > 0 && paged(`Games of round ${round}`, gameList(follower, round, false)),
    ),
  );
}

/** Scrolls the first row that is cut off to the top, or starts again after the last. @param {Element} box */
function turnPage(box) {
  const { top, bottom } = box.getBoundingClientRect();
  const rows = [...box.querySelectorAll('tbody tr, li')].map((row) => row.getBoundingClientRect());
  const next = rows.find((row) => row.bottom > bottom + 1);
  const headings = box.querySelector('thead')?.offsetHeight ?? 0;
  box.scrollTop = next ? box.scrollTop + next.top - top - headings - 1 : 0;
}

/** @param {Element} page */
export const turnPages = (page) => page.querySelectorAll('.sheet-of-results, .paged').forEach(turnPage);
