import {
  awaitTurn,
  boardOn,
  button,
  enterRoll,
  headline,
  history,
  KINDS,
  pit,
  players,
  turnPanel,
} from './support/actions.js';
import { expect, test } from './support/fixtures.js';
import { openShared } from './support/shared-screen.js';

const SMALL_PHONE = { width: 360, height: 640 };
const bots = (count, level = 'medium') => Array(count).fill({ bot: level });

const coins = (...mine) => ({ coins: [mine, [null, null, null, null]], captured: [true, false] });

for (const [kind, position, dice, remark] of [
  ['ashta', undefined, [3], 'no move, as entering needs a 6'],
  ['ashta', coins(22, 24, 24, 24), [3], 'no move, as the centre needs the exact roll'],
  ['ashta', coins(19, 22, 24, 24), [3], 'no move, as a coin of the same colour is in the way and the centre needs'],
  ['ashta', undefined, [6], 'a 6 earns another roll'],
  ['snail', { positions: [7, 0] }, [2], 'no move, as only a 6 gets off 7'],
  ['snail', { positions: [98, 0] }, [4], 'no move, as 100 needs the exact roll'],
  ['goose', undefined, [2, 3], 'a goose repeats the move'],
  ['monopoly', undefined, [5, 5], 'doubles earn another roll'],
  ['monopoly', { players: [{ square: 26 }, {}] }, [2, 2], 'going to jail ends the turn'],
]) {
  test(`beside the dice of ${kind}: ${remark}`, async ({ open, signUp }) => {
    const page = await openShared({ open, signUp }, kind, position);
    await enterRoll(page, ...dice);
    await expect(turnPanel(page).getByText(`Host rolled ${dice.join(' and ')}: ${remark}`)).toBeInViewport({
      ratio: 1,
    });
  });
}

test('an extra turn in Kalah is explained', async ({ open, signUp }) => {
  const page = await openShared({ open, signUp }, 'kalah');
  await pit(page, 1).click();
  await expect(turnPanel(page)).toContainText('Host moved: ending in the store earns another turn.');
});

test('a lost roll can still be read after the computer has answered', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const page = await open(`game/${(await me.create('ashta', { dice: 'manual' })).id}`, { as: me });
  await enterRoll(page, 3);
  await expect(turnPanel(page)).toContainText(/You rolled 3: no move, as entering needs a 6\.computer rolled \d/);
});

test('an Ashta cell that two moves land on asks which coin is meant', async ({ open, signUp }) => {
  const page = await openShared({ open, signUp }, 'ashta', { coins: [[10, null, null, null], Array(4).fill(null)] });
  await enterRoll(page, 6);
  await page.locator('.cell-target:has(circle)').click();
  const question = page.getByRole('dialog', { name: 'Which coin?' });
  await expect(question.getByRole('button')).toHaveText(['Coin 1 lands here', 'Coin 2 lands here', 'Go back']);
  await button(question, 'Coin 1 lands here').click();
  await expect(history(page)).toContainText('Host moves coin 1 on by 6');
});

test('crowded Ashta coins are moved by a tap anywhere on their cell', async ({ open, signUp }) => {
  const page = await openShared({ open, signUp }, 'ashta', {
    coins: [
      [0, 0, 0, 0],
      [8, 8, 8, 8],
    ],
    die: 2,
  });
  const cell = page.locator('.cell-target:not(:has(circle))');
  expect((await cell.boundingBox()).width).toBeGreaterThanOrEqual(44);
  await cell.click({ position: { x: 2, y: 2 } });
  await expect(history(page)).toContainText('Host moves coin 1 on by 2');
});

/** Six bots play between the rival and the player, whose page has its time stopped. */
async function afterSixBots({ open, signUp }, turnSeconds) {
  const [me, rival] = [await signUp('Pippo'), await signUp('Pluto')];
  const seats = [{ player: rival.name }, ...bots(6), { player: me.name }];
  const game = await me.act(await rival.create('goose', { seats, turnSeconds }), 'join');
  const prepare = (page) => page.clock.install();
  const page = await open(`game/${game.id}`, { as: me, reducedMotion: 'no-preference', prepare });
  await expect(headline(page)).toHaveText(`${rival.name}’s turn`);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1500));
  await rival.takeTurn(game);
  await expect(button(page, 'Skip')).toBeVisible();
  return page;
}

