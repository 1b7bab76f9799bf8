// An installed app stays open for days, through lost connections and deploys.

import { sitePath } from '../api/sub-path.js';
import { dismissNotice, showNotice } from './notices.js';

/** The page names the first script by a hash, which changes with any part of the client. */
async function reloadIfOld() {
  const page = await (await fetch(sitePath('/'), { cache: 'no-cache' })).text();
  const [script] = page.match(/\/client\/linked\/[\w-]+\.js/) ?? [];
  if (script && !import.meta.url.endsWith(script)) location.reload();
}

function check() {
  if (!navigator.onLine) return showNotice('offline', { text: 'You are offline.' });
  dismissNotice('offline');
  if (!document.hidden) reloadIfOld().catch(() => {});
}

export function watchNetwork() {
  for (const type of ['online', 'offline', 'visibilitychange']) addEventListener(type, check, true);
}
