import { button, link } from './support/actions.js';
import { expect, test } from './support/fixtures.js';
import { show } from './support/screens.js';

const FINGER_PX = 40;

/** As the browser's own setting does, which media queries follow too. */
const largeTextTest = test.extend({
  launchOptions: [
    ({ launchOptions }, use) =>
      use({ ...launchOptions, args: [...launchOptions.args, '--blink-settings=defaultFontSize=32'] }),
    { scope: 'worker' },
  ],
});

const opening = (name) => (page) =>
  button(page, name)
    .click()
    .then(() => page.getByRole('dialog').waitFor());

/** What sticks out of the screen, or out of its own box. */
const overflowing = () =>
  [...document.querySelectorAll('header a, :is(main, dialog) :not(svg *, .unseen, option, optgroup), dialog')]
    .filter((element) => {
      const { left, right, width } = element.getBoundingClientRect();
      const isCut = element.matches('.button, dialog') && element.scrollWidth > element.clientWidth + 1;
      return width > 0 && (left < 0 || right > innerWidth + 0.5 || isCut);
    })
    .map((element) => element.outerHTML.slice(0, 80));

const [UPRIGHT, ON_ITS_SIDE] = [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
];

for (const [run, text, viewport] of [
  [test, '16px', UPRIGHT],
  [test, '16px', ON_ITS_SIDE],
  [largeTextTest, '32px', UPRIGHT],
  [largeTextTest, '32px', ON_ITS_SIDE],
]) {
  run(
    `the header and the pages fit ${viewport.width}×${viewport.height} with text of ${text}`,
    async ({ open, signUp }) => {
      const [me, friend] = [await signUp('Maximiliana Featherstone'), await signUp('Bartholomew Cholmondeley')];
      await me.call('PUT', `/v1/friends/${encodeURIComponent(friend.name)}`);
      await me.playOn(await me.create('goose'));
      await me.startWith(friend, 'kalah', { turnSeconds: 3600 });
      await friend.create('goose', { seats: [{ player: friend.name }, { open: true }], public: true });
      const page = await open('', { as: me, viewport });
      await expect(page.locator('body')).toHaveCSS('font-size', text);
      const screens = [
        ...['', 'lobby', 'games', 'rankings/goose', 'friends', 'account', 'nowhere'].map((path) => ({ path })),
        { path: `new/monopoly_full?invite=${encodeURIComponent(friend.name)}` },
        { path: 'match/chowka_bhara' },
        { path: `players/${encodeURIComponent(friend.name)}`, then: opening('Block') },
        { path: 'account', then: opening('Delete my account') },
      ];
      for (const screen of screens) {
        await show(page, screen);
        expect.soft(await page.evaluate(overflowing), screen.path).toEqual([]);
        expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
      }
      await page.keyboard.press('Escape');
      const { width, height } = await link(page.getByRole('banner'), me.name).boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(FINGER_PX);
    },
  );
}
