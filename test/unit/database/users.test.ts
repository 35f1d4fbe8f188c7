import { ApiObject, Chart, JsonPatch, Lazy, Testing, YamlOutputType } from 'cdk8s';
import {
  Access, Client, Cloud, Credentials, Database, DatabaseClaim, Engine, SqlAccess, WorkloadIdentity,
} from 'cdk8s-cloud-database';
import { BACKENDS, CLOUDS } from '../cli/outputs';
import { aws, captureWarnings, gcp, gke, newChart, objectsOf, vpc } from '../../support/synth';

const { OWNER, READ_WRITE, READ_ONLY } = SqlAccess;
const [postgres, mysql] = [Engine.postgres('17'), Engine.mysql('8.4')];
const group = 'platform.example.com';
const warnings = captureWarnings();

const orders = (props = {}, chart = newChart()) =>
  new Database(chart, 'orders', { cloud: aws, network: vpc, engine: postgres, ...props });
const guest = (props = {}, chart = newChart()) =>
  Database.fromSecret(chart, 'orders', { secretName: 'orders-connection', engine: postgres, ...props });

function workload(chart, kind = 'Deployment', id = kind) {
  const spec = { template: { spec: { containers: [{ name: 'app', image: 'app' }] } } };
  return new ApiObject(chart, id, { apiVersion: kind === 'Job' ? 'batch/v1' : 'apps/v1', kind, spec });
}

/** A database's chart, with its users Job. */
function output(database) {
  const objects = objectsOf(Chart.of(database));
  const job = objects.ofKind('Job').find(({ metadata }) => metadata.labels?.['cdk8s-cloud-database/users']);
  const config = JSON.parse(job?.spec.template.spec.initContainers[0].env.find(({ name }) => name === 'CONFIG').value ?? '{}');
  const named = (kind, name) => objects.ofKind(kind).find(({ metadata }) => metadata.name === name);
  return { ...objects, job, config, named };
}

const envOf = (object: ApiObject) =>
  Object.fromEntries(object.toJson().spec.template.spec.containers[0].env.map(({ name, value, valueFrom }) => [
    name,
    value ?? `${valueFrom.secretKeyRef.name}/${valueFrom.secretKeyRef.key}`,
  ]));

describe.each([
  ...BACKENDS.map((backend) => [backend, (props) => orders({ cloud: CLOUDS[backend](), network: undefined, ...props })]),
  ['Cloud.local', (props) => orders({ cloud: Cloud.local(), ...props })],
  ['a claim', (props) => new DatabaseClaim(newChart(), 'orders', { group, engine: postgres, ...props })],
  ['fromSecret', guest],
] as [string, (props: object) => Database][])('on %s', (_, declare) => {
  test('nothing is added until a user, a database or an extension is', () => {
    expect(output(declare({})).job).toBeUndefined();
    expect(output(declare({ extensions: ['citext'] })).config.databases).toEqual([{ extensions: ['citext'] }]);
  });

  test('a user has an empty Secret, which its pods read in place of the master\'s', () => {
    const database = declare({});
    const app = workload(Chart.of(database));
    database.addDatabase('reports').addUser('web', { access: READ_ONLY }).bindTo(app);
    const { config, named } = output(database);
    expect(config.users).toEqual([{ name: 'web', access: 'read-only', database: 'reports' }]);
    expect(Object.keys(named('Secret', 'orders-web-connection'))).toEqual(['apiVersion', 'kind', 'metadata', 'type']);
    expect(envOf(app)).toMatchObject({
      PGUSER: 'orders-web-connection/username',
      DATABASE_URL: expect.stringContaining('&sslrootcert=/etc/database-ca/orders-web-connection/ca.crt'),
    });
    expect(JSON.stringify(app.toJson())).not.toContain('orders-connection');
  });

  test('the options for Jobs reach the pod, and one NetworkPolicy selects it', () => {
    const database = declare({ extensions: ['citext'], jobs: { networkPolicy: true, imagePullSecrets: ['mirror'] } });
    const { job: { spec: { template } }, ofKind } = output(database);
    expect(template.spec.imagePullSecrets).toEqual([{ name: 'mirror' }]);
    const policies = ofKind('NetworkPolicy').filter(({ spec }) => spec.egress);
    expect(policies).toHaveLength(1);
    expect(template.metadata.labels).toMatchObject(policies[0].spec.podSelector.matchLabels);
    expect(policies[0].spec.egress.flatMap(({ ports }) => ports.map(({ port }) => port))).toEqual(
      expect.arrayContaining([443, 5432, 53]),
    );
  });
});

