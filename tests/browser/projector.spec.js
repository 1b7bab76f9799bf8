import { encode } from 'uqr';
import { expect, test } from './support/fixtures.js';
import { organise } from './support/tournaments.js';

const PAGE_MS = 8000;
const SCREEN = { viewport: { width: 1280, height: 720 }, prepare: (page) => page.clock.install() };

/** The texts of the elements that the room can read in full just now. */
const inSight = (locator) =>
  locator.evaluateAll((all) =>
    all.flatMap((element) => {
      const { left, top, bottom } = element.getBoundingClientRect();
      const isOnTop = [top + 3, bottom - 3].every((y) => element.contains(document.elementFromPoint(left + 12, y)));
      return isOnTop && element.scrollWidth <= element.clientWidth ? element.textContent : [];
    }),
  );

test('the projector pages through all of 40 players and their games, and starts again', async ({ open, signUp }) => {
  const entrants = await Promise.all(Array.from({ length: 40 }, () => signUp('Grandmother Annabella')));
  const { path, act, decideGames } = await organise(await signUp('Pippo'), entrants, { system: 'swiss' });
  await act('start');
  const page = await open(`${path}?view=projector`, SCREEN);
  const [rows, games] = [page.getByRole('rowheader'), page.locator('.rows strong')];
  await expect(rows).toHaveCount(40);
  const firstPage = await inSight(rows);
  expect(firstPage.length).toBeLessThan(40);

  const [seen, seenGames, tops] = [new Set(), new Set(), []];
  for (let turn = 0; turn < 8; turn++) {
    const names = await inSight(rows);
    names.forEach((name) => seen.add(name));
    (await inSight(games)).forEach((game) => seenGames.add(game));
    tops.push(names[0]);
    await page.clock.fastForward(PAGE_MS);
  }
  expect(seen).toEqual(new Set(entrants.map(({ name }) => name)));
  expect(seenGames.size).toBe(20);
  expect(tops.slice(1)).toContain(firstPage[0]);

  await decideGames();
  await expect(page.getByText(/^Round 2 of/)).toBeVisible();
});

test('the projector heads each column with a whole name', async ({ open, signUp }) => {
  const entrants = await Promise.all(['Anna', 'Annabel', 'Anne'].map(signUp));
  const { path, act } = await organise(await signUp('Pippo'), entrants);
  await act('start');
  const page = await open(`${path}?view=projector`, SCREEN);
  const headings = page.locator('th.met');
  await expect(headings).toHaveCount(3);
  expect((await inSight(headings)).sort()).toEqual(entrants.map(({ name }) => name));
});

test('the projector shows the tournament’s address as a QR code, dark on light', async ({ open, signUp, server }) => {
  const { path } = await organise(await signUp('Pippo'), []);
  const page = await open(`${path}?view=projector`, { ...SCREEN, colorScheme: 'dark' });
  const code = page.getByRole('img', { name: /^QR code/ });
  await expect(code).toBeInViewport({ ratio: 1 });
  await expect(page.getByText('Scan to join')).toBeVisible();

  const { data, size } = encode(`${server.url}/#/${path}`, { ecc: 'M', border: 4 });
  const drawn = await code.locator('path').evaluate((squares, length) => {
    const line = (cell) => Array.from({ length }, (_, index) => cell(index + 0.5));
    return line((y) => line((x) => squares.isPointInFill(new DOMPoint(x, y))));
  }, size);
  expect(drawn).toEqual(data);
  await expect(code).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expect(code.locator('path')).toHaveCSS('fill', 'rgb(0, 0, 0)');
});
