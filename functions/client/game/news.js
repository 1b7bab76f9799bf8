// What has happened to the player since they last rolled or moved. On a phone the log is out of sight.

/** @import { AnyView, Game, GameEvent } from '../types.js' */
/** @import { Step } from './timeline.js' */
import { myName } from '../api/session.js';
import { hasLeft, mySeats, namesIn, seatName, seatsOf } from './seats.js';

const MOST_TOLD = 3;
const MOST_TOLD_OF_THE_END = 2;
/** The rest of the panel says these. */
const UNTOLD =
  /^(created|joined|started|turnStarted|rolled|paused|resumed|finished|cancelled|adjudicated|corrected|rematchOffered|proposalMade|proposalAccepted)$/;
const CONCERNS_ALL = /^(proposal.*|tookBack|timeGivenBack|resigned|timedOut)$/;

/** @param {string[]} sentences */
export const paragraph = (sentences) => sentences.map((text) => (/[.!?]$/.test(text) ? text : `${text}.`)).join(' ');

/** @param {Game} game @param {AnyView} view @param {Step} step @param {GameEvent} event @param {number} seat */
function touches(game, view, step, event, seat) {
  const choice = view.touches?.(event, seat);
  if (choice !== undefined) return choice;
  const named = namesIn(game, event.text);
  const ownName = seatName(game.seats[seat]);
  if (event.seat !== seat) {
    return event.seat === null || named.includes(ownName) || step.turnOf[step.events.indexOf(event)] === seat;
  }
  if (step.actor !== seat) return true;
  // A player knows what they chose, sees their piece move, and has the remark beside the dice.
  if (step.events[0]?.type !== 'rolled') return false;
  return named.some((name) => name !== ownName) || (event.type !== 'moved' && !step.play?.remark);
}

/** @param {Game} game @param {Step[]} steps Those that have been shown. @param {AnyView} view */
export function newsOf(game, steps, view) {
  const seats = seatsOf(game, myName()).filter((seat) => !hasLeft(game.seats[seat]));
  const isOut = seats.length > 0 && !mySeats(game).length;
  const isOver = steps.at(-1)?.seat === null;
  const from = steps.findLastIndex(
    ({ isPlay, actor, undone }) => undone || (isPlay && (!seats.length || seats.includes(actor ?? -1))),
  );

  /** @param {Step} step @param {GameEvent} event */
  function isTold(step, event) {
    if (UNTOLD.test(event.type) || (game.proposal && event.type.startsWith('proposal'))) return false;
    if (CONCERNS_ALL.test(event.type)) return !isOver && !isOut;
    // Whatever the others go on to do must not push aside why a player is out.
    if (isOut && !seats.includes(event.seat ?? -1)) return false;
    return seats.some((seat) => touches(game, view, step, event, seat));
  }

  const told = steps.slice(Math.max(from, 0)).flatMap((step) => {
    const sentences = step.events.filter((event) => isTold(step, event)).map(({ text }) => text);
    return step.undone?.some((seat) => seats.includes(seat)) ? [...sentences, 'Your reply is undone too'] : sentences;
  });
  const all = [
    ...told,
    ...(isOver && !game.corrected && game.result?.reason === 'completed' ? ending(steps, view) : []),
  ];
  return paragraph(all.filter((text, index) => all.lastIndexOf(text) === index).slice(-MOST_TOLD));
}

/** Why the rules ended the game. @param {Step[]} steps @param {AnyView} view */
function ending(steps, view) {
  const last = steps.findLast(({ events }) => events.some(({ type }) => type === 'finished'));
  const reason = last && view.ending?.(last.board);
  if (reason) return [reason];
  const events = last?.events.filter(({ type }) => !UNTOLD.test(type) && !CONCERNS_ALL.test(type)) ?? [];
  return events.slice(-MOST_TOLD_OF_THE_END).map(({ text }) => text);
}
