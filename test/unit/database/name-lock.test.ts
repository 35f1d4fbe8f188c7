import { Cloud, Engine } from 'cdk8s-cloud-database';
import { BACKENDS, diffOf, orders } from '../cli/outputs';
import { captureWarnings, synthDatabase } from '../../support/synth';

captureWarnings();

const lockOf = (objects: any[]) => objects.find(({ metadata }) => metadata.name === 'orders-cloud-name');

test.each(BACKENDS)('on %s an immutable ConfigMap holds the identifier, and diff stops a change', async (backend) => {
  const [before, after] = ['one', 'other'].map((identifier) => orders(backend, { identifier }));
  expect(lockOf(before)).toMatchObject({
    kind: 'ConfigMap',
    immutable: true,
    data: { identifier: 'one', region: expect.any(String) },
    metadata: { annotations: { 'argocd.argoproj.io/sync-wave': '-100' } },
  });
  const edited = before.map((object) => (object === lockOf(before) ? lockOf(after) : object));
  expect((await diffOf(before, edited)).danger).toContain("the API server refuses to change the database's identifier or region");
});

test.each([[undefined, 5544], [5544, 5545], [5544, undefined]])('on ACK it holds the port: %s to %s', async (...ports) => {
  const [before, after] = ports.map((port) => orders('ack', { aws: { port } }));
  expect([before, after].map((objects) => lockOf(objects).data.port)).toEqual(ports.map((port) => port?.toString()));
  expect((await diffOf(before, after)).danger).toContain('`kubectl delete configmap orders-cloud-name -n shop`');
});

test.each([
  ['that Crossplane can change', 'crossplane-aws', { aws: { port: 5544 } }],
  ['of Aurora', 'ack', { engine: Engine.auroraPostgres('16.8'), aws: { port: 5544 } }],
  ["that is the engine's own", 'ack', { aws: { port: 5432 } }],
] as const)('a port %s is not locked', (_, backend, props) => {
  expect(lockOf(orders(backend, props)).data).not.toHaveProperty('port');
});

test('a local database has no name in a cloud', () => {
  expect(lockOf(synthDatabase({ cloud: Cloud.local(), network: undefined }).all)).toBeUndefined();
});
