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
