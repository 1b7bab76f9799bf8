// Real nginx, with the configuration and the settings in docs/one-server.md. The server has the examples' games, whose
// boards are fetched apart from the client's script.

import { parseEnv } from 'node:util';
import { awaitTurn, button, giveName, headline, history, link, pit } from './support/actions.js';
import { ApiPlayer } from './support/api.js';
import { expect, test as base } from './support/fixtures.js';
import { documented, sparePort, startNginx } from './support/nginx.js';
import { EXAMPLES, startServer } from './support/server.js';
import { organise } from './support/tournaments.js';

const test = base.extend({
  stripsPrefix: [false, { option: true }],

  site: async ({ stripsPrefix }, use) => {
    const [settings, port] = [parseEnv(await documented('properties')), await sparePort()];
    const url = settings.PUBLIC_URL.replace('example.com', `127.0.0.1:${port}`);
    const server = await startServer(EXAMPLES, { ...settings, PUBLIC_URL: url });
    try {
      const stripping = stripsPrefix ? 'rewrite ^/games(?<rest>/.*) $rest break;' : '';
      const configuration = (await documented('nginx')).replaceAll('proxy_pass', `${stripping} proxy_pass`);
      const nginx = await startNginx(configuration, port, server.url);
      await use({ url, nginx, server, signUp: (name) => ApiPlayer.signUp(server.url, name) });
      await nginx.stop();
    } finally {
      await server.stop();
    }
  },

  /** Opens a browser on the site. A request or socket outside its sub-path fails the test. */
  visit: async ({ open, site }, use) => {
    const addresses = [];
    const prepare = (page) => {
      page.on('request', (request) => addresses.push(request.url()));
      page.on('websocket', (socket) => addresses.push(socket.url().replace('wss:', 'https:')));
      // With the timers stopped nothing polls, so only a socket can bring news.
      return page.addInitScript(() => (window.setInterval = () => 0));
    };
    await use((path, options) => open(path, { baseURL: `${site.url}/`, ignoreHTTPSErrors: true, prepare, ...options }));
    expect(addresses.filter((address) => address.startsWith('http') && !address.startsWith(site.url))).toEqual([]);
  },
});

for (const stripsPrefix of [false, true]) {
  test.describe(stripsPrefix ? 'if nginx strips the sub-path' : 'as documented', () => {
    test.use({ stripsPrefix });

    test('two browsers play a live game', async ({ site, visit }) => {
      const host = await visit('new/kalah');
      await host.getByLabel('Player 2', { exact: true }).selectOption('Anyone with the link');
      await button(host, 'Create game').click();
      await giveName(host, 'Pippo');
      const invitation = await host.getByLabel('Invite with this link').inputValue();
      expect(invitation).toContain(`${site.url}/#/game/`);

      const guest = await visit(invitation.split('#/')[1]);
      await button(guest, 'Join the game').click();
      await giveName(guest, 'Zoë');
      // The players hear of moves through their feeds, and a spectator through the game's socket.
      const spectator = await visit(invitation.split('#/')[1]);
      await expect(headline(spectator)).toHaveText('Pippo’s turn');
      await pit(host, 2).click();
      await expect(history(guest)).toContainText('Pippo sows 6 stones from pit 2');
      await pit(guest, 3).click();
      for (const page of [host, spectator]) await expect(history(page)).toContainText('Zoë sows 6 stones from pit 3');

      await host.reload();
      await expect(headline(host)).toHaveText('Your turn');
      const keys = await host.evaluate(() => Object.keys(localStorage));
      expect(keys).toContain('parlour/games.session');
      expect(keys.filter((key) => !key.startsWith('parlour/games.'))).toEqual([]);
    });
  });
}

test('an added board loads, and a feed’s ticket stays out of nginx’s log', async ({ site, visit }) => {
  const page = await visit('');
  await button(page.getByRole('article', { name: 'Pig' }), 'Play the computer').click();
  await giveName(page, 'Pippo');
  await awaitTurn(page);

  // A socket is logged when it closes, so one that is refused shows soonest what would be logged.
  await page.request.get('v1/live?ticket=secret');
  await page.request.get('health');
  await expect.poll(site.nginx.accessLog).toContain('/games/health');
  expect(await site.nginx.accessLog()).not.toContain('ticket=');
});

test('the worker and the manifest keep to the sub-path', async ({ site, playwright, launchOptions }) => {
  // A context's `ignoreHTTPSErrors` does not reach a worker's script.
  const browser = await playwright.chromium.launch({
    ...launchOptions,
    args: [...launchOptions.args, '--ignore-certificate-errors'],
  });
  try {
    const page = await browser.newPage({ ignoreHTTPSErrors: true });
    const { tokens } = await site.signUp('Pippo');
    await page.addInitScript((session) => (localStorage['parlour/games.session'] = session), JSON.stringify(tokens));
    await page.goto(`${site.url}/`);
    expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(`${site.url}/`);

    const address = await page.locator('link[rel=manifest]').evaluate((link) => link.href);
    const { start_url, scope, icons } = await (await page.request.get(address)).json();
    for (const url of [start_url, scope]) expect(new URL(url, address).href).toBe(`${site.url}/`);
    for (const { src } of icons) await expect(await page.request.get(new URL(src, address).href)).toBeOK();
  } finally {
    await browser.close();
  }
});

test('while the server is down, a feed’s ticket stays out of nginx’s logs', async ({ site, playwright }) => {
  const feed = await (await site.signUp('Pippo')).call('POST', '/v1/me/feed', {});
  const ticket = new URL(feed.url).searchParams.get('ticket');
  await site.server.stop();

  const caller = await playwright.request.newContext({ ignoreHTTPSErrors: true });
  const headers = { Connection: 'Upgrade', Upgrade: 'websocket' };
  expect((await caller.get(feed.url.replace('wss:', 'https:'), { headers })).status()).toBe(502);
  // Once a later failure is in both logs, the first would be too.
  expect((await caller.get(`${site.url}/health`)).status()).toBe(502);
  await caller.dispose();
  for (const log of [site.nginx.accessLog, site.nginx.errorLog]) {
    await expect.poll(log).toContain('/games/health');
    expect(await log()).not.toContain(ticket);
  }
});

test('links and the explorer stay under the sub-path', async ({ site, visit }) => {
  const [organiser, entrant] = [await site.signUp('Pippo'), await site.signUp('Pluto')];
  const tournament = await organise(organiser, [organiser, entrant], { public: true });
  // Swagger UI warns of any underscore in an address, and the operations' ids have them.
  const page = await visit(`${tournament.path}?view=projector`, { refusals: /escaping deep link whitespace/ });
  await expect(page.getByText(`or go to ${site.url.replace('https://', '')}, under Events`)).toBeVisible();

  await tournament.act('start');
  await page.goto(`${site.url}#/${tournament.path}`);
  const results = await link(page, 'Download results (CSV)').getAttribute('href');
  expect(await (await page.request.get(results)).text()).toContain('Pluto');

  await link(page, /API reference/).click();
  await page.getByText('Check that the service answers').click();
  await button(page, /Try it out/).click();
  const answered = page.waitForResponse(`${site.url}/health`);
  await button(page, 'Execute').click();
  expect((await answered).status()).toBe(200);
});
