/**
 * Cloud SQL's metrics in Cloud Monitoring.
 *
 * @see https://docs.cloud.google.com/sql/docs/postgres/admin-api/metrics
 */
import { GcpPlan, OpaqueGcpPlan } from '../plan/types';
import { INSTANCE, replicaKey } from '../../../model/cloud/backend';
import {
  Alarm, ALARM_DEFAULTS, AlarmSettings, bytesOfGiB, CloudAlarms, connectionsThreshold,
} from '../../../model/plan/alarms';
import { Thresholds } from '../../../model/plan/types';
import { AlarmMetric, AlarmOptions } from '../../../model/props/alarms';
import { Fields } from '../../../util/fields';

const MAX_CHANNELS = 16;

/**
 * PostgreSQL's default `max_connections`, from each amount of memory in GiB.
 *
 * @see https://docs.cloud.google.com/sql/docs/postgres/flags#postgres-m
 */
const POSTGRES_CONNECTIONS = [[120, 1000], [60, 800], [30, 600], [15, 500], [7.5, 400], [6, 200], [3.75, 100]];

const SHARED_CORE_CONNECTIONS: Readonly<Record<string, { postgresql: number; mysql: number }>> = {
  'db-f1-micro': { postgresql: 25, mysql: 250 },
  'db-g1-small': { postgresql: 50, mysql: 1000 },
};

const MYSQL_CONNECTIONS = 4000;

/** The least that a vCPU has in the tiers that name only their vCPUs. */
const GIB_PER_CPU: readonly (readonly [RegExp, number])[] = [
  [/^db-n1-standard-/, 3.75],
  [/^db-n1-highmem-/, 6.5],
  [/^db-((perf|memory)-optimized|c4a-highmem)-/, 7.5],
];

function defaultMaxConnections({ tier, dialect }: GcpPlan): number | undefined {
  const shared = SHARED_CORE_CONNECTIONS[tier];
  if (dialect !== 'postgresql') {
    return shared?.mysql ?? MYSQL_CONNECTIONS;
  }
  const last = Number(tier.split('-').at(-1));
  const memory = tier.startsWith('db-custom-') ? last / 1024 : last * (GIB_PER_CPU.find(([kind]) => kind.test(tier))?.[1] ?? 0);
  return shared?.postgresql ?? POSTGRES_CONNECTIONS.find(([from]) => memory >= from)?.[1];
}

/** A disk that grows by itself is always nearly full, so its bytes are compared with its limit. */
function thresholds(plan: GcpPlan, settings: AlarmSettings, fields: Fields<AlarmOptions>): Thresholds {
  if (plan.cloud.project === undefined) {
    fields.problems.add('cloud.project', undefined, "an alert policy needs the instance's project; give Cloud.gcp a project");
  }
  if (settings.notify.length > MAX_CHANNELS) {
    fields.reject('notify', `an alert policy can notify at most ${MAX_CHANNELS} channels`);
  }
  const usedStorage = 100 - (settings.freeStoragePercent ?? ALARM_DEFAULTS.freeStoragePercent);
  const stated = plan.flags.find(({ name }) => name === 'max_connections')?.value;
  return {
    [AlarmMetric.FREE_STORAGE]: plan.maxStorageGiB ? plan.maxStorageGiB * bytesOfGiB(usedStorage) : usedStorage / 100,
    [AlarmMetric.CPU]: (settings.cpuPercent ?? ALARM_DEFAULTS.cpuPercent) / 100,
    [AlarmMetric.FREE_MEMORY]: (100 - (settings.freeMemoryPercent ?? ALARM_DEFAULTS.freeMemoryPercent)) / 100,
    [AlarmMetric.CONNECTIONS]: connectionsThreshold(settings, fields, stated, defaultMaxConnections(plan)),
    [AlarmMetric.REPLICA_LAG]: settings.replicaLagSeconds ?? ALARM_DEFAULTS.replicaLagSeconds,
  };
}

export const alarms: CloudAlarms<GcpPlan> = {
  target: {
    pattern: /^projects\/[a-z0-9.:-]{1,100}\/notificationChannels\/\d{1,30}$/,
    fix: 'use a notification channel\'s full name, such as "projects/shop-prod/notificationChannels/1234567890"',
  },
  thresholds,
  instances: ({ name, identifier, replicas }) => [
    { key: INSTANCE, name, identifier, follows: false },
    ...replicas.map((replica, index) => ({ ...replica, key: replicaKey(index), follows: true })),
  ],
};

export function metricType(plan: Pick<OpaqueGcpPlan, 'dialect' | 'maxStorageGiB'>, metric: AlarmMetric): string {
  const { dialect, maxStorageGiB } = plan;
  return {
    [AlarmMetric.FREE_STORAGE]: maxStorageGiB === undefined ? 'disk/utilization' : 'disk/bytes_used',
    [AlarmMetric.CPU]: 'cpu/utilization',
    [AlarmMetric.FREE_MEMORY]: 'memory/utilization',
    [AlarmMetric.CONNECTIONS]: dialect === 'postgresql' ? 'postgresql/num_backends' : 'network/connections',
    [AlarmMetric.REPLICA_LAG]: 'replication/replica_lag',
  }[metric];
}

/** The fields of an alert policy that both controllers spell alike. */
export function alertPolicy(plan: OpaqueGcpPlan, alarm: Alarm) {
  const { cloudName, instance, metric, threshold, minutes, summary, runbook, watchesSilence } = alarm;
  const filter = [
    'resource.type = "cloudsql_database"',
    `resource.labels.database_id = "${plan.cloud.project}:${instance.identifier}"`,
    `metric.type = "cloudsql.googleapis.com/database/${metricType(plan, metric)}"`,
  ].join(' AND ');
  // PostgreSQL reports the connections of each database apart.
  const total = { crossSeriesReducer: 'REDUCE_SUM', groupByFields: ['resource.label.database_id'] };
  const aggregations = () => [
    { alignmentPeriod: '60s', perSeriesAligner: 'ALIGN_MEAN', ...(metric === AlarmMetric.CONNECTIONS && total) },
  ];
  // It is met only once the metric has been reported, so it is quiet while the instance is created.
  const silence = {
    displayName: `${cloudName}-no-data`,
    conditionAbsent: { filter, aggregations: aggregations(), duration: `${minutes * 60}s`, trigger: { count: 1 } },
  };
  return {
    displayName: cloudName,
    enabled: true,
    combiner: 'OR',
    conditions: [{
      displayName: cloudName,
      conditionThreshold: {
        filter,
        aggregations: aggregations(),
        comparison: 'COMPARISON_GT',
        thresholdValue: threshold,
        duration: `${minutes * 60}s`,
        trigger: { count: 1 },
      },
    }, ...(watchesSilence ? [silence] : [])],
    documentation: { content: summary + runbook, mimeType: 'text/markdown' },
  };
}
