import {
  Credentials, Database, DatabaseClaim, DatabaseSource, Engine, RemovalPolicy, SecretStoreKind, SqlAccess,
} from 'cdk8s-cloud-database';
import { BACKENDS, CLOUDS, diffOf, orders } from '../cli/outputs';
import { STORE_KINDS } from '../../../src/database/secret/store-kinds';
import { evaluate } from '../../../src/health/evaluate';
import { aws, captureWarnings, newChart, objectsOf, synthDatabase } from '../../support/synth';

captureWarnings();

const COPY = { name: 'vault', key: 'prod/orders' };
const MASTER = { name: 'vault', key: 'prod/master' };
const fromStore = (options = {}) => ({ credentials: Credentials.fromSecretStore({ ...MASTER, ...options }) });
const pulledSecret = (props) => synthDatabase(props).one('ExternalSecret').spec.target.name;
const gateOf = (push) => push.spec.template.metadata.annotations['cdk8s-cloud-database/complete'];

describe('secretStore', () => {
  test('pushes the whole Secret under one key, and never deletes the copy', () => {
    const secretStore = { ...COPY, kind: SecretStoreKind.CLUSTER_SECRET_STORE, metadata: { kmsKeyId: 'alias/own' } };
    const { spec } = synthDatabase({ secretStore, removalPolicy: RemovalPolicy.DESTROY }).one('PushSecret');
    expect(spec).toMatchObject({
      deletionPolicy: 'None',
      secretStoreRefs: [{ kind: 'ClusterSecretStore', name: 'vault' }],
      selector: { secret: { name: 'orders-connection' } },
      data: [{ metadata: { kind: 'PushSecretMetadata', spec: { kmsKeyId: 'alias/own' } } }],
    });
    expect(spec.data[0].match).toEqual({ remoteRef: { remoteKey: 'prod/orders' } });
  });

  test.each(BACKENDS)('changes only the writer on %s, and can be pruned from a retained database', (backend) => {
    const objects = orders(backend, { secretStore: COPY });
    const isOther = ({ kind }) => !['PushSecret', 'ExternalSecret', 'Role', 'Job', 'ConfigMap'].includes(kind);
    expect(objects.filter(isOther)).toEqual(orders(backend).filter(isOther));
    expect(objects.filter(({ kind }) => /\wSecret/.test(kind)).map(({ metadata }) => metadata.annotations))
      .toEqual([undefined, undefined]);
  });

  test.each([
    [{}, '"password" "uri" "ca.crt" "verify-mode")'],
    [{ readReplicas: 1, verifyServer: true }, '"password" "uri" "reader-host" "ca.crt" "sslmode")'],
    [{ credentials: Credentials.fromSecret('mine') }, '"database" "username" "ca.crt" "verify-mode")'],
  ])('waits for the keys that %j gives the Secret', (props, keys) => {
    expect(gateOf(synthDatabase({ ...props, secretStore: COPY }).one('PushSecret'))).toContain(keys);
  });

  test("copies the operator's generated password, and never one of yours", () => {
    const from = (props) => synthDatabase({ ...props, secretStore: COPY }).one('PushSecret').spec.template.templateFrom;
    expect(from({ credentials: Credentials.fromExternalSecrets() })).toMatchObject([{ secret: { name: 'orders-password' } }]);
    expect([from({ credentials: Credentials.fromSecret('mine') }), from(fromStore())]).toEqual([undefined, undefined]);
  });

  test('stands beside a claim, and leaves the claim as it is', () => {
    const [plain, copied] = [undefined, COPY].map((secretStore) => {
      const chart = newChart();
      new DatabaseClaim(chart, 'orders', { group: 'platform.example.com', engine: Engine.postgres('16'), secretStore });
      return objectsOf(chart);
    });
    expect(copied.one('CloudDatabase')).toEqual(plain.one('CloudDatabase'));
    expect(copied.one('PushSecret').spec.selector).toEqual({ secret: { name: 'orders-connection' } });
  });

  test("stands in a user's namespace, waits for its latest password, and makes no new Job", () => {
    const [plain, copied] = [undefined, COPY].map((secretStore) => {
      const chart = newChart();
      const db = new Database(chart, 'orders', { cloud: aws, engine: Engine.postgres('16') });
      db.addUser('web', { access: SqlAccess.READ_WRITE, namespace: 'web', passwordGeneration: 2, secretStore });
      return objectsOf(chart);
    });
    const push = copied.one('PushSecret');
    expect([push.metadata.namespace, push.spec.selector.secret.name]).toEqual(['web', 'orders-web-connection']);
    expect(gateOf(push)).toContain('"password-2" "uri-2" "ca.crt" "verify-mode")');
    expect(copied.all.filter((object) => object !== push)).toEqual(plain.all);
  });

  test('a user cannot overwrite the copy of its master', () => {
    const db = new Database(newChart(), 'orders', { cloud: aws, engine: Engine.postgres('16'), secretStore: COPY });
    expect(() => db.addUser('web', { access: SqlAccess.READ_ONLY, secretStore: COPY })).toThrow(
      'the key "prod/orders" of the SecretStore vault already belongs to shop/orders',
    );
  });

  test('two databases share a key only in stores of different namespaces', () => {
    const pair = (kind, namespace) => () => {
      const chart = newChart();
      const props = { cloud: aws, engine: Engine.postgres('16'), secretStore: { ...COPY, kind } };
      return [new Database(chart, 'one', props), new Database(chart, 'other', { ...props, namespace })];
    };
    const taken = /the key "prod\/orders" of the \w+ vault already belongs to shop\/one/;
    expect(pair(SecretStoreKind.SECRET_STORE, 'shop')).toThrow(taken);
    expect(pair(SecretStoreKind.CLUSTER_SECRET_STORE, 'sales')).toThrow(taken);
    expect(pair(SecretStoreKind.SECRET_STORE, 'sales')).not.toThrow();
  });
});

