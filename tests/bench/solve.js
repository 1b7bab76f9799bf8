// Proves Kalah from nothing, and checks the values against the published ones.

import { readFileSync } from 'node:fs';
import { binary, run } from './support/processes.js';
import { show } from './support/report.js';

const VALUES = new URL('../../shared/games/tests/data/kalah-values.csv', import.meta.url);
const LARGEST = { pits: 6, stones: 4 };
/** @type {Record<string, number>} */
const SIGN = { win: 1, draw: 0, loss: -1 };

function publishedValues() {
  return readFileSync(VALUES, 'utf8')
    .split(/\r?\n/)
    .filter((line) => /^\d/.test(line))
    .map((line) => line.split(','))
    .map(([pits, stones, result, margin]) => ({ pits: +pits, stones: +stones, result, margin }))
    .filter(({ pits, stones }) => pits < LARGEST.pits || stones <= LARGEST.stones);
}

/**
 * @param {{pits: number, stones: number}} board
 * @param {string[]} flags
 */
async function prove({ pits, stones }, ...flags) {
  const words = [...`solve --pits ${pits} --stones ${stones} --json`.split(' '), ...flags];
  const started = performance.now();
  const { stdout, stderr } = await run(['time', '-f', '%M', binary('parlour'), ...words]);
  const seconds = (performance.now() - started) / 1000;
  const megabytes = (Number(stderr.trim().split('\n').at(-1)) * 1024) / 1e6;
  const { value, nodes } = JSON.parse(stdout);
  const text = `${value} in ${show(seconds, 1)} s, ${show(megabytes)} MB, ${show(nodes)} nodes`;
  return { value, seconds, megabytes, text };
}

/** @returns {AsyncIterable<import("./support/report.js").Figure>} */
export async function* solve() {
  const rows = publishedValues();
  const wrong = [];
  for (const row of rows) {
    const { value, seconds, megabytes, text } = await prove(row);
    const agrees = Math.sign(value) === SIGN[row.result] && (!row.margin || Math.abs(value) === +row.margin);
    if (!agrees) wrong.push(`${row.pits}×${row.stones} gave ${value}`);
    if (row.pits === LARGEST.pits && row.stones === LARGEST.stones) {
      yield {
        what: `Proving Kalah ${row.pits}×${row.stones}`,
        parlour: text,
        peer: "Irving's solver: 38 s (not measured in this run)",
        target: '≤ 5 s, ≤ 1,000 MB',
        met: agrees && seconds <= 5 && megabytes <= 1000,
      };
    }
  }
  yield {
    what: 'Published Kalah values reproduced',
    parlour: [`${rows.length - wrong.length} of ${rows.length}`, ...wrong].join('; '),
    target: 'all',
    met: rows.length > 0 && wrong.length === 0,
  };
}

/** @returns {AsyncIterable<import("./support/report.js").Figure>} */
export async function* longProof() {
  const { value, seconds, megabytes, text } = await prove({ pits: 6, stones: 5 }, '--memory', '7000');
  yield {
    what: 'Proving Kalah 6×5',
    parlour: text,
    target: '12, ≤ 30 minutes, ≤ 8,000 MB',
    met: value === 12 && seconds <= 30 * 60 && megabytes <= 8000,
  };
}
