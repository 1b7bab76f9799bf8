// What has happened to the player since they last rolled or moved. On a phone the log is out of sight.

/** @import { AnyView, Game, GameEvent } from '../types.js' */
/** @import { Step } from './timeline.js' */
import { myName } from '../api/session.js';
import { hasLeft, myPartners, mySeats, namesIn, seatName, seatsOf } from './seats.js';
import { ratingShield } from './status.js';

/** This many sentences of the play, and as many of what concerns the whole table. */
const MOST_TOLD = 2;
/** The rest of the panel says these. */
const UNTOLD =
  /^(created|joined|started|turnStarted|rolled|paused|resumed|finished|cancelled|adjudicated|corrected|rematchOffered|autoSet|proposalMade|proposalAccepted)$/;
const CONCERNS_ALL = /^(proposal.*|tookBack|timeGivenBack|resigned|timedOut)$/;

/** @param {string[]} sentences */
export const paragraph = (sentences) => sentences.map((text) => (/[.!?]$/.test(text) ? text : `${text}.`)).join(' ');

/** @param {Game} game @param {AnyView} view @param {Step} step @param {GameEvent} event @param {number} seat */
function touches(game, view, step, event, seat) {
  const choice = view.touches?.(event, seat);
  if (choice !== undefined) return choice;
  if (event.seat !== seat) {
    const isNamed = namesIn(game, event.text).includes(seatName(game.seats[seat]));
    return event.seat === null || isNamed || step.turnOf[step.events.indexOf(event)] === seat;
  }
  if (step.actor !== seat) return true;
  // A player knows what they chose, sees their piece move, and has the remark beside the dice.
  return step.events[0]?.type === 'rolled' && event.type !== 'moved' && !step.play?.remark;
}

/** @param {Game} game @param {Step[]} steps Those that have been shown. @param {AnyView} view */
export function newsOf(game, steps, view) {
  const seats = seatsOf(game, myName()).filter((seat) => !hasLeft(game.seats[seat]));
  const isOut = seats.length > 0 && !mySeats(game).length;
  const isOver = steps.at(-1)?.seat === null;
  const from = steps.findLastIndex(
    ({ isPlay, actor, undone }) => undone || (isPlay && (!seats.length || seats.includes(actor ?? -1))),
  );

  /** @type {{ play: string[], table: string[] }} */
  const told = { play: [], table: [] };
  for (const step of steps.slice(Math.max(from, 0))) {
    for (const event of step.events.filter(({ type }) => !UNTOLD.test(type))) {
      if (CONCERNS_ALL.test(event.type)) {
        const hasPartnerLeft = /^(resigned|timedOut)$/.test(event.type) && myPartners(game).includes(event.seat ?? -1);
        if (hasPartnerLeft && seats.length) told.table.push(paragraph([event.text, ...ratingShield(game)]));
        else if (!game.proposal || !event.type.startsWith('proposal')) told.table.push(event.text);
        continue;
      }
      // Whatever the others go on to do must not push aside why a player is out.
      if (isOut && !seats.includes(event.seat ?? -1)) continue;
      const telling = seats.map((seat) => touches(game, view, step, event, seat)).find(Boolean);
      if (telling) told.play.push(telling === true ? event.text : telling);
    }
    if (step.undone?.some((seat) => seats.includes(seat))) told.table.push('Your reply is undone too');
  }
  if (!isOver) return paragraph([...latest(told.play), ...latest(told.table)]);
  const isByTheRules = game.result?.reason === 'completed' && !game.corrected;
  return isByTheRules ? paragraph(latest([...told.play, ...ending(steps, view)])) : '';
}

/** @param {string[]} sentences */
const latest = (sentences) => sentences.filter((text, at) => sentences.lastIndexOf(text) === at).slice(-MOST_TOLD);

/** Why the rules ended the game. @param {Step[]} steps @param {AnyView} view */
function ending(steps, view) {
  const last = steps.findLast(({ events }) => events.some(({ type }) => type === 'finished'));
  const reason = last && view.ending?.(last.board);
  if (reason) return [reason];
  const events = last?.events.filter(({ type }) => !UNTOLD.test(type) && !CONCERNS_ALL.test(type)) ?? [];
  return events.slice(-MOST_TOLD).map(({ text }) => text);
}
