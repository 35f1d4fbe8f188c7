import { hasBackupPlan, readExistingSettings } from './existing-settings';
import { readLogins } from './logins';
import { readGcpNetwork } from './network';
import {
  GcpDialect, HARDENED_FLAGS, IAM_FLAGS, MAX_BACKUP_DAYS, MAX_LOG_DAYS, PINNABLE_MAJOR, STORAGE_GIB, VERSION_PREFIXES,
} from './tables';
import { readTier } from './tier';
import { GcpPlan } from './types';
import { asEngineVersion, supportFinding, versionFinding } from '../catalog';
import { GCP_GEOGRAPHY } from '../location';
import { HYPERDISK, minStorageGiB, needsHyperdisk } from '../rules';
import { readZone } from '../../../model/cloud/location';
import { AS_IT_IS } from '../../../model/plan/adoption';
import { EnginePlan, refuseRdsBuild } from '../../../model/plan/engine';
import { readMaxStorage } from '../../../model/plan/max-storage';
import { managedNetwork, warnUnreachable } from '../../../model/plan/network-choice';
import { DEFAULTS } from '../../../model/plan/request';
import { PortableSettings } from '../../../model/plan/settings';
import { clock } from '../../../model/plan/windows';
import { DatabaseProps } from '../../../model/props/database';
import { GcpController, GcpEdition, GcpOptions, GcpSslMode } from '../../../model/props/gcp';
import { copied, Fields, Format, Keys } from '../../../util/fields';
import { warnOf } from '../../../util/finding';
import { ChartContext, NAME } from '../../../util/names';

const KEYS: Keys<GcpOptions> = {
  tier: true,
  edition: true,
  sslMode: true,
  publicAddress: true,
  allocatedIpRange: true,
  flags: true,
  zone: true,
  backupLocation: true,
  existingSettings: true,
};

const BACKUP_LOCATION: Format = {
  pattern: /^(us|eu|asia|[a-z]+-[a-z]+\d{1,2})$/,
  fix: 'use a region such as "europe-west4", or one of the multi-regions "us", "eu" and "asia"',
};

export function keyName(region: string): Format {
  return {
    pattern: new RegExp(`^projects/[a-z0-9.:-]+/locations/${region}/keyRings/[\\w-]{1,63}/cryptoKeys/[\\w-]{1,63}$`),
    fix: `use a key in the instance's region: "projects/<project>/locations/${region}/keyRings/<ring>/cryptoKeys/<key>"`,
  };
}

export function databaseVersionOf(dialect: GcpDialect, { major, version }: EnginePlan): string {
  return VERSION_PREFIXES[dialect] + (major === PINNABLE_MAJOR ? version : major).replaceAll('.', '_');
}

function planVersion({ engine, adopted }: PortableSettings, fields: Fields<DatabaseProps>, dialect: GcpDialect): string {
  if (engine.pinned && engine.major !== PINNABLE_MAJOR) {
    fields.problems.warn(
      'minor-version-ignored',
      `Cloud SQL cannot pin ${engine.version}; it runs the latest minor version of ${engine.major}`,
    );
  }
  refuseRdsBuild(fields, engine);
  const databaseVersion = databaseVersionOf(dialect, engine);
  const prop = `${fields.prop('engine')}.version`;
  warnOf(fields.problems, prop, engine.version, adopted ? undefined : versionFinding(databaseVersion, asEngineVersion));
  warnOf(fields.problems, prop, engine.version, supportFinding(databaseVersion, asEngineVersion));
  return databaseVersion;
}

function readBackups(
  settings: PortableSettings,
  fields: Fields<DatabaseProps>,
  dialect: GcpDialect,
  edition: GcpEdition,
): GcpPlan['backups'] {
  const { common, windows } = settings;
  const reason =
    common.replicas.length > 0
      ? ': read replicas need backups'
      : settings.highAvailability && dialect === 'mysql' && ': a highly available MySQL needs backups';
  const days =
    fields.days('backupRetention', reason ? 1 : 0, MAX_BACKUP_DAYS, reason || '') ?? DEFAULTS.backupRetentionDays;
  const enabled = days > 0;
  if (!enabled) {
    fields.refuse('backupWindow', 'backups are off; remove it or set backupRetention');
  }
  const retained = Math.max(days, 1);
  return {
    enabled,
    retained,
    logRetentionDays: Math.min(retained, MAX_LOG_DAYS[edition]),
    // Cloud SQL refuses each engine the other's flag, even as false.
    ...(dialect === 'mysql' ? { binaryLog: enabled } : { pointInTimeRecovery: enabled }),
    startTime: windows.backupStart === undefined ? undefined : clock(windows.backupStart),
  };
}

