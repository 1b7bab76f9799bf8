// Finds, starts, watches and stops the programs under measurement.

import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { sum } from './report.js';

/** @typedef {import("node:child_process").ChildProcess} Child */
/** @typedef {Record<string, string>} Settings */
/** @typedef {{url: string, child: Child}} Server */

/** Programs inherit nothing else, so the user's own AWS account and settings are out of reach. */
export const BASE_SETTINGS = {
  PATH: process.env.PATH ?? '',
  AWS_ACCESS_KEY_ID: 'bench',
  AWS_SECRET_ACCESS_KEY: 'bench',
  AWS_REGION: 'us-east-1',
  AWS_EC2_METADATA_DISABLED: 'true',
  TABLE_NAME: 'parlour',
  CREDENTIALS_TABLE_NAME: 'parlour-credentials',
  TOKEN_SECRET: 'a signing key for benchmarks and nothing else',
  NODE_ENV: 'production',
};

/** @type {Set<Child>} */
const running = new Set();
process.once('exit', () => running.forEach((child) => child.kill('SIGKILL')));

/** @param {string} name */
function setting(name) {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set: start the benchmarks with tests/bench/run`);
  return value;
}

export const scratchFolder = () => mkdtempSync(join(setting('BENCH_SCRATCH'), 'run-'));

/** @param {string} name */
export const peerFile = (name) => fileURLToPath(new URL(`../peers/${name}`, import.meta.url));

/** @param {string} name */
export function binary(name) {
  const folder = setting('PARLOUR_BIN_DIR');
  const path = [resolve(folder, name), resolve(folder, 'examples', name)].find(existsSync);
  if (!path) throw new Error(`${folder} has no binary named ${name}`);
  return path;
}

/**
 * Runs a command to its end.
 * @param {string[]} command
 * @param {Settings} [settings]
 */
export const run = ([program, ...args], settings = {}) =>
  promisify(execFile)(program, args, { env: { ...BASE_SETTINGS, ...settings } });

/**
 * Runs `parlour … --json`, and reads what it prints.
 * @param {string} words
 * @param {Settings} [settings]
 */
export async function parlourJson(words, settings) {
  const { stdout } = await run([binary('parlour'), ...words.split(' '), '--json'], settings);
  return JSON.parse(stdout);
}

/**
 * Runs one of the Python peers, and reads what it prints.
 * @param {string} script
 * @param {string[]} args
 */
export async function pythonJson(script, ...args) {
  const { stdout } = await run([setting('BENCH_PYTHON'), peerFile(script), ...args]);
  return JSON.parse(stdout);
}

/**
 * Starts a command that runs until it is stopped.
 * @param {string[]} command
 * @param {Settings} settings
 * @param {import("node:child_process").StdioOptions} stdio
 */
export function start([program, ...args], settings, stdio) {
  const child = spawn(program, args, { env: { ...BASE_SETTINGS, ...settings }, stdio });
  running.add(child);
  child.once('exit', () => running.delete(child));
  return child;
}

/** @param {Child} child */
export async function stop(child) {
  if (!running.has(child)) return;
  child.kill('SIGKILL');
  await once(child, 'exit');
}

/** Asks a program to end, as a service manager does, and waits until it has. @param {Child} child */
export async function stopCleanly(child) {
  child.kill('SIGTERM');
  const [status, signal] = await once(child, 'exit');
  if (status !== 0) throw new Error(`${child.spawnfile} ended with ${signal ?? `status ${status}`}`);
}

export const stopAll = () => Promise.all([...running].map(stop));

/**
 * Starts a server that announces itself with `listening on URL`.
 * @param {string[]} command
 * @param {Settings} [settings]
 * @param {number | "ignore"} [log] An open file for its stderr.
 * @returns {Promise<Server>}
 */
export async function startServer(command, settings = {}, log = 'ignore') {
  const child = start(command, settings, ['ignore', 'pipe', log]);
  const input = /** @type {import("node:stream").Readable} */ (child.stdout);
  for await (const line of createInterface({ input })) {
    const url = /^listening on (\S+)/.exec(line)?.[1];
    if (url) return { url, child };
  }
  throw new Error(`${command.join(' ')} ended before it listened`);
}

/** @type {(folder: string) => string[]} */
const storeIn = (folder) => ['--port', '0', '--data-dir', folder];

const freshStore = () => storeIn(scratchFolder());

export const startDatabase = () => startServer([binary('parlour'), 'db', ...freshStore()]);

/**
 * @param {string} [databaseUrl] Another DynamoDB than the embedded one.
 * @param {number} [log] An open file for its log.
 */
export const startParlour = (databaseUrl, log) =>
  startServer([binary('parlour'), ...freshStore()], databaseUrl ? { AWS_ENDPOINT_URL_DYNAMODB: databaseUrl } : {}, log);

/** @param {string} folder Its data folder, which an earlier server may have filled. */
export const startParlourIn = (folder) => startServer([binary('parlour'), ...storeIn(folder)]);

/**
 * Opens one of the benchmark's own servers on a free loopback port, and gives `HOST:PORT`.
 * @param {import("node:net").Server} server
 */
export async function listen(server) {
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;
}

/**
 * The most that a running process has held in memory, in MB. Linux only.
 * @param {Child} child
 */
export function peakMegabytes(child) {
  const status = readFileSync(`/proc/${child.pid}/status`, 'utf8');
  return (Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) * 1024) / 1e6;
}

/** Linux gives a whole process's time in hundredths of a second. */
const MICROS_A_TICK = 10_000;

/** @type {WeakMap<Child, {byThread: Map<string, number>, unseen: number}>} */
const timeSpent = new WeakMap();

/** All of a process's time, rounded down. @param {Child} child */
function coarseMicros({ pid }) {
  const afterName = readFileSync(`/proc/${pid}/stat`, 'utf8').replace(/^.*\) /s, '');
  const [user, system] = afterName.split(' ').slice(11, 13).map(Number);
  return (user + system) * MICROS_A_TICK;
}

/** The exact time of each thread that is still there. @param {Child} child @returns {[string, number][]} */
const threadMicros = ({ pid }) =>
  readdirSync(`/proc/${pid}/task`).flatMap((thread) => {
    try {
      return [[thread, parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8')) / 1000]];
    } catch {
      return []; // It has just ended.
    }
  });

/**
 * The processor time that a running process has used, in all its threads and in the kernel. Linux only.
 * A thread's exact time goes when it ends, so what it did since the last call is known only to 20 ms.
 * @param {Child} child
 */
export function cpuMicros(child) {
  const before = timeSpent.get(child) ?? { byThread: new Map(), unseen: 0 };
  const atLeast = coarseMicros(child);
  const byThread = new Map([...before.byThread, ...threadMicros(child)]);
  const seen = sum([...byThread.values()]);
  const unseen = Math.max(before.unseen, atLeast - seen);
  timeSpent.set(child, { byThread, unseen });
  return seen + unseen;
}
