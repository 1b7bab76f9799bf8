/** @import { Page, Tournament } from '../types.js' */
import { activeGames, refreshActiveGames } from '../api/active-games.js';
import { secondsUntil } from '../api/http.js';
import { findKind } from '../api/kinds.js';
import { sitePath } from '../api/sub-path.js';
import { inviteLink } from '../game/invitations.js';
import { joinButton, leaveButton, myPairing, situationOf } from '../tournament/entrant.js';
import { Follower, isMine } from '../tournament/follower.js';
import { noteTournament } from '../tournament/news.js';
import { organiserButtons, startButton } from '../tournament/organiser.js';
import { announcementOf, PAGE_MS, projection, turnPages } from '../tournament/projector.js';
import { roundSection } from '../tournament/round.js';
import { crosstable, entrantList, standings } from '../tournament/tables.js';
import { factsOf, scoringOf, stageOf } from '../tournament/words.js';
import { every, h } from '../ui/dom.js';
import { kept, patch } from '../ui/patch.js';
import { href } from '../ui/router.js';
import { tabs } from '../ui/widgets.js';
import { countdown } from '../ui/words.js';

const VIEWS = { standings: 'Standings', crosstable: 'Crosstable', projector: 'Projector' };

/** The id of the game that the viewer is playing in this round. @param {Follower} follower */
function myGameId(follower) {
  const pairing = myPairing(follower);
  return follower.tournament.status === 'playing' && pairing && !pairing.points ? pairing.gameId : null;
}

/** @param {Tournament} tournament */
const breakText = ({ round, nextRoundAt }) =>
  nextRoundAt &&
  `Round ${round + 1} starts in ${countdown(secondsUntil(nextRoundAt))}, or once those who missed their game are back.`;

/** @param {Follower} follower */
function nextSteps(follower) {
  const [{ tournament }, gameId] = [follower, myGameId(follower)];
  return h(
    'div',
    { class: 'buttons' },
    gameId && h('a', { class: 'button primary', href: href('game', gameId) }, 'Go to your game'),
    isMine(tournament) && tournament.status === 'waiting' && tournament.players > 1 && startButton(follower),
    joinButton(follower),
  );
}

/** @param {Follower} follower */
function otherSteps(follower) {
  const { id, round, status } = follower.tournament;
  /** @param {string} text @param {string} address */
  const link = (text, address) => h('a', { class: 'button', href: address }, text);
  return h(
    'div',
    { class: 'buttons' },
    round > 0 && link('Download results (CSV)', sitePath(`/v1/tournaments/${id}/results.csv`)),
    status === 'waiting' &&
      isMine(follower.tournament) &&
      link('Show on a projector', `${href('tournament', id)}?view=projector`),
    leaveButton(follower),
    isMine(follower.tournament) && organiserButtons(follower),
  );
}

/** `#/tournament/ID`, with `?view=crosstable` or `?view=projector`. @type {Page} */
export default async function tournamentPage({ subject: id, query, signal }) {
  const view = Object.keys(VIEWS).find((name) => name === query.get('view')) ?? 'standings';
  const follower = await Follower.open(id, signal, view !== 'standings');
  const kind = await findKind(follower.tournament.kind);
  const address = href('tournament', id);
  const views = Object.entries(VIEWS).map(([name, text]) => ({
    text,
    href: `${address}?view=${name}`,
    isCurrent: name === view,
  }));

  const connection = h('p', { class: 'connection', role: 'status' });
  const page = h('div', { class: `page tournament view-${view}`, tabindex: -1 });
  const [invitation, timer, games] = [inviteLink(), h('p', { role: 'timer' }), roundSection(follower)];
  const drawTimer = () => patch(timer, breakText(follower.tournament));

  /** @param {string} sentence @param {(Node | false)[]} controls */
  const card = (sentence, ...controls) =>
    h('div', { class: 'card stack' }, h('p', { role: 'status' }, sentence || null), kept(timer), controls);

  /** @param {Tournament} tournament */
  const forTheRoom = (tournament) => [
    card(announcementOf(tournament)),
    projection(follower),
    h('small', {}, h('a', { href: address }, 'Leave the projector view')),
  ];

  /** @param {Tournament} tournament */
  function forOnePerson(tournament) {
    const invites = tournament.takesEntries && (!tournament.round || isMine(tournament));
    const top = card(situationOf(follower), nextSteps(follower), invites && kept(invitation));
    if (!tournament.round) return [top, entrantList(tournament), otherSteps(follower)];
    const table = view === 'crosstable' ? crosstable(tournament, follower.pairings) : standings(tournament);
    return [
      top,
      h('div', { class: 'heading switches' }, tabs('View', views)),
      h(
        'div',
        { class: 'columns' },
        h('div', { class: 'stack' }, table, h('small', {}, scoringOf(tournament))),
        games(),
      ),
      otherSteps(follower),
    ];
  }

  function draw() {
    if (signal.aborted) return;
    const { tournament, isOffline } = follower;
    const hadFocus = page.contains(document.activeElement);
    patch(connection, isOffline && 'Connection lost. Trying again…');
    page.style.setProperty('--players', String(tournament.players));
    drawTimer();
    const heading = h(
      'div',
      { class: 'heading' },
      h('h1', {}, tournament.name),
      h('span', { class: 'tag good' }, stageOf(tournament)),
    );
    patch(
      page,
      h('div', {}, heading, h('small', {}, factsOf(tournament, kind))),
      (view === 'projector' ? forTheRoom : forOnePerson)(tournament),
    );
    // The button that had it, such as Join, may be gone.
    if (hadFocus && document.activeElement === document.body) page.focus({ preventScroll: true });
    noteTournament(tournament);
    // Without the feed, this page is the first to learn of the player's new game.
    const gameId = myGameId(follower);
    if (gameId && !activeGames().some((game) => game.id === gameId)) refreshActiveGames();
  }

  follower.onChange = draw;
  every(1000, signal, drawTimer);
  if (view === 'projector') every(PAGE_MS, signal, () => turnPages(page));
  draw();
  return [connection, page];
}
