/**
 * Fits a table's names, and keeps them apart: those that begin alike keep their last word, or else stay whole.
 * @param {string[]} names @param {number} most
 */
export function shortNames(names: string[], most: number): string[];
/** @typedef {{ label: string, isHint: boolean, choose: () => void }} Choice */
/** Makes part of a drawing a button for a legal move, or with null plain drawing again. @param {SVGElement} element @param {Choice | null} choice */
export function offerOn(element: SVGElement, choice: Choice | null): void;
export function surface(name: string, width: number, height: number, ...children: Child[]): SVGSVGElement;
export function scenery(...children: Child[]): SVGGElement;
export function at({ x, y }: Point, attributes: Attributes, ...children: Child[]): SVGGElement;
export function text(words: string | number, size: number, attributes?: Attributes): SVGTextElement;
export function box(width: number, height: number, attributes?: Attributes): SVGRectElement;
export function path(d: string, className: string): SVGPathElement;
export function through(points: Point[]): string;
export function shorten(name: string, most: number): string;
export function whom({ names, ownSeats }: {
    names: string[];
    ownSeats: number[];
}, seat: number): string | undefined;
export type Choice = {
    label: string;
    isHint: boolean;
    choose: () => void;
};
import type { Child } from '../ui/dom.js';
import type { Point } from './tokens.js';
import type { Attributes } from '../ui/dom.js';
