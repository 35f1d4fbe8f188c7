/** What each client library reads, and its words for TLS. test/cluster/database/frameworks.test.ts runs every one. */
import { posix } from 'node:path';
import { optionFile } from './option-files';
import { Dialect } from '../../model/plan/types';
import { Client } from '../../model/props/binding';
import { CA_ONLY_KEY, MYSQL2_SSL_KEY } from '../../model/secret/key-names';
import { caFile } from '../../model/secret/tls';
import { jdbcTlsParameters, PLACE, tlsParameters, Verifying } from '../../model/secret/uris';
import { StringMap } from '../../util/manifest';

/** How a client must talk to the server. `plain` is for a proxy on loopback. */
export type Tls =
  | { readonly kind: 'plain' | 'encrypted' }
  /** `checksName` is undefined where only the Secret says so, at run time. */
  | ({ readonly kind: 'verified'; readonly checksName?: boolean } & Verifying);

export interface ClientSpec {
  /** The variables of the URL, and of the replica's. */
  readonly variables: { readonly url: string } & Readonly<Partial<Record<'readerUrl' | 'username' | 'password', string>>>;
  readonly runtime?: 'java' | 'node';
  /** Whether it reads no `PGPASSWORD`, as no driver of Node.js reads `MYSQL_PWD`. */
  readonly readsOnlyUrl?: boolean;
  /** Whether its URL holds the password as it is, whatever characters that has. */
  readonly takesAnyPassword?: boolean;
  /** Whether it is a tool for migrations, which must not go through a pooler. */
  readonly migrates?: boolean;
  /** What its URL needs behind a pooler in transaction mode. */
  readonly pooledParameter?: string;
  /** The only engines that it has a driver for. */
  readonly only?: 'PostgreSQL' | 'MySQL and MariaDB';
  /** The engines on which it connects while the CA's file is missing, in a mode that only encrypts. */
  readonly worksWithoutCa?: readonly Dialect[];
  /** The engines on which it reaches a proxy through a Unix socket, which its URL names as `{socket}`. */
  readonly needsSocket?: readonly Dialect[];
  /** The engines on which it cannot verify a certificate that lacks the server's name. */
  readonly insistsOnName?: readonly Dialect[];
  /** The parameters, if it has any, by which its URL names the variables that hold the login. */
  loginFrom?(dialect: Dialect, username: string, password: string): string | undefined;
  /** Where its URL cannot name a CA, the variables by which its whole process trusts one. They take no prefix. */
  trust?(dialect: Dialect, file: string): StringMap;
  /**
   * The format of its URL.
   *
   * @param password whether the URL may hold it
   */
  url(dialect: Dialect, tls: Tls, password: boolean): string;
}

const EVERY_ENGINE: readonly Dialect[] = ['postgresql', 'mysql', 'mariadb'];
const MYSQL_AND_MARIADB: readonly Dialect[] = ['mysql', 'mariadb'];

function verifying(tls: Tls): Verifying | undefined {
  return tls.kind === 'verified' ? tls : undefined;
}

function url(scheme: string, password: boolean, parameters: string): string {
  return `${scheme}://{username}${password ? ':{password}' : ''}@${PLACE}${parameters && `?${parameters}`}`;
}

function libpq(tls: Tls): string {
  return tls.kind === 'plain' ? 'sslmode=disable' : tlsParameters('postgresql', verifying(tls));
}

/** Without TLS, MySQL's default password method needs the server's public key. */
function jdbcUrl(dialect: Dialect, tls: Tls): string {
  const plain = dialect === 'postgresql' ? libpq(tls) : 'sslMode=DISABLED&allowPublicKeyRetrieval=true';
  return `jdbc:${dialect}://${PLACE}?${tls.kind === 'plain' ? plain : jdbcTlsParameters(dialect, verifying(tls))}`;
}

/** Flyway's image has only version 2.7 of MariaDB's driver, for MySQL too. It ignores `sslMode`. */
function flywayUrl(dialect: Dialect, tls: Tls): string {
  if (dialect === 'postgresql' || tls.kind === 'plain') {
    return jdbcUrl(dialect, tls);
  }
  const older = tls.kind !== 'verified' ? ['trustServerCertificate=true'] : [
    ...(dialect === 'mysql' ? [`serverSslCert=${caFile(tls.secretName)}`] : []),
    ...(tls.checksName ? [] : [`disableSslHostnameVerification=${tls.checksName === false || `{${CA_ONLY_KEY}}`}`]),
  ];
  return [jdbcUrl(dialect, tls), 'useSsl=true', ...older].join('&');
}

/** node-postgres reads every `sslmode` as `verify-full`, unless it is told to follow libpq. */
function nodePostgresUrl(tls: Tls, password: boolean): string {
  return url('postgresql', password, `${libpq(tls)}&uselibpqcompat=true`);
}

export const MYSQL2_UNVERIFIED = encodeURIComponent(JSON.stringify({ rejectUnauthorized: false }));

