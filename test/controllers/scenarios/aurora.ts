import { Duration } from 'cdk8s';
import { Credentials, DatabaseSource, Engine, RemovalPolicy } from 'cdk8s-cloud-database';
import { expectWorkingSecret } from './expectations';
import { patiently, Scenario, scenario } from '../support/scenario';
import { KubeObject } from '../../support';
import { CLUSTER_HEALTH } from '../../../src/clouds/aws/ack/health';
import { evaluate } from '../../../src/health/evaluate';

const POSTGRES = Engine.auroraPostgres('16.8');

async function expectSecretOfCluster(s: Scenario, name = 'orders'): Promise<void> {
  const cluster = (await s.aws.clusters()).find(({ DBClusterIdentifier }) => DBClusterIdentifier!.startsWith(name))!;
  await expectWorkingSecret(s, await s.secret(`${name}-connection`), { host: cluster.Endpoint, port: cluster.Port });
}

/** A real restore takes minutes, in which the Job makes the password that ACK then sets. moto's takes no time. */
async function rollOutRestored(s: Scenario, name: string, manifests: KubeObject[]): Promise<void> {
  await s.deliver(
    manifests.filter(({ kind, metadata }) => !['DBCluster', 'DBInstance'].includes(kind) || !metadata.name.startsWith(name)),
  );
  await patiently(async () => expect(await s.secret(`${name}-connection`)).toHaveProperty('password'));
  await s.rollOut(manifests);
}

scenario(
  'readers',
  'Aurora PostgreSQL with a reader goes from one apply, through a rotation, to a snapshot and back',
  async (s) => {
    const props = {
      network: await s.existingNetwork(),
      engine: POSTGRES,
      readReplicas: 1,
      removalPolicy: RemovalPolicy.SNAPSHOT,
    };
    await s.rollOut(s.database(props));

    const [cluster] = await s.aws.clusters();
    expect(cluster).toMatchObject({
      Engine: 'aurora-postgresql',
      StorageEncrypted: true,
      BackupRetentionPeriod: 7,
      DatabaseName: 'app',
    });
    expect(cluster.DBClusterMembers!.map((member) => member.IsClusterWriter).sort()).toEqual([false, true]);
    expect(await s.secret()).toMatchObject({ 'reader-host': cluster.ReaderEndpoint });
    await expectSecretOfCluster(s);
    await s.staysSynced();

    await s.bringSecret('mine', { second: 'a-second-password' });
    await s.deliver(s.database({ ...props, credentials: Credentials.fromSecret('mine', { key: 'second' }) }));
    await patiently(() => expect(s.aws.passwords().at(-1)).toBe('a-second-password'));
    await s.synced();

    await s.remove();
    expect(await s.aws.inventory()).toEqual({ snapshots: 1 });

    const source = DatabaseSource.snapshot((await s.aws.snapshots())[0]);
    await rollOutRestored(s, 'restored', s.database({ network: props.network, engine: POSTGRES, name: 'restored', source }));
    await expectSecretOfCluster(s, 'restored');
    await s.staysSynced();
  },
);

scenario('serverless', 'Aurora MySQL runs as Serverless v2, changes its range and is destroyed', async (s) => {
  const props = { network: await s.existingNetwork(), engine: Engine.auroraMysql('8.0.mysql_aurora.3.08.2') };
  const upTo = (maxCapacity: number) => s.database({ ...props, aws: { serverless: { minCapacity: 0.5, maxCapacity } } });
  const range = async () => (await s.aws.clusters())[0].ServerlessV2ScalingConfiguration;

  await s.rollOut(upTo(4));
  expect(await s.aws.instance()).toMatchObject({ DBInstanceClass: 'db.serverless', PubliclyAccessible: false });
  expect(await range()).toEqual({ MinCapacity: 0.5, MaxCapacity: 4 });
  await expectSecretOfCluster(s);

  await s.rollOut(upTo(16));
  await patiently(async () => expect(await range()).toEqual({ MinCapacity: 0.5, MaxCapacity: 16 }));
  await s.staysSynced();

  await s.remove();
  expect(await s.aws.inventory()).toEqual({});
});

