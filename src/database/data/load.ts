import { ApiObject, Chart, Lazy } from 'cdk8s';
import { Construct } from 'constructs';
import type { PolicyRule } from 'kubernetes-types/rbac/v1';
import { DataLogin, LoadPlan, planCopy, planSeed, Target } from './options';
import { Connectable } from '../binding/connectable';
import { heldUntil } from '../binding/hold';
import { databaseEgress, egressPolicy } from '../binding/network-policy';
import { HelmGate } from '../users/helm-gate';
import { earlierThan, Stage } from '../users/order';
import type { Users } from '../users/users';
import { DATA_LABEL, dataJobSpec, dataRules, dataScripts, NamedObject, sqlFiles } from '../../jobs/data/job';
import { DataConfig, DONE_KEY, LoginConfig, LoginName, SOURCE_LOAD } from '../../jobs/data/script/config';
import { emitJob } from '../../jobs/emit';
import { jobManifest, pendingName } from '../../jobs/job';
import { nameHash, UNSUBSTITUTED } from '../../jobs/scripts';
import { emptySecret, usersMetadata } from '../../jobs/users/job';
import { ownerLabel } from '../../model/metadata';
import { featureKeys, verifies } from '../../model/secret/key-names';
import { emit, planOrThrow } from '../../util/constructs';
import { guardFiles } from '../../util/file-guard';
import { Manifest, Metadata, PREFIX, Resource } from '../../util/manifest';
import { fit, slug } from '../../util/names';
import { valueAt } from '../../util/paths';
import { accountWithRole, boundRole } from '../../util/rbac';
import { isAttached, objectName, reserve } from '../../util/reservations';
import { Slot } from '../../util/slot';

/** Selects the pod of one copy, which alone may reach the source. */
const COPY_LABEL = `${PREFIX}/copy`;

/** With the kind and a hash, a Job's name then has 63 characters. */
const MAX_STEM_LENGTH = 47;

/** On a load's Job, which may be in another chart. */
const LOAD = new Slot<DataLoad>('data-load');

const later = <Value>(produce: () => Value): Value => Lazy.any({ produce }) as Value;

function loginConfig(connection: Connectable): LoginConfig {
  const { separatePassword, server } = connection;
  const needs = featureKeys({ ...connection, hasReaders: false });
  return {
    needs: needs.length > 0 ? needs : undefined,
    verifies: verifies(connection) || undefined,
    passwordKey: separatePassword?.key,
    hostKey: server?.hostKey,
    caKey: server?.caKey,
  };
}

/** A copy or a seed: its Job, the Job's rights, its SQL, and the state Secret that says when it is done. */
export class DataLoad extends Construct {
  /** Those of one database, in the order of their calls. */
  public static of(users: Users, database: string | undefined, kind: LoadPlan['kind']): DataLoad[] {
    return users.order.jobsOf(kind, database).map((job) => LOAD.get(job)!).filter(isAttached);
  }

  public static addCopy(owner: Construct, target: Target, source: unknown, options: unknown): void {
    const plan = planOrThrow(owner, owner.constructor, (problems) => planCopy(target, source, options, problems));
    const copy = new DataLoad(owner, target, plan);
    target.users.order.jobsOf('migration', target.database).forEach((migration) => copy.holdBack(migration));
  }

  public static addSeed(owner: Construct, target: Target, options: unknown): void {
    const taken = DataLoad.of(target.users, target.database, 'seed').map(({ plan }) => plan.name);
    new DataLoad(owner, target, planOrThrow(owner, owner.constructor, (problems) => planSeed(target, options, taken, problems)));
  }

  /** The name of its account, its Roles and its state Secret. */
  private readonly name: string;
  private readonly job: ApiObject;
  /** A third namespace, in which the source has given the Job a Role. */
  private sourceNamespace?: string;

