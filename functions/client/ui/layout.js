/** @import { Child } from './dom.js' */
import { h } from './dom.js';

/** A page of one column. @param {string} title @param {Child[]} children */
export const narrowPage = (title, ...children) => h('div', { class: 'page narrow' }, h('h1', {}, title), ...children);

/** The row that ends a dialog. @param {Child[]} buttons */
export const endButtons = (...buttons) => h('div', { class: 'buttons end' }, ...buttons);
