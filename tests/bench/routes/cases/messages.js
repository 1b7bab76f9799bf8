// Messages at the table, and subscriptions to alerts.

import { by, plain } from '../measure.js';
import { ADMIN, PUSH_ORIGIN, several } from '../site.js';

/** @typedef {import("../fill.js").FullSite} Site */

const body = { text: 'Good luck, and take your time' };
/** Its player is in no game, so nothing is ever sent there. */
const subscription = { endpoint: `${PUSH_ORIGIN}/a`, keys: { p256dh: 'A'.repeat(87), auth: 'A'.repeat(22) } };

/** @type {WeakMap<Site, Promise<unknown>>} */
const filled = new WeakMap();

/** The running game, with its messages, as its first player. @param {Site} site */
async function chatty(site) {
  const { id, pair } = site.running;
  const say = () => site.call('send_message', { id, as: pair[1], body });
  if (!filled.has(site)) filled.set(site, several(site.count('messages'), say));
  await filled.get(site);
  await say();
  return { id, as: pair[0] };
}

/** @type {import("../measure.js").Cases} */
export const MESSAGES = {
  send_message: by('messages', async (site) => ({ ...(await chatty(site)), body })),
  list_messages: by('messages', chatty),
  mark_as_read: by('messages', chatty),
  read_any_messages: by('messages', async (site) => ({ ...(await chatty(site)), as: ADMIN })),
  read_inbox: plain(({ running }) => ({ as: running.pair[0] })),
  subscribe: by('players', async ({ signUp }) => ({ as: await signUp(), body: subscription })),
  unsubscribe: by('players', async ({ call, signUp }) => {
    const as = await signUp();
    await call('subscribe', { as, body: subscription });
    return { as };
  }),
};
