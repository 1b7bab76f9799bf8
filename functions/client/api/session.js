/** @import { Tokens } from '../types.js' */
import { hasCode, send } from './http.js';

const STORAGE_KEY = 'parlour.session';
const EXPIRY_MARGIN_MS = 60_000;

/** @typedef {Tokens & { expiresAt: number }} Session */

/** @returns {Session | null} */
function load() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? 'null');
  } catch {
    return null;
  }
}

let session = load();
/** @type {Promise<void> | null} */
let refreshing = null;
/** @type {(() => void)[]} */
const listeners = [];

/** @param {Session | null} next */
function adopt(next) {
  const isSomeoneElse = next?.name !== session?.name;
  session = next;
  if (isSomeoneElse) listeners.forEach((listener) => listener());
}

// Other tabs share the session.
addEventListener('storage', () => adopt(load()));

export const myName = () => session?.name ?? null;

/** Calls back when someone signs in or out. @param {() => void} listener */
export const onSessionChange = (listener) => listeners.push(listener);

/** @param {Tokens} tokens */
export function keepSession(tokens) {
  const next = { ...tokens, expiresAt: Date.now() + tokens.expiresIn * 1000 };
  localStorage.setItem(STORAGE_KEY, JSON.stringify(next));
  adopt(next);
}

export function forgetSession() {
  localStorage.removeItem(STORAGE_KEY);
  adopt(null);
}

export async function signOut() {
  if (session) await send('post', '/v1/sessions/revoke', { body: { refreshToken: session.refreshToken } });
  forgetSession();
}

/** Gets a new access token. Callers that overlap share one request. */
export function refreshSession() {
  refreshing ??= requestNewToken().finally(() => (refreshing = null));
  return refreshing;
}

async function requestNewToken() {
  const body = { refreshToken: session?.refreshToken };
  try {
    keepSession(await (await send('post', '/v1/sessions', { body, repeatable: true })).json());
  } catch (error) {
    if (hasCode(error, 'unauthorized')) forgetSession();
    throw error;
  }
}

/** @returns {Promise<Record<string, string>>} */
export async function authorization() {
  if (session && session.expiresAt - EXPIRY_MARGIN_MS < Date.now()) await refreshSession();
  return session ? { Authorization: `Bearer ${session.accessToken}` } : {};
}
