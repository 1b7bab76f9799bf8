// What the game's page and its notices say does not outlive the facts.

import { button, headline, history, players, turnPanel } from './support/actions.js';
import { expect, test } from './support/fixtures.js';
import { loseReplies, withoutSockets } from './support/network.js';
import { organise } from './support/tournaments.js';

const prepare = (page) => page.clock.install();
const pair = async (signUp) => [await signUp('Pippo'), await signUp('Pluto')];
const invite = (host, ...guests) =>
  host.create('goose', { seats: [host, ...guests].map(({ name }) => ({ player: name })), order: 'given' });

test('a warning of low time gives way once the time has run out', async ({ open, signUp }) => {
  const [me, rival] = await pair(signUp);
  const game = await me.startWith(rival, 'snail', { turnSeconds: 120 });
  const page = await open('games', { as: me, prepare });
  await page.getByText('Snail Race').first().waitFor();
  // Any reply would set the page's idea of the time back to the server's.
  await page.route('**/v1/games?*', () => {});
  await page.clock.fastForward(95_000);
  await expect(page.getByRole('alert')).toContainText('Your time is running out');
  await page.clock.fastForward(30_000);
  await expect(page.getByRole('alert')).toHaveText(/^Your time has run out in Snail Race\. Go to the game$/);
  await rival.act(game, 'resign');
  await expect(page.getByRole('alert')).toBeEmpty();
});

test('notices tell of a start until the player leaves the game, and of a host who cancels', async ({
  open,
  signUp,
}) => {
  const [[me, host], third] = [await pair(signUp), await signUp('Minnie')];
  const [started, cancelled] = [await invite(host, me, third), await invite(host, me, third)];
  for (const game of [started, cancelled]) await me.act(game, 'join');
  const page = await open('games', { as: me });
  await expect(page.getByRole('main').getByRole('listitem')).toHaveCount(2);
  await third.act(started, 'join');
  await expect(page.getByRole('alert')).toContainText('has started');
  await me.act(started, 'resign');
  await expect(page.getByRole('alert')).toBeEmpty();

  await host.act(cancelled, 'cancel');
  await expect(page.getByRole('alert')).toContainText(`${host.name}’s game of Simple Goose was cancelled.`);
  await page.goto(`/#/game/${cancelled.id}`);
  await expect(page.getByRole('main')).toContainText(`${host.name} called it off.`);
});

test('a rematch whose reply is lost is still entered', async ({ open, signUp }) => {
  const [me, rival] = await pair(signUp);
  const game = await rival.act(await me.startWith(rival, 'snail'), 'resign');
  const page = await open(`game/${game.id}`, { as: me, refusals: /ERR_FAILED/ });
  await loseReplies(page, '**/rematch');
  await button(page, 'Rematch').click();
  await expect(page.getByText('Waiting for players')).toBeVisible();
  await expect(page.locator('.toast')).toHaveCount(0);
});

test('an erased name leaves a page that is open', async ({ open, signUp }) => {
  const [me, rival] = [await signUp('Pippo'), await signUp('Zoë')];
  const game = await rival.act(await rival.takeTurn(await rival.startWith(me, 'snail')), 'resign');
  const page = await open(`game/${game.id}`, { as: me, prepare });
  await expect(history(page)).toContainText(`${rival.name} rolls`);
  await rival.call('DELETE', '/v1/me?erase=true', {});
  await expect.poll(async () => JSON.stringify(await me.read(game))).not.toContain('Zoë');
  await page.clock.fastForward('02:05');
  await expect(history(page)).toContainText('Former player rolls');
  await expect(page.getByRole('main')).not.toContainText('Zoë');
});

