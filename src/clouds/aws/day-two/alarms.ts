/**
 * RDS's metrics in CloudWatch.
 *
 * @see https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/rds-metrics.html
 * @see https://docs.aws.amazon.com/AmazonRDS/latest/AuroraUserGuide/Aurora.AuroraMonitoring.Metrics.html
 */
import { defaultMaxConnections, memoryGiB, serverlessRange } from './capacity';
import { AwsPlan, OpaqueAwsPlan } from '../plan/types';
import { INSTANCE, replicaKey } from '../../../model/cloud/backend';
import {
  Alarm, ALARM_DEFAULTS, AlarmSettings, bytesOfGiB, CloudAlarms, connectionsThreshold,
} from '../../../model/plan/alarms';
import { Thresholds } from '../../../model/plan/types';
import { AlarmMetric, AlarmOptions } from '../../../model/props/alarms';
import { Fields } from '../../../util/fields';

/** RDS grows a volume when a tenth of it is free, so less than this means that it no longer can. */
const FREE_PERCENT_WITH_GROWTH = 5;

export const MAX_ACTIONS = 5;

function thresholds(plan: AwsPlan, settings: AlarmSettings, fields: Fields<AlarmOptions>): Thresholds {
  const { cluster, maxStorageGiB } = plan;
  const memory = memoryGiB(plan);
  const ofMemory = (metric: AlarmMetric, percent: number): number | undefined => {
    if (memory === undefined && settings.metrics.includes(metric)) {
      const lost = cluster ? 'AlarmMetric.FREE_MEMORY and AlarmMetric.FREE_STORAGE' : 'AlarmMetric.FREE_MEMORY';
      const what = plan.instanceClass || "an adopted cluster's instances";
      fields.reject('disabled', `this library does not know the memory of ${what}; add ${lost} to disabled`);
    }
    return memory && memory * bytesOfGiB(percent);
  };
  if (settings.notify.filter((topic) => regionOf(String(topic)) === plan.cloud.region).length > MAX_ACTIONS) {
    fields.reject('notify', `an alarm can notify at most ${MAX_ACTIONS} topics`);
  }
  const serverless = serverlessRange(plan);
  if (serverless) {
    fields.refuse('freeStoragePercent', 'Aurora Serverless v2 has no storage metric to alarm on; remove it');
  }
  const free = settings.freeStoragePercent ?? (maxStorageGiB ? FREE_PERCENT_WITH_GROWTH : ALARM_DEFAULTS.freeStoragePercent);
  // An Aurora instance's local disk is at least as large as its memory.
  const localDisk = cluster && !serverless ? ofMemory(AlarmMetric.FREE_STORAGE, free) : undefined;
  const stated = plan.parameterGroup?.parameters.max_connections;
  const lag = settings.replicaLagSeconds;
  return {
    [AlarmMetric.FREE_STORAGE]: cluster ? localDisk : plan.storageGiB * bytesOfGiB(free),
    [AlarmMetric.CPU]: settings.cpuPercent ?? ALARM_DEFAULTS.cpuPercent,
    [AlarmMetric.FREE_MEMORY]: ofMemory(AlarmMetric.FREE_MEMORY, settings.freeMemoryPercent ?? ALARM_DEFAULTS.freeMemoryPercent),
    [AlarmMetric.CONNECTIONS]: connectionsThreshold(settings, fields, stated, memory && defaultMaxConnections(plan, memory)),
    [AlarmMetric.REPLICA_LAG]: cluster ? (lag ?? 1) * 1000 : lag ?? ALARM_DEFAULTS.replicaLagSeconds,
  };
}

function regionOf(topic: string): string {
  return topic.split(':')[3];
}

export const alarms: CloudAlarms<AwsPlan> = {
  target: {
    pattern: /^arn:aws[a-z-]*:sns:[a-z0-9-]+:\d{12}:[\w-]{1,256}$/,
    fix: 'use the ARN of a standard SNS topic, such as "arn:aws:sns:us-east-1:123456789012:on-call"',
  },
  regionOf,
  thresholds,

  instances({ name, identifier, cluster, replicas }) {
    // After a failover Aurora's first instance is a reader. An adopted cluster is watched as a whole.
    const first = cluster?.writer ? { key: 'cluster-writer', ...cluster.writer } : { key: INSTANCE, name, identifier };
    return [
      { ...first, follows: cluster !== undefined },
      ...replicas.map((replica, index) => ({ ...replica, key: replicaKey(index), follows: true })),
    ];
  },
};

