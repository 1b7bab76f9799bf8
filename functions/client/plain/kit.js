// The board of a game that has no board file, made from the schemas of its board and its moves.

/** @import { Kit, Question } from '../types.js' */
/** @import { Schema } from './schema.js' */
import { h } from '../ui/dom.js';
import { patch } from '../ui/patch.js';
import { button, form, submitButton } from '../ui/widgets.js';
import { humanise } from '../ui/words.js';
import { fieldsFor } from './move-form.js';
import { schemaReader } from './schema.js';
import { styles } from './styles.js';
import { isGrid, valueViews } from './values.js';

/** @typedef {{ type: string, row?: unknown, column?: unknown }} Move */
/** @typedef {{ type: string, seat: number | null }} Event */

/** More moves of one type than this are chosen in a form. */
const MOST_BUTTONS = 24;
const NOT_A_MOVE =
  /^(created|joined|(un)?invited|started|turnStarted|rolled|paused|resumed|finished|cancelled|adjudicated|corrected|rematchOffered|proposal[A-Z].*|tookBack|timeGivenBack|resigned|timedOut)$/;

/** @param {unknown} one @param {unknown} other */
const isSame = (one, other) =>
  Object.entries(Object(one)).every(([key, value]) => JSON.stringify(value) === JSON.stringify(Object(other)[key]));

/** The column or square of the board's only grid, for a move that names nothing else. @param {Move} move @param {object} board */
function placeOf(move, board) {
  const [grid, second] = Object.values(board).filter(isGrid);
  const { row, column } = move;
  const namesOnlyPlace = /^column,(row,)?type$/.test(Object.keys(move).sort().join());
  const isOnGrid = !second && typeof column === 'number' && grid?.[Number(row ?? 0)]?.[column] !== undefined;
  return namesOnlyPlace && isOnGrid ? [row ?? [], column].flat().join(' ') : undefined;
}

/**
 * @param {{ title: string, board: Schema, moves: Schema | null, referenced: Record<string, Schema>, sample: { seats: number, board: object } }} game
 * @returns {Kit<object, object, object, Event, Move>}
 */
export function plainKit({ title, board: boardSchema, moves: moveSchema, referenced, sample }) {
  const reader = schemaReader(referenced);
  const { partOf, partsOf } = reader;
  const notes = partsOf(partOf(sample.board, boardSchema)).filter(({ schema }) => schema.description);
  return {
    blurb: `${title}, on a plain board.`,
    rules: [
      'The board shows how the game stands, and counts from 0. On your turn you are offered all that you may do.',
      ...notes.map(({ key, schema }) => `${humanise(key)}: ${schema.description}`),
    ],
    sample,
    styles,
    beginsMove: ({ type }) => !NOT_A_MOVE.test(type),

    create({ names, play }) {
      const { say, sayNamed, fields } = valueViews(reader, names);
      const element = h('div', { class: 'plain card' });
      let shown = {};
      /** Builds the buttons that are on the grid, by their places. @type {Map<string | undefined, () => Element>} */
      let placed = new Map();
      /** What a seat has typed outlasts a refusal, and another seat's answer. @type {Map<string, Element>} */
      const forms = new Map();

      const render = () =>
        patch(
          element,
          fields(partOf(shown, boardSchema), (place) => placed.get(place)?.()),
        );

      /** @param {Move} move */
      function detailsOf(move) {
        const parts = partsOf(partOf(move, moveSchema ?? {})).filter(({ key }) => key !== 'type');
        const needsNames = parts.length > 1 || parts.some(({ value }) => /number|boolean/.test(typeof value));
        return parts.map(needsNames ? sayNamed : say).join(', ');
      }
      /** @param {Move} move */
      const label = (move) => `${humanise(move.type)} ${detailsOf(move)}`.trim();

      /** @param {Move} move @param {Move | null | undefined} hint @param {string} text */
      function buttonFor(move, hint, text = label(move)) {
        const attributes = { 'aria-label': label(move), 'data-choice': hint && isSame(hint, move) ? 'hint' : '' };
        return button(text, () => play(move), { ...attributes, class: /[♥♦]/.test(text) ? 'red' : '' });
      }

      /** @param {Move} start @param {Move[]} legal All of its type, or none if the type is open. @param {number} [seat] */
      function formFor(start, legal, seat) {
        const { fields, read } = fieldsFor(partOf(start, moveSchema ?? {}), legal, { ...reader, say, names });
        function submit() {
          const move = /** @type {Move} */ (read());
          const listed = legal.find((each) => isSame(each, move));
          if (legal.length && !listed) throw new Error('That move cannot be played just now.');
          play(listed ?? move);
        }
        const key = JSON.stringify([seat, start, legal]);
        if (!forms.has(key)) forms.set(key, form(submit, fields, submitButton(humanise(start.type))));
        return forms.get(key);
      }

      /** @param {Move[]} moves @param {object} board @param {Move | null} [hint] @param {Partial<Question>} [asked] */
      function offer(moves, board, hint, { seat, openMoves = [] } = {}) {
        const onGrid = Map.groupBy(moves, (move) => placeOf(move, board));
        const isPlaced = (/** @type {Move} */ move) =>
          placeOf(move, board) && onGrid.get(placeOf(move, board))?.length === 1;
        /** @param {Move} move */
        const onPlace = (move) => () => buttonFor(move, hint, move.row === undefined ? `${move.column}` : '');
        placed = new Map(moves.filter(isPlaced).map((move) => [placeOf(move, board), onPlace(move)]));
        render();
        const controls = [...new Set([...moves.map(({ type }) => type), ...openMoves])].flatMap((type) => {
          const listed = moves.filter((move) => move.type === type && !isPlaced(move));
          const [isOpen, isMany, isRow] = [openMoves.includes(type), listed.length > MOST_BUTTONS, listed.length > 3];
          const hinted = hint?.type === type && !isPlaced(hint) ? hint : undefined;
          const shown = isMany ? listed.filter((move) => hinted && isSame(hinted, move)) : listed;
          return [
            isRow && !isMany && h('b', {}, humanise(type)),
            ...shown.map((move) => buttonFor(move, hint, isRow && !isMany ? detailsOf(move) : undefined)),
            (isOpen || isMany) && formFor(hinted ?? listed[0] ?? { type }, isOpen ? [] : listed, seat),
          ];
        });
        return controls.some(Boolean) && h('div', { class: 'buttons plain-moves' }, controls);
      }

      /** @param {object} board @param {number} _seat @param {Move[]} moves */
      function advise(board, _seat, [move]) {
        return move && placeOf(move, board) && `Tap a ${move.row === undefined ? 'column' : 'square'}.`;
      }

      return {
        element,
        draw({ board }) {
          shown = board;
          render();
        },
        summary: () => '',
        // Nothing moves on this board, so the turn panel tells what the others did.
        touches: (event, seat) => event.seat !== seat || undefined,
        moves: moveSchema ? { prompt: 'Choose a move.', advise, label, offer } : undefined,
      };
    },
  };
}
