/**
 * `connect`, with the real kubectl, API server and database servers.
 *
 * No kubelet runs, so the test starts the pod, and a kubectl that passes on all else runs the command of `exec` in it.
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { Chart } from 'cdk8s';
import { Cloud, Credentials, Database, DatabaseClaim, DatabasePlatform, Engine, SqlAccess } from 'cdk8s-cloud-database';
import { Seen, UsersProgram } from '../jobs/users/program';
import { RdsServer, startRdsServer } from '../jobs/users/servers';
import { compositionOf, crdsIn, GROUP, Reconciler, synth } from '../support';
import { ControlPlane, eventually, KubeObject, ref } from '../../support';
import { Pod } from '../../support/pod';
import { pathOf, serverOfImage } from '../../support/server-programs';
import { cli, folderWith } from '../../unit/cli/cli';
import { BACKENDS, CLOUDS } from '../../unit/cli/outputs';
import { crdPaths } from '../../../scripts/crds';
import { newCertificates } from '../../../src/jobs/pooler/script/certificate';
import { shellWord } from '../../../src/jobs/users/script/run';
import { sslMode } from '../../../src/model/secret/tls';
import { boundRole } from '../../../src/util/rbac';

const ENGINES = { 'postgresql-18': Engine.postgres('18'), mysql: Engine.mysql('8.4'), mariadb: Engine.mariadb('11.4') };
type Name = keyof typeof ENGINES;
const NAMES = Object.keys(ENGINES) as Name[];

const JOBS = {
  nodeSelector: { pool: 'jobs' },
  tolerations: [{ key: 'jobs', operator: 'Exists' }],
  imagePullSecrets: ['mirror'],
  labels: { team: 'shop' },
  resources: { limits: { memory: '300Mi' } },
  networkPolicy: true,
};

/** With a user id that has no passwd entry, where the test may take one. */
const AS_POD = process.getuid?.() === 0 ? 'setpriv --reuid=1000680000 --regid=0 --clear-groups' : '';

const KUBECTL = `#!/bin/sh
echo "$*" >> "$SCRATCH/commands"
PATH=\${PATH#*:}
[ "$1 $2" != 'get secrets' ] || exec kubectl "$@" -v=10 2>> "$SCRATCH/traffic"
[ "$1" = exec ] || exec kubectl "$@"
variables=$(cat "$SCRATCH/$2")
while [ "$1" != -- ]; do shift; done
shift
exec ${AS_POD} env -i /bin/sh -c "$variables"' exec "$@"' sh "$@"
`;

const scratch = folderWith({ commands: '', traffic: '' });
const seen = new Seen();
const servers = {} as Record<Name, RdsServer>;
const programs = {} as Record<Name, UsersProgram>;
let plane: ControlPlane;

const environment = (kubeconfig = plane.kubeconfig) =>
  ({ PATH: scratch + delimiter + process.env.PATH, HOME: plane.dir, SCRATCH: scratch, KUBECONFIG: kubeconfig });

const podsIn = (namespace: string) => plane.api.list('v1', 'Pod', namespace);

async function podIn(namespace: string): Promise<KubeObject> {
  return eventually(async () => {
    const [pod] = await podsIn(namespace);
    return { ...pod, apiVersion: 'v1', kind: 'Pod', metadata: { ...pod.metadata } };
  }, { intervalSeconds: 0.05 });
}

/** What the kubelet does for a pod. */
async function start(object: KubeObject): Promise<void> {
  const pod = await Pod.create(plane.api, { ...object, spec: { template: object } });
  seen.pods.push(pod);
  const variables = { ...await pod.variablesOf('client'), PATH: pathOf(serverOfImage(object.spec.containers[0].image)!) };
  const lines = Object.entries(variables).map(([name, value]) => `export ${name}=${shellWord(value)};`);
  writeFileSync(join(scratch, object.metadata.name), lines.join(''));
  await plane.api.patchStatus(object, { phase: 'Running' });
}

/** Runs the command as a process, since the client gets that process's own streams. */
async function session(namespace: string, args: string[], kubeconfig?: string) {
  const words = ['--import=tsx', join(__dirname, '../../../src/cli/main.ts'), 'connect', 'orders', '-n', namespace, ...args];
  const child = spawn(process.execPath, words, { env: environment(kubeconfig) });
  const ended = Promise.all([once(child, 'exit'), text(child.stdout), text(child.stderr)])
    .then(([[code], stdout, stderr]) => ({ code, stdout, stderr }));
  const pod = await Promise.race([podIn(namespace), ended.then((result) => Promise.reject(new Error(result.stderr)))]);
  await start(pod);
  return { child, ended, pod };
}

