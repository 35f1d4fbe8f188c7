/** Edits after which an app has other data, or less protection. */
import { JsonPatch } from 'cdk8s';
import { deployment, HOSTS, program, Use } from './programs';
import { diffOf, synth } from '../outputs';
import { DatabaseSource, Engine, SqlAccess } from '../../../../src';

const { OWNER, READ_ONLY } = SqlAccess;

const on = (database?: string, user = 'web', access = OWNER): Use => (db, chart) =>
  (database ? db.addDatabase(database) : db).addUser(user, { access }).bindTo(deployment(chart));
const withOwn = (variables: Record<string, string>): Use => (db, chart) =>
  db.bindTo(deployment(chart, { env: Object.entries(variables).map(([name, value]) => ({ name, value })) }));

describe.each(['ack', 'local', 'claim', 'fromSecret'] satisfies (keyof typeof HOSTS)[])('on %s', (host) => {
  test.each([
    ['a renamed database', on('search'), on('search2'), /:user-web: .* from the database search to the database search2/],
    ['a user on another database', on(), on('search'), /:user-web: .* from the main database to the database search/],
    ['another user on another database', on(), on('search', 'indexer'), /web:database: .* to the database search/],
    [
      'its own PGDATABASE',
      withOwn({}),
      withOwn({ PGDATABASE: 'other' }),
      /web:database: .* to a database that its own variable names/,
    ],
    ['its own PGHOSTADDR', withOwn({}), withOwn({ PGHOSTADDR: '10.1.2.3' }), /web:database: PGHOSTADDR in container app is new/],
    [
      'a URL to another host',
      withOwn({}),
      withOwn({ DATABASE_URL: 'postgresql://app:hunter2@other/app?sslmode=verify-full' }),
      /web:database: DATABASE_URL in container app moves .* to a server that its own variable names/,
    ],
    [
      'a URL without TLS',
      withOwn({}),
      withOwn({ DATABASE_URL: 'postgresql://$(PGUSER):$(PGPASSWORD)@$(PGHOST)/$(PGDATABASE)?sslmode=disable' }),
      /web:tls: these variables no longer require TLS.*: DATABASE_URL in container app/,
    ],
    [
      'a URL whose parameter names another host',
      withOwn({}),
      withOwn({ DATABASE_URL: 'postgresql://$(PGHOST)/$(PGDATABASE)?sslmode=verify-full&host=other' }),
      /web:database: DATABASE_URL in container app moves/,
    ],
    ['PGSSLMODE without TLS', withOwn({}), withOwn({ PGSSLMODE: 'disable' }), /web:tls: /],
    ['a reader that becomes an owner', on(undefined, 'bi', READ_ONLY), on(undefined, 'bi'), /:user-bi: .* gains owner access/],
    ["a reader's app that gets the master", on(undefined, 'bi', READ_ONLY), both(reader(), withOwn({})), /web:privileges: /],
  ])('%s is one danger', async (_, before, after, expected) => {
    const result = await diffOf(program(host, before), program(host, after));
    expect(result).toMatchObject({ code: 1, danger: expect.stringMatching(expected), dangerIds: [expect.anything()] });
    expect(JSON.stringify(result)).not.toContain('hunter2');
  });
});

function reader(): Use {
  return (db) => db.addUser('bi', { access: READ_ONLY });
}

function both(...uses: Use[]): Use {
  return (db, chart) => uses.forEach((use) => use(db, chart));
}

test.each([
  ['its master', withOwn({})], ['a user', on()],
])('fromSecret with another Secret moves an app bound as %s', async (_, use) => {
  const { dangerIds } = await diffOf(program('fromSecret', use), program('fromSecret', use, { secretName: 'other' }));
  expect(dangerIds).toEqual([expect.stringMatching(/:database$/)]);
});

test.each([['its master', withOwn({})], ['a user', on()]])('a MySQL fromSecret stops verifying for %s', async (_, use) => {
  const [before, after] = [true, false].map(
    (verifyServer) => program('fromSecret', use, { engine: Engine.mysql('8.4'), verifyServer }),
  );
  expect((await diffOf(before, after)).danger).toMatch(/web:tls: /);
});

test.each([
  [{ key: 'prod/sales' }, 1],
  [{ refreshInterval: '5m' }, 0],
])('the ExternalSecret behind fromSecret, with %j, exits %d', async (edit, code) => {
  const withSource = ({ key = 'prod/orders', refreshInterval = '1h' }) => [...program('fromSecret', on()), {
    apiVersion: 'external-secrets.io/v1',
    kind: 'ExternalSecret',
    metadata: { name: 'main', namespace: 'shop' },
    spec: { refreshInterval, dataFrom: [{ extract: { key } }] },
  }];
  expect((await diffOf(withSource({}), withSource(edit))).code).toBe(code);
});

