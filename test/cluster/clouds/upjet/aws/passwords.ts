import { Duration, Size } from 'cdk8s';
import { Credentials, DatabaseSize, DatabaseSource, Engine, RemovalPolicy } from 'cdk8s-cloud-database';
import { bench } from './bench';
import { BROUGHT, LiveDatabase } from './live-database';
import { createSource, expectAtRest, expectWorkingSecret, inventory, program, rollOut, story } from './story';
import { refusal, Shim } from '../../../../controllers/support/gateway';
import { ref } from '../../../../support';

const ENGINES = { instance: Engine.postgres('16'), Aurora: Engine.auroraPostgres('16.8') };
const TIME = '2026-03-01T12:00:00Z';
const WRITER_FIRST = { jobsFirst: () => {} };

/** Runs something while a shim stands in front of the calls that name the database. */
async function intercepting(live: LiveDatabase, shim: Shim, action: () => Promise<unknown>): Promise<void> {
  const word = new RegExp(`\\b${live.namespace}\\b`);
  const ours: Shim = (call, next) => (word.test(Object.values(call.params).join(' ')) ? shim(call, next) : next(call));
  bench.interceptors.add(ours);
  await action().finally(() => bench.interceptors.delete(ours));
}

const restartsAfterRestore = ({ namespace }: LiveDatabase): Shim => async (call, next) => {
  const answer = await next(call);
  if (call.action.startsWith('Restore') && answer.status === 200) {
    bench.upjet.restart(namespace);
  }
  return answer;
};

/** The first call that carries a password never arrives, since the provider restarts. */
function restartsBeforePassword({ namespace }: LiveDatabase): Shim {
  let hasRestarted = false;
  return (call, next) => {
    if (hasRestarted || !call.params.MasterUserPassword) {
      return next(call);
    }
    hasRestarted = true;
    bench.upjet.restart(namespace);
    return Promise.resolve(refusal(call, 'InvalidParameterValue', 'the connection was cut'));
  };
}

const accepted = (live: LiveDatabase) => live.writes().flatMap(({ action, error }) => (error ? [] : [action]));

function expectRestored(live: LiveDatabase): void {
  expect(accepted(live).filter((action) => action.startsWith('Restore'))).toHaveLength(1);
  expect(live.writes().filter(({ params }) => params.MasterUsername)).toEqual([]);
}

for (const [shape, engine] of Object.entries(ENGINES)) {
  for (const kind of ['snapshot', 'point in time']) {
    for (const password of ['generated', 'brought']) {
      story(`${shape}: a ${password} password works after a restart during a restore from a ${kind}`, async (live) => {
        const name = await createSource(live, shape);
        const source = kind === 'snapshot' ? DatabaseSource.snapshot(name) : DatabaseSource.pointInTime(name, TIME);
        const credentials = password === 'brought' ? Credentials.fromSecret('mine', { key: 'first' }) : undefined;
        const manifests = program(live, { engine, source, credentials });
        await intercepting(live, restartsAfterRestore(live), () => rollOut(live, manifests, WRITER_FIRST));

        expectRestored(live);
        expect(live.passwordInForce()).toBe(credentials ? BROUGHT.first : (await live.secret()).password);
        expect((await live.report()).data).toMatchObject({ MasterUsername: 'owner', BackupRetentionPeriod: 7 });
        await expectAtRest(live);
      });
    }
  }

  story(`${shape}: a snapshot that does not exist makes no database`, async (live) => {
    const stuck = await live.deliver(program(live, { engine, source: DatabaseSource.snapshot('missing') }));

    expect(stuck).toContainEqual(expect.stringMatching(/SnapshotNotFound/));
    expect(await inventory(live)).toEqual({ securityGroups: 1, subnetGroups: 1, parameterGroups: 1 });
    expect(await live.secret()).not.toHaveProperty('host');
  });

  story(`${shape}: a database that is restored from its own final snapshot can be deleted again`, async (live) => {
    const props = { engine, removalPolicy: RemovalPolicy.SNAPSHOT };
    await rollOut(live, program(live, props));
    const source = DatabaseSource.snapshot(`${live.identifier}-final`);
    expect(await live.remove()).toEqual([]);

    await rollOut(live, program(live, { ...props, source }));
    await expectWorkingSecret(live);
    expect(await live.remove()).toEqual([]);
    expect(await inventory(live)).toEqual({ snapshots: 2 });
  });

  story(`${shape}: a retained database gets a password that works when its objects and Secret come back`, async (live) => {
    const manifests = program(live, { engine, removalPolicy: RemovalPolicy.RETAIN });
    await rollOut(live, manifests);
    const lost = manifests.filter(({ apiVersion }) => !apiVersion.startsWith('ec2.'));
    expect(await live.remove(lost)).toEqual([]);

    await rollOut(live, manifests, WRITER_FIRST);
    await expectWorkingSecret(live);
    expect(await inventory(live)).toMatchObject({ instances: 1 });
  });

  story(`${shape}: a deleted Secret comes back with a password that works`, async (live) => {
    const manifests = program(live, { engine });
    await rollOut(live, manifests);
    await bench.plane.api.delete(ref('v1', 'Secret', 'orders-connection', live.namespace));

    await rollOut(live, manifests.filter(({ kind }) => kind !== 'Job' && kind !== 'Secret'));
    await rollOut(live, manifests, WRITER_FIRST);
    await expectWorkingSecret(live);
  });

  story(`${shape}: a rotation that is delivered while the provider is down reaches the database`, async (live) => {
    await rollOut(live, program(live, { engine }));
    const { password } = await live.secret();

    const jobsFirst = () => bench.upjet.restart(live.namespace);
    await rollOut(live, program(live, { engine, passwordGeneration: 1 }), { jobsFirst });
    await expectWorkingSecret(live);
    expect(live.passwordInForce()).not.toBe(password);
  });

  story(`${shape}: a rotation reaches the database though the provider restarts before it has sent it`, async (live) => {
    await rollOut(live, program(live, { engine }));
    const rotated = program(live, { engine, passwordGeneration: 1 });
    await intercepting(live, restartsBeforePassword(live), () => rollOut(live, rotated, WRITER_FIRST));

    expect(live.writes().filter(({ error }) => error === 'InvalidParameterValue')).toHaveLength(1);
    await expectWorkingSecret(live);
    await expectAtRest(live);
  });
}

