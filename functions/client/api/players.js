// Other players: their profiles, and who is a friend or is blocked.

import { api } from './client.js';
import { hasCode, invalidField } from './http.js';
import { myName } from './session.js';

/** A player's profile, or null if nobody has that name, or could have it. @param {string} name */
export const findPlayer = (name) =>
  api('get', '/v1/players/{name}', { path: { name } }).catch((error) => {
    if (hasCode(error, 'not_found') || hasCode(error, 'invalid_request')) return null;
    throw error;
  });

/** The names of the player's friends. One page holds as many as a player may have. */
export async function loadFriends() {
  if (!myName()) return [];
  const { items } = await api('get', '/v1/friends', { query: { limit: 200 } });
  return items.map(({ name }) => name);
}

/** The names of those whom the player blocks. One page holds as many as a player may have. */
export async function loadBlocks() {
  if (!myName()) return [];
  const { items } = await api('get', '/v1/blocks', { query: { limit: 200 } });
  return items.map(({ name }) => name);
}

/** @param {string} name */
export const block = (name) =>
  api('put', '/v1/blocks/{name}', { path: { name } }).catch((error) => {
    throw invalidField(error) ? new Error('You cannot block any more players. Unblock one first.') : error;
  });

/** @param {string} name */
export const unblock = (name) => api('delete', '/v1/blocks/{name}', { path: { name } });