describe('the users that a claim lists', () => {
  const web = { name: 'web', access: 'read-write' };
  const claim = (users: object[], reads = 'orders.web-connection', databases = ['search']) => [
    {
      apiVersion: 'example.com/v1alpha1',
      kind: 'CloudDatabase',
      metadata: { name: 'orders', namespace: 'shop' },
      spec: { engine: 'postgresql', version: '16', users, databases: databases.map((name) => ({ name })) },
    },
    ...synth((chart) => deployment(chart, {
      env: [{ name: 'DATABASE_URL', valueFrom: { secretKeyRef: { name: reads, key: 'uri' } } }],
    })),
  ];
  const indexer = { name: 'indexer', access: 'owner', database: 'search' };

  test.each([
    ['a new user and database', claim([web, indexer], undefined, ['search', 'mail']), []],
    ['the move from a user to the master', claim([web], 'orders-connection'), []],
    ['a user on another database', claim([{ ...web, database: 'search' }]), ['CloudDatabase/shop/orders:user-web']],
    ["an app on another database's user", claim([web, indexer], 'orders.indexer-connection'), ['Deployment/shop/web:database']],
    ['the removal of a user that an app reads', claim([]), ['Deployment/shop/web:secret']],
  ])('%s', async (_, after, dangerIds) => {
    expect(await diffOf(claim([web]), after)).toMatchObject({
      dangerIds,
      unknown: '',
      verdict: expect.not.stringMatching('unchanged'),
    });
  });
});

test('a restored database whose Secret names another database moves every reader', async () => {
  const [before, after] = ['app', 'sales'].map((databaseName) =>
    program('ack', undefined, { source: DatabaseSource.snapshot('nightly'), databaseName }));
  expect((await diffOf(before, after)).dangerIds).toEqual(['Secret/shop/orders-connection:database']);
});

describe.each(['ack', 'claim', 'fromSecret'] as const)('the users Job of %s', (host) => {
  const before = program(host, on());
  const isOfUsers = (kind: string) => (object) => object.kind === kind && /-users(-\w{10})?$/.test(
    object.name ?? object.metadata.name,
  );
  const patched = (patch: JsonPatch): Use => (db, chart) => {
    on()(db, chart);
    chart.node.findAll().find(isOfUsers('Job')).addJsonPatch(patch);
  };

  test.each([
    JsonPatch.replace('/spec/template/spec/initContainers/1/command', ['psql', '-c', 'DROP TABLE orders']),
    JsonPatch.add('/spec/suspend', true),
    JsonPatch.add('/spec/template/spec/containers/0/env/-', { name: 'NODE_OPTIONS', value: '--import=data:,0' }),
  ].map((patch) => [patch._toJson().path, patch]))('patched at %s cannot be judged', async (pointer, patch) => {
    const result = await diffOf(before, program(host, patched(patch)));
    expect(result).toMatchObject({ code: 1, unknown: expect.stringContaining(`your program has a JSON patch on ${pointer}`) });
  });

  test('with another value in a patch that it had cannot be judged', async () => {
    const [old, current] = [false, true].map((value) => program(host, patched(JsonPatch.add('/spec/suspend', value))));
    expect((await diffOf(old, current)).unknown).toContain('/spec/suspend');
  });

  test('with another sqlImage is a danger', async () => {
    const { danger } = await diffOf(before, program(host, on(), { sqlImage: 'example.com/psql:1' }));
    expect(danger).toMatch(/:image: .* runs another image: example.com\/psql:1$/);
  });

  test("may not lend its account to someone else's Job", async () => {
    const serviceAccountName = before.find(isOfUsers('ServiceAccount')).metadata.name;
    const spec = { template: { spec: { serviceAccountName, containers: [{ name: 'report' }] } } };
    const report = { apiVersion: 'batch/v1', kind: 'Job', metadata: { name: 'report', namespace: 'shop' }, spec };
    expect((await diffOf(before, [...before, report])).dangerIds).toEqual(['Job/shop/report:privileges']);
  });

  test.each(['Secret', 'RoleBinding', 'Role', 'ServiceAccount'])('without its %s is a danger', async (kind) => {
    const { dangerIds } = await diffOf(before, before.filter((object) => !isOfUsers(kind)(object)));
    expect(dangerIds).toEqual([expect.stringMatching(new RegExp(`^${kind}/.*-users:removed$`))]);
  });
});
