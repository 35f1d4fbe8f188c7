/** The values that a claim decides: as sentinels in a plan, and as the variables that the template derives for them. */
import { ClaimApi } from './claim-api';
import { nameVariables } from './names';
import { declare, dictOf, optionalSentinel, sentinel } from './template';
import { quoted } from '../health/go-template';
import { RDS_ENGINES, STRIPED_GP3 } from '../plan/aws/tables';
import { CLAIM_ENGINES } from '../plan/claim';
import { ENGINES } from '../plan/engine';
import { MOST_LOG_DAYS, PINNABLE_MAJOR, VERSION_PREFIXES } from '../plan/gcp/tables';
import { OfferingPlan } from '../plan/offering';
import { DEFAULTS } from '../plan/request';
import { AwsPlan, DatabasePlan, GcpPlan } from '../plan/types';

const NAMES = { name: sentinel('name'), namespace: sentinel('namespace'), cloudName: sentinel('cloudName') };

function byEngine(value: (engine: (typeof CLAIM_ENGINES)[number]) => string | number): string {
  return `(get ${dictOf(Object.fromEntries(CLAIM_ENGINES.map((engine) => [engine, value(engine)])))} $engine)`;
}

function awsVariables(small: AwsPlan, large: AwsPlan): Record<string, string> {
  const byVolume = (key: 'iops' | 'storageThroughput'): string =>
    `ternary ${large[key] ?? 0} ${small[key] ?? 0} (ge $storageGiB ${STRIPED_GP3.fromGiB})`;
  return {
    followsMinors: 'eq $version $major',
    family: `print ${byEngine((engine) => RDS_ENGINES[engine])} $major`,
    familySlug: 'replace "." "-" $family',
    iops: byVolume('iops'),
    throughput: byVolume('storageThroughput'),
  };
}

function gcpVariables({ edition }: GcpPlan): Record<string, string> {
  const version = `ternary $version $major (eq $major ${quoted(PINNABLE_MAJOR)})`;
  return {
    databaseVersion: `print ${byEngine((engine) => VERSION_PREFIXES[engine])} (${version} | replace "." "_")`,
    availabilityType: 'ternary "REGIONAL" "ZONAL" $highAvailability',
    backupsEnabled: 'gt $backupDays 0',
    retainedBackups: 'max $backupDays 1',
    logDays: `min $retainedBackups ${MOST_LOG_DAYS[edition as keyof typeof MOST_LOG_DAYS]}`,
  };
}

/** Declares a variable for each sentinel of `withSentinels`, but for the password's key. */
export function claimVariables(offering: OfferingPlan, api: ClaimApi): string[] {
  const { sample, largeSample } = offering;
  const field = (name: string, fallback: string | number | boolean): string => `dig "${name}" ${JSON.stringify(fallback)} $spec`;
  return [
    ...nameVariables(sample.cloud, api.legacy),
    ...declare({
      engine: '$spec.engine',
      version: '$spec.version',
      major: `slice (splitList "." $version) 0 ${byEngine((engine) => ENGINES[engine].majorParts)} | join "."`,
      variant: `print $engine "/" (${field('removalPolicy', DEFAULTS.removalPolicy)})`,
      machine: `get ${dictOf(offering.machines)} (${field('size', DEFAULTS.size)})`,
      storageGiB: `${field('storageGiB', DEFAULTS.storageGiB)} | int`,
      highAvailability: field('highAvailability', offering.highlyAvailableByDefault),
      backupDays: `${field('backupRetentionDays', DEFAULTS.backupRetentionDays)} | int`,
      databaseName: field('databaseName', DEFAULTS.databaseName),
      secretName: `dig "secretName" (print $name ${quoted(DEFAULTS.secretSuffix)}) $spec`,
      generation: `${field('passwordGeneration', 0)} | int`,
      ...(sample.provider === 'aws' ? awsVariables(sample, largeSample as AwsPlan) : gcpVariables(sample)),
    }),
  ];
}

function awsSentinels({ parameterGroup }: AwsPlan): Partial<AwsPlan> {
  return {
    engineVersion: sentinel('version'),
    autoMinorVersionUpgrade: sentinel<boolean>('followsMinors'),
    instanceClass: sentinel('machine'),
    multiAz: sentinel<boolean>('highAvailability'),
    backupRetentionDays: sentinel<number>('backupDays'),
    iops: optionalSentinel<number>('iops'),
    storageThroughput: optionalSentinel<number>('throughput'),
    parameterGroup: parameterGroup && { ...parameterGroup, family: sentinel('family'), slug: sentinel('familySlug') },
  };
}

function gcpSentinels({ backups }: GcpPlan): Partial<GcpPlan> {
  const enabled = sentinel<boolean>('backupsEnabled');
  return {
    databaseVersion: sentinel('databaseVersion'),
    tier: sentinel('machine'),
    availabilityType: sentinel('availabilityType'),
    backups: {
      ...backups,
      enabled,
      retained: sentinel<number>('retainedBackups'),
      logRetentionDays: sentinel<number>('logDays'),
      ...(backups.binaryLog === undefined ? { pointInTimeRecovery: enabled } : { binaryLog: enabled }),
    },
  };
}

/** A sample's plan with a sentinel wherever a claim decides. */
export function withSentinels(plan: DatabasePlan): DatabasePlan {
  const secretName = sentinel('secretName');
  const common = {
    ...NAMES,
    identifier: NAMES.cloudName,
    databaseName: sentinel('databaseName'),
    storageGiB: sentinel<number>('storageGiB'),
    secretName,
    password: { secretName, key: sentinel('passwordKey') },
    ...(plan.ownsNetwork && plan.network?.kind === 'managed' && { network: { ...plan.network, ...NAMES } }),
  };
  return plan.provider === 'aws' ? { ...plan, ...common, ...awsSentinels(plan) } : { ...plan, ...common, ...gcpSentinels(plan) };
}
