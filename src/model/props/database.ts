import type { Duration, Size } from 'cdk8s';
import { AwsOptions } from './aws';
import { Cloud } from './cloud';
import { Credentials } from './credentials';
import { Engine } from './engine';
import { GcpOptions } from './gcp';
import { INetwork } from './network';
import { RemovalPolicy } from './removal-policy';
import { SecretStoreOptions } from './secret-store';
import { DatabaseSize } from './size';
import { DatabaseSource } from './source';
import { SqlOptions } from './users';
import { BackupWindow, MaintenanceWindow } from './windows';

/** What an app asks for, of a `Database` or through a `DatabaseClaim`. */
export interface DatabaseOptions {
  /** The engine and its version. Google Cloud refuses MariaDB and Aurora. */
  readonly engine: Engine;

  /**
   * The name of its objects, and the start of its names in the cloud. Changing it declares a new, empty database.
   *
   * @default - the construct's id as a DNS label, so moving the construct renames nothing
   */
  readonly name?: string;

  /**
   * The namespace of its objects. It is part of the cloud's names, so changing it declares a new, empty database.
   *
   * @default - the chart's
   */
  readonly namespace?: string;

  /**
   * The size of the instance: its instance class on AWS, its tier on Google Cloud.
   *
   * @default DatabaseSize.SMALL
   */
  readonly size?: DatabaseSize;

  /**
   * Encrypted SSD storage, in whole GiB. It can grow and never shrink. Aurora has no such setting.
   *
   * @default - 20 GiB, or for a restore on RDS the size of the source
   */
  readonly storage?: Size;

  /**
   * Whether a standby runs in another zone: Multi-AZ on RDS, a regional instance on Cloud SQL.
   *
   * @default - false, unless hardened
   */
  readonly highAvailability?: boolean;

  /**
   * How long backups are kept, in whole days, with point-in-time recovery. Zero turns them off.
   *
   * On Cloud SQL's Enterprise edition, point-in-time recovery covers at most the last 7 days.
   *
   * @default Duration.days(7)
   */
  readonly backupRetention?: Duration;

  /**
   * The database that is created in the instance and named in the connection Secret.
   *
   * @default 'app'
   */
  readonly databaseName?: string;

  /**
   * What happens when the manifests are removed. It also sets deletion protection. Config Connector refuses `SNAPSHOT`.
   *
   * @default RemovalPolicy.RETAIN
   */
  readonly removalPolicy?: RemovalPolicy;

  /**
   * The connection Secret's name.
   *
   * @default - `<name>-connection`
   */
  readonly secretName?: string;

  /**
   * Raise it to rotate the master password. The pods that are bound to the master user roll once the new one works.
   *
   * @default 0
   */
  readonly passwordGeneration?: number;

  /**
   * Copies the connection Secret, once it is complete, to a store of the External Secrets Operator. The copy is never deleted.
   *
   * @default - no copy
   */
  readonly secretStore?: SecretStoreOptions;
}

/** Where and how a database runs: set on a `Database`, or by a platform's offering. */
export interface HostingOptions {
  /** The cloud and its controller. */
  readonly cloud: Cloud;

  /**
   * The VPC that it is in.
   *
   * @default - a private one of its own, `10.210.0.0/22`, which nothing else can reach
   */
  readonly network?: INetwork;

  /**
   * CIDRs on the internet that may connect. Any CIDR here gives the database a public address. `Cloud.local` refuses it.
   *
   * @default - none
   */
  readonly publicAccessFrom?: string[];

  /**
   * Engine settings: a parameter group on AWS, database flags on Google Cloud.
   *
   * @default - the engine's defaults; on AWS, also the parameter that requires TLS
   */
  readonly parameters?: { [name: string]: string };

  /**
   * Tags on AWS, labels on Google Cloud.
   *
   * @default - none
   */
  readonly tags?: { [key: string]: string };

  /**
   * When the daily backup starts.
   *
   * @default - the cloud chooses
   */
  readonly backupWindow?: BackupWindow;

  /**
   * When the cloud may restart the database.
   *
   * @default - the cloud chooses
   */
  readonly maintenanceWindow?: MaintenanceWindow;

  /**
   * Your own key for the storage: a KMS key's ARN, or a Cloud KMS key's full name. It cannot change later.
   *
   * @default - a key that the cloud manages
   */
  readonly encryptionKey?: string;

