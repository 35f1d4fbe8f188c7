import { Duration, Size, Testing } from 'cdk8s';
import {
  AwsController,
  AwsStorageType,
  Cloud,
  Credentials,
  Database,
  DatabaseSize,
  DatabaseSource,
  Engine,
  GcpEdition,
  Network,
  Peer,
  RemovalPolicy,
  Weekday,
} from 'cdk8s-cloud-database';
import { aws, captureWarnings, gcp, gke, newChart, synthDatabase, vpc } from '../../support/synth';

captureWarnings();

const GiB = Size.gibibytes;
const region = (name, more = {}) => ({ cloud: Cloud.aws({ environment: 'prod', region: name, ...more }) });
const user = (username) => ({ credentials: Credentials.generated({ username }) });
const aurora = { engine: Engine.auroraPostgres('16.4') };
const upjet = region('us-east-1', { controller: AwsController.CROSSPLANE });

function errorOf(props) {
  try {
    synthDatabase(props);
  } catch (error) {
    return error;
  }
  throw new Error('the props were accepted');
}

describe('on any cloud', () => {
  test.each([
    [{ cloud: undefined }, 'cloud is missing: use Cloud.aws('],
    [{ cloud: 'aws' }, 'cloud is "aws": use Cloud.aws('],
    [{ cloud: Cloud.aws({ region: 'us-east-1' }) }, 'cloud.environment is missing: use a short name such as "prod"'],
    [{ engine: undefined }, 'engine is missing: use Engine.postgres('],
    [{ engine: Engine.postgres(16.1) }, 'engine.version is 16.1: put it in quotes'],
    [{ engine: Engine.postgres('9.6') }, 'engine.version is "9.6": use a major version from "11" on'],
    [{ engine: Engine.postgres('latest') }, 'engine.version is "latest"'],
    [{ engine: Engine.mysql('8') }, 'engine.version is "8": use a major version such as "8.4"'],
    [{ engine: Engine.mysql('8.2') }, 'engine.version is "8.2"'],
    [{ name: 'Orders' }, 'name is "Orders": use up to 63 lowercase letters'],
    [{ namespace: 'a.b' }, 'namespace is "a.b"'],
    [{ size: 'huge' }, 'size is "huge": use one of DatabaseSize.MICRO'],
    [{ storage: 100 }, 'storage is 100: use Size.gibibytes(n)'],
    [{ storage: GiB(20.5) }, 'storage is 20.5 GiB: use Size.gibibytes(n), with a whole n'],
    [{ storage: Size.mebibytes(30_000) }, 'storage is not a whole number of GiB'],
    [{ backupRetention: 7 }, 'backupRetention is 7: use Duration.days(n)'],
    [{ backupRetention: Duration.hours(36) }, 'backupRetention is 1.5 days'],
    [{ backupRetention: Duration.days(0), readReplicas: 1 }, 'read replicas need backups'],
    [{ backupRetention: Duration.days(0), backupWindow: { hour: 2 } }, 'backupWindow is set: backups are off'],
    [{ highAvailability: 'yes' }, 'highAvailability is "yes": use true or false'],
    [{ highAvailabilty: true }, 'highAvailabilty is not a known prop: did you mean "highAvailability"?'],
    [{ databaseName: 'my db' }, 'databaseName is "my db"'],
    [{ databaseName: 'template1' }, 'databaseName is "template1": the engine or the cloud reserves this name'],
    [{ databaseName: 'mysql', engine: Engine.mysql('8.4') }, 'databaseName is "mysql"'],
    [user('pg_monitor'), 'credentials.username is "pg_monitor"'],
    [{ secretName: 'Orders_Secret' }, 'secretName is "Orders_Secret"'],
    [{ publicAccessFrom: '1.2.3.0/24' }, 'publicAccessFrom is "1.2.3.0/24": pass a list'],
    [{ publicAccessFrom: ['1.2.3.4'] }, 'publicAccessFrom[0] is "1.2.3.4": add a mask: "1.2.3.4/32"'],
    [{ publicAccessFrom: ['1.2.3.4/24'] }, 'a CIDR must start at the first address of its range; use "1.2.3.0/24"'],
    [{ publicAccessFrom: ['::/0'] }, 'use an IPv4 CIDR'],
    [{ publicAccessFrom: ['10.0.0.0/8'] }, 'no client on the internet has such an address'],
    [{ parameters: { max_connections: 100 } }, 'parameters["max_connections"] is 100: it must be a string'],
    [{ parameters: { a: 'two\nlines' } }, 'on one line'],
    [{ parameters: new Map([['a', 'b']]) }, 'pass a plain object'],
    [{ tags: { constructor: 'x' } }, 'cdk8s cannot write a map with this key'],
    [{ maintenanceWindow: { day: 'sun', hour: 3 } }, 'maintenanceWindow.day is "sun": use one of Weekday.MONDAY'],
    [{ maintenanceWindow: 'sun:03:00-sun:04:00' }, 'maintenanceWindow is a string: pass an object'],
    [{ backupWindow: { hour: 24 } }, 'backupWindow.hour is 24: use a whole number from 0 to 23'],
    [{ readReplicas: -1 }, 'readReplicas is -1'],
    [{ passwordGeneration: 1, credentials: Credentials.fromSecret('mine') }, 'put the new password under a new key'],
    [{ credentials: Credentials.fromSecret('orders-connection') }, 'secretName is missing: its default'],
    [{ credentials: Credentials.fromSecret('mine', { key: 'host' }), secretName: 'mine' }, 'credentials.key is "host"'],
    [
      { credentials: Credentials.fromExternalSecrets(), secretName: 'orders-password' },
      'this is the name of the immutable Secret that holds the password',
    ],
    [{ source: DatabaseSource.pointInTime('old', 'yesterday') }, 'source.time is "yesterday": use a moment in UTC'],
    [{ source: DatabaseSource.pointInTime('old', '2026-02-30T00:00:00Z') }, 'this date or time does not exist'],
    [
      { source: DatabaseSource.pointInTime('db', '2026-02-03T00:00:00Z'), identifier: 'db' },
      'a restore creates a new database',
    ],
    [{ source: DatabaseSource.existing('old'), identifier: 'new' }, 'an adopted database keeps its identifier, "old"'],
    [{ writerImage: 'node; rm' }, 'writerImage is "node; rm"'],
  ])('refuses mistake %# and says how to mend it', (props, message) => {
    for (const cloud of [aws, gcp]) {
      expect(errorOf({ cloud, ...props }).message).toContain(message);
    }
  });
});

