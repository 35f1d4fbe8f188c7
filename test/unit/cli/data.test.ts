import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ApiObject } from 'cdk8s';
import { cli, folderWith } from './cli';
import { CLOUDS, diffOf, fileOf, synth, UNRELATED } from './outputs';
import { ADOPTED } from '../../releases/corpus/clouds';
import { vpc } from '../../support/synth';
import { Database, DatabaseClaim, Engine, SqlAccess } from '../../../src';
import { linkedNodes } from '../../../src/cli/status/nodes';
import { entriesOf } from '../../../src/cli/status/report';

const engine = Engine.postgres('17');
const sql = ['SELECT 1;'];
const access = SqlAccess.OWNER;

const HOSTS = {
  'a Database': (chart) => new Database(chart, 'orders', { cloud: CLOUDS.ack(), network: vpc, engine }),
  'a claim': (chart) => new DatabaseClaim(chart, 'orders', { group: 'platform.example.com', engine }),
  fromSecret: (chart) => Database.fromSecret(chart, 'orders', { secretName: 'orders-connection', engine, program: 'x' }),
};

function workloads(chart): ApiObject[] {
  const spec = { template: { spec: { containers: [{ name: 'app', image: 'app' }] } } };
  return [['batch/v1', 'Job', 'migrate'], ['apps/v1', 'Deployment', 'web']]
    .map(([apiVersion, kind, name]) => new ApiObject(chart, name, { apiVersion, kind, metadata: { name }, spec }));
}

const staging = (chart) => Database.fromSecret(chart, 'staging', { secretName: 'staging', engine });

describe.each(Object.entries(HOSTS))('diff on %s', (name, host) => {
  const program = (load: (owner, chart, database) => unknown) => [UNRELATED, ...synth((chart) => {
    const database = host(chart);
    load(database.addUser('owner', { access }), chart, database);
  })];
  const plain = program(() => {});
  const seeded = program((owner) => owner.addSeed({ sql }));
  const masked = program((owner, chart) => owner.copyFrom(staging(chart), { mask: sql }));

  test.each([
    [/^danger .*:seed: the seed is added to the main database, which exists already/, plain, seeded],
    [
      /^danger .*:copy: the database of the Secret shop\/staging is copied into the main database, masked\. That database exists/,
      plain,
      masked,
    ],
    [/^danger .*the mask is removed/, masked, program((owner, chart) => owner.copyFrom(staging(chart)))],
    [
      /^note .*no effect on a database where it has already run/,
      seeded,
      program((owner) => owner.addSeed({ sql: ['SELECT 2;'] })),
    ],
    [/^note .*the copy of the main database is removed from the program; the data that it loaded stays/, masked, plain],
  ])('gives one finding, %s', async (expected, before, after) => {
    const { findings } = await diffOf(before, after);
    expect(findings.map(({ severity, id, message }) => `${severity} ${id}: ${message}`))
      .toEqual([expect.stringMatching(expected)]);
  });

  test('takes a renamed seed for a new one', async () => {
    const renamed = program((owner) => owner.addSeed({ sql, name: 'demo' }));
    expect((await diffOf(seeded, renamed)).danger).toContain('the seed demo is added');
  });

  test('finds no danger in the seed of a database that is new', async () => {
    const tenant = program((_owner, _chart, db) => db.addDatabase('acme').addUser('acme', { access }).addSeed({ sql }));
    expect(await diffOf(plain, tenant)).toMatchObject({ code: 0, note: expect.stringContaining('runs once in') });
    expect((await diffOf([UNRELATED], seeded)).code).toBe(name === 'fromSecret' ? 1 : 0);
  });

  test('finds nothing to stop when a seed that has run gets a migration and an app to wait for it', async () => {
    const after = program((owner, chart) => {
      const [migration, web] = workloads(chart);
      owner.addMigration(migration, { before: [web] });
      owner.addSeed({ sql, before: [web] });
    });
    expect(await diffOf(seeded, after)).toMatchObject({ danger: '', unknown: '', code: 0 });
  });
});

