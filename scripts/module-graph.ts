// Which modules of src/ go into which bundle.
import { posix } from 'node:path';
import { buildSync, BuildOptions } from 'esbuild';
import { ROOT } from './assembly';

export const COMMON = {
  absWorkingDir: ROOT,
  bundle: true,
  platform: 'node',
  target: 'node20',
  packages: 'external',
} satisfies BuildOptions;

const { inputs } = buildSync({ ...COMMON, entryPoints: ['src/index.ts'], write: false, metafile: true }).metafile;

function importsOf(file: string, kind: 'import-statement' | 'require-call'): string[] {
  return inputs[file].imports.filter(each => each.kind === kind && !each.external).map(({ path }) => path);
}

/** The modules themselves, and all that loads with them. */
function closure(files: string[]): string[] {
  const found = new Set(files);
  found.forEach(file => importsOf(file, 'import-statement').forEach(imported => found.add(imported)));
  return [...found];
}

/** What nearly every program loads, whatever its cloud. */
export const CORE_MODULES = closure([
  'src/database/database.ts',
  'src/database/network.ts',
  'src/database/props/cloud.ts',
  'src/database/props/engine.ts',
]);

/** The one bundle of `CORE_MODULES`, from the root of lib/. It has the exports of them all. */
export const CORE = 'src/core.js';

/** The other modules that load on their own. The command's are not bundled, nor any that imports one of those. */
export function ownBundles(hasClass: (file: string) => boolean): string[] {
  const lazy = new Set(Object.keys(inputs).flatMap(file => importsOf(file, 'require-call')));
  return Object.keys(inputs)
    .filter(file => file.endsWith('.ts') && !CORE_MODULES.includes(file) && (lazy.has(file) || hasClass(file)))
    .filter(file => !closure([file]).some(each => each.startsWith('src/cli/')));
}

/** A module's own file, from the root of lib/. */
export function builtPath(module: string): string {
  return module.replace(/\.ts$/, '.js');
}

/** The path by which one file of lib/ requires the built form of a module. Both are given from the root. */
export function requirePath(from: string, module: string): string {
  const built = CORE_MODULES.includes(module) ? CORE : builtPath(module);
  return `./${posix.relative(posix.dirname(from), built)}`;
}
