import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Yaml } from 'cdk8s';
import * as ts from 'typescript';
import {
  adopt,
  AURORA,
  cloudSql,
  LOGINS,
  ofKind,
  PASSWORD,
  rdsInstance,
  shownState,
  stateFile,
  UNUSUAL_SETTINGS,
  VPC,
} from './states';
import { cli, folderWith } from '../cli';

const ROOT = join(__dirname, '../../../..');
const EVERYTHING = [
  ...VPC,
  rdsInstance({}, { module: 'module.db["a.b"]', key: 0 }),
  AURORA,
  cloudSql(UNUSUAL_SETTINGS),
  ...LOGINS,
];

test('the printed programs compile strictly, and run as they are', async () => {
  const print = async (resources, ...options) =>
    (await cli(['adopt', '-', ...options], { stdin: JSON.stringify(stateFile(resources)) })).stdout;
  const programs = {
    'all.ts': await print(EVERYTHING),
    'crossplane.ts': await print(EVERYTHING, '--crossplane'),
    'vpc.ts': await print(VPC),
  };
  const paths = { 'cdk8s-cloud-database': [join(ROOT, 'src', 'index.ts')] };
  const folder = folderWith({ ...programs, 'tsconfig.json': JSON.stringify({ compilerOptions: { paths } }) });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));

  const files = Object.keys(programs).map((name) => join(folder, name));
  const options = {
    strict: true,
    noUnusedLocals: true,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.Node16,
    types: [],
    paths,
  };
  const program = ts.createProgram(files, options);
  const diagnostics = files
    .map((file) => program.getSourceFile(file))
    .flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]);
  expect(diagnostics.map(({ messageText }) => messageText)).toEqual([]);

  execFileSync(process.execPath, ['--require', require.resolve('tsx/cjs'), 'all.ts'], { cwd: folder, stdio: 'pipe' });
  const kinds = Yaml.load(join(folder, 'dist', 'databases.k8s.yaml')).map(({ kind }) => kind);
  expect(kinds).toEqual(expect.arrayContaining(['DBInstance', 'DBCluster', 'SQLInstance']));
});

test('a state file and show -json give the same program', async () => {
  const ordered = [...EVERYTHING.filter(({ module }) => !module), ...EVERYTHING.filter(({ module }) => module)];
  const [stored, shown] = await Promise.all(
    [stateFile, shownState].map((form) => {
      const text = `\uFEFF${JSON.stringify(form(ordered), undefined, 2).replaceAll('\n', '\r\n')}`;
      return cli(['adopt', join(folderWith({ 'terraform.tfstate': text }), 'terraform.tfstate')]);
    }),
  );
  expect(stored).toMatchObject({ code: 0, stderr: '' });
  expect(shown).toEqual(stored);
  expect(stored.stdout).toContain(
    '// removed {\n//   from = module.db.aws_db_instance.orders\n//   lifecycle {\n//     destroy = false\n',
  );
});

describe('a password that RDS manages', () => {
  const managed = (resource) => ({ ...resource, values: { ...resource.values, manage_master_user_password: true } });

  test.each([
    ['an instance', rdsInstance(), [], 'instance'],
    ['Aurora on Crossplane', AURORA, ['--crossplane'], 'cluster'],
  ])('is read from a copy of its secret, for %s', async (_, resource, options, noun) => {
    const { code, objects, adopted } = await adopt([...VPC, managed(resource)], ...options);
    const { key } = ofKind(objects, 'ExternalSecret').spec.data[0].remoteRef;
    expect([code, key]).toEqual([0, `${adopted[0].name}-master`]);
    expect(adopted[0].notes.join('\n')).toMatch(new RegExp(`create-secret --name ${key} .*modify-db-${noun} .*--no-manage`, 's'));
  });

  test('goes into a Secret for Aurora on ACK, which cannot wait for one', async () => {
    const { code, objects, adopted } = await adopt([...VPC, managed(AURORA)]);
    const { name } = ofKind(objects, 'DBCluster').spec.masterUserPassword;
    expect([code, ofKind(objects, 'ExternalSecret')]).toEqual([0, undefined]);
    expect(adopted[0].notes.join('\n')).toContain(`kubectl create secret generic ${name} `);
  });
});

test.each([
  ['another engine', rdsInstance({ engine: 'oracle-ee' }), /the engine oracle-ee is not supported/],
  ['a version that is too old', rdsInstance({ engine_version_actual: '9.6.24' }), /engine.version is "9"/],
  ['a missing attribute', rdsInstance({ instance_class: null }), /instance_class of aws_db_instance.orders is missing/],
  ['a Multi-AZ DB cluster', { ...AURORA, values: { ...AURORA.values, engine: 'postgres' } }, /Multi-AZ DB clusters/],
  [
    'a range that expires',
    cloudSql({ ip_configuration: [{ authorized_networks: [{ expiration_time: '2027' }] }] }),
    /become permanent/,
  ],
  [
    'a pool that Config Connector lacks',
    cloudSql({ connection_pool_config: [{ connection_pooling_enabled: true }] }),
    /connectionPooling/,
  ],
  ['SQL Server', cloudSql({}, { database_version: 'SQLSERVER_2019_STANDARD' }), /is not supported/],
  [
    'Private Service Connect',
    cloudSql({ ip_configuration: [{ psc_config: [{ psc_enabled: true }] }] }),
    /Private Service Connect/,
  ],
])('%s stays with Terraform, and is a finding', async (_, resource, expected) => {
  expect(await adopt([resource])).toMatchObject({
    code: 1,
    objects: [],
    removed: [],
    stderr: expect.stringMatching(expected),
  });
});

