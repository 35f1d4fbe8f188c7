/** A copy and its source, in two charts that are applied at once, with Kubernetes' own controllers and real servers. */
import { Chart, Testing, Yaml } from 'cdk8s';
import { Cloud, Database, Engine, SqlAccess } from 'cdk8s-cloud-database';
import { quietly } from '../support';
import { sqlApp, sqlJob } from '../support/sql-apps';
import { ControlPlane, eventually, KubeObject } from '../../support';
import { Workloads } from '../../support/workloads';

let plane: ControlPlane;
let workloads: Workloads;

beforeAll(async () => {
  plane = await ControlPlane.start({ controllerManager: true });
  workloads = await Workloads.start(plane);
  await Promise.all(['staging', 'preview'].map((name) => plane.api.createNamespace(name)));
});
afterAll(async () => {
  await workloads?.stop();
  await plane?.stop();
});

function program(): KubeObject[] {
  const app = Testing.app();
  const [staging, preview] = ['staging', 'preview'].map((namespace) => new Chart(app, namespace, { namespace }));
  const [source, target] = [staging, preview].map((chart) =>
    new Database(chart, 'orders', { cloud: Cloud.local(), engine: Engine.postgres('18') }));
  const [owner, copier] = [source, target].map((database) => database.addUser('owner', { access: SqlAccess.OWNER }));
  const web = sqlApp(preview, 'web', 'SELECT leaf FROM teas');
  copier.bindTo(web);
  copier.copyFrom(source.addUser('copy', { access: SqlAccess.READ_ONLY, namespace: 'preview' }), { before: [web] });

  const schema = sqlJob(staging, 'schema', 'CREATE TABLE teas (id int)');
  const column = sqlJob(staging, 'column', 'ALTER TABLE teas ADD leaf text');
  owner.addMigration(schema, { before: [column] });
  owner.addMigration(column, { before: [sqlApp(staging, 'web', 'SELECT 1')] });
  owner.addSeed({ sql: ["INSERT INTO teas VALUES (1, 'green')"] });
  return quietly(() => [...staging.toJson(), ...preview.toJson()]);
}

const apply = (objects: KubeObject[]) => plane.kubectl(['apply', '-f', '-'], Yaml.stringify(...objects));
const logs = (prefix: string, text: string) =>
  eventually(() => expect(workloads.log('preview', prefix)).toContain(text), { timeoutSeconds: 240 });

test("a copy waits for its source's migrations and seed, in another chart and namespace", async () => {
  const objects = program();
  const stepOf = ({ metadata }: KubeObject) => metadata.labels?.['cdk8s-cloud-database/step'];
  const ofSource = (step: string) => objects.filter((each) => each.metadata.namespace === 'staging' && stepOf(each) === step);
  const [schema, column, seed] = ['1', '2', '3'].map(ofSource);
  await apply(objects.filter((object) => ![...schema, ...column, ...seed].includes(object)));
  await logs('orders-copy', "the source's orders-seed has not finished yet");

  await apply(schema);
  await apply([{ ...column[0], spec: { ...column[0].spec, suspend: true } }]);
  await logs('orders-copy', "the source's migration column has not completed yet");
  await apply([{ ...column[0], spec: { ...column[0].spec, suspend: false } }, ...seed]);
  await logs('web', 'green');
}, 600_000);
