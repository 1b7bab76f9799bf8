/** @import { Page, Schemas } from '../types.js' */
/** @import { Place } from '../ui/place.js' */
import { api } from '../api/client.js';
import { hasCode, isOutcomeUnknown } from '../api/http.js';
import { withdrawOffer } from '../api/offer.js';
import { passwordSaver } from '../api/password.js';
import { myName, signOut } from '../api/session.js';
import { storageKey } from '../api/storage.js';
import { alertSwitches } from '../ui/alerts.js';
import { newPasswordProblem, passwordInput, passwordProblem } from '../ui/credentials.js';
import { deleteAccount } from '../ui/delete-account.js';
import { h } from '../ui/dom.js';
import { downloadData } from '../ui/download-data.js';
import { confirmed, toast } from '../ui/feedback.js';
import { tellPasswordSaved } from '../ui/password-saved.js';
import { note, noted, previousPlace, returnTo } from '../ui/place.js';
import { href, reload } from '../ui/router.js';
import { providerForm, signedOutPage, waysIn } from '../ui/sign-in.js';
import { button, field, form, submitButton } from '../ui/widgets.js';
import { SITE_NAME } from '../ui/words.js';

/** @type {Page} */
export default async function accountPage({ signal }) {
  const previous = previousPlace();
  // Whoever comes here to sign in is then taken back to where they were.
  const isFromElsewhere = previous && ![href('account'), href('single-sign-on')].includes(previous.hash);
  if (noted('origin') === undefined) note('origin', !myName() && isFromElsewhere ? previous : null);
  if (!myName()) return welcomePage();
  /** @type {Place | undefined} */
  const origin = noted('origin');
  if (origin) return void returnTo(origin);
  const [me, { hasProvider }] = await Promise.all([api('get', '/v1/me'), waysIn()]);
  const { name, hasPassword, linked = false } = me;
  followChanges(me, signal);
  return h(
    'div',
    { class: 'page narrow' },
    h(
      'div',
      { class: 'heading' },
      h('h1', {}, name),
      h(
        'div',
        { class: 'buttons' },
        h('a', { class: 'button', href: href('players', name) }, 'My profile'),
        button('Sign out', () => leave(hasPassword || linked)),
      ),
    ),
    hasProvider && providerSection(me),
    h('section', { class: 'card' }, passwordForm(me)),
    h(
      'section',
      { class: 'card stack start' },
      h('h2', {}, 'Turns and invitations'),
      h(
        'p',
        {},
        `While ${SITE_NAME} is open, a sound can tell you that a game needs you. Alerts come when it is closed too.`,
      ),
      alertSwitches(),
    ),
    h(
      'section',
      { class: 'card stack start' },
      h('h2', {}, 'Your data'),
      h('p', {}, 'One file with your profile, friends, tournaments and every move of your games.'),
      button('Download my data', () => downloadData(name)),
    ),
    h(
      'section',
      { class: 'card stack start' },
      h('h2', {}, 'Delete account'),
      h(
        'p',
        {},
        'This removes your password, friends and standings. You can have your name erased from past games too.',
      ),
      button('Delete my account', () => deleteAccount(hasPassword), { class: 'danger' }),
    ),
  );
}

/** Draws the page afresh if another tab or device has changed the ways into the account. @param {Schemas['Me']} shown @param {AbortSignal} signal */
function followChanges(shown, signal) {
  async function check() {
    const me = await api('get', '/v1/me').catch(() => shown);
    if (!signal.aborted && (me.hasPassword !== shown.hasPassword || me.linked !== shown.linked)) await reload();
  }
  addEventListener('focus', check, { signal });
  addEventListener('storage', ({ key }) => key === storageKey('session') && myName() && check(), { signal });
}

async function welcomePage() {
  const { isNameEnough } = await waysIn();
  const advice = isNameEnough ? 'New here? A name is all you need. Played before? Sign in.' : 'Sign in to play.';
  return signedOutPage('Welcome', advice);
}

/** @param {Schemas['Me']} me */
const providerSection = ({ linked, hasPassword }) =>
  h(
    'section',
    { class: 'card stack start' },
    h('h2', {}, 'Single sign-on'),
    h(
      'p',
      {},
      linked ? 'It is linked, so it lets you in on any device.' : 'Link it, and it lets you in on any device.',
    ),
    !linked && providerForm('Link single sign-on'),
    linked && hasPassword && button('Unlink single sign-on', unlink),
    linked && !hasPassword && h('p', {}, 'It is your only way in. To unlink it, set a password below.'),
  );

async function unlink() {
  if (!(await confirmed('Unlink single sign-on?', 'You will then need your password to sign in.', 'Unlink'))) return;
  await api('delete', '/v1/me/identity').catch((error) => {
    throw isOutcomeUnknown(error) ? new Error('No answer came, so it may still be linked. Try again.') : error;
  });
  toast('Single sign-on unlinked');
  await reload();
}

/** @param {Schemas['Me']} me */
function passwordAdvice({ hasPassword, linked }) {
  const unlinking = 'Saving a password unlinks single sign-on, which you can then link again.';
  if (hasPassword) return `Your other devices will have to sign in again. ${linked ? unlinking : ''}`;
  if (linked) return `You do not need one. ${unlinking}`;
  return 'For now your name lives in this browser alone. With a password you can sign in anywhere.';
}

/** @param {Schemas['Me']} me */
function passwordForm(me) {
  const { name, hasPassword, linked } = me;
  const [current, next] = [passwordInput('current-password'), passwordInput('new-password')];
  const savePassword = passwordSaver(name);

  /** @param {unknown} error */
  function explain(error) {
    if (isOutcomeUnknown(error)) return new Error('No answer came, so it may not be saved. Press Save password again.');
    return newPasswordProblem(error, next) ?? passwordProblem(error, hasPassword ? current : next);
  }

  async function save() {
    try {
      const reply = await savePassword(next.value, hasPassword ? current.value : undefined);
      tellPasswordSaved(reply ? reply.unlinked : linked);
    } catch (error) {
      if (hasPassword || !hasCode(error, 'forbidden')) throw explain(error);
      toast('You have set a password in another tab. Enter it here to change it.', 'error');
    }
    await reload();
  }

  return form(
    save,
    h('h2', {}, hasPassword ? 'Change password' : 'Set a password'),
    h('p', {}, passwordAdvice(me)),
    // Tells a password manager whose password this is.
    h('input', { hidden: true, autocomplete: 'username', value: name }),
    hasPassword && field('Current password', current),
    field('New password', next, 'At least 8 characters.'),
    h('div', { class: 'buttons' }, submitButton('Save password')),
  );
}

/** @param {boolean} canComeBack */
async function leave(canComeBack) {
  const warning = 'You have no password, so you could never sign in under this name again.';
  if (!canComeBack && !(await confirmed('Sign out for good?', warning, 'Sign out'))) return;
  await signOut(withdrawOffer());
}
