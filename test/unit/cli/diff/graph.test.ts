/** Edits whose harm shows only between objects: who connects to what, who deploys it, who guards it, who else names it. */
import { ApiObject, Size } from 'cdk8s';
import { BACKENDS, CLOUDS, diffOf, orders, synth, UNRELATED } from '../outputs';
import {
  ArgoCdApplication,
  AwsStorageType,
  Controllers,
  Credentials,
  Database,
  DatabaseGuardrails,
  DatabasePlatform,
  Engine,
  FluxKustomization,
  GcpEdition,
  GcpSslMode,
  Installer,
  InstallStage,
  Network,
  Peer,
  PolicyEngine,
  RemovalPolicy,
} from '../../../../src';

const engine = Engine.postgres('16');
const AWS = ['ack', 'crossplane-aws'] as const;
const GCP = ['kcc', 'crossplane-gcp'] as const;

const secret = (name, stringData = {}) => ({
  apiVersion: 'v1',
  kind: 'Secret',
  metadata: { name, namespace: 'shop' },
  stringData,
});

const web = (chart, name = 'web') =>
  new ApiObject(chart, name, {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name },
    spec: { template: { spec: { containers: [{ name: 'web', image: 'shop' }] } } },
  });

describe('a workload', () => {
  const boundTo = (target?: string, name?: string, ids = ['orders', 'sales']) =>
    synth((chart) => {
      const workload = web(chart, name);
      for (const id of ids) {
        const database = new Database(chart, id, { cloud: CLOUDS.ack(), engine });
        if (id === target) {
          database.bindTo(workload);
        }
      }
    });

  test.each([
    ['another database', boundTo('sales'), 'web'],
    ['another database, under a new name of its own', boundTo('sales', 'site'), 'site'],
  ])('bound to %s is a danger that names both', async (_, after, name) => {
    const { dangerIds, danger } = await diffOf(boundTo('orders'), after);
    expect(dangerIds).toEqual([`Deployment/shop/${name}:database`]);
    expect(danger).toContain('from database/shop/orders to database/shop/sales');
  });

  test('bound to a new database is a danger', async () => {
    expect((await diffOf(boundTo('orders', 'web', ['orders']), boundTo('sales'))).danger).toContain('to database/shop/sales');
  });

  test('that is bound is a note, and one that is unbound is downtime', async () => {
    expect(await diffOf(boundTo(), boundTo('orders'))).toMatchObject({
      code: 0,
      note: expect.stringContaining('it connects to'),
    });
    expect((await diffOf(boundTo('orders'), boundTo())).downtime).toContain('no longer connects to database/shop/orders');
  });

  test('with another image is unrelated', async () => {
    const after = JSON.parse(JSON.stringify(boundTo('orders')).replace('"image":"shop"', '"image":"shop:2"'));
    const others = [{ object: 'Deployment/shop/web', change: 'changed' }];
    expect(await diffOf(boundTo('orders'), after)).toMatchObject({ findings: [], others });
  });

  test('that connects by the Secret of another program needs that Secret, and no other', async () => {
    const app = (secretName) => synth((chart) => Database.fromSecret(chart, 'orders', { secretName, engine }).bindTo(web(chart)));
    expect(
      (await diffOf([secret('a'), ...app('a')], app('a'))).danger,
    ).toMatch(/web:secret: the workload still reads the Secret a/);
    expect((await diffOf(app('a'), app('b'))).danger).toMatch(/the Secret a to .* the Secret b/);
    expect((await diffOf([secret('c'), ...app('a')], app('a'))).findings).toEqual([]);
  });
});

describe.each([
  ['FluxKustomization', (chart, props) => new FluxKustomization(chart, 'apps', { path: './dist', ...props })],
  [
    'ArgoCdApplication',
    (chart, props) =>
      new ArgoCdApplication(chart, 'apps', { repoUrl: 'https://git.example.com/shop.git', path: 'dist', ...props }),
  ],
])('%s', (_, make) => {
  const database = orders('ack', { removalPolicy: RemovalPolicy.DESTROY });
  const change = (...sides: object[]) => {
    const [before, after] = sides.map((props) => [...database, ...synth((chart) => make(chart, props))]);
    return diffOf(before, after);
  };

  test('that cascades deletes what it deployed when it is renamed', async () => {
    const { danger } = await change({ cascade: true }, { cascade: true, name: 'sales' });
    expect(danger).toMatch(/:removed: it looks renamed to .*sales, and its deletion cascades/);
  });

  test('that does not cascade may be renamed', async () => {
    expect(await change({}, { name: 'sales' })).toMatchObject({
      code: 0,
      note: expect.stringContaining('what it deployed stays'),
    });
  });

  test.each([
    [{ cascade: true }, /:cascade: /],
    [{ path: 'other' }, /:source: /],
  ])('with %j is a danger', async (props, expected) => {
    expect((await change({}, props)).danger).toMatch(expected);
  });
});

