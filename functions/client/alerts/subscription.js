// This browser's Web Push subscription, which belongs to the player who turned alerts on.

/** @import { GameSummary, Schemas } from '../types.js' */
import { api, loadConfig } from '../api/client.js';
import { ApiError, hasCode } from '../api/http.js';
import { myName, sessionMark } from '../api/session.js';
import { subscribed } from '../ui/alerts.js';
import { activeWorker, closeSeenAlerts, showBadge } from './worker.js';

const RENEW_MS = 7 * 86_400_000;

export const canPush = () => 'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;

export const areAlertsOn = () =>
  canPush() && Notification.permission === 'granted' && subscribed.read()?.player === myName();

/** All tabs share the subscription. @param {() => Promise<void>} task */
const oneAtATime = (task) => navigator.locks.request('parlour.alerts', task);

/** Asks nothing of the server while it has what it needs. */
async function subscribe() {
  const [player, session, last] = [myName(), sessionMark(), subscribed.read()];
  const [{ pushManager }, { pushKey }] = await Promise.all([activeWorker(), loadConfig()]);
  if (!player || !pushKey) return;
  if (last?.pushKey !== pushKey || last?.player !== player) await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: pushKey });
  const { endpoint } = subscription;
  if (last?.endpoint === endpoint && last.session === session && Date.now() - last.at < RENEW_MS) return;
  await api('put', '/v1/me/push', { body: /** @type {Schemas['Subscription']} */ (subscription.toJSON()) });
  subscribed.write({ player, session, pushKey, endpoint, at: Date.now() });
}

async function unsubscribe() {
  await (await (await activeWorker()).pushManager.getSubscription())?.unsubscribe();
  subscribed.write(null);
}

/** Call it straight from a tap, or Safari will not ask. */
export async function turnAlertsOn() {
  const permission = await Notification.requestPermission();
  if (permission === 'denied')
    throw new Error('Your browser blocks alerts from this site. Allow them in its settings.');
  if (permission !== 'granted') return;
  await oneAtATime(subscribe).catch((error) => {
    if (hasCode(error, 'invalid_request')) throw new Error('This site cannot send alerts to this browser.');
    throw error instanceof ApiError ? error : new Error('Your browser could not set up alerts. Try again later.');
  });
}

export const turnAlertsOff = () =>
  oneAtATime(async () => {
    await unsubscribe();
    // If this is lost, the push service tells the server at the next alert.
    await api('delete', '/v1/me/push').catch(() => {});
  });

/** Brings all that outlives the page up to date. What fails is tried again with the next list. @param {GameSummary[]} games */
export function keepAppCurrent(games) {
  const renew = async () => void (subscribed.read() && (await (areAlertsOn() ? subscribe() : unsubscribe())));
  onhashchange = () => closeSeenAlerts().catch(() => {});
  return Promise.allSettled([showBadge(games), closeSeenAlerts(), oneAtATime(renew)]);
}
