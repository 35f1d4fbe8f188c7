// The real External Secrets Operator over moto's Secrets Manager. The database is a local one, so that every login is real.
import { Cloud, Credentials, Database, DatabaseProps, Engine, SqlAccess } from 'cdk8s-cloud-database';
import { EXTERNAL_SECRETS, ExternalSecrets } from '../support/external-secrets';
import { startMoto } from '../support/moto';
import { requireLoopbackOnly } from '../support/upstream';
import { app, LocalNamespace } from '../../cluster/support/local';
import { ofKind, synth } from '../../cluster/support/synth';
import { condition, consistently, ControlPlane, eventually, KubeObject, ref } from '../../support';
import { Node } from '../../support/node';
import { cli } from '../../support/status-cli';

const CONNECTED = { exitCode: 0, log: '1\n' };

let plane: ControlPlane;
let node: Node;
let operator: ExternalSecrets;

const soon = <T>(check: () => Promise<T>) => eventually(check, { timeoutSeconds: 240, intervalSeconds: 2 });

/** A namespace with a SecretStore, and a place in it. */
async function namespaceWithStore(name: string) {
  const namespace = await LocalNamespace.create(plane, node, name);
  return { namespace, place: { name: await operator.addStore(name), key: `${name}/orders` } };
}

/** A database with the app `admin`, which is bound to its master user. */
function program({ name }: LocalNamespace, props: Partial<DatabaseProps>, more?: (db: Database) => unknown): KubeObject[] {
  return synth(name, (chart) => {
    const db = new Database(chart, 'orders', { cloud: Cloud.local(), engine: Engine.postgres('18'), ...props });
    db.bindTo(app(chart, 'admin', 'postgres:18', 'psql -XAtc "SELECT 1"'));
    more?.(db);
  });
}

const login = (namespace: LocalNamespace, password: string, username = 'app') =>
  namespace.sql('postgresql-18', { username, password, database: 'app' }, 'SELECT 1');

const status = ({ name }: LocalNamespace) =>
  cli(['status', '--namespace', name], { env: { PATH: process.env.PATH, HOME: plane.dir, KUBECONFIG: plane.kubeconfig } });

/** Leaves only the volume, as a lost cluster leaves only the cloud's database. */
async function loseCluster({ name, objects }: LocalNamespace): Promise<void> {
  const { api } = plane;
  const secrets = (await api.list('v1', 'Secret', name)).map(({ metadata }) => ref('v1', 'Secret', metadata.name, name));
  const lost = [...objects.filter(({ kind, metadata }) => kind !== 'Secret' && !metadata.labels?.app), ...secrets];
  for (const object of lost) {
    await api.delete(object);
  }
  await soon(async () => expect((await Promise.all(lost.map((object) => api.find(object)))).filter(Boolean)).toEqual([]));
  await soon(async () => expect(await api.list('v1', 'Pod', name)).toEqual([]));
}

