// The types of all that a board may import from the client. `parlour new` copies them to a project's kit/.

import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import ts from 'typescript';

const MODULES = [
  ...['cell-targets', 'dice', 'parts', 'race', 'tokens'].map((name) => `draw/${name}`),
  ...['dom', 'feedback', 'icons', 'widgets', 'words'].map((name) => `ui/${name}`),
];
/** Those modules name these in a few helpers for pages. A project has none of the API's types. */
const LEFT_OPEN = ['AnyKit', 'GameSummary', 'Kind'].map((name) => `export type ${name} = any;\n`).join('');

/** @param {string} client The client's folder. @param {string} outDir @returns {{ path: string, text: string }[]} */
export function kitTypes(client, outDir) {
  const types = `${readFileSync(join(client, 'kit.d.ts'), 'utf8')}\n${LEFT_OPEN}`;
  const { config } = ts.readConfigFile(join(client, '../../tsconfig.json'), ts.sys.readFile);
  const emitting = { noEmit: false, declaration: true, emitDeclarationOnly: true, newLine: 'lf', outDir, rootDir: '.' };
  const { options } = ts.convertCompilerOptionsFromJson({ ...config.compilerOptions, ...emitting }, client);
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => (resolve(path) === join(client, 'types.d.ts') ? types : ts.sys.readFile(path));
  const sources = MODULES.map((name) => join(client, `${name}.js`));
  const program = ts.createProgram(sources, options, host);

  const files = [{ path: join(outDir, 'types.d.ts'), text: types }];
  for (const source of sources) {
    const { diagnostics } = program.emit(program.getSourceFile(source), (path, text) =>
      files.push({ path: resolve(path), text }),
    );
    if (diagnostics.length) throw new Error(ts.formatDiagnostics(diagnostics, host));
  }
  return files;
}
