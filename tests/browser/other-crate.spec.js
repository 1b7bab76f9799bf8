// Pig and Magpie, on the server of the examples' crate. Magpie has secrets, and asks every seat at once.

import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { awaitTurn, boardOn, button, headline, history, kindCard, players, turnPanel } from './support/actions.js';
import { expect, PHONE, test } from './support/fixtures.js';
import { EXAMPLES, ROOT } from './support/server.js';

test.use({ program: EXAMPLES });

const cards = (page) => button(boardOn(page), /^Play the/);
const situation = (page, name) => page.locator(`[data-situation=${name}]`);
const play = (player, game, card) => player.act(game, 'moves', { move: { type: 'play', card } });
const handOf = async (player, game) => (await player.read(game)).board.own.hand;

async function expectHand(page, hand) {
  await expect(boardOn(page)).toContainText(`Your cards: ${hand.join(', ')}.`);
}

/** Magpie for these players, in this order. */
async function tableOf([host, ...guests], terms) {
  const seats = [host, ...guests].map(({ name }) => ({ player: name }));
  const game = await host.create('magpie', { seats, order: 'given', ...terms });
  for (const guest of guests) await guest.act(game, 'join');
  return game;
}

/** The boards of the project that `parlour new` wrote in that release. */
const RELEASED_BOARDS = join(ROOT, 'tests/releases/b7afe0b/project/boards');

/** Gives the page this file, if there is one, in place of the server's board. */
const withBoard = (kind, path) => (page) =>
  path && page.route(`**/client/boards/${kind}.js`, (route) => route.fulfill({ path }));

for (const [name, path] of [['its board'], ['b7afe0b’s board', join(RELEASED_BOARDS, 'magpie.js')]]) {
  test(`two browsers finish Magpie on ${name}, each seeing its own hand, and a spectator sees none`, async ({
    open,
    signUp,
  }) => {
    const prepare = withBoard('magpie', path);
    const people = [await signUp('Pippo'), await signUp('Pluto')];
    const game = await tableOf(people);
    const pages = [
      await open(`game/${game.id}`, { as: people[0], viewport: PHONE, prepare }),
      await open(`game/${game.id}`, { as: people[1], prepare }),
    ];
    const spectator = await open(`game/${game.id}`, { prepare });
    await expect(headline(spectator)).toHaveText(`Waiting for ${people[0].name} and ${people[1].name} to choose`);
    await expect(boardOn(spectator)).toContainText('The hands are hidden');
    expect((await new AxeBuilder({ page: pages[0] }).analyze()).violations).toEqual([]);

    for (let round = 1; round <= 7; round++) {
      const [first, second] = round % 2 ? [0, 1] : [1, 0];
      await cards(pages[first]).first().click();
      await expect(headline(pages[first])).toHaveText(`${people[second].name}’s turn to choose`);
      await expect(players(pages[second]).nth(first)).toContainText('has chosen');
      await expectHand(pages[second], await handOf(people[second], game));
      await cards(pages[second]).last().click();
      await expect(players(pages[second]).nth(first)).not.toContainText('has chosen');
    }

    const { board, result } = await people[0].read(game);
    expect(result.reason).toBe('completed');
    for (const page of [...pages, spectator]) {
      await expect(situation(page, 'finished')).toBeVisible();
      await expect(players(page)).toContainText(board.scores.map((score) => `${score} points`));
    }
  });
}

test('another seat’s answer leaves the hint and the focus alone, and is not taken for one’s own', async ({
  open,
  signUp,
}) => {
  const [me, ...others] = [await signUp('Pippo'), await signUp('Pluto'), await signUp('Minnie')];
  const game = await tableOf([me, ...others]);
  const page = await open(`game/${game.id}`, { as: me, reducedMotion: 'no-preference', refusals: /ERR_FAILED/ });
  const answer = async (other) => play(other, game, (await handOf(other, game))[0]);
  await button(page, 'Hint').click();
  const hinted = page.locator('[data-choice=hint]').first();
  await hinted.focus();

  await answer(others[0]);
  await expect(players(page).nth(1)).toContainText('has chosen');
  await expect(hinted).toBeFocused();

  await page.route('**/moves', (route) => route.abort());
  await page.route('**/moves', (route) => answer(others[1]).then(() => route.abort()), { times: 1 });
  await hinted.click();
  await expect(page.getByText('That has not reached the game')).toBeVisible();
  await expect(cards(page)).toHaveCount(4);
});