describe('Credentials.fromSecretStore', () => {
  test.each(BACKENDS)('gives %s an immutable Secret that is read once', (backend) => {
    const objects = orders(backend, fromStore());
    const { spec } = objects.find(({ kind }) => kind === 'ExternalSecret');
    expect(spec).toMatchObject({
      refreshPolicy: 'CreatedOnce',
      data: [{ remoteRef: { key: 'prod/master' } }],
      target: { immutable: true, creationPolicy: 'Orphan' },
    });
    const ofCloud = objects.filter(({ apiVersion }) => /^(rds|sql)\./.test(apiVersion));
    expect(JSON.stringify(ofCloud)).toContain(`"name":"${spec.target.name}"`);
  });

  test('each generation and each place has a Secret of its own, which no other prop renames', () => {
    const places = [{}, { key: 'other' }, { name: 'other' }, { property: 'other' }].map(fromStore);
    const names = [...places, { ...fromStore(), passwordGeneration: 1 }].map(pulledSecret);
    expect(new Set(names).size).toBe(5);
    expect(pulledSecret({ ...fromStore({ username: 'boss' }), readReplicas: 1 })).toBe(names[0]);
  });

  test('may hold the password of a restored Cloud SQL instance', () => {
    const source = DatabaseSource.pointInTime('old', '2026-03-01T12:00:00Z');
    const { one } = synthDatabase({ ...fromStore(), cloud: CLOUDS['crossplane-gcp'](), source });
    expect(one('User').spec.forProvider.passwordSecretRef.name).toBe(one('ExternalSecret').spec.target.name);
  });
});

test.each([
  [{ secretStore: 'vault' }, 'secretStore is a string: pass an object'],
  [{ secretStore: { name: 'vault' } }, /secretStore\.key is missing/],
  [{ secretStore: { ...COPY, name: 'My Vault' } }, 'secretStore.name is "My Vault"'],
  [{ secretStore: { ...COPY, key: 'a b' } }, 'secretStore.key is "a b": use the name or path of the secret'],
  [{ secretStore: { ...COPY, kind: 'Vault' } }, /secretStore\.kind is "Vault".*SecretStoreKind/],
  [{ secretStore: { ...COPY, property: 'x' } }, 'secretStore.property is not a known prop'],
  [{ credentials: Credentials.fromSecretStore(undefined as never) }, /credentials\.key is missing.*\.name is missing/s],
  [fromStore({ key: 'rds!db-1234' }), 'RDS manages this secret'],
  [fromStore({ key: 'arn:aws:secretsmanager:us-east-1:123456789012:secret:rds!db-1234' }), 'RDS manages this secret'],
  [fromStore({ username: 'rdsadmin' }), 'credentials.username is "rdsadmin"'],
  [{ ...fromStore(), secretStore: MASTER }, 'the copy would overwrite the master password'],
])('refuses %j', (props, message) => {
  expect(() => synthDatabase(props)).toThrow(message);
});

describe('diff', () => {
  const change = (before, after) => diffOf(orders('ack', before), orders('ack', after));

  test.each([
    [{}, { secretStore: COPY }, 'is copied to "prod/orders" of the SecretStore vault'],
    [{ secretStore: COPY }, {}, 'stays, and is no longer updated from the Secret'],
    [{ secretStore: COPY }, { secretStore: MASTER }, /copied to "prod\/master".*the copy in "prod\/orders" .* stays/],
  ])('from %j to %j is a note', async (before, after, message) => {
    const { code, note } = await change(before, after);
    expect(note).toMatch(message);
    expect(code).toBe(0);
  });

  test('a new generation of a stored password is a rotation, and no danger', async () => {
    const { danger, downtime, note } = await change(fromStore(), { ...fromStore(), passwordGeneration: 1 });
    expect([danger, downtime]).toEqual(['', expect.stringContaining(':password: ')]);
    expect(note).toContain('is read, once, from "prod/master"');
  });
});

test('a push that fails after the first is a failure, with the permission that it lacks', () => {
  const message = 'set secret failed: failed to delete resource policy: not authorized: secretsmanager:DeleteResourcePolicy';
  const status = { syncedPushSecrets: { 'SecretStore/vault': {} }, conditions: [{ type: 'Ready', status: 'False', message }] };
  expect(evaluate(STORE_KINDS[0].health, { status })).toMatchObject({ state: 'failed', message });
});
