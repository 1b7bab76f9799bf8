// The client as an app: its manifest, its service worker, a lost network and a deploy.

import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer, request as forward } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { awaitTurn, button, giveName, headline } from './support/actions.js';
import { expectAccessible } from './support/chances.js';
import { expect, freshName, test as base } from './support/fixtures.js';
import { startGateway } from './support/gateway.js';

const test = base.extend({
  /** A proxy that can be cut, or serve `files` of its own. Playwright's routes would miss what a worker preloads. */
  site: async ({ server }, use) => {
    const site = { isCut: false, files: {} };
    const proxy = createServer((request, response) => {
      const { method, url, headers } = request;
      if (site.isCut) return response.destroy();
      const [type, body] = site.files[url] ?? [];
      if (body) return response.writeHead(200, { 'content-type': type }).end(body);
      const pass = (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers));
      request.pipe(forward(server.url + url, { method, headers, agent: false }, pass));
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    await use(Object.assign(site, { url: `http://127.0.0.1:${proxy.address().port}` }));
    proxy.close().closeAllConnections();
  },
});

/** That proxy carries no sockets. */
const refusals = /WebSocket/;

const untilControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const comeToFront = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
const scriptOf = (page) => page.locator('script[src*=linked]').getAttribute('src');

async function playFirstGame(page) {
  await button(page.getByRole('article', { name: 'Kalah' }), 'Play the computer').click();
  await giveName(page, freshName('Minnie'));
  await awaitTurn(page);
}

test('a first game fetches nothing for installing, and on the next visit Chromium finds the site fit to install', async ({
  playwright,
  launchOptions,
  server,
}) => {
  // A private window, as the other tests have, can install nothing, and so fetches no manifest.
  const gateway = await startGateway(server.url);
  const profile = await mkdtemp(join(tmpdir(), 'parlour-'));
  const context = await playwright.chromium.launchPersistentContext(profile, launchOptions);
  try {
    const page = await context.newPage();
    await page.goto(gateway.url);
    await playFirstGame(page);
    expect(gateway.requests.length, gateway.requests.join('\n')).toBeLessThanOrEqual(8);
    await expect(page.locator('link[rel=manifest]')).toHaveCount(0);

    await page.reload();
    const devtools = await context.newCDPSession(page);
    const { errors, manifest } = await devtools.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ name: 'Parlour', startUrl: `${gateway.url}/`, scope: `${gateway.url}/` });
    expect((await devtools.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  } finally {
    await context.close();
    gateway.stop();
    await rm(profile, { recursive: true });
  }
});

test('a newcomer gets the worker once they play, and their next visit fetches no script', async ({ open, server }) => {
  const gateway = await startGateway(server.url);
  const page = await open('', { baseURL: gateway.url, hasWorker: true });
  await playFirstGame(page);
  expect(gateway.requests.join()).not.toMatch(/service-worker|later/);
  for (let move = 0; move < 2 && (await awaitTurn(page)); move++)
    await button(page, /^Sow pit/)
      .last()
      .click();
  await untilControlled(page);
  await expect(page.locator('link[rel=manifest]')).toHaveCount(1);

  gateway.requests.length = 0;
  const second = await page.context().newPage();
  expect((await second.goto('/')).fromServiceWorker()).toBe(true);
  await second.getByRole('article', { name: 'Kalah' }).waitFor();
  expect(gateway.requests.filter((request) => request === 'GET /')).toHaveLength(1);
  expect(gateway.requests.filter((request) => request.includes('/linked/'))).toEqual([]);
  gateway.stop();
});

test('an open page says when it is offline', async ({ open }) => {
  const page = await open('', { refusals: /ERR_INTERNET_DISCONNECTED/ });
  await page.getByRole('article', { name: 'Kalah' }).waitFor();
  await page.context().setOffline(true);
  await expect(page.getByText('You are offline.')).toBeVisible();
  await page.context().setOffline(false);
  await expect(page.getByText('You are offline.')).toBeHidden();
});

test('opened with no network, it says so, and goes on to the game by itself', async ({ open, signUp, site }) => {
  const me = await signUp('Pippo');
  const game = await me.startWith(await signUp('Pluto'), 'kalah');
  const page = await open('', { baseURL: site.url, as: { ...me, url: site.url }, hasWorker: true, refusals });
  await untilControlled(page);
  await page.close();

  site.isCut = true;
  const again = await page.context().newPage();
  await again.goto(`/#/game/${game.id}`);
  await expect(again.getByRole('heading')).toHaveText('You are offline');
  await expectAccessible(again);
  site.isCut = false;
  await expect(headline(again)).toHaveText('Your turn');
});

test('after a deploy, a new visit and a page that comes to the front both get the new client', async ({
  open,
  signUp,
  site,
}) => {
  const me = await signUp('Pippo');
  const page = await open('', { baseURL: site.url, as: { ...me, url: site.url }, hasWorker: true, refusals });
  await untilControlled(page);
  const old = await scriptOf(page);
  let loads = 0;
  page.on('load', () => loads++);
  const checked = page.waitForResponse(`${site.url}/`);
  await comeToFront(page);
  await (await checked).finished();

  const next = '/client/linked/chunk-NEXT.js';
  const html = (await (await fetch(site.url)).text()).replace(old, next);
  site.files = { '/': ['text/html', html], [next]: ['text/javascript', 'document.title = "Next"'] };
  const visit = await page.context().newPage();
  await visit.goto('/');
  await expect(visit).toHaveTitle('Next');
  expect(loads).toBe(0);
  await comeToFront(page);
  await expect(page).toHaveTitle('Next');
});

test('the worker passes on the site’s other pages', async ({ open, signUp }) => {
  const page = await open('', { as: await signUp('Pippo'), hasWorker: true });
  await untilControlled(page);
  await page.goto('/docs');
  await expect(page.getByText('Check that the service answers')).toBeVisible();
});
