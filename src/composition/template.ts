/** Turns manifests that hold sentinels into the documents of a Go template. */
import { quoted } from '../health/go-template';
import { isRecord } from '../plan/fields';
import { Manifest } from '../plan/metadata';

/** No text of a user's can hold it: the plan refuses control characters. */
const MARK = '\u0000';
const OPTIONAL = '?';

const ANNOTATION_PREFIX = 'gotemplating.fn.crossplane.io';
export const READY_ANNOTATION = `${ANNOTATION_PREFIX}/ready`;

/** A stand-in for the template's variable of this name, typed as the value that it stands for. */
export function sentinel<Value = string>(variable: string): Value {
  return `${MARK}${variable}${MARK}` as Value;
}

/** As `sentinel`, but its field is left out while the variable is zero or empty. */
export function optionalSentinel<Value>(variable: string): Value {
  return sentinel(variable + OPTIONAL);
}

/** The template's expression for a text that may hold sentinels. */
export function expressionOf(text: string): string {
  const parts = text.split(MARK).flatMap((part, index) => {
    if (index % 2 === 1) {
      return [`$${part.replace(OPTIONAL, '')}`];
    }
    return part === '' ? [] : [quoted(part)];
  });
  return parts.length === 1 ? parts[0] : `(print ${parts.join(' ')})`;
}

/** A value as JSON, which is YAML too, with no `{{` left for the template to take as its own. */
function literal(value: unknown): string {
  return JSON.stringify(value).replace(/\{(?=\{)/g, '\\u007b');
}

/** The lines of one entry of a map or list. `head` is its key with a colon, or a dash. */
function entryLines(head: string, value: unknown, indent: string): string[] {
  if (typeof value === 'string' && value.includes(MARK)) {
    const line = `${indent}${head} {{ toJson ${expressionOf(value)} }}`;
    return value.endsWith(OPTIONAL + MARK) ? [`{{- if ${expressionOf(value)} }}`, line, '{{- end }}'] : [line];
  }
  const inner = childLines(value, `${indent}  `);
  return inner.length > 0 ? [indent + head, ...inner] : [`${indent}${head} ${literal(value)}`];
}

function childLines(value: unknown, indent: string): string[] {
  if (Array.isArray(value)) {
    return value.flatMap((item) => entryLines('-', item, indent));
  }
  const entries = isRecord(value) ? Object.entries(value).filter(([, item]) => item !== undefined) : [];
  return entries.flatMap(([key, item]) => entryLines(`${literal(key)}:`, item, indent));
}

/** One YAML document of the template. */
export function documentLines(object: object): string[] {
  return ['---', ...childLines(object, '')];
}

/** The document of a composed object. Its readiness is the variable `$ready`, "True" or "False". */
export function composedLines(key: string, manifest: Manifest): string[] {
  const annotations = {
    ...manifest.metadata.annotations,
    [`${ANNOTATION_PREFIX}/composition-resource-name`]: key,
    [READY_ANNOTATION]: sentinel('ready'),
  };
  return documentLines({ ...manifest, metadata: { ...manifest.metadata, annotations } });
}

/** Lines that declare each variable as its expression, in order. */
export function declare(variables: Readonly<Record<string, string>>): string[] {
  return Object.entries(variables).map(([name, expression]) => `{{- $${name} := ${expression} }}`);
}

/** An expression for a table. */
export function dictOf(table: Readonly<Record<string, string | number>>): string {
  return `(dict ${Object.entries(table).flat().map((part) => JSON.stringify(part)).join(' ')})`;
}

/** The lines, for when an expression holds. */
export function when(condition: string | undefined, lines: readonly string[]): string[] {
  return condition === undefined ? [...lines] : [`{{- if ${condition} }}`, ...lines, '{{- end }}'];
}
