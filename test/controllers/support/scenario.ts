import { createHash } from 'node:crypto';
import { App, Chart, Testing } from 'cdk8s';
import { Cloud, Database, DatabaseProps, Engine, Network, RemovalPolicy } from 'cdk8s-cloud-database';
import { Account, createVpc } from './account';
import { ackObjects } from './census';
import { REGION } from './moto';
import { record } from './recordings';
import { stack } from './stack';
import { condition, eventually, KubeObject, Program, ref, startJob } from '../../support';
import { locksUsers } from '../../support/lock-job';
import { isNameLock } from '../../../src/database/name-lock';

/** Waits as long as ACK may need: it polls every 30 seconds, and backs off exponentially after errors. */
export function patiently<T>(check: () => T | Promise<T>): Promise<T> {
  return eventually(check, { timeoutSeconds: 480, intervalSeconds: 3 });
}

export function synthesize(namespace: string | undefined, build: (chart: Chart) => unknown): KubeObject[] {
  const chart = new Chart(new App(), 'chart', { namespace });
  build(chart);
  return Testing.synth(chart).filter((object) => !locksUsers(object));
}

const idOf = ({ kind, metadata }: KubeObject) => `${kind}/${metadata.name}`;

const withConditions = (object: KubeObject) => `${idOf(object)} ${JSON.stringify(object.status?.conditions)}`;

function expectSynced(object: KubeObject): void {
  if (condition(object, 'Ready')?.status !== 'True') {
    throw new Error(`not synced: ${withConditions(object)}`);
  }
}

/** One story, in a namespace and an environment of its own, both called `name`. */
export class Scenario {
  readonly api = stack.plane.api;
  readonly aws: Account;
  readonly cloud: Cloud;
  private delivered: KubeObject[] = [];
  private readonly jobs = new Map<string, Program>();

  constructor(readonly name: string) {
    this.aws = new Account(name);
    this.cloud = Cloud.aws({ environment: name, region: REGION });
  }

  /** Tells the guardrails that this namespace may have public databases. */
  async allowPublic(): Promise<void> {
    await this.api.createNamespace(this.name, { 'cdk8s-cloud-database/allow-public': 'true' });
  }

  /** Makes a Secret of the user's own. */
  async bringSecret(name: string, stringData: Record<string, string>): Promise<void> {
    await this.api.apply({ ...ref('v1', 'Secret', name, this.name), stringData }, { fieldManager: 'its-owner' });
  }

  async existingNetwork() {
    return Network.fromAws(await createVpc());
  }

  /** The manifests of the database `orders`: PostgreSQL 16 under `DESTROY`, unless the props differ, and what `more` adds. */
  database(props: Partial<DatabaseProps>, more?: (db: Database) => unknown): KubeObject[] {
    const defaults = { cloud: this.cloud, engine: Engine.postgres('16'), removalPolicy: RemovalPolicy.DESTROY };
    return synthesize(this.name, (chart) => {
      const db = new Database(chart, 'orders', { ...defaults, ...props });
      more?.(db);
    });
  }

  /** Delivers as Argo CD would, but scrambled after the name lock: applies, prunes what it may, and runs each new Job once. */
  async deliver(manifests: KubeObject[]): Promise<void> {
    const rank = (object: KubeObject) =>
      createHash('sha256')
        .update(this.name + idOf(object))
        .digest('hex');
    await this.api.applyAll(manifests.filter(isNameLock));
    await this.api.applyAll([...manifests].sort((a, b) => rank(a).localeCompare(rank(b))));

    const dropped = this.delivered.filter((old) => !manifests.some((manifest) => idOf(manifest) === idOf(old)));
    for (const old of dropped.filter(({ metadata }) => !JSON.stringify(metadata).includes('Prune=false'))) {
      await this.api.delete(old);
      await this.jobs.get(idOf(old))?.stop();
      this.jobs.delete(idOf(old));
    }
    for (const job of manifests.filter((manifest) => manifest.kind === 'Job' && !this.jobs.has(idOf(manifest)))) {
      this.jobs.set(idOf(job), await startJob(stack.plane, job));
    }
    this.delivered = manifests;
  }

  /** Deletes the connection Secret, and waits until Kubernetes has deleted the writer Job with it. */
  async loseSecret(name = 'orders-connection'): Promise<void> {
    const uids = async () => (await this.api.list('batch/v1', 'Job', this.name)).map(({ metadata }) => metadata.uid);
    const before = await uids();
    await this.forceDelete(ref('v1', 'Secret', name, this.name));
    await patiently(async () => expect((await uids()).filter((uid) => before.includes(uid))).toEqual([]));
    this.jobs.clear();
  }

