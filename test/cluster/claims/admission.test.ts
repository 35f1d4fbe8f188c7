/** The API server, `check` and synthesis must refuse the same users and databases. The server alone judges a source. */
import { Testing } from 'cdk8s';
import { ClaimRuntime, Cloud, DatabaseClaim, DatabasePlatform, Engine, SqlPrivilege } from 'cdk8s-cloud-database';
import fc from 'fast-check';
import { CLOUDS, crdsIn, quietly, synth } from '../support';
import { ControlPlane, eventually, ref } from '../../support';
import { cli } from '../../unit/cli/cli';
import { crdPaths } from '../../../scripts/crds';

const offerings = [
  { name: 'aws', cloud: CLOUDS.ack },
  { name: 'audited', cloud: CLOUDS.kcc, engineParameters: { postgres: { 'cloudsql.enable_pgaudit': 'on' } } },
  { name: 'local', cloud: Cloud.local() },
  { name: 'tight', cloud: CLOUDS.ack, limits: { maxUsers: 2, userPrivileges: [SqlPrivilege.MONITOR] } },
];
const platformOf = (group, props = {}) => synth(undefined, (chart) =>
  new DatabasePlatform(chart, 'databases', { group, offerings, defaultOffering: 'aws', ...props }));
const PLATFORMS = {
  'crossplane.example.com': platformOf('crossplane.example.com'),
  'kro.example.com': platformOf('kro.example.com', { runtime: ClaimRuntime.KRO }),
};

let plane: ControlPlane;

const claimOf = (group, spec, offering = 'aws', name = 'orders') => ({
  ...ref(`${group}/v1alpha1`, 'CloudDatabase', name, 'shop'),
  spec: {
    engine: 'postgresql',
    version: '17',
    crossplane: { compositionSelector: { matchLabels: { [`${group}/offering`]: offering } } },
    ...spec,
  },
});

const refusalOf = (claim) => plane.api.apply(claim, { dryRun: true }).then(() => undefined, ({ message }) => message);