/** An alarm in CloudWatch's own words, which both controllers use. */
export interface MetricAlarm extends Pick<Alarm, 'key' | 'name' | 'cloudName' | 'instance' | 'notify'> {
  readonly dimension: string;
  readonly spec: {
    readonly alarmDescription: string;
    readonly actionsEnabled: true;
    readonly namespace: 'AWS/RDS';
    readonly metricName: string;
    readonly statistic: string;
    readonly period: number;
    readonly evaluationPeriods: number;
    readonly comparisonOperator: string;
    readonly threshold: number;
    readonly treatMissingData: string;
    readonly insufficientDataActions?: string[];
  };
}

const BELOW = { statistic: 'Minimum', comparisonOperator: 'LessThanThreshold' };
const ABOVE = { statistic: 'Maximum', comparisonOperator: 'GreaterThanThreshold' };

export const RDS_METRICS = {
  [AlarmMetric.FREE_STORAGE]: { metricName: 'FreeStorageSpace', ...BELOW },
  [AlarmMetric.CPU]: { metricName: 'CPUUtilization', ...ABOVE },
  [AlarmMetric.FREE_MEMORY]: { metricName: 'FreeableMemory', ...BELOW },
  [AlarmMetric.CONNECTIONS]: { metricName: 'DatabaseConnections', ...ABOVE },
  [AlarmMetric.REPLICA_LAG]: { metricName: 'ReplicaLag', ...ABOVE },
};

export const AURORA_METRICS = {
  ...RDS_METRICS,
  [AlarmMetric.FREE_STORAGE]: { metricName: 'FreeLocalStorage', ...BELOW },
  [AlarmMetric.REPLICA_LAG]: { metricName: 'AuroraReplicaLag', ...ABOVE },
};

/** RDS reports a lag of -1 while a replica does not replicate at all. */
function stopped(lag: MetricAlarm, { instance, runbook }: Alarm): MetricAlarm {
  const alarmDescription = `The database ${instance.identifier} has stopped replicating. Read its error log. ` +
    `To start again, remove the replica, deploy, and add it back.${runbook}`;
  return {
    ...lag,
    key: `${instance.key}-alarm-replication-stopped`,
    name: `${instance.name}-replication-stopped`,
    cloudName: `${instance.identifier}-replication-stopped`,
    spec: { ...lag.spec, ...BELOW, threshold: 0, alarmDescription },
  };
}

/** No `unit` is stated: an alarm with another than its metric's would never get data. */
export function metricAlarms({ cluster }: OpaqueAwsPlan, planned: readonly Alarm[]): MetricAlarm[] {
  return planned.flatMap((alarm) => {
    const { key, name, cloudName, instance, notify, metric, threshold, minutes, summary, runbook, watchesSilence } = alarm;
    const isLag = metric === AlarmMetric.REPLICA_LAG;
    const result: MetricAlarm = {
      key,
      name,
      cloudName,
      instance,
      notify,
      dimension: cluster && instance.key === INSTANCE ? 'DBClusterIdentifier' : 'DBInstanceIdentifier',
      spec: {
        alarmDescription: summary + runbook,
        actionsEnabled: true,
        namespace: 'AWS/RDS',
        ...(cluster ? AURORA_METRICS : RDS_METRICS)[metric],
        period: 60,
        evaluationPeriods: minutes,
        threshold,
        // Aurora's writer reports no lag.
        treatMissingData: cluster && isLag ? 'notBreaching' : 'missing',
        // A new alarm starts in this state and notifies nobody. Counting missing data as a breach would page at each creation.
        ...(watchesSilence && { insufficientDataActions: [...notify] }),
      },
    };
    return isLag && !cluster ? [result, stopped(result, alarm)] : [result];
  });
}
