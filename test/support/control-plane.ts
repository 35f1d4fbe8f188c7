import { execFile } from 'node:child_process';
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Yaml } from 'cdk8s';
import { Access, KubeApi, ref } from './kube-api';
import { answers, freePort, Program } from './program';

export interface ControlPlaneOptions {
  /** Files of CRDs to install. */
  readonly crds?: string[];
  /** Also runs garbage collection, namespace deletion and ClusterRole aggregation. */
  readonly controllerManager?: boolean;
}

/** A real etcd and kube-apiserver on loopback, with RBAC, ServiceAccount tokens and Pod Security. It has no nodes. */
export class ControlPlane {
  static async start(options: ControlPlaneOptions = {}): Promise<ControlPlane> {
    const plane = new ControlPlane();
    try {
      await plane.startApiServer(await plane.startEtcd());
      await plane.api.installCrds((options.crds ?? []).flatMap((file) => Yaml.load(file)));
      if (options.controllerManager) {
        await plane.startControllerManager();
      }
    } catch (error) {
      await plane.stop();
      throw error;
    }
    return plane;
  }

  /** A scratch folder that goes with the control plane. It holds every program's log. */
  readonly dir = mkdtempSync(join(tmpdir(), 'control-plane-'));
  /** An administrator's client. */
  api!: KubeApi;
  /** The path of an administrator's kubeconfig. */
  kubeconfig!: string;
  private apiServer!: Program;
  private readonly programs: Program[] = [];

  private constructor() {}

  /** A program, not yet started, that is stopped with the control plane. */
  program(name: string, command: string, args: string[], env?: Record<string, string>): Program {
    const program = new Program(command, args, { logFile: join(this.dir, `${name}.log`), env });
    this.programs.push(program);
    return program;
  }

  /** Runs kubectl as the administrator and gives its output. A failure rejects, with `stderr` in the message. */
  async kubectl(args: string[], input = ''): Promise<{ stdout: string; stderr: string }> {
    const flags = [`--kubeconfig=${this.kubeconfig}`, `--cache-dir=${join(this.dir, 'kubectl-cache')}`];
    const run = promisify(execFile)('kubectl', [...flags, ...args], { maxBuffer: Infinity });
    // kubectl may exit before it has read its input. Its exit code reports that better than a broken pipe.
    run.child.stdin!.on('error', () => {}).end(input);
    return run;
  }

  /** Writes a kubeconfig for the given access, and returns its path. */
  writeKubeconfig(name: string, { server, ca, token }: Access): string {
    const path = join(this.dir, `${name}.kubeconfig`);
    const config = {
      apiVersion: 'v1',
      kind: 'Config',
      clusters: [{ name, cluster: { server, 'certificate-authority-data': Buffer.from(ca).toString('base64') } }],
      users: [{ name, user: { token } }],
      contexts: [{ name, context: { cluster: name, user: name } }],
      'current-context': name,
    };
    writeFileSync(path, JSON.stringify(config), { mode: 0o600 });
    return path;
  }

  /** Kills the API server, runs `whileDown`, and brings it back on the same port with the same data. */
  async restartApiServer(whileDown?: () => unknown): Promise<void> {
    await this.apiServer.stop();
    try {
      await whileDown?.();
    } finally {
      await this.apiServer.start(() => this.api.request('GET', '/readyz'));
    }
  }

  /** Stops every program. With KEEP_LOGS set, the scratch folder stays. */
  async stop(): Promise<void> {
    this.api?.close();
    await Promise.all(this.programs.map((program) => program.stop()));
    if (!process.env.KEEP_LOGS) {
      rmSync(this.dir, { recursive: true, force: true });
    }
  }

  private async startEtcd(): Promise<string> {
    const clients = `http://127.0.0.1:${await freePort()}`;
    const peers = `http://127.0.0.1:${await freePort()}`;
    const etcd = this.program('etcd', 'etcd', [
      `--data-dir=${join(this.dir, 'etcd')}`,
      `--listen-client-urls=${clients}`,
      `--advertise-client-urls=${clients}`,
      `--listen-peer-urls=${peers}`,
      `--initial-advertise-peer-urls=${peers}`,
      `--initial-cluster=default=${peers}`,
      '--unsafe-no-fsync',
    ]);
    await etcd.start(answers(`${clients}/health`));
    return clients;
  }

  private async startApiServer(etcd: string): Promise<void> {
    const port = await freePort();
    const token = randomUUID();
    const tokens = join(this.dir, 'tokens.csv');
    const signingKey = join(this.dir, 'service-accounts.key');
    const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
    writeFileSync(tokens, `${token},admin,admin,system:masters\n`);
    writeFileSync(signingKey, privateKey.export({ type: 'sec1', format: 'pem' }));

    const flags = [
      `--etcd-servers=${etcd}`,
      '--bind-address=127.0.0.1',
      '--advertise-address=127.0.0.1',
      `--secure-port=${port}`,
      `--cert-dir=${this.dir}`,
      `--token-auth-file=${tokens}`,
      '--authorization-mode=RBAC',
      '--service-account-issuer=https://kubernetes.default.svc',
      `--service-account-key-file=${signingKey}`,
      `--service-account-signing-key-file=${signingKey}`,
      '--service-cluster-ip-range=10.96.0.0/24',
      // The `kubernetes` Service may not point at a loopback address.
      '--endpoint-reconciler-type=none',
      '--enable-priority-and-fairness=false',
    ];
    this.apiServer = this.program('kube-apiserver', 'kube-apiserver', flags, { GOGC: '400' });
    await this.apiServer.start(async () => {
      this.api?.close();
      // The server signs its own certificate, and writes it with its authority.
      const ca = readFileSync(join(this.dir, 'apiserver.crt'), 'utf8');
      this.api = new KubeApi({ server: `https://127.0.0.1:${port}`, ca, token });
      await this.api.request('GET', '/readyz');
      await this.api.get(ref('v1', 'Namespace', 'default'));
    });
    this.kubeconfig = this.writeKubeconfig('admin', this.api.access);
  }

  private async startControllerManager(): Promise<void> {
    const manager = this.program('kube-controller-manager', 'kube-controller-manager', [
      `--kubeconfig=${this.kubeconfig}`,
      '--controllers=garbagecollector,namespace,serviceaccount,clusterrole-aggregation',
      '--leader-elect=false',
      '--secure-port=0',
    ]);
    await manager.start(() => this.api.get(ref('v1', 'ServiceAccount', 'default', 'default')));
  }
}
