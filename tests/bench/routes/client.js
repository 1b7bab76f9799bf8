// Calls any operation of the OpenAPI document by its id.

import { readFileSync } from 'node:fs';
import { Pool } from 'undici';

/** @typedef {{name: string, accessToken: string, refreshToken?: string}} Player */
/**
 * Any other key is a parameter of the path, or else of the query.
 * @typedef {{as?: {accessToken: string}, body?: object, headers?: object, [parameter: string]: any}} Args
 */
/** @typedef {(operation: string, args?: Args) => Promise<any>} Call */

const { paths } = JSON.parse(readFileSync(new URL('../../../functions/client/openapi.json', import.meta.url), 'utf8'));

/** @type {Record<string, {method: any, route: string}>} */
export const OPERATIONS = Object.fromEntries(
  Object.entries(paths).flatMap(([route, methods]) =>
    Object.entries(methods).map(([method, { operationId }]) => [operationId, { method: method.toUpperCase(), route }]),
  ),
);

/** @param {string} route @param {Record<string, string>} parameters */
function address(route, parameters) {
  const path = route.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(parameters[name]));
  const query = Object.entries(parameters).filter(([name]) => !route.includes(`{${name}}`));
  return query.length ? `${path}?${new URLSearchParams(query)}` : path;
}

/**
 * Any failure ends the benchmark, so that an error never counts as a cheap reply.
 * @param {string} url
 * @returns {Call}
 */
export function connect(url) {
  const pool = new Pool(url);
  return async (operation, { as, body, headers, ...parameters } = {}) => {
    const { method, route } = OPERATIONS[operation];
    const path = address(route, parameters);
    const token = as && { authorization: `Bearer ${as.accessToken}` };
    const reply = await pool.request({
      method,
      path,
      headers: { 'content-type': 'application/json', ...token, ...headers },
      body: JSON.stringify(body),
    });
    const text = await reply.body.text();
    if (reply.statusCode >= 300) throw new Error(`${method} ${path}: ${reply.statusCode} ${text}`);
    return reply.headers['content-type']?.includes('json') ? JSON.parse(text) : text;
  };
}
