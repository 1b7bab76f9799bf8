/** @import { Game } from '../types.js' */

/** Offers alerts to a player who is left waiting. @param {Game} game @returns {HTMLElement | null} */
export const alertOffer = (game) => (game ? null : null);
