import {
  BACKEND_CRDS,
  BackendName,
  CA,
  CLOUD_ERROR,
  CLOUDS,
  CONFIRMS_PASSWORDS,
  HOST,
  logged,
  ofKind,
  READER_HOST,
  Stack,
} from '../support';
import { ControlPlane, eventually, KubeApi, ref } from '../../support';
import { Credentials, DatabaseSize, Engine } from '../../../src';

const PASSWORD = /^[A-Za-z0-9]{32}$/;
const FINAL_FAILURE = 3;

const INSTANCE_KINDS: Record<BackendName, string> = {
  ack: 'DBInstance',
  kcc: 'SQLInstance',
  'crossplane-aws': 'Instance',
  'crossplane-gcp': 'DatabaseInstance',
};

let plane: ControlPlane;

beforeAll(async () => {
  plane = await ControlPlane.start({ crds: BACKEND_CRDS });
});
afterAll(() => plane?.stop());

describe.each(Object.entries(INSTANCE_KINDS))('the writer on %s', (backend, instanceKind) => {
  const cloud = CLOUDS[backend as BackendName];
  const provider = instanceKind.match(/^(SQL|Database)/) ? 'gcp' : 'aws';

  test('completes the Secret as the instance advances', async () => {
    const stack = await Stack.create(plane, { cloud });
    const known = { type: 'postgresql', provider, database: 'app', username: 'app', port: '5432' };
    expect(await stack.secret()).toEqual(known);

    const writer = await stack.startWriter();
    const password = await stack.key('password');
    const stored = (await stack.secret()).password;
    expect(password).toMatch(PASSWORD);
    await logged(writer, 'waiting for the controller');

    const before = writer.log();
    await stack.report('creating');
    await eventually(() => expect(writer.log()).not.toBe(before));
    expect(await stack.secret()).toEqual({ ...known, password: stored });

    const complete = await stack.finish([writer]);
    expect(complete).toEqual({
      ...known,
      password,
      host: HOST,
      endpoint: HOST,
      uri: `postgresql://app:${password}@${HOST}:5432/app?sslmode=require`,
      'jdbc-uri': `jdbc:postgresql://${HOST}:5432/app?sslmode=require&user=app&password=${password}`,
      'uri-password': password,
      'ca.crt': provider === 'gcp' ? CA : expect.stringContaining('BEGIN CERTIFICATE'),
      'verify-mode': provider === 'gcp' ? 'verify-ca' : 'verify-full',
    });
    const events = await plane.api.list('v1', 'Event', stack.namespace);
    expect(new Set(events.map(({ reason }) => reason))).toEqual(new Set(['WaitingForDatabase', 'SecretComplete']));
    expect(writer.log() + JSON.stringify(events)).not.toContain(password);
  });

  test("logs the cloud's message, and the Job of a corrected spec recovers", async () => {
    const stack = await Stack.create(plane, { cloud });
    const failing = await stack.startWriter();
    const password = await stack.key('password');
    await stack.report('failed', { message: `${CLOUD_ERROR} (sent ${password})` }, [ofKind(stack.objects, instanceKind)]);

    await logged(failing, `${CLOUD_ERROR} (sent ***)`);
    expect(Object.keys(await stack.secret())).not.toContain('host');
    const events = await eventually(async () => {
      const all = await plane.api.list('v1', 'Event', stack.namespace);
      expect(all.map(({ type }) => type)).toContain('Warning');
      return all;
    });
    await failing.stop();
    expect(events.filter(({ type }) => type === 'Warning')).toMatchObject([
      { involvedObject: { kind: instanceKind, name: 'orders' }, message: expect.stringContaining(CLOUD_ERROR) },
    ]);
    expect(failing.log() + JSON.stringify(events)).not.toContain(password);

    await stack.apply({ size: DatabaseSize.LARGE });
    expect(await plane.api.list('batch/v1', 'Job', stack.namespace)).toHaveLength(2);
    const secret = await stack.complete();
    expect(secret).toMatchObject({ host: HOST, password });
  });

  test('makes a password for each generation, and holds it back until the controller says that it has applied it', async () => {
    const stack = await Stack.create(plane, { cloud });
    const first = await stack.complete();

    await stack.apply({ passwordGeneration: 1 });
    const writer = await stack.startWriter();
    const password = await stack.key('password-1');
    expect(password).toMatch(PASSWORD);
    expect(password).not.toBe(first.password);
    if (CONFIRMS_PASSWORDS.includes(backend)) {
      await eventually(() => expect(writer.log()).toMatch(/not (applied|seen|ready)|asks the controller/));
      expect(await stack.secret()).toEqual({ ...first, 'password-1': expect.any(String) });
    }

    expect(await stack.finish([writer])).toMatchObject({ password, uri: first.uri.replace(first.password, password) });

    await stack.apply({ passwordGeneration: 2 });
    const again = await stack.startWriter();
    await stack.key('password-2');
    expect(JSON.stringify(await stack.finish([again]))).not.toContain(password);
  });

  test("adds a replica's address, and removes it with the last replica", async () => {
    const stack = await Stack.create(plane, { cloud, engine: Engine.mysql('8.4'), readReplicas: 1 });
    const secret = await stack.complete();
    expect(secret).toMatchObject({
      'reader-host': READER_HOST,
      uri: `mysql://app:${secret.password}@${HOST}:3306/app?ssl-mode=REQUIRED`,
    });

    await stack.apply({ readReplicas: 0 });
    // Each Cloud SQL instance has a CA of its own.
    const oneCa = provider === 'gcp' && { 'ca.crt': CA, 'mysql2-ssl': expect.not.stringMatching(/BEGIN.*BEGIN/) };
    expect(await stack.complete()).toEqual({ ...secret, 'reader-host': undefined, ...oneCa });
  });

  test('may read its instance and its Secret, and no other', async () => {
    const stack = await Stack.create(plane, { cloud });
    const { namespace } = stack;
    const instance = ofKind(stack.objects, instanceKind);
    const otherSecret = await plane.api.apply({ ...ref('v1', 'Secret', 'other', namespace), stringData: { key: 'value' } });
    const otherInstance = await plane.api.apply({ ...instance, metadata: { name: 'other', namespace } });
    const neighbour = await Stack.create(plane, { cloud });
    const account = ofKind(stack.objects, 'Job').spec.template.spec.serviceAccountName;
    const writer = new KubeApi(await plane.api.accessOf(namespace, account));

    await eventually(() => Promise.all([writer.get(stack.secretRef), writer.get(instance)]));
    const forbidden = [
      () => writer.get(otherSecret),
      () => writer.patch(otherSecret, { stringData: { key: 'changed' } }),
      () => writer.get(neighbour.secretRef),
      () => writer.list('v1', 'Secret', namespace),
      () => writer.apply(ref('v1', 'Secret', 'new', namespace)),
      () => writer.delete(stack.secretRef),
      () => writer.get(otherInstance),
      () => writer.patch(otherInstance, { metadata: { labels: { a: 'b' } } }),
      () => writer.delete(instance),
    ];
    for (const call of forbidden) {
      await expect(call()).rejects.toMatchObject({ status: 403 });
    }
    writer.close();
  });
});

