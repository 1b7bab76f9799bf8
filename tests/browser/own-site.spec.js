// A site with its own name and its own choice of games, and games from before a change of either rules or choice.

import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { awaitTurn, button, confirm, link } from './support/actions.js';
import { ApiPlayer } from './support/api.js';
import { expectAccessible } from './support/chances.js';
import { expect, test as base } from './support/fixtures.js';
import { EXAMPLES, startServer } from './support/server.js';

const viewport = { width: 320, height: 640 };

const test = base.extend({
  /** Starts a server in place of the last, on the same data, which `edit` may first change. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  restart: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), 'parlour-'));
    let server;
    await use(async (settings, edit) => {
      await server?.stop();
      const database = join(folder, 'parlour.db');
      if (edit) await writeFile(database, edit(await readFile(database, 'latin1')), 'latin1');
      server = await startServer(EXAMPLES, settings, folder);
      return server.url;
    });
    await server?.stop();
    await rm(folder, { recursive: true });
  },
});

test('the site’s name is shown as text wherever players meet it, and fits', async ({ restart, open }) => {
  const name = '<b>Wm & "Wanda’s"</b> WWWWWWWWWWWWWWWWWW';
  const baseURL = await restart({ SITE_NAME: name });
  const as = await ApiPlayer.signUp(baseURL, 'Pippo');
  const page = await open('account', { baseURL, as, viewport: { width: 1024, height: 700 }, refusals: /404/ });
  await expect(page.locator('.brand')).toHaveText(name);
  await expect(page.getByText(`While ${name} is open`)).toBeVisible();
  expect((await page.title()).split(' · ').at(-1)).toBe(name);
  const isCut = (label) => label.scrollWidth > label.clientWidth;
  for (const label of await page.locator('header nav .label').all()) expect(await label.evaluate(isCut)).toBe(false);
  await expect(page.locator('body')).not.toContainText('Parlour');
  await expectAccessible(page);
  await button(page, 'Download my data').click();
  await expect(link(page, 'Save the file')).toHaveAttribute('download', `${name.toLowerCase()}-Pippo.json`);

  await page.setViewportSize(viewport);
  await page.goto('/#/players/Nobody');
  await expect(page.getByText(`Nobody in ${name} is called`)).toBeVisible();
  await expectAccessible(page);
});

test('the home page has the games on offer, in their order', async ({ restart, open }) => {
  const page = await open('', { baseURL: await restart({ KINDS: 'kalah,whist,snail' }) });
  await expect(page.getByRole('article').getByRole('heading', { level: 2 })).toHaveText(['Kalah', 'Whist', /Snail/]);
});

test('a site with one game fetches no other board, and still opens older games', async ({ restart, open }) => {
  const before = await ApiPlayer.signUp(await restart({}), 'Pippo');
  await before.create('kalah');
  const baseURL = await restart({ KINDS: 'orchard' });
  const fetched = [];
  const prepare = (page) => page.on('request', (request) => fetched.push(request.url()));
  const page = await open('', { baseURL, as: new ApiPlayer(baseURL, before.tokens), viewport, prepare });
  await expect(page.getByRole('article')).toHaveCount(1);
  expect(fetched.filter((url) => url.includes('/linked/boards-'))).toEqual([]);
  await expectAccessible(page);

  await link(page, /^Kalah with the computer/).click();
  expect(await awaitTurn(page)).toBe(true);
  const headings = { lobby: 'Lobby', rankings: 'Rankings', new: 'New game of Orchard' };
  for (const [path, name] of Object.entries(headings)) {
    await page.goto(`/#/${path}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    await expect(page.getByRole('navigation', { name: 'Game', exact: true })).toHaveCount(0);
  }
  await page.goto('/#/new-tournament');
  await expect(page.getByText('A tournament needs a game for two rivals')).toBeVisible();
  await page.goto('/#/new/kalah');
  await expect(page.getByText('This site does not offer new games of Kalah.')).toBeVisible();
});

test('a finished game of a kind that is no longer offered says why it has no rematch', async ({ restart, open }) => {
  const before = await ApiPlayer.signUp(await restart({}), 'Pippo');
  const game = await before.playOn(await before.create('goose'));
  const baseURL = await restart({ KINDS: 'orchard' });
  const page = await open(`game/${game.id}`, { baseURL, as: new ApiPlayer(baseURL, before.tokens), viewport });
  await expect(page.getByText('There can be no rematch, as this site no longer offers this game.')).toBeVisible();
  await expect(button(page, 'Rematch')).toHaveCount(0);
  await expectAccessible(page);
});

test('a game that the rules cannot read stays listed, says why, and can be cancelled', async ({ restart, open }) => {
  const before = await ApiPlayer.signUp(await restart({}), 'Pippo');
  const game = await before.playOn(await before.create('kalah'), 1);
  // The new name is as long as the old, so the database stays sound.
  const baseURL = await restart({}, (stored) => stored.replaceAll('"stores":', '"storez":'));
  const me = new ApiPlayer(baseURL, before.tokens);
  const { unreadable } = await me.read(game);
  expect(unreadable).toBeTruthy();

  const page = await open('games', { baseURL, as: me, viewport });
  const row = page.getByRole('region', { name: 'In play' }).getByRole('listitem');
  await expect(row).toContainText(unreadable);
  await expectAccessible(page);
  await row.getByRole('link').click();
  await expect(page.getByRole('heading', { name: 'This game cannot go on' })).toBeVisible();
  await expect(page.getByText(unreadable)).toBeVisible();
  await expectAccessible(page);

  const otherDevice = await open(`game/${game.id}`, { baseURL, as: me });
  await button(otherDevice, 'Cancel game').waitFor();
  await button(page, 'Cancel game').click();
  await confirm(page, 'Cancel the game');
  for (const each of [page, otherDevice]) await expect(each.getByText('This game was cancelled')).toBeVisible();
  await page.goBack();
  await expect(page.getByText('You are not in a game just now.')).toBeVisible();
});
