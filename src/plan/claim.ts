import { Fields, Format, Keys } from './fields';
import { MOST_BACKUP_DAYS, STORAGE_GIB } from './gcp/tables';
import { API_GROUP, NAME, Placement, Site } from './names';
import { Problems } from './problems';
import { DEFAULTS, readRequest, REQUEST_KEYS } from './request';
import { checkDatabaseName, PORTABLE_DATABASE_NAME } from './sql-names';
import { DatabaseClaimProps } from '../options/platform';
import { RemovalPolicy } from '../options/removal-policy';
import { DatabaseSize } from '../options/size';

export const CLAIM_ENGINES = ['postgresql', 'mysql'] as const;
export type ClaimEngine = (typeof CLAIM_ENGINES)[number];

/** The widest ranges of any cloud, which are Google's. A platform's schema narrows them for each offering. */
export const CLAIM_RANGES = { storageGiB: STORAGE_GIB, backupRetentionDays: { min: 0, max: MOST_BACKUP_DAYS } } as const;

/** A claim's `spec`, as it is written by hand. */
export interface ClaimSpec {
  readonly engine: ClaimEngine;
  readonly version: string;
  readonly size: DatabaseSize;
  readonly storageGiB: number;
  /** Left out, the offering decides: a hardened one is highly available. */
  readonly highAvailability?: boolean;
  readonly backupRetentionDays: number;
  readonly databaseName: string;
  readonly removalPolicy: RemovalPolicy;
  readonly secretName: string;
  readonly passwordGeneration: number;
}

export interface ClaimPlan extends Placement {
  readonly group: string;
  readonly offering?: string;
  readonly legacy: boolean;
  readonly spec: ClaimSpec;
}

const KEYS: Keys<DatabaseClaimProps> = { ...REQUEST_KEYS, group: true, offering: true, legacy: true };

const DATABASE_NAME: Format = {
  pattern: new RegExp(PORTABLE_DATABASE_NAME),
  fix: 'use up to 63 letters, digits and _, starting with a letter',
};

/** Plans a `DatabaseClaim`. The result counts only if no problem was recorded. */
export function planClaim(props: unknown, site: Site, problems: Problems): ClaimPlan {
  const fields = new Fields<DatabaseClaimProps>(props, KEYS, problems);
  const { name, namespace, engine, size, highAvailability, removal, secretName, passwordGeneration } = readRequest(fields, site);
  const claimed = CLAIM_ENGINES.find((candidate) => candidate === engine.name);
  if (claimed === undefined) {
    problems.add('engine', engine.name, 'a claim must work on both clouds; use Engine.postgres or Engine.mysql, or a Database');
  }
  const databaseName = fields.string('databaseName', DATABASE_NAME) ?? DEFAULTS.databaseName;
  // RDS reserves the most names.
  checkDatabaseName(problems, 'databaseName', databaseName, 'aws', engine.dialect);

  const { storageGiB: storage, backupRetentionDays: days } = CLAIM_RANGES;
  return {
    name,
    namespace,
    group: fields.requiredString('group', API_GROUP) ?? '',
    offering: fields.string('offering', NAME),
    legacy: fields.boolean('legacy') ?? false,
    spec: {
      engine: claimed ?? 'postgresql',
      version: engine.version,
      size,
      storageGiB: fields.gibibytes('storage', storage.min, storage.max) ?? DEFAULTS.storageGiB,
      highAvailability,
      backupRetentionDays: fields.days('backupRetention', days.min, days.max) ?? DEFAULTS.backupRetentionDays,
      databaseName,
      removalPolicy: removal,
      secretName,
      passwordGeneration,
    },
  };
}
