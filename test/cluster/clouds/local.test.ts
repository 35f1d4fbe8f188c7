import { execFileSync } from 'node:child_process';
import { X509Certificate } from 'node:crypto';
import { join } from 'node:path';
import { loadAll } from 'js-yaml';
import { compositionOf, GROUP, ofKind, render, synth } from '../support';
import { app, LocalNamespace } from '../support/local';
import { ControlPlane, eventually, KubeObject, ref } from '../../support';
import { Node } from '../../support/node';
import { pathOf, ServerName } from '../../support/server-programs';
import { cli, folderWith } from '../../support/status-cli';
import { fileOf } from '../../unit/cli/outputs';
import {
  Cloud,
  Credentials,
  Database,
  DatabaseClaim,
  DatabaseGuardrails,
  DatabasePlatform,
  DatabaseProps,
  Engine,
  RemovalPolicy,
  SqlAccess,
} from '../../../src';

jest.setTimeout(900_000);

const TEA = { exitCode: 0, log: 'tea\n' };
const REFUSED = /password authentication failed|Access denied/;
const cloud = Cloud.local();

let plane: ControlPlane;
let node: Node;

beforeAll(async () => {
  plane = await ControlPlane.start({ controllerManager: true });
  node = await Node.start(plane);
  await plane.api.applyAll(synth(undefined, (chart) =>
    new DatabaseGuardrails(chart, 'guardrails', { localDatabases: true, exemptNamespaces: ['removal'] })));
});
afterAll(async () => {
  await node?.stop();
  await plane?.stop();
});

/** The start script refuses an image of another version than the engine's. */
function majorOf(server: ServerName, program: string): string {
  return /Ver (\d+\.\d+)/.exec(execFileSync(program, ['--version'], { env: { PATH: pathOf(server) } }).toString())![1];
}

function database({ name }: LocalNamespace, props: Omit<DatabaseProps, 'cloud'>): KubeObject[] {
  return synth(name, (chart) => new Database(chart, 'orders', { cloud, ...props }));
}

const imageOf = ({ name, version }: Engine) => `${name.replace('postgresql', 'postgres')}:${version}`;
const volumeOf = ({ name, server }: LocalNamespace) => ref('v1', 'PersistentVolumeClaim', `data-${server}-0`, name);

async function deletePod({ name, server }: LocalNamespace): Promise<void> {
  const pod = ref('v1', 'Pod', `${server}-0`, name);
  const { uid } = (await plane.api.get(pod)).metadata;
  await plane.api.delete(pod);
  await eventually(async () => {
    const { metadata, status } = await plane.api.get(pod);
    expect([metadata.uid === uid, status.conditions?.[0].status]).toEqual([false, 'True']);
  }, { timeoutSeconds: 240 });
}

const POSTGRESQL = {
  script: (sql: string) => `psql -XAtqc "${sql}"`,
  plain: 'sslmode=disable',
  parameters: { max_connections: '37', 'rds.force_ssl': '1', application_name: '$(PORT) "x"' },
  // The first must be loaded at the start, and the second needs a superuser outside a cloud.
  extensions: ['pg_stat_statements', 'postgres_fdw'],
  settings: ["SELECT current_setting('max_connections'), count(*) > 0 FROM pg_stat_statements", '37|t'],
  allowed: 'CREATE DATABASE other; CREATE ROLE helper LOGIN; CREATE EXTENSION pg_trgm;',
  denied: [
    'CREATE ROLE boss SUPERUSER',
    'ALTER SYSTEM SET work_mem = 64',
    "COPY orders TO PROGRAM 'true'",
    'SELECT * FROM pg_authid',
  ],
};

const MYSQL = {
  parameters: { max_connections: '37', time_zone: 'Europe/Paris', require_secure_transport: 'ON' },
  extensions: undefined,
  settings: ['SELECT @@max_connections, @@time_zone', '37\tEurope/Paris'],
  allowed: "CREATE DATABASE other; CREATE USER helper IDENTIFIED BY 'x'; GRANT SELECT ON other.* TO helper;",
  denied: [
    'SET GLOBAL max_connections = 50',
    "SELECT 1 INTO OUTFILE 'x'",
    'GRANT ALL ON *.* TO helper',
    'CREATE TRIGGER audit BEFORE INSERT ON orders FOR EACH ROW SET @n = 1',
  ],
};

