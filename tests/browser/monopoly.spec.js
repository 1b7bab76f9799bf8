import { button, headline, players } from './support/actions.js';
import { expect, test } from './support/fixtures.js';

async function openPosition({ open, signUp }, position) {
  const me = await signUp('Horse');
  const seats = [{ player: me.name }, { player: me.name, label: 'Car' }];
  const game = await me.create('monopoly', { seats, dice: 'manual', position });
  return open(`game/${game.id}`, { as: me });
}

async function roll(page, first, second) {
  await page.getByLabel('Die 1').selectOption(first);
  await page.getByLabel('Die 2').selectOption(second);
  await button(page, 'Enter roll').click();
}

test('a property is mortgaged from its square, and redeemed from the list', async ({ open, signUp }) => {
  const page = await openPosition({ open, signUp }, { properties: [{ square: 39, owner: 0, mortgaged: false }] });
  await page.locator('.offered').click();
  await button(page.getByRole('region', { name: 'Board' }), 'Mortgage Boardwalk').click();
  await expect(players(page).first()).toContainText('$1,700');

  await page.getByText('Properties and mortgages').click();
  await button(page.getByRole('group'), 'Redeem Boardwalk').click();
  await expect(players(page).first()).toContainText('$1,480');
});

test('a turn ends by itself, unless the player would rather end it', async ({ open, signUp }) => {
  const page = await openPosition({ open, signUp }, {});
  await roll(page, '1', '2');
  await expect(headline(page)).toHaveText('Car’s turn');

  await page.getByLabel('End my turns automatically').uncheck();
  await roll(page, '1', '4');
  await button(page, 'End turn').click();
  await expect(headline(page)).toHaveText(/^Horse/);
});

test('a jailed player buys a card at their own price, and uses it', async ({ open, signUp }) => {
  const page = await openPosition({ open, signUp }, { players: [{ square: 10, jailTurns: 0 }, { jailCards: 1 }] });
  await page.getByLabel('Price for Car’s jail card').fill('33');
  await button(page, 'Offer for Car’s card').click();
  await button(page, 'Sell your jail card for $33').click();
  await expect(players(page).first()).toContainText('$1,467 · worth $1,467 · in jail · 1 jail card');
  await button(page, 'Use your jail card').click();
  await expect(players(page).first()).not.toContainText('jail');
});
