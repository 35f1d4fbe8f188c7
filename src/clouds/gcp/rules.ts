/** Rules of Cloud SQL that synthesis and `check` share. The catalog holds those that are data. */
import { STORAGE_GIB } from './plan/tables';
import { Safeguard, tls } from '../../model/cloud/kind';
import { isChosenLimit } from '../../model/plan/max-storage';
import { overlap } from '../../util/cidr';
import { ValueFinding } from '../../util/finding';
import { path, valueAt } from '../../util/paths';

export const HYPERDISK = 'HYPERDISK_BALANCED';

export const PLUS_TIER = /^db-(perf-optimized|memory-optimized|c4a)-/;

/** The tiers that are known to be Enterprise. One that is neither may have either edition. */
export const ENTERPRISE_TIER = /^db-(f1|g1|custom|n1)-/;

/** The machine series that have only Hyperdisk. */
export function needsHyperdisk(tier: string): boolean {
  return /^db-(c4a|custom-N4|perf-optimized-C4[A-Z]?)-/.test(tier);
}

/** @see https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/sql_database_instance#disk_size */
export function minStorageGiB(diskType: string | undefined): number {
  return diskType === HYPERDISK ? 20 : STORAGE_GIB.min;
}

function customTierFinding(tier: string): ValueFinding | undefined {
  const [, cores, memory] = (/^db-custom-(\d+)-(\d+)$/.exec(tier) ?? []).map(Number);
  if (cores === undefined) {
    return undefined;
  }
  const finding = { id: 'invalid-tier', reason: 'Cloud SQL has no such tier' };
  if (cores < 1 || cores > 96 || (cores > 1 && cores % 2 === 1)) {
    return { ...finding, fix: 'a custom tier has 1 vCPU or an even number up to 96' };
  }
  const [least, most] = [Math.max(3840, Math.ceil(cores * 0.9 * 4) * 256), cores * 6.5 * 1024];
  return memory % 256 !== 0 || memory < least || memory > most
    ? { ...finding, fix: `with ${cores} vCPU, use a multiple of 256 MiB from ${least} to ${most}` }
    : undefined;
}

/** The MiB for each vCPU of the predefined machines that only MySQL has. */
const N1_MEMORY: Readonly<Record<string, number>> = { standard: 3840, highmem: 6656 };

export function tierFinding(tier: string, isPostgres: boolean): ValueFinding | undefined {
  const [, shape, cores] = /^db-n1-(standard|highmem)-(\d+)$/.exec(tier) ?? [];
  if (!isPostgres || shape === undefined) {
    return customTierFinding(tier);
  }
  const fix = `use "db-custom-${cores}-${Number(cores) * N1_MEMORY[shape]}", which is the same machine`;
  return { id: 'invalid-tier', reason: 'PostgreSQL does not run on the db-n1 tiers', fix };
}

export function reservedRangeFinding(cidr: string): ValueFinding | undefined {
  const own = '172.17.0.0/16';
  return overlap(cidr, own)
    ? { id: 'invalid-cidr', reason: `Cloud SQL reserves ${own} for its own use`, fix: 'use another CIDR' }
    : undefined;
}

/** The user that Cloud SQL makes with every PostgreSQL instance. Both controllers delete MySQL's root. */
export const BUILT_IN_USER = 'postgres';

/** @param settings where an instance holds Cloud SQL's settings, dotted */
export function cloudSqlSafeguards(settings: string): Safeguard[] {
  return [
    tls(path(`${settings}.ipConfiguration.sslMode`), ['ENCRYPTED_ONLY', 'TRUSTED_CLIENT_CERTIFICATE_REQUIRED']),
    // Each engine has its own switch for it.
    ...['pointInTimeRecoveryEnabled', 'binaryLogEnabled'].map((flag) => ({
      name: 'point-in-time',
      when: { field: path(`${settings}.backupConfiguration.${flag}`), oneOf: ['true'] },
      loss: 'the database can no longer be restored to a point in time',
    })),
  ];
}

/** Whether an instance's settings let its disk grow, and not merely by our default. */
export function hasChosenAutoscaling(settings: unknown): boolean {
  const [grows, size, limit] = ['diskAutoresize', 'diskSize', 'diskAutoresizeLimit'].map((name) => valueAt(settings, [name]));
  return grows === true && (!limit || isChosenLimit(size, limit));
}
