import { awaitTurn, button, confirm, giveName, kindCard, link } from './support/actions.js';
import { expect, freshName, test as base } from './support/fixtures.js';
import { loseReplies } from './support/network.js';
import { documented, sparePort, startNginx } from './support/nginx.js';
import { ADMIN_TOKEN, operate } from './support/operator.js';
import { logIn, startProvider } from './support/provider.js';
import { startServer } from './support/server.js';
import { organise } from './support/tournaments.js';

const siteWith = (settings, secret) =>
  base.extend({
    provider: [
      // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
      async ({}, use) => {
        const provider = await startProvider(secret);
        await use(provider);
        provider.stop();
      },
      { scope: 'worker' },
    ],
    server: [
      async ({ program, provider }, use) => {
        const server = await startServer(program, { ...provider.settings, ADMIN_TOKEN, ...settings });
        provider.admit(server.url);
        await use(server);
        await server.stop();
      },
      { scope: 'worker' },
    ],
  });

const test = siteWith({});
const closedSiteTest = siteWith({ SIGN_UP: 'oidc' });

// Basic authentication must encode some of these characters.
const SECRET = 'only the server: knows+this/100%';
const secretTest = siteWith({}, SECRET);

const FIRST_VISIT = /status of 404/;
/** A request that is on its way when the player signs out is refused too. */
const VISIT_AND_SIGN_OUT = /status of 40[14]/;
const UNLINKED = 'Password saved. Single sign-on is no longer linked.';
const heading = (page, name) => page.getByRole('heading', { name, exact: true });

/** From the account page to the provider's. */
async function setOut(page) {
  await button(page, 'Sign in').click();
  await confirm(page, 'Use single sign-on');
  await page.getByLabel('Login').waitFor();
}

/** Makes an account through the provider, where its login is its name. */
async function firstVisit(page, name) {
  await setOut(page);
  await logIn(page, name);
  await giveName(page, name);
  await expect(heading(page, name)).toBeVisible();
}

async function confirmLink(page, password) {
  await page.getByLabel('Your Parlour password').fill(password);
  await button(page, 'Link').click();
  await expect(page.getByText('It is linked')).toBeVisible();
}

test('a newcomer signs in from an invitation, corrects a taken name, and is back at the table', async ({
  open,
  signUp,
  server,
  provider,
}) => {
  const host = await signUp('Pippo');
  const game = await host.create('kalah', { seats: [{ open: true }, { player: host.name }], order: 'given' });
  const origins = new Set();
  const prepare = (page) => page.on('request', (request) => origins.add(new URL(request.url()).origin));
  const page = await open(`game/${game.id}`, { prepare, refusals: /status of 40[49]/ });
  await button(page, 'Join the game').click();
  await confirm(page, 'Use single sign-on');
  await logIn(page, 'newcomer');
  await giveName(page, host.name);
  await expect(page.getByLabel('Your name')).toHaveAccessibleErrorMessage(/That name is taken/);
  await expect(page).toHaveURL(`${server.url}/#/single-sign-on`);

  await page.reload();
  const name = freshName('Minnie');
  await giveName(page, name);
  await expect(page).toHaveURL(`${server.url}/#/game/${game.id}`);
  await expect(link(page.getByRole('banner'), name)).toBeVisible();
  expect(await awaitTurn(page)).toBe(true);
  expect(origins).toEqual(new Set([server.url, provider.issuer]));

  const elsewhere = await open('games');
  await setOut(elsewhere);
  await logIn(elsewhere, 'newcomer');
  await expect(link(elsewhere, /Kalah/)).toHaveAttribute('href', `#/game/${game.id}`);
});

test('a newcomer who presses Join in a tournament is entered after single sign-on', async ({ open, signUp }) => {
  const [{ path }, name] = [await organise(await signUp('Pippo'), []), freshName('Minnie')];
  const page = await open(path, { refusals: FIRST_VISIT });
  await button(page, /^Join/).click();
  await confirm(page, 'Use single sign-on');
  await logIn(page, name);
  await giveName(page, name);
  await expect(page.getByRole('list', { name: 'Players' })).toHaveText(name);
  await expect(page).toHaveURL(new RegExp(`${path}$`));
});

