import { amountOf, convert } from './amounts';
import { Problems, show, suggestion } from './problems';
import { isListToken, isToken } from './tokens';

/** What a string must look like, and how to say so. */
export interface Format {
  readonly pattern: RegExp;
  readonly fix: string;
  /** Whether the value is only copied into manifests, so that a token may stand for it. */
  readonly copied?: boolean;
}

/** The format for a value that is only copied into manifests. */
export function copied({ pattern, fix }: Format): Format {
  return { pattern, fix, copied: true };
}

/** What to write in place of a name that is not a prop here, where it is one somewhere else. */
export type PropHints = (key: string) => string | undefined;

/** Every key of `T`, so that the compiler notices a prop that its reader does not know. */
export type Keys<T> = { readonly [K in keyof T]-?: true };

const AWAIT = 'synthesis does not wait for it; await it first';

type Key<T> = keyof T & string;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isPromise(value: unknown): boolean {
  return isRecord(value) && typeof value.then === 'function';
}

/** A token, as the string that it stands for, if the value is only copied; otherwise the mistake is recorded. */
export function checkToken(problems: Problems, prop: string, token: unknown, isCopied = false): string | undefined {
  if (isCopied && problems.noTokens === undefined) {
    return token as string;
  }
  const why = problems.noTokens ?? 'names or other settings are derived from this value before tokens are resolved';
  problems.describe(prop, 'a token or Lazy', `${why}; pass a plain value`);
  return undefined;
}

/** The value, if it is a string of this format; otherwise the mistake is recorded. */
export function checkString(problems: Problems, prop: string, value: unknown, format: Format): string | undefined {
  if (typeof value === 'string' && format.pattern.test(value)) {
    return value;
  }
  if (isToken(value)) {
    return checkToken(problems, prop, value, format.copied);
  }
  problems.add(
    prop,
    value,
    typeof value === 'string' || value === undefined ? format.fix : `it must be a string; ${format.fix}`,
  );
  return undefined;
}

/**
 * Reads props that may come from untyped JavaScript.
 *
 * Each reader returns undefined both for an absent prop and for a wrong one, which it records. So a
 * plan goes on with its default and finds the other mistakes too. `null` counts as absent.
 */
export class Fields<T> {
  private readonly source: Record<string, unknown>;

  /** @param prefix the prop that holds these props, such as `aws`; empty for a construct's own */
  constructor(
    source: unknown,
    keys: Keys<T>,
    public readonly problems: Problems,
    private readonly prefix = '',
    hints?: PropHints,
  ) {
    this.source = isRecord(source) ? source : {};
    if (isToken(source)) {
      this.source = {};
      problems.describe(prefix || 'props', 'a token or Lazy', 'its props are read before tokens are resolved; pass an object');
    } else if (isPromise(source)) {
      problems.describe(prefix || 'props', 'a Promise', AWAIT);
    } else if (source !== undefined && source !== null && !isRecord(source)) {
      problems.describe(prefix || 'props', Array.isArray(source) ? 'a list' : `a ${typeof source}`, 'pass an object');
    }
    for (const key of Object.keys(this.source)) {
      if (Object.hasOwn(keys, key) && isPromise(this.source[key])) {
        problems.describe(this.prop(key), 'a Promise', AWAIT);
      }
      // jsii marks the objects of other languages with keys that start with a dollar sign.
      if (!Object.hasOwn(keys, key) && !key.startsWith('$') && this.source[key] !== undefined) {
        const known = Object.keys(keys);
        const [hint, near] = [hints?.(key), suggestion(key, known)];
        if (hint !== undefined || near !== '' || prefix !== '' || !problems.allowsExtraProps) {
          problems.describe(this.prop(key), 'not a known prop', hint ?? `${near}remove it or use one of ${known.join(', ')}`);
        }
      }
    }
  }

  /** A prop's name as errors give it. */
  public prop(key: string): string {
    return this.prefix ? `${this.prefix}.${key}` : key;
  }

  public raw(key: Key<T>): unknown {
    return this.source[key] ?? undefined;
  }

  public has(key: Key<T>): boolean {
    return this.raw(key) !== undefined;
  }

  /** Records that the prop's value is wrong. */
  public reject(key: Key<T>, fix: string): undefined {
    const value = this.raw(key);
    if (isToken(value)) {
      this.problems.describe(this.prop(key), 'a token or Lazy', `it is checked before tokens are resolved; ${fix}`);
    }
    this.problems.describe(this.prop(key), amountOf(value) ?? (isRecord(value) ? 'set' : show(value)), fix);
    return undefined;
  }

  /** Records a mistake if the prop is given at all. */
  public refuse(key: Key<T>, reason: string): void {
    if (this.has(key)) {
      this.reject(key, reason);
    }
  }

  /** Records a mistake if the prop is absent. */
  public require(key: Key<T>, fix: string): void {
    if (!this.has(key)) {
      this.reject(key, fix);
    }
  }

  /** Records a mistake if the prop is not a list of at least one. */
  public requireItems(key: Key<T>, fix: string): void {
    const value = this.raw(key);
    if (!Array.isArray(value) || value.length === 0) {
      this.reject(key, fix);
    }
  }

