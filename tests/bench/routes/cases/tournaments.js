// A Swiss, before its start and with some rounds behind it.

import { by, usingUp, withJob } from '../measure.js';
import { ADMIN, SWISS } from '../site.js';

/** @typedef {import("../fill.js").FullSite} Site */

/** @type {(site: Site) => Promise<{id: string}>} */
const waiting = async (site) => site.openSwiss(await site.signUp(), site.entrants);

/** @param {Site} site */
async function started(site) {
  const swiss = await waiting(site);
  await site.call('start_tournament', swiss);
  return swiss;
}

/** An entrant of the running Swiss, which has room for only a few more. @param {Site} site */
async function latecomer({ call, signUp, swiss }) {
  const player = await signUp();
  await call('join_tournament', { id: swiss.id, as: player });
  return player;
}

/** @type {import("../measure.js").Cases} */
export const TOURNAMENTS = {
  list_tournaments: by('tournaments', () => ({})),
  'list_tournaments, mine': by('tournaments', ({ organiser }) => ({ as: organiser, mine: true })),
  create_tournament: by('tournaments', ({ organiser }) => ({ as: organiser, body: SWISS })),

  read_tournament: by('entrants', ({ swiss }) => ({ id: swiss.id })),
  list_pairings: by('entrants', ({ swiss }) => ({ id: swiss.id, round: 1, limit: 200 })),
  download_results: by('entrants', ({ swiss }) => ({ id: swiss.id })),
  set_result: by('entrants', ({ call, swiss: { id, as, gameId } }) => ({
    id,
    as,
    body: { gameId, points: [0, 1] },
    undo: () => call('set_result', { id, as, body: { gameId, points: [1, 0] } }),
  })),
  join_tournament: by('entrants', ({ call, swiss: { id }, organiser: as }) => ({
    id,
    as,
    undo: () => call('leave_tournament', { id, as }),
  })),
  leave_tournament: by('entrants', async ({ call, swiss: { id }, organiser: as }) => {
    await call('join_tournament', { id, as });
    return { id, as };
  }),
  remove_entrant: withJob(
    by('entrants', async (site) => ({
      id: site.swiss.id,
      as: site.swiss.as,
      body: { player: (await latecomer(site)).name },
    })),
  ),

  start_tournament: withJob(usingUp('entrants', waiting)),
  cancel_tournament: withJob(usingUp('entrants', started)),
  cancel_any_tournament: withJob(usingUp('entrants', started, ({ id }) => ({ id, as: ADMIN }))),
};
