import { Duration, Size } from 'cdk8s';
import { Database, DatabasePlatform, DatabaseSize, Engine, Network, RemovalPolicy } from 'cdk8s-cloud-database';
import {
  CLOUDS, compositionOf, crdsIn, GROUP as group, isCloudResource, READER_HOST, Reconciler, refusals, synth,
} from '../support';
import { ControlPlane, eventually, KubeObject } from '../../support';
import { crdPaths } from '../../../scripts/crds';
import { isWithin, limitsOf } from '../../../src/claims/policy/limits';

const network = Network.fromAws({ vpcId: 'vpc-0a1b2c3d', subnetIds: ['subnet-0a', 'subnet-0b'], cidr: '10.0.0.0/16' });
const POLICY = {
  engines: [Engine.postgres('17'), Engine.mysql('8.4')],
  namespaceSelector: { matchLabels: { tier: 'prod' }, matchExpressions: [{ key: 'team', operator: 'NotIn', values: ['lab'] }] },
  limits: {
    maxStorage: Size.gibibytes(500),
    maxSize: DatabaseSize.MEDIUM,
    minBackupRetention: Duration.days(7),
    requireHighAvailability: true,
    removalPolicies: [RemovalPolicy.RETAIN, RemovalPolicy.SNAPSHOT],
    maxReadReplicas: 2,
  },
};

function platform(strict: object, open = {}): KubeObject[] {
  const offerings = [
    { name: 'strict', ...strict },
    { name: 'open', ...open },
  ].map((each) => ({ cloud: CLOUDS.ack, network, ...each }));
  const props = { group, offerings, defaultOffering: 'strict', legacyClaims: true };
  return synth(undefined, (chart) => new DatabasePlatform(chart, 'databases', props));
}

let plane: ControlPlane;
let count = 0;

function claim(spec = {}, namespace = 'shop', kind = 'CloudDatabase'): KubeObject {
  const metadata = { name: `claim-${++count}`, namespace };
  return {
    apiVersion: `${group}/v1alpha1`,
    kind,
    metadata,
    spec: { engine: 'postgresql', version: '17', highAvailability: true, ...spec },
  };
}

const select = (matchLabels: object) => ({ crossplane: { compositionSelector: { matchLabels } } });
const OPEN = select({ [`${group}/offering`]: 'open' });
const BEYOND = {
  version: '15',
  storageGiB: 1000,
  size: 'xlarge',
  backupRetentionDays: 3,
  highAvailability: false,
  removalPolicy: 'destroy',
  readReplicas: 4,
};

/** Claims that were made before the policy. */
let old: KubeObject[];

