import { button } from './support/actions.js';
import { expect, test } from './support/fixtures.js';
import { show } from './support/screens.js';
import { organise } from './support/tournaments.js';

async function enlargeText(page) {
  const browser = await page.context().newCDPSession(page);
  await browser.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
}

/** What sticks out of the screen or of its own box. A table of results scrolls by itself. */
const overflowing = () =>
  [...document.querySelectorAll(':is(main, dialog) :not(table, table *, svg *, option), dialog')]
    .filter((element) => {
      const { left, right, width } = element.getBoundingClientRect();
      const isCut = element.matches('.button, .tag, li, dialog') && element.scrollWidth > element.clientWidth + 1;
      return width > 0 && (left < 0 || right > innerWidth + 0.5 || isCut);
    })
    .map((element) => element.outerHTML.slice(0, 80));

for (const [setting, options] of Object.entries({
  '320 px': { viewport: { width: 320, height: 568 } },
  '320 px with text twice the size': { viewport: { width: 320, height: 568 }, prepare: enlargeText },
  'a phone on its side': { viewport: { width: 568, height: 320 } },
})) {
  test(`a tournament’s pages fit ${setting}`, async ({ open, signUp }) => {
    const [me, ...entrants] = await Promise.all(['Pippo', 'Maximiliana Featherstonehaugh', 'Ann', 'Bob'].map(signUp));
    const [waiting, swiss] = [await organise(me, entrants), await organise(me, entrants, { system: 'swiss' })];
    await swiss.act('start');
    await swiss.decideGames();
    const page = await open('', { as: me, ...options });
    const setResult = () =>
      button(page, /^Set result/)
        .first()
        .click()
        .then(() => page.getByRole('dialog').waitFor());
    const views = ['crosstable', 'projector'].map((view) => `${swiss.path}?view=${view}`);
    const paths = ['tournaments', 'new-tournament', waiting.path, ...views, swiss.path];
    for (const screen of [...paths.map((path) => ({ path })), { path: swiss.path, then: setResult }]) {
      await show(page, screen);
      expect.soft(await page.evaluate(overflowing), screen.path).toEqual([]);
    }
  });
}
