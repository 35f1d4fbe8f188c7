// Replaces what jsii left in lib/ with bundles: the library, the command, and each generated namespace. Public .d.ts files stay.
// Node.js takes longer to find and open a small file than to run it.
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Type, TypeKind } from '@jsii/spec';
import { build, BuildOptions, Plugin } from 'esbuild';
import { createProgram } from 'typescript';
import { loadAssembly, ROOT } from './assembly';

const { name: packageName, types = {}, version } = loadAssembly();
const values = Object.values(types).filter(type => type.kind !== TypeKind.Interface);
const namesOf = (list: Type[]) => JSON.stringify(list.map(type => type.name));

function lazyNamespace(namespace: string): string {
  const members = values.filter(type => type.namespace === namespace);
  const file = members[0].locationInModule!.filename.replace(/\.ts$/, '.js');
  return `export const ${namespace} = lazy(${namesOf(members)}, () => require('${packageName}/lib/${file}'));`;
}

// jsii's runtimes for other languages know a class by the mark that its compiler would have added.
// The name is set again because esbuild calls a class that refers to itself `_Database`.
const INDEX = `import * as api from '../../src/api';
export * from '../../src/api';
for (const name of ${namesOf(values.filter(type => type.kind === TypeKind.Class && !type.namespace))}) {
  const mark = { fqn: '${packageName}.' + name, version: '${version}' };
  Object.defineProperties(api[name], { name: { value: name }, [Symbol.for('jsii.rtti')]: { value: mark } });
}
const lazy = (names, load) =>
  Object.defineProperties({}, Object.fromEntries(names.map(name => [name, { enumerable: true, get: () => load()[name] }])));
${[...new Set(values.flatMap(type => type.namespace ?? []))].map(lazyNamespace).join('\n')}
`;

const outdir = join(ROOT, 'lib');
const scriptsIn = (folder: string) => readdirSync(join(outdir, folder), { recursive: true, encoding: 'utf8' })
  .filter(file => file.endsWith('.js')).map(file => `${folder}/${file.slice(0, -'.js'.length)}`);

scriptsIn('src').forEach(file => rmSync(join(outdir, `${file}.js`)));
writeFileSync(join(outdir, 'src', 'index.js'), INDEX);
// The compiler copies it, and Node.js would then take lib/ for the package's root.
rmSync(join(outdir, 'package.json'), { force: true });
// No user can import a type that the index does not lead to.
const reachable = createProgram([join(outdir, 'src', 'index.d.ts')], { noLib: true, types: [] });
readdirSync(join(outdir, 'src'), { recursive: true, encoding: 'utf8' }).map(file => join(outdir, 'src', file))
  .filter(file => file.endsWith('.d.ts') && !reachable.getSourceFile(file))
  .forEach(file => rmSync(file));

const options: BuildOptions = {
  absWorkingDir: ROOT,
  outdir,
  allowOverwrite: true,
  bundle: true,
  packages: 'external',
  platform: 'node',
  target: 'node20',
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 160,
};

/** Leaves the command out of a bundle, which then loads it from this path. */
const commandAt = (path: string): Plugin => ({
  name: 'command',
  setup: (bundler) => bundler.onResolve({ filter: /\/index$/ }, (file) =>
    (join(file.resolveDir, file.path) === join(ROOT, 'src', 'cli', 'index') ? { path, external: true } : undefined)),
});

void Promise.all([
  // Only the library's stack traces reach users, so only it has a source map.
  build({
    ...options,
    entryPoints: [{ in: 'lib/src/index.js', out: 'src/index' }],
    plugins: [commandAt('./cli/index.js')],
    sourcemap: true,
    sourcesContent: false,
  }),
  build({
    ...options,
    entryPoints: [
      ...scriptsIn('imports').map(out => ({ in: `lib/${out}.js`, out })),
      ...['src/cli/index', 'src/cli/main'].map(out => ({ in: `${out}.ts`, out })),
    ],
    plugins: [commandAt('./index.js')],
  }),
]);
