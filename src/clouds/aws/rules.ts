/** Rules of RDS and EC2 that synthesis and `check` share. The catalog holds those that are data. */
import { GP3_THROUGHPUT, IOPS } from './plan/tables';
import { Safeguard, tls } from '../../model/cloud/kind';
import { ValueFinding } from '../../util/finding';
import { Path } from '../../util/paths';
import { isBefore } from '../../util/versions';

/** The first version of each major one that can pause. Earlier major versions cannot, and later ones can. */
const FIRST_TO_PAUSE: Readonly<Record<string, readonly string[] | undefined>> = {
  'aurora-postgresql': ['13.15', '14.12', '15.7', '16.3'],
  'aurora-mysql': ['8.0.mysql_aurora.3.08.0'],
};

/** @see https://docs.aws.amazon.com/AmazonRDS/latest/AuroraUserGuide/aurora-serverless-v2-auto-pause.html */
export function autoPauseFinding(minCapacity: number | undefined, engine: string, version: string): ValueFinding | undefined {
  const firsts = minCapacity === 0 ? FIRST_TO_PAUSE[engine] : undefined;
  const first = firsts && (firsts.find((other) => parseInt(other) === parseInt(version)) ?? firsts[0]);
  return first && isBefore(version, first)
    ? { id: 'needs-newer-version', reason: `${engine} scales to zero only from ${first} on`, fix: 'use 0.5, or a newer version' }
    : undefined;
}

/** @see https://github.com/aws/aws-cdk/issues/17356 */
export function replicaBackupsFinding(engine: string, version: string): ValueFinding | undefined {
  return engine === 'postgres' && isBefore(version, '14')
    ? { id: 'needs-newer-version', reason: 'a PostgreSQL replica can have backups only from version 14 on', fix: 'use 0' }
    : undefined;
}

/** @param source the snapshot that the database is restored from, by name or ARN */
export function finalSnapshotFinding(finalSnapshot: string, source: string): ValueFinding | undefined {
  if (source.split(':').at(-1) !== finalSnapshot) {
    return undefined;
  }
  return {
    id: 'final-snapshot-exists',
    reason:
      "this database's own final snapshot gets the same name, so deleting the database will hang while the old snapshot exists",
    fix: 'restore under another identifier, or delete the old snapshot before the database',
  };
}

export function auroraClassFinding(instanceClass: string): ValueFinding | undefined {
  const fix = 'use one such as "db.t4g.medium" or "db.r6g.large"';
  return /^db\.(m\d|t\w+\.micro)/.test(instanceClass)
    ? { id: 'class-not-sold', reason: 'Aurora does not run on this class', fix }
    : undefined;
}

/** @param units the least or most Aurora capacity units of a Serverless v2 cluster */
export function capacityFinding(units: unknown, least: number): ValueFinding | undefined {
  return typeof units === 'number' && Number.isInteger(units * 2) && units >= least && units <= 256
    ? undefined
    : { id: 'out-of-range', reason: 'Aurora has no such capacity', fix: `use a multiple of 0.5 from ${least} to 256` };
}

export function throughputFinding(throughput = 0, iops: number = IOPS.gp3.min): ValueFinding | undefined {
  const needed = throughput * GP3_THROUGHPUT.iopsEach;
  const reason = `a gp3 volume needs ${GP3_THROUGHPUT.iopsEach} IOPS for each MiB/s`;
  return needed > iops ? { id: 'impossible-iops', reason, fix: `set iops to at least ${needed}` } : undefined;
}

/** RDS wants the limit of storage autoscaling a tenth above the storage. */
export function leastMaxStorage(storageGiB: number): number {
  return Math.ceil((storageGiB * 11) / 10);
}

export function securityGroupNameFinding(name: string): ValueFinding | undefined {
  return name.startsWith('sg-')
    ? { id: 'invalid-name', reason: 'EC2 refuses a security group whose name starts with "sg-"', fix: 'choose another name' }
    : undefined;
}

/** @param valueOf where a parameter group holds a parameter's value */
export function rdsSafeguards(valueOf: (parameter: string) => Path): Safeguard[] {
  return ['rds.force_ssl', 'require_secure_transport'].map((parameter) => tls(valueOf(parameter), ['1', 'ON', 'on']));
}
