/** The squares that a piece steps on, after `from` and up to `to`. @param {number} from @param {number} to */
export const squaresBetween = (from, to) =>
  Array.from({ length: Math.abs(to - from) }, (_, index) => from + Math.sign(to - from) * (index + 1));

/** How long to rest on each square, so that a long walk is no slower than a short one. @param {number} squares */
export const stepMs = (squares) => Math.min(150, 1200 / squares);

/**
 * Walks a piece along a numbered track, a frame to a square.
 * @param {number[]} positions @param {number} seat @param {{ from: number, to: number }} move
 */
export function* walk(positions, seat, { from, to }) {
  const squares = squaresBetween(from, to);
  for (const square of squares) {
    positions[seat] = square;
    yield stepMs(squares.length);
  }
}

/** Marks the squares that the latest move left. @param {Element[]} squares @param {object[]} events */
export function markDepartures(squares, events) {
  const left = events.map((event) => 'from' in event && event.from);
  squares.forEach((square, number) => square.classList.toggle('left', left.includes(number)));
}
