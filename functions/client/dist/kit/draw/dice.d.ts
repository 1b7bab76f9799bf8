/** A kind's dice: ordinary ones, but for what its kit says. @param {Kind} kind @param {AnyKit} kit @returns {Dice} */
export function diceOf({ diceCount, faces }: Kind, kit: AnyKit): Dice;
import type { Kind } from '../types.js';
import type { AnyKit } from '../types.js';
import type { Dice } from '../types.js';
