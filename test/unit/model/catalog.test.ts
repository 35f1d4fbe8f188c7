import { Duration, Size } from 'cdk8s';
import {
  AwsController, Cloud, Credentials, DatabaseClaim, DatabaseSize, DatabaseSource, Engine, GcpController, Network, RemovalPolicy,
} from 'cdk8s-cloud-database';
import { aws, captureWarnings, gcp, gke, newChart, objectsOf, synthDatabase, vpc } from '../../support/synth';
import { RDS } from '../../../src/clouds/aws/catalog/rds.generated';
import { awsPartition } from '../../../src/clouds/aws/iam-names';
import { planDatabase } from '../../../src/database/plan/database';
import { Problems } from '../../../src/util/problems';

const warnings = captureWarnings();
const GiB = Size.gibibytes;
const awsIn = (region, more = {}) => Cloud.aws({ environment: 'prod', region, ...more });
const crossplaneAws = awsIn('us-east-1', { controller: AwsController.CROSSPLANE });
const crossplaneGcp = Cloud.gcp(
  { environment: 'prod', project: 'shop-prod', region: 'europe-west1', controller: GcpController.CROSSPLANE },
);
const onRds = (props = {}) => synthDatabase({ network: vpc, verifyServer: false, ...props });
const onCloudSql = (props = {}) => synthDatabase({ cloud: gcp, network: gke, ...props });
const user = (username) => ({ credentials: Credentials.generated({ username }) });
const ids = () => warnings().map(line => /\[([a-z-]+)\]$/.exec(line)![1]);

describe('warns', () => {
  const pausing = { aws: { serverless: { minCapacity: 0, maxCapacity: 2 } } };
  test.each([
    [onRds, { engine: Engine.postgres('16.3') }, 'retired-version', 'use "16", which follows minor upgrades, or "16.16"'],
    [onRds, { engine: Engine.auroraPostgres('16.4') }, 'retired-version', 'or "16.15"'],
    [onRds, { engine: Engine.mysql('8.0.40') }, 'retired-version', 'RDS no longer creates this version of mysql'],
    [onRds, { engine: Engine.mysql('8.0') }, 'extended-support', 'ended on 2026-07-31'],
    [onRds, { engine: Engine.postgres('13') }, 'extended-support', '$146 a month'],
    [onRds, { engine: Engine.postgres('14') }, 'extended-support', 'ends on 2027-02-28'],
    [onRds, { engine: Engine.mariadb('10.5') }, 'end-of-support', 'RDS upgrades it'],
    [onRds, { engine: Engine.postgres('61') }, 'unknown-version', 'use one of "15", "16", "17", "18"'],
    [
      onRds,
      { aws: { instanceClass: 'db.m4.large' } },
      'class-not-sold',
      /for postgres 16; use one such as "db\.m[89]\w?\.large"/,
    ],
    [onRds, { cloud: awsIn('ca-west-1'), aws: { instanceClass: 'db.t4g.small' } }, 'class-not-sold', /in ca-west-1.*db.t3.small/],
    [onRds, { aws: { instanceClass: 'db.m77.large' } }, 'unknown-class', 'the catalog of 2026-12-17 has no such instance class'],
    [onRds, { cloud: awsIn('us-east-9') }, 'unknown-region', 'did you mean "us-east-1"?'],
    [synthDatabase, { cloud: awsIn('us-west-1') }, 'zones-vary', 'give cloud.zones'],
    [onRds, { databaseName: 'content' }, 'keyword-name', 'databaseName is "content"'],
    [onRds, { engine: Engine.auroraPostgres('14.6'), ...pausing }, 'needs-newer-version', 'only from 14.12 on'],
    [onCloudSql, { engine: Engine.mysql('9.0') }, 'unknown-version', 'use one such as "8.4"'],
    [onCloudSql, { engine: Engine.mysql('8.0.29') }, 'retired-version', 'Cloud SQL no longer creates'],
    [onCloudSql, { engine: Engine.mysql('8.0') }, 'extended-support', 'on 2027-01-01'],
    [onCloudSql, { engine: Engine.postgres('13') }, 'extended-support', /ended on 2026-02-01.*use one such as "15", "16"/],
  ])('case %#', (synth, props, id, text) => {
    synth(props);
    expect(warnings().find(line => line.endsWith(`[${id}]`))).toMatch(text);
  });

  test('a claim, of what any cloud would mind', () => {
    const chart = newChart();
    new DatabaseClaim(
      chart,
      'sg-orders',
      { group: 'platform.example.com', engine: Engine.postgres('16.3'), databaseName: 'catalog' },
    );
    objectsOf(chart);
    expect(ids()).toEqual(['invalid-name', 'retired-version', 'reserved-name']);
  });

  test('of nothing that an adopted database has already', () => {
    const live = { aws: { instanceClass: 'db.m4.large' }, storage: GiB(20), highAvailability: false, databaseName: 'catalog' };
    const source = DatabaseSource.existing('old');
    const kept = { removalPolicy: RemovalPolicy.RETAIN, credentials: Credentials.fromSecret('mine') };
    synthDatabase({ ...live, ...kept, source, engine: Engine.postgres('16.3'), backupRetention: Duration.days(7) });
    expect(ids()).toEqual([]);
  });
});

