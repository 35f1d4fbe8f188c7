import { createReadStream, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError, Io } from '../command';
import { withMigrationsAsHooks } from '../../database/users/helm-hook';
import { HELM_BRACES } from '../../util/manifest';

/** The most that one argument may hold: over 2,000 databases. */
export const MAX_MEBIBYTES = 64;

const MAX_BYTES = MAX_MEBIBYTES * 2 ** 20;

/** Parsing takes memory for each value, however short. Real manifests of `MAX_MEBIBYTES` have fewer than this. */
const MAX_VALUES = 4_000_000;

/** What starts a value in YAML or JSON. It also matches inside text, so a count of it is an upper bound. */
const VALUE_START = /[,[{]|[-:?]\s/g;

const KUSTOMIZATION_FILE = /(^|[\\/])kustomization\.ya?ml$/i;

const HELM_TEMPLATE = /(^|[\\/])templates[\\/]/;

export const MANIFEST_FILE = /\.(ya?ml|json)$/i;

/** kubectl takes UTF-16 by its mark, and Windows PowerShell's `>` writes it. */
const BYTE_ORDER_MARKS: Readonly<Record<string, string>> = { fffe: 'utf-16le', feff: 'utf-16be' };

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

/** What cdk8s and npm keep beside manifests. */
const NOT_MANIFESTS = ['construct-metadata.json', 'node_modules'];

/** What a Helm chart, such as `cdk8s synth --format helm` writes, keeps beside its `templates` and `crds`. */
const CHART_FILES = ['Chart.yaml', 'values.yaml', 'values.schema.json'];

/** The names in a folder that may be manifests or hold some. Hidden ones are version control's files and editors' copies. */
export function namesIn(folder: string): string[] {
  const names = readdirSync(folder);
  const skipped = [...NOT_MANIFESTS, ...(names.includes(CHART_FILES[0]) ? CHART_FILES : [])];
  return names.filter((name) => !name.startsWith('.') && !skipped.includes(name)).sort();
}

function filesUnder(folder: string): string[] {
  return namesIn(folder).flatMap((name) => {
    const path = join(folder, name);
    // A dangling link has no entry. It matters only if its name is a manifest's.
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
      return filesUnder(path);
    }
    return MANIFEST_FILE.test(name) ? [path] : [];
  });
}

function checkSize(path: string, bytes: number): void {
  if (bytes > MAX_BYTES) {
    throw new InputError(`${inputName(path)}: more than the limit of ${MAX_MEBIBYTES} MiB; split the input into smaller parts`);
  }
}

function checkValues(path: string, files: TextFile[]): TextFile[] {
  let values = 0;
  for (const { text } of files) {
    for (const starts = new RegExp(VALUE_START); starts.test(text);) {
      if (++values > MAX_VALUES) {
        const limit = MAX_VALUES.toLocaleString('en');
        throw new InputError(`${inputName(path)}: more than the limit of ${limit} values; split the input into smaller parts`);
      }
    }
  }
  return files;
}

/** Whether kustomize reads the file by its name. Such a file need not state its `apiVersion`. */
export function isKustomization({ name }: TextFile): boolean {
  return KUSTOMIZATION_FILE.test(name);
}

export function kustomizationError(place: string): InputError {
  return new InputError(`${place}: this is a kustomization file, not manifests; give the output of "kustomize build"`);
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
    const content = Buffer.concat(chunks);
    const encoding = BYTE_ORDER_MARKS[content.toString('hex', 0, 2)] ?? 'utf-8';
    try {
      const text = new TextDecoder(encoding, { fatal: true }).decode(content);
      const isTemplate = HELM_TEMPLATE.test(resolve(path));
      return { name, text: isTemplate ? withMigrationsAsHooks(text).replaceAll(HELM_BRACES, '{{') : text };
    } catch {
      throw new InputError(`${name}: not UTF-8 text; save it as UTF-8`);
    }
  });
}

/** Reads what `readText` does, or every YAML and JSON file under a folder, in the order of their names. */
export function readTexts(path: string, io: Io): Promise<TextFile[]> {
  return withFiles(path, async () => {
    if (path === '-' || !statSync(path).isDirectory()) {
      return checkValues(path, [await readText(path, io)]);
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
    return checkValues(path, files);
  });
}
