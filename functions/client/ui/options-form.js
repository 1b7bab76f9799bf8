/** @import { OptionSchema } from '../api/options.js' */
/** @import { Kind } from '../types.js' */
import { optionsOf } from '../api/options.js';
import { h } from './dom.js';
import { checkbox, field, select } from './widgets.js';
import { humanise } from './words.js';

/** @param {OptionSchema} option @param {unknown} initial */
function controlFor({ enum: words, minimum, maximum }, initial) {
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

/** A description names options and values as the API does, and the form as people would. @param {string} description */
const inPlainWords = (description) => description.replace(/`(.*?)`/g, (_, name) => `“${humanise(name)}”`);

/** The fields for a game's options, made from their JSON Schema. @param {Kind} kind @param {Record<string, unknown>} chosen */
export function optionsForm(kind, chosen) {
  const options = optionsOf(kind).map(([key, option]) => ({
    key,
    help: option.description,
    ...controlFor(option, chosen[key] ?? option.default),
  }));
  const fields = options.map(({ key, control, help }) => field(humanise(key), control, help && inPlainWords(help)));
  return {
    element: h('div', { class: 'fields' }, fields),
    read: () => Object.fromEntries(options.map(({ key, read }) => [key, read()])),
  };
}