describe('the Job', () => {
  const nameWith = (declare: (database: Database) => unknown, props = {}) => {
    const database = orders(props);
    declare(database);
    return output(database).job.metadata.name;
  };
  const web = (options = {}) => (database) => database.addUser('web', { access: READ_WRITE, ...options });

  test('is new for each change of the users or the instance, and not for their order', () => {
    const add = (names) => (database) => names.forEach((name) => database.addUser(name, { access: READ_ONLY }));
    expect(nameWith(add(['a', 'b']))).toBe(nameWith(add(['b', 'a'])));
    const names = [
      nameWith(web()),
      nameWith(web({ access: READ_ONLY })),
      nameWith(web({ passwordGeneration: 1 })),
      nameWith(web(), { passwordGeneration: 1 }),
      nameWith(web(), { readReplicas: 1 }),
      nameWith((database) => [web()(database), ApiObject.of(database).addJsonPatch(JsonPatch.add('/spec/port', 1234))]),
    ];
    expect(new Set(names).size).toBe(names.length);
  });

  test('has one name, whenever it is asked for it', () => {
    const database = orders();
    web()(database);
    const [writer, job] = [database.node.findChild('writer'), database.node.findChild('sql')].map(ApiObject.of);
    const names = () => [writer.name, job.name];
    const written = () => output(database).ofKind('Job').map(({ metadata }) => metadata.name);
    const first = written();
    expect(names()).toEqual(first);

    ApiObject.of(database).addJsonPatch(JsonPatch.add('/spec/port', 1234));
    ApiObject.of(database).metadata.addAnnotation('job', Lazy.any({ produce: () => job.name }));
    const second = names();
    expect(second.filter((name) => first.includes(name))).toEqual([]);
    expect(written()).toEqual(second);
    expect(output(database).named('Role', 'orders-users').rules[2].resourceNames).toEqual([second[0]]);
  });

  test("reads the master's Secrets and fills only the users', in whatever namespace", () => {
    const database = orders({ credentials: Credentials.fromSecret('mine') });
    web()(database);
    database.addUser('analyst', { access: READ_ONLY, namespace: 'analytics' });
    const { named } = output(database);
    const rules = (name) => named('Role', name).rules.map(({ resourceNames, verbs }) => `${verbs}: ${resourceNames}`);
    expect(rules('orders-users')).toEqual([
      'get,watch: orders-connection,mine', 'get,watch,patch: orders-users,orders-web-connection',
      expect.stringMatching(/^get,watch: orders-writer-/), expect.stringMatching(/^delete: orders-lock-/),
      expect.stringMatching(/^get,patch: orders-users-/), 'get,create,patch,delete: orders-users',
    ]);
    expect(rules('orders-analyst-connection')).toEqual(['get,patch: orders-analyst-connection']);
    expect(named('RoleBinding', 'orders-analyst-connection')).toMatchObject({
      metadata: { namespace: 'analytics' },
      subjects: [{ name: 'orders-users', namespace: 'shop' }],
    });
  });

  test('forgets a user that is taken out of the tree', () => {
    const database = orders();
    database.node.tryRemoveChild(web()(database).node.id);
    expect(output(database).config.users).toEqual([]);
    expect(web()(database).secretName).toBe('orders-web-connection');
  });

  test("shares no object with another program's, though both call the database the same", () => {
    const [billing, search] = ['billing', 'search'].map((id) => guest({}, newChart({}, Testing.app(), id)));
    const names = [orders(), billing, search].flatMap((database, index) => {
      database.addUser(`user-${index}`, { access: READ_ONLY });
      return output(database).all.map(({ kind, metadata }) => `${kind}/${metadata.name}`);
    });
    expect(new Set(names).size).toBe(names.length);
    expect(output(guest({ program: 'billing', extensions: ['citext'] })).named('Secret', 'orders-billing-users')).toBeDefined();
  });
});

