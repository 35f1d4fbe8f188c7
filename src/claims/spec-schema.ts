import { FieldSchema } from './field-schema';
import { PlatformPlan } from './platform-plan';
import { SOURCE_FIELD } from './source';
import { SQL_FIELDS } from './users/schema';
import { CLAIM_ENGINES, CLAIM_RANGES, ClaimSpec, MAX_CLAIM_REPLICAS, Range } from '../model/claims/spec';
import { MAX_PASSWORD_GENERATION } from '../model/plan/credentials';
import { DEFAULTS } from '../model/plan/request';
import { PORTABLE_DATABASE_NAME } from '../model/plan/sql-names';
import { RemovalPolicy } from '../model/props/removal-policy';
import { DatabaseSize } from '../model/props/size';

function integer({ min, max }: Range, fallback: number | undefined, description: string): FieldSchema {
  return { type: 'integer', minimum: min, maximum: max, default: fallback, description };
}

/** The lengths also keep the rules within the API server's budget for CEL. */
const SPEC_FIELDS: Record<Exclude<keyof ClaimSpec, 'readReplicas' | 'verifyServer'>, FieldSchema> = {
  engine: { type: 'string', enum: CLAIM_ENGINES, description: 'The engine. It cannot change.' },
  version: {
    type: 'string',
    maxLength: 10,
    pattern: '^[0-9]+([.][0-9]+){0,2}$',
    description: 'In quotes. A major version, such as "16" or "8.4", follows minor upgrades; a full one is pinned.',
  },
  size: {
    type: 'string',
    enum: Object.values(DatabaseSize),
    default: DEFAULTS.size,
    description: 'micro is a shared core; small has 2 vCPU and 4 GiB, medium 2 and 8, large 4 and 16, xlarge 8 and 32.',
  },
  storageGiB: integer(CLAIM_RANGES.storageGiB, DEFAULTS.storageGiB, 'Encrypted SSD storage. It can grow and never shrink.'),
  highAvailability: {
    type: 'boolean',
    description: 'Whether a standby runs in another zone. False unless the offering is hardened.',
  },
  backupRetentionDays: integer(CLAIM_RANGES.backupRetentionDays, DEFAULTS.backupRetentionDays, 'Zero turns backups off.'),
  databaseName: {
    type: 'string',
    maxLength: 63,
    pattern: PORTABLE_DATABASE_NAME,
    default: DEFAULTS.databaseName,
    description: 'The database that is created in the instance. It cannot change.',
  },
  removalPolicy: {
    type: 'string',
    enum: Object.values(RemovalPolicy),
    default: DEFAULTS.removalPolicy,
    description:
      'What deleting the claim does. With retain it cannot be deleted; snapshot keeps a final snapshot; destroy keeps nothing.',
  },
  secretName: {
    type: 'string',
    maxLength: 253,
    pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?([.][a-z0-9]([a-z0-9-]*[a-z0-9])?)*$',
    description: `The connection Secret, <name>${DEFAULTS.secretSuffix} by default. It cannot change.`,
  },
  passwordGeneration: integer({ min: 0, max: MAX_PASSWORD_GENERATION }, 0, 'Raise it to set a new password.'),
  ...SQL_FIELDS,
  source: SOURCE_FIELD,
};

export const REQUIRED_FIELDS = ['engine', 'version'];

export const CORRECTABLE_SCHEMA = {
  type: 'boolean',
  description:
    'True while the cloud refuses to create the database. Its engine, version, name and storage may then still change.',
};

const readReplicas = integer({ min: 0, max: MAX_CLAIM_REPLICAS }, undefined, 'How many read replicas run. None by default.');

const verifyServer: FieldSchema = {
  type: 'boolean',
  description: "Whether the Secret's URLs verify the server. They then need its ca.crt as /etc/database-ca/<secretName>/ca.crt.",
};

/** The fields that a claim of some platform has. */
export const EVERY_SPEC_FIELD: Record<keyof ClaimSpec, FieldSchema> = { ...SPEC_FIELDS, readReplicas, verifyServer };

/** The fields of a platform's claims. */
export function specFields({ offerings }: PlatformPlan): Record<string, FieldSchema> {
  return {
    ...SPEC_FIELDS,
    ...(offerings.some(({ servesReplicas }) => servesReplicas) && { readReplicas }),
    verifyServer,
  };
}
