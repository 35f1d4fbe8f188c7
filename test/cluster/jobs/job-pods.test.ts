// The real Job controller and admission make the pods. What a scheduler and a kubelet would report is written by hand.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { ApiObject, JsonPatch } from 'cdk8s';
import { CLOUD_ERROR, CLOUDS, logged, ofKind, READER_HOST, Stack, synth } from '../support';
import { ControlPlane, eventually, freePort, KubeObject, ref, startJob } from '../../support';
import { vpc } from '../../support/synth';
import { cli } from '../../unit/cli/cli';
import { crdPaths } from '../../../scripts/crds';
import { Credentials, Database, Engine } from '../../../src';

const ACK = { cloud: CLOUDS.ack, network: vpc };

let plane: ControlPlane;

beforeAll(async () => {
  plane = await ControlPlane.start({ crds: crdPaths(/^(rds|ec2)-controller/) });
  const flags = ['--controllers=job,resourcequota,serviceaccount', '--leader-elect=false', '--secure-port=0'];
  await plane.program('job-controller', 'kube-controller-manager', [`--kubeconfig=${plane.kubeconfig}`, ...flags])
    .start(() => plane.api.get(ref('v1', 'ServiceAccount', 'default', 'default')));
}, 600_000);
afterAll(() => plane?.stop());

async function status(namespace: string, ...args: string[]) {
  const env = { PATH: process.env.PATH, HOME: plane.dir, KUBECONFIG: plane.kubeconfig };
  const { code, stdout } = await cli(['status', '-n', namespace, ...args], { env });
  return { code, stdout, headline: stdout.split('\n')[0] };
}

function podOf(job: KubeObject): Promise<KubeObject> {
  return eventually(async () => {
    const pods = await plane.api.list('v1', 'Pod', job.metadata.namespace);
    return plane.api.get(pods.find(({ metadata }) => metadata.labels['job-name'] === job.metadata.name)!);
  });
}

function containerIs(pod: KubeObject, phase: string, state: object) {
  const container = { name: 'writer', image: 'node', imageID: '', ready: false, restartCount: 0, state };
  return plane.api.patchStatus(pod, { phase, conditions: [], containerStatuses: [container] });
}

async function limit(namespace: string, hard: Record<string, string>): Promise<void> {
  const quota = await plane.api.apply({ ...ref('v1', 'ResourceQuota', 'quota', namespace), spec: { hard } });
  await eventually(
    async () => expect(Object.keys((await plane.api.get(quota)).status.used)).toHaveLength(Object.keys(hard).length),
  );
}

function orders(namespace: string, props = {}, edit = (_: Database) => {}): KubeObject[] {
  return synth(namespace, (chart) => edit(new Database(chart, 'orders', { ...ACK, engine: Engine.postgres('16'), ...props })));
}

const kubectlApply = (items: KubeObject[]) => plane.kubectl(
  ['apply', '-f', '-'],
  JSON.stringify({ apiVersion: 'v1', kind: 'List', items }),
);

test('the pod passes a quota, a LimitRange and restricted Pod Security, and a patched one is applied beside it', async () => {
  const namespace = await plane.api.createNamespace('strict', { 'pod-security.kubernetes.io/enforce': 'restricted' });
  await limit(namespace, { 'requests.cpu': '1', 'requests.memory': '1Gi', 'limits.cpu': '1', 'limits.memory': '1Gi' });
  const limits = [{ type: 'Pod', min: { cpu: '50m', memory: '52Mi' } }];
  await plane.api.apply({ ...ref('v1', 'LimitRange', 'floor', namespace), spec: { limits } });
  await kubectlApply(orders(namespace));
  await podOf(ofKind(orders(namespace), 'Job'));

  const patched = orders(namespace, { jobs: { imagePullSecrets: ['registry'] } }, ({ node }) =>
    ApiObject.of(node.findChild('writer')).addJsonPatch(JsonPatch.add('/spec/template/spec/dnsPolicy', 'Default')));
  await kubectlApply(patched);
  expect((await podOf(ofKind(patched, 'Job'))).spec).toMatchObject(
    { imagePullSecrets: [{ name: 'registry' }], dnsPolicy: 'Default' },
  );
});

