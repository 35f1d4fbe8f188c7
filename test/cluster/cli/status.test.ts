import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { Chart, Testing } from 'cdk8s';
import { Cloud, Credentials, Database, DatabaseProps, Engine, Network, SqlAccess } from 'cdk8s-cloud-database';
import { endJob } from '../gitops/support/job-runner';
import { quietly } from '../support';
import { ControlPlane, eventually, freePort, KubeApi, KubeObject, ref } from '../../support';
import { GROUP } from '../../support/statuses';
import { cli, folderWith } from '../../unit/cli/cli';
import { crdPaths } from '../../../scripts/crds';
import { run } from '../../../src/cli/run';

const ACK = Cloud.aws({ environment: 'test', region: 'us-east-1' });
const KCC = Cloud.gcp({ environment: 'test', region: 'us-central1', project: 'my-project' });
const PASSWORD = 'hunter2hunter2';
const SYNCED = { conditions: [{ type: 'ACK.ResourceSynced', status: 'True' }] };
const UP_TO_DATE = { observedGeneration: 1, conditions: [{ type: 'Ready', status: 'True', reason: 'UpToDate' }] };
const terminal = (message: string) => ({ conditions: [{ type: 'ACK.Terminal', status: 'True', message }] });

let plane: ControlPlane;
let api: KubeApi;

beforeAll(async () => {
  plane = await ControlPlane.start({
    crds: crdPaths(/^(rds|ec2)-controller|^k8s-config-connector\/(sql|compute|servicenet)/),
  });
  api = plane.api;
}, 600_000);
afterAll(() => plane?.stop());

async function status(args: string[], { env = {}, isTTY = false } = {}) {
  const result = await cli(['status', ...args], {
    env: { PATH: process.env.PATH, HOME: plane.dir, KUBECONFIG: plane.kubeconfig, ...env },
    isTTY,
  });
  expect(result.stdout + result.stderr).not.toMatch(new RegExp(`${PASSWORD}|${btoa(PASSWORD).slice(0, 16)}`));
  return { ...result, headline: result.stdout.split('\n')[0] };
}

async function deliver(namespace: string, define: (chart: Chart) => unknown) {
  await api.createNamespace(namespace);
  const chart = new Chart(Testing.app(), 'shop', { namespace });
  quietly(() => define(chart));
  const objects = await api.applyAll(Testing.synth(chart));
  return { objects, one: (kind: string) => objects.find((object) => object.kind === kind)! };
}

function orders(cloud: Cloud, props: Partial<DatabaseProps> = {}, id = 'orders') {
  return (chart: Chart) => new Database(chart, id, { cloud, engine: Engine.postgres('16'), ...props });
}

/** Plays the controllers and the writer. */
async function makeReady(objects: KubeObject[]) {
  for (const object of objects) {
    if (object.apiVersion.includes('.services.k8s.aws')) {
      await api.patchStatus(object, SYNCED);
    } else if (object.apiVersion.includes('cnrm')) {
      await api.patchStatus(object, {
        ...UP_TO_DATE,
        ...(object.kind === 'SQLInstance' && { privateIpAddress: '10.0.0.3' }),
      });
    } else if (object.kind === 'Secret') {
      await api.patch(object, {
        stringData: {
          ...Object.fromEntries(['password', 'uri', 'jdbc-uri', 'uri-password'].map((key) => [key, PASSWORD])),
          host: 'db',
          endpoint: 'db',
          port: '5432',
          'ca.crt': 'ca',
          'verify-mode': 'verify-full',
        },
      });
    } else if (object.kind === 'Job') {
      await endJob(api, object, 'Complete');
    }
  }
}

test('a database is a tree, under its verdict and the failure furthest down', async () => {
  const { objects, one } = await deliver('tree', orders(ACK));
  await makeReady(objects.filter(({ kind }) => !['Job', 'Secret'].includes(kind)));
  const blocked = { conditions: [{ type: 'ACK.ReferencesResolved', status: 'False' }] };
  await api.patchStatus(one('DBInstance'), blocked);
  await api.patchStatus(one('DBSubnetGroup'), blocked);
  await api.patchStatus(one('Subnet'), terminal('InvalidParameterValue: no such zone\n\tstatus code: 400 \u001b[2J'));

  const { code, headline, stdout, stderr } = await status(['-n', 'tree']);
  const subnet = `Subnet ${one('Subnet').metadata.name}`;
  expect(headline).toBe(
    `database tree/orders: failed - ${subnet}: InvalidParameterValue: no such zone status code: 400 [2J`,
  );
  expect(stdout).toMatch(/\n├─ DBInstance orders +failed .*\n│ {2}├─ DBSubnetGroup orders +failed .*\n│ {2}│ {2}├─ Subnet /);
  expect(stdout).toMatch(/└─ Job orders-writer-\w+ +waiting .*kubectl logs -n tree job\/orders-writer-\w+\n$/);
  expect(stdout.match(/─ VPC /g)).toHaveLength(1);
  expect({ code, stderr }).toEqual({ code: 1, stderr: '' });
});

