// `npm run pictures`: every screen into target/screens, to look over, and the five boards into docs/boards.png.
import { DESKTOP, PHONE, test } from './support/fixtures.js';
import { show, stageScreens, tour } from './support/screens.js';
import { ROOT } from './support/server.js';

test('the five boards', async ({ open, signUp, page: sheet }) => {
  const { me, boards } = await stageScreens(signUp);
  const page = await open('', { as: me });
  const pictures = [];
  for (const screen of boards) {
    await show(page, screen);
    const picture = await page.locator(`.board .${screen.name}`).screenshot();
    pictures.push(`<img height="400" src="data:image/png;base64,${picture.toString('base64')}">`);
  }
  await sheet.setViewportSize({ width: 1300, height: 870 });
  const layout = 'display: flex; flex-wrap: wrap; place-content: center; gap: 20px; height: 100vh; margin: 0';
  await sheet.setContent(`<body style="${layout}; background: #f5f0e6">${pictures.join('')}`);
  await sheet.screenshot({ path: `${ROOT}/docs/boards.png` });
});

test('every screen', async ({ open, signUp }) => {
  test.slow();
  const screens = await stageScreens(signUp);
  for (const [size, viewport] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
    for (const colorScheme of ['light', 'dark']) {
      await tour(open, screens, { viewport, colorScheme }, (page, name) =>
        page.screenshot({ path: `${ROOT}/target/screens/${size}-${colorScheme}-${name}.png`, fullPage: true }),
      );
    }
  }
});
