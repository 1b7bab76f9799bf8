import { button, headline, link, pit } from './support/actions.js';
import { expect, test } from './support/fixtures.js';
import { loseReplies, recordRequests } from './support/network.js';

const badge = (page) => page.locator('header .count');
const invite = (host, guest) => host.create('kalah', { seats: [{ player: host.name }, { player: guest.name }] });
/** With the timers stopped nothing polls, so only a socket can bring news. */
const stopTimers = (page) => page.addInitScript(() => (window.setInterval = () => 0));

test('one socket brings invitations, turns, moves and endings', async ({ open, signUp }) => {
  const [me, rival] = [await signUp('Pippo'), await signUp('Pluto')];
  const sockets = [];
  const prepare = (page) => stopTimers(page.on('websocket', (socket) => sockets.push(socket.url())));
  const page = await open('games', { as: me, prepare });
  const rows = (list) => page.getByRole('region', { name: list }).getByRole('listitem');
  await page.getByText('You are not in a game just now.').waitFor();

  const withdrawn = await invite(rival, me);
  await expect(rows('In play')).toContainText(['Invitation']);
  await rival.act(withdrawn, 'cancel');
  await expect(badge(page)).toBeHidden();
  const game = await me.startWith(rival, 'kalah');
  await expect(rows('In play')).toContainText([/Your turn.* left/]);
  await expect(badge(page)).toHaveText('1 waiting for you');

  await rows('In play').getByRole('link').click();
  await pit(page, 2).click();
  await expect(headline(page)).toHaveText(`${rival.name}’s turn`);
  await rival.takeTurn(await rival.read(game));
  await expect(headline(page)).toHaveText('Your turn');
  await link(page, /My games/).click();
  await rows('In play').waitFor();
  await rival.act(game, 'resign');
  await expect(rows('Finished')).toContainText(['Won']);
  expect(sockets).toEqual([expect.stringContaining('ticket=')]);
});

/** However slow the machine is, the page then never takes a reply for late. */
const stopLongTimeouts = (page) =>
  page.addInitScript(() => {
    const start = window.setTimeout;
    window.setTimeout = (task, delay) => (delay >= 2000 ? 0 : start(task, delay));
  });

/** It is the player's turn in two games. `openTab` opens the first, and waits until its feed has brought something. */
async function twoTurns({ open, signUp }) {
  const [me, rival] = [await signUp('Pippo'), await signUp('Pluto')];
  const game = await me.startWith(rival, 'kalah');
  await me.startWith(rival, 'snail');
  const unrelated = await rival.create('goose');

  async function openTab(options) {
    const [sockets, pushed] = [[], []];
    const listen = (socket) => {
      sockets.push(socket.url());
      socket.on('framereceived', ({ payload }) => pushed.push(JSON.parse(payload).game ?? {}));
    };
    const prepare = (page) => Promise.all([stopTimers(page.on('websocket', listen)), stopLongTimeouts(page)]);
    const page = await open(`game/${game.id}`, { as: me, prepare, ...options });
    const makeNews = async () => rival.act(await invite(rival, me), 'cancel');
    await expect.poll(() => makeNews().then(() => pushed.length)).toBeGreaterThan(0);
    await expect(badge(page)).toHaveText('1 waiting for you');
    return { page, sockets, versions: () => pushed.filter(({ id }) => id === game.id).map(({ version }) => version) };
  }

  /** The badge leaves out the open game, and going to another game is the one way to leave it that reads no list. */
  async function expectMoveShown(page) {
    await expect(headline(page)).toHaveText(`${rival.name}’s turn`);
    await page.evaluate((id) => (location.hash = `#/game/${id}`), unrelated.id);
    await expect(page).toHaveTitle(/Goose/);
    await expect(badge(page)).toHaveText('1 waiting for you');
  }

  return { rival, game, openTab, expectMoveShown };
}

test('a move is pushed to the player’s other tab, but not to the one that made it', async ({ open, signUp }) => {
  const { rival, game, openTab, expectMoveShown } = await twoTurns({ open, signUp });
  const [mover, other] = [await openTab(), await openTab()];

  await pit(mover.page, 2).click();

  await expect(headline(mover.page)).toHaveText(`${rival.name}’s turn`);
  expect(mover.sockets).toEqual([expect.stringContaining('ticket=')]);
  await expectMoveShown(mover.page);
  await expectMoveShown(other.page);
  await rival.act(game, 'resign');
  await expect.poll(other.versions).toEqual([3, 4]);
  await expect.poll(mover.versions).toEqual([4]);
});