  /** Waits until ACK has read the one instance again, whatever it then finds. */
  async reconciled(): Promise<void> {
    const since = Date.now();
    await patiently(async () => {
      const instance = await this.only('DBInstance');
      const isNew = Date.parse(condition(instance, 'Ready')!.lastTransitionTime) > since;
      expect(isNew || condition(instance, 'ACK.Terminal') !== undefined).toBe(true);
    });
  }

  /** How the delivered Jobs end. */
  async jobResults() {
    const jobs = [...this.jobs.values()];
    await patiently(() => expect(jobs.filter((job) => job.running).map((job) => job.log())).toEqual([]));
    return Promise.all(jobs.map(async (job) => ({ exitCode: await job.exited, log: job.log() })));
  }

  /** Waits until the one delivered Job has logged the text. It goes on waiting, since a failure may pass. */
  async jobReports(text: string): Promise<void> {
    const [job] = this.jobs.values();
    await patiently(() => expect(job.log()).toContain(text));
    expect(job.running).toBe(true);
  }

  async jobsSucceed(): Promise<void> {
    for (const { exitCode, log } of await this.jobResults()) {
      if (exitCode !== 0) {
        throw new Error(`a Job ended with ${exitCode}:\n${log}`);
      }
    }
  }

  /** Delivers, and waits until the Jobs have succeeded and every object is synced. */
  async rollOut(manifests: KubeObject[]): Promise<void> {
    await this.deliver(manifests);
    await this.jobsSucceed();
    await this.synced();
  }

  objects(): Promise<KubeObject[]> {
    return ackObjects(this.name);
  }

  /** The live object of a kind that there is one of. */
  async only(kind: string): Promise<KubeObject> {
    const objects = (await this.objects()).filter((object) => object.kind === kind);
    expect(objects.map(idOf)).toHaveLength(1);
    return objects[0];
  }

  secret(name = 'orders-connection'): Promise<Record<string, string>> {
    return this.api.secret(this.name, name);
  }

  async synced(): Promise<KubeObject[]> {
    return patiently(async () => {
      const objects = await this.objects();
      expect(objects).not.toEqual([]);
      objects.forEach(expectSynced);
      return objects;
    });
  }

  /** Lets the controllers look at every object once more, after `disturb`. They must find nothing to change. */
  async staysSynced(disturb?: () => Promise<unknown>): Promise<void> {
    const ids = JSON.stringify(await this.synced()).match(/\b(vpc|subnet|rtb|igw|sg|pcx)-[0-9a-f]+/g) ?? [];
    const from = stack.gateway.calls.length;
    await disturb?.();
    // ACK writes its conditions anew on every pass, so their time tells when it last looked.
    const since = Date.now();
    const objects = await patiently(async () => {
      const live = await this.objects();
      expect(
        live.filter((object) => !(Date.parse(condition(object, 'Ready')!.lastTransitionTime) > since)).map(idOf),
      ).toEqual([]);
      return live;
    });
    expect(this.aws.writes(from, ids)).toEqual([]);
    objects.forEach(expectSynced);
    objects.forEach((object) => record('synced', 'ready', object));
  }

  /** Deletes every delivered object at once, as `kubectl delete -f` does, and waits until all have gone. */
  async remove(): Promise<void> {
    await Promise.all(this.delivered.map((manifest) => this.forceDelete(manifest)));
    this.delivered = [];
    await Promise.all([...this.jobs.values()].map((job) => job.stop()));
    this.jobs.clear();
    await this.gone();
  }

  async gone(): Promise<void> {
    await patiently(async () => expect((await this.objects()).map(withConditions)).toEqual([]));
  }

  /** Takes the scenario's objects off the controllers' hands, so that the other scenarios run faster. */
  async abandon(): Promise<void> {
    await Promise.all([...this.jobs.values()].map((job) => job.stop()));
    for (const object of (await this.objects()).filter(({ metadata }) => !metadata.ownerReferences)) {
      await this.forceDelete(object, { 'services.k8s.aws/deletion-policy': 'retain' });
    }
  }

  /** Deletes an object even if it is retained, which the guardrails allow only with their annotation. */
  async forceDelete(object: KubeObject, annotations = {}): Promise<void> {
    if (await this.api.find(object)) {
      await this.api.patch(object, {
        metadata: { annotations: { 'cdk8s-cloud-database/allow-delete': 'true', ...annotations } },
      });
      await this.api.delete(object);
    }
  }
}

/** Registers a scenario. All run at once, since most of their time is spent waiting for ACK's next poll. */
export function scenario(name: string, title: string, story: (scenario: Scenario) => Promise<void>): void {
  test.concurrent(`${name}: ${title}`, async () => {
    await stack.plane.api.createNamespace(name);
    const running = new Scenario(name);
    try {
      await story(running);
    } finally {
      // A failure to tidy up must not hide the story's own.
      await running.abandon().catch(() => {});
    }
  });
}
