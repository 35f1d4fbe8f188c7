// Rewrites what jsii left in lib/ so that it loads fast: see "How it stays fast" in docs/performance.md.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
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

/** A statement that gives an object a getter for each of some types of one module. */
function getters(object: string, types: Type[]): string {
  const file = `../${types[0].locationInModule!.filename.replace(/\.ts$/, '')}`;
  return `lazy(${object}, '${types.map(type => type.name).join(' ')}', () => require('${file}'))`;
}

/** Stands in for src/index.ts. Importing from an ES module reads every export, so a namespace's members are lazy too. */
const lazyIndex = `
  function lazy(object, names, load) {
    for (const name of names.split(' ')) {
      Object.defineProperty(object, name, { enumerable: true, configurable: true, get: () => load()[name] });
    }
    return object;
  }
  Object.defineProperty(exports, '__esModule', { value: true });
  ${topLevel.map(type => getters('exports', [type])).join(';\n')};
  ${namespaces.map(name => `exports.${name} = ${getters('{}', values.filter(type => type.namespace === name))}`).join(';\n')};
`;

/** Options that bundle all of src/ that an entry reaches. The generated classes, which are most of the code, stay apart. */
function bundleInto(outfile: string) {
  const external = (path: string) => ({ path: relative(dirname(outfile), path).replaceAll(sep, '/'), external: true });
  const apart: Plugin = {
    name: 'apart',
    setup(bundler) {
      bundler.onResolve({ filter: /^(\.\.\/)+imports\// }, ({ path }) => external(join(LIB, 'imports', `${basename(path)}.js`)));
      bundler.onResolve({ filter: /^(\.\.\/)+package\.json$/ }, () => external(join(ROOT, 'package.json')));
    },
  };
  return { ...COMMON, outfile, bundle: true, packages: 'external', plugins: [apart] } satisfies BuildOptions;
}

/** How each generated `toJson_` function drops undefined fields: by copying the object once for every field that it keeps. */
const SLOW_FILTER = 'Object.entries(result).reduce((r, i) => (i[1] === undefined) ? r : ({ ...r, [i[0]]: i[1] }), {})';

function definedFields(fields: Record<string, unknown>): Record<string, unknown> {
  const defined: Record<string, unknown> = {};
  for (const name in fields) {
    if (fields[name] !== undefined) {
      defined[name] = fields[name];
    }
  }
  return defined;
}

/** Swaps that filter for a loop with the same result. */
const fastFilter: Plugin = {
  name: 'fast-filter',
  setup: bundler => bundler.onLoad({ filter: /\.js$/ }, ({ path }) => ({
    contents: `${readFileSync(path, 'utf8').replaceAll(SLOW_FILTER, 'definedFields(result)')}\n${definedFields}`,
  })),
};

function scriptsIn(folder: string): string[] {
  const files = readdirSync(join(LIB, folder), { recursive: true, encoding: 'utf8' });
  return files.filter(file => file.endsWith('.js')).map(file => join(LIB, folder, file));
}

async function main(): Promise<void> {
  const command = join(LIB, 'src/cli/main.js');
  const results = [
    await build({
      ...bundleInto(join(LIB, 'src/index.js')),
      stdin: { contents: lazyIndex, resolveDir: join(LIB, 'src') },
      // Never runs: Node.js reads the names for ES modules off this text.
      footer: { js: `0 && (module.exports = { ${[...topLevel.map(type => type.name), ...namespaces].join(', ')} });` },
    }),
    await build({ ...bundleInto(command), entryPoints: [command] }),
    await build({
      ...COMMON,
      entryPoints: scriptsIn('imports'),
      outdir: join(LIB, 'imports'),
      minifyWhitespace: true,
      plugins: [fastFilter],
    }),
  ];

  scriptsIn('src').forEach(file => rmSync(file));
  for (const { path, contents, text } of results.flatMap(result => result.outputFiles)) {
    writeFileSync(path, contents, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
  }
}

void main();
