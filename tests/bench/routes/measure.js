// The server's processor time for one request.

import { setTimeout as sleep } from 'node:timers/promises';
import { cpuMicros } from '../support/processes.js';
import { median } from '../support/report.js';
import { several } from './site.js';

/** @typedef {import("./fill.js").FullSite} FullSite */
/** @typedef {import("./client.js").Args & {undo?: (reply: any) => Promise<unknown>}} Request */
/**
 * Only the request that `prepare` gives is measured. Its `undo` puts back what others rely on.
 * @typedef {object} Case
 * @property {(site: FullSite, made: any) => Request | Promise<Request>} prepare
 * @property {import("./site.js").Size} [size] What it could grow with. Without one, only the site is larger.
 * @property {(site: FullSite, index: number) => Promise<unknown>} [usesUp] Makes a large thing, one for each request.
 * @property {boolean} [leavesJob] Whether work may go on after the reply.
 */
/** @typedef {Record<string, Case>} Cases By operation id, which `, ` and the name of a variant may follow. */

/** Repeats of a case, and of one that is slow to prepare or to wait for. */
export const [MANY, FEW] = [15, 3];

/** How long a server must rest to count as done. A job also rests while it waits for a timer or the disk. */
const REST_MILLIS = { request: 4, job: 250 };
const MOST_MICROS_A_MILLI_AT_REST = 10;

/** Its processor time, once that has stopped growing. @param {FullSite} site @param {number} millis */
async function microsAtRest({ server }, millis) {
  for (let micros = cpuMicros(server.child); ;) {
    const before = micros;
    await sleep(millis);
    micros = cpuMicros(server.child);
    if (micros - before < millis * MOST_MICROS_A_MILLI_AT_REST) return micros;
  }
}

/**
 * The median, which leaves out a cold cache and the server's housekeeping.
 * @param {FullSite} site @param {string} operation @param {Case} theCase
 */
export async function measure(site, operation, { prepare, usesUp, leavesJob }) {
  const rest = leavesJob ? REST_MILLIS.job : REST_MILLIS.request;
  const things = usesUp ? await several(FEW, (i) => usesUp(site, i)) : Array(leavesJob ? FEW : MANY).fill(null);
  await microsAtRest(site, rest);
  const samples = [];
  for (const thing of things) {
    const { undo, ...args } = await prepare(site, thing);
    const before = await microsAtRest(site, REST_MILLIS.request);
    const reply = await site.call(operation, args);
    samples.push((await microsAtRest(site, rest)) - before);
    await undo?.(reply);
  }
  return median(samples);
}

/** @type {(size: Case["size"], prepare: Case["prepare"]) => Case} */
export const by = (size, prepare) => ({ size, prepare });

/** A case with nothing of its own to grow with. @type {(prepare?: Case["prepare"]) => Case} */
export const plain = (prepare = () => ({})) => ({ prepare });

/** @type {(size: Case["size"], make: Case["usesUp"], request?: (made: any) => Request) => Case} */
export const usingUp = (size, make, request = (made) => made) => ({
  size,
  usesUp: make,
  prepare: (_, made) => request(made),
});

/** @type {(theCase: Case) => Case} */
export const withJob = (theCase) => ({ ...theCase, leavesJob: true });
