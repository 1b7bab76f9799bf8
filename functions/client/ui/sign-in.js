import { api } from '../api/client.js';
import { newIdempotencyKey } from '../api/http.js';
import { keepSession, myName } from '../api/session.js';
import { h } from './dom.js';
import { openDialog } from './feedback.js';
import { button, emptyState, field, form, submitButton } from './widgets.js';

const nameInput = () => h('input', { required: true, autocomplete: 'username', spellcheck: 'false', autofocus: true });

/** @param {'current-password' | 'new-password'} autocomplete */
export const passwordInput = (autocomplete) => h('input', { type: 'password', required: true, autocomplete });

/** @param {string} verb @param {(isDone: boolean) => void} close */
const dialogButtons = (verb, close) =>
  h(
    'div',
    { class: 'buttons end' },
    button('Cancel', () => close(false)),
    submitButton(verb),
  );

/**
 * Asks for a name or a sign-in, unless the player has one. Resolves to whether they do now.
 * @returns {Promise<boolean>}
 */
export async function requireName() {
  if (myName()) return true;
  const name = nameInput();
  // The key belongs to the name: if a reply is lost, asking again for the same name still gets it.
  let idempotencyKey = newIdempotencyKey();
  name.addEventListener('input', () => (idempotencyKey = newIdempotencyKey()));

  return openDialog('What shall we call you?', (close) =>
    form(
      async () => {
        keepSession(await api('post', '/v1/players', { body: { name: name.value }, idempotencyKey }));
        close(true);
      },
      field('Your name', name, 'A name is all you need. You can add a password later.'),
      button('I already have a password', async () => (await signIn()) && close(true), { class: 'link' }),
      dialogButtons('Continue', close),
    ),
  );
}

export function signIn() {
  const [name, password] = [nameInput(), passwordInput('current-password')];
  return openDialog('Sign in', (close) =>
    form(
      async () => {
        keepSession(await api('post', '/v1/sessions', { body: { name: name.value, password: password.value } }));
        close(true);
      },
      field('Name', name),
      field('Password', password),
      dialogButtons('Sign in', close),
    ),
  );
}

/** Stands in for a page that is about the player, until there is one. @param {string} title @param {string} reason */
export const signedOutPage = (title, reason) =>
  h(
    'div',
    { class: 'page narrow' },
    h('h1', {}, title),
    emptyState(reason, button('Choose a name', requireName, { class: 'primary' }), button('Sign in', signIn)),
  );
