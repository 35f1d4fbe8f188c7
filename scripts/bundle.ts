// Rewrites what jsii left in lib/ so that it loads fast: see "How it stays fast" in docs/performance.md.
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Type, TypeKind } from '@jsii/spec';
import { build, BuildOptions, Plugin } from 'esbuild';
import { loadAssembly, ROOT } from './assembly';

const LIB = join(ROOT, 'lib');
const COMMON = {
  platform: 'node', format: 'cjs', target: 'node20', absWorkingDir: ROOT, write: false, allowOverwrite: true,
} satisfies BuildOptions;

const values = Object.values(loadAssembly().types ?? {}).filter(type => type.kind !== TypeKind.Interface);
const topLevel = values.filter(type => !type.namespace);
const namespaces = [...new Set(values.flatMap(type => type.namespace ?? []))];

/** Statements that give an object a getter for each type, which loads the type's module. */
function getters(object: string, types: Type[]): string[] {
  return types.map(({ name, locationInModule }) => {
    const file = `../${locationInModule!.filename.replace(/\.ts$/, '')}`;
    return `lazy(${object}, '${name}', () => require('${file}').${name});`;
  });
}

/** Stands in for src/index.ts. Importing from an ES module reads every export, so a namespace's members are lazy too. */
const lazyIndex = [
  'const lazy = (object, name, get) => Object.defineProperty(object, name, { enumerable: true, configurable: true, get });',
  "Object.defineProperty(exports, '__esModule', { value: true });",
  ...getters('exports', topLevel),
  ...namespaces.flatMap(name => [
    `exports.${name} = {};`,
    ...getters(`exports.${name}`, values.filter(type => type.namespace === name)),
  ]),
].join('\n');

/** Keeps the generated classes, which are most of the code, in files of their own. */
function importsAt(folder: string): Plugin {
  return {
    name: 'imports',
    setup: bundler => bundler.onResolve({ filter: /^(\.\.\/)+imports\// }, ({ path }) =>
      ({ path: `${folder}/${basename(path)}.js`, external: true })),
  };
}

function scriptsIn(folder: string): string[] {
  const files = readdirSync(join(LIB, folder), { recursive: true, encoding: 'utf8' });
  return files.filter(file => file.endsWith('.js')).map(file => join(LIB, folder, file));
}

async function main(): Promise<void> {
  const bundled = { ...COMMON, bundle: true, packages: 'external' } satisfies BuildOptions;
  const results = [
    await build({
      ...bundled,
      stdin: { contents: lazyIndex, resolveDir: join(LIB, 'src') },
      outfile: join(LIB, 'src/index.js'),
      plugins: [importsAt('../imports')],
      // Never runs: Node.js reads the names for ES modules off this text.
      footer: { js: `0 && (module.exports = { ${[...topLevel.map(type => type.name), ...namespaces].join(', ')} });` },
    }),
    await build({
      ...bundled,
      entryPoints: [join(LIB, 'src/cli/main.js')],
      outfile: join(LIB, 'src/cli/main.js'),
      plugins: [importsAt('../../imports')],
    }),
    await build({ ...COMMON, entryPoints: scriptsIn('imports'), outdir: join(LIB, 'imports'), minifyWhitespace: true }),
  ];

  scriptsIn('src').forEach(file => rmSync(file));
  for (const { path, contents, text } of results.flatMap(result => result.outputFiles)) {
    writeFileSync(path, contents, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
  }
}

void main();
