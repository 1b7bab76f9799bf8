/** @import { OptionSchema } from '../api/kinds.js' */
/** @import { Kind } from '../types.js' */
import { optionsOf } from '../api/kinds.js';
import { h } from './dom.js';
import { checkbox, field, select } from './widgets.js';
import { humanise } from './words.js';

/** @param {OptionSchema} option */
function controlFor({ default: initial, enum: words, minimum, maximum }) {
  if (words) {
    const control = select(Object.fromEntries(words.map((word) => [word, humanise(word)])), String(initial));
    return { control, read: () => control.value };
  }
  if (typeof initial === 'boolean') {
    const control = checkbox(initial);
    return { control, read: () => control.checked };
  }
  const control = h('input', { type: 'number', required: true, min: minimum, max: maximum, value: Number(initial) });
  return { control, read: () => control.valueAsNumber };
}

/** The fields for a game's options, made from their JSON Schema. @param {Kind} kind */
export function optionsForm(kind) {
  const options = optionsOf(kind).map(([key, option]) => ({ key, help: option.description, ...controlFor(option) }));
  const fields = options.map(({ key, control, help }) => field(humanise(key), control, help?.replaceAll('`', '')));
  return {
    element: h('div', { class: 'fields' }, fields),
    read: () => Object.fromEntries(options.map(({ key, read }) => [key, read()])),
  };
}
