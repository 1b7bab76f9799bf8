// Seeded games are played one roll or move to a version, so that the server gives the true board after each.
// The client then gets the same events as one version, as it does when bots play, and must work out those boards.

import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from './support/fixtures.js';
import { owned } from './support/monopoly-screens.js';
import { ROOT } from './support/server.js';

/** Every card is named, so that the seed decides the whole game. */
const DECK = [9, 14, 11, 15, 0, 5, 10, 8, 13, 12, 4, 3, 2, 1, 6, 7];
const DECKS = { chance: DECK, chest: DECK };

/** For each kind, games that between them have every type of its events, and the fields that its board does not draw. */
const CHECKS = {
  goose: {
    games: [
      { seed: 1, seats: 8, steps: 40 },
      { seed: 3, seats: 8, steps: 8 },
      { seed: 4, seats: 8, steps: 8 },
      { seed: 5, seats: 8, steps: 8 },
      { seed: 2, seats: 2, position: { positions: [58, 60] } },
    ],
  },
  goose_traditional: {
    games: [
      { seed: 1, seats: 8, steps: 60 },
      { seed: 2, seats: 8, steps: 40, position: { positions: [24, 25, 26, 35, 44, 46, 51, 57] } },
      { seed: 3, seats: 2, position: { positions: [57, 60] } },
    ],
  },
  snail: { games: [{ seed: 1, seats: 2 }] },
  kalah: {
    games: [
      { seed: 1, seats: 2, options: { pits: 4, stones: 10 } },
      { seed: 2, seats: 2, options: { pits: 5, stones: 2, capture: 'nonEmpty', remainder: 'opponent' } },
    ],
  },
  ashta: {
    undrawn: ['cells', 'die'],
    games: [
      { seed: 3, seats: 3, steps: 12 },
      { seed: 1, seats: 4, steps: 90, position: { coins: Array(4).fill([null, 0, 4, 12]) } },
      { seed: 2, seats: 2, position: { coins: Array(2).fill([24, 24, 24, 14]), captured: [true, true] } },
    ],
  },
  chowka_bhara: {
    undrawn: ['cells'],
    games: [
      { seed: 1, seats: 4, steps: 70, position: { coins: Array(4).fill([0, 0, 4, 13]) } },
      { seed: 2, seats: 2, position: { coins: Array(2).fill([24, 24, 22, 14]), captured: [true, true] } },
    ],
  },
  monopoly: {
    undrawn: ['netWorth', 'doubles'],
    games: [
      {
        seed: 1,
        seats: 3,
        options: { rounds: 12, startingCash: 500 },
        position: { decks: { chance: [9, 5, 14, 8], chest: [11, 9, 10] } },
      },
      {
        seed: 2,
        seats: 8,
        options: { rounds: 3 },
        position: {
          players: [0, 2, 1, 0, 2, 1]
            .map((jailTurns) => ({ square: 10, jailTurns }))
            .concat({ jailCards: 1 }, { jailCards: 1 }),
          decks: { chance: [14], chest: [9] },
        },
      },
    ],
  },
  monopoly_full: {
    undrawn: ['doubles', 'bid'],
    games: [
      { seed: 1, seats: 3, options: { rounds: 10, parkingPot: true, doubleGo: true }, position: { decks: DECKS } },
      {
        seed: 2,
        seats: 5,
        steps: 200,
        options: { startingCash: 150 },
        position: {
          players: [{ square: 25 }, { square: 10, jailTurns: 2, cash: 0 }, {}, { square: 10, jailTurns: 0 }, {}],
          properties: [
            ...owned(0, [1, 3], { buildings: 5 }),
            ...owned(1, [6, 8, 9], { buildings: 4 }),
            ...owned(2, [31, 32, 34], { buildings: 4 }),
            ...owned(3, [5, 12]),
            ...owned(4, [37, 39], { buildings: 3 }),
          ],
          decks: DECKS,
        },
      },
      // A hotel is sold in a shortage. A seat with no cash then wins an auction, and trades and mortgages to pay.
      {
        seed: 3,
        seats: 3,
        steps: 11,
        position: {
          players: [{ square: 36, cash: 5 }, { cash: 0 }, {}],
          properties: [
            ...owned(0, [1, 3], { buildings: 5 }),
            ...owned(1, [5, 15]),
            ...owned(2, [6, 8, 9, 11, 13, 14], { buildings: 4 }),
            ...owned(2, [16, 18, 19], { buildings: 2 }),
          ],
        },
        roll: [1, 2],
        script: [
          { type: 'sell', square: 1 },
          'roll',
          { type: 'pass' },
          ...[110, 200, 0].map((amount) => ({ type: 'bid', amount })),
          { type: 'trade', seat: 2, give: { squares: [5] }, take: { cash: 900 } },
          { type: 'decline' },
          { type: 'trade', seat: 2, give: { squares: [5] }, take: { cash: 50 } },
          { type: 'accept' },
          { type: 'mortgage', square: 15 },
        ],
      },
      // The first seat falls to a rival with its houses and a card, the second to the bank, and the third wins the pot.
      {
        seed: 4,
        seats: 4,
        steps: 8,
        roll: [3, 4],
        options: { parkingPot: true },
        position: {
          pot: 90,
          players: [{ square: 11, cash: 0, jailCards: 1 }, { square: 31, cash: 5 }, { square: 13 }, {}],
          properties: [
            ...owned(0, [1, 3], { buildings: 1 }),
            ...owned(1, [5], { mortgaged: true }),
            ...owned(3, [11, 13, 14, 16, 18, 19], { buildings: 5 }),
          ],
        },
      },
    ],
  },
};