  private constructor(owner: Construct, private readonly target: Target, private readonly plan: LoadPlan) {
    super(owner, [plan.kind, plan.name].filter(Boolean).join('-'));
    const { users, database, engine } = target;
    const { host } = users;
    const stem = fit([host.name, database && slug(database), plan.name].filter(Boolean).join('-'), MAX_STEM_LENGTH);
    this.name = `${stem}-${plan.kind}`;

    const metadata = { name: this.name, namespace: host.namespace, labels: { [DATA_LABEL]: host.name } };
    const sql = plan.sql.length > 0 ? { texts: plan.sql, configMap: `${this.name}-${nameHash(plan.sql)}` } : undefined;
    const labels = { ...metadata.labels, [ownerLabel('database')]: host.name };
    const resources = [...this.access(metadata), ...this.sourcePolicy(metadata)];
    if (sql) {
      const own = { ...metadata, name: sql.configMap, annotations: UNSUBSTITUTED };
      const manifest = { apiVersion: 'v1', kind: 'ConfigMap', metadata: own, immutable: true, data: sqlFiles(plan.sql) };
      resources.push({ key: 'sql', manifest });
    }
    try {
      reserve(this, resources.map(({ manifest }) => objectName(manifest)));
    } catch (error) {
      owner.node.tryRemoveChild(this.node.id);
      throw error;
    }
    guardFiles(this);
    emit(this, resources, '');

    const spec = later(() => dataJobSpec({
      account: this.name,
      labels: { ...labels, ...(plan.source && { [COPY_LABEL]: this.name }) },
      config: this.config(),
      objects: this.objects(),
      sql,
      major: engine.version.split('.')[0],
      settings: host.settings,
    }));
    const manifest = jobManifest({ ...metadata, name: pendingName(stem, plan.kind), labels }, spec);
    // Flux and Argo CD may deploy a migration's chart only once the database's is ready, so a seed goes with its app.
    const app = plan.kind === 'seed' ? plan.before.find(({ chart }) => chart !== Chart.of(this))?.chart : undefined;
    const key = app ? [PREFIX, host.namespace, this.name].filter(Boolean).join('.') : 'Resource';
    const job = (this.job = emitJob(app ?? this, { key, manifest, scripts: dataScripts(host.master.dialect) }, []));
    LOAD.set(job, this);
    this.node.addValidation({ validate: () => this.checkCharts() });
    users.order.add(job, plan.kind, database, plan.before);
    plan.source?.users?.order.addReader({ copy: job, onJob: () => this.showSourceJobs() }, plan.source.database);
    plan.before.forEach((object) => this.holdBack(object));
  }

  /**
   * Keeps a workload's pods from starting until the data is there, so that the order holds under a plain `kubectl apply` too.
   * They get a variable from a key of the state Secret, which only a pod of the same namespace can read.
   */
  public holdBack(workload: ApiObject): void {
    const render = workload.toJson.bind(workload);
    workload.toJson = (): Manifest => {
      const manifest = render() as Manifest;
      const canRead = isAttached(this) && manifest.metadata.namespace === this.target.namespace;
      return canRead ? heldUntil(manifest, this.name, DONE_KEY) : manifest;
    };
  }

  private checkCharts(): string[] {
    const apart = this.plan.before.length === 0 && this.migrations().find(({ chart }) => chart !== Chart.of(this));
    const fix = "pass the app in addSeed's option before, so that the seed is deployed with the app";
    return apart ? [`the seed waits for the migration ${apart.node.path}, which is in another chart that may in turn wait for ` +
      `this one: ${fix}`] : [];
  }

  /** The Job runs in the database's namespace. The state Secret is in the owner's, with the pods that read it. */
  private access(metadata: Metadata): Resource[] {
    const { namespace } = this.target;
    const owners = { ...metadata, namespace };
    return [
      { key: 'state', manifest: emptySecret(owners) },
      ...accountWithRole('', metadata, this.rulesIn(undefined)),
      ...(namespace === metadata.namespace ? [] : boundRole('owner-', owners, this.rulesIn(namespace), metadata)),
    ];
  }

  private rulesIn(namespace: string | undefined): PolicyRule[] {
    return later(() => dataRules(this.objects().filter((object) => object.namespace === namespace)));
  }

  /** The Role is in the source's chart, since whoever deploys the copy may have no rights in the source's namespace. */
  private showSourceJobs(): void {
    const { database, host: { name, namespace } } = this.plan.source!.users!;
    const account = { name: this.name, namespace: this.target.users.host.namespace };
    if (namespace && account.namespace && !this.sees(namespace) && !this.sourceNamespace) {
      this.sourceNamespace = namespace;
      const metadata = { name: `${account.namespace}.${this.name}`, namespace, labels: { [DATA_LABEL]: name } };
      emit(database, boundRole(`${this.node.addr}-`, metadata, this.rulesIn(namespace), account), '');
    }
  }

  private sourcePolicy(metadata: Metadata): Resource[] {
    const { source } = this.plan;
    if (!source || !this.target.users.host.settings.pods.networkPolicy) {
      return [];
    }
    const rule = databaseEgress(source.connection, { namespace: metadata.namespace });
    return [{ key: 'network-policy', manifest: egressPolicy(metadata, { [COPY_LABEL]: this.name }, [rule]) }];
  }

  private logins(): [LoginName, Pick<DataLogin, 'connection' | 'namespace'>][] {
    const { source } = this.plan;
    const { master, namespace } = this.target.users.host;
    const logins: ReturnType<DataLoad['logins']> = [['target', this.target]];
    if (source) {
      logins.push(['source', source]);
    }
    if (source && master.dialect !== 'postgresql') {
      logins.push(['master', { connection: master, namespace }]);
    }
    return logins;
  }

