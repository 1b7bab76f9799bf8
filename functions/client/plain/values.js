/** @import { Child } from '../ui/dom.js' */
/** @import { Part, schemaReader } from './schema.js' */
import { badge } from '../draw/tokens.js';
import { h } from '../ui/dom.js';
import { humanise } from '../ui/words.js';

/** @param {unknown} value */
const isSimple = (value) => value !== Object(value);

/** A card, say: a word or two, with at most one number. @param {unknown} value */
function isCompact(value) {
  const types = Object.values(Object(value)).map((inner) => typeof inner);
  return !Array.isArray(value) && /^(number,string|string(,number)?)(,string)?$/.test(types.join());
}

/** @param {unknown} rows @returns {rows is unknown[][]} */
export const isGrid = (rows) =>
  Array.isArray(rows) &&
  rows[0]?.length > 0 &&
  rows.every((row) => Array.isArray(row) && row.length === rows[0].length) &&
  rows.flat().every((cell) => isSimple(cell) || !Array.isArray(cell));

/** Says and draws any value. @param {ReturnType<typeof schemaReader>} reader @param {string[]} names */
export function valueViews({ partsOf }, names) {
  /** @param {Part} part @returns {string} */
  function say(part) {
    const { value, schema } = part;
    if (value === null || value === undefined) return 'none';
    if (schema.isSeat) return names[Number(value)] ?? `Seat ${value}`;
    if (typeof value === 'boolean') return value ? 'yes' : 'no';
    if (isSimple(value)) return schema.enum && /^[a-z]/.test(`${value}`) ? humanise(`${value}`) : `${value}`;
    if (Array.isArray(value)) return partsOf(part).map(say).join(', ') || 'none';
    if (!isCompact(value)) return partsOf(part).map(sayNamed).join(', ');
    const words = partsOf(part).map(say);
    return words.join(/^\p{S}$/u.test(words[1] ?? '') ? '' : ' ');
  }

  /** @param {Part} part */
  const sayNamed = (part) => `${humanise(part.key).toLowerCase()} ${say(part)}`;

  /** @param {Part} part @param {(place: string) => Child} [buttonAt] For a move on a grid. @returns {Child} */
  function show(part, buttonAt) {
    const { value, schema } = part;
    if (isGrid(value)) return grid(part, buttonAt);
    if (value === null || (!isSimple(value) && !partsOf(part).length)) return h('span', { class: 'none' }, 'none');
    if (schema.isSeat) return h('span', { class: 'seat' }, badge(Number(value)), h('span', {}, say(part)));
    if (isSimple(value) || isCompact(value)) return h('b', { class: /[♥♦]/.test(say(part)) && 'red' }, say(part));
    if (!Array.isArray(value)) return fields(part);
    const items = partsOf(part).map((item) =>
      h('li', {}, !isCompact(item.value) && h('small', {}, `${item.key}:`), show(item)),
    );
    return h('ol', {}, items);
  }

  /** @param {Part} part @param {(place: string) => Child} [buttonAt] */
  function fields(part, buttonAt) {
    const each = partsOf(part).map((field) =>
      h('div', {}, h('dt', {}, humanise(field.key)), h('dd', {}, show(field, buttonAt))),
    );
    return h('dl', {}, each);
  }

  /** @param {Part} part @param {(place: string) => Child} [buttonAt] A place is `ROW COLUMN`, or a column alone. */
  function grid(part, buttonAt) {
    /** @param {Part} row @param {Part} cell */
    const square = (row, cell) => h('td', {}, cell.value !== null && show(cell), buttonAt?.(`${row.key} ${cell.key}`));
    const rows = partsOf(part).map((row) => [
      h('th', { scope: 'row' }, row.key),
      partsOf(row).map((cell) => square(row, cell)),
    ]);
    const columns = Object.keys(Object(part.value)[0]).map((key) => h('th', { scope: 'col' }, buttonAt?.(key) ?? key));
    const lines = [[h('td'), columns], ...rows].map((cells) => h('tr', {}, cells));
    return h('table', { 'aria-label': humanise(part.key) }, lines);
  }

  return { say, sayNamed, fields };
}
