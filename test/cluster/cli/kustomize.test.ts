import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ApiObject } from 'cdk8s';
import { loadAll } from 'js-yaml';
import { ControlPlane, eventually, runJob } from '../../support';
import { cli, folderWith } from '../../unit/cli/cli';
import { BACKENDS, CLOUDS, diffOf, fileOf, orders, synth } from '../../unit/cli/outputs';
import { crdPaths } from '../../../scripts/crds';
import { Credentials, Database, DatabaseClaim, DatabaseSource, Engine, Network, RemovalPolicy, SqlAccess } from '../../../src';

/** Exports a base, and builds an overlay of it. */
async function build(
  objects,
  overlay = {},
  { options = [] as string[], command = ['kustomize', 'build'] } = {},
): Promise<any[]> {
  const folder = folderWith({ 'overlay/kustomization.yaml': JSON.stringify({ resources: ['../base'], ...overlay }) });
  expect(await cli(['export', 'kustomize', fileOf(objects), join(folder, 'base'), ...options])).toMatchObject({
    code: 0,
    stderr: '',
  });
  const { stdout, stderr } = await promisify(execFile)(command[0], [command[1], join(folder, 'overlay')], {
    maxBuffer: Infinity,
  });
  expect(stderr).toBe('');
  return loadAll(stdout);
}

const sorted = (objects) =>
  objects.toSorted((a, b) => `${a.kind}/${a.metadata.name}`.localeCompare(`${b.kind}/${b.metadata.name}`));

/** Every text in the objects, with its path. Descriptions and tags are for people. */
function texts(value, path = ''): [string, string][] {
  if (typeof value === 'object' && value !== null) {
    return Object.entries(value).flatMap(([key, item]) =>
      /^(description|tags)$/.test(key) ? [] : texts(item, `${path}/${key}`),
    );
  }
  return typeof value === 'string' ? [[path, value]] : [];
}

function workload(chart, kind, env: object[] = []) {
  const template = { spec: { containers: [{ name: 'app', image: 'app', env }] } };
  return new ApiObject(chart, kind, {
    apiVersion: kind === 'Job' ? 'batch/v1' : 'apps/v1',
    kind,
    metadata: { name: 'web' },
    spec: { template },
  });
}

const postgres = Engine.postgres('16');

const SHAPES = [
  ...BACKENDS.flatMap((backend) => [
    [
      `${backend} with a replica`,
      (chart) => new Database(chart, 'orders', { cloud: CLOUDS[backend](), engine: postgres, readReplicas: 1 }),
    ],
    [
      `${backend} on a shared network, with External Secrets`,
      (chart) => {
        const network = new Network(chart, 'orders-net', { cloud: CLOUDS[backend]() });
        return new Database(chart, 'orders', {
          cloud: CLOUDS[backend](),
          engine: postgres,
          network,
          credentials: Credentials.fromExternalSecrets(),
        });
      },
    ],
  ]),
  ...(['ack', 'crossplane-aws'] as const).map((backend) => [
    `Aurora on ${backend}`,
    (chart) => {
      const engine = Engine.auroraPostgres('16.4');
      return new Database(chart, 'orders', {
        cloud: CLOUDS[backend](),
        engine,
        readReplicas: 1,
        removalPolicy: RemovalPolicy.SNAPSHOT,
      });
    },
  ]),
  [
    'a restore on crossplane-aws, with External Secrets',
    (chart) => new Database(chart, 'orders', {
      cloud: CLOUDS['crossplane-aws'](),
      engine: postgres,
      source: DatabaseSource.snapshot('nightly'),
      credentials: Credentials.fromExternalSecrets(),
    }),
  ],
  ['a claim', (chart) => new DatabaseClaim(chart, 'orders', { group: 'platform.example.com', engine: postgres })],
] as [string, (chart) => Database][];

describe.each(SHAPES)('%s', (_, declare) => {
  const objects = synth((chart) => declare(chart).bindTo(workload(chart, 'Deployment')));

  test.each([
    [{ namePrefix: 'test-' }, /^test-orders/],
    [{ nameSuffix: '-test' }, /^orders.*-test$/],
    [{ namePrefix: 'test-', nameSuffix: '-eu', namespace: 'staging' }, /^test-orders.*-eu$/],
  ])('follows %j in every name', async (overlay: any, expected) => {
    const built = await build(objects, overlay);
    expect(built).toHaveLength(objects.length);
    // Every name here, of an object or in the cloud, starts with "orders". A pod's labels select nothing.
    const all = built
      .flatMap((object) => texts(object, object.kind))
      .filter(([path]) => !path.includes('/template/metadata/labels/'))
      // A folder in a pod keeps its name, and so does the record of the base's identifier.
      .filter(([path, text]) => !text.includes('/etc/database-ca/') && path !== 'ConfigMap/data/identifier');
    const names = all.filter(([, text]) => text.includes('orders'));
    expect(names.length).toBeGreaterThan(5);
    expect(names.filter(([, text]) => !expected.test(text))).toEqual([]);
    expect(new Set(all.filter(([path]) => path.endsWith('/namespace')).map(([, text]) => text))).toEqual(
      new Set([overlay.namespace ?? 'shop']),
    );
  });

  test('with --single-overlay, builds to what was synthesized, but for the annotations that repeat the spec', async () => {
    const expected = JSON.parse(JSON.stringify(objects, (key, value) => (key.includes('/stated-') ? undefined : value)));
    expect(sorted(await build(objects, {}, { options: ['--single-overlay'] }))).toEqual(sorted(expected));
  });
});

