import { Duration } from 'cdk8s';
import { Cloud, DatabasePlatform, Engine, Network } from 'cdk8s-cloud-database';
import { ACK, AWS, BACKENDS, CROSSPLANE_AWS, GCP, isRetained, KCC, orders, specOf } from './support';
import { captureWarnings, newChart } from '../../../support/synth';

const warnings = captureWarnings();

const AURORA = Engine.auroraPostgres('17.7');
const COPY = { region: 'us-west-2', encryptionKey: ACK.far.encryptionKey };

test.each(BACKENDS)("one program gives $name the shared parameters under its own cloud's", (backend) => {
  const { all } = orders(backend, {
    extensions: ['pg_cron'],
    parameters: { work_mem: '1111', max_connections: '2222' },
    aws: { parameters: { work_mem: '3333', shared_preload_libraries: 'auto_explain' } },
    gcp: { flags: { work_mem: '4444' } },
  }).objects();
  const text = JSON.stringify(all.filter(({ kind }) => /ParameterGroup|Instance/.test(kind)));
  expect(text.match(/"(\d)\1{3}"/g).sort()).toEqual(['"2222"', AWS.includes(backend) ? '"3333"' : '"4444"']);
  expect(text.includes('auto_explain,pg_stat_statements,pg_cron')).toBe(AWS.includes(backend));
});

describe.each(AWS)('on $name', (backend) => {
  test.each([Engine.postgres('17'), AURORA])('existing groups are named and not made: %#', (engine) => {
    const network = Network.fromAws({ vpcId: 'vpc-0a', subnetIds: [], cidr: '10.0.0.0/16' });
    const aws = { subnetGroupName: 'subnets', parameterGroupName: 'tuned' };
    const { all, kinds } = orders(backend, { engine, network, aws }).objects();
    const spec = specOf(all.find(({ kind, metadata }) => /(Instance|Cluster)$/.test(kind) && metadata.name === 'orders'));
    expect(kinds.filter((kind) => /(Subnet|Parameter)Group/.test(kind))).toEqual([]);
    expect(Object.entries(spec).filter(([field]) => /(subnet|parameter)Group/i.test(field)).map(([, name]) => name).sort())
      .toEqual(['subnets', 'tuned']);
    expect(warnings().join()).toMatch(/yours sets rds.force_ssl=1.*own-parameter-group/);
  });

  test.each([Engine.postgres('17'), AURORA])('the zone is that of the first instance alone: %#', (engine) => {
    const { all } = orders(backend, { engine, readReplicas: 1, aws: { availabilityZone: 'us-east-1b' } }).objects();
    expect(all.filter(({ kind }) => kind.endsWith('Instance')).map((it) => specOf(it).availabilityZone)).toEqual([
      'us-east-1b',
      undefined,
    ]);
  });
});

test.each(GCP)('on $name the zone and the backups\' location are not a replica\'s', (backend) => {
  const { all } = orders(backend, { readReplicas: 1, gcp: { zone: 'europe-west1-c', backupLocation: 'eu' } }).objects();
  const settings = all.filter(({ kind }) => kind.endsWith('Instance')).map((it) => specOf(it).settings);
  expect(settings.map((it) => [it.locationPreference?.zone, it.backupConfiguration.location]))
    .toEqual([['europe-west1-c', 'eu'], [undefined, undefined]]);
});

test('every Aurora instance waits for the maintenance window with its cluster', () => {
  const { all } = orders(CROSSPLANE_AWS, { engine: AURORA, readReplicas: 1, aws: { applyImmediately: false } }).objects();
  expect(all.filter(({ kind }) => /^Cluster(Instance)?$/.test(kind)).map((it) => specOf(it).applyImmediately)).toEqual([
    false,
    false,
    false,
  ]);
});

test('backups are copied by an object in the other region, for which the Secret does not wait', () => {
  const { one } = orders(CROSSPLANE_AWS, { aws: { backupCopy: { ...COPY, retention: Duration.days(14) } } }).objects();
  const copy = one('DBInstanceAutomatedBackupsReplication');
  expect(specOf(copy)).toEqual({
    region: 'us-west-2',
    kmsKeyId: COPY.encryptionKey,
    retentionPeriod: 14,
    sourceDbInstanceArnRef: { name: 'orders' },
  });
  expect(isRetained(copy)).toBe(false);
  expect(JSON.stringify([one('Job'), one('Role')])).not.toMatch(/backups/i);
});

test.each([
  [
    ACK,
    { parameters: { work_mem: '1' }, aws: { parameterGroupName: 'ours' } },
    /set work_mem, but the library never changes a parameter group of yours/,
  ],
  [ACK, { extensions: ['pgaudit'], aws: { parameterGroupName: 'ours' } }, /set shared_preload_libraries/],
  [ACK, { aws: { parameterGroupName: 'Ours' } }, /in lowercase/],
  [ACK, { aws: { parameters: { work_mem: 1 } } }, /aws.parameters\["work_mem"\] is 1: it must be a string/],
  [ACK, { network: undefined, aws: { subnetGroupName: 'ours' } }, /pass that VPC with Network.fromAws/],
  [ACK, { aws: { availabilityZone: 'eu-west-1a' } }, /the zones of us-east-1 are/],
  [ACK, { network: undefined, aws: { availabilityZone: 'us-east-1f' } }, /the network has no subnet there/],
  [ACK, { highAvailability: true, aws: { availabilityZone: 'us-east-1a' } }, /RDS chooses the zones/],
  [CROSSPLANE_AWS, { aws: { backupCopy: { region: 'us-west-2' } } }, /aws.backupCopy.encryptionKey is missing/],
  [CROSSPLANE_AWS, { aws: { backupCopy: { ...COPY, region: 'us-east-1' } } }, /the database's own/],
  [CROSSPLANE_AWS, { engine: AURORA, aws: { backupCopy: COPY } }, /AWS Backup/],
  [CROSSPLANE_AWS, { backupRetention: Duration.days(0), aws: { backupCopy: COPY } }, /backups are off/],
  [KCC, { gcp: { zone: 'europe-west1-a' } }, /the zones of europe-west1 are/],
  [KCC, { gcp: { backupLocation: 'EU' } }, /multi-regions "us", "eu" and "asia"/],
  [KCC, { gcp: { flags: ['on'] } }, /gcp.flags is \["on"\]: pass a plain object/],
])('mistake %# is refused', (backend, props, message) => {
  expect(() => orders(backend, props)).toThrow(message);
});

test('an offering refuses a zone on RDS', () => {
  const offerings = [{ ...ACK.props, aws: { availabilityZone: 'us-east-1a' } }];
  expect(() => new DatabasePlatform(newChart(), 'platform', { group: 'example.com', offerings })).toThrow(
    'a claim may ask for high availability',
  );
});

test("Cloud.local reads neither cloud's parameters", () => {
  const props = { cloud: Cloud.local() };
  expect(orders(ACK, { ...props, aws: { parameters: { work_mem: '1' } }, gcp: { flags: { work_mem: '2' } } }).objects().all)
    .toEqual(orders(ACK, props).objects().all);
});
