// Where a player turns alerts on: an offer in a game that keeps them waiting, and a switch.

/** @import { Stored } from '../api/storage.js' */
/** @import { Game } from '../types.js' */
import { api, cached, loadConfig } from '../api/client.js';
import { stored } from '../api/storage.js';
import { isMyTurn } from '../game/asked.js';
import { isSolo, mySeats } from '../game/seats.js';
import { linkManifest, subscribed } from '../ui/alerts.js';
import { isShort } from '../ui/clock-field.js';
import { css, h } from '../ui/dom.js';
import { openDialog, toast } from '../ui/feedback.js';
import { href } from '../ui/router.js';
import { serverSwitch } from '../ui/server-switch.js';
import { button } from '../ui/widgets.js';
import { areAlertsOn, canPush, turnAlertsOff, turnAlertsOn } from './subscription.js';

document.adoptedStyleSheets.push(css`
  ol.rules {
    padding-left: 1.5rem;
    list-style: decimal;
  }
`);

/** @type {Stored<boolean>} */
const declined = stored('alertsDeclined');
/** Whether the site can send alerts, once that is known. */
let siteSends = false;

/** An iPad calls itself a Mac. */
const isApplePhone = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
const mustInstall = isApplePhone && isSecureContext && !Reflect.get(navigator, 'standalone');

const isWorthOffering = () =>
  siteSends &&
  !declined.read() &&
  (mustInstall || (canPush() && Notification.permission !== 'denied' && !areAlertsOn()));

/** Offers and switches may be on the page long after they were built. */
function refresh() {
  for (const offer of document.querySelectorAll('.alert-offer')) offer.toggleAttribute('hidden', !isWorthOffering());
  for (const box of document.querySelectorAll('.alert-switch input')) Object.assign(box, { checked: areAlertsOn() });
}
subscribed.onChangeElsewhere(refresh);
declined.onChangeElsewhere(refresh);

const askSite = cached(async () => (siteSends = Boolean((await loadConfig()).pushKey)));

/** The installed app has a storage of its own, so a name that lives in the browser alone cannot follow. */
async function explainInstalling() {
  linkManifest();
  const { name, hasPassword, linked } = await api('get', '/v1/me');
  const setPassword = h('a', { href: href('account') }, 'Set a password');
  const steps = [
    !hasPassword && !linked && [setPassword, ' first. Without one, you cannot get at your games from the Home Screen.'],
    'Tap Share in your browser, then Add to Home Screen.',
    `Open the new icon, and sign in as ${name}.`,
    'Turn on alerts there.',
  ];
  await openDialog('Alerts on an iPhone or iPad', (close) => [
    h('ol', { class: 'rules' }, ...steps.map((step) => step && h('li', {}, step))),
    button('Got it', () => close(true), { class: 'primary' }),
  ]);
}

async function accept() {
  await turnAlertsOn().finally(refresh);
  if (areAlertsOn()) toast('Alerts are on. You can close this page.');
}

function decline() {
  declined.write(true);
  refresh();
}

/** For a player who waits for other people, in a game that may take days. @param {Game} game @returns {HTMLElement | null} */
export function alertOffer(game) {
  const waits = game.status === 'waiting' || (game.status === 'playing' && !isSolo(game) && !isMyTurn(game));
  if (isShort(game) || !waits || !mySeats(game).length) return null;
  const condition = mustInstall ? ' First add this site to your Home Screen.' : '';
  const offer = h(
    'section',
    { class: 'alert-offer stack', 'aria-label': 'Alerts', hidden: !isWorthOffering() },
    h('p', {}, `No need to wait here: get an alert when it is your turn.${condition}`),
    h(
      'div',
      { class: 'buttons' },
      mustInstall ? button('Show me how', explainInstalling) : button('Turn on alerts', accept),
      button('No thanks', decline, { class: 'quiet' }),
    ),
  );
  // `patch` may keep this offer or an earlier one, so each waits for the answer.
  if (!siteSends)
    askSite().then(
      () => (offer.hidden = !isWorthOffering()),
      () => {},
    );
  return offer;
}

/** The switch, or what stands in its way. */
export async function alertSwitch() {
  if (!(await askSite())) return null;
  if (mustInstall) return button('Get alerts on this device', explainInstalling);
  if (!canPush()) return h('small', {}, `Alerts need ${isSecureContext ? 'a browser with Web Push' : 'HTTPS'}.`);
  const save = (/** @type {boolean} */ on) => (on ? turnAlertsOn().finally(refresh) : turnAlertsOff().then(decline));
  return h('div', { class: 'alert-switch' }, serverSwitch('Send alerts to this device', areAlertsOn, save).element);
}
