import { readFile } from 'node:fs/promises';
import { awaitTurn, button, confirm, gameOn, giveName, link } from './support/actions.js';
import { expect, freshName, PHONE, test } from './support/fixtures.js';
import { loseReplies } from './support/network.js';
import { organise, TINY_KALAH } from './support/tournaments.js';

const results = (page) => page.getByRole('region', { name: 'Results' });
const rowOf = (page, { name }) => results(page).locator('tbody tr', { has: link(page, name) });
const situation = (page) => page.locator('.tournament').getByRole('status');

/** Sows whenever it can, in whichever game the client has gone to, until `isOver` says so. */
async function keepPlaying(page, isOver) {
  const choice = page.locator('main:not([aria-busy]) .surface [data-choice]').last();
  const games = new Set();
  while (!isOver()) {
    if (gameOn(page).id) games.add(gameOn(page).id);
    if (await choice.isVisible()) await choice.click();
    await page.waitForTimeout(200);
  }
  return games;
}

test('four browsers finish a round robin by clicking, while the organiser watches', async ({ open, signUp }) => {
  test.slow();
  const organiser = await open('', { as: await signUp('Pippo') });
  await link(organiser, 'Events').click();
  await link(organiser, 'Organise one').click();
  await organiser.getByLabel('Name of the tournament').fill('<b>Club</b> night');
  await organiser.getByLabel('Game', { exact: true }).selectOption('Kalah');
  await organiser.getByText('Change the rules').click();
  await organiser.getByLabel('Pits', { exact: true }).fill(String(TINY_KALAH.pits));
  await organiser.getByLabel('Stones', { exact: true }).fill(String(TINY_KALAH.stones));
  await organiser.getByLabel('List it in public').check();
  await button(organiser, 'Create tournament').click();
  await expect(situation(organiser)).toContainText('It needs two players');

  const names = ['Ada', 'Grace', 'Edsger', 'Barbara'].map(freshName);
  const pages = [];
  for (const name of names) {
    const page = await open('tournaments', { viewport: PHONE });
    await link(page, /<b>Club<\/b> night/).click();
    await button(page, 'Join').click();
    await giveName(page, name);
    await expect(situation(page)).toContainText('You are in');
    pages.push(page);
  }
  await link(pages[0], 'Friends').click();
  await expect(organiser.getByRole('list', { name: 'Players' }).getByRole('listitem')).toHaveCount(4);
  await button(organiser, 'Start the tournament').click();
  await confirm(organiser, 'Start');
  await link(organiser, 'Crosstable').click();

  let isOver = false;
  const ending = expect(situation(organiser)).toContainText(/won the tournament|share first/, { timeout: 150_000 });
  const [played] = await Promise.all([
    Promise.all(pages.map((page) => keepPlaying(page, () => isOver))),
    ending.finally(() => (isOver = true)),
  ]);
  expect(played.map((games) => games.size)).toEqual([3, 3, 3, 3]);
  const valueOf = (text) => (parseInt(text) || 0) + (text.endsWith('½') ? 0.5 : 0);
  const sum = async (cells) => (await cells.allTextContents()).reduce((total, text) => total + valueOf(text), 0);
  expect(await sum(results(organiser).locator('.points'))).toBe(6);
  for (const name of names) {
    const row = rowOf(organiser, { name });
    await expect(row.locator('.met a')).toHaveCount(3);
    expect(await sum(row.locator('.met a'))).toBe(await sum(row.locator('.points')));
  }

  await pages[1].locator('main a[href^="#/tournament/"]').first().click();
  await expect(situation(pages[1])).toContainText(/won the tournament|share first/);
  const winnersOn = async (page) => (await situation(page).textContent()).replace('You', names[1]).match(/\w+/g).sort();
  expect(await winnersOn(pages[1])).toEqual(await winnersOn(organiser));
  await expect(results(pages[1]).locator('[aria-current]')).toContainText(names[1]);

  const [download] = await Promise.all([organiser.waitForEvent('download'), link(organiser, /^Download/).click()]);
  const sheet = await readFile(await download.path(), 'utf8');
  for (const name of names) expect(sheet).toContain(name);
});

