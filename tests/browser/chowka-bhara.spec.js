import { awaitTurn, boardOn, button, clickToTheEnd, headline, history, turnPanel } from './support/actions.js';
import { expect, PHONE, test } from './support/fixtures.js';
import { openShared } from './support/shared-screen.js';

const KIND = 'chowka_bhara';
const AT_HOME = [0, 0, 0, 0];

const chips = (page) => boardOn(page).locator('.chip:visible');
const coinsOffered = (page) => button(page, /^Move coin/);

/** Enters throws, each given by its value. */
async function enterThrows(page, ...values) {
  for (const value of values) {
    await awaitTurn(page);
    for (const shell of [1, 2, 3, 4]) {
      await page.getByLabel(`Shell ${shell}`).selectOption({ label: shell <= value % 8 ? 'Up' : 'Down' });
    }
    // A click that has to wait for its button scrolls the page meanwhile.
    await button(page, 'Enter throw').press('Enter');
  }
  await awaitTurn(page);
}

test('Chowka Bhara is clicked to its end against the computer', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const position = { coins: Array(2).fill([24, 24, 19, 14]), captured: [true, true] };
  const game = await me.create(KIND, { position });
  const page = await open(`game/${game.id}`, { as: me, viewport: PHONE });
  await clickToTheEnd(page);
  const { places } = (await me.read(game)).result;
  await expect(headline(page)).toHaveText(places[0] === 1 ? 'You win!' : 'computer wins');
});

test('shells are drawn as they fell, and throws are saved up in sight', async ({ open, signUp }) => {
  const page = await openShared({ open, signUp }, KIND);
  await expect(chips(page)).toHaveText(['?']);
  await enterThrows(page, 8);
  await expect(turnPanel(page)).toContainText('Host threw 8 (no mouth up): an 8 earns another throw.');
  await expect(chips(page)).toHaveText(['8', '?']);

  await enterThrows(page, 4, 4, 3);
  await expect(page.locator('.shell:has(.slit)')).toHaveCount(3);
  await expect(page.locator('.shell:has(.hump)')).toHaveCount(1);
  await expect(chips(page)).toHaveText(['3', '4×2', '8']);
  await expect(boardOn(page)).toContainText('To spend: 8, 4, 4 and 3.');
});

test('a throw is chosen, and then a coin by a tap anywhere on its crowded home', async ({ open, signUp }) => {
  const page = await openShared({ open, signUp }, KIND, { coins: [AT_HOME, [8, 8, 8, 8]] });
  await enterThrows(page, 4, 2);
  await expect(button(page, 'Spend the 2')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Spend the 4').click();
  await expect(button(page, 'Spend the 2')).toHaveAttribute('aria-pressed', 'false');
  await expect(boardOn(page).getByText('A coin will move by 4')).toBeVisible();

  const home = page.locator('.cell-target:not(:has(circle))');
  for (const target of [home, button(page, 'Spend the 4')]) {
    expect((await target.boundingBox()).width).toBeGreaterThanOrEqual(40);
  }
  await home.click({ position: { x: 1, y: 1 } });
  await expect(history(page)).toContainText('Host moves coin 1 on by 4');
  await expect(turnPanel(page)).toContainText('Choose a coin to move by 2.');
  await expect(button(page, /^Spend/)).toHaveCount(0);
});

test('the ring is where the coin lands, round the outer loop or through the gate', async ({ open, signUp }) => {
  for (const hasCaptured of [false, true]) {
    const position = { coins: [[14, 24, 24, 24], AT_HOME], captured: [hasCaptured, false] };
    const page = await openShared({ open, signUp }, KIND, position);
    await enterThrows(page, 3);
    const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
    const grid = boardOn(page).locator('.centre');
    const cellOf = async (locator) => {
      const [centre, spot] = [await grid.boundingBox(), middleOf(await locator.boundingBox())];
      return middleOf(centre).map((origin, axis) => Math.round((spot[axis] - origin) / centre.width + 2));
    };
    const ring = page.locator('.cell-target:has(circle)');
    const promised = await cellOf(ring);
    await ring.click();
    await expect(boardOn(page)).toContainText(hasCaptured ? '7 cells short of the centre' : '1 cell past home');
    expect(await cellOf(boardOn(page).locator('.piece').first())).toEqual(promised);
  }
});

test('a throw and a coin are chosen by keyboard, and a hint marks both', async ({ open, signUp }) => {
  const page = await openShared({ open, signUp }, KIND, { coins: [[0, 1, 24, 24], AT_HOME] });
  await enterThrows(page, 8, 4, 1);
  await expect(button(page, 'Spend the 1')).toBeFocused();
  await expect(coinsOffered(page)).toHaveAccessibleName('Move coin 2 (1 cell past home) by 1');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Move coin 1 (at home) by 4')).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(history(page)).toContainText('Host moves coin 2 on by 4');

  const analysis = page.waitForResponse('**/v1/analysis');
  await button(page, 'Hint').click();
  const { best } = await (await analysis).json();
  await expect(page.locator('[data-choice=hint]')).toHaveAccessibleName(
    new RegExp(`^Move coin ${best.coin + 1} .* by ${best.steps}$`),
  );
  await expect(button(page, `Spend the ${best.steps}`)).toHaveAttribute('aria-pressed', 'true');
});

test('throws that are lost are explained', async ({ open, signUp }) => {
  const position = { coins: [[22, 24, 24, 24], AT_HOME], captured: [true, false] };
  const page = await openShared({ open, signUp }, KIND, position);
  await enterThrows(page, 4, 3);
  const why = turnPanel(page).getByText('the 4 and the 3 are lost, as the centre needs the exact throw');
  for (const part of [why, boardOn(page), turnPanel(page)]) await expect(part).toBeInViewport({ ratio: 1 });
  await expect(headline(page)).toHaveText('Guest’s turn');
});