  /** The Job's own chart gives it a Role in two namespaces. */
  private sees(namespace: string | undefined): boolean {
    return namespace === this.target.namespace || namespace === this.target.users.host.namespace;
  }

  private migrations(): ApiObject[] {
    return this.earlierJobs('migration').filter(({ metadata }) => this.sees(metadata.namespace));
  }

  /** A seed follows the Jobs of its own database, and a copy those of its source. */
  private followed(): DataLogin {
    return this.plan.source ?? this.target;
  }

  private earlierJobs(stage: Stage): ApiObject[] {
    const { users, database } = this.followed();
    const earlier = earlierThan(this.job);
    return users?.order.jobsOf(stage, database).filter((job) => earlier.has(job)) ?? [];
  }

  /** Under Helm the release decides what a migration's Job is called, so there its gate stands for it. */
  private awaitedJobs(migrations = this.migrations()): ApiObject[] {
    return migrations.map((job) => HelmGate.of(job).find((gate) => gate.serves(this.followed().users))?.job ?? job);
  }

  /** The copy or the seed that runs just before this one. */
  private earlier(): DataLoad | undefined {
    const all = [...this.earlierJobs('copy'), ...this.earlierJobs('seed')].map((job) => LOAD.get(job)!);
    return all.filter((load) => isAttached(load) && this.sees(load.target.namespace)).pop();
  }

  /** What else fills a copy's source: its Jobs in another chart, or in the source's own namespace. */
  private sourceObjects(): NamedObject[] {
    const { users, database } = this.plan.source ?? {};
    const jobsOf = (stage: Stage) => users?.order.jobsOf(stage, database).filter((job) => !earlierThan(job).has(this.job)) ?? [];
    const strict = this.migrations();
    const migrations = this.awaitedJobs(jobsOf('migration').filter((job) => !strict.includes(job)));
    // A seed that has left the copy's chart for its app's may be deployed only once the copy is done.
    const load = [...jobsOf('copy'), ...jobsOf('seed')].map((job) => LOAD.get(job)!)
      .filter((each) => isAttached(each) && (Chart.of(each) !== this.job.chart || each.job.chart === this.job.chart)).pop();
    const objects = migrations.map(({ name, metadata: { namespace } }, index) =>
      ({ variable: `${SOURCE_LOAD}JOB_${index}`, name, namespace }));
    if (load && load !== this.earlier()) {
      objects.push({ variable: `${SOURCE_LOAD}SECRET`, name: load.name, namespace: load.target.namespace });
    }
    return objects.filter(({ namespace }) => this.sees(namespace) || (namespace && namespace === this.sourceNamespace));
  }

  private objects(): NamedObject[] {
    const { host } = this.target.users;
    const earlier = this.earlier();
    const objects: NamedObject[] = [
      { variable: 'STATE_SECRET', name: this.name, namespace: this.target.namespace },
      { variable: 'USERS_SECRET', name: usersMetadata(host).name, namespace: host.namespace },
      ...(earlier ? [{ variable: 'EARLIER_SECRET', name: earlier.name, namespace: earlier.target.namespace }] : []),
      ...this.awaitedJobs().map(({ name, metadata: { namespace } }, index) => ({
        variable: `MIGRATION_JOB_${index}`, name, namespace,
      })),
      ...this.sourceObjects(),
      ...this.logins().flatMap(([login, { connection: { secretName, separatePassword: apart }, namespace }]) => [
        { variable: `${login.toUpperCase()}_SECRET`, name: secretName, namespace },
        ...(apart ? [{ variable: `${login.toUpperCase()}_PASSWORD_SECRET`, name: apart.secretName, namespace }] : []),
      ]),
    ];
    return objects.map((object) => (object.namespace === host.namespace ? { ...object, namespace: undefined } : object));
  }

  private config(): DataConfig {
    const { users, database, connection: { dialect } } = this.target;
    const { kind, name } = this.plan;
    const { fromSecretProgram, master } = users.host;
    const isOlder = fromSecretProgram !== undefined || master.instance?.source?.kind === 'existing';
    const extensions = users.extensionsOf(database);
    const migrations = this.awaitedJobs().map((job) => ({
      expires: valueAt(job.toJson(), ['spec', 'ttlSecondsAfterFinished']) !== undefined || undefined,
    }));
    return {
      kind,
      name,
      dialect,
      database,
      existing: (isOlder && database === undefined) || undefined,
      extensions: extensions.length > 0 ? extensions : undefined,
      logins: Object.fromEntries(this.logins().map(([login, { connection }]) => [login, loginConfig(connection)])),
      migrations: migrations.length > 0 ? migrations : undefined,
    };
  }
}
