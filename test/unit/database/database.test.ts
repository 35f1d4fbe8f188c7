import { createHash } from 'node:crypto';
import { ApiObject, Duration, JsonPatch, Size, Testing, Yaml } from 'cdk8s';
import {
  ackRds,
  AwsStorageType,
  Cloud,
  Credentials,
  Database,
  DatabaseClaim,
  DatabaseSize,
  Engine,
  Peer,
  RemovalPolicy,
  Weekday,
} from 'cdk8s-cloud-database';
import { Construct } from 'constructs';
import { parseAllDocuments } from 'yaml';
import { aws, captureWarnings, gcp, gke, newChart, objectsOf, synthDatabase, vpc } from '../../support/synth';

const warnings = captureWarnings();
const engine = Engine.postgres('16');

describe('names', () => {
  test('the identifier is name, environment and a hash that includes the namespace', () => {
    const hash = createHash('sha256').update('prod/shop/orders').digest('hex').slice(0, 8);
    const database = new Database(newChart(), 'orders', { cloud: aws, engine });
    expect(database).toMatchObject({
      name: 'orders',
      identifier: `orders-prod-${hash}`,
      secretName: 'orders-connection',
      engine,
    });
  });

  test('the name is the id as a label, wherever the construct is', () => {
    const database = new Database(new Construct(newChart(), 'deep'), 'Orders DB_2', { cloud: aws, engine });
    expect(database.name).toBe('orders-db-2');
    expect(() => new Database(newChart(), '1st', { cloud: aws, engine })).toThrow(
      'name is missing: the id "1st" cannot be turned into a name',
    );
  });

  test('without a namespace none is emitted, and the cloud\'s names are those of "default"', () => {
    const bare = synthDatabase({}, newChart({ namespace: undefined }));
    expect(JSON.stringify(bare.all)).not.toMatch(/[^\\]"namespace":/);
    const { spec } = synthDatabase({ namespace: 'default' }).one('DBInstance');
    expect(bare.one('DBInstance').spec.dbInstanceIdentifier).toBe(spec.dbInstanceIdentifier);
  });

  test.each([
    ['the name "orders" already belongs to shop/orders', Database, { cloud: gcp, name: 'orders' }],
    ['the name "orders" already belongs to shop/orders', DatabaseClaim, { group: 'example.com', name: 'orders' }],
    [
      'the Secret "orders-connection" already belongs to shop/orders',
      Database,
      { cloud: aws, secretName: 'orders-connection' },
    ],
    ['the database "main" in the cloud already belongs to shop/orders', Database, { cloud: aws, identifier: 'main' }],
    [
      'the DBInstance "orders-replica-1" already belongs to shop/orders',
      Database,
      { cloud: Cloud.aws({ environment: 'dev', region: 'us-east-1' }), name: 'orders-replica-1' },
    ],
  ])('a clash in a chart is an error: %s', (message, Kind, props) => {
    const chart = newChart();
    const before = synthDatabase({ identifier: 'main', readReplicas: 1 }, chart).all;
    expect(() => new Kind(chart, 'other', { engine, ...props })).toThrow(`shop/other: ${message}`);
    expect(objectsOf(chart).all).toEqual(before);
  });

  test('two charts may share names only if their environments differ', () => {
    const app = Testing.app();
    synthDatabase({}, newChart({}, app, 'prod'));
    expect(
      synthDatabase({ cloud: Cloud.aws({ environment: 'dev', region: 'us-east-1' }) }, newChart({}, app, 'dev')).kinds,
    ).toContain('DBInstance');
    expect(() => synthDatabase({}, newChart({}, app, 'copy'))).toThrow(
      'the database "orders-prod-af29a953" in the cloud already belongs to prod/orders',
    );
  });
});

