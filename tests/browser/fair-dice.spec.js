// Verifiable dice: the client's nonces, and its own check when a game ends.

import { createHash } from 'node:crypto';
import AxeBuilder from '@axe-core/playwright';
import { derivedRolls } from '../../functions/client/fairness/derive.js';
import { awaitTurn, button, gameOn, kindCard } from './support/actions.js';
import { expect, PHONE, test } from './support/fixtures.js';
import { loseReplies } from './support/network.js';

const verdict = (page) => page.getByRole('region', { name: 'Check of the dice' });
const create = (player, kind = 'ashta') => player.create(kind, { dice: 'verifiable', order: 'given' });
const historyOf = async (player, { id }) => (await player.call('GET', `/v1/games/${id}/history?limit=200`)).items;
const rollsIn = (history) => history.flatMap(({ steps }) => steps.filter(({ dice }) => dice)).length;

/** Makes so many rolls and moves. No kind that is played here can end so soon. */
async function play(page, steps) {
  for (let step = 0; step < steps; step++) {
    await awaitTurn(page);
    const replied = page.waitForResponse(/\/(rolls|moves)$/);
    await page.locator('.actions [data-choice], .surface [data-choice]').last().press('Enter');
    await replied;
  }
  await awaitTurn(page);
}

/** Changes the JSON of the replies to a page's reads. */
const tamper = (page, url, change) =>
  page.route(url, async (route) => {
    const json = await (await route.fetch()).json();
    change(json);
    await route.fulfill({ json });
  });

test('a new game has verifiable dice and fresh nonces, and is checked when it ends', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const page = await open('', { as: me, viewport: PHONE });
  await button(await kindCard(page, 'ashta'), 'Play the computer').click();
  await play(page, 4);
  await expect(verdict(page)).toHaveCount(0);

  const game = await me.act(gameOn(page), 'resign');

  const history = (await historyOf(me, game)).slice(0, -1);
  expect(new Set(history.map(({ nonce }) => nonce.match(/^\w{21}$/)[0])).size).toBe(5);
  await expect(verdict(page)).toContainText(`Dice checked: all ${rollsIn(history)} rolls match`);
  await expect(verdict(page)).toContainText('random numbers went into every roll');
  await page.getByText('How it works').click();
  await expect(verdict(page)).toContainText(`parlour verify '${page.url()}' --commitment ${game.fairness.commitment}`);
  expect((await new AxeBuilder({ page }).include('.dice-verdict').analyze()).violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
});

test('a quick match has verifiable dice, but not on a site with a dice server', async ({ open, signUp }) => {
  const withDiceServer = (page) => tamper(page, '**/v1/config', (config) => (config.diceServer = true));
  for (const [kind, prepare, dice] of [
    ['snail', undefined, 'verifiable'],
    ['goose', withDiceServer, 'server'],
  ]) {
    const me = await signUp('Pippo');
    await open(`match/${kind}`, { as: me, prepare });
    await expect.poll(() => me.activeGames()).toMatchObject([{ dice }]);
    await me.act((await me.activeGames())[0], 'cancel');
  }
});

test('shells are checked without the browser’s own hashing, as on plain HTTP', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const game = await create(me, 'chowka_bhara');
  const prepare = (page) => page.addInitScript(() => delete Crypto.prototype.subtle);
  const page = await open(`game/${game.id}`, { as: me, prepare });
  await play(page, 4);
  await me.act(game, 'resign');

  await expect(verdict(page)).toContainText(`Dice checked: all ${rollsIn(await historyOf(me, game))} rolls match`);
  expect(await page.evaluate(() => crypto.subtle)).toBeUndefined();
  const lengths = [0, 55, 56, 63, 64, 200];
  const hashes = await page.evaluate(async (lengths) => {
    const { commitmentTo } = await import('/client/fairness/derive.js');
    return Promise.all(lengths.map((length) => commitmentTo('f0'.repeat(length))));
  }, lengths);
  expect(hashes).toEqual(
    lengths.map((length) => createHash('sha256').update(Buffer.alloc(length, 0xf0)).digest('hex')),
  );
});

test('the example in the docs holds', async () => {
  const seed = '000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f';
  const rolls = (faces) => derivedRolls({ seed, id: 'ffvc2A0EKcLRpyeOufmeKf', version: 2, nonce: 'r4nd0m' }, faces);
  const upTo = (length) => Array.from({ length }, (_, index) => index + 1);

  expect((await rolls(upTo(6))(40)).join('')).toBe('3645656566444313411642143544425141512454');
  expect(await rolls([0, 1])(4)).toEqual([1, 0, 0, 1]);
  expect(await rolls(upTo(20))(4)).toEqual([19, 6, 6, 1]);
});

