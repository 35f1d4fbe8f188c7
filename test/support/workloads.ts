import { delimiter } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ControlPlane } from './control-plane';
import { KubeObject } from './kube-api';
import { containerEnv } from './kubelet';
import { Node } from './node';
import { Pod } from './pod';
import { freePort } from './program';
import { pathOf, poolerFolder } from './server-programs';
import { Services } from './services';

const ROUND_MS = 300;

interface Started {
  readonly object: KubeObject;
  pod?: Pod;
  /** Where a pooler listens. */
  port?: number;
  isReady?: boolean;
  isGone?: boolean;
  /** Why it cannot start. */
  waitsFor?: string;
  /** What it had printed when it went. */
  lastLog?: string;
  life?: Promise<void>;
}

const has = ({ metadata }: KubeObject, label: string) => metadata.labels?.[`cdk8s-cloud-database/${label}`] !== undefined;

/**
 * Runs every pod of a cluster, so that a test needs to do no more than a user does.
 *
 * Kubernetes' own controllers make the pods of Jobs, Deployments and StatefulSets. This stands in for the kubelet, which starts
 * a container only once its Secrets have their keys. A container that exits is not started again. It needs `isolated.sh`.
 */
export class Workloads {
  /** @param entrypoints the command of each image, for a container that names none */
  static async start(plane: ControlPlane, entrypoints: Record<string, string[]> = {}): Promise<Workloads> {
    const services = new Services(plane.dir);
    // Argo CD waits for the status of a PodDisruptionBudget.
    const flags = ['--controllers=job,deployment,replicaset,disruption', '--leader-elect=false', '--secure-port=0'];
    await plane.program('workloads', 'kube-controller-manager', [`--kubeconfig=${plane.kubeconfig}`, ...flags]).start();
    return new Workloads(plane, await Node.start(plane), services, entrypoints);
  }

  private readonly pods = new Map<string, Started>();
  private readonly loop: Promise<void>;
  private stopped = false;

  private constructor(
    private readonly plane: ControlPlane,
    readonly node: Node,
    readonly services: Services,
    private readonly entrypoints: Record<string, string[]>,
  ) {
    this.loop = this.watch();
  }

  /** The pods of a namespace whose names start so, and that still exist. */
  running(namespace: string, prefix: string): Pod[] {
    return this.named(namespace, prefix).flatMap(({ pod, isGone }) => (pod && !isGone ? [pod] : []));
  }

  /** What every such pod has printed or waits for, in the order of their creation. */
  log(namespace: string, prefix = ''): string {
    return this.named(namespace, prefix).map(({ object, pod, lastLog, waitsFor }) =>
      `${object.metadata.name}: ${lastLog ?? pod?.log() ?? ''}${waitsFor ?? ''}`.trim()).join('\n');
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await this.loop;
    await Promise.all([...this.pods.values()].map((started) => this.end(started)));
    await this.node.stop();
    this.services.stop();
  }

  private named(namespace: string, prefix: string): Started[] {
    return [...this.pods.values()].filter(({ object: { metadata } }) =>
      metadata.namespace === namespace && metadata.name.startsWith(prefix));
  }

  private async watch(): Promise<void> {
    const { api } = this.plane;
    for (; !this.stopped; await sleep(ROUND_MS)) {
      const [pods, services] = await Promise.all([api.list('v1', 'Pod'), api.list('v1', 'Service')]);
      for (const service of services.filter(({ spec }) => spec.selector)) {
        const { metadata: { name, namespace }, spec: { ports: [{ port }] } } = service;
        await this.services.add(`${name}.${namespace}.svc`, port, async () => (has(service, 'pooler')
          ? this.named(namespace!, name).findLast(({ isReady, isGone }) => isReady && !isGone)?.port
          : this.node.portOf(namespace!, name)));
      }
      const wanted = pods.filter((pod) => !pod.metadata.deletionTimestamp && !has(pod, 'server'));
      for (const listed of wanted.filter(({ metadata }) => !this.pods.has(metadata.uid))) {
        const started: Started = { object: { ...listed, apiVersion: 'v1', kind: 'Pod' } };
        this.pods.set(listed.metadata.uid, started);
        started.life = this.run(started).catch((error) => void (started.waitsFor = String(error)));
      }
      for (const [uid, started] of this.pods) {
        if (!started.isGone && !wanted.some(({ metadata }) => metadata.uid === uid)) {
          await this.end(started);
        }
      }
    }
  }

