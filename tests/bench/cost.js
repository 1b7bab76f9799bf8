// The work of whole games between two players in the web client, and an estimate of the AWS bill that follows from it.

import { once } from 'node:events';
import { openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Api, createCall, joinCall, stepCall } from './support/api.js';
import { bareDollars, extraInTheClient, READ_UNITS_OF_A_COLD_MOVE, readUnits, writeUnits } from './support/bill.js';
import { startMeter } from './support/meter.js';
import { scratchFolder, startDatabase, startParlour } from './support/processes.js';
import { mean, show, sum } from './support/report.js';
import { fromClient, openFeed, REQUESTS_TO_START } from './support/web-client.js';

/** @typedef {import("./support/api.js").Game & {viewer?: number}} Game */
/** @typedef {import("./support/api.js").Player} Player */
/** @typedef {import("./support/meter.js").StoreCall} StoreCall */

const GAMES = 10;
/** A kind with null is reported without a target. */
const MOST_WRITE_UNITS = {
  goose: 1,
  goose_traditional: 1,
  snail: 1,
  ashta: 1,
  chowka_bhara: 1,
  kalah: 1,
  monopoly: 1.5,
  monopoly_full: null,
};

/** @type {(value: unknown) => number} */
const bytesOf = (value) => Buffer.byteLength(JSON.stringify(value));

/** @param {Api} api @param {Player} player */
async function recordFeed(api, player) {
  /** @type {{game: Game}[]} */
  const messages = [];
  const { tag, socket } = await openFeed(api, player, (message) => messages.push(message));
  return {
    tag,
    /** Waits to hear of one more game, so that nothing is still on its way. @param {Game} last */
    async closeAfter(last) {
      while (!messages.some(({ game }) => game.id === last.id)) await once(socket, 'message');
      socket.close();
      return messages;
    },
  };
}

/**
 * An ordinary move is any but a game's last.
 * @param {Api} api @param {{take: () => StoreCall[]}} meter @param {string} kind
 */
async function playGames(api, meter, kind) {
  const pair = await api.signUpPair();
  const feeds = await Promise.all(pair.map((player) => recordFeed(api, player)));
  meter.take();
  /** @type {{calls: StoreCall[], replyBytes: number}[]} */
  const ordinary = [];
  /** @type {StoreCall[]} */
  const startsAndFinishes = [];
  for (let played = 0; played < GAMES; played++) {
    const { id } = await api.send(fromClient(createCall(kind, pair), { dice: 'verifiable' }));
    let game = await api.send(fromClient(joinCall(id, pair[1])));
    startsAndFinishes.push(...meter.take());
    while ((game = await api.send(fromClient(stepCall(game, pair), { feedTag: feeds[game.turn.seat].tag }))).turn) {
      ordinary.push({ calls: meter.take(), replyBytes: bytesOf(game) });
      game = await api.viewOfNextPlayer(game, pair);
      // A client gets that view from its feed, so the read is no part of the bill.
      meter.take();
    }
    startsAndFinishes.push(...meter.take());
  }
  const last = await api.send(createCall(kind, pair));
  const messages = (await Promise.all(feeds.map((feed) => feed.closeAfter(last)))).flat();
  const pushes = messages.filter(({ game }) => game.version > REQUESTS_TO_START && game.turn);
  return { ordinary, startsAndFinishes, pushes };
}

/** The mean size of the line that a roll or a move has logged. @param {string} file */
function loggedBytes(file) {
  const lines = readFileSync(file, 'utf8').split('\n');
  return mean(lines.filter((line) => /\/(rolls|moves)"/.test(line)).map((line) => Buffer.byteLength(`${line}\n`)));
}

/** @returns {AsyncIterable<import("./support/report.js").Figure>} */
export async function* cost() {
  const meter = await startMeter((await startDatabase()).url);
  const log = join(scratchFolder(), 'log');
  const api = new Api((await startParlour(meter.url, openSync(log, 'w'))).url);

  for (const [kind, limit] of Object.entries(MOST_WRITE_UNITS)) {
    const { ordinary, startsAndFinishes, pushes } = await playGames(api, meter, kind);

    const patterns = ordinary.map(({ calls }) => calls.map((call) => call.operation).join(' + '));
    const operations = [...new Set(patterns)].join(' or ');
    const moveCalls = ordinary.flatMap(({ calls }) => calls);
    const [reads, writes] = [readUnits(moveCalls) / ordinary.length, writeUnits(moveCalls) / ordinary.length];
    const warm = bareDollars({ requests: 1, reads, writes }) * 1e6;
    const cold = bareDollars({ requests: 1, reads: reads + READ_UNITS_OF_A_COLD_MOVE, writes }) * 1e6;
    yield {
      what: `A move of ${kind}`,
      parlour: `${operations}, ${show(writes, 2)} WU, about $${show(cold, 2)} a million, or $${show(warm, 2)} if all are warm`,
      peer: 'the least: 1 WU',
      ...(limit !== null && { target: `PutItem, ≤ ${limit} WU`, met: operations === 'PutItem' && writes <= limit }),
    };

    const move = {
      pushes: pushes.length / ordinary.length,
      bytesSent: sum([...ordinary.map(({ replyBytes }) => replyBytes), ...pushes.map(bytesOf)]) / ordinary.length,
      lineBytes: loggedBytes(log),
    };
    const work = `${show(move.pushes, 2)} pushes, ${show(move.bytesSent)} bytes sent, a line of ${show(move.lineBytes)} bytes`;
    yield {
      what: `A move of ${kind} in the client`,
      parlour: `${work}, about $${show(cold + extraInTheClient(move) * 1e6, 2)} a million`,
    };

    const calls = [...startsAndFinishes, ...moveCalls];
    const moves = ordinary.length + GAMES;
    const game = {
      requests: moves / GAMES + REQUESTS_TO_START,
      reads: (readUnits(calls) + moves * READ_UNITS_OF_A_COLD_MOVE) / GAMES,
      writes: writeUnits(calls) / GAMES,
    };
    const units = `${show(game.reads)} RU, ${show(game.writes)} WU`;
    yield {
      what: `A game of ${kind}`,
      parlour: `${show(game.requests)} requests, ${units}, about $${show(bareDollars(game), 5)}`,
    };
  }
}
