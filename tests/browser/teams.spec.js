// Whist has two teams of two. Orchard is co-operative, and can be played alone.

import { awaitTurn, button, confirm, gameOn, headline, link, players, turnPanel } from './support/actions.js';
import { barOn, barSwitch, detailsOn, expectAccessible, graphOn, reviewOn } from './support/chances.js';
import { expect, test } from './support/fixtures.js';
import { loseReplies } from './support/network.js';
import { EXAMPLES } from './support/server.js';

test.use({ program: EXAMPLES });

const viewport = { width: 320, height: 640 };
const team = (page, number) => page.getByRole('list', { name: `Team ${number}` });
const signUpFour = (signUp) => Promise.all(['North', 'East', 'South', 'West'].map(signUp));
const teamOf = ({ seats }, { name }) => seats.find(({ player }) => player === name).team;

/** Plays for whichever of these people is asked, until the game is over. */
async function playOut(game, people) {
  while (game.turn) {
    const asked = people.find(({ name }) => name === game.seats[game.turn.seat].player);
    game = await asked.takeTurn(await asked.read(game));
  }
  return game;
}

async function startWith([host, ...guests], kind, terms) {
  let game = await host.create(kind, { seats: [host, ...guests].map(({ name }) => ({ player: name })), ...terms });
  for (const guest of guests) game = await guest.act(game, 'join');
  return game;
}

test('four people are matched into whist, and two of them win', async ({ open, signUp }) => {
  const people = await signUpFour(signUp);
  const pages = [];
  for (const person of people) {
    pages.push(await open('', { as: person, viewport }));
    await button(pages.at(-1).getByRole('article', { name: 'Whist' }), 'Quick match').click();
    if (pages.length < 4) for (const page of pages) await page.getByText(`${pages.length} of 4 players`).waitFor();
    if (pages.length !== 2) continue;
    await expect(link(pages[0], 'Stop looking')).toBeInViewport();
    await expectAccessible(pages[0]);
  }
  for (const page of pages) await expect(players(page).filter({ hasText: 'your partner' })).toHaveCount(1);
  await expectAccessible(pages[0]);

  await Promise.all(
    pages.map(async (page) => {
      while (await awaitTurn(page)) await page.locator('[data-choice]').first().press('Enter');
    }),
  );
  const game = await people[0].read(gameOn(pages[0]));
  const winners = game.seats.filter((_, seat) => game.result.outcomes[seat] === 'won').map(({ name }) => name);
  const ratings = { won: [], lost: [] };
  for (const [index, person] of people.entries()) {
    const partner = people.find((other) => other !== person && teamOf(game, other) === teamOf(game, person));
    const [page, hasWon] = [pages[index], winners.includes(person.name)];
    await expect(headline(page)).toHaveText(hasWon ? `You and ${partner.name} win!` : `${winners.join(' and ')} win`);
    if (!hasWon) await expect(turnPanel(page)).toContainText(`You and ${partner.name} lose.`);
    await expect(players(page).filter({ hasText: 'Won' })).toHaveCount(2);
    if (!index) await expectAccessible(page);
    const standing = async () => (await person.call('GET', '/v1/me')).standings.whist;
    await expect.poll(standing).toMatchObject({ played: 1, won: Number(hasWon), drawn: 0 });
    ratings[hasWon ? 'won' : 'lost'].push((await standing()).rating);
    await link(page, 'My games').click();
    const row = page.getByRole('region', { name: 'Finished' }).getByRole('listitem');
    await expect(row).toContainText(`Whist with ${partner.name} against`);
    await expect(row.locator('.tag')).toHaveText(hasWon ? 'Won' : 'Lost');
  }
  expect(Math.min(...ratings.won)).toBeGreaterThan(Math.max(...ratings.lost));

  const [page] = pages;
  await expectAccessible(page);
  await page.goBack();
  await link(page, 'Review').click();
  await expect(graphOn(page).locator('polyline')).toHaveCount(2);
  await expect(reviewOn(page).getByRole('listitem')).toHaveCount(2, { timeout: 90_000 });
  await expect(reviewOn(page).getByRole('listitem').filter({ hasText: '100%' })).toContainText(winners.join(' and '));
  await expect(detailsOn(page).getByRole('rowheader')).toHaveCount(2);
  await expectAccessible(page);
});

