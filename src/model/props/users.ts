import { Duration } from 'cdk8s';
import { IConstruct } from 'constructs';
import { Client } from './binding';
import { Engine } from './engine';
import { JobOptions } from './jobs';
import { SecretStoreOptions } from './secret-store';

/** What a user may do in its database. It has no access to other databases, unless `grantAccess` gives it some. */
export enum SqlAccess {
  /** Create, alter and drop tables and other objects, and read and write them. For migrations. */
  OWNER = 'owner',
  /** Select, insert, update and delete rows, and call routines. For apps. */
  READ_WRITE = 'read-write',
  /** Select rows. For reports. */
  READ_ONLY = 'read-only',
}

/** What a user may do in the whole instance, beside its access level. */
export enum SqlPrivilege {
  /** See every session and the server's statistics. For an exporter of metrics. */
  MONITOR = 'monitor',
  /** Stream the changes of rows, as Debezium does. The `Database` needs `logicalReplication`. */
  REPLICATION = 'replication',
  /** Create databases of its own, such as Prisma's shadow database or Django's test database. Only on PostgreSQL. */
  CREATE_DATABASE = 'create-database',
}

/** Options of `addUser`. */
export interface UserOptions {
  /** What it may do. */
  readonly access: SqlAccess;

  /**
   * The namespace of its Secret, and so of the workloads that use it.
   *
   * @default - the database's
   */
  readonly namespace?: string;

  /**
   * The name of its Secret.
   *
   * @default - `<the database's name>-<user>-connection`
   */
  readonly secretName?: string;

  /**
   * Raise it to rotate the password. Bound pods roll, and the old password works until the next rotation.
   *
   * @default 0
   */
  readonly passwordGeneration?: number;

  /**
   * Rotates the password on a schedule, without a deployment. The interval must be at least one hour.
   *
   * A CronJob makes the new password and rolls the workloads that `bindTo` was given. For that, it gets the right to patch
   * those workloads, which is also the right to change their images. An app that reads the Secret without `bindTo` must
   * read it again within one interval, before its password stops working.
   *
   * @default - only when `passwordGeneration` is raised
   */
  readonly rotateEvery?: Duration;

  /**
   * The settings that each of its sessions starts with, such as `{ statement_timeout: '30s' }`.
   *
   * PostgreSQL takes any that a user may set. MariaDB takes only `max_statement_time`, and MySQL none.
   *
   * @default - the server's
   */
  readonly settings?: Record<string, string>;

  /**
   * The most connections that it may have at once. On PostgreSQL the old and the new password each have this many.
   *
   * @default - no limit of its own
   */
  readonly connectionLimit?: number;

  /**
   * What it may do in the whole instance. On PostgreSQL the owners of one database act as one role, and so share these.
   *
   * @default - none
   */
  readonly privileges?: SqlPrivilege[];

  /**
   * Whether to hand the master user's tables and other objects in this database over to the users with `SqlAccess.OWNER`.
   *
   * Until then, only the master user can alter them. Only for `SqlAccess.OWNER` on PostgreSQL: in MySQL a table has no owner.
   *
   * @default false
   */
  readonly takeOwnership?: boolean;

  /**
   * Copies its Secret, once the login works, to a store of the External Secrets Operator. The copy is never deleted.
   *
   * @default - no copy
   */
  readonly secretStore?: SecretStoreOptions;
}

/** Options of `addDatabase`. */
export interface LogicalDatabaseOptions {
  /**
   * The PostgreSQL extensions to create in it. Removing one from the list does not drop it.
   *
   * @default - none
   */
  readonly extensions?: string[];

  /**
   * How it sorts text. It is fixed once the database exists.
   *
   * On PostgreSQL 15 and later, a locale of the server such as `C` or `de_DE.UTF-8`, or an ICU locale such as `de-DE`.
   * On MySQL and MariaDB, a collation such as `utf8mb4_bin`.
   *
   * @default - the server's
   */
  readonly locale?: string;
}

/** Options of `DatabaseUser.addMigration`. */
export interface MigrationOptions {
  /** What must wait for the migration: a workload, or a construct with all its objects. */
  readonly before: IConstruct[];

  /**
   * The migration tool, which decides the variables that the Job gets.
   *
   * @default - the variables of `bindTo` with no client, unless you bind the Job yourself
   */
  readonly client?: Client;
}

/** The extensions of a database, and the settings of its Jobs. */
export interface SqlOptions {
  /**
   * The PostgreSQL extensions to create in the main database, such as `pg_trgm`. Removing one from the list does not drop it.
   *
   * A `Database` also gets the parameter or flag for an extension that the server must preload.
   *
   * @default - none
   */
  readonly extensions?: string[];

  /**
   * The image that creates users, databases and extensions. It needs `sh`, `sleep` and `psql`, `mysql` or `mariadb`.
   *
   * @default - the engine's official image on Docker Hub
   */
  readonly sqlImage?: string;

  /**
   * The image of the Jobs that fill the Secrets: any image with Node.js 20 or later on its PATH.
   *
   * @default 'docker.io/library/node:24-alpine'
   */
  readonly writerImage?: string;

  /**
   * Pull secrets, tolerations, labels, resources and the like, for every pod that is run for this database.
   *
   * @default - pods that meet the `restricted` Pod Security level, with small requests and limits and no mesh sidecar
   */
  readonly jobs?: JobOptions;
}

/** Props of `Database.fromSecret`. */
export interface FromSecretProps extends SqlOptions {
  /** The master's connection Secret, with the keys `host`, `port`, `database`, `username` and `password`. */
  readonly secretName: string;

  /** The database's engine and version. */
  readonly engine: Engine;

  /**
   * What the names of its objects start with.
   *
   * @default - the construct's id, in lowercase
   */
  readonly name?: string;

  /**
   * Distinguishes this program from others that add users to the same database.
   *
   * The database records which program made a user by three values: this, `name` and the namespace. Do not change any of
   * them. Two programs with the same three would lock each other's users.
   *
   * @default - the chart's id, in lowercase
   */
  readonly program?: string;

  /**
   * The Secret's namespace.
   *
   * @default - the chart's
   */
  readonly namespace?: string;

  /**
   * With `true`, pods wait until the Secret has `ca.crt` and `sslmode`, which a database with `verifyServer: true` gives it.
   * With `false`, they never verify the server.
   *
   * @default - pods verify the server if the Secret has `ca.crt` and `verify-mode`
   */
  readonly verifyServer?: boolean;
}
