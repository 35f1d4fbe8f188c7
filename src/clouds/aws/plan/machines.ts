import { AURORA_CLASSES, INSTANCE_CLASSES, STAND_IN_FAMILIES, WITHOUT_INSIGHTS } from './tables';
import { AwsPlan } from './types';
import { auroraClassFinding, capacityFinding } from '../rules';
import { AS_IT_IS } from '../../../model/plan/adoption';
import { companion, PortableSettings } from '../../../model/plan/settings';
import { AwsOptions, ServerlessCapacity } from '../../../model/props/aws';
import { DatabaseProps } from '../../../model/props/database';
import { Fields, Format } from '../../../util/fields';
import { refuseFinding } from '../../../util/finding';

type MachinePlan = Pick<AwsPlan, 'instanceClass' | 'replicas' | 'cluster'>;

export const SERVERLESS_CLASS = 'db.serverless';

export const INSTANCE_CLASS: Format = {
  pattern: /^db\.[a-z]+\d[a-z0-9-]*\.(micro|small|medium|large|\d*xlarge|metal[a-z0-9-]*)(\.[a-z0-9]+)*$/,
  fix: 'use an RDS class such as "db.m5.large"',
};

/** The class of a size; undefined for one that Aurora lacks. */
export function classOfSize({ size, engine, common }: Pick<PortableSettings, 'size' | 'engine' | 'common'>): string | undefined {
  const standIn = STAND_IN_FAMILIES.find(({ engines, where }) =>
    engines.includes(engine.name) && [engine.major, common.cloud.region].includes(where));
  const usual = (engine.aurora ? AURORA_CLASSES : INSTANCE_CLASSES)[size];
  return usual?.replace(/(?<=^db\.)\w+/, (family) => standIn?.families[family] ?? family);
}

function readCapacity(aws: Fields<AwsOptions>): ServerlessCapacity {
  const range = aws.nested<ServerlessCapacity>('serverless', { minCapacity: true, maxCapacity: true });
  const units = (key: keyof ServerlessCapacity, least: number): number => {
    const value = range.raw(key);
    const finding = capacityFinding(value, least);
    return finding ? range.reject(key, finding.fix) ?? least : Number(value);
  };
  const minCapacity = units('minCapacity', 0);
  return { minCapacity, maxCapacity: units('maxCapacity', Math.max(1, minCapacity)) };
}

function readCluster(settings: PortableSettings, fields: Fields<DatabaseProps>, aws: Fields<AwsOptions>): MachinePlan {
  const { common } = settings;
  const serverless = aws.has('serverless') ? readCapacity(aws) : undefined;
  if (settings.adopted) {
    const reason = 'an adopted Aurora cluster keeps its instances as they are; remove it';
    (['size', 'highAvailability', 'readReplicas', 'queryInsights'] as const).forEach((key) => fields.refuse(key, reason));
    (['instanceClass', 'monitoringRoleArn'] as const).forEach((key) => aws.refuse(key, reason));
    return { instanceClass: '', replicas: [], cluster: { serverless } };
  }
  if (serverless) {
    aws.refuse('instanceClass', 'Serverless v2 has no instance classes; remove this prop or aws.serverless');
  }
  const instanceClass = serverless ? SERVERLESS_CLASS : aws.string('instanceClass', INSTANCE_CLASS) ?? classOfSize(settings);
  if (instanceClass === undefined) {
    fields.reject('size', 'Aurora has no class this small; use DatabaseSize.SMALL or aws.serverless');
  } else {
    refuseFinding(aws.problems, aws.prop('instanceClass'), instanceClass, auroraClassFinding(instanceClass));
  }
  // Aurora has no standby: it fails over to a reader.
  if (settings.highAvailability && fields.raw('readReplicas') === 0) {
    fields.reject('readReplicas', 'a highly available Aurora cluster fails over to a reader; use at least 1');
  }
  const replicas = settings.highAvailability && common.replicas.length === 0 ? [companion(common, 'replica-1')] : common.replicas;
  return { instanceClass: instanceClass ?? '', replicas, cluster: { writer: companion(common, 'instance'), serverless } };
}

function readInstance(settings: PortableSettings, fields: Fields<DatabaseProps>, aws: Fields<AwsOptions>): MachinePlan {
  const { common, adopted } = settings;
  aws.refuse('serverless', 'only Aurora is serverless; use Engine.auroraPostgres or Engine.auroraMysql');
  if (adopted && !fields.has('size')) {
    aws.require('instanceClass', AS_IT_IS);
  }
  return { instanceClass: aws.string('instanceClass', INSTANCE_CLASS) ?? classOfSize(settings)!, replicas: common.replicas };
}

/** Decides which instances run, and on what. */
export function readMachines(settings: PortableSettings, fields: Fields<DatabaseProps>, aws: Fields<AwsOptions>): MachinePlan {
  const plan = settings.engine.aurora ? readCluster(settings, fields, aws) : readInstance(settings, fields, aws);
  if (settings.queryInsights && WITHOUT_INSIGHTS[settings.engine.name]?.test(plan.instanceClass)) {
    const fix =
      `${plan.instanceClass} has no Performance Insights for this engine; use a larger class, or set queryInsights: false`;
    fields.problems.add(fields.prop('queryInsights'), true, fix);
  }
  return plan;
}
