import { AwsController, Cloud, Database, Engine, GcpController } from 'cdk8s-cloud-database';
import { aws, captureWarnings, gke, newChart, objectsOf, vpc } from '../../../support/synth';
import { linkedNodes } from '../../../../src/cli/status/nodes';
import { asTree } from '../../../../src/cli/status/render';
import { entriesOf } from '../../../../src/cli/status/report';
import { builtInKinds, customKinds } from '../../../../src/gitops/kinds';

captureWarnings();

const conditions = ['ACK.ResourceSynced', 'Ready', 'Synced'].map((type) => ({ type, status: 'True', reason: 'UpToDate' }));

/** The report on a database whose objects are ready, and have these further statuses by `Kind/name`. */
function report(props, statuses = {}, extend = (_) => {}) {
  const chart = newChart();
  extend(new Database(chart, 'orders', { cloud: aws, network: vpc, engine: Engine.postgres('16'), ...props }));
  const objects = objectsOf(chart).all.map((object) => (
    { ...object, status: { conditions, ...statuses[`${object.kind}/${object.metadata.name}`] } }
  ));
  const catalog = { kinds: [...customKinds(), ...builtInKinds()], claims: [] };
  const [entry] = entriesOf(linkedNodes({ catalog, objects, jobs: [], forbidden: [] }, false));
  return { entry, text: asTree(entry, (_, text) => text) };
}

test('on ACK, the endpoint, the restorable time and what is pending are said, and no password', () => {
  const { entry, text } = report({}, {
    'DBInstance/orders': {
      endpoint: { address: 'orders.example.com', port: 5432 },
      latestRestorableTime: '2026-11-03T09:55:00Z',
      secondaryAvailabilityZone: 'us-east-1b',
      pendingModifiedValues: { dbInstanceClass: 'db.m7g.large', masterUserPassword: 'hunter2' },
      dbParameterGroups: [{ parameterApplyStatus: 'pending-reboot' }],
    },
  });
  const pending = 'dbInstanceClass db.m7g.large, masterUserPassword, a reboot, to apply changed parameters';
  expect(text.split('\n').slice(0, 6)).toEqual([
    `database shop/orders: ready - pending: ${pending}`,
    '  version        16',
    '  endpoint       orders.example.com:5432',
    '  size           db.t4g.medium, 20 GiB, with a standby',
    '  restorable to  2026-11-03T09:55:00Z',
    `  pending        ${pending}`,
  ]);
  expect(JSON.stringify(entry)).not.toContain('hunter2');
});

test.each([['replicating', 'ready'], ['stopped', 'failed'], ['error', 'failed']])('replication "%s" is %s', (status, state) => {
  const statusInfos = [{ statusType: 'read replication', status }];
  const { entry, text } = report({ readReplicas: 1 }, { 'DBInstance/orders-replica-1': { statusInfos } });
  expect(entry.state).toBe(state);
  expect(text).toMatch(new RegExp(`^  orders-replica-1 .*replication ${status}$`, 'm'));
});

test("Crossplane's providers report the version and the size that run", () => {
  const cloud = Cloud.aws({ environment: 'prod', region: 'us-east-1', controller: AwsController.CROSSPLANE });
  const atProvider = { engineVersionActual: '16.9', address: 'db', endpoint: 'db:5432', port: 5432, allocatedStorage: 44 };
  expect(report({ cloud }, { 'Instance/orders': { atProvider } }).entry.instances)
    .toMatchObject([{ version: '16.9', endpoint: 'db:5432', storageGiB: 44 }]);
});

test.each([
  [GcpController.CONFIG_CONNECTOR, { 'SQLInstance/orders': { privateIpAddress: '10.0.0.3' } }],
  [GcpController.CROSSPLANE, { 'DatabaseInstance/orders': { atProvider: { privateIpAddress: '10.0.0.3' } } }],
])('on %s, the address is said', (controller, statuses) => {
  const cloud = Cloud.gcp({ environment: 'prod', region: 'europe-west1', project: 'shop-prod', controller });
  expect(report({ cloud, network: gke }, statuses).entry.instances)
    .toMatchObject([{ version: 'POSTGRES_16', endpoint: '10.0.0.3' }]);
});

test('the alarms that are ready take one row, and one that failed keeps its own', () => {
  const addAlarms = (db) => db.addAlarms({ notify: ['arn:aws:sns:us-east-1:123456789012:on-call'] });
  const { entry, text } = report({}, {}, addAlarms);
  const alarms = entry.objects.filter(({ kind }) => kind === 'MetricAlarm');
  expect(text.match(/MetricAlarm \S+/g)).toEqual([`MetricAlarm (${alarms.length}`]);

  const failed = { conditions: [{ type: 'ACK.Terminal', status: 'True', message: 'no such topic' }] };
  const rows = report({}, { [`MetricAlarm/${alarms[1].name}`]: failed }, addAlarms).text.match(/─ MetricAlarm.*/g);
  expect(rows).toEqual([expect.stringContaining(`(${alarms.length - 1} alarms)`), expect.stringContaining('no such topic')]);
});
