import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';

/** `api` is jsii's assembly. `output` maps each program of the corpus to its YAML. */
type Part = 'api' | 'output';

const FOLDER = join(__dirname, 'released');

export function readReleased(part: Part) {
  return JSON.parse(brotliDecompressSync(readFileSync(join(FOLDER, `${part}.json.br`))).toString());
}

export function writeReleased(part: Part, value: unknown): void {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(join(FOLDER, `${part}.json.br`), brotliCompressSync(JSON.stringify(value)));
}
