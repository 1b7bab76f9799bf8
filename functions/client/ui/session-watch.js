import { api } from '../api/client.js';
import { SESSION_ENDED } from '../api/http.js';
import { myName, onSessionChange, onSessionEnd } from '../api/session.js';
import { dismissNotice, showNotice } from './notices.js';
import { href } from './router.js';

let isChecking = false;

/** Any refused request ends the session. This one is sent so that the player learns of it before they try to act. */
async function checkSession() {
  if (!myName() || document.hidden || isChecking) return;
  isChecking = true;
  await api('get', '/v1/me').catch(() => {});
  isChecking = false;
}

/** Checks the session now and whenever the player comes back to the tab, and says so when it has ended. */
export function watchSession() {
  const link = { text: 'Sign in again', href: href('account') };
  onSessionEnd((why) => showNotice('session', why ? { text: why } : { text: SESSION_ENDED, link }));
  onSessionChange(() => myName() && dismissNotice('session'));
  addEventListener('focus', checkSession);
  document.addEventListener('visibilitychange', checkSession);
  checkSession();
}
