import { Duration, Size } from 'cdk8s';
import {
  AwsController,
  Cloud,
  DatabaseClaim,
  DatabasePlatform,
  DatabaseSize,
  Engine,
  GcpController,
  RemovalPolicy,
} from 'cdk8s-cloud-database';
import { aws, captureWarnings, gcp, newChart, objectsOf, vpc } from '../../support/synth';
import { MAX_COMPOSITION_BYTES } from '../../../src/claims/platform-plan';

captureWarnings();

const group = 'platform.example.com';

function synthPlatform(props = {}) {
  const chart = newChart();
  new DatabasePlatform(chart, 'databases', { group, offerings: [{ cloud: aws, network: vpc }], ...props });
  return objectsOf(chart);
}

function synthClaim(props = {}) {
  const chart = newChart();
  new DatabaseClaim(chart, 'orders', { group, engine: Engine.postgres('16'), ...props });
  return objectsOf(chart).all[0];
}

const templateOf = (composition) => composition.spec.pipeline[0].input.inline.template;

describe('a platform', () => {
  test('is cluster-scoped, whatever its chart', () => {
    const { all, kinds } = synthPlatform();
    expect(kinds).toEqual([
      'CompositeResourceDefinition',
      'Function',
      'ClusterRole',
      'Composition',
      ...Array(4).fill(['ValidatingAdmissionPolicy', 'ValidatingAdmissionPolicyBinding']).flat(),
    ]);
    expect(all.filter(({ metadata }) => 'namespace' in metadata)).toEqual([]);
  });

  test('keeps its XRD from being pruned, since that would delete every claim', () => {
    expect(synthPlatform().one('CompositeResourceDefinition').metadata.annotations).toMatchObject({
      'argocd.argoproj.io/sync-options': 'Prune=false,Delete=false',
      'kustomize.toolkit.fluxcd.io/prune': 'disabled',
    });
  });

  test('labels each Composition, and has a default only where there is one offering or it is named', () => {
    const offerings = [{ cloud: aws, name: 'east' }, { cloud: gcp }];
    const defaultOf = (props) => synthPlatform(props).one('CompositeResourceDefinition').spec.defaultCompositionRef?.name;
    expect(
      synthPlatform({ offerings })
        .ofKind('Composition')
        .map(({ metadata }) => metadata.labels),
    ).toMatchObject([
      { [`${group}/offering`]: 'east', [`${group}/cloud`]: 'aws' },
      { [`${group}/offering`]: 'gcp', [`${group}/cloud`]: 'gcp' },
    ]);
    expect(defaultOf({})).toBe(`aws.clouddatabases.${group}`);
    expect(defaultOf({ offerings })).toBeUndefined();
    expect(defaultOf({ offerings, defaultOffering: 'gcp' })).toBe(`gcp.clouddatabases.${group}`);
  });

  test('lets Crossplane manage only the kinds that it composes', () => {
    const { metadata, rules } = synthPlatform().one('ClusterRole');
    expect(metadata.labels['rbac.crossplane.io/aggregate-to-crossplane']).toBe('true');
    expect(rules.flatMap(({ resources }) => resources).sort()).toEqual([
      'configmaps', 'dbinstances', 'dbparametergroups', 'dbsnapshots', 'dbsubnetgroups', 'jobs', 'rolebindings', 'roles',
      'secrets', 'securitygroups', 'serviceaccounts',
    ]);
  });

  test('can use a function that the cluster has', () => {
    const { kinds, one } = synthPlatform({ existingFunction: 'ours' });
    expect(kinds).not.toContain('Function');
    expect(one('Composition').spec.pipeline[0].functionRef).toEqual({ name: 'ours' });
  });

  test('adds v1 claims beside the current ones, which stay as they are', () => {
    const { all, ofKind } = synthPlatform({ legacyClaims: true });
    expect(all).toEqual(expect.arrayContaining(synthPlatform().all.filter(({ kind }) => kind.startsWith('Compos'))));
    expect(ofKind('CompositeResourceDefinition')[1]).toMatchObject({
      apiVersion: 'apiextensions.crossplane.io/v1',
      spec: { names: { kind: 'XCloudDatabase' }, claimNames: { kind: 'CloudDatabaseClaim' } },
    });
  });

  test.each([
    ['ACK', aws],
    ['Config Connector', gcp],
    ['Crossplane on AWS', Cloud.aws({ environment: 'prod', region: 'us-east-1', controller: AwsController.CROSSPLANE })],
    [
      'Crossplane on Google Cloud',
      Cloud.gcp({ environment: 'prod', region: 'us-east1', controller: GcpController.CROSSPLANE }),
    ],
  ])('on %s leaves no sentinel and no sample value in a template, and fits kubectl apply', (_, cloud) => {
    const composition = synthPlatform({ offerings: [{ cloud, hardened: true, publicAccessFrom: ['1.2.3.0/24'] }] }).one(
      'Composition',
    );
    expect(templateOf(composition)).not.toMatch(/\0|\\u0000|claim-prod|(?<!"source" )"claims?["-]|postgres16|POSTGRES_16/);
    expect(JSON.stringify(composition).length).toBeLessThan(MAX_COMPOSITION_BYTES - 25 * 1024);
  });

  test("keeps a user's braces from becoming a template action", () => {
    const { one } = synthPlatform({ offerings: [{ cloud: aws, parameters: { log_line_prefix: '{{{ fail "x" }}' } }] });
    const [, value] = /"log_line_prefix": (.*)/.exec(templateOf(one('Composition')));
    expect(value).not.toContain('{{');
    expect(JSON.parse(value)).toBe('{{{ fail "x" }}');
  });

  const parametersOf = (length) => Object.fromEntries(Array.from({ length }, (_, index) => [`p${index}`, 'x'.repeat(4000)]));

  test('has a Composition that is too large for kubectl apply applied server-side', () => {
    const optionsOf = (count) => synthPlatform({ offerings: [{ cloud: aws, parameters: parametersOf(count) }] })
      .one('Composition').metadata.annotations['argocd.argoproj.io/sync-options'];
    expect([optionsOf(1), optionsOf(20)]).toEqual([undefined, 'ServerSideApply=true']);
  });

  test.each([
    ['group is "platform": use a lowercase domain', { group: 'platform' }],
    ['group is "db.k8s.io"', { group: 'db.k8s.io' }],
    ['offerings is empty: list at least one', { offerings: [] }],
    ['offerings[1].name is "aws": another offering has this name', { offerings: [{ cloud: aws }, { cloud: aws }] }],
    ['offerings[0].cloud is missing', { offerings: [{}] }],
    ['offerings[0].size is not a known prop', { offerings: [{ cloud: aws, size: DatabaseSize.LARGE }] }],
    ['offerings[0].aws.instanceClass is "big"', { offerings: [{ cloud: aws, aws: { instanceClass: 'big' } }] }],
    ['defaultOffering is "gcp": use one of aws', { defaultOffering: 'gcp' }],
    ['an object can be at most 1024 KiB', { offerings: [{ cloud: aws, parameters: parametersOf(100) }] }],
  ])('refuses with: %s', (message, props) => {
    expect(() => synthPlatform(props)).toThrow(message);
  });
});

