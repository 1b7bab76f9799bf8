/** @template {Element} E @param {E} element @param {Attributes} attributes */
export function set<E extends Element>(element: E, attributes: Attributes): E;
/** Sets an element's one handler for a type of event. @param {Element} element @param {string} type @param {EventListener | null} handler */
export function listen(element: Element, type: string, handler: EventListener | null): void;
/** Replaces an element's children. @template {Element} E @param {E} element @param {Child[]} children */
export function fill<E extends Element>(element: E, ...children: Child[]): E;
/**
 * For boards: refills an element only if its inputs have changed. Pages use `patch`, which has no inputs to forget.
 * @param {Element} element @param {unknown} inputs @param {() => Child} build
 */
export function redraw(element: Element, inputs: unknown, build: () => Child): void;
/** A template tag for style sheets, which the content security policy allows only as objects. @param {TemplateStringsArray} text */
export function css(text: TemplateStringsArray): CSSStyleSheet;
/** Repeats a task until the signal aborts. @param {number} ms @param {AbortSignal} signal @param {() => unknown} task */
export function every(ms: number, signal: AbortSignal, task: () => unknown): void;
export function h<T extends keyof HTMLElementTagNameMap>(tag: T, attributes?: Attributes, ...children: Child[]): HTMLElementTagNameMap[T];
export function svg<T extends keyof SVGElementTagNameMap>(tag: T, attributes?: Attributes, ...children: Child[]): SVGElementTagNameMap[T];
export function handlersOf(element: Element & {
    handlers?: Record<string, EventListener | null>;
}): Record<string, EventListener | null>;
/**
 * Builders for HTML and SVG. A string always becomes text, so no name can ever be read as markup.
 */
export type Leaf = Node | string | number | false | null | undefined;
/**
 * Builders for HTML and SVG. A string always becomes text, so no name can ever be read as markup.
 */
export type Child = Leaf | readonly (Leaf | readonly Leaf[])[];
/**
 * A function listens to the event that it is named after (`onclick`); `false` and `null` leave the attribute out.
 */
export type Attributes = Record<string, string | number | boolean | null | undefined | ((event: UIEvent) => unknown)>;
