// What ends ACK.Terminal with no step by hand. These run with the gate IgnoreFieldDrift, and without it.
import { Size } from 'cdk8s';
import { Credentials, DatabaseSize, Engine } from 'cdk8s-cloud-database';
import { admitted, expectWorkingSecret, healthOf } from './expectations';
import { UNSOLD_CLASS } from '../support/refusals';
import { patiently, scenario } from '../support/scenario';
import { stack } from '../support/stack';
import { condition, ref } from '../../support';

scenario('failover', 'an instance stays synced through failovers, and a rotation after them works', async (s) => {
  const props = { network: await s.existingNetwork(), highAvailability: true };
  await s.rollOut(s.database(props));
  await s.staysSynced(() => s.aws.failOver('us-east-1b'));
  await s.staysSynced(() => s.aws.failOver('us-east-1a'));

  await s.rollOut(s.database({ ...props, passwordGeneration: 1 }));
  expect(s.aws.passwords()).toHaveLength(2);
  await expectWorkingSecret(s, await s.secret());
});

scenario('lockout', 'the Secret follows a rotation while the instance is unhealthy for another reason', async (s) => {
  const network = await s.existingNetwork();
  await s.rollOut(s.database({ network }));

  await s.deliver(s.database({ network, iamAuthentication: true, passwordGeneration: 1 }));
  await patiently(async () => {
    expect(s.aws.passwords()).toHaveLength(2);
    await expectWorkingSecret(s, await s.secret());
  });
  await s.jobReports('--enable-iam-database-authentication');
  const { DBInstanceIdentifier } = await s.aws.instance();
  await patiently(async () => expect(healthOf(await s.only('DBInstance'))).toEqual({
    state: 'failed',
    message: 'ACK cannot turn IAM authentication on; run: aws rds modify-db-instance --apply-immediately --region us-east-1 ' +
      `--db-instance-identifier ${DBInstanceIdentifier} --enable-iam-database-authentication`,
  }));

  await stack.rds.modifyDBInstance({ DBInstanceIdentifier, EnableIAMDatabaseAuthentication: true });
  await s.jobsSucceed();
  expect(healthOf(await s.only('DBInstance')).state).toBe('ready');
});

scenario('refusedrotation', 'a rotation that RDS refuses with another edit leaves the old password in the Secret', async (s) => {
  const network = await s.existingNetwork();
  await s.rollOut(s.database({ network }));

  await s.deliver(s.database({ network, size: DatabaseSize.XLARGE, passwordGeneration: 1 }));
  await s.jobReports(UNSOLD_CLASS);
  expect(s.aws.passwords()).toHaveLength(1);
  await expectWorkingSecret(s, await s.secret());
});

scenario('tags', "a change of tags alone ends synced, for replicas and with the user's own password too", async (s) => {
  await s.bringSecret('mine', { password: 'a-password-of-my-own' });
  const props = { network: await s.existingNetwork(), credentials: Credentials.fromSecret('mine'), readReplicas: 1 };
  const tagged = (team: string) => s.database({ ...props, tags: { team } }, (db) => db.addReplica('reports'));
  await s.rollOut(tagged('shop'));
  const from = stack.gateway.calls.length;

  await s.rollOut(tagged('sales'));
  expect(s.aws.writes(from).filter(({ error }) => error === 'InvalidParameterCombination').length).toBeGreaterThanOrEqual(3);
  const teams = (await s.aws.instances()).map(({ TagList }) => TagList!.find(({ Key }) => Key === 'team')!.Value);
  expect(teams).toEqual(['sales', 'sales', 'sales']);
  await s.staysSynced();
});

scenario('port', 'the apps stay connected while a new port waits for its command', async (s) => {
  const network = await s.existingNetwork();
  const unlock = () => s.forceDelete(ref('v1', 'ConfigMap', 'orders-cloud-name', s.name));
  const moveTo = async (DBPortNumber: number) =>
    stack.rds.modifyDBInstance({ DBInstanceIdentifier: (await s.aws.instance()).DBInstanceIdentifier, DBPortNumber });
  await s.rollOut(s.database({ network }));

  // The first port needs no lock, as after kubectl apply: the engine's own stays open.
  await unlock();
  await s.deliver(s.database({ network, aws: { port: 5544 } }));
  await s.jobReports('--db-port-number 5544');
  await patiently(async () => expect(await admitted(s)).toEqual(['10.50.0.0/16:5432', '10.50.0.0/16:5544']));
  await expectWorkingSecret(s, await s.secret());

  await moveTo(5544);
  await s.jobsSucceed();
  expect(await s.secret()).toMatchObject({ port: '5544', uri: expect.stringContaining(':5544/') });

  for (const port of [5545, undefined]) {
    await expect(s.deliver(s.database({ network, aws: { port } }))).rejects.toThrow(/orders-cloud-name.*immutable/s);
  }
  await moveTo(5545);
  await unlock();
  await s.rollOut(s.database({ network, aws: { port: 5545 } }));
  await patiently(async () => expect(await admitted(s)).toEqual(['10.50.0.0/16:5432', '10.50.0.0/16:5545']));
  expect(await s.secret()).toMatchObject({ port: '5545', uri: expect.stringContaining(':5545/') });
});

