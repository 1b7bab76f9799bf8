/** @typedef {{ x: number, y: number }} Point */
/** @param {SVGElement} element @param {Point} point */
export function put(element: SVGElement, { x, y }: Point, scale?: number): void;
/**
 * Puts pieces on their spots. Those that share a spot shrink and make room for each other.
 * @param {SVGElement[]} pieces @param {Point[]} spots One for each piece.
 * @param {{ scale: number, room: number, across?: number }} size
 *   A lone piece's scale, the width that a crowd may fill, and a piece's own width.
 */
export function arrange(pieces: SVGElement[], spots: Point[], { scale, room, across }: {
    scale: number;
    room: number;
    across?: number;
}): void;
export function shape(seat: number): SVGPathElement;
export function badge(seat: number): SVGSVGElement;
export function piece(...children: Child[]): SVGGElement;
export type Point = {
    x: number;
    y: number;
};
import type { Child } from '../ui/dom.js';
