import { X509Certificate } from 'node:crypto';
import { ApiObject, Duration, JsonPatch } from 'cdk8s';
import { BACKENDS, CLOUDS } from '../cli/outputs';
import { captureWarnings, newChart, objectsOf } from '../../support/synth';
import { Client, Cloud, Database, DatabaseClaim, Engine, PoolMode, SqlAccess, SqlPrivilege } from '../../../src';
import { newCertificates } from '../../../src/jobs/pooler/script/certificate';

captureWarnings();

const engine = Engine.postgres('17');
const access = SqlAccess.READ_WRITE;
const LABEL = { 'cdk8s-cloud-database/pooler': 'orders' };

const HOSTS: Record<string, (chart) => any> = {
  ...Object.fromEntries(BACKENDS.map((backend) =>
    [backend, (chart) => new Database(chart, 'orders', { cloud: CLOUDS[backend](), engine })])),
  local: (chart) => new Database(chart, 'orders', { cloud: Cloud.local(), engine }),
  'a claim': (chart) => new DatabaseClaim(chart, 'orders', { group: 'platform.example.com', engine }),
  fromSecret: (chart) => Database.fromSecret(chart, 'orders', { secretName: 'orders-connection', engine }),
  'an unverified server': (chart) => new Database(chart, 'orders', { cloud: CLOUDS.kcc(), engine, verifyServer: false }),
};

function workload(chart, kind = 'StatefulSet', namespace?: string): ApiObject {
  const spec = { template: { spec: { containers: [{ name: 'app', image: 'app' }] } } };
  const metadata = { name: 'app', namespace };
  return new ApiObject(chart, kind, { apiVersion: kind === 'Job' ? 'batch/v1' : 'apps/v1', kind, metadata, spec });
}

function program(props = {}) {
  const chart = newChart();
  return { chart, database: new Database(chart, 'orders', { cloud: CLOUDS.ack(), engine, ...props }) };
}

/** Each variable's value, or else its key. */
function variablesOf(object): Record<string, string> {
  const { env } = object.spec.template.spec.containers[0];
  return Object.fromEntries(env.map(({ name, value, valueFrom }) => [name, value ?? `<${valueFrom.secretKeyRef.key}>`]));
}

test.each(Object.keys(HOSTS))('on %s, a bound pod verifies the pooler that the users Job sets up', (host) => {
  const chart = newChart();
  const database = HOSTS[host](chart);
  const pooler = database.addPooler();
  database.addUser('web', { access, passwordGeneration: 2 }).bindTo(workload(chart, 'DaemonSet'), { pooler });
  const { one, ofKind, all } = objectsOf(chart);

  const variables = variablesOf(one('DaemonSet'));
  expect(variables).toMatchObject({ PGHOST: '<pooler-host>', PGPORT: '<pooler-port>', PGPASSWORD: '<password-2>' });
  const tls = `@$(PGHOST):$(PGPORT)/$(PGDATABASE)?sslmode=verify-full&sslrootcert=${variables.PGSSLROOTCERT}`;
  expect([variables.PGSSLMODE, variables.DATABASE_URL]).toEqual(['verify-full', `postgresql://$(PGUSER):$(PGPASSWORD)${tls}`]);
  expect(one('DaemonSet').spec.template.spec.volumes.map(({ secret }) => secret))
    .toEqual([{ secretName: 'orders-web-connection', items: [{ key: 'pooler-ca.crt', path: 'ca.crt' }] }]);

  expect(all.filter(({ metadata }) => metadata.name === pooler.name).map(({ kind }) => kind).sort())
    .toEqual(['Deployment', 'PodDisruptionBudget', 'Secret', 'Service']);
  const rules = ofKind('Role').flatMap((role) => role.rules);
  expect(rules.find(({ resourceNames }) => resourceNames?.includes(pooler.name)).verbs).toContain('patch');
});

test('by default it has two spread replicas, of which one always stays, and it holds no token', () => {
  const { chart, database } = program();
  database.addPooler();
  const { one } = objectsOf(chart);
  const { template: { spec: pod }, ...deployment } = one('Deployment').spec;
  expect(deployment).toMatchObject({ replicas: 2, strategy: { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } } });
  expect(pod.topologySpreadConstraints[0])
    .toMatchObject({ topologyKey: 'kubernetes.io/hostname', labelSelector: { matchLabels: LABEL } });
  expect(pod.automountServiceAccountToken).toBe(false);
  expect(one('PodDisruptionBudget').spec).toMatchObject({ maxUnavailable: 1, selector: { matchLabels: LABEL } });
  expect(one('Service').spec).toMatchObject({ selector: LABEL, sessionAffinity: 'ClientIP' });
  expect(variablesOf(one('Deployment'))).toMatchObject({ POOL_MODE: 'transaction', PODS: '3' });
  // Flux would substitute the first, and the kubelet the second.
  expect(JSON.stringify(pod)).not.toMatch(/\$\{|\$\$/);
});

