/**
 * Walks a piece along a numbered track, a frame to a square.
 * @param {number[]} positions @param {number} seat @param {{ from: number, to: number }} move
 */
export function walk(positions: number[], seat: number, { from, to }: {
    from: number;
    to: number;
}): Generator<number, void, unknown>;
/** Marks the squares that the latest move left. @param {Element[]} squares @param {object[]} events */
export function markDepartures(squares: Element[], events: object[]): void;
export function squaresBetween(from: number, to: number): number[];
export function stepMs(squares: number): number;