test('the form says what is wrong at the field, and keeps what a visitor typed', async ({ open }) => {
  const page = await open('new-tournament', { viewport: PHONE, refusals: /status of 400/ });
  const [name, start, rated] = ['Name of the tournament', 'Start time', 'Rated'].map((text) => page.getByLabel(text));
  const create = () => button(page, 'Create tournament').click();
  await name.fill('  ');
  await page.getByLabel('Who plays whom').selectOption('Swiss');
  await page.getByLabel('Rounds').fill('4');
  await create();
  await giveName(page, freshName('Minnie'));
  await expect(name).toHaveAccessibleErrorMessage('Give it a name of up to 60 characters.');
  await name.fill('Spring \u202Eopen');
  await create();
  await expect(name).toHaveAccessibleErrorMessage(/has an invisible character/);

  await name.fill('Spring open');
  await start.fill('2020-01-01T19:00');
  await create();
  await expect(start).toHaveAccessibleErrorMessage('Choose a time in the future, within a year.');

  await start.clear();
  await rated.check();
  await page.getByText('Change the rules').click();
  await page.getByLabel('Pits', { exact: true }).fill('4');
  await create();
  await expect(rated).toHaveAccessibleErrorMessage('Only a tournament with the standard rules can be rated.');

  await rated.uncheck();
  await create();
  await expect(page.getByRole('heading', { name: 'Spring open' })).toBeVisible();
  await expect(page.locator('.tournament')).toContainText(/Kalah · Swiss · 0 players · .*Pits: 4/);
});

test('the organiser sets a result, removes a player and cancels, and an onlooker sees it', async ({ open, signUp }) => {
  const [me, ...entrants] = await Promise.all(['Pippo', 'Ann', 'Bob', 'Cleo', 'Dan'].map(signUp));
  const { path, act, pairings } = await organise(me, entrants, { system: 'swiss' });
  await act('start');
  const [{ players }] = await pairings();
  const [loser, winner] = players.map((name) => ({ name }));
  const [page, onlooker] = [await open(path, { as: me }), await open(path)];

  await button(page, `Set result of ${loser.name} against ${winner.name}`).click();
  await page.getByRole('dialog').getByLabel('Result').selectOption(`${winner.name} wins`);
  await confirm(page, 'Set result');
  await expect(rowOf(onlooker, winner).locator('.points')).toHaveText('1');
  await expect(onlooker.getByText('Set by the organiser')).toBeVisible();
  await expect(button(onlooker, /Set result|Remove|Cancel/)).toHaveCount(0);

  await button(page, 'Remove a player').click();
  await page.getByRole('dialog').getByLabel('Player').selectOption(loser.name);
  await confirm(page, 'Remove');
  await expect(rowOf(page, loser)).toContainText('removed');

  await button(page, 'Cancel the tournament').click();
  await confirm(page, 'Cancel it');
  await expect(situation(onlooker)).toHaveText('This tournament was cancelled.');
});

test('a player in another game gets a notice, and is free to leave and come back', async ({ open, signUp }) => {
  const [me, organiser, ...others] = await Promise.all(['Pippo', 'Minnie', 'Ann', 'Bob', 'Cleo'].map(signUp));
  const { path, act } = await organise(organiser, [me, ...others]);
  const casual = await me.create('kalah');
  const page = await open(`game/${casual.id}`, { as: me, prepare: (page) => page.clock.install() });
  await awaitTurn(page);
  await act('start');
  const notice = page.locator('.notice', { hasText: 'Your tournament game has started.' });
  await expect(notice).toBeVisible();
  await page.clock.fastForward(5000);
  expect(gameOn(page).id).toBe(casual.id);

  await link(notice, 'Go to the game').click();
  await page.locator('main a[href^="#/tournament/"]').first().click();
  await page.reload();
  await expect(link(page, 'Go to your game')).toBeVisible();
  await button(page, 'Leave the tournament').click();
  await confirm(page, 'Leave');
  await expect(situation(page)).toHaveText('You have left this tournament. Join again to play on.');
  await button(page, 'Join again').click();
  await expect(situation(page)).toContainText(/Your game against .* was not played, and you get no point/);
  expect(page.url()).toContain(path);
});

test('after a lost reply, an edited form makes another tournament, and the same form does not', async ({
  open,
  signUp,
}) => {
  const me = await signUp('Pippo');
  const page = await open('new-tournament', { as: me, refusals: /ERR_FAILED/ });
  const create = async (name) => {
    await page.getByLabel('Name of the tournament').fill(name);
    await button(page, 'Create tournament').click();
  };
  const mend = await loseReplies(page, '**/v1/tournaments');
  for (const name of ['Monday', 'Tuesday']) {
    await create(name);
    await expect(page.getByText('Cannot reach the server')).toBeVisible();
  }
  await mend();
  await create('Monday');
  await expect(page.getByRole('heading', { name: 'Monday' })).toBeVisible();
  const { items } = await me.call('GET', '/v1/tournaments?mine=true');
  expect(items.map(({ name }) => name).sort()).toEqual(['Monday', 'Tuesday']);
});
