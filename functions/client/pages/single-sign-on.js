/** @import { Page } from '../types.js' */
import { api } from '../api/client.js';
import { ApiError, hasCode } from '../api/http.js';
import {
  broughtIdToken,
  endTrip,
  forgetIdToken,
  leaveForProvider,
  PROVIDER_DOWN,
  START_AGAIN,
  tripOrigin,
} from '../api/provider.js';
import { keepSession, myName, requestTokens } from '../api/session.js';
import { nameInput, nameProblem, passwordInput, passwordProblem } from '../ui/credentials.js';
import { h } from '../ui/dom.js';
import { messageOf, toast } from '../ui/feedback.js';
import { narrowPage } from '../ui/layout.js';
import { returnTo } from '../ui/place.js';
import { href, reload } from '../ui/router.js';
import { signInWithPassword } from '../ui/sign-in.js';
import { button, emptyState, field, form, submitButton } from '../ui/widgets.js';
import { SITE_NAME } from '../ui/words.js';

/** @typedef {{ idToken: string, signal: AbortSignal }} Arrival */

/**
 * `#/single-sign-on`, where a tab lands on its way back from the provider. A visitor is signed in, with a new name if
 * need be. A player who is signed in already is asked whether to link their account.
 * @type {Page}
 */
export default async function singleSignOnPage({ signal }) {
  try {
    const idToken = await broughtIdToken();
    if (idToken) return await (myName() ? offerLink : signInOrAskName)({ idToken, signal });
    if (!myName() || tripOrigin()) return failure(START_AGAIN);
    // The browser's history has led back to a sign-in that is complete.
    goBack(signal);
    return null;
  } catch (error) {
    // The token is still good, so it need not be fetched again.
    if (isTransient(error)) return failure(error.status === 0 ? error.message : PROVIDER_DOWN, reload);
    if (!hasCode(error, 'forbidden')) return failure(messageOf(error));
    endTrip();
    return narrowPage(
      'You cannot sign in',
      emptyState(
        messageOf(error),
        button('Go home', () => location.replace(href(''))),
      ),
    );
  }
}

/** @param {unknown} error @returns {error is ApiError} */
const isTransient = (error) => error instanceof ApiError && (error.status === 0 || error.status >= 500);

const origin = () => tripOrigin() ?? { hash: href('account'), notes: {} };

/** Ends the trip. What the player set out to do is done only if they are signed in. @param {AbortSignal} [signal] */
function goBack(signal, isSignedIn = Boolean(myName())) {
  const { hash, notes } = origin();
  if (!signal?.aborted) returnTo({ hash, notes: { ...notes, pressed: isSignedIn && notes.pressed } });
  endTrip();
}

/** @param {string} message @param {() => unknown} [tryAgain] */
const failure = (message, tryAgain = () => leaveForProvider(origin())) =>
  narrowPage(
    myName() ? 'Nothing was linked' : 'You are not signed in',
    emptyState(
      message,
      button('Try again', tryAgain, { class: 'primary' }),
      button('Go back', () => goBack()),
    ),
  );

/** @param {string} verb */
const formButtons = (verb) =>
  h(
    'div',
    { class: 'buttons' },
    submitButton(verb),
    button('Cancel', () => goBack()),
  );

/** @param {Arrival} arrival @param {string} [name] For a new account. */
async function signIn({ idToken, signal }, name) {
  const tokens = await requestTokens({ idToken, name }).catch((error) => {
    throw hasCode(error, 'unauthorized') ? new Error(START_AGAIN) : error;
  });
  // A new session draws the current page afresh, so this one is left first.
  goBack(signal, true);
  keepSession(tokens);
}

/** @param {Arrival} arrival */
async function signInOrAskName(arrival) {
  try {
    await signIn(arrival);
    return null;
  } catch (error) {
    if (hasCode(error, 'not_found')) return askName(arrival);
    if (hasCode(error, 'identity_unlinked')) return askPassword(messageOf(error));
    throw error;
  }
}

/** The token is kept, so signing in draws this page again, with the offer to link. @param {string} message */
const askPassword = (message) =>
  narrowPage(
    'Single sign-on was unlinked',
    emptyState(
      message,
      button('Use my password', signInWithPassword, { class: 'primary' }),
      button('Go back', () => goBack()),
    ),
  );

/** For a token that ran out while its form was open. The page then offers to start again. */
async function dropToken() {
  forgetIdToken();
  await reload();
}

/** @param {Arrival} arrival */
function askName(arrival) {
  const name = nameInput();
  const submit = () =>
    signIn(arrival, name.value).catch((error) => {
      if (messageOf(error) === START_AGAIN) return dropToken();
      throw nameProblem(error, name);
    });
  const content = form(
    submit,
    field('Your name', name, 'Other players will see it, and it cannot be changed.'),
    button('I already have a password', signInWithPassword, { class: 'link' }),
    formButtons('Continue'),
  );
  return narrowPage('What shall we call you?', h('div', { class: 'card' }, content));
}

/** @param {Arrival} arrival */
async function offerLink({ idToken, signal }) {
  const { name, hasPassword } = await api('get', '/v1/me');
  const password = passwordInput('current-password');

  async function link() {
    try {
      const body = { idToken, currentPassword: hasPassword ? password.value : undefined };
      await api('post', '/v1/me/identity', { body });
    } catch (error) {
      if (hasCode(error, 'forbidden') && messageOf(error).startsWith('idToken:')) return dropToken();
      if (hasCode(error, 'unavailable')) throw new Error(PROVIDER_DOWN, { cause: error });
      if (!hasCode(error, 'wrong_status')) throw passwordProblem(error, password);
      throw new Error('That single sign-on already belongs to another player here.', { cause: error });
    }
    goBack(signal);
    toast('Single sign-on linked');
  }

  const content = form(
    link,
    h('p', {}, `The single sign-on that you have just used will then let you in as ${name}, on any device.`),
    hasPassword && field(`Your ${SITE_NAME} password`, password),
    formButtons('Link'),
  );
  return narrowPage('Link your account?', h('div', { class: 'card' }, content));
}
