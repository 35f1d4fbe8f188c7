/**
 * Both controllers replace an instance's settings as a whole, and neither can be told to leave the rest alone. So an adopted
 * instance's manifest repeats each live setting that no prop states.
 */
import { GcpPlan, Setting } from './types';
import { DatabaseProps } from '../../../model/props/database';
import { GcpController, GcpOptions } from '../../../model/props/gcp';
import { Fields, isRecord } from '../../../util/fields';
import { path, valueAt } from '../../../util/paths';

const within = (block: string, ...names: string[]): string[] => names.map((name) => `${block}.${name}`);

/** The settings that are repeated, by the Admin API's names. The controllers have the same names, but for the deny period. */
const REPEATED = [
  'activationPolicy',
  'advancedMachineFeatures.threadsPerCore',
  ...within('backupConfiguration', 'location', 'startTime'),
  ...within('denyMaintenancePeriods', 'startDate', 'endDate', 'time'),
  ...within('insightsConfig', 'queryStringLength', 'queryPlansPerMinute', 'recordApplicationTags', 'recordClientAddress'),
  ...within('ipConfiguration', 'allocatedIpRange', 'enablePrivatePathForGoogleCloudServices'),
  ...within('maintenanceWindow', 'day', 'hour', 'updateTrack'),
  ...within('passwordValidationPolicy', 'enablePasswordPolicy', 'minLength', 'complexity', 'reuseInterval'),
  ...within('passwordValidationPolicy', 'disallowUsernameSubstring', 'passwordChangeInterval'),
];

/** The same, where Config Connector has no field. */
const REPEATED_ON_CROSSPLANE = [
  'autoUpgradeEnabled',
  'enableDataplexIntegration',
  'enableGoogleMlIntegration',
  'retainBackupsOnDelete',
  'insightsConfig.enhancedQueryInsightsEnabled',
  ...within('ipConfiguration', 'customSubjectAlternativeNames', 'serverCaPool', 'serverCertificateRotationMode'),
];

/** The settings that a prop states, that both controllers keep by themselves, or that only report something. */
const ACCOUNTED_FOR = [
  ...['tier', 'edition', 'availabilityType', 'databaseFlags', 'userLabels', 'deletionProtectionEnabled', 'finalBackupConfig'],
  ...['dataDiskSizeGb', 'storageAutoResize', 'storageAutoResizeLimit', 'backupConfiguration'],
  ...['insightsConfig.queryInsightsEnabled', 'connectionPoolConfig.connectionPoolingEnabled'],
  ...within('ipConfiguration', 'ipv4Enabled', 'privateNetwork', 'authorizedNetworks', 'sslMode', 'requireSsl', 'serverCaMode'),
  ...['connectorEnforcement', 'dataCacheConfig', 'dataDiskType', 'locationPreference', 'pricingPlan'],
  ...['dataDiskProvisionedIops', 'dataDiskProvisionedThroughput'],
  ...['settingsVersion', 'replicationType', 'replicationLagMaxSeconds', 'databaseReplicationEnabled'],
];

/** Every setting that is on, with the members of a block listed one by one. */
export function settingsIn(block: unknown, prefix = ''): Setting[] {
  return Object.entries(isRecord(block) ? block : {}).flatMap(([key, given]): Setting[] => {
    // An instance has at most one deny period.
    const value = key === 'denyMaintenancePeriods' && Array.isArray(given) ? given[0] : given;
    if (isRecord(value)) {
      return settingsIn(value, `${prefix}${key}.`);
    }
    const isOn = Array.isArray(value) ? value.length > 0 : value && !String(value).endsWith('_UNSPECIFIED');
    return key !== 'kind' && (isOn || (key === 'hour' && valueAt(block, ['day']))) ? [[prefix + key, value]] : [];
  });
}

export function isRepeated(name: string, controller: string): boolean {
  return REPEATED.includes(name) || (controller === GcpController.CROSSPLANE && REPEATED_ON_CROSSPLANE.includes(name));
}

/** Whether an update would clear the setting, and the manifest has no way to prevent that. */
export function wouldBeCleared(name: string, controller: string): boolean {
  return !isRepeated(name, controller) && !ACCOUNTED_FOR.some((known) => name === known || name.startsWith(`${known}.`));
}

/**
 * Whether a Backup and DR plan decides about the backups. Cloud SQL then refuses every change of their settings.
 *
 * @see https://github.com/terraform-google-modules/terraform-google-sql-db/issues/814
 */
export function hasBackupPlan(existingSettings: unknown): boolean {
  return valueAt(existingSettings, path('backupConfiguration.backupTier')) === 'ENHANCED';
}

