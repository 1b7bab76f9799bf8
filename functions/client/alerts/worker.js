// The page's side of the service worker.

/** @import { GameSummary } from '../types.js' */
import { cached } from '../api/client.js';
import { myName } from '../api/session.js';
import { sitePath } from '../api/sub-path.js';
import { isSolo } from '../game/seats.js';
import { needsMe } from '../ui/game-list.js';
import { href } from '../ui/router.js';
import { changeBadge } from './badge.js';

/** Not `serviceWorker.ready`, which never comes to a page at a sub-path with no final slash. */
export const activeWorker = cached(async () => {
  const script = sitePath('/client/service-worker.js');
  const registration = await navigator.serviceWorker.register(script, { scope: sitePath('/') });
  while (!registration.active) {
    const worker = registration.installing ?? registration.waiting;
    if (!worker) throw new Error('The service worker could not be installed');
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  }
  return registration;
});

/** Closes the alert of the game that is in sight, and every alert once the player has signed out. */
export async function closeSeenAlerts() {
  for (const alert of await (await activeWorker()).getNotifications()) {
    if (!myName() || (!document.hidden && alert.tag === location.hash.split('?')[0])) alert.close();
  }
}

/** Nobody is kept waiting by a game against the computer, so it is not counted. @param {GameSummary[]} games */
export async function showBadge(games) {
  const needy = games.filter((game) => needsMe(game) && !isSolo(game));
  await changeBadge((await activeWorker()).scope, () => needy.map(({ id }) => href('game', id)));
}
