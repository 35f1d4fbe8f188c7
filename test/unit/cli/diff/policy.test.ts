/** Platforms with a policy, on kro and behind KubeVela. */
import { Duration, Size } from 'cdk8s';
import { CLOUDS, diffOf, synth, UNRELATED } from '../outputs';
import {
  ClaimRuntime, DatabaseClaim, DatabasePlatform, DatabaseSize, Engine, KubeVelaComponent, RemovalPolicy,
} from '../../../../src';

const group = 'platform.example.com';
const gib = Size.gibibytes;

const claim = (props = {}, id = 'orders') =>
  synth((chart) => new DatabaseClaim(chart, id, { group, engine: Engine.postgres('16'), ...props }));

function platformOn(runtime: ClaimRuntime) {
  return (offering = {}, props = {}) =>
    synth(
      (chart) =>
        new DatabasePlatform(chart, 'all', { group, runtime, offerings: [{ cloud: CLOUDS.ack(), ...offering }], ...props }),
      {},
    );
}

describe.each([ClaimRuntime.CROSSPLANE, ClaimRuntime.KRO])('a policy on %s', (runtime) => {
  const platform = platformOn(runtime);
  const [open, loose, tight] = [undefined, 1000, 100].map((max) => platform({ limits: { maxStorage: max && gib(max) } }));
  const large = claim({ storage: gib(200) });

  test.each([
    ['new', open],
    ['tightened', loose],
  ])('that is %s names the claims that it would no longer accept', async (_, before) => {
    const claims = [...large, ...claim({}, 'small')];
    const { code, findings } = await diffOf([...before, ...claims], [...tight, ...claims]);
    expect(code).toBe(0);
    expect(findings.filter(({ id }) => id.endsWith(':policy'))).toMatchObject([
      {
        id: 'CloudDatabase/shop/orders:policy',
        message: expect.stringMatching(/no longer be accepted .* at most 100\. It keeps running/),
      },
    ]);
  });

  test('refuses a new claim beyond it, and an edit that goes further beyond it, but no other', async () => {
    const change = (before, after) => diffOf([...tight, ...before], [...tight, ...after]);
    expect((await change([], large)).danger).toContain('the platform refuses the claim: storageGiB must be at most 100');
    expect((await change(large, claim({ storage: gib(300) }))).danger).toContain('the platform refuses this edit');
    const other = await change(large, claim({ storage: gib(200), backupRetention: Duration.days(9) }));
    expect(other.findings.map(({ id }) => id)).toEqual(['CloudDatabase/shop/orders:backups']);
  });

  test('that is edited by hand cannot be judged', async () => {
    const after = structuredClone(tight);
    after.find(({ metadata }) => metadata.name.startsWith('policy.')).spec.validations.at(-1).expression = 'true';
    expect((await diffOf(loose, after)).verdict).toBe('unknown');
  });

  test("a claim is held to its offering's controller", async () => {
    const change = (before, after) => diffOf([...open, ...claim(before)], [...open, ...claim(after)]);
    expect((await change({ storage: gib(100) }, { storage: gib(105) })).danger).toContain(':storage-step: ');
    expect((await change({ engine: Engine.mysql('8.0') }, { engine: Engine.mysql('8.4') })).danger).toContain(
      ':version-ignored: ',
    );
    expect((await diffOf(open, [...open, ...claim({ offering: 'gcp' })])).danger).toContain('has no such offering');
    expect((await change({}, { offering: 'aws' })).code).toBe(0);
  });
});