test('a waiting room forgets the erased name of somebody who declined', async ({ open, signUp }) => {
  const [[me, guest], third] = [await pair(signUp), await signUp('Minnie')];
  const game = await invite(me, guest, third);
  await guest.act(game, 'decline');
  await third.act(game, 'join');
  const page = await open(`game/${game.id}`, { as: me, prepare });
  await expect(page.getByText(`${guest.name} declined.`)).toBeVisible();
  await guest.call('DELETE', '/v1/me?erase=true', {});
  await expect(async () => {
    await page.clock.fastForward(12_000);
    await expect(page.getByText('Former player declined.')).toBeVisible({ timeout: 1000 });
  }).toPass({ timeout: 15_000 });
});

test('the waiting room recovers from a lost push', async ({ open, signUp }) => {
  const [me, rival] = await pair(signUp);
  const game = await invite(me, rival);
  const losePushes = async (page) => {
    await prepare(page);
    await page.routeWebSocket(/./, (socket) => socket.connectToServer().onMessage(() => {}));
  };
  const page = await open(`game/${game.id}`, { as: me, prepare: losePushes });
  await page.getByText('Waiting for players').waitFor();
  await page.waitForLoadState('networkidle');
  await rival.act(game, 'join');
  await page.clock.fastForward(12_000);
  await expect(headline(page)).toHaveText('Your turn');
});

test('a host withdraws an invitation, and cannot invite themselves', async ({ open, signUp }) => {
  const [me, rival] = await pair(signUp);
  const game = await invite(me, rival);
  const [page, theirs] = [await open(`game/${game.id}`, { as: me }), await open(`game/${game.id}`, { as: rival })];
  await button(theirs, 'Accept').waitFor();
  await button(page, `Withdraw the invitation to ${rival.name}`).click();
  await expect(theirs.getByText(`${me.name} withdrew your invitation.`)).toBeVisible();
  await page.getByLabel('Invite by name').fill(me.name);
  await button(page, 'Invite').click();
  await expect(page.getByText('That is your own name.')).toBeVisible();
});

test('a corrected game names its new winner', async ({ open, signUp }) => {
  const [me, rival] = await pair(signUp);
  const tournament = await organise(me, [me, rival]);
  await tournament.act('start');
  const [{ gameId, players: order }] = await tournament.pairings();
  await me.act({ id: gameId }, 'resign');
  const page = await open(`game/${gameId}`, { as: rival });
  await expect(headline(page)).toHaveText('You win!');
  await tournament.act('results', { gameId, points: order.map((name) => Number(name === me.name)) });
  await expect(headline(page)).toHaveText(`${me.name} wins`);
  await expect(turnPanel(page)).toContainText('The organiser corrected the result');
  await expect(players(page).filter({ hasText: me.name })).toContainText('1st');

  for (const [player, standing] of [
    [me, 'Won'],
    [rival, 'Lost'],
  ]) {
    const list = await open('games', { as: player });
    await expect(list.getByRole('region', { name: 'Finished' }).locator('.standing')).toHaveText(standing);
  }
});

test('a flag at a shared screen is blamed on the late seat', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const seats = ['Cleo', 'Dora'].map((label) => ({ player: me.name, label }));
  const start = () => me.create('snail', { seats, order: 'given', turnSeconds: 5, autoClaim: true });
  const [played, unplayed] = [await me.playOn(await start(), 3), await me.playOn(await start(), 1)];
  const page = await open(`game/${played.id}`, { as: me });
  await expect(headline(page)).toHaveText('Cleo wins');
  await expect(turnPanel(page)).toContainText('Dora ran out of time.');
  await page.goto(`/#/game/${unplayed.id}`);
  await expect(turnPanel(page)).toContainText('Dora ran out of time before their first move');
});

test('at a shared screen, the seat that is in time claims against the late one', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const seats = ['Cleo', 'Dora'].map((label) => ({ player: me.name, label }));
  const game = await me.create('snail', { seats, order: 'given', turnSeconds: 5, autoClaim: false });
  await me.playOn(game, 3);
  const page = await open(`game/${game.id}`, { as: me });
  await expect(turnPanel(page)).toContainText('Dora is out of time.');
  await button(page, 'Claim').click();
  await expect(headline(page)).toHaveText('Cleo wins');
  await expect(turnPanel(page)).toContainText('Dora ran out of time.');
});