describe('values on AWS', () => {
  const spec = (props) => synthDatabase(props).one('DBInstance').spec;

  test.each([
    [DatabaseSize.MICRO, 'db.t4g.micro', 'db-f1-micro'],
    [DatabaseSize.SMALL, 'db.t4g.medium', 'db-custom-2-4096'],
    [DatabaseSize.MEDIUM, 'db.m6g.large', 'db-custom-2-8192'],
    [DatabaseSize.LARGE, 'db.m6g.xlarge', 'db-custom-4-16384'],
    [DatabaseSize.XLARGE, 'db.m6g.2xlarge', 'db-custom-8-32768'],
  ])('size %s is %s and %s', (size, instanceClass, tier) => {
    expect(spec({ size }).dbInstanceClass).toBe(instanceClass);
    expect(synthDatabase({ cloud: gcp, size }).one('SQLInstance').spec.settings).toMatchObject({
      tier,
      edition: 'ENTERPRISE',
    });
  });

  test.each([
    [Engine.postgres('16'), true, 'postgres16'],
    [Engine.postgres('16.10'), false, 'postgres16'],
    [Engine.postgres('42'), true, 'postgres42'],
    [Engine.mysql('8.4'), true, 'mysql8.4'],
    [Engine.mysql('8.0.40'), false, 'mysql8.0'],
    [Engine.mariadb('10.11'), true, 'mariadb10.11'],
  ])('%j follows minor upgrades: %s, in the family %s', (given, follows, family) => {
    const { one } = synthDatabase({ engine: given });
    expect(one('DBInstance').spec).toMatchObject({ engineVersion: given.version, autoMinorVersionUpgrade: follows });
    expect(one('DBParameterGroup').spec.family).toBe(family);
  });

  test('gp3 states its speed only once it is striped', () => {
    expect(spec({ storage: Size.gibibytes(399) })).not.toHaveProperty('iops');
    expect(spec({ storage: Size.gibibytes(400) })).toMatchObject({ iops: 12_000, storageThroughput: 500 });
    expect(spec({ storage: Size.tebibytes(1), aws: { storageType: AwsStorageType.IO2, iops: 5000 } })).toMatchObject({
      allocatedStorage: 1024,
      storageType: 'io2',
      iops: 5000,
    });
  });

  test('zero and false survive', () => {
    expect(spec({ backupRetention: Duration.days(0), hardened: true, highAvailability: false })).toMatchObject({
      backupRetentionPeriod: 0,
      multiAZ: false,
    });
  });

  test('windows wrap around midnight and the week', () => {
    expect(spec({ backupWindow: { hour: 23, minute: 30 } }).preferredBackupWindow).toBe('23:30-00:30');
    expect(spec({ maintenanceWindow: { day: Weekday.SUNDAY, hour: 23 } }).preferredMaintenanceWindow).toBe(
      'sun:23:00-mon:00:00',
    );
  });

  test("peers replace the network's range, and public ranges come on top, each once", () => {
    const rules = (props) => synthDatabase({ network: vpc, ...props }).one('SecurityGroup').spec.ingressRules;
    expect(rules({})).toMatchObject([{ fromPort: 5432, toPort: 5432, ipRanges: [{ cidrIP: '10.0.0.0/16' }] }]);
    const allowFrom = [Peer.securityGroup('sg-1'), Peer.prefixList('pl-2'), Peer.cidr('1.2.3.0/24')];
    expect(rules({ aws: { allowFrom }, publicAccessFrom: ['1.2.3.0/24', '5.6.7.8/32'] })).toMatchObject([
      {
        ipRanges: [{ cidrIP: '1.2.3.0/24' }, { cidrIP: '5.6.7.8/32' }],
        userIDGroupPairs: [{ groupID: 'sg-1' }],
        prefixListIDs: [{ prefixListID: 'pl-2' }],
      },
    ]);
  });

  test('only a public database gets an internet gateway', () => {
    expect(synthDatabase().kinds).not.toContain('InternetGateway');
    expect(synthDatabase({ publicAccessFrom: ['1.2.3.0/24'] }).kinds).toContain('InternetGateway');
  });

  test('a highly available Aurora cluster has a reader, and no zones of its own', () => {
    const { one, ofKind } = synthDatabase({ engine: Engine.auroraMysql('8.0.mysql_aurora.3.08.0'), highAvailability: true });
    expect(one('DBCluster').spec).not.toHaveProperty('availabilityZones');
    expect(one('DBClusterParameterGroup').spec.family).toBe('aurora-mysql8.0');
    expect(ofKind('DBInstance').map(({ metadata }) => metadata.name)).toEqual(['orders-instance', 'orders-replica-1']);
  });
});

