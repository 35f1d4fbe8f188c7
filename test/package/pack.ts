import { mkdirSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../../scripts/assembly';
import { run, TARBALL } from './shell';

/** Packs what `npm run compile` built, once for the whole tier. */
export default function pack(): void {
  const folder = dirname(TARBALL);
  mkdirSync(folder, { recursive: true });
  const name = run(ROOT, ['npm', 'pack', '--silent', '--pack-destination', folder]).trim();
  renameSync(join(folder, name), TARBALL);
}
