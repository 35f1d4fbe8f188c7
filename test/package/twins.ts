import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/assembly';
import { run, tool } from './shell';

/** Copies one of the programs in twins/, which all say the same, into a folder. */
export function copyTwin(name: string, folder: string, as = name): void {
  copyFileSync(join(__dirname, 'twins', name), join(folder, as));
}

/** What a command that runs a twin writes. */
export function synthesized(folder: string, command: string[]): string {
  rmSync(join(folder, 'dist'), { recursive: true, force: true });
  run(folder, command);
  return readFileSync(join(folder, 'dist', 'shop.k8s.yaml'), 'utf8');
}

/** What the TypeScript twin writes when it runs on the source, with no packaging in between. */
export function expectedOutput(folder: string): string {
  const tsconfig = join(ROOT, 'test', 'tsconfig.json');
  const output = synthesized(folder, [tool('tsx'), '--tsconfig', tsconfig, join(__dirname, 'twins', 'main.ts')]);
  expect(output).toContain('kind: DBInstance');
  expect(output).toContain('name: ORDERS_PGHOST');
  return output;
}
