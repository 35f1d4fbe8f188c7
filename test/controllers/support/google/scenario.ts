import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Cloud, Database, DatabaseProps, Engine, Network, RemovalPolicy } from 'cdk8s-cloud-database';
import { NETWORK, PROJECT, REGION } from './project';
import { GoogleStack } from './stack';
import { synthesize } from '../scenario';
import { eventually, KubeObject, Program, ref, startJob } from '../../../support';
import { backendNamed } from '../../../support/internals';
import { evaluate } from '../../../../src/health/evaluate';

export function patiently<T>(check: () => T | Promise<T>): Promise<T> {
  return eventually(check, { timeoutSeconds: Number(process.env.PATIENCE_SECONDS ?? 420), intervalSeconds: 1 });
}

const idOf = ({ kind, metadata }: KubeObject) => `${kind}/${metadata.name}`;

export const isInstance = ({ kind }: KubeObject) => kind.endsWith('Instance');

/** The name in the cloud of what an object stands for. */
export function cloudNameOf({ metadata, spec }: KubeObject): string {
  return spec.resourceID ?? metadata.annotations['crossplane.io/external-name'];
}

/** One story on Google Cloud, in a namespace and an environment of its own, both called `name`. */
export class GoogleScenario {
  readonly api;
  readonly project;
  readonly cloud: Cloud;
  manifests: KubeObject[] = [];
  private readonly jobs = new Map<string, Program>();
  private readonly kinds;

  constructor(
    readonly stack: GoogleStack,
    readonly name: string,
  ) {
    const controller = stack.controller.name;
    const { kinds, dayTwo } = backendNamed(controller);
    this.kinds = [...kinds, ...dayTwo.kinds.alarms];
    this.api = stack.plane.api;
    this.project = stack.project;
    this.cloud = Cloud.gcp({ environment: name, region: REGION, project: PROJECT, controller });
  }

  /** The manifests of the database `orders`: PostgreSQL 16 in an existing network under `DESTROY`, unless the props differ. */
  database(props: Partial<DatabaseProps> = {}, more?: (db: Database) => unknown): KubeObject[] {
    const network = Network.fromGcp({ name: NETWORK });
    const defaults = { cloud: this.cloud, network, engine: Engine.postgres('16'), removalPolicy: RemovalPolicy.DESTROY };
    return synthesize(this.name, (chart) => {
      const db = new Database(chart, 'orders', { ...defaults, ...props });
      more?.(db);
    });
  }

  /** Makes a Secret of the user's own. */
  async bringSecret(name: string, stringData: Record<string, string>): Promise<void> {
    await this.api.apply({ ...ref('v1', 'Secret', name, this.name), stringData }, { fieldManager: 'its-owner' });
  }

  secret(name = 'orders-connection'): Promise<Record<string, string>> {
    return this.api.secret(this.name, name);
  }

  /** The primary instance's name in the cloud. */
  get identifier(): string {
    return this.identifierIn(this.manifests);
  }

  identifierIn(manifests: KubeObject[]): string {
    return cloudNameOf(manifests.find(isInstance)!);
  }

  instance(): Promise<any> {
    return this.project.instance(this.identifier);
  }

  get contents() {
    return this.project.sql.contents.get(this.identifier)!;
  }

  /** The controller's calls that wrote to this scenario's resources. Each names an instance, as its own network does. */
  writes() {
    const names = this.manifests.filter(isInstance).map(cloudNameOf);
    return this.project.gateway.writes.filter(({ path, body }) =>
      names.some((name) => (path + JSON.stringify(body)).includes(name)));
  }

  /** Applies the manifests and prunes what it may, as Argo CD would. No Job starts. */
  async apply(manifests: KubeObject[]): Promise<void> {
    const dropped = this.manifests.filter((old) => !manifests.some((manifest) => idOf(manifest) === idOf(old)));
    await this.api.applyAll(manifests);
    this.manifests = manifests;
    for (const old of dropped.filter(({ metadata }) => !JSON.stringify(metadata).includes('Prune=false'))) {
      await this.api.delete(old);
      await this.jobs.get(idOf(old))?.stop();
      this.jobs.delete(idOf(old));
    }
    await this.gone(dropped.filter((old) => this.kindOf(old) && !JSON.stringify(old.metadata).includes('Prune=false')));
  }

  /** Applies the manifests, and runs each new Job once. */
  async deliver(manifests: KubeObject[]): Promise<void> {
    await this.apply(manifests);
    for (const job of manifests.filter((manifest) => manifest.kind === 'Job' && !this.jobs.has(idOf(manifest)))) {
      this.jobs.set(idOf(job), await startJob(this.stack.plane, job, { POLL_SECONDS: '1' }));
    }
  }

