import { IPooler } from './pooler';

/** A client library or framework. The pod gets the variables that it reads, with a URL that it accepts unchanged. */
export enum Client {
  /** Spring Boot: `SPRING_DATASOURCE_URL`, `SPRING_DATASOURCE_USERNAME` and `SPRING_DATASOURCE_PASSWORD`. */
  SPRING_BOOT = 'spring-boot',
  /** Flyway: `FLYWAY_URL`, `FLYWAY_USER` and `FLYWAY_PASSWORD`. */
  FLYWAY = 'flyway',
  /** Any other Java program: `JDBC_DATABASE_URL`. */
  JDBC = 'jdbc',
  /** Prisma Client, through its driver adapters: `DATABASE_URL`. */
  PRISMA = 'prisma',
  /** `prisma migrate` and `prisma db`, which need different TLS parameters from Prisma Client: `DATABASE_URL`. */
  PRISMA_MIGRATE = 'prisma-migrate',
  /** Knex, with `pg` or `mysql2`: `DATABASE_URL`. */
  KNEX = 'knex',
  /** node-postgres, the npm package `pg`: `DATABASE_URL`. */
  NODE_POSTGRES = 'node-postgres',
  /** The npm package `mysql2`: `DATABASE_URL`. */
  MYSQL2 = 'mysql2',
  /** Django, through dj-database-url: `DATABASE_URL`. */
  DJANGO = 'django',
  /** SQLAlchemy with asyncpg: `DATABASE_URL`. */
  SQLALCHEMY_ASYNCPG = 'sqlalchemy-asyncpg',
  /** Ruby on Rails: `DATABASE_URL`. */
  RAILS = 'rails',
  /** Go's `github.com/go-sql-driver/mysql`: `DATABASE_URL`, which holds a DSN in that driver's format. */
  GO_MYSQL = 'go-mysql',
}

/** Options of `bindTo`. */
export interface BindOptions {
  /**
   * The container, or init container, that gets the variables.
   *
   * @default - every container, and no init container
   */
  readonly container?: string;

  /**
   * Several containers or init containers that get the variables. Use either this or `container`.
   *
   * @default - every container, and no init container
   */
  readonly containers?: string[];

  /**
   * Text to put before each variable's name, such as `ORDERS_`, for a workload with several databases.
   *
   * @default - none
   */
  readonly prefix?: string;

  /**
   * The library that the app connects with. With a read replica, the app also gets a reader URL such as `DATABASE_READER_URL`.
   *
   * @default - `DATABASE_URL` for the engine's own client, and `JDBC_DATABASE_URL`
   */
  readonly client?: Client;

  /**
   * More variables, each with the key of the Secret that it holds: `{ DB_HOST: SecretKey.HOST }`. They get no prefix.
   *
   * @default - none
   */
  readonly variables?: { [name: string]: string };

  /**
   * The pooler to connect through, from `addPooler` of the same database. Only a user of `addUser` can use it.
   *
   * @default - the pods connect to the server itself
   */
  readonly pooler?: IPooler;

  /**
   * The image of the init container that writes a truststore for Java on MySQL. Any image with `node` on its PATH works.
   *
   * @default - the database's `writerImage`
   */
  readonly truststoreImage?: string;

  /**
   * Whether to add a NetworkPolicy that allows these pods egress to the database and to DNS.
   *
   * Such a policy also isolates the pods: all their other egress is denied, unless another policy allows it.
   *
   * @default false
   */
  readonly networkPolicy?: boolean;

  /**
   * The CIDRs that the database's address is in, for `networkPolicy`.
   *
   * @default - the CIDR of a network that this library manages; otherwise any address, on the database's port
   */
  readonly egressCidrs?: string[];

  /**
   * The database's port, for `networkPolicy`.
   *
   * @default - the `Database`'s port, or else the engine's usual one
   */
  readonly egressPort?: number;

  /**
   * Whether to connect through the Cloud SQL Auth Proxy, which runs as a native sidecar. AWS and `Cloud.local` refuse it.
   *
   * Pods whose `WorkloadIdentity` has `Access.databaseConnect` log in as that identity, in place of the master user.
   *
   * @default false
   */
  readonly authProxy?: boolean;

  /**
   * The instance's connection name for `authProxy`, as `<project>:<region>:<instance>`.
   *
   * @default - the `Database`'s own; required for a claim, for `Database.fromSecret`, and if `Cloud.gcp` has no `project`
   */
  readonly authProxyInstance?: string;

  /**
   * The image of the Cloud SQL Auth Proxy.
   *
   * @default 'gcr.io/cloud-sql-connectors/cloud-sql-proxy:2.25.3'
   */
  readonly authProxyImage?: string;
}
