import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { BuildOptions } from 'esbuild';
import { ROOT } from '../assembly';

export const LIB = join(ROOT, 'lib');
export const SRC = join(LIB, 'src');

export const COMMON = {
  platform: 'node', format: 'cjs', target: 'node20', absWorkingDir: ROOT, write: false, allowOverwrite: true,
} satisfies BuildOptions;

export function scriptsIn(folder: string): string[] {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return files.filter(file => file.endsWith('.js')).map(file => join(folder, file));
}
