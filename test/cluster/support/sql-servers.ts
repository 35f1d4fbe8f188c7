import { execFile } from 'node:child_process';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { Program } from '../../support';
import { ONLY_ROOT } from '../../support/pod';
import { pathOf } from '../../support/server-programs';

const NOBODY = 65534;
const IS_ROOT = process.getuid?.() === 0;

/** A database and the users who may use it. */
export interface Logins {
  readonly port: number;
  readonly database: string;
  /** A `plain` one may log in without TLS, as from behind a proxy. */
  readonly users: readonly { readonly username: string; readonly password: string; readonly plain?: boolean }[];
  /** The name in the server's certificate. By default it has 127.0.0.1. */
  readonly hostName?: string;
}

export interface SqlServer {
  /** The file of the private authority that signed its certificate. */
  readonly caFile: string;
  stop(): Promise<void>;
}

/** Neither server should run as root, and PostgreSQL refuses to. */
function unprivileged(command: string, args: string[]): [string, string[]] {
  if (ONLY_ROOT) {
    return ['unshare', [`--map-user=${NOBODY}`, command, ...args]];
  }
  return IS_ROOT
    ? ['setpriv', [`--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups', command, ...args]]
    : [command, args];
}

export async function runIn(cwd: string, command: string, args: string[], input = ''): Promise<void> {
  const run = promisify(execFile)(...unprivileged(command, args), { cwd, env: { PATH: process.env.PATH } });
  run.child.stdin!.on('error', () => {}).end(input);
  await run;
}

/** A folder with a server's certificate. As in both clouds, no public authority stands behind it. */
export async function serverFolder(hostName?: string): Promise<string> {
  const dir = mkdtempSync(join(tmpdir(), 'sql-server-'));
  if (IS_ROOT && !ONLY_ROOT) {
    chownSync(dir, NOBODY, NOBODY);
  }
  const issue = (name: string, ...more: string[]) =>
    runIn(dir, 'openssl', [
      ...'req -x509 -newkey rsa:2048 -nodes -days 2'.split(' '),
      ...['-subj', `/CN=${name}`, '-keyout', `${name}.key`, '-out', `${name}.crt`, ...more],
    ]);
  await issue('ca');
  const altName = hostName ? `DNS:${hostName}` : 'IP:127.0.0.1';
  const extensions = [`subjectAltName=${altName}`, 'basicConstraints=CA:FALSE'].flatMap((value) => ['-addext', value]);
  await issue('server', '-CA', 'ca.crt', '-CAkey', 'ca.key', ...extensions);
  return dir;
}

export async function serve(dir: string, command: string, args: string[], readyLine: RegExp): Promise<SqlServer> {
  const program = new Program(...unprivileged(command, args), { logFile: join(dir, 'log') });
  await program.start(() => expect(program.log()).toMatch(readyLine));
  return {
    caFile: join(dir, 'ca.crt'),
    stop: async () => {
      await program.stop();
      rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

/** A PostgreSQL on loopback that takes only passwords over TLS. */
export async function startPostgres({ port, database, users, hostName }: Logins): Promise<SqlServer> {
  const dir = await serverFolder(hostName);
  const data = join(dir, 'data');
  await runIn(dir, 'initdb', ['--no-sync', '--username=postgres', '--encoding=UTF8', data]);
  const roles = users.map(({ username, password }) => `CREATE ROLE "${username}" LOGIN PASSWORD '${password}'\n`);
  await runIn(dir, 'postgres', ['--single', '-D', data, 'postgres'], `CREATE DATABASE ${database}\n${roles.join('')}`);
  const rules = ['hostssl all all', ...users.filter(({ plain }) => plain).map(({ username }) => `hostnossl all "${username}"`)];
  writeFileSync(join(data, 'pg_hba.conf'), rules.map((rule) => `${rule} 127.0.0.1/32 scram-sha-256\n`).join(''));

  const settings = {
    port,
    listen_addresses: '127.0.0.1',
    unix_socket_directories: '',
    ssl: 'on',
    ssl_cert_file: join(dir, 'server.crt'),
    ssl_key_file: join(dir, 'server.key'),
    // With this the server asks each client for a certificate, and takes one that has none.
    ssl_ca_file: join(dir, 'ca.crt'),
  };
  const flags = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
  const server = await serve(dir, 'postgres', ['-D', data, ...flags], /ready to accept connections/);
  // Killed outright, it would leave its shared memory behind.
  return { ...server, stop: () => runIn(dir, 'pg_ctl', ['stop', '-D', data, '-m', 'immediate']).finally(server.stop) };
}

/** A MySQL on loopback that takes only passwords over TLS. */
export function startMysql(logins: Logins): Promise<SqlServer> {
  return startMysqlFamily(logins, 'mysqld', (common) => ['mysqld', ...common, '--initialize-insecure'], ['--mysqlx=OFF']);
}

/** The same of MariaDB. */
export function startMariadb(logins: Logins): Promise<SqlServer> {
  const [programs] = pathOf('mariadb').split(delimiter);
  const install = (common: string[]) => [join(programs, 'mariadb-install-db'), ...common, '--skip-test-db'];
  return startMysqlFamily(logins, join(programs, 'mariadbd'), install, []);
}

async function startMysqlFamily(
  { port, database, users, hostName }: Logins,
  server: string,
  install: (common: string[]) => string[],
  ownFlags: string[],
): Promise<SqlServer> {
  const dir = await serverFolder(hostName);
  const somePlain = users.some(({ plain }) => plain);
  const grants = users.flatMap(({ username, password, plain }) => [
    `CREATE USER '${username}' IDENTIFIED BY '${password}'${somePlain && !plain ? ' REQUIRE SSL' : ''};`,
    `GRANT ALL ON ${database}.* TO '${username}';`,
  ]);
  writeFileSync(
    join(dir, 'init.sql'),
    [`CREATE DATABASE ${database};`, ...grants, 'DROP USER root@localhost;\n'].join('\n'),
  );
  const common = [
    '--no-defaults',
    `--datadir=${join(dir, 'data')}`,
    `--ssl-cert=${join(dir, 'server.crt')}`,
    `--ssl-key=${join(dir, 'server.key')}`,
    '--skip-log-bin',
    '--innodb-flush-method=nosync',
  ];
  const [installer, ...args] = install(common);
  await runIn(dir, installer, args);

  const flags = [
    `--port=${port}`,
    '--bind-address=127.0.0.1',
    `--socket=${join(dir, 'socket')}`,
    `--init-file=${join(dir, 'init.sql')}`,
    `--require-secure-transport=${somePlain ? 'OFF' : 'ON'}`,
  ];
  return serve(dir, server, [...common, ...flags, ...ownFlags], /ready for connections/);
}
