import {
  ClusterInstanceSpecForProvider,
  ClusterSpecForProvider,
  InstanceSpecForProvider,
} from '../../../imports/rds.aws.m.upbound.io';
import { RemovalPolicy } from '../../options/removal-policy';
import { finalSnapshotName } from '../../plan/metadata';
import { AwsPlan } from '../../plan/types';
import { Placement, tagsOf } from '../crossplane/managed';

type Shared<One, Other> = Pick<One, Exclude<keyof One & keyof Other, `${string}Ref` | `${string}Selector` | Divergent>>;
type Divergent = 'restoreToPointInTime' | 's3Import' | 'vpcSecurityGroupIdRefs';

type DataFields = Shared<InstanceSpecForProvider, ClusterSpecForProvider>;
type MachineFields = Shared<InstanceSpecForProvider, ClusterInstanceSpecForProvider>;

/** The place of the instance or cluster that holds the data. An adopted one has no user, without which RDS creates nothing. */
export function primaryPlacement({ name, identifier, source }: AwsPlan): Placement {
  return { name, externalName: identifier, control: source?.kind === 'existing' ? 'adopted' : 'named' };
}

/**
 * The `initProvider` of an adopted database. The provider resets each of these fields that the spec leaves out,
 * unless it is named here. The values are never sent, since nothing is created.
 */
export function leftAlone<Fields extends object>(
  resettable: Fields,
  stated: Partial<Record<keyof Fields, unknown>>,
): Fields {
  const unstated = Object.entries(resettable).filter(([key]) => stated[key as keyof Fields] === undefined);
  return Object.fromEntries(unstated) as Fields;
}

/** What the provider resets on an instance and on a cluster alike. An empty list would not count as named. */
export const RESETTABLE = {
  copyTagsToSnapshot: false,
  domain: '',
  domainIamRoleName: '',
  enabledCloudwatchLogsExports: ['error'],
  iamDatabaseAuthenticationEnabled: false,
  monitoringInterval: 0,
  performanceInsightsEnabled: false,
  storageEncrypted: false,
};

/** What a replica shares with its primary. Changes apply at once: while one is pending the provider asks for it again. */
export function engineFields(plan: AwsPlan): DataFields & { vpcSecurityGroupIdRefs?: { name: string }[] } {
  return {
    region: plan.cloud.region,
    engine: plan.rdsEngine,
    engineVersion: plan.engineVersion,
    allowMajorVersionUpgrade: true,
    applyImmediately: true,
    port: plan.port,
    vpcSecurityGroupIdRefs: plan.securityGroup && [{ name: plan.name }],
    storageEncrypted: plan.storageEncrypted,
    copyTagsToSnapshot: plan.copyTagsToSnapshot,
    iamDatabaseAuthenticationEnabled: plan.iamAuthentication,
    enabledCloudwatchLogsExports: plan.logExports && [...plan.logExports],
    tags: tagsOf(plan),
  };
}

/** What belongs to the data. `RETAIN` asks for a final snapshot too, as a last line. */
export function dataFields(plan: AwsPlan): ReturnType<typeof engineFields> {
  const destroy = plan.removal === RemovalPolicy.DESTROY;
  return {
    ...engineFields(plan),
    dbSubnetGroupName: plan.subnetGroup ? plan.cloudName : undefined,
    kmsKeyId: plan.encryptionKey,
    backupRetentionPeriod: plan.backupRetentionDays,
    deletionProtection: plan.removal === RemovalPolicy.RETAIN,
    deleteAutomatedBackups: plan.removal !== RemovalPolicy.RETAIN,
    skipFinalSnapshot: destroy,
    finalSnapshotIdentifier: destroy ? undefined : finalSnapshotName(plan.identifier),
  };
}

/** What belongs to a machine: an instance, a replica or a cluster's member. */
export function machineFields(plan: AwsPlan): MachineFields {
  return {
    region: plan.cloud.region,
    instanceClass: plan.instanceClass,
    autoMinorVersionUpgrade: plan.autoMinorVersionUpgrade,
    publiclyAccessible: plan.publiclyAccessible,
    performanceInsightsEnabled: plan.performanceInsights,
    performanceInsightsKmsKeyId: plan.performanceInsightsKey,
    monitoringInterval: plan.monitoring?.intervalSeconds,
    monitoringRoleArn: plan.monitoring?.roleArn,
    caCertIdentifier: plan.caCertificate,
  };
}

/** A source brings its own databases, and a name that differs from its first would block every update. */
export function firstDatabase(plan: AwsPlan): string | undefined {
  return plan.source ? undefined : plan.databaseName;
}

export function passwordRef({ password }: AwsPlan): { name: string; key: string } {
  return { name: password.secretName, key: password.key };
}
