import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ApiObject, Chart } from 'cdk8s';
import { CLOUDS, ofKind, Stack } from './support';
import { SqlServer, startMysql, startPostgres } from './support/sql-servers';
import { crdPaths } from '../../scripts/crds';
import { Credentials, Database, DatabaseProps, Engine } from '../../src';
import { containerEnv, ControlPlane, freePort, ref } from '../support';

type Env = Record<string, string>;

const ROOT = join(__dirname, '..', '..');
const MANUAL = readFileSync(join(ROOT, 'docs', 'connecting.md'), 'utf8');
const LOOPBACK = '127.0.0.1';

/** Every character that a URL, a shell or the kubelet would read as more than text. */
const AWKWARD = { username: 'mine', password: 'p@ss:w/o?r#d%20&=$(PGHOST)$$ "x"' };
const EXTERNAL = { username: 'operated', password: 'A1b2C3d4E5f6G7h8ijklmnopqrstuvwx' };

let plane: ControlPlane;
let drivers: string;

beforeAll(async () => {
  plane = await ControlPlane.start({ crds: crdPaths(/^(rds|ec2)-controller|^external-secrets/) });
  const classPath = join(plane.dir, 'class-path');
  const goal = 'org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath';
  await promisify(execFile)('mvn', ['-q', '-B', goal, `-Dmdep.outputFile=${classPath}`], {
    cwd: join(__dirname, 'clients'),
  });
  drivers = readFileSync(classPath, 'utf8');
});
afterAll(() => plane?.stop());

/** Runs a client that sees nothing but its container's variables, and gives what it prints. */
async function run(env: Env, command: string, ...args: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)(command, args, { cwd: ROOT, env: { PATH: process.env.PATH, ...env } });
  return stdout.trim();
}

function jdbc(env: Env, ...passwordVariable: string[]): Promise<string> {
  return run(
    env,
    'java',
    '-XX:TieredStopAtLevel=1',
    '-cp',
    drivers,
    join(__dirname, 'clients', 'Connect.java'),
    ...passwordVariable,
  );
}

/** The line, once it is seen to be the one that the manual gives. */
function documented(line: string): string {
  expect(MANUAL).toContain(`\`${line}\``);
  return line;
}

function boundPod(chart: Chart, database: Database): void {
  const spec = { serviceAccountName: 'app', containers: [{ name: 'app', image: 'app' }] };
  new ApiObject(chart, 'account', { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: 'app' } });
  database.bindTo(new ApiObject(chart, 'pod', { apiVersion: 'v1', kind: 'Pod', metadata: { name: 'app' }, spec }));
}

function createStack(engine: Engine, port: number, props: Partial<DatabaseProps> = {}): Promise<Stack> {
  return Stack.create(plane, { cloud: CLOUDS.ack, engine, databaseName: 'shop', aws: { port }, ...props }, boundPod);
}

async function podEnv({ objects, namespace }: Stack): Promise<Env> {
  const pod = await plane.api.get(ofKind(objects, 'Pod'));
  return containerEnv(plane.api, namespace, pod.spec.containers[0]);
}

/** With a password that is not ours there is no writer on ACK: a FieldExport adds the address. */
async function envWithSeparatePassword(stack: Stack, secretName: string, password: string): Promise<Env> {
  await plane.api.apply({ ...ref('v1', 'Secret', secretName, stack.namespace), stringData: { password } });
  await plane.api.patch(stack.secretRef, { stringData: { host: LOOPBACK } });
  return podEnv(stack);
}

/** Starts a server with the logins of three databases, one for each kind of credentials, and gives each pod's variables. */
async function deploy(engine: Engine, start: typeof startPostgres, query: string) {
  const port = await freePort();
  const stack = await createStack(engine, port);
  await expect(podEnv(stack)).rejects.toThrow("couldn't find key");
  const { database, username, password } = await stack.complete({ host: LOOPBACK });

  const own = await createStack(engine, port, {
    credentials: Credentials.fromSecret('mine', { username: AWKWARD.username }),
  });
  const eso = await createStack(engine, port, {
    credentials: Credentials.fromExternalSecrets({ username: EXTERNAL.username }),
  });
  return {
    generated: { ...(await podEnv(stack)), QUERY: query } as Env,
    own: { ...(await envWithSeparatePassword(own, 'mine', AWKWARD.password)), QUERY: query } as Env,
    external: { ...(await envWithSeparatePassword(eso, 'orders-password', EXTERNAL.password)), QUERY: query } as Env,
    server: (await start({ port, database, users: [{ username, password }, AWKWARD, EXTERNAL] })) as SqlServer,
  };
}

type Deployed = Awaited<ReturnType<typeof deploy>>;
const KINDS = [
  ['generated', 'app'],
  ['own', AWKWARD.username],
  ['external', EXTERNAL.username],
] as const;

