import { api, loadConfig } from '../api/client.js';
import { hasCode, idempotencyKeys } from '../api/http.js';
import { keepSession, myName, signInWith } from '../api/session.js';
import { lockOutProblem, nameInput, nameProblem, passwordInput } from './credentials.js';
import { h } from './dom.js';
import { openDialog } from './feedback.js';
import { endButtons, narrowPage } from './layout.js';
import { busyButton, here } from './place.js';
import { button, emptyState, field, FieldProblem, form, submitButton } from './widgets.js';

/** How one can get in on this site. If that cannot be read, names and passwords are still worth a try. */
export const waysIn = () =>
  loadConfig().then(
    ({ oidc, signUp }) => ({ hasProvider: Boolean(oidc), isNameEnough: signUp !== 'oidc' }),
    () => ({ hasProvider: false, isNameEnough: true }),
  );

/**
 * A button that takes the tab to the site's provider. It is a form of its own, so that a failure shows beside it.
 * @param {string} label @param {'primary' | ''} [tone]
 * @param {string | null} [pressed] The button that asked for a name, to be pressed again on the way back.
 */
export const providerForm = (label, tone = '', pressed = null) =>
  form(
    async () => (await import('../later.js')).leaveForProvider({ ...here(), notes: { ...here().notes, pressed } }),
    h('button', { class: `button ${tone}` }, label),
  );

const PROVIDER_LABEL = 'Use single sign-on';

/** @param {string} verb @param {(isDone: boolean) => void} close */
export const dialogButtons = (verb, close) =>
  endButtons(
    button('Cancel', () => close(false)),
    submitButton(verb),
  );

/**
 * Asks for a name or a sign-in, unless the player has one. Resolves to whether they do now.
 * @param {string | null} [pressed] The button that asks.
 * @returns {Promise<boolean>}
 */
export async function requireName(pressed = busyButton()) {
  if (myName()) return true;
  const { hasProvider, isNameEnough } = await waysIn();
  if (!isNameEnough) return askForProvider(pressed);
  const name = nameInput();
  const keyFor = idempotencyKeys();

  const signUp = async () => {
    const body = { name: name.value };
    const tokens = await api('post', '/v1/players', { body, idempotencyKey: keyFor(body) }).catch((error) => {
      throw nameProblem(error, name);
    });
    keepSession(tokens, { isNewAccount: true });
  };

  await openDialog('What shall we call you?', (close) => [
    hasProvider && providerForm(PROVIDER_LABEL, '', pressed),
    form(
      () => signUp().then(() => close(true)),
      field('Your name', name, 'A name is all you need. You can add a password later.'),
      havePasswordButton(close),
      dialogButtons('Continue', close),
    ),
  ]);
  return myName() !== null;
}

/** @param {(isDone: boolean) => void} close */
const havePasswordButton = (close) =>
  button('I already have a password', async () => (await signInWithPassword()) && close(true), { class: 'link' });

/** For a site where nobody can sign up in any other way. Resolves to whether the player is signed in now. @param {string | null} pressed */
async function askForProvider(pressed) {
  await openDialog('Sign in to play', (close) => [
    h('p', {}, 'This site uses single sign-on. If you are new here, you will choose a name afterwards.'),
    providerForm(PROVIDER_LABEL, 'primary', pressed),
    havePasswordButton(close),
    endButtons(button('Cancel', () => close(false))),
  ]);
  return myName() !== null;
}

export const signInWithPassword = () => askToSignIn(false);

/** Resolves to whether the player is signed in now. @param {Element | false} otherWay What to offer above the password. */
async function askToSignIn(otherWay) {
  const [name, password] = [nameInput(), passwordInput('current-password')];
  const submit = () =>
    signInWith(name.value, password.value).catch((error) => {
      const isWrong = hasCode(error, 'unauthorized') || hasCode(error, 'invalid_request');
      throw isWrong ? new FieldProblem(password, 'Wrong name or password.') : lockOutProblem(error, password);
    });
  const reset = async () => (await import('../later.js')).resetPassword(name.value);
  await openDialog('Sign in', (close) => [
    otherWay,
    form(
      () => submit().then(() => close(true)),
      field('Name', name),
      field('Password', password),
      button('I forgot my password', async () => (await reset()) && close(true), { class: 'link' }),
      dialogButtons('Sign in', close),
    ),
  ]);
  return myName() !== null;
}

/** Stands in for a page that is about the player, until there is one. @param {string} title @param {string} reason */
export async function signedOutPage(title, reason) {
  const { hasProvider, isNameEnough } = await waysIn();
  const ways = isNameEnough
    ? [
        button('Choose a name', () => requireName(null), { class: 'primary' }),
        button('Sign in', () => askToSignIn(hasProvider && providerForm(PROVIDER_LABEL))),
      ]
    : [button('Sign in', () => askForProvider(null), { class: 'primary' })];
  return narrowPage(title, emptyState(reason, ...ways));
}
