import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { ApiObject, Chart, Helm } from 'cdk8s';
import { CLOUDS, ofKind, Stack } from '../support';
import { jars } from '../support/runtimes';
import { SqlServer, startMysql, startPostgres } from '../support/sql-servers';
import { EXAMPLE_CA } from '../../releases/corpus/certificate';
import { ControlPlane, freePort, KubeObject, ref } from '../../support';
import { Pod } from '../../support/pod';
import { folderWith } from '../../unit/cli/cli';
import { crdPaths } from '../../../scripts/crds';
import { BindOptions, Credentials, Database, DatabaseProps, Engine, IDatabase } from '../../../src';

type Env = Record<string, string>;

const ROOT = join(__dirname, '../../..');
const MANUAL = readFileSync(join(ROOT, 'docs', 'connecting.md'), 'utf8');
const LOOPBACK = '127.0.0.1';

/** Every character that a URL, a shell or the kubelet would read as more than text. */
const AWKWARD = { username: 'mine', password: 'p@ss:w/o?r#d%20&=$(PGHOST)$$ "x"' };
const EXTERNAL = { username: 'operated', password: 'A1b2C3d4E5f6G7h8ijklmnopqrstuvwx' };
/** The writer keeps a password that was in the Secret before it, and escapes it for the URLs. */
const GENERATED = { username: 'app', password: 'k3pt:fr/om@be?fore#%41&=' };
const LOGINS = { mine: AWKWARD, 'orders-password': EXTERNAL };

interface Deployment {
  readonly engine: Engine;
  readonly port: number;
  readonly server: SqlServer;
  readonly query: string;
}

let plane: ControlPlane;
const boundPods: Pod[] = [];

beforeAll(async () => {
  plane = await ControlPlane.start({ crds: crdPaths(/^(rds|ec2)-controller|^external-secrets/) });
});
afterAll(() => Promise.all([plane?.stop(), ...boundPods.map((pod) => pod.remove())]));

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
    jars('java').join(delimiter),
    join(__dirname, 'clients', 'Connect.java'),
    ...passwordVariable,
  );
}

/** The line, once it is seen to be the one that the manual gives. */
function documented(line: string): string {
  expect(MANUAL).toContain(`\`${line}\``);
  return line;
}

function boundPod(chart: Chart, database: IDatabase, options?: BindOptions): void {
  const spec = { serviceAccountName: 'app', containers: [{ name: 'app', image: 'app' }] };
  new ApiObject(chart, 'account', { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: 'app' } });
  database.bindTo(new ApiObject(chart, 'pod', { apiVersion: 'v1', kind: 'Pod', metadata: { name: 'app' }, spec }), options);
}

/** A database whose Secret the writer has completed for a running server, with a password that the server knows. */
async function boundEnv(deployed: Deployment, props: Partial<DatabaseProps> = {}, { host = LOOPBACK, bind = boundPod } = {}) {
  const { engine, port, server, query } = deployed;
  const caBundle = props.verifyServer === false ? undefined : readFileSync(server.caFile, 'utf8');
  const all = { cloud: CLOUDS.ack, engine, databaseName: 'shop', aws: { port }, caBundle, ...props };
  const stack = await Stack.create(plane, all, bind);
  for (const [name, { password }] of Object.entries(LOGINS)) {
    await plane.api.apply({ ...ref('v1', 'Secret', name, stack.namespace), stringData: { password } });
  }
  await plane.api.patch(stack.secretRef, { stringData: { password: GENERATED.password } });
  await stack.complete({ host });
  return { ...await mountedEnv(ofKind(stack.objects, 'Pod')), QUERY: query } as Env;
}