describe.each([PolicyEngine.KUBERNETES, PolicyEngine.KYVERNO])('the guardrails on %s', (policyEngine) => {
  const guardrails = (props = {}) => synth((chart) => new DatabaseGuardrails(chart, 'guard', { policyEngine, ...props }));
  const other = policyEngine === PolicyEngine.KYVERNO ? PolicyEngine.KUBERNETES : PolicyEngine.KYVERNO;

  test.each([
    ['warnOnly', { warnOnly: true }],
    ['exemptNamespaces', { exemptNamespaces: ['prod'] }],
  ])('with %s are one danger, and without it again none', async (change, props) => {
    expect((await diffOf(guardrails(), guardrails(props))).dangerIds).toEqual([`guardrails:${change}`]);
    expect(await diffOf(guardrails(props), guardrails())).toMatchObject({ code: 0, verdict: 'harmless', others: [] });
  });

  test('are removed, or move to another engine, by one decision', async () => {
    expect((await diffOf(guardrails(), [UNRELATED])).dangerIds).toEqual(['guardrails:removed']);
    expect((await diffOf(guardrails(), guardrails({ policyEngine: other }))).dangerIds).toEqual(['guardrails:policyEngine']);
  });

  test('with a rewritten rule cannot be judged', async () => {
    const after = guardrails();
    after.find(({ spec }) => spec?.validations).spec.validations[0].expression = 'true';
    expect(await diffOf(guardrails(), after)).toMatchObject({ code: 1, verdict: 'unknown' });
  });
});

describe.each(BACKENDS)('on %s', (backend) => {
  test.each([Installer.ARGO_CD, Installer.FLUX])('removing Controllers from %s is a danger', async (installer) => {
    const namespaces = backend === 'kcc' ? ['shop'] : undefined;
    const stages = backend.startsWith('crossplane') && installer === Installer.FLUX ? [InstallStage.CHARTS] : undefined;
    const controllers = synth(
      (chart) => new Controllers(chart, 'controllers', { cloud: CLOUDS[backend](), installer, namespaces, stages }),
    );
    const { dangerIds, others } = await diffOf([UNRELATED, ...controllers], [UNRELATED]);
    expect([dangerIds, others]).toEqual([['controllers:removed', 'guardrails:removed'], []]);
  });

  test('a second object that names the same instance is a danger', async () => {
    const [first, second] = ['shop', 'sales'].map((namespace) => orders(backend, { identifier: 'orders', namespace }));
    expect((await diffOf(first, [...first, ...second])).danger).toMatch(
      /sales\/orders:duplicate: \w+\/shop\/orders also manages/,
    );
  });

  test('the Secret of Credentials.fromSecret may not go', async () => {
    const database = orders(backend, { credentials: Credentials.fromSecret('password') });
    const { danger } = await diffOf([secret('password'), ...database], database);
    expect(danger).toContain('Secret/shop/password:removed: database/shop/orders still refers to it');
  });

  test('a parameter is named with its values, and is downtime only if it needs a restart', async () => {
    const tuned = (parameters) => orders(backend, { parameters: { log_min_duration_statement: '500', ...parameters } });
    const dynamic = await diffOf(tuned({ work_mem: '4096' }), tuned({ work_mem: '8192' }));
    expect(dynamic).toMatchObject({ code: 0, downtime: '', note: expect.stringContaining('(work_mem from "4096" to "8192")') });
    expect((await diffOf(tuned({}), tuned({ max_connections: '9' }))).downtime).toContain('(max_connections from unset to "9")');
  });

  test('a standby is said to be added, or to be removed', async () => {
    const [single, pair] = [false, true].map((highAvailability) => orders(backend, { highAvailability }));
    expect((await diffOf(single, pair)).downtime).toContain('a standby is added');
    expect((await diffOf(pair, single)).danger).toContain('the standby is removed');
  });
});

