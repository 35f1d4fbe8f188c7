import { Cloud } from 'cdk8s-cloud-database';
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

test('a local database has no name in a cloud', () => {
  expect(lockOf(synthDatabase({ cloud: Cloud.local(), network: undefined }).all)).toBeUndefined();
});
