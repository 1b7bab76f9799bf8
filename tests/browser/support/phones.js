// Phones that get alerts. The server, the service worker and its notifications are real. Three things are stood in for:
// `pushManager`, which would call Google; the hop from the push service to the browser; and the finger on a notification.

import { expect, test as base } from './fixtures.js';
import { startPushService } from './push-service.js';

/** Runs in each page. `pushService` keeps the subscription, as a browser does from one page to the next. */
function standInForPushManager() {
  const wrap = (json) => json && { ...json, toJSON: () => json, unsubscribe: () => window.pushService('unsubscribe') };
  if (!window.PushManager) return;
  PushManager.prototype.getSubscription = async () => wrap(await window.pushService('get'));
  PushManager.prototype.subscribe = async ({ applicationServerKey }) =>
    wrap(await window.pushService('subscribe', applicationServerKey));
}

/**
 * Runs in the worker. Only a real tap lets it open or focus a window, so it is told that it did.
 * Returns the address that it asked to open, if any.
 */
async function tapInWorker(tag) {
  const [notification] = await self.registration.getNotifications({ tag });
  let opened, work;
  self.clients.openWindow = async (url) => void (opened = url);
  self.WindowClient.prototype.focus = async () => {};
  const event = new self.NotificationEvent('notificationclick', { notification });
  event.waitUntil = (promise) => (work = promise);
  self.dispatchEvent(event);
  await work;
  return opened;
}

/** Runs in the worker. Chromium can forget a notification if it is asked for its list while it is still showing it. */
function watchForNextShown() {
  const { prototype } = self.ServiceWorkerRegistration;
  self.nextShown = new Promise((resolve) => {
    self.registration.showNotification = (...args) => {
      const shown = prototype.showNotification.apply(self.registration, args);
      resolve(shown);
      return shown;
    };
  });
}

class Phone {
  subscription = null;
  #handedOver = new Set();

  constructor(push) {
    this.push = push;
  }

  async prepare(page) {
    this.context = page.context();
    await this.context.addInitScript(standInForPushManager);
    await this.context.exposeFunction('pushService', (verb, pushKey) => {
      if (verb === 'subscribe') this.subscription ??= this.push.subscribe(pushKey);
      if (verb === 'unsubscribe') {
        this.push.unsubscribe(this.subscription?.endpoint);
        this.subscription = null;
      }
      return this.subscription;
    });
    // This blank tab keeps the browser open while the site is closed.
    this.devtools = await this.context.newCDPSession(await this.context.newPage());
    this.devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [registration] }) => {
      this.registration = registration ?? this.registration;
    });
    await this.devtools.send('ServiceWorker.enable');
    await page.bringToFront();
  }

  async worker() {
    return this.context.serviceWorkers()[0] ?? this.context.waitForEvent('serviceworker');
  }

  async shown() {
    return (await this.worker()).evaluate(async () =>
      (await self.registration.getNotifications()).map(({ title, body, tag }) => ({ title, body, url: tag })),
    );
  }

  /** How many games the icon's badge stands for. A browser has no way to read the badge itself. */
  async badge() {
    return (await this.worker()).evaluate(
      async () => (await (await caches.match(self.registration.scope))?.json())?.length,
    );
  }

  /** Hands a payload to the worker, and waits until it is shown. */
  async deliver(data) {
    const { registrationId, scopeURL } = this.registration;
    const { origin } = new URL(scopeURL);
    const worker = await this.worker();
    await worker.evaluate(watchForNextShown);
    await this.devtools.send('ServiceWorker.deliverPushMessage', { origin, registrationId, data });
    await worker.evaluate(() => self.nextShown);
    const { title, body, url } = JSON.parse(data);
    await expect.poll(() => this.shown()).toContainEqual({ title, body, url });
  }

  /** Waits for the server's next alert of this type, and delivers it as it was decrypted. */
  async receive(type) {
    const isNext = (alert) =>
      alert.endpoint === this.subscription.endpoint && alert.payload.type === type && !this.#handedOver.has(alert);
    await expect.poll(() => this.push.received.some(isNext), `an alert of type ${type}`).toBe(true);
    const alert = this.push.received.find(isNext);
    this.#handedOver.add(alert);
    await this.deliver(alert.text);
    return alert.payload;
  }

  /** Taps an alert. `page` is then the window that the worker opened, if it opened one. */
  async tap({ url }) {
    const opened = await (await this.worker()).evaluate(tapInWorker, url);
    if (opened) await (this.page = await this.context.newPage()).goto(opened);
    return opened;
  }
}

export const test = base.extend({
  push: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const push = await startPushService();
      await use(push);
      push.close();
    },
    { scope: 'worker' },
  ],

  settings: [({ push }, use) => use({ PUSH_ORIGINS: push.origin }), { scope: 'worker' }],

  /** Like `open`, on a small phone whose owner allows alerts when asked. */
  openPhone: async ({ open, push }, use) => {
    await use(async (path, { prepare, ...options } = {}) => {
      const phone = new Phone(push);
      phone.page = await open(path, {
        viewport: { width: 320, height: 568 },
        hasTouch: true,
        hasWorker: true,
        permissions: ['notifications'],
        prepare: (page) => phone.prepare(page).then(() => prepare?.(page)),
        ...options,
      });
      return phone;
    });
    expect(push.refused.splice(0), 'alerts that the push service refused').toEqual([]);
  },
});
