// Statistics, and the table of results.

import { availableParallelism, cpus, totalmem } from 'node:os';

/**
 * One row of the table. A row that only informs has no target.
 * @typedef {{what: string, parlour: string, peer?: string, target?: string, met?: boolean}} Figure
 */

/** @type {(values: number[]) => number} */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @type {(values: number[]) => number} */
export const mean = (values) => sum(values) / values.length;

/** @type {(values: number[], percent: number) => number} */
export const percentile = (values, percent) =>
  Float64Array.from(values).sort()[Math.ceil((values.length * percent) / 100) - 1];

/** @type {(values: number[]) => number} */
export const median = (values) => percentile(values, 50);

/** @type {(value: number, decimals?: number) => string} */
export const show = (value, decimals = 0) =>
  value.toLocaleString('en', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

/** @type {() => string} */
export const hardware = () =>
  `${availableParallelism()} × ${cpus()[0].model}, ${show(totalmem() / 2 ** 30)} GiB, Node ${process.version}`;

/**
 * Markdown, padded so that it also reads well in a terminal.
 * @param {Figure[]} figures
 */
export function table(figures) {
  const header = ['Figure', 'Parlour', 'Peer', 'Target', 'Met'];
  const rows = figures.map(({ what, parlour, peer = '', target = '', met }) => {
    const verdict = met ? 'yes' : 'NO';
    return [what, parlour, peer, target, met === undefined ? '' : verdict];
  });
  const widths = header.map((_, i) => Math.max(...[header, ...rows].map((row) => row[i].length)));
  return [header, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`)
    .join('\n');
}
