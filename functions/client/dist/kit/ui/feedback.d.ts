/** @param {string} message @param {'note' | 'error'} [tone] */
export function toast(message: string, tone?: "note" | "error"): HTMLParagraphElement;
/** Says beside a control why its tap did nothing. @param {Element} control @param {string} reason A few words. */
export function showUntaken(control: Element, reason: string): void;
/** @param {unknown} error */
export function showError(error: unknown): void;
/**
 * Opens a modal dialog, and resolves when it closes: to true if its content said that it is done.
 * @param {string} title @param {(close: (isDone: boolean) => void) => Child} build @returns {Promise<boolean>}
 */
export function openDialog(title: string, build: (close: (isDone: boolean) => void) => Child): Promise<boolean>;
export function messageOf(error: unknown): string;
export function closeDialogs(): void;
export function confirmed(question: string, consequence: string, verb: string): Promise<boolean>;
import type { Child } from './dom.js';
