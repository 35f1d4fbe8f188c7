import { Duration, Size } from 'cdk8s';
import { BACKENDS, CLOUDS, diffOf, orders, synth, UNRELATED } from '../outputs';
import {
  Credentials,
  Database,
  DatabaseGuardrails,
  DatabaseSize,
  Engine,
  GcpSslMode,
  Network,
  Peer,
  RemovalPolicy,
} from '../../../../src';
import { customKinds } from '../../../../src/gitops/kinds';

const DESTROY = { removalPolicy: RemovalPolicy.DESTROY };
const GROWING = { maxStorage: Size.gibibytes(99) };

describe.each(BACKENDS)('on %s', (backend) => {
  const change = (before, after, ...options) => diffOf(orders(backend, before), orders(backend, after), ...options);
  const onAws = ['ack', 'crossplane-aws'].includes(backend);

  test('the same output is unchanged', async () => {
    expect(await change({}, {}, '--strict')).toMatchObject({ code: 0, verdict: 'unchanged', findings: [], others: [] });
  });

  test('a new writer Job alone is unchanged', async () => {
    const { code, verdict, note } = await change({}, { jobs: { nodeSelector: { pool: 'jobs' } } }, '--strict', '--verbose');
    expect([code, verdict]).toEqual([0, 'unchanged']);
    expect(note).toMatch(/^database\/shop\/orders:writer: a new Job/m);
  });

  test.each([
    ['a rename', {}, { name: 'sales' }, /orders:removed: it looks renamed to shop\/sales: that is a different database/],
    ['a move to another namespace', {}, { namespace: 'sales' }, /orders:removed: it looks renamed to sales\/orders/],
    [
      'a rename under one identifier',
      { identifier: 'a' },
      { identifier: 'a', name: 'sales' },
      /with the same name in the cloud/,
    ],
    ['another identifier', {}, { identifier: 'other' }, /to "other": another .* is created, without the data/],
    ['another environment', {}, { cloud: CLOUDS[backend]({ environment: 'live' }) }, /is created, without the data/],
    ['another region', {}, { cloud: CLOUDS[backend]({ region: onAws ? 'us-east-2' : 'europe-west4' }) }, /:region: /],
    ['another engine', {}, { engine: Engine.mysql('8.4') }, /:engine: /],
    ['another first database', {}, { databaseName: 'sales' }, /from "app" to "sales"/],
    ['another user', {}, { credentials: Credentials.generated({ username: 'sales' }) }, /from "app" to "sales"/],
    ['another Secret', {}, { secretName: 'db' }, /Secret\/shop\/orders-connection:removed/],
    [
      'less storage',
      { storage: Size.gibibytes(100) },
      { storage: Size.gibibytes(50) },
      /storage-shrunk: .* from 100 to 50 GiB/,
    ],
    ['a lower version', {}, { engine: Engine.postgres('15') }, /version-lowered/],
    ['no backups', {}, { backupRetention: Duration.days(0) }, /backups are turned off/],
    ['fewer backups', {}, { backupRetention: Duration.days(3) }, /from 7 days to 3/],
    ['no protection', {}, DESTROY, /removal-policy: the cloud's deletion protection is turned off/],
    ['a public address', {}, { publicAccessFrom: ['8.8.8.0/24'] }, /orders:public: the database gets a public address/],
    [
      'a wider range',
      { publicAccessFrom: ['8.8.8.0/24'] },
      { publicAccessFrom: ['0.0.0.0/0'] },
      /0.0.0.0\/0 \(every address/,
    ],
    [
      'no TLS',
      {},
      { parameters: onAws ? { 'rds.force_ssl': '0' } : {}, gcp: { sslMode: GcpSslMode.ALLOW_UNENCRYPTED_AND_ENCRYPTED } },
      /:tls: /,
    ],
    [
      'no TLS under cover of an upgrade',
      {},
      {
        engine: Engine.postgres('17'),
        parameters: onAws ? { 'rds.force_ssl': '0' } : {},
        gcp: { sslMode: GcpSslMode.ALLOW_UNENCRYPTED_AND_ENCRYPTED },
      },
      /:tls: /,
    ],
  ])('%s is a danger', async (_, before, after, expected) => {
    const { code, verdict, danger } = await change(before, after);
    expect(danger).toMatch(expected);
    expect([code, verdict]).toEqual([1, 'danger']);
  });

  test.each([
    ['a larger machine', {}, { size: DatabaseSize.LARGE }, /instance class changes .* restarts/],
    ['a major upgrade', {}, { engine: Engine.postgres('17') }, /major upgrade .* cannot be undone/],
    ['a standby', {}, { highAvailability: true }, /high-availability/],
    ['a parameter', {}, { parameters: { max_connections: '200' } }, /:restart: /],
    ['a new password', {}, { passwordGeneration: 1 }, /a new password is set/],
    ['one replica fewer', { readReplicas: 2 }, { readReplicas: 1 }, /replica-2:removed: .* no data is lost/],
    [
      'a narrower range',
      { publicAccessFrom: ['8.8.0.0/16'] },
      { publicAccessFrom: ['8.8.8.0/24'] },
      /clients in 8.8.0.0\/16/,
    ],
  ])('%s is downtime and no danger', async (_, before, after, expected) => {
    const { code, danger, downtime } = await change(before, after);
    expect(downtime).toMatch(expected);
    expect([code, danger]).toEqual([0, '']);
  });

  test.each([
    ['more storage', {}, { storage: Size.gibibytes(50) }, /storage grows from 20 to 50 GiB/],
    ['more backups', {}, { backupRetention: Duration.days(14) }, /from 7 to 14/],
    // On ACK a tag alone needs a workaround, which test/edits/ covers.
    ['a tag with more backups', {}, { tags: { team: 'shop' }, backupRetention: Duration.days(14) }, /team/],
    ['a replica', {}, { readReplicas: 1 }, /orders-replica-1:added/],
    ['more protection', DESTROY, {}, /now guarded/],
  ])('%s is harmless, which only --strict refuses', async (_, before, after, expected) => {
    const result = await change(before, after);
    expect(result).toMatchObject({
      code: 0,
      verdict: 'harmless',
      danger: '',
      downtime: '',
      note: expect.stringMatching(expected),
    });
    expect((await change(before, after, '--strict')).code).toBe(1);
  });

  test('a new database is harmless, unless it is public', async () => {
    expect(await diffOf([UNRELATED], [UNRELATED, ...orders(backend)])).toMatchObject({ code: 0, verdict: 'harmless' });
    expect((await diffOf([UNRELATED], orders(backend, { publicAccessFrom: ['8.8.8.0/24'] }))).dangerIds).toEqual([
      'database/shop/orders:public',
    ]);
  });

  test('a removal says what becomes of the data', async () => {
    expect((await diffOf(orders(backend), [UNRELATED])).danger).toMatch(/orders-prod-\w{8} is retained: it keeps running/);
    expect((await diffOf(orders(backend, DESTROY), [UNRELATED])).danger).toMatch(
      /orders-prod-\w{8} is deleted with all its data/,
    );
  });

  test('retiring a database takes one --allow for each of its two deliveries', async () => {
    expect(await change({}, DESTROY, '--allow', 'database/shop/orders:removal-policy')).toMatchObject({
      code: 0,
      stderr: '',
    });
    const removal = await diffOf(orders(backend, DESTROY), [UNRELATED], '--allow', 'database/shop/orders:removed');
    expect(removal).toMatchObject({ code: 0, stderr: '' });
  });

  test('removing a shared network is a danger', async () => {
    const network = synth((chart) => new Network(chart, 'main', { cloud: CLOUDS[backend]() }));
    expect((await diffOf(network, [UNRELATED])).dangerIds).toEqual(['network/shop/main:removed']);
  });

  test('removing any one object that a database stands on is a danger', async () => {
    const objects = orders(backend);
    const needed = objects.filter(
      ({ apiVersion, kind }) =>
        kind === 'Secret' ||
        customKinds().some((info) => info.apiVersion === apiVersion && info.kind === kind && info.role !== 'replaceable'),
    );
    expect(needed.length).toBeGreaterThan(5);
    for (const lost of needed) {
      const { dangerIds } = await diffOf(
        objects,
        objects.filter((object) => object !== lost),
      );
      expect(dangerIds).toContain(`${lost.kind}/shop/${lost.metadata.name}:removed`);
    }
  });
});

test.each(
  customKinds()
    .filter(({ fixed }) => fixed.length > 0)
    .map((info) => [info.apiVersion, info.kind, info] as const),
)('each fixed field of %s %s is a danger', async (apiVersion, kind, info) => {
  const withValue = (path, value) => {
    const object = { apiVersion, kind, metadata: { name: 'x', namespace: 'shop' } };
    path.slice(0, -1).reduce((parent, key) => (parent[key] ??= {}), object)[path.at(-1)] = value;
    return [object];
  };
  for (const { path } of info.fixed) {
    expect((await diffOf(withValue(path, 'a'), withValue(path, 'b'))).danger).toContain(`${path.join('.')} changes`);
  }
});

test.each([
  ['ack', Engine.mysql, '8.0', '8.4', /version-ignored: .* will not happen/],
  ['ack', Engine.mysql, '8.0.40', '8.4', /version-ignored/],
  ['ack', Engine.mariadb, '10.6', '10.11', /version-ignored/],
  ['ack', Engine.mariadb, '11.4', '11.8', /version-ignored/],
  ['ack', Engine.postgres, '16.10', '16.9', /version-lowered/],
  ['ack', Engine.auroraMysql, '8.0.mysql_aurora.3.08.0', '8.0.mysql_aurora.3.07.1', /version-lowered/],
  ['kcc', Engine.mysql, '8.4', '8.0', /version-lowered/],
] as const)('on %s, %p from %s to %s is a danger', async (backend, engine, from, to, expected) => {
  expect((await diffOf(orders(backend, { engine: engine(from) }), orders(backend, { engine: engine(to) }))).danger).toMatch(
    expected,
  );
});

test.each([
  ['ack', Engine.mysql, '8.0', '8.4.5', /major upgrade/],
  ['ack', Engine.mysql, '8.4.5', '8.4', /^$/],
  ['ack', Engine.mariadb, '10.11', '11.4', /major upgrade/],
  ['ack', Engine.postgres, '16.9', '16.10', /minor upgrade/],
  ['ack', Engine.postgres, '16', '16.3', /is pinned/],
  ['crossplane-aws', Engine.mysql, '8.0', '8.4', /major upgrade/],
  ['kcc', Engine.mysql, '8.0', '8.4', /major upgrade/],
] as const)('on %s, %p from %s to %s is no danger', async (backend, engine, from, to, expected) => {
  const { danger, downtime } = await diffOf(
    orders(backend, { engine: engine(from) }),
    orders(backend, { engine: engine(to) }),
  );
  expect([danger, downtime]).toEqual(['', expect.stringMatching(expected)]);
});

test.each([
  ['a port that ACK ignores', 'ack', {}, { aws: { port: 5433 } }, /:port: .* silently stays/],
  ['no final snapshot', 'ack', { removalPolicy: RemovalPolicy.SNAPSHOT }, DESTROY, /no longer take a final snapshot/],
  ['a private database that admits everyone', 'ack', {}, { aws: { allowFrom: [Peer.cidr('0.0.0.0/0')] } }, /every address/],
  ['a step that RDS rounds up', 'ack', {}, { storage: Size.gibibytes(21) }, /storage-step: .* below 22 GiB/],
  ['an end to growth', 'kcc', GROWING, { maxStorage: Size.gibibytes(20) }, /storage-fixed/],
] as const)('%s is a danger', async (_, backend, before, after, expected) => {
  expect((await diffOf(orders(backend, before), orders(backend, after))).danger).toMatch(expected);
});

test('an Aurora cluster may lose a reader, but not its last instance', async () => {
  const objects = orders('ack', { engine: Engine.auroraPostgres('16.4'), readReplicas: 1 });
  const without = (...names) =>
    objects.filter(({ kind, metadata }) => kind !== 'DBInstance' || !names.includes(metadata.name));
  expect((await diffOf(objects, without('orders-replica-1'))).danger).toBe('');
  expect((await diffOf(objects, without('orders-replica-1', 'orders-instance'))).danger).toMatch(
    /no other instance is left/,
  );
});

test('other credentials for a provider may be another account', async () => {
  const cloud = CLOUDS['crossplane-aws']({ providerConfig: { name: 'other' } });
  expect((await diffOf(orders('crossplane-aws'), orders('crossplane-aws', { cloud }))).danger).toContain(
    'providerConfigRef',
  );
});

test('a change of controller is a removal', async () => {
  expect((await diffOf(orders('ack'), orders('crossplane-aws'))).dangerIds).toContain('DBInstance/shop/orders:removed');
});

test('removing the namespace, a definition or the guardrails is a danger; removing other objects is not', async () => {
  const namespace = (name) => ({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } });
  const definition = (name) => ({
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name },
  });
  const around = [
    namespace('shop'),
    namespace('blog'),
    definition('dbinstances.rds.services.k8s.aws'),
    definition('as.example.com'),
  ];
  const { dangerIds, others } = await diffOf([...around, ...orders('ack')], orders('ack'));
  expect(dangerIds).toEqual(['Namespace/shop:removed', 'CustomResourceDefinition/dbinstances.rds.services.k8s.aws:removed']);
  expect(others.map(({ object }) => object)).toEqual(['Namespace/blog', 'CustomResourceDefinition/as.example.com']);
  expect(
    (
      await diffOf(
        synth((chart) => new DatabaseGuardrails(chart, 'guard')),
        [UNRELATED],
      )
    ).danger,
  ).toMatch(/a guardrail is removed/);
});

test('the order of objects, and the other databases, make no difference', async () => {
  const both = (size) =>
    synth((chart) =>
      ['orders', 'users'].forEach((id) => {
        new Database(chart, id, {
          cloud: CLOUDS.ack(),
          engine: Engine.postgres('16'),
          size: id === 'users' ? size : undefined,
        });
      }),
    );
  const { findings } = await diffOf(both(DatabaseSize.SMALL), both(DatabaseSize.LARGE).reverse());
  expect(findings.map(({ id }) => id)).toEqual(['DBInstance/shop/users:machine']);
});
