import { ApiObject, Chart, Duration, Testing } from 'cdk8s';
import { Client, Cloud, Credentials, Database, Engine, SqlAccess, SqlPrivilege } from 'cdk8s-cloud-database';
import { hasCaughtUp } from '../../../src/jobs/users/script/schedule';
import { locksUsers } from '../../support/lock-job';
import { aws, captureWarnings, gcp, gke, newChart, objectsOf, vpc } from '../../support/synth';

const { OWNER, READ_WRITE, READ_ONLY } = SqlAccess;
const [postgres, mysql, mariadb] = [Engine.postgres('17'), Engine.mysql('8.4'), Engine.mariadb('11.4')];
const rotateEvery = Duration.days(30);
captureWarnings();

const orders = (props = {}) => new Database(newChart(), 'orders', { cloud: aws, network: vpc, engine: postgres, ...props });
const onGcp = (props = {}) => orders({ cloud: gcp, network: gke, ...props });
const output = (database) => objectsOf(Chart.of(database));
const user = (options: object, props = {}) => orders(props).addUser('web', { access: READ_WRITE, ...options });

function workload(scope, id: string, kind = 'Deployment') {
  const spec = { template: { spec: { containers: [{ name: 'app', image: 'app' }] } } };
  const apiVersion = kind === 'Job' ? 'batch/v1' : 'apps/v1';
  return new ApiObject(Chart.of(scope), id, { apiVersion, kind, metadata: { name: id }, spec });
}

const variablesOf = (object: ApiObject) => object.toJson().spec.template.spec.containers[0].env.map(({ name }) => name);

describe('addMigration', () => {
  test.each([[[0, 1]], [[1, 0]]])('gives a chain of Jobs a wave each, with the calls in the order %j', (order) => {
    const owner = user({ access: OWNER });
    const [web, seed, schema] = [workload(owner, 'web'), workload(owner, 'seed', 'Job'), workload(owner, 'schema', 'Job')];
    const calls = [() => owner.addMigration(seed, { before: [web] }), () => owner.addMigration(schema, { before: [seed] })];
    order.forEach((index) => calls[index]());
    expect(output(owner).all.slice(-3).map(({ metadata: { name, annotations, labels } }) => [
      name, annotations['argocd.argoproj.io/sync-wave'],
      labels['cdk8s-cloud-database/phase'], labels['cdk8s-cloud-database/step'],
    ])).toEqual([['schema', '1', 'migration', '1'], ['seed', '2', 'migration', '2'], ['web', '3', 'app', undefined]]);
    expect(() => owner.addMigration(seed, { before: [schema] })).toThrow('shop/schema and shop/seed would wait for each other');
  });

  test.each(['never', 'before', 'after'])('binds its Job once, when bindTo is called %s', (when) => {
    const owner = user({ access: OWNER });
    const job = workload(owner, 'migrate', 'Job');
    const bindAt = (now: string) => now === when && owner.bindTo(job, { client: Client.FLYWAY });
    bindAt('before');
    owner.addMigration(job, { before: [workload(owner, 'web')], client: when === 'never' ? Client.FLYWAY : undefined });
    bindAt('after');
    expect(variablesOf(job).filter((name) => name === 'FLYWAY_URL')).toHaveLength(1);
  });

  test('refuses a client that the bindTo of its Job would drop', () => {
    const owner = user({ access: OWNER });
    const job = workload(owner, 'migrate', 'Job');
    owner.addMigration(job, { before: [workload(owner, 'web')], client: Client.FLYWAY });
    owner.bindTo(job);
    expect(() => job.toJson()).toThrow('is bound with no client too');
  });
});