/** Returns a function that draws a whole number below its argument (Lehmer's generator). */
function seeded(seed) {
  let state = seed * 7919;
  return (limit) => (state = (state * 48_271) % 2_147_483_647) % limit;
}

/** Trades are never listed, so one is made up: a rival's railroad or utility, and any jail cards. */
function someTrade({ turn, board: { players, properties } }, draw) {
  const wanted = properties.find(
    ({ square, owner }) => owner !== turn.seat && [5, 12, 15, 25, 28, 35].includes(square),
  );
  const { cash, jailCards } = players[turn.seat];
  if (!wanted || cash < 50) return undefined;
  const take = { squares: [wanted.square], jailCards: players[wanted.owner].jailCards };
  return { type: 'trade', seat: wanted.owner, give: { cash: draw(2) * 40, jailCards }, take };
}

/** Plays any `script`, and then at random, or with the same `roll` each time, and returns the game at each version. */
async function playOut(me, { kind, diceCount, faces }, { seed, seats, steps = Infinity, roll, script = [], ...terms }) {
  const draw = seeded(seed);
  const table = {
    seats: Array(seats).fill({ player: me.name }),
    order: 'given',
    dice: diceCount ? 'manual' : 'server',
  };
  const versions = [await me.create(kind, { ...table, ...terms })];
  for (let game = versions[0]; game.turn && versions.length <= steps; versions.push(game)) {
    const { canRoll, moves, openMoves } = game.turn;
    const trade = openMoves.includes('trade') && !draw(6) && someTrade(game, draw);
    const scripted = script[versions.length - 1];
    if (scripted === 'roll') {
      game = await me.act(game, 'rolls', { dice: roll });
    } else if (scripted || trade) {
      game = await me.act(game, 'moves', { move: scripted ?? trade });
    } else if (canRoll && (!moves.length || draw(2))) {
      const dice = roll ?? Array.from({ length: diceCount }, () => faces[draw(faces.length)]);
      game = await me.act(game, 'rolls', { dice });
    } else {
      const move = moves.find(({ type }) => type === 'endTurn') ?? moves[draw(moves.length)];
      // A price of nothing moves no money, so no payment shows that the card changed hands.
      game = await me.act(game, 'moves', { move: 'price' in move ? { ...move, price: draw(2) * move.price } : move });
    }
  }
  return versions;
}

/** Runs in the page. Gives each step as the timeline keeps it, and the board on which its animation ends. */
async function stepsInClient({ layout, opening, events, finalBoard }) {
  const { Timeline } = await import('/source/game/timeline.js');
  const { default: kit } = await import(`/source/boards/${opening.kind}.js`);
  const names = opening.seats.map(({ name }) => name);
  const view = kit.create({ layout, options: opening.options, names, viewpoint: 0, ownSeats: [] });
  const timeline = new Timeline(view, kit.beginsMove);
  timeline.extend([opening, { events, board: finalBoard }]);
  return timeline.steps.slice(1).map(({ events, turnOf, board, roll, seat }, before) => {
    const lastFrame = structuredClone(timeline.steps[before].board);
    events.forEach((event, index) => Array.from(view.animate(lastFrame, event, turnOf[index])));
    return { events, board, lastFrame, roll, seat };
  });
}

