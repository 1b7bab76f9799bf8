// A stand-in for Lambda's runtime API, which hands a fresh process one API Gateway event.

import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { headersOf } from './api.js';
import { listen, peakMegabytes, start, stop } from './processes.js';

/** @typedef {import("./api.js").Call} Call */
/**
 * @typedef {object} ColdStart
 * @property {number} millis From the start of the process to its reply.
 * @property {number} initMillis The part of that before it asked for an event.
 * @property {number} megabytes
 * @property {number} status
 * @property {string} body
 */

const TIMEOUT_MILLIS = 30_000;

const LAMBDA_SETTINGS = {
  AWS_LAMBDA_FUNCTION_NAME: 'bench',
  AWS_LAMBDA_FUNCTION_VERSION: '$LATEST',
  AWS_LAMBDA_FUNCTION_MEMORY_SIZE: '128',
  AWS_LAMBDA_LOG_GROUP_NAME: 'bench',
  AWS_LAMBDA_LOG_STREAM_NAME: 'bench',
};

// A shell waits, and then becomes the function. Timing from there leaves out Node's slow fork,
// which would be added to every function alike and flatter the ratios.
const ON_CUE = ['sh', '-c', 'echo >&3; read -r cue; exec "$@"', 'sh'];

/** @param {Call} call */
function gatewayEvent(call) {
  const { method, path, body } = call;
  return JSON.stringify({
    version: '2.0',
    routeKey: '$default',
    rawPath: path,
    rawQueryString: '',
    headers: { host: 'localhost', ...headersOf(call) },
    requestContext: {
      http: { method, path, protocol: 'HTTP/1.1', sourceIp: '127.0.0.1', userAgent: 'bench' },
      requestId: 'bench',
      routeKey: '$default',
      stage: '$default',
      timeEpoch: Date.now(),
    },
    body: JSON.stringify(body),
    isBase64Encoded: false,
  });
}

/**
 * Serves one event, and emits `reply` with what the function posts back.
 * @param {string} event
 */
function runtimeApi(event) {
  const replies = new EventEmitter();
  let askedAt = 0;
  const server = createServer(async (request, response) => {
    if (request.method === 'POST') {
      const payload = await text(request);
      if (request.url?.endsWith('/response')) {
        replies.emit('reply', { askedAt, repliedAt: performance.now(), payload });
      } else {
        replies.emit('error', new Error(`The function failed: ${payload}`));
      }
    } else if (!askedAt) {
      askedAt = performance.now();
      response.writeHead(200, {
        'content-type': 'application/json',
        'lambda-runtime-aws-request-id': 'bench',
        'lambda-runtime-deadline-ms': Date.now() + TIMEOUT_MILLIS,
        'lambda-runtime-invoked-function-arn': 'arn:aws:lambda:us-east-1:0:function:bench',
      });
      response.end(event);
    }
  });
  return { server, replies };
}

/**
 * @param {string[]} command
 * @param {import("./processes.js").Settings} settings
 * @param {Call} call
 * @returns {Promise<ColdStart>}
 */
export async function invokeCold(command, settings, call) {
  const { server, replies } = runtimeApi(gatewayEvent(call));
  const child = start(
    [...ON_CUE, ...command],
    { ...LAMBDA_SETTINGS, ...settings, AWS_LAMBDA_RUNTIME_API: await listen(server) },
    ['pipe', 'ignore', 'ignore', 'pipe'],
  );
  const ended = () => replies.emit('error', new Error(`${command.join(' ')} ended with no reply`));
  child.once('exit', ended);
  try {
    await once(/** @type {import("node:stream").Readable} */ (child.stdio[3]), 'data');
    const reply = once(replies, 'reply', { signal: AbortSignal.timeout(TIMEOUT_MILLIS) });
    const startedAt = performance.now();
    child.stdin?.write('\n');
    const [{ askedAt, repliedAt, payload }] = await reply;
    const { statusCode, body } = JSON.parse(payload);
    return {
      millis: repliedAt - startedAt,
      initMillis: askedAt - startedAt,
      megabytes: peakMegabytes(child),
      status: statusCode,
      body,
    };
  } finally {
    child.off('exit', ended);
    await stop(child);
    server.close();
  }
}