test('a changed roll, nonce or seed is caught', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const game = await create(me);
  const page = await open(`game/${game.id}`, { as: me, viewport: PHONE });
  await play(page, 1);
  // There are so many rolls that other nonces do not give them all by chance.
  if ((await me.playOn(await me.read(game), 30)).turn) await me.act(game, 'resign');
  await expect(verdict(page)).toContainText('Dice checked');

  const changeDie = ({ dice }) => (dice[0] = (dice[0] % 6) + 1);
  const seed = 'ab'.repeat(32);
  const commitment = createHash('sha256').update(Buffer.from(seed, 'hex')).digest('hex');
  const [history, itself] = ['**/history?*', `**/v1/games/${game.id}`];
  for (const [url, change, cause] of [
    [history, ({ items }) => changeDie(items[1].steps[0]), 'roll 1 of the game'],
    [history, ({ items }) => changeDie(items[1].events[0]), 'roll 1 of the game'],
    [history, ({ items }) => items.forEach((item) => (item.nonce = 'other')), 'does not follow'],
    [itself, ({ fairness }) => (fairness.seed = seed), 'not the one that it sealed'],
    [itself, (game) => (game.fairness = { seed, commitment }), 'not the one that it sealed'],
    [itself, (game) => delete game.fairness, 'has not revealed'],
  ]) {
    await tamper(page, url, change);
    await page.reload();
    await expect(verdict(page).getByRole('alert')).toContainText(cause);
    await expect(verdict(page).getByRole('alert')).toBeInViewport();
    await page.unrouteAll({ behavior: 'wait' });
  }
});

test('a nonce that is replaced on the way is noticed, though the dice follow from it', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const game = await create(me);
  const replace = (route) => route.continue({ postData: { ...route.request().postDataJSON(), nonce: 'picked' } });
  const page = await open(`game/${game.id}`, { as: me, prepare: (page) => page.route('**/rolls', replace) });
  await play(page, 1);
  await me.act(game, 'resign');

  await expect(verdict(page)).toContainText(/^Dice partly checked.*1 of your turns did not use/);
});

test('a retry keeps its nonce, and a roll whose reply was lost is still vouched for', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const game = await create(me, 'goose');
  const page = await open(`game/${game.id}`, { as: me, refusals: /ERR_FAILED/ });
  const nonces = [];
  page.on('request', (request) => request.url().endsWith('/rolls') && nonces.push(request.postDataJSON().nonce));

  await page.route('**/rolls', (route) => route.abort());
  await button(page, 'Roll').click();
  await expect(page.getByText('That has not reached the game')).toBeVisible();
  await page.unroute('**/rolls');
  await page.reload();
  await loseReplies(page, '**/rolls');
  await button(page, 'Roll').click();
  await expect.poll(() => nonces.length).toBe(6);
  await me.act(game, 'resign');

  await expect(verdict(page)).toContainText(/^Dice checked.*went into every roll/);
  expect([...new Set(nonces)]).toEqual([(await historyOf(me, game))[1].nonce]);
  await page.unrouteAll({ behavior: 'wait' });
});

test('each device vouches only for what it took part in', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const game = await create(me, 'goose');
  const [page, onlooker] = [await open(`game/${game.id}`, { as: me }), await open(`game/${game.id}`)];
  await expect(onlooker.getByText('You are watching.')).toBeVisible();
  await play(page, 1);
  await me.act(game, 'rolls');
  // Two rounds can end a game of Goose.
  if ((await me.read(game)).turn) await me.act(game, 'resign');

  await expect(verdict(page)).toContainText('went into 2 of them');
  await expect(verdict(onlooker)).toContainText('had no part in any roll');
  await expect(verdict(await open(`game/${game.id}`, { as: me }))).toContainText(/^Dice partly checked.*no record/);
});

test('a check that fails to run says so', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const game = await create(me);
  const page = await open(`game/${game.id}`, { as: me, refusals: /ERR_FAILED/ });
  await play(page, 1);
  await page.route('**/history?*', (route) => route.abort());
  await me.act(game, 'resign');

  await expect(page.getByText('The dice could not be checked.')).toBeVisible();
});

test('the browser keeps 500 nonces for each of 50 games', async ({ open }) => {
  const page = await open('');
  const kept = await page.evaluate(async () => {
    const { nonceFor, noteCommitment, notesOn } = await import('/client/api/nonces.js');
    for (let id = 0; id <= 50; id++) noteCommitment({ id: `game${id}`, fairness: { commitment: 'c', seed: null } });
    for (let seen = 1; seen <= 501; seen++) nonceFor('game50', seen);
    const games = Object.keys(localStorage).filter((key) => key.startsWith('parlour.dice.')).length;
    return { games, oldest: notesOn('game0').read(), nonces: notesOn('game50').read().sent.length };
  });

  expect(kept).toEqual({ games: 50, oldest: null, nonces: 500 });
});
