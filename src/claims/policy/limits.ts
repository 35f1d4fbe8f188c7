import { OfferingPolicy } from './policy';
import { DEFAULTS } from '../../model/plan/request';
import { DatabaseSize } from '../../model/props/size';
import { valueAt } from '../../util/paths';

/** A policy as limits on a claim's fields. The admission policy and `diff` both read these. */

type Value = string | number | boolean;

/** A bound on one field, or a list of what it may be. */
export type Limit = {
  /** The fields of the spec that it reads, each with the value of a claim that leaves it out. Several are joined by a space. */
  readonly fields: Readonly<Record<string, Value>>;
  readonly message: string;
  /** Set where the one field is the list of users: what counts is the number of users, or of their privileges beyond these. */
  readonly count?: { readonly privilegesBeyond?: readonly string[] };
} & (
  | { readonly max: number }
  | { readonly min: number }
  /** From the smallest to the largest, of which the first `allowed` may be claimed. */
  | { readonly order: readonly string[]; readonly allowed: number }
  /** With `orMinor`, a value may go on with a dot and more. */
  | { readonly oneOf: readonly Value[]; readonly orMinor?: boolean }
);

export function limitsOf(policy: OfferingPolicy): Limit[] {
  const { engines, maxStorageGiB: max, maxSize, minBackupDays: min, standby, removalPolicies, maxReadReplicas } = policy;
  const { maxUsers, userPrivileges } = policy;
  const versions = engines?.map(({ engine, version }) => `${engine} ${version}`);
  const order: readonly string[] = Object.values(DatabaseSize);
  const limits: (Limit | false | undefined)[] = [
    versions && {
      fields: { engine: '', version: '' },
      oneOf: versions,
      orMinor: true,
      message: `engine and version must be one of ${versions.join(', ')}`,
    },
    max !== undefined && { fields: { storageGiB: DEFAULTS.storageGiB }, max, message: `storageGiB must be at most ${max}` },
    maxSize !== undefined && {
      fields: { size: DEFAULTS.size },
      order,
      allowed: order.indexOf(maxSize) + 1,
      message: `size must be ${maxSize} or smaller`,
    },
    min !== undefined && {
      fields: { backupRetentionDays: DEFAULTS.backupRetentionDays },
      min,
      message: `backupRetentionDays must be at least ${min}`,
    },
    standby && { fields: { highAvailability: standby.byDefault }, oneOf: [true], message: 'highAvailability must be true' },
    removalPolicies && {
      fields: { removalPolicy: DEFAULTS.removalPolicy },
      oneOf: removalPolicies,
      message: `removalPolicy must be ${removalPolicies.join(' or ')}`,
    },
    maxReadReplicas !== undefined && {
      fields: { readReplicas: 0 },
      max: maxReadReplicas,
      message: `readReplicas must be at most ${maxReadReplicas}`,
    },
    maxUsers !== undefined && {
      fields: { users: 0 },
      count: {},
      max: maxUsers,
      message: `the number of users must be at most ${maxUsers}`,
    },
    userPrivileges && {
      fields: { users: 0 },
      count: { privilegesBeyond: userPrivileges },
      max: 0,
      message: `a user's privileges must be ${userPrivileges.length > 0 ? `among ${userPrivileges.join(', ')}` : 'empty'}`,
    },
  ];
  return limits.filter((limit) => !!limit);
}

function valueIn(spec: unknown, { fields, count }: Limit): string {
  if (count) {
    const { privilegesBeyond: allowed } = count;
    const listAt = (holder: unknown, field: string): unknown[] => [valueAt(holder, [field]) ?? []].flat();
    const users = listAt(spec, 'users');
    const beyond = users.flatMap((user) => listAt(user, 'privileges'))
      .filter((privilege) => !allowed?.includes(String(privilege)));
    return String((allowed ? beyond : users).length);
  }
  return Object.entries(fields).map(([field, fallback]) => valueAt(spec, [field]) ?? fallback).join(' ');
}

/** Whether a new claim with this spec is within a limit. */
export function isWithin(limit: Limit, spec: unknown): boolean {
  const value = valueIn(spec, limit);
  if ('max' in limit) return Number(value) <= limit.max;
  if ('min' in limit) return Number(value) >= limit.min;
  if ('order' in limit) return limit.order.slice(0, limit.allowed).includes(value);
  return limit.oneOf.some((allowed) => value === String(allowed) || (limit.orMinor && value.startsWith(`${allowed}.`)));
}

/** An edit passes too if it leaves the claim no further beyond the limit, so that tightening a policy blocks no live claim. */
export function admitsEdit(limit: Limit, oldSpec: unknown, spec: unknown): boolean {
  const [before, now] = [oldSpec, spec].map((each) => valueIn(each, limit));
  if (isWithin(limit, spec)) return true;
  if ('max' in limit) return Number(now) <= Number(before);
  if ('min' in limit) return Number(now) >= Number(before);
  return 'order' in limit ? limit.order.indexOf(now) <= limit.order.indexOf(before) : now === before;
}

function valueInCel(spec: string, { fields, count }: Limit): string {
  const literal = JSON.stringify;
  if (count?.privilegesBeyond) {
    const beyond = `user.?privileges.orValue([]).filter(privilege, !(privilege in ${literal(count.privilegesBeyond)}))`;
    return `([0] + ${spec}.?users.orValue([]).map(user, size(${beyond}))).sum()`;
  }
  return count
    ? `size(${spec}.?users.orValue([]))`
    : Object.entries(fields).map(([field, fallback]) => `${spec}.?${field}.orValue(${literal(fallback)})`).join(' + " " + ');
}

/** Both in CEL, for `object`. */
export function limitInCel(limit: Limit): string {
  const literal = JSON.stringify;
  const [now, before] = ['object', 'oldObject'].map((claim) => valueInCel(`${claim}.spec`, limit));
  const either = (within: string, noWorse: string): string => `${within} || request.operation == "UPDATE" && ${noWorse}`;
  if ('max' in limit) return either(`${now} <= ${limit.max}`, `${now} <= ${before}`);
  if ('min' in limit) return either(`${now} >= ${limit.min}`, `${now} >= ${before}`);
  if ('order' in limit) {
    const rank = (value: string): string => `${literal(limit.order)}.indexOf(${value})`;
    return either(`${rank(now)} < ${limit.allowed}`, `${rank(now)} <= ${rank(before)}`);
  }
  const minor = limit.orMinor ? ` || (${now}).startsWith(allowed + ".")` : '';
  return either(`${literal(limit.oneOf)}.exists(allowed, ${now} == allowed${minor})`, `${now} == ${before}`);
}
