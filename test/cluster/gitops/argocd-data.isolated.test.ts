/** Seeds, copies, migrations and the pooler under real Argo CD, with Kubernetes' own controllers and a real PostgreSQL. */
import { Cloud, Database, Engine, SqlAccess } from 'cdk8s-cloud-database';
import { ArgoCdTool } from './support/argocd';
import { inTime } from './support/story';
import { sqlApp, sqlJob } from '../support/sql-apps';
import { synth } from '../support/synth';
import { ControlPlane, eventually } from '../../support';
import { Workloads } from '../../support/workloads';

const { OWNER, READ_ONLY, READ_WRITE } = SqlAccess;

let plane: ControlPlane;
let workloads: Workloads;

beforeAll(async () => {
  plane = await ControlPlane.start({ controllerManager: true });
  workloads = await Workloads.start(plane);
});
afterAll(async () => {
  await workloads?.stop();
  await plane?.stop();
});

/** Staging with a masked copy beside it, whose app goes through the pooler. The copy is declared before what fills its source. */
const program = (release: number) => synth('shop', (chart) => {
  const db = new Database(chart, 'orders', { cloud: Cloud.local(), engine: Engine.postgres('18') });
  const masked = db.addDatabase('masked');
  const web = sqlApp(chart, 'web', `SELECT email || ' ' || v${release} FROM people`);
  masked.addUser('web', { access: READ_WRITE, passwordGeneration: release }).bindTo(web, { pooler: db.addPooler() });
  const copier = masked.addUser('copier', { access: OWNER });
  copier.copyFrom(db.addUser('reader', { access: READ_ONLY }), { mask: ["UPDATE people SET email = 'masked'"] });
  const column = `ALTER TABLE people ADD IF NOT EXISTS v${release} int DEFAULT ${release}`;
  copier.addMigration(sqlJob(chart, 'column', column), { before: [web] });

  const owner = db.addUser('owner', { access: OWNER });
  owner.addMigration(sqlJob(chart, 'schema', 'CREATE TABLE IF NOT EXISTS people (email text)'), { before: [web] });
  owner.addSeed({ sql: ["INSERT INTO people VALUES ('ann@real.example')"] });
});

test('a masked copy is made after its source, and its app comes through a release that rotates its password', async () => {
  const tool = await ArgoCdTool.start(plane);
  await plane.api.createNamespace('shop');
  for (const release of [1, 2]) {
    await tool.push('shop', program(release));
    await inTime(async () =>
      expect({ ...(await tool.verdict('shop')), log: workloads.log('shop') }).toMatchObject({ state: 'ready' }));
  }
  await eventually(() => expect(workloads.log('shop', 'web-')).toMatch(/^\S+: masked 1\n\S+: masked 2$/));
  expect(workloads.log('shop', 'orders-masked-copy-').match(/the copy is committed/g)).toHaveLength(1);
}, 900_000);
