import { awaitTurn, boardOn, button, gameOn, headline, history, link, pit, turnPanel } from './support/actions.js';
import { expect, test } from './support/fixtures.js';

const pair = async (signUp) => [await signUp('Pippo'), await signUp('Zoë')];
const rollForMe = (page) => page.getByLabel('Roll for me');
const sinceLink = (page) => button(page, 'Since you last played…');

test('a game with a friend has three days a turn, or no clock and then no rating', async ({ open, signUp }) => {
  const [me, friend] = await pair(signUp);
  const path = `new/kalah?invite=${encodeURIComponent(friend.name)}`;
  const page = await open(path, { as: me });
  await button(page, 'Create game').click();
  await expect(page.getByText('Casual · 3 days a turn')).toBeVisible();

  await page.goto(`/#/${path}`);
  await page.getByLabel('Rated').check();
  await page.getByLabel('Clock').selectOption('No clock');
  await expect(page.getByLabel('Rated')).toBeDisabled();
  await button(page, 'Create game').click();
  await page.getByText('Waiting for players').waitFor();
  expect(await me.read(gameOn(page))).toMatchObject({ turnSeconds: null, clock: null, rated: false });
  await page.goto(`/#/new/kalah?like=${gameOn(page).id}`);
  await expect(page.getByLabel('Clock')).toHaveValue('No clock');
});

test('Next game goes to the game that needs the player soonest, while one does', async ({ open, signUp }) => {
  const [me, friend] = await pair(signUp);
  await me.create('kalah', { order: 'given' });
  const first = await me.startWith(friend, 'kalah');
  const slow = await me.startWith(friend, 'kalah', { untimed: true });
  const urgent = await me.startWith(friend, 'kalah', { turnSeconds: 3600 });
  const page = await open(`game/${first.id}`, { as: me, viewport: { width: 320, height: 568 } });
  for (const next of [urgent, slow]) {
    await awaitTurn(page);
    await expect(link(page, 'Next game')).toHaveCount(0);
    await pit(page, 6).click();
    await expect(link(page, 'Next game')).toBeInViewport({ ratio: 0.99 });
    await link(page, 'Next game').click();
    await expect(page).toHaveURL(new RegExp(next.id));
  }
  await pit(page, 6).click();
  await expect(headline(page)).toHaveText(`${friend.name}’s turn`);
  await expect(link(page, 'Next game')).toHaveCount(0);
});

test('Roll for me plays on while the player is away, and the dice check out', async ({ open, signUp }) => {
  const [me, friend] = await pair(signUp);
  const game = await me.startWith(friend, 'goose', { dice: 'verifiable' });
  const page = await open(`game/${game.id}`, { as: me });
  await rollForMe(page).check();
  await expect(history(page)).toContainText(`${me.name} rolls`);
  const other = await open(`game/${game.id}`, { as: me });
  await expect(rollForMe(other)).toBeChecked();
  await other.close();

  for (let now = await me.read(game); now.turn;) now = await [me, friend][now.turn.seat].takeTurn(now);
  const verdict = page.getByRole('region', { name: 'Check of the dice' });
  await expect(verdict).toContainText(/^Dice checked:.*went into \d+ of them/);
  await expect(rollForMe(page)).toBeHidden();
});

test('when both have Roll for me, the player can go on by hand where the server stops', async ({ open, signUp }) => {
  const [me, friend] = await pair(signUp);
  const game = await me.startWith(friend, 'snail');
  await friend.act(game, 'auto', { on: true });
  const page = await open(`game/${game.id}`, { as: me });
  await rollForMe(page).check();
  await expect(history(page)).toContainText(`${friend.name} rolls`);
  const { turn } = await me.read(game);
  const situation = turn ? ['mine', 'theirs'][turn.seat] : 'finished';
  await expect(turnPanel(page)).toHaveAttribute('data-situation', situation);
});

test('the switch goes back if it fails, and is offered only where it helps', async ({ open, signUp }) => {
  const [me, friend] = await pair(signUp);
  const page = await open(`game/${(await friend.startWith(me, 'goose')).id}`, { as: me, refusals: /ERR_FAILED/ });
  await page.route('**/auto', (route) => route.abort());
  await rollForMe(page).click();
  await expect(page.getByText('That has not reached the game')).toBeVisible();
  await expect(rollForMe(page)).not.toBeChecked();

  const others = [me.startWith(friend, 'kalah'), me.startWith(friend, 'goose', { dice: 'manual' }), me.create('goose')];
  for (const { id } of await Promise.all(others)) {
    const page = await open(`game/${id}`, { as: me });
    await awaitTurn(page);
    await expect(rollForMe(page)).toBeHidden();
  }
});

test('coming back tells what has happened since the player’s own last act', async ({ open, signUp }) => {
  const [me, friend] = await pair(signUp);
  const game = await me.startWith(friend, 'kalah');
  await friend.takeTurn(await me.takeTurn(game));
  const page = await open(`game/${game.id}`, { as: me, viewport: { width: 320, height: 568 } });
  await expect(boardOn(page)).toBeInViewport({ ratio: 0.99 });
  await sinceLink(page).click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([new RegExp(`^${friend.name} sows`)]);
  await button(page, 'Got it').click();
  await pit(page, 5).click();
  await expect(headline(page)).toHaveText(`${friend.name}’s turn`);
  await friend.takeTurn(await friend.read(game));
  await awaitTurn(page);
  await expect(sinceLink(page)).toHaveCount(0);
});

test('coming back to a turn plays the others’ moves on the board first', async ({ open, signUp }) => {
  const [me, friend] = await pair(signUp);
  const game = await me.startWith(friend, 'kalah');
  await friend.takeTurn(await me.takeTurn(game));
  const prepare = async (page) => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
  };
  const page = await open(`game/${game.id}`, { as: me, prepare, reducedMotion: 'no-preference' });
  await expect(turnPanel(page)).toHaveAttribute('data-situation', 'animating');
  await expect(history(page)).toContainText(`${me.name} sows`);
  await expect(history(page)).not.toContainText(`${friend.name} sows`);
  await button(page, 'Skip').press('Enter');
  await expect(sinceLink(page)).toBeVisible();
});

test('a phone that gets alerts closes its feed while it is put away', async ({ open, signUp }) => {
  const [me, friend] = await pair(signUp);
  const game = await friend.startWith(me, 'kalah');
  const sockets = [];
  const prepare = (page) => page.on('websocket', (socket) => sockets.push(socket));
  const page = await open(`game/${game.id}`, { as: me, prepare, hasTouch: true, isMobile: true });
  const setHidden = (value) =>
    page.evaluate((value) => {
      localStorage.setItem('parlour.alerts', 'true');
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await expect.poll(() => sockets.length).toBe(1);
  await setHidden(true);
  await expect.poll(() => sockets[0].isClosed()).toBe(true);
  await friend.takeTurn(game);
  await setHidden(false);
  await expect(headline(page)).toHaveText('Your turn');
  await expect.poll(() => sockets.map((socket) => socket.isClosed())).toEqual([true, false]);
});