test('the trip keeps the form and the button that was pressed', async ({ open, signUp }) => {
  const name = freshName('Minnie');
  await firstVisit(await open('account', { refusals: FIRST_VISIT }), name);
  async function pressAndSignIn(page, control) {
    await control.click();
    await confirm(page, 'Use single sign-on');
    await logIn(page, name);
  }

  const table = await open('new/kalah');
  await table.getByLabel('Player 2', { exact: true }).selectOption('Anyone with the link');
  await table.getByLabel('Pits').fill('4');
  await button(table, 'Create game').click();
  await confirm(table, 'Use single sign-on');
  await button(table, 'Refuse').click();
  await button(table, 'Go back').click();
  await expect(table.getByLabel('Pits')).toHaveValue('4');
  await expect(table.getByRole('dialog')).toHaveCount(0);
  await pressAndSignIn(table, button(table, 'Create game'));
  await expect(heading(table, 'Waiting for players')).toBeVisible();
  await expect(table.getByText('Pits: 4')).toBeVisible();

  const event = await open('new-tournament');
  await event.getByLabel('Name of the tournament').fill('Friday night');
  await event.getByLabel('Game', { exact: true }).selectOption('Snail Race');
  await pressAndSignIn(event, button(event, 'Create tournament'));
  await expect(heading(event, 'Friday night')).toBeVisible();
  await expect(event.getByText(/Snail Race ·/)).toBeVisible();

  const host = await signUp('Pippo');
  const seats = [{ player: host.name }, { open: true }];
  const [wanted] = [
    await host.create('snail', { seats, public: true }),
    await host.create('ashta', { seats, public: true }),
  ];
  const lobby = await open('lobby');
  await pressAndSignIn(lobby, button(lobby.getByRole('listitem').filter({ hasText: 'Snail' }), 'Join'));
  await expect(lobby).toHaveURL(new RegExp(wanted.id));

  const home = await open('');
  await pressAndSignIn(home, button(await kindCard(home, 'goose'), 'Quick match'));
  await expect(home.getByText(/^Simple Goose · Rated/)).toBeVisible();

  const invited = await host.create('kalah', { seats: [{ player: host.name }, { player: name }] });
  const invitation = await open(`game/${invited.id}`);
  await link(invitation.getByRole('main'), 'Sign in').click();
  await setOut(invitation);
  await logIn(invitation, name);
  await expect(button(invitation, 'Accept')).toBeVisible();
});

test('after signing out, the provider asks again who is there', async ({ open }) => {
  const [first, second] = [freshName('Minnie'), freshName('Pluto')];
  const page = await open('account', { refusals: VISIT_AND_SIGN_OUT });
  await firstVisit(page, first);
  await button(page, 'Sign out').click();
  await firstVisit(page, second);
});

test('an account is linked with its password, and a new password unlinks it', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  await me.setPassword('correct horse');
  const page = await open('account', { as: me, refusals: /status of 403/ });
  await button(page, 'Link single sign-on').click();
  await logIn(page, me.name);
  const password = page.getByLabel('Your Parlour password');
  await password.fill('wrong horse');
  await button(page, 'Link').click();
  await expect(password).toHaveAccessibleErrorMessage('That is not your password.');
  await password.fill('correct horse');
  await button(page, 'Link').click();
  await expect(page.getByText('It is linked')).toBeVisible();

  const elsewhere = await open('account');
  await setOut(elsewhere);
  await logIn(elsewhere, me.name);
  await expect(heading(elsewhere, me.name)).toBeVisible();
  await elsewhere.close();

  await expect(page.getByText('Saving a password unlinks single sign-on')).toBeVisible();
  await page.getByLabel('Current password').fill('correct horse');
  await page.getByLabel('New password').fill('battery staple');
  await button(page, 'Save password').click();
  await expect(button(page, 'Link single sign-on')).toBeVisible();
  await expect(page.getByText(UNLINKED)).toBeVisible();
  await button(page, 'Link it again').click();
  await logIn(page, me.name);
  await confirmLink(page, 'battery staple');
});

test('a link can be undone, and its identity is then a newcomer', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  await me.setPassword('correct horse');
  const page = await open('account', { as: me, refusals: /ERR_FAILED/ });
  await button(page, 'Link single sign-on').click();
  await logIn(page, me.name);
  await confirmLink(page, 'correct horse');

  await button(page, 'Unlink single sign-on').click();
  await confirm(page, 'Go back');
  expect(await me.call('GET', '/v1/me')).toMatchObject({ linked: true });
  const mend = await loseReplies(page, '**/v1/me/identity', 'DELETE');
  await button(page, 'Unlink single sign-on').click();
  await confirm(page, 'Unlink');
  await expect(page.getByText('it may still be linked')).toBeVisible();
  await mend();
  await button(page, 'Unlink single sign-on').click();
  await confirm(page, 'Unlink');
  await expect(button(page, 'Link single sign-on')).toBeVisible();

  const elsewhere = await open('account', { refusals: FIRST_VISIT });
  await setOut(elsewhere);
  await logIn(elsewhere, me.name);
  await expect(heading(elsewhere, 'What shall we call you?')).toBeVisible();
});

