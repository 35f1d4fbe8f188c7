import { lstatSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sha256 } from '../../util/names';
import { InputError } from '../command';

/** Every file has this in a comment. Its checksum shows that an export wrote the file, and that nobody has edited it. */
export const STAMP = 'Written by cdk8s-cloud-database export. Do not edit. Checksum:';

const STAMPED = new RegExp(`(${STAMP}) ([0-9a-f]{16})`);

/** Paths inside the output folder, with their content. */
export type Files = Readonly<Record<string, string>>;

function checksum(text: string): string {
  // Git may have changed the line ends on the way.
  return sha256(text.replaceAll('\r\n', '\n')).slice(0, 16);
}

/** What an earlier export wrote at this path; undefined if nothing is there. Anything else there is an error. */
export function earlierExport(path: string): string | undefined {
  const entry = lstatSync(path, { throwIfNoEntry: false });
  if (entry === undefined) {
    return undefined;
  }
  const text = entry.isFile() ? readFileSync(path, 'utf8') : '';
  const [, , stated] = STAMPED.exec(text) ?? [];
  if (stated !== checksum(text.replace(STAMPED, '$1'))) {
    const what = stated === undefined ? 'this file was not written by an export' : 'this file was edited after the export';
    throw new InputError(`${path}: ${what}, so nothing was written; move it away, or export to another folder`);
  }
  return text;
}

/** Writes all of the files, or none if one of them would overwrite somebody's work. Returns their paths. */
export function writeFiles(folder: string, files: Files): string[] {
  const targets = Object.entries(files).map(([name, text]) => ({ path: join(folder, name), text }));
  targets.forEach(({ path }) => earlierExport(path));
  for (const { path, text } of targets) {
    // Half a file would lack objects, and whatever deploys it would delete them.
    const settings = `${path}.${process.pid}.tmp`;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(settings, text.replace(STAMP, `${STAMP} ${checksum(text)}`), { flag: 'wx' });
    renameSync(settings, path);
  }
  return targets.map(({ path }) => path);
}
