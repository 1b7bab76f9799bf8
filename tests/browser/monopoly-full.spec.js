import { awaitTurn, boardOn, button, enterRoll, headline, history, players, turnPanel } from './support/actions.js';
import { expect, PHONE, test } from './support/fixtures.js';
import { owned } from './support/monopoly-screens.js';
import { loseReplies } from './support/network.js';
import { openShared } from './support/shared-screen.js';

const KIND = 'monopoly_full';

const sheet = (page) => page.locator('.sheet');
const figure = (page, name) => sheet(page).locator('.figures div', { hasText: name }).locator('dd');
const side = (page, heading) => sheet(page).locator('.side:visible', { hasText: heading });
const bidField = (page) => page.getByLabel(/ bid, up to /);
const tapSquare = (page, number) => page.locator('.monopoly .tile').nth(number).click();

/** Ann and Bob with their own dice, from a position. Ann is to roll. */
async function startPair(signUp, terms) {
  const [ann, bob] = [await signUp('Ann'), await signUp('Bob')];
  return { ann, bob, game: await ann.startWith(bob, KIND, { dice: 'manual', ...terms }) };
}

async function tabTo(page, control) {
  for (let tabs = 0; tabs < 40 && !(await control.evaluate((each) => each === document.activeElement)); tabs++) {
    await page.keyboard.press('Tab');
  }
  await expect(control).toBeFocused();
}

test('a game against the computer is finished by clicking', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const seats = [{ player: me.name }, { bot: 'medium' }, { bot: 'hard' }];
  const game = await me.create(KIND, { seats, options: { rounds: 8, startingCash: 600 } });
  const page = await open(`game/${game.id}`, { as: me, viewport: PHONE });
  const choices = page.locator('.sheet [data-choice], .actions [data-choice]');
  while (await awaitTurn(page)) await choices.first().click();

  const { status, events, board } = await me.read(game);
  expect(status).toBe('finished');
  await expect(history(page)).toContainText(events.at(-1).text);
  await expect(page.locator('.strip')).toHaveCount(board.properties.length);
  await expect(sheet(page)).toHaveCount(0);
});

test('two browsers bid and then trade, and a half-typed bid survives the other’s', async ({ open, signUp }) => {
  const position = { properties: [...owned(0, [1]), ...owned(0, [5], { mortgaged: true })] };
  const { ann, bob, game } = await startPair(signUp, { position, turnSeconds: 600 });
  const [hers, his] = [
    await open(`game/${game.id}`, { as: ann, viewport: PHONE }),
    await open(`game/${game.id}`, { as: bob }),
  ];
  await enterRoll(hers, 1, 2);
  await expect(turnPanel(hers)).toContainText('Baltic Avenue is for sale. You hold 1 of its group of 2.');
  await button(hers, 'Auction it').click();

  await bidField(hers).fill('1531');
  await hers.keyboard.press('Enter');
  await expect(sheet(hers).getByRole('alert')).toHaveText('Bid whole dollars from $1 to $1,530, or stay out.');
  await bidField(hers).fill('7');
  await bidField(his).fill('120');
  await button(his, 'Bid').click();
  await expect(sheet(hers)).toContainText('answered');
  await expect(history(hers)).not.toContainText('$120');
  await expect(hers.getByRole('timer')).toBeInViewport();
  await hers.keyboard.type('0\n');
  await expect(history(hers)).toContainText(`${ann.name} bid $70 and ${bob.name} bid $120`);
  await expect(players(hers).last()).toContainText('$1,429 ·');

  await button(hers, 'End turn').click();
  await button(his, 'Trade').click();
  await side(his, 'You give').getByLabel('Cash').fill('40');
  await button(his, 'Review offer').click();
  await expect(sheet(his).getByRole('alert')).toHaveText('Choose at least one property or jail card.');
  await his.getByRole('checkbox', { name: 'Mediterranean Avenue' }).check();
  await his.getByRole('checkbox', { name: 'Reading Railroad' }).check();
  await button(his, 'Review offer').click();
  await expect(side(his, 'You get')).toContainText('Completes the dark purple group');
  await expect(side(his, 'You get')).toContainText('$10 fee to the bank');
  await button(his, 'Send offer').click();
  await button(hers, 'Decline').click();

  // The refused offer is still in the form, to be improved.
  await button(his, 'Trade').click();
  await side(his, 'You give').getByLabel('Cash').fill('300');
  await button(his, 'Review offer').click();
  await expect(side(his, 'You get')).toContainText('Cash $1,429 → $1,119');
  await button(his, 'Send offer').click();
  await expect(side(hers, 'You get')).toContainText('Cash $1,500 → $1,800');
  await button(hers, 'Accept').click();
  await expect(players(his).first()).toContainText('$1,800 · worth $1,800');
  await expect(players(his).last()).toContainText('$1,119 · worth $1,339');
  await expect(button(his, 'Build')).toBeVisible();
});

