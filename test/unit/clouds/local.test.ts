// What `Cloud.local()` emits and refuses. test/cluster/local.test.ts runs it.
import { Duration, Size } from 'cdk8s';
import {
  Cloud, Credentials, Database, DatabaseSize, DatabaseSource, Engine, RemovalPolicy, Weekday,
} from 'cdk8s-cloud-database';
import { diffOf, UNRELATED } from '../cli/outputs';
import { captureWarnings, newChart, objectsOf, synthDatabase, vpc } from '../../support/synth';

const warnings = captureWarnings();

const local = (props = {}) => synthDatabase({ cloud: Cloud.local(), ...props });
const podOf = (props = {}) => local(props).one('StatefulSet').spec.template.spec;
const serverOf = (props = {}) => podOf(props).containers[0];

test("it needs only Kubernetes' own namespaced kinds", () => {
  expect([...new Set(local({ verifyServer: true }).kinds)].sort()).toEqual(
    ['ConfigMap', 'Job', 'Role', 'RoleBinding', 'Secret', 'Service', 'ServiceAccount', 'StatefulSet'],
  );
  expect(warnings()).toEqual([]);
});

test.each([
  [Engine.postgres('17'), 'postgres:17', 5432],
  [Engine.postgres('16.15'), 'postgres:16.15', 5432],
  [Engine.auroraPostgres('16.15'), 'postgres:16.15', 5432],
  [Engine.postgres('13.23-rds.20260514'), 'postgres:13', 5432],
  [Engine.mysql('8.4'), 'mysql:8.4', 3306],
  [Engine.auroraMysql('8.0.mysql_aurora.3.10.6'), 'mysql:8.0', 3306],
  [Engine.mariadb('11.4'), 'mariadb:11.4', 3306],
])('%j runs on %s', (engine, image, port) => {
  expect(serverOf({ engine })).toMatchObject({ image: `docker.io/library/${image}`, ports: [{ containerPort: port }] });
});

test('the image, the storage class, the size and the pod options are honoured', () => {
  const { spec } = local({
    cloud: Cloud.local({ image: 'mirror.example.com/{engine}:pg{major}', storageClass: 'fast' }),
    engine: Engine.postgres('16.15'),
    size: DatabaseSize.LARGE,
    storage: Size.gibibytes(5),
    jobs: { imagePullSecrets: ['registry'] },
  }).one('StatefulSet');
  expect(spec.volumeClaimTemplates[0].spec).toMatchObject({
    storageClassName: 'fast',
    resources: { requests: { storage: '5Gi' } },
  });
  expect(spec.template.spec).toMatchObject({
    imagePullSecrets: [{ name: 'registry' }],
    containers: [{ image: 'mirror.example.com/postgres:pg16', resources: { limits: { cpu: '2', memory: '16Gi' } } }],
  });
});

test("what describes a cloud's hosting is not read", () => {
  const production = {
    network: vpc,
    highAvailability: true,
    hardened: true,
    backupRetention: Duration.days(30),
    backupWindow: { hour: 3 },
    maintenanceWindow: { day: Weekday.SUNDAY, hour: 4 },
    encryptionKey: 'arn:aws:kms:us-east-1:123456789012:key/1234',
    tags: { team: 'shop' },
    identifier: 'orders-prod',
    maxStorage: Size.gibibytes(500),
    exportLogs: true,
    queryInsights: true,
    connectionPooling: true,
    parameters: { 'rds.force_ssl': '1', 'cloudsql.enable_pgaudit': 'on' },
    aws: { instanceClass: 'db.r7g.large' },
    gcp: { tier: 'db-custom-6-24576' },
  };
  const chart = newChart();
  const db = new Database(chart, 'orders', { cloud: Cloud.local(), engine: Engine.postgres('16'), ...production });
  db.addAlarms({ notify: ['arn:aws:sns:us-east-1:123456789012:pager'] });
  db.addSnapshot('before-17');
  expect(objectsOf(chart).all).toEqual(local().all);
});

test.each([
  [RemovalPolicy.RETAIN, 'Retain', 'true'],
  [RemovalPolicy.SNAPSHOT, 'Retain', undefined],
  [RemovalPolicy.DESTROY, 'Delete', undefined],
])('under %s the volume has the policy %s', (removalPolicy, whenDeleted, label) => {
  const { metadata, spec } = local({ removalPolicy }).one('StatefulSet');
  expect(spec.persistentVolumeClaimRetentionPolicy).toEqual({ whenDeleted, whenScaled: 'Retain' });
  expect(metadata.labels['cdk8s-cloud-database/retain']).toBe(label);
  expect(spec.volumeClaimTemplates).toEqual(local().one('StatefulSet').spec.volumeClaimTemplates);
});

test("parameters become flags, with nothing left for the kubelet's expansion", () => {
  expect(serverOf({ parameters: { application_name: '$(PORT)' } }).args).toEqual(['--application_name=$$(PORT)']);
  expect(serverOf({ engine: Engine.mysql('8.4'), parameters: { time_zone: 'UTC' } }).args).toEqual(['--default_time_zone=UTC']);
});

