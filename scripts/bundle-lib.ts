// Node.js takes longer to find and open a small file than to run it. So what nearly every program needs is one bundle, the core.
// Each other module that loads on its own, a public class or the target of a lazy `require`, is bundled with what it imports
// from outside the core, and keeps its path. Every bundle gets a source map.
//
// What two bundles import is in both, so a module outside src/cli/ may hold no state and no class for `instanceof`.
import { readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { TypeKind } from '@jsii/spec';
import { build, buildSync, BuildOptions, Plugin } from 'esbuild';
import { loadAssembly, ownTypes, ROOT } from './assembly';
import { COMMON, CORE, CORE_MODULES, ownBundles, requirePath } from './module-graph';

const assembly = loadAssembly();
const classes = ownTypes(assembly).filter(type => type.kind === TypeKind.Class);
const classesIn = (file: string) => classes.filter(type => type.locationInModule!.filename === file);
const hasClass = (file: string) => classesIn(file).length > 0;
const fromRoot = (path: string) => relative(ROOT, path).replaceAll('\\', '/');

/** Leaves out what loads lazily, the core, and other modules' public classes, of which there must be one copy. */
function boundary(output: string): Plugin {
  return {
    name: 'boundary',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^\./ }, ({ path, resolveDir, kind }) => {
        const target = fromRoot(join(resolveDir, path));
        const module = `${target}.ts`;
        const isShared = kind === 'import-statement' && output !== CORE && (CORE_MODULES.includes(module) || hasClass(module));
        return isShared || kind === 'require-call'
          ? { path: requirePath(output, CORE_MODULES.includes(module) ? module : target), external: true }
          : undefined;
      });
      // jsii marks each class like this, and its runtimes for other languages read the mark.
      // The name is set again because esbuild calls a class that refers to itself `_Database`.
      onLoad({ filter: /\.ts$/ }, ({ path }) => {
        const marks = classesIn(fromRoot(path)).map(({ name, fqn }) =>
          `${name}[Symbol.for('jsii.rtti')] = ${JSON.stringify({ fqn, version: assembly.version })};
          Object.defineProperty(${name}, 'name', { value: '${name}' });`);
        return marks.length > 0 ? { contents: readFileSync(path, 'utf8') + marks.join('\n'), loader: 'ts' } : undefined;
      });
    },
  };
}

function bundle(output: string, input: BuildOptions): Promise<unknown> {
  return build({
    ...COMMON,
    ...input,
    outfile: join('lib', output),
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 160,
    sourcemap: true,
    sourcesContent: false,
    plugins: [boundary(output)],
  });
}

/** A module that exports all that the core's modules do. The build fails if two of them export one name. */
function coreEntry(): string {
  const options = { ...COMMON, entryPoints: CORE_MODULES, format: 'esm', outdir: 'lib' } satisfies BuildOptions;
  const { metafile } = buildSync({ ...options, write: false, metafile: true });
  const modules = Object.values(metafile.outputs);
  return [
    ...modules.map(({ entryPoint, exports }) => `import { ${exports.join(', ')} } from './${entryPoint}';`),
    `module.exports = { ${modules.flatMap(({ exports }) => exports).join(', ')} };`,
  ].join('\n');
}

export async function bundleLibrary(): Promise<void> {
  // For the command, whose files are not bundled.
  for (const module of CORE_MODULES) {
    const text = `module.exports = require('${requirePath(module, module)}');\n`;
    writeFileSync(join(ROOT, 'lib', module.replace(/\.ts$/, '.js')), text);
  }
  await Promise.all([
    bundle(CORE, { stdin: { contents: coreEntry(), resolveDir: ROOT }, banner: { js: '"use strict";' } }),
    ...ownBundles(hasClass).map(entry => bundle(entry.replace(/\.ts$/, '.js'), { entryPoints: [entry] })),
  ]);
}