  public string(key: Key<T>, format: Format): string | undefined {
    return this.has(key) ? this.requiredString(key, format) : undefined;
  }

  public requiredString(key: Key<T>, format: Format): string | undefined {
    return checkString(this.problems, this.prop(key), this.raw(key), format);
  }

  public boolean(key: Key<T>): boolean | undefined {
    const value = this.raw(key);
    return value === undefined || typeof value === 'boolean' ? value : this.reject(key, 'use true or false');
  }

  public integer(key: Key<T>, min: number, max: number): number | undefined {
    return this.inRange(key, this.raw(key), min, max, `use a whole number from ${min} to ${max}`);
  }

  /** A `Size`, in whole GiB. */
  public gibibytes(key: Key<T>, min: number, max: number, why = ''): number | undefined {
    const fix = `use Size.gibibytes(n), with a whole n from ${min} to ${max}${why}`;
    return this.has(key) ? this.inRange(key, convert(this.raw(key), 'toGibibytes'), min, max, fix) : undefined;
  }

  /** Whether it is a `Size` of just this many GiB. */
  public isSize(key: Key<T>, gibibytes: number): boolean {
    return convert(this.raw(key), 'toGibibytes') === gibibytes;
  }

  /** A `Duration`, in whole days. */
  public days(key: Key<T>, min: number, max: number, why = ''): number | undefined {
    const fix = `use Duration.days(n), with a whole n from ${min} to ${max}${why}`;
    return this.has(key) ? this.inRange(key, convert(this.raw(key), 'toDays'), min, max, fix) : undefined;
  }

  /** A `Duration`, in whole seconds. */
  public seconds(key: Key<T>, min: number, max: number, fix: string): number | undefined {
    return this.has(key) ? this.inRange(key, convert(this.raw(key), 'toSeconds'), min, max, fix) : undefined;
  }

  public member<E extends string>(key: Key<T>, enumName: string, members: Readonly<Record<string, E>>): E | undefined {
    const value = this.raw(key);
    if (value === undefined) {
      return undefined;
    }
    return Object.values(members).find((candidate) => candidate === value) ?? this.reject(
      key,
      `use one of ${Object.keys(members)
        .map((name) => `${enumName}.${name}`)
        .join(', ')}`,
    );
  }

  /** A list's good items. `read` gets each item with its name for errors, such as `zones[1]`. */
  public list<Item>(key: Key<T>, read: (item: unknown, prop: string) => Item | undefined): Item[] | undefined {
    const value = this.raw(key);
    if (isListToken(value)) {
      const fix = 'its length must be known before tokens are resolved; pass a list, with a token for each item if need be';
      this.problems.describe(this.prop(key), 'a token for a whole list', fix);
      return undefined;
    }
    if (!Array.isArray(value)) {
      return value === undefined ? undefined : this.reject(key, 'pass a list');
    }
    return Array.from(value, (item, index) => read(item, `${this.prop(key)}[${index}]`)).filter(
      (item) => item !== undefined,
    );
  }

  /** A list of strings in which none appears twice. */
  public strings(key: Key<T>, format: Format): string[] | undefined {
    const items = this.list(key, (item, prop) => checkString(this.problems, prop, item, format));
    const twice = items?.find((item, index) => items.indexOf(item) !== index);
    return twice === undefined ? items : this.reject(key, `list ${show(twice)} only once`);
  }

  public stringMap(key: Key<T>, keyFormat: Format, valueFormat: Format): Record<string, string> | undefined {
    const map = this.raw(key);
    if (!isRecord(map) || map instanceof Map || isToken(map)) {
      return map === undefined ? undefined : this.reject(key, 'pass a plain object whose values are strings');
    }
    return checkStringMap(this.problems, this.prop(key), map, keyFormat, valueFormat);
  }

  /** The props inside a prop; empty where it is absent. */
  public nested<Inner>(key: Key<T>, keys: Keys<Inner>): Fields<Inner> {
    return new Fields<Inner>(this.raw(key), keys, this.problems, this.prop(key));
  }

  private inRange(key: Key<T>, value: unknown, min: number, max: number, fix: string): number | undefined {
    if (value === undefined || (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max)) {
      return value;
    }
    return this.reject(key, fix);
  }
}

/** The good entries of a map of strings, sorted by key, so that reordering a program's lines changes no output. */
export function checkStringMap(
  problems: Problems,
  prop: string,
  map: Readonly<Record<string, unknown>>,
  keyFormat: Format,
  valueFormat: Format,
): Record<string, string> {
  const entries = Object.keys(map)
    .sort()
    .flatMap((name) => {
      if (name === 'constructor') {
        problems.add(`a key of ${prop}`, name, 'cdk8s cannot write a map with this key; choose another');
      }
      const key = checkString(problems, `the key ${show(name)} of ${prop}`, name, keyFormat);
      const value = checkString(problems, `${prop}[${show(name)}]`, map[name], valueFormat);
      return key === undefined || value === undefined ? [] : [[key, value] as const];
    });
  return Object.fromEntries(entries);
}