function mysql2Url(tls: Tls, password: boolean): string {
  const ssl = tls.kind === 'verified' ? `{${MYSQL2_SSL_KEY}}` : MYSQL2_UNVERIFIED;
  return url('mysql', password, tls.kind === 'plain' ? 'allowPublicKeyRetrieval=true' : `ssl=${ssl}`);
}

/**
 * Knex reads a URL with an old parser, which checks the server's name in every mode that verifies. But it hands unknown
 * parameters to node-postgres, and there `connectionString` wins over the rest.
 *
 * @see https://github.com/knex/knex/issues/5161
 */
function knexPostgresUrl(tls: Tls, password: boolean): string {
  if (tls.kind !== 'verified' || tls.checksName) {
    return url('postgresql', password, tls.kind === 'encrypted' ? 'sslmode=no-verify' : libpq(tls));
  }
  return url('postgresql', password, `connectionString=${nodePostgresUrl(tls, password).replaceAll('&', '%26')}`);
}

/**
 * Prisma's engine takes `verify-full` for `prefer`, and accepts any certificate unless `sslaccept` is strict. On MySQL either
 * parameter turns TLS on.
 *
 * @see https://github.com/prisma/prisma-engines/blob/0d495ae9180553eaffd1caabaf54382b6188cdd6/quaint/src/connector/postgres/url.rs
 */
function prismaEngineParameters(dialect: Dialect, tls: Tls): string {
  const accept = `sslaccept=${tls.kind === 'verified' ? `strict&sslcert=${caFile(tls.secretName)}` : 'accept_invalid_certs'}`;
  if (dialect === 'postgresql') {
    return tls.kind === 'plain' ? libpq(tls) : `sslmode=require&${accept}`;
  }
  return tls.kind === 'plain' ? '' : accept;
}

function prismaEngineUrl(dialect: Dialect, tls: Tls, password: boolean): string {
  return url(dialect === 'postgresql' ? dialect : 'mysql', password, prismaEngineParameters(dialect, tls));
}

/**
 * An app often runs `prisma migrate` before it starts, so the URL has the engine's parameters too. Of the two values of
 * `sslmode`, the engine skips the one that it does not know, and node-postgres takes the last.
 */
function prismaUrl(dialect: Dialect, tls: Tls, password: boolean): string {
  const ofDriver = dialect === 'postgresql'
    ? nodePostgresUrl(tls, password)
    : url('mysql', password, tls.kind === 'plain' ? 'allowPublicKeyRetrieval=true' : 'ssl=true');
  return tls.kind === 'verified' ? ofDriver.replace('?', `?${prismaEngineParameters(dialect, tls)}&`) : ofDriver;
}

function goMysqlDsn(tls: Tls): string {
  const mode = { plain: 'false', encrypted: 'skip-verify', verified: 'true' }[tls.kind];
  return `{username}:{password}@tcp({host}:{port})/{database}?tls=${mode}`;
}

/** SQLAlchemy passes each parameter to asyncpg as an argument, and only `dsn` can name a CA's file. */
function asyncpgUrl(tls: Tls, password: boolean): string {
  const ssl = tls.kind === 'verified'
    ? `${tls.mode}&dsn=postgresql://?sslrootcert=${caFile(tls.secretName)}`
    : tls.kind === 'plain' ? 'disable' : 'require';
  return url('postgresql+asyncpg', password, `ssl=${ssl}`);
}

/**
 * Without TLS, libmysqlclient sends a password that the server has not cached only over a Unix socket. mysqlclient cannot tell it
 * to fetch the server's public key.
 *
 * On MariaDB Connector/C, mysqlclient checks the name under `VERIFY_CA` too. The option file turns that off.
 *
 * @see https://github.com/GoogleCloudPlatform/cloud-sql-proxy/issues/2317
 */
function djangoMysqlUrl(tls: Tls, password: boolean): string {
  if (tls.kind === 'plain') {
    return url('mysql', password, 'ssl_mode=DISABLED&unix_socket={socket}').replace('{host}', 'localhost');
  }
  if (tls.kind !== 'verified') {
    return url('mysql', password, 'ssl_mode=REQUIRED');
  }
  const options = tls.checksName ? '' : `&read_default_file=${optionFile(tls.mode)}`;
  return url('mysql', password, `ssl_mode=${tls.mode}&ssl-ca=${caFile(tls.secretName)}${options}`);
}

/** The gem's `ssl_mode` works only with some builds of its C library. The CA, the option file and a cipher work with the rest. */
function railsMysql(tls: Tls): string {
  if (tls.kind === 'verified') {
    return `ssl_mode=${tls.mode}&sslca=${caFile(tls.secretName)}&default_file=${optionFile(tls.mode)}`;
  }
  return tls.kind === 'plain' ? '' : 'sslcipher=DEFAULT';
}

const DATABASE_URL = { url: 'DATABASE_URL', readerUrl: 'DATABASE_READER_URL' };

/** psql and mysqlsh, which read the Secret's `uri`. */
export const ENGINE_CLIENT: ClientSpec = {
  variables: DATABASE_URL,
  worksWithoutCa: EVERY_ENGINE,
  url: (dialect, tls, password) => dialect === 'postgresql'
    ? url('postgresql', password, libpq(tls))
    : url('mysql', password, tls.kind === 'plain' ? 'ssl-mode=DISABLED' : tlsParameters(dialect, verifying(tls))),
};

