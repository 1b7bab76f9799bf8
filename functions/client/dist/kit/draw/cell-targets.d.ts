/**
 * Makes each whole cell that a move starts or ends on a target for that move, however small its pieces are drawn.
 * @param {number} size A cell's width. @param {string} question Asked when a cell stands for several moves.
 */
export function cellTargets(size: number, question: string): {
    element: SVGGElement;
    tap: (cell: Point) => void;
    /** @param {Point} cell */
    isLanding: (cell: Point) => boolean;
    /** @param {Hop[]} hops */
    offer(hops: Hop[]): void;
};
/**
 * `label` names the piece. One that enters has no `from`.
 */
export type Hop = {
    from?: Point;
    to: Point;
    label: string;
    choose: () => void;
};
import type { Point } from './tokens.js';
