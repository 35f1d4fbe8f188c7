import { Duration, Size } from 'cdk8s';
import {
  AwsController,
  Cloud,
  Credentials,
  DatabaseSize,
  DatabaseSource,
  GcpController,
  GcpSslMode,
  RemovalPolicy,
} from 'cdk8s-cloud-database';
import { gke, synthDatabase, vpc } from '../../support/synth';

const AWS = { environment: 'prod', region: 'us-east-1' };
const GCP = { environment: 'prod', region: 'europe-west1', project: 'shop-prod' };

const annotation = (object, name) => object.metadata.annotations?.[name];
const byName = (list = []) => Object.fromEntries(list.map(({ name, key, value }) => [name ?? key, value]));
const managedDeletes = ({ spec }) => spec.managementPolicies.includes('Delete');

function ackSettings({ ofKind }) {
  const [object, ...others] = [...ofKind('DBCluster'), ...ofKind('DBInstance')];
  const { spec } = object;
  const [group] = ofKind('SecurityGroup');
  return {
    ...spec,
    identifier: spec.dbInstanceIdentifier ?? spec.dbClusterIdentifier,
    version: spec.engineVersion,
    machine: spec.dbInstanceClass ?? others[0]?.spec.dbInstanceClass,
    storage: spec.allocatedStorage,
    maxStorage: spec.maxAllocatedStorage,
    standby: spec.multiAZ,
    backupDays: spec.backupRetentionPeriod,
    backupStart: spec.preferredBackupWindow?.slice(0, 5),
    maintenance: spec.preferredMaintenanceWindow,
    isProtected: spec.deletionProtection,
    finalSnapshot: annotation(object, 'rds.services.k8s.aws/skip-final-snapshot') === 'false',
    isPublic: spec.publiclyAccessible,
    admits: group?.spec.ingressRules.flatMap(({ ipRanges = [] }) => ipRanges.map(({ cidrIP }) => cidrIP)),
    groupDescription: group?.spec.description,
    subnetGroup: spec.dbSubnetGroupRef?.from.name,
    key: spec.kmsKeyID,
    iam: spec.enableIAMDatabaseAuthentication,
    insights: spec.performanceInsightsEnabled,
    insightsKey: spec.performanceInsightsKMSKeyID,
    logs: spec.enableCloudwatchLogsExports,
    monitoringRoleArn: spec.monitoringRoleARN,
    ca: spec.caCertificateIdentifier,
    parameters: ofKind('DBParameterGroup')[0]?.spec.parameterOverrides,
    tags: byName(spec.tags),
    databases: [spec.dbName],
    users: [spec.masterUsername],
    password: [spec.masterUserPassword.name, spec.masterUserPassword.key],
    replicas: others.length,
    capacity: spec.serverlessV2ScalingConfiguration,
    snapshot: spec.dbSnapshotIdentifier,
    moment: spec.restoreToTime,
  };
}

function crossplaneAwsSettings({ ofKind }) {
  const [object, ...others] = [...ofKind('Cluster'), ...ofKind('ClusterInstance'), ...ofKind('Instance')];
  const { forProvider: spec, initProvider: init = {} } = object.spec;
  const [name, key] = ['secret', 'secret-key'].map((part) => annotation(object, `cdk8s-cloud-database/password-${part}`));
  const password = spec.passwordSecretRef ?? spec.masterPasswordSecretRef ?? { name, key };
  return {
    ...spec,
    identifier: annotation(object, 'crossplane.io/external-name'),
    version: spec.engineVersion,
    machine: spec.instanceClass ?? others[0]?.spec.forProvider.instanceClass,
    storage: spec.allocatedStorage,
    maxStorage: spec.maxAllocatedStorage,
    standby: spec.multiAz,
    backupDays: spec.backupRetentionPeriod,
    backupStart: spec.backupWindow?.slice(0, 5),
    maintenance: spec.maintenanceWindow,
    isProtected: spec.deletionProtection,
    finalSnapshot: !spec.skipFinalSnapshot,
    isPublic: spec.publiclyAccessible,
    admits: ofKind('SecurityGroupIngressRule').flatMap((rule) => rule.spec.forProvider.cidrIpv4 ?? []),
    groupDescription: ofKind('SecurityGroup')[0]?.spec.forProvider.description,
    subnetGroup: spec.dbSubnetGroupName,
    key: spec.kmsKeyId,
    iam: spec.iamDatabaseAuthenticationEnabled,
    insights: spec.performanceInsightsEnabled,
    insightsKey: spec.performanceInsightsKmsKeyId,
    logs: spec.enabledCloudwatchLogsExports,
    ca: spec.caCertIdentifier,
    parameters: byName(ofKind('ParameterGroup')[0]?.spec.initProvider.parameter),
    databases: [spec.dbName],
    users: [spec.username],
    password: [password.name, password.key],
    replicas: others.length,
    capacity: spec.serverlessv2ScalingConfiguration,
    snapshot: init.snapshotIdentifier,
    moment: init.restoreToPointInTime?.restoreTime ?? init.restoreToPointInTime?.restoreToTime,
  };
}

