import { awaitTurn, button, giveName, KINDS, link, players } from './support/actions.js';
import { expect, freshName, test as base } from './support/fixtures.js';
import { startGateway } from './support/gateway.js';

const BUDGET_BYTES = 80_000;
const MOST_REQUESTS = 8;

const test = base.extend({
  gateway: async ({ server }, use) => {
    const gateway = await startGateway(server.url);
    await use(gateway);
    gateway.stop();
  },
});

const playButton = (page, title) => button(page.getByRole('article', { name: title }), 'Play the computer');

async function playFirstGame(page, title) {
  await playButton(page, title).click();
  await giveName(page, freshName('Minnie'));
  await awaitTurn(page);
}

test('a first game costs 8 requests and 80 KB at most, all to this server', async ({ open, gateway }) => {
  const origins = new Set();
  const prepare = (page) => page.on('request', (request) => origins.add(new URL(request.url()).origin));
  await playFirstGame(await open('', { baseURL: gateway.url, prepare, hasWorker: true }), 'Monopoly');

  expect(gateway.requests.length, gateway.requests.join('\n')).toBeLessThanOrEqual(MOST_REQUESTS);
  expect(gateway.bytesSent).toBeGreaterThan(0);
  expect(gateway.bytesSent).toBeLessThan(BUDGET_BYTES);
  expect(origins).toEqual(new Set([gateway.url]));
});

test('the page has a strict policy', async ({ server }) => {
  const policy = (await fetch(server.url)).headers.get('content-security-policy');
  expect(policy).toContain("default-src 'self'");
  expect(policy).not.toContain('unsafe');
});

test('a second visit fetches no script', async ({ open, gateway }) => {
  const files = () => gateway.requests.filter((request) => request.startsWith('GET /client/'));
  const first = await open('', { baseURL: gateway.url, hasWorker: true });
  await playButton(first, 'Kalah').waitFor();
  expect(files()).toHaveLength(2);

  const second = await first.context().newPage();
  await second.goto('/');
  await playFirstGame(second, 'Kalah');
  expect(files()).toHaveLength(2);
});

/** The client's files that were asked for, without their hashes. */
const filesFetched = ({ requests }) => requests.flatMap((line) => line.match(/(?<=^GET \/client\/linked\/)\w+/) ?? []);

test('a link to a game fetches its board alone, and a page without a game fetches none', async ({
  open,
  signUp,
  gateway,
}) => {
  const game = await (await signUp('Pippo')).create('kalah');
  const page = await open(`game/${game.id}`, { baseURL: gateway.url });
  await page.locator('.board .kalah').waitFor();
  expect(filesFetched(gateway)).toEqual(['chunk', 'kalah']);

  gateway.requests.length = 0;
  const lobby = await open('lobby', { baseURL: gateway.url });
  await lobby.getByRole('heading', { level: 1 }).waitFor();
  expect(filesFetched(gateway)).toEqual(['chunk', 'later']);
});

for (const script of ['chunk', 'later', 'kalah']) {
  test(`a page starts again if a deploy has taken away its “${script}” script`, async ({ open, server }) => {
    let visits = 0;
    const prepare = (page) => {
      page.on('request', (request) => (visits += Number(request.isNavigationRequest())));
      const url = `${server.url}/client/linked/${script}-00000000.js`;
      return page.route(`**/client/linked/${script}-*.js`, (route) => route.continue({ url }), { times: 1 });
    };
    const page = await open('new/kalah', { prepare });

    await expect(page.getByRole('heading', { name: 'How to play' })).toBeVisible();
    expect(visits).toBe(2);
  });
}

test('three first visits at once all reach a game on an account that runs ten requests', async ({ open, gateway }) => {
  gateway.limit({ atOnce: 10, holdMillis: 300 });
  // Browsers start one after another, so each waits here for the others before it asks for the page.
  let [waiting, release] = [3];
  const allReady = new Promise((resolve) => (release = resolve));
  const prepare = () => {
    if (--waiting === 0) release();
    return allReady;
  };
  const visit = async (title) =>
    playFirstGame(await open('', { baseURL: gateway.url, prepare, hasWorker: true }), title);

  await Promise.all(['Kalah', 'Monopoly', 'Chowka Bhara'].map(visit));
  expect(gateway.refused).toEqual([]);
});

test('a board outside the script is fetched, and a missing or broken one spoils only its own game', async ({
  open,
}) => {
  const prepare = async (page) => {
    await page.route('**/v1/kinds', async (route) => {
      const { items } = await (await route.fetch()).json();
      const kalah = items.find(({ kind }) => kind === 'kalah');
      const added = ['Oware', 'Bao', 'Congkak'].map((title) => {
        const kind = title.toLowerCase();
        return { ...kalah, kind, family: kind, title };
      });
      await route.fulfill({ json: { items: [...items, ...added], nextCursor: null } });
    });
    const boards = { oware: "export { default } from './kalah.js';", congkak: 'export default { styles: [] };' };
    for (const [kind, body] of Object.entries(boards)) {
      await page.route(`**/client/boards/${kind}.js`, (route) =>
        route.fulfill({ contentType: 'text/javascript', body }),
      );
    }
  };
  const page = await open('', { prepare, refusals: /404|^boards\/(bao|congkak)\.js / });

  await expect(playButton(page, 'Oware')).toBeVisible();
  for (const name of ['Bao', 'Congkak']) {
    await expect(page.getByRole('article', { name })).toContainText('could not be loaded');
    await expect(playButton(page, name)).toHaveCount(0);
  }
  await expect(page.getByRole('alert', { name: 'Errors in boards' }).locator('b')).toHaveCount(2);
  await playFirstGame(page, 'Kalah');

  await page.goto('/#/new/bao');
  await expect(page.getByText('The board of Bao could not be loaded.')).toBeVisible();
  await page.goto('/#/new/wari');
  await expect(page.getByText('This site has no game called “wari”.')).toBeVisible();
});

test('the explorer survives a reload after a click on an operation', async ({ open }) => {
  // Swagger UI warns of any underscore in an address, and the operations' ids have them.
  const page = await open('', { refusals: /escaping deep link whitespace/ });
  await link(page, /API reference/).click();
  await page.getByText('Check that the service answers').click();
  await expect(page).toHaveURL(/\/docs\/#\/Service\//);

  await page.reload();
  await expect(button(page, /Try it out/)).toBeVisible();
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
