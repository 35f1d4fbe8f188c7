// Synthesizes the named examples, or all, with `cdk8s synth`.
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { cdk8s } from './cdk8s';

const root = join(__dirname, '..');
const named = process.argv.slice(2);
const files = named.length > 0 ? named : readdirSync(join(root, 'examples')).filter(file => file.endsWith('.ts'));

for (const name of files.map(file => basename(file, '.ts'))) {
  const app = `tsx --tsconfig examples/tsconfig.json examples/${name}.ts`;
  console.log(`examples/${name}.ts`);
  process.stdout.write(cdk8s(['synth', '--app', app, '--output', `dist/examples/${name}`], root));
}
