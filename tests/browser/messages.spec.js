import AxeBuilder from '@axe-core/playwright';
import { readFile } from 'node:fs/promises';
import { boardOn, button, headline, link } from './support/actions.js';
import { expect, test as base } from './support/fixtures.js';
import { loseReplies } from './support/network.js';

const test = base.extend({
  table: async ({ signUp }, use) => {
    const [me, friend] = [await signUp('Pippo'), await signUp('Zoë')];
    const game = await friend.startWith(me, 'kalah');
    const say = (text, speaker = friend) => speaker.act(game, 'messages', { text });
    const stored = async () => (await me.call('GET', `/v1/games/${game.id}/messages`)).items.map(({ text }) => text);
    await use({ me, friend, game, say, stored, path: `game/${game.id}` });
  },
});

const texts = (page) => page.getByRole('list', { name: 'Messages so far' }).locator('p');
const draft = (page) => page.getByLabel('Your message');
const openMessages = (page) => button(page, /^Messages/).click();
const inboxOf = (player) => player.call('GET', '/v1/me/inbox');

async function write(page, text) {
  await draft(page).fill(text);
  await draft(page).press('Enter');
}

test('a message is marked in the lists and at the table until it is read', async ({ open, table }) => {
  const { me, say, stored } = table;
  const page = await open('games', { as: me });
  await page.getByText('Their turn').waitFor();
  await say('Hello from afar');
  await expect(page.getByText('New message')).toBeVisible();
  await link(page, 'Play').click();
  await expect(page.locator('.hero ~ section')).toContainText('New message');
  await page.locator('.rows a').click();
  await button(page, 'Messages, unread').click();
  await write(page, 'Hello yourself');
  await expect(texts(page)).toHaveText(['Hello from afar', 'Hello yourself']);
  await expect(draft(page)).toHaveValue('');
  await say('Nice weather');
  await expect(texts(page)).toHaveCount(3);
  expect(await stored()).toHaveLength(3);
  await expect.poll(async () => (await inboxOf(me)).unread).toEqual([]);
  await button(page, 'Close').click();
  await expect(button(page, 'Messages')).toBeFocused();
});

test('a finished game’s row is marked too, and a muted game is not', async ({ open, table }) => {
  const { me, friend, game, say, path } = table;
  await friend.act(game, 'resign');
  await say('Good game');
  const page = await open('games', { as: me });
  await expect(page.getByRole('region', { name: 'Finished' })).toContainText('New message');
  await page.goto(`/#/${path}`);
  await openMessages(page);
  await page.getByLabel('Mute').check();
  await expect.poll(() => inboxOf(me)).toEqual({ unread: [], muted: [game.id] });
  await say('Again?');
  await page.reload();
  await button(page, 'Messages').click();
  await expect(page.getByLabel('Mute')).toBeChecked();
  await expect(texts(page)).toHaveText(['Good game', 'Again?']);
});