test.each([
  ['ack', ACK],
  ['kcc', KCC],
])('on %s, it is ready only when all its objects and its Secret are', async (name, cloud) => {
  const { objects, one } = await deliver(name, orders(cloud));
  expect(await status(['-n', name])).toMatchObject({ code: 1, headline: expect.stringMatching(/: waiting - /) });

  await makeReady(objects.filter(({ kind }) => !['Job', 'Secret'].includes(kind)));
  expect((await status(['-n', name])).headline).toMatch(/: waiting - Job orders-writer-\w+: has not filled the Secret yet/);

  await makeReady([one('Secret'), one('Job')]);
  expect(await status(['-n', name])).toMatchObject({ code: 0, headline: `database ${name}/orders: ready`, stderr: '' });

  await api.delete(one('Secret'));
  expect((await status(['-n', name])).headline).toMatch(
    /: failed - Secret orders-connection: does not exist, though its Job/,
  );
});

test('a database with users waits for its writer, and then for its users Job', async () => {
  const { objects } = await deliver('users', (chart) => orders(ACK)(chart).addUser('web', { access: SqlAccess.READ_ONLY }));
  const ofUsers = ({ metadata }: KubeObject) => metadata.labels?.['cdk8s-cloud-database/users'];
  await makeReady(objects.filter(({ kind }) => !['Job', 'Secret'].includes(kind)));
  expect((await status(['-n', 'users'])).headline).toMatch(/: waiting - Job orders-writer-/);

  await makeReady(objects.filter((object) => !ofUsers(object)));
  const { headline, stdout } = await status(['-n', 'users']);
  expect(headline).toMatch(/: waiting - Job orders-users-\w+: has not created the users yet/);
  expect(stdout).toMatch(/Secret orders-web-connection +waiting +lacks host, port, database, username, .*password\n/);
});

test('a Secret that the user must bring, and exports that stay empty, are named', async () => {
  const { objects } = await deliver('own', orders(ACK, { credentials: Credentials.fromSecret('mine') }));
  await makeReady(objects.filter(({ kind }) => !['Secret', 'DBInstance', 'Job'].includes(kind)));
  expect((await status(['-n', 'own'])).headline).toBe('database own/orders: waiting - Secret mine: does not exist');

  await api.apply({
    ...ref('v1', 'Secret', 'mine', 'own'),
    type: 'kubernetes.io/basic-auth',
    stringData: { password: PASSWORD },
  });
  expect((await status(['-n', 'own'])).headline).toMatch(/waiting - DBInstance orders: /);
  await makeReady(objects.filter(({ kind }) => kind === 'DBInstance'));
  expect((await status(['-n', 'own'])).stdout).toMatch(/Secret orders-connection +waiting +lacks .*host/);
});

test('databases share a network, and --json gives each with its cause', async () => {
  const { objects, one } = await deliver('shared', (chart) => {
    const network = new Network(chart, 'main', { cloud: ACK });
    ['a', 'b'].forEach((id) => orders(ACK, { network }, id)(chart));
    new Network(chart, 'spare', { cloud: KCC });
  });
  await makeReady(objects);
  await api.patchStatus(one('VPC'), terminal('VpcLimitExceeded'));

  const { ready, entries } = JSON.parse((await status(['-n', 'shared', '--json'])).stdout);
  const cause = {
    group: 'ec2.services.k8s.aws',
    kind: 'VPC',
    namespace: 'shared',
    name: 'main',
    message: 'VpcLimitExceeded',
  };
  expect(ready).toBe(false);
  expect(entries).toMatchObject([
    { type: 'database', name: 'a', state: 'failed', cause },
    { type: 'database', name: 'b', state: 'failed', cause },
    { type: 'network', name: 'spare', state: 'ready' },
  ]);
  expect(await status(['-n', 'shared', 'spare'])).toMatchObject({ code: 0, headline: 'network shared/spare: ready' });
  expect(await status(['-n', 'shared', 'spare', 'c'])).toMatchObject({
    code: 1,
    stderr: 'no database named c in namespace shared\n',
  });
});

