import { BACKENDS, CLOUD_ERROR, CLOUDS, compositionOf, CONFIRMS_PASSWORDS, GROUP, HOST, Reconciler, synth } from '../support';
import { DatabaseClaim, DatabasePlatform, Engine } from '../../../src';
import { evaluated } from '../../support/upjet/references';

const PASSWORD = /^[A-Za-z0-9]{32}$/;

function reconcilerOn(backend: keyof typeof CLOUDS, legacy = false): Reconciler {
  const offerings = [{ name: 'main', cloud: CLOUDS[backend] }];
  const platform = synth(
    undefined,
    (chart) => new DatabasePlatform(chart, 'databases', { group: GROUP, offerings, legacyClaims: true }),
  );
  const [claim] = synth(
    'shop',
    (chart) => new DatabaseClaim(chart, 'orders', { group: GROUP, engine: Engine.postgres('16'), legacy }),
  );
  return new Reconciler(compositionOf(platform, 'main', legacy), claim);
}

describe.each(BACKENDS)('a claim on %s', (backend) => {
  /** The claim after each round, from first sight to Ready. */
  const history: Reconciler[] = [];
  const when = (condition: (state: Reconciler) => unknown) => history.find(condition)!.fork();
  const ready = () => when(({ last }) => last.ready);

  beforeAll(async () => {
    const claim = reconcilerOn(backend);
    await claim.advance(() => history.push(claim.fork()) && claim.last.ready);
  });

  test('gets a password at first sight, keeps it, and withholds what uses it until the Secret exists', () => {
    const password = evaluated(history[0].secret.password);
    expect(password).toMatch(PASSWORD);
    expect(history.map(({ secret }) => evaluated(secret.password))).toEqual(history.map(() => password));

    const users = ({ last }: Reconciler) =>
      Object.values(last.resources).filter(({ spec }) => JSON.stringify(spec)?.includes('orders-connection'));
    expect(users(history[0])).toEqual([]);
    expect(users(ready())).toHaveLength(1);
  });

  test('becomes Ready with a complete Secret, and then stays as it is', async () => {
    const claim = ready();
    const { password } = claim.secret;
    expect(claim.secret).toMatchObject({
      type: 'postgresql',
      database: 'app',
      username: 'app',
      host: HOST,
      endpoint: HOST,
      port: '5432',
      uri: `postgresql://app:${password}@${HOST}:5432/app?sslmode=require`,
      'jdbc-uri': `jdbc:postgresql://${HOST}:5432/app?sslmode=require&user=app&password=${password}`,
    });
    expect(claim.last.status).toMatchObject({ state: 'ready', secretName: 'orders-connection' });
    expect(claim.last.conditions).toMatchObject([{ type: 'DatabaseHealthy', status: 'True' }]);
    expect(Object.values(claim.last.readiness)).not.toContain(false);

    const before = claim.last;
    expect(await claim.reconcile()).toEqual(before);
  });

  test('percent-encodes a password that it did not make', async () => {
    const claim = ready();
    const password = 's3cr#t?%zz +@/';
    const { data } = claim.objects.secret;
    claim.objects.secret = { ...claim.objects.secret, data: { ...data, password: Buffer.from(password).toString('base64') } };
    claim.report('ready');
    await claim.reconcile();
    expect(claim.secret.password).toBe(password);
    expect(decodeURIComponent(new URL(claim.secret.uri).password)).toBe(password);
    expect(claim.secret['jdbc-uri']).toMatch(/&password=s3cr%23t%3F%25zz%20%2B%40%2F$/);
  });

  test('never drops an object on the way', () => {
    history.slice(1).forEach(({ objects }, index) => {
      expect(Object.keys(objects)).toEqual(expect.arrayContaining(Object.keys(history[index].objects)));
    });
  });

  test('is not Ready while its network is and its instance is yet to come', async () => {
    const claim = ready();
    delete claim.objects.instance;
    expect(await claim.reconcile()).toMatchObject({ ready: false, status: { state: 'waiting' } });
  });

  test.each(['password', 'host', 'uri', 'username'])('is not Ready while its Secret lacks %s', async (key) => {
    const claim = ready();
    const { [key]: _, ...data } = claim.objects.secret.data;
    claim.objects.secret = { ...claim.objects.secret, data };
    expect(await claim.reconcile()).toMatchObject({ ready: false, readiness: { secret: false } });
  });

  test.each(['creating', 'failed'] as const)('keeps every object unchanged when the others are %s again', async (phase) => {
    const claim = ready();
    const before = claim.last.resources;
    claim.report(
      phase,
      Object.keys(claim.objects).filter((key) => key !== 'instance'),
    );
    expect(await claim.reconcile()).toMatchObject({ ready: false });
    expect(claim.last.resources).toEqual(before);
  });

  test('keeps its Secret and objects when every status is lost', async () => {
    const claim = ready();
    const before = claim.last.resources;
    Object.entries(claim.objects).forEach(([key, { status: _, ...object }]) => (claim.objects[key] = object as any));
    expect(await claim.reconcile()).toMatchObject({ ready: false });
    expect(claim.last.resources).toEqual(before);
  });

  test("shows the cloud's message without the password, and recovers", async () => {
    const claim = when(({ objects }) => objects.instance);
    const password = evaluated(claim.secret.password);
    claim.report('failed', ['instance'], { message: `${CLOUD_ERROR}\n(sent ${password})` });

    const message = expect.stringContaining(`${CLOUD_ERROR}\n(sent ***)`);
    expect(await claim.reconcile()).toMatchObject({
      ready: false,
      status: { state: 'failed', message },
      conditions: [{ type: 'DatabaseHealthy', status: 'False', reason: 'Failed', message }],
    });
    expect(claim.secret.host).toBeUndefined();

    await claim.advance();
    expect(claim.secret).toMatchObject({ password, host: HOST });
  });

  test('points the controller at a new generation of the password only once the Secret has it', async () => {
    const claim = ready();
    const first = claim.secret;
    const refersToNewKey = () => JSON.stringify({ ...claim.last.resources, secret: undefined }).includes('"password-1"');
    claim.edit({ passwordGeneration: 1 });

    await claim.reconcile();
    const stored = claim.secret['password-1'];
    const password = evaluated(stored);
    expect(password).toMatch(PASSWORD);
    expect(refersToNewKey()).toBe(false);
    await claim.reconcile();
    expect(refersToNewKey()).toBe(true);
    if (CONFIRMS_PASSWORDS.includes(backend)) {
      expect(await claim.reconcile()).toMatchObject({ ready: false });
      expect(claim.secret).toEqual({ ...first, 'password-1': stored });
    }

    await claim.advance();
    expect(claim.secret).toMatchObject({ password, uri: first.uri.replace(first.password, password) });
  });

  test('comes back from a lost Secret with a new password, and is not Ready while it is known not to be applied', async () => {
    const claim = ready();
    const lost = claim.secret.password;
    delete claim.objects.secret;
    for (let round = 0; round < (CONFIRMS_PASSWORDS.includes(backend) ? 4 : 2); round++) {
      expect(await claim.reconcile()).toMatchObject({ ready: false });
    }
    await claim.advance();
    expect(claim.secret.password).toMatch(PASSWORD);
    expect(claim.secret.password).not.toBe(lost);
  });

  test('goes through a major upgrade and a change of policy with the same instance and password', async () => {
    const claim = ready();
    const { secret } = claim;
    claim.edit({ version: '17', size: 'large', storageGiB: 500, removalPolicy: 'destroy' });
    await claim.advance();
    // ACK is asked a second time, to confirm the new size.
    expect(claim.objects.instance.metadata.generation).toBe(backend === 'ack' ? 3 : 2);
    expect(JSON.stringify(claim.objects.instance.spec)).toMatch(/"17"|POSTGRES_17/);
    expect(claim.secret).toEqual(secret);
  });

  test('gives the same objects, in its namespace, as a v1 claim', async () => {
    const legacy = reconcilerOn(backend, true);
    await legacy.advance();
    const expected = ready().last.resources;
    expect(legacy.last.resources).toEqual({ ...expected, secret: { ...expected.secret, data: expect.any(Object) } });
    expect(Object.keys(legacy.secret)).toEqual(Object.keys(ready().secret));
    expect(new Set(Object.values(legacy.objects).map(({ metadata }) => metadata.namespace))).toEqual(new Set(['shop']));
  });
});

test('a variant that the offering lacks is fatal, so that Crossplane deletes nothing', async () => {
  const claim = reconcilerOn('kcc');
  claim.edit({ removalPolicy: 'snapshot' });
  await expect(claim.reconcile()).rejects.toThrow('cannot honour');
});
