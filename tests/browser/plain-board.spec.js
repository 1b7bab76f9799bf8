// Games that have no board file.

import AxeBuilder from '@axe-core/playwright';
import {
  awaitTurn,
  boardOn,
  button,
  enterRoll,
  gameOn,
  headline,
  history,
  kindCard,
  link,
  turnPanel,
} from './support/actions.js';
import { expect, test } from './support/fixtures.js';
import { EXAMPLES } from './support/server.js';

test.use({ program: EXAMPLES });

const NARROW = { width: 320, height: 568 };

async function expectSound(page) {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(NARROW.width);
}

/** No example has an open move, so Monopoly is given the board that the server would write for it. */
async function withPlainMonopoly(page, { url }, board) {
  const referenced = (await (await fetch(`${url}/openapi.json`)).json()).components.schemas;
  const { MonopolyFullBoard, MonopolyFullMove: moves } = referenced;
  const game = { title: 'Monopoly', board: MonopolyFullBoard, moves, referenced, sample: { seats: 2, board } };
  const body = `import { plainKit } from '../plain/kit.js'; export default plainKit(${JSON.stringify(game)});`;
  await page.route('**/linked/monopoly_full-*.js', (route) => route.fulfill({ contentType: 'text/javascript', body }));
}

test('an open move has a form, which keeps what was refused', async ({ open, signUp, server }) => {
  const [ann, bob] = [await signUp('Ann'), await signUp('Bob')];
  const game = await ann.startWith(bob, 'monopoly_full', { dice: 'manual' });
  const prepare = (page) => withPlainMonopoly(page, server, game.board);
  const page = await open(`game/${game.id}`, { as: ann, viewport: NARROW, prepare, refusals: /422/ });
  await enterRoll(page, 1, 2);
  await button(page, 'Pass').click();

  const amount = page.getByLabel('Amount', { exact: true });
  await amount.fill('99999');
  await expectSound(page);
  await amount.press('Enter');
  await expect(page.locator('.toast.error')).toBeVisible();
  await expect(amount).toHaveValue('99999');
  await amount.fill('37');
  await amount.press('Enter');
  await expect(amount).toHaveCount(0);
  await bob.act(game, 'moves', { move: { type: 'bid', amount: 0 } });
  await expect(history(page)).toContainText(/Baltic Avenue.*37/);
});

const column = (page, number) => button(boardOn(page), `Drop column ${number}`);
const discs = (page) => boardOn(page).locator('td .seat');
const discsIn = ({ board }) => board.grid.flat().filter((seat) => seat !== null).length;

test('Connect Four is played to its end, by keyboard', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const page = await open('', { as: me, viewport: NARROW });
  await button(await kindCard(page, 'connect_four'), 'Play the computer').click();
  await awaitTurn(page);
  await expectSound(page);

  await column(page, 3).press('Enter');
  await expect(history(page)).toContainText(`${me.name}: drop, column 3`);
  while (await awaitTurn(page)) await boardOn(page).locator('[data-choice]:focus').press('Enter');

  const game = await me.read(gameOn(page));
  expect(game.result.reason).toBe('completed');
  await expect(discs(page)).toHaveCount(discsIn(game));

  await link(page, 'Review').click();
  await expect(page.getByRole('region', { name: 'Review' })).toBeVisible();
  expect(await page.locator('.board .plain').evaluate((board) => board.scrollHeight - board.clientHeight)).toBe(0);
});

test('a hint marks its column, and a tap anywhere in that drops the disc', async ({ open, signUp }) => {
  const [me, rival] = [await signUp('Pippo'), await signUp('Pluto')];
  const game = await me.startWith(rival, 'connect_four');
  for (const player of [me, rival, me, rival, me, rival]) {
    await player.act(game, 'moves', { move: { type: 'drop', column: player === me ? 5 : 1 } });
  }
  const page = await open(`game/${game.id}`, { as: me, viewport: NARROW });
  await expect(boardOn(page).getByRole('row').last().getByRole('cell').nth(1)).toHaveText(rival.name);
  await button(page, 'Hint').press('Enter');
  await expect(turnPanel(page)).toContainText('Hint: Drop column 5.');
  await expect(column(page, 5)).toHaveAttribute('data-choice', 'hint');

  const { x, y } = await boardOn(page).getByRole('row').last().getByRole('cell').nth(5).boundingBox();
  await expect(page.locator('[data-settling]')).toHaveCount(0);
  await page.mouse.click(x + 10, y + 10);
  await expect(headline(page)).toHaveText('You win!');
  await expect(discs(page)).toHaveCount(7);
});

test('a double tap drops one disc, even if the computer has answered in between', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const game = await me.create('connect_four', { seats: [{ player: me.name }, { bot: 'easy' }], order: 'given' });
  const page = await open(`game/${game.id}`, { as: me, viewport: NARROW });
  await column(page, 3).click();
  await expect(discs(page)).toHaveCount(2);
  await awaitTurn(page);
  for (const half of ['down', 'up']) await page.mouse[half]({ clickCount: 2 });
  await expect(page.getByText('Double tap ignored')).toBeVisible();
  expect(discsIn(await me.read(game))).toBe(2);
});

test('Whist shows a player their hand, and an onlooker none', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const seats = [{ player: me.name }, ...Array(3).fill({ bot: 'easy' })];
  const game = await me.create('whist', { seats, order: 'given' });
  const handOn = (page) => boardOn(page).locator('dl > div', { hasText: /^Hand/ });
  const hand = game.board.hand.map(({ rank, suit }) => rank + suit);
  const page = await open(`game/${game.id}`, { as: me, viewport: NARROW });
  await expect(handOn(page).getByRole('listitem')).toHaveText(hand);
  await expect(handOn(await open(`game/${game.id}`))).toHaveText('Handnone');
  await expectSound(page);
  await button(page, 'How to play').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/counts from 0/, /^Hand: ./]);
  await button(page, 'Got it').click();

  await button(page, `Play ${hand[0]}`).click();
  await expect(handOn(page).getByRole('listitem')).toHaveText(hand.slice(1));
});

test('a form names the fields within fields, and leaves out those that have a default', async ({
  open,
  signUp,
  server,
}) => {
  const [ann, bob] = [await signUp('Ann'), await signUp('Bob')];
  const game = await ann.startWith(bob, 'monopoly_full', { position: { properties: [{ square: 3, owner: 1 }] } });
  const prepare = (page) => withPlainMonopoly(page, server, game.board);
  const page = await open(`game/${game.id}`, { as: ann, viewport: NARROW, prepare });
  await page.getByRole('combobox', { name: 'Seat' }).selectOption(bob.name);
  await page.getByLabel('Give cash').fill('70');
  await page.getByLabel('Take squares').fill('three');
  await button(page, 'Trade').click();
  await expect(turnPanel(page).getByRole('alert')).toHaveText('That could not be read.');

  await page.getByLabel('Take squares').fill('3');
  await button(page, 'Trade').click();
  await expect(history(page)).toContainText('Baltic Avenue');
  expect((await ann.read(game)).board.trade).toMatchObject({ give: { cash: 70 }, take: { cash: 0, squares: [3] } });
});
