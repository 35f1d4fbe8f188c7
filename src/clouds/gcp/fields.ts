/** The settings of a Cloud SQL instance. The kinds, `diff`, `check` and the guardrails read this table. */
import { COUNTS_AT_DELETION, FieldRow, onChange, RESTARTS, RESTORED } from '../../model/cloud/fields';
import { path } from '../../util/paths';

type Column = 'configConnector' | 'crossplane';

/** A field under `settings` that both controllers spell alike. */
const setting = (name: string) => ({ configConnector: `settings.${name}`, crossplane: `settings.${name}` });

const GROWTH = onChange('note', 'maxStorage', 'this is the limit of storage autoscaling');
const BACKUPS_STAY = onChange('note', 'backups', 'existing backups stay where they are');
const MAINTENANCE = onChange('note', 'maintenanceWindow', 'maintenance, which can restart the database, happens at another time');
const FOLLOWS = onChange(
  'danger',
  'source',
  'a replica cannot change its primary, and a promoted one cannot become a replica again',
);

/** Turning it off loses a safeguard, which `diff` judges by the kind's `safeguards`. */
const RECOVERY = {
  default: false,
  onChange: (_: unknown, after: unknown) => (after === true
    ? onChange('downtime', 'restart', 'turning point-in-time recovery on restarts the database')
    : onChange('note', 'point-in-time', 'the database cannot be restored to a point in time')),
};

export const GCP_FIELDS: Readonly<Record<string, FieldRow<Column>>> = {
  // What is fixed at creation
  identifier: { prop: 'identifier', fixed: 'replaces', configConnector: 'resourceID' },
  region: { prop: 'cloud.region', fixed: 'rejected', configConnector: 'region', crossplane: 'region' },
  encryptionKey: {
    prop: 'encryptionKey', fixed: 'rejected', configConnector: 'encryptionKMSCryptoKeyRef', crossplane: 'encryptionKeyName',
  },
  diskType: { fixed: 'rejected', ...setting('diskType') },
  network: {
    prop: 'network',
    onChange: RESTARTS,
    configConnector: 'settings.ipConfiguration.privateNetworkRef',
    crossplane: { at: 'settings.ipConfiguration.privateNetworkRef', fixed: 'ignored' },
  },
  networkId: {
    prop: 'network',
    onChange: RESTARTS,
    crossplane: { at: 'settings.ipConfiguration.privateNetwork', writtenBack: true },
  },

  // Where the data comes from
  clone: { ...RESTORED, configConnector: 'cloneSource', crossplane: { at: path('spec.initProvider.clone') } },
  backup: { ...RESTORED, crossplane: { at: path('spec.initProvider.restoreBackupContext') } },
  primary: {
    onChange: FOLLOWS,
    configConnector: 'masterInstanceRef',
    crossplane: { at: 'masterInstanceName', fixed: 'rejected' },
  },
  instanceType: { onChange: FOLLOWS, configConnector: 'instanceType' },

  // What `diff` judges in the same way on every cloud
  version: { prop: 'engine', configConnector: 'databaseVersion', crossplane: 'databaseVersion' },
  machine: { prop: 'size', ...setting('tier') },
  storageGiB: { prop: 'storage', ...setting('diskSize') },
  highAvailability: { prop: 'highAvailability', default: 'ZONAL', ...setting('availabilityType') },
  backups: { prop: 'backupRetention', default: false, ...setting('backupConfiguration.enabled') },
  backupDays: { prop: 'backupRetention', default: 7, ...setting('backupConfiguration.backupRetentionSettings.retainedBackups') },
  deletionProtection: { prop: 'removalPolicy', default: false, ...setting('deletionProtectionEnabled') },
  publicAddress: { prop: 'publicAccessFrom', default: true, ...setting('ipConfiguration.ipv4Enabled') },
  parameters: { prop: 'parameters', ...setting('databaseFlags') },

  // What restarts the database
  edition: { prop: 'gcp.edition', onChange: RESTARTS, ...setting('edition') },
  reservedRange: { onChange: RESTARTS, ...setting('ipConfiguration.allocatedIpRange') },
  connectionPooling: { prop: 'connectionPooling', onChange: RESTARTS, crossplane: 'settings.connectionPoolConfig' },
  dataCache: { onChange: RESTARTS, ...setting('dataCacheConfig') },
  zone: { onChange: RESTARTS, ...setting('locationPreference') },
  pointInTime: { ...RECOVERY, ...setting('backupConfiguration.pointInTimeRecoveryEnabled') },
  binaryLog: { ...RECOVERY, ...setting('backupConfiguration.binaryLogEnabled') },
  queryInsights: {
    prop: 'queryInsights',
    onChange: onChange('note', 'queryInsights', 'no restart is needed'),
    ...setting('insightsConfig.queryInsightsEnabled'),
  },
  queryInsightsOptions: { onChange: RESTARTS, ...setting('insightsConfig') },
  activationPolicy: {
    default: 'ALWAYS',
    onChange: (_, after) => onChange(
      after === 'ALWAYS' ? 'note' : 'danger', 'activationPolicy', 'it decides whether the instance runs',
    ),
    ...setting('activationPolicy'),
  },

  // Deletion
  finalBackup: { prop: 'removalPolicy', onChange: COUNTS_AT_DELETION, crossplane: 'settings.finalBackupConfig' },
  providerProtection: {
    prop: 'removalPolicy',
    onChange: (_, after) =>
      onChange(after === false ? 'danger' : 'note', 'removal-policy', 'it decides whether the provider may delete the instance'),
    crossplane: 'deletionProtection',
  },

  // What changes while the database runs
  storageGrows: { prop: 'maxStorage', default: true, onChange: GROWTH, ...setting('diskAutoresize') },
  maxStorage: { prop: 'maxStorage', onChange: GROWTH, ...setting('diskAutoresizeLimit') },
  backupWindow: {
    prop: 'backupWindow',
    onChange: onChange('note', 'backupWindow', 'backups start at another time'),
    ...setting('backupConfiguration.startTime'),
  },
  backupUnit: { onChange: BACKUPS_STAY, ...setting('backupConfiguration.backupRetentionSettings.retentionUnit') },
  backupLocation: { onChange: BACKUPS_STAY, ...setting('backupConfiguration.location') },
  logDays: {
    prop: 'backupRetention',
    onChange: (before, after) => (Number(after) < Number(before)
      ? onChange('danger', 'point-in-time', 'the database can no longer be restored as far back')
      : onChange('note', 'backups', 'this sets how far back the database can be restored to a point in time')),
    ...setting('backupConfiguration.transactionLogRetentionDays'),
  },
  maintenanceWindow: { prop: 'maintenanceWindow', onChange: MAINTENANCE, ...setting('maintenanceWindow') },
  denyMaintenance: { onChange: MAINTENANCE, ...setting('denyMaintenancePeriod') },
  passwordPolicy: {
    onChange: onChange('note', 'settings', 'it applies to passwords that are set later'),
    ...setting('passwordValidationPolicy'),
  },
};