test('playback hurries while the viewer’s clock runs, and says that it is their turn', async ({ open, signUp }) => {
  const page = await afterSixBots({ open, signUp }, 30);
  await expect(headline(page)).toHaveText('Your turn');
  await expect(page.getByRole('timer')).toBeVisible();
  await page.clock.runFor(3500);
  await expect(button(page, 'Roll')).toBeVisible();
});

test('with time to spare playback takes its time, and → skips one step of it', async ({ open, signUp }) => {
  const page = await afterSixBots({ open, signUp }, 3600);
  await page.keyboard.press('ArrowRight');
  await expect(page.getByText('Step 2 of 7')).toBeVisible();
  await page.clock.runFor(3500);
  await expect(button(page, 'Skip')).toBeVisible();
  await page.clock.runFor(30_000);
  await expect(button(page, 'Roll')).toBeVisible();
});

test('a run of taps on Roll does not go on to start a rematch', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const game = await me.act(await me.create('snail'), 'resign');
  const page = await open(`game/${game.id}`, { as: me });
  const sent = [];
  page.on('request', (request) => request.method() === 'POST' && sent.push(request.url()));
  await button(page, 'Rematch').hover();
  await page.mouse.down({ clickCount: 5 });
  await page.mouse.up({ clickCount: 5 });
  await button(page, 'Previous step').click();
  await expect(headline(page)).toHaveText('Replay');
  expect(sent).toEqual([]);
});

test('on a small phone, the whole board and every button of the turn fit together', async ({ open, signUp }) => {
  const me = await signUp('Maximiliana Featherstonehaugh');
  const { items } = await me.call('GET', '/v1/kinds');
  const fullTable = (kind) => [{ player: me.name }, ...bots(items.find((item) => item.kind === kind).maxSeats - 1)];
  const games = [];
  for (const kind of KINDS)
    games.push(await me.playOn(await me.create(kind, { seats: fullTable(kind), turnSeconds: 3600 }), 2));
  const prisoner = [{ square: 10, jailTurns: 2 }, { jailCards: 1 }, { jailCards: 1 }, {}, {}, {}, {}, {}];
  games.push(
    await me.create('monopoly', { seats: fullTable('monopoly'), dice: 'manual', position: { players: prisoner } }),
  );

  const page = await open('friends', { as: me, viewport: SMALL_PHONE });
  for (const { id, kind } of games) {
    await page.goto(`/#/game/${id}`);
    await page.reload();
    await awaitTurn(page);
    const board = boardOn(page).locator('.surface');
    await expect(board, kind).toBeInViewport({ ratio: 1 });
    await expect(turnPanel(page), kind).toBeInViewport({ ratio: 1 });
    const [above, below] = [await board.boundingBox(), await turnPanel(page).boundingBox()];
    expect(above.y + above.height, kind).toBeLessThanOrEqual(below.y);
    expect(above.height, kind).toBeGreaterThan(200);
    const level = players(page).getByText('medium').last();
    const [word, row] = [
      await level.boundingBox(),
      await players(page).filter({ hasText: 'medium' }).last().boundingBox(),
    ];
    expect(await level.evaluate((element) => element.scrollWidth - element.clientWidth), kind).toBe(0);
    expect(word.x + word.width, kind).toBeLessThan(row.x + row.width);
  }
});

test('Kalah’s figures can be read on a small phone, however many pits there are', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  for (const pits of [6, 10]) {
    const page = await open(`game/${(await me.create('kalah', { options: { pits } })).id}`, { viewport: SMALL_PHONE });
    const pixels = await page
      .locator('.engraved')
      .first()
      .evaluate((text) => text.getAttribute('font-size') * text.getScreenCTM().a);
    expect(pixels).toBeGreaterThanOrEqual(11);
  }
});