test.each(['kcc', 'crossplane-gcp', 'crossplane-aws'] as const)(
  'on %s, less storage under maxStorage is no shrink',
  async (backend) => {
    const [before, after] = [100, 50].map((size) =>
      orders(backend, { storage: Size.gibibytes(size), maxStorage: Size.gibibytes(500) }),
    );
    expect(await diffOf(before, after)).toMatchObject({ code: 0, note: expect.stringContaining('only the initial size') });
  },
);

describe.each(GCP)('on %s', (backend) => {
  test('deleting the network prop is a danger', async () => {
    const { danger } = await diffOf(orders(backend, { network: Network.fromGcp({ name: 'main' }) }), orders(backend));
    expect(danger).toContain('where its clients cannot reach it');
  });

  test('requiring client certificates is downtime that names who is cut off', async () => {
    const after = orders(backend, { gcp: { sslMode: GcpSslMode.TRUSTED_CLIENT_CERTIFICATE_REQUIRED } });
    const result = await diffOf(orders(backend), after);
    expect(result).toMatchObject({ danger: '', downtime: expect.stringContaining('every client without a client certificate') });
  });
});

describe.each(AWS)('on %s', (backend) => {
  const adopting = (vpcId?: string) =>
    synth((chart) => {
      const subnetIds = [0, 1, 2].map((index) => `subnet-0123abc${index}`);
      const adopt = vpcId === undefined ? undefined : { vpcId, subnetIds, routeTableId: 'rtb-0123abcd' };
      new Network(chart, 'main', { cloud: CLOUDS[backend](), cidr: '10.8.0.0/22', adopt });
    });

  test.each([
    ['removed', undefined],
    ['changed', 'vpc-4567abcd'],
  ])("a Network's adopt that is %s is a danger", async (_, vpcId) => {
    const { dangerIds, danger } = await diffOf(adopting('vpc-0123abcd'), adopting(vpcId));
    expect(dangerIds).toEqual(['network/shop/main:adoption']);
    expect(danger).toContain('VPC');
  });

  test('a dropped security group is downtime that names it', async () => {
    const admitting = (...ids) => orders(backend, { aws: { allowFrom: ids.map((id) => Peer.securityGroup(id)) } });
    const result = await diffOf(admitting('sg-0123abcd', 'sg-4567abcd'), admitting('sg-0123abcd'));
    expect(result).toMatchObject({ danger: '', downtime: expect.stringContaining('the security group sg-4567abcd are cut off') });
  });

  test('PostgreSQL to Aurora is one danger, which says that the cluster is empty', async () => {
    const { findings } = await diffOf(orders(backend), orders(backend, { engine: Engine.auroraPostgres('16') }));
    const decisions = findings.filter(({ severity }) => severity !== 'note');
    expect(new Set(decisions.map(({ id }) => id)).size).toBe(1);
    expect(decisions[0].message).toMatch(/the Aurora cluster .* starts empty/);
    expect(findings.length).toBeLessThan(5);
  });
});

test.each([
  ['kcc', { gcp: { edition: GcpEdition.ENTERPRISE_PLUS, tier: 'db-perf-optimized-N-2' } }],
  ['crossplane-gcp', { gcp: { edition: GcpEdition.ENTERPRISE_PLUS, tier: 'db-perf-optimized-N-2' } }],
  ['crossplane-aws', { aws: { storageType: AwsStorageType.IO2, iops: 3000 } }],
] as const)('on %s, %j is no danger for an offering, as for a Database', async (backend, props) => {
  const platform = (offering) =>
    synth(
      (chart) =>
        new DatabasePlatform(chart, 'all', { group: 'example.com', offerings: [{ cloud: CLOUDS[backend](), ...offering }] }),
    );
  const storage = Size.gibibytes(100);
  expect((await diffOf(orders(backend, { storage }), orders(backend, { storage, ...props }))).danger).toBe('');
  expect(await diffOf(platform({}), platform(props))).toMatchObject({ danger: '', unknown: '', verdict: 'harmless' });
});

test.each([[[]], [['--strict']]])('a renamed Job that gains privileges exits 1 with the options %j', async (options) => {
  const after = orders('ack', { writerImage: 'mirror.example.com/node:24' });
  after.find(({ kind }) => kind === 'Job').spec.template.spec.containers[0].securityContext.privileged = true;
  expect(await diffOf(orders('ack'), after, ...options)).toMatchObject({
    code: 1,
    danger: expect.stringContaining('gains privileged'),
  });
});
