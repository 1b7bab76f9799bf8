// The Goose kata and the Snail Racing service.

import { by, plain, usingUp } from '../measure.js';
import { ADMIN } from '../site.js';

/** @typedef {import("../fill.js").FullSite} Site */

const email = 'racer@example.com';

/** A Goose table with one place left at ten times the size. @param {Site} site */
async function gooseTable({ call, count, newName }) {
  const table = newName();
  for (let i = 1; i < count('players at the table'); i++) {
    await call('join_goose_table', { table, body: { name: `Goose ${i}` } });
  }
  return { table };
}

/** @param {Site} site */
async function newRace({ call, race: { player } }) {
  const { urlsafekey } = await call('create_race', { player });
  return { urlsafekey };
}

/** @type {import("../measure.js").Cases} */
export const CLASSIC = {
  roll_one_die: plain(),
  roll_two_dice: plain(),

  join_goose_table: usingUp('players at the table', gooseTable, (table) => ({ ...table, body: { name: 'Pippo' } })),
  read_goose_table: usingUp('players at the table', gooseTable),
  roll_at_goose_table: usingUp('players at the table', gooseTable, (table) => ({
    ...table,
    body: { playerName: 'Goose 1' },
  })),
  clear_goose_table: usingUp('players at the table', gooseTable),

  rank_racers: by('players', () => ({})),
  list_races: by('races', ({ race }) => ({ username: race.player })),
  sign_in_racer: by('players', ({ newName }) => ({ username: newName(), email })),
  erase_classic_email: by('players', async ({ call, newName }) => {
    const name = newName();
    await call('sign_in_racer', { username: name, email });
    return { name, as: ADMIN };
  }),

  create_race: by('races', ({ race }) => ({ player: race.player })),
  set_first_racer: by('races', async (site) => ({ ...(await newRace(site)), player: 'computer' })),
  cancel_race: by('races', newRace),
  read_race_history: by('versions', ({ race }) => ({ urlsafekey: race.urlsafekey })),
  move_snail: by('versions', ({ call, race: { urlsafekey, player, opponent } }) => ({
    urlsafekey,
    player,
    dice: 1,
    undo: () => call('move_snail', { urlsafekey, player: opponent, dice: 1 }),
  })),
  save_race: by('versions', ({ call, race: { urlsafekey } }) => ({
    urlsafekey,
    undo: () => call('resume_race', { urlsafekey }),
  })),
  resume_race: by('versions', async ({ call, race: { urlsafekey } }) => {
    await call('save_race', { urlsafekey });
    return { urlsafekey };
  }),
};
