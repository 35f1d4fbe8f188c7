// The generated classes stay a file for each API group.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, Plugin } from 'esbuild';
import { COMMON, LIB, scriptsIn } from './lib';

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

/** Swaps that filter, and the spread that each manifest starts with, for faster code with the same result. */
function faster(code: string): string {
  const filtered = code.replaceAll(SLOW_FILTER, 'definedFields(result)');
  return `${filtered.replace(/\.\.\.(\w+\.GVK),/g, 'apiVersion: $1.apiVersion, kind: $1.kind,')}\n${definedFields}`;
}

const tuning: Plugin = {
  name: 'tuning',
  setup: bundler => bundler.onLoad({ filter: /\.js$/ }, ({ path }) => ({ contents: faster(readFileSync(path, 'utf8')) })),
};

export function buildClasses() {
  const outdir = join(LIB, 'imports');
  return build({ ...COMMON, entryPoints: scriptsIn(outdir), outdir, minifyWhitespace: true, plugins: [tuning] });
}
