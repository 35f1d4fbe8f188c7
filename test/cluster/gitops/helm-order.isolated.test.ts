/** The order of copies, migrations, seeds and apps under real Helm, with Kubernetes' own controllers and a real PostgreSQL. */
import { ApiObject, App, Chart, JsonPatch } from 'cdk8s';
import { Cloud, Database, Engine, SqlAccess } from 'cdk8s-cloud-database';
import { chartOf, runHelm } from './support/helm';
import { sqlApp, sqlJob } from '../support/sql-apps';
import { ControlPlane, eventually, ref } from '../../support';
import { Workloads } from '../../support/workloads';
import { cli } from '../../unit/cli/cli';

const { OWNER, READ_ONLY } = SqlAccess;

let plane: ControlPlane;
let workloads: Workloads;

beforeAll(async () => {
  plane = await ControlPlane.start({ controllerManager: true });
  workloads = await Workloads.start(plane);
  await Promise.all(['shop', 'preview'].map((name) => plane.api.createNamespace(name)));
});
afterAll(async () => {
  await workloads?.stop();
  await plane?.stop();
});

/** Each release adds a column, which its second migration fills and its app reads. */
function release(version: number, type = 'text', extensions: string[] = []): string {
  return chartOf(plane, () => {
    const app = new App();
    const chart = new Chart(app, 'shop', { namespace: 'shop', labels: { release: '{{ .Release.Name }}' } });
    const db = new Database(chart, 'orders', { cloud: Cloud.local(), engine: Engine.postgres('18'), extensions });
    ApiObject.of(db).addJsonPatch(JsonPatch.add('/metadata/annotations/chart', '{{ .Chart.Name }}'));
    const [owner, reader] = [db.addUser('owner', { access: OWNER }), db.addUser('reader', { access: READ_ONLY })];

    const column = `v${version}`;
    const [web, demo] = [sqlApp(chart, 'web', `SELECT ${column} FROM teas`), sqlApp(chart, 'demo', 'TABLE grids')];
    const backfill = sqlJob(chart, 'backfill', `UPDATE teas SET ${column} = 'filled ${version}'`);
    const schema = `CREATE TABLE IF NOT EXISTS teas AS SELECT; ALTER TABLE teas ADD IF NOT EXISTS ${column} ${type}`;
    [web, demo].forEach((each) => reader.bindTo(each));
    owner.addMigration(backfill, { before: [web] });
    owner.addMigration(sqlJob(chart, 'schema', schema), { before: [backfill] });
    owner.addSeed({ sql: ["CREATE TABLE grids AS SELECT '{{1,2},{3,4}}'::int[], v1 FROM teas"], before: [demo] });

    if (extensions.length > 0) {
      const other = new Chart(app, 'preview', { namespace: 'preview' });
      const copier = db.addDatabase('preview').addUser('copier', { access: OWNER, namespace: 'preview' });
      const preview = sqlApp(other, 'web', "SELECT leaf || ' of ' || v1 FROM grids");
      copier.bindTo(preview);
      copier.copyFrom(reader, { mask: ["UPDATE grids SET v1 = 'a copy'"] });
      const migration = sqlJob(other, 'schema', "ALTER TABLE grids ADD IF NOT EXISTS leaf text DEFAULT 'green'");
      copier.addMigration(migration, { before: [preview] });
    }
    app.synth();
  });
}

const helm = (...args: string[]) => runHelm(plane, [...args, '--namespace=shop']);
const deploy = (chart: string) => helm('upgrade', '--install', 'shop', chart, '--wait', '--timeout=5m').catch((error) => {
  throw new Error(`${error}\n${workloads.log('shop')}\n${workloads.log('preview')}`);
});
const web = () => plane.api.get(ref('apps/v1', 'Deployment', 'web', 'shop'));
const password = async () => (await plane.api.secret('shop', 'orders-connection')).password;

/** What each pod of an app has printed, the first included. */
const printed = (app: string, namespace = 'shop') => workloads.log(namespace, `${app}-`).replace(/^\S+: /gm, '').split('\n');
const prints = (lines: string[], app = 'web', namespace?: string) =>
  eventually(() => expect(printed(app, namespace)).toEqual(lines));

test('no app starts before its data, and a failed migration leaves the app as it was', async () => {
  const [first, second] = [release(1), release(2)];
  await deploy(first);
  await prints(['filled 1']);
  await prints(['{{1,2},{3,4}}|filled 1'], 'demo');
  expect((await plane.api.get(ref('apps/v1', 'StatefulSet', 'orders-db', 'shop'))).metadata)
    .toMatchObject({ labels: { release: 'shop' }, annotations: { chart: 'shop' } });
  const original = await password();

  expect(await cli(['diff', first, second])).toMatchObject({ code: 0 });
  await deploy(second);
  await prints(['filled 1', 'filled 2']);

  const { generation } = (await web()).metadata;
  await expect(deploy(release(3, 'no_such_type'))).rejects.toThrow('pre-upgrade hooks failed');
  expect((await web()).metadata.generation).toBe(generation);

  // This migration needs the release's own users Job, and the one in the other namespace a copy as well.
  const third = release(3, 'citext', ['citext']);
  expect(await cli(['diff', second, third]))
    .toMatchObject({ code: 0, stdout: expect.stringContaining('Job/preview/schema:binding') });
  await deploy(third);
  await prints(['filled 1', 'filled 2', 'filled 3']);
  await prints(['green of a copy'], 'web', 'preview');

  const env = { PATH: process.env.PATH, HOME: plane.dir, KUBECONFIG: plane.kubeconfig };
  expect(await cli(['status', '--namespace=shop', '--wait'], { env })).toMatchObject({ code: 0 });

  await helm('uninstall', 'shop', '--wait');
  await expect(web()).rejects.toThrow('not found');
  expect(await password()).toBe(original);
  await deploy(release(4));
  await prints(['filled 1', 'filled 2', 'filled 3', 'filled 4']);
  expect(await password()).toBe(original);
}, 900_000);
