import { ApiObject, App, Chart } from 'cdk8s';
import { hostingCompanions } from '../clouds/sweep/companions';
import { checkPairs, declaredProps, neverAccepted, usedProps } from '../clouds/sweep/coverage';
import { hostingFactors, LARGE_VOLUME, POSTGRES, REQUEST_FACTORS } from '../clouds/sweep/factors';
import { nest, pairwise, Settings } from '../clouds/sweep/pairwise';
import { plans, propsOf } from '../clouds/sweep/props';
import {
  BACKEND_CRDS,
  BackendName,
  BACKENDS,
  compositeOf,
  compositionOf,
  crdsIn,
  isCloudResource,
  quietly,
  refusals,
  renderEach,
  reported,
  synth,
} from '../support';
import { ControlPlane, KubeObject } from '../../support';
import { crdPaths } from '../../../scripts/crds';
import { Database, DatabaseClaim, DatabasePlatform, RemovalPolicy } from '../../../src';
import { planDatabase } from '../../../src/database/plan/database';

/** The props with a value that no offering of a backend takes. */
const UNSUPPORTED: Record<BackendName, string[]> = {
  ack: ['aws.applyImmediately', 'aws.backupCopy', 'aws.serverless', 'cloud.providerConfig', 'connectionPooling'],
  kcc: ['cloud.providerConfig', 'connectionPooling', 'exportLogs'],
  'crossplane-aws': ['aws.serverless', 'connectionPooling'],
  'crossplane-gcp': ['exportLogs'],
};

/** Pairwise requests. The plain offering gets them all, and every other a few in turn. */
const REQUESTS = pairwise(
  { ...REQUEST_FACTORS, legacy: [false, true] },
  () => ({}),
  () => true,
).cases.map(nest);
const REQUESTS_EACH = 4;

let plane: ControlPlane;
const swept = new Set<string>();

