// The read units that it takes to find a player's place among 100,000.

import { deflateRawSync } from 'node:zlib';
import { Pool } from 'undici';
import { Api } from './support/api.js';
import { startMeter } from './support/meter.js';
import { BASE_SETTINGS, startDatabase, startParlour } from './support/processes.js';
import { mean, median, show, sum } from './support/report.js';

/** @typedef {{name: string, wins: number, rating: number}} Standing The rating is in hundredths. */

const PLAYERS = 100_000;
const CALLS = 200;
const PAGE = 50;
const MOST_PAGES_A_CALL = 5;
const ITEMS_A_BATCH = 25;
const MOST_TRIES = 10;

/**
 * Most players have few wins, so those ties are thousands long. Ratings take 5,000 values.
 * @type {(number: number) => Standing}
 */
const standingOf = (number) => ({
  name: `player${number}`,
  wins: Math.floor(Math.sqrt(PLAYERS / (number + 1)) * 3) - 3,
  rating: ((number * 7919) % 5000) - 1000,
});

/**
 * As `infra/adapters/src/aws/dynamo` stores a standing. Playing that many games would take hours.
 * @param {Standing} standing
 */
function itemOf({ name, wins, rating }) {
  /** @type {(score: number) => {S: string}} */
  const place = (score) => ({ S: `${(2n ** 63n - 1n - BigInt(score)).toString(16).padStart(16, '0')}#${name}` });
  // A real rating has all of a float's digits, which take room.
  const sigma = 2 + Math.random();
  const standing = { played: 2 * wins + 1, won: wins, drawn: 0, rating: { mu: rating / 100 + 3 * sigma, sigma } };
  return {
    pk: { S: `player#${name}` },
    sk: { S: 'standing#kalah' },
    fmt: { N: '1' },
    wid: { S: name.padEnd(22, '-') },
    data: { B: deflateRawSync(JSON.stringify({ name, kind: 'kalah', standing })).toString('base64') },
    board: { S: 'kind#kalah' },
    wins: place(wins),
    rating: place(rating),
  };
}

/** @type {(databaseUrl: string, standings: Standing[]) => Promise<void>} */
async function store(databaseUrl, standings) {
  const database = new Pool(databaseUrl);
  // The database wants a signature, but does not check it.
  const headers = {
    authorization:
      'AWS4-HMAC-SHA256 Credential=bench/20270101/us-east-1/dynamodb/aws4_request, SignedHeaders=host, Signature=0',
    'x-amz-date': '20270101T000000Z',
    'x-amz-target': 'DynamoDB_20120810.BatchWriteItem',
    'content-type': 'application/x-amz-json-1.0',
  };
  for (let start = 0; start < standings.length; start += ITEMS_A_BATCH) {
    const batch = standings.slice(start, start + ITEMS_A_BATCH);
    const puts = batch.map((standing) => ({ PutRequest: { Item: itemOf(standing) } }));
    const body = JSON.stringify({ RequestItems: { [BASE_SETTINGS.TABLE_NAME]: puts } });
    const reply = await database.request({ method: 'POST', path: '/', headers, body });
    const text = await reply.body.text();
    if (reply.statusCode !== 200) throw new Error(`Storing standings: ${reply.statusCode} ${text}`);
  }
}

/**
 * Each name's rank, from the scores alone.
 * @type {(standings: Standing[], by: "wins" | "rating") => Map<string, number>}
 */
function recount(standings, by) {
  const sorted = [...standings].sort((one, other) => other[by] - one[by]);
  const ranks = new Map();
  let rank = 1;
  for (const [place, standing] of sorted.entries()) {
    if (standing[by] !== sorted[rank - 1][by]) rank = place + 1;
    ranks.set(standing.name, rank);
  }
  return ranks;
}

/**
 * A count that does not fit one request answers 503, and goes on when it is asked again.
 * @type {(api: Api, query: string) => Promise<{name: string, rank: number}[]>}
 */
async function page(api, query) {
  const path = `/v1/rankings/kalah?limit=${PAGE}&${query}`;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const reply = await api.pool.request({ method: 'GET', path });
    const text = await reply.body.text();
    if (reply.statusCode === 200) return JSON.parse(text).items;
    if (reply.statusCode !== 503) throw new Error(`${path}: ${reply.statusCode} ${text}`);
  }
  throw new Error(`${path}: still 503 after ${MOST_TRIES} tries`);
}

/** @returns {AsyncIterable<import("./support/report.js").Figure>} */
export async function* ranks() {
  const database = await startDatabase();
  const meter = await startMeter(database.url);
  const api = new Api((await startParlour(meter.url)).url);
  const standings = Array.from({ length: PLAYERS }, (_, number) => standingOf(number));
  await store(database.url, standings);
  const signedUp = new Set();

  /** @type {(query: string) => Promise<{rows: {name: string, rank: number}[], units: number}>} */
  async function measure(query) {
    meter.take();
    const rows = await page(api, query);
    return { rows, units: sum(meter.take().map((call) => call.readUnits)) };
  }

  for (const by of /** @type {const} */ (['wins', 'rating'])) {
    const expected = recount(standings, by);
    const spread = [...expected.keys()].filter((_, place) => place % (PLAYERS / CALLS) === PAGE);
    const units = [];
    // From the bottom, so that the first call is the one that counts everybody.
    for (const name of spread.reverse()) {
      if (!signedUp.has(name)) await api.send({ method: 'POST', path: '/v1/players', body: { name } });
      signedUp.add(name);
      const around = await measure(`by=${by}&around=${name}`);
      const isTrue = around.rows.every((row) => row.rank === expected.get(row.name));
      if (!isTrue || around.rows[PAGE / 2]?.name !== name) throw new Error(`The page around ${name} is wrong`);
      units.push(around.units);
    }
    const [counting, ...others] = units;
    const plain = (await measure(`by=${by}`)).units;
    yield {
      what: `Read units around one of ${show(PLAYERS)} players, by ${by}`,
      parlour: `mean ${show(mean(others), 1)}, median ${show(median(others), 1)}, most ${show(Math.max(...others), 1)}`,
      peer: `a plain page: ${show(plain, 1)}`,
      target: `mean ≤ ${MOST_PAGES_A_CALL} pages`,
      met: mean(others) <= MOST_PAGES_A_CALL * plain,
    };
    yield { what: `Read units of the call in 15 minutes that counts them, by ${by}`, parlour: show(counting) };
  }
}
