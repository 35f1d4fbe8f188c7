import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ApiObject } from 'cdk8s';
import { cli, folderWith } from './cli';
import { CLOUDS, diffOf, fileOf, synth, UNRELATED } from './outputs';
import { vpc } from '../../support/synth';
import { Credentials, Database, DatabaseClaim, Engine, SqlAccess } from '../../../src';

const { OWNER, READ_WRITE, READ_ONLY } = SqlAccess;
const engine = Engine.postgres('17');

const HOSTS = {
  'a Database': (chart, props = {}) => new Database(chart, 'orders', { cloud: CLOUDS.ack(), network: vpc, engine, ...props }),
  'a claim': (chart, props = {}) => new DatabaseClaim(chart, 'orders', { group: 'platform.example.com', engine, ...props }),
  fromSecret: (chart, props = {}) => Database.fromSecret(chart, 'orders', { secretName: 'orders-connection', engine, ...props }),
};

describe.each(Object.entries(HOSTS))('diff on %s', (_, host) => {
  const program = (users: Record<string, object>, props = {}) => [UNRELATED, ...synth((chart) => {
    const database = host(chart, props);
    Object.entries(users).forEach(([name, options]) => database.addUser(name, { access: READ_WRITE, ...options }));
  })];
  const before = program({ web: { passwordGeneration: 1 }, old: {} });

  test.each([
    ['note', { web: { access: OWNER } }, /the user web gains owner access to the main database, in place of read-write/],
    [
      'downtime',
      { web: { access: READ_ONLY } },
      /user-web: the user web goes from read-write access .* down to read-only access/,
    ],
    ['note', { bi: { namespace: 'bi' } }, /the user bi gains read-write access .* through the Secret bi\/orders-bi-connection/],
    ['note', { web: { passwordGeneration: 2 } }, /the user web gets a new password/],
    ['danger', { web: { passwordGeneration: 0 } }, /passwordGeneration of the user web goes down/],
    ['note', { web: { secretName: 'web' } }, /moves from the Secret orders-web-connection to the Secret web/],
  ])('gives one %s for %j', async (severity, { web, ...others }: any, message) => {
    const { findings } = await diffOf(before, program({ web: { passwordGeneration: 1, ...web }, old: {}, ...others }));
    expect(findings.map((finding) => `${finding.severity} ${finding.id}: ${finding.message}`)).toEqual([
      expect.stringMatching(new RegExp(`^${severity} .*${message.source}`)),
    ]);
  });

  test('names a user that is removed', async () => {
    const { findings, downtime } = await diffOf(before, program({ web: { passwordGeneration: 1 } }));
    expect(downtime).toMatch(/user-old: the user old loses read-write access to the main database: its login is locked/);
    expect(findings).toHaveLength(1);
  });

  test('names the last users, whom the Job of a program without users locks', async () => {
    const locked = await diffOf(before, [UNRELATED, ...synth(host, undefined, true)]);
    expect([locked.danger, locked.unknown, locked.downtime.match(/loses/g)]).toEqual(['', '', ['loses', 'loses']]);
  });

  test('finds no danger when users take the place of that Job', async () => {
    const { danger, unknown } = await diffOf([UNRELATED, ...synth(host, undefined, true)], before);
    expect([danger, unknown]).toEqual(['', '']);
  });

  test('names the first user and an extension, and finds no danger in them', async () => {
    const { note, code, unknown } = await diffOf(program({}), program({ web: {} }, { extensions: ['citext'] }));
    expect(note).toMatch(/the user web gains/);
    expect(note).toMatch(/the extension citext of the main database is created/);
    expect([code, unknown]).toEqual([0, '']);
  });

  test('lets a Job that is only renamed pass --strict', async () => {
    const after = structuredClone(before);
    after.find(({ kind, metadata }) => kind === 'Job' && metadata.name.includes('-users-')).metadata.name += 'a';
    const result = await diffOf(before, after, '--strict', '--verbose');
    expect(result).toMatchObject({ code: 0, note: expect.stringContaining('checks the users') });
  });

  test("does not pass over a wider Role of the Job's", async () => {
    const after = structuredClone(before);
    delete after.find(({ kind, metadata }) => kind === 'Role' && metadata.name.endsWith('-users')).rules[0].resourceNames;
    expect((await diffOf(before, after)).danger).toContain('the Job may now get secrets');
  });
});

test('diff says how to keep the users of a renamed chart', async () => {
  const program = (name: string) =>
    synth((chart) => HOSTS.fromSecret(chart, { program: name }).addUser('web', { access: READ_ONLY }));
  expect((await diffOf(program('billing'), program('invoices'))).danger).toContain('pass program: "billing"');
});

test.each([
  ['a Database', {}, 'job_shop_orders-writer'],
  ['a Database', { credentials: Credentials.fromSecret('mine') }, 'dbinstance_shop_orders'],
  ['a claim', {}, 'clouddatabase_shop_orders'],
] as const)('export terraform orders %s, its users, the migration and the app: %#', async (host, props, source) => {
  const objects = synth((chart) => {
    const spec = { template: { spec: { containers: [{ name: 'main', image: 'shop' }] } } };
    const [migration, app] = [['batch/v1', 'Job', 'migrate'], ['apps/v1', 'Deployment', 'web']].map(
      ([apiVersion, kind, name]) => new ApiObject(chart, name, { apiVersion, kind, metadata: { name, namespace: 'ci' }, spec }),
    );
    HOSTS[host](chart, props).addUser('migrator', { access: OWNER, namespace: 'ci' }).addMigration(migration, { before: [app] });
  });
  const folder = folderWith();
  expect(await cli(['export', 'terraform', fileOf(objects), folder])).toMatchObject({ code: 0, stderr: '' });
  const { resource } = JSON.parse(readFileSync(join(folder, 'main.tf.json'), 'utf8'));
  const resources = { ...resource.kubernetes_manifest, ...resource.kubernetes_secret_v1 };
  const find = (start: string) => Object.keys(resources).find((name) => name.startsWith(start))!;
  /** It overflows the stack on a cycle. */
  const needs = (name: string): string[] =>
    (resources[name].depends_on ?? []).map((address) => address.split('.')[1]).flatMap((other) => [other, ...needs(other)]);

  const [users, migration] = [find('job_shop_orders-users'), find('job_ci_migrate')];
  expect(needs(users)).toEqual(expect.arrayContaining(
    [source, 'secret_ci_orders-migrator', 'rolebinding_ci_', 'rolebinding_shop_orders-users', 'configmap_'].map(find),
  ));
  expect(needs(migration)).toContain(users);
  expect(needs(find('deployment_'))).toContain(migration);
  expect([users, migration].map((name) => resources[name].wait.condition[0].type)).toEqual(['Complete', 'Complete']);
});
