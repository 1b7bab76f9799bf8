/** @import { Screen, Shown } from '../game/chances.js' */
/** @import { Game } from '../types.js' */
/** @import { Mistake, Placed } from './placing.js' */
/** @import { Viewer } from './reader.js' */
import { sharesSecrets } from '../api/games.js';
import { myName } from '../api/session.js';
import { reviewAddress } from '../game/chances.js';
import { seatName, seatsOf } from '../game/seats.js';
import { fill, h, redraw, set } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { currentRoute, href } from '../ui/router.js';
import { button, tabs } from '../ui/widgets.js';
import { chancesGraph } from './graph.js';
import { legend } from './legend.js';
import { betterMoveMarker, mistakeList } from './mistakes.js';
import { isMistake, itemPlacer } from './placing.js';
import { ReviewReader } from './reader.js';
import { adoptStyles } from './styles.js';
import { summaryTable } from './summary.js';
import { chancesText, precision, proofText } from './words.js';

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
  const { feed, kind, view, steps, playback, signal } = screen;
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

  const viewer = viewerOf(game);
  const reader = new ReviewReader(game.id, viewer, signal, takeNewItems);
  const place = itemPlacer(steps, feed.versions);
  const progress = reviewProgress(
    reader,
    viewer.isAnonymous ? 'This game has secrets. Choose whose view to review.' : undefined,
  );
  const graph = chancesGraph(playback.last, { goTo: (step) => playback.jumpTo(step), showMistake });
  const markBetterMove = betterMoveMarker(screen);
  const list = mistakeList(screen, (mistake) => {
    showMistake(mistake);
    view.element.scrollIntoView({ block: 'nearest' });
  });

  const [figures, caption] = [h('div', { class: 'grow' }), h('div', { class: 'caption', role: 'status' })];
  const [summary, verdict] = [h('div'), h('p', { class: 'verdict' })];
  /** @param {'back' | 'forward'} way @param {string} label */
  const stepper = (way, label) =>
    button(icon(way), () => showMistake(neighbours()[way]), { class: 'quiet', 'aria-label': label, title: label });
  const [back, forward] = [stepper('back', 'Previous mistake'), stepper('forward', 'Next mistake')];
  const steppers = h('div', { class: 'steppers' }, h('small', { 'aria-hidden': 'true' }, 'Mistakes'), back, forward);
  const readout = h('div', { class: 'readout' }, figures, steppers);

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
    for (const mistake of added.filter(isMistake)) {
      mistakes.push(mistake);
      list.add(mistake);
    }
    progress.update((items.at(-1)?.to ?? 0) / Math.max(playback.last, 1));
    graph.draw(items, mistakes);
    steppers.hidden = list.element.hidden = !mistakes.length;
    fill(summary, items.length > 0 && summaryTable(game, kind, items, Boolean(view.moves)));
    verdict.textContent = verdictText();
    graph.element.hidden = readout.hidden = caption.hidden = reader.state === 'forbidden';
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

  function update() {
    const [step, mistake] = [playback.settled, currentMistake()];
    const isReviewed = reader.state === 'done' || step <= (items.at(-1)?.to ?? -1);
    const latest = isReviewed ? items.findLast(({ to }) => to <= step) : undefined;
    const chances = mistake?.before ?? latest?.chances ?? (isReviewed ? items[0]?.before : undefined) ?? [];
    const notes = latest
      ? [proofText(game, latest), latest.margin > 0 ? `Estimated to ${precision(latest.margin)}.` : '']
      : [];
    if (playback.isCurrent && items.length) notes.push('Tap the graph to go to any moment.');
    const lines = mistake ? list.linesOf(mistake) : notes.filter(Boolean);

    graph.pointAt(step, chances, `Step ${step}. ${chancesText(game, chances)}`.trim());
    redraw(figures, chances, () => chances.length > 0 && legend(game, chances));
    // A replay that runs by itself is read out by the log.
    set(caption, { 'aria-live': mistake ? 'polite' : 'off' }).classList.toggle('of-mistake', Boolean(mistake));
    redraw(caption, lines, () => lines.map((line) => h('p', {}, line)));
    list.mark(mistake);
    markBetterMove(mistake);
  }

  const close = h('a', { class: 'button small', href: href('game', game.id) }, 'Close the review');
  takeNewItems();
  return {
    element: h(
      'section',
      { class: 'review card', 'aria-label': 'Review' },
      graph.element,
      readout,
      progress.element,
      caption,
      sharesSecrets(game) && viewerTabs(game, viewer),
    ),
    details: h(
      'section',
      { class: 'review-details card', 'aria-label': 'Luck or skill?' },
      h('div', { class: 'buttons' }, h('h2', { class: 'grow' }, 'Luck or skill?'), close),
      summary,
      verdict,
      list.element,
    ),
    update,
  };
}

/**
 * How far a review has got, and why it has stopped if it has.
 * @param {ReviewReader} reader @param {string} [ifForbidden] What to say in place of the server's reason.
 */
function reviewProgress(reader, ifForbidden) {
  const bar = h('progress', { 'aria-label': 'Reviewed so far' });
  const status = h('p', { role: 'status' });
  const retry = button('Try again', () => reader.retry(), { class: 'small' });
  const element = h('div', { class: 'progress' }, status, bar, retry);
  return {
    element,

    /** @param {number} share */
    update(share) {
      const { state, problem } = reader;
      const messages = {
        reading: 'Reviewing the game…',
        waiting: 'The site limits analysis, so the review will go on within a minute.',
        failed: `The review stopped. ${problem}`,
        forbidden: ifForbidden ?? problem,
        done: '',
      };
      redraw(status, messages[state], () => messages[state]);
      set(bar, { value: share, hidden: state !== 'reading' });
      retry.hidden = state !== 'failed';
      element.hidden = state === 'done';
    },
  };
}
