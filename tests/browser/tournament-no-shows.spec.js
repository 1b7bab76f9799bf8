import { button, confirm, link } from './support/actions.js';
import { expect, PHONE, test } from './support/fixtures.js';
import { organise } from './support/tournaments.js';

const situation = (page) => page.locator('.tournament').getByRole('status');
const rowOf = (page, { name }) =>
  page.locator('tbody tr', { has: page.getByRole('rowheader').getByText(name, { exact: true }) });

/** Starts a tournament of three, and names them by their part in the first round. */
async function startThree(signUp, terms) {
  const [organiser, ...entrants] = await Promise.all(['Minnie', 'Ann', 'Bob', 'Cleo'].map(signUp));
  const tournament = await organise(organiser, entrants, terms);
  await tournament.act('start');
  const { gameId, players } = (await tournament.pairings()).find(({ gameId }) => gameId);
  const [first, second] = players.map((player) => entrants.find(({ name }) => name === player));
  const idle = entrants.find(({ name }) => !players.includes(name));
  return { ...tournament, organiser, first, second, idle, game: { id: gameId } };
}

test('a no-show who comes back is told, and one tap ends the break and every notice of it', async ({
  open,
  signUp,
}) => {
  const { path, first, second, game, pairings } = await startThree(signUp, {
    system: 'swiss',
    turnSeconds: undefined,
    clock: { seconds: 5 },
  });
  await first.takeTurn(await first.read(game));
  const [opponent, room] = [await open(path, { as: first }), await open(`${path}?view=projector`)];
  await link(opponent, 'Back to the tournament').click({ timeout: 30_000 });
  await expect(situation(opponent)).toHaveText(`Your game against ${second.name} was not played, and you get a point.`);
  for (const page of [opponent, room]) await expect(page.getByRole('timer')).toHaveText(/^Round 2 starts in [01]:\d\d/);
  await expect(rowOf(room, second)).toContainText('did not turn up');
  await expect(rowOf(room, first).locator('.met')).toHaveText('1*');
  await expect(room.getByText('* Not played.')).toBeVisible();

  const [phone, laptop] = [await open('', { as: second, viewport: PHONE }), await open('lobby', { as: second })];
  const missed = (page) => page.locator('.notice', { hasText: 'You missed your game in “Friday night”' });
  await expect(missed(laptop)).toBeVisible();
  const [joined] = await Promise.all([phone.waitForResponse('**/join'), button(missed(phone), 'Join again').click()]);
  expect(await joined.json()).not.toHaveProperty('nextRoundAt');
  for (const page of [phone, laptop]) await expect(missed(page)).toHaveCount(0);
  expect((await pairings()).filter(({ round }) => round === 2).flatMap(({ players }) => players)).toContain(
    second.name,
  );
});

test('a removed leader has no place, is not the winner, and their games do not count', async ({ open, signUp }) => {
  const [organiser, ...entrants] = await Promise.all(['Minnie', 'Ann', 'Bob', 'Cleo', 'Dan'].map(signUp));
  const { path, act, pairings, decideGames } = await organise(organiser, entrants);
  await act('start');
  const [leader, beaten] = (await pairings())[0].players.map((name) => ({ name }));
  await decideGames();
  await act('remove', { player: leader.name });
  const page = await open(`${path}?view=crosstable`);
  await expect(rowOf(page, leader).locator('.rank')).toHaveText('–');
  await expect(page.getByRole('rowheader').last()).toContainText(leader.name);
  await expect(rowOf(page, beaten).locator('s').first()).toContainText('does not count');
  await expect(page.locator('.rows li', { hasText: leader.name })).toContainText('Not played · Does not count');

  await decideGames();
  await decideGames();
  await expect(situation(page)).toContainText(/won the tournament|share first place/);
  await expect(situation(page)).not.toContainText(leader.name);
});

test('the organiser changes a bye, and a pairing that had no game', async ({ open, signUp }) => {
  const swiss = await startThree(signUp, { system: 'swiss' });
  const page = await open(swiss.path, { as: swiss.organiser, viewport: PHONE });
  const setResult = async (title, result) => {
    await button(page, title).click();
    await page.getByRole('dialog').getByLabel('Result').selectOption(result);
    await confirm(page, 'Set result');
  };
  await expect(rowOf(page, swiss.idle).locator('.points')).toHaveText('1');
  await setResult(`Set result of ${swiss.idle.name}’s bye`, 'Half a point');
  await expect(rowOf(page, swiss.idle).locator('.points')).toHaveText('½');

  const [organiser, leaver] = [swiss.organiser, swiss.idle];
  const { path, act, pairings, decideGames } = await organise(organiser, [
    swiss.first,
    swiss.second,
    leaver,
    await signUp('Dan'),
  ]);
  await act('start');
  await act('leave', undefined, leaver);
  await decideGames();
  const { players } = (await pairings()).find(({ gameId }) => !gameId);
  await page.goto(`/#/${path}`);
  await setResult(`Set result of ${players.join(' against ')}`, 'A draw');
  await expect(page.locator('.rows li', { hasText: leaver.name })).toContainText(
    /Not played.*Set by the organiser.*½ – ½/,
  );
});

test('nobody wins a tournament that nobody turned up for', async ({ open, signUp }) => {
  const [organiser, ...entrants] = await Promise.all(['Minnie', 'Ann', 'Bob'].map(signUp));
  const { path, act } = await organise(organiser, entrants, { turnSeconds: 5 });
  await act('start');
  const page = await open(path, { as: organiser });
  await expect(situation(page)).toHaveText('Nobody won the tournament.', { timeout: 30_000 });
  await expect(page.locator('.rows li')).toContainText(/Not played.*0 – 0/);
});
