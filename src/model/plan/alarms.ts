import { AlarmsPlan, DatabasePlan, Thresholds } from './types';
import { AlarmMetric, AlarmOptions } from '../props/alarms';
import { copied, Fields, Format, Keys } from '../../util/fields';
import { isToken } from '../../util/tokens';

export const ALARM_KEYS: Keys<AlarmOptions> = {
  notify: true,
  freeStoragePercent: true,
  cpuPercent: true,
  freeMemoryPercent: true,
  connections: true,
  replicaLag: true,
  disabled: true,
  runbookUrl: true,
};

/** What both clouds default to alike. */
export const ALARM_DEFAULTS = { freeStoragePercent: 20, cpuPercent: 90, freeMemoryPercent: 5, replicaLagSeconds: 60 } as const;

export const BYTES_PER_GIB = 2 ** 30;

/** No `$` or brace, which Crossplane's providers and Cloud Monitoring would evaluate. */
const RUNBOOK_URL: Format = {
  pattern: /^https?:\/\/[\w.~:/?&=%@+,-]{1,500}$/,
  fix: 'use an address of up to 500 characters with no "#" part, such as "https://wiki.example.com/database-alarms"',
};

const METRIC: Format = {
  pattern: new RegExp(`^(${Object.values(AlarmMetric).join('|')})$`),
  fix: `use one of ${Object.keys(AlarmMetric).map((name) => `AlarmMetric.${name}`).join(', ')}`,
};

/** For each metric: its prop, how long it must be past its threshold, and what the alarm tells whoever it wakes. */
const METRICS: Readonly<Record<AlarmMetric, { prop: keyof AlarmOptions; minutes: number; says: string; advice: string }>> = {
  [AlarmMetric.FREE_STORAGE]: {
    prop: 'freeStoragePercent',
    minutes: 5,
    says: 'is running out of storage. Writes fail once it is full.',
    advice: 'Raise maxStorage or storage. If the data has not grown, look for a lagging replica ' +
      'or an inactive replication slot. On Aurora, end the query that writes temporary files.',
  },
  [AlarmMetric.CPU]: {
    prop: 'cpuPercent',
    minutes: 15,
    says: 'is short of CPU, so its queries are slowing down.',
    advice: 'Find the costly queries in pg_stat_activity or SHOW PROCESSLIST. Move reads to a replica, or raise size.',
  },
  [AlarmMetric.FREE_MEMORY]: {
    prop: 'freeMemoryPercent',
    minutes: 15,
    says: 'is short of memory, and may swap or restart.',
    advice: 'Check the number of connections. Lower the memory that each session may use, or raise size.',
  },
  [AlarmMetric.CONNECTIONS]: {
    prop: 'connections',
    minutes: 5,
    says: 'is running out of connections. New ones are refused at max_connections.',
    advice: 'Find the busiest client in pg_stat_activity or SHOW PROCESSLIST. Shrink its pool, add a pooler, or raise size.',
  },
  [AlarmMetric.REPLICA_LAG]: {
    prop: 'replicaLag',
    minutes: 10,
    says: 'is behind its primary, so it serves old data.',
    advice: 'Look for a bulk write on the primary, or a long query on the replica. If it never catches up, raise its size.',
  },
};

/** One alarm of each instance also notices that the instance has gone silent. An Aurora that has paused still reports its CPU. */
const WATCHES_SILENCE = [AlarmMetric.CPU, AlarmMetric.CONNECTIONS, AlarmMetric.FREE_MEMORY, AlarmMetric.FREE_STORAGE];

const SILENCE_ADVICE = 'If there is no data, the instance has stopped reporting: check its state and events in the console.';

/** The checked options. A threshold is undefined where the user gave none. */
export interface AlarmSettings extends Omit<AlarmOptions, 'replicaLag' | 'disabled'> {
  readonly replicaLagSeconds?: number;
  /** Those that are not disabled. */
  readonly metrics: readonly AlarmMetric[];
}

export interface WatchedInstance {
  /** The key of its resource. */
  readonly key: string;
  readonly name: string;
  readonly identifier: string;
  /** Whether it can be behind another instance. */
  readonly follows: boolean;
}

export interface Alarm {
  /** The key of its resource. */
  readonly key: string;
  /** Its object's name. */
  readonly name: string;
  readonly cloudName: string;
  readonly instance: WatchedInstance;
  readonly metric: AlarmMetric;
  readonly threshold: number;
  readonly minutes: number;
  /** What is wrong and what to do. */
  readonly summary: string;
  /** The sentence that links to the user's runbook, after a space. Empty without a `runbookUrl`. */
  readonly runbook: string;
  /** Whether it also notifies when the instance stops reporting its metric. */
  readonly watchesSilence: boolean;
  readonly notify: readonly string[];
}

/** What a cloud must say of itself to have alarms. */
export interface CloudAlarms<Plan extends DatabasePlan = DatabasePlan> {
  /** What an alarm can notify. */
  readonly target: Format;
  /** The only region whose alarms reach a target, if the cloud has such a limit. */
  regionOf?(target: string): string;
  /** The database and its `readReplicas`, or the members of a cluster. */
  instances(plan: Plan): WatchedInstance[];
  /** The threshold of each metric that the plan's instances have, in that metric's unit. */
  thresholds(plan: Plan, settings: AlarmSettings, fields: Fields<AlarmOptions>): Thresholds;
}

