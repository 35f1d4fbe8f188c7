import { readAccess } from './access';
import { keyArn, ROLE_ARN } from './formats';
import { readMachines } from './machines';
import { checkOffer } from './offer';
import { planParameters } from './parameters';
import { readPlacement } from './placement';
import { readStorage } from './storage';
import { DAYS, HARDENED_CA, LOG_TYPES, MAX_BACKUP_DAYS, RDS_ENGINES } from './tables';
import { AwsPlan } from './types';
import { replicaBackupsFinding } from '../rules';
import { AS_IT_IS } from '../../../model/plan/adoption';
import { DEFAULT_USERNAME } from '../../../model/plan/credentials';
import { DEFAULTS } from '../../../model/plan/request';
import { PortableSettings } from '../../../model/plan/settings';
import { clock, MINUTES_PER_DAY, Windows } from '../../../model/plan/windows';
import { AwsOptions } from '../../../model/props/aws';
import { DatabaseProps } from '../../../model/props/database';
import { copied, Fields, Keys } from '../../../util/fields';

export const AWS_KEYS: Keys<AwsOptions> = {
  instanceClass: true,
  storageType: true,
  iops: true,
  storageThroughput: true,
  allowFrom: true,
  port: true,
  monitoringRoleArn: true,
  serverless: true,
  parameters: true,
  parameterGroupName: true,
  subnetGroupName: true,
  availabilityZone: true,
  applyImmediately: true,
  backupCopy: true,
};

const WINDOW_MINUTES = 60;

function weeklyWindow({ day, hour }: NonNullable<Windows['maintenance']>): string {
  const ofWeek = (minutes: number): string => `${DAYS[Math.floor(minutes / MINUTES_PER_DAY) % 7]}:${clock(minutes)}`;
  const start = day * MINUTES_PER_DAY + hour * 60;
  return `${ofWeek(start)}-${ofWeek(start + WINDOW_MINUTES)}`;
}

function formatWindows(
  { backupStart, maintenance }: Windows,
  fields: Fields<DatabaseProps>,
): Pick<AwsPlan, 'backupWindow' | 'maintenanceWindow'> {
  if (backupStart !== undefined && maintenance) {
    const apart = Math.abs(backupStart - maintenance.hour * 60);
    if (Math.min(apart, MINUTES_PER_DAY - apart) < WINDOW_MINUTES) {
      const fix = `it overlaps the maintenance hour from ${clock(maintenance.hour * 60)}; start them at least an hour apart`;
      fields.problems.describe(fields.prop('backupWindow'), clock(backupStart), fix);
    }
  }
  return {
    backupWindow: backupStart === undefined ? undefined : `${clock(backupStart)}-${clock(backupStart + WINDOW_MINUTES)}`,
    maintenanceWindow: maintenance && weeklyWindow(maintenance),
  };
}

function replicaWindows({ engine, windows }: PortableSettings): AwsPlan['replicaWindows'] {
  if (!replicaBackupsFinding(RDS_ENGINES[engine.name], engine.version)) {
    return undefined;
  }
  const { maintenance = { day: 6, hour: 4 } } = windows;
  const start = (maintenance.hour + 12) * 60;
  // RDS's own backup windows last 30 minutes and ours 60, so no replica starts with this one.
  return { maintenance: weeklyWindow(maintenance), backup: `${clock(start)}-${clock(start + 45)}` };
}

function readBackupDays({ engine, common }: PortableSettings, fields: Fields<DatabaseProps>): number {
  const reason = engine.aurora
    ? ': Aurora always keeps backups'
    : common.replicas.length > 0 && ': read replicas need backups';
  const days =
    fields.days('backupRetention', reason ? 1 : 0, MAX_BACKUP_DAYS, reason || '') ?? DEFAULTS.backupRetentionDays;
  if (days === 0) {
    fields.refuse('backupWindow', 'backups are off; remove it or set backupRetention');
  }
  return days;
}

function refuseUnsupported({ common, engine }: PortableSettings, fields: Fields<DatabaseProps>): void {
  for (const key of ['additionalDatabases', 'additionalUsers'] as const) {
    if (fields.list(key, (item) => item)?.length) {
      fields.problems.describe(key, 'set', 'RDS has no API for this; use addUser and addDatabase');
    }
  }
  if (common.source && common.username !== undefined) {
    fields.problems.add(
      'credentials.username',
      common.username,
      "on RDS the master user's name comes from the source and cannot change; remove it",
    );
  }
  if (common.source?.kind === 'snapshot' && !engine.aurora) {
    fields.refuse(
      'encryptionKey',
      "a restored instance keeps its snapshot's key; remove it, or copy the snapshot with the new key",
    );
  }
}

/** Finishes the plan of a database on RDS. */
export function finishPlan(settings: PortableSettings, fields: Fields<DatabaseProps>): AwsPlan {
  const { common, engine, adopted } = settings;
  if (adopted) {
    fields.require('backupRetention', AS_IT_IS);
  }
  const aws: Fields<AwsOptions> = fields.nested('aws', AWS_KEYS);
  refuseUnsupported(settings, fields);
  const encryptionKey = fields.string('encryptionKey', copied(keyArn(common.cloud.region)));
  const roleArn = aws.string('monitoringRoleArn', copied(ROLE_ARN));
  const plan: AwsPlan = {
    ...common,
    ...readAccess(settings, fields, aws),
    ...readMachines(settings, fields, aws),
    ...readStorage(settings, fields, aws),
    ...formatWindows(settings.windows, fields),
    username: common.source ? undefined : (common.username ?? DEFAULT_USERNAME),
    parameterGroup: planParameters(settings, fields, aws),
    rdsEngine: RDS_ENGINES[engine.name],
    engineVersion: engine.version,
    autoMinorVersionUpgrade: !engine.pinned,
    multiAz: settings.highAvailability,
    backupRetentionDays: readBackupDays(settings, fields),
    encryptionKey,
    storageEncrypted: common.source && !encryptionKey ? undefined : true,
    copyTagsToSnapshot: adopted && !settings.hardened ? undefined : true,
    performanceInsights: settings.queryInsights,
    performanceInsightsKey: settings.queryInsights && !adopted ? encryptionKey : undefined,
    logExports: settings.exportLogs ? LOG_TYPES[engine.name] : adopted && settings.exportLogs === false ? [] : undefined,
    monitoring: roleArn === undefined ? undefined : { roleArn, intervalSeconds: 60 },
    caCertificate: settings.hardened ? HARDENED_CA : undefined,
    replicaWindows: replicaWindows(settings),
    applyImmediately: aws.boolean('applyImmediately') ?? true,
    existingGroups: {},
  };
  checkOffer(plan, settings, fields, aws);
  return { ...plan, ...readPlacement(plan, aws) };
}
