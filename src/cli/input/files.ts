import { createReadStream, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, Io } from '../command';

/** The most that one argument may hold: over 2,000 databases. */
export const MAX_MEBIBYTES = 64;

const MAX_BYTES = MAX_MEBIBYTES * 2 ** 20;
const MANIFEST_FILE = /\.(ya?ml|json)$/i;

export interface TextFile {
  /** What messages call it. */
  readonly name: string;
  readonly text: string;
}

/** What messages call an argument. */
export function inputName(path: string): string {
  return path === '-' ? 'standard input' : path;
}

/** Runs file operations, and reports the system's refusal as bad input. */
export async function withFiles<T>(path: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const { code, syscall, message, path: failed = path } = error as NodeJS.ErrnoException;
    if (syscall === undefined) {
      throw error;
    }
    throw new InputError(`${failed}: ${code === 'ENOENT' ? 'no such file or folder' : message}`);
  }
}

/** Hidden entries hold version control's files and editors' copies. */
function filesUnder(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => !name.startsWith('.') && name !== 'node_modules');
  return names.sort().flatMap((name) => {
    const path = join(folder, name);
    if (statSync(path).isDirectory()) {
      return filesUnder(path);
    }
    return MANIFEST_FILE.test(name) ? [path] : [];
  });
}

function checkSize(path: string, bytes: number): void {
  if (bytes > MAX_BYTES) {
    throw new InputError(`${inputName(path)}: more than the limit of ${MAX_MEBIBYTES} MiB; give a part of it at a time`);
  }
}

/** Reads a file, a pipe, or standard input for `-`. */
export function readText(path: string, io: Io): Promise<TextFile> {
  return withFiles(path, async () => {
    const name = inputName(path);
    const chunks: Buffer[] = [];
    let bytes = 0;
    // A pipe does not tell its size beforehand.
    for await (const chunk of path === '-' ? io.stdin : createReadStream(path)) {
      const buffer = Buffer.from(chunk);
      chunks.push(buffer);
      checkSize(path, (bytes += buffer.length));
    }
    try {
      return { name, text: new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(chunks)) };
    } catch {
      throw new InputError(`${name}: not UTF-8 text; save it as UTF-8`);
    }
  });
}

/** Reads what `readText` does, or every YAML and JSON file under a folder, in the order of their names. */
export function readTexts(path: string, io: Io): Promise<TextFile[]> {
  return withFiles(path, async () => {
    if (path === '-' || !statSync(path).isDirectory()) {
      return [await readText(path, io)];
    }
    const paths = filesUnder(path);
    checkSize(
      path,
      paths.reduce((bytes, file) => bytes + statSync(file).size, 0),
    );
    const files: TextFile[] = [];
    for (const file of paths) {
      files.push(await readText(file, io));
    }
    return files;
  });
}