  /**
   * Whether IAM identities can log in, beside users with a password. `Cloud.local` refuses it.
   *
   * @default - false, unless hardened
   */
  readonly iamAuthentication?: boolean;

  /**
   * Whether the engine's logs go to CloudWatch Logs. Cloud SQL always sends them to Cloud Logging.
   *
   * @default - false on AWS, unless hardened
   */
  readonly exportLogs?: boolean;

  /**
   * Whether Performance Insights or Query Insights is on.
   *
   * @default - false, unless hardened
   */
  readonly queryInsights?: boolean;

  /**
   * Whether the cloud runs a connection pool in front of the database.
   *
   * Only Cloud SQL Enterprise Plus on Crossplane supports it. For PostgreSQL, `addPooler` works on every backend.
   *
   * @default false
   */
  readonly connectionPooling?: boolean;

  /**
   * Turns on what the common security benchmarks ask beyond the defaults: a standby, IAM authentication, exported logs,
   * query insights and logging parameters. A prop that you set overrides it.
   *
   * @default false
   */
  readonly hardened?: boolean;

  /**
   * Settings that only AWS has.
   *
   * @default - see each setting
   */
  readonly aws?: AwsOptions;

  /**
   * Settings that only Google Cloud has.
   *
   * @default - see each setting
   */
  readonly gcp?: GcpOptions;
}

/** Props of `Database`. */
export interface DatabaseProps extends DatabaseOptions, HostingOptions, SqlOptions {
  /**
   * Lets a user with `SqlPrivilege.REPLICATION` stream the changes of rows, for change data capture.
   *
   * It sets the parameter or flag for that, which takes effect when the server restarts. On PostgreSQL, a replication slot that
   * nobody reads keeps the write-ahead log, and so fills the disk.
   *
   * @default false
   */
  readonly logicalReplication?: boolean;

  /**
   * The database's name in the cloud. It cannot change later.
   *
   * @default - `<name>-<environment>-` and 8 hex digits of the SHA-256 of `<environment>/<namespace>/<name>`
   */
  readonly identifier?: string;

  /**
   * The master user and where its password comes from.
   *
   * Crossplane's AWS provider refuses a generated password for an adopted database.
   *
   * @default Credentials.generated()
   */
  readonly credentials?: Credentials;

  /**
   * A snapshot or a point in time to restore, or a database to adopt.
   *
   * Config Connector cannot restore a snapshot. ACK restores only Aurora to a point in time. `Cloud.local` takes no source.
   *
   * @default - a new, empty database
   */
  readonly source?: DatabaseSource;

  /**
   * How many read-only copies run. With any, the connection Secret gains `reader-host`.
   *
   * @default 0
   */
  readonly readReplicas?: number;

  /**
   * The limit of storage autoscaling: the disk grows by itself up to this size. To turn that off, set it equal to `storage`.
   *
   * Raising `storage` still takes effect. It cannot be set on Aurora, or on ACK with `ignoreFieldDrift: false`.
   *
   * @default - 1,000 GiB or twice `storage`, whichever is more, within the volume type's limit; none for an adopted database
   */
  readonly maxStorage?: Size;

  /**
   * More databases, made through Cloud SQL's API. AWS and `Cloud.local` refuse it; `addDatabase` works everywhere.
   *
   * @default - none
   */
  readonly additionalDatabases?: string[];

  /**
   * More administrators, each a `Credentials.fromSecret` with a `username`, made through Cloud SQL's API.
   *
   * AWS and `Cloud.local` refuse it. `addUser` works everywhere, and makes a user with fewer privileges.
   *
   * @default - none
   */
  readonly additionalUsers?: Credentials[];

  /**
   * Which clients verify the server's certificate. They also check the host name, except on Cloud SQL.
   *
   * With `true` the Secret's `uri` and `jdbc-uri` verify too, so every app that reads them must mount `ca.crt`. With `false`
   * nobody verifies: connections are encrypted, and a pod gives its password to any server that answers.
   *
   * @default - bound pods and the library's Jobs verify the server, and the Secret's own URLs only encrypt
   */
  readonly verifyServer?: boolean;

  /**
   * The CA certificates by which clients verify the server, as the text of a PEM file.
   *
   * @default - RDS's roots for the region, or the Cloud SQL instance's own CA
   */
  readonly caBundle?: string;
}