test('an instance written by hand is shown, with what it refers to in vain', async () => {
  await api.createNamespace('default');
  await api.apply({
    ...ref('rds.services.k8s.aws/v1alpha1', 'DBInstance', 'legacy', 'default'),
    spec: { dbInstanceIdentifier: 'a', dbInstanceClass: 'b', engine: 'c', dbSubnetGroupRef: { from: { name: 'typo' } } },
  });
  expect((await status([])).headline).toBe('database default/legacy: waiting - DBSubnetGroup typo: does not exist');
  expect((await status(['-A'])).stdout).toContain('database default/legacy: waiting');
});

test('only a terminal gets colour', async () => {
  await deliver('colour', orders(KCC));
  expect((await status(['-n', 'colour'], { isTTY: true })).headline).toContain('\u001b[33mwaiting\u001b[39m');
  expect((await status(['-n', 'colour'], { isTTY: true, env: { NO_COLOR: '1' } })).stdout).not.toContain('\u001b');
  expect((await status(['-n', 'colour'])).stdout).not.toContain('\u001b');
});

test('ten databases take as many list requests as one', async () => {
  const reads = async () => {
    const metrics: string = await api.request('GET', '/metrics');
    const counts = metrics.matchAll(
      /^apiserver_request_total\{.*scope="(?:namespace|resource)".*verb="(?:LIST|GET)".* (\d+)$/gm,
    );
    const ours = [...counts].filter(([line]) => /k8s\.aws|cnrm|resource="(jobs|secrets)"/.test(line));
    return ours.reduce((sum, [, count]) => sum + Number(count), 0);
  };
  const cost = async (count: number) => {
    await deliver(`many-${count}`, (chart) =>
      Array.from({ length: count }, (_, index) => orders(KCC, {}, `db${index}`)(chart)),
    );
    const before = await reads();
    expect(JSON.parse((await status(['-n', `many-${count}`, '--json'])).stdout).entries).toHaveLength(count);
    return (await reads()) - before;
  };
  const one = await cost(1);
  expect(one).toBeGreaterThan(10);
  expect(await cost(10)).toBe(one);
});

/** A kubectl that runs these lines of shell first. */
function kubectlAfter(lines: string) {
  const folder = folderWith({ kubectl: `#!/bin/sh\n${lines}\nPATH=\${PATH#*:} exec kubectl "$@"\n` });
  chmodSync(join(folder, 'kubectl'), 0o755);
  return { PATH: `${folder}:${process.env.PATH}` };
}

test("a name reads only that database's objects, and a shared network only where it has one", async () => {
  const { objects } = await deliver('named', (chart) => {
    const network = new Network(chart, 'shared', { cloud: ACK });
    orders(ACK)(chart).addUser('web', { access: SqlAccess.READ_ONLY });
    orders(ACK, { network }, 'billing')(chart);
    orders(ACK, { network }, 'search')(chart);
  });
  await makeReady(objects);
  const all = JSON.parse((await status(['-n', 'named', '--json'])).stdout).entries;
  for (const [name, unread] of [['orders', /"(billing|search|shared)"/], ['billing', /"(orders|search)"/]] as const) {
    const log = join(folderWith(), 'read');
    const env = kubectlAfter(`PATH=\${PATH#*:} kubectl "$@" >> ${log} 2>&1`);
    const { entries } = JSON.parse((await status([name, '-n', 'named', '--json'], { env })).stdout);
    expect(entries).toEqual(all.filter((entry) => entry.name === name));
    expect(readFileSync(log, 'utf8')).toContain(`"${name}"`);
    expect(readFileSync(log, 'utf8')).not.toMatch(unread);
  }
});

describe('a claim', () => {
  const claim = ref(`${GROUP}/v1alpha1`, 'CloudDatabase', 'orders', 'claims');

  beforeAll(async () => {
    const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } };
    await api.installCrds([
      {
        ...ref('apiextensions.k8s.io/v1', 'CustomResourceDefinition', `clouddatabases.${GROUP}`),
        spec: {
          group: GROUP,
          scope: 'Namespaced',
          names: { kind: 'CloudDatabase', plural: 'clouddatabases' },
          versions: [{ name: 'v1alpha1', served: true, storage: true, schema, subresources: { status: {} } }],
        },
      },
    ]);
    const { objects, one } = await deliver('claims', orders(ACK));
    await api.delete(one('Job'));
    await makeReady(objects.filter(({ kind }) => kind !== 'Job'));
    await api.patchStatus(one('DBInstance'), terminal('no such version'));
    await api.apply(claim);
    await api.patchStatus(claim, {
      conditions: [{ type: 'DatabaseHealthy', status: 'False', reason: 'Failed', message: 'quoted' }],
    });
  });

  test('is found in its own group, and leads the objects composed for it', async () => {
    const { stdout } = await status(['-n', 'claims']);
    expect(stdout).toMatch(
      /^database claim claims\/orders: failed - DBInstance orders: no such version\n( {2}.*\n)+├─ CloudDatabase orders /,
    );
  });

  test('is shown alone to someone who may list nothing else, and not at all to someone with no rights', async () => {
    const rbac = (kind: string) => ref('rbac.authorization.k8s.io/v1', kind, 'developer', 'claims');
    await api.apply(ref('v1', 'ServiceAccount', 'developer', 'claims'));
    const args = [
      '-n',
      'claims',
      '--kubeconfig',
      plane.writeKubeconfig('developer', await api.accessOf('claims', 'developer')),
    ];
    expect(await status(args)).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(/^error: you have no permission to list any/),
    });

    await api.applyAll([
      { ...rbac('Role'), rules: [{ apiGroups: [GROUP], resources: ['*'], verbs: ['list'] }] },
      {
        ...rbac('RoleBinding'),
        roleRef: { kind: 'Role', name: 'developer' },
        subjects: [{ kind: 'ServiceAccount', name: 'developer' }],
      },
    ]);
    await eventually(async () => expect((await status(args)).code).toBe(1));
    const { headline, stderr } = await status(args, { env: kubectlAfter('echo "plugin: a new version is out" >&2') });
    expect(headline).toBe('database claim claims/orders: failed - CloudDatabase orders: quoted');
    expect(stderr).toMatch(
      /^not shown, since you have no permission to list them: \d+ kinds of cloud resource, jobs, secrets\n$/,
    );
  });
});