describe('on AWS', () => {
  test.each([
    ['cloud.region is "us-east1": did you mean "us-east-1"?', region('us-east1')],
    ['the catalog does not know the zones of xx-north-9; list them in zones', { ...region('xx-north-9'), network: undefined }],
    [
      'the zones of us-east-1 are us-east-1a, us-east-1b, us-east-1c, us-east-1d',
      region('us-east-1', { zones: ['us-east-1a', 'us-east-1x'] }),
    ],
    ['RDS needs subnets in at least two zones', region('us-east-1', { zones: ['us-east-1a'] })],
    ['has room for 4 subnets', region('us-east-1', { zones: [...'abcde'].map((letter) => `us-east-1${letter}`) })],
    ["only Crossplane's providers have a ProviderConfig", region('us-east-1', { providerConfig: { name: 'prod' } })],
    ['cloud.project is not a known prop', region('us-east-1', { project: 'shop-prod' })],
    ['credentials.username is "admin": RDS reserves this name', user('admin')],
    ['use up to 63 letters', user('a'.repeat(64))],
    ['databaseName is "order"', { databaseName: 'order' }],
    ['databaseName is "my-db"', { databaseName: 'my-db' }],
    ['identifier is "my--db"', { identifier: 'my--db' }],
    ['identifier is "MyDb"', { identifier: 'MyDb' }],
    ['storage is 10 GiB: use Size.gibibytes(n), with a whole n from 20 to 65536', { storage: GiB(10) }],
    ['with a whole n from 400 to 65536', { storage: GiB(100), aws: { iops: 12_000 } }],
    ['aws.iops is 3000: use a whole number from 12000', { storage: GiB(500), aws: { iops: 3000 } }],
    ['set iops to at least 16000', { storage: GiB(500), aws: { storageThroughput: 4000 } }],
    ['the IOPS of gp2 depend on its size', { aws: { storageType: AwsStorageType.GP2, iops: 3000 } }],
    ['aws.iops is missing: io1 needs provisioned IOPS', { storage: GiB(100), aws: { storageType: AwsStorageType.IO1 } }],
    ['from 200 to 20000', { storage: GiB(100), aws: { storageType: AwsStorageType.IO1, iops: 10_000 } }],
    ['storage is missing: the default of 20 GiB is too small', { aws: { storageType: AwsStorageType.IO2, iops: 3000 } }],
    ['with a whole n from 0 to 35', { backupRetention: Duration.days(36) }],
    ['aws.instanceClass is "m5.large"', { aws: { instanceClass: 'm5.large' } }],
    ['aws.port is 80', { aws: { port: 80 } }],
    ['aws.allowFrom[0] is "10.0.0.0/8": use Peer.cidr', { aws: { allowFrom: ['10.0.0.0/8'] } }],
    ['use an id such as "sg-0123456789abcdef0"', { aws: { allowFrom: [Peer.securityGroup('nodes')] } }],
    ['aws.allowFrom is empty: no client could connect', { aws: { allowFrom: [] } }],
    ['aws.allowFrom is missing', { network: Network.fromAws({ vpcId: 'vpc-1', subnetIds: ['subnet-1', 'subnet-2'] }) }],
    [
      'network.subnetIds is ["subnet-1"]: RDS needs 2 to 20',
      { network: Network.fromAws({ vpcId: 'vpc-1', subnetIds: ['subnet-1'] }) },
    ],
    ['on this cloud use new Network(...) or Network.fromAws', { network: gke }],
    ['not starting with "aws:" or "rds:"', { tags: { 'aws:team': 'x' } }],
    ['tags["team"] is "a&b"', { tags: { team: 'a&b' } }],
    ['tags is 46 entries long', { tags: Object.fromEntries(Array.from({ length: 46 }, (_, index) => [`k${index}`, ''])) }],
    ['use the ARN of a key in us-east-1', { encryptionKey: 'arn:aws:kms:eu-west-1:123456789012:key/abc' }],
    [
      'overlaps the maintenance hour from 00:00',
      { backupWindow: { hour: 23, minute: 30 }, maintenanceWindow: { day: Weekday.MONDAY, hour: 0 } },
    ],
    ['RDS requires it to be at least 10% above storage', { ...upjet, maxStorage: GiB(21) }],
    ['the provider would evaluate "${"', { ...upjet, parameters: { a: '${file("x")}' } }],
    ['ACK restores only Aurora to a point in time', { source: DatabaseSource.pointInTime('old', '2026-02-03T00:00:00Z') }],
    [
      'on RDS the master user\'s name comes from the source and cannot change',
      { source: DatabaseSource.snapshot('old'), ...user('app') },
    ],
    ['additionalDatabases is set: RDS has no API for this', { additionalDatabases: ['more'] }],
    ['has no Performance Insights', { engine: Engine.mysql('8.4'), size: DatabaseSize.MICRO, hardened: true }],
    ['only Aurora is serverless', { aws: { serverless: { minCapacity: 0, maxCapacity: 1 } } }],
    ["Aurora's storage grows by itself", { ...aurora, storage: GiB(100) }],
    ['Aurora has no class this small', { ...aurora, size: DatabaseSize.MICRO }],
    ['Aurora does not run on this class', { ...aurora, aws: { instanceClass: 'db.m5.large' } }],
    ['Aurora always keeps backups', { ...aurora, backupRetention: Duration.days(0) }],
    ['fails over to a reader', { ...aurora, highAvailability: true, readReplicas: 0 }],
    [
      'aws.serverless.maxCapacity is 2: use a multiple of 0.5 from 4',
      { ...aurora, aws: { serverless: { minCapacity: 4, maxCapacity: 2 } } },
    ],
  ])('refuses with: %s', (message, props) => {
    expect(errorOf(props).message).toContain(message);
  });
});

