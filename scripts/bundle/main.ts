// Rewrites what jsii left in lib/ so that it loads fast: see "How it stays fast" in docs/performance.md.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildChunks, loading } from './chunks';
import { buildClasses } from './classes';
import { LAZY_INDEX } from './entry';
import { scriptsIn, SRC } from './lib';

const INDEX = join(SRC, 'index.js');
const COMMAND = join(SRC, 'cli', 'main.js');

async function main(): Promise<void> {
  const modules = scriptsIn(SRC);
  const results = await Promise.all([...buildChunks(modules.filter(file => file !== INDEX)), buildClasses()]);

  modules.forEach(file => rmSync(file));
  results.flatMap(result => result.outputFiles).forEach(({ path, contents }) => writeFileSync(path, contents));
  writeFileSync(INDEX, LAZY_INDEX);
  writeFileSync(COMMAND, `#!/usr/bin/env node\n${loading(COMMAND).replace('./', '../')};\n`, { mode: 0o755 });
}

void main();
