import { boardOn, button, headline, history, link } from './support/actions.js';
import {
  detailsOn,
  expectAccessible,
  graphOn,
  heldRequests,
  mistakesOn,
  quotaRefusal,
  reviewOn,
  sharedSeats,
} from './support/chances.js';
import { DESKTOP, expect, PHONE, test } from './support/fixtures.js';
import { recordRequests } from './support/network.js';

const REVIEW = /\/v1\/games\/[^/]+\/review/;

const expectStep = (page, step) => expect(page.getByText(new RegExp(`^Step ${step} of \\d+$`))).toBeVisible();
const summaryOf = (page, name) => detailsOn(page).getByRole('row', { name }).getByRole('cell');
const finished = (page) => expect(detailsOn(page)).toContainText(/Choose a mistake|No clear mistake|no choices/);

const mistakeAt = (page, step) => mistakesOn(page).filter({ hasText: `Step ${step}:` });

async function showAll(page) {
  for (const more of await button(page, /^Show all/).all()) await more.click();
}

/** Serves these items as the review. The sums are the client's own, so they are checked on figures that are easy to follow. */
const serving = (items) => (page) =>
  page.route(REVIEW, (route) => route.fulfill({ json: { items, nextCursor: null } }));

/** Each seat's columns, as they are shown, add up to the change between its first and last chances. */
async function expectSums(page, items) {
  const rows = await detailsOn(page).locator('tbody tr').all();
  expect(rows).toHaveLength(items[0].before.length);
  for (const [seat, row] of rows.entries()) {
    const [from, to] = [items[0].before, items.at(-1).chances].map((chances) => Math.round(100 * chances[seat]));
    await expect(row.getByRole('rowheader')).toContainText(`${from}% → ${to}%`);
    await expect(row.getByRole('cell').first()).toBeVisible();
    const figures = (await row.getByRole('cell').allTextContents()).map((text) => Number(text.replace('−', '-')));
    expect(figures.pop()).toBe(to - from);
    expect(figures.reduce((sum, figure) => sum + figure)).toBe(to - from);
  }
}

async function reviewOf(player, { id }) {
  const items = [];
  let cursor;
  do {
    const page = await player.call('GET', `/v1/games/${id}/review${cursor ? `?cursor=${cursor}` : ''}`);
    items.push(...page.items);
    cursor = page.nextCursor;
  } while (cursor);
  return items;
}

/** Small enough to be solved, and both seats always sow their last pit, which is often wrong. */
async function poorKalah(me) {
  const game = await me.playOn(await me.create('kalah', { ...sharedSeats(me), options: { pits: 3, stones: 3 } }));
  return { game, items: await reviewOf(me, game) };
}

for (const [setting, options] of Object.entries({
  'a phone in the dark': { viewport: PHONE, colorScheme: 'dark' },
  'a desktop in the light': { viewport: DESKTOP, colorScheme: 'light' },
})) {
  test(`on ${setting}, each mistake is shown on the board and in words`, async ({ open, signUp }) => {
    const me = await signUp('Pippo');
    const { game, items } = await poorKalah(me);
    const mistakes = items.filter(({ loss }) => loss > 0);
    expect(mistakes.length).toBeGreaterThan(1);
    const page = await open(`game/${game.id}`, { as: me, ...options });
    await link(page, 'Review').click();
    await finished(page);
    await showAll(page);
    await expect(mistakesOn(page)).toHaveCount(mistakes.length);
    await expect(detailsOn(page).getByRole('columnheader')).toHaveText([
      'Player',
      'Own mistakes',
      'Others’ mistakes',
      'The rest',
      'Change',
    ]);

    for (const [index, mistake] of mistakes.entries()) {
      const { seat, move, best, board } = mistake;
      await (index % 2 ? button(page, 'Next mistake') : mistakeAt(page, items.indexOf(mistake))).click();
      await expectStep(page, items.indexOf(mistake));
      await expect(reviewOn(page)).toContainText(`${game.seats[seat].name} gave away`);
      await expect(reviewOn(page)).toContainText(`Played: Sow pit ${move.pit + 1} (${board.pits[seat][move.pit]} `);
      await expect(reviewOn(page)).toContainText(`Better: Sow pit ${best.pit + 1} (${board.pits[seat][best.pit]} `);
      await expect(page.locator('.board [data-choice=hint]')).toHaveAccessibleName(new RegExp(`pit ${best.pit + 1} `));
      await expect(boardOn(page)).toContainText(`Host’s pits: ${board.pits[0].join(', ')}.`);
      await expect(boardOn(page)).toBeInViewport({ ratio: 0.95 });
      // A phone scrolls up from the list to the board. On a desktop the board stays beside the list.
      if (options.viewport === PHONE) await expect(graphOn(page)).toBeInViewport({ ratio: 0.95 });
    }
    await expectAccessible(page);

    await button(page, 'Show the result').click();
    await expect(page.locator('.board [data-choice]')).toHaveCount(0);
    await page.goBack();
    await expect(link(page, 'Review')).toBeVisible();
    await expect(graphOn(page)).toHaveCount(0);
  });
}