const MARIADB = Engine.mariadb(majorOf('mariadb', 'mariadbd'));

const CASES = [
  { ...POSTGRESQL, client: 'postgresql-14', engine: Engine.postgres('14') },
  { ...POSTGRESQL, client: 'postgresql-16', engine: Engine.postgres('16') },
  { ...POSTGRESQL, client: 'postgresql-18', engine: Engine.postgres('18') },
  {
    ...MYSQL,
    client: 'mysql',
    engine: Engine.mysql(majorOf('mysql', 'mysqld')),
    script: (sql: string) => `mysql --no-defaults -BN -u "$MYSQL_USER" -e "${sql}" "$MYSQL_DATABASE"`,
    plain: '--ssl-mode=DISABLED',
    denied: [...MYSQL.denied, "UPDATE mysql.user SET Super_priv = 'Y'"],
  },
  {
    ...MYSQL,
    client: 'mariadb',
    engine: MARIADB,
    script: (sql: string) => `mariadb --no-defaults --ssl -BN -u "$MYSQL_USER" -e "${sql}" "$MYSQL_DATABASE"`,
    plain: '--skip-ssl',
  },
] as const;

test.concurrent.each(CASES.slice(2))('$client and its Jobs run under a user id that the cluster assigns', async (server) => {
  const namespace = await LocalNamespace.create(plane, node, `assigned-${server.client}`);
  const objects = synth(namespace.name, (chart) => {
    const db = new Database(chart, 'orders', { cloud, engine: server.engine, jobs: { assignedUser: true } });
    const web = app(chart, 'web', imageOf(server.engine), server.script("SELECT 'tea'"));
    db.addUser('web', { access: SqlAccess.READ_WRITE }).bindTo(web);
  });
  expect(JSON.stringify(objects)).not.toMatch(/"(runAsUser|runAsGroup|fsGroup)"/);
  await namespace.deploy(objects);
  expect(await namespace.run('web')).toEqual(TEA);
  await deletePod(namespace);
  expect(await namespace.run('web')).toEqual(TEA);
});

test.concurrent.each(CASES)('$client goes from apply to a query, through a restart, a crash and a rotation', async (server) => {
  const { client, engine, parameters, extensions, script } = server;
  const namespace = await LocalNamespace.create(plane, node, client);
  const image = imageOf(engine);
  const deploy = async (passwordGeneration: number) => {
    await namespace.deploy(synth(namespace.name, (chart) => {
      const db = new Database(chart, 'orders', { cloud, engine, parameters, extensions, passwordGeneration, readReplicas: 1 });
      const migrate = script("CREATE TABLE orders (item text); INSERT INTO orders VALUES ('tea')");
      const read = script('SELECT item FROM orders');
      db.addUser('migrator', { access: SqlAccess.OWNER }).bindTo(app(chart, 'migrate', image, migrate));
      db.addUser('web', { access: SqlAccess.READ_WRITE, passwordGeneration }).bindTo(app(chart, 'web', image, read));
      db.bindTo(app(chart, 'admin', image, read));
    }));
    return namespace.secret();
  };
  const queries = async () => expect([await namespace.run('web'), await namespace.run('admin')]).toEqual([TEA, TEA]);
  const first = await deploy(0);
  const sql = (statements: string, login = first, ...flags: string[]) => namespace.sql(client, login, statements, ...flags);

  const host = `orders-db.${namespace.name}.svc`;
  expect(first).toMatchObject({ host, 'reader-host': host, provider: 'local', uri: expect.stringContaining(host) });
  expect(await namespace.run('migrate')).toEqual({ exitCode: 0, log: '' });
  await queries();
  expect(await sql(server.settings[0])).toBe(server.settings[1]);

  await sql(server.allowed);
  for (const statement of server.denied) {
    await expect(sql(statement)).rejects.toThrow(/denied|must be superuser|SUPER privilege/);
  }
  await expect(sql('SELECT 1', first, server.plain)).rejects.toThrow(/no encryption|insecure transport|Access denied/);
  for (const username of ['root', 'localadmin', 'postgres']) {
    await expect(sql('SELECT 1', { ...first, username, password: '' })).rejects.toThrow(REFUSED);
  }

  await deletePod(namespace);
  await queries();
  await node.crash(namespace.name, namespace.server);
  await eventually(queries, { timeoutSeconds: 240 });

  const second = await deploy(1);
  await queries();
  await expect(sql('SELECT 1', first)).rejects.toThrow(REFUSED);
  const forms = [second.password, Buffer.from(second.password).toString('hex')];
  expect(forms.filter((text) => namespace.log().includes(text))).toEqual([]);
});