test('its options, the options of jobs and a JSON patch reach its pods', () => {
  const jobs = { nodeSelector: { pool: 'apps' }, imagePullSecrets: ['mirror'], resources: { limits: { memory: '64Mi' } } };
  const { chart, database } = program({ jobs });
  const parameters = { max_client_conn: '100', track_extra_parameters: 'work_mem' };
  const pooler = database.addPooler({ mode: PoolMode.SESSION, replicas: 4, maxConnections: 50, parameters, image: 'my/pool' });
  ApiObject.of(pooler).addJsonPatch(JsonPatch.add('/spec/minReadySeconds', 5));
  const deployment = objectsOf(chart).one('Deployment');
  expect(deployment.spec).toMatchObject({ replicas: 4, minReadySeconds: 5 });
  expect(deployment.spec.template.spec).toMatchObject({
    nodeSelector: jobs.nodeSelector,
    imagePullSecrets: [{ name: 'mirror' }],
    containers: [{ image: 'my/pool', resources: { limits: { memory: '512Mi' } } }],
  });
  const { PARAMETERS, ...others } = variablesOf(deployment);
  expect(others).toMatchObject({ POOL_MODE: 'session', PODS: '5', MAX_CONNECTIONS: '50' });
  expect(PARAMETERS.split('\n').filter((line) => /^(max_client|track)/.test(line)))
    .toEqual(['max_client_conn = 100', expect.stringMatching(/statement_timeout.*, work_mem$/)]);
});

test("only a chart with a pooler ships the pooler's script, in place of the plain one", () => {
  const scriptsOf = (...pooled: boolean[]) => {
    const chart = newChart();
    pooled.forEach((hasPooler, index) => {
      const database = Database.fromSecret(chart, `db${index}`, { secretName: `db${index}`, engine });
      database.addUser('web', { access, rotateEvery: Duration.days(30) });
      return hasPooler && database.addPooler();
    });
    const { ofKind, all } = objectsOf(chart);
    const files = ofKind('ConfigMap').flatMap(({ data }) => Object.keys(data)).sort();
    const used = [...JSON.stringify(all).matchAll(/"\/scripts\/(.*?)"/g)].map(([, file]) => file);
    expect(files).toEqual(expect.arrayContaining(used));
    return files.filter((file) => /pooler|postgresql/.test(file));
  };
  expect([scriptsOf(false), scriptsOf(true), scriptsOf(true, false)])
    .toEqual([['users-postgresql.mjs'], ['pooler.mjs'], ['pooler.mjs', 'users-postgresql.mjs']]);
});

test('network policies let a pod of another namespace reach the pooler alone, and the pooler its server', () => {
  const { chart, database } = program({ jobs: { networkPolicy: true } });
  const user = database.addUser('web', { access, namespace: 'team' });
  user.bindTo(workload(chart, 'StatefulSet', 'team'), { pooler: database.addPooler(), networkPolicy: true });
  const { ofKind, one } = objectsOf(chart);
  const policy = (start: string) => ofKind('NetworkPolicy').find(({ metadata }) => metadata.name.startsWith(start)).spec;
  const ports = [{ protocol: 'TCP', port: 6432 }];
  const namespaceSelector = { matchLabels: { 'kubernetes.io/metadata.name': 'shop' } };
  const peer = { namespaceSelector, podSelector: { matchLabels: LABEL } };
  expect(policy('app-').egress.slice(0, -1)).toEqual([{ to: [peer], ports }]);
  expect(policy('orders-pooler')).toMatchObject({ podSelector: { matchLabels: LABEL }, ingress: [{ ports }] });
  expect(one('Deployment').spec.template.metadata.labels).toMatchObject(policy('orders-jobs').podSelector.matchLabels);
});

test("the reader's URL still leads to the replica, with the server's own port and CA", () => {
  const { chart, database } = program({ readReplicas: 1 });
  const pooler = database.addPooler();
  database.addUser('web', { access }).bindTo(workload(chart), { pooler, client: Client.DJANGO, prefix: 'A_' });
  const variables = variablesOf(objectsOf(chart).one('StatefulSet'));
  expect(variables).toMatchObject({
    A_DATABASE_READER_URL: '$(A_DIRECT_DATABASE_READER_URL)',
    A_DIRECT_DATABASE_READER_URL: expect.stringMatching(/READER_HOST\):\$\(A_DIRECT_PGPORT\).*-connection\/ca.crt$/),
    A_DIRECT_PGPORT: '<port>',
  });
  const names = Object.keys(variables);
  expect(names.indexOf('A_DIRECT_DATABASE_READER_URL')).toBeLessThan(names.indexOf('A_DATABASE_READER_URL'));
});

test.each([[PoolMode.TRANSACTION, true], [PoolMode.SESSION, false]])('in %s mode, Rails must not prepare: %s', (mode, off) => {
  const { chart, database } = program();
  database.addUser('web', { access }).bindTo(workload(chart), { pooler: database.addPooler({ mode }), client: Client.RAILS });
  expect(variablesOf(objectsOf(chart).one('StatefulSet')).DATABASE_URL.endsWith('&prepared_statements=false')).toBe(off);
});