describe('on Google Cloud', () => {
  const noProject = Cloud.gcp({ environment: 'prod', region: 'europe-west1' });
  test.each([
    ['did you mean "europe-west1"?', { cloud: Cloud.gcp({ environment: 'prod', region: 'europe-west-1' }) }],
    [
      'cloud.project is "My Project"',
      { cloud: Cloud.gcp({ environment: 'prod', region: 'us-east1', project: 'My Project' }) },
    ],
    ['engine is "mariadb": only AWS has this engine', { engine: Engine.mariadb('11.4') }],
    ['Config Connector cannot take a final backup', { removalPolicy: RemovalPolicy.SNAPSHOT }],
    ['give Cloud.gcp a project', { cloud: noProject, removalPolicy: RemovalPolicy.DESTROY }],
    ['network.project is missing', { cloud: noProject, network: gke }],
    ['or Network.fromGcp', { network: vpc }],
    ['1 vCPU or an even number', { gcp: { tier: 'db-custom-3-8192' } }],
    ['with 2 vCPU, use a multiple of 256 MiB from 3840 to 13312', { gcp: { tier: 'db-custom-2-16384' } }],
    ['gcp.tier is "db.m5.large"', { gcp: { tier: 'db.m5.large' } }],
    ['this edition does not support the tier db-custom-2-4096', { gcp: { edition: GcpEdition.ENTERPRISE_PLUS } }],
    ['needs GcpEdition.ENTERPRISE_PLUS', { gcp: { tier: 'db-perf-optimized-N-2', edition: GcpEdition.ENTERPRISE } }],
    ['with a whole n from 10 to 65536', { storage: GiB(9) }],
    ['maxStorage is 19 GiB', { maxStorage: GiB(19) }],
    [
      'a highly available MySQL needs backups',
      { engine: Engine.mysql('8.4'), highAvailability: true, backupRetention: Duration.days(0) },
    ],
    ['the key "Team" of tags is "Team"', { tags: { Team: 'shop' } }],
    ['Cloud SQL reserves this name', user('cloudsqladmin')],
    ['always sends its logs', { exportLogs: false }],
    ['publicAccessFrom needs a public address', { publicAccessFrom: ['1.2.3.0/24'], gcp: { publicAddress: false } }],
    ["use a key in the instance's region", { encryptionKey: 'projects/p/locations/us/keyRings/r/cryptoKeys/k' }],
    ['"app" is already the main database', { additionalDatabases: ['app'] }],
    ['use Credentials.fromSecret(name, { username })', { additionalUsers: [Credentials.generated({ username: 'report' })] }],
    ['another user has this name', { additionalUsers: [Credentials.fromSecret('s', { username: 'app' })] }],
  ])('refuses with: %s', (message, props) => {
    expect(errorOf({ cloud: gcp, ...props }).message).toContain(message);
  });

  test('refuses a label of the chart that Config Connector would copy, and lets a prefixed one be', () => {
    expect(() => synthDatabase({ cloud: gcp }, newChart({ labels: { version: '1.2.3' } }))).toThrow(
      'the chart\'s labels["version"] is "1.2.3": the controller copies it to the cloud',
    );
    const { one } = synthDatabase({ cloud: gcp }, newChart({ labels: { 'app.kubernetes.io/version': '1.2.3' } }));
    expect(one('SQLInstance').metadata.labels['app.kubernetes.io/version']).toBe('1.2.3');
  });
});

