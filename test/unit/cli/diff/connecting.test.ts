import { ApiObject } from 'cdk8s';
import { BACKENDS, CLOUDS, diffOf, orders, synth } from '../outputs';
import { Cloud, Credentials, Database, DatabaseClaim, Engine } from '../../../../src';

const engine = Engine.postgres('17');
const group = 'platform.example.com';

function deployment(chart, name: string, env?: object[]) {
  const spec = { template: { spec: { containers: [{ name, env }] } } };
  return new ApiObject(chart, name, { apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name }, spec });
}

const bound = (props, options = {}) => synth((chart) => {
  new Database(chart, 'orders', { cloud: CLOUDS.ack(), engine, ...props }).bindTo(deployment(chart, 'web'), options);
});

const HARMLESS = { danger: '', unknown: '', downtime: '' };

describe('verifyServer', () => {
  test.each(BACKENDS)('on %s, false is a danger even where no workload is bound', async (name) => {
    const [on, off] = [undefined, false].map((verifyServer) => orders(name, { verifyServer }));
    expect((await diffOf(on, off)).danger).toContain('orders:verifyServer: bound pods and the library\'s Jobs no longer verify');
    expect(await diffOf(off, on)).toMatchObject({ danger: '', unknown: '' });
  });

  describe.each<[string, (verifyServer: boolean) => object[]]>([
    ...BACKENDS.map((name) => [name, (verifyServer) => bound({ cloud: CLOUDS[name](), verifyServer })] as [string, any]),
    ['a password of your own', (verifyServer) => bound({ credentials: Credentials.fromSecret('mine'), verifyServer })],
    ['a claim', (verifyServer) => synth((chart) => (
      new DatabaseClaim(chart, 'orders', { group, engine, verifyServer }).bindTo(deployment(chart, 'web'))
    ))],
  ])('with %s', (_, program) => {
    test('turning it on harms no bound workload, and turning it off is a danger', async () => {
      const [off, on] = [false, true].map(program);
      expect(await diffOf(off, on)).toMatchObject({ ...HARMLESS, note: expect.stringContaining('bindTo mounts it') });
      expect(await diffOf(on, off)).toMatchObject({ unknown: '', danger: expect.stringContaining('orders:verifyServer') });
    });
  });

  test('a workload that reads the URL by hand is cut off', async () => {
    const env = [{ name: 'DSN', valueFrom: { secretKeyRef: { name: 'orders-connection', key: 'uri' } } }];
    const report = synth((chart) => deployment(chart, 'report', env));
    const { downtime } = await diffOf([...bound({}), ...report], [...bound({ verifyServer: true }), ...report]);
    expect(downtime).toMatch(
      /^Deployment\/shop\/report:verifyServer: .* mounted at \/etc\/database-ca\/orders-connection\/ca.crt: .*file$/,
    );
  });
});

describe('networkPolicy', () => {
  const policy = (egressCidrs?: string[]) => bound({}, { networkPolicy: true, egressCidrs });

  test.each([
    ['isolates running pods', bound({}), policy(), 'running pods become isolated'],
    [
      'loses a range',
      policy(['10.0.0.0/16', '10.1.0.0/16']),
      policy(['10.0.0.0/16']),
      'no longer allows TCP 5432 to 10.1.0.0/16,',
    ],
    ['is removed', policy(), bound({}), 'no longer allows TCP 5432 to 10.210.0.0/22'],
    [
      'of the local server is removed',
      ...[true, false].map((networkPolicy) => bound({ cloud: Cloud.local(), jobs: { networkPolicy } })),
      'no longer allows TCP 5432 from the pods',
    ],
  ] as [string, object[], object[], string][])('one that %s is downtime', async (_, before, after, words) => {
    expect(await diffOf(before, after)).toMatchObject({ ...HARMLESS, downtime: expect.stringContaining(words) });
  });

  test.each([
    ['gains a range', policy(['10.0.0.0/16']), policy(['10.0.0.0/16', '10.1.0.0/16']), 'it allows TCP 5432 to 10.1.0.0/16'],
    ['comes with its workload', bound({}).filter(({ kind }) => kind !== 'Deployment'), policy(), 'it allows TCP 5432'],
    ['is for our Jobs', bound({}), bound({ jobs: { networkPolicy: true } }), 'it allows TCP 443'],
  ])('one that %s is a note', async (_, before, after, words) => {
    expect(await diffOf(before, after)).toMatchObject({ ...HARMLESS, note: expect.stringContaining(words) });
  });
});
