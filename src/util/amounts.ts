/** Reads cdk8s's `Size` and `Duration` by their methods, because an app may hold two copies of cdk8s. */
type Conversion = 'toGibibytes' | 'toDays' | 'toSeconds';

function conversionOf(value: unknown, method: Conversion): ((options: { integral: boolean }) => number) | undefined {
  const conversion = (value as Partial<Record<Conversion, unknown>> | undefined)?.[method];
  return typeof conversion === 'function' ? conversion.bind(value) : undefined;
}

/** The amount in one unit; NaN for a value that has no such unit. */
export function convert(value: unknown, method: Conversion): number {
  try {
    return conversionOf(value, method)?.({ integral: false }) ?? NaN;
  } catch {
    return NaN; // a Size that is no whole number of GiB
  }
}

/** A `Size` or `Duration` in words; undefined for any other value. */
export function amountOf(value: unknown): string | undefined {
  if (conversionOf(value, 'toGibibytes')) {
    const gibibytes = convert(value, 'toGibibytes');
    return Number.isNaN(gibibytes) ? 'not a whole number of GiB' : `${gibibytes} GiB`;
  }
  if (conversionOf(value, 'toDays')) {
    const days = convert(value, 'toDays');
    return days === 0 || days >= 1 ? `${days} days` : `${convert(value, 'toSeconds')} seconds`;
  }
  return undefined;
}
