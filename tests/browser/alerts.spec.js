import { awaitTurn, button, confirm, giveName, headline, link } from './support/actions.js';
import { expectAccessible } from './support/chances.js';
import { expect, freshName } from './support/fixtures.js';
import { recordRequests } from './support/network.js';
import { test } from './support/phones.js';

const SLOW = { turnSeconds: 86_400 };
const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Safari/604.1';

const offer = (page) => page.getByRole('region', { name: 'Alerts' });
const alertSwitch = (page) => page.getByLabel('Send alerts to this device');
const toldServer = (page, method = 'PUT') =>
  page.waitForResponse((reply) => reply.url().endsWith('/v1/me/push') && reply.request().method() === method);

async function acceptOffer(page) {
  await button(offer(page), 'Turn on alerts').click();
  await expect(page.getByText('Alerts are on.')).toBeVisible();
  await expect(offer(page)).toBeHidden();
}

/** A phone that waits for its rival to move first. */
async function waiting({ signUp, openPhone }, options) {
  const [me, rival] = [await signUp('Pippo'), await signUp('Pluto')];
  const game = await rival.startWith(me, 'snail', SLOW);
  const phone = await openPhone(`game/${game.id}`, { as: me, ...options });
  return { me, rival, game, phone, page: phone.page };
}

test('a closed phone shows an alert and a badge, and a tap opens the game', async ({ signUp, openPhone }) => {
  const { me, rival, game, phone, page } = await waiting({ signUp, openPhone });
  await offer(page).waitFor();
  await expectAccessible(page);
  await acceptOffer(page);
  await page.close();

  await rival.takeTurn(game);
  const turn = await phone.receive('yourTurn');
  await expect.poll(() => phone.badge()).toBe(1);
  const other = await rival.create('kalah', { seats: [{ player: rival.name }, { player: me.name }] });
  const invitation = await phone.receive('invited');
  await expect.poll(() => phone.badge()).toBe(2);

  expect(await phone.tap(turn)).toBe(`${me.url}/#/game/${game.id}`);
  await expect(headline(phone.page)).toHaveText('Your turn');
  await button(phone.page, /^Roll( the di.*)?$/).click();
  await expect.poll(() => phone.badge()).toBe(1);

  // The window that is open is used again.
  expect(await phone.tap(invitation)).toBeUndefined();
  await expect(phone.page).toHaveURL(new RegExp(other.id));
  await expect.poll(() => phone.shown()).toEqual([]);
});

test('a game has one alert, which goes when the game is opened', async ({ signUp, openPhone }) => {
  const { rival, game, phone, page } = await waiting({ signUp, openPhone });
  await acceptOffer(page);
  await page.close();
  await rival.takeTurn(game);
  await phone.receive('yourTurn');
  await expect.poll(() => phone.badge()).toBe(1);
  await rival.act(game, 'resign');
  await phone.receive('finished');
  expect(await phone.shown()).toHaveLength(1);
  await expect.poll(() => phone.badge()).toBe(0);

  await (await phone.context.newPage()).goto(`/#/game/${game.id}`);
  await expect.poll(() => phone.shown()).toEqual([]);
});

test('markup in a message stays text in its alert, and a direction mark turns nothing', async ({
  signUp,
  openPhone,
}) => {
  const { rival, game, phone, page } = await waiting({ signUp, openPhone });
  await acceptOffer(page);
  await page.close();
  const markup = '<img src=x onerror=alert(1)> &amp;';
  await rival.act(game, 'messages', { text: `${markup} \u202egnp.exe` });
  await phone.receive('message');

  // The mark is left out, since a phone may put other words on the same line.
  expect(await phone.shown()).toMatchObject([{ title: `Message from ${rival.name}`, body: `${markup} gnp.exe` }]);
  expect(await phone.badge()).toBe(0);
});

test('a tap never leads away from the site', async ({ signUp, openPhone, server }) => {
  const { phone, page } = await waiting({ signUp, openPhone });
  await acceptOffer(page);
  await page.close();
  const alert = { type: 'message', title: 'Title', body: 'Body', url: 'https://elsewhere.invalid/#/lobby' };
  await phone.deliver(JSON.stringify(alert));
  expect(await phone.tap(alert)).toBe(`${server.url}/#/lobby`);
});

test('alerts are offered only to a player who must wait, until they decline', async ({ signUp, openPhone }) => {
  const { me, rival, game, page } = await waiting({ signUp, openPhone });
  await expect(offer(page)).toBeVisible();
  const unsuited = [
    await me.startWith(rival, 'snail', SLOW),
    await rival.startWith(me, 'snail', { turnSeconds: 600 }),
    await me.create('snail'),
    await rival.startWith(await signUp('Minnie'), 'snail', SLOW),
  ];
  for (const { id } of unsuited) {
    await page.goto(`/#/game/${id}`);
    await page.reload();
    await headline(page).waitFor();
    await expect(page.locator('.alert-offer')).toHaveCount(0);
  }

  const table = await me.create('snail', { seats: [{ player: me.name }, { player: rival.name }] });
  await page.goto(`/#/game/${table.id}`);
  await button(offer(page), 'No thanks').click();
  await expect(offer(page)).toBeHidden();
  await page.goto(`/#/game/${game.id}`);
  await page.reload();
  await expect(alertSwitch(page)).not.toBeChecked();
  await expect(offer(page)).toBeHidden();
});