/** The same by the server. A move with no event of its own cannot be told from the roll before it, and so joins it. */
function stepsOnServer(versions) {
  const steps = [];
  for (const { events, board, lastRoll, turn } of versions.slice(1)) {
    const isSilent = ['turnStarted', 'finished'].includes(events[0].type);
    const earlier = isSilent ? steps.pop().events : [];
    // An offer is answered within the turn of the seat that made it, and an auction or a debt within the roller's.
    const roller = board.auction || board.debt ? lastRoll.seat : undefined;
    const seat = turn && (roller ?? (board.offer ?? board.trade)?.from ?? turn.seat);
    steps.push({ events: [...earlier, ...events], board, lastFrame: board, roll: lastRoll, seat });
  }
  return steps;
}

/** Where one roll or move sells the buildings of several streets, the client shows a step for each. This joins them. */
function joinSales(shown, played) {
  const steps = [];
  for (const step of shown) {
    const isUnfinished = steps.at(-1)?.events.length < played[steps.length - 1]?.events.length;
    const earlier = isUnfinished && step.events[0].type === 'sold' ? steps.pop().events : [];
    steps.push({ ...step, events: [...earlier, ...step.events] });
  }
  return steps;
}

const pascalCase = (name) => name.replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase());

/** The values of `type` among the variants of a union in the API's document. */
function typesOf(schema, schemas) {
  if (schema.$ref) return typesOf(schemas[schema.$ref.split('/').at(-1)], schemas);
  const parts = schema.oneOf ?? schema.anyOf ?? schema.allOf;
  return (
    parts?.flatMap((part) => typesOf(part, schemas)) ??
    schema.properties?.type?.enum ??
    schema.properties?.type?.const ??
    []
  );
}

test('every kind of game has its animation checked', async ({ signUp }) => {
  const { items } = await (await signUp('Pippo')).call('GET', '/v1/kinds');
  expect(Object.keys(CHECKS).sort()).toEqual(items.map(({ kind }) => kind).sort());
});

for (const [name, { games, undrawn = [] }] of Object.entries(CHECKS)) {
  test(`each step of ${name} is animated to the server’s own board`, async ({ open, signUp }) => {
    const me = await signUp('Pippo');
    const kind = (await me.call('GET', '/v1/kinds')).items.find((item) => item.kind === name);
    const prepare = (page) =>
      page.route('**/source/**', (route) =>
        route.fulfill({ path: join(ROOT, 'functions/client', route.request().url().split('/source/')[1]) }),
      );
    const page = await open('friends', { prepare });
    const drawn = (step) =>
      JSON.parse(JSON.stringify(step, (key, value) => (undrawn.includes(key) ? undefined : value)));
    const seen = new Set();

    for (const game of games) {
      const versions = await playOut(me, kind, game);
      const events = versions.slice(1).flatMap((version) => version.events);
      const given = { layout: kind.layout, opening: versions[0], events, finalBoard: versions.at(-1).board };
      const played = stepsOnServer(versions);
      const shown = joinSales(await page.evaluate(stepsInClient, given), played);
      const wrong = played.findIndex((step, index) => !isDeepStrictEqual(drawn(step), drawn(shown[index] ?? {})));
      if (wrong >= 0)
        expect(drawn(shown[wrong] ?? {}), `seed ${game.seed}, step ${wrong + 1}`).toEqual(drawn(played[wrong]));
      expect(shown).toHaveLength(played.length);
      events.forEach(({ type }) => seen.add(type));
    }

    const { schemas } = (await me.call('GET', '/openapi.json')).components;
    const eventsOf = (each) => typesOf(schemas[`${pascalCase(each)}Event`], schemas);
    const own = eventsOf(name).filter((type) => !Object.keys(CHECKS).every((each) => eventsOf(each).includes(type)));
    expect(own).not.toEqual([]);
    expect(
      own.filter((type) => !seen.has(type)),
      'never played',
    ).toEqual([]);
  });
}
