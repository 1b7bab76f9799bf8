/** `startingCash` as "Starting cash". @param {string} key */
export function humanise(key: string): string;
/** In the largest unit that says it exactly. @param {number} seconds */
export function duration(seconds: number): string;
/** @param {number} seconds */
export function countdown(seconds: number): string;
/** @param {string} time */
export function ago(time: string): string;
/** The options that are not the usual ones, such as "Pits: 4". @param {{ options: object }} game @param {Kind} kind */
export function houseRulesOf({ options }: {
    options: object;
}, kind: Kind): string[];
/** @typedef {{ turnSeconds?: number | null, clock?: { seconds: number, increment?: number } | null }} Timed */
/** @param {Timed} terms */
export function clockText({ turnSeconds, clock }: Timed): string;
/** The server writes it into the page. */
export const SITE_NAME: string;
export function plural(count: number, noun: string): string;
export function listOf(names: string[]): string;
export function ordinal(place: number): string;
export function ratingText(rating: number | null | undefined): string;
export const NAME_RULE: "A name has up to 32 letters, digits and spaces, and may have _ - . or an apostrophe.";
export function nobodyCalled(name: string): string;
export function termsOf({ rated, turnSeconds, clock, dice, customPosition }: Timed & Pick<GameSummary, "rated" | "dice" | "customPosition">): string;
export type Timed = {
    turnSeconds?: number | null;
    clock?: {
        seconds: number;
        increment?: number;
    } | null;
};
import type { Kind } from '../types.js';
import type { GameSummary } from '../types.js';