test('diff stops the seed of a database that is adopted in the same change', async () => {
  const adopted = synth((chart) => new Database(chart, 'orders', { cloud: CLOUDS.ack(), engine, ...ADOPTED })
    .addUser('owner', { access }).addSeed({ sql }));
  expect((await diffOf([UNRELATED], adopted)).danger).toContain('the seed is added to the main database, which exists already');
});

function everything(host: keyof typeof HOSTS): any[] {
  return synth((chart) => {
    const [migration, web] = workloads(chart);
    const owner = HOSTS[host](chart).addUser('owner', { access });
    owner.addSeed({ sql });
    owner.addSeed({ sql, name: 'demo', before: [web] });
    owner.addMigration(migration, { before: [web] });
    owner.copyFrom(staging(chart), { mask: sql });
  });
}

test('export terraform waits for the users, the copy, the migration and the seeds in turn', async () => {
  const folder = folderWith();
  expect(await cli(['export', 'terraform', fileOf(everything('a Database')), folder])).toMatchObject({ code: 0, stderr: '' });
  const { resource } = JSON.parse(readFileSync(join(folder, 'main.tf.json'), 'utf8'));
  const resources = { ...resource.kubernetes_manifest, ...resource.kubernetes_secret_v1 };
  const find = (start: string) => Object.keys(resources).find((name) => name.startsWith(start))!;
  /** It overflows the stack on a cycle. */
  const needs = (name: string): string[] =>
    (resources[name].depends_on ?? []).map((address) => address.split('.')[1]).flatMap((other) => [other, ...needs(other)]);

  const jobs = ['orders-users', 'orders-copy', 'migrate', 'orders-seed', 'orders-demo-seed']
    .map((name) => find(`job_shop_${name}`));
  [...jobs.slice(1), find('deployment_')].forEach((name, index) => expect(needs(name)).toContain(jobs[index]));
  expect(jobs.map((name) => resources[name].wait.condition[0].type)).toEqual(Array(5).fill('Complete'));
  const parts = ['secret', 'serviceaccount', 'role', 'rolebinding', 'configmap'].map((kind) => find(`${kind}_shop_orders-copy`));
  expect(needs(jobs[1])).toEqual(expect.arrayContaining(parts));
});

describe('status', () => {
  /** The report when these Jobs have ended so, and the others run. */
  function report(ends: Record<string, 'Complete' | 'Failed'>) {
    const ours = everything('fromSecret').filter(({ kind, metadata }) => kind === 'Job' && metadata.name !== 'migrate');
    const jobs = ours.map((job) => {
      const type = Object.entries(ends).find(([part]) => job.metadata.name.includes(`x-${part}`))?.[1];
      const status = { conditions: [{ type, status: 'True' }] };
      return { ...job, metadata: { ...job.metadata, uid: job.metadata.name }, status };
    });
    const message = 'copying 4 tables\nERROR:  relation "nobody" does not exist\nthe copy has failed\n';
    const pods = jobs.filter(({ status }) => status.conditions[0].type === 'Failed').map(({ metadata: { uid } }) => ({
      apiVersion: 'v1',
      kind: 'Pod',
      metadata: { name: uid, ownerReferences: [{ uid }] },
      status: { initContainerStatuses: [{ state: { terminated: { exitCode: 3, message } } }] },
    }));
    return entriesOf(linkedNodes({ catalog: { kinds: [], claims: [] }, objects: [], jobs, pods, forbidden: [] }, false))[0];
  }

  test.each([
    [{}, 'waiting', /^has not created the users yet/],
    [{ users: 'Complete' }, 'waiting', /^has not finished the copy yet; see: kubectl logs .* --all-containers/],
    [{ users: 'Complete', copy: 'Complete' }, 'waiting', /^has not finished the seed yet/],
    [
      { users: 'Complete', copy: 'Failed' },
      'failed',
      /"nobody" does not exist; the copy has failed; after you fix .* kubectl delete job/,
    ],
  ] as const)('names the first Job that has not ended well: %j', (ends, state, message) => {
    expect(report(ends)).toMatchObject({ state, cause: { message: expect.stringMatching(message) } });
  });

  test('is ready after the last seed', () => {
    const { state, objects } = report({ '': 'Complete' });
    expect([state, objects.map(({ message }) => message)]).toEqual(['ready', expect.arrayContaining(['has run the seed demo'])]);
  });
});