describe('addPooler refuses', () => {
  test.each([
    [{ replicas: 0 }, 'addPooler.replicas is 0: use a whole number from 1 to 50'],
    [{ mode: 'statement' }, 'use one of PoolMode.TRANSACTION, PoolMode.SESSION'],
    [{ image: 'edoburu/pgbouncer:v1.25.2-p0' }, 'before PgBouncer 1.26.1, one user can log in as another'],
    [{ parameters: { ignore_startup_parameters: 'options' } }, 'use track_extra_parameters'],
    [{ parameters: { server_tls_sslmode: 'disable' } }, 'the library sets this itself'],
    [{ parameters: { auth_type: 'trust' } }, 'the library sets this itself'],
    [{ parameters: { max_db_connections: '5' } }, 'use the option maxConnections'],
    [{ parameters: { query_timout: '5' } }, 'did you mean "query_timeout"?'],
    [{ parameters: { query_timeout: '5s' } }, 'use a number of seconds'],
    [{ parameters: { query_timeout: 5 } }, 'it must be a string'],
    [{ parameters: { server_reset_query: 'SELECT 1\nauth_type = trust' } }, 'use one line of text'],
  ])('%j, and adds nothing', (options: any, message) => {
    const { chart, database } = program();
    const before = objectsOf(chart).kinds;
    expect(() => database.addPooler(options)).toThrow(message);
    expect(objectsOf(chart).kinds).toEqual(before);
  });

  test('MySQL, with the reason', () => {
    expect(() => program({ engine: Engine.mysql('8.4') }).database.addPooler()).toThrow('PgBouncer serves only PostgreSQL');
  });

  test('a second pooler', () => {
    const { database } = program();
    database.addPooler();
    expect(() => database.addPooler()).toThrow('addPooler is called twice');
  });

  test('too few connections for its pods and databases', () => {
    const { chart, database } = program();
    database.addPooler({ maxConnections: 8 });
    database.addUser('web', { access });
    objectsOf(chart);
    database.addDatabase('sales').addUser('crm', { access });
    expect(() => objectsOf(chart)).toThrow(/maxConnections is 8: .* use at least 9/);
  });
});

describe('bindTo with a pooler refuses', () => {
  const web = (database, options = {}) => database.addUser('web', { access, ...options });

  test.each<[string, (database, app, pooler) => unknown]>([
    ['bind a user from addUser', (database, app, pooler) => database.bindTo(app, { pooler })],
    ['pass what addPooler returns', (database, app) => web(database).bindTo(app, { pooler: true })],
    ['not to a replica', (database, app, pooler) => database.addReplica('reports').bindUserTo(web(database), app, { pooler })],
    ['a user with SqlPrivilege.REPLICATION needs a direct connection', (database, app, pooler) =>
      web(database, { privileges: [SqlPrivilege.REPLICATION] }).bindTo(app, { pooler })],
    ['flyway runs migrations', (database, app, pooler) => web(database).bindTo(app, { pooler, client: Client.FLYWAY })],
    ['runs migrations', (database, app, pooler) => web(database).bindTo(app, { pooler, client: Client.PRISMA_MIGRATE })],
    ['remove pooler or authProxy', (database, app, pooler) => web(database).bindTo(app, { pooler, authProxy: true })],
    ["the NetworkPolicy allows the pooler's pods and needs no address or port", (database, app, pooler) =>
      web(database).bindTo(app, { pooler, networkPolicy: true, egressPort: 1 })],
    ['it is the pooler of shop/orders; pass the pooler of shop/other', (_, app, pooler) =>
      web(Database.fromSecret(app.chart, 'other', { secretName: 'other', engine })).bindTo(app, { pooler })],
    ['source', (database, _, pooler) => web(database, { access: SqlAccess.OWNER }).copyFrom(pooler)],
  ])('with "%s"', (message, bind) => {
    const { chart, database } = program({ cloud: CLOUDS.kcc(), logicalReplication: true });
    expect(() => bind(database, workload(chart), database.addPooler())).toThrow(message);
  });

  test.each([true, false])('a migration, when bindTo comes first: %s', (bindsFirst) => {
    const { chart, database } = program();
    const [owner, job, pooler] = [web(database, { access: SqlAccess.OWNER }), workload(chart, 'Job'), database.addPooler()];
    const steps = [() => owner.bindTo(job, { pooler }), () => owner.addMigration(job, { before: [workload(chart)] })];
    (bindsFirst ? steps : steps.reverse()).forEach((step) => step());
    expect(() => objectsOf(chart)).toThrow('a migration needs a direct connection for its locks and settings');
  });
});

test("its certificate has the Service's names, however long, and is signed by a CA that is no server's", () => {
  const host = `${'a'.repeat(63)}.${'b'.repeat(63)}.svc`;
  const made = newCertificates([host, `${host}.cluster.local`]);
  const [ca, certificate] = [made.ca, made.certificate].map((pem) => new X509Certificate(pem));
  expect([host, 'other'].map((name) => certificate.checkHost(name))).toEqual([host, undefined]);
  expect([certificate.verify(ca.publicKey), certificate.checkIssued(ca), ca.ca, certificate.ca])
    .toEqual([true, true, true, false]);
});
