import { api } from './client.js';
import { myName } from './session.js';

/** The names of the player's friends. One page holds as many as a player may have. */
export async function loadFriends() {
  if (!myName()) return [];
  const { items } = await api('get', '/v1/friends', { query: { limit: 200 } });
  return items.map(({ name }) => name);
}
