import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { isManaged } from './provider';
import { Upjet } from './upjet';
import { ControlPlane } from '../control-plane';
import { KubeObject } from '../kube-api';
import { startJob } from '../kubelet';
import { Program } from '../program';

const JOB_SECONDS = 90;
const PAUSE_MS = 100;

const idOf = ({ apiVersion, kind, metadata }: KubeObject) => `${apiVersion} ${kind}/${metadata.name}`;
const isWriter = ({ kind, spec }: KubeObject) => kind === 'Job' && spec.template.spec.containers[0].name === 'writer';

/** What makes the provider look at an object. It does not watch Secrets. */
const versionOf = (object?: KubeObject) =>
  JSON.stringify([object?.metadata.generation, object?.metadata.annotations, object?.metadata.labels]);

export interface DeliveryOptions {
  /** Runs after the Jobs' first step and before the provider's first look. Without it, the provider is quicker than a pod. */
  readonly jobsFirst?: () => unknown;
}

/**
 * One program's objects in one namespace, with our real writer Jobs. The provider looks at an object when it changes and after a
 * failure, but its poll never comes unless a test calls `poll`.
 */
export class Deployment {
  manifests: KubeObject[] = [];
  private readonly jobs = new Map<string, Program>();
  private readonly seen = new Map<string, string>();
  /** What the last delivery dropped and did not prune. */
  private left: KubeObject[] = [];
  private unsettled: KubeObject[] = [];

  constructor(
    private readonly plane: ControlPlane,
    private readonly upjet: Upjet,
    readonly namespace: string,
  ) {}

  /** Applies, prunes as Argo CD would, and runs each new Job. Returns what is stuck, which is nothing if all went well. */
  async deliver(manifests: KubeObject[], { jobsFirst }: DeliveryOptions = {}): Promise<string[]> {
    await this.apply(manifests);
    if (jobsFirst) {
      await this.startJobs();
      await this.until(() => this.running().every((job) => job.log() !== ''));
      await jobsFirst();
    } else {
      for (const object of this.unsettled.filter(({ spec }) => /asswordSecretRef/.test(JSON.stringify(spec)))) {
        await this.upjet.reconcile(object);
      }
      await this.startJobs();
    }
    return this.converge();
  }

  /** The provider's regular look at every object. */
  poll(): Promise<string[]> {
    this.unsettled = this.manifests.filter(isManaged);
    return this.converge();
  }

  /** Deletes every object or some, as `kubectl delete -f` does. */
  async remove(doomed = this.manifests): Promise<string[]> {
    await this.stopJobs();
    await Promise.all(doomed.map((manifest) => this.plane.api.delete(manifest)));
    this.unsettled = doomed.filter(isManaged).reverse();
    this.manifests = this.manifests.filter((manifest) => !doomed.includes(manifest));
    this.seen.clear();
    return this.converge();
  }

  /** The logs of the delivered Jobs. */
  logs(): string {
    return [...this.jobs.values()].map((job) => job.log()).join('');
  }

  async stopJobs(): Promise<void> {
    await Promise.all(this.running().map((job) => job.stop()));
    this.jobs.clear();
  }

  private async apply(manifests: KubeObject[]): Promise<void> {
    const { api } = this.plane;
    const changed = manifests.filter((manifest) => !this.manifests.some((old) => isDeepStrictEqual(old, manifest)));
    const gone = this.manifests.filter((old) => !manifests.some((manifest) => idOf(manifest) === idOf(old)));
    const dropped = gone.filter(({ metadata }) => !JSON.stringify(metadata).includes('Prune=false'));
    this.left = gone.filter((old) => !dropped.includes(old));
    await api.applyAll(changed);
    for (const old of dropped) {
      await api.delete(old);
      await this.jobs.get(idOf(old))?.stop();
      this.jobs.delete(idOf(old));
    }
    this.manifests = manifests;
    this.lookAt([...changed, ...dropped].filter(isManaged));
  }

  private async startJobs(): Promise<void> {
    for (const job of this.manifests.filter((manifest) => isWriter(manifest) && !this.jobs.has(idOf(manifest)))) {
      this.jobs.set(idOf(job), await startJob(this.plane, job, { POLL_SECONDS: '0.5' }));
    }
  }

  private async converge(): Promise<string[]> {
    for (let last: unknown; ;) {
      const [logs, started] = [this.logs(), this.running().every((job) => job.log() !== '')];
      await this.noticeChanges();
      const due = this.unsettled;
      const stuck = await this.upjet.settle(due);
      this.unsettled = due.filter(({ kind, metadata }) => stuck.some((line) => line.startsWith(`${kind}/${metadata.name}:`)));
      if (stuck.length > 0) {
        const progress = [stuck, logs.match(/^(wrote|patched|deleted) /gm)];
        if (started && isDeepStrictEqual(last, progress)) {
          return stuck;
        }
        last = progress;
        await this.until(() => this.running().every((job) => job.log() !== ''));
      } else if (this.running().length === 0 && logs === this.logs()) {
        const codes = await Promise.all([...this.jobs.values()].map((job) => job.exited));
        return codes.some((code) => code !== 0) ? [`a Job failed: ${this.logs()}`] : [];
      } else if (!(await this.until(() => this.running().length === 0 || this.logs() !== logs))) {
        return [`a Job does not end: ${this.logs()}`];
      }
    }
  }

  /** Our Jobs patch only objects that hold data, parameters or a password, and delete only what was left. */
  private async noticeChanges(): Promise<void> {
    const patched = this.manifests.filter(({ kind }) => /Instance$|^Cluster$|^User$|ParameterGroup$/.test(kind));
    for (const manifest of [...patched, ...this.left].filter(isManaged)) {
      const version = versionOf(await this.plane.api.find(manifest));
      if (this.seen.get(idOf(manifest)) !== version) {
        this.seen.set(idOf(manifest), version);
        this.lookAt([manifest]);
      }
    }
  }

  private lookAt(objects: KubeObject[]): void {
    this.unsettled = [...new Map([...this.unsettled, ...objects].map((object) => [idOf(object), object])).values()];
  }

  private running(): Program[] {
    return [...this.jobs.values()].filter((job) => job.running);
  }

  private async until(holds: () => boolean): Promise<boolean> {
    for (const deadline = Date.now() + JOB_SECONDS * 1000; !holds() && Date.now() < deadline;) {
      await sleep(PAUSE_MS);
    }
    return holds();
  }
}
