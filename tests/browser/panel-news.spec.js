// The turn panel says what has happened to a player since they last acted.

import { button, enterRoll, headline, pit, turnPanel } from './support/actions.js';
import { expect, PHONE, test } from './support/fixtures.js';
import { owned } from './support/monopoly-screens.js';

const news = (page) => turnPanel(page).locator('.told');
const roll = (player, game, ...dice) => player.act(game, 'rolls', { dice });
const move = (player, game, chosen) => player.act(game, 'moves', { move: chosen });

/** Ann moves first, and the page is hers. */
async function startPair({ open, signUp }, kind, terms) {
  const [ann, bob] = [await signUp('Ann'), await signUp('Bob')];
  const game = await ann.startWith(bob, kind, { dice: kind === 'kalah' ? 'server' : 'manual', ...terms });
  return { ann, bob, game, page: await open(`game/${game.id}`, { as: ann, viewport: PHONE }) };
}

for (const [kind, positions, hers, his, told] of [
  ['goose', [10, 8], [1, 2], [2, 3], /found Ann.* on 13\. Ann.* goes back to 8\.$/],
  ['snail', [1, 2], [3], [2], /bumps Ann.* back to \d+\.$/],
]) {
  test(`a send-back in ${kind} is told until the player acts, after a reload too`, async ({ open, signUp }) => {
    const { bob, game, page } = await startPair({ open, signUp }, kind, { position: { positions } });
    await enterRoll(page, ...hers);
    await expect(headline(page)).toHaveText(`${bob.name}’s turn`);
    await expect(news(page)).toBeEmpty();
    await roll(bob, game, ...his);
    await expect(news(page)).toHaveText(told);
    await page.reload();
    await expect(news(page).filter({ hasText: told })).toBeInViewport({ ratio: 1 });
    await enterRoll(page, ...hers);
    await expect(news(page)).not.toHaveText(told);
  });
}

test('a boost in Snail Race can still be read after the rival has rolled', async ({ open, signUp }) => {
  const { bob, game, page } = await startPair({ open, signUp }, 'snail', { position: { positions: [10, 1] } });
  await enterRoll(page, 2);
  await expect(headline(page)).toHaveText(`${bob.name}’s turn`);
  await roll(bob, game, 1);
  await expect(headline(page)).toHaveText('Your turn');
  await expect(turnPanel(page)).toContainText('You rolled 2: tripled by square 10.');
});

test('a trade’s answer, a tied bid and a bankruptcy are told', async ({ open, signUp }) => {
  const position = {
    players: [{ cash: 100 }, {}],
    properties: [...owned(1, [6, 8, 9], { buildings: 5 }), ...owned(1, [39])],
  };
  const { ann, bob, game, page } = await startPair({ open, signUp }, 'monopoly_full', { position });
  await move(ann, game, { type: 'trade', seat: 1, give: { cash: 5 }, take: { squares: [39] } });
  await move(bob, game, { type: 'decline' });
  await expect(news(page)).toHaveText(`${bob.name} declines the offer.`);

  await enterRoll(page, 1, 2);
  await button(page, 'Auction it').click();
  await page.getByLabel(/ bid, up to /).waitFor();
  await move(ann, game, { type: 'bid', amount: 20 });
  const { events } = await move(bob, game, { type: 'bid', amount: 20 });
  await expect(news(page)).toContainText(events.find(({ type }) => type === 'auctionClosed').text);

  await roll(bob, game, 4, 6);
  await enterRoll(page, 1, 2);
  await expect(headline(page)).toHaveText(`${bob.name} wins`);
  await expect(news(page).filter({ hasText: /Ann.* is bankrupt/ })).toBeInViewport({ ratio: 1 });
});

test('the end of a race is explained to the loser', async ({ open, signUp }) => {
  const { ann, bob, game, page } = await startPair({ open, signUp }, 'goose', { position: { positions: [1, 60] } });
  await roll(ann, game, 1, 1);
  await roll(bob, game, 1, 2);
  await expect(news(page)).toHaveText(`${bob.name} moves from 60 to 63.`);
});

test('the end of a Kalah and of a Monopoly is explained', async ({ open, signUp }) => {
  const kalah = await startPair({ open, signUp }, 'kalah', { options: { pits: 3, stones: 1 } });
  let { game } = kalah;
  while (game.turn) game = await [kalah.ann, kalah.bob][game.turn.seat].takeTurn(game);
  await expect(news(kalah.page)).toContainText(
    `A row is empty, and the stores hold ${game.board.stores.join(' and ')}.`,
  );

  const position = { round: 20, seat: 1, players: [{ cash: 1600 }, { square: 7 }] };
  const monopoly = await startPair({ open, signUp }, 'monopoly_full', { options: { rounds: 20 }, position });
  await monopoly.bob.playOn(await roll(monopoly.bob, monopoly.game, 1, 2));
  await expect(news(monopoly.page)).toContainText('The last round is over, and the highest net worth wins.');
});

test('a takeback says that it undoes a reply, before and after', async ({ open, signUp }) => {
  const { ann, bob, game, page } = await startPair({ open, signUp }, 'kalah');
  await move(ann, game, { type: 'sow', pit: 2 });
  await move(bob, game, { type: 'sow', pit: 2 });
  await pit(page, 2).waitFor();
  await bob.act(game, 'proposals', { type: 'takeback' });
  await expect(turnPanel(page)).toContainText('asks to take back their move. ');
  await button(page, 'Decline').click();
  await expect(news(page)).toContainText('declines the takeback');

  await pit(page, 4).click();
  await expect(headline(page)).toHaveText(`${bob.name}’s turn`);
  await move(bob, game, { type: 'sow', pit: 3 });
  await pit(page, 5).click();
  await expect(headline(page)).toHaveText(`${bob.name}’s turn`);
  await bob.act(game, 'proposals', { type: 'takeback' });
  await expect(turnPanel(page)).toContainText('asks to take back their move, which also undoes your reply.');
  await button(page, 'Accept').click();
  await expect(news(page)).toHaveText(`${bob.name} takes back their move. Your reply is undone too.`);
});
