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
import { builtPath, COMMON, CORE, CORE_MODULES, ownBundles, requirePath } from './module-graph';

const assembly = loadAssembly();
const classes = ownTypes(assembly).filter(type => type.kind === TypeKind.Class);
const classesIn = (file: string) => classes.filter(type => type.locationInModule!.filename === file);
const hasClass = (file: string) => classesIn(file).length > 0;
const fromRoot = (path: string) => relative(ROOT, path).replaceAll('\\', '/');

/** The names that each module of the core exports. */
function coreExports(): { entryPoint?: string; exports: string[] }[] {
  const options = { ...COMMON, entryPoints: CORE_MODULES, format: 'esm', outdir: 'lib' } satisfies BuildOptions;
  return Object.values(buildSync({ ...options, write: false, metafile: true }).metafile.outputs);
}

const CORE_EXPORTS = coreExports();
const CORE_NAMES = CORE_EXPORTS.flatMap(({ exports }) => exports);

/** The core's entry. The build fails if two of its modules export one name. */
const CORE_ENTRY = [
  ...CORE_EXPORTS.map(({ entryPoint, exports }) => `import { ${exports.join(', ')} } from './${entryPoint}';`),
  `module.exports = { ${CORE_NAMES.join(', ')} };`,
].join('\n');

/** A module that requires another once, for a whole bundle: Node.js would resolve the path again for each import. */
function requireOnce(path: string): string {
  const names = path.startsWith('.') ? CORE_NAMES : Object.keys(require(path));
  const exports = names.map(name => `export const ${name} = /* @__PURE__ */ read('${name}');`);
  return `const loaded = require('${path}'), read = name => loaded[name]; ${exports.join(' ')}`;
}

/** Leaves out what loads lazily, the core, and other modules' public classes, of which there must be one copy. */
function boundary(output: string): Plugin {
  return {
    name: 'boundary',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /./, namespace: 'once' }, ({ path }) => ({ path, external: true }));
      onLoad({ filter: /./, namespace: 'once' }, ({ path }) => ({ contents: requireOnce(path) }));
      onResolve({ filter: /^(cdk8s|constructs)$/ }, ({ path }) => ({ path, namespace: 'once' }));
      onResolve({ filter: /^\./ }, ({ path, resolveDir, kind }) => {
        const target = fromRoot(join(resolveDir, path));
        const module = `${target}.ts`;
        if (CORE_MODULES.includes(module)) {
          return output === CORE ? undefined : { path: requirePath(output, module), namespace: 'once' };
        }
        const isOutside = kind === 'require-call' || (kind === 'import-statement' && hasClass(module));
        return isOutside ? { path: requirePath(output, target), external: true } : undefined;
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

export async function bundleLibrary(): Promise<void> {
  // For the command, whose files are not bundled.
  for (const module of CORE_MODULES) {
    const text = `module.exports = require('${requirePath(module, module)}');\n`;
    writeFileSync(join(ROOT, 'lib', builtPath(module)), text);
  }
  await Promise.all([
    bundle(CORE, { stdin: { contents: CORE_ENTRY, resolveDir: ROOT }, banner: { js: '"use strict";' } }),
    ...ownBundles(hasClass).map(entry => bundle(builtPath(entry), { entryPoints: [entry] })),
  ]);
}
