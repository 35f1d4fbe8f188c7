/** Objects that we never emit, or that leave out what we state. */
import { diffOf, UNRELATED } from '../outputs';

const object = (type: string, spec: object, name = 'orders') => {
  const [apiVersion, kind] = type.split(' ');
  return { apiVersion, kind, metadata: { name }, spec };
};

const managed = (type: string, forProvider: object, spec = {}) => object(type, { forProvider, ...spec });

const RDS = { region: 'us-east-1', engine: 'postgres', engineVersion: '16', allocatedStorage: 100 };

/** Each with its fields, and with edits of them that do harm. */
const INSTANCES: [string, object, Record<string, object>][] = [
  ...[
    'rds.aws.upbound.io/v1beta3 Instance',
    'database.aws.crossplane.io/v1beta1 RDSInstance',
    'rds.aws.crossplane.io/v1alpha1 DBInstance',
  ].map((type): [string, object, Record<string, object>] => [
    type,
    { ...RDS, deletionProtection: true, backupRetentionPeriod: 7 },
    {
      'storage-shrunk': { allocatedStorage: 50 },
      'version-lowered': { engineVersion: '15' },
      engine: { engine: 'mysql' },
      region: { region: 'us-east-2' },
      public: { publiclyAccessible: true },
      'removal-policy': { deletionProtection: undefined },
      backups: { backupRetentionPeriod: undefined },
    },
  ]),
  [
    'sql.gcp.upbound.io/v1beta2 DatabaseInstance',
    {
      databaseVersion: 'POSTGRES_16',
      settings: { diskSize: 100, diskAutoresize: false, ipConfiguration: { ipv4Enabled: false } },
    },
    {
      'storage-shrunk': { settings: { diskSize: 50, diskAutoresize: false, ipConfiguration: { ipv4Enabled: false } } },
      public: { settings: { diskSize: 100, diskAutoresize: false } },
      engine: { databaseVersion: 'MYSQL_8_4' },
    },
  ],
  [
    'sql.gcp.upbound.io/v1beta1 DatabaseInstance',
    { databaseVersion: 'POSTGRES_16', settings: [{ backupConfiguration: [{ enabled: true }] }] },
    { backups: { settings: [{}] } },
  ],
  [
    'database.gcp.crossplane.io/v1beta1 CloudSQLInstance',
    { databaseVersion: 'POSTGRES_16', region: 'us-central1' },
    { 'version-lowered': { databaseVersion: 'POSTGRES_15' }, region: { region: 'us-east1' } },
  ],
];

describe.each(INSTANCES)('%s', (type, fields, edits) => {
  const before = managed(type, fields);
  const title = `${before.kind}/orders`;

  test.each(Object.entries(edits))('%s is a danger', async (change, edit) => {
    expect((await diffOf([before], [managed(type, { ...fields, ...edit })])).dangerIds).toEqual([`${title}:${change}`]);
  });

  test('its removal is a danger that says what becomes of the data', async () => {
    const orphaned = managed(type, fields, { deletionPolicy: 'Orphan' });
    expect((await diffOf([before], [UNRELATED])).danger).toMatch(/orders:removed: .*delete/);
    expect((await diffOf([orphaned], [UNRELATED])).danger).toMatch(/orders:removed: .* is retained/);
    expect((await diffOf([orphaned], [before])).dangerIds).toEqual([`${title}:removal-policy`]);
  });

  test('a default may be stated', async () => {
    const stated = managed(type, fields, { deletionPolicy: 'Delete', providerConfigRef: { name: 'default' } });
    expect((await diffOf([before], [stated])).findings).toEqual([]);
  });
});

test('on ACK, publiclyAccessible from unset to true is a danger', async () => {
  const [before, after] = [{}, { publiclyAccessible: true }].map((spec) => [
    object('rds.services.k8s.aws/v1alpha1 DBInstance', spec),
  ]);
  expect((await diffOf(before, after)).dangerIds).toEqual(['DBInstance/orders:public']);
});

test('a field that has no rule is reported as such, and exits 1 unless --fail-on says danger', async () => {
  const [before, after] = [{}, { domain: 'corp' }].map((spec) => [object('rds.services.k8s.aws/v1alpha1 DBInstance', spec)]);
  const unknown = 'DBInstance/orders:domain: diff has no rule for this: spec.domain changes from unset to "corp"';
  expect(await diffOf(before, after)).toMatchObject({ code: 1, verdict: 'unknown', unknown });
  expect((await diffOf(before, after, '--fail-on', 'danger')).code).toBe(0);
  expect((await diffOf(before, after, '--allow', 'DBInstance/orders:domain')).code).toBe(0);
});

test.each([
  'rds.services.k8s.aws/v1alpha1 GlobalCluster',
  'rds.aws.upbound.io/v1beta1 Proxy',
  'alloydb.cnrm.cloud.google.com/v1beta1 AlloyDBCluster',
  'postgresql.cnpg.io/v1 Cluster',
  'dbforpostgresql.azure.upbound.io/v1beta1 FlexibleServer',
  'example.org/v1 PostgreSQLInstance',
])('%s is never unrelated', async (type) => {
  const [before, after] = [1, 2].map((size) => [object(type, { size })]);
  expect(await diffOf(before, after)).toMatchObject({
    code: 1,
    others: [],
    unknown: expect.stringContaining('spec.size changes'),
  });
  expect((await diffOf(before, [UNRELATED])).danger).toMatch(/orders:removed: .* may delete data/);
});

test("someone else's kind that a database names is tied to it", async () => {
  const key = (spec) => object('kms.aws.upbound.io/v1beta1 Key', spec, 'main');
  const database = managed('rds.aws.upbound.io/v1beta3 Instance', { ...RDS, kmsKeyIdRef: { name: 'main' } });
  expect((await diffOf([key({}), database], [database])).danger).toContain(
    'Key/main:removed: Instance/orders still refers to it',
  );
  expect((await diffOf([key({}), database], [key({ enabled: false }), database])).unknown).toContain('linked to Instance/orders');
});