async function connect(namespace: string, args: string[], input: string, kubeconfig?: string) {
  const { child, ended, pod } = await session(namespace, args, kubeconfig);
  child.stdin.on('error', () => {}).end(input);
  const result = await ended;
  expect(await podsIn(namespace)).toEqual([]);
  return { ...result, pod };
}

/** Runs the command until its pod has this status, and never gets as far as the client. */
async function attempt(namespace: string, args: string[], status: object) {
  const running = cli(['connect', 'orders', '-n', namespace, ...args], { env: environment() });
  const pod = await Promise.race([podIn(namespace), running.then(({ stderr }) => Promise.reject(new Error(stderr)))]);
  await plane.api.patchStatus(pod, status);
  const result = await running;
  expect(await podsIn(namespace)).toEqual([]);
  return { ...result, pod };
}

/** The kubeconfig of someone who has only these rights. */
async function engineer(namespace: string, name: string, rights: Record<string, string[]>): Promise<string> {
  const rules = Object.entries(rights).map(([resource, verbs]) => ({ apiGroups: ['', 'batch'], resources: [resource], verbs }));
  const metadata = { name, namespace };
  const objects = boundRole('', metadata, rules, metadata).map(({ manifest }) => manifest as KubeObject);
  await plane.api.applyAll([ref('v1', 'ServiceAccount', name, namespace), ...objects]);
  const { server, ca, token } = await plane.api.accessOf(namespace, name);
  const file = join(scratch, `${name}.json`);
  writeFileSync(file, JSON.stringify({
    'current-context': name,
    contexts: [{ name, context: { cluster: name, user: name } }],
    clusters: [{ name, cluster: { server, 'certificate-authority-data': btoa(ca) } }],
    users: [{ name, user: { token } }],
  }));
  return file;
}

async function newNamespace(name: string, build?: (chart: Chart) => unknown): Promise<string> {
  await plane.api.createNamespace(name, { 'pod-security.kubernetes.io/enforce': 'restricted' });
  await plane.api.applyAll([ref('v1', 'ServiceAccount', 'default', name), ...(build ? synth(name, build) : [])]);
  return name;
}

beforeAll(async () => {
  writeFileSync(join(scratch, 'kubectl'), KUBECTL, { mode: 0o755 });

  const crds = crdPaths(/^(rds-controller|k8s-config-connector\/sql|provider-upjet-(aws\/rds|gcp\/sql))/);
  [plane] = await Promise.all([
    ControlPlane.start({ crds }),
    ...NAMES.map(async (name) => (servers[name] = await startRdsServer(name))),
  ]);
  await newNamespace('team');
  await Promise.all(NAMES.map(async (name) => {
    programs[name] = await UsersProgram.create(plane.api, name, servers[name], seen);
    await programs[name].setMaster({ 'verify-mode': sslMode(name === 'postgresql-18' ? 'postgresql' : name, true) });
    await plane.api.apply(ref('v1', 'ServiceAccount', 'default', name));
    await programs[name].deploy((chart) => {
      const props = { engine: ENGINES[name], jobs: JOBS };
      const database = name === 'mariadb'
        ? Database.fromSecret(chart, 'orders', { ...props, secretName: 'orders-connection' })
        : new DatabaseClaim(chart, 'orders', { ...props, group: GROUP });
      database.addUser('analyst', { access: SqlAccess.READ_ONLY });
      database.addUser('web', { access: SqlAccess.READ_WRITE });
      return name === 'mariadb' && database.addUser('guest', { access: SqlAccess.READ_ONLY, namespace: 'team' });
    });
    await programs[name].secretOf('analyst');
  }));
}, 600_000);

afterAll(async () => {
  await Promise.all(seen.pods.map((pod) => pod.remove()));
  await Promise.all([plane?.stop(), ...Object.values(servers).map((server) => server.stop())]);
});

describe.each(NAMES)('on %s', (name) => {
  const isPostgres = name === 'postgresql-18';
  const plainRows = ['--', ...(isPostgres ? ['-At'] : ['-BN'])];
  const whoAmI = isPostgres ? 'SELECT session_user;' : "SELECT substring_index(user(), '@', 1);";

  test('passes on arguments and input, for someone who may not read Secrets', async () => {
    const rights = { jobs: ['list'], pods: ['create', 'get', 'delete'], 'pods/exec': ['create'] };
    const awkward = '$(DB_PASSWORD) $DB_PASSWORD "; *';
    const args = ['--user', 'analyst', ...plainRows, isPostgres ? `--set=x=${awkward}` : `--init-command=SET @x='${awkward}'`];
    const input = whoAmI + (isPostgres ? "SELECT :'x';" : 'SELECT @x;');
    expect(await connect(name, args, input, await engineer(name, `on-${name}`, rights)))
      .toMatchObject({ code: 0, stdout: `${isPostgres ? 'analyst_a' : 'analyst'}\n${awkward}\n`, stderr: '' });
  });

  test('logs in as the master user, whatever its password, and refuses a server of another CA', async () => {
    expect(await connect(name, ['--master', ...plainRows], whoAmI)).toMatchObject({ code: 0, stdout: 'app\n' });
    await programs[name].setMaster({ 'ca.crt': newCertificates(['127.0.0.1']).ca });
    expect(await connect(name, ['--master'], whoAmI))
      .toMatchObject({ code: 1, stdout: '', stderr: expect.stringMatching(/certificate|SSL connection error/) });
  });
});

