import {
  Access,
  Database,
  Engine,
  ObjectAccess,
  WorkloadIdentity,
  WorkloadIdentityClaim,
  WorkloadIdentityPlatform,
} from 'cdk8s-cloud-database';
import { crdsIn, ofKind, refusals, render, synth, withoutChecksums } from '../support';
import { ControlPlane } from '../../support';
import { BACKENDS } from '../../unit/clouds/backends';
import { crdPaths } from '../../../scripts/crds';

const group = 'platform.example.com';
const HOST = { cluster: 'prod', account: '123456789012' };
const BOTH = [ObjectAccess.READ, ObjectAccess.WRITE];
const BUCKETS = [
  { name: 'reports', bucketName: 'shop-reports' },
  { name: 'exports', bucketName: 'acme.exports', access: BOTH },
];

function platformOf(cloud, props = {}) {
  return synth(
    undefined,
    (chart) => new WorkloadIdentityPlatform(chart, 'identities', { group, cloud, ...HOST, buckets: BUCKETS, ...props }),
  );
}

function claimOf(spec, name = 'exporter', apiGroup = group) {
  return {
    apiVersion: `${apiGroup}/v1alpha1`,
    kind: 'CloudIdentity',
    metadata: { name, namespace: 'shop' },
    spec: { serviceAccount: 'pods', access: ['object-read'], buckets: ['reports'], ...spec },
  };
}

/** Says ready to each of the four controllers' rules. */
const READY = { conditions: ['Ready', 'Synced', 'ACK.ResourceSynced'].map((type) => ({ type, status: 'True' })) };
const REFUSED = {
  conditions: [
    { type: 'ACK.Terminal', status: 'True', message: 'the cloud says no' },
    { type: 'Ready', status: 'False', reason: 'UpdateFailed', message: 'the cloud says no' },
    { type: 'LastAsyncOperation', status: 'False', reason: 'AsyncUpdateFailure', message: 'the cloud says no' },
  ],
};

function asReady(resources) {
  const entries = Object.entries<any>(resources);
  return Object.fromEntries(
    entries.map(([key, object]) => [key, object.apiVersion === 'v1' ? object : { ...object, status: READY }]),
  );
}

/** Renders as Crossplane would, each round with the objects of the last one ready. Three rounds reach the end. */
async function settle(composition, composite) {
  const first = await render(composition, { composite });
  const second = await render(composition, { composite, resources: asReady(first.resources) });
  return { first, last: await render(composition, { composite, resources: asReady(second.resources) }) };
}

const byKindAndName = (objects) =>
  Object.fromEntries(objects.map((object) => [`${object.kind} ${object.metadata.name}`, object]));

let plane: ControlPlane;

