/* global BOARD_FILES */
/** @import { AnyKit, Kind } from '../types.js' */
import { api, cached } from './client.js';
import { byFamily } from './families.js';
import { sitePath } from './sub-path.js';

/** The kinds of game that the server offers. The client has no list of its own. */
export const loadKinds = cached(async () => byFamily((await api('get', '/v1/kinds')).items));

/** With those that are no longer on offer, whose games still open. */
const loadEveryKind = cached(async () => byFamily((await api('get', '/v1/kinds', { query: { all: true } })).items));

/** For news, which is told even if the kinds cannot be read. @param {string} name */
export const titleOf = (name) =>
  findKind(name).then(
    ({ title }) => title,
    () => name,
  );

/** @param {string} name */
export async function findKind(name) {
  const isIt = (/** @type {Kind} */ { kind }) => kind === name;
  const offered = (await loadKinds()).find(isIt);
  const kind = offered ?? (await loadEveryKind()).find(isIt);
  if (!kind) throw new Error(`This site has no game called “${name}”.`);
  return offered ?? { ...kind, isWithdrawn: true };
}

/** The built-in kits by kind, once `fetchAllKits` has been called. @type {Promise<Record<string, AnyKit> | null> | null} */
let allKits = null;

/** For a page that draws every game: one request in place of one each. If it fails, each kit is fetched by itself. @param {Kind[]} kinds */
export function fetchAllKits(kinds) {
  if (kinds.filter(({ kind }) => Object.hasOwn(BOARD_FILES.byKind, kind)).length < 2) return;
  allKits ??= import(sitePath(BOARD_FILES.all)).catch(() => null);
}

/** A board from another crate. It is fetched meanwhile, and `importBoard` tells of its errors. @param {string} address */
async function importAdded(address) {
  import(address).catch(() => {});
  return (await import(sitePath('/client/authoring/board-errors.js'))).importBoard(address);
}

/** @param {string} kind @returns {Promise<AnyKit>} */
async function importKit(kind) {
  const bundled = Object.hasOwn(BOARD_FILES.byKind, kind) && BOARD_FILES.byKind[kind];
  if (!bundled) return importAdded(sitePath(`/client/boards/${kind}.js`));
  return (await allKits)?.[kind] ?? (await import(sitePath(bundled))).default;
}

/** All that the client knows of one kind of game, from `boards/KIND.js`. @param {Kind} kind */
export async function loadKit({ kind, title }) {
  try {
    const kit = await importKit(kind);
    // Its sheets go last, because a board of the same family may have brought its own copy of one that this overrides.
    const sheets = [kit.styles].flat();
    const others = document.adoptedStyleSheets.filter((sheet) => !sheets.includes(sheet));
    document.adoptedStyleSheets = [...others, ...sheets];
    return kit;
  } catch (error) {
    throw new Error(`The board of ${title} could not be loaded.`, { cause: error });
  }
}
