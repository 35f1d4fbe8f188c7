import { isRecord } from '../plan/fields';

/** One thing that a policy says, such as "allow this action on that resource". */
export interface Right {
  readonly denies: boolean;
  readonly action: string;
}

/** The rights of a policy, by a key that is equal for equal rights. */
export type Rights = ReadonlyMap<string, Right>;

export function listOf(value: unknown): unknown[] {
  return value === undefined ? [] : [value].flat();
}

/** JSON with sorted keys, so that reformatting a template changes nothing. */
export function canonical(value: unknown): string {
  const sorted = (_key: string, inner: unknown) =>
    (isRecord(inner) ? Object.fromEntries(Object.keys(inner).sort().map((key) => [key, inner[key]])) : inner);
  return JSON.stringify(value ?? null, sorted);
}

/** A statement once for each region that it lists, so that one more region is a gain and no loss. */
function byRegion(statement: Record<string, unknown>): Record<string, unknown>[] {
  const { Condition } = statement;
  if (!isRecord(Condition) || !isRecord(Condition.StringEquals) || !('aws:RequestedRegion' in Condition.StringEquals)) {
    return [statement];
  }
  const { StringEquals } = Condition;
  return listOf(StringEquals['aws:RequestedRegion']).map((region) => ({
    ...statement,
    Condition: { ...Condition, StringEquals: { ...StringEquals, 'aws:RequestedRegion': region } },
  }));
}

/** Splits IAM policy documents into single rights, so that regrouping their statements changes nothing. */
export function awsRights(documents: readonly unknown[]): Rights {
  const statements = documents.filter(isRecord).flatMap((document) => listOf(document.Statement)).filter(isRecord);
  const rights = new Map<string, Right>();
  for (const { Action, Resource, ...rest } of statements.flatMap(byRegion)) {
    for (const action of listOf(Action ?? 'all but some actions')) {
      for (const resource of listOf(Resource ?? '')) {
        const key = canonical({ ...rest, Sid: undefined, action, resource });
        rights.set(key, { denies: rest.Effect === 'Deny', action: String(action) });
      }
    }
  }
  return rights;
}

/** The permissions of a custom role. */
export function gcpRights(permissions: unknown): Rights {
  return new Map(listOf(permissions).map(String).map((action) => [action, { denies: false, action }]));
}

/** The actions that `from` allows, or denies, in a way that `to` does not. */
export function actionsOnlyIn(from: Rights, to: Rights, denies: boolean): string[] {
  const missing = [...from].filter(([key, right]) => right.denies === denies && !to.has(key));
  return [...new Set(missing.map(([, { action }]) => action))].sort();
}
