/** @import { Game } from '../types.js' */
import { loadConfig } from './client.js';
import { feedStatus, onFeed, onFeedStatus } from './my-feed.js';
import { holdSocket } from './socket.js';
import { hasMyPlace } from './games.js';

/** @param {string} id */
async function socketUrl(id) {
  const { liveUrl } = await loadConfig();
  return liveUrl && `${liveUrl}?game=${encodeURIComponent(id)}`;
}

/**
 * Passes on a game's new versions until the signal aborts: from the player's feed while they have a place in the game,
 * and otherwise from a socket to that one game. Returns a function to call when the game has changed.
 * @param {{ game: Game }} source
 * @param {AbortSignal} signal
 * @param {{ onGame: (game: Game) => void, onLiveChange: (isLive: boolean) => void }} handlers
 */
export function followLive(source, signal, { onGame, onLiveChange }) {
  const { id } = source.game;
  /** @type {AbortController | undefined} */
  let ownSocket;

  function chooseSocket() {
    const status = feedStatus();
    if (status !== 'none' && hasMyPlace(source.game)) {
      ownSocket?.abort();
      ownSocket = undefined;
      if (status !== 'connecting') onLiveChange(status === 'open');
    } else if (!ownSocket) {
      ownSocket = new AbortController();
      holdSocket(() => socketUrl(id), AbortSignal.any([signal, ownSocket.signal]), {
        onMessage: (/** @type {Game} */ game) => game.id === id && onGame(game),
        onStatus: (status) => onLiveChange(status === 'open'),
      });
    }
  }

  const stop = onFeed((message) => message.type === 'game' && message.game.id === id && onGame(message.game));
  signal.addEventListener('abort', stop);
  onFeedStatus(chooseSocket, signal);
  chooseSocket();
  return chooseSocket;
}