scenario('aurorafixed', 'an edit that ACK writes the live value over is not ready, and going back recovers', async (s) => {
  const [key, otherKey] = ['1', '2'].map((id) => `arn:aws:kms:us-east-1:123456789012:key/${id}`);
  const props = { network: await s.existingNetwork(), engine: POSTGRES, encryptionKey: key };
  await s.rollOut(s.database(props));
  const annotations = { 'cdk8s-cloud-database/allow-change': 'spec.databaseName,spec.masterUsername,spec.kmsKeyID' };
  await s.api.patch(await s.only('DBCluster'), { metadata: { annotations } });
  const health = async () => evaluate(CLUSTER_HEALTH, await s.only('DBCluster'));

  for (const [edit, message] of [
    [{ databaseName: 'other' }, 'databaseName cannot change; set it back to app'],
    [{ encryptionKey: otherKey }, `encryptionKey cannot change; set it back to ${key}`],
    [{ credentials: Credentials.generated({ username: 'other' }) }, 'username cannot change; set it back to app'],
    [{ encryptionKey: undefined }, `encryptionKey cannot change; set it back to ${key}`],
  ] as const) {
    await s.deliver(s.database({ ...props, ...edit }));
    await patiently(async () => expect(await health()).toEqual({ state: 'failed', message }));
  }
  await s.rollOut(s.database(props));
  await expectSecretOfCluster(s);
});

scenario('rewind', 'an Aurora cluster is restored to a point in time beside its source', async (s) => {
  const props = { network: await s.existingNetwork(), engine: POSTGRES };
  const original = s.database(props);
  await s.rollOut(original);
  const [{ DBClusterIdentifier }] = await s.aws.clusters();

  const source = DatabaseSource.pointInTime(DBClusterIdentifier!, '2026-03-01T12:00:00Z');
  await rollOutRestored(s, 'earlier', [...original, ...s.database({ ...props, name: 'earlier', source })]);

  const restores = s.aws.writes().filter(({ action, error }) => action === 'RestoreDBClusterToPointInTime' && !error);
  expect(restores).toMatchObject([
    { params: { SourceDBClusterIdentifier: DBClusterIdentifier, RestoreToTime: '2026-03-01T12:00:00Z' } },
  ]);
  await expectSecretOfCluster(s, 'earlier');
  await s.staysSynced();
});

scenario('takeover', 'an Aurora cluster is taken back as it is, and then upgraded', async (s) => {
  const removalPolicy = RemovalPolicy.RETAIN;
  await s.rollOut(s.database({ network: await s.existingNetwork(), engine: POSTGRES, removalPolicy }));
  await s.bringSecret('live', { password: (await s.secret()).password });
  await s.remove();
  const settings = async () => ({ ...(await s.aws.clusters())[0], LatestRestorableTime: undefined, TagList: undefined });
  const before = await settings();

  const props = {
    source: DatabaseSource.existing(before.DBClusterIdentifier!),
    credentials: Credentials.fromSecret('live'),
    backupRetention: Duration.days(7),
    databaseName: 'app',
    removalPolicy,
  };
  const manifests = s.database({ ...props, engine: POSTGRES });
  await s.rollOut(manifests);
  await patiently(() => expect(s.aws.passwords()).toHaveLength(2));
  await s.staysSynced(() => s.deliver(manifests));
  expect(await settings()).toEqual(before);
  await patiently(async () =>
    expect(await s.secret()).toMatchObject({ host: before.Endpoint, port: '5432', username: 'app' }),
  );

  await s.deliver(s.database({ ...props, engine: Engine.auroraPostgres('17.4'), parameters: { 'rds.force_ssl': '1' } }));
  const upgraded = { EngineVersion: '17.4', DBClusterParameterGroup: expect.stringContaining('aurora-postgresql17') };
  await patiently(async () => expect(await settings()).toMatchObject(upgraded));
  await s.staysSynced();
});