  private async end(started: Started): Promise<void> {
    started.isGone = true;
    await started.pod?.kill();
    await started.life;
    started.lastLog ??= started.pod?.log();
    await started.pod?.remove();
  }

  /** Repeats what fails on a missing object or key, as long as the pod exists. */
  private async once<Result>(started: Started, step: () => Promise<Result>): Promise<Result> {
    for (; !started.isGone; await sleep(ROUND_MS)) {
      try {
        const result = await step();
        started.waitsFor = undefined;
        if (!started.isGone) {
          return result;
        }
      } catch (error) {
        started.waitsFor = String(error);
      }
    }
    throw new Error('it is deleted');
  }

  private async run(started: Started): Promise<void> {
    const { api } = this.plane;
    const { object, object: { metadata } } = started;
    const complete = (container: any) => ({ command: this.entrypoints[container.image], ...container });
    // `Pod` has its own place for the token.
    const volumes = object.spec.volumes?.filter(({ name }) => !name.startsWith('kube-api-access'));
    const spec = { ...object.spec, volumes, containers: object.spec.containers.map(complete) };
    started.port = has(object, 'pooler') ? await freePort() : undefined;
    const PATH = poolerFolder() + delimiter + pathOf('postgresql-18');
    const env = started.port ? { PATH, LISTEN_ADDRESS: '127.0.0.1', PORT: String(started.port) } : undefined;
    const pod = await this.once(started, async () =>
      (started.pod = await Pod.create(api, { ...object, spec: { template: { metadata, spec } } }, { env })));
    const startable = (container: any) => this.once(started, () => containerEnv(api, metadata.namespace!, container, metadata));
    const ended = async (list: string, { name, image }: any, exitCode: number | null) => {
      const state = { terminated: { exitCode: exitCode ?? 137, message: pod.log().slice(-2000) } };
      const phase = exitCode === 0 ? 'Succeeded' : 'Failed';
      const status = { name, image, imageID: '', ready: false, restartCount: 0, state };
      await api.patchStatus(object, { phase, conditions: [], [list]: [status] });
    };

    for (const container of spec.initContainers ?? []) {
      await startable(container);
      const code = await pod.exec(container.name);
      if (code !== 0) {
        return ended('initContainerStatuses', container, code);
      }
    }
    await Promise.all(spec.containers.map(startable));
    let codes: (number | null)[] | undefined;
    const exits = Promise.all(spec.containers.map(({ name }) => pod.exec(name))).then((all) => (codes = all));
    while (spec.restartPolicy === 'Always' && !codes && !started.isGone) {
      await this.probe(started, spec.containers[0]).catch(() => {});
      await Promise.race([exits, sleep(started.isReady ? 2000 : ROUND_MS, undefined, { ref: false })]);
    }
    started.isReady = false;
    await exits;
    const worst = Math.max(0, codes!.findIndex((code) => code !== 0));
    return started.isGone ? undefined : ended('containerStatuses', spec.containers[worst], codes![worst]);
  }

  private async probe(started: Started, { name, readinessProbe }: any): Promise<void> {
    const { pod, object } = started;
    await pod!.refreshSecrets();
    const isReady = !readinessProbe?.exec || (await pod!.exec(name, readinessProbe.exec.command, { quiet: true })) === 0;
    if (isReady !== started.isReady) {
      const conditions = [{ type: 'Ready', status: isReady ? 'True' : 'False', lastTransitionTime: new Date().toISOString() }];
      await this.plane.api.patchStatus(object, { phase: 'Running', conditions });
      started.isReady = isReady;
    }
  }
}
