import { button, confirm, kindCard, link } from './support/actions.js';
import { expect, PHONE, test } from './support/fixtures.js';

test('Back finds the home page’s chosen game, at the same part of the page', async ({ open }) => {
  const page = await open('', { viewport: PHONE });
  const card = await kindCard(page, 'monopoly');
  await link(card, 'Set up a game').click();
  await expect(page.getByRole('heading', { name: 'New game of Simple Monopoly' })).toBeVisible();
  await page.goBack();
  await expect(link(card, 'Set up a game')).toBeInViewport();
});

test('Back and a reload find a form as it was left', async ({ open }) => {
  const page = await open('new/goose');
  async function leaveAndReturn(check) {
    await link(page, 'Lobby').click();
    await expect(page.getByRole('heading', { name: 'Lobby' })).toBeVisible();
    await page.goBack();
    await check();
    await page.reload();
    await check();
  }

  await button(page, 'Add a player').click();
  await page.getByLabel('Player 3', { exact: true }).selectOption('Someone at this screen');
  await page.getByLabel('Player 3’s name').fill('Granny');
  await leaveAndReturn(() => expect(page.getByLabel('Player 3’s name')).toHaveValue('Granny'));

  await page.goto('/#/new-tournament');
  await page.getByLabel('Who plays whom').selectOption('swiss');
  await page.getByLabel('Rounds', { exact: true }).fill('5');
  await leaveAndReturn(() => expect(page.getByLabel('Rounds', { exact: true })).toHaveValue('5'));
});

test('signing in with a password comes back to the invitation, and the password is kept nowhere', async ({
  open,
  signUp,
}) => {
  const [host, me] = [await signUp('Pippo'), await signUp('Pluto')];
  await me.setPassword('correct horse');
  const game = await host.create('kalah', { seats: [{ player: host.name }, { player: me.name }] });
  const page = await open(`game/${game.id}`);
  await link(page.getByRole('main'), 'Sign in').click();
  await button(page, 'Sign in').click();
  await page.getByLabel('Name').fill(me.name);
  await page.getByLabel('Password').fill('correct horse');
  await confirm(page, 'Sign in');
  await expect(button(page, 'Accept')).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify([history.state, sessionStorage, localStorage]))).not.toContain(
    'horse',
  );

  await link(page.getByRole('banner'), me.name).click();
  await expect(button(page, 'Sign out')).toBeVisible();
});
