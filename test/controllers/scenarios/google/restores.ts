import { Credentials, DatabaseSource, Engine } from 'cdk8s-cloud-database';
import { createSource, ROWS } from './sources';
import { CrossplaneProvider } from '../../support/google/crossplane';
import { refusal } from '../../support/google/gateway';
import { GoogleScenario, patiently, Register } from '../../support/google/scenario';
import { ref } from '../../../support';

const NOT_RESTORED = /Database\/orders waiting: .*restore/;

async function restoring(s: GoogleScenario, backup?: string) {
  await s.bringSecret('mine', { password: 'my-own-password' });
  const source = DatabaseSource.snapshot(backup ?? await s.project.backUp(await createSource(s)));
  return s.database({ source, credentials: Credentials.fromSecret('mine') });
}

/** The instance runs, and the database and the Job say that they lack the data. No client can start. */
async function expectNeverReady(s: GoogleScenario): Promise<void> {
  await patiently(() => expect(s.unready().join()).not.toContain('DatabaseInstance/'));
  await s.reconcile();
  await patiently(() => expect([s.unready().join(), s.runningJobs().join()]).toEqual([
    expect.stringMatching(NOT_RESTORED),
    expect.stringContaining('restore'),
  ]));
  expect(s.contents.databases).toEqual({});
  expect(await s.secret()).not.toHaveProperty('host');
}

/** What only Crossplane can do, or get wrong. */
export function restoreScenarios(scenario: Register, provider: CrossplaneProvider): void {
  scenario('restore', 'a backup of 100 GiB is restored with no storage stated, and gets a generated password', async (s) => {
    const source = DatabaseSource.snapshot(await s.project.backUp(await createSource(s)));
    await s.rollOut(s.database({ source }));
    await s.expectWorkingSecret();
    await s.staysReady();
    expect(s.contents.databases).toEqual(ROWS);
    expect((await s.instance()).settings.dataDiskSizeGb).toBe('100');
    expect(s.writes().filter(({ path }) => path.endsWith('/restoreBackup')).map(({ error }) => error)).toEqual([undefined]);
  });

  scenario('restore-replicas', 'the replicas of a restored database wait for the restore', async (s) => {
    const source = DatabaseSource.snapshot(await s.project.backUp(await createSource(s)));
    const manifests = s.database({ source, readReplicas: 1 }, (db) => db.addReplica('reports'));
    const creations = () => s.writes().filter(({ body }) => body?.masterInstanceName);
    s.project.mishaps.set(s.identifierIn(manifests), async (call, next) => {
      if (call.path.endsWith('/restoreBackup')) {
        // Both replicas get their chance in the moment between the instance's creation and its restore.
        const from = creations().length;
        await patiently(() => expect(new Set(creations().slice(from).map(({ body }) => body.name)).size).toBe(2));
      }
      return next(call);
    });
    await s.rollOut(manifests);
    await s.expectWorkingSecret();
    await s.staysReady();
    expect(s.contents.databases).toEqual(ROWS);
    expect((await s.instance()).replicaNames).toHaveLength(2);
  });

  scenario('restore-mine', "a restored user gets the password from the user's own Secret", async (s) => {
    await s.rollOut(await restoring(s));
    expect(s.contents).toMatchObject({ passwords: { app: 'my-own-password' }, databases: ROWS });
  });

  scenario('no-backup', 'a restore of a backup that does not exist is never ready', async (s) => {
    await s.deliver(await restoring(s, 'gone/1'));
    await expectNeverReady(s);
  });

  scenario('interrupted', 'a restore is never ready if the provider restarts before it has asked for the backup', async (s) => {
    const manifests = await restoring(s);
    const restarted = new Promise((resolve) => s.project.mishaps.set(s.identifierIn(manifests), (call, next) =>
      (call.path.endsWith('/restoreBackup') ? new Promise(() => resolve(provider.restart(s.name))) : next(call))));
    await s.deliver(manifests);
    await restarted;
    await expectNeverReady(s);
  });

  scenario('down', 'a password that is rotated while the provider is down is in force when the Job ends', async (s) => {
    await s.rollOut(s.database());
    const { password } = await s.expectWorkingSecret();
    const rotated = s.database({ passwordGeneration: 1 });
    await provider.restart(s.name, async () => {
      await s.deliver(rotated);
      await patiently(() => expect(s.runningJobs().join()).toContain('User orders'));
    });
    await s.rollOut(rotated);
    expect((await s.expectWorkingSecret()).password).not.toBe(password);
  });

  scenario('down-mine', 'a new key of the user that is named while the provider is down is in force at the end', async (s) => {
    await s.bringSecret('mine', { first: 'my-first-password', second: 'my-second-password', third: 'my-third-password' });
    await s.rollOut(s.database({ credentials: Credentials.fromSecret('mine', { key: 'first' }) }));
    for (const key of ['second', 'third']) {
      const rotated = s.database({ credentials: Credentials.fromSecret('mine', { key }) });
      await provider.restart(s.name, () => s.apply(rotated));
      await s.rollOut(rotated);
      expect(s.contents.passwords.app).toBe(`my-${key}-password`);
    }
  });

  scenario('cut', 'a password is in force when the Job ends, though the provider restarts before it has sent it', async (s) => {
    await s.rollOut(s.database());
    const { password } = await s.expectWorkingSecret();
    s.project.mishaps.set(s.identifier, async (call, next) => {
      if (call.method !== 'PUT' || !call.path.endsWith('/users')) {
        return next(call);
      }
      s.project.mishaps.delete(s.identifier);
      await provider.restart(s.name);
      return refusal(400, 'the connection was cut');
    });
    await s.rollOut(s.database({ passwordGeneration: 1 }));
    expect(s.project.mishaps.has(s.identifier)).toBe(false);
    expect((await s.expectWorkingSecret()).password).not.toBe(password);
  });

  scenario('mine-lost', "MySQL's administrator keeps its password while the user's own Secret is gone", async (s) => {
    await s.bringSecret('mine', { password: 'my-own-password' });
    await s.rollOut(s.database({ engine: Engine.mysql('8.4'), credentials: Credentials.fromSecret('mine'), readReplicas: 1 }));
    await s.staysReady();
    await s.api.delete(ref('v1', 'Secret', 'mine', s.name));
    await provider.poll(s.name);
    expect(s.contents.passwords).toEqual({ app: 'my-own-password' });
    await patiently(() => expect(s.unready().join()).toMatch(/User\/orders failed: .*password/));

    await s.bringSecret('mine', { password: 'my-next-password' });
    await patiently(() => expect([s.contents.passwords, s.unready()]).toEqual([{ app: 'my-next-password' }, []]));
  });
}