describe('--wait', () => {
  test('reports progress through a failure that passes and an API server that restarts', async () => {
    const { objects, one } = await deliver('wait', orders(ACK));
    await api.patchStatus(one('DBInstance'), terminal('for now'));
    let stderr = '';
    const waiting = run(['status', '-n', 'wait', '--wait', '--timeout', '4m'], {
      stdin: Readable.from([]),
      stdout: { write: () => {} },
      stderr: { write: (text: string) => (stderr += text) },
      env: { PATH: process.env.PATH, HOME: plane.dir, KUBECONFIG: plane.kubeconfig },
    });
    await eventually(() =>
      expect(stderr).toMatch(/^\[\d+:\d\d\] database wait\/orders: failed - DBInstance orders: for now\n/),
    );
    await plane.restartApiServer(() => eventually(() => expect(stderr).toContain('; trying again')));
    await makeReady(objects);
    expect(await waiting).toBe(0);
    expect(stderr).toMatch(/database wait\/orders: ready\n$/);
    expect(stderr.match(/for now/g)).toHaveLength(1);
  });

  test('ends at the timeout, at a failed Job, and with --fail-fast at any failure', async () => {
    const { one } = await deliver('ends', orders(ACK));
    const timedOut = await status(['-n', 'ends', '--wait', '--timeout', '1s', '--json']);
    expect([timedOut.code, JSON.parse(timedOut.stdout).warnings]).toEqual([1, ['still not ready after 1s']]);

    await api.patchStatus(one('DBInstance'), terminal('no such version'));
    const failed = { code: 1, headline: 'database ends/orders: failed - DBInstance orders: no such version' };
    expect(await status(['-n', 'ends', '--wait', '--fail-fast'])).toMatchObject(failed);
    await endJob(api, one('Job'), 'Failed');
    expect(await status(['-n', 'ends', '--wait'])).toMatchObject(failed);
  });
});

test('an empty namespace is a finding, and a cluster that cannot be read is an error', async () => {
  expect(await status(['-n', 'empty'])).toMatchObject({ code: 1, stdout: '', stderr: 'no databases in namespace empty\n' });
  const unknown = await status(['--context', 'nowhere']);
  expect(unknown).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(/^error: kubectl cannot read .*nowhere/),
  });
  const down = plane.writeKubeconfig('down', { ...api.access, server: `https://127.0.0.1:${await freePort()}` });
  expect(await status(['--kubeconfig', down])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^error: .*refused.*\n$/),
  });
});
