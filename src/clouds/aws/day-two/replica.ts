import { classFinding } from '../catalog';
import { awsPartition } from '../iam-names';
import { readAccess } from '../plan/access';
import { ACCOUNT, keyArn } from '../plan/formats';
import { classOfSize, INSTANCE_CLASS } from '../plan/machines';
import { parameterGroupOf } from '../plan/parameters';
import { TLS_PARAMETERS, WITHOUT_INSIGHTS } from '../plan/tables';
import { AwsPlan } from '../plan/types';
import { ReplicaPlan, ReplicaRequest } from '../../../model/cloud/day-two';
import { EnginePlan } from '../../../model/plan/engine';
import { AwsReplicaOptions } from '../../../model/props/aws';
import { ReplicaOptions } from '../../../model/props/replica';
import { copied, Fields, Keys } from '../../../util/fields';
import { warnOf } from '../../../util/finding';
import { isToken } from '../../../util/tokens';

const KEYS: Keys<AwsReplicaOptions> = { instanceClass: true, allowFrom: true, account: true, attachParameterGroup: true };

type Options = Fields<ReplicaOptions>;

function readClass(plan: AwsPlan, { size, engine }: ReplicaRequest, fields: Options, aws: Fields<AwsReplicaOptions>): string {
  const ofSize = size ? classOfSize({ size, engine, common: plan }) : plan.instanceClass;
  const instanceClass = aws.string('instanceClass', INSTANCE_CLASS) ?? ofSize;
  if (!instanceClass) {
    const why = size ? 'Aurora has no class this small' : "an adopted cluster's instance class is not known";
    return fields.reject('size', `${why}; use DatabaseSize.SMALL or larger, or aws.instanceClass`) ?? '';
  }
  const prop = aws.has('instanceClass') ? aws.prop('instanceClass') : 'the instance class';
  if (plan.performanceInsights && WITHOUT_INSIGHTS[engine.name]?.test(instanceClass)) {
    fields.problems.add(
      prop,
      instanceClass,
      "this class has no Performance Insights, which the database's queryInsights needs; use a larger class",
    );
  }
  const order = { engine: plan.rdsEngine, version: engine.version, region: plan.cloud.region };
  warnOf(fields.problems, prop, instanceClass, classFinding(instanceClass, order));
  return instanceClass;
}

/** A source that was restored or adopted may be unencrypted, and its replica then takes no key. */
function readKey(plan: AwsPlan, sourceRegion: string, fields: Options, aws: Fields<AwsReplicaOptions>) {
  const format = keyArn(plan.cloud.region);
  const encryptionKey = fields.string('encryptionKey', copied(format));
  if (plan.storageEncrypted) {
    fields.require('encryptionKey', `a KMS key works only in its own region; ${format.fix}`);
  }
  if (isToken(encryptionKey) || !(plan.storageEncrypted || fields.has('encryptionKey'))) {
    aws.require('account', `the replica refers to its source by ARN, which includes the account; ${ACCOUNT.fix}`);
  }
  const account = aws.string('account', ACCOUNT) ?? String(encryptionKey).split(':')[4];
  return {
    encryptionKey,
    performanceInsightsKey: plan.performanceInsightsKey && encryptionKey,
    sourceArn: `arn:${awsPartition(sourceRegion)}:rds:${sourceRegion}:${account}:db:${plan.identifier}`,
  };
}

/** In another region a replica inherits nothing but the data, so it gets groups of its own, under its own name. */
function inOtherRegion(plan: AwsPlan, engine: EnginePlan, fields: Options, aws: Fields<AwsReplicaOptions>): AwsPlan {
  const [{ name, identifier, added }] = plan.replicas;
  const common = { ...plan, name, cloudName: identifier };
  if (plan.port === undefined) {
    fields.problems.add(
      "the database's aws.port",
      undefined,
      "the replica's security group needs the port; set it to the live database's port",
    );
  }
  const place = { common, engine: { port: plan.port ?? engine.port }, adopted: false, publicAccessFrom: [] };
  return {
    ...common,
    ...readAccess(place, fields, aws),
    ...readKey(plan, added!.sourceRegion!, fields, aws),
    source: undefined,
    existingGroups: {},
    backupCopy: undefined,
    parameterGroup: parameterGroupOf(engine, { ...TLS_PARAMETERS[engine.name], ...plan.parameterGroup?.parameters }),
    attachParameterGroup: aws.boolean('attachParameterGroup'),
  };
}

export function planReplica(start: AwsPlan, request: ReplicaRequest, fields: Options): ReplicaPlan<AwsPlan> {
  const aws = fields.nested<AwsReplicaOptions>('aws', KEYS);
  const plan = { ...start, instanceClass: readClass(start, request, fields, aws) };
  if (plan.backupRetentionDays === 0) {
    fields.problems.describe("the database's backupRetention", '0 days', 'read replicas need backups; use at least a day');
  }
  const isRemote = plan.replicas[0].added?.sourceRegion !== undefined;
  if (isRemote && plan.cluster) {
    fields.reject(
      'cloud',
      'an Aurora replica in another region needs a global database, which this library does not create; remove it',
    );
  } else if (isRemote) {
    return { plan: inOtherRegion(plan, request.engine, fields, aws), standalone: true };
  } else {
    const reason =
      "a replica in the database's region shares its network, key and groups; remove it, or give cloud another region";
    (['network', 'encryptionKey'] as const).forEach((key) => fields.refuse(key, reason));
    (['allowFrom', 'account', 'attachParameterGroup'] as const).forEach((key) => aws.refuse(key, reason));
  }
  return { plan, standalone: false };
}
