// What helps in a game with people who are elsewhere, which may take days.

/** @import { GameFeed } from '../api/feed.js' */
/** @import { Kind } from '../types.js' */
/** @import { Playback } from './playback.js' */
/** @import { Step } from './timeline.js' */
import { alertOffer } from '../alerts/offer.js';
import { activeGames, watchActiveGames } from '../api/active-games.js';
import { api } from '../api/client.js';
import { hasSecrets } from '../api/games.js';
import { myName } from '../api/session.js';
import { isShort } from '../ui/clock-field.js';
import { css, h } from '../ui/dom.js';
import { openDialog } from '../ui/feedback.js';
import { byNeed, needsMe } from '../ui/game-list.js';
import { endButtons } from '../ui/layout.js';
import { patch } from '../ui/patch.js';
import { href } from '../ui/router.js';
import { serverSwitch } from '../ui/server-switch.js';
import { button } from '../ui/widgets.js';
import { isMyTurn, isOnlyTalk } from './asked.js';
import { change } from './commands.js';
import { sentences } from './log.js';
import { paragraph } from './news.js';
import { isSolo, mySeats, seatsOf } from './seats.js';

document.adoptedStyleSheets.push(css`
  .extras {
    width: 100%;
    font-size: 0.9rem;
    .alert-offer {
      gap: 0.3rem;
      padding: 0;
      border: 0;
      line-height: 1.25;
    }
  }
`);

/** The situations in which the game needs nothing of the player. */
const IDLE = ['theirs', 'paused', 'out', 'finished'];

/** @typedef {{ feed: GameFeed, kind: Kind, steps: Step[], playback: Playback, signal: AbortSignal }} Screen */

/** @param {Screen} screen */
function rollForMe({ feed, kind }) {
  const isOn = () => feed.game.seats.some((seat, at) => 'auto' in seat && mySeats(feed.game).includes(at));
  /** @param {boolean} on */
  const save = (on) =>
    change(
      feed,
      (path, version) => api('post', '/v1/games/{id}/auto', { path, body: { on, version } }),
      () => isOn() === on,
    );
  const caveat = hasSecrets(feed.game) ? ' Others can then tell that you had no choice.' : '';
  const help = `Also plays a forced move, even while you are away.${caveat}`;
  const { element, update } = serverSwitch('Roll for me', isOn, save, help);
  return {
    element,
    update() {
      const { game } = feed;
      const canHelp = kind.diceCount > 0 && game.dice !== 'manual' && mySeats(game).length === 1;
      element.hidden = !['playing', 'paused'].includes(game.status) || !(canHelp || isOn());
      update();
    },
  };
}

/** What has happened since the player's own last act. That needs no storage, so it holds on any device. @param {Screen} screen */
function comingBack({ feed, steps, playback, signal }) {
  const seats = seatsOf(feed.game, myName());
  /** The start stands in for a first act. */
  const lastAct = () =>
    steps.findLastIndex((step, at) => !at || (step.isRequested && seats.includes(step.events[0]?.seat ?? -1)));
  const since = () => steps.slice(lastAct() + 1);
  const hasNews = () => !since().every(isOnlyTalk);
  /** The last act as it was when the player went away. Their next one puts the news away. */
  let leftAt = hasNews() ? lastAct() : null;
  document.addEventListener('visibilitychange', () => document.hidden && (leftAt = lastAct()), { signal });

  const title = () => (lastAct() ? 'Since you last played' : 'The game so far');
  async function tell() {
    const rows = since().map((step) => h('li', {}, paragraph(sentences(step))));
    const wantsReplay = await openDialog(title(), (close) => [
      h('ol', { class: 'stack' }, rows),
      endButtons(
        button('Watch it', () => close(true)),
        button('Got it', () => close(false), { class: 'primary' }),
      ),
    ]);
    if (!wantsReplay) return;
    playback.jumpTo(lastAct());
    playback.run();
  }
  return {
    /** The step to play on from. A short clock has no time for that. */
    start: isMyTurn(feed.game) && !isShort(feed.game) ? leftAt : null,
    link: () => leftAt === lastAct() && hasNews() && button(`${title()}…`, tell, { class: 'link' }),
  };
}

/** A game against the computer always waits, and would end the round. @param {string} id The open game's. */
function nextGameLink(id) {
  const waiting = activeGames().filter((game) => needsMe(game) && !isSolo(game) && !game.unreadable);
  const next = byNeed(waiting).find((game) => game.id !== id);
  return next && h('a', { class: 'button grow', href: href('game', next.id), 'data-key': 'next' }, 'Next game');
}

/** @param {Screen} screen Its steps have been read. @param {Element} slot In the turn panel. */
export function slowPlay(screen, slot) {
  const { feed, signal } = screen;
  const [auto, back] = [rollForMe(screen), comingBack(screen)];
  let situation = '';

  /** @param {string} name The situation's. */
  function update(name) {
    situation = name;
    auto.update();
    patch(
      slot,
      !['animating', 'replay'].includes(name) && back.link(),
      IDLE.includes(name) && nextGameLink(feed.game.id),
      name === 'theirs' && alertOffer(feed.game),
    );
  }

  watchActiveGames({ onGames: () => update(situation), maxAge: () => Infinity }, signal);
  return { setting: auto.element, start: back.start, update };
}