describe('a policy', () => {
  const platform = (offering = {}) =>
    platformOn(ClaimRuntime.CROSSPLANE)({ ...offering, limits: { maxStorage: gib(500), ...offering.limits } });
  const plain = platform();
  const selector = { namespaceSelector: { matchLabels: { tier: 'prod' } } };
  const namespace = (tier) => ({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop', labels: { tier } } });
  const beyond = [
    namespace('lab'),
    ...claim({ size: DatabaseSize.LARGE, backupRetention: Duration.days(3), removalPolicy: RemovalPolicy.DESTROY }),
  ];

  test.each([
    [{ engines: [Engine.postgres('17')] }, 'engine and version must be one of postgresql 17', false],
    [{ closed: true }, 'no new claims are accepted', false],
    [{ limits: { maxSize: DatabaseSize.SMALL } }, 'size must be small or smaller', false],
    [selector, "a claim's namespace must have the labels tier in (prod)", true],
    [{ limits: { minBackupRetention: Duration.days(7) } }, 'backupRetentionDays must be at least 7', true],
    [{ limits: { requireHighAvailability: true } }, 'highAvailability must be true', true],
    [{ limits: { removalPolicies: [RemovalPolicy.RETAIN] } }, 'removalPolicy must be retain', true],
  ])('%j is said of a claim beyond it; dropping it is a danger only if it protects', async (offering, words, protects) => {
    const [before, after] = [plain, platform(offering)].map((objects) => [...objects, ...beyond]);
    const tightened = await diffOf(before, after);
    expect(tightened).toMatchObject({ code: 0, note: expect.stringContaining(`no longer be accepted as a new claim: ${words}`) });
    expect((await diffOf(after, before))[protects ? 'danger' : 'note']).toContain(`these limits no longer apply: ${words}`);
  });

  test("needs a claim's Namespace to tell whether that is selected", async () => {
    const selective = platform(selector);
    expect((await diffOf(selective, [...selective, ...claim()])).note).toContain(
      'diff cannot check that, since the Namespace is not in its input',
    );
    expect((await diffOf(selective, [...selective, namespace('prod'), ...claim()])).findings).toHaveLength(1);
  });

  test('with a broken annotation is bad input', async () => {
    const after = structuredClone(plain);
    after.find(({ metadata }) => metadata.name.startsWith('policy.')).metadata.annotations['cdk8s-cloud-database/policy'] = '{';
    await expect(diffOf(plain, after)).rejects.toThrow(/standard input:1: the annotation .* synthesize again/);
  });
});

test("a claim's read replicas may come, and their going is downtime", async () => {
  expect(await diffOf(claim(), claim({ readReplicas: 2 }))).toMatchObject({
    code: 0,
    note: expect.stringContaining('from 0 to 2'),
  });
  expect((await diffOf(claim({ readReplicas: 2 }), claim({ readReplicas: 1 }))).downtime).toContain('clients are cut off');
});

describe('a platform on kro', () => {
  const platform = platformOn(ClaimRuntime.KRO);
  const plain = platform();
  const both = (defaultOffering) =>
    platform({}, { offerings: [{ cloud: CLOUDS.ack() }, { cloud: CLOUDS.kcc() }], defaultOffering });
  const edited = (edit) => {
    const objects = structuredClone(plain);
    edit(objects[0].spec, objects);
    return objects;
  };

  test.each([
    [
      'another environment',
      () => platform({ cloud: CLOUDS.ack({ environment: 'live' }) }),
      /aws:cloud-name: .* new, empty resources/,
    ],
    ['a public address', () => platform({ publicAccessFrom: ['8.8.8.0/24'] }), /aws:public: for every claim/],
    ['another offering in its place', () => platform({ name: 'standard' }), /aws:removed: the offering is removed/],
    [
      'Crossplane in its place',
      () => platformOn(ClaimRuntime.CROSSPLANE)(),
      /ResourceGraphDefinition\S*:removed: without it, no claim/,
    ],
    ['another kind of scope', () => edited(({ schema }) => (schema.scope = 'Cluster')), /:scope: /],
    ['a dropped field', () => edited(({ schema }) => delete schema.spec.size), /spec.size is dropped/],
    [
      'another default',
      () => edited(({ schema: { spec } }) => (spec.storageGiB = spec.storageGiB.replace('default=20', 'default=30'))),
      /the default of spec.storageGiB becomes 30/,
    ],
    [
      'a template that is not ours',
      () => edited(({ resources }) => delete resources.find(({ id }) => id.startsWith('instance')).includeWhen),
      /effect on claims is unknown/,
    ],
    [
      'a dropped rule',
      () =>
        edited((_, objects) => objects.find(({ metadata }) => metadata.name.startsWith('rules.')).spec.validations.splice(1, 1)),
      /a validation rule against harmful claims is removed: .*no claim can delete another claim's/,
    ],
  ])('with %s is a danger', async (_, after, expected) => {
    expect((await diffOf(plain, after())).danger).toMatch(expected);
  });

  test('another window is harmless, and another instance class is downtime', async () => {
    expect(await diffOf(plain, platform({ backupWindow: { hour: 2 } }))).toMatchObject({
      code: 0,
      verdict: 'harmless',
      downtime: '',
    });
    const machine = await diffOf(plain, platform({ aws: { instanceClass: 'db.m5.large' } }));
    expect(machine).toMatchObject({ code: 0, downtime: expect.stringContaining(':machine: ') });
  });

  test('may gain an offering, but not change its default', async () => {
    const two = both('aws');
    expect(await diffOf(plain, two)).toMatchObject({ danger: '', unknown: '', note: expect.stringContaining('gcp is added') });
    expect((await diffOf(two, both('gcp'))).danger).toMatch(/^\S*:offering: the default offering changes from "aws" to "gcp".*$/);
  });
});

describe('KubeVela', () => {
  const definition = (props = {}) => synth((chart) => new KubeVelaComponent(chart, 'vela', { group, ...props }));
  const database = (properties = {}, name = 'orders', type = 'cloud-database') => ({
    name,
    type,
    properties: { engine: 'postgresql', version: '16', storageGiB: 100, ...properties },
  });
  const service = (secret, image = 'shop') => ({
    name: 'web',
    type: 'webservice',
    properties: { image, env: [{ name: 'DATABASE_URL', valueFrom: { secretKeyRef: { name: secret, key: 'uri' } } }] },
  });
  const app = (components, spec = {}, name = 'shop') => ({
    apiVersion: 'core.oam.dev/v1beta1',
    kind: 'Application',
    metadata: { name, namespace: 'shop' },
    spec: { components, ...spec },
  });
  const keep = { policies: [{ name: 'keep', type: 'garbage-collect', properties: { rules: [{ strategy: 'never' }] } }] };
  const rewritten = (from, to) => JSON.parse(JSON.stringify(definition()).replace(from, to));
  const two = [database(), database({}, 'sales')];

  test.each([
    ['another group', definition(), definition({ group: 'example.org' }), /:group: .* a new, empty database/],
    ['another type', definition(), definition({ type: 'sql' }), /cloud-database:removed: Applications/],
    ['a parameter that becomes required', definition(), rewritten('size?:', 'size:'), /:parameters: .* size changes/],
    ['less storage', [app([database()])], [app([database({ storageGiB: 50 })])], /CloudDatabase\/shop\/orders:storage-shrunk/],
    ['a renamed component', [app([database()])], [app([database({}, 'sales')])], /looks renamed to shop\/sales/],
    ['a renamed Application', [app([database()])], [app([database()], {}, 'site')], /Application\/shop\/shop:removed: .* orders/],
    ['a dropped garbage-collect rule', [app([database()], keep)], [app([database()])], /:removal-policy: /],
    [
      'a dropped component of a type that the input defines',
      [...definition({ type: 'sql' }), app([database({}, 'orders', 'sql')])],
      [...definition({ type: 'sql' }), app([])],
      /orders:removed: deleting the claim/,
    ],
    [
      'a service that reads another Secret',
      [app([...two, service('orders-connection')])],
      [app([...two, service('sales-connection')])],
      /moves from CloudDatabase\/shop\/orders to CloudDatabase\/shop\/sales/,
    ],
  ])('%s is a danger', async (_, before, after, expected) => {
    expect((await diffOf(before, after)).danger).toMatch(expected);
  });

  test('a template that makes another claim cannot be judged', async () => {
    expect((await diffOf(definition(), rewritten('context.name', 'context.appName'))).verdict).toBe('unknown');
  });

  test('a new Application, its definition and another image are harmless', async () => {
    const [before, after] = ['shop', 'shop:2'].map((image) => [app([database(), service('orders-connection', image)])]);
    expect(await diffOf([UNRELATED], before)).toMatchObject({
      code: 0,
      note: expect.stringContaining('postgresql 16, size small'),
    });
    expect(await diffOf(before, [...definition(), ...after])).toMatchObject({ code: 0, verdict: 'harmless' });
  });
});