test.each(['ack', 'crossplane-aws', 'crossplane-gcp'] as const)(
  'a base on %s builds to exactly what was synthesized',
  async (backend) => {
    expect(sorted(await build(orders(backend)))).toEqual(sorted(orders(backend)));
  },
);

test("on Config Connector a base refers to its network's object instead of its name in the cloud", async () => {
  const expected = orders('kcc');
  expected.find(({ kind }) => kind === 'SQLInstance').spec.settings.ipConfiguration.privateNetworkRef = { name: 'orders' };
  expect(sorted(await build(orders('kcc')))).toEqual(sorted(expected));
});

describe.each([
  ['kustomize', 'build'],
  ['kubectl', 'kustomize'],
])('%s %s', (...command) => {
  test.each(BACKENDS)('fails on an overlay that would share the database on %s', async (backend) => {
    await expect(build(orders(backend), { namespace: 'staging' }, { command })).rejects.toThrow(
      /would-share-the-databases-of-the-base[^]*give-it-a-namePrefix-or-nameSuffix/,
    );
  });

  test('gives each of two overlays its own database', async () => {
    const identifiers: string[] = [];
    for (const name of ['dev', 'staging']) {
      const built = await build(orders('ack'), { namespace: name, nameSuffix: `-${name}` }, { command });
      identifiers.push(built.find(({ kind }) => kind === 'DBInstance').spec.dbInstanceIdentifier);
    }
    expect(identifiers).toEqual([
      expect.stringMatching(/^orders-prod-\w{8}-dev$/),
      expect.stringMatching(/^orders-prod-\w{8}-staging$/),
    ]);
  });
});

test("a single overlay may move the objects, and the cloud's names stay", async () => {
  const built = await build(orders('ack'), { namespace: 'staging', namePrefix: 'test-' }, { options: ['--single-overlay'] });
  expect(built.find(({ kind }) => kind === 'DBInstance').spec).toMatchObject({
    dbInstanceIdentifier: expect.stringMatching(/^orders-prod-\w{8}$/),
    masterUserPassword: { name: 'test-orders-connection', namespace: 'staging' },
  });
});

test("what only looks like a name stays: a SQL name, the user's own Secret and another Job's variable", async () => {
  const objects = synth((chart) => {
    const credentials = Credentials.fromSecret('mine', { username: 'orders' });
    new Database(chart, 'orders', {
      cloud: CLOUDS.kcc(),
      engine: postgres,
      identifier: 'orders',
      databaseName: 'orders',
      credentials,
    });
    workload(chart, 'Job', [{ name: 'PGDATABASE', value: 'orders' }]);
  });
  const built = await build(objects, { namePrefix: 'test-' });
  const spec = (kind, name) => built.find((object) => object.kind === kind && object.metadata.name === name).spec;
  expect(spec('SQLInstance', 'test-orders').resourceID).toBe('test-orders');
  expect(spec('SQLDatabase', 'test-orders').resourceID).toBe('orders');
  expect(spec('SQLUser', 'test-orders')).toMatchObject({
    resourceID: 'orders',
    password: { valueFrom: { secretKeyRef: { name: 'mine' } } },
  });
  expect(spec('Job', 'test-web').template.spec.containers[0].env).toEqual([{ name: 'PGDATABASE', value: 'orders' }]);
});

test('one overlay can hold two bases, and one build two overlays', async () => {
  const folder = folderWith({
    'dev/kustomization.yaml': JSON.stringify({ resources: ['../orders', '../users'], namespace: 'dev', namePrefix: 'dev-' }),
    'qa/kustomization.yaml': JSON.stringify({ resources: ['../orders', '../users'], namespace: 'qa', namePrefix: 'qa-' }),
  });
  for (const name of ['orders', 'users']) {
    await cli(['export', 'kustomize', fileOf(orders('ack', { name })), join(folder, name)]);
  }
  writeFileSync(join(folder, 'kustomization.yaml'), JSON.stringify({ resources: ['dev', 'qa'] }));
  const built: any[] = loadAll((await promisify(execFile)('kustomize', ['build', folder])).stdout);
  const instances = built
    .filter(({ kind }) => kind === 'DBInstance')
    .map(({ spec }) => {
      return `${spec.dbInstanceIdentifier.slice(0, -9)} ${spec.masterUserPassword.name}`;
    });
  expect(instances.sort()).toEqual(
    ['dev-orders', 'dev-users', 'qa-orders', 'qa-users'].map((name) => `${name}-prod ${name}-connection`),
  );
});

