// Where the viewer stands in a tournament, and what they can do about it.

/** @import { Pairing, Tournament } from '../types.js' */
/** @import { Follower } from './follower.js' */
import { api } from '../api/client.js';
import { myName } from '../api/session.js';
import { confirmed } from '../ui/feedback.js';
import { reload } from '../ui/router.js';
import { requireName } from '../ui/sign-in.js';
import { button } from '../ui/widgets.js';
import { SITE_NAME } from '../ui/words.js';
import { isActive, isMine, mayReturn, myEntry } from './follower.js';
import { forgetEntry } from './news.js';
import { opponentOf, pairingOf } from './tables.js';
import { outcomeOf } from './words.js';

const WITHDRAWALS = {
  left: 'You have left this tournament.',
  absent: 'Your time ran out before you played, so you were withdrawn.',
  removed: 'The organiser has removed you from this tournament.',
};

/** The viewer's pairing in the latest round. @param {Follower} follower */
export const myPairing = ({ tournament, pairings }) =>
  pairingOf(
    pairings.filter(({ round }) => round === tournament.round),
    myName() ?? '',
  );

/** @param {Tournament} tournament */
function beforeTheStart(tournament) {
  if (isMine(tournament) && tournament.players < 2) return 'It needs two players or more. Send them the link below.';
  if (myEntry(tournament))
    return `You are in. Keep ${SITE_NAME} open, and you will be taken to each game as it starts.`;
  if (isMine(tournament)) return 'Start when everybody is in. Join if you want to play too.';
  return tournament.takesEntries ? 'Join, and you will be taken to each game as it starts.' : 'It is full.';
}

/** @param {string} name @param {Pairing | undefined} pairing */
function thisRound(name, pairing) {
  if (!pairing) return 'You have no game in this round.';
  const [opponent, points] = [opponentOf(pairing, name), pairing.points?.[pairing.players.indexOf(name)]];
  if (points === undefined) return `You are playing ${opponent}.`;
  const score = ['no point', 'half a point', 'a point'][points * 2];
  if (!opponent) return `You sit this round out${points ? `, and get ${score} for it` : ''}.`;
  if (pairing.counts === false) return `Your game against ${opponent} does not count, because of a withdrawal.`;
  if (pairing.byHand) return `The organiser gave you ${score} against ${opponent}.`;
  if (!pairing.played) return `Your game against ${opponent} was not played, and you get ${score}.`;
  return `You ${['lost', 'drew', 'won'][points * 2]} against ${opponent}.`;
}

/** @param {Tournament} tournament @param {Pairing | undefined} pairing */
function whatFollows({ round, rounds, nextRoundAt }, pairing) {
  if (nextRoundAt || (pairing && !pairing.points)) return '';
  return round < rounds ? ' The next round starts when all games are over.' : ' The last games are being played.';
}

/** @param {Follower} follower */
export function situationOf(follower) {
  const { tournament } = follower;
  const entry = myEntry(tournament);
  if (tournament.status === 'cancelled') return 'This tournament was cancelled.';
  if (tournament.status === 'finished') return outcomeOf(tournament, myName());
  if (tournament.status === 'waiting') return beforeTheStart(tournament);
  if (entry?.withdrawnBecause) {
    return WITHDRAWALS[entry.withdrawnBecause] + (mayReturn(tournament) ? ' Join again to play on.' : '');
  }
  const pairing = myPairing(follower);
  if (entry) return thisRound(entry.name, pairing) + whatFollows(tournament, pairing);
  return tournament.takesEntries ? 'It is under way, and still takes new players.' : '';
}

/** @param {Follower} follower */
export function joinButton(follower) {
  const entry = myEntry(follower.tournament);
  if (!(entry ? mayReturn(follower.tournament) : follower.tournament.takesEntries)) return null;
  const join = async () => {
    const hadName = myName() !== null;
    if (!(await requireName())) return;
    await follower.change((path) => api('post', '/v1/tournaments/{id}/join', { path }));
    // Taking a name drew the page afresh, from before the entry.
    if (!hadName) await reload();
  };
  return button(entry ? 'Join again' : 'Join', join, { class: isMine(follower.tournament) ? '' : 'primary' });
}

/** @param {Follower} follower */
export function leaveButton(follower) {
  const entry = myEntry(follower.tournament);
  if (!entry || entry.withdrawn || !isActive(follower.tournament)) return null;
  return button('Leave the tournament', async () => {
    const consequence = 'You lose any game that you are playing, and get no more unless you join again.';
    const hasBegun = follower.tournament.status === 'playing';
    if (hasBegun && !(await confirmed('Leave the tournament?', consequence, 'Leave'))) return;
    forgetEntry(follower.tournament.id);
    await follower.change((path) => api('post', '/v1/tournaments/{id}/leave', { path }));
  });
}
