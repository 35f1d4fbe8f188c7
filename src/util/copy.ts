/** Deeper than any props or manifest. It ends the walk of an object that holds itself. */
const MAX_DEPTH = 64;

/** Whether the value is an object literal, from any realm. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  const prototype: unknown = typeof value === 'object' && value !== null ? Object.getPrototypeOf(value) : false;
  return prototype === null || (prototype !== false && Object.getPrototypeOf(prototype) === null);
}

/** Copies lists and object literals at every depth. Anything else, such as a `Lazy` or a construct, is kept as it is. */
export function deepCopy<Value>(value: Value, depth = 0): Value {
  if (typeof value !== 'object' || depth > MAX_DEPTH) {
    return value;
  }
  if (Array.isArray(value)) {
    return value.map((item: unknown) => deepCopy(item, depth + 1)) as Value;
  }
  if (!isPlainObject(value)) {
    return value;
  }
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) {
    if (typeof copy[key] === 'object') {
      copy[key] = deepCopy(copy[key], depth + 1);
    }
  }
  return copy as Value;
}
