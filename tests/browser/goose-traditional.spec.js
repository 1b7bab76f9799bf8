import { boardOn, button, clickToTheEnd, enterRoll, headline, players, turnPanel } from './support/actions.js';
import { expect, PHONE, test } from './support/fixtures.js';
import { openShared } from './support/shared-screen.js';

const KIND = 'goose_traditional';
const waitingPieces = (page) => boardOn(page).locator('.piece.waiting .shape');

test('Traditional Goose is clicked to its end against the computer', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const game = await me.create(KIND, { position: { positions: [55, 56] } });
  const page = await open(`game/${game.id}`, { as: me, viewport: PHONE });
  await clickToTheEnd(page);
  const { places } = (await me.read(game)).result;
  await expect(headline(page)).toHaveText({ '1,2': 'You win!', '2,1': 'computer wins', '1,1': 'It’s a draw' }[places]);
});

test('each setback in Traditional Goose is explained beside the dice', async ({ open, signUp }) => {
  const page = await openShared({ open, signUp }, KIND, { positions: [0, 39] });
  for (const [dice, caption] of [
    [[5, 4], 'Host rolled 5 and 4: that leaps from Start to 53.'],
    [[1, 2], 'Guest rolled 1 and 2: lost in the Maze, so back to 30.'],
    [[2, 3], 'Host rolled 2 and 3: met Death, so back to Start.'],
  ]) {
    await enterRoll(page, ...dice);
    await expect(turnPanel(page).getByText(caption)).toBeInViewport({ ratio: 1 });
  }
});

test('a move on to a rival is undone, and the Inn costs one turn', async ({ open, signUp }) => {
  const page = await openShared({ open, signUp }, KIND, { positions: [10, 16] });
  await enterRoll(page, 3, 3);
  await expect(turnPanel(page)).toContainText('16 was taken by Guest, so the move was undone');
  await expect(players(page).first()).toContainText('Square 10');

  await enterRoll(page, 1, 2);
  await expect(players(page).last()).toContainText('Misses a turn at the Inn');
  await expect(waitingPieces(page)).toHaveClass(/seat-1/);

  await enterRoll(page, 1, 2);
  await expect(turnPanel(page)).toContainText('Host rolled 1 and 2: Guest missed a turn at the Inn.');
  await expect(headline(page)).toHaveText('Host’s turn');
  await expect(waitingPieces(page)).toHaveCount(0);
});

test('the board shows who waits in the Well, and who takes their place', async ({ open, signUp }) => {
  const page = await openShared({ open, signUp }, KIND, { positions: [28, 31], waits: [null, 'well'] });
  const waiterInKey = boardOn(page).locator('.on-well .shape');
  await expect(waiterInKey).toHaveClass(/seat-1/);
  await enterRoll(page, 1, 2);
  await expect(turnPanel(page)).toContainText('fell into the Well, which freed Guest');
  await expect(waiterInKey).toHaveClass(/seat-0/);
  await expect(waitingPieces(page)).toHaveClass(/seat-0/);
  await expect(players(page)).toContainText(['Stuck in the Well', 'Square 31']);
});

test('the board and the turn panel fit a phone while several players wait', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const seats = ['Ann', 'Bob', 'Cat', 'Dan'].map((label) => ({ player: me.name, label }));
  const position = { positions: [16, 31, 52, 3], waits: [null, 'well', 'prison', null] };
  const game = await me.create(KIND, { seats, position, order: 'given', dice: 'manual' });
  const page = await open(`game/${game.id}`, { as: me, viewport: PHONE });
  await enterRoll(page, 1, 2);
  await expect(turnPanel(page)).toContainText('the Inn costs a turn; Bob and Cat missed a turn.');
  for (const part of [boardOn(page), turnPanel(page)]) await expect(part).toBeInViewport({ ratio: 1 });
});

test('a draw between the Well and the Prison is explained', async ({ open, signUp }) => {
  const page = await openShared({ open, signUp }, KIND, { positions: [49, 31], waits: [null, 'well'] });
  await enterRoll(page, 1, 2);
  await expect(headline(page)).toHaveText('It’s a draw');
  await expect(turnPanel(page)).toContainText('Both are stuck, so nobody can roll.');
  await expect(boardOn(page).locator('.stalemate')).toHaveText('Both are stuck, so nobody can roll');
  await button(page, 'Previous step').click();
  await expect(boardOn(page).locator('.stalemate')).toHaveCount(0);
});
