import { checkPairs, declaredProps, neverAccepted, usedProps } from '../clouds/sweep/coverage';
import { databaseFactors, REQUEST_FACTORS } from '../clouds/sweep/factors';
import { nest, pairwise, Settings } from '../clouds/sweep/pairwise';
import { CLOUDS, compositeOf, crdsIn, GROUP, refusals, synth } from '../support';
import { ControlPlane, eventually, KubeObject } from '../../support';
import { crdPaths } from '../../../scripts/crds';
import { ClaimRuntime, DatabaseClaim, DatabasePlatform, DatabasePlatformProps, Engine } from '../../../src';

/** A platform with no default offering. */
const UNDECIDED = 'undecided.example.com';

/** A platform that allows what a claim may ask for only where its offering says so. */
const GENEROUS = 'generous.example.com';

const PLATFORMS: DatabasePlatformProps[] = [
  {
    group: GROUP,
    offerings: [
      { cloud: CLOUDS.ack },
      { cloud: CLOUDS.kcc },
      { name: 'anything', cloud: CLOUDS['crossplane-aws'] },
    ],
    defaultOffering: 'aws',
    legacyClaims: true,
  },
  {
    group: UNDECIDED,
    offerings: [{ cloud: CLOUDS.ack }, { cloud: CLOUDS.kcc }],
    existingFunction: 'templating',
    runtime: ClaimRuntime.CROSSPLANE,
  },
  {
    group: GENEROUS,
    offerings: [{ cloud: CLOUDS['crossplane-aws'], limits: { maxReadReplicas: 5 } }],
    jobs: { assignedUser: true, networkPolicy: true },
    writerImage: 'registry.example.com/node:24-alpine',
    sqlImage: 'registry.example.com/sql-clients:1',
  },
];
const platforms = PLATFORMS.flatMap((props) => synth('ignored', (chart) => new DatabasePlatform(chart, 'databases', props)));

let plane: ControlPlane;
let claims = 0;

