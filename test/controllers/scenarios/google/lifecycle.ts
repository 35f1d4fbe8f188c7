import { Size } from 'cdk8s';
import { Cloud, DatabaseSize, Engine, RemovalPolicy } from 'cdk8s-cloud-database';
import { PROJECT } from '../../support/google/project';
import { cloudNameOf, isInstance, patiently, Register } from '../../support/google/scenario';

export function lifecycleScenarios(scenario: Register): void {
  scenario('life', 'PostgreSQL in a network of its own is created, resized and deleted', async (s) => {
    const props = { network: undefined, engine: Engine.postgres('17') };
    const networks = () => [...s.project.compute.resources.keys()].filter((key) => key.includes(s.name));
    await s.rollOut(s.database(props));
    const secret = await s.expectWorkingSecret();
    const { name } = await s.instance();
    expect(networks()).toHaveLength(2);
    expect(secret).toMatchObject({ 'ca.crt': (await s.instance()).serverCaCert.cert, 'verify-mode': 'verify-ca' });
    expect(await s.instance()).toMatchObject({
      databaseVersion: 'POSTGRES_17',
      settings: {
        ipConfiguration: { ipv4Enabled: false, sslMode: 'ENCRYPTED_ONLY', privateNetwork: expect.stringContaining(s.name) },
        backupConfiguration: { enabled: true, pointInTimeRecoveryEnabled: true },
      },
    });
    await s.staysReady();

    await s.rollOut(s.database({ ...props, size: DatabaseSize.LARGE }));
    await patiently(async () => expect((await s.instance()).settings.tier).toBe('db-custom-4-16384'));
    expect(await s.secret()).toEqual(secret);

    await s.remove();
    await expect(s.project.instance(name)).rejects.toThrow('404');
    expect(networks()).toEqual([]);
  });

  scenario('mysql', 'a highly available MySQL has no root user, and a reader', async (s) => {
    await s.rollOut(
      s.database({ engine: Engine.mysql('8.4'), highAvailability: true, readReplicas: 1, additionalDatabases: ['reports'] }),
    );
    const secret = await s.expectWorkingSecret();
    const { replicaNames: [replica], settings } = await s.instance();
    expect(settings).toMatchObject({ availabilityType: 'REGIONAL', backupConfiguration: { binaryLogEnabled: true } });
    expect(secret['reader-host']).toBe((await s.project.instance(replica)).ipAddresses[0].ipAddress);
    for (const { serverCaCert } of [await s.instance(), await s.project.instance(replica)]) {
      expect(secret['ca.crt']).toContain(serverCaCert.cert);
    }
    expect(s.contents).toEqual({ passwords: { app: secret.password }, databases: { [secret.database]: [], reports: [] } });
    await s.staysReady();

    await s.remove();
    await expect(s.instance()).rejects.toThrow('404');
  });

  scenario('retained', 'a retained database outlives its cluster, and a new cluster takes it back with a new password',
    async (s) => {
      const manifests = s.database({ removalPolicy: RemovalPolicy.RETAIN });
      await s.rollOut(manifests);
      const { password, database } = await s.expectWorkingSecret();
      s.contents.databases[database].push('an order');
      await s.remove();
      expect((await s.instance()).settings.deletionProtectionEnabled).toBe(true);
      expect(s.contents.passwords.app).toBe(password);

      await s.rollOut(manifests);
      expect((await s.expectWorkingSecret()).password).not.toBe(password);
      expect(s.contents.databases[database]).toEqual(['an order']);
    });

  scenario('far', 'a replica in another region has a key of that region, and its address is in the Secret', async (s) => {
    const keyIn = (region: string) => `projects/${PROJECT}/locations/${region}/keyRings/data/cryptoKeys/orders`;
    const cloud = Cloud.gcp({
      environment: s.name, region: 'us-central1', project: PROJECT, controller: s.stack.controller.name,
    });
    await s.rollOut(s.database({ encryptionKey: keyIn('europe-west1'), storage: Size.gibibytes(50) }, (db) => {
      db.addReplica('standby', { cloud, encryptionKey: keyIn('us-central1') });
    }));
    const replica = await s.project.instance(cloudNameOf(s.manifests.filter(isInstance)[1]));
    expect(replica).toMatchObject({
      region: 'us-central1',
      masterInstanceName: `${PROJECT}:${s.identifier}`,
      diskEncryptionConfiguration: { kmsKeyName: keyIn('us-central1') },
      settings: { dataDiskSizeGb: '50' },
    });
    expect(Object.values(await s.expectWorkingSecret())).toContain(replica.ipAddresses[0].ipAddress);
    await s.staysReady();
  });

  scenario('alarms', 'alert policies are created, changed and removed', async (s) => {
    const notify = [`projects/${PROJECT}/notificationChannels/123`];
    const withAlarms = (cpuPercent?: number) => s.database({ readReplicas: 1 }, (db) => db.addAlarms({ notify, cpuPercent }));
    const names = () => s.live().filter(({ kind }) => kind.endsWith('AlertPolicy')).map(cloudNameOf);
    const policies = () => Promise.all(names().map((name) => s.project.alertPolicy(name)));
    const cpuThresholds = async () => (await policies())
      .flatMap(({ conditions: [{ conditionThreshold }] }) => conditionThreshold ?? [])
      .filter(({ filter }) => filter.includes('cpu/utilization'))
      .map(({ thresholdValue }) => thresholdValue);

    await s.rollOut(withAlarms());
    expect(await cpuThresholds()).toEqual([0.9, 0.9]);
    for (const policy of await policies()) {
      expect(policy.notificationChannels).toEqual(notify);
      expect(JSON.stringify(policy.conditions)).toMatch(new RegExp(`${PROJECT}:orders-(replica-1-)?${s.name}-`));
    }
    await s.staysReady();

    const first = names();
    await s.rollOut(withAlarms(70));
    await patiently(async () => expect(await cpuThresholds()).toEqual([0.7, 0.7]));
    expect(names()).toEqual(first);

    await s.rollOut(s.database({ readReplicas: 1 }));
    for (const name of first) {
      await expect(s.project.alertPolicy(name)).rejects.toThrow('404');
    }
  });
}
