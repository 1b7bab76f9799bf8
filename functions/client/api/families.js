/** @import { Kind, Schemas } from '../types.js' */

/** Beside the games that people know, the server's titles for these would not say how they differ. */
const SIMPLIFIED = ['goose', 'ashta', 'monopoly'];

/**
 * Puts each family's kinds together, with the one that the family is named after last, and titles them for players.
 * @param {Schemas['KindFacts'][]} facts @returns {Kind[]}
 */
export function byFamily(facts) {
  return [...new Set(facts.map(({ family }) => family))].flatMap((family) => {
    const variants = facts.filter((each) => each.family === family && each.kind !== family);
    const namesake = facts.find((each) => each.family === family && each.kind === family);
    const familyTitle = (namesake ?? variants[0])?.title ?? family;
    const title = variants.length && SIMPLIFIED.includes(family) ? `Simple ${familyTitle}` : familyTitle;
    return [...variants, ...(namesake ? [{ ...namesake, title }] : [])].map((kind) => ({ ...kind, familyTitle }));
  });
}

/** The kinds of one family, this one included. @param {Kind[]} kinds @param {Kind} kind */
export const familyOf = (kinds, { family }) => kinds.filter((each) => each.family === family);

/** Whether every game of a kind is co-operative or solitaire, so that nobody has a rival. @param {Kind} kind */
export const hasOneSide = ({ teams, maxSeats }) => teams === 1 || maxSeats === 1;

/** The kind that stands for each family. @param {Kind[]} kinds */
export const familyHeads = (kinds) => kinds.filter((kind) => kind === familyOf(kinds, kind)[0]);
