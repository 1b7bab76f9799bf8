// The standings, and the crosstable, which is the standings with every result beside them.

/** @import { Pairing, Tournament } from '../types.js' */
/** @import { Child } from '../ui/dom.js' */
import { h } from '../ui/dom.js';
import { href } from '../ui/router.js';
import { playerRow } from '../ui/standings.js';
import { pointsText } from './words.js';

/** @typedef {{ heading: Child, cell: (name: string) => Element }} Column */

const WITHDRAWALS = { left: 'left', absent: 'did not turn up', removed: 'removed' };
/** As many columns of results as fit a projector. */
const MOST_BRIEF_COLUMNS = 10;

/** @param {string} text */
const unseen = (text) => h('span', { class: 'unseen' }, text);

/** @param {Tournament} tournament @param {Column[]} [columns] */
export function standings({ standings }, columns = []) {
  const headings = [
    h('th', { scope: 'col' }, 'Rank'),
    h('th', { scope: 'col' }, 'Player'),
    h('th', { scope: 'col', class: 'figure' }, 'Points'),
    ...columns.map(({ heading }) => h('th', { scope: 'col', class: 'met' }, heading)),
    h('th', { scope: 'col', class: 'figure' }, 'Tie-break'),
  ];
  const rows = standings.map(({ rank, name, points, tieBreak, withdrawnBecause }) =>
    playerRow(
      {
        rank: withdrawnBecause === 'removed' ? '–' : rank,
        name,
        note: withdrawnBecause && WITHDRAWALS[withdrawnBecause],
      },
      h('td', { class: 'figure points' }, pointsText(points)),
      columns.map(({ cell }) => cell(name)),
      h('td', { class: 'figure' }, pointsText(tieBreak)),
    ),
  );
  const table = h('table', {}, h('thead', {}, h('tr', {}, headings)), h('tbody', {}, rows));
  const key = [
    table.querySelector('sup') && '* Not played.',
    table.querySelector('s') &&
      'Struck out: a player withdrew before playing half, so this adds nothing to their opponent’s points.',
  ].filter(Boolean);
  return [
    h('div', { class: 'sheet-of-results', role: 'region', 'aria-label': 'Results', tabindex: 0 }, table),
    key.length > 0 && h('small', { 'data-key': 'key' }, key.join(' ')),
  ];
}

/** @param {Tournament} tournament */
export function entrantList({ standings }) {
  if (!standings.length) return h('p', { class: 'empty' }, 'Nobody has joined yet.');
  const names = standings.map(({ name }) => h('li', { class: 'tag' }, name));
  return h('ul', { class: 'entrants', 'aria-label': 'Players' }, names);
}

/** @param {Pairing} pairing @param {string} name */
export const opponentOf = ({ players }, name) => players.find((player) => player !== name);

/** @param {Pairing | undefined} pairing @param {string} name @param {Child} [note] */
function resultCell(pairing, name, note) {
  if (!pairing) return h('td', { class: 'met' });
  const points = pairing.points?.[pairing.players.indexOf(name)];
  const isLeftOut = pairing.counts === false;
  const score =
    points === undefined ? ['…', unseen('playing')] : [pointsText(points), !pairing.played && h('sup', {}, '*')];
  const text = isLeftOut ? h('s', {}, score, unseen('does not count')) : score;
  const result = pairing.gameId ? h('a', { href: href('game', pairing.gameId) }, text) : text;
  return h('td', { class: points === 1 && !isLeftOut ? 'met won' : 'met' }, result, note);
}

/** @param {Tournament} tournament @param {Pairing[]} pairings @returns {Column[]} */
const opponentColumns = ({ standings }, pairings) =>
  standings.map(({ name: opponent }) => {
    const games = pairings.filter(({ players }) => players.includes(opponent));
    return {
      heading: h('span', { class: 'upright' }, opponent),
      cell: (name) => (name === opponent ? h('td', { class: 'met self' }) : resultCell(pairingOf(games, name), name)),
    };
  });

/** @param {Tournament} tournament @param {Pairing[]} pairings @param {boolean} isBrief @returns {Column[]} */
const roundColumns = ({ round: latest }, pairings, isBrief) =>
  Array.from({ length: latest }, (_, index) => {
    const games = pairings.filter(({ round }) => round === index + 1);
    return {
      heading: [isBrief ? unseen('Round ') : 'Round ', index + 1],
      /** @param {string} name */
      cell(name) {
        const pairing = pairingOf(games, name);
        return resultCell(pairing, name, pairing && !isBrief && h('small', {}, opponentOf(pairing, name) ?? 'sat out'));
      },
    };
  }).slice(isBrief ? -MOST_BRIEF_COLUMNS : 0);

/** @param {Pairing[]} pairings @param {string} name */
export const pairingOf = (pairings, name) => pairings.find(({ players }) => players.includes(name));

/**
 * A Swiss has a column for each round, since most of its players never meet.
 * @param {Tournament} tournament @param {Pairing[]} pairings @param {boolean} isBrief For a screen that nobody scrolls.
 */
export function crosstable(tournament, pairings, isBrief = false) {
  const isByRound = tournament.system === 'swiss' || (isBrief && tournament.players > MOST_BRIEF_COLUMNS);
  return standings(tournament, (isByRound ? roundColumns : opponentColumns)(tournament, pairings, isBrief));
}