test("a pooler's names and selectors follow an overlay", async () => {
  const built = await build(synth((chart) => {
    const database = new Database(chart, 'orders', { cloud: CLOUDS.ack(), engine: postgres, jobs: { networkPolicy: true } });
    const options = { pooler: database.addPooler(), networkPolicy: true };
    database.addUser('web', { access: SqlAccess.READ_WRITE }).bindTo(workload(chart, 'StatefulSet'), options);
  }), { namePrefix: 'test-', namespace: 'staging' });
  const all = built.flatMap((object) => texts(object, object.kind));
  const valuesOf = (pattern: RegExp) => all.filter(([path]) => pattern.test(path)).map(([, text]) => text);
  expect(valuesOf(/cdk8s-cloud-database\/pooler$/)).toEqual(Array(13).fill('test-orders'));
  expect(valuesOf(/./).filter((text) => text.endsWith('orders-pooler'))).toEqual(Array(8).fill('test-orders-pooler'));
});

test("an overlay's users Job may delete that overlay's lock Job, which must run again when the users go", async () => {
  const [without, withUser] = await Promise.all([[], ['web']].map((names) => build(synth((chart) => {
    const database = new Database(chart, 'orders', { cloud: CLOUDS.ack(), engine: postgres });
    names.forEach((name) => database.addUser(name, { access: SqlAccess.READ_WRITE }));
  }, undefined, true), { namePrefix: 'test-', nameSuffix: '-eu', namespace: 'staging' })));
  const { name } = without.find(({ kind, metadata }) => kind === 'Job' && metadata.name.includes('-lock-')).metadata;
  expect(withUser.flatMap((object) => texts(object, object.kind)).filter(([, text]) => text.includes('orders-lock-'))).toEqual([
    [expect.stringMatching(/^Role.*resourceNames/), name],
    [expect.stringMatching(/^Job.*lock-job$/), name],
  ]);
});

describe('on an API server', () => {
  let plane: ControlPlane;
  beforeAll(async () => {
    plane = await ControlPlane.start({ crds: crdPaths(/^(rds|ec2)-controller/) });
  }, 300_000);
  afterAll(() => plane?.stop());

  test("an overlay's writer Job fills the overlay's Secret, with its own rights", async () => {
    const built = await build(orders('ack'), { namespace: 'staging', namePrefix: 'test-' });
    await plane.api.createNamespace('staging');
    await plane.api.applyAll(built);
    const writer = runJob(
      plane,
      built.find(({ kind }) => kind === 'Job'),
      { POLL_SECONDS: '0.2' },
    );
    await eventually(async () =>
      expect(await plane.api.secret('staging', 'test-orders-connection')).toHaveProperty('password'),
    );

    const instance = built.find(({ kind }) => kind === 'DBInstance');
    // The writer would wait for ACK to confirm the size of an instance that has an address already.
    await eventually(async () =>
      expect((await plane.api.get(instance)).metadata.annotations).toHaveProperty(['cdk8s-cloud-database/storage-applied']));
    const annotations = { 'rds.services.k8s.aws/last-applied-secret-reference': 'staging/test-orders-connection.password' };
    await plane.api.patch(instance, { metadata: { annotations } });
    await plane.api.patchStatus(instance, { endpoint: { address: 'db.example.com', port: 5432 } });
    for (const object of built.filter(({ apiVersion }) => /^(rds|ec2)\./.test(apiVersion))) {
      await plane.api.patchStatus(object, { conditions: [{ type: 'ACK.ResourceSynced', status: 'True' }] });
    }
    expect(await writer).toMatchObject({ exitCode: 0 });
    expect(await plane.api.secret('staging', 'test-orders-connection')).toMatchObject({ host: 'db.example.com' });
  });
});

test('diff takes what an overlay rewrites in our Jobs for no edit, and still sees a patch of their command', async () => {
  const overlay = {
    namePrefix: 'eu-',
    namespace: 'sales',
    labels: [{ pairs: { team: 'shop' }, includeTemplates: true }],
    images: [{ name: 'docker.io/library/node', newName: 'mirror.example.com/node' }],
  };
  const withUsers = (...names: string[]) => synth((chart) => {
    const database = new Database(chart, 'orders', { cloud: CLOUDS.ack(), engine: Engine.postgres('16') });
    names.forEach((name) => database.addUser(name, { access: SqlAccess.READ_WRITE }));
  });
  const before = await build(withUsers('web'), overlay);
  expect(await diffOf(before, await build(withUsers('web', 'bi'), overlay))).toMatchObject({ code: 0, danger: '', unknown: '' });

  const patch = JSON.stringify([{ op: 'replace', path: '/spec/template/spec/containers/0/command', value: ['env'] }]);
  const patched = await build(withUsers('web', 'bi'), { ...overlay, patches: [{ target: { kind: 'Job' }, patch }] });
  expect((await diffOf(before, patched)).unknown).toContain('orders:job: ');
});
