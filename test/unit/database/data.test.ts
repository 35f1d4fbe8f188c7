import { ApiObject, Chart, Lazy } from 'cdk8s';
import { Cloud, Credentials, Database, DatabaseClaim, Engine, SqlAccess } from 'cdk8s-cloud-database';
import { BACKENDS, CLOUDS } from '../cli/outputs';
import { aws, captureWarnings, newChart, objectsOf, vpc } from '../../support/synth';

const { OWNER, READ_WRITE, READ_ONLY } = SqlAccess;
const [postgres, mysql] = [Engine.postgres('16'), Engine.mysql('8.4')];
const sql = ['SELECT 1;'];
captureWarnings();

function program(engine = postgres, props = {}, user = {}) {
  const chart = newChart();
  const database = new Database(chart, 'orders', { cloud: Cloud.local(), engine, ...props });
  const source = (more = {}) => Database.fromSecret(chart, 'staging', { secretName: 'staging', engine, ...more });
  return { chart, database, source, owner: database.addUser('owner', { access: OWNER, ...user }) };
}

function workload(chart, kind, name, namespace?) {
  const spec = { template: { spec: { initContainers: [{ name: 'first' }], containers: [{ name: 'app' }] } } };
  const apiVersion = kind === 'Job' ? 'batch/v1' : 'apps/v1';
  return new ApiObject(chart, name, { apiVersion, kind, metadata: { name, namespace }, spec });
}

function output(construct) {
  const objects = objectsOf(Chart.of(construct));
  const named = (kind, start) => objects.ofKind(kind).find(({ metadata }) => metadata.name.startsWith(start));
  const pod = (start) => named('Job', start).spec.template;
  const config = (start) => JSON.parse(pod(start).spec.initContainers[0].env.find(({ name }) => name === 'CONFIG').value);
  return { ...objects, named, pod, config };
}

test.each([
  ...BACKENDS.map((backend) => [backend, (chart, id) => new Database(chart, id, { cloud: CLOUDS[backend](), engine: mysql })]),
  ['Cloud.local', (chart, id) => new Database(chart, id, { cloud: Cloud.local(), engine: mysql })],
  ['a claim', (chart, id) => new DatabaseClaim(chart, id, { group: 'platform.example.com', engine: mysql })],
  ['fromSecret', (chart, id) => Database.fromSecret(chart, id, { secretName: `${id}-connection`, engine: mysql, program: 'x' })],
] as [string, any][])('on %s, a copy reads three logins and verifies each server', (_, declare) => {
  const chart = newChart();
  declare(chart, 'orders').addUser('owner', { access: OWNER }).copyFrom(declare(chart, 'staging'));
  const job = objectsOf(chart).ofKind('Job').find(({ metadata }) => metadata.labels['cdk8s-cloud-database/data']);
  const { config, pod } = output(chart);
  expect(pod(job.metadata.name).metadata.annotations).toMatchObject({
    'cdk8s-cloud-database/target-secret': 'orders-owner-connection',
    'cdk8s-cloud-database/source-secret': 'staging-connection',
    'cdk8s-cloud-database/master-secret': 'orders-connection',
  });
  const verified = { verifies: true };
  expect(config(job.metadata.name).logins).toMatchObject({ target: verified, source: verified, master: verified });
});

test('only a chart that loads data has the scripts, and only those of its engine', () => {
  const { chart, owner } = program();
  const files = () => Object.keys(output(chart).named('ConfigMap', 'cdk8s').data).filter((file) => file.startsWith('data'));
  expect(files()).toEqual([]);
  owner.addSeed({ sql });
  expect(files()).toEqual(['data-postgresql.sh', 'data.mjs']);
});

test.each([[[0, 1, 2, 3]], [[3, 2, 0, 1]], [[2, 0, 3, 1]]])('the order of the calls %j changes nothing', (order) => {
  const { chart, owner, source } = program();
  const [migration, web] = [workload(chart, 'Job', 'migrate'), workload(chart, 'Deployment', 'web')];
  const far = workload(chart, 'Deployment', 'far', 'elsewhere');
  const calls = [
    () => owner.addSeed({ sql, before: [far] }),
    () => owner.addSeed({ sql, name: 'demo', before: [web] }),
    () => owner.addMigration(migration, { before: [web] }),
    () => owner.copyFrom(source()),
  ];
  order.forEach((index) => calls[index]());

  const { named, pod } = output(chart);
  const jobs = ['orders-copy', 'migrate', 'orders-seed', 'orders-demo-seed'].map((name) => named('Job', name));
  const objects = [...jobs, named('Deployment', 'web')];
  expect(objects.map(({ metadata }) => metadata.annotations['argocd.argoproj.io/sync-wave'])).toEqual(['1', '2', '3', '4', '5']);
  const awaited = ({ spec: { template: { spec } } }) => [...spec.initContainers, ...spec.containers].map(
    ({ env = [] as any[] }) => env.filter(({ name }) => name.endsWith('_DONE'))
      .map(({ valueFrom }) => valueFrom.secretKeyRef.name).join());
  expect([objects[1], objects[4], named('Deployment', 'far')].map(awaited))
    .toEqual([['orders-copy', 'orders-copy'], ['orders-demo-seed', 'orders-demo-seed'], ['', '']]);
  expect(pod('orders-demo-seed').metadata.annotations).toMatchObject({
    'cdk8s-cloud-database/earlier-secret': 'orders-seed',
    'cdk8s-cloud-database/migration-job-0': 'migrate',
  });
});