test('after a reset code, single sign-on leads back to the same account', async ({ open, server }) => {
  const name = freshName('Minnie');
  const page = await open('account', { refusals: /status of 40[149]/ });
  await firstVisit(page, name);
  await expect(page.getByText('It is your only way in. To unlink it, set a password')).toBeVisible();
  await expect(button(page, 'Unlink single sign-on')).toHaveCount(0);
  await button(page, 'Sign out').click();

  await button(page, 'Sign in').click();
  await page.getByLabel('Name').fill(name);
  await button(page, 'I forgot my password').click();
  await page.getByLabel('Reset code').fill((await operate(server.url, 'reset', name)).code);
  await page.getByLabel('New password', { exact: true }).fill('correct horse');
  await confirm(page, 'Save and sign in');
  await expect(page.getByText(UNLINKED)).toBeVisible();
  await expect(button(page, 'Link it again')).toBeVisible();
  await button(page, 'Sign out').click();
  await expect(page.getByText(UNLINKED)).toBeHidden();

  await setOut(page);
  await logIn(page, name);
  await expect(heading(page, 'Single sign-on was unlinked')).toBeVisible();
  await expect(page.getByRole('main')).toContainText(name);
  await button(page, 'Use my password').click();
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Password').fill('correct horse');
  await confirm(page, 'Sign in');
  await confirmLink(page, 'correct horse');

  await button(page, 'Sign out').click();
  await setOut(page);
  await logIn(page, name);
  await expect(heading(page, name)).toBeVisible();
});

secretTest('a provider that demands a secret signs a player in, and the browser never sees it', async ({ open }) => {
  const traffic = [];
  const prepare = async (page) => {
    page.on('request', (request) => traffic.push(request.url(), request.postData(), request.allHeaders()));
    page.on('response', (response) => traffic.push(response.allHeaders()));
    page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => traffic.push(payload)));
    // A browser drops a page's replies as it leaves the page, so each is read on its way.
    await page.route('**', async (route) => {
      const response = await route.fetch({ maxRedirects: 0 });
      traffic.push(await response.text());
      await route.fulfill({ response });
    });
  };
  const page = await open('account', { prepare, refusals: FIRST_VISIT });
  await firstVisit(page, freshName('Minnie'));
  await page.unrouteAll({ behavior: 'wait' });

  const seen = JSON.stringify(await Promise.all(traffic));
  for (const part of ['codeVerifier', 'idToken', 'refreshToken', 'authorization_endpoint'])
    expect(seen).toContain(part);
  expect(seen).not.toMatch(/only.{1,3}the.{1,3}server.{1,6}knows/);
  expect(seen).not.toContain(btoa('parlour:only'));
});

test('without the secret that its provider demands, a site signs nobody in', async ({ open, program }) => {
  const provider = await startProvider(SECRET);
  const { OIDC_ISSUER, OIDC_CLIENT_ID } = provider.settings;
  const server = await startServer(program, { OIDC_ISSUER, OIDC_CLIENT_ID });
  provider.admit(server.url);
  try {
    const page = await open('account', { baseURL: server.url, refusals: /status of 503/ });
    await setOut(page);
    await logIn(page, 'unlucky');
    await expect(heading(page, 'You are not signed in')).toBeVisible();
    await expect(page.getByText('tell whoever runs this site')).toBeVisible();
    await page.close();
  } finally {
    await Promise.all([server.stop(), provider.stop()]);
  }
});

test('a first visit can lead to an older account, but an identity has only one', async ({ open, signUp }) => {
  const [me, other] = [await signUp('Pippo'), await signUp('Pluto')];
  await me.setPassword('correct horse');
  const page = await open('account', { refusals: FIRST_VISIT });
  await setOut(page);
  await logIn(page, me.name);
  await button(page, 'I already have a password').click();
  await page.getByRole('dialog').getByLabel('Name').fill(me.name);
  await page.getByLabel('Password').fill('correct horse');
  await confirm(page, 'Sign in');
  await confirmLink(page, 'correct horse');

  const others = await open('account', { as: other, refusals: /status of 409/ });
  await button(others, 'Link single sign-on').click();
  await logIn(others, me.name);
  await button(others, 'Link').click();
  await expect(others.getByText('already belongs to another player')).toBeVisible();
  await button(others, 'Cancel').click();
  await expect(button(others, 'Link single sign-on')).toBeVisible();
});

