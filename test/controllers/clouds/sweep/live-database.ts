import { STORAGE_REFUSED } from '../../../../src/model/cloud/upkeep';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual, stripVTControlCharacters } from 'node:util';
import { bench } from './bench';
import { condition, eventually, KubeObject, Program, ref, startJob } from '../../../support';
import { runCommands } from '../../../support/edits/aws-cli';
import { expectHeld, Report, reportOf } from '../../../support/edits/rds-holds';
import { manifestsOf, Settings } from '../../../support/edits/settings';
import { kinds } from '../../../../src/clouds/aws/ack/kinds';
import { isNameLock } from '../../../../src/database/name-lock';
import { evaluate } from '../../../../src/health/evaluate';

/** Why a deployment has not converged if it stopped at the name lock, as Argo CD and Flux do. */
export const REFUSED = 'the API server refuses it';

const BROUGHT = { first: 'the-first-password', second: 'the-second-password' };
const MAX_ROUNDS = 12;
const MAX_FAILURES = 3;
const MAX_WAITS = 45;
const PATIENT = { timeoutSeconds: 300, intervalSeconds: 2 };

const idOf = ({ kind, metadata }: KubeObject) => `${kind}/${metadata.name}`;
const isAck = ({ apiVersion }: KubeObject) => /^(rds|ec2)\./.test(apiVersion);
const holdsData = ({ kind }: KubeObject) => kind === 'DBInstance' || kind === 'DBCluster';
const isSynced = (object: KubeObject) => condition(object, 'Ready')?.status === 'True';
const isTerminal = (object: KubeObject) => condition(object, 'ACK.Terminal')?.status === 'True';
const healthOf = (object: KubeObject) => evaluate(kinds.find(({ kind }) => kind === object.kind)!.health, object);
/** A refused size stays on an instance while the writer tries it again, so there only ACK's own verdict counts. */
const hasFailed = (object: KubeObject) =>
  isTerminal(object) || (healthOf(object).state === 'failed' && !object.metadata.annotations[STORAGE_REFUSED]);

/** ACK dates its conditions to the second, so a look can be told from an earlier one only from the next second on. */
async function nextSecond(): Promise<number> {
  const next = Math.floor(Date.now() / 1000) * 1000 + 1000;
  await sleep(next - Date.now() + 5);
  return next;
}

const look = () => ({ 'example.com/look': `${Date.now()}` });

const primarySpec = (manifests: KubeObject[]) => manifests.find(({ spec }) => spec?.masterUsername)!.spec;

let made = 0;

/** One database on the bench, in a namespace of its own. */
export class LiveDatabase {
  /** Makes one, which must converge. */
  static async create(settings: Settings, grownTo?: number): Promise<LiveDatabase> {
    const database = new LiveDatabase(`db${made++}`);
    await bench.plane.api.createNamespace(database.name);
    await database.bringPasswords();
    expect(await database.start(settings)).toBeUndefined();
    if (grownTo) {
      await database.grow(grownTo);
    }
    return database;
  }

  private readonly api = bench.plane.api;
  private readonly live = new Map<string, KubeObject>();
  private readonly jobsRun = new Set<string>();
  private manifests: KubeObject[] = [];
  private job?: Program;
  private jobId?: string;
  settings!: Settings;
  private identifier!: string;
  grownTo = 0;

  private constructor(readonly name: string) {}

  manifestsOf(settings: Settings): KubeObject[] {
    return manifestsOf(settings, { backend: 'ack', name: this.name, vpc: bench.vpc });
  }

  /** Applies and prunes. The result says why the database has not converged, if it has not. */
  async deploy(settings: Settings): Promise<string | undefined> {
    const isRefused = await this.api.apply(this.manifestsOf(settings).find(isNameLock)!).then(() => false, (error) => {
      expect(error.message).toContain('immutable');
      return true;
    });
    if (isRefused) {
      return REFUSED;
    }
    const before = this.manifests;
    const changed = await this.applyPlain(settings);
    await this.prune(before);
    return this.converge(() => this.round(changed, (manifest) => this.apply(manifest)));
  }

