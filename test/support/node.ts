import { chmodSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ControlPlane } from './control-plane';
import { KubeObject } from './kube-api';
import { Pod } from './pod';
import { freePort } from './program';
import { toolsFolder } from './server-programs';

/** initdb needs a user with a name, and the images' own exists only in them. */
const NOBODY = { runAsUser: 65534, runAsGroup: 65534 };

interface Running {
  readonly uid: string;
  readonly pod: Pod;
  /** The exit of its server, or of an init container that failed. */
  exit?: Promise<unknown>;
  initialized?: boolean;
  ready?: boolean;
}

/**
 * Runs the servers of `Cloud.local()`. Kubernetes' own StatefulSet controller makes the pods and volume claims; this
 * stands in for the kubelet, which runs each pod's commands and probes, refreshes its Secret and reports its readiness.
 *
 * A volume claim is a folder, and a server listens on a free port of loopback in place of its Service.
 */
export class Node {
  /** The control plane needs its `controllerManager`. */
  static async start(plane: ControlPlane): Promise<Node> {
    const flags = ['--controllers=statefulset,pvc-protection,root-ca-cert-publisher', '--leader-elect=false', '--secure-port=0'];
    await plane.program(
      'statefulset-controller',
      'kube-controller-manager',
      [`--kubeconfig=${plane.kubeconfig}`, ...flags],
    ).start();
    return new Node(plane);
  }

  private readonly dir = mkdtempSync(join(tmpdir(), 'node-'));
  private readonly running = new Map<string, Running>();
  private readonly ports = new Map<string, number>();
  private readonly errors = new Map<string, string>();
  private readonly loop: Promise<void>;
  private stopped = false;

  private constructor(private readonly plane: ControlPlane) {
    chmodSync(this.dir, 0o755);
    this.loop = this.watch();
  }

  /** The port of 127.0.0.1 that stands for a StatefulSet's Service. */
  async portOf(namespace: string, statefulSet: string): Promise<number> {
    const key = `${namespace}/${statefulSet}-0`;
    if (!this.ports.has(key)) {
      const port = await freePort();
      this.ports.set(key, this.ports.get(key) ?? port);
    }
    return this.ports.get(key)!;
  }

  /** What a StatefulSet's pod has printed, or else why it cannot start. */
  log(namespace: string, statefulSet: string): string {
    const key = `${namespace}/${statefulSet}-0`;
    return this.running.get(key)?.pod.log() ?? this.errors.get(key) ?? 'there is no pod';
  }

  /** Kills a server outright, as running out of memory does. It is then started again in the same pod. */
  async crash(namespace: string, statefulSet: string): Promise<void> {
    await this.running.get(`${namespace}/${statefulSet}-0`)!.pod.kill();
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await this.loop;
    await Promise.all([...this.running.values()].map(({ pod }) => this.end(pod)));
    rmSync(this.dir, { recursive: true, force: true, maxRetries: 5 });
  }

  private async watch(): Promise<void> {
    for (; !this.stopped; await sleep(500)) {
      const objects = await this.plane.api.list('v1', 'Pod').catch(() => undefined);
      for (const [key, { uid, pod }] of objects ? this.running : []) {
        if (!objects!.some(({ metadata }) => metadata.uid === uid)) {
          await this.end(pod);
          this.running.delete(key);
        }
      }
      const servers = (objects ?? []).filter(({ metadata }) => metadata.labels?.['cdk8s-cloud-database/server']);
      await Promise.all(servers.map(async (object) => {
        const key = `${object.metadata.namespace}/${object.metadata.name}`;
        await this.sync(key, { ...object, apiVersion: 'v1', kind: 'Pod' }).catch((error) => this.errors.set(key, String(error)));
      }));
    }
  }

  /** PostgreSQL's children leave its process group, and killed outright it would leave its shared memory behind. */
  private async end(pod: Pod): Promise<void> {
    await Promise.race([pod.kill('SIGINT').catch(() => {}), sleep(3000, undefined, { ref: false })]);
    await pod.remove();
  }

  private async sync(key: string, object: KubeObject): Promise<void> {
    const { api } = this.plane;
    const { namespace = 'default', uid } = object.metadata;
    const { containers: [server], volumes } = object.spec;
    const { name: volume, secret: { secretName, items: [item] } } = volumes.find(({ secret }) => secret);
    const password = (await api.secret(namespace, secretName).catch(() => ({})))[item.key];
    if (!this.running.has(key)) {
      if (password === undefined) {
        throw new Error(`Secret ${secretName} has no key ${item.key}`);
      }
      this.running.set(key, { uid, pod: await this.create(object) });
    }
    const running = this.running.get(key)!;
    const { pod } = running;
    if (password !== undefined) {
      // In one step, as the kubelet does it.
      const file = join(pod.folderOf(volume), item.path);
      writeFileSync(`${file}.new`, password);
      renameSync(`${file}.new`, file);
    }
    if (!running.exit) {
      const exit = running.initialized ? pod.exec(server.name) : pod.run();
      running.exit = exit.catch(() => {}).then(() => sleep(1000)).then(() => delete running.exit);
    }

    const ready = (await pod.exec(server.name, server.readinessProbe.exec.command, { quiet: true })) === 0;
    if (ready !== running.ready) {
      const conditions = [{ type: 'Ready', status: ready ? 'True' : 'False', lastTransitionTime: new Date().toISOString() }];
      await api.patchStatus(object, { phase: 'Running', conditions });
      running.ready = ready;
    }
    running.initialized ||= ready;
    if (running.initialized && (await pod.exec(server.name, server.livenessProbe.exec.command, { quiet: true })) !== 0) {
      await pod.kill();
    }
  }

  private async create({ metadata, spec }: KubeObject): Promise<Pod> {
    const { api } = this.plane;
    const { namespace = 'default' } = metadata;
    const folders: Record<string, string> = {};
    for (const { name, persistentVolumeClaim, projected } of spec.volumes) {
      if (persistentVolumeClaim) {
        const claim = {
          apiVersion: 'v1',
          kind: 'PersistentVolumeClaim',
          metadata: { namespace, name: persistentVolumeClaim.claimName },
        };
        folders[name] = this.folder((await api.get(claim)).metadata.uid);
      } else if (projected) {
        const { ca, token } = await api.accessOf(namespace, spec.serviceAccountName);
        folders[name] = this.folder(metadata.uid);
        writeFileSync(join(folders[name], 'token'), token);
        writeFileSync(join(folders[name], 'ca.crt'), ca);
      }
    }
    const port = await this.portOf(namespace, metadata.ownerReferences[0].name);
    const isAssigned = spec.securityContext.runAsUser === undefined;
    const workload = {
      apiVersion: 'v1',
      kind: 'Pod',
      metadata,
      spec: { template: { metadata, spec: { ...spec, securityContext: isAssigned ? spec.securityContext : NOBODY } } },
    };
    // The official image of PostgreSQL has nss_wrapper.
    const libraries = isAssigned && { LD_LIBRARY_PATH: join(toolsFolder(), 'clients') };
    const env = { LISTEN_ADDRESS: '127.0.0.1', PORT: String(port), ...libraries };
    return Pod.create(api, workload, { volumes: folders, env });
  }

  private folder(name: string): string {
    const folder = join(this.dir, name);
    mkdirSync(folder, { recursive: true });
    return folder;
  }
}