test.concurrent.each([
  ['postgresql-16', Engine.postgres('16')],
  ['mariadb', MARIADB],
] as const)('%s takes any password of yours, and follows its Secret', async (client, engine) => {
  const namespace = await LocalNamespace.create(plane, node, `own-${client}`);
  const store = (password: string) =>
    plane.api.apply({ ...ref('v1', 'Secret', 'mine', namespace.name), stringData: { password } });
  const login = (password: string) =>
    namespace.sql(client, { username: 'Shop-Admin', database: 'My-Shop', password }, 'SELECT 1');
  const [one, other] = ['p\'w"\\ `id` $(PORT) :x; é', "\\'; DROP USER root; --"];
  await store(one);
  const credentials = Credentials.fromSecret('mine', { username: 'Shop-Admin' });
  await namespace.deploy(database(namespace, { engine, credentials, databaseName: 'My-Shop' }));
  expect(await login(one)).toBe('1');

  await store(other);
  await eventually(() => login(other), { timeoutSeconds: 240 });
  await expect(login(one)).rejects.toThrow(REFUSED);
});

test.concurrent('the volume follows the removal policy, and a retained one is taken up again', async () => {
  const namespace = await LocalNamespace.create(plane, node, 'removal');
  const deploy = (removalPolicy?: RemovalPolicy) =>
    namespace.deploy(database(namespace, { engine: Engine.postgres('16'), removalPolicy }));
  const sql = async (statements: string) => namespace.sql('postgresql-16', await namespace.secret(), statements);
  const remove = async () => {
    await Promise.all(namespace.objects.map((object) => plane.api.delete(object)));
    await eventually(async () => expect(await plane.api.list('v1', 'Pod', namespace.name)).toEqual([]));
  };
  await deploy();
  await sql("CREATE TABLE orders AS SELECT 'tea' AS item");
  await remove();

  await deploy(RemovalPolicy.DESTROY);
  expect(await sql('SELECT item FROM orders')).toBe('tea');
  await eventually(async () => expect((await plane.api.get(volumeOf(namespace))).metadata.ownerReferences).toHaveLength(1));
  await remove();
  await eventually(async () => expect(await plane.api.find(volumeOf(namespace))).toBeUndefined());
});

test.concurrent('another major version leaves the data alone and says so, and going back serves it again', async () => {
  const namespace = await LocalNamespace.create(plane, node, 'upgrade');
  const program = (version: string) => database(namespace, { engine: Engine.postgres(version) });
  const sql = async (statements: string) => namespace.sql('postgresql-16', await namespace.secret(), statements);
  const env = { PATH: process.env.PATH, HOME: plane.dir, KUBECONFIG: plane.kubeconfig };
  const status = () => cli(['status', '--namespace', namespace.name], { env });
  await namespace.deploy(program('16'));
  await sql("CREATE TABLE orders AS SELECT 'tea' AS item");
  expect(await status()).toMatchObject({ code: 0, stdout: expect.stringContaining('the server is running') });

  await plane.api.apply(ofKind(program('18'), 'StatefulSet'));
  await eventually(() => expect(namespace.log()).toContain('the volume holds the data of PostgreSQL 16'), {
    timeoutSeconds: 240,
  });
  expect(await status()).toMatchObject({ code: 1, stdout: expect.stringContaining("the server's pod is not ready") });
  await namespace.deploy(program('16'));
  expect(await sql('SELECT item FROM orders')).toBe('tea');
});

test.concurrent('under verifyServer a bound app verifies the name, against a CA that outlives the pod', async () => {
  const namespace = await LocalNamespace.create(plane, node, 'verified');
  const verifies = async () =>
    expect((await namespace.run('web')).log).toMatch(/^verify-full\n.*does not match host name "other.example"/s);
  await namespace.deploy(synth(namespace.name, (chart) => {
    const db = new Database(chart, 'orders', { cloud, engine: Engine.postgres('18'), verifyServer: true });
    db.bindTo(app(chart, 'web', 'postgres:18', 'psql -XAtc "SELECT \'$PGSSLMODE\'" && psql -X host=other.example -c "SELECT 1"'));
  }));
  const { 'ca.crt': ca } = await namespace.secret();
  expect(new X509Certificate(ca).ca).toBe(true);
  await verifies();

  await deletePod(namespace);
  await verifies();
  expect((await plane.api.get(ref('v1', 'ConfigMap', 'orders-db-ca', namespace.name))).data).toEqual({ 'ca.crt': ca });
});

