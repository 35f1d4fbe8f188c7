/**
 * The mutations that may exit 0, each matched against `Kind field how`. All others must exit 1.
 *
 * A rule says of each that it is a note or downtime. Add a line only after you have read what `diff` says of it.
 */
const at = (kinds: string, ...fields: string[]) => new RegExp(`^(${kinds}) (${fields.join('|').replaceAll('.', '\\.')})[ .]`);

const ANY = '\\w+';
const INSTANCE = 'DBInstance|DBCluster';
const spec = (fields: string) => fields.trim().split(/\s+/).map((field) => `spec.${field}`);
const annotations = (keys: string) => keys.trim().split(/\s+/).map((key) => `metadata.annotations.\\S*${key}`);

export const HARMLESS = [
  // The API server refuses a version that it does not serve.
  at(ANY, 'apiVersion', 'metadata.labels'),
  at(ANY, ...annotations('unheardOf checksum compare-options sync-wave ssa substitute description /policy')),
  // These count once the object is deleted or made again, and do not decide whether a retained one stays.
  at(
    ANY,
    ...annotations('deletion-policy adoption-policy delete-automated-backups final-db-snapshot-identifier skip-final-snapshot'),
  ),
  at('SQL\\w+|IAM\\w+', ...annotations('reconcile-interval-in-seconds state-into-spec unmanaged'), 'spec.deletionPolicy'),
  // At worst the object asks for a command that it does not need.
  at('DBInstance|DB\\w*ParameterGroup', ...annotations('undo-arguments')),
  // At worst the cluster is shown as failed, with the value that it has.
  at('DBCluster', ...annotations('stated-(database|username|key)')),
  at('StatefulSet', ...annotations('password-key version')),

  // An object that holds no data goes, and another comes.
  at(
    'DBInstance|SQLInstance|DBSnapshot|DB\\w*ParameterGroup|FieldExport|MetricAlarm',
    'kind',
    'metadata.name',
    'metadata.namespace',
  ),
  at(
    'Job|ConfigMap|ServiceAccount|RoleBinding|NetworkPolicy|PushSecret|Application|Kustomization',
    'kind',
    'metadata.name',
    'metadata.namespace',
  ),

  // Settings of a database
  at('CloudDatabase', ...spec('backupRetentionDays passwordGeneration size storageGiB')),
  /^CloudDatabase spec\.(databaseName|removalPolicy|secretName|version) removed$|^CloudDatabase spec\.removalPolicy changed$/,
  at(INSTANCE, ...annotations('ignore-field-drift'), ...spec(`autoMinorVersionUpgrade backupRetentionPeriod
    caCertificateIdentifier copyTagsToSnapshot dbInstanceClass db\\w*ParameterGroupRef deletionProtection
    enableCloudwatchLogsExports enableIAMDatabaseAuthentication masterUserPassword maxAllocatedStorage monitoringInterval
    multiAZ performanceInsightsEnabled port publiclyAccessible serverlessV2ScalingConfiguration
    storageType vpcSecurityGroupRefs`)),
  /^(DB|SQL)\w+ spec\.(allocatedStorage|dbInstanceIdentifier|engineVersion|databaseVersion) removed$/,
  at('SQLInstance', ...spec(`settings.availabilityType settings.backupConfiguration settings.databaseFlags
    settings.disk(Size|Autoresize\\w*)
    settings.deletionProtectionEnabled settings.edition settings.insightsConfig
    settings.ipConfiguration.allocatedIpRange settings.maintenanceWindow settings.tier`)),
  at('DB\\w*ParameterGroup', 'spec.parameterOverrides'),
  at('SQLUser', 'spec.password'),
  at('Secret', 'stringData.(port|provider|type|unheardOf)', 'type'),
  at('MetricAlarm', 'spec'),
  // The one that reads a Secret's copy back from the store
  at('ExternalSecret', 'kind', 'metadata', 'spec'),
  at('PushSecret', ...spec('data secretStoreRefs refreshInterval selector template')),
  at(ANY, ...spec('description tags')),

  // Networks, where a mistake cuts clients off
  at('SecurityGroup', 'spec.ingressRules'),
  at('Service', 'spec.ports'),
  at('RouteTable', 'spec.routes'),
  at('Subnet', ...spec('assignIPv6AddressOnCreation enable\\w+ hostnameType mapPublicIPOnLaunch routeTableRefs')),
  at('VPC\\w*', ...spec('enableDNS\\w+ acceptRequest')),

  // When and how the same manifests are deployed
  at(
    'Application',
    ...spec('project syncPolicy source.targetRevision source.helm.valuesObject.(reconcile|resourceTags|featureGates.unheardOf)'),
  ),
  at('Kustomization', ...spec('dependsOn force healthCheckExprs interval prune retryInterval timeout wait')),
  at('ComponentDefinition', 'spec.status'),
];