test('on a phone on its side, a review opens with its graph beside the board', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const { game } = await poorKalah(me);
  const page = await open(`game/${game.id}`, { as: me, viewport: { width: 568, height: 320 } });
  await link(page, 'Review').press('Enter');
  await finished(page);
  for (const part of [boardOn(page), graphOn(page), button(page, /^The worst move: /)])
    await expect(part).toBeInViewport({ ratio: 0.99 });
});

test('the graph moves the replay by tap and by key, and follows it', async ({ open, signUp }) => {
  const { game, items } = await poorKalah(await signUp('Pippo'));
  const page = await open(`game/${game.id}?review`, { viewport: PHONE, hasTouch: true });
  await finished(page);
  const plot = graphOn(page).locator('> svg');
  const { width, height } = await plot.boundingBox();

  await plot.tap({ position: { x: (width * 2) / items.length, y: height / 4 } });
  await expectStep(page, 2);
  await graphOn(page).locator('.mistake').first().tap({ force: true });
  await expect(
    mistakeAt(
      page,
      items.findIndex(({ loss }) => loss),
    ),
  ).toHaveAttribute('aria-current', 'true');

  for (const [key, step] of Object.entries({
    Home: 0,
    ArrowRight: 1,
    End: items.length,
    ArrowLeft: items.length - 1,
  })) {
    await graphOn(page).press(key);
    await expectStep(page, step);
  }

  const index = items.findIndex((item, at) => item.value && items[at + 1]?.loss === 0);
  const { seat, value, chances } = items[index];
  const row = history(page).getByRole('listitem');
  await row.nth(index + 1).click();
  const told = `Step ${index + 1}. Host ${chances[0] * 100}%, Guest ${chances[1] * 100}%`;
  await expect(graphOn(page)).toHaveAttribute('aria-valuetext', told);
  await expect(reviewOn(page)).toContainText(
    `With perfect play ${game.seats[seat].name} ${value > 0 ? 'wins' : 'loses'} by ${Math.abs(value)}.`,
  );
});

test('a bot’s rolls and moves, which share a version, each have their own chances', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const seats = [{ player: me.name, label: 'Host' }, { bot: 'easy' }];
  let game = await me.playOn(await me.create('ashta', { seats, order: 'given' }), 6);
  while (!game.events.some(({ seat }) => seat === 1)) game = await me.takeTurn(game);
  await me.act(game, 'resign');
  const items = await reviewOf(me, game);
  const page = await open(`game/${game.id}?review`, { as: me });
  await finished(page);

  await graphOn(page).press('Home');
  for (const [index, { chances }] of items.entries()) {
    await graphOn(page).press('ArrowRight');
    const [host, bot] = chances.map((chance) => Math.round(chance * 100));
    await expect(graphOn(page)).toHaveAttribute('aria-valuetext', `Step ${index + 1}. Host ${host}%, computer ${bot}%`);
  }
});

