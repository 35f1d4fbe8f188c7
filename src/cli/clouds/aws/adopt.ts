import { Duration, Size } from 'cdk8s';
import { managedPassword, passwordInSecret } from './adopt-password';
import { Adopter, Adoption, Context, PublishedModule } from '../../adopt/adoption';
import { call, Code, existingNetwork, member, named } from '../../adopt/code';
import { Resource, Unadoptable } from '../../adopt/resource';
import { RDS_ENGINES, STRIPED_GP3 } from '../../../clouds/aws/plan/tables';
import { ENGINES } from '../../../model/plan/engine';
import { AwsController, AwsStorageType } from '../../../model/props/aws';
import { Cloud } from '../../../model/props/cloud';
import { Engine, EngineName } from '../../../model/props/engine';
import { RemovalPolicy } from '../../../model/props/removal-policy';
import { DatabaseSource } from '../../../model/props/source';

const CLUSTER = 'aws_rds_cluster';

const FACTORIES: Record<EngineName, keyof typeof Engine> = {
  postgresql: 'postgres',
  mysql: 'mysql',
  mariadb: 'mariadb',
  'aurora-postgresql': 'auroraPostgres',
  'aurora-mysql': 'auroraMysql',
};

function engineOf(resource: Resource): EngineName {
  const engine = resource.required('engine');
  const name = (Object.keys(RDS_ENGINES) as EngineName[]).find((candidate) => RDS_ENGINES[candidate] === engine);
  if (name === undefined) {
    throw new Unadoptable(`the engine ${engine} is not supported`);
  }
  if (resource.type === CLUSTER && (!name.startsWith('aurora') || resource.is('engine_mode', 'serverless'))) {
    throw new Unadoptable('Multi-AZ DB clusters and Aurora Serverless v1 are not supported');
  }
  return name;
}

/** Aurora upgrades a cluster only if each of its instances allows it. The state may not have them. */
function takesMinorUpgrades(resource: Resource, context: Context): boolean {
  const regionOf = (of: Resource): string | undefined => of.text('arn').split(':')[3];
  const instances = resource.type !== CLUSTER ? [resource] : context.all('aws_rds_cluster_instance').filter((instance) =>
    instance.is('cluster_identifier', resource.text('cluster_identifier'))
    && [regionOf(resource), undefined].includes(regionOf(instance)));
  return instances.length > 0 && instances.every((instance) => instance.flag('auto_minor_version_upgrade'));
}

/** A major version stands for automatic minor upgrades, and a full one for none. */
function versionOf(resource: Resource, engine: EngineName, automatic: boolean): string {
  const running = resource.text('engine_version_actual') || resource.required('engine_version');
  return automatic ? running.split('.').slice(0, ENGINES[engine].majorParts).join('.') : running;
}

function declareVpc(vpcId: string, subnetIds: readonly string[], context: Context): Code | undefined {
  if (vpcId === '' || subnetIds.length < 2) {
    return undefined;
  }
  const vpc = context.all('aws_vpc').find((candidate) => candidate.is('id', vpcId));
  const attributes = { vpcId, subnetIds: [...subnetIds].sort(), cidr: vpc?.text('cidr_block') || undefined };
  return context.network(vpc?.text('tags.Name') || 'vpc', existingNetwork('fromAws', 'aws', attributes));
}

/** The subnets that the database is in, if the state knows its subnet group. */
function networkOf(resource: Resource, context: Context): Code | undefined {
  const region = resource.required('arn').split(':')[3];
  const group = context.all('aws_db_subnet_group').find((candidate) => {
    return (
      candidate.is('name', resource.text('db_subnet_group_name')) &&
      [region, undefined].includes(candidate.text('arn').split(':')[3])
    );
  });
  const subnetIds = group?.each('subnet_ids', (item) => group.text(item)) ?? [];
  const subnet = context.all('aws_subnet').find((candidate) => candidate.is('id', subnetIds[0]));
  return declareVpc(group?.text('vpc_id') || subnet?.text('vpc_id') || '', subnetIds, context);
}

function privateSubnets(vpc: Resource, context: Context): Code | undefined {
  const id = vpc.text('id');
  const subnets = context
    .all('aws_subnet')
    .filter((subnet) => subnet.is('vpc_id', id) && !subnet.has('map_public_ip_on_launch'));
  return declareVpc(id, [...new Set(subnets.map((subnet) => subnet.text('id')))], context);
}

/** RDS reports a speed for every volume, but takes one back only where it can be set. */
function volumeOf(resource: Resource): object {
  const type = resource.text('storage_type');
  const striped = type === AwsStorageType.GP3 && resource.number('allocated_storage') >= STRIPED_GP3.fromGiB;
  return {
    storageType: member('AwsStorageType', AwsStorageType, type),
    iops: striped || type.startsWith('io') ? resource.number('iops', 0) || undefined : undefined,
    storageThroughput: striped ? resource.number('storage_throughput', 0) || undefined : undefined,
  };
}