describe('the default sizes give no warning', () => {
  const engines = [
    Engine.postgres('17'),
    Engine.mysql('8.4'),
    Engine.mariadb('11.4'),
    Engine.auroraPostgres('17'),
    Engine.auroraMysql('8.4'),
  ];

  function warningsOf(cloud, engine) {
    const problems = new Problems();
    Object.values(DatabaseSize).filter(size => size !== DatabaseSize.MICRO || !engine.name.startsWith('aurora'))
      .map(size => ({ cloud, engine, size, network: cloud === gcp ? gke : vpc, verifyServer: false }))
      .forEach(props => planDatabase(props, { id: 'orders', namespace: 'shop' }, problems));
    return [...problems.messages, ...problems.warnings.map(({ id }) => id)];
  }

  test('in any region', () => {
    const regions = Object.keys(RDS.offers.postgres!.classesByRegion);
    expect(regions.length).toBeGreaterThan(30);
    expect(regions.flatMap(region => engines.flatMap(engine => warningsOf(awsIn(region), engine)))).toEqual([]);
    expect(engines.slice(0, 2).flatMap(engine => warningsOf(gcp, engine))).toEqual([]);
  });

  test.each([Engine.mysql('5.7'), Engine.postgres('11')])('but of its age, for $name $version', (engine) => {
    expect(new Set(warningsOf(aws, engine))).toEqual(new Set(['extended-support']));
  });
});

test.each([
  [onRds, { databaseName: 'catalog' }, 'databaseName is "catalog": RDS reserves this name'],
  [onRds, { engine: Engine.mysql('8.4'), ...user('Usage') }, 'credentials.username is "Usage": RDS reserves this name'],
  [onRds, { engine: Engine.mysql('8.4'), ...user('a'.repeat(33)) }, 'use up to 32 letters'],
  [onRds, { engine: Engine.mariadb('11.4'), ...user('a'.repeat(17)) }, 'use up to 16 letters'],
  [
    onRds,
    { engine: Engine.auroraPostgres('17'), parameters: Object.fromEntries(Array.from({ length: 20 }, (_, n) => [`p${n}`, '1'])) },
    'parameters is 21 entries long, including those that the library adds: ACK sends',
  ],
  [onCloudSql, { gcp: { tier: 'db-n1-standard-1' } }, 'use "db-custom-1-3840"'],
  [onCloudSql, { gcp: { tier: 'db-c4a-highmem-2' }, storage: GiB(10) }, 'from 20 to 65536, the sizes of the Hyperdisk'],
  [onCloudSql, { engine: Engine.postgres('13.23-rds.20260514') }, 'only a Database on RDS can use this RDS build'],
  [synthDatabase, { cloud: awsIn('us-east-9') }, 'the catalog does not know the zones of us-east-9'],
])('refuses case %#', (synth, props, text) => {
  expect(() => synth(props)).toThrow(text);
});

describe('emits', () => {
  test.each([
    [{ cloud: awsIn('ca-west-1') }, { dbInstanceClass: 'db.t3.medium' }],
    [{ engine: Engine.mysql('5.7'), size: DatabaseSize.LARGE }, { dbInstanceClass: 'db.m5.xlarge' }],
    [{ engine: Engine.postgres('13.23-rds.20260514') }, { engineVersion: '13.23-rds.20260514', autoMinorVersionUpgrade: false }],
    [user('application_db_admin_user'), { masterUsername: 'application_db_admin_user' }],
  ])('case %#', (props, spec) => {
    expect(onRds(props).one('DBInstance').spec).toMatchObject(spec);
  });

  test('Aurora by its major version on ACK', () => {
    expect(onRds({ engine: Engine.auroraPostgres('16') }).one('DBCluster').spec)
      .toMatchObject({ engineVersion: '16', autoMinorVersionUpgrade: true });
  });

  test.each([aws, crossplaneAws])('a security group that EC2 takes for the name sg-orders', (cloud) => {
    const { spec } = onRds({ cloud, name: 'sg-orders' }).one('SecurityGroup');
    expect((spec.forProvider ?? spec).name).toMatch(/^db-sg-orders-prod-/);
  });

  test('no backups for a replica of PostgreSQL 13, but another first change', () => {
    const { spec } = onRds({ engine: Engine.postgres('13'), readReplicas: 1 }).ofKind('DBInstance')[1];
    expect(spec).not.toHaveProperty('backupRetentionPeriod');
    expect(spec).toMatchObject({ preferredBackupWindow: '16:00-16:45', preferredMaintenanceWindow: 'sun:04:00-sun:05:00' });
  });

  test('Hyperdisk for a C4 tier', () => {
    expect(
      onCloudSql({ gcp: { tier: 'db-perf-optimized-C4-2' } }).one('SQLInstance').spec.settings.diskType,
    ).toBe('HYPERDISK_BALANCED');
  });

  test.each(
    [[gcp, 'SQLInstance'], [crossplaneGcp, 'DatabaseInstance']],
  )('no size for a replica whose primary can grow', (cloud, kind) => {
    const sizes = props => onCloudSql({ cloud, readReplicas: 1, ...props }).ofKind(kind)
      .map(({ spec }) => (spec.forProvider ?? spec).settings.diskSize);
    expect([sizes({ maxStorage: GiB(20) }), sizes({})]).toEqual([[20, 20], [20, undefined]]);
  });

  test('a network in a region of another partition', () => {
    const chart = newChart();
    new Network(chart, 'data', { cloud: awsIn('eusc-de-east-1') });
    expect(objectsOf(chart).ofKind('Subnet').map(({ spec }) => spec.availabilityZone.slice(-2))).toEqual(['1a', '1b', '1c']);
    expect(['eusc-de-east-1', 'us-gov-west-1', 'cn-north-1', 'us-iso-east-1', 'us-east-1', 'xx-new-1'].map(awsPartition))
      .toEqual(['aws-eusc', 'aws-us-gov', 'aws-cn', 'aws-iso', 'aws', 'aws']);
  });
});
