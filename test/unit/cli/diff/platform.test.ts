import { join } from 'node:path';
import { Duration, Size } from 'cdk8s';
import { cli, folderWith } from '../cli';
import { asReleased, BACKENDS, CLOUDS, diffOf, fileOf, synth, UNRELATED } from '../outputs';
import { DatabaseClaim, DatabasePlatform, DatabaseSize, Engine, Network, RemovalPolicy } from '../../../../src';

const group = 'platform.example.com';

const claim = (props = {}) =>
  synth((chart) => new DatabaseClaim(chart, 'orders', { group, engine: Engine.postgres('16'), ...props }));
const platform = (offerings, props = {}) =>
  synth((chart) => new DatabasePlatform(chart, 'databases', { group, offerings, ...props }), {});

describe('a claim', () => {
  test.each([
    [{ offering: 'aws' }, { offering: 'gcp' }, /:offering: the offering changes from "aws" to "gcp"/],
    [{}, { offering: 'gcp' }, /from the default to "gcp"/],
    [{ legacy: true, offering: 'aws' }, { legacy: true, offering: 'gcp' }, /:offering: /],
    [{}, { legacy: true }, /:removed: /],
    [{}, { group: 'other.example.com' }, /:removed: /],
    [{}, { name: 'sales' }, /looks renamed to shop\/sales/],
    [{}, { engine: Engine.mysql('8.4') }, /:engine: /],
    [{}, { engine: Engine.postgres('15') }, /version-lowered/],
    [{}, { secretName: 'db' }, /:secretName: /],
    [{ storage: Size.gibibytes(50) }, {}, /storage-shrunk/],
    [{}, { backupRetention: Duration.days(0) }, /backups are turned off/],
    [{}, { removalPolicy: RemovalPolicy.SNAPSHOT }, /removal-policy: .* after a final snapshot/],
    [{ removalPolicy: RemovalPolicy.SNAPSHOT }, { removalPolicy: RemovalPolicy.DESTROY }, /removal-policy: .* with all its data/],
  ])('%j to %j is a danger', async (before, after, expected) => {
    expect((await diffOf(claim(before), claim(after))).danger).toMatch(expected);
  });

  test('can grow', async () => {
    const result = await diffOf(
      claim(),
      claim({ size: DatabaseSize.LARGE, storage: Size.gibibytes(50), engine: Engine.postgres('17') }),
    );
    expect(result).toMatchObject({ code: 0, downtime: expect.stringMatching(/major upgrade[^]*instance class changes/) });
  });

  test("written by hand has the schema's defaults", async () => {
    const byHand = (spec) => [
      { ...claim()[0], metadata: { name: 'orders' }, spec: { engine: 'postgresql', version: '16', ...spec } },
    ];
    expect((await diffOf(byHand({}), byHand({ storageGiB: 20, secretName: 'orders-connection' }))).findings).toEqual([]);
    expect((await diffOf(byHand({ storageGiB: 50 }), byHand({}))).danger).toMatch(/from 50 to 20 GiB/);
    expect((await diffOf(byHand({}), [UNRELATED])).danger).toMatch(/deleting the claim is refused/);
  });
});

describe.each(BACKENDS)('an offering on %s', (backend) => {
  const cloud = CLOUDS[backend]();
  const onAws = ['ack', 'crossplane-aws'].includes(backend);
  const network = onAws
    ? Network.fromAws({ vpcId: 'vpc-0123abcd', subnetIds: ['subnet-0123abcd', 'subnet-4567abcd'], cidr: '10.0.0.0/16' })
    : Network.fromGcp({ name: 'main' });
  const change = (after) => diffOf(platform([{ cloud }]), platform([{ cloud, ...after }]));

  test.each([
    [
      'another environment',
      { cloud: CLOUDS[backend]({ environment: 'live' }) },
      /:cloud-name: .* every claim gets new, empty resources/,
    ],
    [
      'another region',
      { cloud: CLOUDS[backend]({ region: onAws ? 'us-east-2' : 'europe-west4' }) },
      /instance:region: for every claim/,
    ],
    ['another network', { network }, /:removed: for .* a database depends on it/],
    ['a public address', { publicAccessFrom: ['8.8.8.0/24'] }, /:public: for every claim, the database gets a public address/],
    ['another name', { name: 'standard' }, /:removed: the offering is removed/],
  ])('%s is a danger', async (_, after, expected) => {
    expect((await change(after)).danger).toMatch(expected);
  });

  test('a backup window is harmless, and another instance class is downtime', async () => {
    expect(await change({ backupWindow: { hour: 2 } })).toMatchObject({ code: 0, verdict: 'harmless', downtime: '' });
    const machine = await change({ aws: { instanceClass: 'db.m5.large' }, gcp: { tier: 'db-custom-4-16384' } });
    expect(machine).toMatchObject({ code: 0, downtime: expect.stringContaining(':machine: ') });
  });
});

