/** One finding for one decision, in words that say what was decided. */
import { Duration, Size } from 'cdk8s';
import { program, Use } from './programs';
import { cli } from '../cli';
import { BACKENDS, CLOUDS, diffOf, fileOf, UNRELATED } from '../outputs';
import { vpc } from '../../../support/synth';
import { Cloud, Credentials, DatabaseSize, DatabaseSource, Engine, Peer, RemovalPolicy } from '../../../../src';

const isOnAws = (backend: string) => ['ack', 'crossplane-aws'].includes(backend);

const alarmsOn = (backend: string): Use => (db) => db.addAlarms({
  notify: [isOnAws(backend) ? 'arn:aws:sns:us-east-1:123456789012:on-call' : 'projects/shop-prod/notificationChannels/1'],
});

const changesOf = ({ findings }) => findings.map(({ severity, id }) => `${severity} ${id.replace(/^\w+\/shop\//, '')}`);

describe.each(BACKENDS)('on %s', (backend) => {
  const source = isOnAws(backend)
    ? DatabaseSource.snapshot('nightly')
    : DatabaseSource.pointInTime('nightly', '2026-01-01T00:00:00Z');
  const credentials = Credentials.fromSecret('mine');
  const restored = () => program(backend, undefined, { source, credentials });

  test('a larger size with more replicas is a finding for each instance, and --verbose has the rest', async () => {
    const before = program(backend, alarmsOn(backend), { readReplicas: 1 });
    const after = program(backend, alarmsOn(backend), { readReplicas: 3, size: DatabaseSize.LARGE });
    const report = await diffOf(before, after);
    expect(changesOf(report)).toEqual([
      'downtime orders:machine',
      'downtime orders-replica-1:machine',
      'note orders-replica-2:added',
      'note orders-replica-3:added',
    ]);
    expect(report.capacity).toMatchObject([{
      database: 'database/shop/orders',
      before: { instances: 2, vcpus: 4, memoryGiB: 8, storageGiB: 40 },
      after: { instances: 4, vcpus: 16, memoryGiB: 64, storageGiB: 80 },
    }]);
    const { stdout } = await cli(['diff', fileOf(before), fileOf(after), '--verbose']);
    expect(stdout).toMatch(/Side effect: .*an alarm is added[^]*a new Job checks/);
  });

  test('removing every alarm is one danger', async () => {
    expect(changesOf(await diffOf(program(backend, alarmsOn(backend)), program(backend)))).toEqual(['danger orders:alarms']);
  });

  test('a resized replica changes no key of the Secret', async () => {
    const [before, after] = [DatabaseSize.SMALL, DatabaseSize.LARGE].map(
      (size) => program(backend, (db) => db.addReplica('bi', { size })),
    );
    expect(changesOf(await diffOf(before, after))).toEqual(['downtime orders-bi:machine']);
  });

  test('removing the replica in another region is a danger', async () => {
    const region = isOnAws(backend) ? 'us-west-2' : 'europe-west4';
    const encryptionKey = 'arn:aws:kms:us-west-2:123456789012:key/1234abcd-12ab-34cd-56ef-1234567890ab';
    const ofAws = isOnAws(backend) && { network: vpc, encryptionKey, aws: { account: '123456789012' } };
    const before = program(backend, (db) => db.addReplica('far', { cloud: CLOUDS[backend]({ region }), ...ofAws }));
    expect((await diffOf(before, program(backend))).danger).toContain(`it is the replica in ${region}`);
  });

  test('a new database that is a restore names its source', async () => {
    expect((await diffOf([UNRELATED], restored())).note).toMatch(/ is restored from .*nightly/);
  });

  test('a source on a live database is one danger, which says that a restore is a new Database', async () => {
    const { danger, dangerIds } = await diffOf(program(backend, undefined, { credentials }), restored());
    expect([dangerIds.length, danger]).toEqual([1, expect.stringContaining('To restore, declare a second Database')]);
  });
});