test('a search goes on when another player gives up, and ends when its own player does', async ({ open, signUp }) => {
  const [north, east, south] = await signUpFour(signUp);
  const pages = [];
  for (const person of [north, east, south]) {
    pages.push(await open('match/whist', { as: person }));
    await pages[0].getByText(`${pages.length} of 4 players`).waitFor();
    await pages.at(-1).getByText(`${pages.length} of 4 players`).waitFor();
  }
  const [first] = await north.activeGames();
  await link(pages[0], 'Stop looking').click();
  for (const page of pages.slice(1)) await expect(page.getByText('2 of 4 players')).toBeVisible();
  expect((await north.read(first)).status).toBe('cancelled');

  const [second] = await east.activeGames();
  const [host, guest] = second.creator === east.name ? [pages[1], pages[2]] : [pages[2], pages[1]];
  await guest.goto('/#/lobby');
  await expect(host.getByText('1 of 4 players')).toBeVisible();
  await guest.goBack();
  await expect(host.getByText('2 of 4 players')).toBeVisible();

  // Each stops on another device.
  const [creator, joiner] = second.creator === east.name ? [east, south] : [south, east];
  await joiner.act(second, 'leave');
  await expect(guest.getByRole('heading', { name: 'The search has ended' })).toBeVisible();
  await button(guest, 'Look again').click();
  await expect(host.getByText('2 of 4 players')).toBeVisible();
  await guest.getByText('2 of 4 players').waitFor();
  await creator.act(second, 'cancel');
  await expect(host.getByRole('heading', { name: 'The search has ended' })).toBeVisible();
  await expect(guest.getByText('1 of 4 players')).toBeVisible();
  await link(guest, 'Stop looking').click();
  await expect.poll(() => joiner.activeGames()).toEqual([]);
});

test('whoever resigns loses, and their partner plays on with nothing to lose', async ({ open, signUp }) => {
  const people = await signUpFour(signUp);
  const [north, , south] = people;
  const game = await startWith(people, 'whist', { rated: true });
  const [quitter, partner] = await Promise.all([north, south].map((as) => open(`game/${game.id}`, { as, viewport })));
  await button(quitter, 'Resign').click();
  await expect(quitter.getByRole('dialog')).toContainText('you will lose, even if your team wins');
  await confirm(quitter, 'Resign');
  await expect(turnPanel(partner)).toContainText('Your rating cannot fall in this game.');
  await expectAccessible(partner);
  await button(partner, 'Resign').click();
  await expect(partner.getByRole('dialog')).toContainText('The game will end, and you will lose.');
  await partner.keyboard.press('Escape');

  const { seats, result } = await playOut(await south.read(game), people);
  const hasWon = result.outcomes[seats.findIndex(({ player }) => player === south.name)] === 'won';
  await expect(headline(quitter)).toHaveText('You resigned');
  await expect(headline(partner)).toHaveText(hasWon ? 'You win!' : /^(East|West).* and .* win$/);
  await expect(turnPanel(partner)).toContainText('Your rating cannot fall in this game.');
  await expect(players(partner).filter({ hasText: 'resigned' })).toContainText('Lost');
});