test('a page that has lost its connection does not say that the rival is out of time', async ({ open, signUp }) => {
  const [me, rival] = await pair(signUp);
  const game = await me.playOn(await me.startWith(rival, 'snail', { turnSeconds: 120, autoClaim: false }), 1);
  const refusals = /ERR_INTERNET_DISCONNECTED/;
  const page = await open(`game/${game.id}`, {
    as: me,
    refusals,
    prepare: (page) => withoutSockets(page).then(() => prepare(page)),
  });
  await expect(headline(page)).toHaveText(`${rival.name}’s turn`);
  await page.context().setOffline(true);
  await expect(page.getByText('Connection lost')).toBeVisible();
  await rival.takeTurn(game);
  await page.clock.fastForward(130_000);
  await expect(turnPanel(page).getByRole('timer')).toHaveText('0:00');
  await expect(headline(page)).toHaveText(`${rival.name}’s turn`);
  await expect(turnPanel(page).getByRole('button')).toHaveCount(0);

  await page.context().setOffline(false);
  await expect(headline(page)).toHaveText('Your turn');
});

test('a draw offer stands while its maker rolls, and is said to lapse when the other does', async ({
  open,
  signUp,
}) => {
  const [me, rival] = await pair(signUp);
  const game = await me.startWith(rival, 'snail');
  const page = await open(`game/${game.id}`, { as: me });
  await button(page, 'Offer a draw').click();
  await button(page, 'Withdraw').waitFor();
  await button(page, 'Roll').click();
  await expect(headline(page)).toHaveText(`${rival.name}’s turn`);
  await expect(turnPanel(page)).toContainText('You have offered a draw.');
  const { events } = await rival.act(game, 'rolls');
  await expect(turnPanel(page)).toContainText(events.find(({ type }) => type === 'proposalLapsed').text);
  await expect(button(page, 'Withdraw')).toBeHidden();
});

test('a total clock that ran out can still be claimed after a late move', async ({ open, signUp }) => {
  const [me, rival] = await pair(signUp);
  const started = await rival.startWith(me, 'snail', { clock: { seconds: 5, increment: 60 }, autoClaim: false });
  const page = await open(`game/${started.id}`, { as: me });
  await button(page, 'Call the game off').waitFor();
  await rival.takeTurn(started);
  await expect(headline(page)).toHaveText('Your turn');
  await expect(turnPanel(page)).toContainText(`${rival.name} is out of time.`);
  await button(page, 'Claim').click();
  await expect(headline(page)).toHaveText('You win!');
});

test('a tournament game is claimed for a player whose opponent does not turn up', async ({ open, signUp }) => {
  const both = await pair(signUp);
  const tournament = await organise(both[0], both, { turnSeconds: 5 });
  await tournament.act('start');
  const [{ gameId }] = await tournament.pairings();
  const { seats } = await both[0].read({ id: gameId });
  const page = await open(`game/${gameId}`, { as: both.find(({ name }) => name === seats[1].player) });
  await expect(headline(page)).toHaveText('You win!');
  await expect(turnPanel(page)).toContainText(`${seats[0].name} ran out of time.`);
});

test('a notice does not name a player whose account has gone', async ({ open, signUp }) => {
  const [me, guest] = await pair(signUp);
  const game = await invite(me, guest);
  const page = await open('games', { as: me, refusals: /status of 404/ });
  await expect(page.getByRole('main').getByRole('listitem')).toHaveCount(1);
  await page.goto('about:blank');
  await guest.act(game, 'decline');
  await guest.call('DELETE', '/v1/me');
  await page.goto('/#/games');
  await expect(page.getByRole('alert')).toContainText('A player declined your game');
});