test('an offer that changes or goes while it is being read cannot be accepted as it was', async ({ open, signUp }) => {
  const { ann, bob, game } = await startPair(signUp, { position: { properties: owned(1, [39]) } });
  const offer = (cash) =>
    ann.act(game, 'moves', { move: { type: 'trade', seat: 1, give: { cash }, take: { squares: [39] } } });
  const declineElsewhere = () => bob.act(game, 'moves', { move: { type: 'decline' } });
  await offer(900);
  const page = await open(`game/${game.id}`, { as: bob, refusals: /409/ });
  await page.route('**/moves', async (route) => {
    await declineElsewhere();
    await offer(1);
    await route.continue();
  });
  await button(page, 'Accept').click();
  await expect(page.getByText('The game moved on just before that, so nothing was done.')).toBeVisible();
  await expect(side(page, 'You get')).toContainText('Cash $1,500 → $1,501');

  await declineElsewhere();
  await expect(sheet(page)).toHaveCount(0);
  expect((await bob.read(game)).board.properties).toMatchObject([{ square: 39, owner: 1 }]);
});

test('a half-made offer survives a move on another device', async ({ open, signUp }) => {
  const { ann, game } = await startPair(signUp, { position: { properties: [...owned(0, [5]), ...owned(1, [39])] } });
  const page = await open(`game/${game.id}`, { as: ann });
  await button(page, 'Trade').click();
  await page.getByRole('checkbox', { name: 'Boardwalk' }).check();
  await side(page, 'You give').getByLabel('Cash').fill('16');
  await ann.act(game, 'moves', { move: { type: 'mortgage', square: 5 } });
  await expect(side(page, 'You give')).toContainText('Cash, up to $1,600');
  await page.keyboard.type('00\n');
  await expect(side(page, 'You get')).toContainText('Boardwalk');
  await expect(side(page, 'You get')).toContainText('Cash $1,600 → $0');
});

test('a debt is raised and paid, through a double tap and a lost reply', async ({ open, signUp }) => {
  const properties = [
    ...owned(0, [1, 3], { buildings: 2 }),
    ...owned(0, [5]),
    ...owned(1, [6, 8, 9], { buildings: 3 }),
  ];
  const position = { players: [{ square: 3, cash: 130 }, {}], properties };
  const page = await openShared({ open, signUp }, KIND, position, { refusals: /ERR_FAILED/ });
  await enterRoll(page, 1, 2);
  await expect(sheet(page).getByRole('heading', { level: 2 })).toHaveText('Host owes Guest');
  await expect(figure(page, 'Still to raise')).toHaveText('$140');

  await button(sheet(page), 'Sell a building on Baltic Avenue: get $25').click();
  await expect(figure(page, 'Still to raise')).toHaveText('$115');
  // This street may be sold from twice running, so only the screen can stop the second tap.
  const sale = button(sheet(page), 'Sell a building on Mediterranean Avenue: get $25');
  await sale.click();
  await expect(figure(page, 'Still to raise')).toHaveText('$90');
  await expect(sale).toBeEnabled();
  await sale.dispatchEvent('click', { detail: 2 });

  await loseReplies(page, '**/moves');
  await button(sheet(page), 'Mortgage Reading Railroad: get $100').click();
  await expect(headline(page)).toHaveText('Guest’s turn');
  await expect(players(page).first()).toContainText('$10 ·');
  await expect(players(page).last()).toContainText('$1,770 ·');
  await expect(sheet(page)).toHaveCount(0);
});

