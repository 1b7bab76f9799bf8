/** @import { Pairing } from '../types.js' */
/** @import { Follower } from './follower.js' */
import { myName } from '../api/session.js';
import { h } from '../ui/dom.js';
import { href } from '../ui/router.js';
import { select } from '../ui/widgets.js';
import { isMine } from './follower.js';
import { resultButton } from './organiser.js';
import { pointsText } from './words.js';

/** @param {Pairing} pairing @param {Follower | false} organised The tournament, if the viewer may set its results. */
function pairingRow(pairing, organised) {
  const { round, players, points, gameId, played, counts, byHand } = pairing;
  const [first, second] = players;
  const note = [
    second && points && !played && 'Not played',
    counts === false && 'Does not count',
    byHand && 'Set by the organiser',
  ]
    .filter(Boolean)
    .join(' · ');
  const about = [h('strong', {}, second ? `${first} – ${second}` : `${first} sits out`), note && h('small', {}, note)];
  const score = points?.slice(0, second ? 2 : 1).map(pointsText);
  return h(
    'li',
    { 'data-key': `${round} ${first}`, class: players.includes(myName() ?? '') && 'mine' },
    gameId ? h('a', { class: 'grow', href: href('game', gameId) }, about) : h('span', { class: 'grow' }, about),
    h(
      'div',
      { class: 'standing' },
      h('span', { class: score ? 'tag' : 'tag good' }, score?.join(' – ') ?? 'Playing'),
      organised && resultButton(organised, pairing),
    ),
  );
}

/** @param {Follower} follower @param {number} round @param {boolean} hasControls */
export function gameList(follower, round, hasControls) {
  const isCancelled = follower.tournament.status === 'cancelled';
  const organised = hasControls && isMine(follower.tournament) && !isCancelled && follower;
  // A cancelled tournament's last games have no result, and are not being played either.
  const games = follower.pairings.filter((pairing) => pairing.round === round && (pairing.points || !isCancelled));
  return (
    games.length > 0 &&
    h(
      'ul',
      { class: 'rows' },
      games.map((pairing) => pairingRow(pairing, organised)),
    )
  );
}

/** Returns what draws the games of one round: the latest, unless the viewer picks another. @param {Follower} follower */
export function roundSection(follower) {
  /** @type {number | null} */
  let picked = null;

  /** @param {UIEvent} event */
  function oninput({ target }) {
    const round = Number(/** @type {HTMLSelectElement} */ (target).value);
    picked = round === follower.tournament.round ? null : round;
    follower.wantsEveryRound = true;
    follower.refresh();
  }

  return () => {
    const shown = picked ?? follower.tournament.round;
    const rounds = Array.from({ length: follower.tournament.round }, (_, index) => [index + 1, `Round ${index + 1}`]);
    const picker = select(Object.fromEntries(rounds), String(shown), { 'aria-label': 'Round', oninput });
    const heading = h('div', { class: 'heading' }, h('h2', {}, 'Games'), picker);
    return h('section', { class: 'stack' }, heading, gameList(follower, shown, true));
  };
}