test.each(
  [['ack', 'is created: '], ['kcc', 'is created, or taken over if it exists: ']] as const,
)('on %s a new database %s', async (backend, words) => {
  expect((await diffOf([UNRELATED], program(backend))).note).toContain(words);
});

test('IAM authentication on ACK has one finding', async () => {
  const report = await diffOf(program('ack'), program('ack', undefined, { iamAuthentication: true }));
  expect(changesOf(report)).toEqual(['danger orders:enableIAMDatabaseAuthentication']);
});

describe.each(['ack', 'crossplane-aws'] as const)('on %s', (backend) => {
  const adopted = ({ aws = {}, ...props }: any = {}) => program(backend, undefined, {
    source: DatabaseSource.existing('legacy'),
    engine: Engine.postgres('16.4'),
    size: DatabaseSize.SMALL,
    storage: Size.gibibytes(20),
    databaseName: 'app',
    removalPolicy: RemovalPolicy.RETAIN,
    highAvailability: false,
    credentials: Credentials.fromSecret('mine'),
    backupRetention: Duration.days(7),
    tags: {},
    aws,
    ...props,
  });
  const ownGroup = (version: string, parameterGroupName: string) =>
    program(backend, undefined, { engine: Engine.postgres(version), aws: { parameterGroupName } });

  test.each([
    [{ aws: { allowFrom: [Peer.cidr('10.1.0.0/16')] } }, /:securityGroups: .* replace the database's current security groups/],
    [{ parameters: { work_mem: '8192' } }, /:parameterGroup: .* replaces the database's current one/],
    [{ engine: Engine.postgres('17.2') }, /:version-parameter-group: if it has a custom parameter group/],
  ])('an adopted database that gains props %# is a danger', async (props, expected) => {
    expect((await diffOf(adopted(), adopted(props))).danger).toMatch(expected);
  });

  test('a major upgrade needs another parameter group of your own', async () => {
    expect((await diffOf(ownGroup('16', 'mine'), ownGroup('17', 'mine'))).danger).toContain('RDS refuses the upgrade to 17');
    expect((await diffOf(ownGroup('16', 'mine'), ownGroup('17', 'mine-17'))).danger).toBe('');
  });
});

test.each([
  ['docker.io/library/postgres:17', 1],
  ['registry.example.com:5000/pgvector:pg15', 1],
  ['docker.io/postgis/postgis:16-3.5', 0],
  ['registry.example.com:5000/postgres:16.4-bookworm', 0],
])('a local server of version 16 with the image %s exits %d', async (image, code) => {
  expect((await diffOf(program('local'), program('local', undefined, { cloud: Cloud.local({ image }) }))).code).toBe(code);
});

test('Config Connector cannot unpin a version of MySQL', async () => {
  const [before, after] = ['8.0.37', '8.0'].map((version) => program('kcc', undefined, { engine: Engine.mysql(version) }));
  expect((await diffOf(before, after)).danger).toContain('refuses as a major upgrade');
});

test.each([
  ['ack', { highAvailability: true }, 'instances 1 -> 2, vCPUs 2 -> 4, memory 4 -> 8 GiB, storage 20 -> 40 GiB'],
  [
    'kcc',
    { size: DatabaseSize.MICRO },
    'instances 1, db-custom-2-4096 -> db-f1-micro, vCPUs 2 -> ?, memory 4 -> ? GiB, storage 20 GiB',
  ],
  ['claim', { size: DatabaseSize.LARGE, readReplicas: 1 }, 'instances 1 -> 2, size small -> size large, storage 20 -> 40 GiB'],
] as const)('the capacity on %s with %j', async (host, props, words) => {
  const { stdout } = await cli(['diff', fileOf(program(host)), fileOf(program(host, undefined, props))]);
  expect(stdout).toContain(`\nCAPACITY  database/shop/orders: ${words}\n`);
});
