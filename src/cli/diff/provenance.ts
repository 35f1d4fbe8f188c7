/** Whether the code in an object is this library's own, by the checksum that synthesis gave it. */
import { isDeepStrictEqual } from 'node:util';
import { differences } from './edit';
import { CHECKSUM_ANNOTATION, checksumOf, codeOf, PATCHED_ANNOTATION } from '../../util/checksum';
import { Manifest } from '../../util/manifest';
import { annotation, textAt, valueAt } from '../../util/paths';

/** Whether the whole object, and whether its code alone, is as it was synthesized. */
function matches(manifest: Manifest): { content: boolean; code: boolean } {
  const [stated, actual] = [textAt(manifest, annotation(CHECKSUM_ANNOTATION)), checksumOf(manifest)].map((sum) => sum.split('.'));
  return { content: stated[0] === actual[0], code: stated[1] === actual[1] };
}

/** What the patches of one pointer have put into an object. `count` patches that append have each added an item. */
function patchedValue(manifest: Manifest | undefined, pointer: string, count: number): unknown {
  const steps = pointer.split('/').slice(1).map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
  return steps.at(-1) === '-' ? [valueAt(manifest, steps.slice(0, -1))].flat().slice(-count) : valueAt(manifest, steps);
}

function newPatches(before: Manifest | undefined, after: Manifest): string[] {
  const pointers = textAt(after, annotation(PATCHED_ANNOTATION)).split(' ').filter(Boolean);
  return [...new Set(pointers)].filter((pointer) => {
    const count = pointers.filter((other) => other === pointer).length;
    return !before || !isDeepStrictEqual(patchedValue(before, pointer, count), patchedValue(after, pointer, count));
  });
}

/**
 * Says how the new version of an object holds code that is neither this library's nor was in the old version.
 *
 * Undefined for an upgrade of the library, an edit of its props, and a patch that the old version had too.
 */
export function foreignCode(before: Manifest | undefined, after: Manifest): string | undefined {
  const now = matches(after);
  // kustomize rewrites the names in both outputs, or in neither.
  if (now.content || (now.code && !(before && matches(before).content))) {
    const patches = newPatches(before, after);
    return patches.length > 0 ? `your program has a JSON patch on ${patches.join(', ')}` : undefined;
  }
  const read = now.code ? ({ metadata: _, ...content }: Manifest): unknown => content : codeOf;
  const changed = before && differences(read(before), read(after)).map((field) => field.join('.'));
  if (changed?.length === 0) {
    return undefined;
  }
  return `it was edited after synthesis${changed ? `, in ${changed.join(', ')}` : ''}`;
}
