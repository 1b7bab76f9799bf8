/** @import { NewGame } from '../types.js' */
import { addWaitingGame } from './active-games.js';
import { api, siteDice } from './client.js';
import { newIdempotencyKey } from './http.js';

/**
 * The key of each game asked for on this page. Asking for the same game again, by a double click or after a lost
 * reply, is the same wish, and gets the same game.
 * @type {Map<string, string>}
 */
const keys = new Map();
addEventListener('hashchange', () => keys.clear());

/** @param {NewGame} body */
export async function createGame(body) {
  const wish = JSON.stringify(body);
  const idempotencyKey = keys.get(wish) ?? newIdempotencyKey();
  keys.set(wish, idempotencyKey);
  const dice = body.dice ?? (await siteDice());
  const game = await api('post', '/v1/games', { body: { ...body, dice }, idempotencyKey });
  if (game.status === 'waiting') addWaitingGame(game);
  return game;
}