/** Starts a server with the logins of three databases, one for each kind of credentials, and gives each pod's variables. */
async function deploy(engine: Engine, start: typeof startPostgres, query: string) {
  const port = await freePort();
  const server = await start({ port, database: 'shop', users: [GENERATED, AWKWARD, EXTERNAL] });
  const deployed = { engine, port, server, query };
  return {
    ...deployed,
    generated: await boundEnv(deployed),
    own: await boundEnv(deployed, { credentials: Credentials.fromSecret('mine', { username: AWKWARD.username }) }),
    external: await boundEnv(deployed, { credentials: Credentials.fromExternalSecrets({ username: EXTERNAL.username }) }),
  };
}

/** Binds the pod to a Secret of someone else's, which has the five keys that `Database.fromSecret` asks for. */
function toFiveKeys({ port, engine }: Deployment, login = EXTERNAL, options?: BindOptions) {
  return (chart: Chart) => {
    const stringData = { host: LOOPBACK, port: String(port), database: 'shop', ...login };
    new ApiObject(chart, 'theirs', { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'theirs' }, stringData });
    boundPod(chart, Database.fromSecret(chart, 'shared', { secretName: 'theirs', engine }), options);
  };
}

/** The variables of a workload's first container, with its volumes as folders. Its init containers have run. */
async function mountedEnv(workload: KubeObject): Promise<Env> {
  const { template = { spec: workload.spec } } = workload.spec;
  const pod = await Pod.create(plane.api, { ...workload, spec: { template } });
  boundPods.push(pod);
  for (const { name } of template.spec.initContainers ?? []) {
    expect(await pod.exec(name)).toBe(0);
  }
  return pod.variablesOf(template.spec.containers[0].name);
}

