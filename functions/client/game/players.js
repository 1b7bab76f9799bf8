/** @import { AnyView, Board, Game, Seat } from '../types.js' */
import { badge } from '../draw/tokens.js';
import { h, set } from '../ui/dom.js';
import { patch } from '../ui/patch.js';
import { playerLink } from '../ui/player-name.js';
import { clockFace, secondsLeft, totalLeft } from './clock.js';
import { hasTeams, myPartners, seatName, seatNote, stays } from './seats.js';
import { placeText } from './status.js';

/** @param {Seat} seat @param {boolean} [isUnderWay] Whether the computer is playing for those who have left. @param {string} [team] */
export const nameplate = (seat, isUnderWay = false, team = '') =>
  h(
    'span',
    { class: 'nameplate' },
    seat.type === 'player' ? playerLink(seat.player, seat.name) : h('b', {}, seatName(seat)),
    h('small', {}, [seatNote(seat, isUnderWay), team].filter(Boolean).join(', ')),
  );

/** @param {Game} game @param {number} seat */
function teamNote(game, seat) {
  if (!hasTeams(game)) return '';
  return myPartners(game).includes(seat) ? 'your partner' : `team ${(game.seats[seat]?.team ?? 0) + 1}`;
}

/** Who plays, and how each stands. @param {Game} game @param {AnyView} view */
export function playerList({ seats }, view) {
  const rows = seats.map((_, seat) => {
    const [name, summary] = [h('div', { class: 'name' }), h('div', { class: 'summary' })];
    const [place, awaited, clock] = [h('span'), h('small', { class: 'awaited' }), clockFace()];
    const aside = h('span', {}, place, awaited, clock.element);
    return { name, summary, place, awaited, clock, element: h('li', {}, badge(seat), name, summary, aside) };
  });
  return {
    element: h(
      'ol',
      { class: 'players', 'aria-label': 'Players' },
      rows.map(({ element }) => element),
    ),

    /** @param {Board} board */
    showBoard(board) {
      rows.forEach(({ summary }, seat) => (summary.textContent = view.summary(board, seat)));
    },

    /**
     * @param {Game} game @param {boolean} isCurrent Whether the board shows the game as it is now.
     * @param {number | null | undefined} acting The seat to mark, unless the game is waiting for others.
     */
    showGame(game, isCurrent, acting) {
      const isUnderWay = game.status === 'playing' || game.status === 'paused';
      const turns = isCurrent ? game.turns : [];
      rows.forEach(({ element, name, place, awaited, clock }, index) => {
        const [seat, turn] = [game.seats[index], turns.find((each) => each.seat === index)];
        patch(name, seat && nameplate(seat, isUnderWay && !game.tournament, teamNote(game, index)));
        set(element, { 'aria-current': (turns.length ? turn !== undefined : index === acting) && 'true' });
        // A lone turn and its clock are in the turn panel.
        const jointTurn = turns.length > 1 ? turn : undefined;
        const total = isUnderWay && seat?.type === 'player' && stays(seat) ? totalLeft(game, index) : null;
        const isAsked = game.turns.some((each) => each.seat === index);
        clock.show(total ?? secondsLeft(jointTurn), isAsked);
        awaited.textContent = jointTurn && !jointTurn.deadline ? 'to play' : '';
        const rank = isCurrent ? placeText(game, index) : '';
        set(place, { class: rank && `place ${['1st', 'Won'].includes(rank) ? 'place-1' : ''}` }).textContent = rank;
      });
    },
  };
}