export function readAlarmSettings(fields: Fields<AlarmOptions>, { target }: Pick<CloudAlarms, 'target'>): AlarmSettings {
  const notify = fields.strings('notify', copied(target)) ?? [];
  fields.requireItems('notify', `list where to send the alarms; ${target.fix}`);
  const disabled = fields.strings('disabled', METRIC) ?? [];
  const metrics = Object.values(AlarmMetric).filter((metric) => !disabled.includes(metric));
  if (metrics.length === 0) {
    fields.reject('disabled', 'this disables every alarm; leave one enabled, or remove the alarms');
  }
  for (const metric of Object.values(AlarmMetric).filter((candidate) => disabled.includes(candidate))) {
    fields.refuse(
      METRICS[metric].prop,
      'this alarm is listed in disabled; remove this option, or take the alarm out of disabled',
    );
  }
  return {
    notify,
    metrics,
    freeStoragePercent: fields.integer('freeStoragePercent', 1, 99),
    cpuPercent: fields.integer('cpuPercent', 1, 99),
    freeMemoryPercent: fields.integer('freeMemoryPercent', 1, 99),
    connections: fields.integer('connections', 1, 1_000_000),
    replicaLagSeconds: fields.seconds('replicaLag', 1, 86_400, 'use whole seconds up to a day, such as Duration.minutes(5)'),
    runbookUrl: fields.string('runbookUrl', RUNBOOK_URL),
  };
}

/**
 * Four fifths of `max_connections`, unless the user gave a number.
 *
 * @param stated the parameter or flag, if it is set
 * @param byDefault what the cloud sets, if the instance's memory is known
 */
export function connectionsThreshold(
  settings: AlarmSettings,
  fields: Fields<AlarmOptions>,
  stated: string | undefined,
  byDefault: number | undefined,
): number | undefined {
  if (settings.connections !== undefined || !settings.metrics.includes(AlarmMetric.CONNECTIONS)) {
    return settings.connections;
  }
  const limit = stated === undefined ? byDefault : Number(/^\d+$/.exec(String(stated))?.[0]);
  if (!limit) {
    const why = stated === undefined
      ? "this library does not know the instance's memory"
      : 'max_connections is not a plain number';
    return fields.reject(
      'connections',
      `${why}; set the number of connections at which to alarm, or disable AlarmMetric.CONNECTIONS`,
    );
  }
  return Math.floor(limit * 0.8);
}

/** A share of a GiB, in whole bytes, so that a template's integers give the same product. */
export function bytesOfGiB(percent: number): number {
  return Math.floor((BYTES_PER_GIB * percent) / 100);
}

/** The targets that an alarm in this region reaches. A token has no region to read, and counts for the database's own. */
export function targetsIn(region: string, home: string, { notify }: AlarmSettings, { regionOf }: CloudAlarms): string[] {
  return notify.filter((target) => !regionOf || (isToken(target) ? home : regionOf(target)) === region);
}

/** @param home the region of the database, where the plan is that of one of its replicas */
export function planAlarms(
  plan: DatabasePlan,
  settings: AlarmSettings,
  cloud: CloudAlarms,
  fields: Fields<AlarmOptions>,
  home = plan.cloud.region,
): AlarmsPlan {
  const { region } = plan.cloud;
  const notify = targetsIn(region, home, settings, cloud);
  if (notify.length === 0) {
    fields.reject('notify', `the alarms of "${plan.name}" can notify only targets in ${region}; add one in that region`);
  }
  const all = cloud.thresholds(plan, settings, fields);
  const metrics = settings.metrics.filter((metric) => all[metric] !== undefined);
  const thresholds = Object.fromEntries(metrics.map((metric) => [metric, all[metric]]));
  return { notify, thresholds, runbookUrl: settings.runbookUrl };
}

/** An alarm for each instance and metric. */
export function alarmsOf({ thresholds, notify, runbookUrl }: AlarmsPlan, instances: readonly WatchedInstance[]): Alarm[] {
  const silence = WATCHES_SILENCE.find((metric) => thresholds[metric] !== undefined);
  return instances.flatMap((instance) => Object.values(AlarmMetric).flatMap((metric) => {
    const threshold = thresholds[metric];
    const { minutes, says, advice } = METRICS[metric];
    const watchesSilence = metric === silence;
    return threshold === undefined || (metric === AlarmMetric.REPLICA_LAG && !instance.follows) ? [] : [{
      key: `${instance.key}-alarm-${metric}`,
      name: `${instance.name}-${metric}`,
      cloudName: `${instance.identifier}-${metric}`,
      instance,
      metric,
      threshold,
      minutes,
      summary: [`The database ${instance.identifier}`, says, advice, ...(watchesSilence ? [SILENCE_ADVICE] : [])].join(' '),
      runbook: runbookUrl === undefined ? '' : ` Runbook: ${runbookUrl}#${metric}`,
      watchesSilence,
      notify,
    }];
  }));
}