export const CLIENTS: Readonly<Record<Client, ClientSpec>> = {
  [Client.SPRING_BOOT]: {
    variables: {
      ...DATABASE_URL,
      url: 'SPRING_DATASOURCE_URL',
      username: 'SPRING_DATASOURCE_USERNAME',
      password: 'SPRING_DATASOURCE_PASSWORD',
    },
    runtime: 'java',
    worksWithoutCa: EVERY_ENGINE,
    url: jdbcUrl,
  },
  [Client.FLYWAY]: {
    variables: { url: 'FLYWAY_URL', username: 'FLYWAY_USER', password: 'FLYWAY_PASSWORD' },
    migrates: true,
    runtime: 'java',
    worksWithoutCa: ['postgresql'],
    url: flywayUrl,
  },
  [Client.JDBC]: {
    variables: { url: 'JDBC_DATABASE_URL', readerUrl: 'JDBC_DATABASE_READER_URL' },
    runtime: 'java',
    worksWithoutCa: EVERY_ENGINE,
    loginFrom: (dialect, username, password) =>
      (dialect === 'mariadb' ? `&credentialType=ENV&userKey=${username}&pwdKey=${password}` : undefined),
    url: (dialect, tls, password) => `${jdbcUrl(dialect, tls)}&user={username}${password ? '&password={password}' : ''}`,
  },
  [Client.PRISMA]: {
    variables: DATABASE_URL,
    runtime: 'node',
    insistsOnName: MYSQL_AND_MARIADB,
    trust: (dialect, file): StringMap => (dialect === 'postgresql' ? {} : { NODE_EXTRA_CA_CERTS: file }),
    url: prismaUrl,
  },
  [Client.PRISMA_MIGRATE]: {
    variables: { url: DATABASE_URL.url },
    migrates: true,
    insistsOnName: EVERY_ENGINE,
    readsOnlyUrl: true,
    // The engine reads only the first certificate of `sslcert`, and RDS has a root for each kind of key.
    trust: (_, file) => ({ SSL_CERT_FILE: file }),
    url: prismaEngineUrl,
  },
  [Client.KNEX]: {
    variables: DATABASE_URL,
    runtime: 'node',
    worksWithoutCa: MYSQL_AND_MARIADB,
    url: (dialect, tls, password) => (dialect === 'postgresql' ? knexPostgresUrl(tls, password) : mysql2Url(tls, password)),
  },
  [Client.NODE_POSTGRES]: {
    variables: DATABASE_URL,
    runtime: 'node',
    only: 'PostgreSQL',
    url: (_, tls, password) => nodePostgresUrl(tls, password),
  },
  [Client.MYSQL2]: {
    variables: DATABASE_URL,
    runtime: 'node',
    only: 'MySQL and MariaDB',
    worksWithoutCa: MYSQL_AND_MARIADB,
    url: (_, tls, password) => mysql2Url(tls, password),
  },
  [Client.DJANGO]: {
    variables: DATABASE_URL,
    needsSocket: ['mysql'],
    worksWithoutCa: ['postgresql'],
    url: (dialect, tls, password) =>
      dialect === 'postgresql' ? url('postgresql', password, libpq(tls)) : djangoMysqlUrl(tls, password),
  },
  [Client.SQLALCHEMY_ASYNCPG]: {
    variables: DATABASE_URL,
    only: 'PostgreSQL',
    url: (_, tls, password) => asyncpgUrl(tls, password),
  },
  [Client.RAILS]: {
    variables: { url: 'DATABASE_URL', readerUrl: 'PRIMARY_REPLICA_DATABASE_URL' },
    // Rails discards a statement with DEALLOCATE, under a name that the server does not know. That aborts the transaction.
    pooledParameter: 'prepared_statements=false',
    worksWithoutCa: ['postgresql'],
    url: (dialect, tls, password) =>
      dialect === 'postgresql' ? url('postgresql', password, libpq(tls)) : url('mysql2', password, railsMysql(tls)),
  },
  [Client.GO_MYSQL]: {
    variables: DATABASE_URL,
    only: 'MySQL and MariaDB',
    insistsOnName: MYSQL_AND_MARIADB,
    takesAnyPassword: true,
    // Go reads these folders beside the system's bundle, so the process goes on trusting the public CAs.
    trust: (_, file) => ({ SSL_CERT_DIR: `${posix.dirname(file)}:/etc/ssl/certs` }),
    url: (_, tls) => goMysqlDsn(tls),
  },
};

/** Whether it takes a password that its URL lacks from PGPASSWORD or MYSQL_PWD, as the engine's C library does. */
export function readsPasswordVariable(client: Client, dialect: Dialect, prefix: string): boolean {
  const { runtime, readsOnlyUrl } = CLIENTS[client];
  return runtime !== 'java' && !prefix && !readsOnlyUrl && (runtime !== 'node' || dialect === 'postgresql');
}