describe('PostgreSQL', () => {
  const QUERY = "SELECT concat_ws(' ', user, current_database(), version) FROM pg_stat_ssl WHERE pid = pg_backend_pid()";
  const shell = (env: Env, line: string) => run(env, 'sh', '-c', `${line} -XAtc "$QUERY"`);
  const nodePostgres = (env: Env, line: string) =>
    run(
      env,
      'node',
      '-e',
      `const { Pool } = require('pg'); const pool = ${line};
      pool.query({ text: process.env.QUERY, rowMode: 'array' }).then(({ rows }) => { console.log(rows[0][0]); pool.end(); });`,
    );

  let pods: Deployed;
  beforeAll(async () => {
    pods = await deploy(Engine.postgres('18'), startPostgres, QUERY);
  });
  afterAll(() => pods?.server.stop());

  test('the server refuses plain text and a wrong password', async () => {
    await expect(shell({ ...pods.generated, PGSSLMODE: 'disable' }, 'psql')).rejects.toThrow('no encryption');
    await expect(shell({ ...pods.generated, PGPASSWORD: 'wrong' }, 'psql')).rejects.toThrow(
      'password authentication failed',
    );
  });

  describe.each(KINDS)('with %s credentials', (kind, user) => {
    const session = `${user} shop TLSv1.3`;

    test.each(['psql', 'psql "$DATABASE_URL"'])('%s connects', async (line) => {
      expect(await shell(pods[kind], documented(line))).toBe(session);
    });

    test('node-postgres connects', async () => {
      const line = documented("new Pool({ connectionString: process.env.DATABASE_URL + '&uselibpqcompat=true' })");
      expect(await nodePostgres(pods[kind], line)).toBe(session);
    });

    test('JDBC connects', async () => {
      expect(await jdbc(pods[kind], ...(kind === 'own' ? ['PGPASSWORD'] : []))).toBe(session);
    });
  });

  test.each(['generated', 'external'] as const)('the URL of %s credentials is enough by itself', async (kind) => {
    const { DATABASE_URL } = pods[kind];
    expect(await shell({ DATABASE_URL, QUERY }, 'psql "$DATABASE_URL"')).toMatch(/shop TLSv1.3$/);
  });

  test('node-postgres takes the URL as it is only when it trusts the authority', async () => {
    const line = 'new Pool({ connectionString: process.env.DATABASE_URL })';
    await expect(nodePostgres(pods.generated, line)).rejects.toThrow('unable to verify the first certificate');
    expect(await nodePostgres({ ...pods.generated, NODE_EXTRA_CA_CERTS: pods.server.caFile }, line)).toBe(
      'app shop TLSv1.3',
    );
  });

  test('psql can verify the server', async () => {
    const verifying = { ...pods.generated, PGSSLMODE: 'verify-ca' };
    await expect(shell(verifying, 'psql')).rejects.toThrow('root certificate');
    expect(await shell({ ...verifying, PGSSLROOTCERT: pods.server.caFile }, 'psql')).toBe('app shop TLSv1.3');
  });
});

describe('MySQL', () => {
  const QUERY = `SELECT concat_ws(' ', substring_index(user(), '@', 1), database(), variable_value)
    FROM performance_schema.session_status WHERE variable_name = 'Ssl_version'`;
  const MYSQL = 'mysql --ssl-mode=REQUIRED -u "$MYSQL_USER" "$MYSQL_DATABASE"';
  const shell = (env: Env, line: string) => run(env, 'sh', '-c', `${line} -BNe "$QUERY"`);
  const mysql2 = (env: Env, line: string) =>
    run(
      env,
      'node',
      '-e',
      `const mysql = require('mysql2/promise'); const pool = ${line};
      pool.query({ sql: process.env.QUERY, rowsAsArray: true }).then(([rows]) => { console.log(rows[0][0]); pool.end(); });`,
    );

  let pods: Deployed;
  beforeAll(async () => {
    pods = await deploy(Engine.mysql('8.4'), startMysql, QUERY);
  });
  afterAll(() => pods?.server.stop());

  test('the server refuses plain text and a wrong password', async () => {
    const plain = `${MYSQL} --ssl-mode=DISABLED --get-server-public-key`;
    await expect(shell(pods.generated, plain)).rejects.toThrow('insecure transport');
    await expect(shell({ ...pods.generated, MYSQL_PWD: 'wrong' }, MYSQL)).rejects.toThrow('Access denied');
  });

  describe.each(KINDS)('with %s credentials', (kind, user) => {
    const session = `${user} shop TLSv1.3`;

    test('mysql connects', async () => {
      expect(await shell(pods[kind], documented(MYSQL))).toBe(session);
    });

    test('mysql2 connects', async () => {
      const options = 'uri: process.env.DATABASE_URL, password: process.env.MYSQL_PWD, ssl: { rejectUnauthorized: false }';
      const line = `mysql.createPool({ ${options} })`;
      expect(await mysql2(pods[kind], documented(line))).toBe(session);
    });

    test('JDBC connects', async () => {
      expect(await jdbc(pods[kind], ...(kind === 'own' ? ['MYSQL_PWD'] : []))).toBe(session);
    });
  });

  test('mysql2 does not take TLS from the URL', async () => {
    await expect(mysql2(pods.generated, 'mysql.createPool(process.env.DATABASE_URL)')).rejects.toThrow('insecure transport');
  });

  test('mysql can verify the server', async () => {
    const line = `${MYSQL} --ssl-mode=VERIFY_CA --ssl-ca=${pods.server.caFile}`;
    expect(await shell(pods.generated, line)).toBe('app shop TLSv1.3');
  });

  test("MariaDB's JDBC driver connects with a MariaDB's URL", async () => {
    const port = Number(pods.external.MYSQL_TCP_PORT);
    const stack = await createStack(Engine.mariadb('11.4'), port, {
      credentials: Credentials.fromExternalSecrets({ username: EXTERNAL.username }),
    });
    const env = await envWithSeparatePassword(stack, 'orders-password', EXTERNAL.password);
    expect(env.JDBC_DATABASE_URL).toMatch(/^jdbc:mariadb:/);
    expect(await jdbc({ ...env, QUERY })).toBe('operated shop TLSv1.3');
  });
});