describe('status names', () => {
  test('a pod that is not admitted', async () => {
    const namespace = await plane.api.createNamespace('full');
    await limit(namespace, { 'limits.cpu': '100m' });
    await plane.api.applyAll(orders(namespace));
    await eventually(async () =>
      expect((await status(namespace)).headline).toMatch(
        /failed - Job orders-writer-\w+: the API server refuses its pod: exceeded quota/,
      ));
  });

  test('a pod that cannot be scheduled, and one whose image cannot be pulled', async () => {
    const { namespace, objects } = await Stack.create(plane, ACK);
    const pod = await podOf(ofKind(objects, 'Job'));
    const message = '0/3 nodes are available: 3 node(s) had untolerated taint {pool: gpu}';
    await plane.api.patchStatus(
      pod,
      { conditions: [{ type: 'PodScheduled', status: 'False', reason: 'Unschedulable', message }] },
    );
    expect((await status(namespace)).headline).toContain(`the pod ${pod.metadata.name} cannot be scheduled: ${message}`);

    await containerIs(pod, 'Pending', { waiting: { reason: 'ImagePullBackOff', message: 'Back-off pulling image "node"' } });
    expect((await status(namespace)).headline).toMatch(/failed - Job orders-writer-\w+: .* cannot start: Back-off pulling image/);
  });

  test('a pod that cannot reach the API server, by what its script logs', async () => {
    const { namespace, objects } = await Stack.create(plane, ACK);
    const job = ofKind(objects, 'Job');
    const writer = await startJob(plane, job, { KUBERNETES_SERVICE_PORT: `${await freePort()}` });
    await logged(writer, 'NetworkPolicy');

    const [key, cert] = ['key', 'crt'].map((end) => readFileSync(join(plane.dir, `apiserver.${end}`)));
    const kubelet = createServer({ key, cert }, (_, response) => response.end(writer.log().trim().split('\n').pop()));
    await once(kubelet.listen(0, '127.0.0.1').unref(), 'listening');
    await plane.api.patchStatus(await plane.api.apply(ref('v1', 'Node', 'node')), {
      addresses: [{ type: 'InternalIP', address: '127.0.0.1' }],
      daemonEndpoints: { kubeletEndpoint: { Port: (kubelet.address() as AddressInfo).port } },
    });
    const pod = await podOf(job);
    const { name } = pod.metadata;
    await plane.api.request(
      'POST',
      `/api/v1/namespaces/${namespace}/pods/${name}/binding`,
      { metadata: { name }, target: { name: 'node' } },
    );
    await containerIs(pod, 'Running', { running: {} });
    expect((await status(namespace)).headline).toMatch(/failed - Job \S+ its pod cannot reach the API server .*NetworkPolicy/);
    await writer.stop();
    kubelet.close().closeAllConnections();
  });

  async function complete(stack: Stack): Promise<void> {
    await stack.complete();
    const job = ofKind(stack.objects, 'Job');
    await containerIs(await podOf(job), 'Succeeded', { terminated: { exitCode: 0 } });
    await eventually(async () => expect((await plane.api.get(job)).status.completionTime).toBeDefined());
  }

  test('the command that completes the Secret after a return to an earlier spec', async () => {
    const stack = await Stack.create(plane, { ...ACK, readReplicas: 1 });
    await complete(stack);
    const replica = stack.objects.filter(({ metadata }) => /-(replica-1|reader-host)$/.test(metadata.name));
    await stack.apply({ readReplicas: 0 });
    await Promise.all(replica.map((object) => plane.api.delete(object)));
    await complete(stack);
    expect((await status(stack.namespace)).stdout).toMatch(/^database \S+ ready/);

    await stack.apply({ readReplicas: 1 });
    const { code, headline } = await status(stack.namespace);
    const command = `delete job -n ${stack.namespace} ${ofKind(stack.objects, 'Job').metadata.name}`;
    expect([code, headline]).toEqual([1, expect.stringContaining('lacks reader-host, though its Job has finished')]);
    expect(headline).toContain(`kubectl ${command}, then apply`);

    await plane.kubectl(command.split(' '));
    await Promise.all((await plane.api.list('v1', 'Pod', stack.namespace)).map((pod) => plane.api.delete(pod)));
    await stack.apply();
    await complete(stack);
    expect([(await status(stack.namespace)).code, (await stack.secret())['reader-host']]).toEqual([0, READER_HOST]);
  });

  test('a key that a pod needs and the Secret lacks', async () => {
    const stack = await Stack.create(plane, ACK);
    await complete(stack);
    const name = 'orders-connection';
    const env = [{ key: 'uri' }, { key: 'reader-host' }, { key: 'extra', optional: true }]
      .map((source, index) => ({ name: `V${index}`, valueFrom: { secretKeyRef: { name, ...source } } }));
    const volumes = [{ name: 'ca', secret: { secretName: name, items: [{ key: 'other.crt', path: 'ca.crt' }] } }];
    await plane.api.apply(
      { ...ref('v1', 'Pod', 'web', stack.namespace), spec: { containers: [{ name: 'web', image: 'web', env }], volumes } },
    );
    expect((await status(stack.namespace)).headline).toMatch(
      /failed - Secret \S+ lacks reader-host, other.crt, which the pod web needs$/,
    );
  });
});

test.each([
  ['a generated password', undefined, 'orders-connection', 'password'],
  ["the user's own", Credentials.fromSecret('mine', { key: 'pw' }), 'mine', 'pw'],
])("status masks %s in the cloud's message", async (_, credentials, name, key) => {
  const stack = await Stack.create(plane, { ...ACK, credentials });
  await plane.api.apply(
    { ...ref('v1', 'Secret', name, stack.namespace), stringData: { [key]: 's3cr#t "x"' } },
    { fieldManager: 'other' },
  );
  await stack.report('failed', { message: `${CLOUD_ERROR} (sent s3cr#t "x")` });
  for (const format of [[], ['--json']]) {
    const { stdout } = await status(stack.namespace, ...format);
    expect(stdout).toContain('(sent ***)');
    expect(stdout).not.toContain('s3cr');
  }
});

test('status --wait ends once a failure has lasted as long as the Job says that the controller may need', async () => {
  const impatient = (_, { node }: Database) => {
    const job = ApiObject.of(node.findChild('writer'));
    const { env } = job.toJson().spec.template.spec.containers[0];
    const index = env.findIndex(({ name }) => name === 'CONFIG');
    const value = JSON.stringify({ ...JSON.parse(env[index].value), patienceSeconds: 1 });
    job.addJsonPatch(JsonPatch.replace(`/spec/template/spec/containers/0/env/${index}/value`, value));
  };
  const stack = await Stack.create(plane, ACK, impatient);
  await stack.report('failed');
  const { code, stdout } = await status(stack.namespace, '--wait', '--timeout', '4m', '--json');
  expect([code, JSON.parse(stdout).warnings]).toEqual([1, []]);
});