test("the Job reads only what it names, and on PostgreSQL never the master's Secret", () => {
  const { chart, owner, source } = program(postgres, {}, { namespace: 'app' });
  owner.copyFrom(source());
  const rules = output(chart).ofKind('Role').filter(({ metadata }) => metadata.name === 'orders-copy').flatMap(
    (role) => role.rules.map(({ verbs, resourceNames }) => `${role.metadata.namespace}: ${verbs} ${resourceNames}`));
  expect(rules).toEqual([
    'shop: get,watch orders-users,staging', 'app: get,watch orders-copy,orders-owner-connection', 'app: patch orders-copy',
  ]);
});

test('a source in another chart and namespace shows the copy its migrations and its last seed, and nothing else', () => {
  const { chart, owner } = program();
  const staging = new Chart(chart.node.root, 'staging', { namespace: 'staging' });
  const source = new Database(staging, 'live', { cloud: Cloud.local(), engine: postgres });
  owner.copyFrom(source.addUser('copy', { access: READ_ONLY, namespace: 'shop' }));
  expect(output(staging).named('Role', 'shop.orders-copy')).toBeUndefined();

  const migrator = source.addUser('migrator', { access: OWNER });
  migrator.addMigration(workload(staging, 'Job', 'migrate'), { before: [workload(staging, 'Deployment', 'web')] });
  ['first', 'last'].forEach((name) => migrator.addSeed({ name, sql }));
  const { named } = output(staging);
  expect(named('Role', 'shop.orders-copy').rules.map(({ verbs, resourceNames }) => `${verbs} ${resourceNames}`))
    .toEqual(['get,watch live-last-seed', 'get,watch migrate']);
  expect(named('RoleBinding', 'shop.orders-copy')).toMatchObject({
    metadata: { namespace: 'staging' }, subjects: [{ name: 'orders-copy', namespace: 'shop' }],
  });
  expect(output(chart).ofKind('Role').filter(({ metadata }) => metadata.namespace !== 'shop')).toEqual([]);
});

test("a replica is read at its own address, with the master's password from where that is", () => {
  const { chart, owner } = program();
  const credentials = Credentials.fromSecret('mine');
  owner.copyFrom(new Database(chart, 'live', { cloud: aws, network: vpc, engine: postgres, credentials }).addReplica('reports'));
  const { config, pod } = output(chart);
  expect(config('orders-copy').logins.source).toMatchObject({ hostKey: 'reports-host', passwordKey: 'password' });
  expect(pod('orders-copy').metadata.annotations['cdk8s-cloud-database/source-password-secret']).toBe('mine');
});

test.each([
  [{}, 'docker.io/library/postgres:16-alpine', { cpu: '2', memory: '1Gi' }],
  [{ sqlImage: 'mirror/pg', jobs: { resources: { limits: { cpu: '1' } } } }, 'mirror/pg', { cpu: '1', memory: '1Gi' }],
])('with %j, a copy runs on %s', (props, image, limits) => {
  const { chart, owner, source } = program(postgres, props);
  owner.copyFrom(source());
  expect(output(chart).pod('orders-copy').spec.initContainers[1]).toMatchObject({ image, resources: { limits } });
});

test('under a network policy, only the pod of the copy may reach the source', () => {
  const { chart, owner } = program(postgres, { jobs: { networkPolicy: true } });
  owner.copyFrom(new Database(chart, 'staging', { cloud: Cloud.local(), engine: postgres }));
  const { named, pod } = output(chart);
  const { podSelector, egress } = named('NetworkPolicy', 'orders-copy').spec;
  expect(podSelector.matchLabels).toEqual({ 'cdk8s-cloud-database/copy': 'orders-copy' });
  expect(pod('orders-copy').metadata.labels).toMatchObject(podSelector.matchLabels);
  expect(egress[0]).toMatchObject({ to: [{ podSelector: { matchLabels: { 'cdk8s-cloud-database/server': 'staging' } } }] });
});

