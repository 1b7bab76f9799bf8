// Accounts, sessions, friends, rankings and what operators do to players.

import { by, plain, usingUp, withJob } from '../measure.js';
import { ADMIN, several } from '../site.js';

/** @typedef {import("../fill.js").FullSite} Site */
/** @typedef {import("../measure.js").Case} Case */

const password = 'a password for benchmarks';

/** A player with a past to erase. @param {Site} site */
async function veteran(site) {
  const player = await site.signUp();
  await several(site.count('games to undo'), (i) => site.finishGame([site.crowd[i], player]));
  return player;
}

/** A player with games to be taken out of. @param {Site} site */
async function busyPlayer(site) {
  const player = await site.signUp();
  await several(site.count('games to undo'), (i) => site.startGame([site.crowd[i], player]));
  return player;
}

/** A new account, and the request that links it to an identity. @param {Site} site @param {string} [password] */
async function linking({ signUp, provider }, password) {
  const as = await signUp({ password });
  return { as, body: { idToken: provider.idToken(as.name), currentPassword: password } };
}

/** Changes the first or last name on a list of the regular's. @type {(site: Site, at: number) => object} */
const listed = ({ crowd, regular }, at) => ({ name: crowd.at(at)?.name, as: regular });

/** The lists are full, so a name is taken off before it is added. @type {(other: string, at: number) => Case["prepare"]} */
const after = (other, at) => async (site) => {
  await site.call(other, listed(site, at));
  return listed(site, at);
};

/** @type {(other: string, at: number) => Case["prepare"]} */
const undoneBy = (other, at) => (site) => ({ ...listed(site, at), undo: () => site.call(other, listed(site, at)) });

/** @type {(player: {name: string}) => object} */
const asOperator = ({ name }) => ({ name, as: ADMIN });

/** @type {import("../measure.js").Cases} */
export const PLAYERS = {
  check_health: plain(),
  read_config: plain(),

  sign_up: by('players', ({ newName }) => ({ body: { name: newName() } })),
  'sign_up, with a password': by('players', ({ newName }) => ({ body: { name: newName(), password } })),
  'sign_in, with a password': by('players', async ({ signUp }) => ({
    body: { name: (await signUp({ password })).name, password },
  })),
  'sign_in, with a refresh token': by('players', ({ regular }) => ({ body: { refreshToken: regular.refreshToken } })),
  'sign_in, with an ID token': by('players', async (site) => {
    const link = await linking(site);
    await site.call('link_identity', link);
    return { body: { idToken: link.body.idToken } };
  }),
  redeem_code: plain(({ server }) => ({
    body: { code: 'anybody', codeVerifier: 'v'.repeat(43), redirectUri: `${server.url}/` },
  })),
  revoke: by('players', async ({ signUp }) => ({ body: { refreshToken: (await signUp()).refreshToken } })),
  set_password: by('players', async ({ signUp }) => ({ as: await signUp(), body: { password } })),
  link_identity: by('players', (site) => linking(site)),
  unlink_identity: by('players', async (site) => {
    const link = await linking(site, password);
    await site.call('link_identity', link);
    return { as: link.as };
  }),
  open_feed: by('active games', ({ regular }) => ({ as: regular })),
  read_me: by('finished games', ({ regular }) => ({ as: regular })),
  read_player: by('finished games', ({ regular }) => ({ name: regular.name })),

  list_friends: by('friends', ({ regular }) => ({ as: regular })),
  add_friend: by('friends', after('remove_friend', 0)),
  remove_friend: by('friends', undoneBy('add_friend', 0)),
  list_blocks: by('blocks', ({ regular }) => ({ as: regular })),
  block_player: by('active games', after('unblock_player', -1)),
  unblock_player: by('blocks', undoneBy('block_player', -1)),

  rank_players: by('players', () => ({ kind: 'kalah' })),
  'rank_players, around one': by('players', ({ crowd }) => ({
    kind: 'kalah',
    by: 'rating',
    around: crowd.at(-1)?.name,
  })),
  'rank_players, among friends': by('friends', ({ regular }) => ({ kind: 'kalah', friends: true, as: regular })),

  look_up_player: by('active games', ({ regular }) => asOperator(regular)),
  reset_password: by('players', ({ regular }) => asOperator(regular)),
  ban_player: withJob(usingUp('games to undo', busyPlayer, asOperator)),
  unban_player: by('players', async (site) => {
    const pair = await site.signUpPair();
    await site.finishGame(pair);
    await site.call('ban_player', asOperator(pair[1]));
    return asOperator(pair[1]);
  }),
  erase_player: withJob(usingUp('games to undo', veteran, asOperator)),
  delete_me: withJob(usingUp('games to undo', veteran, (as) => ({ as }))),
  'delete_me, erasing': withJob(usingUp('games to undo', veteran, (as) => ({ as, erase: true }))),
};