  /** Delivers, and waits until the Jobs have succeeded and every object is ready. */
  async rollOut(manifests: KubeObject[]): Promise<void> {
    await this.deliver(manifests);
    await patiently(() => expect([...this.runningJobs(), ...this.unready()]).toEqual([]));
    await this.expectJobsSucceeded();
  }

  /** Waits until the Job has made a password. */
  async passwordMade(): Promise<void> {
    await patiently(async () => expect(Object.keys(await this.secret()).join()).toContain('password'));
  }

  /** The last line that each running Job has logged. */
  runningJobs(): string[] {
    return [...this.jobs.values()].filter(({ running }) => running).map((job) => `Job: ${job.log().trim().split('\n').at(-1)}`);
  }

  async expectJobsSucceeded(): Promise<void> {
    for (const job of this.jobs.values()) {
      expect({ code: await job.exited, log: job.log() }).toMatchObject({ code: 0 });
    }
  }

  /** Deletes the Jobs, so that the next delivery runs them again. */
  async deleteJobs(): Promise<void> {
    await Promise.all([...this.jobs.values()].map((job) => job.stop()));
    this.jobs.clear();
  }

  /** The controller's objects, as they are now. */
  live(): KubeObject[] {
    return this.manifests.filter((manifest) => this.kindOf(manifest)).map(
      (manifest) => this.stack.watch.find(manifest) ?? manifest,
    );
  }

  /** What our health rules say of each object that is not ready. */
  unready(): string[] {
    return this.live().flatMap((object) => {
      const { state, message } = evaluate(this.kindOf(object).health, object);
      return state === 'ready' ? [] : [`${idOf(object)} ${state}: ${message}`];
    });
  }

  /** Has the controller reconcile every object, and waits until it has read each instance. */
  async reconcile(): Promise<void> {
    const { reads } = this.project.gateway;
    const readsOf = (instance: KubeObject) => reads.get(cloudNameOf(instance)) ?? 0;
    const before = this.manifests.filter(isInstance).map((instance) => [instance, readsOf(instance)] as const);
    const annotations = { [this.stack.controller.reconcileAnnotation]: randomUUID() };
    await Promise.all(this.live().map((object) => this.api.patch(object, { metadata: { annotations } })));
    await patiently(() => before.forEach(([instance, count]) => expect(readsOf(instance)).toBeGreaterThan(count)));
  }

  /** The controller reconciles everything twice, and finds nothing to change. */
  async staysReady(): Promise<void> {
    const from = this.writes().length;
    await this.reconcile();
    await sleep(1000);
    await this.reconcile();
    expect(this.writes().slice(from)).toEqual([]);
    expect(this.unready()).toEqual([]);
  }

  /** The Secret leads to the instance, with the password that is in force there. */
  async expectWorkingSecret(name?: string): Promise<Record<string, string>> {
    const secret = await this.secret(name);
    const { ipAddresses } = await this.instance();
    expect(ipAddresses.map(({ ipAddress }) => ipAddress)).toContain(secret.host);
    expect(secret.password).toMatch(/^\w{20,}$/);
    expect(this.contents.passwords[secret.username]).toBe(secret.password);
    expect(this.contents.databases).toHaveProperty([secret.database]);
    expect(secret.uri).toContain(`:${secret.password}@${secret.host}:${secret.port}/`);
    return secret;
  }

  /** Deletes objects at once, as `kubectl delete -f` does, and waits until the controller has let them go. */
  async remove(objects = this.manifests): Promise<void> {
    await this.deleteJobs();
    const annotations = { 'cdk8s-cloud-database/allow-delete': 'true' };
    await Promise.all(objects.map(async (object) => {
      await this.api.patch(object, { metadata: { annotations } });
      await this.api.delete(object);
    }));
    await this.gone(objects);
  }

  private async gone(objects: KubeObject[]): Promise<void> {
    await patiently(async () => {
      const left = await Promise.all(objects.map((object) => this.api.find(object)));
      expect(
        left.flatMap((object) => (object ? [`${idOf(object)} ${JSON.stringify(object.status?.conditions)}`] : [])),
      ).toEqual([]);
    });
  }

  private kindOf(object: KubeObject) {
    return this.kinds.find(({ apiVersion, kind }) => apiVersion === object.apiVersion && kind === object.kind);
  }
}

export type Register = (name: string, title: string, story: (scenario: GoogleScenario) => Promise<void>) => void;

/** Gives the function that registers a scenario on the stack. All of them run at once. */
export function scenariosOn(stack: GoogleStack): Register {
  return (name, title, story) =>
    (stack.controller.available ? test.concurrent : test.skip)(`${name}: ${title}`, async () => {
      await stack.plane.api.createNamespace(name);
      const running = new GoogleScenario(stack, name);
      await story(running).finally(() => running.deleteJobs());
    });
}
