// All that the home page and a game can do without. It is one script, fetched when any of it is first wanted.

// esbuild puts modules in one file if the same entry points reach them. Without this, it would split the first script.
import './main.js';
import './tournament/styles.js';

export { alertOffer, alertSwitch } from './alerts/offer.js';
export { keepAppCurrent } from './alerts/subscription.js';
export { leaveForProvider } from './api/provider.js';
export { liveBar } from './chances/live-bar.js';
export { gameReview } from './chances/review.js';
export { diceVerdict } from './fairness/verdict.js';
export { slowPlay } from './game/slow-play.js';
export { unreadableGame } from './game/unreadable.js';
export { waitingRoom } from './game/waiting-room.js';
export { tableTalk } from './messages/table-talk.js';
export { default as accountPage } from './pages/account.js';
export { default as friendsPage } from './pages/friends.js';
export { default as lobbyPage } from './pages/lobby.js';
export { default as myGamesPage } from './pages/my-games.js';
export { default as newGamePage } from './pages/new-game.js';
export { default as profilePage } from './pages/profile.js';
export { default as quickMatchPage } from './pages/quick-match.js';
export { default as rankingsPage } from './pages/rankings.js';
export { default as singleSignOnPage } from './pages/single-sign-on.js';
export { default as tournamentPage } from './pages/tournament.js';
export { default as newTournamentPage } from './pages/tournament-new.js';
export { default as tournamentsPage } from './pages/tournaments.js';
export { followTournaments } from './tournament/news.js';
export { resetPassword } from './ui/reset-password.js';
