import { awaitTurn, button, giveName, kindCard, link } from './support/actions.js';
import { expect, freshName, PHONE, test } from './support/fixtures.js';
import { recordRequests } from './support/network.js';

test('Back closes a dialog, which then does nothing', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const game = await me.create('kalah');
  const visits = [
    { as: me, path: `game/${game.id}`, opener: 'Resign' },
    { path: 'account', opener: 'Sign in' },
  ];
  for (const { as, path, opener } of visits) {
    const page = await open('lobby', { as });
    await page.goto(`/#/${path}`);
    await button(page, opener).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.goBack();
    await expect(page.getByRole('heading', { name: 'Lobby' })).toBeVisible();
    await expect(page.locator('dialog')).toHaveCount(0);
  }
  expect((await me.read(game)).status).toBe('playing');
});

test('the focus is kept after Add friend and Accept', async ({ open, signUp }) => {
  const [me, friend] = [await signUp('Pippo'), await signUp('Pluto')];
  const page = await open(`players/${friend.name}`, { as: me });
  await button(page, 'Add friend').press('Enter');
  await expect(button(page, 'Remove friend')).toBeFocused();

  const guests = [{ player: me.name }];
  for (const others of [guests, [...guests, { open: true }]]) {
    const game = await friend.create('goose', { seats: [{ player: friend.name }, ...others] });
    await page.goto(`/#/game/${game.id}`);
    await button(page, 'Accept').press('Enter');
    await expect(button(page, 'Accept')).toHaveCount(0);
    await expect(page.locator('main :focus')).toHaveCount(1);
  }
});

test('the home page works while the list of games does not', async ({ open, signUp }) => {
  const json = { code: 'unavailable', message: 'The server cannot do this at the moment: try again' };
  const prepare = (page) => page.route('**/v1/games?*', (route) => route.fulfill({ status: 503, json }));
  const page = await open('', { as: await signUp('Pippo'), prepare, refusals: /status of 503/ });
  await button(await kindCard(page, 'kalah'), 'Play the computer').click();
  expect(await awaitTurn(page)).toBe(true);
});

test('on a phone, the header cuts nothing short but a long name', async ({ open, signUp }) => {
  const me = await signUp('Maximiliana Featherstone');
  const page = await open('games', { as: me, viewport: PHONE });
  await expect(link(page, 'My games')).toBeVisible();
  const cutShort = await page
    .locator('header .label')
    .evaluateAll((labels) => labels.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent));
  expect(cutShort).toEqual([me.name]);
});

test('a count of two figures stays on one line on a small phone', async ({ open, signUp }) => {
  const [me, rival] = [await signUp('Pippo'), await signUp('Pluto')];
  for (let games = 0; games < 10; games++) await me.startWith(rival, 'snail');
  const page = await open('games', { as: me, viewport: { width: 320, height: 568 } });
  const count = page.locator('header .count');
  await expect(count).toContainText('10');
  const { width, height } = await count.boundingBox();
  expect(width).toBeGreaterThan(height);
});

test('a new account is neither checked nor asked for its games on the way to its first', async ({ open }) => {
  let sent;
  const page = await open('', { prepare: (page) => (sent = recordRequests(page)) });
  await button(await kindCard(page, 'kalah'), 'Play the computer').click();
  await giveName(page, freshName('Minnie'));
  await awaitTurn(page);
  await expect.poll(() => sent.slice(2)).toEqual(['POST /v1/players', 'POST /v1/me/feed', 'POST /v1/games']);
  expect(sent.slice(0, 2).sort()).toEqual(['GET /v1/config', 'GET /v1/kinds']);
});

test('a dialog that is taller than the screen opens at its title', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const page = await open(`game/${(await me.create('kalah')).id}`, { as: me, viewport: { width: 360, height: 300 } });
  await button(page, 'How to play').click();
  await expect(page.getByRole('dialog').getByRole('heading')).toBeInViewport();
  await expect(button(page, 'Got it')).not.toBeInViewport();
});
