import { button, confirm, headline, link, players, turnPanel } from './support/actions.js';
import { expect, test } from './support/fixtures.js';

/** A game of Goose that the first of these players begins. */
async function startAmong([host, ...guests], terms) {
  let game = await host.create('goose', { seats: [host, ...guests].map(({ name }) => ({ player: name })), ...terms });
  for (const guest of guests) game = await guest.act(game, 'join');
  return game;
}

const three = async (signUp) => [await signUp('Pippo'), await signUp('Pluto'), await signUp('Minnie')];

test('each leaver has their own reason', async ({ open, signUp }) => {
  const [me, slow, quitter] = await three(signUp);
  const game = await me.takeTurn(await startAmong([me, slow, quitter], { turnSeconds: 5 }));
  await quitter.act(game, 'resign');
  const page = await open(`game/${game.id}`, { as: me });
  await expect(turnPanel(page)).toContainText('Claim to end the game as their loss');
  await button(page, 'Claim').click();
  await expect(turnPanel(page)).toContainText(`${slow.name} ran out of time. ${quitter.name} resigned.`);
});

test('the computer that plays a leaver’s seat is explained before, during and after', async ({ open, signUp }) => {
  const [me, rival, quitter] = await three(signUp);
  let game = await startAmong([me, rival, quitter], { dice: 'manual', position: { positions: [1, 2, 56] } });
  const [page, theirs] = [await open(`game/${game.id}`, { as: me }), await open(`game/${game.id}`, { as: quitter })];
  await button(theirs, 'Resign').click();
  await expect(theirs.getByRole('dialog')).toContainText('The computer will play your seat.');
  await confirm(theirs, 'Resign');
  await expect(turnPanel(theirs)).toContainText('You resigned, so the computer plays your seat.');
  await expect(players(page).last()).toContainText('resigned, computer plays');

  for (game = await me.read(game); game.turn;) {
    const dice = [1, 1 + (game.version % 5)];
    game = await [me, rival][game.turn.seat].act(game, 'rolls', { dice });
  }
  await expect(turnPanel(page)).toContainText(
    `${quitter.name} resigned. The computer played on, but whoever leaves is placed below all who stay.`,
  );
  await expect(turnPanel(page)).not.toContainText('Well played');
  await expect(headline(theirs)).toHaveText('You resigned');
});

test('resigning against three computers is no draw', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const game = await me.create('goose', { seats: [{ player: me.name }, ...Array(3).fill({ bot: 'easy' })] });
  const page = await open(`game/${game.id}`, { as: me });
  await button(page, 'Resign').click();
  await expect(page.getByRole('dialog')).toContainText('The game will end');
  await confirm(page, 'Resign');
  await expect(headline(page)).toHaveText('You resigned');
});

test('a claim before the first move says that it calls the game off', async ({ open, signUp }) => {
  const [me, slow] = [await signUp('Pippo'), await signUp('Pluto')];
  const game = await slow.startWith(me, 'snail', { turnSeconds: 5 });
  await me.act(await me.act(game, 'pause'), 'resume');
  const page = await open(`game/${game.id}`, { as: me });
  await button(page, 'Call the game off').click();
  await expect(headline(page)).toHaveText('Game cancelled');
  await expect(turnPanel(page)).toContainText(`${slow.name} ran out of time before their first move`);
});

test('a finished game says what has become of its rematch', async ({ open, signUp }) => {
  const [me, rival] = [await signUp('Pippo'), await signUp('Pluto')];
  const game = await rival.act(await me.startWith(rival, 'snail'), 'resign');
  const page = await open(`game/${game.id}`, { as: me });
  const says = (line) => expect(turnPanel(page)).toContainText(line);

  let rematch = await rival.act(game, 'rematch');
  await says(`${rival.name} has offered a rematch.`);
  await rival.act(rematch, 'cancel');
  await says('The rematch was cancelled.');

  rematch = await me.act(game, 'rematch');
  await says(`The rematch is waiting for ${rival.name}.`);
  await rival.act(rematch, 'decline');
  await says(`${rival.name} declined the rematch.`);
  await expect(button(page, 'Rematch')).toBeVisible();

  rematch = await rival.act(await me.act(game, 'rematch'), 'join');
  await says('The rematch is being played.');
  await rival.act(rematch, 'resign');
  await says('The rematch has been played.');
  await expect(link(page, 'See the rematch')).toHaveAttribute('href', `#/game/${rematch.id}`);
});

test('a rematch with a deleted player is refused, with the reason', async ({ open, signUp }) => {
  const [me, rival] = [await signUp('Pippo'), await signUp('Pluto')];
  const game = await rival.act(await me.startWith(rival, 'snail'), 'resign');
  await rival.call('DELETE', '/v1/me');
  const page = await open(`game/${game.id}`, { as: me, refusals: /status of 409/ });
  await button(page, 'Rematch').click();
  await expect(turnPanel(page)).toContainText(/deleted/);
  await expect(button(page, 'Rematch')).toHaveCount(0);
});
