import { awaitTurn, button, giveName, kindCard, KINDS, players } from './support/actions.js';
import { expect, freshName, test } from './support/fixtures.js';

const BUDGET_BYTES = 100_000;

test('a first game costs under 100 KB, all from this server, under a strict policy', async ({ open, server }) => {
  const requests = [];
  const page = await open('', { prepare: (page) => page.on('request', (request) => requests.push(request)) });
  await button(await kindCard(page, 'monopoly'), 'Play the computer').click();
  await giveName(page, freshName('Minnie'));
  await awaitTurn(page);

  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  const bytes = sizes.reduce((sum, { responseBodySize }) => sum + responseBodySize, 0);
  console.log(`${bytes} bytes in ${requests.length} requests`);
  expect(sizes[0].responseBodySize).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(BUDGET_BYTES);
  expect(new Set(requests.map((request) => new URL(request.url()).origin))).toEqual(new Set([server.url]));
  const policy = await (await requests[0].response()).headerValue('content-security-policy');
  expect(policy).toContain("default-src 'self'");
  expect(policy).not.toContain('unsafe');
});

test('a name that looks like markup is shown as it is', async ({ open, signUp }) => {
  const markup = '<img src=x><u>Pluto</u>';
  const me = await signUp('Pippo');
  // The server refuses such a name, so it is put into the replies on their way.
  const prepare = (page) =>
    page.route('**/v1/games/*', async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: (await response.text()).replaceAll('Pluto', markup) });
    });
  const page = await open('', { as: me, prepare });
  for (const kind of KINDS) {
    const seats = [{ player: me.name }, { player: me.name, label: 'Pluto' }];
    await page.goto(`/#/game/${(await me.create(kind, { seats, order: 'given' })).id}`);
    await page.locator(`.board .${kind}`).waitFor();
    await expect(players(page).last()).toContainText(markup);
    await expect(page.locator('main :is(img, u)')).toHaveCount(0);
  }
  await page.unrouteAll({ behavior: 'wait' });
});