test('SQL stays as it is, in order, but for a byte order mark and the line ends of Windows', () => {
  const { chart, owner } = program();
  const texts = ["SELECT '${a} {{b}} $(c)\r\n';\n", ...Array.from({ length: 10 }, (_, index) => `SELECT ${index};\nSELECT 0;`)];
  owner.addSeed({ sql: [...texts.slice(0, -1), '\uFEFFSELECT 9;\r\nSELECT 0;'] });
  const { data, immutable, metadata } = output(chart).named('ConfigMap', 'orders-seed');
  expect(Object.keys(data).sort().map((file) => data[file])).toEqual(texts);
  expect([immutable, metadata.annotations['kustomize.toolkit.fluxcd.io/substitute']]).toEqual([true, 'disabled']);
});

test("with a chart for each phase, a seed goes into the app's, where it holds no migration up", () => {
  const { chart, owner } = program();
  const [migrate, app] = ['migrate', 'web'].map((id) => newChart({}, chart.node.root as any, id));
  const before = [workload(app, 'Deployment', 'web')];
  owner.addSeed({ sql, before });
  owner.addMigration(workload(migrate, 'Job', 'migrate'), { before });
  expect(output(chart).named('Job', 'orders-seed')).toBeUndefined();
  const { pod, one } = output(app);
  expect(pod('orders-seed').spec.volumes[0].configMap.name).toBe(one('ConfigMap').metadata.name);

  owner.addSeed({ sql, name: 'alone' });
  expect(() => output(chart)).toThrow('pass the app in addSeed');
});

test('a load that is taken out of the tree holds nothing back', () => {
  const { chart, owner } = program();
  owner.addSeed({ sql, before: [workload(chart, 'Deployment', 'web')] });
  owner.node.tryRemoveChild('seed');
  expect(output(chart).named('Deployment', 'web').spec.template.spec.containers).toEqual([{ name: 'app' }]);
});

test.each<[string, (given: any) => unknown]>([
  ['addSeed.sql is a string: pass a list', ({ owner }) => owner.addSeed({ sql: 'SELECT 1' })],
  ['addSeed.sql is missing', ({ owner }) => owner.addSeed()],
  ['addSeed.sql[0] is a Buffer', ({ owner }) => owner.addSeed({ sql: [Buffer.from('SELECT 1')] })],
  ['addSeed.sql[0] is a token or Lazy', ({ owner }) => owner.addSeed({ sql: [Lazy.any({ produce: () => '' })] })],
  ['this looks like a file name', ({ owner }) => owner.addSeed({ sql: ['db/seed.sql'] })],
  ['addSeed.sql[0] is not UTF-8 text', ({ owner }) => owner.addSeed({ sql: [Buffer.from('SELECT 1', 'utf16le').toString()] })],
  [
    'kubectl apply accepts a ConfigMap of at most 250000 bytes; split it',
    ({ owner }) => owner.addSeed({ sql: ['<'.repeat(30_000), '\n.'.repeat(30_000)] }),
  ],
  ['give this seed another name', ({ owner }) => [owner.addSeed({ sql }), owner.addSeed({ sql })]],
  ['addSeed.name is "a\'b"', ({ owner }) => owner.addSeed({ sql, name: "a'b" })],
  ['call it on a user with SqlAccess.OWNER', ({ database }) => database.addUser('web', { access: READ_WRITE }).addSeed({ sql })],
  ['pass only the app', ({ owner, chart }) => owner.addSeed({ sql, before: [chart] })],
  ['copyFrom.mask[0] is empty', ({ owner, source }) => owner.copyFrom(source(), { mask: [' \n'] })],
  ['copyFrom.mask is empty', ({ owner, source }) => owner.copyFrom(source(), { mask: [] })],
  ['did you mean "mask"', ({ owner, source }) => owner.copyFrom(source(), { masks: sql })],
  ['the source of copyFrom is "staging": pass a database', ({ owner }) => owner.copyFrom('staging')],
  ['a database cannot be copied into itself', ({ owner, database }) => owner.copyFrom(database)],
  ['both must have the same engine', ({ owner, source }) => owner.copyFrom(source({ engine: mysql }))],
  [
    'cannot be copied into the older version 16',
    ({ owner, source }) => owner.copyFrom(source({ engine: Engine.postgres('17.2') })),
  ],
  ['SqlAccess.READ_ONLY, namespace: "shop"', ({ owner, source }) => owner.copyFrom(source({ namespace: 'staging' }))],
  ['copyFrom is called twice', ({ owner, source }) => [source()].flatMap((one) => [owner.copyFrom(one), owner.copyFrom(one)])],
])('refuses with: %s', (message, call) => {
  expect(() => call(program())).toThrow(message);
});

test('on MySQL, refuses a source that cannot see triggers', () => {
  const { owner, source } = program(mysql);
  expect(() => owner.copyFrom(source().addUser('copy', { access: READ_ONLY }))).toThrow('pass a user with SqlAccess.OWNER');
});
