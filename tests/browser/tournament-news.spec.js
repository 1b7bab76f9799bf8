import { button, headline, link } from './support/actions.js';
import { expect, PHONE, test } from './support/fixtures.js';
import { organise } from './support/tournaments.js';

const notice = (page, text) => page.locator('.notice', { hasText: text });
const situation = (page) => page.locator('.tournament').getByRole('status');
const gameOf = async ({ pairings }, { name }) => (await pairings()).findLast(({ players }) => players.includes(name));

/** Reloads, and waits until the page has asked what it needs to know of the player's tournaments. */
async function comeBack(page) {
  await page.reload();
  await page.waitForLoadState('networkidle');
}

test('a removed player is told on any page and on a later visit, until they dismiss it', async ({ open, signUp }) => {
  const [organiser, me, ...others] = await Promise.all(['Minnie', 'Pippo', 'Ann', 'Bob', 'Cleo'].map(signUp));
  const { act } = await organise(organiser, [me, ...others], { name: '<i>Cup</i>' });
  await act('start');
  await act('leave', undefined, me);
  const page = await open('friends', { as: me, viewport: PHONE });
  await act('remove', { player: me.name });
  const removal = notice(page, 'The organiser has removed you from “<i>Cup</i>”.');
  await expect(removal).toBeVisible();
  await expect(button(removal, 'Join again')).toHaveCount(0);

  await comeBack(page);
  await button(removal, 'Dismiss').click();
  await comeBack(page);
  await expect(removal).toHaveCount(0);

  await act('cancel');
  await link(notice(page, '“<i>Cup</i>” was cancelled.'), 'See the tournament').click();
  await expect(situation(page)).toHaveText('This tournament was cancelled.');
  await expect(notice(page)).toHaveCount(0);
});

test('a player who was taken off the list while away is told, and one who left is not', async ({ open, signUp }) => {
  const [organiser, me] = await Promise.all(['Minnie', 'Pippo'].map(signUp));
  const [left, lost] = [await organise(organiser, [me], { name: 'Left' }), await organise(organiser, [me])];
  const page = await open(left.path, { as: me });
  await button(page, 'Leave the tournament').click();
  await expect(button(page, 'Join')).toBeVisible();
  await page.goto(`/#/${lost.path}`);
  await expect(situation(page)).toContainText('You are in');
  await page.goto('about:blank');
  await lost.act('remove', { player: me.name });
  await page.goto('/');
  await expect(notice(page)).toHaveText([/You are no longer entered in “Friday night”/]);
});

test('the end is told to a player who comes back, and follows a corrected result', async ({ open, signUp }) => {
  const [organiser, ...entrants] = await Promise.all(['Minnie', 'Ann', 'Bob'].map(signUp));
  const { act, pairings, decideGames } = await organise(organiser, entrants);
  await act('start');
  await decideGames();
  const [{ gameId, players }] = await pairings();
  const page = await open('lobby', { as: entrants.find(({ name }) => name === players[0]) });
  await expect(notice(page)).toHaveText([/“Friday night” is over. You won the tournament./]);
  await act('results', { gameId, points: [0, 1] });
  await expect(notice(page)).toHaveText([new RegExp(`is over. ${players[1]} won the tournament.`)]);
});

test('a round’s last result stays on the screen before the next game takes its place', async ({ open, signUp }) => {
  const [organiser, me, ...others] = await Promise.all(['Minnie', 'Pippo', 'Ann', 'Bob', 'Cleo'].map(signUp));
  const tournament = await organise(organiser, [me, ...others]);
  await tournament.act('start');
  await tournament.decideGames(me);
  const { gameId, players } = await gameOf(tournament, me);
  const page = await open(`game/${gameId}`, { as: me, prepare: (page) => page.clock.install() });
  await expect(headline(page)).toBeVisible();
  await page.waitForLoadState('networkidle');
  await page.clock.pauseAt(Date.now() + 5000);
  await others.find(({ name }) => players.includes(name)).act({ id: gameId }, 'resign');
  await expect(notice(page, 'Your tournament game has started.')).toBeVisible();

  await page.clock.runFor(7000);
  await expect(headline(page)).toHaveText('You win!');
  await page.clock.runFor(1500);
  await expect(page).toHaveURL(new RegExp((await gameOf(tournament, me)).gameId));

  const welcome = page.locator('.toast', { hasText: 'Your tournament game has started.' });
  await expect(welcome).toBeVisible();
  await tournament.act('cancel');
  await expect(welcome).toHaveCount(0);
});
