/** @import { Kind } from '../types.js' */
import { familyHeads, familyOf } from '../api/families.js';
import { h } from './dom.js';
import { tabs } from './widgets.js';

/**
 * A tab for each family, and below them one for each kind of the chosen family, if it has several.
 * @param {Kind[]} kinds @param {Kind | undefined} chosen @param {(kind: Kind['kind']) => string} address
 * @param {string} [addressOfAll] Adds a tab for all kinds at once.
 */
export function kindTabs(kinds, chosen, address, addressOfAll) {
  const all = addressOfAll ? [{ text: 'All', href: addressOfAll, isCurrent: !chosen }] : [];
  const families = familyHeads(kinds).map((head) => {
    const isCurrent = head.family === chosen?.family;
    return { text: head.familyTitle, href: address(isCurrent ? chosen.kind : head.kind), isCurrent };
  });
  const relatives = (chosen ? familyOf(kinds, chosen) : []).map((each) => ({
    text: each.title,
    href: address(each.kind),
    isCurrent: each === chosen,
  }));
  return h(
    'div',
    { class: 'kind-tabs' },
    kinds.length > 1 && tabs('Game', [...all, ...families]),
    relatives.length > 1 && h('div', { class: 'switches' }, tabs('Version', relatives)),
  );
}