beforeAll(async () => {
  plane = await ControlPlane.start({ crds: [...BACKEND_CRDS, ...crdPaths(/^crossplane\//)] });
  await Promise.all(['shop', 'other'].map((namespace) => plane.api.createNamespace(namespace)));
});
afterAll(() => plane?.stop());

/** Without what a `Database` leaves to its writer Job, and a template does itself. */
function withoutUpkeep(objects: unknown): unknown {
  const isUpkeep = /\/(storage-applied|seen-arguments|poll-interval)$|^(instanceSelector|passwordValidationPolicy)$/;
  return JSON.parse(JSON.stringify(objects), (key, value) =>
    (isUpkeep.test(key) ? undefined : key === 'forProvider' ? { ...value, parameter: undefined } : value));
}

/** The cloud resources of the `Database` with the same props, by their names in a Composition; undefined if it is refused. */
function direct(backend: BackendName, hosting: Settings, { legacy: _, ...request }: Settings) {
  try {
    const chart = new Chart(new App(), 'test', { namespace: 'shop' });
    const { node } = quietly(() => new Database(chart, 'orders', { ...propsOf(backend, hosting), ...request }));
    const objects = node.children.filter(ApiObject.isApiObject).map((child) => [
      child === node.defaultChild ? 'instance' : child.node.id,
      child.toJson(),
    ]);
    return Object.fromEntries(objects.filter(([, object]) => isCloudResource(object))) as Record<string, KubeObject>;
  } catch (error) {
    expect(`${error}`).toMatch(/^Error: test\/orders/);
    return undefined;
  }
}

/** A claim that has come as far as it can: all its resources are ready, and the Secret has the password. */
function running(resources: Record<string, KubeObject>, { spec }: KubeObject): Record<string, KubeObject> {
  const key = spec.passwordGeneration ? `password-${spec.passwordGeneration}` : 'password';
  const secret = { apiVersion: 'v1', kind: 'Secret', metadata: { name: spec.secretName }, data: { [key]: 'c2VjcmV0' } };
  const live = Object.fromEntries(Object.entries(resources).map(([name, object]) => [name, reported(object, 'ready')]));
  live.instance.metadata.annotations!['cdk8s-cloud-database/storage-applied'] = `${spec.storageGiB}`;
  return { secret, ...live };
}

describe.each(BACKENDS)('a pairwise sweep of offerings on %s', (backend) => {
  const group = `${backend}.example.com`;
  const { 'aws.availabilityZone': _zone, ...factors } = hostingFactors(backend);
  const companions = (chosen: Settings) => hostingCompanions(backend, chosen);

  let platform: KubeObject[];
  let trials: { offering: string; legacy: boolean; claim: KubeObject; expected?: Record<string, KubeObject> }[];

  beforeAll(() => {
    const sweep = pairwise(factors, companions, (settings) =>
      plans(planDatabase, { ...propsOf(backend, settings), engine: POSTGRES, storage: LARGE_VOLUME }),
    );
    expect(neverAccepted(factors, sweep)).toEqual(UNSUPPORTED[backend]);
    expect(checkPairs(factors, sweep)).toBeGreaterThan(0.9);

    const hostings = [companions({}), ...sweep.cases];
    const offerings = hostings.map((settings, index) => ({ ...propsOf(backend, settings), name: `case-${index}` }));
    offerings.flatMap(usedProps).forEach((prop) => swept.add(prop));
    platform = synth(
      undefined,
      (chart) => new DatabasePlatform(chart, 'databases', { group, offerings, legacyClaims: true }),
    );

    trials = hostings.flatMap((hosting, index) => {
      const inTurn = Array.from(
        { length: REQUESTS_EACH },
        (_, k) => REQUESTS[(index * REQUESTS_EACH + k) % REQUESTS.length],
      );
      const offering = offerings[index].name;
      return (index === 0 ? REQUESTS : inTurn).map((request) => ({
        offering,
        legacy: request.legacy,
        claim: synth('shop', (chart) => new DatabaseClaim(chart, 'orders', { ...request, group, offering } as any))[0],
        expected: direct(backend, hosting, request),
      }));
    });
  });

  test('makes a platform that passes strict validation', async () => {
    expect(await refusals(plane.api, platform)).toEqual([]);
    expect(Math.max(...platform.map((object) => JSON.stringify(object).length))).toBeLessThan(200 * 1024);
  });

  test('admits a claim exactly when synthesis would take the same Database', async () => {
    await plane.api.installCrds(crdsIn(platform));
    const answers = await Promise.all(trials.map(({ claim }) => refusals(plane.api, [claim])));
    const disagreements = trials.flatMap(({ claim, expected }, index) =>
      (answers[index].length === 0) === (expected !== undefined) ? [] : [`${JSON.stringify(claim.spec)}: ${answers[index]}`],
    );
    expect(disagreements).toEqual([]);
    expect(answers.flat().length).toBeGreaterThan(0);
  });

  test("composes Database's cloud resources for every variant, and they pass strict validation", async () => {
    const taken = trials.filter(({ expected }) => expected);
    const variants = new Set(taken.map(({ claim: { spec } }) => `${spec.engine} ${spec.removalPolicy}`));
    expect(variants.size).toBe(2 * (Object.values(RemovalPolicy).length - (backend === 'kcc' ? 1 : 0)));

    const rendered = await renderEach(
      taken.map(({ offering, legacy, claim, expected }) => ({
        composition: compositionOf(platform, offering, legacy),
        composite: compositeOf(claim),
        resources: running(expected!, claim),
      })),
    );
    rendered.forEach(({ resources: { secret: _, ...resources } }, index) =>
      expect(withoutUpkeep(resources)).toEqual(withoutUpkeep(taken[index].expected)),
    );
    expect(
      await refusals(
        plane.api,
        rendered.flatMap(({ resources }) => Object.values(resources)),
      ),
    ).toEqual([]);
  });
});

test('the sweeps set every prop that an offering can have', () => {
  // A claim is never Aurora, adopted or in a given zone. Other tests have the props that a Database lacks.
  const isRefused = /^aws\.(serverless|availabilityZone)|^gcp\.existingSettings/;
  const isOwn = /^(engine|sizes|namespaceSelector|maxStorage|tagsFromLabels|closed|limits|caBundle|alarms)/;
  const declared = declaredProps('Offering').filter((prop) => !isRefused.test(prop) && !isOwn.test(prop));
  expect(declared).toContain('gcp.tier');
  expect(declared.filter((prop) => !swept.has(prop))).toEqual([]);
});