describe('rotateEvery', () => {
  test('adds one CronJob, which may patch only the workloads that it rolls', () => {
    const database = orders();
    const web = database.addUser('web', { access: OWNER, rotateEvery });
    const app = workload(web, 'app');
    web.bindTo(app);
    web.addMigration(workload(web, 'migrate', 'Job'), { before: [app] });
    database.addUser('other', { access: READ_ONLY, rotateEvery });
    database.addUser('fixed', { access: READ_ONLY }).bindTo(workload(web, 'report'));

    const { one, ofKind } = output(database);
    const { concurrencyPolicy, schedule, jobTemplate } = one('CronJob').spec;
    expect([concurrencyPolicy, schedule]).toEqual(['Forbid', expect.stringMatching(/^\d+ \* \* \* \*$/)]);
    const { initContainers, containers, volumes } = jobTemplate.spec.template.spec;
    expect([...initContainers, ...containers].map(({ name }) => name).join()).toBe('schedule,prepare,apply,publish,roll');
    const scripts = ofKind('ConfigMap').find(({ metadata }) => metadata.name === volumes[0].configMap.name);
    expect(Object.keys(scripts.data).filter((file) => file.startsWith('users')).sort())
      .toEqual(['users-postgresql.mjs', 'users-rotation.mjs']);
    const rules = ofKind('Role').flatMap((role) => role.rules)
      .filter(({ resourceNames }) => /app|migrate|report/.test(resourceNames));
    expect(rules.map(({ resourceNames, verbs }) => `${resourceNames}: ${verbs}`)).toEqual(['app: get,patch', 'migrate: get']);
  });

  const expected = { published: 120_000, scheduled: 'now', annotation: 'at', generation: 2, secret: 'web' };
  const live = (status: object, at = 'now', key = 'password-2') => {
    const env = [{ valueFrom: { secretKeyRef: { name: 'web', key } } }];
    const template = { metadata: { annotations: { at } }, spec: { containers: [{ env }] } };
    return { metadata: { generation: 5 }, spec: { template }, status: { observedGeneration: 5, ...status } };
  };
  test.each([
    [true, 'Deployment', live({ replicas: 2, updatedReplicas: 2 })],
    [true, 'Deployment', live({})],
    [false, 'Deployment', live({ replicas: 3, updatedReplicas: 2 })],
    [false, 'Deployment', live({ observedGeneration: 4 })],
    [false, 'Deployment', live({}, 'earlier')],
    [false, 'Deployment', live({}, 'now', 'password-1')],
    [false, 'Deployment', undefined],
    [false, 'StatefulSet', live({ replicas: 2 })],
    [false, 'DaemonSet', live({ currentNumberScheduled: 2, updatedNumberScheduled: 1 })],
    [true, 'Job', undefined],
    [false, 'Job', live({ active: 1, startTime: '1970-01-01T00:01:00Z' })],
    [true, 'Job', live({ active: 1, startTime: '1970-01-01T00:03:00Z' })],
    [false, 'CronJob', live({ active: [{ name: 'nightly-1' }] })],
    [true, 'CronJob', live({ active: [{ name: 'nightly-3' }] })],
  ])('it is %s that this %s has only the current password: %#', (result, kind, object) =>
    expect(hasCaughtUp(kind, object, expected)).toBe(result));
});

test.each([
  [() => orders({ logicalReplication: true }), '"rds.logical_replication":"1"'],
  [() => orders({ logicalReplication: true, engine: mysql }), '"binlog_format":"ROW"'],
  [() => onGcp({ logicalReplication: true }), '{"name":"cloudsql.logical_decoding","value":"on"}'],
  [() => orders({ logicalReplication: true, cloud: Cloud.local() }), '--wal_level=logical'],
  [() => onGcp({ extensions: ['pg_hint_plan'] }), '{"name":"cloudsql.enable_pg_hint_plan","value":"on"}'],
])('the server gets the parameter that it needs: %#', (declare, parameter) =>
  expect(JSON.stringify(output(declare()).all)).toContain(parameter));

