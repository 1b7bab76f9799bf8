// Plays many games at once against several servers in turn, and measures each.

import { cpuMicros, peakMegabytes } from './processes.js';
import { median, percentile, show, sum } from './report.js';

/** @typedef {() => Promise<boolean>} Move Makes a move, and says whether the game goes on. */
/** @typedef {{connection: import("./connection.js").Connection, startGame: () => Promise<Move>}} Table */
/** @typedef {{millis: number, latencies: number[], gamesEnded: number, clientMicros: number}} Round */
/** @typedef {ReturnType<typeof summarise>} Result */

const ROUNDS = 5;
const ROUND_MILLIS = 3000;

/** One timer for a whole round costs the client less than one for each request. */
const MILLIS_OF_PATIENCE = 30_000;

/** @type {<T>(millis: number, work: Promise<T>) => Promise<T>} */
const within = (millis, work) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('A server stopped answering')), millis);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });

/** A server, and the tables that play against it. */
export class Contender {
  /** @type {Map<Table, Move>} */
  #games = new Map();
  movesMade = 0;

  /**
   * @param {import("./processes.js").Server} server
   * @param {Table[]} tables
   */
  constructor(server, tables) {
    this.server = server;
    this.tables = tables;
  }

  /**
   * @param {import("./processes.js").Server} server
   * @param {number} count
   * @param {(url: string) => Promise<Table>} newTable
   */
  static async withTables(server, count, newTable) {
    return new Contender(server, await Promise.all(Array.from({ length: count }, () => newTable(server.url))));
  }

  /**
   * Games carry on from round to round, and starting them takes from the time without counting as moves.
   * @returns {Promise<Round>}
   */
  async playRound(millis = ROUND_MILLIS) {
    await Promise.all(this.tables.map(({ connection }) => connection.open()));
    /** @type {number[]} */
    const latencies = [];
    let gamesEnded = 0;
    const [started, usage] = [performance.now(), process.cpuUsage()];
    const playing = this.tables.map(async (table) => {
      while (performance.now() - started < millis) {
        const move = this.#games.get(table) ?? (await this.#startGame(table));
        const sent = performance.now();
        const goesOn = await move();
        latencies.push(performance.now() - sent);
        if (goesOn) continue;
        this.#games.delete(table);
        gamesEnded++;
      }
    });
    await within(millis + MILLIS_OF_PATIENCE, Promise.all(playing));
    const { user, system } = process.cpuUsage(usage);
    const round = { millis: performance.now() - started, latencies, gamesEnded, clientMicros: user + system };
    for (const { connection } of this.tables) connection.close();
    this.movesMade += latencies.length;
    return round;
  }

  /** @param {Table} table */
  async #startGame(table) {
    const move = await table.startGame();
    this.#games.set(table, move);
    return move;
  }
}

/** @param {Round[]} rounds @param {number} serverMicros @param {number} megabytes */
function summarise(rounds, serverMicros, megabytes) {
  const rates = rounds.map(({ latencies, millis }) => (latencies.length * 1000) / millis);
  const latencies = rounds.flatMap((round) => round.latencies);
  /** @type {(field: "millis" | "gamesEnded" | "clientMicros") => number} */
  const total = (field) => sum(rounds.map((round) => round[field]));
  return {
    rate: median(rates),
    slowest: Math.min(...rates),
    fastest: Math.max(...rates),
    p50: percentile(latencies, 50),
    p99: percentile(latencies, 99),
    microsAMove: serverMicros / latencies.length,
    megabytes,
    movesAGame: latencies.length / total('gamesEnded'),
    clientLoad: total('clientMicros') / 1000 / total('millis'),
  };
}

/**
 * After a round to warm up, contenders take turns, so that a busy moment slows them all alike. A server's processor
 * time runs on between its turns, so work that it puts off still counts.
 * @param {Contender[]} contenders
 * @returns {Promise<Result[]>}
 */
export async function takeTurns(contenders, roundMillis = ROUND_MILLIS, roundCount = ROUNDS) {
  const records = [];
  for (const contender of contenders) {
    await contender.playRound(roundMillis);
    records.push({ contender, microsBefore: cpuMicros(contender.server.child), rounds: /** @type {Round[]} */ ([]) });
  }
  for (let round = 0; round < roundCount; round++) {
    for (const { contender, rounds } of records) rounds.push(await contender.playRound(roundMillis));
  }
  return records.map(({ contender, microsBefore, rounds }) => {
    const { child } = contender.server;
    return summarise(rounds, cpuMicros(child) - microsBefore, peakMegabytes(child));
  });
}

/** @type {(result: Result) => string} */
export const describe = ({ rate, slowest, fastest, p50, p99, microsAMove, megabytes, movesAGame, clientLoad }) =>
  [
    `${show(rate)} (${show(slowest)}–${show(fastest)})`,
    `p50 ${show(p50, 1)} ms`,
    `p99 ${show(p99, 1)} ms`,
    `${show(microsAMove)} µs`,
    `${show(megabytes)} MB`,
    `${show(movesAGame)} moves a game`,
    `client ${show(clientLoad * 100)}% busy`,
  ].join(', ');
