/** @import { Part, schemaReader } from './schema.js' */
import { h } from '../ui/dom.js';
import { field, FieldProblem, select } from '../ui/widgets.js';
import { humanise } from '../ui/words.js';

/**
 * The fields for a move, or for a part of one. They start at its value.
 * @param {Part} part @param {unknown[]} listed The only values that it may have, if they are known.
 * @param {ReturnType<typeof schemaReader> & { say(part: Part): string, names: string[] }} tools
 * @param {boolean} [mayOmit] Whether it has a default.
 * @returns {{ fields: Element[], read(): unknown }}
 */
export function fieldsFor({ key, value, schema }, listed, tools, mayOmit = false) {
  const { properties, isOptional, type = '', items } = schema;
  if (properties && (!key || (!listed.length && !isOptional))) {
    const inner = Object.entries(properties).map(([name, property]) => {
      const part = tools.partOf(Object(value)[name], property, `${key} ${name}`.trim());
      const values = listed.map((each) => Object(each)[name]);
      return { name, ...fieldsFor(part, values, tools, !schema.required?.includes(name)) };
    });
    const read = () => Object.fromEntries(inner.map(({ name, read }) => [name, read()]));
    return { fields: inner.flatMap(({ name, fields }) => (name === 'type' && !key ? [] : fields)), read };
  }
  const known = schema.isSeat ? [...tools.names.keys()] : type.includes('boolean') ? [false, true] : schema.enum;
  const choices = listed.length ? listed : known && [...(isOptional ? [null] : []), ...known];
  if (choices) {
    const labels = choices.map((each) => [JSON.stringify(each ?? null), tools.say({ key, value: each, schema })]);
    const control = select(Object.fromEntries(labels), JSON.stringify(value));
    return { fields: [field(humanise(key), control)], read: () => JSON.parse(control.value) };
  }
  const [isText, isNumber, isList] = [/string/, /integer|number/, /array/].map((name) => name.test(`${type}`));
  const isOfWords = isList && tools.partOf('', items).schema.type === 'string';
  const written = isText || isOfWords ? `${value ?? ''}` : JSON.stringify(value ?? undefined);
  const control = h('input', {
    ...(isNumber && {
      type: 'number',
      min: schema.minimum,
      max: schema.maximum,
      step: type.includes('number') && 'any',
    }),
    required: !isOptional && !mayOmit && !isList,
    value: isList ? written?.replace(/^\[|\]$/g, '') : written,
  });
  const help = isList ? 'A list, with commas between.' : isText || isNumber ? undefined : 'Write it as JSON.';
  function read() {
    if ((isOptional || mayOmit) && !control.value) return mayOmit ? undefined : null;
    if (isOfWords) return control.value.split(',').flatMap((word) => word.trim() || []);
    if (isText || isNumber) return isText ? control.value : control.valueAsNumber;
    try {
      return JSON.parse(isList ? `[${control.value}]` : control.value);
    } catch {
      throw new FieldProblem(control, 'That could not be read.');
    }
  }
  return { fields: [field(humanise(key), control, help)], read };
}
