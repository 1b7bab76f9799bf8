import {
  boardOn,
  button,
  confirm,
  gameOn,
  headline,
  history,
  link,
  pit,
  players,
  turnPanel,
} from './support/actions.js';
import { expect, PHONE, test } from './support/fixtures.js';

const propose = (player, game, type) => player.act(game, 'proposals', { type });

test('a draw is offered, withdrawn, declined and at last agreed', async ({ open, signUp }) => {
  const [me, rival] = [await signUp('Pippo'), await signUp('Pluto')];
  const game = await me.startWith(rival, 'snail');
  const page = await open(`game/${game.id}`, { as: me, viewport: PHONE });
  await button(page, 'Offer a draw').dblclick({ delay: 80 });
  await button(page, 'Withdraw').click();
  await expect(turnPanel(page)).toContainText(`${me.name} withdraws the draw.`);
  await expect(button(page, 'Offer a draw')).toBeHidden();
  await expect(button(page, 'Cancel game')).toBeVisible();

  await propose(rival, game, 'draw');
  await expect(turnPanel(page)).toContainText(`${rival.name} offers a draw.`);
  await button(page, 'Decline').click();
  await expect(turnPanel(page)).toContainText(`${me.name} declines the draw.`);
  await button(page, 'Roll').click();
  await expect(button(page, 'Offer a draw')).toBeVisible();
  await expect(button(page, 'Ask to take back')).toBeHidden();

  await rival.takeTurn(await rival.read(game));
  await propose(rival, game, 'draw');
  await button(page, 'Accept').click();
  await expect(headline(page)).toHaveText('Drawn by agreement');
});

test('a takeback restores the board, in play and in the replay', async ({ open, signUp }) => {
  const [me, rival] = [await signUp('Pippo'), await signUp('Pluto')];
  const game = await me.startWith(rival, 'kalah');
  const page = await open(`game/${game.id}`, { as: me, reducedMotion: 'no-preference' });
  const stones = () => boardOn(page).textContent();
  await pit(page, 2).waitFor();
  const opening = await stones();
  await expect(button(page, 'Ask to take back')).toBeHidden();
  await pit(page, 2).click();
  await button(page, 'Ask to take back').click();
  await expect(turnPanel(page)).toContainText('You have asked to take back your move.');
  await expect.poll(stones).not.toBe(opening);

  await rival.act(game, 'proposals/accept');
  await expect(history(page)).toContainText(`${me.name} takes back their move`);
  await expect.poll(stones).toBe(opening);
  await button(page, 'Previous step').click();
  await expect.poll(stones).not.toBe(opening);
  await button(page, 'Next step').click();
  await expect.poll(stones).toBe(opening);

  await rival.act(game, 'resign');
  await expect(turnPanel(page)).toContainText('the game does not count');
});

test('against the computer a move is taken back at once, and there is no draw', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const game = await me.takeTurn(await me.create('kalah'));
  const page = await open(`game/${game.id}`, { as: me });
  await button(page, 'Take back').waitFor();
  await expect(button(page, /draw/)).toBeHidden();
  await button(page, 'Take back').click();
  await confirm(page, 'Take back');
  await expect(pit(page, 6)).toBeVisible();
  await expect(button(page, 'Take back')).toBeHidden();
  expect((await me.read(game)).takenBack).toBe(true);
});

test('a total clock is set up, and runs for one seat at a time', async ({ open, signUp }) => {
  const [me, rival] = [await signUp('Pippo'), await signUp('Pluto')];
  const page = await open(`new/kalah?invite=${encodeURIComponent(rival.name)}`, { as: me });
  await page.getByLabel('Clock').selectOption('5 minutes each + 3 seconds a turn');
  await page.getByLabel('Order of play').selectOption('As listed');
  await button(page, 'Create game').click();
  await page.getByText('Waiting for players').waitFor();
  const game = await rival.act(gameOn(page), 'join');
  expect(game).toMatchObject({ clock: { seconds: 300, increment: 3 }, autoClaim: true });

  const clocks = players(page).getByRole('timer');
  await expect(clocks).toHaveText([/^4:5\d$/, '5:00']);
  await pit(page, 2).click();
  await expect(clocks.last()).toHaveText(/^4:5\d$/);
  const seconds = Math.ceil((await me.read(game)).clock.left[0] / 1000);
  await expect(clocks.first()).toHaveText(`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`);
});

test('a flag falls with no claim', async ({ open, signUp }) => {
  const [me, rival] = [await signUp('Pippo'), await signUp('Pluto')];
  const started = await rival.startWith(me, 'snail', { clock: { seconds: 5 }, autoClaim: true });
  const game = await me.takeTurn(await rival.takeTurn(started));
  const page = await open(`game/${game.id}`, { as: me });
  await expect(headline(page)).toHaveText('You win!');
  await expect(turnPanel(page)).toContainText(`${rival.name} ran out of time.`);
});

test('a tournament’s game links to it, and offers nothing that it refuses', async ({ open, signUp }) => {
  const [host, guest] = [await signUp('Pippo'), await signUp('Pluto')];
  const { id } = await host.call('POST', '/v1/tournaments', { name: 'Friday', kind: 'kalah', system: 'swiss' });
  for (const player of [host, guest]) await player.call('POST', `/v1/tournaments/${id}/join`);
  await host.call('POST', `/v1/tournaments/${id}/start`);
  const [pairing] = (await host.call('GET', `/v1/tournaments/${id}/pairings`)).items;
  const page = await open(`game/${pairing.gameId}`, { as: pairing.players[0] === host.name ? host : guest });
  await expect(link(page, 'Tournament')).toHaveAttribute('href', `#/tournament/${id}`);
  await pit(page, 1).waitFor();
  await expect(button(page, /Hint|Pause|Cancel game/)).toHaveCount(0);
  await pit(page, 1).click();
  await expect(history(page)).toContainText('sows');
  await expect(button(page, /take back/i)).toHaveCount(0);

  await host.call('POST', `/v1/tournaments/${id}/results`, { gameId: pairing.gameId, points: [1, 0] });
  await expect(turnPanel(page)).toContainText('The organiser decided the result.');
  await expect(link(page, 'Back to the tournament')).toBeVisible();
});
