// The processor time of every route and command, on a site of a usual size and on one of ten times it.

import { median, show } from '../support/report.js';
import { CLASSIC } from './cases/classic.js';
import { GAMES } from './cases/games.js';
import { MESSAGES } from './cases/messages.js';
import { PLAYERS } from './cases/players.js';
import { TOURNAMENTS } from './cases/tournaments.js';
import { OPERATIONS } from './client.js';
import { COMMANDS } from './commands.js';
import { fill } from './fill.js';
import { FEW, measure } from './measure.js';
import { startProvider } from './provider.js';
import { Site, USUAL } from './site.js';

/** @typedef {import("./fill.js").FullSite} FullSite */
/** @typedef {import("../support/report.js").Figure} Figure */
/** @typedef {{what: string, size?: import("./site.js").Size, micros: (site: FullSite) => Promise<number>}} Subject */

const SCALES = [1, 10];
const CASES = { ...GAMES, ...MESSAGES, ...PLAYERS, ...TOURNAMENTS, ...CLASSIC };

/** @returns {Subject[]} */
function requests() {
  const measured = Object.keys(CASES).map((name) => name.split(', ')[0]);
  const missing = Object.keys(OPERATIONS).filter((operation) => !measured.includes(operation));
  if (missing.length) throw new Error(`These operations have no case: ${missing.join(', ')}`);
  return Object.entries(CASES).map(([name, theCase], i) => {
    const { method, route } = OPERATIONS[measured[i]];
    const what = name.replace(measured[i], `${method} ${route}`);
    return { what, size: theCase.size, micros: (site) => measure(site, measured[i], theCase) };
  });
}

/** @returns {Subject[]} */
const commands = () =>
  Object.entries(COMMANDS).map(([name, command]) => ({
    what: `parlour ${name}`,
    size: command.size,
    async micros(site) {
      const samples = [];
      while (samples.length < FEW) samples.push(await command.micros(site));
      return median(samples);
    },
  }));

/**
 * The sites take turns, so that a busy moment slows both alike.
 * @param {Subject[]} subjects @param {FullSite[]} sites
 * @returns {Promise<Figure[]>}
 */
async function worstFirst(subjects, sites) {
  const rows = [];
  for (const { what, size, micros } of subjects) {
    const [usual, tenfold] = [(await micros(sites[0])) / 1000, (await micros(sites[1])) / 1000];
    const sizes = size ? ` (${SCALES.map((scale) => show(USUAL[size] * scale)).join(', then ')} ${size})` : '';
    const parlour = `${show(usual, 2)}, then ${show(tenfold, 2)} ms: ${show(tenfold / usual, 1)}×`;
    rows.push({ tenfold, figure: { what: what + sizes, parlour } });
  }
  return rows.sort((a, b) => b.tenfold - a.tenfold).map(({ figure }) => figure);
}

/** @returns {AsyncIterable<Figure>} */
export async function* routes() {
  const lists = [requests(), commands()];
  const provider = await startProvider();
  const sites = await Promise.all(SCALES.map(async (scale) => fill(await Site.start(scale, provider))));
  for (const subjects of lists) yield* await worstFirst(subjects, sites);
}
