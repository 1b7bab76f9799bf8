// From the start of a function's process to its first reply.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { build } from 'esbuild';
import { Api, createCall, signUpCall, stepCall } from './support/api.js';
import { invokeCold } from './support/lambda.js';
import { binary, peerFile, scratchFolder, startDatabase, startParlour } from './support/processes.js';
import { median, show } from './support/report.js';
import { newAuthority, startTlsFront } from './support/tls.js';

/** @typedef {import("./support/api.js").Call} Call */
/** @typedef {import("./support/lambda.js").ColdStart} ColdStart */
/** @typedef {import("./support/report.js").Figure} Figure */
/** @typedef {{name: string, command: string[], call: () => Call | Promise<Call>}} Subject */

const ROUNDS = 31;

async function bundleNodeFunction() {
  const outfile = join(scratchFolder(), 'function.cjs');
  const entryPoints = [peerFile('node-function.js')];
  const mainFields = ['module', 'main'];
  await build({ entryPoints, outfile, mainFields, bundle: true, minify: true, platform: 'node' });
  return [process.execPath, outfile];
}

/**
 * The two peers, then Parlour's functions, each with a request that does real work.
 * @param {Api} api
 * @returns {Promise<Subject[]>}
 */
async function subjects(api) {
  const pair = await api.signUpPair();
  let ranked = await api.startGame('goose', pair);
  while (ranked.turn) ranked = await api.send(stepCall(ranked, pair));

  /** @type {(name: string, call: Subject["call"]) => Subject} */
  const rust = (name, call) => ({ name, command: [binary(name)], call });
  return [
    rust('do_nothing', signUpCall),
    { name: 'Node', command: await bundleNodeFunction(), call: signUpCall },
    rust('players', signUpCall),
    rust('rolls', async () => stepCall(await api.startGame('snail', pair), pair)),
    rust('moves', async () => stepCall(await api.startGame('kalah', pair), pair)),
    rust('new_game', () => createCall('snail', pair)),
    rust('rankings', () => ({ method: 'GET', path: '/v1/rankings/goose' })),
  ];
}

/**
 * Subjects take turns, so that a busy moment slows them all alike.
 * @param {string} transport
 * @param {Subject[]} subjects
 * @param {import("./support/processes.js").Settings} settings
 * @returns {Promise<Figure[]>}
 */
async function compare(transport, subjects, settings) {
  const samples = subjects.map(() => /** @type {ColdStart[]} */ ([]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, { name, command, call }] of subjects.entries()) {
      const sample = await invokeCold(command, settings, await call());
      if (!(sample.status < 300)) throw new Error(`${name}: ${sample.status} ${sample.body}`);
      samples[i].push(sample);
    }
  }

  const [nothing, node, ...functions] = samples.map((starts, i) => {
    const millis = median(starts.map((start) => start.millis));
    const init = median(starts.map((start) => start.initMillis));
    const megabytes = Math.max(...starts.map((start) => start.megabytes));
    const text = `${show(millis, 1)} ms (init ${show(init, 1)}), ${show(megabytes, 1)} MB`;
    return { what: `Cold start, ${transport}: ${subjects[i].name}`, millis, megabytes, text };
  });
  return [
    ...[nothing, node].map(({ what, text }) => ({ what, parlour: '', peer: text })),
    ...functions.map(({ what, millis, megabytes, text }) => {
      const [slower, faster] = [millis / nothing.millis, node.millis / millis];
      return {
        what,
        parlour: text,
        peer: `${show(slower, 1)}× do_nothing, Node ${show(faster, 1)}×`,
        target: '≤ 4×, ≥ 15×, < 20 MB',
        met: slower <= 4 && faster >= 15 && megabytes < 20,
      };
    }),
  ];
}

/**
 * Shows that the speed over TLS does not come from skipping the check.
 * @param {string} storeUrl
 * @returns {Promise<Figure>}
 */
async function untrustedCertificate(storeUrl) {
  const [trusted, stranger] = [await newAuthority(), await newAuthority()];
  const { url, seen } = await startTlsFront(storeUrl, stranger);
  const settings = { AWS_ENDPOINT_URL_DYNAMODB: url, AWS_CA_BUNDLE: trusted.cert };
  const { status } = await invokeCold([binary('players')], settings, signUpCall());
  return {
    what: 'A store with an untrusted certificate',
    parlour: `${status}; ${seen.bytes} bytes sent in ${seen.connections} tries`,
    target: 'refused',
    met: status === 503 && seen.connections > 0 && seen.bytes === 0,
  };
}

/**
 * Lambda must fetch a function before it can start it.
 * @returns {Figure}
 */
function sizeOfRolls() {
  const bytes = readFileSync(binary('rolls'));
  const [plain, zipped] = [bytes, deflateRawSync(bytes)].map(({ length }) => length / 1e6);
  return {
    what: 'The size of rolls',
    parlour: `${show(plain, 1)} MB, or ${show(zipped, 1)} MB zipped`,
    target: '≤ 7 MB',
    met: plain <= 7,
  };
}

/** @returns {AsyncIterable<Figure>} */
export async function* coldStart() {
  yield sizeOfRolls();
  const store = await startDatabase();
  const all = await subjects(new Api((await startParlour(store.url)).url));
  yield* await compare('plain', all, { AWS_ENDPOINT_URL_DYNAMODB: store.url });

  const authority = await newAuthority();
  yield* await compare('TLS', all, {
    AWS_ENDPOINT_URL_DYNAMODB: (await startTlsFront(store.url, authority)).url,
    AWS_CA_BUNDLE: authority.cert,
    NODE_EXTRA_CA_CERTS: authority.cert,
  });
  yield await untrustedCertificate(store.url);
}