describe('bindTo on a user', () => {
  test('reads the keys of its generation, so that a rotation rolls the pods', () => {
    const database = orders();
    const app = workload(Chart.of(database));
    database.addUser('web', { access: READ_WRITE, passwordGeneration: 2 }).bindTo(app);
    expect(envOf(app)).toMatchObject({
      PGPASSWORD: 'orders-web-connection/password-2',
      DATABASE_URL: expect.stringContaining(':$(PGPASSWORD)@'),
    });
  });

  test('verifies the server, serves a client and opens egress from another namespace', () => {
    const database = orders({ cloud: Cloud.local(), verifyServer: true });
    const chart = newChart({ namespace: 'apps' }, Chart.of(database).node.root as any, 'apps');
    const app = workload(chart);
    database
      .addUser('web', { access: READ_WRITE, namespace: 'apps' })
      .bindTo(app, { client: Client.FLYWAY, networkPolicy: true });
    expect(envOf(app)).toMatchObject({
      FLYWAY_USER: 'orders-web-connection/username',
      FLYWAY_URL: expect.stringContaining('sslrootcert=/etc/database-ca/orders-web-connection/ca.crt'),
    });
    expect(JSON.stringify(app.toJson().spec.template.spec.volumes)).toContain('"orders-web-connection"');
    expect(objectsOf(chart).one('NetworkPolicy').spec.egress[0].to).toMatchObject([
      { namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': 'shop' } } },
    ]);
    expect(output(database).config.needs).toEqual(['ca.crt', 'sslmode']);
  });

  test('refuses a workload that cannot read the Secret', () => {
    const database = orders();
    const user = database.addUser('web', { access: READ_WRITE, namespace: 'apps' });
    expect(() => user.bindTo(workload(Chart.of(database)))).toThrow('move the workload to "apps"');
  });
});

describe('extensions', () => {
  test("add to the user's parameters what the server must load", () => {
    const parameters = { shared_preload_libraries: 'auto_explain' };
    const { spec } = output(orders({ extensions: ['pg_cron'], parameters })).one('DBParameterGroup');
    expect(spec.parameterOverrides).toMatchObject({
      shared_preload_libraries: 'auto_explain,pg_stat_statements,pg_cron',
      'cron.database_name': 'app',
    });
  });

  test('that need loading get a warning where the instance is declared elsewhere', () => {
    output(guest({ extensions: ['pgaudit'] }));
    expect(warnings()).toEqual([expect.stringContaining('[extension-needs-preloading]')]);
  });
});

test('a rotation on MySQL 5.7, which has no second password, gets a warning', () => {
  const database = guest({ engine: Engine.mysql('5.7') });
  database.addUser('web', { access: READ_ONLY, passwordGeneration: 1 });
  output(database);
  expect(warnings()).toEqual([expect.stringContaining('[rotation-has-downtime]')]);
});

test('addMigration puts the Job in a wave between the users and the app', () => {
  const database = orders();
  const chart = Chart.of(database);
  const [app, late, migration] = [workload(chart), workload(chart, 'StatefulSet'), workload(chart, 'Job')];
  late.metadata.addAnnotation('argocd.argoproj.io/sync-wave', '7');
  database.addUser('migrator', { access: OWNER }).addMigration(migration, { before: [app, late] });
  const order = output(database)
    .all.slice(-3)
    .map(({ kind, metadata: { annotations, labels } }) => [
      kind,
      annotations['argocd.argoproj.io/sync-wave'],
      annotations['argocd.argoproj.io/hook'],
      labels['cdk8s-cloud-database/phase'],
    ]);
  expect(order).toEqual([
    ['Job', '1', 'Sync', 'migration'],
    ['Deployment', '2', undefined, 'app'],
    ['StatefulSet', '7', undefined, 'app'],
  ]);
});

const resourceId = 'db-ABCDEFGHIJKLMNOPQRSTUVWXY2';
function identity(database: Database, options: object, id = 'batch', cloud = aws) {
  const access = [Access.databaseConnect(database, { resourceId, ...options })];
  const account = cloud === aws ? { account: '123456789012' } : {};
  return new WorkloadIdentity(Chart.of(database), id, { cloud, cluster: 'main', serviceAccount: id, access, ...account });
}
const withIam = (props = {}) => orders({ iamAuthentication: true, ...props });

describe('Access.databaseConnect', () => {
  test.each([
    [{ engine: postgres }, { name: 'batch', method: { name: 'rds_iam' } }],
    [{ engine: mysql }, { name: 'batch', method: { name: 'AWSAuthenticationPlugin', argument: 'RDS' } }],
    [{ engine: postgres, cloud: gcp, network: gke }, { name: expect.stringMatching(/^batch-[\w-]+@shop-prod\.iam$/) }],
    [{ engine: mysql, cloud: gcp, network: gke }, { name: expect.stringMatching(/^batch-[\w-]+$/) }],
  ])('with an access level gives the Job the login: %#', (props: any, login) => {
    const database = withIam(props);
    database.addDatabase('reports');
    identity(database, { access: READ_ONLY, databaseName: 'reports' }, 'batch', props.cloud);
    expect(output(database).config.iamLogins).toEqual([{ ...login, access: 'read-only', database: 'reports' }]);
  });

  test('without one adds no Job', () => {
    const database = withIam();
    identity(database, {});
    expect(output(database).job).toBeUndefined();
  });

  test('lets two identities share a login', () => {
    const database = withIam();
    ['one', 'two'].forEach((id) => identity(database, { access: READ_ONLY, username: 'shared' }, id));
    database.node.scope!.node.tryRemoveChild('two');
    expect(output(database).config.iamLogins).toMatchObject([{ name: 'shared' }]);
  });
});

const user = (name: unknown, options: unknown = { access: READ_ONLY }, database: any = orders()) =>
  database.addUser(name, options) && database;
const migrate = (job, before) => {
  const database = orders();
  const chart = Chart.of(database);
  database.addUser('migrator', { access: OWNER }).addMigration(workload(chart, job), { before: before(chart) });
};

test.each<[() => unknown, RegExp]>([
  [() => user('web; DROP TABLE x'), /name of addUser is "web; DROP TABLE x": use up to 32 lowercase/],
  [() => user('rds_iam'), /reserves this name/],
  [() => user('app', undefined, orders({ engine: mysql })), /the master user is "app"/],
  [() => user('web', {}), /addUser\("web"\).access is missing: use SqlAccess.OWNER/],
  [() => user('web', { access: OWNER, password: 'x' }), /addUser\("web"\).password/],
  [() => user('web', { access: READ_ONLY, takeOwnership: true }), /only a user with SqlAccess.OWNER/],
  [
    () => user('web', { access: OWNER, takeOwnership: true }, orders({ engine: mysql })),
    /on MySQL and MariaDB tables have no owner/,
  ],
  [() => user('web', { access: OWNER, secretName: 'orders-connection' }), /that is the master user's connection Secret/],
  [
    () => user('web', { access: OWNER, secretName: 'mine' }, orders({ credentials: Credentials.fromSecret('mine') })),
    /secretName is "mine": that is the master user's connection Secret/,
  ],
  [() => user('web', { access: OWNER, namespace: 'apps' }, orders({}, Testing.chart())), /give the database or its chart one/],
  [() => user('a-b', undefined, user('a_b').addDatabase('other')), /and shop\/orders\/login-a_b has this name/],
  [() => orders().addDatabase('app'), /that is the main database/],
  [() => orders().addDatabase('postgres'), /name of addDatabase is "postgres"/],
  [() => orders({ engine: mysql }).addDatabase('sys'), /name of addDatabase is "sys"/],
  [() => orders().addDatabase('a"b'), /use up to 63 letters/],
  [() => orders().addDatabase('other', { extensions: ['pgaudit'] }), /list it in the Database's extensions too/],
  [() => orders({ extensions: ['pgvector'] }), /PostgreSQL knows pgvector as "vector"/],
  [() => orders({ extensions: ['citext'], engine: mysql }), /only PostgreSQL has extensions/],
  [() => orders({ extensions: ['vector'], cloud: Cloud.local() }), /pgvector\/pgvector/],
  [() => guest({ secretName: undefined }), /secretName is missing/],
  [() => migrate('Deployment', (chart) => [workload(chart, 'StatefulSet')]), /pass the construct of one Job/],
  [() => migrate('Job', (chart) => [chart]), /it contains the database or the migration itself/],
  [() => identity(withIam(), { access: OWNER }), /an IAM login cannot own tables/],
  [() => identity(withIam(), { databaseName: 'reports' }), /without access, nothing is granted/],
  [() => identity(withIam(), { access: READ_ONLY, databaseName: 'reports' }), /call addDatabase on it first/],
  [
    () => identity(user('web', undefined, withIam()), { access: READ_ONLY, username: 'web_b' }),
    /login-web already logs in with this name/,
  ],
  [
    () => [withIam()].map((db) => [READ_ONLY, READ_WRITE].map((access) => identity(db, { access, username: 'u' }, access))),
    /has read-only access/,
  ],
])('refuses mistake %#', (declare, message) => expect(declare).toThrow(message));

test("a user's Secret cannot be another database's", () => {
  const chart = Chart.of(user('web'));
  expect(() => new Database(chart, 'orders-web', { cloud: aws, network: vpc, engine: postgres })).toThrow(
    'the Secret "orders-web-connection" already belongs to shop/orders/login-web',
  );
});

test("two users' Secrets cannot share a file", () => {
  const app = Testing.app({ yamlOutputType: YamlOutputType.FILE_PER_RESOURCE });
  const database = orders({}, newChart({}, app));
  ['a', 'b'].forEach((name) => database.addUser(name, { access: READ_ONLY, namespace: name, secretName: 'database' }));
  expect(() => app.synth()).toThrow('would overwrite');
});
