import { DatabasePlatform, ObjectAccess, WorkloadIdentityClaim, WorkloadIdentityPlatform } from 'cdk8s-cloud-database';
import { ACK, BACKENDS } from '../clouds/backends';
import { newChart, objectsOf } from '../../support/synth';
import { MAX_COMPOSITION_BYTES } from '../../../src/claims/platform-plan';
import { MAX_POLICY_CHARACTERS, statementsOf } from '../../../src/clouds/aws/identity';
import { MAX_CLAIMED_BUCKETS } from '../../../src/identity/claim-api';

const group = 'platform.example.com';
const BOTH = [ObjectAccess.READ, ObjectAccess.WRITE];
const bucketsOf = (length) => Array.from({ length }, (_, index) => ({ name: `${index}`.padEnd(63, 'x'), access: BOTH }));

function platform(props = {}, chart = newChart()) {
  const defaults = { group, cloud: ACK.cloud, cluster: 'prod', account: '123456789012', buckets: [{ name: 'reports' }] };
  new WorkloadIdentityPlatform(chart, 'identities', { ...defaults, ...props });
  return objectsOf(chart);
}

function claim(props = {}) {
  const chart = newChart();
  new WorkloadIdentityClaim(chart, 'exporter', { group, serviceAccount: 'pods', access: [ObjectAccess.READ], ...props });
  return objectsOf(chart).one('CloudIdentity');
}

test('a claim says only who and what, in one order', () => {
  expect(claim().spec).toEqual({ serviceAccount: 'pods', access: ['object-read'] });
  expect(claim({ access: [ObjectAccess.WRITE, ObjectAccess.READ], buckets: ['b', 'a'] })).toMatchObject({
    apiVersion: `${group}/v1alpha1`,
    metadata: { name: 'exporter', namespace: 'shop' },
    spec: { access: ['object-read', 'object-write'], buckets: ['a', 'b'] },
  });
});

test.each([
  [{ access: [] }, 'access is empty'],
  [{ access: ['admin'] }, 'access[0] is "admin": use ObjectAccess.READ or ObjectAccess.WRITE'],
  [{ buckets: [] }, 'buckets is empty'],
  [{ buckets: ['*'] }, 'buckets[0] is "*"'],
  [{ buckets: bucketsOf(11).map(({ name }) => name) }, 'buckets is 11 long: use at most 10'],
  [{ serviceAccount: 'default' }, 'every pod that names no service account would get these permissions'],
  [{ group: 'platform' }, 'group is "platform"'],
])('a claim is refused: %j', (props, message) => {
  expect(() => claim(props)).toThrow(message);
});

test.each([
  [{ buckets: [] }, 'buckets is empty'],
  [{ buckets: ['reports'] }, 'buckets[0] is a string: pass an object'],
  [{ buckets: [{ name: 'reports', bucketName: 'reports-*' }] }, 'buckets[0].bucketName is "reports-*"'],
  [{ buckets: [{ name: 'a_b' }] }, 'buckets[0].bucketName is "a_b"'],
  [{ buckets: [{ name: 'reports', access: [] }] }, 'buckets[0].access is empty'],
  [{ buckets: [{ name: 'reports' }, { name: 'other', bucketName: 'reports' }] }, 'the bucketName "reports" twice'],
  [{ buckets: bucketsOf(51) }, 'use at most 50'],
  [{ account: undefined }, 'account is missing'],
])('a platform is refused (%#)', (props, message) => {
  expect(() => platform(props)).toThrow(message);
});

test("a platform's objects are cluster-scoped, and let Crossplane compose only identities", () => {
  const { all, kinds, one } = platform();
  expect(kinds).toEqual(['CompositeResourceDefinition', 'Function', 'ClusterRole', 'Composition']);
  expect(all.filter(({ metadata }) => metadata.namespace)).toEqual([]);
  expect(one('ClusterRole').rules.flatMap(({ resources }) => resources)).toEqual(['roles', 'podidentityassociations']);
});

test('beside a DatabasePlatform it shares the function', () => {
  const withDatabases = () => {
    const chart = newChart();
    new DatabasePlatform(chart, 'databases', { group, offerings: [{ cloud: ACK.cloud, network: ACK.network }] });
    return chart;
  };
  expect(() => platform({}, withDatabases())).toThrow('pass existingFunction: "function-go-templating"');
  expect(platform({ existingFunction: 'function-go-templating' }, withDatabases()).ofKind('Function')).toHaveLength(1);
});

test.each(BACKENDS)('the longest list fits a Composition on $name', ({ cloud }) => {
  const composition = platform({ cloud, buckets: bucketsOf(50) }).one('Composition');
  expect(JSON.stringify(composition).length).toBeLessThan(MAX_COMPOSITION_BYTES);
});

test("the largest claim fits a role's policy", () => {
  const host = { cloud: { region: 'us-gov-west-1' } } as never;
  const statements = bucketsOf(MAX_CLAIMED_BUCKETS).flatMap(({ name }) =>
    BOTH.flatMap((kind) => statementsOf(host, { kind, bucket: name })),
  );
  expect(JSON.stringify(statements).length).toBeLessThan(MAX_POLICY_CHARACTERS);
});