describe('the password', () => {
  const cloud = CLOUDS.ack;

  test('is kept over a rerun and every kind of re-apply', async () => {
    const stack = await Stack.create(plane, { cloud });
    const secret = await stack.complete();
    const { resourceVersion } = (await plane.api.get(stack.secretRef)).metadata;

    expect(await stack.complete()).toEqual(secret);
    expect((await plane.api.get(stack.secretRef)).metadata.resourceVersion).toBe(resourceVersion);

    await stack.apply();
    const list = JSON.stringify({ apiVersion: 'v1', kind: 'List', items: stack.objects });
    for (const mode of [[], [], ['--server-side', '--force-conflicts']]) {
      await plane.kubectl(['apply', ...mode, '-f', '-'], list);
      expect(await stack.secret()).toEqual(secret);
    }
  });

  test('is made once by writers that race', async () => {
    const stack = await Stack.create(plane, { cloud });
    await plane.api.delete(stack.secretRef);
    const writers = await Promise.all(Array.from({ length: 6 }, () => stack.startWriter()));
    await Promise.all(writers.map((writer) => logged(writer, 'does not exist yet')));

    await stack.apply();
    const password = await stack.key('password');
    expect(await stack.finish(writers)).toMatchObject({ password, uri: expect.stringContaining(password) });
    expect(writers.filter((writer) => writer.log().includes('wrote password'))).toHaveLength(1);
  });

  test('is left to the newer Job when its generation is raised while an older one still waits', async () => {
    const stack = await Stack.create(plane, { cloud: CLOUDS['crossplane-gcp'], passwordGeneration: 1 });
    const older = await stack.startWriter();
    await stack.key('password-1');

    await stack.apply({ passwordGeneration: 2 });
    const newer = await stack.startWriter();
    await stack.key('password-2');
    const secret = await stack.finish([older, newer]);
    const password = secret['password-2'];
    expect(secret).toMatchObject({ password, uri: expect.stringContaining(password) });
    expect(secret['password-1']).toBeUndefined();
    expect(older.log()).toContain('a newer Job has taken over');
  });

  test('is kept when its generation is lowered again, as a revert does, and the next raise makes a new one', async () => {
    const stack = await Stack.create(plane, { cloud });
    const deploy = async (passwordGeneration: number) => {
      await stack.apply({ passwordGeneration });
      const writer = await stack.startWriter();
      await stack.key(`password-${passwordGeneration}`);
      return stack.finish([writer]);
    };
    const { password } = await deploy(2);

    const lowered = await deploy(1);
    expect(lowered).toMatchObject({ password, 'password-1': password, 'uri-password-1': password });
    expect(Object.keys(lowered).filter((key) => key.endsWith('password-2'))).toEqual([]);
    expect((await deploy(2)).password).not.toBe(password);
  });

  test('is left to the newer Job when its generation is lowered while an older one still waits', async () => {
    const stack = await Stack.create(plane, { cloud: CLOUDS['crossplane-gcp'], passwordGeneration: 2 });
    const first = await stack.startWriter();
    await stack.key('password-2');
    const { password } = await stack.finish([first]);

    await plane.api.delete(ofKind(stack.objects, 'DatabaseInstance'));
    const older = await stack.startWriter();
    await logged(older, 'does not exist yet');
    await stack.apply({ passwordGeneration: 1 });
    expect(await stack.finish([older, await stack.startWriter()])).toMatchObject({ password, 'password-1': password });
    expect(older.log()).toContain('a newer Job has taken over');
  });

  test('is made anew when it is lost on ACK, which is made to send it', async () => {
    const stack = await Stack.create(plane, { cloud });
    const lost = await stack.complete();
    await plane.api.delete(stack.secretRef);
    await stack.apply();

    const writer = await stack.startWriter();
    const password = await stack.key('password');
    expect(password).not.toBe(lost.password);
    const { annotations } = (await plane.api.get(ofKind(stack.objects, 'DBInstance'))).metadata;
    expect(Object.keys(annotations)).not.toContain('rds.services.k8s.aws/last-applied-secret-reference');
    expect(await stack.finish([writer])).toMatchObject({ password, host: HOST });
  });

  test('is made anew when it is lost on Config Connector, and the writer waits until it has been sent', async () => {
    const stack = await Stack.create(plane, { cloud: CLOUDS.kcc });
    const lost = await stack.complete();
    await plane.api.delete(stack.secretRef);
    await stack.apply();

    const writer = await stack.startWriter();
    await logged(writer, 'has not confirmed the password');
    const { password } = await stack.finish([writer]);
    expect(password).toMatch(PASSWORD);
    expect(password).not.toBe(lost.password);
  });
});

