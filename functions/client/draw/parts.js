/** @import { Attributes, Child } from '../ui/dom.js' */
/** @import { Point } from './tokens.js' */
import { set, svg } from '../ui/dom.js';

/**
 * The drawing surface of a board.
 * @param {string} name Its class. @param {number} width @param {number} height @param {Child[]} children
 */
export const surface = (name, width, height, ...children) =>
  svg('svg', { class: `surface ${name}`, viewBox: `0 0 ${width} ${height}` }, ...children);

/** Drawing that a screen reader passes over, because the board is described in words. @param {Child[]} children */
export const scenery = (...children) => svg('g', { 'aria-hidden': 'true' }, ...children);

/** Draws with the origin at a point. @param {Point} point @param {Attributes} attributes @param {Child[]} children */
export const at = ({ x, y }, attributes, ...children) =>
  svg('g', { ...attributes, transform: `translate(${x} ${y}) ${attributes.transform ?? ''}` }, ...children);

/** Text, centred on its point. @param {string | number} words @param {number} size @param {Attributes} [attributes] */
export const text = (words, size, attributes = {}) => svg('text', { 'font-size': size, ...attributes }, words);

/** A rectangle, centred on the origin. @param {number} width @param {number} height @param {Attributes} [attributes] */
export const box = (width, height, attributes = {}) =>
  svg('rect', { x: -width / 2, y: -height / 2, width, height, ...attributes });

/** @param {string} d @param {string} className */
export const path = (d, className) => svg('path', { d, class: className });

/** Path data for a line through some points. @param {Point[]} points */
export const through = (points) => `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(' ')}`;

/** Fits a name on a board. @param {string} name @param {number} most */
export const shorten = (name, most) => ([...name].length > most ? `${[...name].slice(0, most - 1).join('')}…` : name);

/**
 * Fits a table's names, and keeps them apart: those that begin alike keep their last word, or else stay whole.
 * @param {string[]} names @param {number} most
 */
export function shortNames(names, most) {
  /** @param {string} name */
  function withLastWord(name) {
    const word = [...(name.split(' ').at(-1) ?? '')].slice(4 - most);
    return [...name].length > most ? shorten(name, most - word.length) + word.join('') : name;
  }
  const ways = [(/** @type {string} */ name) => shorten(name, most), withLastWord];
  return names.map(
    (name) => ways.find((cut) => names.every((other) => other === name || cut(other) !== cut(name)))?.(name) ?? name,
  );
}

/** A seat's name within a sentence. At a shared screen, "you" means nobody. @param {{ names: string[], ownSeats: number[] }} table @param {number} seat */
export const whom = ({ names, ownSeats }, seat) =>
  ownSeats.length === 1 && ownSeats[0] === seat ? 'you' : names[seat];

/** @typedef {{ label: string, isHint: boolean, choose: () => void }} Choice */

/** Makes part of a drawing a button for a legal move, or with null plain drawing again. @param {SVGElement} element @param {Choice | null} choice */
export function offerOn(element, choice) {
  set(element, {
    role: choice && 'button',
    tabindex: choice && 0,
    'aria-label': choice?.label,
    'aria-hidden': !choice && 'true',
    'data-choice': choice && (choice.isHint ? 'hint' : ''),
  });
  element.onclick = choice && choice.choose;
  element.onkeydown = (event) => {
    if (!choice || (event.key !== 'Enter' && event.key !== ' ')) return;
    event.preventDefault();
    choice.choose();
  };
}