test('one error names the construct and every mistake, and nothing is emitted', () => {
  const chart = newChart();
  expect(() => synthDatabase({ storage: GiB(1), identifier: '9', ...user('admin') }, chart)).toThrow(
    /^shop\/orders has 3 mistakes:\n +- identifier is "9".*\n +- credentials.username is "admin".*\n +- storage is 1 GiB.*$/,
  );
  expect(Testing.synth(chart)).toEqual([]);
});

test.each([[undefined], [null], ['text'], [[]]])('props of %p get an error of ours', (props) => {
  expect(() => new Database(newChart(), 'orders', props)).toThrow(/^shop\/orders has \d mistakes:[^]*cloud is missing/);
});

test.each([
  [{ credentials: 'hunter2' }],
  [{ credentials: { username: 'app', password: 'hunter2' } }],
  [{ credentials: Credentials.generated({ password: 'hunter2' }) }],
  [{ credentials: Credentials.generated('hunter2') }],
  [{ password: 'hunter2' }],
  [{ cloud: gcp, additionalUsers: ['hunter2'] }],
])('a password passed as text is refused and not repeated: %#', (props) => {
  const { message } = errorOf(props);
  expect(message).toMatch(/^shop\/orders: /);
  expect(message).not.toContain('hunter2');
});

test("the other cloud's options are not read", () => {
  expect(synthDatabase({ gcp: { tier: 'nonsense' } }).all).toEqual(synthDatabase().all);
  expect(synthDatabase({ cloud: gcp, aws: { iops: 1 } }).all).toEqual(synthDatabase({ cloud: gcp }).all);
});
