// A proxy in front of DynamoDB that records each call and the capacity that it consumed.

import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Pool } from 'undici';
import { listen } from './processes.js';
import { sum } from './report.js';

/** @typedef {{operation: string, readUnits: number, writeUnits: number}} StoreCall */

const READS = ['GetItem', 'BatchGetItem', 'Query', 'Scan', 'TransactGetItems'];
const WRITES = ['PutItem', 'UpdateItem', 'DeleteItem', 'BatchWriteItem', 'TransactWriteItems'];

/**
 * These come with time and not with work, so the bill counts them by itself.
 * @type {(input: {RequestItems?: Record<string, {Keys?: {sk: {S: string}}[]}>}) => boolean}
 */
const isSessionCheck = ({ RequestItems = {} }) =>
  Object.values(RequestItems).some(({ Keys }) => Keys?.length === 2 && Keys[0].sk.S === 'ended-sessions');

/**
 * `parlour` has these for every running clock, so that it can give time back after a stop. AWS has neither.
 * @type {(input: {Key?: {pk: {S: string}}, Item?: {pk: {S: string}}}) => boolean}
 */
const isTimersOwn = ({ Key, Item }) => Key?.pk.S === 'alarms' || Item?.pk.S === 'heartbeat';

/** @param {string} storeUrl */
export async function startMeter(storeUrl) {
  const store = new Pool(storeUrl);
  /** @type {StoreCall[]} */
  const calls = [];

  /** @type {(...call: Parameters<import('node:http').RequestListener>) => Promise<void>} */
  const forward = async (request, response) => {
    const operation = String(request.headers['x-amz-target']).split('.')[1];
    const [reads, writes] = [READS.includes(operation), WRITES.includes(operation)];
    const input = JSON.parse(await text(request));
    if (reads || writes) input.ReturnConsumedCapacity = 'TOTAL';
    const headers = { ...request.headers, 'content-length': undefined };
    const body = JSON.stringify(input);
    const reply = await store.request({ method: 'POST', path: '/', headers, body });
    const output = await reply.body.text();
    if ((reads || writes) && !isSessionCheck(input) && !isTimersOwn(input)) {
      // A call that reports no capacity makes its figure NaN, rather than cheap.
      const consumed = [JSON.parse(output).ConsumedCapacity].flat();
      const units = sum(consumed.map((table) => table?.CapacityUnits ?? NaN));
      calls.push({ operation, readUnits: reads ? units : 0, writeUnits: writes ? units : 0 });
    }
    response.writeHead(reply.statusCode, reply.headers).end(output);
  };
  // The timers may have a call under way when the store is stopped.
  const server = createServer((request, response) => forward(request, response).catch(() => response.destroy()));

  /** `take` gives the calls made since it was last used. */
  return { url: `http://${await listen(server)}`, take: () => calls.splice(0) };
}
