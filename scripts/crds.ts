import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import sources from './crds.json';

/** An upstream CRD, pinned by tag and checksum in crds.json. */
export interface PinnedCrd {
  /** `<project>/<file>`: its place under the CRD folder. */
  readonly file: string;
  readonly url: string;
  readonly sha256: string;

  /** Whether imports/ has classes for it. The others serve only to validate our output. */
  readonly classes: boolean;
}

export const CRD_DIR = resolve(process.env.CRD_DIR || join(__dirname, '..', '.cache', 'crds'));

export const CRDS: PinnedCrd[] = Object.entries(sources).flatMap(([project, { repository, tag, crds }]) =>
  crds.map(crd => ({
    file: `${project}/${crd.file}`,
    url: `https://raw.githubusercontent.com/${repository}/${tag}/${crd.path}`,
    sha256: crd.sha256,
    classes: 'classes' in crd,
  })));

export function sha256(content: Buffer): string {
  return createHash('sha256').update(content).digest('hex');
}

/** Throws unless the content is what was pinned. */
export function verify(crd: PinnedCrd, content: Buffer, origin: string): void {
  const found = sha256(content);
  if (found !== crd.sha256) {
    throw new Error(`${origin} has the SHA-256 ${found}, but scripts/crds.json pins ${crd.sha256}`);
  }
}

/** The local path of a CRD, once its checksum is verified. */
export function crdPath(crd: PinnedCrd): string {
  const path = join(CRD_DIR, crd.file);
  if (!existsSync(path)) {
    throw new Error(`${path} is missing: run "npm run crds", or set CRD_DIR to a folder that holds ${crd.file}`);
  }
  verify(crd, readFileSync(path), path);
  return path;
}

/** The verified local paths of the CRDs whose `<project>/<file>` matches, or of all. */
export function crdPaths(pattern = /./): string[] {
  return CRDS.filter(crd => pattern.test(crd.file)).map(crdPath);
}