  /** Has ACK look at every object, also those that it has given up on, as it does when it starts. */
  lookAgain(): Promise<string | undefined> {
    return this.converge(() => this.round(this.manifests.filter(isAck), (object) => this.nudge(object)));
  }

  /** What ACK last wrote on the instances and the cluster. */
  databases(): Promise<KubeObject[]> {
    return Promise.all(this.manifests.filter(holdsData).map((manifest) => this.api.get(manifest)));
  }

  /** What the health checks say of each object that is not ready. */
  async healthMessages(): Promise<string[]> {
    const objects = await Promise.all(this.manifests.filter(isAck).map((manifest) => this.api.get(manifest)));
    return objects.map(healthOf).filter(({ state }) => state !== 'ready').map(({ message }) => message);
  }

  /** Runs each command of these messages, and the `kubectl` that follows it. */
  async run(messages: string[]): Promise<void> {
    await runCommands(bench.rds, messages);
    for (const [, words] of messages.join('\n').matchAll(/(?:&& |`)kubectl ([^`\n]+)/g)) {
      await bench.plane.kubectl(words.split(' '));
    }
  }

  report(): Promise<Report> {
    return reportOf(bench, this.identifier, this.manifests.some(({ kind }) => kind === 'DBCluster'));
  }

  /** Takes it off the controller's hands. */
  async abandon(): Promise<void> {
    await this.job?.stop();
    for (const object of [...this.live.values()].filter((each) => !isSynced(each) && !isTerminal(each))) {
      await this.api.patch(object, { metadata: { annotations: { 'services.k8s.aws/read-only': 'true' } } }).catch(() => {});
    }
  }

  /** The first deployment goes in the order of the objects' needs, which spares ACK its retries. */
  private async start(settings: Settings): Promise<string | undefined> {
    const objects = await this.applyPlain(settings);
    const apply = (manifest: KubeObject) => this.apply(manifest);
    const groups = objects.filter((manifest) => !holdsData(manifest));
    const [first, ...followers] = objects.filter(holdsData);
    await Promise.all([this.makePassword(), this.round(groups, apply)]);
    await this.round(groups.filter((group) => !isSynced(this.live.get(idOf(group))!)), (group) => this.nudge(group));
    await this.round([first], apply);
    return this.converge(() => this.round(followers, apply));
  }

  /** Takes on the settings, and applies what ACK does not reconcile. Returns ACK's objects that have changed. */
  private async applyPlain(settings: Settings): Promise<KubeObject[]> {
    const [before, after] = [this.manifests, this.manifestsOf(settings)];
    const changed = after.filter((manifest) => !before.some((old) => isDeepStrictEqual(old, manifest)));
    [this.manifests, this.settings] = [after, settings];
    this.identifier ??= primarySpec(after).dbClusterIdentifier ?? primarySpec(after).dbInstanceIdentifier;
    // FieldExports write the same keys as the Job does, and would double the API server's work.
    await this.api.applyAll(changed.filter((each) => !isAck(each) && !['Job', 'FieldExport'].includes(each.kind)));
    return changed.filter(isAck);
  }

  private async prune(before: KubeObject[]): Promise<void> {
    const dropped = before.filter((old) => !this.manifests.some((each) => idOf(each) === idOf(old)));
    dropped.forEach((old) => this.jobsRun.delete(idOf(old)));
    for (const old of dropped.filter(
      ({ kind, metadata }) => kind !== 'Job' && !JSON.stringify(metadata).includes('Prune=false'),
    )) {
      await this.api.delete(old);
      // A parameter group goes only once the database has left it, so only instances are waited for.
      if (holdsData(old)) {
        await eventually(() => expect(bench.watch.find(old)).toBeUndefined(), PATIENT);
      }
    }
  }

  private async makePassword(): Promise<void> {
    await this.startJob();
    if (!this.settings.credentials) {
      const { name, key } = primarySpec(this.manifests).masterUserPassword;
      await eventually(async () => expect(await this.api.secret(this.name, name)).toHaveProperty([key]), PATIENT);
    }
  }

  private apply({ metadata, ...manifest }: KubeObject): Promise<KubeObject> {
    return this.api.apply({ ...manifest, metadata: { ...metadata, annotations: { ...metadata.annotations, ...look() } } });
  }

  private async bringPasswords(): Promise<void> {
    await this.api.apply({ ...ref('v1', 'Secret', 'mine', this.name), stringData: BROUGHT });
  }

  private async grow(AllocatedStorage: number): Promise<void> {
    await bench.moto.rds.modifyDBInstance({ DBInstanceIdentifier: this.identifier, AllocatedStorage });
    this.grownTo = AllocatedStorage;
    expect(await this.lookAgain()).toBeUndefined();
  }

  private nudge(object: KubeObject): Promise<KubeObject> {
    return this.api.patch(object, { metadata: { annotations: look() } });
  }

  /** A Job that has succeeded does not run again, unless it was pruned in between. */
  private async startJob(): Promise<void> {
    const job = this.manifests.find(({ kind }) => kind === 'Job')!;
    if (!this.jobsRun.has(idOf(job)) && !(this.job?.running && this.jobId === idOf(job))) {
      await this.job?.stop();
      [this.job, this.jobId] = [await startJob(bench.plane, job), idOf(job)];
    }
  }

  /**
   * Lets the writer work, and spares it ACK's polls. It ends a terminal error by itself or not at all.
   *
   * @returns its log, if it gets nowhere
   */
  private async runJob(): Promise<string | undefined> {
    await this.startJob();
    const job = this.job!;
    const failures = new Map<string, Set<string>>();
    for (let round = 1; await Promise.race([job.exited.then(() => false), sleep(2000, true)]); round++) {
      const objects = this.manifests.filter(isAck).map((manifest) => bench.watch.find(manifest)!);
      // ACK's verdicts are counted, and not the writer's tries: a busy ACK answers several of those at once.
      for (const object of objects.filter(hasFailed)) {
        failures.set(idOf(object), (failures.get(idOf(object)) ?? new Set()).add(JSON.stringify(object.status.conditions)));
      }
      const isStuck = objects.some((object) => hasFailed(object) && failures.get(idOf(object))!.size >= MAX_FAILURES);
      if (isStuck || round > MAX_WAITS) {
        await job.stop();
        return `the writer does not finish:\n${job.log()}`;
      }
      const waiting = objects.filter((object) => round % 2 === 0 && !isSynced(object) && !isTerminal(object));
      await Promise.all(waiting.map((object) => this.nudge(object)));
    }
    expect({ code: await job.exited, log: job.log() }).toMatchObject({ code: 0 });
    this.jobsRun.add(this.jobId!);
    return undefined;
  }

  private writes(from: number) {
    const word = new RegExp(`\\b${this.name}\\b`);
    const groups = [...this.live.values()].map(({ status }) => status?.id);
    return bench.gateway.calls
      .slice(from)
      .filter(({ action }) => !/^(Describe|List)/.test(action))
      .filter(({ params }) => Object.values(params).some((value) => word.test(value) || groups.includes(value)));
  }

  /** Makes ACK look at some objects, and waits until it has. */
  private async round(objects: KubeObject[], touch: (object: KubeObject) => Promise<unknown>): Promise<void> {
    const since = objects.length > 0 ? await nextSecond() : 0;
    await Promise.all(objects.map(touch));
    await Promise.all(objects.map((object) => this.looked(object, since)));
  }

  private async looked(object: KubeObject, since: number): Promise<void> {
    let touched = Date.now();
    for (const deadline = touched + PATIENT.timeoutSeconds * 1000; Date.now() < deadline; await sleep(200)) {
      const live = bench.watch.find(object);
      if (live?.status?.conditions?.some(({ lastTransitionTime }) => Date.parse(lastTransitionTime) >= since)) {
        this.live.set(idOf(object), live);
        return;
      }
      // After some updates, such as that of a group's tags, ACK writes its old conditions back.
      if (live?.status && Date.now() > touched + 10_000) {
        await this.nudge(object);
        touched = Date.now();
      }
    }
    throw new Error(`ACK has not looked at ${this.name}/${idOf(object)}: ${JSON.stringify(bench.watch.find(object)?.status)}`);
  }

  /** Goes round until ACK finds nothing to change, or makes no headway. As in a cluster, a terminal error is not retried. */
  private async settle(begin: () => Promise<void>): Promise<string | undefined> {
    const start = bench.gateway.calls.length;
    const objects = () => this.manifests.filter(isAck).map((manifest) => this.live.get(idOf(manifest))!);
    await begin();
    const stuck = await this.runJob();
    this.manifests.filter(isAck).forEach((manifest) => this.live.set(idOf(manifest), bench.watch.find(manifest)!));
    if (stuck) {
      return stuck;
    }
    const states: string[] = [];
    while (states.length < MAX_ROUNDS) {
      // The error may be from a look that was under way when ours was asked for.
      for (const failed of objects().filter(isTerminal)) {
        await sleep(1000);
        this.live.set(idOf(failed), bench.watch.find(failed)!);
      }
      const from = bench.gateway.calls.length;
      const due = objects().filter((object) => !isTerminal(object) && (!isSynced(object) || holdsData(object)));
      await this.round(due, (object) => this.nudge(object));
      const writes = new Set(this.writes(from).map(({ params, error }) => JSON.stringify({ ...params, error })));
      const unsynced = objects().filter((object) => !isSynced(object));
      if (writes.size === 0 && unsynced.length === 0) {
        return undefined;
      }
      const reasons = unsynced.map(
        (object) => `${idOf(object)}: ${condition(object, 'Ready')?.reason ?? ''} ${condition(object, 'Ready')?.message}`,
      );
      states.push([...reasons, ...[...writes].sort()].join('\n').replace(/RequestID: [^,]*/g, ''));
      if (states.length >= 3 && new Set(states.slice(-3)).size === 1) {
        break;
      }
    }
    const refusals = new Set(this.writes(start).flatMap(({ params, error }) => (error ? [JSON.stringify(params)] : [])));
    return [states.at(-1), ...refusals].join('\n');
  }

  private async converge(begin: () => Promise<void>): Promise<string | undefined> {
    const unsettled = await this.settle(begin);
    if (unsettled) {
      return unsettled;
    }
    const report = await this.report();
    try {
      await expectHeld(bench, this.settings, report, this.grownTo);
    } catch (error) {
      return `synced, but RDS holds something else: ${stripVTControlCharacters((error as Error).message)}`;
    }
    const ahead = Object.keys(await this.secret()).find(
      (key) => Number(key.split('password-')[1]) > (this.settings.passwordGeneration ?? 0),
    );
    if (ahead) {
      return `the Secret has ${ahead} already, so the next raise of passwordGeneration would rotate nothing`;
    }
    await this.expectSecret(report);
    return undefined;
  }

  private secret(): Promise<Record<string, string>> {
    return this.api.secret(this.name, this.settings.secretName ?? 'orders-connection');
  }

  private async expectSecret({ host, port, readerHost, data }: Report): Promise<void> {
    const { credentials, props } = this.settings;
    const password = this.writes(0).flatMap(({ params, error }) => (!error && params.MasterUserPassword) || []).at(-1);
    const secret = await this.secret();
    expect(secret).toMatchObject({ host, port: `${port}`, username: data.MasterUsername, database: data.DBName });
    expect(secret['reader-host']).toBe(readerHost);
    expect(password).toEqual(credentials ? BROUGHT[credentials] : secret.password);
    if (!credentials) {
      expect(secret.uri).toContain(`:${password}@${host}:${port}/`);
      expect(secret.uri.includes('verify-full')).toBe(props?.verifyServer ?? false);
    }
  }
}