describe('a claim', () => {
  test('states its defaults, and is kept from pruning', () => {
    const claim = synthClaim();
    expect(claim).toMatchObject({
      apiVersion: `${group}/v1alpha1`,
      kind: 'CloudDatabase',
      metadata: { name: 'orders', namespace: 'shop' },
    });
    expect(claim.metadata.annotations['kustomize.toolkit.fluxcd.io/prune']).toBe('disabled');
    expect(claim.spec).toEqual({
      engine: 'postgresql',
      version: '16',
      size: 'small',
      storageGiB: 20,
      backupRetentionDays: 7,
      databaseName: 'app',
      removalPolicy: 'retain',
      secretName: 'orders-connection',
      passwordGeneration: 0,
    });
  });

  test('carries every prop', () => {
    const claim = synthClaim({
      engine: Engine.mysql('8.4'),
      offering: 'gcp',
      size: DatabaseSize.LARGE,
      storage: Size.tebibytes(1),
      highAvailability: false,
      backupRetention: Duration.days(0),
      databaseName: 'shop',
      removalPolicy: RemovalPolicy.DESTROY,
      secretName: 'db',
      passwordGeneration: 2,
    });
    expect(claim.metadata.annotations).toBeUndefined();
    expect(claim.spec).toEqual({
      crossplane: { compositionSelector: { matchLabels: { [`${group}/offering`]: 'gcp' } } },
      engine: 'mysql',
      version: '8.4',
      size: 'large',
      storageGiB: 1024,
      highAvailability: false,
      backupRetentionDays: 0,
      databaseName: 'shop',
      removalPolicy: 'destroy',
      secretName: 'db',
      passwordGeneration: 2,
    });
  });

  test('in the v1 form selects its offering directly under spec', () => {
    expect(synthClaim({ legacy: true, offering: 'aws' })).toMatchObject({
      kind: 'CloudDatabaseClaim',
      spec: { compositionSelector: { matchLabels: { [`${group}/offering`]: 'aws' } } },
    });
  });

  test.each([
    ['group is missing', { group: undefined }],
    ['engine is "mariadb": a claim must work on every cloud', { engine: Engine.mariadb('11.4') }],
    ['databaseName is "my-db"', { databaseName: 'my-db' }],
    ['storage is 5 GiB', { storage: Size.gibibytes(5) }],
    ['cloud is not a known prop', { cloud: aws }],
    ['source.claim is "orders": a restore makes a new database', { source: { claim: 'orders' } }],
    ['source.time is "noon"', { source: { claim: 'other', time: 'noon' } }],
  ])('refuses with: %s', (message, props) => {
    expect(() => synthClaim(props)).toThrow(`shop/orders: ${message}`);
  });
});