/** Where a prop states a setting too, the prop wins. */
function statedByProps(fields: Fields<DatabaseProps>, gcp: Fields<GcpOptions>): string[] {
  return [
    ...(fields.has('maintenanceWindow') ? within('maintenanceWindow', 'day', 'hour') : []),
    ...(fields.has('backupWindow') ? ['backupConfiguration.startTime'] : []),
    ...(gcp.has('backupLocation') ? ['backupConfiguration.location'] : []),
    ...(gcp.has('allocatedIpRange') ? ['ipConfiguration.allocatedIpRange'] : []),
  ];
}

/** Backups that are on keep their point-in-time recovery as it is, unless MySQL needs its binary log. */
function keptRecovery(live: unknown, { backups, dialect, replicas, availabilityType }: GcpPlan): Setting[] {
  const recovery = dialect === 'mysql' ? 'binaryLogEnabled' : 'pointInTimeRecoveryEnabled';
  const isNeeded = dialect === 'mysql' && (replicas.length > 0 || availabilityType === 'REGIONAL');
  if (!backups.enabled || !valueAt(live, ['enabled'])) {
    return [];
  }
  const days = Number(valueAt(live, ['transactionLogRetentionDays']));
  return [
    [`backupConfiguration.${recovery}`, isNeeded || valueAt(live, [recovery]) === true],
    ['backupConfiguration.transactionLogRetentionDays', days < backups.logRetentionDays ? days : backups.logRetentionDays],
  ];
}

/** Reads `gcp.existingSettings`, for a plan that is otherwise finished. */
export function readExistingSettings(plan: GcpPlan, fields: Fields<DatabaseProps>, gcp: Fields<GcpOptions>): GcpPlan['existing'] {
  if (plan.source?.kind !== 'existing') {
    gcp.refuse('existingSettings', 'it is only for an instance that DatabaseSource.existing adopts; remove it');
    return undefined;
  }
  const command = `gcloud sql instances describe ${plan.identifier} --format=json`;
  const fix = `an update would clear the live settings that have no prop; pass the "settings" object that \`${command}\` prints`;
  const live = gcp.raw('existingSettings');
  if (!isRecord(live) || 'settings' in live) {
    fields.problems.describe(gcp.prop('existingSettings'), live === undefined ? 'missing' : "not an instance's settings", fix);
    return undefined;
  }
  const { backend } = plan.cloud;
  const all = settingsIn(live);
  for (const [name, value] of all.filter(([each]) => wouldBeCleared(each, backend))) {
    const other = isRepeated(name, GcpController.CROSSPLANE) ? 'use GcpController.CROSSPLANE, or ' : '';
    const how = `the controller cannot keep this setting, so an update may clear it; ${other}remove it here to accept that`;
    fields.problems.add(`${gcp.prop('existingSettings')}.${name}`, value, how);
  }
  const caMode = all.find(([name]) => name === 'ipConfiguration.serverCaMode')?.[1];
  if (caMode !== undefined && caMode !== 'GOOGLE_MANAGED_INTERNAL_CA' && fields.raw('verifyServer') !== false) {
    fields.problems.warn(
      'shared-ca',
      `the instance's CA (${caMode}) signs for other instances too, and clients cannot check the server's name, since they ` +
      "connect to an address that its certificate does not have; bind with authProxy, which verifies the instance's identity",
    );
  }
  const backupPlan = hasBackupPlan(live);
  if (backupPlan) {
    const reason = "a Backup and DR plan manages this instance's backups; remove it";
    (['backupRetention', 'backupWindow'] as const).forEach((prop) => fields.refuse(prop, reason));
    gcp.refuse('backupLocation', reason);
  }
  const stated = statedByProps(fields, gcp);
  const repeated = [
    ...all.filter(([name]) => isRepeated(name, backend) && !stated.includes(name)),
    ...keptRecovery(live.backupConfiguration, plan),
  ];
  return {
    backupPlan,
    refusesOldPasswords: all.some(([name]) => /\.(reuseInterval|passwordChangeInterval)$/.test(name)),
    autoresizeLimit: live.storageAutoResize === true ? Number(live.storageAutoResizeLimit ?? 0) : undefined,
    settings: repeated
      .filter(([name]) => !(backupPlan && name.startsWith('backupConfiguration.')))
      .map(([name, value]) => [name.replace('denyMaintenancePeriods', 'denyMaintenancePeriod'), value]),
  };
}

/** The settings with the given ones laid over them. */
export function withSettings<Settings extends object>(settings: Settings, more: readonly Setting[] = []): Settings {
  return more.reduce((all, [name, value]) => {
    const [block, member] = name.split('.');
    return { ...all, [block]: member ? { ...(valueAt(all, [block]) as object), [member]: value } : value };
  }, settings);
}
