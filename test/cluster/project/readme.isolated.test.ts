/** The README's first program, with the real kubectl, Kubernetes' own controllers and a real PostgreSQL. */
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ControlPlane, eventually } from '../../support';
import { Workloads } from '../../support/workloads';
import { cli } from '../../unit/cli/cli';
import { ROOT } from '../../unit/project/docs/pages';

/** With a version of PostgreSQL that the tests have. */
const PROGRAM = /```ts\r?\n([^]*?)```/.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'))![1]
  .replace(/postgres\('\d+'\)/, "postgres('18')");

/** Each release of the app changes the schema that the one before has made, as most apps do when they start. */
const release = (...statements: string[]) => [
  'sh', '-c', 'psql -XAtq1 -vON_ERROR_STOP=1 "$DATABASE_URL" "$@" && exec sleep infinity', 'app',
  ...['SELECT pg_advisory_xact_lock(1)', ...statements].map((sql) => `--command=${sql}`),
];

const IMAGES = {
  'example.com/your-app:1': release('CREATE TABLE IF NOT EXISTS teas AS SELECT 1 AS id', "SELECT 'made ' || count(*) FROM teas"),
  'example.com/your-app:2': release("ALTER TABLE teas ADD IF NOT EXISTS name text DEFAULT 'green'", 'TABLE teas'),
};

let plane: ControlPlane;
let workloads: Workloads;

beforeAll(async () => {
  plane = await ControlPlane.start({ controllerManager: true });
  workloads = await Workloads.start(plane, IMAGES);
});
afterAll(async () => {
  await workloads?.stop();
  await plane?.stop();
});

/** Gives the output's folder, once the database is ready and the app has printed the text. */
async function deploy(program: string, printed: string): Promise<string> {
  const folder = mkdtempSync(join(plane.dir, 'project-'));
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  writeFileSync(join(folder, 'main.ts'), program.replace("'cdk8s-cloud-database'", JSON.stringify(join(ROOT, 'src'))));
  await promisify(execFile)(join(ROOT, 'node_modules', '.bin', 'tsx'), ['main.ts'], { cwd: folder });
  await plane.kubectl(['apply', '-f', join(folder, 'dist')]);

  await eventually(() => expect(workloads.log('default')).toContain(printed), { timeoutSeconds: 300 });
  const env = { PATH: process.env.PATH, HOME: plane.dir, KUBECONFIG: plane.kubeconfig };
  expect(await cli(['status', '--wait'], { env })).toMatchObject({ code: 0, stdout: expect.stringContaining('orders: ready') });
  return join(folder, 'dist');
}

test('it survives being deployed again, as it is and with a new release of the app', async () => {
  const passwords = () => Promise.all(['orders-connection', 'orders-web-connection']
    .map(async (name) => (await plane.api.secret('default', name)).password));
  const first = await deploy(PROGRAM, 'made 1');
  const before = await passwords();

  await deploy(PROGRAM, 'made 1');
  const second = await deploy(PROGRAM.replace('your-app:1', 'your-app:2'), '1|green');

  expect(before).toEqual([expect.stringMatching(/.{20}/), expect.stringMatching(/.{20}/)]);
  expect(await passwords()).toEqual(before);
  expect(await cli(['diff', first, second])).toMatchObject({ code: 0 });
}, 600_000);