test('markup and direction marks stay text, in their own bubble, at 320 px', async ({ open, table }) => {
  const { me, say, path } = table;
  const said = ['<img src=x><b>bold</b>', '\u2069\u202eolleh', 'W'.repeat(500), 'two\nlines', 'plain'];
  for (const text of said) await say(text);
  const page = await open(path, { as: me, viewport: { width: 320, height: 568 } });
  await expect(boardOn(page)).toBeInViewport({ ratio: 0.99 });
  await openMessages(page);
  await expect(texts(page)).toHaveText(said);
  await expect(page.locator('.talk ol :is(img, b)')).toHaveCount(0);
  await expect(texts(page).nth(1)).toHaveCSS('unicode-bidi', 'isolate');
  for (const part of [texts(page).last(), button(page, 'Send'), button(page, 'Close')])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  expect(await page.locator('.talk ol').evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test('a half-typed message outlasts a move, a message and a reload', async ({ open, table }) => {
  const { me, friend, game, say, path } = table;
  const page = await open(path, { as: me });
  await openMessages(page);
  await page.getByRole('dialog').waitFor();
  await page.keyboard.type('I was thinking');
  await friend.takeTurn(game);
  await say('Your go');
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('Your turn');
  await expect(texts(page)).toHaveText(['Your go']);
  await page.keyboard.press('ArrowLeft');
  await expect(draft(page)).toBeFocused();
  await expect(page.locator('.controls')).toHaveAttribute('data-situation', 'mine');
  await page.reload();
  await openMessages(page);
  await expect(draft(page)).toHaveValue('I was thinking');
});

test('a message whose reply is lost counts once, and one that fails is kept', async ({ open, table }) => {
  const { me, stored, path } = table;
  const page = await open(path, { as: me, refusals: /ERR_FAILED/ });
  await openMessages(page);
  const mend = await loseReplies(page, '**/messages');
  await write(page, 'Once');
  await expect(draft(page)).toHaveValue('');
  await mend();
  await page.route('**/messages', (route) => route.abort(), { times: 3 });
  await write(page, 'Once');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Cannot reach the server');
  expect(await stored()).toEqual(['Once']);
  await button(page, 'Send').click();
  await expect(texts(page)).toHaveText(['Once', 'Once']);
});

test('without a feed, messages are polled', async ({ open, table }) => {
  const { me, say, path } = table;
  const prepare = (page) => page.route('**/v1/me/feed', (route) => route.fulfill({ json: { url: null } }));
  const page = await open(path, { as: me, prepare });
  await openMessages(page);
  await page.getByText('No messages yet.').waitFor();
  await say('Anybody there?');
  await expect(texts(page)).toHaveText(['Anybody there?'], { timeout: 15_000 });
  await expect.poll(async () => (await inboxOf(me)).unread).toEqual([]);
});

test('strangers have phrases, which a double tap sends once, until they are friends', async ({ open, signUp }) => {
  const [me, stranger] = [await signUp('Pippo'), await signUp('Pluto')];
  const game = await stranger.create('kalah', { seats: [{ player: stranger.name }, { open: true }], public: true });
  await me.act(game, 'join');
  const { phrases } = await me.call('GET', '/v1/config');
  const page = await open(`game/${game.id}`, { as: me, viewport: { width: 320, height: 568 } });
  await openMessages(page);
  await button(page, phrases[0]).dblclick();
  await expect(texts(page)).toHaveText([phrases[0]]);
  await button(page, phrases[1]).press('Enter');
  await expect(texts(page)).toHaveText(phrases.slice(0, 2));
  await expect(draft(page)).toHaveCount(0);
  await button(page, 'Close').click();

  await me.call('PUT', `/v1/friends/${stranger.name}`);
  await stranger.call('PUT', `/v1/friends/${me.name}`);
  await openMessages(page);
  await expect(draft(page)).toBeVisible();
});

test('an erased player’s name is not left on their messages', async ({ open, table }) => {
  const { me, friend, game, say, path } = table;
  await say('Farewell');
  await friend.act(game, 'resign');
  const page = await open(path, { as: me });
  await openMessages(page);
  await expect(page.getByRole('dialog')).toContainText(friend.name);
  await friend.call('DELETE', '/v1/me?erase=true', {});
  await expect(async () => {
    await page.reload();
    await openMessages(page);
    await expect(page.getByRole('dialog')).not.toContainText(friend.name, { timeout: 1000 });
  }).toPass();
});

test('an onlooker, and a player against the computer, have no messages', async ({ open, signUp, table }) => {
  const other = await signUp('Pluto');
  for (const path of [table.path, `game/${(await other.create('kalah')).id}`]) {
    const page = await open(path, { as: other });
    await headline(page).waitFor();
    await expect(button(page, /^Messages/)).toHaveCount(0);
  }
});

test('a player’s data has their own messages', async ({ open, table }) => {
  const { me, say } = table;
  await say('Hers');
  const mine = await say('Mine', me);
  const page = await open('account', { as: me });
  await button(page, 'Download my data').click();
  const [download] = await Promise.all([page.waitForEvent('download'), link(page, 'Save the file').click()]);
  expect(JSON.parse(await readFile(await download.path(), 'utf8')).games[0].messages).toEqual([mine]);
});