scenario('lowered', 'a lower passwordGeneration keeps the password, and the next raise makes a new one', async (s) => {
  const network = await s.existingNetwork();
  const deploy = async (passwordGeneration: number) => {
    await s.rollOut(s.database({ network, passwordGeneration }));
    await expectWorkingSecret(s, await s.secret());
    return new Set(s.aws.passwords()).size;
  };
  expect([await deploy(2), await deploy(1), await deploy(2), await deploy(0), await deploy(2)]).toEqual([1, 1, 2, 2, 3]);
});

scenario('smallstep', 'a `storage` that RDS refuses is not ready, whether it is a little higher or lower', async (s) => {
  const network = await s.existingNetwork();
  const sized = (gibibytes: number, max = 1000) =>
    s.database({ network, storage: Size.gibibytes(gibibytes), maxStorage: Size.gibibytes(max) });
  const fails = (words: string) => patiently(async () =>
    expect(healthOf(await s.only('DBInstance'))).toEqual({ state: 'failed', message: expect.stringContaining(words) }));
  await s.rollOut(sized(100));

  await s.deliver(sized(105));
  await fails('by at least 10%');
  await s.rollOut(sized(110));
  expect(await s.aws.instance()).toMatchObject({ AllocatedStorage: 110 });

  await s.rollOut(sized(110, 110));
  await s.deliver(sized(100, 100));
  await fails('Invalid storage size');
});

scenario('lostsecret', 'after a lost Secret, the same deployment gives a new password that works', async (s) => {
  const manifests = s.database({ network: await s.existingNetwork() });
  await s.rollOut(manifests);

  await s.loseSecret();
  await s.rollOut(manifests);
  expect(new Set(s.aws.passwords()).size).toBe(2);
  await expectWorkingSecret(s, await s.secret());
  await s.staysSynced();
});

scenario('lostreplica', "a lost Secret takes a replica's Job with it, so the replica's address comes back", async (s) => {
  const manifests = s.database({ network: await s.existingNetwork() }, (db) => db.addReplica('reports'));
  await s.rollOut(manifests);
  const { 'reports-host': host } = await s.secret();

  await s.loseSecret();
  await s.rollOut(manifests);
  expect([host, (await s.secret())['reports-host']]).toEqual([expect.stringContaining('orders-reports'), host]);
});

scenario('resetparameter', 'a removed parameter fails the database until its command has run', async (s) => {
  const network = await s.existingNetwork();
  await s.rollOut(s.database({ network, parameters: { log_statement: 'ddl' } }));

  await s.deliver(s.database({ network }));
  await s.jobReports('--parameters ParameterName=log_statement,ApplyMethod=pending-reboot && kubectl annotate');
  const { name } = (await s.only('DBParameterGroup')).metadata;
  await stack.plane.kubectl(['annotate', 'dbparametergroups', name, '-n', s.name, 'cdk8s-cloud-database/pending-arguments-']);
  await s.jobsSucceed();
});

scenario('aurorapassword', "an Aurora cluster's password is rotated, and reset when its Secret is lost", async (s) => {
  const props = { network: await s.existingNetwork(), engine: Engine.auroraPostgres('16.8') };
  const expectPassword = async (count: number) => {
    expect(new Set(s.aws.passwords()).size).toBe(count);
    expect((await s.secret()).uri).toContain(`:${s.aws.passwords().at(-1)}@`);
  };
  await s.rollOut(s.database(props));

  const rotated = s.database({ ...props, passwordGeneration: 1 });
  await s.rollOut(rotated);
  await expectPassword(2);
  await s.loseSecret();
  await s.rollOut(rotated);
  await expectPassword(3);
});

scenario('grown', 'a disk that has grown stays synced with the gate, and raising `storage` takes effect', async (s) => {
  const network = await s.existingNetwork();
  const deploy = (gibibytes: number) => s.rollOut(s.database({ network, storage: Size.gibibytes(gibibytes) }));
  await deploy(20);
  expect(await s.aws.instance()).toMatchObject({ AllocatedStorage: 20, MaxAllocatedStorage: 1000 });

  if (stack.hasGate) {
    await s.staysSynced(() => s.aws.grow(50));
    await deploy(30);
    expect(await s.aws.instance()).toMatchObject({ AllocatedStorage: 50 });
  } else {
    await s.aws.grow(50);
    await patiently(async () => expect(condition(await s.only('DBInstance'), 'ACK.Terminal')).toBeDefined());
    expect(healthOf(await s.only('DBInstance')))
      .toEqual({ state: 'failed', message: expect.stringContaining('feature gate IgnoreFieldDrift') });
  }
  await deploy(80);
  expect(await s.aws.instance()).toMatchObject({ AllocatedStorage: 80 });
  await s.staysSynced();
});
