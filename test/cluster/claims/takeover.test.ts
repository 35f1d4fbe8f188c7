/** A new claim must not take over what is someone else's. */
import { CLOUDS, crdsIn, GROUP, ofKind, synth } from '../support';
import { ControlPlane, eventually, KubeObject, ref } from '../../support';
import { Cloud, Database, DatabaseClaim, DatabasePlatform, Engine } from '../../../src';

const engine = Engine.postgres('17');

let plane: ControlPlane;

const claim = (namespace: string, props = {}) =>
  synth(namespace, (chart) => new DatabaseClaim(chart, 'orders', { group: GROUP, engine, ...props }))[0];

const tryCreating = (object: KubeObject) => plane.kubectl(['create', '--dry-run=server', '-f', '-'], JSON.stringify(object));

/** The API server learns of policies and of their parameters through watches. */
const refused = (object: KubeObject, words: string) => eventually(() => expect(tryCreating(object)).rejects.toThrow(words));
const admitted = (object: KubeObject) => eventually(() => tryCreating(object));

beforeAll(async () => {
  const platform = synth(undefined, (chart) => (
    new DatabasePlatform(chart, 'databases', { group: GROUP, offerings: [{ cloud: CLOUDS.ack }] })
  ));
  plane = await ControlPlane.start({ crds: [] });
  await plane.api.installCrds(crdsIn(platform));
  await plane.api.applyAll(platform.filter(({ kind }) => kind.startsWith('ValidatingAdmissionPolicy')));
});
afterAll(() => plane?.stop());

test("a Secret that exists is not overwritten, unless it is marked as the claim's", async () => {
  const namespace = await plane.api.createNamespace('secret');
  await admitted(claim(namespace, { secretName: 'stripe' }));
  const secret = ref('v1', 'Secret', 'stripe', namespace);
  await plane.api.apply({ ...secret, stringData: { password: 'theirs' } });
  await refused(claim(namespace, { secretName: 'stripe' }), 'the Secret stripe exists');
  await admitted(claim(namespace));
  await admitted(claim('default', { secretName: 'stripe' }));

  await plane.api.patch(secret, { metadata: { annotations: { 'cdk8s-cloud-database/claim': 'orders' } } });
  await admitted(claim(namespace, { secretName: 'stripe' }));
});

test.each(['crossplane.io/composite', 'kro.run/instance-id'])('a restored Secret with %s is taken', async (key) => {
  const namespace = await plane.api.createNamespace(key.split('.')[0]);
  const secret = ref('v1', 'Secret', 'orders-connection', namespace);
  await plane.api.apply({ ...secret, metadata: { ...secret.metadata, labels: { 'cdk8s-cloud-database/database': 'orders' } } });
  await refused(claim(namespace), 'the Secret orders-connection exists');
  await plane.api.patch(secret, { metadata: { labels: { [key]: 'orders' } } });
  await admitted(claim(namespace));
});

test('a Database of the same name is not taken over, whatever its Secret is called', async () => {
  const namespace = await plane.api.createNamespace('database');
  const objects = synth(namespace, (chart) => (
    new Database(chart, 'orders', { cloud: Cloud.local(), engine, secretName: 'other' })
  ));
  await plane.api.applyAll([ofKind(objects, 'Secret'), ...objects.filter(({ kind }) => kind === 'ServiceAccount')]);
  await refused(claim(namespace), 'the namespace has a Database of this name');
});

test('a claim that exists can be applied again', async () => {
  const namespace = await plane.api.createNamespace('live');
  await plane.api.apply(claim(namespace));
  await plane.api.apply(ref('v1', 'Secret', 'orders-connection', namespace));
  expect((await plane.api.apply(claim(namespace, { passwordGeneration: 1 }))).spec.passwordGeneration).toBe(1);
});