test('a move whose replies are lost still reaches the screen and the badge', async ({ open, signUp }) => {
  const { openTab, expectMoveShown } = await twoTurns({ open, signUp });
  const { page } = await openTab({ refusals: /ERR_FAILED/ });
  await loseReplies(page, '**/moves');

  await pit(page, 2).click();

  await expectMoveShown(page);
});

test('a move that lands after the page has given up on it is still shown', async ({ open, signUp }) => {
  const { openTab, expectMoveShown } = await twoTurns({ open, signUp });
  const { page } = await openTab({ refusals: /ERR_FAILED/ });
  await page.route('**/moves', (route) => route.abort());
  const attempt = page.waitForRequest('**/moves');
  await pit(page, 2).click();
  await expect(page.getByRole('alert')).toHaveText('That has not reached the game. Try again.');
  const late = await attempt;
  expect(late.postDataJSON().feedTag).toEqual(expect.any(String));

  await page.request.fetch(late);

  await expectMoveShown(page);
});

test('the lists are polled only while the feed is down, and it reconnects', async ({ open, signUp }) => {
  const [me, rival] = [await signUp('Pippo'), await signUp('Pluto')];
  const sockets = [];
  const prepare = async (page) => {
    await page.clock.install();
    await page.routeWebSocket(/ticket=/, (socket) => sockets.push(socket));
  };
  const page = await open('games', { as: me, prepare, refusals: /ERR_FAILED/ });
  const sent = recordRequests(page);
  const expectQuiet = () =>
    expect(async () => {
      sent.length = 0;
      await page.clock.fastForward('01:00');
      await page.evaluate(() => fetch('/v1/config'));
      expect(sent).toEqual(['GET /v1/config']);
    }).toPass({ timeout: 15_000 });
  await page.getByText('You are not in a game just now.').waitFor();
  await expect.poll(() => sockets.length).toBe(1);
  await expectQuiet();

  await page.route('**/v1/me/feed', (route) => route.abort());
  await sockets[0].close();
  await invite(rival, me);
  await page.clock.fastForward(5000);
  await expect(badge(page)).toHaveText('1 waiting for you');

  await page.unroute('**/v1/me/feed');
  await expect.poll(() => page.clock.fastForward(5000).then(() => sockets.length)).toBe(2);
  await expectQuiet();
});

test('a session that is ended elsewhere says so at once', async ({ open, signUp }) => {
  const [me, rival] = [await signUp('Pippo'), await signUp('Pluto')];
  await me.setPassword('correct horse');
  let hasHeard = false;
  const prepare = (page) =>
    stopTimers(page.on('websocket', (socket) => socket.on('framereceived', () => (hasHeard = true))));
  const page = await open('lobby', { as: await me.signIn('correct horse'), prepare, refusals: /status of 401/ });
  await expect.poll(() => invite(rival, me).then(() => hasHeard)).toBe(true);
  await me.setPassword('battery staple', 'correct horse');
  await expect(page.getByText('Your session has ended')).toBeVisible();
});

test('an invitation and a turn ring, once that is turned on', async ({ open, signUp }) => {
  const [me, rival] = [await signUp('Pippo'), await signUp('Pluto')];
  // A test cannot hear a sound, so it is written down.
  const prepare = (page) =>
    page.addInitScript(() => {
      window.alerts = [];
      OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => {};
      AudioParam.prototype.exponentialRampToValueAtTime = () => window.alerts.push('sound');
    });
  const page = await open('account', { as: me, prepare });
  const takeAlerts = () => page.evaluate(() => window.alerts.splice(0));
  await button(page, 'Sign out').waitFor();
  await invite(rival, me);
  await expect(badge(page)).toHaveText('1 waiting for you');
  expect(await takeAlerts()).toEqual([]);
  await page.getByLabel('Play a sound').check();
  expect(await takeAlerts()).toEqual(['sound']);

  const game = await rival.create('snail', { seats: [{ player: rival.name }, { player: me.name }], order: 'given' });
  await page.waitForFunction(() => window.alerts.length);
  expect(await takeAlerts()).toEqual(['sound']);
  await rival.takeTurn(await me.act(game, 'join'));
  await page.waitForFunction(() => window.alerts.length);
  expect(await takeAlerts()).toEqual(['sound']);
});
