/** @import { GameFeed } from '../api/feed.js' */
/** @import { AnyKit, Kind } from '../types.js' */
/** @import { Asking } from './asked.js' */
import { myName } from '../api/session.js';
import { diceOf } from '../draw/dice.js';
import { howToPlay } from '../draw/preview.js';
import { alertSwitches } from '../ui/alerts.js';
import { every, h } from '../ui/dom.js';
import { openDialog } from '../ui/feedback.js';
import { endButtons } from '../ui/layout.js';
import { choicePreference, switchPreference } from '../ui/preferences.js';
import { setTitle } from '../ui/router.js';
import { button } from '../ui/widgets.js';
import { askingOf, isUnanswered, myTurn } from './asked.js';
import { chancesSlots } from './chances.js';
import { msToSpare } from './clock.js';
import { claim } from './commands.js';
import { controlPanel } from './controls.js';
import { Cover } from './cover.js';
import { diceCheckSlot } from './dice-check.js';
import { handleInput } from './input.js';
import { eventLog } from './log.js';
import { Playback } from './playback.js';
import { playerList } from './players.js';
import { proposalControls } from './proposals.js';
import { Rematch } from './rematch.js';
import { isSolo, isWalkover, mySeats, seatName, seatsOf } from './seats.js';
import { boardStage } from './stage.js';
import { tableActions } from './table-actions.js';
import { gameHeading } from './terms.js';
import { Timeline } from './timeline.js';
import { Turn } from './turn.js';

const CLOCK_TICK_MS = 250;

function pacePreference() {
  const initial = matchMedia('(prefers-reduced-motion: reduce)').matches ? '0' : '1';
  return choicePreference('pace', 'Animation', { 1: 'Normal', 0.4: 'Fast', 0: 'Off' }, initial);
}

/** @param {Kind} kind @param {AnyKit} kit */
const rulesButton = ({ title }, kit) =>
  button('How to play', () =>
    openDialog(`How to play ${title}`, (close) => [
      howToPlay(kit),
      endButtons(button('Got it', () => close(true), { class: 'primary' })),
    ]),
  );

/**
 * A game that has started: its board, and all that stands around it.
 * @param {GameFeed} feed @param {Kind} kind @param {AnyKit} kit @param {AbortSignal} signal
 * @param {{ fromStart: boolean, company?: typeof import('../later.js') }} entry Whether to animate what has happened so
 * far, and the code for playing with people who are elsewhere, if there are any.
 */
export function gameScreen(feed, kind, kit, signal, { fromStart, company }) {
  const dice = diceOf(kind, kit);
  const turn = new Turn(feed, kind, dice, update);
  const cover = new Cover(feed, kit, update);
  const rematch = new Rematch(feed, kind, signal, update);
  const kitView = kit.create({
    layout: kind.layout,
    options: feed.game.options,
    names: feed.game.seats.map(seatName),
    viewpoint: seatsOf(feed.game, myName())[0] ?? 0,
    ownSeats: mySeats(feed.game),
    play: (move) => turn.play(move),
  });
  const players = playerList(feed.game, kitView);
  const stage = boardStage(kitView, players.showBoard);
  const { view } = stage;

  const pace = pacePreference();
  const automatic = kit.automatic && switchPreference(`automatic.${kind.kind}`, kit.automatic.label);
  const timeline = new Timeline(view, kit.beginsMove);
  const proposals = proposalControls(feed, kind, timeline.steps);
  const controls = controlPanel(kind, dice, proposals.open);
  const playback = new Playback(timeline.steps, {
    view,
    pace: () => Number(pace.read()),
    msToSpare: () => msToSpare(feed.game),
    showRoll: controls.showRoll,
    onChange: update,
  });
  timeline.extend(feed.versions);
  const talk = company?.tableTalk(feed, signal);
  const slow = company?.slowPlay({ feed, kind, steps: timeline.steps, playback, signal }, controls.extras);
  const log = eventLog(timeline.steps, playback, stage.element);
  const chances = chancesSlots({ feed, kind, kit, view, steps: timeline.steps, playback, cover, signal });
  const diceCheck = diceCheckSlot(feed, kind);
  const actions = tableActions(feed);
  const alerts = mySeats(feed.game).length > 0 && !isSolo(feed.game) && alertSwitches();
  const element = h(
    'div',
    { class: 'game', onchange: update },
    h(
      'div',
      { class: 'play-area' },
      h('div', { class: 'heading' }, gameHeading(feed.game, kind), talk?.element, rulesButton(kind, kit)),
      stage.element,
      chances.element,
      controls.element,
    ),
    log.replay,
    players.element,
    h(
      'div',
      { class: 'aside' },
      diceCheck.element,
      chances.details,
      view.panel,
      log.element,
      h(
        'div',
        { class: 'settings' },
        proposals.offers,
        actions.element,
        slow?.setting,
        pace.element,
        automatic?.element,
        chances.preference,
        alerts,
      ),
    ),
  );
  // The style sheet needs the panel's height to leave the board some room.
  const panelSize = new ResizeObserver(() =>
    element.style.setProperty('--panel', `${controls.element.offsetHeight}px`),
  );
  panelSize.observe(controls.element);
  const input = handleInput(element, controls.status, playback, signal);

  // Tried once for each version, so that a failure is not repeated for ever.
  let automatedVersion = 0;
  function playAutomaticMove() {
    const move = myTurn(feed.game)?.moves.find(({ type }) => type === kit.automatic?.type);
    if (!move || !automatic?.read() || automatedVersion === feed.game.version) return;
    automatedVersion = feed.game.version;
    turn.play(move);
  }

  /** Tried once. If it fails, the panel has a button for it. */
  let hasClaimed = false;
  function claimWalkover() {
    if (!hasClaimed) claim(feed).catch(() => {});
    hasClaimed = true;
  }

  /** What the player is choosing just now. @type {Asking | undefined} */
  let choosing;

  function update() {
    if (signal.aborted) return;
    element.style.setProperty('--pace', String(playback.pace));
    stage.substitute(playback.isCurrent ? cover.ownBoard : null);
    const { steps } = timeline;
    const { name, headline } = controls.update({ feed, view, steps, playback, turn, cover, rematch });
    const [asked, step] = [myTurn(feed.game), steps[playback.index]];
    choosing = name === 'mine' && asked ? askingOf(feed.game, asked.seat) : undefined;
    if (name !== 'sending' && name !== 'animating') turn.see(choosing, view);
    element.classList.toggle('over', !feed.game.turn);
    players.showGame(feed.game, playback.isCurrent, playback.isAnimating ? step?.actor : step?.seat);
    log.update();
    chances.update();
    if (!playback.isAnimating) diceCheck.update();
    actions.update();
    proposals.update();
    talk?.update();
    slow?.update(name);
    setTitle(`${headline} · ${kind.title}`);
    input.restoreFocus();
    if (name === 'mine') playAutomaticMove();
    if (isWalkover(feed.game) && !document.hidden) claimWalkover();
  }

  playback.followFrom(fromStart ? 0 : (slow?.start ?? playback.last));
  rematch.follow();
  every(CLOCK_TICK_MS, signal, () => feed.game.turn?.deadline && update());
  signal.addEventListener('abort', () => playback.jumpTo(playback.last));

  return {
    element,
    takeFocus: input.takeFocus,
    update() {
      timeline.extend(feed.versions);
      cover.follow();
      rematch.follow();
      turn.playQueued();
      // Animating another seat's answer would take the moves away from a player who is in the middle of choosing.
      if (choosing && isUnanswered(feed, choosing)) playback.jumpTo(playback.last);
      else playback.catchUp();
    },
  };
}
