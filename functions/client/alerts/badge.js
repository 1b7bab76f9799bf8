// The number on the installed app's icon. The page and the service worker share the games behind it through a cache,
// since a worker has no `localStorage`.

/** @param {string} site The worker's scope. @param {(games: string[]) => string[]} change Each is a `#/game/ID`. */
export const changeBadge = (site, change) =>
  navigator.locks.request('parlour.badge', async () => {
    const cache = await caches.open('parlour.badge');
    const games = [...new Set(change((await (await cache.match(site))?.json()) ?? []))];
    await cache.put(site, Response.json(games));
    await navigator.setAppBadge?.(games.length);
  });
