/** A claim written by hand, on the real Crossplane and the real kro, with a local offering and a real PostgreSQL. */
import { execFile } from 'node:child_process';
import { connect, createServer, Server } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { ClaimRuntime, Cloud, DatabasePlatform } from 'cdk8s-cloud-database';
import { Crossplane } from '../support/crossplane';
import { installOnKro, KRO } from '../support/kro';
import { synthesize } from '../support/scenario';
import { requireLoopbackOnly } from '../support/upstream';
import { endJob } from '../../cluster/gitops/support/job-runner';
import { condition, ControlPlane, eventually, KubeObject, ref } from '../../support';
import { Node } from '../../support/node';
import { Pod } from '../../support/pod';
import { cli } from '../../support/status-cli';

const TEXT = "it's $(HOME) ${x} {{ y }} \\ \"z\"";

let plane: ControlPlane;
let node: Node;

const platform = (runtime: ClaimRuntime) => synthesize(undefined, (chart) =>
  new DatabasePlatform(chart, 'databases', {
    group: `${runtime}.example.com`,
    runtime,
    offerings: [{ cloud: Cloud.local() }],
    jobs: { assignedUser: true, networkPolicy: true, annotations: { note: TEXT } },
  }));

beforeAll(async () => {
  requireLoopbackOnly();
  jest.spyOn(console, 'warn').mockImplementation(() => {});
  plane = await ControlPlane.start({ controllerManager: true });
  node = await Node.start(plane);
  await (await Crossplane.start(plane)).install(platform(ClaimRuntime.CROSSPLANE));
  await (KRO && installOnKro(plane, platform(ClaimRuntime.KRO)));
});
afterAll(async () => {
  await node?.stop();
  await plane?.stop();
});

/** A namespace whose Jobs are run, and whose server is at an address of its own, on the port of its Secret. */
class Tenant {
  private readonly pods = new Map<string, Pod>();
  private readonly forwarder: Server;
  private stopped = false;
  private readonly loop = this.runJobs();

  constructor(readonly namespace: string, private readonly group: string, private readonly address: string) {
    this.forwarder = createServer(async (client) => {
      const server = connect(await node.portOf(namespace, 'orders-db'), '127.0.0.1');
      [client, server].forEach((socket) => socket.on('error', () => [client, server].forEach((each) => each.destroy())));
      client.pipe(server).pipe(client);
    }).listen(5432, address);
  }

  apply(spec: object): Promise<KubeObject> {
    const claim = ref(`${this.group}/v1alpha1`, 'CloudDatabase', 'orders', this.namespace);
    return plane.api.apply({ ...claim, spec: { engine: 'postgresql', version: '16', removalPolicy: 'destroy', ...spec } });
  }

  /** Applies the claim, and gives it the first time that it is in this state for that spec. */
  async reach(spec: object, reason = 'Ready'): Promise<KubeObject> {
    const claim = await this.apply(spec);
    return eventually(async () => {
      const live = await plane.api.get(claim);
      // Crossplane writes the status's fields first, and the conditions after them.
      const { observedGeneration, message } = live.status ?? {};
      const isCurrent = observedGeneration >= claim.metadata.generation &&
        (message === undefined || message === condition(live, 'DatabaseHealthy')?.message);
      if (!isCurrent || condition(live, 'DatabaseHealthy')?.reason !== reason) {
        throw new Error(`${JSON.stringify(live.status)}\n${[...this.pods.values()].map((pod) => pod.log()).join('')}`);
      }
      return live;
    }, { timeoutSeconds: 240 });
  }

  async logins({ status }: KubeObject): Promise<Record<string, Record<string, string>>> {
    return Object.fromEntries(await Promise.all(status.users.map(async ({ name, secretName }) =>
      [name, await plane.api.secret(this.namespace, secretName)])));
  }

  async query({ uri }: Record<string, string>, sql: string): Promise<string> {
    const env = { PATH: process.env.PATH, PGHOSTADDR: this.address };
    return (await promisify(execFile)('psql', ['-XAtqw', '-vON_ERROR_STOP=1', uri, '-c', sql], { env })).stdout.trim();
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await this.loop;
    await Promise.all([...this.pods.values()].map((pod) => pod.remove()));
    this.forwarder.close();
  }

  private async runJobs(): Promise<void> {
    for (await sleep(0); !this.stopped; await sleep(500)) {
      const jobs = await plane.api.list('batch/v1', 'Job', this.namespace);
      for (const listed of jobs.filter(({ metadata }) => !metadata.deletionTimestamp && !this.pods.has(metadata.uid))) {
        const job = { ...listed, apiVersion: 'batch/v1', kind: 'Job' };
        // Its account or its ConfigMap may not be there yet.
        const pod = await Pod.create(plane.api, job, { env: { PGHOSTADDR: this.address } }).catch(() => undefined);
        if (pod) {
          this.pods.set(job.metadata.uid, pod);
          void pod.run().then((code) => endJob(plane.api, job, code === 0 ? 'Complete' : 'Failed')).catch(() => {});
        }
      }
    }
  }
}

