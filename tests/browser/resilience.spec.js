import { awaitTurn, button, giveName, headline, history, pit, players } from './support/actions.js';
import { expect, freshName, test } from './support/fixtures.js';

const sharedScreen = (me) => ({ seats: [{ player: me.name }, { player: me.name, label: 'Guest' }] });

test('a double tap is one move', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const game = await me.create('snail', sharedScreen(me));
  const page = await open(`game/${game.id}`, { as: me });
  const sent = [];
  page.on('request', (request) => request.method() === 'POST' && sent.push(request.postDataJSON()));
  await button(page, 'Roll').dblclick({ delay: 80 });
  await expect(headline(page)).toHaveText('Guest’s turn');
  expect(sent).toEqual([{ version: 1 }]);
});

test('a move whose reply is lost is sent again, and counts once', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const game = await me.create('snail', sharedScreen(me));
  const page = await open(`game/${game.id}`, { as: me, refusals: /ERR_FAILED/ });
  await page.route('**/rolls', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  const retry = page.waitForResponse('**/rolls');
  await button(page, 'Roll').click();
  expect((await retry).status()).toBe(200);
  await expect(headline(page)).toHaveText('Guest’s turn');
  expect((await me.read(game)).version).toBe(2);
});

test('a reload keeps the player, the board and the log', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const page = await open(`game/${(await me.create('kalah')).id}`, { as: me });
  await pit(page, 3).click();
  await awaitTurn(page);
  const parts = [players(page).first(), page.getByRole('region', { name: 'Board' }), history(page)];
  const read = () => Promise.all(parts.map((part) => part.ariaSnapshot()));
  const before = await read();
  await page.reload();
  await awaitTurn(page);
  expect(await read()).toEqual(before);
});

test('without live updates, the board polls', async ({ open, signUp }) => {
  const [me, rival] = [await signUp('Pippo'), await signUp('Pluto')];
  const game = await rival.startWith(me, 'snail');
  const prepare = (page) => page.route('**/v1/config', (route) => route.fulfill({ json: { liveUrl: null } }));
  const page = await open(`game/${game.id}`, { as: me, prepare });
  await page.waitForResponse((response) => response.status() === 304);
  await rival.takeTurn(game);
  await expect(headline(page)).toHaveText('Your turn');
});

test('after a lost connection, the board catches up with every move', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  let game = await me.create('kalah', sharedScreen(me));
  const sockets = [];
  let isOnline = true;
  const prepare = (page) =>
    page.routeWebSocket(/game=/, (socket) => {
      if (!isOnline) return socket.close();
      socket.connectToServer();
      sockets.push(socket);
    });
  const page = await open(`game/${game.id}`, { prepare, refusals: /ERR_INTERNET_DISCONNECTED/ });
  await expect.poll(() => sockets.length).toBe(1);

  isOnline = false;
  await sockets[0].close();
  await page.context().setOffline(true);
  await expect(page.getByText('Connection lost')).toBeVisible();
  const missed = [];
  while (missed.length < 3) {
    game = await me.takeTurn(game);
    missed.push(game.events[0].text);
  }

  isOnline = true;
  await page.context().setOffline(false);
  await expect(history(page).getByRole('paragraph')).toContainText(missed);
  await expect(page.getByText('Connection lost')).toBeHidden();
  await expect.poll(() => sockets.length).toBe(2);
});

test('a refused access token is renewed without a word', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const game = await me.create('snail', sharedScreen(me));
  const as = { url: me.url, tokens: { ...me.tokens, accessToken: 'expired' } };
  const page = await open(`game/${game.id}`, { as, refusals: /status of 401/ });
  await button(page, 'Roll').click();
  await expect(headline(page)).toHaveText('Guest’s turn');
  await expect(page.getByRole('alert')).toBeEmpty();
});

test('a refusal shows the API’s message, and keeps what was typed', async ({ open }) => {
  const page = await open('new/kalah', { refusals: /status of 40[04]/ });
  await page.getByLabel('Player 2', { exact: true }).selectOption('Invite by name');
  await page.getByLabel('Player 2’s name').fill('Nobody At All');
  await button(page, 'Create game').click();
  const refusal = page.waitForResponse((response) => response.url().endsWith('/v1/games') && !response.ok());
  await giveName(page, freshName('Minnie'));
  await expect(page.getByRole('main').getByRole('alert')).toHaveText((await (await refusal).json()).message);
  await expect(page.getByLabel('Player 2’s name')).toHaveValue('Nobody At All');
});
