// A quick match waits as a game on offer. The browser records it, so that any tab can end the search, and so that an
// offer which outlived its tab is withdrawn later.

/** @import { Game, GameSummary } from '../types.js' */
/** @import { Stored } from './storage.js' */
import { send } from './http.js';
import { newNonce } from './nonces.js';
import { currentAuthorization, myName } from './session.js';
import { stored } from './storage.js';

/** The server pairs nobody with an offer that has gone a minute without renewal. */
const LAPSE_MS = 60_000;
const ABANDONED_MS = LAPSE_MS * 1.5;

/** @typedef {{ id: string, version: number, player: string, isGuest?: boolean, renewedAt: number, isWithdrawn: boolean }} Offer */

/** @type {Stored<Offer>} */
const record = stored('offer');

/** Records a new or renewed offer. There is one search at a time, so any other ends. @param {Game} game */
export function holdOffer({ id, version, creator }) {
  if (record.read()?.id !== id) withdrawOffer();
  const player = myName() ?? creator;
  record.write({ id, version, player, isGuest: player !== creator, renewedAt: Date.now(), isWithdrawn: false });
}

/** Notes that others have come or gone, and says whether the player is still looking. @param {Game} game */
export function followOffer({ id, version, status }) {
  const offer = record.read();
  if (offer?.id !== id) return false;
  if (status === 'waiting') record.write({ ...offer, version });
  return !offer.isWithdrawn && Date.now() - offer.renewedAt < LAPSE_MS;
}

/** For an offer that has been taken or cancelled. @param {string} id */
export function releaseOffer(id) {
  const offer = record.read();
  if (offer?.id === id) record.write({ ...offer, isWithdrawn: true });
}

/** Ends the search, even as the tab closes. It never fails. @param {string} [id] Only if this game is the offer. */
export async function withdrawOffer(id) {
  const offer = record.read();
  if (!offer || offer.isWithdrawn || offer.player !== myName() || (id && id !== offer.id)) return;
  await cancel(offer, offer.version);
}

/** @param {Offer} offer @param {number} [version] Keeps a game that has just begun from being cancelled. */
async function cancel(offer, version) {
  record.write({ ...offer, isWithdrawn: true });
  const sending = {
    body: { version: offer.isGuest ? undefined : version, nonce: newNonce() },
    headers: currentAuthorization(),
    keepalive: true,
  };
  // If this is lost, `cancelAbandonedOffer` finds the game still waiting, and tries again.
  await send('post', `/v1/games/${offer.id}/${offer.isGuest ? 'leave' : 'cancel'}`, sending).catch(() => {});
}

/** @param {GameSummary} game */
export const isOffer = ({ id, status }) => status === 'waiting' && id === record.read()?.id;

/** Cancels the offer if it is among the player's games though its search is long over. @param {GameSummary[]} games */
export async function cancelAbandonedOffer(games) {
  const offer = record.read();
  // It names no version, because others may have come or gone since, and a lapsed offer never begins.
  if (offer && games.some(isOffer) && Date.now() - offer.renewedAt > ABANDONED_MS) await cancel(offer);
}
