/**
 * @typedef {{ $ref?: string, type?: string | string[], description?: string, enum?: unknown[], minimum?: number,
 *   maximum?: number, required?: string[], properties?: Record<string, Schema>, additionalProperties?: Schema,
 *   items?: Schema, prefixItems?: Schema[], oneOf?: Schema[], anyOf?: Schema[], allOf?: Schema[], isSeat?: boolean,
 *   isOptional?: boolean }} Schema
 *   The part of JSON Schema that a game's types use, and what `resolve` finds out.
 * @typedef {{ key: string, value: unknown, schema: Schema }} Part A value, with its name and its resolved schema.
 */

/** Reads values by their schemas. @param {Record<string, Schema>} referenced */
export function schemaReader(referenced) {
  /** Follows references, and picks the variant that has the value's tag. @param {Schema} schema @param {unknown} [value] @returns {Schema} */
  function resolve({ $ref, anyOf, oneOf = anyOf, allOf, ...own } = {}, value) {
    const name = $ref?.split('/').at(-1);
    if (name === 'SeatNumber') return { isSeat: true, ...own };
    if (name) return { ...resolve(referenced[name], value), ...own };
    const inner = (oneOf ?? allOf ?? []).filter(({ type }) => type !== 'null').map((each) => resolve(each, value));
    const fields = inner.flatMap(({ properties = {} }) => Object.entries(properties));
    if (allOf) return { ...inner[0], ...own, ...(fields.length > 0 && { properties: Object.fromEntries(fields) }) };
    /** @param {Schema} variant */
    const fits = ({ properties = {} }) =>
      Object.entries(Object(value)).every(([key, tag]) => properties[key]?.enum?.includes(tag) ?? key in properties);
    const isOptional = [own, ...(oneOf ?? [])].some(({ type }) => type?.includes('null'));
    return { ...(inner.length === 1 ? inner[0] : inner.find(fits)), ...own, isOptional };
  }

  /** @param {unknown} value @param {Schema} [schema] @returns {Part} */
  const partOf = (value, schema, key = '') => ({ key, value, schema: resolve(schema, value) });

  /** A list's items, or an object's fields. @param {Part} part */
  const partsOf = ({ value, schema: { properties, prefixItems, items, additionalProperties } }) =>
    Object.entries(Object(value)).map(([key, inner]) =>
      partOf(inner, properties?.[key] ?? prefixItems?.[Number(key)] ?? (items || additionalProperties), key),
    );

  return { partOf, partsOf };
}
