// What AWS would charge for measured work: list prices, and the parts that only run there.

import { sum } from './report.js';

/** @typedef {import("./meter.js").StoreCall} StoreCall */

/** Dollars in us-east-1. */
const PRICE = {
  gatewayRequest: 1 / 1e6,
  lambdaRequest: 0.2 / 1e6,
  gigabyteSecond: 0.0000166667,
  readUnit: 0.125 / 1e6,
  writeUnit: 0.625 / 1e6,
  socketMessage: 1 / 1e6,
  byteLogged: 0.5 / 2 ** 30,
  byteSent: 0.09 / 2 ** 30,
};

/** An assumption, since only AWS can measure it. */
const SECONDS_AN_INVOCATION = 0.02;

/** The profile and the ended sessions. People take longer over a move than the 5 s for which these are remembered. */
const READ_UNITS_OF_A_SESSION = 2;

/**
 * `notify` reads the game's watchers and two players' listeners, the new version at half price, and the other player's
 * sessions, for their feed and their alerts alike.
 */
const READ_UNITS_TO_NOTIFY = 3.5 + READ_UNITS_OF_A_SESSION;

/**
 * The version before, the session and the item `downtime`. `parlour` remembers them. On AWS only the instance that last
 * used them does, so they count as read.
 */
export const READ_UNITS_OF_A_COLD_MOVE = 1 + READ_UNITS_OF_A_SESSION + 1;

/** In the format of the template's access log. The template turns off Lambda's own lines about each invocation. */
const GATEWAY_LINE = '{"requestId":"0123456789abcde=","route":"POST /v1/games/{id}/moves","status":200,"error":"-"}';

/** CloudWatch counts each line as this much longer in a batch, so it is taken to bill that too. */
const BYTES_AROUND_A_LINE = 26;

/** @type {(gigabytes: number) => number} */
const invocation = (gigabytes) => PRICE.lambdaRequest + gigabytes * SECONDS_AN_INVOCATION * PRICE.gigabyteSecond;

/** The gateway and the function, then `notify`, unbatched, with its reads. Memory is the template's. */
const PRICE_OF_A_REQUEST =
  PRICE.gatewayRequest + invocation(1) + invocation(0.5) + READ_UNITS_TO_NOTIFY * PRICE.readUnit;

/** @type {(calls: StoreCall[]) => number} */
export const readUnits = (calls) => sum(calls.map((call) => call.readUnits));

/** @type {(calls: StoreCall[]) => number} */
export const writeUnits = (calls) => sum(calls.map((call) => call.writeUnits));

/** With nobody listening. @type {(work: {requests: number, reads: number, writes: number}) => number} */
export const bareDollars = ({ requests, reads, writes }) =>
  requests * PRICE_OF_A_REQUEST + reads * PRICE.readUnit + writes * PRICE.writeUnit;

/**
 * What a bare move leaves out: its pushes, the bytes of those and of the reply, and
 * two lines of log.
 * @type {(move: {pushes: number, bytesSent: number, lineBytes: number}) => number}
 */
export const extraInTheClient = ({ pushes, bytesSent, lineBytes }) =>
  pushes * PRICE.socketMessage +
  bytesSent * PRICE.byteSent +
  (lineBytes + GATEWAY_LINE.length + 2 * BYTES_AROUND_A_LINE) * PRICE.byteLogged;