/** Both controllers spell an instance's settings as Cloud SQL does. */
function cloudSqlSettings({ databaseVersion, settings }) {
  const { ipConfiguration: ip, backupConfiguration: backups } = settings;
  return {
    version: databaseVersion,
    machine: settings.tier,
    storage: settings.diskSize,
    maxStorage: settings.diskAutoresize ? settings.diskAutoresizeLimit : undefined,
    standby: { REGIONAL: true, ZONAL: false }[settings.availabilityType],
    backupDays: backups.enabled ? backups.backupRetentionSettings.retainedBackups : 0,
    backupStart: backups.startTime,
    recovery: { binaryLog: backups.binaryLogEnabled, pointInTime: backups.pointInTimeRecoveryEnabled },
    maintenance: settings.maintenanceWindow,
    isProtected: settings.deletionProtectionEnabled,
    finalSnapshot: settings.finalBackupConfig?.enabled ?? false,
    isPublic: ip.ipv4Enabled,
    network: ip.privateNetwork ?? ip.privateNetworkRef?.external ?? ip.privateNetworkRef?.name,
    admits: (ip.authorizedNetworks ?? []).map(({ value }) => value),
    sslMode: ip.sslMode,
    parameters: byName(settings.databaseFlags),
    insights: settings.insightsConfig.queryInsightsEnabled,
    pool: settings.connectionPoolConfig?.[0].connectionPoolingEnabled,
  };
}

function kccSettings({ ofKind }) {
  const [{ spec, metadata }, ...replicas] = ofKind('SQLInstance');
  const password = ofKind('SQLUser')[0].spec.password.valueFrom.secretKeyRef;
  return {
    ...cloudSqlSettings(spec),
    identifier: spec.resourceID,
    key: spec.encryptionKMSCryptoKeyRef?.external,
    tags: metadata.labels,
    databases: ofKind('SQLDatabase').map((object) => object.spec.resourceID),
    users: ofKind('SQLUser').map((object) => object.spec.resourceID),
    password: [password.name, password.key],
    replicas: replicas.length,
    moment: spec.cloneSource?.pointInTime,
  };
}

function crossplaneGcpSettings({ ofKind }) {
  const [object, ...replicas] = ofKind('DatabaseInstance');
  const { forProvider: spec, initProvider: init = {} } = object.spec;
  const nameOf = (each) => annotation(each, 'crossplane.io/external-name');
  const [user] = ofKind('User');
  const backup = init.restoreBackupContext;
  return {
    ...cloudSqlSettings(spec),
    identifier: nameOf(object),
    key: spec.encryptionKeyName,
    tags: spec.settings.userLabels,
    databases: ofKind('Database').map(nameOf),
    users: ofKind('User').map(nameOf),
    password: [user.spec.forProvider.passwordSecretRef.name, annotation(user, 'cdk8s-cloud-database/password-key')],
    replicas: replicas.length,
    snapshot: backup && `${backup.instanceId}/${backup.backupRunId}`,
    moment: init.clone?.pointInTime,
  };
}

const ADOPTION = {
  source: DatabaseSource.existing('legacy'),
  size: DatabaseSize.MEDIUM,
  storage: Size.gibibytes(100),
  highAvailability: true,
  backupRetention: Duration.days(14),
  databaseName: 'shop',
  removalPolicy: RemovalPolicy.RETAIN,
  tags: { team: 'shop' },
};

const ON_AWS = {
  provider: 'aws',
  network: vpc,
  adoption: { ...ADOPTION, credentials: Credentials.fromSecret('live') },
};

const ON_GCP = {
  provider: 'gcp',
  network: gke,
  adoption: {
    ...ADOPTION,
    credentials: Credentials.fromSecret('live', { username: 'shop' }),
    parameters: {},
    publicAccessFrom: [],
    queryInsights: false,
    gcp: { sslMode: GcpSslMode.ENCRYPTED_ONLY, publicAddress: false, existingSettings: {} },
  },
};

/**
 * The four backends. `settings` reads a database's objects in common terms, and `deletes` says whether an object takes
 * its cloud resource along. Neither uses the library's own description of the kinds, so they check it.
 */
export const BACKENDS = [
  {
    ...ON_AWS,
    name: 'ack',
    title: 'ACK',
    cloud: Cloud.aws(AWS),
    settings: ackSettings,
    deletes: (object) => annotation(object, 'services.k8s.aws/deletion-policy') !== 'retain',
  },
  {
    ...ON_GCP,
    name: 'kcc',
    title: 'Config Connector',
    cloud: Cloud.gcp(GCP),
    settings: kccSettings,
    deletes: (object) => annotation(object, 'cnrm.cloud.google.com/deletion-policy') !== 'abandon',
  },
  {
    ...ON_AWS,
    name: 'crossplane-aws',
    title: 'Crossplane AWS',
    cloud: Cloud.aws({ ...AWS, controller: AwsController.CROSSPLANE }),
    settings: crossplaneAwsSettings,
    deletes: managedDeletes,
  },
  {
    ...ON_GCP,
    name: 'crossplane-gcp',
    title: 'Crossplane GCP',
    cloud: Cloud.gcp({ ...GCP, controller: GcpController.CROSSPLANE }),
    settings: crossplaneGcpSettings,
    deletes: managedDeletes,
  },
] as const;

export const [ACK, KCC, CROSSPLANE_AWS, CROSSPLANE_GCP] = BACKENDS;

/** The objects and settings of a database on a backend, in an existing network unless the props say otherwise. */
export function on(backend, props = {}) {
  const objects = synthDatabase({ cloud: backend.cloud, network: backend.network, ...props });
  return { ...objects, settings: backend.settings(objects) };
}
