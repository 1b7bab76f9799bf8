import { awaitTurn, button, link } from './support/actions.js';
import { DESKTOP, expect, PHONE, test } from './support/fixtures.js';

const sign = (page) => page.locator('.untaken');

/** A finger does not wait for a control, as Playwright's own click does. */
async function aimAt(control) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Stops the page's timers, so that however slow the machine, what follows is all within a moment. */
async function stopTime(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
}

const withClock = { hasTouch: true, viewport: PHONE, prepare: (page) => page.clock.install() };

async function secondClick(page) {
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

test('a tap that was aimed at Skip does not start a rematch', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const game = await me.create('kalah', { options: { pits: 3, stones: 1 }, order: 'given' });
  const page = await open(`game/${game.id}`, { as: me, ...withClock, reducedMotion: 'no-preference' });
  await awaitTurn(page);
  await stopTime(page);
  await me.playOn(game);
  await button(page, 'Skip').waitFor();
  await page.clock.runFor(450);
  const spot = await aimAt(button(page, 'Skip'));
  while (!(await button(page, 'Rematch').count())) await page.clock.runFor(200);
  await page.touchscreen.tap(...spot);
  await expect(sign(page)).toContainText('ignored');
  expect((await me.read(game)).rematch).toBeNull();
});

test('a second tap on Accept does not leave, but a later one does', async ({ open, signUp }) => {
  const [host, me, third] = [await signUp('Pippo'), await signUp('Pluto'), await signUp('Minnie')];
  const game = await host.create('goose', {
    seats: [host, me, third].map(({ name }) => ({ player: name })),
    order: 'given',
  });
  const page = await open(`game/${game.id}`, { as: me, ...withClock, viewport: DESKTOP });
  const spot = await aimAt(button(page, 'Accept'));
  await stopTime(page);
  await page.touchscreen.tap(...spot);
  await button(page, 'Leave').waitFor();
  await page.touchscreen.tap(...spot);
  await expect(sign(page)).toContainText('ignored');
  expect((await me.read(game)).seats[1].type).toBe('player');

  await page.clock.resume();
  await button(page, 'Leave').click();
  await expect.poll(async () => (await me.read(game)).seats[1].type).toBe('open');
});

test('a row that has moved under the finger does not take the tap, though a key does', async ({ open, signUp }) => {
  const [me, rival] = [await signUp('Pippo'), await signUp('Pluto')];
  await me.create('goose');
  const page = await open('games', { as: me, ...withClock });
  const spot = await aimAt(link(page, /Goose/));
  await stopTime(page);
  const urgent = await me.startWith(rival, 'kalah', { turnSeconds: 3600 });
  await expect(page.getByRole('listitem').first()).toContainText(/Kalah.*Your turn/);
  await page.touchscreen.tap(...spot);
  await expect(sign(page)).toHaveText('Tap ignored: this had just changed');
  await expect(page).toHaveURL(/#\/games$/);

  await link(page, /Kalah/).press('Enter');
  await expect(page).toHaveURL(new RegExp(urgent.id));
});

test('a double click removes one friend, and a quick tap elsewhere is taken', async ({ open, signUp }) => {
  const [me, ...friends] = [await signUp('Pippo'), await signUp('Ada'), await signUp('Ben')];
  for (const { name } of friends) await me.call('PUT', `/v1/friends/${encodeURIComponent(name)}`);
  const page = await open('friends', { as: me, ...withClock });
  const [removers, elsewhere] = [button(page, /^Remove/), await aimAt(link(page, 'Lobby'))];
  await expect(removers).toHaveCount(2);
  await stopTime(page);
  await removers.first().click();
  await expect(removers).toHaveCount(1);
  await secondClick(page);
  await expect(sign(page)).toHaveText('Double tap ignored');
  await page.mouse.click(...elsewhere);
  await expect(page.getByRole('heading', { name: 'Lobby' })).toBeVisible();
  expect((await me.call('GET', '/v1/friends')).items).toHaveLength(1);
});

test('a dialog that opens under the finger is not answered by it', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const page = await open('account', { as: me, ...withClock });
  await button(page, 'Sign out').click();
  const spot = await aimAt(button(page.getByRole('dialog'), 'Sign out'));
  await page.keyboard.press('Escape');
  // Whether the two meet depends on the screen, so the opener is put where they do.
  await button(page, 'Sign out').evaluate((opener, [x, y]) => {
    Object.assign(opener.style, { position: 'fixed', left: `${x - 40}px`, top: `${y - 20}px`, zIndex: 1 });
  }, spot);
  await aimAt(button(page, 'Sign out'));
  await stopTime(page);
  await page.mouse.click(...spot);
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.mouse.click(...spot);
  await expect(sign(page)).toContainText('ignored');
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('a control that is scrolled out of its box is in nobody’s way', async ({ open }) => {
  const page = await open('lobby', withClock);
  await page.evaluate(async () => {
    const { h } = await import('/client/ui/dom.js');
    const box = h('div', {}, h('p', {}, 'In sight'), h('button', { class: 'button', id: 'clipped' }, 'Before'));
    box.style.cssText = 'overflow: auto; height: 1lh';
    document.body.prepend(box, h('div', {}, h('button', { class: 'button', onclick: () => box.remove() }, 'Below')));
  });
  const spot = await aimAt(button(page, 'Below'));
  await stopTime(page);
  await page.locator('#clipped').evaluate((clipped) => (clipped.textContent = 'After'));
  await page.touchscreen.tap(...spot);
  await expect(page.getByText('In sight')).toHaveCount(0);
});

test('every tap of a run on one control is taken', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const game = await me.playOn(await me.create('goose'), 4);
  const page = await open(`game/${game.id}`, { as: me });
  await awaitTurn(page);
  const back = button(page, 'Previous step');
  await back.click();
  await back.evaluate((control) => control.addEventListener('click', () => (window.taps = (window.taps ?? 0) + 1)));
  await back.click({ clickCount: 3 });
  expect(await page.evaluate(() => window.taps)).toBe(3);
  await expect(sign(page)).toHaveCount(0);
});

test('a button that is still working says so', async ({ open, signUp }) => {
  const [me, friend] = [await signUp('Pippo'), await signUp('Pluto')];
  const page = await open(`players/${friend.name}`, { as: me });
  const held = [];
  await page.route('**/v1/friends/*', (route) => held.push(route));
  await button(page, 'Add friend').click();
  await button(page, 'Add friend').click();
  await expect(sign(page)).toHaveText('Still working on it…');
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect(button(page, 'Remove friend')).toBeVisible();
});