beforeAll(async () => {
  plane = await ControlPlane.start({ crds: crdPaths(/^(crossplane|function-go-templating|external-secrets)\//) });
  await plane.api.applyAll(platforms);
  await plane.api.installCrds(crdsIn(platforms));
  await Promise.all(['shop', 'other'].map((namespace) => plane.api.createNamespace(namespace)));
});
afterAll(() => plane?.stop());

test("the platforms set every prop, and the function's own schema takes their input", async () => {
  const used = PLATFORMS.flatMap(usedProps);
  expect(declaredProps('DatabasePlatformProps').filter((prop) => !prop.includes('.') && !used.includes(prop))).toEqual([]);

  const inputs = platforms
    .filter(({ kind }) => kind === 'Composition')
    .map(({ metadata: { name }, spec }) => ({ ...spec.pipeline[0].input, metadata: { name, namespace: 'shop' } }));
  expect(inputs).toHaveLength(9);
  expect(await refusals(plane.api, inputs)).toEqual([]);
});

test("a pairwise sweep of DatabaseClaim's props is accepted", async () => {
  const factors = { ...REQUEST_FACTORS, offering: [undefined, 'anything'], legacy: [undefined, true, false] };
  const companions = () => ({ group: GROUP, engine: Engine.postgres('16') });
  const build = (settings: Settings) => synth('shop', (chart) => new DatabaseClaim(chart, 'orders', nest(settings) as any));
  const sweep = pairwise(factors, companions, () => true);

  expect(neverAccepted(factors, sweep)).toEqual([]);
  expect(checkPairs(factors, sweep)).toBe(1);
  const others = Object.entries(databaseFactors('ack')).filter(([prop]) => /^(secretStore|extensions|jobs|\w+Image)$/.test(prop));
  const extras = Object.fromEntries(others.map(([prop, [, value]]) => [prop, value]));
  const source = { claim: 'other', time: '2026-03-01T12:00:00Z' };
  const full = { ...companions(), ...extras, group: GENEROUS, readReplicas: 2, verifyServer: true, source };
  const used = [...sweep.cases, full].map(nest).flatMap(usedProps);
  expect(declaredProps('DatabaseClaimProps').filter((prop) => !used.includes(prop))).toEqual([]);
  const objects = sweep.cases.flatMap(build);
  expect(await refusals(plane.api, [...objects, ...objects.map(compositeOf), ...build(full)])).toEqual([]);
});

describe.each(['CloudDatabase', 'CloudDatabaseClaim'])('a hand-written %s', (kind) => {
  const machinery = (fields: object) => (kind === 'CloudDatabase' ? { crossplane: fields } : fields);
  const offering = (name: string) => machinery({ compositionSelector: { matchLabels: { [`${GROUP}/offering`]: name } } });
  const settledOn = (name: string) =>
    machinery({ compositionRef: { name: `${name}.${kind === 'CloudDatabase' ? '' : 'x'}clouddatabases.${GROUP}` } });
  const claim = (spec: object, name = `claim-${++claims}`): KubeObject => ({
    apiVersion: `${GROUP}/v1alpha1`,
    kind,
    metadata: { name, namespace: 'shop' },
    spec: { engine: 'postgresql', version: '16', ...spec },
  });
  const MYSQL = { engine: 'mysql', version: '8.0' };

  test('needs only an engine and a version, and is retained by default', async () => {
    expect((await plane.api.apply(claim({}))).spec).toMatchObject({
      size: 'small',
      storageGiB: 20,
      backupRetentionDays: 7,
      databaseName: 'app',
      removalPolicy: 'retain',
    });
  });

  test.each([
    [{ engine: 'postgres' }, 'supported values: "postgresql", "mysql"'],
    [{ engine: undefined }, 'spec.engine: Required'],
    [{ version: undefined }, 'spec.version: Required'],
    [{ version: 16 }, 'expected string'],
    [{ version: 'latest' }, 'spec.version'],
    [{ version: '8.4' }, 'version is not a version of postgresql'],
    [{ engine: 'mysql', version: '8' }, 'version is not a version of mysql'],
    [{ size: 'huge' }, 'spec.size'],
    [{ storageGiB: 15 }, 'in the offering aws, storageGiB must be from 20'],
    [{ storageGiB: 20.5 }, 'storageGiB'],
    [{ backupRetentionDays: 36 }, 'backupRetentionDays must be from 0 to 35'],
    [{ databaseName: 'my-db' }, 'spec.databaseName'],
    [{ databaseName: 'Template1' }, 'databaseName is reserved'],
    [{ removalPolicy: 'Delete' }, 'spec.removalPolicy'],
    [{ secretName: 'My_Secret' }, 'spec.secretName'],
    [{ passwordGeneration: -1 }, 'spec.passwordGeneration'],
    [{ storage: 20 }, 'field not declared in schema'],
    [offering('azure'), 'there is no such offering: use one of aws, gcp, anything'],
    [{ ...offering('gcp'), removalPolicy: 'snapshot' }, 'cannot take a final backup'],
    [{ ...settledOn('gcp'), removalPolicy: 'snapshot' }, 'cannot take a final backup'],
    [{ ...offering('gcp'), ...MYSQL, highAvailability: true, backupRetentionDays: 0 }, 'needs backups'],
  ])('is refused with %j', async (spec, message) => {
    expect(await refusals(plane.api, [claim(spec)])).toEqual([expect.stringContaining(message)]);
  });

  test.each(['1st', 'a.b'])('is refused the name %s, which the cloud would refuse', async (name) => {
    expect(await refusals(plane.api, [claim({}, name)])).toEqual([expect.stringContaining('cannot be used in the cloud')]);
  });

  test.each([
    [{}, MYSQL, 'engine cannot change'],
    [{}, { databaseName: 'other' }, 'databaseName cannot change'],
    [{ storageGiB: 100 }, { storageGiB: 99 }, 'storageGiB cannot shrink'],
    [{ storageGiB: 100 }, { storageGiB: null }, 'storageGiB cannot shrink'],
    [{}, { version: '15' }, 'version cannot go down'],
    [{ version: '16.10' }, { version: '16.9' }, 'version cannot go down'],
    [{ ...MYSQL, version: '8.4.5' }, { version: '8.0.40' }, 'version cannot go down'],
    [MYSQL, { version: '8.4' }, 'go to a full version first'],
    [{ passwordGeneration: 2 }, { passwordGeneration: 1 }, 'passwordGeneration cannot go down'],
    [{}, { secretName: 'other' }, 'secretName cannot change'],
    [{ secretName: 'mine' }, { secretName: null }, 'secretName cannot change'],
    [{}, offering('gcp'), 'the offering cannot change'],
    [offering('gcp'), offering('aws'), 'the offering cannot change'],
    [settledOn('aws'), offering('gcp'), 'the offering cannot change'],
    [settledOn('aws'), settledOn('gcp'), 'the offering cannot change'],
    [settledOn('gcp'), machinery({ compositionRef: null }), 'the offering cannot change'],
  ])('with %j is refused the edit %j', async (spec, edit, message) => {
    const live = await plane.api.apply(claim(spec));
    await expect(plane.api.patch(live, { spec: edit })).rejects.toThrow(message);
  });

  test.each([
    [{}, { size: 'micro', storageGiB: 22, highAvailability: true, backupRetentionDays: 0, passwordGeneration: 1 }],
    [{ version: '16.9' }, { version: '16.10' }],
    [{ version: '16.9' }, { version: '17.1' }],
    [{ version: '16.9' }, { version: '16' }],
    [MYSQL, { version: '8.4.5' }],
    [{ ...MYSQL, ...offering('gcp') }, { version: '8.4' }],
    [{}, settledOn('aws')],
    [offering('gcp'), settledOn('gcp')],
    [machinery({ compositionSelector: { matchLabels: { [`${GROUP}/cloud`]: 'gcp' } } }), settledOn('gcp')],
  ])('with %j takes the edit %j', async (spec, edit) => {
    const live = await plane.api.apply(claim(spec));
    expect((await plane.api.patch(live, { spec: edit })).spec).toMatchObject(edit);
  });

  test('takes no edit that Crossplane could not pass on to its composite', async () => {
    const written = claim({});
    const spec = { secretName: `${written.metadata.name}-connection` };
    const outcomes: string[] = [];
    for (const object of await plane.api.applyAll([written, compositeOf(written)])) {
      outcomes.push(
        await plane.api.patch(object, { spec }).then(
          () => 'taken',
          () => 'refused',
        ),
      );
    }
    expect(outcomes).not.toEqual(['taken', 'refused']);
  });

  test('cannot be deleted while it is retained, and can once its policy has changed', async () => {
    // The policy takes a moment to come into force.
    await eventually(async () => expect(plane.api.delete(await plane.api.apply(claim({})))).rejects.toThrow('is retained'));
    const written = claim({});
    const [live, composite] = await plane.api.applyAll([written, compositeOf(written)]);
    await expect(plane.api.delete(composite)).rejects.toThrow('is retained');
    const collection = `/apis/${GROUP}/v1alpha1/namespaces/shop/${kind.toLowerCase()}s`;
    await expect(plane.api.request('DELETE', collection)).rejects.toThrow('is retained');

    await plane.api.patch(live, { spec: { removalPolicy: 'snapshot' } });
    await plane.api.delete(live);
    expect(await plane.api.find(live)).toBeUndefined();
  });
});

test('with several offerings and no default, a claim must name one', async () => {
  const claim = (offering?: string) =>
    synth(
      'shop',
      (chart) => new DatabaseClaim(chart, 'orders', { group: UNDECIDED, engine: Engine.postgres('16'), offering }),
    );
  expect(await refusals(plane.api, claim())).toEqual([expect.stringContaining('there is no default offering')]);
  expect(await refusals(plane.api, claim('gcp'))).toEqual([]);
});
