/** @import { GameFeed } from '../api/feed.js' */
/** @import { Game } from '../types.js' */
import { api } from '../api/client.js';
import { hasCode } from '../api/http.js';

/**
 * Asks for a change to a game and takes in the reply.
 * The request names the version on the screen, so that it counts once however often it is sent.
 * @param {GameFeed} feed @param {(path: { id: string }, version: number) => Promise<Game>} request
 */
export async function change(feed, request) {
  const { id, version } = feed.game;
  try {
    await feed.accept(await request({ id }, version));
  } catch (error) {
    if (hasCode(error, 'stale_version') || hasCode(error, 'offline')) feed.refresh();
    throw error;
  }
}

/** @param {GameFeed} feed @param {'pause' | 'resume' | 'resign' | 'cancel' | 'claim' | 'leave'} verb */
export const command = (feed, verb) =>
  change(feed, (path, version) => api('post', `/v1/games/{id}/${verb}`, { path, body: { version } }));