describe("a Secret of the user's", () => {
  const credentials = Credentials.fromSecret('mine', { key: 'pw' });
  const createMine = ({ namespace }: Stack) =>
    plane.api.apply({ ...ref('v1', 'Secret', 'mine', namespace), stringData: { pw: 'p@ss/w?rd', other: 'kept' } });

  test('is neither read nor written, and its password is not copied', async () => {
    const stack = await Stack.create(plane, { cloud: CLOUDS.kcc, credentials });
    const mine = await createMine(stack);

    const secret = await stack.finish([await stack.startWriter()]);
    expect(Object.keys(secret).sort()).toEqual([
      'ca.crt',
      'database',
      'endpoint',
      'host',
      'port',
      'provider',
      'type',
      'username',
      'verify-mode',
    ]);
    expect(await plane.api.get(mine)).toEqual(mine);
    expect(JSON.stringify(ofKind(stack.objects, 'Role').rules)).not.toContain('mine');
  });

  test('gains the keys when it is named as the connection Secret, however late it appears', async () => {
    const stack = await Stack.create(plane, { cloud: CLOUDS.kcc, credentials, secretName: 'mine' });
    const writer = await stack.startWriter();
    await logged(writer, 'Secret mine does not exist yet');
    await createMine(stack);

    expect(await stack.finish([writer])).toMatchObject({
      pw: 'p@ss/w?rd',
      other: 'kept',
      host: HOST,
      port: '5432',
      username: 'app',
    });
  });
});