(EXTERNAL_SECRETS ? describe : describe.skip)('on the External Secrets Operator', () => {
  beforeAll(async () => {
    requireLoopbackOnly();
    plane = await ControlPlane.start({ controllerManager: true });
    node = await Node.start(plane);
    operator = await ExternalSecrets.start(plane, await startMoto(plane));
  });
  afterAll(async () => {
    await node?.stop();
    await plane?.stop();
  });

  test.concurrent("only complete Secrets are copied, the master's and a user's, and they outlive the cluster", async () => {
    const { namespace, place } = await namespaceWithStore('copied');
    const keys = { 'orders-connection': place.key, 'orders-web-connection': 'copied/web' };
    const generation = (passwordGeneration: number) =>
      program(namespace, { secretStore: place, passwordGeneration, verifyServer: true }, (db) =>
        db.addUser('web', { access: SqlAccess.READ_WRITE, passwordGeneration, secretStore: { ...place, key: 'copied/web' } }));
    const pushes = generation(0).filter(({ kind }) => kind === 'PushSecret');
    const copies = () => Promise.all(pushes.map((push) => operator.copyOf(push)));
    const secrets = () => Promise.all(Object.keys(keys).map((name) => namespace.secret(name)));

    await plane.api.applyAll(generation(0).filter(({ kind }) => kind === 'Secret'));
    await plane.api.applyAll(pushes);
    await consistently(async () => expect(await copies()).toEqual([null, null]), 5);
    expect((await plane.api.get(pushes[0])).status?.conditions).toBeUndefined();

    for (const objects of [generation(0), generation(1)]) {
      await namespace.deploy(objects);
      await soon(async () => expect(await copies()).toEqual(await secrets()));
    }
    const [master, web] = await secrets();
    expect(await status(namespace)).toMatchObject({ code: 0, stdout: expect.stringContaining('PushSecret') });

    await loseCluster(namespace);
    for (const [secretName, key] of Object.entries(keys)) {
      await operator.restore(namespace.name, key, secretName);
    }
    await namespace.deploy(generation(1));
    expect(await secrets()).toEqual([master, web]);
    expect([await login(namespace, master.password), await login(namespace, web.password, web.username)]).toEqual(['1', '1']);
  });

  test.concurrent('a lost Secret does not replace its copy, and comes back from it', async () => {
    const { namespace, place } = await namespaceWithStore('lost');
    const objects = program(namespace, { secretStore: place });
    const push = ofKind(objects, 'PushSecret');
    await namespace.deploy(objects);
    const complete = await namespace.secret();
    await soon(async () => expect(await operator.copyOf(push)).toEqual(complete));

    await plane.api.delete(ofKind(objects, 'Secret'));
    await consistently(async () => expect(await operator.copyOf(push)).toEqual(complete), 3);
    await plane.api.apply(ofKind(objects, 'Secret'));
    await consistently(async () => expect(await operator.copyOf(push)).toEqual(complete), 5);

    await operator.restore(namespace.name, place.key, 'orders-connection');
    await namespace.deploy(objects);
    expect([await namespace.secret(), await namespace.run('admin')]).toEqual([complete, CONNECTED]);
  });

  test.concurrent("another's secret in the store is not overwritten, and status says so", async () => {
    const { namespace, place } = await namespaceWithStore('taken');
    await operator.write(place.key, '{"owner":"another"}');
    await namespace.deploy(program(namespace, { secretStore: place }));
    await soon(async () => {
      expect(await operator.copyOf(ofKind(namespace.objects, 'PushSecret'))).toEqual({ owner: 'another' });
      expect(await status(namespace)).toMatchObject({
        code: 1,
        stdout: expect.stringContaining('not managed by external-secrets'),
      });
    });
  });

  test.concurrent('a password that rotates in the store reaches nobody until passwordGeneration is raised', async () => {
    const { namespace, place } = await namespaceWithStore('pulled');
    const [first, second] = ['{{.first}}&<$(x)>', '12345678'];
    const credentials = Credentials.fromSecretStore(place);
    const generation = (passwordGeneration: number) => program(namespace, { credentials, passwordGeneration });
    const pull = ofKind(generation(0), 'ExternalSecret');
    const ready = (wanted: string) =>
      soon(async () => expect(condition(await plane.api.get(pull), 'Ready')).toMatchObject({ status: wanted }));

    await operator.write(place.key, JSON.stringify({ pass: first }));
    await plane.api.apply(pull);
    await ready('False');
    const events = await plane.api.list('v1', 'Event', namespace.name);
    expect(JSON.stringify([events, await plane.api.get(pull)])).not.toContain('.first');
    expect(await plane.api.list('v1', 'Secret', namespace.name)).toEqual([]);

    await operator.write(place.key, JSON.stringify({ username: 'app', password: first }));
    await operator.nudge(pull);
    await namespace.deploy(generation(0));
    expect([await login(namespace, first), await namespace.run('admin')]).toEqual(['1', CONNECTED]);

    await operator.write(place.key, `${second}\r\n`);
    await plane.api.delete(pull);
    await soon(async () => expect(await plane.api.find(pull)).toBeUndefined());
    await plane.api.apply(pull);
    await ready('True');
    expect([await namespace.secret(pull.metadata.name), await namespace.run('admin')]).toEqual([{ password: first }, CONNECTED]);

    await namespace.deploy(generation(1));
    expect([await login(namespace, second), await namespace.run('admin')]).toEqual(['1', CONNECTED]);
    await expect(login(namespace, first)).rejects.toThrow('password authentication failed');
  });

  test.concurrent('a password in another field of the JSON is read by its property', async () => {
    const { namespace, place } = await namespaceWithStore('property');
    await operator.write(place.key, JSON.stringify({ password: 'not-this', value: 'but-this' }));
    const credentials = Credentials.fromSecretStore({ ...place, property: 'value' });
    const { metadata } = await plane.api.apply(ofKind(program(namespace, { credentials }), 'ExternalSecret'));
    await soon(async () => expect(await namespace.secret(metadata.name)).toEqual({ password: 'but-this' }));
  });

  test.concurrent('fromExternalSecrets makes one password per generation, and its copy outlives the cluster', async () => {
    const { namespace, place } = await namespaceWithStore('generated');
    const secretStore = { ...place, metadata: { secretPushFormat: 'string' } };
    const credentials = Credentials.fromExternalSecrets();
    const generation = (passwordGeneration: number) => program(namespace, { credentials, secretStore, passwordGeneration });
    await namespace.deploy(generation(0));
    const { password } = await namespace.secret('orders-password');
    expect([password, await namespace.run('admin')]).toEqual([expect.stringMatching(/^[A-Za-z0-9]{24,41}$/), CONNECTED]);
    const copy = { ...(await namespace.secret()), password };
    await soon(async () => expect(await operator.copyOf(ofKind(namespace.objects, 'PushSecret'))).toEqual(copy));
    expect((await operator.read(place.key)).text).toContain(password);

    await loseCluster(namespace);
    await operator.restore(namespace.name, place.key, 'orders-password');
    await namespace.deploy(generation(0));
    const generator = ofKind(namespace.objects, 'ExternalSecret');
    await soon(async () => expect(condition(await plane.api.get(generator), 'Ready')).toMatchObject({ status: 'True' }));
    expect([await login(namespace, password), await namespace.run('admin')]).toEqual(['1', CONNECTED]);

    await namespace.deploy(generation(1));
    expect(await namespace.run('admin')).toEqual(CONNECTED);
    await expect(login(namespace, password)).rejects.toThrow('password authentication failed');
  });
});