test('houses and a hotel are built by keyboard alone', async ({ open, signUp }) => {
  const properties = [...owned(0, [37], { buildings: 3 }), ...owned(0, [39], { buildings: 4 })];
  const page = await openShared({ open, signUp }, KIND, { properties });
  await tabTo(page, button(page, 'Build'));
  await page.keyboard.press('Enter');
  await expect(button(sheet(page), 'Build on Boardwalk: pay $200')).toBeDisabled();

  for (const [street, cash] of [
    ['Park Place', '$1,300'],
    ['Boardwalk', '$1,100'],
  ]) {
    const build = button(sheet(page), `Build on ${street}: pay $200`);
    await tabTo(page, build);
    await page.keyboard.press('Enter');
    await expect(figure(page, 'Cash')).toHaveText(cash);
    await expect(build).toBeFocused();
  }
  await expect(sheet(page)).toContainText('Rent $2,000, with a hotel');
  await expect(turnPanel(page)).toHaveAttribute('data-situation', 'mine');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Build')).toBeFocused();
  await expect(boardOn(page)).toContainText('Bank: 28 houses, 11 hotels');
  await expect(page.locator('.building.house')).toHaveCount(4);
  await expect(page.locator('.building.hotel')).toHaveCount(1);
});

test('in a shortage, selling a hotel says beforehand how far the group goes down', async ({ open, signUp }) => {
  const properties = [
    ...owned(0, [6], { buildings: 5 }),
    ...owned(0, [8, 9], { buildings: 4 }),
    ...owned(1, [11, 13, 14], { buildings: 4 }),
    ...owned(1, [1, 3], { buildings: 2 }),
    ...owned(1, [37, 39], { buildings: 3 }),
  ];
  const page = await openShared({ open, signUp }, KIND, { properties });
  await button(page, 'Build').click();
  await expect(sheet(page)).toContainText('A sale leaves 10 houses');
  await button(sheet(page), 'Sell 3 buildings in the group of Oriental Avenue: get $75').click();
  await expect(players(page).first()).toContainText('$1,575 ·');
  await expect(sheet(page).getByRole('listitem')).toContainText(['with 3 houses', 'with 3 houses', 'with 4 houses']);
});

test('a player with no cash bids what they could raise, and gets the property once it is paid', async ({
  open,
  signUp,
}) => {
  const position = {
    players: [{ square: 36, cash: 5 }, { cash: 0 }],
    properties: [...owned(1, [1, 3], { buildings: 1 }), ...owned(1, [5]), ...owned(1, [15], { mortgaged: true })],
  };
  const { ann, bob, game } = await startPair(signUp, { position });
  await ann.act(game, 'rolls', { dice: [1, 2] });
  await ann.act(game, 'moves', { move: { type: 'pass' } });
  await ann.act(game, 'moves', { move: { type: 'bid', amount: 5 } });
  const page = await open(`game/${game.id}`, { as: bob, viewport: PHONE });
  await page.getByLabel('Your bid, up to $210').fill('210');
  await expect(sheet(page)).toContainText('If this wins, you may have to raise $210 before you get the property.');
  await button(page, 'Bid').click();

  await expect(figure(page, 'Still to raise')).toHaveText('$6');
  await expect(sheet(page)).toContainText('Boardwalk is then handed over');
  await button(page, 'See board').click();
  await expect(boardOn(page).getByText('Won, but not paid for')).toBeVisible();
  await button(page, 'Raise the cash').click();
  await button(sheet(page), 'Mortgage Reading Railroad: get $100').click();
  await expect(history(page)).toContainText(`${bob.name} buys Boardwalk for $6`);
  await expect(players(page).last()).toContainText('$94 ·');
});