test.each([Engine.postgres('16'), Engine.mysql('8.4'), Engine.mariadb('11.4')])(
  'no script of %j has text that the kubelet, Flux or a claim runtime would replace',
  (engine) => expect(JSON.stringify(podOf({ engine, verifyServer: true }))).not.toMatch(/\$\$|\$\{|\{\{|\$\([A-Z_]+\)/),
);

test('only the container that publishes the CA has a token', () => {
  const { automountServiceAccountToken, initContainers, containers } = podOf({ verifyServer: true });
  const holders = [...initContainers, ...containers].filter(({ volumeMounts }) =>
    volumeMounts.some(({ name }) => name === 'account'),
  );
  expect([automountServiceAccountToken, holders.map(({ name }) => name)]).toEqual([false, ['publish-ca']]);
});

test('a long name still makes a pod, and two that start alike make two', () => {
  const names = ['a', 'b'].map((last) => local({ name: 'x'.repeat(52) + last }).one('StatefulSet').metadata.name);
  expect(names.map(({ length }) => length)).toEqual([52, 52]);
  expect(names[0]).not.toBe(names[1]);
});

test.each([
  [{ source: DatabaseSource.snapshot('nightly') }, 'a local database always starts empty'],
  [{ iamAuthentication: true }, 'iamAuthentication is true: a local database has no IAM authentication'],
  [{ storage: Size.gibibytes(50), maxStorage: Size.gibibytes(30) }, 'maxStorage is 30 GiB'],
  [{ publicAccessFrom: ['203.0.114.0/24'] }, 'use the connect command'],
  [{ additionalDatabases: ['audit'] }, 'use addDatabase'],
  [{ additionalUsers: [Credentials.fromSecret('ro', { username: 'reader' })] }, 'use addUser'],
  [{ credentials: Credentials.generated({ username: 'localadmin' }) }, 'credentials.username is "localadmin"'],
  [{ databaseName: 'a`b' }, 'databaseName is "a`b"'],
  [{ parameters: { port: '1' } }, 'parameters["port"] is "1": the local server sets this itself'],
  [{ parameters: { shared_buffers: '{DBInstanceClassMemory/32768}' } }, 'only RDS evaluates a formula'],
  [{ engine: Engine.mysql('8.4'), parameters: { require_secure_transport: 'OFF' } }, 'always requires TLS'],
  [{ cloud: Cloud.local({ image: 'postgres:16-alpine' }) }, 'use a Debian tag'],
  [{ cloud: Cloud.local({ image: 'postgres:{tag}' }) }, 'cloud.image is "postgres:{tag}"'],
  [{ cloud: Cloud.local({ storageClass: 'Fast SSD' }) }, 'cloud.storageClass is "Fast SSD"'],
])('refuses %j', (props, message) => {
  expect(() => local(props)).toThrow(message);
});

describe('diff', () => {
  const change = (before, after) => diffOf(local(before).all, local(after).all);

  test.each([
    [{ engine: Engine.postgres('17') }, /:version: .*will not start on the old data/],
    [{ engine: Engine.mysql('8.4') }, /:engine: .*will not start on the old data/],
    [{ storage: Size.gibibytes(30) }, /:storage: .*"20Gi" to "30Gi".*data-orders-db-0/],
    [{ cloud: Cloud.local({ storageClass: 'fast' }) }, /:storage-class: /],
    [{ databaseName: 'sales' }, /:database-name: .*apps get an empty one/],
    [{ credentials: Credentials.generated({ username: 'boss' }) }, /:username: /],
    [{ name: 'sales' }, /:removed: .*data-orders-db-0 stays/],
  ])('%j is a danger', async (props, message) => {
    expect((await change({}, props)).danger).toMatch(message);
  });

  test.each([
    [{ passwordGeneration: 1 }, 'restarts with a new password'],
    [{ size: DatabaseSize.LARGE }, 'restarts, and keeps its data'],
    [{ parameters: { max_connections: '50' } }, 'restarts, and keeps its data'],
    [{ engine: Engine.postgres('16.15') }, 'restart'],
  ])('%j is downtime', async (props, message) => {
    const { danger, downtime, unknown } = await change({}, props);
    expect([danger, downtime, unknown]).toEqual(['', expect.stringContaining(message), '']);
  });

  test('a removal says what becomes of the volume', async () => {
    const { danger } = await diffOf(local({ removalPolicy: RemovalPolicy.DESTROY }).all, [UNRELATED]);
    expect(danger).toContain('data-orders-db-0 is deleted with all its data');
  });

  test("an app's own StatefulSet is none of ours", async () => {
    const own = { apiVersion: 'apps/v1', kind: 'StatefulSet', metadata: { name: 'cache', namespace: 'shop' }, spec: {} };
    expect(await diffOf([own, UNRELATED], [UNRELATED])).toMatchObject({ code: 0, findings: [] });
  });
});
