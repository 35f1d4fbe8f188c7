/**
 * The settings of RDS instances and Aurora clusters. The kinds, `diff`, `check` and the guardrails read this table.
 *
 * The column `ack` holds for DBInstance and DBCluster, and `crossplane` for Instance and Cluster.
 */
import { COUNTS_AT_DELETION, FieldRow, onChange, RESTARTS, RESTORED } from '../../model/cloud/fields';
import { path } from '../../util/paths';

export type AwsColumn = 'ack' | 'DBInstance' | 'DBCluster' | 'crossplane' | 'Instance' | 'Cluster' | 'ClusterInstance';

/** A field that the controller fills in with what RDS reports. */
const written = (at: string) => ({ at, writtenBack: true });
const atCreation = (name: string) => ({ at: path(`spec.initProvider.${name}`), fixed: 'ignored' } as const);

const INSIGHTS = onChange('note', 'queryInsights', 'no restart is needed');
const MONITORING = onChange('note', 'monitoring', 'Enhanced Monitoring changes without a restart');
const VOLUME = onChange(
  'note',
  'volume',
  'the volume is changed in place; it may be slower meanwhile, and RDS refuses another storage change for some hours',
);
const UPGRADES = onChange('note', 'upgrades', 'this decides whether and when later changes are applied');
const UNNOTICED = onChange('note', 'settings', 'no client is affected');
const CREDENTIALS = onChange(
  'danger', 'credentials', 'the master password now comes from another source, so the one in the Secret may stop working',
);
const MOVES = onChange(
  'danger',
  'network',
  'RDS changes the subnet group only to move an instance to another VPC, where its clients cannot reach it',
);
const SOURCE = onChange('danger', 'source', 'a live database keeps its data, so the change is refused or ignored');
const ZONE = onChange('danger', 'availabilityZone', 'RDS does not move a database to another zone');

