import { Size } from 'cdk8s';
import { AlarmMetric, Engine } from 'cdk8s-cloud-database';
import { patiently, scenario } from '../support/scenario';

const TOPIC = 'arn:aws:sns:us-east-1:123456789012:on-call';

/** So many GiB, to within the rounding of a threshold. */
const gibibytes = (count: number) => expect.closeTo(count * 2 ** 30, -3);

const watched = (alarms, identifier) =>
  alarms.filter(({ Dimensions }) => Dimensions[0].Value === identifier).map(({ MetricName }) => MetricName).sort();

scenario('alarms', 'alarms cover a replica, follow the storage, and leave with their option', async (s) => {
  const props = { network: await s.existingNetwork(), readReplicas: 1 };
  await s.rollOut(s.database(props, (db) => db.addAlarms({ notify: [TOPIC] })));

  const [primary, replica] = (await s.aws.instances()).map(({ DBInstanceIdentifier }) => DBInstanceIdentifier);
  const alarms = await s.aws.alarms();
  const usual = ['CPUUtilization', 'DatabaseConnections', 'FreeStorageSpace', 'FreeableMemory'];
  expect(watched(alarms, primary)).toEqual(usual);
  expect(watched(alarms, replica)).toEqual([...usual, 'ReplicaLag', 'ReplicaLag']);
  const storageAlarm = async () => (await s.aws.alarms()).find(({ AlarmName }) => AlarmName === `${primary}-free-storage`);
  expect(await storageAlarm()).toMatchObject({
    Namespace: 'AWS/RDS',
    Dimensions: [{ Name: 'DBInstanceIdentifier', Value: primary }],
    Threshold: gibibytes(1),
    AlarmActions: [TOPIC],
    AlarmDescription: expect.stringContaining('Raise maxStorage or storage'),
  });
  await s.staysSynced();

  const fewer = { notify: [TOPIC], disabled: [AlarmMetric.CPU] };
  await s.rollOut(s.database({ ...props, storage: Size.gibibytes(100) }, (db) => db.addAlarms(fewer)));
  await patiently(async () => expect(await storageAlarm()).toMatchObject({ Threshold: gibibytes(5) }));
  await patiently(async () => expect(watched(await s.aws.alarms(), primary)).toEqual(usual.slice(1)));

  await s.remove();
  expect(await s.aws.alarms()).toEqual([]);
});

scenario('auroraalarms', "Aurora's instances get Aurora's metrics, and its snapshot is kept", async (s) => {
  const props = { network: await s.existingNetwork(), engine: Engine.auroraPostgres('16.8'), readReplicas: 1 };
  await s.rollOut(s.database(props, (db) => [db.addAlarms({ notify: [TOPIC] }), db.addSnapshot('monthly')]));

  const alarms = await s.aws.alarms();
  const instances = await s.aws.instances();
  expect(instances).toHaveLength(2);
  for (const { DBInstanceIdentifier } of instances) {
    expect(watched(alarms, DBInstanceIdentifier)).toEqual(expect.arrayContaining(['AuroraReplicaLag', 'FreeLocalStorage']));
  }
  await s.staysSynced();

  await s.remove();
  expect(await s.aws.snapshots()).toEqual([expect.stringMatching(/-monthly$/)]);
});
