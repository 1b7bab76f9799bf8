/** @import { Tokens } from '../types.js' */
/** @import { Stored } from './storage.js' */
import { ApiError, hasCode, isOutcomeUnknown, send, SESSION_ENDED } from './http.js';
import { stored } from './storage.js';

const EXPIRY_MARGIN_MS = 60_000;
const REVOKE_AGAIN_MS = 10_000;

/** @typedef {Tokens & { expiresAt: number, mayBeDeleted?: boolean }} Session */
/** @typedef {{ isNewAccount: boolean }} SessionChange */
/** @typedef {{ at: number, why?: string }} SessionEnd `why` is given if signing in again is no use. */

/** @type {Stored<Session>} */
const storedSession = stored('session');
/** How the server last ended a session. Writing it tells the other tabs. @type {Stored<SessionEnd>} */
const lastEnd = stored('sessionEnd');

let session = storedSession.read();
/** @type {Promise<void> | null} */
let refreshing = null;
/** @type {((change: SessionChange) => void)[]} */
const changeListeners = [];
/** @type {((why?: string) => void)[]} */
const endListeners = [];

/** @param {Session | null} next */
function adopt(next, isNewAccount = false) {
  const isSomeoneElse = next?.name !== session?.name;
  session = next;
  if (isSomeoneElse) changeListeners.forEach((listener) => listener({ isNewAccount }));
}

const announceEnd = () => endListeners.forEach((listener) => listener(lastEnd.read()?.why));
const catchUp = () => adopt(storedSession.read());

storedSession.onChangeElsewhere(catchUp);
// Back can revive a page that was frozen before its player signed in at the provider.
addEventListener('pageshow', catchUp);
lastEnd.onChangeElsewhere(announceEnd);

export const myName = () => session?.name ?? null;

/** Tells one session from the next of the same player, without giving its token away. */
export const sessionMark = () => session?.refreshToken.slice(-6);

/** Calls back when someone signs in or out. @param {(change: SessionChange) => void} listener */
export const onSessionChange = (listener) => changeListeners.push(listener);

/** Calls back when the player is signed out without having asked for it. @param {(why?: string) => void} listener */
export const onSessionEnd = (listener) => endListeners.push(listener);

/** @param {Tokens} tokens */
export function keepSession(tokens, { isNewAccount = false } = {}) {
  const next = { ...tokens, expiresAt: Date.now() + tokens.expiresIn * 1000 };
  storedSession.write(next);
  adopt(next, isNewAccount);
}

/** After a deletion whose reply was lost. Until the session is renewed, its end means that the account has gone. */
export const doubtAccount = () => session && storedSession.write({ ...session, mayBeDeleted: true });

export function forgetSession() {
  storedSession.write(null);
  adopt(null);
}

/**
 * The browser forgets the session at once, whether or not the server can be told.
 * @param {Promise<unknown>} lastRequest It would be refused if the session ended first.
 */
export async function signOut(lastRequest) {
  if (!session) return;
  const { refreshToken } = session;
  forgetSession();
  await lastRequest;
  await revoke(refreshToken);
}

/** It keeps trying while the tab is open. Stored for longer, the token could be read by the next person. @param {string} refreshToken */
async function revoke(refreshToken) {
  await send('post', '/v1/sessions/revoke', { body: { refreshToken }, repeatable: true, keepalive: true }).catch(
    (error) => {
      if (isOutcomeUnknown(error)) setTimeout(revoke, REVOKE_AGAIN_MS, refreshToken);
    },
  );
}

/** It sends no access token, so a wrong password is not taken for an ended session. @param {string} name @param {string} password */
export async function signInWith(name, password) {
  keepSession(await requestTokens({ name, password }));
}

/** @param {object} body @returns {Promise<Tokens>} */
export const requestTokens = async (body) => (await send('post', '/v1/sessions', { body, repeatable: true })).json();

/** Gets a new access token. Callers that overlap share one request. */
export function refreshSession() {
  refreshing ??= requestNewToken().finally(() => (refreshing = null));
  return refreshing;
}

async function requestNewToken() {
  const refreshToken = session?.refreshToken;
  const answer = await requestTokens({ refreshToken }).catch((/** @type {unknown} */ error) => {
    if (isAboutCaller(error)) return error;
    throw error;
  });
  // While the request was out, any tab may have signed out or changed the password. The answer is then out of date.
  const current = storedSession.read();
  if (current?.refreshToken !== refreshToken) return adopt(current);
  if (!(answer instanceof ApiError)) return keepSession(answer);
  forgetSession();
  const deletion = current?.mayBeDeleted ? 'Your account has been deleted.' : undefined;
  lastEnd.write({ at: Date.now(), why: answer.code === 'forbidden' ? answer.message : deletion });
  announceEnd();
  throw sessionEnded();
}

/** Whether a refusal may mean that the session has ended, or that its player is banned. @param {unknown} error @returns {error is ApiError} */
export const isAboutCaller = (error) => hasCode(error, 'unauthorized') || hasCode(error, 'forbidden');

export const sessionEnded = () => new ApiError(401, 'unauthorized', SESSION_ENDED);

/** For a request that cannot wait for a new token. @returns {Record<string, string>} */
export const currentAuthorization = () => (session ? { Authorization: `Bearer ${session.accessToken}` } : {});

export async function authorization() {
  if (session && session.expiresAt - EXPIRY_MARGIN_MS < Date.now()) await refreshSession();
  return currentAuthorization();
}