beforeAll(async () => {
  plane = await ControlPlane.start({ crds: crdPaths(/iam|eks|serviceaccounts|sqlusers|_users|^crossplane\//) });
  await plane.api.createNamespace('shop');
  await plane.api.installCrds(crdsIn(platformOf(BACKENDS[0].cloud)));
});
afterAll(() => plane?.stop());

describe.each(BACKENDS)('on $name', ({ cloud, network, provider }) => {
  const composition = ofKind(platformOf(cloud), 'Composition');

  test.each([Engine.postgres('16'), Engine.mysql('8.4')])(
    'an identity with every access is accepted (%#)',
    async (engine) => {
      let db;
      synth(
        'shop',
        (chart) =>
          (db = new Database(chart, 'orders', { cloud, network, engine, iamAuthentication: true, readReplicas: 1 })),
      );
      const connect = Access.databaseConnect(db, { resourceId: 'db-ABCDEFGHIJKLMNOPQRSTUVWXY2', username: 'exporter' });
      const access = [Access.objectRead('reports'), Access.objectWrite('acme.exports'), connect];
      const longest = { name: 'n'.repeat(63), serviceAccount: 's'.repeat(63) };
      const objects = synth(
        'shop',
        (chart) => new WorkloadIdentity(chart, 'exporter', { cloud, ...HOST, ...longest, access }),
      );
      expect(objects.length).toBeGreaterThan(2);
      expect(await refusals(plane.api, objects)).toEqual([]);
    },
  );

  test('the platform is accepted', async () => {
    expect(await refusals(plane.api, platformOf(cloud))).toEqual([]);
  });

  test.each([
    [
      'exporter',
      { buckets: ['reports', 'exports'] },
      [Access.objectRead('shop-reports'), Access.objectRead('acme.exports')],
    ],
    [
      'a-name--that-is-cut-at-a-hyphen-and-then-goes-on-for-a-while',
      { access: BOTH, buckets: ['exports'], serviceAccount: '123' },
      [Access.objectRead('acme.exports'), Access.objectWrite('acme.exports')],
    ],
  ])('the claim %s composes what a WorkloadIdentity would, and is ready only then', async (name, spec, access) => {
    const claim = claimOf(spec, name);
    const { serviceAccount } = claim.spec;
    let identity;
    const direct = synth(
      'shop',
      (chart) => (identity = new WorkloadIdentity(chart, 'x', { cloud, ...HOST, name, serviceAccount, access })),
    );
    const { first, last } = await settle(composition, claim);

    expect(byKindAndName(Object.values(last.resources))).toEqual(byKindAndName(withoutChecksums(direct)));
    expect([first.ready, last.ready]).toEqual([false, true]);
    expect(last.status).toMatchObject({ state: 'ready', principal: identity.principal });
    expect(await refusals(plane.api, Object.values(last.resources))).toEqual([]);
  });

  test("a failure shows on the claim with the cloud's message, and drops nothing", async () => {
    const composite = claimOf({});
    const resources = asReady((await settle(composition, composite)).last.resources);
    const failed = await render(composition, {
      composite,
      resources: { ...resources, principal: { ...resources.principal, status: REFUSED } },
    });
    expect(failed.ready).toBe(false);
    expect(failed.conditions).toMatchObject([
      { type: 'IdentityHealthy', reason: 'Failed', message: expect.stringContaining('the cloud says no') },
    ]);
    expect(Object.keys(failed.resources).sort()).toEqual(Object.keys(resources).sort());
  });

  test('a bucket that the platform withdraws is taken from the claims that had it', async () => {
    const composite = claimOf({});
    const resources = asReady((await settle(composition, composite)).last.resources);
    const narrowed = ofKind(platformOf(cloud, { buckets: [BUCKETS[1]] }), 'Composition');
    const after = await render(narrowed, { composite, resources });

    expect(JSON.stringify(resources)).toContain('shop-reports');
    expect(JSON.stringify(after.resources)).not.toMatch(/shop-reports|acme\.exports/);
    expect(JSON.stringify(after.resources).includes('Deny')).toBe(provider === 'aws');
    expect(after.status).toMatchObject({
      state: 'failed',
      message: expect.stringContaining('does not offer object-read on reports'),
    });
  });
});

describe('admission', () => {
  test('takes a claim within the list', async () => {
    const props = { group, serviceAccount: 'pods', access: BOTH, buckets: ['exports'] };
    expect(
      await refusals(
        plane.api,
        synth('shop', (chart) => new WorkloadIdentityClaim(chart, 'exporter', props)),
      ),
    ).toEqual([]);
  });

  test.each([
    [{ buckets: ['payroll'] }, 'Unsupported value: "payroll"'],
    [{ buckets: ['shop-reports'] }, 'Unsupported value: "shop-reports"'],
    [{ access: ['admin'] }, 'Unsupported value: "admin"'],
    [{ access: ['object-write'] }, 'object-write may be claimed only on exports'],
    [{ access: BOTH, buckets: ['exports', 'reports'] }, 'object-write may be claimed only on exports'],
    [{ buckets: undefined }, 'spec.buckets: Required value'],
    [{ access: [] }, 'at least 1 items'],
    [{ serviceAccount: 'default' }, 'every pod that names no service account'],
    [{ serviceAccount: 'a"b' }, 'spec.serviceAccount'],
  ])('refuses %j', async (spec, message) => {
    expect(await refusals(plane.api, [claimOf(spec)])).toEqual([expect.stringContaining(message)]);
  });

  test('refuses a name that makes none in the cloud', async () => {
    expect(await refusals(plane.api, [claimOf({}, '1.x')])).toEqual([expect.stringContaining('cannot be used in the cloud')]);
  });

  test('lets a live claim change its access, and not its service account', async () => {
    await plane.api.apply(claimOf({}, 'live'));
    await plane.api.apply(claimOf({ access: BOTH, buckets: ['exports'] }, 'live'));
    await expect(plane.api.apply(claimOf({ serviceAccount: 'other' }, 'live'))).rejects.toThrow('it cannot change');
  });

  test("gives a claim that names no bucket the platform's only one, and only what is listed for it", async () => {
    const single = 'single.example.com';
    await plane.api.installCrds(crdsIn(platformOf(BACKENDS[0].cloud, { group: single, buckets: [BUCKETS[0]] })));
    const stored = await plane.api.apply(claimOf({ buckets: undefined }, 'exporter', single));
    expect(stored.spec.buckets).toEqual(['reports']);
    const writer = claimOf({ access: ['object-write'] }, 'writer', single);
    expect(await refusals(plane.api, [writer])).toEqual([expect.stringContaining('Unsupported value: "object-write"')]);
  });
});
