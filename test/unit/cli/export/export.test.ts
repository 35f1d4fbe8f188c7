import { appendFileSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Duration, Size } from 'cdk8s';
import { cli, folderWith } from '../cli';
import { BACKENDS, CLOUDS, fileOf, orders, synth, UNRELATED } from '../outputs';
import {
  Credentials,
  Database,
  DatabaseClaim,
  DatabasePlatform,
  DatabaseSource,
  Engine,
  Network,
  RemovalPolicy,
} from '../../../../src';

const contents = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

describe.each([
  ['kustomize', 'kustomization.yaml'],
  ['terraform', 'main.tf.json'],
])('export %s', (tool, file) => {
  const exportTo = (folder, objects = orders('ack')) => cli(['export', tool, fileOf(objects), folder]);

  test('writes the same bytes each time, replaces its own files and leaves others alone', async () => {
    const folder = folderWith({ 'notes.txt': 'mine' });
    expect(await exportTo(folder)).toEqual({
      code: 0,
      stdout: expect.stringContaining(`wrote ${join(folder, file)}\n`),
      stderr: '',
    });
    const first = contents(folder);
    writeFileSync(join(folder, file), first[file].replaceAll('\n', '\r\n'));
    expect((await exportTo(folder, orders('ack', { storage: Size.gibibytes(50) }))).code).toBe(0);
    expect(contents(folder)).not.toEqual(first);
    await exportTo(folder);
    expect(contents(folder)).toEqual({ ...first, 'notes.txt': 'mine' });
  });

  test('writes nothing where a file is not its own', async () => {
    const folder = folderWith({ [file]: 'mine' });
    expect(await exportTo(folder)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(`${file}: this file was not written by an export`),
    });
    expect(contents(folder)).toEqual({ [file]: 'mine' });
  });

  test('writes nothing over a file of its own that was edited, or through a link', async () => {
    const [folder, linked] = [folderWith(), folderWith()];
    await exportTo(folder);
    symlinkSync(join(folder, file), join(linked, file));
    expect((await exportTo(linked)).code).toBe(2);
    appendFileSync(join(folder, file), '# mine\n');
    const edited = contents(folder);
    expect(await exportTo(folder, orders('kcc'))).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('file was edited'),
    });
    expect(contents(folder)).toEqual(edited);
  });

  test('reads standard input, makes the folder, and lists the files as JSON', async () => {
    const folder = join(folderWith(), 'a', 'b');
    const { stdout } = await cli(['export', tool, '-', folder, '--json'], { stdin: JSON.stringify(UNRELATED) });
    expect(JSON.parse(stdout)).toEqual({ objects: 1, files: expect.arrayContaining([join(folder, file)]) });
  });

  test('leaves out what the cluster has added to live objects, and the passwords', async () => {
    const live = orders('ack').map(({ stringData, ...object }) => ({
      ...object,
      metadata: { ...object.metadata, uid: 'of-the-cluster', resourceVersion: 'of-the-cluster' },
      status: { phase: 'of-the-cluster' },
      ...(stringData && { data: { database: btoa('app'), password: 'of-the-cluster', uri: 'of-the-cluster' } }),
    }));
    const { spec } = live.find(({ kind }) => kind === 'Job');
    spec.selector = { matchLabels: { 'batch.kubernetes.io/controller-uid': 'of-the-cluster' } };
    Object.assign(spec.template.metadata.labels, spec.selector.matchLabels);
    const folder = folderWith();
    expect((await exportTo(folder, live)).code).toBe(0);
    const text = Object.values(contents(folder)).join();
    expect(text).toMatch(/"?database"?: (YXBw|"app")/);
    expect(text).not.toContain('of-the-cluster');
  });

  test('refuses bad input, an OUT inside IN, and a file as OUT', async () => {
    const [input, folder] = [fileOf(orders('ack')), folderWith()];
    for (const [argv, expected] of [
      [[join(folderWith({ 'a.yaml': 'a: b' }), 'a.yaml'), folder], /a.yaml:1: not a Kubernetes object/],
      [[folderWith(), folder], /no Kubernetes objects/],
      [[dirname(input), join(dirname(input), 'out')], /give a folder outside IN/],
      [[input, fileOf([UNRELATED])], /not a directory/],
    ] as const) {
      expect(await cli(['export', tool, ...argv])).toMatchObject({ code: 2, stderr: expect.stringMatching(expected) });
    }
    expect(readdirSync(folder)).toEqual([]);
  });
});

