/** Says what a new object is. */
import { withClaimDefaults } from './platform/claims';
import { fieldDefaults, withDefaults } from '../defaults';
import { passes } from '../edit';
import { danger, detail, note } from '../finding';
import { Output } from '../output';
import { holdsData, inTheCloud, isIncidental, isStandby } from '../resource';
import { DiffRule } from '../rule';
import { isKnown, Known, valuesAt } from '../../input/objects';
import { isFollower, isPublic, isRetained } from '../../input/predicates';
import { DatabaseFields } from '../../../model/cloud/kind';
import { Manifest } from '../../../util/manifest';
import { path, textAt, valueAt } from '../../../util/paths';

function backupWords(days: unknown): string {
  return Number(days) > 0 ? `backups for ${days} day${days === 1 ? '' : 's'}` : 'no backups';
}

function claimSummary(manifest: Manifest): string[] {
  const spec = withClaimDefaults(manifest).spec as Record<string, unknown>;
  const standby = { true: 'a standby', false: 'no standby' }[String(spec.highAvailability)];
  return [
    `${spec.engine} ${spec.version}`,
    `size ${spec.size}`,
    `${spec.storageGiB} GiB`,
    standby ?? "the offering's standby",
    backupWords(spec.backupRetentionDays),
    "the offering's network",
    `removal policy ${String(spec.removalPolicy).toUpperCase()}`,
  ];
}

function policyOf({ manifest, info }: Known): string {
  const snapshot = info.database?.finalSnapshot;
  return isRetained(manifest, info) ? 'RETAIN' : snapshot && passes(snapshot, manifest) ? 'SNAPSHOT' : 'DESTROY';
}

/** @param members a cluster's instances, which have its class and its address */
function instanceSummary(object: Known, fields: DatabaseFields, members: readonly Known[]): string[] {
  const { manifest } = object;
  const at = (field: 'engine' | 'version' | 'storageGiB' | 'highAvailability' | 'backups' | 'backupDays'): unknown =>
    fields[field] && valueAt(manifest, fields[field]);
  const machines = fields.machine ? [object] : members;
  const classes = machines.map((each) => textAt(each.manifest, each.info.database!.machine!));
  const hasStandby = fields.highAvailability ? isStandby(at('highAvailability')) : members.length > 1;
  return [
    [at('engine'), at('version')].filter(Boolean).join(' '),
    [...new Set(classes)].join(' and '),
    fields.storageGiB ? (at('storageGiB') ? `${at('storageGiB')} GiB` : '') : 'storage autoscaling',
    hasStandby ? 'a standby' : 'no standby',
    backupWords(at('backups') && at('backupDays')),
    machines.some((each) => isPublic(each.manifest, each.info.database!)) ? 'a public address' : 'private',
    `removal policy ${policyOf(object)}`,
  ].filter(Boolean);
}

/** How the resource comes to be. Only a controller that adopts by annotation leaves one alone that has the same name. */
function originOf({ manifest, info }: Known): string {
  const sources = (info.fields ?? []).filter(({ prop }) => prop === 'source').flatMap(
    (field) => valueAt(manifest, field.path) ?? [],
  );
  const adoption = info.adopts && textAt(manifest, info.adopts);
  const policies = valuesAt(manifest, path('spec.managementPolicies'));
  if (sources.length > 0) {
    return `is restored from ${sources.map((source) => JSON.stringify(source)).join(' at ')}`;
  }
  const mayCreate = policies.length === 0 || policies.some((policy) => policy === '*' || policy === 'Create');
  if ((adoption && !adoption.endsWith('-or-create')) || !mayCreate) {
    return 'is adopted';
  }
  return adoption === '' ? 'is created' : 'is created, or taken over if it exists';
}

function newDatabaseWords(object: Known, after: Output): string {
  const fields = object.info.database;
  if (!fields) {
    return `a new database is claimed: ${claimSummary(object.manifest).join(', ')}`;
  }
  const members = after
    .of(object.owner)
    .filter(isKnown)
    .filter(({ manifest, info }) => info.database?.machine && isFollower(manifest, info.database));
  const summary = instanceSummary({ ...object, manifest: withDefaults(object.manifest, fieldDefaults(object)) }, fields, members);
  return `${inTheCloud(object)} ${originOf(object)}: ${summary.join(', ')}`;
}

export const additions: DiffRule = {
  added(object, { before, after }) {
    if (!isKnown(object)) {
      return object.owner === undefined ? undefined : [note('added', 'it is added')];
    }
    const { manifest, info } = object;
    const earlier = before.of(object.owner);
    const exposed =
      info.database &&
      isPublic(manifest, info.database) &&
      !earlier.some((old) => old.info?.database && isPublic(old.manifest, old.info.database));
    return [
      holdsData(object)
        ? { ...note('added', newDatabaseWords(object, after)), decisive: earlier.length === 0 }
        : (isIncidental(object, earlier) ? detail : note)('added', `${inTheCloud(object)} ${originOf(object)}`),
      ...(exposed ? [danger('public', `the new ${info.noun} has a public address`)] : []),
    ];
  },
};
