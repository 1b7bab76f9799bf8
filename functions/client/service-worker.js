// Shows alerts, and a page that says so when there is no network. It keeps no copy of the client, and so never an old one.

import { changeBadge } from './alerts/badge.js';

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = worker.registration.scope;
const PATIENCE_MS = 10_000;

const OFFLINE_PAGE = `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Offline</title>
<main style="font: 1rem/1.45 system-ui, sans-serif; text-align: center; margin: 25vh 1rem 0">
  <h1>You are offline</h1>
  <p>Or the site is not answering. Your games are kept, and this page will open as soon as it can.</p>
</main>
<script>
  ononline = () => fetch(location.href, { cache: 'no-store' }).then(({ ok }) => ok && location.reload(), () => {});
  setInterval(ononline, 5000);
</script>`;

/** @param {string} url */
const isClient = (url) => url.split(/[?#]/)[0] === SITE;

worker.addEventListener('install', () => worker.skipWaiting());
// With preloading, the page is asked for while this worker is still waking.
worker.addEventListener('activate', (event) =>
  event.waitUntil(Promise.all([worker.clients.claim(), worker.registration.navigationPreload?.enable()])),
);

worker.addEventListener('fetch', (event) => {
  if (event.request.mode !== 'navigate') return;
  const reply = Promise.resolve(event.preloadResponse).then((preloaded) => preloaded ?? fetch(event.request));
  if (!isClient(event.request.url)) return event.respondWith(reply);
  const tooLate = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS));
  const offline = () => new Response(OFFLINE_PAGE, { headers: { 'Content-Type': 'text/html; charset=utf-8' } });
  event.respondWith(Promise.race([reply, tooLate]).catch(offline));
});

// Every push is shown, even over its own game: Safari ends a subscription whose pushes are not.
worker.addEventListener('push', (event) => {
  /** @type {{ type: string, title: string, body: string, url: string }} */
  const { type, title, body, url } = event.data?.json() ?? {};
  const options = { body, tag: url, renotify: true, icon: 'icons/192.png', badge: 'icons/status-bar.png' };
  const counted = changeBadge(SITE, (games) => {
    if (type === 'finished') return games.filter((game) => game !== url);
    return type === 'message' ? games : [...games, url];
  });
  event.waitUntil(Promise.allSettled([worker.registration.showNotification(title, options), counted]));
});

worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  // Only the fragment is taken, so no alert can lead away from the site.
  event.waitUntil(show(SITE + new URL(event.notification.tag, SITE).hash));
});

/** Uses a window that is open, if there is one. @param {string} url */
async function show(url) {
  const windows = (await worker.clients.matchAll({ type: 'window' })).filter((each) => isClient(each.url));
  const chosen = windows.find((each) => each.url === url) ?? windows[0];
  if (!chosen) return worker.clients.openWindow(url);
  await chosen.focus();
  return chosen.navigate(url);
}