function planFlags(
  { hardened, common: { iamAuthentication }, parameters }: PortableSettings,
  dialect: GcpDialect,
): GcpPlan['flags'] {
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
  'network' | 'ownsNetwork' | 'sslMode' | 'publicAddress' | 'authorizedNetworks' | 'hostAddress' | 'allocatedIpRange'
>;

function readAccess(
  settings: PortableSettings,
  fields: Fields<DatabaseProps>,
  gcp: Fields<GcpOptions>,
  chart: ChartContext,
): AccessPlan {
  const { common, adopted, publicAccessFrom } = settings;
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
  const network = ownsNetwork ? managedNetwork(common) : readGcpNetwork(fields, common, chart);
  if (ownsNetwork && !publicAddress) {
    warnUnreachable(fields.problems, 'Network.fromGcp');
  }
  if (network?.kind !== 'existing') {
    gcp.refuse('allocatedIpRange', 'it works only with Network.fromGcp; pass such a network, or remove it');
  }
  return {
    network,
    allocatedIpRange: gcp.string('allocatedIpRange', copied(NAME)),
    ownsNetwork,
    sslMode: gcp.member('sslMode', 'GcpSslMode', GcpSslMode) ?? GcpSslMode.ENCRYPTED_ONLY,
    publicAddress,
    authorizedNetworks: publicAccessFrom,
    // No cluster is in a network that we made, so there the public address is the one that works.
    hostAddress: publicAddress && network?.kind !== 'existing' ? 'public' : 'private',
  };
}

/** Finishes the plan of a database on Cloud SQL. */
export function finishPlan(settings: PortableSettings, fields: Fields<DatabaseProps>, chart: ChartContext): GcpPlan {
  const { common, engine, windows: { maintenance } } = settings;
  const gcp: Fields<GcpOptions> = fields.nested('gcp', KEYS);
  if (settings.adopted) {
    // Cloud SQL's settings are replaced as a whole, so what is left out is cleared.
    (['parameters', 'publicAccessFrom', 'tags', 'queryInsights', 'backupRetention'] as const)
      .filter((prop) => prop !== 'backupRetention' || !hasBackupPlan(gcp.raw('existingSettings')))
      .filter((prop) => prop !== 'parameters' || !gcp.has('flags'))
      .forEach((prop) => fields.require(prop, AS_IT_IS));
  }
  if (engine.name !== 'postgresql' && engine.name !== 'mysql') {
    fields.problems.add('engine', engine.name, 'only AWS has this engine; use Engine.postgres or Engine.mysql');
  }
  if (fields.raw('exportLogs') === false) {
    fields.reject('exportLogs', 'Cloud SQL always sends its logs to Cloud Logging; remove it');
  }
  const dialect = engine.dialect === 'postgresql' ? 'postgresql' : 'mysql';
  const { tier, edition } = readTier(settings, fields, gcp);
  // Config Connector has no pool on any edition, and says so itself.
  if (common.connectionPooling && edition !== GcpEdition.ENTERPRISE_PLUS && common.cloud.backend === GcpController.CROSSPLANE) {
    fields.reject(
      'connectionPooling',
      'only Enterprise Plus has managed connection pooling; set gcp.tier to one such as "db-perf-optimized-N-2", ' +
      'or for PostgreSQL use addPooler',
    );
  }
  const diskType = needsHyperdisk(tier) ? HYPERDISK : 'PD_SSD';
  const why = diskType === HYPERDISK ? `, the sizes of the Hyperdisk that ${tier} needs` : '';
  const storageGiB = fields.gibibytes('storage', minStorageGiB(diskType), STORAGE_GIB.max, why) ?? DEFAULTS.storageGiB;
  const plan: GcpPlan = {
    ...common,
    ...readLogins(settings, fields),
    ...readAccess(settings, fields, gcp, chart),
    port: engine.port,
    databaseVersion: planVersion(settings, fields, dialect),
    tier,
    edition,
    diskType,
    storageGiB,
    maxStorageGiB: readMaxStorage(fields, {
      storageGiB, leastGiB: storageGiB + 1, mostGiB: STORAGE_GIB.max, byDefault: !settings.adopted,
    }),
    encryptionKey: fields.string('encryptionKey', copied(keyName(common.cloud.region))),
    availabilityType: settings.highAvailability ? 'REGIONAL' : 'ZONAL',
    zone: readZone(gcp, 'zone', GCP_GEOGRAPHY, common.cloud.region),
    backups: { ...readBackups(settings, fields, dialect, edition), location: gcp.string('backupLocation', BACKUP_LOCATION) },
    maintenanceWindow: maintenance && { day: maintenance.day + 1, hour: maintenance.hour },
    flags: planFlags(settings, dialect),
    iamAuthentication: common.iamAuthentication ?? false,
    queryInsights: settings.queryInsights ?? false,
  };
  return { ...plan, existing: readExistingSettings(plan, fields, gcp) };
}