export const AWS_FIELDS: Readonly<Record<string, FieldRow<AwsColumn>>> = {
  // What is fixed at creation
  identifier: {
    prop: 'identifier',
    fixed: 'replaces',
    DBInstance: 'dbInstanceIdentifier',
    DBCluster: 'dbClusterIdentifier',
    // The provider renames the instance, which to its clients is another: the address changes.
    Instance: 'identifier',
  },
  engine: { prop: 'engine', fixed: 'rejected', ack: 'engine', crossplane: 'engine', ClusterInstance: 'engine' },
  databaseName: {
    prop: 'databaseName',
    fixed: 'rejected',
    DBInstance: written('dbName'),
    DBCluster: written('databaseName'),
    Instance: 'dbName',
    Cluster: 'databaseName',
  },
  username: {
    prop: 'credentials', fixed: 'rejected', ack: written('masterUsername'), Instance: 'username', Cluster: 'masterUsername',
  },
  encrypted: { default: false, fixed: 'rejected', ack: written('storageEncrypted'), crossplane: 'storageEncrypted' },
  encryptionKey: { prop: 'encryptionKey', fixed: 'rejected', ack: written('kmsKeyID'), crossplane: 'kmsKeyId' },
  subnetGroup: {
    prop: 'network', fixed: 'rejected', ack: { at: 'dbSubnetGroupName', fixed: 'ignored' }, crossplane: 'dbSubnetGroupName',
  },
  subnetGroupRef: {
    prop: 'network', onChange: MOVES, ack: { at: 'dbSubnetGroupRef', fixed: 'ignored' }, crossplane: 'dbSubnetGroupNameRef',
  },
  subnetGroupSelector: { onChange: MOVES, crossplane: 'dbSubnetGroupNameSelector' },
  zone: {
    prop: 'aws.availabilityZone',
    onChange: (_, after) => (after === undefined ? onChange('note', 'availabilityZone', 'the database stays where it is') : ZONE),
    DBInstance: written('availabilityZone'),
    DBCluster: written('availabilityZones'),
    Instance: 'availabilityZone',
    Cluster: 'availabilityZones',
    ClusterInstance: 'availabilityZone',
  },

  // Where the data comes from
  snapshot: {
    ...RESTORED,
    DBInstance: 'dbSnapshotIdentifier',
    DBCluster: 'snapshotIdentifier',
    crossplane: atCreation('snapshotIdentifier'),
  },
  pointInTime: { ...RESTORED, DBCluster: 'sourceDBClusterIdentifier', crossplane: atCreation('restoreToPointInTime') },
  restoreTime: { ...RESTORED, DBCluster: 'restoreToTime' },
  statedSnapshot: { onChange: SOURCE, crossplane: 'snapshotIdentifier' },
  statedPointInTime: { onChange: SOURCE, crossplane: 'restoreToPointInTime' },
  primary: {
    DBInstance: { at: 'sourceDBInstanceIdentifier', fixed: 'ignored' },
    Instance: { at: 'replicateSourceDb', fixed: 'rejected' },
  },
  primaryRef: { onChange: SOURCE, Instance: 'replicateSourceDbRef' },
  cluster: {
    DBInstance: { at: 'dbClusterIdentifier', fixed: 'ignored' },
    ClusterInstance: { at: 'clusterIdentifier', fixed: 'rejected' },
  },
  clusterRef: { onChange: SOURCE, ClusterInstance: 'clusterIdentifierRef' },

  // What `diff` judges in the same way on every cloud
  version: { prop: 'engine', ack: written('engineVersion'), crossplane: 'engineVersion', ClusterInstance: 'engineVersion' },
  machine: { prop: 'size', DBInstance: 'dbInstanceClass', Instance: 'instanceClass', ClusterInstance: 'instanceClass' },
  storageGiB: { prop: 'storage', DBInstance: written('allocatedStorage'), Instance: 'allocatedStorage' },
  highAvailability: { prop: 'highAvailability', default: false, DBInstance: written('multiAZ'), Instance: 'multiAz' },
  backupDays: {
    prop: 'backupRetention',
    default: 1,
    ack: written('backupRetentionPeriod'),
    crossplane: 'backupRetentionPeriod',
    Instance: { default: 0 },
  },
  deletionProtection: {
    prop: 'removalPolicy',
    default: false,
    ack: written('deletionProtection'),
    crossplane: 'deletionProtection',
  },
  publicAddress: {
    prop: 'publicAccessFrom',
    // Without the field, ACK leaves it to the subnets.
    DBInstance: written('publiclyAccessible'),
    Instance: { at: 'publiclyAccessible', default: false },
    ClusterInstance: { at: 'publiclyAccessible', default: false },
  },
  securityGroups: { ack: 'vpcSecurityGroupIDs', crossplane: written('vpcSecurityGroupIds') },

  // What restarts the database
  parameterGroup: {
    prop: 'parameters',
    onChange: RESTARTS,
    DBInstance: 'dbParameterGroupName',
    DBCluster: 'dbClusterParameterGroupName',
    Instance: 'parameterGroupName',
    Cluster: 'dbClusterParameterGroupName',
  },
  parameterGroupRef: {
    prop: 'parameters',
    onChange: RESTARTS,
    DBInstance: 'dbParameterGroupRef',
    DBCluster: 'dbClusterParameterGroupRef',
  },
  certificateAuthority: {
    onChange: RESTARTS, DBInstance: written(
      'caCertificateIdentifier',
    ), Instance: 'caCertIdentifier', ClusterInstance: 'caCertIdentifier',
  },
  port: {
    prop: 'aws.port',
    onChange: RESTARTS,
    DBInstance: 'port',
    DBCluster: written('port'),
    crossplane: 'port',
  },
  optionGroup: { onChange: RESTARTS, DBInstance: 'optionGroupName', Instance: 'optionGroupName' },
  networkType: { onChange: RESTARTS, ack: written('networkType'), crossplane: 'networkType' },

  // Logins
  iamAuthentication: {
    prop: 'iamAuthentication',
    default: false,
    onChange: (before) => (before === true
      ? onChange('downtime', 'iamAuthentication', 'clients that log in with IAM are cut off')
      : onChange('note', 'iamAuthentication', 'passwords keep working')),
    ack: 'enableIAMDatabaseAuthentication',
    crossplane: 'iamDatabaseAuthenticationEnabled',
  },
  managedPassword: { onChange: CREDENTIALS, ack: 'manageMasterUserPassword', crossplane: 'manageMasterUserPassword' },
  generatedPassword: { onChange: CREDENTIALS, crossplane: 'autoGeneratePassword' },

  // Deletion
  skipFinalSnapshot: { prop: 'removalPolicy', default: false, onChange: COUNTS_AT_DELETION, crossplane: 'skipFinalSnapshot' },
  finalSnapshotName: { prop: 'removalPolicy', onChange: COUNTS_AT_DELETION, crossplane: 'finalSnapshotIdentifier' },
  deleteBackups: {
    prop: 'removalPolicy',
    onChange: (before, after) => (String(before) === 'false' && String(after) !== 'false'
      ? onChange('danger', 'removal-policy', 'deleting the database will also delete its automated backups')
      : onChange('note', 'removal-policy', 'it decides whether the automated backups outlive the database')),
    ack: { at: ['metadata', 'annotations', 'rds.services.k8s.aws/delete-automated-backups'] },
    crossplane: 'deleteAutomatedBackups',
  },

  // What changes while the database runs
  maxStorage: {
    prop: 'maxStorage',
    onChange: onChange('note', 'maxStorage', 'this is the limit of storage autoscaling'),
    DBInstance: 'maxAllocatedStorage',
    Instance: 'maxAllocatedStorage',
  },
  storageType: { prop: 'aws.storageType', onChange: VOLUME, ack: written('storageType'), crossplane: 'storageType' },
  iops: { prop: 'aws.iops', onChange: VOLUME, DBInstance: written('iops'), DBCluster: 'iops', crossplane: 'iops' },
  throughput: {
    prop: 'aws.storageThroughput',
    onChange: VOLUME,
    DBInstance: written('storageThroughput'),
    Instance: 'storageThroughput',
  },
  serverless: {
    onChange: onChange('note', 'serverless', 'its instances scale within the new range'),
    DBCluster: 'serverlessV2ScalingConfiguration',
    Cluster: 'serverlessv2ScalingConfiguration',
  },
  backupWindow: {
    prop: 'backupWindow',
    onChange: onChange('note', 'backupWindow', 'backups start at another time'),
    ack: written('preferredBackupWindow'),
    Instance: 'backupWindow',
    Cluster: 'preferredBackupWindow',
  },
  maintenanceWindow: {
    prop: 'maintenanceWindow',
    onChange: onChange('note', 'maintenanceWindow', 'maintenance, which can restart the database, happens at another time'),
    ack: written('preferredMaintenanceWindow'),
    Instance: 'maintenanceWindow',
    Cluster: 'preferredMaintenanceWindow',
    ClusterInstance: 'preferredMaintenanceWindow',
  },
  exportLogs: {
    onChange: onChange('note', 'exportLogs', 'the set of logs that go to CloudWatch changes, without a restart'),
    ack: 'enableCloudwatchLogsExports',
    crossplane: 'enabledCloudwatchLogsExports',
  },
  queryInsights: {
    prop: 'queryInsights',
    onChange: INSIGHTS,
    DBInstance: written('performanceInsightsEnabled'),
    DBCluster: 'enablePerformanceInsights',
    crossplane: 'performanceInsightsEnabled',
    ClusterInstance: 'performanceInsightsEnabled',
  },
  queryInsightsKey: {
    prop: 'queryInsights',
    onChange: (before, after) => (before === undefined || after === undefined
      ? INSIGHTS
      : onChange('danger', 'queryInsights', 'RDS cannot change the key of Performance Insights. Workaround: keep the old value')),
    DBInstance: written('performanceInsightsKMSKeyID'),
    crossplane: 'performanceInsightsKmsKeyId',
    ClusterInstance: 'performanceInsightsKmsKeyId',
  },
  queryInsightsDays: {
    prop: 'queryInsights',
    onChange: INSIGHTS,
    DBInstance: written('performanceInsightsRetentionPeriod'),
    DBCluster: 'performanceInsightsRetentionPeriod',
    crossplane: 'performanceInsightsRetentionPeriod',
    ClusterInstance: 'performanceInsightsRetentionPeriod',
  },
  insightsMode: { onChange: INSIGHTS, ack: written('databaseInsightsMode'), crossplane: 'databaseInsightsMode' },
  monitoringInterval: {
    prop: 'aws.monitoringRoleArn',
    onChange: MONITORING,
    DBInstance: written('monitoringInterval'),
    DBCluster: 'monitoringInterval',
    crossplane: 'monitoringInterval',
    ClusterInstance: 'monitoringInterval',
  },
  monitoringRole: {
    prop: 'aws.monitoringRoleArn',
    onChange: MONITORING,
    ack: 'monitoringRoleARN',
    crossplane: 'monitoringRoleArn',
    ClusterInstance: 'monitoringRoleArn',
  },
  minorUpgrades: {
    onChange: UPGRADES,
    ack: written('autoMinorVersionUpgrade'),
    Instance: 'autoMinorVersionUpgrade',
    ClusterInstance: 'autoMinorVersionUpgrade',
  },
  majorUpgrades: { onChange: UPGRADES, crossplane: 'allowMajorVersionUpgrade' },
  applyImmediately: { onChange: UPGRADES, crossplane: 'applyImmediately', ClusterInstance: 'applyImmediately' },
  copyTags: {
    onChange: UNNOTICED,
    ack: written('copyTagsToSnapshot'),
    crossplane: 'copyTagsToSnapshot',
    ClusterInstance: 'copyTagsToSnapshot',
  },
  promotionTier: { onChange: UNNOTICED, DBInstance: written('promotionTier'), ClusterInstance: 'promotionTier' },

  // What we never set
  backupTarget: { DBInstance: written('backupTarget') },
  licenseModel: { DBInstance: written('licenseModel') },
  engineMode: { DBCluster: written('engineMode') },
};
