/**
 * A button whose action may be slow or fail: it answers taps meanwhile with a sign, and shows the error.
 * @param {Child} label @param {(event: UIEvent) => unknown} action @param {Attributes} [attributes]
 */
export function button(label: Child, action: (event: UIEvent) => unknown, attributes?: Attributes): HTMLButtonElement;
/** A form that shows its failure at the field to blame, or else just above its last child. @param {() => unknown} submit @param {Child[]} children */
export function form(submit: () => unknown, ...children: Child[]): HTMLFormElement;
/** @param {string} label @param {HTMLInputElement | HTMLSelectElement} control @param {string} [help] */
export function field(label: string, control: HTMLInputElement | HTMLSelectElement, help?: string): HTMLDivElement;
/**
 * Puts a list's first page into `container`, and returns it with a button that adds the next.
 * @template T
 * @param {(cursor?: string) => Promise<{ items: T[], nextCursor?: string | null }>} loadPage
 * @param {(item: T) => Element} row
 * @param {{ container: Element, frame?: Element, empty: Child }} parts `frame` is what holds the container, if anything.
 * @returns {Promise<Child>}
 */
export function pagedList<T>(loadPage: (cursor?: string) => Promise<{
    items: T[];
    nextCursor?: string | null;
}>, row: (item: T) => Element, { container, frame, empty }: {
    container: Element;
    frame?: Element;
    empty: Child;
}): Promise<Child>;
/** What is wrong with one field. A form shows it there. */
export class FieldProblem extends Error {
    /** @param {HTMLElement} control @param {string} message */
    constructor(control: HTMLElement, message: string);
    control: HTMLElement;
}
export function submitButton(label: string): HTMLButtonElement;
export function select(labels: Record<string, string>, chosen: string, attributes?: Attributes): HTMLSelectElement;
export function checkbox(checked: boolean): HTMLInputElement;
export function emptyState(message: string, ...actions: Child[]): HTMLDivElement;
export function tabs(label: string, links: {
    text: string;
    href: string;
    isCurrent: boolean;
}[]): HTMLElement;
import type { Child } from './dom.js';
import type { Attributes } from './dom.js';
