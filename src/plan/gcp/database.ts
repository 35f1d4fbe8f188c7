import { readLogins } from './logins';
import {
  GcpDialect,
  HARDENED_FLAGS,
  IAM_FLAGS,
  MOST_BACKUP_DAYS,
  MOST_LOG_DAYS,
  PINNABLE_MAJOR,
  STORAGE_GIB,
  VERSION_PREFIXES,
} from './tables';
import { readTier } from './tier';
import { GcpEdition, GcpOptions, GcpSslMode } from '../../options/gcp';
import { RemovalPolicy } from '../../options/removal-policy';
import { AS_IT_IS } from '../adoption';
import { Draft } from '../draft';
import { needs } from '../features';
import { Fields, Format, Keys } from '../fields';
import { ownNetwork } from '../network';
import { readGcpNetwork } from '../network-choice';
import { DEFAULTS } from '../request';
import { GcpPlan } from '../types';
import { clock } from '../windows';

const KEYS: Keys<GcpOptions> = { tier: true, edition: true, sslMode: true, publicAddress: true };

function keyName(region: string): Format {
  return {
    pattern: new RegExp(`^projects/[a-z0-9.:-]+/locations/${region}/keyRings/[\\w-]{1,63}/cryptoKeys/[\\w-]{1,63}$`),
    fix: `use a key in the instance's region: "projects/<project>/locations/${region}/keyRings/<ring>/cryptoKeys/<key>"`,
  };
}

function planVersion({ fields, engine }: Draft, dialect: GcpDialect): string {
  const pinnable = engine.major === PINNABLE_MAJOR;
  if (engine.pinned && !pinnable) {
    fields.problems.warn(`Cloud SQL cannot pin ${engine.version}; it runs the latest minor version of ${engine.major}`);
  }
  return VERSION_PREFIXES[dialect] + (pinnable ? engine.version : engine.major).replaceAll('.', '_');
}

function readBackups(draft: Draft, dialect: GcpDialect, edition: GcpEdition): GcpPlan['backups'] {
  const { fields, common, windows } = draft;
  const reason =
    common.replicas.length > 0
      ? ': read replicas need backups'
      : draft.highAvailability && dialect === 'mysql' && ': a highly available MySQL needs backups';
  const days =
    fields.days('backupRetention', reason ? 1 : 0, MOST_BACKUP_DAYS, reason || '') ?? DEFAULTS.backupRetentionDays;
  const enabled = days > 0;
  if (!enabled) {
    fields.refuse('backupWindow', 'backups are off; remove it or set backupRetention');
  }
  const retained = Math.max(days, 1);
  return {
    enabled,
    retained,
    logRetentionDays: Math.min(retained, MOST_LOG_DAYS[edition]),
    // Cloud SQL refuses each engine the other's flag, even as false.
    ...(dialect === 'mysql' ? { binaryLog: enabled } : { pointInTimeRecovery: enabled }),
    startTime: windows.backupStart === undefined ? undefined : clock(windows.backupStart),
  };
}

function planFlags({ hardened, iamAuthentication, parameters }: Draft, dialect: GcpDialect): GcpPlan['flags'] {
  const flags = {
    ...(hardened && HARDENED_FLAGS[dialect]),
    ...(iamAuthentication && { [IAM_FLAGS[dialect]]: 'on' }),
    ...parameters,
  };
  return Object.keys(flags)
    .sort()
    .map((name) => ({ name, value: flags[name] }));
}

type AccessPlan = Pick<
  GcpPlan,
  'network' | 'ownsNetwork' | 'sslMode' | 'publicAddress' | 'authorizedNetworks' | 'hostAddress'
>;

function readAccess(draft: Draft, gcp: Fields<GcpOptions>): AccessPlan {
  const { fields, common, adopted, publicAccessFrom } = draft;
  const publicAddress = gcp.boolean('publicAddress') ?? publicAccessFrom.length > 0;
  if (!publicAddress && publicAccessFrom.length > 0) {
    gcp.reject('publicAddress', 'publicAccessFrom needs a public address; remove one of them');
  }
  if (adopted) {
    gcp.require('sslMode', AS_IT_IS);
    gcp.require('publicAddress', AS_IT_IS);
    if (!publicAddress) {
      fields.require('network', AS_IT_IS);
    }
  }
  const ownsNetwork = !fields.has('network') && !adopted;
  const network = ownsNetwork ? ownNetwork(common, false, fields.problems) : readGcpNetwork(fields, common);
  if (network?.kind === 'managed' && network.removal !== RemovalPolicy.RETAIN && common.cloud.project === undefined) {
    needs(draft, 'networkTeardownWithoutProject', 'removalPolicy');
  }
  return {
    network,
    ownsNetwork,
    sslMode: gcp.member('sslMode', 'GcpSslMode', GcpSslMode) ?? GcpSslMode.ENCRYPTED_ONLY,
    publicAddress,
    authorizedNetworks: publicAccessFrom,
    // No cluster is in a network that we made, so there the public address is the one that works.
    hostAddress: publicAddress && network?.kind !== 'existing' ? 'public' : 'private',
  };
}

/** Finishes the plan of a database on Cloud SQL. */
export function finishPlan(draft: Draft): GcpPlan {
  const {
    fields,
    common,
    engine,
    windows: { maintenance },
  } = draft;
  const gcp: Fields<GcpOptions> = fields.nested('gcp', KEYS);
  if (engine.name !== 'postgresql' && engine.name !== 'mysql') {
    fields.problems.add('engine', engine.name, 'only AWS has it; use Engine.postgres or Engine.mysql');
  }
  if (fields.raw('exportLogs') === false) {
    fields.reject('exportLogs', 'Cloud SQL always sends its logs to Cloud Logging; remove it');
  }
  const dialect = engine.dialect === 'postgresql' ? 'postgresql' : 'mysql';
  const { tier, edition } = readTier(draft, gcp);
  if (draft.connectionPooling && edition !== GcpEdition.ENTERPRISE_PLUS) {
    fields.reject(
      'connectionPooling',
      'only Enterprise Plus has a pool; set gcp.tier to one such as "db-perf-optimized-N-2"',
    );
  }
  const storageGiB = fields.gibibytes('storage', STORAGE_GIB.min, STORAGE_GIB.max) ?? DEFAULTS.storageGiB;
  return {
    provider: 'gcp',
    ...common,
    ...readLogins(draft),
    ...readAccess(draft, gcp),
    port: engine.port,
    databaseVersion: planVersion(draft, dialect),
    tier,
    edition,
    // These machines have only Hyperdisk.
    diskType: /^db-(c4a|custom-N4)-/.test(tier) ? 'HYPERDISK_BALANCED' : 'PD_SSD',
    storageGiB,
    maxStorageGiB: fields.gibibytes('maxStorage', storageGiB + 1, STORAGE_GIB.max),
    encryptionKey: fields.string('encryptionKey', keyName(common.cloud.region)),
    availabilityType: draft.highAvailability ? 'REGIONAL' : 'ZONAL',
    backups: readBackups(draft, dialect, edition),
    maintenanceWindow: maintenance && { day: maintenance.day + 1, hour: maintenance.hour },
    flags: planFlags(draft, dialect),
    iamAuthentication: draft.iamAuthentication ?? false,
    queryInsights: draft.queryInsights ?? false,
    connectionPooling: draft.connectionPooling,
  };
}
