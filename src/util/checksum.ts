/**
 * Lets `diff` tell code that this library wrote from code that a JSON patch or an editor has changed.
 *
 * It is no signature: whoever can change the program can write any annotation.
 */
import { Manifest, PREFIX } from './manifest';
import { sha256 } from './names';

/** Holds `checksumOf` the object as it was synthesized. */
export const CHECKSUM_ANNOTATION = `${PREFIX}/checksum`;

/** The JSON pointers that the program's patches touch, apart by spaces. */
export const PATCHED_ANNOTATION = `${PREFIX}/patched`;

/** The fields that kustomize rewrites when it renames objects, adds labels or mirrors images. */
const REWRITTEN = new Set([
  'metadata', 'selector', 'serviceAccountName', 'image', 'imagePullSecrets', 'secretName', 'resourceNames', 'namespace',
]);
const NAMES_AN_OBJECT = /^((configMap|secret)(Ref|KeyRef)?|roleRef|subjects)$/;

/** A value with its keys in order and its nulls dropped, so that no YAML tool changes its hash. */
function canonical(value: unknown, isKept: (key: string, parent: string) => boolean, parent = ''): unknown {
  if (Array.isArray(value)) {
    return value.map((item) => canonical(item, isKept, parent));
  }
  if (typeof value !== 'object' || value === null) {
    return value;
  }
  const map = value as Record<string, unknown>;
  const sorted = Object.create(null) as Record<string, unknown>;
  for (const key of Object.keys(map).sort()) {
    if (map[key] !== null && map[key] !== undefined && isKept(key, parent)) {
      sorted[key] = canonical(map[key], isKept, key);
    }
  }
  return sorted;
}

function contentOf({ metadata, status, ...content }: Manifest): object {
  return { ...content, patched: metadata.annotations?.[PATCHED_ANNOTATION] };
}

/** What an object runs, without what kustomize rewrites. */
export function codeOf(manifest: Manifest): unknown {
  return canonical(
    contentOf(manifest), (key, parent) => !REWRITTEN.has(key) && !(key === 'name' && NAMES_AN_OBJECT.test(parent)),
  );
}

/** `<hash of its content>.<hash of its code>` */
export function checksumOf(manifest: Manifest): string {
  return [canonical(contentOf(manifest), () => true), codeOf(manifest)]
    .map((part) => sha256(JSON.stringify(part)).slice(0, 10))
    .join('.');
}

function annotated(manifest: Manifest, key: string, value: string): Manifest {
  return { ...manifest, metadata: { ...manifest.metadata, annotations: { ...manifest.metadata.annotations, [key]: value } } };
}

/** @param patched the JSON pointers of the program's patches */
export function withChecksum(manifest: Manifest, patched: readonly string[]): Manifest {
  const marked = patched.length > 0 ? annotated(manifest, PATCHED_ANNOTATION, patched.join(' ')) : manifest;
  return annotated(marked, CHECKSUM_ANNOTATION, checksumOf(marked));
}
