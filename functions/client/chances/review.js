/** @import { Screen, Shown } from '../game/chances.js' */
/** @import { Game } from '../types.js' */
/** @import { Mistake, Placed } from './placing.js' */
/** @import { Viewer } from './reader.js' */
import { sharesSecrets } from '../api/games.js';
import { myName } from '../api/session.js';
import { reviewAddress } from '../game/chances.js';
import { seatName, seatsOf, sidesOf } from '../game/seats.js';
import { h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { kept, patch } from '../ui/patch.js';
import { currentRoute, href } from '../ui/router.js';
import { button, tabs } from '../ui/widgets.js';
import { chancesGraph } from './graph.js';
import { legend } from './legend.js';
import { betterMoveMarker, mistakeList, worstFirst } from './mistakes.js';
import { isMistake, itemPlacer, latestAt } from './placing.js';
import { ReviewReader } from './reader.js';
import { adoptStyles } from './styles.js';
import { summary } from './summary.js';
import { chancesText, mistakeTeller, precision, proofText } from './words.js';

/** A shared screen's review uses no seat's secrets, unless the address names the seat. @param {Game} game @returns {Viewer} */
function viewerOf(game) {
  if (!sharesSecrets(game)) return { isAnonymous: false };
  const seat = seatsOf(game, myName()).find((own) => String(own) === currentRoute().query.get('seat'));
  return { seat, isAnonymous: seat === undefined };
}

/** @param {Game} game @param {Viewer} viewer */
function viewerTabs(game, viewer) {
  const links = [undefined, ...seatsOf(game, myName())].map((seat) => ({
    text: seat === undefined ? 'Without secrets' : `As ${seatName(game.seats[seat])} saw it`,
    href: reviewAddress(game) + (seat === undefined ? '' : `&seat=${seat}`),
    isCurrent: seat === viewer.seat,
  }));
  return tabs('Whose view', links);
}

/** The review of a finished game, which follows the replay and moves it. @param {Screen} screen @returns {Shown} */
export function gameReview(screen) {
  const { feed, kind, kit, view, steps, playback, signal } = screen;
  const { game } = feed;
  adoptStyles();
  // A game that ended as it began would be playing itself through just now.
  if (!playback.isReviewing) playback.jumpTo(playback.last);

  /** @type {Placed[]} */
  const items = [];
  /** @type {Mistake[]} */
  const mistakes = [];
  /** Which to show, where several were made at one step. @type {Mistake | undefined} */
  let chosen;
  let isListWhole = false;

  const viewer = viewerOf(game);
  const reader = new ReviewReader(game.id, viewer, signal, takeNewItems);
  const place = itemPlacer(steps, feed.versions);
  const tell = mistakeTeller(game, kind, kit);
  const graph = chancesGraph(playback.last, sidesOf(game), { goTo: (step) => playback.jumpTo(step), showMistake });
  const markBetterMove = betterMoveMarker(screen);
  const element = h('section', { class: 'review card', 'aria-label': 'Review' });
  const details = h('section', { class: 'review-details card', 'aria-label': 'Luck or skill?' });

  /** The mistake that was made in the position on the board. */
  function currentMistake() {
    if (playback.isAnimating) return undefined;
    return chosen?.from === playback.index ? chosen : mistakes.find(({ from }) => from === playback.index);
  }

  /** The review opens at the last step, so the next mistake after the last is the first. */
  function neighbours() {
    const current = currentMistake();
    const earlier = current ? mistakes.indexOf(current) : mistakes.filter(({ from }) => from < playback.index).length;
    return { back: mistakes.at(earlier - 1), forward: mistakes[earlier + (current ? 1 : 0)] ?? mistakes[0] };
  }

  /** @param {Mistake | undefined} mistake */
  function showMistake(mistake) {
    chosen = mistake;
    if (mistake) playback.jumpTo(mistake.from);
  }

  function takeNewItems() {
    const added = place(reader.items.slice(items.length));
    items.push(...added);
    mistakes.push(...added.filter(isMistake).map((item) => ({ ...item, lines: tell(item) })));
    graph.draw(items, mistakes);
    update();
  }

  function verdictText() {
    if (reader.state !== 'done') return items.length ? 'So far. The review has not reached the end of the game.' : '';
    if (!items.length) return 'Nobody rolled or moved, so there is nothing to review.';
    if (!view.moves) return 'This game has no choices, so the dice decide it.';
    const unjudged = items.filter(({ dice, best, loss }) => !dice && !best && !loss).length;
    const found = mistakes.length ? 'Choose a mistake to see the better move.' : 'No clear mistake was found.';
    if (items.some(({ includesBots }) => includesBots))
      return `${found} In a game this old, the computer’s moves cannot be judged.`;
    return unjudged ? `${found} Some moves could not be judged.` : found;
  }

  /** What to say below the graph, where no mistake was made. @param {Placed | undefined} latest */
  function notesOn(latest) {
    const [worst] = worstFirst(mistakes).filter(({ undoneAt }) => !undoneAt);
    if (playback.isCurrent && worst) {
      const label = `The worst move${reader.state === 'done' ? '' : ' so far'}: ${worst.lines[0]}`;
      return [button(label, () => choose(worst, element), { class: 'link' })];
    }
    return [
      latest && proofText(game, latest),
      latest?.margin && `An estimate, ${precision(latest.margin)}.`,
      playback.isCurrent && items.length && 'Tap the graph to go to any moment.',
    ].filter(Boolean);
  }

  function steppers() {
    /** @param {'back' | 'forward'} way @param {string} label */
    const stepper = (way, label) =>
      button(icon(way), () => showMistake(neighbours()[way]), { class: 'quiet', 'aria-label': label, title: label });
    const both = [stepper('back', 'Previous mistake'), stepper('forward', 'Next mistake')];
    return h('div', { class: 'steppers' }, h('small', { 'aria-hidden': 'true' }, 'Mistakes'), both);
  }

  /** @param {Mistake} mistake @param {Element} part What to bring into sight. */
  function choose(mistake, part = view.element) {
    showMistake(mistake);
    part.scrollIntoView({ block: 'nearest' });
  }

  function showAll() {
    isListWhole = true;
    update();
    details.querySelector('ol')?.querySelector('button')?.focus({ preventScroll: true });
  }

  function update() {
    const [step, current] = [playback.settled, currentMistake()];
    const reached = items.at(-1)?.to ?? -1;
    const isReviewed = reader.state === 'done' || step <= reached;
    const latest = isReviewed ? latestAt(items, step) : undefined;
    const chances = current?.before ?? latest?.chances ?? (isReviewed ? items[0]?.before : undefined) ?? [];
    graph.pointAt(step, chances, `Step ${step}. ${chancesText(game, chances)}`.trim());
    markBetterMove(current);

    const figures = h('div', { class: 'grow' }, chances.length > 0 && legend(game, chances));
    // A replay that runs by itself is read out by the log.
    const caption = h(
      'div',
      { class: `caption ${current ? 'of-mistake' : ''}`, role: 'status', 'aria-live': current ? 'polite' : 'off' },
      (current?.lines ?? notesOn(latest)).map((line) => h('p', {}, line)),
    );
    const isAllowed = reader.state !== 'forbidden';
    patch(
      element,
      isAllowed && [kept(graph.element), h('div', { class: 'readout' }, figures, mistakes.length > 0 && steppers())],
      reader.state !== 'done' && progress(reader, viewer, Math.max(reached, 0) / Math.max(playback.last, 1)),
      isAllowed && caption,
      sharesSecrets(game) && viewerTabs(game, viewer),
    );
    const close = h('a', { class: 'button small', href: href('game', game.id) }, 'Close the review');
    patch(
      details,
      h('div', { class: 'buttons' }, h('h2', { class: 'grow' }, 'Luck or skill?'), close),
      items.length > 0 && summary(game, kind, items, Boolean(view.moves)),
      h('p', { class: 'verdict' }, verdictText()),
      mistakeList(game, mistakes, { current, isWhole: isListWhole, choose, showAll }),
    );
  }

  takeNewItems();
  return { element, details, update };
}

/** How far a review has got, and why it has stopped if it has. @param {ReviewReader} reader @param {Viewer} viewer @param {number} share */
function progress(reader, { isAnonymous }, share) {
  const { state, problem } = reader;
  const messages = {
    reading: 'Reviewing the game…',
    waiting: 'The site limits analysis, so the review will go on within a minute.',
    failed: `The review stopped. ${problem}`,
    forbidden: isAnonymous ? 'This game has secrets. Choose whose view to review.' : problem,
    done: '',
  };
  return h(
    'div',
    { class: 'progress' },
    h('p', { role: 'status' }, messages[state]),
    state === 'reading' && h('progress', { 'aria-label': 'Reviewed so far', value: share }),
    state === 'failed' && button('Try again', () => reader.retry(), { class: 'small' }),
  );
}
