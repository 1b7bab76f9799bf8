// A sound when a game comes to need the player, and the way to `alerts/`, which reaches them once the page is closed.

/** @import { Stored } from '../api/storage.js' */
/** @import { GameSummary } from '../types.js' */
import { watchActiveGames } from '../api/active-games.js';
import { myName, onSessionChange } from '../api/session.js';
import { stored } from '../api/storage.js';
import { sitePath } from '../api/sub-path.js';
import { isSolo } from '../game/seats.js';
import { h } from './dom.js';
import { needsMe } from './game-list.js';
import { checkbox, field } from './widgets.js';

const POLL_MS = 30_000;
const CHIME_HERTZ = 880;
const CHIME_SECONDS = 0.5;
/** A game is made and joined in two versions, so by this one somebody has played. */
const PLAYED_VERSION = 3;

/** @type {Stored<boolean>} */
const wantsSound = stored('sound');
/** @type {Stored<boolean>} */
const hasVisited = stored('visited');
/** What the server was last told. @type {Stored<{ player: string, session?: string, pushKey: string, endpoint: string, at: number }>} */
export const subscribed = stored('alerts');

/** @type {AudioContext | undefined} */
let audio;
/** What needed the player at the last look, or null before the first. @type {Set<string> | null} */
let known = null;
/** A first visit fetches nothing for the service worker until its player is at play. */
let wantsWorker = Boolean(myName()) || matchMedia('(display-mode: standalone)').matches;

function chime() {
  // A browser plays nothing until the page has been touched.
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  const [tone, volume] = [new OscillatorNode(audio, { frequency: CHIME_HERTZ }), new GainNode(audio)];
  const end = audio.currentTime + CHIME_SECONDS;
  volume.gain.setValueAtTime(0.2, audio.currentTime).exponentialRampToValueAtTime(0.001, end);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(end);
}

/** An invitation and the first turn of the same game are two needs. @param {GameSummary} game */
const needOf = ({ id, status }) => `${id} ${status}`;

/** @param {GameSummary[]} games */
function alertToNews(games) {
  const needy = games.filter((game) => needsMe(game) && !isSolo(game));
  const news = needy.filter((game) => known && !known.has(needOf(game)));
  known = new Set(needy.map(needOf));
  if (news.length && wantsSound.read()) chime();
}

/** It is not in the page, because Chrome fetches it and an icon at once, which a first visit must do without. */
export function linkManifest() {
  if (document.querySelector('link[rel=manifest]')) return;
  document.head.append(h('link', { rel: 'manifest', href: sitePath('/client/manifest.json') }));
}

/** @param {GameSummary[]} games */
function tellWorker(games) {
  const hasPlayed = games.some((game) => 'version' in game && Number(game.version) >= PLAYED_VERSION);
  wantsWorker ||= hasPlayed || Boolean(subscribed.read());
  if (wantsWorker) linkManifest();
  if (!wantsWorker || !('serviceWorker' in navigator)) return;
  import('../later.js').then(({ keepAppCurrent }) => keepAppCurrent(games)).catch(() => {});
}

export function watchForAlerts() {
  watchActiveGames({ onGames: alertToNews, maxAge: () => (wantsSound.read() ? POLL_MS : Infinity) });
  watchActiveGames({ onGames: tellWorker, maxAge: () => Infinity });
  onSessionChange(({ isNewAccount }) => (known = isNewAccount ? new Set() : null));
  if (hasVisited.read()) linkManifest();
  hasVisited.write(true);
  // A visitor has no list of games to wait for.
  if (!myName()) tellWorker([]);
}

export function alertSwitches() {
  const [sound, slot] = [checkbox(Boolean(wantsSound.read())), h('div', { hidden: true })];
  sound.addEventListener('input', () => {
    wantsSound.write(sound.checked);
    if (sound.checked) chime();
  });
  import('../later.js').then(async ({ alertSwitch }) => slot.replaceWith((await alertSwitch()) ?? '')).catch(() => {});
  return [field('Play a sound', sound), slot];
}