test('a refused permission and a failing browser are both explained', async ({ signUp, openPhone }) => {
  const { phone, page } = await waiting({ signUp, openPhone });
  await offer(page).waitFor();
  await page.evaluate(() => void (PushManager.prototype.subscribe = () => Promise.reject(new Error('AbortError'))));
  await button(page, 'Turn on alerts').click();
  await expect(page.getByText('Your browser could not set up alerts.')).toBeVisible();
  await expect(alertSwitch(page)).not.toBeChecked();

  await phone.context.clearPermissions();
  await phone.context.grantPermissions([]);
  await alertSwitch(page).click();
  await expect(page.getByText('Your browser blocks alerts from this site.')).toBeVisible();
  await expect(alertSwitch(page)).not.toBeChecked();
  await expect(offer(page)).toBeHidden();
});

test('a browser without service workers is told why it gets no alerts', async ({ signUp, openPhone }) => {
  const { page } = await waiting({ signUp, openPhone }, { hasWorker: false });
  await expect(page.getByText('Alerts need a browser with Web Push.')).toBeVisible();
  await expect(offer(page)).toBeHidden();
});

test('an iPhone’s owner is told to set a password and add the site to the Home Screen', async ({
  signUp,
  openPhone,
}) => {
  const { phone, page } = await waiting({ signUp, openPhone }, { userAgent: IPHONE });
  await expect(offer(page)).toContainText('First add this site to your Home Screen.');
  await button(page, 'Show me how').click();
  const steps = page.getByRole('dialog').getByRole('listitem');
  await expect(steps).toHaveText([/^Set a password/, /Add to Home Screen/, /sign in as Pippo/, /Turn on alerts/]);
  await expectAccessible(page);
  await link(page, 'Set a password').click();
  await page.getByLabel('New password').fill('correct horse');
  await button(page, 'Save password').click();
  await page.getByRole('heading', { name: 'Change password' }).waitFor();
  await button(page, 'Get alerts on this device').click();
  await expect(steps).toHaveCount(3);

  await phone.context.addInitScript(() => (navigator.standalone = true));
  await page.goBack();
  await page.reload();
  await acceptOffer(page);
});

test('a second tab follows the switch, and turning it off tells the server', async ({ signUp, openPhone }) => {
  const { phone, page } = await waiting({ signUp, openPhone });
  const tab = await phone.context.newPage();
  await tab.goto(page.url());
  await offer(tab).waitFor();
  await acceptOffer(page);
  await expect(offer(tab)).toBeHidden();
  await expect(alertSwitch(tab)).toBeChecked();

  const told = toldServer(tab, 'DELETE');
  await alertSwitch(tab).uncheck();
  expect((await told).status()).toBe(204);
  expect(phone.subscription).toBeNull();
  await expect(alertSwitch(page)).not.toBeChecked();
  await expect(offer(page)).toBeHidden();
});

test('a subscription is renewed after a week, a new session or a new key, and outlasts a new password', async ({
  signUp,
  openPhone,
}) => {
  const { rival, game, phone, page } = await waiting({ signUp, openPhone });
  await acceptOffer(page);
  const sent = recordRequests(page);
  await page.reload();
  await expect(alertSwitch(page)).toBeChecked();

  for (const change of [{ at: 0 }, { session: 'earlier' }, { pushKey: 'replaced' }]) {
    const [before, told] = [phone.subscription, toldServer(page)];
    await page.evaluate((change) => {
      localStorage['parlour.alerts'] = JSON.stringify({ ...JSON.parse(localStorage['parlour.alerts']), ...change });
      document.dispatchEvent(new Event('visibilitychange'));
    }, change);
    await told;
    await page.evaluate(() => navigator.locks.request('parlour.alerts', () => {}));
    expect(phone.subscription === before).toBe(!change.pushKey);
  }
  expect(sent.filter((request) => request === 'PUT /v1/me/push')).toHaveLength(3);

  await page.goto('/#/account');
  await page.getByLabel('New password').fill('correct horse');
  await button(page, 'Save password').click();
  await page.getByRole('heading', { name: 'Change password' }).waitFor();
  await page.close();
  await rival.takeTurn(game);
  await phone.receive('yourTurn');
});

test('signing out leaves the next person no alert, badge or subscription', async ({ signUp, openPhone }) => {
  const { rival, game, phone, page } = await waiting({ signUp, openPhone });
  await acceptOffer(page);
  await page.close();
  await rival.takeTurn(game);
  await phone.receive('yourTurn');

  const again = await phone.context.newPage();
  await again.goto('/#/account');
  await button(again, 'Sign out').click();
  await confirm(again, 'Sign out');
  await expect.poll(async () => [phone.subscription, await phone.shown(), await phone.badge()]).toEqual([null, [], 0]);
});

test('two phones play a slow game to its end, each closed between its turns', async ({ signUp, openPhone }) => {
  test.slow();
  const host = await signUp('Pippo');
  const seats = [{ player: host.name }, { open: true }];
  const { id } = await host.create('kalah', { seats, order: 'given', ...SLOW });
  const first = await openPhone(`game/${id}`, { as: host });
  await acceptOffer(first.page);
  await first.page.close();

  const second = await openPhone(`game/${id}`);
  await button(second.page, 'Join the game').click();
  await giveName(second.page, freshName('Pluto'));
  await acceptOffer(second.page);
  await second.page.close();

  let [mover, other, game, turns] = [first, second, await host.read({ id }), 0];
  while (game.turn) {
    await mover.tap(await mover.receive('yourTurn'));
    const { seat } = game.turn;
    while (game.turn?.seat === seat) {
      await awaitTurn(mover.page);
      const moved = mover.page.waitForResponse('**/moves');
      await button(mover.page, /^Sow pit/)
        .last()
        .tap();
      game = await (await moved).json();
    }
    await expect.poll(() => mover.badge()).toBe(0);
    await mover.page.close();
    [mover, other, turns] = [other, mover, turns + 1];
  }
  expect(turns).toBeGreaterThan(4);
  await mover.tap(await mover.receive('finished'));
  await expect(button(mover.page, 'Rematch')).toBeVisible();
});