describe('a platform', () => {
  const offerings = [{ cloud: CLOUDS.ack() }, { cloud: CLOUDS.kcc() }];
  const edited = (kind, edit) => {
    const objects = platform([offerings[0]]);
    edit(objects.find((object) => object.kind === kind).spec);
    return diffOf(platform([offerings[0]]), objects);
  };
  const fields = (spec) => spec.versions[0].schema.openAPIV3Schema.properties.spec;

  test('may gain an offering and legacy claims, but not change its default', async () => {
    const both = platform(offerings, { defaultOffering: 'aws', legacyClaims: true });
    expect(await diffOf(platform([offerings[0]]), both)).toMatchObject({ danger: '', verdict: 'harmless' });
    expect((await diffOf(both, platform(offerings, { defaultOffering: 'gcp', legacyClaims: true }))).danger).toMatch(
      /:offering: /,
    );
  });

  test('needs every one of its objects', async () => {
    const objects = platform([offerings[0]]);
    expect((await diffOf(objects, [UNRELATED])).dangerIds).toHaveLength(objects.length);
  });

  test.each([
    [(spec) => (fields(spec).properties.storageGiB.default = 10), /the default of spec.storageGiB becomes 10/],
    [(spec) => (fields(spec).properties.storageGiB.maximum = 100), /spec.storageGiB now has a maximum of 100/],
    [(spec) => fields(spec).properties.size.enum.pop(), /spec.size now accepts only/],
    [(spec) => delete fields(spec).properties.highAvailability, /spec.highAvailability is dropped/],
    [(spec) => fields(spec).required.push('secretName'), /spec now requires secretName/],
    [
      (spec) => delete fields(spec)['x-kubernetes-validations'],
      /a validation rule against harmful claims is removed: .*cannot go down/,
    ],
    [(spec) => (spec.versions[0].name = 'v1'), /v1alpha1 is no longer served/],
    [(spec) => (spec.scope = 'Cluster'), /:scope: /],
  ])('XRD change %# is a danger', async (edit, expected) => {
    expect((await edited('CompositeResourceDefinition', edit)).danger).toMatch(expected);
  });

  test('a rewritten rule against harmful edits cannot be judged', async () => {
    const result = await edited('CompositeResourceDefinition', (spec) => {
      const rules = spec.versions[0].schema.openAPIV3Schema['x-kubernetes-validations'];
      rules.find(({ message }) => message.startsWith('storageGiB cannot shrink')).rule += ' || true';
    });
    expect(result).toMatchObject({ code: 1, unknown: expect.stringContaining('is rewritten: "storageGiB cannot shrink') });
  });

  test('its XRD may be loosened by a release, and a loosening by hand cannot be judged', async () => {
    const after = platform(offerings.slice(0, 1));
    const { properties } = fields(after.find(({ kind }) => kind === 'CompositeResourceDefinition').spec);
    properties.size.enum.push('xxlarge');
    properties.storageGiB.maximum *= 2;
    properties.zone = { type: 'string' };
    expect(await diffOf(platform(offerings.slice(0, 1)), asReleased(after))).toMatchObject({ code: 0, verdict: 'harmless' });
    expect(await diffOf(platform(offerings.slice(0, 1)), after)).toMatchObject({ code: 1, verdict: 'unknown' });
  });

  test.each([
    ['a renamed key', '"subnet-group"', '"subnets"', /DBSubnetGroup\/subnet-group:removed/],
    ['another name', '{{ toJson $name }}', '{{ toJson (print $name "-db") }}', /instance is named differently/],
    ['another default', 'dig "storageGiB" 20', 'dig "storageGiB" 10', /\$storageGiB is derived differently/],
    ['a template that is not ours', /^[^]*$/g, 'kind: {{ .x }}', /its effect on claims is unknown/],
  ])('%s in a Composition is a danger', async (_, from, to, expected) => {
    const result = await edited('Composition', ({ pipeline: [{ input }] }) => {
      input.inline.template = input.inline.template.replaceAll(from, to);
    });
    expect(result.danger).toMatch(expected);
  });
});

describe('bootstrap templates', () => {
  const printed = async (...options) => (await cli(['bootstrap', 'aws', '--cluster', 'prod', ...options])).stdout;
  const saved = (text) => join(folderWith({ 'stack.json': text }), 'stack.json');

  test('a lost role is a danger that --allow accepts', async () => {
    const template = await printed();
    const { load } = await import('js-yaml');
    const smaller: any = load(template);
    const role = Object.keys(smaller.Resources).find((name) => smaller.Resources[name].Type === 'AWS::IAM::Role');
    delete smaller.Resources[role!];
    const argv = ['diff', saved(template), saved(JSON.stringify(smaller))];
    expect(await cli(argv)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining(`--allow AWS::IAM::Role/${role}:removed`),
    });
    expect((await cli([...argv, '--allow', `AWS::IAM::Role/${role}:removed`])).code).toBe(0);
    expect((await cli(['diff', saved(template), saved(template), '--strict'])).code).toBe(0);
  });

  test('cannot be compared with manifests', async () => {
    const result = await cli(['diff', saved(await printed()), fileOf([UNRELATED])]);
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('compare two outputs of "bootstrap aws"') });
  });
});