describe('export kustomize', () => {
  const exportBase = (objects, ...options) => cli(['export', 'kustomize', fileOf(objects), folderWith(), ...options]);

  test.each(BACKENDS)(
    'takes an adopted database on %s only for a single overlay, or gives each overlay its own',
    async (backend) => {
      const objects = orders(backend, {
        source: DatabaseSource.existing('legacy'),
        credentials: Credentials.fromSecret('mine', backend.endsWith('aws') || backend === 'ack' ? {} : { username: 'app' }),
        removalPolicy: RemovalPolicy.RETAIN,
        databaseName: 'app',
        backupRetention: Duration.days(7),
        storage: Size.gibibytes(20),
        highAvailability: false,
        parameters: {},
        publicAccessFrom: [],
        tags: {},
        queryInsights: false,
        aws: { instanceClass: 'db.m5.large' },
        gcp: { tier: 'db-f1-micro', sslMode: 'ENCRYPTED_ONLY', publicAddress: true, existingSettings: {} },
      });
      const refusal = {
        code: 2,
        stderr: expect.stringMatching(/adopts an existing RDS instance, so every overlay would share it/),
      };
      expect(await exportBase(objects)).toMatchObject(backend === 'ack' ? refusal : { code: 0 });
      expect((await exportBase(objects, '--single-overlay')).code).toBe(0);
    },
  );

  test("refuses a Cloud SQL instance whose teardown would hang on its network's object", async () => {
    const objects = orders('kcc', { removalPolicy: RemovalPolicy.DESTROY });
    expect(await exportBase(objects)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('must refer to its VPC network'),
    });
    const network = Network.fromGcp({ name: 'main' });
    expect((await exportBase(orders('kcc', { removalPolicy: RemovalPolicy.DESTROY, network }))).code).toBe(0);
  });

  test('refuses a reference across namespaces, unless the other side is exported apart', async () => {
    const objects = synth((chart) => {
      const network = new Network(chart, 'main', { cloud: CLOUDS.ack(), namespace: 'infra' });
      new Database(chart, 'orders', { cloud: CLOUDS.ack(), engine: Engine.postgres('16'), network });
    });
    expect(await exportBase(objects)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('refers to main in the namespace infra'),
    });
    expect((await exportBase(objects.filter(({ metadata }) => metadata.namespace === 'shop'))).code).toBe(0);
  });
});

describe('export terraform-state', () => {
  test.each(['{"version": 4, "serial": 1, "resources": [hunter2', '{"format_version": "1.0"}', 'null'])(
    'refuses %s without quoting it, and writes nothing',
    async (stdin) => {
      const folder = folderWith();
      const { code, stderr } = await cli(['export', 'terraform-state', '-', join(folder, 'new')], { stdin });
      expect([code, readdirSync(folder)]).toEqual([2, []]);
      expect(stderr).toMatch(/standard input: not Terraform state; give the output of "terraform state pull"\n$/);
    },
  );

  test('overwrites no file', async () => {
    const folder = folderWith({ state: '{"version": 4, "serial": 1, "resources": []}' });
    const before = contents(folder);
    expect((await cli(['export', 'terraform-state', join(folder, 'state'), join(folder, 'state')])).code).toBe(2);
    expect(contents(folder)).toEqual(before);
  });
});

