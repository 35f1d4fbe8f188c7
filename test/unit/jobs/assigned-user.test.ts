import { ApiObject, Chart } from 'cdk8s';
import { ClaimRuntime, Cloud, Database, DatabaseClaim, DatabasePlatform, Engine, SqlAccess } from 'cdk8s-cloud-database';
import { BACKENDS, CLOUDS, diffOf, synth } from '../cli/outputs';

const IDS = /runAsUser|runAsGroup|fsGroup\b/;
const group = 'platform.example.com';
const [postgres, mysql] = [Engine.postgres('16'), Engine.mysql('8.4')];

function app(chart: Chart): ApiObject {
  const template = { metadata: { labels: { app: 'web' } }, spec: { containers: [{ name: 'web', image: 'web' }] } };
  return new ApiObject(chart, 'web', { apiVersion: 'apps/v1', kind: 'Deployment', spec: { template } });
}

const withUser = (chart, database) => database.addUser('web', { access: SqlAccess.READ_WRITE }).bindTo(app(chart));
const local = (chart, jobs) => new Database(chart, 'orders', { cloud: Cloud.local(), engine: postgres, jobs });

const PROGRAMS = {
  ...Object.fromEntries(BACKENDS.map((backend) => [backend, (chart, jobs) =>
    withUser(chart, new Database(chart, 'orders', { cloud: CLOUDS[backend](), engine: mysql, jobs }))])),
  'a local server with a pooler and a seed': (chart, jobs) => {
    const database = local(chart, jobs);
    database.addUser('owner', { access: SqlAccess.OWNER }).addSeed({ sql: ['SELECT 1'] });
    database.addUser('web', { access: SqlAccess.READ_WRITE }).bindTo(app(chart), { pooler: database.addPooler() });
  },
  'the Auth Proxy': (chart, jobs) =>
    new Database(chart, 'orders', { cloud: CLOUDS.kcc(), engine: postgres, jobs }).bindTo(app(chart), { authProxy: true }),
  'a replica': (chart, jobs) =>
    new Database(chart, 'orders', { cloud: CLOUDS.ack(), engine: mysql, jobs }).addReplica('reports', {}).bindTo(app(chart)),
  'a claim': (chart, jobs) => withUser(chart, new DatabaseClaim(chart, 'orders', { group, engine: mysql, jobs })),
  ...Object.fromEntries(Object.values(ClaimRuntime).map((runtime) => [`a platform on ${runtime}`, (chart, jobs) =>
    new DatabasePlatform(chart, 'databases', { group, runtime, offerings: [{ cloud: Cloud.local() }], jobs })])),
  "another program's Secret": (chart, jobs) =>
    withUser(chart, Database.fromSecret(chart, 'orders', { secretName: 'orders', engine: mysql, jobs, verifyServer: true })),
};

test.each(Object.keys(PROGRAMS))('assignedUser leaves every id to the cluster, and still refuses root: %s', (name) => {
  const text = (assignedUser) => JSON.stringify(synth((chart) => PROGRAMS[name](chart, { assignedUser }), undefined, true));
  expect(text(false)).toMatch(IDS);
  expect(text(true).match(IDS)?.[0]).toBeUndefined();
  expect(text(true).split('runAsNonRoot').length).toBe(text(false).split('runAsNonRoot').length);
});

test('diff warns that a local server cannot read the files of its old user', async () => {
  const [before, after] = [false, true].map((assignedUser) => synth((chart) => local(chart, { assignedUser })));
  expect(JSON.stringify(await diffOf(before, after))).toMatch(/user id changes from 999/);
});

describe.each(Object.values(ClaimRuntime))("the props for the pods of a platform's claims, on %s", (runtime) => {
  const offerings = [{ cloud: Cloud.local() }, { cloud: CLOUDS.ack() }];
  const platform = (props) =>
    synth((chart) => new DatabasePlatform(chart, 'databases', { group, runtime, offerings, ...props }), undefined, true);

  test('replace every stock image of the Jobs, and diff understands them', async () => {
    const jobs = { networkPolicy: true, imagePullSecrets: ['mirror'] };
    const [before, after] = [platform({}), platform({ jobs, writerImage: 'mirror/node', sqlImage: 'mirror/sql' })];
    const stock = /library\/(node:|postgres:18-alpine)/;
    expect(JSON.stringify(before)).toMatch(stock);
    expect(JSON.stringify(after).match(stock)?.[0]).toBeUndefined();
    expect(JSON.stringify(after.find(({ kind }) => kind === 'ClusterRole'))).toContain('"networkpolicies"');
    expect(await diffOf(before, after))
      .toMatchObject({ unknown: '', danger: expect.stringContaining('runs another image: mirror/node') });
  });

  test('make diff stop at another image for the users Job alone, and not at the way back', async () => {
    const [stock, own] = [platform({}), platform({ sqlImage: 'mirror/sql' })];
    expect(await diffOf(stock, own)).toMatchObject({ code: 1, danger: expect.stringContaining('another image: mirror/sql') });
    expect(await diffOf(own, stock)).toMatchObject({ code: 0 });
  });

  test("have their mistakes reported once, as the platform's", () => {
    expect(() => platform({ jobs: { assignedUser: 'yes' } })).toThrow(/^[^\n]*: jobs\.assignedUser is "yes"[^\n]*$/);
  });
});
