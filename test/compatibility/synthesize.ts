import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { ROOT } from '../../scripts/assembly';

export const LIBRARY = join(ROOT, 'lib', 'src', 'index.js');

/** The YAML of every program of the corpus, by name, when it runs on a built library. */
export function synthesizeCorpus(library = LIBRARY): Record<string, string> {
  const { outputFiles: [program] } = buildSync({
    entryPoints: [join(__dirname, 'corpus', 'main.ts')],
    alias: { 'cdk8s-cloud-database': library },
    external: [library, 'cdk8s', 'constructs'],
    bundle: true,
    platform: 'node',
    write: false,
  });
  const options = { cwd: ROOT, input: program.text, encoding: 'utf8', maxBuffer: Infinity } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, options);
  if (status !== 0) {
    throw new Error(stderr.replace(/^warning: .*\n/gm, ''));
  }
  return JSON.parse(stdout);
}