describe('export terraform', () => {
  async function resourcesOf(objects, file = 'main.tf.json'): Promise<any[]> {
    const folder = folderWith();
    expect((await cli(['export', 'terraform', fileOf(objects), folder])).stderr).toBe('');
    const { resource } = JSON.parse(readFileSync(join(folder, file), 'utf8'));
    return Object.entries<object>(resource).flatMap(([type, ofType]) =>
      Object.entries(ofType).map(([name, body]) => ({ address: `${type}.${name}`, ...body })));
  }
  const kinds = (resources, has) => [...new Set(resources.filter(has).map(({ manifest }) => manifest?.kind ?? 'Secret'))].sort();

  test('prevents the destruction of what is retained, and only of that', async () => {
    const guarded = ({ lifecycle }) => lifecycle?.prevent_destroy;
    expect(kinds(await resourcesOf(orders('ack')), guarded)).toEqual([
      'DBInstance',
      'DBSubnetGroup',
      'RouteTable',
      'Secret',
      'SecurityGroup',
      'Subnet',
      'VPC',
    ]);
    expect(kinds(await resourcesOf(orders('ack', { removalPolicy: RemovalPolicy.DESTROY })), guarded)).toEqual([]);
  });

  test.each(BACKENDS)('on %s only the writer Job waits, for hours, once all else exists', async (backend) => {
    const resources = await resourcesOf(orders(backend, { readReplicas: 1 }));
    const [job, ...others] = resources.filter(({ wait }) => wait);
    expect(others).toEqual([]);
    expect(job).toMatchObject({ wait: { condition: [{ type: 'Complete', status: 'True' }] }, timeouts: { create: '3h' } });
    expect(job.depends_on).toEqual(
      resources
        .filter((resource) => resource !== job)
        .map(({ address }) => address)
        .sort(),
    );
  });

  test('a claim is guarded and awaited, and its XRD is in a module of its own', async () => {
    const group = 'platform.example.com';
    const objects = synth((chart) => {
      new DatabasePlatform(chart, 'databases', { group, offerings: [{ cloud: CLOUDS.ack() }] });
      new DatabaseClaim(chart, 'orders', { group, engine: Engine.postgres('16') });
    });
    expect((await resourcesOf(objects)).at(-1)).toMatchObject({
      wait: { condition: [{ type: 'Ready' }] },
      lifecycle: { prevent_destroy: true },
    });
    expect(kinds(await resourcesOf(objects, 'definitions/main.tf.json'), Boolean)).toEqual(['CompositeResourceDefinition']);
  });

  test('refuses to drop a guarded block, with which its prevent_destroy would go', async () => {
    const folder = folderWith();
    const exportTo = (objects) => cli(['export', 'terraform', fileOf(objects), folder]);
    await exportTo(orders('ack'));
    const renamed = orders('ack', { name: 'sales' });
    expect(await exportTo(renamed)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/no longer have .*DBInstance\/shop\/orders/),
    });
    expect((await exportTo(orders('ack', { removalPolicy: RemovalPolicy.DESTROY }))).code).toBe(0);
    expect((await exportTo(renamed)).code).toBe(0);
    rmSync(join(folder, 'main.tf.json'));
    expect((await exportTo([UNRELATED])).code).toBe(0);
  });

  test('asks for a namespace', async () => {
    const objects = synth(
      (chart) => new Database(chart, 'orders', { cloud: CLOUDS.ack(), engine: Engine.postgres('16') }),
      {},
    );
    const result = await cli(['export', 'terraform', fileOf(objects), folderWith()]);
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('has no namespace, and Terraform needs one') });

    const folder = folderWith();
    const others = [
      { ...UNRELATED, metadata: { name: 'a', namespace: 'blog' } },
      { ...UNRELATED, kind: 'Namespace', metadata: { name: 'shop' } },
    ];
    expect((await cli(['export', 'terraform', fileOf([...objects, ...others]), folder, '--namespace', 'shop'])).code).toBe(0);
    const { resource } = JSON.parse(contents(folder)['main.tf.json']);
    const resources = Object.values<any>({ ...resource.kubernetes_secret_v1, ...resource.kubernetes_manifest });
    expect(
      resources.map((each) => (each.manifest ?? each).metadata.namespace),
    ).toEqual([...objects.map(() => 'shop'), 'blog', undefined]);
    expect(await cli(['export', 'terraform', fileOf(objects), folder, '--namespace', 'Shop'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('--namespace is "Shop"'),
    });
  });
});