test('replicas and data sources stay with Terraform, and are no finding', async () => {
  const replica = rdsInstance({ identifier: 'copy', replicate_source_db: 'orders' }, { name: 'copy' });
  const result = await adopt([rdsInstance(), replica, rdsInstance({ identifier: 'theirs' }, { mode: 'data' })]);
  expect(result).toMatchObject({
    code: 0,
    removed: ['aws_db_instance.orders'],
    kept: [{ address: 'aws_db_instance.copy' }],
  });
});

test.each([
  ['another engine', rdsInstance({ engine: 'oracle-ee' })],
  ['a replica', rdsInstance({ replicate_source_db: 'elsewhere' })],
])('with only %s there is no program', async (_, resource) => {
  const result = await cli(['adopt', '-'], { stdin: JSON.stringify(stateFile([...VPC, resource])) });
  expect(result).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining('not adopted: aws_db_instance.orders') });
});

test('the instances of one block go together or not at all', async () => {
  const both = (values) => [rdsInstance({}, { key: 'a' }), rdsInstance({ identifier: 'sales', ...values }, { key: 'b' })];
  expect(await adopt(both({}))).toMatchObject({ code: 0, removed: ['aws_db_instance.orders'], adopted: [{}, {}] });
  for (const result of [
    await adopt(both({ engine: 'db2-se' })),
    await adopt(both({}), '--only', 'aws_db_instance.orders["a"]'),
  ]) {
    expect(result).toMatchObject({ code: 1, removed: [], objects: [] });
    expect(result.stderr).toContain('would also remove aws_db_instance.orders["b"]');
  }
});

test('two databases of one name in two regions get two names', async () => {
  const twin = rdsInstance({ arn: 'arn:aws:rds:us-east-1:123456789012:db:orders' }, { name: 'twin' });
  expect((await adopt([rdsInstance(), twin])).adopted.map(({ name }) => name)).toEqual(['orders', 'orders-2']);
});

test('a state with only networks gives them for new databases', async () => {
  const network = { type: 'google_compute_network', name: 'x', values: { id: 'projects/shop-prod/global/networks/main' } };
  const { code, typescript } = await adopt([...VPC, network]);
  expect(code).toBe(0);
  expect(typescript).toContain("subnetIds: ['subnet-000000aa', 'subnet-000000bb']");
  expect(typescript).toContain("export const mainNetwork2 = Network.fromGcp({ name: 'main', project: 'shop-prod' });");
});

test.each([
  ['passwords', EVERYTHING, 0],
  ['a sensitive attribute', [rdsInstance({ password: 'other', db_name: PASSWORD }, { sensitive: ['db_name'] })], 1],
  [
    'a sensitive tag',
    [rdsInstance({ password: '', tags: { a: PASSWORD }, tags_all: { a: PASSWORD } }, { sensitive: ['tags'] })],
    1,
  ],
  ['a password in a tag', [rdsInstance({ tags_all: { note: `use ${PASSWORD}` } })], 1],
])('no secret is printed: %s', async (_, resources, code) => {
  for (const form of [stateFile, shownState]) {
    const result = await cli(['adopt', '-', '--json'], { stdin: JSON.stringify(form(resources)) });
    expect(result.code).toBe(code);
    expect(result.stdout + result.stderr).not.toContain(PASSWORD);
  }
});

test('text from the state stays text in the program', async () => {
  const value = '\'); throw new Error("x"); /* \\\' `${x}` */ //';
  const instance = {
    ...cloudSql({ database_flags: [{ name: 'init_connect', value }] }),
    key: '\u2028throw new Error("x");\n',
  };
  const { objects } = await adopt([instance]);
  expect(ofKind(objects, 'SQLInstance').spec.settings.databaseFlags).toEqual([{ name: 'init_connect', value }]);
});

test.each([
  ['', /standard input: empty/],
  ['resource "aws_vpc" "main" {\n}\n', /standard input:\d: /],
  [`{\n"version": 4,\n"password": "${PASSWORD}`, /standard input:\d: not valid YAML or JSON/],
  ['\n\napiVersion: v1\nkind: Secret\n', /standard input:3: not Terraform state/],
  ['{"version": 4, "resources": {}}', /"resources" is not a list/],
  ['{"version": 4, "resources": [{"type": "a", "name": "b\\n}", "instances": [{}]}]}', /no valid address/],
  ['{"version": 3, "backend": {}}', /terraform state pull/],
  ['{"encrypted_data": "abc"}', /encrypted/],
  ['{"format_version": "1.2", "planned_values": {}}', /a plan, not state/],
  ['{"format_version": "1.0"}', /no RDS or Cloud SQL database and no network/],
])('%j is bad input', async (stdin, expected) => {
  const result = await cli(['adopt', '-'], { stdin });
  expect(result).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(expected) });
  expect(result.stderr).not.toContain(PASSWORD);
});

test.each([
  ['--only', 'aws_db_instance.order'],
  ['--environment', 'Prod!'],
  ['--namespace', '-'],
])('%s %s is bad usage', async (...option) => {
  const result = await cli(['adopt', '-', option.join('=')], { stdin: JSON.stringify(stateFile([rdsInstance()])) });
  expect(result).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(option[0]) });
});
