/** Says how a value changes, by the keys and items that do. */
import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '../../util/fields';
import { Path } from '../../util/paths';

const SHOWN_LENGTH = 100;
const SHOWN_ITEMS = 8;

/** Hand-written objects can hold a password, so such fields show no value. */
const SECRET = /password|secret|token|credential(?!s\W+source)/i;

/** How the controllers spell a map as a list. */
const PAIRS = [
  ['key', 'value'],
  ['name', 'value'],
  ['parameterName', 'parameterValue'],
];

/** A value as a message shows it. */
export function shown(value: unknown): string {
  const text = JSON.stringify(value) ?? 'unset';
  return text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}...` : text;
}

/** `a, b and 3 more` */
export function listed(items: readonly string[]): string {
  const more = items.length - SHOWN_ITEMS;
  return items.slice(0, SHOWN_ITEMS).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** The items that the other list lacks. */
export function without<T>(items: readonly T[], others: readonly T[]): T[] {
  const same = new Set(others);
  const isAlike = (item: T): boolean => typeof item === 'object' && others.some((other) => isDeepStrictEqual(item, other));
  return items.filter((item) => !same.has(item) && !isAlike(item));
}

/** A map, or a list of pairs, as a map. Nothing is an empty one. */
function asMap(value: unknown): Record<string, unknown> | undefined {
  if (!Array.isArray(value)) {
    return isRecord(value) ? value : value === undefined ? {} : undefined;
  }
  const pair = PAIRS.find(([key, text]) => value.every((item) => isRecord(item) && key in item && text in item));
  return pair && Object.fromEntries(value.map((item) => [item[pair[0]], item[pair[1]]]));
}

/** The keys that differ between two maps or lists of pairs, with their old and new values. Undefined for other values. */
export function changedKeys(before: unknown, after: unknown): [key: string, before: unknown, after: unknown][] | undefined {
  const [old, current] = [before, after].map(asMap);
  if (!old || !current) {
    return undefined;
  }
  return [...new Set([...Object.keys(old), ...Object.keys(current)])]
    .filter((key) => !isDeepStrictEqual(old[key], current[key]))
    .map((key) => [key, old[key], current[key]]);
}

function canShow(name: string, ...values: unknown[]): boolean {
  return !SECRET.test(JSON.stringify([name, ...values])) && !values.some((value) => shown(value).endsWith('...'));
}

/** `work_mem from "4096" to "8192"` */
export function step(name: string, before: unknown, after: unknown): string {
  return canShow(name, before, after) ? `${name} from ${shown(before)} to ${shown(after)}` : name;
}

function itemWords(name: string, before: unknown, after: unknown): string | undefined {
  const keys = changedKeys(before, after);
  if (keys?.length) {
    return listed(keys.map(([key, ...values]) => (SECRET.test(name) ? key : step(key, ...values))));
  }
  const [old, current] = [before ?? [], after ?? []];
  if (!Array.isArray(old) || !Array.isArray(current)) {
    return undefined;
  }
  const signed = (sign: string, items: unknown[]): string[] =>
    items.map((item) => `${sign} ${canShow(name, item) ? shown(item) : 'an item'}`);
  return listed([...signed('gains', without(current, old)), ...signed('loses', without(old, current))]) || 'only its order or ' +
    'form';
}

/** `spec.port changes from 5432 to 5433`, or `spec.tags changes (team from "a" to "b")`. */
export function changeWords(path: Path, before: unknown, after: unknown): string {
  const name = path.join('.');
  // A reference is one thing, however deep its name lies.
  const items = /Ref$/.test(name) ? undefined : itemWords(name, before, after);
  return items ? `${name} changes (${items})` : `${name} changes${step(name, before, after).slice(name.length)}`;
}
