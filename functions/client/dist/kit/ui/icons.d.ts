export function icon(name: IconName): SVGSVGElement;
export type IconName = keyof typeof OUTLINES;
declare namespace OUTLINES {
    let play: string;
    let lobby: string;
    let games: string;
    let trophy: string;
    let bracket: string;
    let friends: string;
    let person: string;
    let first: string;
    let back: string;
    let forward: string;
    let last: string;
    let run: string;
    let pause: string;
    let close: string;
    let link: string;
    let message: string;
    let hint: string;
}
export {};
