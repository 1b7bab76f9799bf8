/* global STYLES */
/** @import { Page } from './types.js' */
import { followActiveGames } from './api/active-games.js';
import { followMyFeed } from './api/my-feed.js';
import { myName, onSessionChange } from './api/session.js';
import gamePage from './pages/game.js';
import homePage from './pages/home.js';
import { watchForAlerts } from './ui/alerts.js';
import { usherToTournamentGames } from './tournament/usher.js';
import { watchGameNews } from './ui/game-news.js';
import { mountHeader } from './ui/header.js';
import { watchNetwork } from './ui/network-watch.js';
import { currentRoute, href, reload, startRouter } from './ui/router.js';
import { watchSession } from './ui/session-watch.js';
import { waysIn } from './ui/sign-in.js';
import { guardTaps } from './ui/tap-guard.js';

// The style sheet is in the script, which saves a request. The footer is hidden until it has its style.
const styles = new CSSStyleSheet();
styles.replaceSync(STYLES);
document.adoptedStyleSheets = [styles, ...document.adoptedStyleSheets];
document.querySelector('footer')?.removeAttribute('hidden');

// A provider sends its answer in the query, and cannot name a page.
if (new URLSearchParams(location.search).has('state')) history.replaceState(null, '', href('single-sign-on'));
guardTaps();
followMyFeed();
followActiveGames();
mountHeader();
watchSession();
watchNetwork();
watchGameNews();
usherToTournamentGames();
watchForAlerts();
// A visitor is asked for a name as they send the form for a new game or tournament, which must outlast that.
onSessionChange(() => !['new', 'new-tournament'].includes(currentRoute().page) && reload());
// Read ahead, so that the dialog that asks a visitor for a name opens at once.
if (!myName()) waysIn();

/** @param {Extract<keyof typeof import('./later.js'), `${string}Page`>} name @returns {Page} */
const later = (name) => async (visit) => (await import('./later.js'))[name](visit);

startRouter({
  '': homePage,
  game: gamePage,
  new: later('newGamePage'),
  match: later('quickMatchPage'),
  lobby: later('lobbyPage'),
  games: later('myGamesPage'),
  tournaments: later('tournamentsPage'),
  tournament: later('tournamentPage'),
  'new-tournament': later('newTournamentPage'),
  rankings: later('rankingsPage'),
  friends: later('friendsPage'),
  players: later('profilePage'),
  account: later('accountPage'),
  'single-sign-on': later('singleSignOnPage'),
});
