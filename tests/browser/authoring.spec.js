// What a board's author sees: its errors, and a page that follows its edits.

import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { awaitTurn, button, link } from './support/actions.js';
import { ApiPlayer } from './support/api.js';
import { expect, test } from './support/fixtures.js';
import { EXAMPLES, ROOT, startServer } from './support/server.js';

test.use({ program: EXAMPLES });

const PIG = await readFile(join(ROOT, 'examples/games/boards/pig.js'), 'utf8');
const errorsOn = (page) => page.getByRole('alert', { name: 'Errors in boards' });
const placeOf = (code) => `boards/pig.js:${PIG.slice(0, PIG.indexOf(code)).split('\n').length}`;

/** Opens a page on which Pig's board is this text, and collects the console's errors. */
async function openWith(open, body, path, options) {
  const logged = [];
  const prepare = (page) => {
    page.on('console', (message) => message.type() === 'error' && logged.push(message.text()));
    return page.route('**/client/boards/pig.js', (route) => route.fulfill({ contentType: 'text/javascript', body }));
  };
  return { page: await open(path, { prepare, refusals: /^boards\/pig\.js|404/, ...options }), logged };
}

for (const [name, right, wrong, error] of [
  ['a syntax error', "text('', 120)", "text('' 120)", 'SyntaxError'],
  ['a name that is not exported', '{ css }', '{ css, paint }', 'SyntaxError'],
  ['an error at load', "'Roll as often as you dare.'", 'blurb', 'ReferenceError: blurb is not defined'],
  ['an error in drawing', 'String(board.pot)', 'board.purse.size', 'TypeError: Cannot read properties of undefined'],
  ['an error inside the kit', "text('', 120)", "box(1, 1, { '<b>x</b>': 1 })", "'<b>x</b>' is not a valid"],
]) {
  test(`${name} is shown with its file and line`, async ({ open, signUp }) => {
    const me = await signUp('Pippo');
    const game = await me.create('pig');
    const viewport = { width: 320, height: 568 };
    const { page, logged } = await openWith(open, PIG.replace(right, wrong), `game/${game.id}`, { as: me, viewport });

    await expect(errorsOn(page).locator('b')).toHaveText(placeOf(right));
    await expect(errorsOn(page)).toContainText(error);
    await expect(errorsOn(page)).toBeInViewport({ ratio: 1 });
    expect(logged).toEqual([expect.stringContaining(`${placeOf(right)} `)]);
  });
}

test('an error in an animation is shown once, until it is dismissed', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const game = await me.create('pig');
  const { page } = await openWith(open, PIG.replace('yield 100', 'yield pause'), `game/${game.id}`, { as: me });

  await expect(errorsOn(page).locator('p')).toHaveText(`${placeOf('yield 100')} ReferenceError: pause is not defined`);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await button(page, 'Dismiss').press('Enter');
  await expect(errorsOn(page)).toHaveCount(0);
});

test('a board that lacks a part says which, and its error stays on the page that met it', async ({ open }) => {
  const { page } = await openWith(open, PIG.replace('sample:', 'example:'), '');
  await expect(errorsOn(page)).toContainText('boards/pig.js TypeError: Its default export lacks sample.');
  await expect(button(page.getByRole('article', { name: 'Magpie' }), 'Play the computer')).toBeVisible();

  await link(page, 'Lobby').click();
  await expect(errorsOn(page)).toHaveCount(0);
});

test('an open game follows its board’s edits, through a mistake and back', async ({ open }) => {
  const project = await mkdtemp(join(tmpdir(), 'parlour-project-'));
  const save = (text) => writeFile(join(project, 'boards/pig.js'), text);
  await mkdir(join(project, 'boards'));
  await save(PIG);
  const server = await startServer(EXAMPLES, { CARGO_MANIFEST_DIR: project });
  try {
    const me = await ApiPlayer.signUp(server.url, 'Pippo');
    const game = await me.create('pig');
    const page = await open(`game/${game.id}`, { as: me, baseURL: server.url, refusals: /^boards\/pig\.js/ });
    await awaitTurn(page);
    let loads = 0;
    page.on('load', () => loads++);
    for (let polls = 0; polls < 2; polls++) await page.waitForResponse('**/client/boards/edits');
    expect(loads).toBe(0);

    await save(PIG.replace("text('', 120)", "text('' 120)"));
    await expect(errorsOn(page)).toContainText(placeOf("text('', 120)"));
    await save(PIG.replace('String(board.pot)', "'Oink'"));
    await expect(page.locator('.board .pig text')).toHaveText('Oink');
    await expect(errorsOn(page)).toHaveCount(0);
    await page.goto('about:blank');
  } finally {
    await server.stop();
    await rm(project, { recursive: true });
  }
});
