import { awaitTurn, button, headline, link, pit, turnPanel } from './support/actions.js';
import { barOn, barSwitch, expectAccessible, heldRequests, quotaRefusal, sharedSeats } from './support/chances.js';
import { expect, PHONE, test } from './support/fixtures.js';

const ANALYSIS = '**/v1/analysis';
const figures = (page) => barOn(page).getByRole('listitem');

test('the bar is off at first, is remembered, and goes when the game ends', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const game = await me.create('goose', sharedSeats(me));
  const page = await open(`game/${game.id}`, { as: me, viewport: PHONE });
  await awaitTurn(page);
  await expect(barSwitch(page)).not.toBeChecked();
  await expect(barOn(page)).toHaveCount(0);

  const reply = page.waitForResponse(ANALYSIS);
  await barSwitch(page).check();
  const [host, guest] = (await (await reply).json()).chances.map((chance) => Math.round(chance * 100));
  await expect(figures(page)).toHaveText([`Host ${host}%`, `Guest ${guest}%`]);

  await page.reload();
  await expect(figures(page)).toHaveCount(2);
  await page.evaluate(() => scrollTo(0, 0));
  await expect(turnPanel(page)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await barSwitch(page).uncheck();
  await expect(barOn(page)).toHaveCount(0);
  await barSwitch(page).check();
  await expect(figures(page)).toHaveCount(2);
  await me.act(game, 'resign');
  await expect(page.locator('[data-situation=finished], [data-situation=cancelled]')).toBeVisible();
  await expect(barOn(page)).toHaveCount(0);
  await expect(barSwitch(page)).toBeHidden();
});

test('a rated game has no bar, even for a player who has turned it on', async ({ open, signUp }) => {
  const [me, rival] = [await signUp('Pippo'), await signUp('Pluto')];
  const casual = await me.create('goose', sharedSeats(me));
  const rated = await me.startWith(rival, 'kalah', { rated: true, order: undefined });
  const page = await open(`game/${casual.id}`, { as: me });
  await barSwitch(page).check();
  await expect(figures(page)).toHaveCount(2);

  await page.goto(`/#/game/${rated.id}`);
  await expect(link(page.getByRole('main'), rival.name)).toBeVisible();
  await expect(barOn(page)).toHaveCount(0);
  await expect(barSwitch(page)).toBeHidden();
});

test('it asks once at a time, and shows only the chances of the position on the board', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const game = await me.create('kalah', sharedSeats(me));
  const asked = heldRequests(ANALYSIS);
  const prepare = (page) => Promise.all([asked.prepare(page), page.clock.install()]);
  const page = await open(`game/${game.id}`, { as: me, prepare, refusals: /503|429/ });
  await barSwitch(page).check();
  const first = await asked.next();
  await pit(page, 2).click();
  await expect(headline(page)).toHaveText('Guest’s turn');
  await pit(page, 2).click();
  await expect(headline(page)).toHaveText('Host’s turn');
  expect(asked.held).toEqual([]);

  await first.continue();
  const second = await asked.next();
  expect(second.request().postDataJSON()).toEqual({ gameId: game.id, version: game.version + 2, hint: false });
  await expect(barOn(page)).toHaveText('Working out the chances…');

  await second.fulfill(quotaRefusal);
  await expect(barOn(page)).toContainText('Back within a minute');
  await page.clock.fastForward(40_000);
  await (await asked.next()).fulfill({ status: 503, json: {} });
  await button(barOn(page), 'Try again').click();
  await (await asked.next()).fulfill({ json: { chances: [0.55, 0.45], margin: 0.06 } });
  await expect(barOn(page)).toHaveText('Host 55%Guest 45%±12 points');

  await button(page, 'Previous step').click();
  await expect(barOn(page)).toHaveText('Chances are not shown in a replay.');
  await button(page, 'Back to the game').click();
  await expect(figures(page).first()).toContainText('Host');
  await pit(page, 3).click();
  await asked.next();
  await expect(figures(page)).toHaveCount(0);
});