test('a review fills in as it comes, and outlasts a failure, a quota, a reload and Back', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const { game, items } = await poorKalah(me);
  const pages = heldRequests(REVIEW);
  const prepare = (page) => Promise.all([pages.prepare(page), page.clock.install()]);
  const page = await open(`game/${game.id}?review`, { as: me, prepare, refusals: /503|429/, viewport: PHONE });
  const answerWith = async (limit) => {
    const route = await pages.next();
    await route.continue({
      url: route
        .request()
        .url()
        .replace(/limit=\d+/, `limit=${limit}`),
    });
  };

  await answerWith(2);
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', String(2 / items.length));
  await expect(detailsOn(page)).toContainText('So far');
  await expect(graphOn(page).locator('polyline')).toHaveCount(2);
  await expectAccessible(page);

  await (await pages.next()).fulfill({ status: 503, json: { code: 'unavailable', message: 'Try later.' } });
  await expect(reviewOn(page)).toContainText('The review stopped. Try later.');
  await button(page, 'Try again').click();
  await (await pages.next()).fulfill(quotaRefusal);
  await expect(reviewOn(page)).toContainText('will go on within a minute');
  await page.clock.fastForward(40_000);
  await answerWith(1);

  const interrupted = (await pages.next()).request().url();
  await page.reload();
  const resumed = await pages.next();
  expect(resumed.request().url()).toBe(interrupted);
  await resumed.continue();
  await finished(page);

  await link(page, 'Lobby').click();
  await expect(graphOn(page)).toHaveCount(0);
  await page.goBack();
  await finished(page);
  await showAll(page);
  await expect(mistakesOn(page)).toHaveCount(items.filter(({ loss }) => loss > 0).length);
  expect(pages.held).toEqual([]);
});

test('the dice get what the mistakes do not explain, and a mistake taken back costs nothing', async ({
  open,
  signUp,
}) => {
  const me = await signUp('Pippo');
  const seats = [...sharedSeats(me).seats, { bot: 'easy' }];
  const game = await me.create('ashta', { seats, order: 'given', dice: 'manual' });
  const rolled = await me.act(game, 'rolls', { dice: [6] });
  const [move, best] = [{ type: 'move', coin: 0 }, rolled.turn.moves.at(-1)];
  const undone = await me.act(game, 'moves', { move: rolled.turn.moves[0] });
  await me.act(game, 'proposals', { type: 'takeback' });
  const moved = await me.act(game, 'moves', { move: rolled.turn.moves[0] });
  const last = await me.act(game, 'rolls', { dice: [1] });
  await me.act(game, 'resign');
  const step = ({ version }, before, chances, rest) => ({ version, seat: 0, before, chances, margin: 0, ...rest });
  const mistake = { move, best, loss: 0.3, board: rolled.board };
  const items = [
    step(rolled, [0.4, 0.3, 0.3], [0.7, 0.2, 0.1], { dice: [6], best: null, loss: 0 }),
    step(undone, [0.7, 0.2, 0.1], [0.4, 0.4, 0.2], mistake),
    step(moved, [0.7, 0.2, 0.1], [0.4, 0.4, 0.2], mistake),
    step(last, [0.45, 0.35, 0.2], [0.2, 0.7, 0.1], { dice: [1], best: null, loss: 0 }),
  ];
  const page = await open(`game/${game.id}?review`, { as: me, prepare: serving(items) });

  await expect(summaryOf(page, 'Host')).toHaveText(['−30', '0', '+10', '−20']);
  await expect(summaryOf(page, 'Guest')).toHaveText(['0', '+20', '+20', '+40']);
  await expect(summaryOf(page, 'computer')).toHaveText(['0', '+10', '−30', '−20']);
  await expect(mistakesOn(page)).toContainText([/^The worst move .* 30% of a win\./, '30% of a win (taken back).']);
});

test('a lost Kalah adds up, and names its worst move first', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const game = await me.playOn(await me.create('kalah', { ...sharedSeats(me), options: { pits: 5, stones: 4 } }));
  const items = await reviewOf(me, game);
  const mistakes = items.filter(({ loss }) => loss);
  const worst = mistakes.findLast(({ loss }) => mistakes.every((other) => other.loss <= loss));
  const page = await open(`game/${game.id}?review`, { as: me, viewport: { width: 320, height: 568 } });
  await finished(page);
  await expectSums(page, items);
  await expect(detailsOn(page).getByRole('rowheader').nth(game.result.places.indexOf(2))).toContainText('→ 0%');
  await expect(mistakesOn(page).first()).toContainText(`The worst move Step ${items.indexOf(worst)}:`);
  await expect(mistakesOn(page).filter({ hasText: 'worst move' })).toHaveCount(2);
  await expectAccessible(page);

  await button(reviewOn(page), /^The worst move: /).click();
  await expectStep(page, items.indexOf(worst));
  expect(await mistakesOn(page).count()).toBeLessThan(mistakes.length);
  await button(page, `Show all ${mistakes.length} mistakes`).click();
  await expect(mistakesOn(page)).toHaveCount(mistakes.length);
});

