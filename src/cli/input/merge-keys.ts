/**
 * YAML's merge key, `<<`, as kubectl applies it: in the order of the keys, so that it overwrites a key that stands before it.
 * YAML's own rule, which js-yaml follows, is that an explicit key always wins.
 *
 * @see https://github.com/go-yaml/yaml/blob/v2.4.0/decode.go
 */
import { defineScalarTag, NOT_RESOLVED } from 'js-yaml';
import { InputError } from '../command';
import { isRecord } from '../../util/fields';

/** No plain value of YAML can hold a control character. */
const MARK = '\0<<';

/** A few lines can merge a large map into many others. */
const MAX_MERGED_KEYS = 1_000_000;

let marks = 0;

/** Reads each plain `<<` as a key of its own, since a map may have several. */
export const MERGE_TAG = defineScalarTag('!merge-key', {
  implicit: true,
  implicitFirstChars: ['<'],
  resolve: (source: string) => (source === '<<' ? MARK + marks++ : NOT_RESOLVED),
  identify: () => false,
});

function isMark(value: unknown): boolean {
  return typeof value === 'string' && value.startsWith(MARK);
}

/** Replaces the merge keys in parsed documents, in place. */
export function applyMerges(documents: unknown[], place: string): void {
  const seen = new Set<object>();
  let merged = 0;

  function entriesOf(sources: unknown): [string, unknown][] {
    // Of several maps, the first wins.
    return [sources].flat().reverse().flatMap((source) => {
      if (!isRecord(source)) {
        throw new InputError(`${place}: not valid YAML or JSON: "<<" needs a map, or a list of maps`);
      }
      const own = Object.entries(source);
      if ((merged += own.length) > MAX_MERGED_KEYS) {
        throw new InputError(`${place}: its YAML aliases expand to too many values; write the values out`);
      }
      return own;
    });
  }

  function visit(node: unknown): void {
    if (typeof node !== 'object' || node === null || seen.has(node)) {
      return;
    }
    seen.add(node);
    for (const [key, value] of Object.entries(node)) {
      visit(value);
      if (isMark(key)) {
        Reflect.deleteProperty(node, key);
      }
      const entries: [string, unknown][] = isMark(key) ? entriesOf(value) : [[key, isMark(value) ? '<<' : value]];
      // An assignment would take the key `__proto__` for the prototype.
      entries.forEach(([name, item]) =>
        Object.defineProperty(node, name, { value: item, enumerable: true, writable: true, configurable: true }));
    }
  }
  visit(documents);
}
