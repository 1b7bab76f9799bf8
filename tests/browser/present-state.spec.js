// What a page says follows the state of things, and an update spoils nothing that the player is in the middle of.
import { button, confirm, link } from './support/actions.js';
import { expect, test } from './support/fixtures.js';
import { loseReplies } from './support/network.js';
import { organise } from './support/tournaments.js';

test('the lobby, My games and the header change around the focus', async ({ open, signUp }) => {
  const [me, host, guest] = [await signUp('Pippo'), await signUp('Pluto'), await signUp('Minnie')];
  const seats = [{ player: host.name }, { open: true }, { open: true }];
  const table = await host.create('goose', { seats, public: true });
  const page = await open('lobby', { as: me, prepare: (page) => page.clock.install() });
  await link(page, new RegExp(`Goose with ${host.name} `)).focus();
  await guest.act(table, 'join');
  await page.clock.fastForward(5000);
  await expect(link(page, new RegExp(guest.name))).toBeFocused();

  await me.create('snail');
  await link(page, /My games/).click();
  // The lobby stays in sight until this page has loaded, and has a link of the same name.
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('My games');
  await link(page, /Snail/).focus();
  await me.startWith(host, 'kalah', { turnSeconds: 3600 });
  await expect(link(page, /^My games 2/)).toBeVisible();
  await expect(link(page, /Snail/)).toBeFocused();
});

test('the home page stops asking for a turn that was played on another device', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const game = await me.startWith(await signUp('Pluto'), 'kalah');
  const page = await open('', { as: me });
  await expect(link(page, /Kalah with/)).toBeVisible();
  await me.takeTurn(game);
  await expect(page.getByRole('heading', { name: 'Waiting for you' })).toBeHidden();
});

test('a patched field keeps what was entered until its own value changes, and has the new handler', async ({
  open,
}) => {
  const page = await open('lobby');
  await page.evaluate(async () => {
    const [{ h }, { patch }, { button, select }] = await Promise.all(
      ['dom', 'patch', 'widgets'].map((name) => import(`/client/ui/${name}.js`)),
    );
    const area = document.body.appendChild(h('div'));
    window.draw = (round, value) =>
      patch(
        area,
        round > 1 && h('p', {}, 'News'),
        h('input', { 'aria-label': 'Bid', value, max: round }),
        select({ a: 'A', b: 'B', ...(round > 1 && { c: 'C' }) }, 'a', { 'aria-label': 'Letter' }),
        button('Send', () => (window.sentIn = round)),
      );
    window.draw(1, '10');
  });
  await page.getByLabel('Letter').selectOption('b');
  await page.getByLabel('Bid').fill('25');
  await page.evaluate(() => window.draw(2, '10'));
  await expect(page.getByLabel('Bid')).toBeFocused();
  await expect(page.getByLabel('Bid')).toHaveValue('25');
  await expect(page.getByLabel('Letter')).toHaveValue('b');
  await page.evaluate(() => window.draw(3, '40'));
  await expect(page.getByLabel('Bid')).toHaveValue('40');
  await button(page, 'Send').click();
  expect(await page.evaluate(() => window.sentIn)).toBe(3);
});

test('a half-typed name and a half-made tap outlast an update of the waiting room', async ({ open, signUp }) => {
  const [me, first, second] = [await signUp('Pippo'), await signUp('Pluto'), await signUp('Minnie')];
  const seats = [{ player: me.name }, ...Array(4).fill({ open: true })];
  const game = await me.create('goose', { seats });
  const page = await open(`game/${game.id}`, { as: me });
  await page.getByLabel('Invite by name').fill('Gran');
  await first.act(game, 'join');
  await expect(link(page, first.name)).toBeVisible();
  await expect(page.getByLabel('Invite by name')).toBeFocused();
  await expect(page.getByLabel('Invite by name')).toHaveValue('Gran');

  await button(page, 'Fill with computers').hover();
  await page.mouse.down();
  await second.act(game, 'join');
  await expect(link(page, second.name)).toBeVisible();
  await button(page, 'Fill with computers').hover();
  await page.mouse.up();
  await expect.poll(async () => (await me.read(game)).status).toBe('playing');
});

test('a second tab learns that a password was set', async ({ open, signUp }) => {
  const page = await open('account', { as: await signUp('Pippo'), refusals: /status of 401/ });
  const other = await page.context().newPage();
  await other.goto('/#/account');
  await other.getByRole('heading', { name: 'Set a password' }).waitFor();
  await page.getByLabel('New password').fill('correct horse');
  await button(page, 'Save password').click();
  await expect(other.getByRole('heading', { name: 'Change password' })).toBeVisible();
  await button(other, 'Delete my account').click();
  await expect(other.getByLabel('Your password')).toBeVisible();
});

test('a deletion warns of its tournament, and is reported truly if no reply comes', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  await organise(me, []);
  const page = await open('account', { as: me, refusals: /ERR_FAILED|status of 401/ });
  await button(page, 'Delete my account').click();
  await expect(page.getByText('Your tournament “Friday night” will be cancelled.')).toBeVisible();
  await page.route('**/v1/me', (route) => (route.request().method() === 'DELETE' ? route.abort() : route.fallback()));
  await confirm(page, 'Delete');
  await expect(page.getByText('your account is still here')).toBeVisible();

  await loseReplies(page, '**/v1/me', 'DELETE');
  await confirm(page, 'Delete');
  await expect(page.locator('#toasts')).toHaveText('Your account has been deleted.');
});

test('“Stop looking” that comes too late leads to the game, and says why', async ({ open, signUp }) => {
  const [me, rival] = [await signUp('Pippo'), await signUp('Pluto')];
  const page = await open('match/snail', { as: me, refusals: /status of 409/ });
  await page.route('**/cancel', async (route) => {
    await rival.call('POST', '/v1/matchmaking', { kind: 'snail' });
    await route.continue();
  });
  await link(page, 'Stop looking').click();
  await expect(page.getByText('Too late to stop looking')).toBeVisible();
  await expect(page).toHaveURL(new RegExp((await me.activeGames())[0].id));
});

test('pages say why a player has no rank, cannot be a friend, and what an option means', async ({ open, signUp }) => {
  const [me, pest] = [await signUp('Pippo'), await signUp('Pluto')];
  await me.call('PUT', `/v1/blocks/${encodeURIComponent(pest.name)}`);
  const page = await open('rankings/kalah?by=rating', { as: me });
  await expect(page.getByText('because you have not finished a rated game of Kalah')).toBeVisible();

  await link(page.getByRole('banner'), 'Friends').click();
  await page.getByLabel('Add a friend by name').fill(pest.name);
  await button(page, 'Add').click();
  await expect(page.getByLabel('Add a friend by name')).toHaveAccessibleErrorMessage(/You have blocked/);

  await page.goto('/#/new/kalah');
  await page.getByLabel('Capture').selectOption('Non-empty');
  await expect(page.getByRole('main')).not.toContainText('nonEmpty');
});

test('a request that hangs is given up once, and not tried twice more', async ({ open }) => {
  const page = await open('', { prepare: (page) => page.clock.install() });
  await page.getByRole('heading', { name: 'Pull up a chair' }).waitFor();
  let tries = 0;
  await page.route('**/v1/lobby*', () => tries++);
  await link(page, 'Lobby').click();
  await expect.poll(() => tries).toBe(1);
  await page.clock.fastForward(20_000);
  await expect(page.getByText('The server is not answering.')).toBeVisible();
  expect(tries).toBe(1);
});