test('partners choose to sit together', async ({ open, signUp }) => {
  const [north, east, south, west] = await signUpFour(signUp);
  const host = await open('new/whist?public', { as: north, viewport });
  await expect(button(host, /^Add a player|^Remove/)).toHaveCount(0);
  await host.getByLabel('Player 3: Your partner').selectOption('Invite by name');
  await host.getByLabel('Player 3’s name').fill(south.name);
  await expectAccessible(host);
  await button(host, 'Create game').click();
  await expect(team(host, 1)).toContainText(south.name);
  await button(host, `Withdraw the invitation to ${south.name}`).click();

  const guest = await open('lobby/whist', { as: east, viewport, refusals: /ERR_FAILED/ });
  await link(guest, 'Join…').waitFor();
  await expectAccessible(guest);
  await link(guest, 'Join…').click();
  await button(guest, 'Join team 1').waitFor();
  await expectAccessible(guest);
  await button(guest, 'Join team 1').dblclick();
  await expect(team(host, 1)).toContainText(east.name);
  const mend = await loseReplies(guest, '**/join');
  await button(guest, 'Move to team 2').click();
  await expect(team(guest, 2)).toContainText(east.name);
  await mend();
  await expect(guest.locator('.toast.error')).toHaveCount(0);
  await expect(host.getByText(`${east.name} left`)).toHaveCount(0);

  await host.getByLabel('Invite to').selectOption('Team 2');
  await host.getByLabel('Invite by name').fill(west.name);
  await button(host, 'Invite').click();
  await expect(team(host, 2)).toContainText(west.name);
  await expectAccessible(host);
  for (const person of [west, south]) await person.act(gameOn(host), 'join');
  await expect(players(host).filter({ hasText: 'your partner' })).toContainText(south.name);
  await expect(players(guest).filter({ hasText: 'your partner' })).toContainText(west.name);

  await barSwitch(host).check();
  await expect(barOn(host).getByRole('listitem')).toHaveCount(2);
  await expect(barOn(host).locator('.bar > *')).toHaveCount(2);
  await expectAccessible(host);
});

/** Plays orchard until it is lost. With their own dice, the players can roll nothing but the face that loses it. */
async function loseOrchard(game, people) {
  while (game.turn) {
    const asked = people.find(({ name }) => name === game.seats[game.turn.seat].player);
    game = await asked.act(game, 'rolls', { dice: [6] });
  }
}

test('a co-operative game has no rating and no draw, and is lost together', async ({ open, signUp }) => {
  const people = (await signUpFour(signUp)).slice(0, 3);
  const page = await open('new/orchard?public', { as: people[0], viewport });
  await expect(page.getByLabel('Rated')).toBeDisabled();
  await expectAccessible(page);
  await page.goto('/#/new-tournament');
  await expect(page.getByLabel('Game', { exact: true })).toContainText('Kalah');
  await expect(page.getByLabel('Game', { exact: true })).not.toContainText(/Orchard|Whist/);

  const game = await startWith(people, 'orchard', { dice: 'manual' });
  await page.goto(`/#/game/${game.id}`);
  await barSwitch(page).check();
  await expect(barOn(page).getByRole('listitem')).toHaveText([/Win \d+%/, /Lose \d+%/]);
  await expect(button(page, /draw/)).toHaveCount(0);
  await expectAccessible(page);
  await loseOrchard(game, people);
  await expect(headline(page)).toHaveText('You all lose');
  await expect(players(page).filter({ hasText: 'Lost' })).toHaveCount(3);
  await expectAccessible(page);

  await playOut(await startWith(people, 'orchard'), people);
  await page.goto('/#/rankings/orchard');
  await expect(page.getByRole('columnheader')).toHaveText(['Rank', 'Player', 'Played', 'Won']);
  await expect(page.locator('.mine td')).toHaveText([/\d/, '1', /^[01]$/, '0']);
});

test('a game is played alone', async ({ open, signUp }) => {
  const me = await signUp('Pippo');
  const page = await open('', { as: me, viewport });
  const card = page.getByRole('article', { name: 'Orchard' });
  await expect(card).toContainText('1 to 4 players, all on one side');
  await expectAccessible(page);
  await button(card, 'Play alone').click();
  await expect(players(page)).toHaveCount(1);
  await expect(button(page, /draw|Resign/)).toHaveCount(0);

  await page.goto('/#/new/orchard');
  await button(page, 'Remove Player 2').click();
  await page.getByLabel('Use our own dice').check();
  await button(page, 'Create game').click();
  await awaitTurn(page);
  await loseOrchard(await me.read(gameOn(page)), [me]);
  await expect(headline(page)).toHaveText('You lose');
  await expectAccessible(page);
  await link(page, /^My games/).click();
  await expect(page.getByRole('region', { name: 'Finished' }).locator('.tag')).toHaveText('Lost');
});
