import { expect } from '@playwright/test';

/** A game of it is over in a few moves. */
export const TINY_KALAH = { pits: 3, stones: 1 };

/** Creates a tournament of Kalah and enters the players. `act` sends a command, as the organiser unless told. */
export async function organise(organiser, entrants, terms = {}) {
  const body = { name: 'Friday night', kind: 'kalah', system: 'roundRobin', turnSeconds: 3600, ...terms };
  const { id } = await organiser.call('POST', '/v1/tournaments', body);
  const route = `/v1/tournaments/${id}`;
  const act = (verb, body, by = organiser) => by.call('POST', `${route}/${verb}`, body);
  for (const entrant of entrants) await act('join', undefined, entrant);
  const pairings = async () => (await organiser.call('GET', `${route}/pairings?limit=200`)).items;
  /** Gives every running game to its first player, but for those of the players who are spared. */
  const decideGames = async (...spared) => {
    for (const { gameId, points, players } of await pairings()) {
      if (!points && !spared.some(({ name }) => players.includes(name)))
        await act('results', { gameId, points: [1, 0] });
    }
  };
  return { path: `tournament/${id}`, act, pairings, decideGames };
}

/** A round robin in its second round and a Swiss in its third, and their screens. */
export async function tournamentScreens(me, friend, signUp) {
  const entrants = [friend];
  for (const name of ['Ada', 'Grace', 'Zoë O’Neil', 'Orazio', 'Clarabella', 'Gastone'])
    entrants.push(await signUp(name));
  const underWay = async (rounds, terms) => {
    const tournament = await organise(me, entrants, { public: true, ...terms });
    await tournament.act('start');
    for (let round = 1; round <= rounds; round++) {
      const running = (await tournament.pairings()).filter(({ points }) => !points);
      for (const [board, { gameId }] of running.entries()) {
        await tournament.act('results', { gameId, points: board === 1 ? [0.5, 0.5] : [1, 0] });
      }
      await expect.poll(async () => (await tournament.pairings()).at(-1).round).toBe(round + 1);
    }
    return tournament.path;
  };
  const [roundRobin, swiss] = [await underWay(1), await underWay(2, { name: 'Winter open', system: 'swiss' })];
  const waiting = await organise(me, [me, ...entrants], { name: 'Next week' });
  return [
    { name: 'tournaments', path: 'tournaments' },
    { name: 'new-tournament', path: 'new-tournament' },
    { name: 'tournament-entries', path: waiting.path },
    { name: 'tournament', path: roundRobin },
    { name: 'crosstable', path: `${swiss}?view=crosstable` },
    { name: 'projector', path: `${roundRobin}?view=projector` },
  ];
}
