import { test as base, expect } from '@playwright/test';
import { ApiPlayer } from './api.js';
import { PARLOUR, startServer } from './server.js';

export { expect };

export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1280, height: 800 };

const timesUsed = new Map();

/** Tests share a server, where a name can be taken only once. */
export function freshName(name) {
  timesUsed.set(name, (timesUsed.get(name) ?? 0) + 1);
  return timesUsed.get(name) === 1 ? name : `${name} ${timesUsed.get(name)}`;
}

function storageOf({ url, tokens }) {
  const session = JSON.stringify({ ...tokens, expiresAt: Date.now() + tokens.expiresIn * 1000 });
  return { cookies: [], origins: [{ origin: url, localStorage: [{ name: 'parlour.session', value: session }] }] };
}

export const test = base.extend({
  program: [PARLOUR, { scope: 'worker', option: true }],
  settings: [{}, { scope: 'worker', option: true }],

  server: [
    async ({ program, settings }, use) => {
      const server = await startServer(program, settings);
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],

  signUp: ({ server }, use) => use((name) => ApiPlayer.signUp(server.url, freshName(name))),

  /**
   * Opens a browser of its own, signed in `as` a player if one is given. Any error in its console fails the test,
   * except the browser's own notes of failed requests that match `refusals`.
   * It has no service workers without `hasWorker`, since `page.route` cannot see what one fetches.
   */
  open: async ({ browser, server }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (path, { as, refusals, prepare, hasWorker, ...options } = {}) => {
      const defaults = { baseURL: server.url, viewport: DESKTOP, reducedMotion: 'reduce' };
      const context = await browser.newContext({ ...defaults, storageState: as && storageOf(as), ...options });
      contexts.push(context);
      if (!hasWorker) await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
      const page = await context.newPage();
      page.on('pageerror', (error) => faults.push(error.stack));
      page.on('console', (message) => {
        const isFault = ['error', 'warning'].includes(message.type()) && !refusals?.test(message.text());
        if (isFault) faults.push(`${message.text()} (${message.location().url})`);
      });
      await prepare?.(page);
      await page.goto(`./#/${path}`);
      return page;
    });
    const seen = [...faults];
    await Promise.all(contexts.map((context) => context.close()));
    expect(seen, 'the console').toEqual([]);
  },
});
