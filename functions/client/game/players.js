/** @import { AnyView, Board, Game, Seat } from '../types.js' */
import { serverNow } from '../api/http.js';
import { badge } from '../draw/tokens.js';
import { h, redraw, set } from '../ui/dom.js';
import { href } from '../ui/router.js';
import { countdown, ordinal } from '../ui/words.js';
import { seatName, seatNote } from './seats.js';

const HURRY_SECONDS = 10;

/** The time left for the turn, or null if there is no clock. @param {Game} game */
export const secondsLeft = ({ turn }) =>
  turn?.deadline ? Math.max(0, Math.ceil((Date.parse(turn.deadline) - serverNow()) / 1000)) : null;

/** @param {Seat} seat */
export const nameplate = (seat) =>
  h(
    'span',
    { class: 'nameplate' },
    seat.type === 'player' ? h('a', { href: href('players', seat.player) }, seat.name) : h('b', {}, seatName(seat)),
    h('small', {}, seatNote(seat)),
  );

/** Who plays, how each stands, and whose clock runs. @param {Game} game @param {AnyView} view */
export function playerList({ seats }, view) {
  const rows = seats.map((_, seat) => {
    const [name, summary, aside] = [h('div', { class: 'name' }), h('div', { class: 'summary' }), h('span')];
    return { name, summary, aside, element: h('li', {}, badge(seat), name, summary, aside) };
  });
  return {
    element: h(
      'ol',
      { class: 'players', 'aria-label': 'Players' },
      rows.map(({ element }) => element),
    ),

    /** @param {Board} board @param {number | null} acting */
    showBoard(board, acting) {
      rows.forEach(({ element, summary }, seat) => {
        summary.textContent = view.summary(board, seat);
        set(element, { 'aria-current': seat === acting && 'true' });
      });
    },

    /** @param {Game} game @param {boolean} showsResult */
    showGame(game, showsResult) {
      const seconds = secondsLeft(game);
      rows.forEach(({ name, aside }, index) => {
        const seat = game.seats[index];
        redraw(name, seat, () => seat && nameplate(seat));
        const place = showsResult && game.result?.places[index];
        const isTimed = seconds !== null && game.turn?.seat === index;
        const clockClass = isTimed && (seconds <= HURRY_SECONDS ? 'clock hurry' : 'clock');
        set(aside, { class: place ? `place place-${place}` : clockClass, role: isTimed && 'timer' });
        aside.textContent = place ? ordinal(place) : isTimed ? countdown(seconds) : '';
      });
    },
  };
}
