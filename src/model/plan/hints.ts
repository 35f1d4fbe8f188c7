/** Names that people bring from aws-cdk, Terraform and our other constructs, with ours. A subclass may not use them either. */
import { PropHints } from '../../util/fields';

/** Each of our props, and what others call it. */
const OUR_PROPS: Readonly<Record<string, string>> = {
  highAvailability: 'multiAz availabilityType',
  storage: 'allocatedStorage diskSize storageGiB',
  maxStorage: 'maxAllocatedStorage diskAutoresize diskAutoresizeLimit',
  'size or aws.instanceClass': 'instanceType instanceClass dbInstanceClass',
  'size or gcp.tier': 'tier',
  'engine: Engine.postgres(version)': 'engineVersion databaseVersion majorEngineVersion',
  identifier: 'instanceIdentifier dbInstanceIdentifier clusterIdentifier',
  databaseName: 'dbName defaultDatabaseName',
  credentials: 'username masterUsername password masterPassword rootPassword userPassword manageMasterUserPassword',
  network: 'vpc vpcId vpcSubnets subnetIds privateNetwork',
  'aws.allowFrom': 'allowFrom securityGroups vpcSecurityGroupIds',
  publicAccessFrom: 'publiclyAccessible authorizedNetworks ipv4Enabled',
  removalPolicy: 'deletionProtection deletionProtectionEnabled skipFinalSnapshot finalSnapshotIdentifier deleteAutomatedBackups',
  backupRetention: 'backupRetentionPeriod backupRetentionDays backupConfiguration backup',
  backupWindow: 'preferredBackupWindow',
  maintenanceWindow: 'preferredMaintenanceWindow',
  'encryptionKey (storage is always encrypted)': 'storageEncrypted storageEncryptionKey kmsKeyId encryptionKeyName',
  parameters: 'databaseFlags parameterGroup',
  'aws.parameterGroupName': 'parameterGroupName dbParameterGroupName',
  'aws.subnetGroupName': 'subnetGroup subnetGroupName dbSubnetGroupName',
  'aws.availabilityZone': 'availabilityZone',
  'aws.applyImmediately': 'applyImmediately',
  'gcp.zone': 'locationPreference',
  tags: 'userLabels',
  exportLogs: 'cloudwatchLogsExports enabledCloudwatchLogsExports',
  queryInsights: 'enablePerformanceInsights performanceInsightsEnabled insightsConfig',
  iamAuthentication: 'iamDatabaseAuthenticationEnabled',
  source: 'snapshotIdentifier restoreToPointInTime',
  readReplicas: 'readers replicateSourceDb',
  'aws.storageType': 'storageType',
  'aws.iops': 'iops',
  'aws.storageThroughput': 'storageThroughput',
  'aws.port': 'port',
  'aws.monitoringRoleArn': 'monitoringRoleArn monitoringRole monitoringInterval',
  'aws.serverless': 'serverless serverlessV2MinCapacity serverlessV2MaxCapacity',
  'gcp.edition': 'edition',
  'gcp.sslMode': 'sslMode',
  'gcp.publicAddress': 'publicAddress',
};

/** Terraform writes `multi_az` for `multiAz`. */
function normalized(name: string): string {
  return name.replaceAll('_', '').toLowerCase();
}

/** Hints for the props of other constructs, by the construct's name. */
export function siblingHints(siblings: Readonly<Record<string, readonly string[]>>): PropHints {
  return (key) => {
    const sibling = Object.keys(siblings).find((name) => siblings[name].includes(key));
    return sibling && `it is a prop of ${sibling}; set it there, or remove it`;
  };
}

/** Hints for other tools' names, where the construct has the prop that they mean. */
export function foreignHints(keys: object): PropHints {
  return (key) => {
    const [ours] = Object.entries(OUR_PROPS).find(([, theirs]) => normalized(theirs).split(' ').includes(normalized(key))) ?? [];
    if (ours === undefined) {
      return undefined;
    }
    return ours.split(/\W/)[0] in keys ? `use ${ours}` : `the equivalent is ${ours}, which only a Database has`;
  };
}
