/** The table that each cloud keeps of its databases' settings, in its `fields.ts`. */
import { path, Path } from '../../util/paths';

/** From the worst. `unknown` is a change that may touch a database, and whose result `diff` cannot tell. */
export const SEVERITIES = ['danger', 'unknown', 'downtime', 'note'] as const;

export type Severity = (typeof SEVERITIES)[number];

/** What `diff` says when a field changes. */
export interface FieldChange {
  readonly severity: Severity;
  /** Its name for `diff --allow`. Scripts use it, so a released name never changes. */
  readonly change: string;
  /** What follows from the change: `the database restarts`. */
  readonly outcome: string;
}

/**
 * What happens when a field changes that must not.
 *
 * - `replaces`: the controller makes another resource, and deletes or orphans this one.
 * - `rejected`: the API server, the controller or the cloud refuses, and the object never becomes ready again.
 * - `ignored`: nothing happens, and the manifest no longer tells the truth.
 */
export type FixedEffect = 'replaces' | 'rejected' | 'ignored';

/** What a row says of a setting. A cell overrides it for one controller or kind. */
interface Facts {
  /** The prop of `Database` that sets it. */
  readonly prop?: string;
  /** What the controller or the cloud takes an absent field for. */
  readonly default?: unknown;
  /** Set if it cannot change on a live database. `diff` then stops the edit, and the guardrails refuse it. */
  readonly fixed?: FixedEffect;
  /** What to do instead of changing a fixed field, if there is a better way than a new database. */
  readonly workaround?: string;
  /** Whether the controller adds it to the spec, or rewrites it there. */
  readonly writtenBack?: boolean;
  /** What changing it does. Without this or `fixed`, a rule of `diff` must judge it, or its change is `unknown`. */
  readonly onChange?: FieldChange | ((before: unknown, after: unknown) => FieldChange);
}

/** A field's dotted name under the controller's spec, or its whole path, with any exception to its row. */
type Cell = string | (Facts & { readonly at?: string | Path });

/** One setting. A column is a controller or one of its kinds. A kind without a cell does not have the setting. */
export type FieldRow<Column extends string> = Facts & Partial<Readonly<Record<Column, Cell>>>;

/** A setting as one kind has it. */
export interface KindField extends Facts {
  /** The key of its row. */
  readonly id: string;
  readonly path: Path;
}

export function onChange(severity: Severity, change: string, outcome: string): FieldChange {
  return { severity, change, outcome };
}

export const RESTARTS = onChange(
  'downtime',
  'restart',
  'the database may restart, or may need a reboot before the change applies',
);

export const COUNTS_AT_DELETION = onChange('note', 'removal-policy', 'it takes effect only when the object is deleted');

/** What the rows of a database's `source` share. */
export const RESTORED = {
  prop: 'source',
  fixed: 'ignored',
  workaround: 'keep the old value. To restore, declare a second Database with this source, and bind the apps to it',
} as const;

/**
 * One kind's settings.
 *
 * @param parent where the controller has the cloud's fields, dotted
 * @param columns those that hold for the kind, the most particular last
 */
export function fieldsOf<Column extends string>(
  table: Readonly<Record<string, FieldRow<Column>>>, parent: string, columns: readonly Column[],
): KindField[] {
  return Object.entries(table).flatMap(([id, row]) => {
    const cells = columns.map((column): Cell | undefined => row[column]).map(
      (cell) => (typeof cell === 'string' ? { at: cell } : cell),
    );
    const merged: Exclude<Cell, string> = Object.assign({}, row, ...cells);
    const { at, prop, fixed, workaround, writtenBack } = merged;
    const facts = { prop, fixed, workaround, writtenBack, default: merged.default, onChange: merged.onChange };
    return at === undefined ? [] : [{ ...facts, id, path: typeof at === 'string' ? path(`${parent}.${at}`) : at }];
  });
}
