import { adopt, FINAL_SNAPSHOT, metadata, SKIP_FINAL_SNAPSHOT, tags } from './common';
import { groupRefs } from './groups';
import { DbCluster, DbClusterSpec, DbInstance, DbInstanceSpec } from '../../../imports/rds.services.k8s.aws';
import { RemovalPolicy } from '../../options/removal-policy';
import { finalSnapshotName, Metadata } from '../../plan/metadata';
import { AwsPlan, Replica } from '../../plan/types';
import { INSTANCE, replicaKey, Resource } from '../backend';

export const WRITER = 'cluster-writer';

/** The fields that DBInstance and DBCluster spell alike. */
type SharedSpec = Pick<DbClusterSpec, Exclude<keyof DbClusterSpec & keyof DbInstanceSpec, 'dbClusterIdentifier'>>;

const NO_SNAPSHOT = { [SKIP_FINAL_SNAPSHOT]: 'true' };

/** ACK skips the final snapshot by default, even when it is given a name. So `RETAIN` asks for one too, as a last line. */
function primaryMetadata(plan: AwsPlan, identifierField: string): Metadata {
  const destroy = plan.removal === RemovalPolicy.DESTROY;
  return metadata(plan, plan.name, {
    [SKIP_FINAL_SNAPSHOT]: String(destroy),
    ...(!destroy && { [FINAL_SNAPSHOT]: finalSnapshotName(plan.identifier) }),
    'rds.services.k8s.aws/delete-automated-backups': String(plan.removal !== RemovalPolicy.RETAIN),
    ...adopt(identifierField, plan.source?.kind === 'existing' ? plan.identifier : undefined),
  });
}

/** What belongs to the data: it is set on the instance, or on an Aurora cluster. */
function dataSpec(plan: AwsPlan): SharedSpec {
  const refs = groupRefs(plan);
  return {
    engine: plan.rdsEngine,
    engineVersion: plan.engineVersion,
    autoMinorVersionUpgrade: plan.autoMinorVersionUpgrade,
    masterUsername: plan.username,
    masterUserPassword: { namespace: plan.namespace, name: plan.password.secretName, key: plan.password.key },
    port: plan.port,
    dbSubnetGroupRef: refs.subnet,
    vpcSecurityGroupRefs: refs.security,
    storageEncrypted: plan.storageEncrypted,
    kmsKeyId: plan.encryptionKey,
    backupRetentionPeriod: plan.backupRetentionDays,
    preferredBackupWindow: plan.backupWindow,
    preferredMaintenanceWindow: plan.maintenanceWindow,
    copyTagsToSnapshot: plan.copyTagsToSnapshot,
    deletionProtection: plan.removal === RemovalPolicy.RETAIN,
    enableIamDatabaseAuthentication: plan.iamAuthentication,
    enableCloudwatchLogsExports: plan.logExports && [...plan.logExports],
    tags: tags(plan),
  };
}

/** What belongs to a machine: it is set on every DBInstance. */
function machineSpec(plan: AwsPlan, identifier: string): DbInstanceSpec {
  return {
    dbInstanceIdentifier: identifier,
    engine: plan.rdsEngine,
    dbInstanceClass: plan.instanceClass,
    autoMinorVersionUpgrade: plan.autoMinorVersionUpgrade,
    publiclyAccessible: plan.publiclyAccessible,
    performanceInsightsEnabled: plan.performanceInsights,
    performanceInsightsKmsKeyId: plan.performanceInsightsKey,
    monitoringInterval: plan.monitoring?.intervalSeconds,
    monitoringRoleArn: plan.monitoring?.roleArn,
    caCertificateIdentifier: plan.caCertificate,
    tags: tags(plan),
  };
}

function volumeSpec(plan: AwsPlan): Partial<DbInstanceSpec> {
  return {
    allocatedStorage: plan.storageGiB,
    storageType: plan.storageType,
    iops: plan.iops,
    storageThroughput: plan.storageThroughput,
  };
}

/** A source brings its own databases, and a name that differs from its first would never become synced. */
function firstDatabase(plan: AwsPlan): string | undefined {
  return plan.source ? undefined : plan.databaseName;
}

function snapshot({ source }: AwsPlan): string | undefined {
  return source?.kind === 'snapshot' ? source.id : undefined;
}

/**
 * A replica inherits the groups, which RDS refuses to be told in the same region. Version and size are
 * stated: left out, ACK would write in today's, and hold the replica there when the primary moves on.
 */
function readReplica(plan: AwsPlan, { name, identifier }: Replica, index: number): Resource {
  const manifest = DbInstance.manifest({
    metadata: metadata(plan, name, NO_SNAPSHOT, 'disposable'),
    spec: {
      ...machineSpec(plan, identifier),
      ...volumeSpec(plan),
      sourceDbInstanceIdentifier: plan.identifier,
      engineVersion: plan.engineVersion,
      port: plan.port,
      vpcSecurityGroupRefs: groupRefs(plan).security,
      multiAz: false,
      // ACK always modifies a new replica once, and an empty request is a terminal error. RDS makes replicas with 0.
      backupRetentionPeriod: 1,
      deletionProtection: false,
      copyTagsToSnapshot: plan.copyTagsToSnapshot,
      enableIamDatabaseAuthentication: plan.iamAuthentication,
      enableCloudwatchLogsExports: plan.logExports && [...plan.logExports],
    },
  });
  return { key: replicaKey(index), manifest };
}

export function instances(plan: AwsPlan): Resource[] {
  const manifest = DbInstance.manifest({
    metadata: primaryMetadata(plan, 'dbInstanceIdentifier'),
    spec: {
      dbName: firstDatabase(plan),
      dbSnapshotIdentifier: snapshot(plan),
      dbParameterGroupRef: groupRefs(plan).parameter,
      multiAz: plan.multiAz,
      ...dataSpec(plan),
      ...machineSpec(plan, plan.identifier),
      ...volumeSpec(plan),
    },
  });
  return [{ key: INSTANCE, manifest }, ...plan.replicas.map((replica, index) => readReplica(plan, replica, index))];
}

function member(plan: AwsPlan, key: string, { name, identifier }: Replica): Resource {
  const manifest = DbInstance.manifest({
    metadata: metadata(plan, name, NO_SNAPSHOT, key === WRITER ? 'kept' : 'disposable'),
    spec: {
      ...machineSpec(plan, identifier),
      dbClusterIdentifier: plan.identifier,
      preferredMaintenanceWindow: plan.maintenanceWindow,
    },
  });
  return { key, manifest };
}

/** The cluster has no `availabilityZones`: AWS would add a third to two, and the difference would never end. */
export function cluster(plan: AwsPlan, { writer, serverless }: NonNullable<AwsPlan['cluster']>): Resource[] {
  const { source } = plan;
  const manifest = DbCluster.manifest({
    metadata: primaryMetadata(plan, 'dbClusterIdentifier'),
    spec: {
      ...dataSpec(plan),
      dbClusterIdentifier: plan.identifier,
      databaseName: firstDatabase(plan),
      snapshotIdentifier: snapshot(plan),
      ...(source?.kind === 'pointInTime' && { sourceDbClusterIdentifier: source.id, restoreToTime: new Date(source.time) }),
      dbClusterParameterGroupRef: groupRefs(plan).parameter,
      serverlessV2ScalingConfiguration: serverless,
    },
  });
  return [
    { key: INSTANCE, manifest },
    ...(writer ? [member(plan, WRITER, writer)] : []),
    ...plan.replicas.map((reader, index) => member(plan, replicaKey(index), reader)),
  ];
}