test('each seat that is asked has a clock, and a claim removes all who are late', async ({ open, signUp }) => {
  const people = [await signUp('Pippo'), await signUp('Pluto'), await signUp('Minnie')];
  const page = await open('', { as: people[0], viewport: PHONE });
  const game = await tableOf(people, { turnSeconds: 5 });
  await page.goto(`/#/game/${game.id}`);
  const clocks = players(page).getByRole('timer');
  await expect(clocks).toHaveCount(3);
  await cards(page).first().click();
  await expect(clocks).toHaveCount(2);

  await expect(headline(page)).toHaveText(`${people[1].name} and ${people[2].name} are out of time`);
  await button(page, 'Claim').click();
  await expect(headline(page)).toHaveText('You win!');
});

test('while a shared screen is covered, its page is the same whatever the secrets are', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const seats = ['Ann', 'Bob'].map((label) => ({ player: me.name, label }));

  /** Ann takes a hint and plays a card. Gives the page at each moment when anybody may be looking. */
  async function pagesInPublic(hands) {
    const game = await me.create('magpie', { seats, order: 'given', position: { hands } });
    const page = await open(`game/${game.id}`, { as: me, viewport: PHONE });
    const seen = [];
    const look = async (expected) => {
      await expect(headline(page)).toHaveText(expected);
      await expect(page.locator('[data-settling]')).toHaveCount(0);
      seen.push(await page.evaluate(() => document.title + document.querySelector('main').outerHTML));
    };
    await look('Pass the screen to Ann');
    await button(page, 'I am Ann').click();
    await expectHand(page, hands[0]);
    await button(page, 'Hint').click();
    await expect(turnPanel(page)).toContainText('Hint: Play the');
    await cards(page).last().dblclick();
    await look('Pass the screen to Bob');
    await button(page, 'Previous step').click();
    await look('Replay');
    await page.reload();
    await look('Pass the screen to Bob');

    await button(page, 'I am Bob').click();
    await expectHand(page, hands[1]);
    await expect(history(page)).not.toContainText(/\d/);
    await cards(page).first().click();
    await expect(headline(page)).toHaveText('Pass the screen to Ann');
    await expect(boardOn(page)).not.toContainText('Your cards');
    await expect(history(page)).not.toContainText(/dr[ae]ws? (a|the) \d/);
    return seen;
  }

  const [low, high] = [
    [1, 2, 3, 4],
    [5, 6, 7, 8],
  ];
  expect(await pagesInPublic([low, high])).toEqual(await pagesInPublic([high, low]));
});

for (const [name, path] of [
  ['its board'],
  ['the board of the first release’s guide', join(import.meta.dirname, 'support/released-pig-board.js')],
  ['b7afe0b’s board', join(RELEASED_BOARDS, 'pig.js')],
]) {
  test(`Pig is played to its end on ${name}`, async ({ open, signUp }) => {
    const prepare = withBoard('pig', path);
    const page = await open('', { as: await signUp('Pippo'), viewport: PHONE, prepare });
    await button(await kindCard(page, 'pig'), 'Play the computer').click();

    let holds = 0;
    while (await awaitTurn(page)) {
      const shouldHold = Number(await page.locator('.board .pig text').textContent()) >= (holds ? 20 : 1);
      if (shouldHold) await expect(turnPanel(page)).toContainText('tap the purse to hold');
      await button(page, shouldHold ? 'Hold' : 'Roll').click();
      holds += Number(shouldHold);
    }
    await expect(players(page).filter({ hasText: /\d{3} banked/ })).toHaveCount(1);
    expect(holds).toBeGreaterThan(0);
  });
}

test('the turn panel tells what came of a roll, with no help from the board', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const game = await me.startWith(await signUp('Pluto'), 'pig', { dice: 'manual' });
  const page = await open(`game/${game.id}`, { as: me, viewport: PHONE });
  await me.act(game, 'rolls', { dice: [1] });
  await expect(turnPanel(page)).toContainText(`${me.name} loses the stake.`);
});
