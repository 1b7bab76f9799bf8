/** @import { GameSummary } from '../types.js' */
import { reloadActiveGames } from '../api/active-games.js';
import { allItems, api } from '../api/client.js';
import { hasCode, isOutcomeUnknown } from '../api/http.js';
import { loadKinds } from '../api/kinds.js';
import { withoutFeed } from '../api/my-feed.js';
import { withdrawOffer } from '../api/offer.js';
import { doubtAccount, forgetSession, myName, refreshSession } from '../api/session.js';
import { mySeats } from '../game/seats.js';
import { passwordInput, passwordProblem } from './credentials.js';
import { h } from './dom.js';
import { openDialog, toast } from './feedback.js';
import { byNeed, gameRows } from './game-list.js';
import { endButtons } from './layout.js';
import { button, checkbox, field, form } from './widgets.js';

const WHAT_ERASING_DOES =
  'Past games and tournaments will say “Former player” in place of your name, and of any names that you gave to seats. ' +
  'The moves stay, for those you played with. If you leave this off, your name stays in them for all to see.';

/** Asks first, or shows the games that stand in the way. @param {boolean} hasPassword */
export async function deleteAccount(hasPassword) {
  await withdrawOffer();
  const unfinished = (await reloadActiveGames()).filter((game) => mySeats(game).length > 0);
  if (unfinished.length) await showUnfinished(unfinished);
  else await askToDelete(hasPassword, await tournamentWarnings());
}

/** What would become of the tournaments that the player organises. */
async function tournamentWarnings() {
  const mine = await allItems((cursor) => api('get', '/v1/tournaments', { query: { mine: true, cursor } }));
  return mine
    .filter(({ organiser, status }) => organiser === myName() && (status === 'waiting' || status === 'playing'))
    .map(({ name, status, startsAt }) => {
      const fate = status === 'waiting' && !startsAt ? 'will be cancelled' : 'will go on without an organiser';
      return `Your tournament “${name}” ${fate}.`;
    });
}

/** Finds out what became of a deletion whose reply was lost. If it worked, the session ends with a notice that says so. */
async function settleDoubt() {
  doubtAccount();
  try {
    await refreshSession();
  } catch (cause) {
    if (!myName()) return;
    throw new Error('No answer came, so your account may or may not be deleted. Press Delete again.', { cause });
  }
  throw new Error('That did not get through, so your account is still here. Press Delete again.');
}

/** @param {GameSummary[]} games */
async function showUnfinished(games) {
  const kinds = await loadKinds();
  await openDialog('You are still playing', (close) => [
    h('p', {}, 'Finish, resign, cancel or leave these games first. Then you can delete your account.'),
    gameRows(byNeed(games), kinds),
    endButtons(button('Go back', () => close(false))),
  ]);
}

/** @param {boolean} hasPassword @param {string[]} warnings */
function askToDelete(hasPassword, warnings) {
  const password = passwordInput('current-password');
  const erase = checkbox(false);
  const submit = async () => {
    const query = { erase: erase.checked || undefined };
    try {
      await api('delete', '/v1/me', { query, body: { currentPassword: hasPassword ? password.value : undefined } });
    } catch (error) {
      if (isOutcomeUnknown(error)) return settleDoubt();
      if (hasCode(error, 'wrong_status')) {
        throw new Error('You still have an unfinished game. Look for it in My games.', { cause: error });
      }
      throw passwordProblem(error, password);
    }
    forgetSession();
    toast(query.erase ? 'Account deleted. Your name is being erased from past games.' : 'Account deleted');
  };
  return openDialog('Delete your account?', (close) =>
    form(
      () => withoutFeed(submit),
      h('p', {}, 'This cannot be undone, and nobody can take your name afterwards.'),
      warnings.map((text) => h('p', {}, h('strong', {}, text))),
      field('Also erase my name', erase, WHAT_ERASING_DOES),
      hasPassword && field('Your password', password),
      endButtons(
        button('Go back', () => close(false)),
        h('button', { class: 'button danger' }, 'Delete'),
      ),
    ),
  );
}
