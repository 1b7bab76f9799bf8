// Just enough of socket.io's wire protocol to ask and be answered, so that this client is as light as the one for HTTP.

import { once } from 'node:events';
import { WebSocket } from 'ws';

const [PING, PONG, CONNECT, EVENT] = ['2', '3', '40', '42'];

/**
 * Gives a function that emits an event, and waits for the arguments of the next one of the same name.
 * @param {string} url
 * @param {string} namespace
 * @returns {Promise<(name: string, ...args: unknown[]) => Promise<any[]>>}
 */
export async function connectSocketIo(url, namespace) {
  const socket = new WebSocket(`${url}/socket.io/?EIO=4&transport=websocket`, { perMessageDeflate: false });
  await once(socket, 'message');
  socket.send(`${CONNECT}${namespace},`);
  const [welcome] = await once(socket, 'message');
  if (!String(welcome).startsWith(CONNECT)) throw new Error(`${namespace} refused the connection: ${welcome}`);

  const prefix = `${EVENT}${namespace},`;
  /** @type {{name: string, resolve: (args: any[]) => void, reject: (error: Error) => void} | undefined} */
  let waiting;
  socket.on('error', (error) => waiting?.reject(error));
  socket.on('message', (data) => {
    const packet = String(data);
    if (packet === PING) socket.send(PONG);
    if (!waiting || !packet.startsWith(prefix)) return;
    const [name, ...args] = JSON.parse(packet.slice(prefix.length));
    if (name === waiting.name) waiting.resolve(args);
  });

  return (name, ...args) =>
    new Promise((resolve, reject) => {
      waiting = { name, resolve, reject };
      socket.send(prefix + JSON.stringify([name, ...args]));
    });
}
