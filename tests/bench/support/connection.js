// One HTTP/1.1 connection, with a request at a time. The load shares its processor with the server, and a full client
// would spend more on a move than a fast server does.

import { once } from 'node:events';
import { connect } from 'node:net';

/** @typedef {import("./api.js").Call} Call */

const END_OF_HEAD = '\r\n\r\n';
const NOTHING = Buffer.alloc(0);

/** Every socket reads into this, which spares it a stream and an allocation. */
const READ_BUFFER = Buffer.alloc(64 * 1024);

/** @type {(host: string, call: Call) => string} */
function requestOf(host, { method, path, body, player }) {
  const json = body ? JSON.stringify(body) : '';
  const authorization = player ? `authorization: Bearer ${player.accessToken}\r\n` : '';
  const content = `content-type: application/json\r\ncontent-length: ${Buffer.byteLength(json)}`;
  return `${method} ${path} HTTP/1.1\r\nhost: ${host}\r\n${authorization}${content}${END_OF_HEAD}${json}`;
}

/**
 * Gives the body of a successful reply, or undefined while some of it is still to come.
 * @param {Buffer} bytes
 */
function bodyOf(bytes) {
  const headLength = bytes.indexOf(END_OF_HEAD);
  if (headLength < 0) return undefined;
  const head = bytes.toString('latin1', 0, headLength);
  const length = /\r\ncontent-length: *(\d+)/i.exec(head)?.[1];
  if (length === undefined) throw new Error(`A reply has no Content-Length:\n${head}`);
  const start = headLength + END_OF_HEAD.length;
  if (bytes.length < start + Number(length)) return undefined;
  const text = bytes.toString('utf8', start);
  if (!head.startsWith('HTTP/1.1 2')) throw new Error(`${head.split('\r\n')[0]} ${text}`);
  return JSON.parse(text);
}

export class Connection {
  #url;
  #partOfReply = NOTHING;
  /** @type {import("node:net").Socket | undefined} */
  #socket;
  /** @type {{call: Call, resolve: (body: any) => void, reject: (error: Error) => void} | undefined} */
  #waiting;

  /** @param {string} url */
  constructor(url) {
    this.#url = new URL(url);
  }

  /** Servers drop an idle connection, so open it for each spell of work, and close it afterwards. */
  async open() {
    const onread = { buffer: READ_BUFFER, callback: (/** @type {number} */ length) => this.#read(length) };
    const socket = connect({ host: this.#url.hostname, port: Number(this.#url.port), noDelay: true, onread });
    socket.on('error', (error) => this.#fail(error));
    socket.on('end', () => this.#fail(new Error('The server closed the connection')));
    await once(socket, 'connect');
    this.#socket = socket;
  }

  close() {
    this.#socket?.destroy();
  }

  /**
   * Any failure ends the benchmark, so that an error never counts as a quick reply.
   * @param {Call} call
   * @returns {Promise<any>}
   */
  send(call) {
    return new Promise((resolve, reject) => {
      this.#waiting = { call, resolve, reject };
      if (this.#socket?.writable) this.#socket.write(requestOf(this.#url.host, call));
      else this.#fail(new Error('The connection is not open'));
    });
  }

  /** Returns true, which asks the socket to go on reading. @param {number} length */
  #read(length) {
    const chunk = READ_BUFFER.subarray(0, length);
    const bytes = this.#partOfReply.length > 0 ? Buffer.concat([this.#partOfReply, chunk]) : chunk;
    try {
      const body = bodyOf(bytes);
      this.#partOfReply = body === undefined ? Buffer.from(bytes) : NOTHING;
      if (body !== undefined) this.#waiting?.resolve(body);
    } catch (error) {
      this.#fail(error);
    }
    return true;
  }

  /** @param {unknown} cause */
  #fail(cause) {
    if (!this.#waiting) return;
    const { call, reject } = this.#waiting;
    reject(new Error(`${call.method} ${this.#url.origin}${call.path} failed`, { cause }));
  }
}