const RUNTIMES = [[ClaimRuntime.CROSSPLANE, '127.0.0.2'], ...(KRO ? [[ClaimRuntime.KRO, '127.0.0.3']] : [])];

test.concurrent.each(RUNTIMES)('on %s, users work through an addition, a rotation and a removal', async (runtime, address) => {
  const tenant = new Tenant(await plane.api.createNamespace(runtime), `${runtime}.example.com`, address);
  try {
    const migrator = { name: 'migrator', access: 'owner' };
    const web = { name: 'web', access: 'read-write', settings: { application_name: TEXT } };
    const spec = { extensions: ['pg_trgm'], databases: [{ name: 'search', extensions: ['citext'] }] };

    const first = await tenant.logins(await tenant.reach({ ...spec, users: [migrator, web] }));
    await tenant.query(first.migrator, 'CREATE TABLE t (a text); CREATE INDEX ON t USING gin (a gin_trgm_ops)');
    await tenant.query(first.web, "INSERT INTO t VALUES ('x')");
    const settings = await tenant.query(first.web, 'SELECT unnest(setconfig) FROM pg_db_role_setting');
    expect(settings.split('\n')).toContain(`application_name=${TEXT}`);
    await expect(tenant.query(first.web, 'DROP TABLE t')).rejects.toThrow('must be owner');

    const policy = (name: string) => plane.api.get(ref('networking.k8s.io/v1', 'NetworkPolicy', name, tenant.namespace));
    const [egress, ingress] = [await policy('orders.jobs'), await policy('orders-db')];
    const [server] = await plane.api.list('apps/v1', 'StatefulSet', tenant.namespace);
    const jobs = await plane.api.list('batch/v1', 'Job', tenant.namespace);
    expect(jobs).not.toEqual([]);
    expect(server.spec.template.metadata.labels).toMatchObject(ingress.spec.podSelector.matchLabels);
    for (const { spec: { template } } of [server, ...jobs]) {
      expect(template.metadata).toMatchObject({ labels: egress.spec.podSelector.matchLabels, annotations: { note: TEXT } });
      expect(template.spec.securityContext.runAsUser).toBeUndefined();
    }

    const reader = { name: 'search_bi', access: 'read-only', database: 'search' };
    const rotated = { ...web, passwordGeneration: 1 };
    const claim = await tenant.reach({ ...spec, users: [migrator, rotated, reader] });
    const second = await tenant.logins(claim);
    expect(claim.status.users.map(({ secretName }) => secretName))
      .toEqual(['orders.migrator-connection', 'orders.web-connection', 'orders.search-bi-connection']);
    expect(await tenant.query(second.search_bi, "SELECT current_database(), 'A'::citext = 'a'")).toBe('search|t');
    expect(second.migrator.password).toBe(first.migrator.password);
    expect(second.web.password).not.toBe(first.web.password);
    for (const login of [first.web, second.web]) {
      expect(await tenant.query(login, 'SELECT a FROM t')).toBe('x');
    }

    const env = { PATH: process.env.PATH, HOME: plane.dir, KUBECONFIG: plane.kubeconfig };
    const { stdout, code } = await cli(['status', 'orders', '-n', tenant.namespace], { env });
    expect(stdout).toMatch(/^database claim .*: ready\n[^]*Secret orders\.web-connection +ready/);
    expect(code).toBe(0);

    // The Job may fill its own Secrets and read the master's, and no others.
    const role = await plane.api.get(ref('rbac.authorization.k8s.io/v1', 'Role', 'orders.users', tenant.namespace));
    const names = role.rules.filter(({ resources }) => resources.includes('secrets')).map(({ resourceNames }) => resourceNames);
    expect(names).toEqual([['orders-connection'], ['orders.users', ...claim.status.users.map(({ secretName }) => secretName)]]);

    await tenant.reach({ ...spec, users: [migrator, reader] });
    await expect(tenant.query(second.web, 'SELECT 1')).rejects.toThrow(/authentication failed|not permitted to log in/);
    await eventually(async () =>
      expect(await plane.api.find(ref('v1', 'Secret', 'orders.web-connection', tenant.namespace))).toBeUndefined());

    // With all three fields gone, the last users are locked too, and the data stays.
    await tenant.reach({});
    await expect(tenant.query(second.migrator, 'SELECT 1')).rejects.toThrow(/authentication failed|not permitted to log in/);
    const master = await plane.api.secret(tenant.namespace, 'orders-connection');
    expect(await tenant.query(master, 'SELECT a FROM t')).toBe('x');

    // A login that someone else made is not taken over, and the claim is not Ready without it.
    await tenant.query(master, 'CREATE ROLE taken_a LOGIN');
    const failed = await tenant.reach({ users: [{ name: 'taken', access: 'read-only' }] }, 'Failed');
    expect(condition(failed, 'DatabaseHealthy')!.message).toContain('Job orders-logins-');
    expect(condition(failed, 'Ready')!.status).toBe('False');
  } finally {
    await tenant.stop();
  }
});