test("finds a user in another namespace by its Secret's labels, and is sent none of that Secret's values", async () => {
  const { password } = await programs.mariadb.secretOf('guest', 'team');
  const result = await connect('team', ['--user', 'guest', '--', '-BN'], 'SELECT database();');
  expect(result).toMatchObject({ code: 0, stdout: 'app\n' });
  const traffic = readFileSync(join(scratch, 'traffic'), 'utf8');
  expect(traffic).toContain('orders-guest-connection');
  expect(traffic).not.toContain(btoa(password));
});

test('has a pod that follows jobs, has a deadline and no password, and is deleted at an interrupt', async () => {
  const { child, ended, pod } = await session('postgresql-18', ['--user', 'web']);
  await eventually(async () => {
    expect(await servers['postgresql-18'].administer('SELECT usename FROM pg_stat_activity')).toContain('web_a');
  });
  child.kill('SIGINT');
  expect(await ended).toMatchObject({ code: 1 });
  expect(await podsIn('postgresql-18')).toEqual([]);

  expect(pod.metadata.labels).toMatchObject({ team: 'shop', 'cdk8s-cloud-database/database': 'orders' });
  expect(pod.spec).toMatchObject({
    activeDeadlineSeconds: 8 * 3600,
    automountServiceAccountToken: false,
    nodeSelector: JOBS.nodeSelector,
    tolerations: expect.arrayContaining(JOBS.tolerations),
    imagePullSecrets: [{ name: 'mirror' }],
    containers: [{ resources: JOBS.resources }],
  });
  const sent = JSON.stringify(pod) + readFileSync(join(scratch, 'commands'), 'utf8');
  await programs['postgresql-18'].secretOf('web');
  expect([...seen.passwords].filter((password) => sent.includes(password))).toEqual([]);
});

const CONTAINER = { name: 'client', ready: false, restartCount: 0, image: '', imageID: '' };
const waiting = (reason: string, message: string) =>
  ({ containerStatuses: [{ ...CONTAINER, state: { waiting: { reason, message } } }] });