test('a database has the Job that locks its last users only while it has no users Job', () => {
  const database = orders();
  const locking = () => Testing.synth(Chart.of(database)).filter(locksUsers);
  expect(locking()).toMatchObject([
    { kind: 'Secret', metadata: { name: 'orders-users' } },
    { kind: 'ServiceAccount', metadata: { name: 'orders-users' } },
    { kind: 'Job', spec: { template: { spec: { serviceAccountName: 'orders-users' } } } },
  ]);
  database.addUser('web', { access: READ_ONLY });
  expect(locking()).toEqual([]);
});

test('more users than one Job can hold are refused', () => {
  const database = orders();
  const settings = { application_name: 'x'.repeat(1000) };
  Array.from({ length: 130 }, (_, index) => database.addUser(`u${index}`, { access: READ_ONLY, settings }));
  expect(database.node.findChild('sql').node.validate()).toEqual([expect.stringContaining('more than one users Job can hold')]);
});

const granting = (pick: (database: Database, reports) => unknown, access = READ_ONLY) => {
  const database = orders();
  const reports = database.addDatabase('reports');
  reports.grantAccess(pick(database, reports) as any, access);
};

test.each<[() => unknown, RegExp]>([
  [() => user({ settings: { role: 'app' } }), /settings\["role"\] is "app": the users Job sets this itself/],
  [() => user({ settings: { 'a; b': '1' } }), /use the name of a setting/],
  [() => user({ settings: { wait_timeout: '5' } }, { engine: mysql }), /MySQL has no per-user settings/],
  [() => user({ settings: { max_statement_time: '5s' } }, { engine: mariadb }), /use a number of seconds/],
  [() => user({ connectionLimit: 0 }), /connectionLimit is 0/],
  [() => user({ privileges: ['superuser'] }), /use one of SqlPrivilege.MONITOR/],
  [() => user({ privileges: [SqlPrivilege.CREATE_DATABASE] }, { engine: mysql }), /use addDatabase and grantAccess/],
  [() => user({ rotateEvery: Duration.minutes(5) }), /at least one hour/],
  [() => user({ rotateEvery }, { engine: Engine.mysql('5.7') }), /MySQL 5.7 keeps one password/],
  [() => [user({ rotateEvery })].map((web) => web.bindTo(workload(web, 'app', 'ReplicaSet'))), /cannot roll a ReplicaSet/],
  [
    () => [user({ access: READ_ONLY })]
      .map((web) => web.addMigration(workload(web, 'm', 'Job'), { before: [workload(web, 'a')] })),
    /the user of addMigration is SqlAccess.READ_ONLY/,
  ],
  [() => orders({ engine: mysql }).addDatabase('APP'), /that is the main database/],
  [() => orders({ engine: mysql }).addDatabase('a', { locale: 'de-DE' }), /use a collation/],
  [() => orders({ engine: Engine.postgres('14') }).addDatabase('a', { locale: 'C' }), /needs PostgreSQL 15/],
  [() => granting(() => user({})), /pass a user of shop\/orders/],
  [() => granting((_, reports) => reports.addUser('own', { access: OWNER })), /the user already has access to "reports"/],
  [() => granting((database) => database.addUser('web', { access: OWNER }), 'all' as any), /grantAccess.access is "all"/],
  [() => orders({ logicalReplication: true, engine: mysql, backupRetention: Duration.days(0) }), /the cloud keeps no binary log/],
  [() => orders({ logicalReplication: true, parameters: { 'rds.logical_replication': '0' } }), /logicalReplication needs "1"/],
  [
    () => orders({ extensions: ['plrust'], engine: Engine.postgres('18') }),
    /Aurora has no "plrust", and neither has RDS from PostgreSQL 18 on/,
  ],
  [() => onGcp().addDatabase('a', { extensions: ['anon'] }), /list it in the Database's extensions too/],
  [
    () => onGcp({ engine: mysql, additionalUsers: [Credentials.fromSecret('web', { username: 'web' })] })
      .addUser('web', { access: OWNER }),
    /additionalUsers has this name too/,
  ],
])('refuses mistake %#', (declare, message) => expect(declare).toThrow(message));