test('a debtor offers trades that leave the debt payable, and the one that is accepted pays it', async ({
  open,
  signUp,
}) => {
  const position = { players: [{ square: 3, cash: 0 }, {}], properties: [...owned(0, [39]), ...owned(1, [6])] };
  const { ann, bob, game } = await startPair(signUp, { position });
  await ann.act(game, 'rolls', { dice: [1, 2] });
  const [hers, his] = [
    await open(`game/${game.id}`, { as: ann, viewport: PHONE }),
    await open(`game/${game.id}`, { as: bob }),
  ];
  async function ask(cash) {
    await side(hers, `${bob.name} gives`).getByLabel('Cash').fill(cash);
    await button(hers, 'Review offer').click();
  }
  await button(hers, 'Trade').click();
  await expect(sheet(hers)).toContainText('Up to 3 offers for a debt');
  await hers.getByRole('checkbox', { name: 'Boardwalk' }).check();
  await ask('4');
  await expect(sheet(hers).getByRole('alert')).toHaveText('After that trade, $2 of the debt could not be raised.');
  await ask('900');
  await button(hers, 'Send offer').click();
  await button(his, 'Decline').click();

  await expect(figure(hers, 'Still to raise')).toHaveText('$6');
  await button(hers, 'Trade').click();
  await ask('600');
  await button(hers, 'Send offer').click();
  await expect(side(his, `${ann.name} gets`)).toContainText('Then pays the debt of $6');
  await button(his, 'Accept').click();
  await expect(players(hers)).toContainText(['$594 ·', '$906 ·']);
  await expect(headline(his)).toHaveText('Your turn');
});

test('a debtor is told when the offers for that debt are used up', async ({ open, signUp }) => {
  const position = { players: [{ square: 3, cash: 0 }, {}], properties: [...owned(0, [39]), ...owned(1, [6])] };
  const { ann, bob, game } = await startPair(signUp, { position });
  await ann.act(game, 'rolls', { dice: [1, 2] });
  for (const cash of [900, 800, 700]) {
    await ann.act(game, 'moves', { move: { type: 'trade', seat: 1, give: { squares: [39] }, take: { cash } } });
    await bob.act(game, 'moves', { move: { type: 'decline' } });
  }
  const page = await open(`game/${game.id}`, { as: ann });
  await expect(turnPanel(page)).toContainText('You have made all 3 of your offers. You owe $6.');
  await expect(button(page, 'Trade')).toHaveCount(0);
});

test('cash is raised for a purchase, and a bankrupt seat leaves the board', async ({ open, signUp }) => {
  const position = {
    players: [
      { square: 36, cash: 320 },
      { square: 36, cash: 10 },
    ],
    properties: owned(0, [5]),
  };
  const page = await openShared({ open, signUp }, KIND, position);
  await enterRoll(page, 1, 2);
  await expect(turnPanel(page)).toContainText('Boardwalk costs $400, and you have only $320.');
  await button(page, 'Raise cash').click();
  await button(sheet(page), 'Mortgage Reading Railroad: get $100').click();
  await button(page, 'Buy for $400').click();
  await enterRoll(page, 1, 2);
  await expect(players(page).last()).toContainText('Bankrupt');
  await expect(page.locator('.piece:visible')).toHaveCount(1);
  await expect(headline(page)).toHaveText('Host wins');
});

test('at a shared screen, the next bidder sees nothing of the first bid', async ({ open, signUp }) => {
  const page = await openShared({ open, signUp }, KIND, {});
  await enterRoll(page, 1, 2);
  await button(page, 'Auction it').click();
  await button(page, 'I am Host').click();
  await bidField(page).fill('777');
  await button(page, 'Bid').click();
  await button(page, 'I am Guest').click();
  await expect(page.getByLabel('Guest’s bid')).toHaveValue('');
  await expect(page.locator('main')).not.toContainText('777');
  await button(page, 'Stay out').click();
  await expect(history(page)).toContainText('Host buys Baltic Avenue for $1');
});

for (const [what, square, properties, shown, charged] of [
  ['a bare group', 6, owned(1, [6, 8, 9]), 'Rent $12, with the whole group', 12],
  ['two houses', 6, owned(1, [6, 8, 9], { buildings: 2 }), 'Rent $90, with 2 houses', 90],
  ['utilities of two owners', 12, [...owned(1, [12]), ...owned(0, [28])], 'Rent 4 × the dice', 12],
  ['both utilities', 12, owned(1, [12, 28]), 'Rent 10 × the dice', 30],
]) {
  test(`the deed shows the rent that is then charged for ${what}`, async ({ open, signUp }) => {
    const page = await openShared({ open, signUp }, KIND, { players: [{ square: square - 3 }, {}], properties });
    await tapSquare(page, square);
    await expect(page.locator('.deed')).toContainText(shown);
    await enterRoll(page, 1, 2);
    await expect(history(page)).toContainText(`pays Guest $${charged} in rent`);
  });
}