beforeAll(async () => {
  plane = await ControlPlane.start({ crds: crdPaths(/^crossplane\//) });
  await plane.api.createNamespace('shop', { tier: 'prod' });
  await plane.api.createNamespace('lab', { tier: 'prod', team: 'lab' });
  await plane.api.createNamespace('plain');
  await plane.api.installCrds(crdsIn(platform(POLICY)));
  old = await plane.api.applyAll(Array.from({ length: 3 }, () => claim(BEYOND, 'plain')));
  await plane.api.applyAll(platform(POLICY));
  await eventually(async () =>
    expect(await refusals(plane.api, [claim(BEYOND), claim(BEYOND, 'shop', 'CloudDatabaseClaim')])).toHaveLength(2),
  );
});
afterAll(() => plane?.stop());

describe.each(['CloudDatabase', 'CloudDatabaseClaim'])('a new %s', (kind) => {
  test.each([
    [{ version: '11' }, 'engine and version must be one of postgresql 17, mysql 8.4'],
    [{ version: '170' }, 'version'],
    [{ engine: 'mysql', version: '8.0' }, 'engine and version must be one of'],
    [{ storageGiB: 501 }, 'in the offering strict, storageGiB must be at most 500'],
    [{ size: 'large' }, 'size must be medium or smaller'],
    [{ backupRetentionDays: 6 }, 'backupRetentionDays must be at least 7'],
    [{ highAvailability: false }, 'highAvailability must be true'],
    [{ highAvailability: undefined }, 'highAvailability must be true'],
    [{ removalPolicy: 'destroy' }, 'removalPolicy must be retain or snapshot'],
    [{ readReplicas: 3 }, 'readReplicas must be at most 2'],
  ])('is refused with %j', async (spec, message) => {
    expect(await refusals(plane.api, [claim(spec, 'shop', kind)])).toEqual([expect.stringContaining(message)]);
  });

  test.each(['plain', 'lab'])('is refused in the namespace %s', async (namespace) => {
    expect(await refusals(plane.api, [claim({}, namespace, kind)]))
      .toEqual([expect.stringContaining('must have the labels tier in (prod), team notin (lab)')]);
  });

  test('is taken at the limits', async () => {
    const specs = [
      {},
      { version: '17.6', storageGiB: 500, size: 'medium', readReplicas: 2 },
      { engine: 'mysql', version: '8.4.7' },
    ];
    expect(await refusals(plane.api, specs.map((spec) => claim(spec, 'shop', kind)))).toEqual([]);
  });
});

test("another offering has its own limits, and no other label leads round an offering's", async () => {
  expect(await refusals(plane.api, [claim({ ...BEYOND, ...OPEN, readReplicas: 0 }, 'plain')])).toEqual([]);
  expect(await refusals(plane.api, [claim({ ...OPEN, readReplicas: 1 })])).toEqual([
    expect.stringContaining('readReplicas must be 0'),
  ]);
  expect(await refusals(plane.api, [claim({ ...BEYOND, ...select({ [`${group}/cloud`]: 'aws' }) })]))
    .toEqual([expect.stringContaining('select the offering by the label')]);
});

test('diff and the API server agree on which claims are within the limits', async () => {
  const stored = platform(POLICY).map(({ metadata }) => metadata.annotations?.['cdk8s-cloud-database/policy']).find(Boolean);
  const limits = limitsOf(JSON.parse(stored!).offerings.strict);
  const claims = [{}, { version: '17.6' }, ...Object.entries(BEYOND).map((entry) => Object.fromEntries([entry]))].map((spec) =>
    claim(spec),
  );
  const taken = await Promise.all(claims.map(async (each) => (await refusals(plane.api, [each])).length === 0));
  expect(claims.map(({ spec }) => limits.every((limit) => isWithin(limit, spec)))).toEqual(taken);
  expect(new Set(taken).size).toBe(2);
});

describe('a claim from before the policy', () => {
  test('can be applied again, rotated, brought closer to the limits and deleted', async () => {
    await plane.api.apply({ ...claim(BEYOND, 'plain'), metadata: { name: old[0].metadata.name, namespace: 'plain' } });
    const edit = { passwordGeneration: 1, size: 'large', backupRetentionDays: 5, readReplicas: 3 };
    expect((await plane.api.patch(old[0], { spec: edit })).spec).toMatchObject({ ...BEYOND, ...edit });
    await plane.api.delete(old[0]);
    expect(await plane.api.find(old[0])).toBeUndefined();
  });

  test.each([{ storageGiB: 2000 }, { backupRetentionDays: 2 }, { readReplicas: 5 }])('cannot go on to %j', async (spec) => {
    await expect(plane.api.patch(old[1], { spec })).rejects.toThrow('in the offering strict,');
  });

  test('can be upgraded only to a version that is offered', async () => {
    await plane.api.patch(old[1], { spec: { readReplicas: 0 } });
    await expect(plane.api.patch(old[1], { spec: { version: '16' } })).rejects.toThrow('in the offering strict,');
    expect((await plane.api.patch(old[1], { spec: { version: '17' } })).spec.version).toBe('17');
  });
});

test('a mistake can be corrected only while the status says that no database exists', async () => {
  const live = await plane.api.apply(claim({ ...OPEN, version: '61', storageGiB: 2000 }));
  const correction = { spec: { engine: 'mysql', version: '8.4', storageGiB: 20, databaseName: 'shop' } };
  await expect(plane.api.patch(live, correction)).rejects.toThrow('engine cannot change');
  await plane.api.patchStatus(live, { correctable: true });
  expect((await plane.api.patch(live, correction)).spec).toMatchObject(correction.spec);
});

test('a closed offering takes no new claim, and its live ones can be edited', async () => {
  const live = await plane.api.apply(claim(OPEN));
  await plane.api.applyAll(platform(POLICY, { closed: true }));
  await eventually(async () =>
    expect(await refusals(plane.api, [claim(OPEN)])).toEqual([expect.stringContaining('no new claims are accepted')]));
  expect((await plane.api.patch(live, { spec: { size: 'large' } })).spec.size).toBe('large');
});

describe('the Composition', () => {
  const offering = {
    sizes: { small: 'db.m7g.large' },
    engineParameters: { postgres: { work_mem: '8192' }, mysql: { long_query_time: '2' } },
    tagsFromLabels: ['cost-center', 'example.com/team'],
    limits: { maxReadReplicas: 2 },
  };
  const composition = compositionOf(platform(offering), 'strict');
  const reconcilerOf = (spec: object) => new Reconciler(composition, {
    ...claim({ highAvailability: false, ...spec }),
    metadata: { name: 'orders', namespace: 'shop', labels: { 'example.com/team': 'payments' } },
  });
  const byName = (objects: KubeObject[]) =>
    Object.fromEntries(objects.filter(isCloudResource).map(({ kind, metadata, spec }) => [`${kind}/${metadata.name}`, spec]));

  test.each([
    [Engine.postgres('17'), { engine: 'postgresql', version: '17' }, offering.engineParameters.postgres],
    [Engine.mysql('8.4'), { engine: 'mysql', version: '8.4' }, offering.engineParameters.mysql],
  ])("gives the offering's class, the engine's parameters, tags from labels and replicas", async (engine, spec, parameters) => {
    const reconciler = reconcilerOf({ ...spec, readReplicas: 2 });
    await reconciler.advance();
    const tags = { team: 'payments', 'cost-center': 'none' };
    const props = {
      cloud: CLOUDS.ack,
      network,
      engine,
      parameters,
      tags,
      readReplicas: 2,
      aws: { instanceClass: 'db.m7g.large' },
    };
    expect(byName(Object.values(reconciler.objects))).toEqual(
      byName(synth('shop', (chart) => new Database(chart, 'orders', props))),
    );
    expect(reconciler.secret['reader-host']).toBe(READER_HOST);

    reconciler.edit({ readReplicas: 0 });
    await reconciler.advance();
    expect(Object.values(reconciler.objects).filter(({ kind }) => kind === 'DBInstance')).toHaveLength(1);
    expect(reconciler.secret).not.toHaveProperty('reader-host');
  });

  test('calls a claim correctable when its creation is refused, and never once it has been ready', async () => {
    const refused = reconcilerOf({});
    await refused.advance(() => refused.objects.instance);
    const born = refused.fork();
    refused.report('failed', ['instance']);
    expect((await refused.reconcile()).status.correctable).toBe(true);

    await born.advance();
    born.report('failed', ['instance']);
    expect((await born.reconcile()).status.correctable).toBeFalsy();
  });
});
