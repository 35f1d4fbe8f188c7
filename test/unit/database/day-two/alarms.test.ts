import { Duration, Lazy, Size } from 'cdk8s';
import { AlarmMetric, Cloud, Credentials, DatabaseSize, DatabaseSource, Engine, RemovalPolicy } from 'cdk8s-cloud-database';
import {
  ACK, alarmsIn, AWS, BACKENDS, CHANNEL, CROSSPLANE_AWS, FAR_TOPIC, GCP, isPrunable, isRetained, KCC, orders, TOPIC,
} from './support';
import { captureWarnings } from '../../../support/synth';

captureWarnings();

const GIB = 2 ** 30;
const AURORA = Engine.auroraPostgres('17.7');

function alarmsOf(backend, props = {}, options = {}) {
  const { db, objects } = orders(backend, props);
  db.addAlarms({ notify: backend.notify, ...options });
  return alarmsIn(objects().all);
}

const each = (alarms, read) => Object.fromEntries(Object.entries(alarms).map(([name, alarm]) => [name, read(alarm)]));

describe.each(BACKENDS)('on $name', (backend) => {
  test('each alarm watches its own instance, notifies, and says what to do without a link', () => {
    const { db, objects } = orders(backend, { readReplicas: 1 });
    db.addAlarms({ notify: backend.notify });
    const alarms = Object.entries(alarmsIn(objects().all));

    expect(alarms.map(([name]) => name)).toEqual(
      expect.arrayContaining(['free-storage', 'replica-1-cpu', 'replica-1-replica-lag']),
    );
    expect(alarms.map(([name]) => name)).not.toContain('replica-lag');
    for (const [name, { instance, notify, description }] of alarms) {
      expect(instance).toMatch(name.startsWith('replica-1') ? /^orders-replica-1-prod-\w{8}$/ : db.identifier);
      expect(notify).toEqual(backend.notify);
      expect(description).toMatch(/\. (Raise|Find|Check|Look|Read) /);
      expect(description).not.toMatch(/http|Runbook/);
    }
  });

  test.each([[[], 'cpu'], [[AlarmMetric.CPU], 'connections']])(
    'one alarm of each instance notifies when it stops reporting, with %j disabled',
    (disabled, name) => {
      const { db, objects } = orders(backend, { readReplicas: 1 });
      db.addAlarms({ notify: backend.notify, disabled });
      const watching = objects().all.filter(({ spec }) => {
        const { insufficientDataActions, conditions } = spec?.forProvider ?? spec ?? {};
        const [threshold, silence] = conditions ?? [];
        return silence
          ? silence.conditionAbsent.filter === threshold.conditionThreshold.filter
          : insufficientDataActions?.join() === backend.notify.join();
      });
      expect(watching.map(({ metadata }) => metadata.name)).toEqual([`orders-${name}`, `orders-replica-1-${name}`]);
    },
  );

  test('alarms leave the other objects as they are, so the Secret never waits for one, and they go when removed', () => {
    const { db, objects } = orders(backend);
    const before = objects().all;
    db.addAlarms({ notify: backend.notify });
    const alarms = objects().all.filter(({ kind }) => /Alarm|Alert/.test(kind));
    expect(objects().all.filter(({ kind }) => !/Alarm|Alert/.test(kind))).toEqual(before);
    expect(alarms.map((alarm) => [isRetained(alarm), isPrunable(alarm)])).toEqual(Array(4).fill([false, true]));
  });

  test('alarms can be turned off, and can link elsewhere', () => {
    const disabled = [AlarmMetric.CPU, AlarmMetric.FREE_MEMORY, AlarmMetric.CONNECTIONS];
    expect(each(alarmsOf(backend, {}, { disabled, runbookUrl: 'https://wiki.example.com/db' }), (it) => it.description))
      .toEqual({ 'free-storage': expect.stringMatching(/ https:\/\/wiki.example.com\/db#free-storage$/) });
  });

  test('the connections follow a stated max_connections', () => {
    expect(alarmsOf(backend, { parameters: { max_connections: '500' } }).connections.threshold).toBe(400);
  });
});

describe.each(AWS)('CloudWatch through $name', (backend) => {
  const summary = ({ metric, comparisonOperator, threshold }) => [metric, comparisonOperator[0], threshold];

  test('has RDS\'s metrics in their units: bytes, percent, a count and seconds', () => {
    const alarms = alarmsOf(backend, { readReplicas: 1, storage: Size.gibibytes(100), size: DatabaseSize.MEDIUM });
    expect(each(alarms, summary)).toMatchObject({
      'free-storage': ['FreeStorageSpace', 'L', expect.closeTo(5 * GIB, -3)],
      cpu: ['CPUUtilization', 'G', 90],
      'free-memory': ['FreeableMemory', 'L', expect.closeTo(0.4 * GIB, -3)],
      connections: ['DatabaseConnections', 'G', 662],
      'replica-1-replica-lag': ['ReplicaLag', 'G', 60],
      'replica-1-replication-stopped': ['ReplicaLag', 'L', 0],
    });
    expect(alarms.cpu).toMatchObject({
      namespace: 'AWS/RDS',
      dimension: 'DBInstanceIdentifier',
      period: 60,
      evaluationPeriods: 15,
    });
  });

  test('takes each threshold that is given', () => {
    const options = {
      freeStoragePercent: 50,
      cpuPercent: 70,
      freeMemoryPercent: 25,
      connections: 7,
      replicaLag: Duration.minutes(5),
    };
    expect(each(alarmsOf(backend, { readReplicas: 1 }, options), (it) => it.threshold))
      .toMatchObject({ 'free-storage': 10 * GIB, cpu: 70, 'free-memory': GIB, connections: 7, 'replica-1-replica-lag': 300 });
  });

  test('watches each Aurora instance: its local disk, and its lag in milliseconds', () => {
    const alarms = alarmsOf(backend, { engine: AURORA, highAvailability: true });
    expect(each(alarms, summary)).toMatchObject({
      'instance-free-storage': ['FreeLocalStorage', 'L', expect.closeTo(0.8 * GIB, -3)],
      'instance-replica-lag': ['AuroraReplicaLag', 'G', 1000],
      'replica-1-replica-lag': ['AuroraReplicaLag', 'G', 1000],
    });
    expect(alarms['instance-cpu']).toMatchObject({
      dimension: 'DBInstanceIdentifier',
      instance: expect.stringMatching(/^orders-instance/),
    });
    expect(alarms['instance-replica-lag'].treatMissingData).toBe('notBreaching');
  });

  test('measures Serverless v2 by its highest capacity, and gives it no storage alarm', () => {
    const alarms = alarmsOf(backend, { engine: AURORA, aws: { serverless: { minCapacity: 1, maxCapacity: 10 } } });
    expect(alarms['instance-free-memory'].threshold).toBeCloseTo(GIB, -3);
    expect(alarms['instance-free-storage']).toBeUndefined();
  });
});

// The defaults of max_connections that Amazon's manuals give.
test.each([
  [Engine.mysql('8.4'), { instanceClass: 'db.m6g.xlarge' }, 1300],
  [Engine.auroraMysql('8.0.mysql_aurora.3.10.0'), { instanceClass: 'db.t4g.medium' }, 90],
  [Engine.auroraMysql('8.0.mysql_aurora.3.10.0'), { instanceClass: 'db.r6g.large' }, 1000],
  [Engine.auroraMysql('8.0.mysql_aurora.3.10.0'), { instanceClass: 'db.r6g.12xlarge' }, 6000],
  [Engine.auroraMysql('8.0.mysql_aurora.3.10.0'), { instanceClass: 'db.x2g.xlarge' }, 3000],
  [AURORA, { serverless: { minCapacity: 1, maxCapacity: 1 } }, 189],
  [AURORA, { serverless: { minCapacity: 1, maxCapacity: 8 } }, 1669],
  [AURORA, { serverless: { minCapacity: 1, maxCapacity: 64 } }, 5000],
  [AURORA, { serverless: { minCapacity: 0.5, maxCapacity: 64 } }, 2000],
])('the connections alarm of case %# is within 5%% of four fifths of the limit', (engine, aws, limit) => {
  const alarms = alarmsOf(CROSSPLANE_AWS, { engine, aws });
  const { threshold } = alarms.connections ?? alarms['instance-connections'];
  expect(Math.abs(threshold / (0.8 * limit) - 1)).toBeLessThan(0.05);
});

test('a volume that grows at a tenth free alarms only below that', () => {
  const props = { storage: Size.gibibytes(100), maxStorage: Size.gibibytes(500) };
  expect(alarmsOf(CROSSPLANE_AWS, props)['free-storage'].threshold).toBeCloseTo(5 * GIB, -3);
});

test('an adopted Aurora cluster is watched as a whole, for what needs no instance class', () => {
  const adopted = {
    engine: AURORA,
    source: DatabaseSource.existing('old'),
    credentials: Credentials.fromSecret('live'),
    backupRetention: Duration.days(7),
    databaseName: 'app',
    removalPolicy: RemovalPolicy.RETAIN,
  };
  expect(() => alarmsOf(ACK, adopted)).toThrow(/add AlarmMetric.FREE_MEMORY and AlarmMetric.FREE_STORAGE[^]*set the number/);
  const alarms = alarmsOf(ACK, adopted, { disabled: [AlarmMetric.FREE_MEMORY, AlarmMetric.FREE_STORAGE], connections: 100 });
  expect(Object.values(alarms).map(({ dimension, instance }) => `${dimension}=${instance}`))
    .toEqual(Array(3).fill('DBClusterIdentifier=old'));
});

describe.each(GCP)('Cloud Monitoring through $name', (backend) => {
  const summary = ({ metric, threshold }) => [metric, threshold];

  test('has Cloud SQL\'s metrics in their units: fractions, a count and seconds', () => {
    const alarms = alarmsOf(backend, { readReplicas: 1, size: DatabaseSize.MEDIUM, maxStorage: Size.gibibytes(20) });
    expect(each(alarms, summary)).toMatchObject({
      'free-storage': ['disk/utilization', 0.8],
      cpu: ['cpu/utilization', 0.9],
      'free-memory': ['memory/utilization', 0.95],
      connections: ['postgresql/num_backends', 320],
      'replica-1-replica-lag': ['replication/replica_lag', 60],
    });
    expect(alarms.connections.aggregations[0].crossSeriesReducer).toBe('REDUCE_SUM');
  });

  test('has another metric for MySQL\'s connections, and for a disk that grows', () => {
    expect(each(alarmsOf(backend, { engine: Engine.mysql('8.4'), maxStorage: Size.gibibytes(1000) }), summary)).toMatchObject({
      connections: ['network/connections', 3200],
      'free-storage': ['disk/bytes_used', expect.closeTo(800 * GIB, -4)],
    });
  });
});

test.each([
  [ACK, {}, { notify: [] }, /notify is empty: list where to send the alarms/],
  [ACK, {}, { notify: [CHANNEL] }, /notify\[0\] is .*use the ARN of a standard SNS topic/],
  [KCC, {}, { notify: [TOPIC] }, /notify\[0\] is .*notification channel's full name/],
  [ACK, {}, { notify: [FAR_TOPIC] }, /the alarms of "orders" can notify only targets in us-east-1/],
  [ACK, {}, { notify: [TOPIC, FAR_TOPIC] }, /no instance is in that region/],
  [ACK, {}, { notify: [1, 2, 3, 4, 5, 6].map((n) => TOPIC + n) }, /an alarm can notify at most 5 topics/],
  [ACK, {}, { cpuPercent: 0.9 }, /cpuPercent is 0.9: use a whole number from 1 to 99/],
  [ACK, {}, { cpuPercent: 80, disabled: [AlarmMetric.CPU] }, /this alarm is listed in disabled/],
  [ACK, {}, { disabled: Object.values(AlarmMetric) }, /this disables every alarm/],
  [ACK, {}, { cpuPrecent: 80 }, /did you mean "cpuPercent"/],
  [KCC, {}, { runbookUrl: 'https://example.com/${file("x")}' }, /runbookUrl is/],
  [ACK, { parameters: { max_connections: '{DBInstanceClassMemory/9000000}' } }, {}, /max_connections is not a plain number/],
  [KCC, { cloud: Cloud.gcp({ environment: 'prod', region: 'europe-west1' }), network: undefined }, {}, /project is missing/],
])('mistake %# is refused', (backend, props, options, message) => {
  expect(() => alarmsOf(backend, props, options)).toThrow(message);
});

test('a refused call leaves nothing behind, and a second call is refused', () => {
  const { db, objects } = orders(ACK);
  expect(() => db.addAlarms(undefined)).toThrow('shop/orders/alarms: notify is missing');
  expect(alarmsIn(objects().all)).toEqual({});
  db.addAlarms({ notify: [Lazy.any({ produce: () => TOPIC })] });
  expect(alarmsIn(objects().all).cpu.notify).toEqual([TOPIC]);
  expect(() => db.addAlarms({ notify: [TOPIC] })).toThrow('the database already has alarms');
});

test('Cloud.local has no alarms, and refuses the options that every cloud would', () => {
  const local = { cloud: Cloud.local() };
  expect([alarmsOf(ACK, local), alarmsOf(KCC, local)]).toEqual([{}, {}]);
  expect(() => alarmsOf(ACK, local, { notfy: 1 })).toThrow('notfy is not a known prop');
  expect(() => alarmsOf(ACK, local, { notify: ['on-call'] })).toThrow(/SNS topic.*notification channel/);
  expect(() => alarmsOf(ACK, local, { cpuPercent: 150 })).toThrow('cpuPercent is 150');
});