/** A chart that takes more variables and volumes as values, as most do. */
function helmChart(): string {
  return folderWith({
    'Chart.yaml': 'apiVersion: v2\nname: app\nversion: 1.0.0\n',
    'templates/account.yaml': 'apiVersion: v1\nkind: ServiceAccount\nmetadata: { name: app }\n',
    'templates/pod.yaml': `apiVersion: v1
kind: Pod
metadata: { name: app }
spec:
  serviceAccountName: app
  volumes: {{ toJson (default list .Values.extraVolumes) }}
  containers:
    - name: app
      image: app
      env: {{ toJson .Values.extraEnv }}
      volumeMounts: {{ toJson (default list .Values.extraVolumeMounts) }}
`,
  });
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

  const clients = (env: Env) => [() => shell(env, 'psql'), () => shell(env, 'psql "$DATABASE_URL"'), () => jdbc(env)];

  test.each([
    ["the Secret's own URLs, under verifyServer: true", () => boundEnv(pods, { verifyServer: true })],
    ['any name, under verifyServer: false', () => boundEnv(pods, { verifyServer: false }, { host: 'localhost' })],
    ["another program's five keys", () => boundEnv(pods, {}, { bind: toFiveKeys(pods) })],
  ])('psql and JDBC connect with %s', async (_, bound) => {
    for (const connect of clients(await bound())) {
      expect(await connect()).toMatch(/shop TLSv1.3$/);
    }
  });

  test.each([
    ['name', {}, { host: 'localhost' }, /does not match host name|hostname localhost could not be verified/],
    ['CA', { caBundle: EXAMPLE_CA }, {}, /certificate verify failed|PKIX/],
    ['CA under verifyServer: true', { caBundle: EXAMPLE_CA, verifyServer: true }, {}, /certificate verify failed|PKIX/],
  ])('they refuse another %s', async (_, props, options, error) => {
    for (const connect of clients(await boundEnv(pods, props, options))) {
      await expect(connect()).rejects.toThrow(error);
    }
  });

  test('an app that cdk8s renders from a Helm chart is bound like any other', async () => {
    const bind = (chart: Chart, database: IDatabase) => {
      const { apiObjects } = new Helm(chart, 'app', { chart: helmChart() });
      database.bindTo(apiObjects.find(({ kind }) => kind === 'Pod')!);
    };
    expect(await shell(await boundEnv(pods, {}, { bind }), 'psql "$DATABASE_URL"')).toBe('app shop TLSv1.3');
  });

  test.each([
    ['only the variable', /```yaml\n(extraEnv:[^#]*)/, undefined],
    ['the CA too, under verifyServer: true', /```yaml\n(extraEnv:[^]*?)```/, true],
  ])("an app that Helm installs connects with the manual's values: %s", async (_, pattern, verifyServer) => {
    const helmFlags = ['--values', join(folderWith({ 'values.yaml': pattern.exec(MANUAL)![1] }), 'values.yaml')];
    const bind = (chart: Chart) => void new Helm(chart, 'app', { chart: helmChart(), helmFlags });
    expect(await shell(await boundEnv(pods, { verifyServer }, { bind }), 'psql "$DATABASE_URL"')).toBe('app shop TLSv1.3');
  });
});

describe('MySQL', () => {
  const QUERY = `SELECT concat_ws(' ', substring_index(user(), '@', 1), database(), variable_value)
    FROM performance_schema.session_status WHERE variable_name = 'Ssl_version'`;
  const TLS = '--ssl-mode="$MYSQL_SSL_MODE" --ssl-ca="$MYSQL_SSL_CA" -u "$MYSQL_USER"';
  const MYSQL = `mysql ${TLS} "$MYSQL_DATABASE"`;
  const DUMP = `mysqldump ${TLS} -h "$MYSQL_HOST" --single-transaction --no-tablespaces --set-gtid-purged=OFF` +
    ' "$MYSQL_DATABASE"';
  const shell = (env: Env, line: string) => run(env, 'sh', '-c', `${line} --protocol=TCP -BNe "$QUERY"`);
  const dump = (env: Env) => run(env, 'sh', '-c', `${documented(DUMP)} --protocol=TCP`);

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

    test('JDBC connects', async () => {
      expect(await jdbc(pods[kind], ...(kind === 'own' ? ['MYSQL_PWD'] : []))).toBe(session);
    });
  });

  test('mysqldump dumps a table', async () => {
    await shell({ ...pods.generated, QUERY: 'CREATE TABLE items AS SELECT 42 AS id' }, MYSQL);
    expect(await dump(pods.generated)).toContain('INSERT INTO `items` VALUES (42)');
  });

  test.each([
    ["the Secret's own URL, under verifyServer: true", () => boundEnv(pods, { verifyServer: true })],
    ["another program's five keys", () => boundEnv(pods, {}, { bind: toFiveKeys(pods) })],
  ])('JDBC connects with %s', async (_, bound) => {
    expect(await jdbc(await bound())).toMatch(/shop TLSv1.3$/);
  });

  test.each([
    ['name', {}, { host: 'localhost' }],
    ['CA', { caBundle: EXAMPLE_CA }, {}],
  ])('mysql, mysqldump and JDBC refuse another %s', async (_, props, options) => {
    const env = await boundEnv(pods, props, options);
    await expect(shell(env, MYSQL)).rejects.toThrow('SSL connection error');
    await expect(dump(env)).rejects.toThrow('SSL connection error');
    await expect(jdbc(env)).rejects.toThrow(/identity verification failed|trust anchor/);
  });

  test("MariaDB's JDBC driver connects with a MariaDB's URL", async () => {
    const credentials = Credentials.fromExternalSecrets({ username: EXTERNAL.username });
    const env = await boundEnv(pods, { engine: Engine.mariadb('11.4'), credentials });
    expect(env.JDBC_DATABASE_URL).toMatch(/^jdbc:mariadb:/);
    expect(await jdbc(env)).toBe('operated shop TLSv1.3');
  });

  test.each(['', 'SHOP_'])("MariaDB's driver takes any password of another program, with prefix '%s'", async (prefix) => {
    const bind = toFiveKeys({ ...pods, engine: Engine.mariadb('11.4') }, AWKWARD, prefix ? { prefix } : {});
    const env = await boundEnv(pods, {}, { bind });
    expect(await jdbc({ ...env, JDBC_DATABASE_URL: env[`${prefix}JDBC_DATABASE_URL`] })).toBe('mine shop TLSv1.3');
  });
});