test('a provider that is down or refuses spoils only that way in', async ({ open, provider }) => {
  const page = await open('friends', { refusals: /ERR_FAILED|status of 503/ });
  await setOut(page);
  await button(page, 'Refuse').click();
  await expect(page.getByText('cancelled or turned down')).toBeVisible();

  provider.dropNextExchange();
  await button(page, 'Try again').click();
  await logIn(page, 'unlucky');
  await expect(page.getByText('Single sign-on is not answering')).toBeVisible();
  await button(page, 'Go back').click();

  await page.route(`${provider.issuer}/**`, (route) => route.abort());
  await button(page, 'Choose a name').click();
  await confirm(page, 'Use single sign-on');
  await expect(page.getByRole('dialog').getByText('Single sign-on is not answering')).toBeVisible();
  await giveName(page, freshName('Minnie'));
  await expect(page.getByLabel('Add a friend by name')).toBeVisible();
});

for (const parameter of ['state', 'nonce', 'code_challenge']) {
  test(`an answer to another ${parameter} signs nobody in`, async ({ open }) => {
    const page = await open('account', { refusals: /status of 401/ });
    const asked = page.waitForRequest(/\/auth\?/);
    await setOut(page);
    const url = new URL((await asked).url());
    url.searchParams.set(parameter, 'x'.repeat(43));
    await page.goto(url.href);
    await logIn(page, 'stray');
    await expect(page.getByText('Please start again')).toBeVisible();
    await expect(link(page, 'Sign in')).toBeVisible();
  });
}

test('Back, a lost reply and a second visit to the return address do no harm', async ({ open, server }) => {
  const page = await open('account', { refusals: /status of 404|ERR_FAILED/ });
  await setOut(page);
  await page.goBack();
  await expect(heading(page, 'Welcome')).toBeVisible();
  await page.keyboard.press('Escape');

  const name = freshName('Minnie');
  const returned = page.waitForRequest(/\/\?code=/);
  await setOut(page);
  await logIn(page, name);
  await page.getByLabel('Your name').waitFor();
  const mend = await loseReplies(page, '**/v1/sessions');
  await giveName(page, name);
  await expect(page.getByText('Cannot reach the server')).toBeVisible();
  await mend();
  await button(page, 'Continue').click();
  await expect(heading(page, name)).toBeVisible();

  await page.goto((await returned).url());
  await expect(heading(page, name)).toBeVisible();
  await expect(page).toHaveURL(`${server.url}/#/account`);
});

test('a token that runs out while a name is chosen leads back to the provider', async ({ open }) => {
  const name = freshName('Minnie');
  const page = await open('account', { refusals: /status of 40[14]/ });
  await setOut(page);
  await logIn(page, name);
  await page.getByLabel('Your name').waitFor();
  const refusal = { status: 401, json: { code: 'unauthorized' } };
  await page.route('**/v1/sessions', (route) => route.fulfill(refusal), { times: 1 });
  await giveName(page, name);
  await button(page, 'Try again').click();
  await logIn(page, name);
  await giveName(page, name);
  await expect(heading(page, name)).toBeVisible();
});

test('behind nginx, the provider returns to the sub-path', async ({ open, program }) => {
  const [provider, port] = [await startProvider(), await sparePort()];
  const url = `https://127.0.0.1:${port}/games`;
  provider.admit(url);
  const server = await startServer(program, { ...provider.settings, PUBLIC_URL: url });
  let nginx;
  try {
    nginx = await startNginx(await documented('nginx'), port, server.url);
    const page = await open('account', { baseURL: `${url}/`, ignoreHTTPSErrors: true, refusals: FIRST_VISIT });
    await firstVisit(page, 'Minnie');
    await expect(page).toHaveURL(`${url}/#/account`);
    await page.close();
  } finally {
    await Promise.all([nginx?.stop(), server.stop(), provider.stop()]);
  }
});

test('a banned player is told why, and is not sent round again', async ({ open, server }) => {
  const name = freshName('Pluto');
  const page = await open('account', { refusals: /status of 40[134]/ });
  await firstVisit(page, name);
  await button(page, 'Sign out').click();
  await operate(server.url, 'ban', name, { reason: 'Flooding the lobby' });
  await setOut(page);
  await logIn(page, name);
  await expect(page.getByText('Flooding the lobby')).toBeVisible();
  await expect(button(page, 'Try again')).toHaveCount(0);
});

closedSiteTest('where only the provider signs people up, a name alone is not offered', async ({ open }) => {
  const page = await open('account', { refusals: FIRST_VISIT });
  await expect(button(page, 'Sign in')).toBeVisible();
  await expect(button(page, 'Choose a name')).toHaveCount(0);

  await link(page, 'Play').click();
  const play = button(page.getByRole('article', { name: 'Kalah' }), 'Play the computer');
  await play.click();
  await expect(button(page, 'I already have a password')).toBeVisible();
  await expect(page.getByLabel('Your name')).toHaveCount(0);
  await confirm(page, 'Use single sign-on');
  await logIn(page, 'member');
  await giveName(page, freshName('Minnie'));
  expect(await awaitTurn(page)).toBe(true);
});