beforeAll(async () => {
  plane = await ControlPlane.start({ crds: crdPaths(/^(crossplane|function-go-templating)\//) });
  await plane.api.createNamespace('shop');
  // kro's CRD has the schema without its rules, which are in an admission policy. The controller suite has the real one.
  const withoutRules = JSON.parse(JSON.stringify(crdsIn(platformOf('kro.example.com')), (key, value) =>
    (key === 'x-kubernetes-validations' ? undefined : value)));
  await plane.api.installCrds([...crdsIn(PLATFORMS['crossplane.example.com']), ...withoutRules]);
  await plane.api.applyAll(Object.values(PLATFORMS).flat().filter(({ kind }) => kind.startsWith('Validating')));
  for (const group of Object.keys(PLATFORMS)) {
    const users = [{ name: 'web', access: 'owner', privileges: ['replication'] }];
    await eventually(async () => expect(await refusalOf(claimOf(group, { users }, 'tight'))).toBeDefined());
    await eventually(async () => expect(await refusalOf(claimOf(group, { version: '9' }))).toBeDefined());
  }
});
afterAll(() => plane?.stop());

/** The same claim as a program. */
function synthesisRefuses({ engine, version, extensions, databases = [], users = [] }: any): boolean {
  try {
    quietly(() => {
      const props = { group: 'example.com', engine: (engine === 'mysql' ? Engine.mysql : Engine.postgres)(version), extensions };
      const claim = new DatabaseClaim(Testing.chart(), 'orders', props);
      const added = new Map<string, any>(databases.map(({ name, ...options }) => [name, claim.addDatabase(name, options)]));
      for (const { name, database, grants = [], ...options } of users) {
        const user = (database === undefined ? claim : added.get(database)).addUser(name, options);
        grants.forEach((grant) => added.get(grant.database).grantAccess(user, grant.access));
      }
    });
    return false;
  } catch {
    return true;
  }
}

/** Mostly a good value, so that a claim has one mistake at most. */
const mostly = (good: unknown[], bad: unknown[]) =>
  fc.oneof({ weight: 14, arbitrary: fc.constantFrom(...good) }, { weight: 1, arbitrary: fc.constantFrom(...bad) });
const access = mostly(['owner', 'read-write', 'read-only'], ['admin']);
const extensions = mostly([undefined, undefined, undefined, ['pg_trgm']], [['pgvector'], ['a b'], ['citext', 'citext']]);
const user = fc.record({
  name: mostly(['web', 'web-2', 'web_2', 'bi', 'etl', 'x'], ['root', 'pg', 'rds-x', 'Web', 'cloudsql1', 'a.b', 'x'.repeat(33)]),
  access,
  database: mostly([undefined, undefined, undefined, 'search'], ['nowhere']),
  takeOwnership: mostly([undefined, false], [true]),
  settings: mostly([undefined, undefined, { statement_timeout: "3's" }], [
    { ROLE: 'x' }, { 'a b': '1' }, { a: 'two\nlines' }, { work_mem: '1', WORK_MEM: '2' }, { a: 'x'.repeat(1025) },
  ]),
  connectionLimit: mostly([undefined, 5], [0]),
  privileges: mostly([undefined, ['monitor']], [['create-database'], ['superuser'], ['monitor', 'monitor']]),
  grants: mostly([undefined], [[{ database: 'search', access: 'read-only' }], [{ database: 'nowhere', access: 'owner' }]]),
});
const database = fc.record({
  name: mostly(['search', 'search', 'Reports'], ['SEARCH', 'app', 'APP', 'postgres', 'mysql', 'template1', '1st']),
  extensions,
  locale: mostly([undefined], ['C', 'de-DE', 'utf8mb4_bin', "x'y"]),
});
const SPECS = fc.sample(fc.tuple(
  fc.constantFrom(['postgresql', '17'], ['postgresql', '14'], ['mysql', '8.4']),
  fc.record({ extensions, users: fc.array(user, { maxLength: 2 }), databases: fc.array(database, { maxLength: 2 }) }),
), { seed: 29, numRuns: 400 }).map(([[engine, version], rest]) => JSON.parse(JSON.stringify({ engine, version, ...rest })));

describe.each(Object.keys(PLATFORMS))('in %s', (group) => {
  test('the API server and check refuse what synthesis does', async () => {
    const claims = SPECS.map((spec, index) => claimOf(group, spec, 'aws', `c${index}`));
    const stdin = JSON.stringify([...PLATFORMS[group], ...claims]);
    const { findings } = JSON.parse((await cli(['check', '-', '--format', 'json'], { stdin })).stdout);
    const refused = SPECS.map(synthesisRefuses);
    const disagreements: unknown[] = [];
    for (const [index, claim] of claims.entries()) {
      const [server, check] = [await refusalOf(claim), findings.find(({ object }) => object.endsWith(`/c${index}`))];
      if (refused[index] !== Boolean(server) || refused[index] !== Boolean(check)) {
        disagreements.push({ spec: JSON.stringify(SPECS[index]), synthesis: refused[index], server, check });
      }
    }
    expect(disagreements.slice(0, 3)).toEqual([]);
    expect(refused.filter(Boolean).length).toBeGreaterThan(100);
    expect(refused.filter((is) => !is).length).toBeGreaterThan(100);
  });

  const web = { name: 'web', access: 'read-only' };
  const three = ['a', 'b', 'c'].map((name) => ({ ...web, name }));
  test.each([
    ['aws', { engine: 'mysql', version: '8.4', users: [{ ...web, name: 'app' }] }, 'the master user\'s name'],
    ['aws', { extensions: ['pgaudit'] }, 'need parameters that are not set'],
    ['audited', { extensions: ['pgaudit'] }, undefined],
    ['audited', { databases: [{ name: 'more', extensions: ['pglogical'] }] }, 'need parameters that are not set'],
    ['local', { extensions: ['postgis'] }, "the server's image has only"],
    ['aws', { extensions: ['postgis'], users: three }, undefined],
    ['tight', { users: three }, 'users must be at most 2'],
    ['tight', { users: [{ ...web, privileges: ['monitor'] }] }, undefined],
    ['tight', { users: [{ ...web, privileges: ['monitor', 'replication'] }] }, 'privileges must be among monitor'],
    ...['namespace', 'secretName', 'image'].map((field) => ['aws', { users: [{ ...web, [field]: 'other' }] }, field]),
  ])('the offering %s answers %j with %s', async (offering, spec, refusal: any) => {
    const claim = claimOf(group, spec, offering as string);
    const { stdout, code } = await cli(['check', '-'], { stdin: JSON.stringify([...PLATFORMS[group], claim]) });
    expect([await refusalOf(claim), code]).toEqual(refusal ? [expect.stringContaining(refusal), 1] : [undefined, 0]);
    expect(stdout).toContain(refusal ?? 'Checked 1');
  });

  test("a user's passwordGeneration cannot go down", async () => {
    const withGeneration = (passwordGeneration) => claimOf(group, { users: [{ ...web, passwordGeneration }] }, 'aws', 'live');
    await plane.api.apply(withGeneration(2));
    expect(await refusalOf(withGeneration(1))).toContain('passwordGeneration cannot go down');
    expect(await refusalOf(withGeneration(3))).toBeUndefined();
  });

  test('a source must be one that the offering can restore, and that the claim fits', async () => {
    await plane.api.apply(claimOf(group, { storageGiB: 50 }, 'aws', 'origin'));
    const source = { claim: 'origin' };
    const copy = (spec = {}, offering = 'aws') => claimOf(group, { storageGiB: 50, source, ...spec }, offering, 'copy');
    await eventually(async () => expect(await refusalOf(copy({ storageGiB: 20 }))).toContain('less than the source claim'));
    for (const [claim, reason] of [
      [copy({ databaseName: 'shop' }), 'databaseName differs'],
      [copy({ version: '16' }), "the source claim's major version"],
      [copy({}, 'tight'), 'in another offering'],
      [copy({ source: { claim: 'elsewhere' } }, 'local'), 'cannot restore a claim'],
      [copy({ source: { ...source, time: '2026-03-01T12:00:00Z' } }), 'cannot restore to a point in time'],
      [copy({ source: { claim: 'copy' } }), 'is this claim'],
      [copy({ source: { claim: 'other/origin' } }), 'source.claim'],
      [copy({ source: { ...source, namespace: 'other' } }), 'namespace'],
      [copy({ source: { claim: 'a'.repeat(60) } }), 'must be shorter'],
    ] as const) {
      expect(await refusalOf(claim)).toContain(reason);
    }
    await plane.api.apply(copy({ version: '17.4' }));
    await eventually(async () => expect(await refusalOf(copy({ source: undefined }))).toContain('source cannot change'));
    expect(await refusalOf(copy({ source: { claim: 'another' } }))).toContain('source cannot change');
  });

  test("a user cannot be added whose Secret is someone else's", async () => {
    const claim = (users) => claimOf(group, { users }, 'aws', 'taker');
    await plane.api.apply(ref('v1', 'Secret', 'taker.web-ui-connection', 'shop'));
    await plane.api.apply(claim([{ name: 'bi', access: 'read-only' }]));
    await eventually(async () => expect(await refusalOf(claim([{ name: 'web_ui', access: 'read-only' }])))
      .toContain('the Secret taker.web-ui-connection exists'));
  });
});