describe('warnings', () => {
  test('an unreachable network is reported', () => {
    synthDatabase();
    expect(warnings()).toEqual([expect.stringMatching(/^warning: shop\/orders: .*nothing else can reach.*Network.fromAws/)]);
  });

  test.each([
    ['publicAccessFrom has 0.0.0.0/0', { publicAccessFrom: ['0.0.0.0/0'] }],
    ['aws.allowFrom has 0.0.0.0/0', { network: vpc, aws: { allowFrom: [Peer.cidr('0.0.0.0/0')] } }],
    ['Cloud SQL cannot pin 16.3', { cloud: gcp, network: gke, engine: Engine.postgres('16.3') }],
  ])('%s', (message, props) => {
    synthDatabase(props);
    expect(warnings()).toEqual([expect.stringContaining(message)]);
  });

  test("a database in the cluster's network has none", () => {
    synthDatabase({ network: vpc });
    expect(warnings()).toEqual([]);
  });
});

test('a JSON patch reaches the instance as it is spelled, even for a field that the CRD gained later', () => {
  const chart = newChart();
  const database = new Database(chart, 'orders', { cloud: aws, engine, removalPolicy: RemovalPolicy.DESTROY });
  ApiObject.of(database).addJsonPatch(JsonPatch.add('/spec/multiAZ', true), JsonPatch.add('/spec/newIAMField', 'x'));
  expect(objectsOf(chart).one('DBInstance').spec).toMatchObject({ multiAZ: true, newIAMField: 'x' });
});

test("a JSON patch of one database's Job leaves another's alone", () => {
  const chart = newChart();
  const [orders] = ['orders', 'stock'].map((id) => new Database(chart, id, { cloud: aws, engine, network: vpc }));
  const container = '/spec/template/spec/containers/0';
  ApiObject.of(orders.node.findChild('writer')).addJsonPatch(
    JsonPatch.replace(`${container}/resources/limits/memory`, '1Gi'),
    JsonPatch.add(`${container}/env/-`, { name: 'NO_PROXY', value: '*' }),
  );
  const containers = objectsOf(chart).ofKind('Job').map(({ spec }) => spec.template.spec.containers[0]);
  expect(containers.map(({ resources }) => resources.limits.memory)).toEqual(['1Gi', '128Mi']);
  expect(containers.map(({ env }) => env.at(-1).name)).toEqual(['NO_PROXY', 'CA_FILE']);
});

test.each(['1.1', '1.2'])('text that looks like another type stays text in YAML %s', (version) => {
  const parameters = { a: 'on', b: 'no', c: '0123', d: '16.10', e: '12:30', f: '1e3', g: 'null', h: '# x: {{ y }}' };
  const { all } = synthDatabase({
    parameters,
    engine: Engine.postgres('16.10'),
    credentials: Credentials.generated({ username: 'y' }),
  });
  const parsed = parseAllDocuments(Yaml.stringify(...all), { version }).map((document) => document.toJS());
  expect(parsed.find(({ kind }) => kind === 'DBParameterGroup').spec.parameterOverrides).toMatchObject(parameters);
  expect(parsed.find(({ kind }) => kind === 'DBInstance').spec).toMatchObject({
    engineVersion: '16.10',
    masterUsername: 'y',
  });
});

test('the generated classes are exported, a namespace for each API group', () => {
  expect(ackRds.DbInstance.GVK).toEqual({ apiVersion: 'rds.services.k8s.aws/v1alpha1', kind: 'DBInstance' });
});
