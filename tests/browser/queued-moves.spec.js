// Taps that are meant all count, and those that are not meant do no harm.

import { button, headline, turnPanel } from './support/actions.js';
import { expect, PHONE, test } from './support/fixtures.js';
import { owned } from './support/monopoly-screens.js';

const TAP_GAP_MS = 350;
const STREETS = ['Oriental', 'Vermont', 'Connecticut'];

async function centreOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Opens the sheet on which Ann can build, and finds where a finger would go for each street. */
async function readyToBuild({ open, signUp }, cash, options) {
  const [ann, bob] = [await signUp('Ann'), await signUp('Bob')];
  const position = { players: [{ cash }, {}], properties: owned(0, [6, 8, 9]) };
  const game = await ann.startWith(bob, 'monopoly_full', { position });
  const page = await open(`game/${game.id}`, { as: ann, reducedMotion: 'no-preference', ...options });
  await button(page, 'Build').click();
  const spots = [];
  for (const street of STREETS) {
    const build = button(page.locator('.sheet'), new RegExp(`^Build on ${street}`));
    await build.click({ trial: true });
    spots.push(await centreOf(build));
  }
  const houses = async () => (await ann.read(game)).board.properties.map(({ buildings }) => buildings);
  return { page, spots, houses };
}

/** Keeps the page's moves from the server, until the function that it resolves to is called. */
async function holdMoves(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/moves', (route) => released.then(() => route.continue()));
  return release;
}

for (const network of ['quick', 'slow']) {
  test(`nine taps on Build build nine houses, on a ${network} network`, async ({ open, signUp }) => {
    const { page, spots, houses } = await readyToBuild({ open, signUp }, 1500);
    const release = network === 'slow' ? await holdMoves(page) : () => {};
    for (const spot of [...spots, ...spots, ...spots]) {
      await page.mouse.click(...spot);
      await page.waitForTimeout(TAP_GAP_MS);
    }
    release();
    await expect.poll(houses).toEqual([3, 3, 3]);
    await expect(page.locator('.toast')).toHaveCount(0);
  });
}

test('queued moves are still sent after the player has left the page', async ({ open, signUp }) => {
  const { page, spots, houses } = await readyToBuild({ open, signUp }, 1500);
  const release = await holdMoves(page);
  for (const spot of spots) await page.mouse.click(...spot);
  await page.goto('/#/friends');
  await expect(turnPanel(page)).toBeHidden();
  release();
  await expect.poll(houses).toEqual([1, 1, 1]);
});

test('the player is told of queued moves that cannot be played', async ({ open, signUp }) => {
  const { page, spots, houses } = await readyToBuild({ open, signUp }, 120);
  const release = await holdMoves(page);
  for (const spot of [...spots, spots[0]]) await page.mouse.click(...spot);
  release();
  await expect(page.getByRole('alert').first()).toHaveText('Your last 2 moves could not be played.');
  expect(await houses()).toEqual([1, 1, 0]);
});

test('a roll that hangs frees the turn, and two tries count once', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const game = await me.startWith(await signUp('Pluto'), 'snail');
  const page = await open(`game/${game.id}`, { as: me, prepare: (page) => page.clock.install() });
  const held = [];
  await page.route('**/rolls', (route) => held.push(route), { times: 1 });
  await button(page, 'Roll').click();
  await expect.poll(() => held.length).toBe(1);
  await page.clock.fastForward(8000);
  await expect(page.getByRole('alert')).toContainText('No answer has come', { timeout: 5000 });
  await button(page, 'Roll').click();
  await expect(headline(page)).toHaveText(/^Pluto.*’s turn/);
  await held[0].fetch();
  expect((await me.read(game)).version).toBe(game.version + 1);
});

test('a draw offer leaves a half-made choice as it is', async ({ open, signUp }) => {
  const [me, rival] = [await signUp('Pippo'), await signUp('Pluto')];
  const game = await me.startWith(rival, 'chowka_bhara', { dice: 'manual' });
  const page = await open(`game/${game.id}`, { as: me });
  const firstShell = turnPanel(page).getByRole('combobox').first();
  await firstShell.selectOption('1');
  await rival.act(game, 'proposals', { type: 'draw' });
  await button(page, 'Decline').click();
  await expect(turnPanel(page)).toContainText('declines the draw');
  await expect(firstShell).toHaveValue('1');

  const other = await me.startWith(rival, 'chowka_bhara', { dice: 'manual' });
  await me.act(other, 'rolls', { dice: [1, 1, 1, 1] });
  await me.act(other, 'rolls', { dice: [1, 1, 0, 0] });
  await page.goto(`/#/game/${other.id}`);
  await button(page, 'Spend the 4').click();
  await rival.act(other, 'proposals', { type: 'draw' });
  await expect(turnPanel(page)).toContainText('offers a draw');
  await expect(button(page, 'Spend the 4')).toHaveAttribute('aria-pressed', 'true');
});

for (const [successor, kind, position, dice] of [
  [/^Pay the/, 'monopoly', { players: [{}, { square: 10, jailTurns: 0 }] }, [4, 6]],
  ['Rematch', 'goose', { positions: [60, 1] }, [1, 2]],
]) {
  test(`a tap on Skip as the animation ends does not reach ${successor}`, async ({ open, signUp }) => {
    const me = await signUp('Pippo');
    const seats = [{ player: me.name }, { player: me.name, label: 'Guest' }];
    const game = await me.create(kind, { seats, position, order: 'given', dice: 'manual' });
    const prepare = (page) => page.clock.install();
    const page = await open(`game/${game.id}`, { as: me, viewport: PHONE, reducedMotion: 'no-preference', prepare });
    await button(page, 'Enter roll').click({ trial: true });
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
    const { version } = await me.act(game, 'rolls', { dice });
    await expect(page.getByText('Step 1 of 1')).toBeVisible();
    while (await button(page, 'Skip').isVisible()) await page.clock.runFor(100);

    await page.mouse.click(...(await centreOf(button(page, successor))));
    await expect(page.getByText('Tap ignored')).toBeVisible();
    expect((await me.read(game)).version).toBe(version);
  });
}

test('a double click on Accept, in a game of three, does not go on to leave', async ({ open, signUp }) => {
  const players = [await signUp('Pippo'), await signUp('Pluto'), await signUp('Minnie')];
  const [host, me] = players;
  const game = await host.create('goose', { seats: players.map(({ name }) => ({ player: name })) });
  const page = await open(`game/${game.id}`, { as: me });
  await button(page, 'Accept').click();
  await button(page, 'Leave').hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(page.getByText('Double tap ignored')).toBeVisible();
  expect((await host.read(game)).seats[1].type).toBe('player');
});