for (const password of ['generated', 'brought']) {
  story(`an adopted instance gets a ${password} password that it did not have`, async (live) => {
    await rollOut(live, program(live, {
      source: DatabaseSource.existing(await createSource(live, 'instance')),
      network: undefined,
      credentials: password === 'brought' ? Credentials.fromSecret('mine', { key: 'first' }) : Credentials.generated(),
      removalPolicy: RemovalPolicy.RETAIN,
      size: DatabaseSize.MEDIUM,
      storage: Size.gibibytes(100),
      backupRetention: Duration.days(7),
      highAvailability: false,
      databaseName: 'app',
      tags: {},
    }), WRITER_FIRST);

    const sent = bench.gateway.calls
      .findLast(({ params }) => params.DBInstanceIdentifier === live.identifier && params.MasterUserPassword);
    expect(sent!.params.MasterUserPassword).toBe(password === 'brought' ? BROUGHT.first : (await live.secret()).password);
    await expectAtRest(live);
  });
}

story('a restore with no storage takes the size of its source, and no call is refused', async (live) => {
  await rollOut(live, program(live, { source: DatabaseSource.snapshot(await createSource(live, 'instance')) }), WRITER_FIRST);

  expect((await live.report()).data).toMatchObject({ AllocatedStorage: 100 });
  expect(live.writes().filter(({ error }) => error)).toEqual([]);
  await expectWorkingSecret(live);
});

story('the password works after a restore of a snapshot that is larger than storage', async (live) => {
  const source = DatabaseSource.snapshot(await createSource(live, 'instance'));
  await rollOut(live, program(live, { source, storage: Size.gibibytes(20), maxStorage: Size.gibibytes(200) }), WRITER_FIRST);

  expectRestored(live);
  expect((await live.report()).data).toMatchObject({ AllocatedStorage: 100, MaxAllocatedStorage: 200 });
  await expectWorkingSecret(live);
});

story('clients keep the old password while RDS refuses the call that carries the new one', async (live) => {
  await rollOut(live, program(live));
  // The refusal is slow, so the writer sees the instance as synced while the call is under way.
  const slowly: Shim = async (call, next) => {
    await (call.action === 'ModifyDBInstance' && new Promise((resolve) => setTimeout(resolve, 1500)));
    return call.action === 'ModifyDBInstance' ? refusal(call, 'InvalidParameterCombination', 'not now') : next(call);
  };
  await intercepting(live, slowly, async () => {
    const refused = program(live, { passwordGeneration: 1 });
    expect(await live.deliver(refused, WRITER_FIRST)).toEqual([expect.stringContaining('not now')]);
  });
  await expectWorkingSecret(live);
  const { password } = await live.secret();

  expect(await live.poll()).toEqual([]);
  await expectWorkingSecret(live);
  expect(live.passwordInForce()).not.toBe(password);
});
