// Signing in through the site's OpenID Connect provider, by the authorisation code flow with PKCE.

/** @import { Place } from '../ui/place.js' */
/** @import { Stored } from './storage.js' */
import { api, loadConfig } from './client.js';
import { hasCode } from './http.js';
import { stored } from './storage.js';

const TIMEOUT_MS = 10_000;

export const PROVIDER_DOWN = 'Single sign-on is not answering. Try again in a moment.';
export const START_AGAIN = 'That sign-in has run out, or was not started in this tab. Please start again.';
const REFUSED = 'Single sign-on did not let you in.';

/**
 * @typedef {object} Departure What is needed to check the provider's answer, and to redeem its code.
 * @property {string} state
 * @property {string} nonce
 * @property {string} verifier
 */

/**
 * A tab's trip to the provider. It has a `departure` until the tab is back, and then an `idToken` until that is used.
 * @type {Stored<{ returnTo?: Place, departure?: Departure, idToken?: string }>}
 */
const trip = stored('providerTrip', sessionStorage);

/** Where the player set out from. */
export const tripOrigin = () => trip.read()?.returnTo;

export const endTrip = () => trip.write(null);

export const forgetIdToken = () => trip.write({ returnTo: tripOrigin() });

/** A provider allows no fragment, so this is the client's address without a page. */
const redirectUri = () => location.origin + location.pathname;

/** Takes the tab to the provider. @param {Place} returnTo */
export async function leaveForProvider(returnTo) {
  const { oidc } = await loadConfig();
  if (!oidc) throw new Error('This site has no single sign-on.');
  // Browsers offer SHA-256, which PKCE needs, to secure pages alone.
  if (!isSecureContext) throw new Error('Single sign-on works only at an address that begins with https.');
  const url = await discover(oidc.issuer);
  const [state, nonce, verifier] = [randomText(), randomText(), randomText()];
  const parameters = {
    response_type: 'code',
    client_id: oidc.clientId,
    redirect_uri: redirectUri(),
    scope: 'openid',
    // Otherwise the next person at a shared computer would be let in as the last, who had signed out only here.
    prompt: 'login',
    state,
    nonce,
    code_challenge: base64Url(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(verifier))),
    code_challenge_method: 'S256',
  };
  for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, value);
  trip.write({ returnTo, departure: { state, nonce, verifier } });
  location.assign(url);
}

/** The address of the provider's sign-in page. @param {string} issuer */
async function discover(issuer) {
  const facts = await askProvider(`${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`);
  if (facts.issuer !== issuer || !facts.authorization_endpoint) {
    throw new Error('Single sign-on is not set up properly on this site.');
  }
  return new URL(facts.authorization_endpoint);
}

/** @type {Promise<void> | undefined} */
let arriving;

/** The ID token that this tab has brought back from the provider, if it has one that is not used yet. */
export async function broughtIdToken() {
  // A code is good once, and the page that asks may be drawn twice while it is being redeemed.
  if (location.search) await (arriving ??= arrive(new URLSearchParams(location.search)).finally(dropAnswer));
  return trip.read()?.idToken;
}

/** Keeps the code out of the history and of bookmarks. */
const dropAnswer = () => history.replaceState(null, '', location.pathname + location.hash);

/** @param {URLSearchParams} answer */
async function arrive(answer) {
  const { returnTo, departure } = trip.read() ?? {};
  if (departure?.state !== answer.get('state')) return;
  const code = answer.get('code');
  if (!code) throw new Error(refusalText(answer.get('error')));
  // The server redeems the code, since only it may know the site's secret.
  const body = { code, codeVerifier: departure.verifier, redirectUri: redirectUri() };
  const { idToken } = await api('post', '/v1/sessions/code', { body, isAnonymous: true }).catch((cause) => {
    // The code may be spent, so no failure is an `ApiError`, which the page would meet by asking the server again.
    if (hasCode(cause, 'unauthorized')) throw new Error(START_AGAIN, { cause });
    const isProviders = hasCode(cause, 'unavailable');
    throw new Error(isProviders ? `${PROVIDER_DOWN} If it goes on, tell whoever runs this site.` : cause.message, {
      cause,
    });
  });
  if (nonceOf(idToken) !== departure.nonce) throw new Error(START_AGAIN);
  trip.write({ returnTo, idToken });
}

/** @param {string | null | undefined} error The provider's code for it. */
function refusalText(error) {
  if (error === 'access_denied') return 'The sign-in was cancelled or turned down.';
  if (error === 'server_error' || error === 'temporarily_unavailable') return PROVIDER_DOWN;
  return error ? `${REFUSED} It said “${error}”.` : REFUSED;
}

/** @param {string} url @returns {Promise<Record<string, string | undefined>>} */
async function askProvider(url) {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (response.status >= 500) throw new Error(`Status ${response.status}`);
    return { ...(await response.json()) };
  } catch (cause) {
    throw new Error(PROVIDER_DOWN, { cause });
  }
}

/** The server checks the signature and the other claims, but only this tab knows the nonce. @param {string} idToken */
function nonceOf(idToken) {
  const [, claims = ''] = idToken.split('.');
  try {
    return JSON.parse(atob(claims.replaceAll('-', '+').replaceAll('_', '/'))).nonce;
  } catch {
    return undefined;
  }
}

const randomText = () => base64Url(crypto.getRandomValues(new Uint8Array(32)).buffer);

/** @param {ArrayBuffer} bytes */
const base64Url = (bytes) =>
  btoa(String.fromCharCode(...new Uint8Array(bytes)))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
