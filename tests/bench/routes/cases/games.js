// Starting, playing, ending and reading games.

import { by, plain, usingUp } from '../measure.js';
import { ADMIN } from '../site.js';

/** @typedef {import("../fill.js").FullSite} Site */
/** @typedef {import("../measure.js").Case} Case */

/** A forwarded request meets a public site's quotas. */
const STRANGER = { 'x-forwarded-for': '203.0.113.7' };
const [DRAW, TAKEBACK] = [{ type: 'draw' }, { type: 'takeback' }];

/** Creating a game as the regular. @type {(other: (site: Site) => Promise<object>, headers?: object) => Case} */
const creating = (other, headers) =>
  by('active games', async (site) => ({
    as: site.regular,
    headers,
    body: { kind: 'kalah', order: 'given', seats: [{ player: site.regular.name }, await other(site)] },
    undo: ({ id }) => site.call('cancel', { id, as: site.regular }),
  }));

/** @type {(site: Site) => Promise<object>} */
const invitee = async (site) => ({ player: (await site.signUp()).name });
const openSeat = async () => ({ open: true });

/** The regular's answer to an invitation. @param {Site} site */
async function invited(site) {
  const { id } = await site.invite([await site.signUp(), site.regular]);
  return { id, as: site.regular };
}

/** A waiting game of the regular's, which is cancelled afterwards. @param {Site} site @param {object} [body] */
async function waiting({ regular: as, invite, call }, body) {
  const { id } = await invite([as], { seats: [{ player: as.name }, { open: true }] });
  return { id, as, body, undo: () => call('cancel', { id, as }) };
}

/** Plays the running game on until a turn suits. @param {Site} site @param {(turn: any, game: any) => boolean} suits */
async function playUntil(site, suits) {
  const { id, pair } = site.running;
  let game = await site.call('read_game', { id });
  while (!suits(game.turn, game)) game = await site.step(game, pair);
  return { id, as: pair[game.turn.seat] };
}

/** Somebody's proposal of a draw, yet to be sent. @param {Site} site */
async function drawOffer(site) {
  return { ...(await playUntil(site, (_, game) => !game.mustPlayBeforeProposing.length)), body: DRAW };
}

/** A long game, as its first player. @param {Site} site */
async function longGame(site) {
  const { id, pair } = await site.longGame();
  return { id, as: pair[0] };
}

/** A long game, as the player who is to answer a proposal. @param {Site} site */
async function askedToTakeBack(site) {
  const { id, pair } = await site.longGame();
  await site.call('propose', { id, as: pair[0], body: TAKEBACK });
  return { id, as: pair[1] };
}

/** @type {import("../measure.js").Cases} */
export const GAMES = {
  create_game: creating(invitee),
  'create_game, on a public site': creating(openSeat, STRANGER),
  'create_game, on a public site with an invitation': creating(invitee, STRANGER),
  join: by('active games', async (site) => {
    const game = await invited(site);
    return { ...game, undo: () => site.call('cancel', game) };
  }),
  decline: by('active games', invited),
  leave: by('active games', invited),
  invite: by('active games', async (site) => waiting(site, await invitee(site))),
  uninvite: by('active games', async (site) => {
    const game = await waiting(site, await invitee(site));
    await site.call('invite', game);
    return game;
  }),
  start: by('active games', (site) => waiting(site, { bots: 'easy' })),
  cancel: by('active games', async (site) => ({ ...(await waiting(site)), undo: undefined })),
  find_match: by('active games', async ({ call, signUp, regular: as }) => {
    await call('find_match', { as: await signUp(), body: { kind: 'snail' } });
    return { as, body: { kind: 'snail' }, undo: ({ id }) => call('cancel', { id, as }) };
  }),

  roll: by('versions', (site) => playUntil(site, (turn) => turn.canRoll)),
  make_move: by('versions', async (site) => ({
    ...(await playUntil(site, (turn) => turn.moves.some((/** @type {any} */ { type }) => type === 'endTurn'))),
    body: { move: { type: 'endTurn' } },
  })),
  'set_auto, for 50 steps': by('players', async (site) => {
    const pair = await site.signUpPair();
    const { id } = await site.invite(pair, { kind: 'snail' });
    await site.call('set_auto', { id, as: pair[0], body: { on: true } });
    await site.call('join', { id, as: pair[1] });
    return { id, as: pair[1], body: { on: true } };
  }),
  pause: by('versions', ({ call, running: { id, pair } }) => ({
    id,
    as: pair[0],
    undo: () => call('resume', { id, as: pair[0] }),
  })),
  resume: by('versions', async ({ call, running: { id, pair } }) => {
    await call('pause', { id, as: pair[0] });
    return { id, as: pair[0] };
  }),

  'propose, a draw': by('versions', async (site) => {
    const { body, ...game } = await drawOffer(site);
    return { ...game, body, undo: () => site.call('decline_proposal', game) };
  }),
  decline_proposal: by('versions', async (site) => {
    const { id, as, body } = await drawOffer(site);
    await site.call('propose', { id, as, body });
    return { id, as: site.running.pair.find((player) => player !== as) };
  }),
  'propose, a takeback': usingUp('versions', longGame, (game) => ({ ...game, body: TAKEBACK })),
  'accept_proposal, a takeback': usingUp('versions', askedToTakeBack),

  resign: usingUp('versions', longGame),
  claim: usingUp('versions', async ({ lateGames }, i) => lateGames[i]),
  cancel_any_game: usingUp('versions', longGame, ({ id }) => ({ id, as: ADMIN })),
  rematch: by('finished games', async (site) => {
    const { id } = await site.finishGame([await site.signUp(), site.regular]);
    return { id, as: site.regular, undo: ({ id }) => site.call('cancel', { id, as: site.regular }) };
  }),

  read_game: by('versions', ({ running }) => ({ id: running.id })),
  'read_game, an old version': by('versions', ({ running }) => ({ id: running.id, version: 3 })),
  read_history: by('versions', ({ running, count }) => ({ id: running.id, after: count('versions') - 50 })),
  review_game: by('rounds of Monopoly', ({ ended }) => ({ id: ended.id, after: 10, limit: 1 })),
  analyse: by('rounds of Monopoly', ({ ended, regular }) => ({
    as: regular,
    body: { gameId: ended.id, version: 10 },
  })),
  simulate: by('games simulated', ({ count, regular }) => ({
    as: regular,
    body: { kind: 'kalah', seats: ['easy', 'easy'], games: count('games simulated'), seed: 1 },
  })),

  list_games: by('active games', ({ regular }) => ({ as: regular })),
  'list_games, yourTurn=true with none to list': by('active games', ({ regular }) => ({ as: regular, yourTurn: true })),
  'list_games, of a kind with none to list': by('active games', ({ regular }) => ({ as: regular, kind: 'goose' })),
  'list_games, finished': by('finished games', ({ regular }) => ({ as: regular, status: 'finished' })),
  'list_games, finished, by their end': by('finished games', ({ regular }) => ({
    as: regular,
    status: 'finished',
    sort: 'finished',
  })),
  list_lobby: by('games in the lobby', () => ({})),
  'list_lobby, of a kind with none to list': by('games in the lobby', () => ({ kind: 'goose' })),
  list_kinds: plain(),
};
