/** @import { KitFor, Schemas } from '../types.js' */
import { at, box, path, scenery, surface, text, whom } from '../draw/parts.js';
import { fill, svg } from '../ui/dom.js';
import { listOf } from '../ui/words.js';
import { animateCommon, jump, whereIs, whyItWentOn } from './goose/moves.js';
import { HEIGHT, spiral, WIDTH } from './goose/spiral.js';
import spiralStyles from './goose/styles.js';
import { hazardKey, hazardsOf, KEY_HEIGHT } from './goose_traditional/hazards.js';
import styles from './goose_traditional/styles.js';

/** @typedef {Schemas['GooseTraditionalEvent']} GameEvent */
/** @typedef {Schemas['GooseTraditionalBoard']} Board */

/** @typedef {Parameters<typeof whom>[0]} Table */

const PLACES = { inn: 'at the Inn', well: 'in the Well', prison: 'in the Prison' };
/** A remark may still be on show when its player has been freed, so it tells what happened and not how things stand. */
const FALLS = { inn: 'the Inn costs a turn', well: 'fell into the Well', prison: 'landed in the Prison' };
const STALEMATE = 'Both are stuck, so nobody can roll';

/** @param {Board} board */
const isStalemate = ({ waits }) => waits.every((wait) => wait && wait !== 'inn');

const pauseSign = () => at({ x: 0, y: -13 }, { class: 'pause' }, svg('circle', { r: 6.5 }), path('M-2-3v6M2-3v6', ''));

const stalemateBanner = () =>
  at(
    { x: WIDTH / 2, y: 250 },
    { class: 'stalemate' },
    box(680, 76, { rx: 16 }),
    text(STALEMATE, 32, { class: 'strong' }),
  );

/** What an event did to the roller's move, as a clause. @param {GameEvent} event @param {Table} table */
function fateOf(event, table) {
  switch (event.type) {
    case 'leapt':
      return `that leaps from Start to ${event.to}`;
    case 'strayed':
      return `lost in the Maze, so back to ${event.to}`;
    case 'died':
      return 'met Death, so back to Start';
    case 'blocked':
      return `${event.from || 'Start'} was taken by ${whom(table, event.by)}, so the move was undone`;
    case 'detained':
      return FALLS[event.wait];
    case 'freed':
      return `${FALLS[event.wait]}, which freed ${whom(table, event.seat ?? 0)}`;
    default:
      return undefined;
  }
}

/** @param {GameEvent[]} events @param {Table} table */
function whoIsSkipped(events, table) {
  const skips = events.filter((event) => event.type === 'skipped');
  const skipped = [...new Set(skips.map(({ seat }) => whom(table, seat ?? 0) ?? ''))];
  if (skipped.length > 1) return `${listOf(skipped)} missed a turn`;
  return skips[0] && `${skipped[0]} missed a turn ${PLACES[skips[0].wait]}`;
}

/** @type {KitFor<'GooseTraditional'>} */
export default {
  blurb: 'Race round the spiral. Geese hurry you on, but mind the Well, the Prison and Death.',
  rules: [
    'Roll two dice and move on by their sum. The first to land exactly on 63 wins. With too many, you bounce back.',
    'A goose repeats your move, and does so backwards after a bounce.',
    'From Start, a 3 and a 6 leap to 26, and a 4 and a 5 to 53.',
    'The Bridge at 6 leads to 12. The Maze at 42 sends you back to 30, and Death at 58 to Start.',
    'At the Inn, on 19, you miss a turn.',
    'In the Well, on 31, or the Prison, on 52, you wait until another player lands there and takes your place. If everybody is stuck, it is a draw.',
    'If you would end on any other square where someone stands, even Start, you stay where you were.',
  ],
  sample: { seats: 3, board: { positions: [33, 16, 47], waits: [null, null, null] } },
  styles: [spiralStyles, styles],

  create(table) {
    const { layout, names } = table;
    const hazards = hazardsOf(layout);
    const [track, key, banner] = [spiral(layout, names, hazards), hazardKey(hazards), scenery()];
    track.pieces.forEach((piece) => piece.append(pauseSign()));
    return {
      element: surface('goose goose_traditional', WIDTH, HEIGHT + KEY_HEIGHT, track.parts, key.element, banner),

      draw(scene) {
        const { board } = scene;
        track.draw(scene);
        key.draw(board);
        track.pieces.forEach((piece, seat) => piece.classList.toggle('waiting', Boolean(board.waits[seat])));
        fill(banner, scene.seat === null && isStalemate(board) && stalemateBanner());
      },

      *animate({ positions, waits }, event) {
        const seat = event.seat ?? 0;
        switch (event.type) {
          case 'leapt':
          case 'strayed':
          case 'died':
          case 'blocked':
            return yield* jump(positions, seat, event);
          case 'detained':
            waits[seat] = event.wait;
            return yield 300;
          case 'freed':
          case 'skipped':
            if (event.type === 'freed' || event.wait === 'inn') waits[seat] = null;
            return yield 300;
          default:
            yield* animateCommon(positions, event);
        }
      },

      remark({ events }) {
        const fate = events.map((event) => fateOf(event, table)).findLast(Boolean) ?? whyItWentOn(events, layout.last);
        return [fate, whoIsSkipped(events, table)].filter(Boolean).join('; ') || undefined;
      },

      summary(board, seat) {
        const wait = board.waits[seat];
        if (!wait) return whereIs(board, seat);
        return `${wait === 'inn' ? 'Misses a turn' : 'Stuck'} ${PLACES[wait]}`;
      },
      touches(event, seat) {
        if (event.type === 'freed')
          return whom(table, seat) === 'you' && event.seat === seat && `You are no longer ${PLACES[event.wait]}`;
        return event.type === 'blocked' ? false : undefined;
      },
      ending: (board) => (isStalemate(board) ? `${STALEMATE}.` : undefined),
      describe: (board) => (isStalemate(board) ? `${STALEMATE}.` : ''),
    };
  },
};
