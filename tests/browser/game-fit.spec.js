// The game screen on the smallest phones, on their side, and with large text.

import { awaitTurn, boardOn, button, headline, turnPanel } from './support/actions.js';
import { expect, PHONE, test } from './support/fixtures.js';
import { organise } from './support/tournaments.js';

const KINDS = ['goose_traditional', 'snail', 'chowka_bhara', 'monopoly_full', 'kalah'];
const WHOLE = { ratio: 0.99 };

/** Shows a game of each kind, a few turns in, at the player's turn. */
async function* eachKind({ signUp }, openAs) {
  const me = await signUp('Maximiliana Featherstonehaugh');
  const page = await openAs(me);
  for (const kind of KINDS) {
    let game;
    // Goose can be won in two turns.
    while (!game?.turn) game = await me.playOn(await me.create(kind, { turnSeconds: 3600 }), 2);
    await page.goto(`/#/game/${game.id}`);
    await page.reload();
    await awaitTurn(page);
    yield { page, kind, me, game };
  }
}

const withTextSize = (standard) => async (page) => {
  const session = await page.context().newCDPSession(page);
  await session.send('Page.enable');
  await session.send('Page.setFontSizes', { fontSizes: { standard } });
};

const overflowOf = (page) => page.evaluate(() => document.querySelector('main').scrollWidth - innerWidth);

for (const [name, viewport] of [
  ['at 320 px', { width: 320, height: 568 }],
  ['on its side', { width: 568, height: 320 }],
]) {
  test(`the board and the turn’s buttons are in view together ${name}`, async ({ open, signUp }) => {
    for await (const { page, kind } of eachKind({ signUp }, (as) => open('friends', { as, viewport }))) {
      await expect(boardOn(page), kind).toBeInViewport(WHOLE);
      for (const each of await turnPanel(page).getByRole('button').all())
        await expect(each, kind).toBeInViewport(WHOLE);
      expect(await overflowOf(page), kind).toBe(0);
    }
  });

  test(`news neither pushes Roll out of view nor covers the board ${name}`, async ({ open, signUp }) => {
    const [me, rival] = [await signUp('Grandmother Anna'), await signUp('Grandmother Alice')];
    const game = await me.startWith(rival, 'monopoly_full', { dice: 'manual', turnSeconds: 3600 });
    await me.act(game, 'rolls', { dice: [3, 3] });
    await me.act(game, 'moves', { move: { type: 'pass' } });
    for (const bidder of [me, rival]) await bidder.act(game, 'moves', { move: { type: 'bid', amount: 120 } });
    await rival.act(game, 'proposals', { type: 'draw' });
    const tournament = await organise(rival, [me, rival], { name: 'The Friday night open at the Red Lion' });
    await tournament.act('cancel');
    const page = await open(`game/${game.id}`, { as: me, viewport });
    await expect(button(page, 'Enter roll')).toBeInViewport(WHOLE);
    const [notice, board] = [await page.locator('.notice').boundingBox(), await boardOn(page).boundingBox()];
    expect(notice.y + notice.height).toBeLessThanOrEqual(board.y);
  });
}

test('with text of twice the size, nothing sticks out or overlaps', async ({ open, signUp }) => {
  const options = { viewport: { width: 320, height: 568 }, prepare: withTextSize(32) };
  for await (const { page, kind } of eachKind({ signUp }, (as) => open('friends', { as, ...options }))) {
    await expect(page.locator('html')).toHaveCSS('font-size', '32px');
    expect(await overflowOf(page), kind).toBe(0);
    const [board, panel, replay] = await Promise.all(
      [boardOn(page), turnPanel(page), page.locator('.replay')].map((part) => part.boundingBox()),
    );
    const [status, actions] = await Promise.all(
      ['.status', '.actions'].map((part) => page.locator(part).boundingBox()),
    );
    if (actions?.height) expect(actions.y + 1, kind).toBeGreaterThanOrEqual(status.y + status.height);
    expect(board.height, kind).toBeGreaterThan(kind === 'kalah' ? 90 : 190);
    expect(panel.y + panel.height, kind).toBeLessThanOrEqual(replay.y + 1);
  }
});

test('a crowded panel leaves the board a size that can be read', async ({ open, signUp }) => {
  const [me, rival] = [await signUp('Grandmother Anna'), await signUp('Grandmother Alice')];
  const game = await me.startWith(rival, 'chowka_bhara', { dice: 'manual' });
  await rival.act(game, 'proposals', { type: 'draw' });
  const page = await open(`game/${game.id}`, { as: me, viewport: { width: 320, height: 568 } });
  await button(page, 'Accept').waitFor();
  await expect.poll(async () => (await boardOn(page).boundingBox()).height).toBeGreaterThan(160);
});

test('a replay’s buttons are in view with the board, and stay where they are', async ({ open, signUp }) => {
  for await (const { page, kind, me, game } of eachKind({ signUp }, (as) => open('friends', { as, viewport: PHONE }))) {
    await me.act(game, 'resign');
    await expect(headline(page)).toHaveText('You resigned');
    const back = button(page, 'Previous step');
    await expect(back, kind).toBeInViewport(WHOLE);
    const place = await back.boundingBox();
    for (let steps = 0; steps < 3; steps++) {
      await back.click({ scroll: 'none' });
      expect((await back.boundingBox()).y, kind).toBeCloseTo(place.y, 0);
      await expect(boardOn(page), kind).toBeInViewport(WHOLE);
    }
  }
});