test('the writer outlasts a failure that passes, however long it lasted', async () => {
  const stack = await Stack.create(plane, { cloud: CLOUDS.kcc });
  const job = ofKind(stack.objects, 'Job');
  expect(job.spec.activeDeadlineSeconds).toBeUndefined();
  const config = job.spec.template.spec.containers[0].env.find(({ name }) => name === 'CONFIG').value;
  const writer = await stack.startWriter({ CONFIG: JSON.stringify({ ...JSON.parse(config), patienceSeconds: 0 }) });
  await stack.report('failed');
  await logged(writer, CLOUD_ERROR);

  expect(await stack.finish([writer])).toMatchObject({ host: HOST });
});

test('a writer that has outlived its spec, and may no longer read what it waits for, ends', async () => {
  const stack = await Stack.create(plane, { cloud: CLOUDS.ack, readReplicas: 1 });
  const writer = await stack.startWriter({ MAX_REFUSED_SECONDS: '1' });
  await stack.apply({ readReplicas: 0 });
  expect(await writer.exited).toBe(FINAL_FAILURE);
  expect(writer.log()).toMatch(/giving up: .*orders-replica-1: 403/);
});

test('a password that was in the Secret already is percent-encoded in the connection strings', async () => {
  const stack = await Stack.create(plane, { cloud: CLOUDS.ack });
  await plane.api.patch(stack.secretRef, { stringData: { password: "s3cr#t?%zz &'" } });
  expect(await stack.complete()).toMatchObject({
    password: "s3cr#t?%zz &'",
    uri: `postgresql://app:s3cr%23t%3F%25zz%20%26%27@${HOST}:5432/app?sslmode=require`,
    'jdbc-uri': expect.stringMatching(/&password=s3cr%23t%3F%25zz%20%26%27$/),
  });
});

test("the writer waits for an Aurora cluster's instances, though the cluster has an address at once", async () => {
  const stack = await Stack.create(plane, { cloud: CLOUDS.ack, engine: Engine.auroraPostgres('16.4'), readReplicas: 1 });
  const writer = await stack.startWriter();
  await stack.key('password');
  await stack.report('ready', {}, [ofKind(stack.objects, 'DBCluster')]);
  await logged(writer, 'DBInstance orders-instance');
  expect(Object.keys(await stack.secret())).not.toContain('uri');

  expect(await stack.finish([writer])).toMatchObject({ host: HOST, 'reader-host': READER_HOST });
});

test('the writer survives a restart of the API server', async () => {
  const stack = await Stack.create(plane, { cloud: CLOUDS.ack });
  const writer = await stack.startWriter();
  const password = await stack.key('password');

  await plane.restartApiServer(() => logged(writer, 'ECONNREFUSED'));
  await eventually(() => stack.report('creating'));
  expect(await stack.finish([writer])).toMatchObject({ password, host: HOST });
});
