import { isDeepStrictEqual } from 'node:util';
import { danger, ChangeFinding } from '../diff/finding';
import { DiffRule } from '../diff/rule';
import { typeOf } from '../input/objects';
import { Manifest } from '../../util/manifest';
import { Path, valueAt } from '../../util/paths';

/** Two versions of one object. */
export interface ObjectEdit {
  readonly before: Manifest;
  readonly after: Manifest;
}

/** A part of an edit that the controller or the cloud cannot apply. */
export interface WorkaroundFinding {
  /** One word or field name, as `diff --allow` takes it. */
  readonly change: string;
  /** What happens if the edit is deployed as it is. */
  readonly problem: string;
  /** What to do instead, or as well. */
  readonly workaround: string;
  /** The changed fields that it judges. */
  readonly fields?: readonly Path[];
}

export function dangerOf({ change, problem, workaround, fields = [] }: WorkaroundFinding): ChangeFinding {
  return danger(change, `${problem}. Workaround: ${workaround}`, ...fields);
}

/** Makes `diff` call each finding a danger. The keys are the kinds of one API group. */
export function workaroundRule(
  group: string, kinds: Readonly<Record<string, (edit: ObjectEdit) => WorkaroundFinding[]>>,
): DiffRule {
  const byType = new Map(Object.entries(kinds).map(([kind, find]) => [`${group}/${kind}`, find]));
  return { edited: (edit) => byType.get(typeOf(edit.after))?.(edit).map(dangerOf) ?? [] };
}

/** The workaround for what cannot change on a live database. */
export const NEW_DATABASE = 'keep the old value, or declare a new database and move the data';

/** A field's old and new value. */
export function valuesOf<Value>({ before, after }: ObjectEdit, field: Path): [Value | undefined, Value | undefined] {
  return [valueAt(before, field) as Value | undefined, valueAt(after, field) as Value | undefined];
}

export function changes(edit: ObjectEdit, field: Path): boolean {
  return !isDeepStrictEqual(...valuesOf(edit, field));
}

export function removes(edit: ObjectEdit, field: Path): boolean {
  const [before, after] = valuesOf(edit, field);
  return before !== undefined && after === undefined;
}

/** The old and new value of one entry in a list of names and values. */
export function entriesOf(edit: ObjectEdit, list: Path, name: string): unknown[] {
  return valuesOf<{ name?: string; value?: unknown }[]>(edit, list).map((entries) =>
    Array.isArray(entries) ? entries.find((entry) => entry?.name === name)?.value : undefined,
  );
}

export const TABLE_NAME_CASE = 'lower_case_table_names';

/**
 * From 8.0 on, MySQL fixes this parameter when it creates its data directory.
 *
 * @param version names the engine and its version: `mysql8.4`, `aurora-mysql8.0` or `MYSQL_8_4`
 * @see https://dev.mysql.com/doc/refman/8.4/en/server-system-variables.html#sysvar_lower_case_table_names
 */
export function tableNameCase(version: string, [before, after]: readonly unknown[]): WorkaroundFinding[] {
  if (!/mysql_?(?!5)\d/i.test(version) || String(before ?? 0) === String(after ?? 0)) {
    return [];
  }
  const problem = `MySQL takes ${TABLE_NAME_CASE} only when the database is created, so the change is refused`;
  return [{ change: TABLE_NAME_CASE, problem, workaround: NEW_DATABASE }];
}

/** Once storage autoscaling is off, the stated size counts again. */
export function autoscalingEnds(statedGiB: unknown): WorkaroundFinding {
  return {
    change: 'storage-fixed',
    problem:
      `storage autoscaling ends, and storage is fixed at ${statedGiB} GiB: if the disk has grown, ` +
      'the controller asks the cloud to shrink it, which fails',
    workaround: 'set storage to at least the live size in the same change',
  };
}
