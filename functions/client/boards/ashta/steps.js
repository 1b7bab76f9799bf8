/** A coin's way from its home, step 0, to the centre. A coin that is off the board has the step null. */
import { listOf, plural } from '../../ui/words.js';

/** @typedef {{ coins: (number | null)[][], captured: boolean[] }} Coins */

export const OUTER_STEPS = 16;
export const LAST_STEP = 24;

/** The steps that a coin takes, round the outer loop again if need be. @param {number | null} from @param {number} to */
function stepsOf(from, to) {
  if (from === null) return [to];
  const lap = to < from ? OUTER_STEPS : Infinity;
  return Array.from({ length: to < from ? to + lap - from : to - from }, (_, index) => (from + index + 1) % lap);
}

/** @param {Coins} board @param {number} seat @param {{ coin: number, from?: number | null, to: number }} move */
export function* walkCoin({ coins }, seat, { coin, from = null, to }) {
  for (const step of stepsOf(from, to)) {
    coins[seat]?.splice(coin, 1, step);
    yield 190;
  }
}

/** @param {Coins} board @param {number} seat @param {{ victim: number, coin: number }} capture @param {number | null} start Where the captured coin goes. */
export function* captureCoin({ coins, captured }, seat, { victim, coin }, start) {
  coins[victim]?.splice(coin, 1, start);
  captured[seat] = true;
  yield 500;
}

/** @param {number | null | undefined} step */
export function whereabouts(step) {
  if (step === null || step === undefined) return 'off the board';
  if (step === 0) return 'at home';
  if (step < OUTER_STEPS) return `${plural(step, 'cell')} past home`;
  return step === LAST_STEP ? 'in the centre' : `${plural(LAST_STEP - step, 'cell')} short of the centre`;
}

/**
 * What held back each coin, given that none could move by any of these distances.
 * @param {(number | null)[]} coins @param {number[]} distances @param {string} noun What the game calls a roll.
 */
export function obstacles(coins, distances, noun) {
  /** @param {number | null} step @param {number} distance */
  function obstacle(step, distance) {
    if (step === null) return 'entering needs a 6';
    return step + distance > LAST_STEP
      ? `the centre needs the exact ${noun}`
      : 'a coin of the same colour is in the way';
  }
  const inPlay = coins.filter((step) => step !== LAST_STEP);
  return listOf([...new Set(inPlay.flatMap((step) => distances.map((distance) => obstacle(step, distance))))]);
}

/** @param {Coins} board @param {number} seat */
export function progress({ coins, captured }, seat) {
  const done = coins[seat]?.filter((step) => step === LAST_STEP).length;
  return `${done} of 4 in · gate ${captured[seat] ? 'open' : 'shut'}`;
}

/** @param {Coins} board @param {string[]} names */
export const describeCoins = ({ coins }, names) =>
  names.map((name, seat) => `${name}’s coins: ${coins[seat]?.map(whereabouts).join(', ')}.`).join(' ');
