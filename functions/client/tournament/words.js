/** @import { Kind, Tournament, TournamentSummary } from '../types.js' */
import { houseRulesOf, humanise, listOf, plural, termsOf } from '../ui/words.js';

const MOST_NAMED = 4;

export const SYSTEMS = { roundRobin: 'Everyone plays everyone', swiss: 'Swiss' };

/** 1.5 as "1½". Tie-breaks come in quarters. @param {number} points */
export function pointsText(points) {
  const fraction = ['', '¼', '½', '¾'][(points % 1) * 4];
  return fraction ? `${Math.floor(points) || ''}${fraction}` : String(points);
}

/** @param {TournamentSummary} tournament */
export function stageOf({ status, round, rounds, startsAt }) {
  if (status === 'playing') return `Round ${round} of ${rounds}`;
  if (status !== 'waiting') return status === 'finished' ? 'Finished' : 'Cancelled';
  if (!startsAt) return 'Not started';
  return `Starts ${new Date(startsAt).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })}`;
}

/** @param {TournamentSummary} tournament @param {Kind | undefined} kind */
export const factsOf = (tournament, kind) =>
  [
    kind?.title ?? humanise(tournament.kind),
    SYSTEMS[tournament.system],
    plural(tournament.players, 'player'),
    termsOf({ ...tournament, customPosition: false }),
    ...(kind ? houseRulesOf(tournament, kind) : []),
    `organised by ${tournament.organiser}`,
  ].join(' · ');

/** @param {Tournament} tournament @param {string | null} [viewer] Who is called “you”. */
export function outcomeOf({ standings, round, rounds }, viewer) {
  const winners = standings
    .filter(({ rank, withdrawnBecause }) => rank === 1 && withdrawnBecause !== 'removed')
    // Where nobody turned up, all are ranked first.
    .filter(({ points, withdrawn }) => points > 0 || !withdrawn)
    .map(({ name }) => name);
  const names = [
    ...winners.filter((name) => name === viewer).fill('You'),
    ...winners.filter((name) => name !== viewer),
  ];
  const who = names.length > MOST_NAMED ? plural(names.length, 'player') : listOf(names) || 'Nobody';
  const early = round < rounds ? ` It ended after round ${round}, as no more games could be paired.` : '';
  return `${who} ${names.length > 1 ? 'share first place' : 'won the tournament'}.${early}`;
}

/** @param {Tournament} tournament */
export const scoringOf = ({ system }) =>
  'A win is 1 point and a draw ½. The tie-break adds up the points of those you beat, and half of those you drew with.' +
  (system === 'swiss' ? ' A round without a game counts as one against somebody with your own points.' : '');