for (const [kind, seats] of Object.entries({ chowka_bhara: 4, monopoly_full: 3, snail: 2 })) {
  test(`the columns add up for ${seats} seats at ${kind}`, async ({ open, signUp }) => {
    const me = await signUp('Pippo');
    const bots = Array(seats - 1).fill({ bot: 'easy' });
    const game = await me.playOn(await me.create(kind, { seats: [{ player: me.name }, ...bots] }), 3);
    await me.act(game, 'resign');
    const page = await open(`game/${game.id}?review`, { as: me });
    await finished(page);
    await expect(detailsOn(page)).toContainText('as far as the game was played');
    await expectSums(page, await reviewOf(me, game));
  });
}

test('a lost draw costs no chance of winning, and a last move that is taken back changes nothing', async ({
  open,
  signUp,
}) => {
  const [me, rival] = [await signUp('Host'), await signUp('Guest')];
  const opening = await me.startWith(rival, 'kalah');
  const [move, best] = [5, 4].map((pit) => ({ type: 'sow', pit }));
  const first = await me.act(opening, 'moves', { move });
  const second = await rival.act(opening, 'moves', { move });
  await rival.act(opening, 'proposals', { type: 'takeback' });
  await me.act(opening, 'proposals/accept');
  await me.act(opening, 'resign');
  const mistake = { move, best, loss: 1, margin: 0 };
  const prepare = serving([
    { ...mistake, version: first.version, seat: 0, before: [0, 0], chances: [0, 1], board: opening.board },
    { ...mistake, version: second.version, seat: 1, before: [0, 1], chances: [1, 0], board: first.board },
  ]);
  const page = await open(`game/${opening.id}?review`, { as: me, prepare });
  await expect(summaryOf(page, 'Host')).toHaveText(['0', '0', '0', '0']);
  await expect(summaryOf(page, 'Guest')).toHaveText(['0', '+100', '0', '+100']);
  await expect(reviewOn(page)).toContainText('The worst move: Host gave away a draw.');
  await expect(graphOn(page)).toHaveAttribute('aria-valuetext', /Host 0%, Guest 100%$/);
});

test('a game that has one item for each version says that its bots are not judged', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const seats = [{ player: me.name }, { bot: 'easy' }];
  const opening = await me.create('kalah', { seats, order: 'given' });
  const [move, best] = [5, 0].map((pit) => ({ type: 'sow', pit }));
  const { version } = await me.act(opening, 'moves', { move });
  await me.act(opening, 'resign');
  // As release 0.1.0's games are reviewed: the bot's reply has already given the win back.
  const item = { version, seat: 0, move, best, loss: 1, before: [1, 0], chances: [1, 0], margin: 0 };
  const prepare = serving([{ ...item, board: opening.board }]);
  const page = await open(`game/${opening.id}?review`, { as: me, prepare });

  await expect(detailsOn(page)).toContainText('the computer’s moves cannot be judged');
  await expect(summaryOf(page, 'computer')).toHaveText(['0', '+100', '−100', '0']);
});

test('in a game without choices, all is put down to the dice', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const game = await me.playOn(await me.create('goose', sharedSeats(me)));
  const [{ before }] = await reviewOf(me, game);
  const winner = game.result.places.indexOf(1);
  const page = await open(`game/${game.id}?review`, { as: me });
  await finished(page);
  const gain = `+${100 - Math.round(100 * before[winner])}`;
  await expect(summaryOf(page, game.seats[winner].name)).toHaveText([gain, gain]);
  await expect(button(page, 'Next mistake')).toHaveCount(0);
});

test('a game that goes on has no review', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const game = await me.create('kalah', sharedSeats(me));
  let sent;
  const page = await open(`game/${game.id}?review`, { as: me, prepare: (page) => (sent = recordRequests(page)) });
  await expect(headline(page)).toHaveText('Host’s turn');
  await expect(link(page, 'Review')).toHaveCount(0);
  expect(sent.filter((request) => /review|analysis/.test(request))).toEqual([]);
});
