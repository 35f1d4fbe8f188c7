import type { Duration } from 'cdk8s';

/** What an alarm watches. */
export enum AlarmMetric {
  /** The free space on the volume, or on an Aurora instance's local disk. */
  FREE_STORAGE = 'free-storage',
  /** The share of the CPU that is in use. */
  CPU = 'cpu',
  /** The memory that is free or can be freed. */
  FREE_MEMORY = 'free-memory',
  /** The number of connections. */
  CONNECTIONS = 'connections',
  /** How far a replica is behind its primary. */
  REPLICA_LAG = 'replica-lag',
}

/** Options of `addAlarms`, and the alarms of an offering. */
export interface AlarmOptions {
  /**
   * Where to send the alarms: the ARNs of SNS topics, or notification channels as `projects/<project>/notificationChannels/<id>`.
   *
   * A CloudWatch alarm can notify only topics in its own region, so list a topic for each region that has an instance.
   */
  readonly notify: string[];

  /**
   * Alarms when less than this share of the storage is free for 5 minutes.
   *
   * @default - 5 for an RDS instance with storage autoscaling, which is on by default; otherwise 20
   */
  readonly freeStoragePercent?: number;

  /**
   * Alarms when more than this share of the CPU is in use for 15 minutes.
   *
   * @default 90
   */
  readonly cpuPercent?: number;

  /**
   * Alarms when less than this share of the memory is free for 15 minutes.
   *
   * @default 5
   */
  readonly freeMemoryPercent?: number;

  /**
   * Alarms when an instance has more connections than this for 5 minutes.
   *
   * @default - 80% of the instance's `max_connections`
   */
  readonly connections?: number;

  /**
   * Alarms when a replica is further behind than this for 10 minutes.
   *
   * @default - a minute, or a second on Aurora
   */
  readonly replicaLag?: Duration;

  /**
   * The alarms to leave out.
   *
   * @default - none
   */
  readonly disabled?: AlarmMetric[];

  /**
   * The page that each alarm's description links to, with the alarm's name as the anchor, such as `#free-storage`.
   *
   * @default - no link; each alarm says what to do
   */
  readonly runbookUrl?: string;
}
