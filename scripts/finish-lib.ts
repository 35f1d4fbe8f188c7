// Makes what jsii left in lib/ quick to load.
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync, BuildOptions } from 'esbuild';
import { ROOT } from './assembly';
import { bundleLibrary } from './bundle-lib';
import { LAZY_INDEX, LAZY_NAMESPACES } from './lazy-index';

/** Drops the comments and the inline source maps, which are most of the bytes. The comments stay in the .d.ts files. */
function strip(folder: string, options: BuildOptions = {}): void {
  const outdir = join(ROOT, 'lib', folder);
  const files = readdirSync(outdir, { recursive: true, encoding: 'utf8' }).filter(file => file.endsWith('.js'));
  const entryPoints = files.map(file => join(outdir, file));
  buildSync({ entryPoints, outdir, allowOverwrite: true, platform: 'node', format: 'cjs', target: 'node20', ...options });
}

strip('src');
strip('imports', { minifyWhitespace: true });
writeFileSync(join(ROOT, 'lib', 'src', 'index.js'), LAZY_INDEX);
writeFileSync(join(ROOT, 'lib', 'src', 'namespaces.js'), LAZY_NAMESPACES);
void bundleLibrary();
