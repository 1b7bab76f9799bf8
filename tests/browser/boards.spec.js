// What the boards say, and what a tap on them means.

import { boardOn, button, enterRoll, headline, players, turnPanel } from './support/actions.js';
import { expect, test } from './support/fixtures.js';
import { owned } from './support/monopoly-screens.js';
import { openShared } from './support/shared-screen.js';

const NARROW = { width: 320, height: 568 };
const OFF_THE_BOARD = Array(4).fill(null);

for (const [answer, coins] of [
  ['Coin 1 lands here', 'Host’s coins: 4 cells past home, 4 cells past home'],
  ['Coin 2 moves on from here', 'Host’s coins: 2 cells past home, 6 cells past home'],
]) {
  test(`a tap on an Ashta coin where another would land asks which: ${answer}`, async ({ open, signUp }) => {
    const page = await openShared({ open, signUp }, 'ashta', { coins: [[2, 4, null, null], OFF_THE_BOARD], die: 2 });
    await button(page, 'Move coin 2 (4 cells past home)').click();
    await button(page.getByRole('dialog', { name: 'Which coin?' }), answer).click();
    await expect(boardOn(page)).toContainText(coins);
  });
}

test('a key on such a coin moves it, and a coin on the inner loop is placed from the centre', async ({
  open,
  signUp,
}) => {
  const position = { coins: [[2, 4, 23, null], OFF_THE_BOARD], captured: [true, false], die: 2 };
  const page = await openShared({ open, signUp }, 'ashta', position);
  await button(page, /^Move coin 2/).press('Enter');
  await expect(boardOn(page)).toContainText('2 cells past home, 6 cells past home, 1 cell short of the centre, off');
});

test('in Chowka Bhara the chosen throw outlasts a draw offer, and gets the credit for its capture', async ({
  open,
  signUp,
}) => {
  const [ann, bob] = [await signUp('Ann'), await signUp('Bob')];
  const position = {
    coins: [
      [1, 24, 24, 24],
      [13, 0, 0, 0],
    ],
    captured: [true, false],
  };
  const game = await ann.startWith(bob, 'chowka_bhara', { dice: 'manual', position });
  await ann.act(game, 'rolls', { dice: [1, 1, 1, 1] });
  await ann.act(game, 'rolls', { dice: [1, 1, 0, 0] });
  const page = await open(`game/${game.id}`, { as: ann });
  await button(page, 'Spend the 4').click();
  await bob.act(game, 'proposals', { type: 'draw' });
  await expect(button(page, 'Decline')).toBeVisible();
  await expect(button(page, 'Spend the 4')).toHaveAttribute('aria-pressed', 'true');
  await button(page, /^Move coin 1/).click();
  await expect(turnPanel(page)).toContainText('a capture with the 4 earns another throw');
});

test('a player who is freed from the Well is told so, and no longer reads that they are stuck', async ({
  open,
  signUp,
}) => {
  const [ann, bob] = [await signUp('Ann'), await signUp('Bob')];
  const seats = [{ player: ann.name }, { player: bob.name, label: 'Bob' }, { player: bob.name, label: 'Cat' }];
  const terms = { seats, order: 'given', dice: 'manual', position: { positions: [28, 1, 27] } };
  const game = await ann.act(await bob.create('goose_traditional', terms), 'join');
  const page = await open(`game/${game.id}`, { as: ann, viewport: NARROW });
  await enterRoll(page, 1, 2);
  await expect(players(page).first()).toContainText('Stuck in the Well');
  await bob.act(game, 'rolls', { dice: [1, 1] });
  await bob.act(game, 'rolls', { dice: [1, 3] });
  await expect(headline(page)).toHaveText('Your turn');
  await expect(turnPanel(page)).toContainText('You are no longer in the Well.');
  await expect(turnPanel(page)).not.toContainText(/stuck|frees/i);
  await expect(players(page).first()).toContainText('Square 31');
});

for (const [kind, positions, dice, remark] of [
  ['goose', [3, 0], [1, 2], 'the bridge is a short cut'],
  ['snail', [10, 0], [3], 'tripled by square 10'],
]) {
  test(`beside the dice of ${kind}: ${remark}`, async ({ open, signUp }) => {
    const page = await openShared({ open, signUp }, kind, { positions });
    await enterRoll(page, ...dice);
    await expect(turnPanel(page)).toContainText(`Host rolled ${dice.join(' and ')}: ${remark}.`);
  });
}

test('cash is not offered to be raised for a price that is out of reach', async ({ open, signUp }) => {
  const position = { players: [{ square: 36, cash: 20 }, {}], properties: owned(0, [5]) };
  const page = await openShared({ open, signUp }, 'monopoly_full', position);
  await enterRoll(page, 1, 2);
  await expect(turnPanel(page)).toContainText('Boardwalk costs $400, and you could raise only $120.');
  await expect(button(page, 'Auction it')).toBeVisible();
  await expect(button(page, 'Raise cash')).toHaveCount(0);
});

test('a refusal stands under no deed, and the third says that it was the last offer', async ({ open, signUp }) => {
  const [ann, bob] = [await signUp('Ann'), await signUp('Bob')];
  const position = { players: [{}, { square: 24 }], properties: owned(1, [39]) };
  const game = await ann.startWith(bob, 'monopoly_full', { position });
  const page = await open(`game/${game.id}`, { as: ann, viewport: NARROW });
  for (const cash of [1, 2, 3]) {
    await expect(button(page, 'Trade')).toBeVisible();
    await expect(turnPanel(page)).not.toContainText('You have made all');
    await ann.act(game, 'moves', { move: { type: 'trade', seat: 1, give: { cash }, take: { squares: [39] } } });
    await bob.act(game, 'moves', { move: { type: 'decline' } });
  }
  await expect(turnPanel(page)).toContainText('You have made all 3 of your offers.');
  await expect(boardOn(page).getByText('declines the offer')).toBeVisible();
  await expect(boardOn(page).locator('.deed')).toBeHidden();
});

test('long names that begin alike are kept apart on the boards', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const seats = ['Grandmother Anna', 'Grandmother Alice'].map((label) => ({ player: me.name, label }));
  const terms = { seats, order: 'given' };
  const game = await me.create('monopoly_full', { ...terms, position: { properties: owned(1, [39]) } });
  const page = await open(`game/${game.id}`, { as: me, viewport: NARROW });
  await button(page, 'Trade').click();
  await expect(page.locator('.sheet h3')).toHaveText(['Grandmo…Anna gives', 'Grandm…Alice gives']);

  await page.goto(`/#/game/${(await me.create('kalah', terms)).id}`);
  await expect(page.locator('.kalah .from-left')).toHaveText(['Grandmot…Anna', 'Grandmo…Alice']);
});

for (const reducedMotion of ['reduce', 'no-preference']) {
  test(`nine taps on Build build nine houses while the first is on its way (motion: ${reducedMotion})`, async ({
    open,
    signUp,
  }) => {
    const options = { reducedMotion, viewport: { width: 360, height: 800 } };
    const page = await openShared({ open, signUp }, 'monopoly_full', { properties: owned(0, [6, 8, 9]) }, options);
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route('**/moves', (route) => released.then(() => route.continue()));
    await button(page, 'Build').click();
    const builds = button(page.locator('.sheet'), /^Build on /);
    for (let tap = 0; tap < 9; tap++) await builds.nth(tap % 3).click();
    release();
    await expect(players(page).first()).toContainText('$1,050 ·');
    await expect(page.locator('.sheet').getByText(/with 3 houses/)).toHaveCount(3);
  });
}
