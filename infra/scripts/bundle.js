// Bundles the web client into functions/client/dist, which is checked in so that Cargo needs no Node.
//   --check  writes nothing, and fails if dist is stale
//   --watch  bundles after each edit, unminified and with source maps

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { build, transformSync } from 'esbuild';
import { kitTypes } from './kit-types.js';

/** @import { BuildOptions, Metafile, Plugin } from 'esbuild' */
/** @typedef {{ path: string, text: string }} File */

const CLIENT = resolve(import.meta.dirname, '../../functions/client');
const DIST = join(CLIENT, 'dist');
const FOR_ADDED_GAMES = ['plain/kit.js', 'authoring/board-errors.js', 'authoring/follow-edits.js'];
const { check, watch } = parseArgs({ options: { check: { type: 'boolean' }, watch: { type: 'boolean' } } }).values;

/** @param {string} name */
const source = (name) => readFileSync(join(CLIENT, name), 'utf8');

/** esbuild takes a style sheet in a script for any other text. @type {Plugin} */
const minifyStyles = {
  name: 'minify styles',
  setup: (build) =>
    build.onLoad({ filter: /\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(/\bcss`([^`]*)`/g, (_, styles) => {
        const { code } = transformSync(styles, { loader: 'css', minify: true, charset: 'utf8' });
        return `css\`${code}\``;
      }),
    })),
};

/** @param {BuildOptions} options */
const esbuild = (options) =>
  build({
    absWorkingDir: CLIENT,
    outdir: 'dist/linked',
    entryNames: '[name]-[hash]',
    bundle: true,
    format: 'esm',
    target: 'es2023',
    charset: 'utf8',
    minify: !watch,
    sourcemap: watch && 'inline',
    plugins: watch ? [] : [minifyStyles],
    ...options,
    metafile: true,
    write: false,
  });

/** The address of the first output that holds this source file. @param {Metafile} metafile @param {string} input */
function addressOf({ outputs }, input) {
  const path = Object.keys(outputs).find((path) => outputs[path]?.inputs[input]);
  return path?.replace('dist/', '/client/') ?? '';
}

/** Each board by itself, for its game's pages, and all of them in one file, for the home page. */
async function bundleBoards() {
  const names = readdirSync(join(CLIENT, 'boards')).filter((name) => name.endsWith('.js'));
  const kinds = names.map((name) => basename(name, '.js')).sort();
  const contents = kinds.map((kind) => `export { default as ${kind} } from './boards/${kind}.js';`).join('\n');
  const all = await esbuild({ stdin: { contents, resolveDir: CLIENT }, entryNames: 'boards-[hash]' });
  const each = await Promise.all(kinds.map((kind) => esbuild({ entryPoints: [`boards/${kind}.js`] })));
  /** @param {{ outputFiles: File[] }} built */
  const address = ({ outputFiles }) => `/client/linked/${basename(outputFiles[0]?.path ?? '')}`;
  const byKind = Object.fromEntries(each.map((built, index) => [kinds[index], address(built)]));
  return { builds: [all, ...each], addresses: { all: address(all), byKind } };
}

/** @param {object} boardAddresses */
async function bundleScripts(boardAddresses) {
  const styles = await esbuild({ entryPoints: ['styles/index.css'], sourcemap: false });
  const define = { STYLES: JSON.stringify(styles.outputFiles[0]?.text), BOARD_FILES: JSON.stringify(boardAddresses) };
  return esbuild({ entryPoints: ['main.js'], splitting: true, define });
}

/**
 * Boards from other crates import the client's modules one by one, and a browser cannot import a package by its name.
 * So a module that uses a package is served with that package linked into it.
 * @param {Metafile[]} metafiles
 */
function bundlePackages(metafiles) {
  const inputs = Object.entries(Object.assign({}, ...metafiles.map(({ inputs }) => inputs)));
  /** @param {{ path: string }} file */
  const isInPackage = ({ path }) => path.includes('node_modules');
  const users = inputs.filter(([path, { imports }]) => !isInPackage({ path }) && imports.some(isInPackage));
  /** @type {Plugin} */
  const onlyPackages = {
    name: 'only packages',
    setup: (build) =>
      build.onResolve({ filter: /^\./ }, ({ importer }) =>
        isInPackage({ path: importer }) ? null : { external: true },
      ),
  };
  const entryPoints = users.map(([path]) => ({ in: join(CLIENT, path), out: path.replace(/\.js$/, '') }));
  return esbuild({ entryPoints, outdir: 'dist', entryNames: '[dir]/[name]', plugins: [onlyPackages] });
}

/** Made once, since they take longer than all the rest. @type {File[] | undefined} */
let types;

/** @returns {Promise<File[]>} All that belongs in dist. */
async function bundle() {
  const boards = await bundleBoards();
  const scripts = await bundleScripts(boards.addresses);
  const builds = [scripts, ...boards.builds];
  const modules = await bundlePackages(builds.map(({ metafile }) => metafile));
  // Only a site with added games asks for these, by the names of their sources.
  const added = await esbuild({
    entryPoints: FOR_ADDED_GAMES,
    outdir: 'dist',
    outbase: '.',
    entryNames: '[dir]/[name]',
  });
  // A browser knows a worker by its address, so it has no hash. Not every browser runs one that is a module.
  const worker = await esbuild({
    entryPoints: ['service-worker.js'],
    outdir: 'dist',
    entryNames: '[name]',
    format: 'iife',
  });
  const page = source('index.html')
    // Not the entry point, which only imports this file and would cost a request.
    .replace('/client/main.js', addressOf(scripts.metafile, 'main.js'))
    .replace('/client/icon.svg', `data:image/svg+xml,${encodeURIComponent(source('icon.svg'))}`);
  const files = [...builds, modules, added, worker].flatMap(({ outputFiles }) => outputFiles);
  types ??= kitTypes(CLIENT, join(DIST, 'kit'));
  return [...files, ...types, { path: join(DIST, 'index.html'), text: page }];
}

/** @param {string} folder */
const filesIn = (folder) =>
  (existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [])
    .map((name) => join(folder, name))
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile());

/** Brings dist up to date, or with `--check` says how it differs. */
async function update() {
  const files = await bundle();
  const changed = files.filter(({ path, text }) => !existsSync(path) || readFileSync(path, 'utf8') !== text);
  const unused = filesIn(DIST).filter((path) => !files.some((file) => file.path === path));
  if (check) {
    const stale = [...changed.map(({ path }) => path), ...unused].map((path) => relative('.', path));
    if (stale.length) throw new Error(`The client's bundle is stale. Run \`npm run bundle\`.\n${stale.join('\n')}`);
    return;
  }
  for (const { path, text } of changed) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  for (const path of unused) rmSync(path);
  console.log(`Bundled the client: ${changed.length} of ${files.length} files changed.`);
}

/** @param {Error} error */
function fail(error) {
  // esbuild has already printed its own errors.
  if (!('errors' in error)) console.error(error.message);
  process.exitCode = 1;
}

/** Changes when a source does. It is polled, because Node's watcher loses a file that an editor saves by renaming. */
const editTimes = () =>
  filesIn(CLIENT)
    .filter((path) => !path.startsWith(DIST))
    .map((path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs)
    .join();

do {
  const bundled = editTimes();
  await update().catch(fail);
  while (watch && editTimes() === bundled) await sleep(200);
} while (watch);
