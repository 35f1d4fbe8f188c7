import { Duration } from 'cdk8s';
import { synth } from '../outputs';
import { Database, Engine, SqlAccess } from '../../../../src';
import { ROTATION_KIND } from '../../../../src/cli/status/cluster';
import { linkedNodes } from '../../../../src/cli/status/nodes';
import { entriesOf } from '../../../../src/cli/status/report';

const objects = synth((chart) => Database.fromSecret(chart, 'orders', { secretName: 'master', engine: Engine.postgres('17') })
  .addUser('web', { access: SqlAccess.READ_WRITE, rotateEvery: Duration.days(30) }));
const [cronJob, job] = ['CronJob', 'Job'].map((wanted) => objects.find(({ kind }) => kind === wanted));

const ago = (minutes: number) => new Date(Date.now() - minutes * 60_000).toISOString();
const [hourAgo, justNow, active] = [ago(60), ago(0), [{ name: 'orders-shop-rotate-1' }]];
const refused = { initContainerStatuses: [{ state: { terminated: { exitCode: 3, message: 'trying\nconnection refused' } } }] };

test.each([
  [{}, {}, 'ready', 'has not run yet'],
  [{ lastScheduleTime: hourAgo, lastSuccessfulTime: hourAgo }, {}, 'ready', `to rotate at ${hourAgo}`],
  [{ lastScheduleTime: hourAgo, lastSuccessfulTime: justNow }, refused, 'ready', `to rotate at ${justNow}`],
  [{ lastScheduleTime: justNow, lastSuccessfulTime: hourAgo, active }, {}, 'ready', 'is looking'],
  [{ lastScheduleTime: ago(30), active }, {}, 'failed', 'has not ended; see: kubectl logs -n shop orders-shop-rotate'],
  [{ lastScheduleTime: justNow, lastSuccessfulTime: hourAgo }, refused, 'failed', 'has failed: connection refused; to try again'],
])("the CronJob of rotateEvery is in its database's tree, and decides its verdict (%#)", (status, podStatus, state, message) => {
  const metadata = { name: 'orders-shop-rotate-1-a', namespace: 'shop', ownerReferences: active };
  const [entry] = entriesOf(linkedNodes({
    catalog: { kinds: [ROTATION_KIND], claims: [] },
    objects: [{ ...cronJob, status }],
    jobs: [{ ...job, status: { conditions: [{ type: 'Complete', status: 'True' }] } }],
    pods: [{ apiVersion: 'v1', kind: 'Pod', metadata, status: podStatus }],
    forbidden: [],
  }, false));
  expect(entry.state).toBe(state);
  expect(entry.objects.at(-1)).toMatchObject({ kind: 'CronJob', state, message: expect.stringContaining(message) });
});