/** The limit of storage autoscaling, if that is on. */
function growsTo(resource: Resource): number | undefined {
  const most = resource.number('max_allocated_storage', 0);
  return most > resource.number('allocated_storage') ? most : undefined;
}

function instanceProps(resource: Resource): object {
  const [storage, most] = [resource.number('allocated_storage'), growsTo(resource)];
  return {
    storage: call('Size', Size, 'gibibytes', storage),
    maxStorage: most && call('Size', Size, 'gibibytes', most),
    highAvailability: resource.flag('multi_az'),
    publicAccessFrom: resource.flag('publicly_accessible') ? undefined : [],
    aws: {
      instanceClass: resource.required('instance_class'),
      ...volumeOf(resource),
      port: resource.number('port', 0) || undefined,
    },
  };
}

function clusterProps(resource: Resource): object {
  const scaling = 'serverlessv2_scaling_configuration.0';
  const serverless = resource.has(scaling)
    ? { minCapacity: resource.number(`${scaling}.min_capacity`), maxCapacity: resource.number(`${scaling}.max_capacity`) }
    : undefined;
  return { aws: { serverless, port: resource.number('port', 0) || undefined } };
}

function adopt(resource: Resource, name: string, context: Context): Adoption {
  const isCluster = resource.type === CLUSTER;
  const engine = engineOf(resource);
  const [identifier, region] = [resource.required(AWS.identifiers[resource.type]), resource.required('arn').split(':')[3]];
  const password = resource.has('manage_master_user_password')
    ? managedPassword({ name, identifier, region, isCluster }, context.options)
    : passwordInSecret(name);
  const { environment, crossplane } = context.options;
  const controller = crossplane ? named('AwsController.CROSSPLANE', AwsController.CROSSPLANE) : undefined;
  // Before version 4 of the provider, db_name was name.
  const database = ['db_name', 'database_name', 'name'].find((attribute) => resource.has(attribute));
  const builtIn = ENGINES[engine].dialect === 'postgresql' ? 'postgres' : 'mysql';
  const automatic = takesMinorUpgrades(resource, context);
  const needsGate = !crossplane && !isCluster && growsTo(resource) !== undefined;
  const props = {
    cloud: call('Cloud', Cloud, 'aws', { environment, region, controller }),
    source: call('DatabaseSource', DatabaseSource, 'existing', identifier),
    engine: call('Engine', Engine, FACTORIES[engine], versionOf(resource, engine, automatic)),
    network: networkOf(resource, context),
    databaseName: database ? resource.text(database) : builtIn,
    credentials: password.credentials,
    removalPolicy: member('RemovalPolicy', RemovalPolicy, RemovalPolicy.RETAIN),
    backupRetention: call('Duration', Duration, 'days', resource.number('backup_retention_period')),
    // The controllers remove any tag that they are not told of. tags_all has the default ones too, but no sensitive marks.
    tags: { ...resource.tags('tags'), ...resource.tags('tags_all') },
    ...(isCluster ? clusterProps(resource) : instanceProps(resource)),
  };
  const notes = [
    ...password.notes,
    `Terraform keeps its ${isCluster ? 'instances, and its ' : ''}subnet, security and parameter groups.`,
    ...(needsGate
      ? ["It has storage autoscaling, so ACK's rds controller needs the feature gate IgnoreFieldDrift."]
      : []),
    ...(isCluster && !automatic ? ['Its version is pinned, since the state does not show automatic minor upgrades on all its ' +
      'instances.'] : []),
    ...(resource.has('deletion_protection') ? [] : ['RETAIN turns deletion protection on.']),
    ...(resource.has('publicly_accessible') ? ['It has a public address, and keeps it.'] : []),
    ...(database ? [] : [`It was created without a database, so the connection Secret names "${builtIn}". ` +
      'Change databaseName to yours.']),
  ];
  return { props, parts: [], notes };
}

/** @see https://github.com/terraform-aws-modules/terraform-aws-rds/blob/fa183b6/main.tf */
function moduleOf(resource: Resource, all: readonly Resource[]): PublishedModule | undefined {
  const [inner, address] = resource.modules;
  if (!resource.block.endsWith('.module.db_instance.aws_db_instance.this')) {
    return undefined;
  }
  // Another input decides on the monitoring role.
  const resources = all.filter((other) => other.managed && (other.modules[0] === inner
    ? !other.type.startsWith('aws_iam_')
    : other.modules[1] === address && other.type === 'aws_db_instance_role_association'));
  const keeps = 'its subnet, parameter and option groups, and its monitoring role';
  return { name: 'terraform-aws-rds', address, off: { input: 'create_db_instance = false', resources, keeps } };
}

export const AWS: Adopter = {
  identifiers: { aws_db_instance: 'identifier', [CLUSTER]: 'cluster_identifier' },
  follower: (resource) =>
    ['replicate_source_db', 'replication_source_identifier'].some((name) => resource.has(name)) ? 'a replica' : undefined,
  adopt,
  moduleOf,
  networks: { aws_vpc: privateSubnets },
};