test.each([
  [waiting('ImagePullBackOff', 'no such image'), /cannot start: no such image/],
  [waiting('CreateContainerConfigError', "couldn't find key host"), /cannot start: couldn't find key host; see: .* status/],
  [{ phase: 'Failed', message: 'out of memory' }, /has ended: out of memory/],
])('says in one line why a pod cannot start, and deletes it: %#', async (status, line) => {
  const { code, stderr } = await attempt('mysql', ['--user', 'web'], status);
  expect([code, stderr.trimEnd().split('\n')]).toEqual([2, [expect.stringMatching(line)]]);
});

describe('says in one line', () => {
  const failure = async (args: string[], kubeconfig?: string) => {
    const { code, stderr } = await cli(['connect', ...args], { env: environment(kubeconfig) });
    expect(code).toBe(2);
    return stderr;
  };

  test.each([
    [['orders'], 'choose a user to log in to orders: give --user with one of analyst, web, or --master'],
    [['orders', '-u', 'analist'], 'orders has no user "analist" in namespace mysql: did you mean "analyst"? give --user'],
    [['other'], 'no database named other in namespace mysql'],
    [['orders', '-u', 'web', '--master'], 'give --user or --master, not both'],
  ])('what is wrong with %j', async (args, line) => {
    expect((await failure([...args, '-n', 'mysql'])).split('\n')).toEqual([expect.stringContaining(`error: ${line}`), '']);
  });

  test('that two programs give one name to different databases', async () => {
    await newNamespace('two', (chart) => ['one', 'other'].map((program) =>
      Database.fromSecret(chart, program, { name: 'orders', program, secretName: program, engine: ENGINES.mysql })
        .addDatabase('sales')));
    expect(await failure(['orders', '-n', 'two', '--master']))
      .toMatch(/several databases: give one of orders-o\w+, orders-o\w+\n/);
  });

  test('which rights are missing, before it makes a pod', async () => {
    const kubeconfig = await engineer('mysql', 'reader', { jobs: ['list'], pods: ['create', 'get'] });
    expect(await failure(['orders', '-n', 'mysql', '--master'], kubeconfig))
      .toBe('error: connect needs permission to create pods/exec, delete pods in namespace mysql, and you do not have it\n');
    expect(await podsIn('mysql')).toEqual([]);
    expect(await failure(['orders', '-n', 'mariadb', '--master'], kubeconfig))
      .toMatch(/^error: .*cannot list resource "jobs".*\n$/);
  });

  test('why the cluster refuses the pod', async () => {
    const quota = await plane.api.apply({ ...ref('v1', 'ResourceQuota', 'none', 'mysql'), spec: { hard: { pods: '0' } } });
    await plane.api.patchStatus(quota, { hard: { pods: '0' }, used: { pods: '0' } });
    expect(await failure(['orders', '-n', 'mysql', '--master']))
      .toMatch(/^error: the cluster refuses the pod: exceeded quota.*\n$/);
  });
});

test("finds the users of a claim's own spec.users", async () => {
  const offerings = [{ name: 'aws', cloud: CLOUDS.ack() }];
  const platform = synth(undefined, (chart) => new DatabasePlatform(chart, 'platform', { group: GROUP, offerings }));
  const [claim] = synth('yaml', (chart) => new DatabaseClaim(chart, 'orders', { group: GROUP, engine: Engine.postgres('17') }));
  const reconciler = new Reconciler(compositionOf(platform, 'aws'), claim);
  reconciler.edit({ users: [{ name: 'my_analyst', access: 'read-only' }] });
  const composed = () => Object.values(reconciler.objects);
  await reconciler.advance(() => composed().some(({ kind }) => kind === 'Job'));
  await newNamespace('yaml');
  await plane.api.apply({ ...composed().find(({ kind }) => kind === 'Job')!, status: undefined });

  const { pod } = await attempt('yaml', ['--user', 'my_analyst'], { phase: 'Failed' });
  const secret = composed().find(({ metadata }) => metadata.labels?.['cdk8s-cloud-database/user'] === 'my_analyst')!;
  expect(pod.spec.containers[0].env.find(({ name }) => name === 'DB_PASSWORD').valueFrom.secretKeyRef)
    .toEqual({ name: secret.metadata.name, key: 'password' });
});

describe('finds the master user of a database with no users', () => {
  async function masterIn(namespace: string) {
    const { pod } = await attempt(namespace, ['--master'], { phase: 'Failed' });
    const [{ image, env }] = pod.spec.containers;
    const from = (variable: string) => env.find(({ name }) => name === variable).valueFrom.secretKeyRef;
    return { image: image.replace(/.*\/|:.*/g, ''), secret: from('DB_HOST').name, password: from('DB_PASSWORD') };
  }

  test.each([...BACKENDS, 'local'])('on %s, with a password of its own', async (backend) => {
    const objects = synth(backend, (chart) => new Database(chart, 'orders', {
      cloud: backend === 'local' ? Cloud.local() : CLOUDS[backend](),
      engine: backend.endsWith('gcp') ? Engine.mysql('8.4') : Engine.postgres('17'),
      secretName: 'details',
      credentials: Credentials.fromSecret('mine', { key: 'second' }),
    }));
    await newNamespace(backend);
    await plane.api.applyAll(objects.filter(({ apiVersion }) => /^(batch|apps|rds|sql)\b/.test(apiVersion)));
    const image = backend.endsWith('gcp') ? 'mysql' : 'postgres';
    expect(await masterIn(backend)).toEqual({ image, secret: 'details', password: { name: 'mine', key: 'second' } });
  });

  test('with a generated password', async () => {
    await newNamespace('generated', (chart) => new Database(chart, 'orders', { cloud: Cloud.local(), engine: ENGINES.mariadb }));
    const secret = 'orders-connection';
    expect(await masterIn('generated')).toEqual({ image: 'mariadb', secret, password: { name: secret, key: 'password' } });
  });

  test('behind a claim that has no Job', async () => {
    const offerings = [{ cloud: Cloud.local() }];
    const platform = synth(undefined, (chart) => new DatabasePlatform(chart, 'platform', { group: GROUP, offerings }));
    await plane.api.installCrds(crdsIn(platform));
    await newNamespace('claim', (chart) =>
      new DatabaseClaim(chart, 'orders', { group: GROUP, engine: ENGINES.mysql, secretName: 's' }));
    expect(await masterIn('claim')).toEqual({ image: 'mysql', secret: 's', password: { name: 's', key: 'password' } });
  });
});
