import { button, confirm, giveName, headline, history, kindCard, link, pit, players } from './support/actions.js';
import { expect, freshName, test } from './support/fixtures.js';

test('two browsers join by link, and see each other’s moves without asking', async ({ open, signUp }) => {
  const [me, guestName] = [await signUp('Pippo'), freshName('Zoë')];
  // With the timers stopped nothing polls, so only the socket can bring news.
  const prepare = (page) => page.addInitScript(() => (window.setInterval = () => 0));
  const host = await open('new/kalah', { as: me, prepare });
  await host.getByLabel('Player 2', { exact: true }).selectOption('Anyone with the link');
  await button(host, 'Create game').click();
  const invitation = await host.getByLabel('Invite with this link').inputValue();

  const guest = await open(invitation.split('#/')[1], { prepare });
  await button(guest, 'Join the game').click();
  await giveName(guest, guestName);
  await expect(headline(guest)).toHaveText(`${me.name}’s turn`);

  await pit(host, 2).click();
  await expect(history(guest)).toContainText(`${me.name} sows 6 stones from pit 2`);
  await pit(guest, 3).click();
  await expect(history(host)).toContainText(`${guestName} sows 6 stones from pit 3`);
  await expect(headline(host)).toHaveText('Your turn');
});

test('an invitation by name shows in my games, and so does my turn', async ({ open, signUp }) => {
  const [me, friend] = [await signUp('Pippo'), await signUp('Pluto')];
  const host = await open('new/snail', { as: me });
  await host.getByLabel('Player 2', { exact: true }).selectOption('Invite by name');
  await host.getByLabel('Player 2’s name').fill(friend.name);
  await button(host, 'Create game').click();
  await expect(host.getByText('Waiting for players')).toBeVisible();

  const guest = await open('games', { as: friend });
  const row = guest.getByRole('listitem').filter({ hasText: me.name });
  await expect(row).toContainText('Invitation');
  await row.getByRole('link').click();
  await button(guest, 'Accept').click();
  await button(host, 'Roll').click();
  await expect(headline(guest)).toHaveText('Your turn');
  await link(guest, /My games/).click();
  await expect(guest.locator('.rows')).toContainText('Your turn');
});

test('a table in the lobby is joined, and its last seat filled by a computer', async ({ open, signUp }) => {
  const [me, stranger] = [await signUp('Pippo'), await signUp('Pluto')];
  const host = await open('lobby/goose', { as: me });
  await link(host, 'Open a table').click();
  await button(host, 'Add a player').click();
  await button(host, 'Create game').click();
  await expect(host.getByText('Waiting for players')).toBeVisible();

  const guest = await open('lobby', { as: stranger });
  await button(
    guest
      .getByRole('listitem')
      .filter({ has: guest.getByText(`with ${me.name}`) })
      .first(),
    'Join',
  ).click();
  await expect(link(host, stranger.name)).toBeVisible();
  await button(host, 'Fill with computers').click();
  await expect(players(guest)).toContainText([me.name, stranger.name, 'computer']);
});

test('a quick match pairs two players, who resign and have a rematch', async ({ open, signUp }) => {
  const [one, two] = [await signUp('Pippo'), await signUp('Pluto')];
  const [first, second] = [await open('', { as: one }), await open('', { as: two })];
  await button(await kindCard(first, 'kalah'), 'Quick match').click();
  await expect(first.getByText('Looking for an opponent')).toBeVisible();
  await button(await kindCard(second, 'kalah'), 'Quick match').click();
  await expect(first.getByRole('timer')).toHaveText(/^[12]:\d\d$/);

  await button(second, 'Resign').click();
  await confirm(second, 'Resign');
  await expect(headline(first)).toHaveText('You win!');
  await expect(first.getByText(`${two.name} resigned.`)).toBeVisible();

  await button(first, 'Rematch').click();
  await button(second, 'Join the rematch').click();
  await expect(first.getByRole('timer')).toBeVisible();
  await expect(second).toHaveURL(first.url());
});

test('one player pauses, the other resumes, and a visitor watches', async ({ open, signUp }) => {
  const [me, rival] = [await signUp('Pippo'), await signUp('Pluto')];
  const game = await me.startWith(rival, 'snail');
  const [page, watcher] = [await open(`game/${game.id}`, { as: rival }), await open(`game/${game.id}`)];
  await button(page, 'Pause').click();
  await expect(headline(watcher)).toHaveText('Paused');
  await expect(button(watcher, 'Resume')).toHaveCount(0);
  await button(page, 'Resume').click();
  await expect(watcher.getByText('You are watching.')).toBeVisible();
});

test('a player who runs out of time is claimed against', async ({ open, signUp }) => {
  const [me, rival] = [await signUp('Pippo'), await signUp('Pluto')];
  const game = await me.takeTurn(await rival.takeTurn(await rival.startWith(me, 'snail', { turnSeconds: 5 })));
  const page = await open(`game/${game.id}`, { as: me });
  await button(page, 'Claim').click();
  await expect(headline(page)).toHaveText('You win!');
  await expect(page.getByText(`${rival.name} ran out of time.`)).toBeVisible();
});
