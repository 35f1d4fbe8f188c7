import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { ROOT } from '../../scripts/assembly';

/** The YAML of every program of the corpus, by name, when it runs on a built library. */
export function synthesizeCorpus(library = join(ROOT, 'lib', 'src', 'index.js')): Record<string, string> {
  const { outputFiles: [program] } = buildSync({
    entryPoints: [join(__dirname, 'corpus', 'main.ts')],
    alias: { 'cdk8s-cloud-database': library },
    external: [library, 'cdk8s', 'constructs'],
    bundle: true,
    platform: 'node',
    write: false,
  });
  const output = execFileSync(process.execPath, [], { cwd: ROOT, input: program.text, stdio: 'pipe', maxBuffer: Infinity });
  return JSON.parse(output.toString());
}