test.concurrent('a kustomize overlay runs under its own names, and the guardrails keep a retained volume', async () => {
  const namespace = await LocalNamespace.create(plane, node, 'overlay', 'pr1-orders');
  const overlay = async (removalPolicy: RemovalPolicy) => {
    const objects = synth('shop', (chart) => {
      const props = { cloud, engine: Engine.postgres('18'), verifyServer: true, removalPolicy, jobs: { networkPolicy: true } };
      new Database(chart, 'orders', props).bindTo(app(chart, 'web', 'postgres:18', 'psql -XAtc "SELECT \'tea\'"'));
    });
    const kustomization = { resources: ['../base'], namePrefix: 'pr1-', namespace: namespace.name };
    const folder = folderWith({ 'overlay/kustomization.yaml': JSON.stringify(kustomization) });
    expect(await cli(['export', 'kustomize', fileOf(objects), join(folder, 'base')])).toMatchObject({ code: 0, stderr: '' });
    return loadAll(execFileSync('kustomize', ['build', join(folder, 'overlay')], { encoding: 'utf8' })) as KubeObject[];
  };
  await namespace.deploy(await overlay(RemovalPolicy.RETAIN));
  expect(await namespace.run('web')).toEqual(TEA);
  const own = { 'cdk8s-cloud-database/server': 'pr1-orders' };
  const policy = await plane.api.get(ref('networking.k8s.io/v1', 'NetworkPolicy', namespace.server, namespace.name));
  const pod = await plane.api.get(ref('v1', 'Pod', `${namespace.server}-0`, namespace.name));
  expect([ofKind(namespace.objects, 'Service').spec.selector, policy.spec.podSelector.matchLabels]).toEqual([own, own]);
  expect(pod.metadata.labels).toMatchObject(own);

  const deleteVolume = () =>
    plane.kubectl(['delete', 'pvc', volumeOf(namespace).metadata.name, '-n', namespace.name, '--dry-run=server', '--wait=false']);
  await expect(deleteVolume()).rejects.toThrow('this volume holds all the data of a retained database');
  await plane.api.applyAll((await overlay(RemovalPolicy.DESTROY)).filter(({ kind }) => kind === 'Secret'));
  await eventually(deleteVolume);
});

test.concurrent.each([CASES[2], CASES[3]])('a local claim gets $client, and rotates its password', async (server) => {
  const { client, engine, script } = server;
  const namespace = await LocalNamespace.create(plane, node, `claim-${client}`);
  const platform = synth(
    undefined,
    (chart) => new DatabasePlatform(chart, 'databases', { group: GROUP, offerings: [{ cloud }] }),
  );
  const resources: Record<string, KubeObject> = {};

  /** Stands in for Crossplane, until the claim is ready. */
  const reconcile = async (passwordGeneration: number) => {
    namespace.objects = synth(namespace.name, (chart) => {
      const claim = new DatabaseClaim(chart, 'orders', { group: GROUP, engine, passwordGeneration });
      claim.bindTo(app(chart, 'web', imageOf(engine), script("SELECT 'tea'")));
    });
    await eventually(async () => {
      const composite = ofKind(namespace.objects, 'CloudDatabase');
      const rendered = await render(compositionOf(platform, 'local'), { composite, resources });
      for (const [key, object] of Object.entries(rendered.resources)) {
        resources[key] = await plane.api.apply({ ...object, metadata: { ...object.metadata, namespace: namespace.name } });
      }
      expect([rendered.status.message, rendered.ready]).toEqual(['ready', true]);
    }, { timeoutSeconds: 300, intervalSeconds: 2 });
    expect(await namespace.run('web')).toEqual(TEA);
    return namespace.secret();
  };
  const first = await reconcile(0);
  expect(first.host).toBe(`orders-db.${namespace.name}.svc`);
  await reconcile(1);
  await expect(namespace.sql(client, first, 'SELECT 1')).rejects.toThrow(REFUSED);
});
