import { Lazy } from 'cdk8s';
import { Construct, IConstruct } from 'constructs';
import { replicaAlarms, replicasOf, WatchedDatabase } from './alarms';
import { addNamedChild } from './child';
import { REPLICA, replicaResources } from './replica-resources';
import { bind } from '../binding/bind';
import { Connectable, connectableOf } from '../binding/connectable';
import type { DataLogin } from '../data/options';
import { cloudResourceName } from '../plan/cloud';
import { planReplica, Primary } from '../plan/replica';
import { DatabaseUser } from '../users/user';
import { backendOf, cloudOf } from '../../clouds/registry';
import { emitJob } from '../../jobs/emit';
import { CloudDayTwo } from '../../model/cloud/day-two';
import { companion, MAX_REPLICAS } from '../../model/plan/settings';
import type { IDatabase } from '../../model/props/bindable';
import { BindOptions } from '../../model/props/binding';
import { Engine } from '../../model/props/engine';
import { ReplicaOptions } from '../../model/props/replica';
import { CA_KEY } from '../../model/secret/key-names';
import { emit, planOrThrow } from '../../util/constructs';
import { Problems } from '../../util/problems';
import { objectName, reserve } from '../../util/reservations';
import { isInstance } from '../../util/slot';

/** The names whose objects or Secret keys the database has, or may come to have. */
const RESERVED_NAME = /^(reader|instance|replica-\d+)$/;

function checkRoom(database: WatchedDatabase, name: string, problems: Problems): void {
  if (RESERVED_NAME.test(name)) {
    problems.add(
      "the replica's name",
      name,
      'this name is reserved for the instances of readReplicas and of Aurora; choose another',
    );
  }
  const count = replicasOf(database).length + database._plan.replicas.length;
  if (count >= MAX_REPLICAS) {
    problems.add('the number of replicas', count + 1, `use at most ${MAX_REPLICAS}, including readReplicas`);
  }
}

/**
 * A read replica with a size or a region of its own, from `addReplica`. Its instance is the default child.
 *
 * @example
 * const reports = db.addReplica('reports', { size: DatabaseSize.LARGE });
 * reports.bindTo(deployment);
 */
export class DatabaseReplica extends Construct implements IDatabase {
  /** @internal */
  public static _add(database: WatchedDatabase, name: string, options?: ReplicaOptions): DatabaseReplica {
    return addNamedChild(database, 'replica', name, (id) => new DatabaseReplica(database, id, name, options));
  }

  public readonly name: string;
  public readonly engine: Engine;

  /** The name of its database's connection Secret, which has the replica's address under `hostKey`. */
  public readonly secretName: string;

  /** Its name in the cloud. */
  public readonly identifier: string;

  /** The key of its address in the Secret: `<name>-host`. On `Cloud.local`, which has no replicas, it is `host`. */
  public readonly hostKey: string;

  private readonly secretNamespace?: string;
  private readonly server: Pick<Connectable, 'server' | 'instance' | 'hasReaders'>;
  private readonly master: Connectable;

  private constructor(database: WatchedDatabase, id: string, name: string, options?: ReplicaOptions) {
    super(database, id);
    const plan = database._plan;
    const dayTwo = cloudOf(plan.cloud).dayTwo;
    const names = companion(plan, name);
    this.name = names.name;
    this.identifier = names.identifier;
    this.engine = database.engine;
    this.secretName = plan.secretName;
    this.secretNamespace = plan.namespace;
    this.master = connectableOf(plan);
    this.server = {
      hasReaders: false,
      ...(dayTwo && this.emitReplica(database, { plan, engine: database.engine }, name, options, dayTwo)),
    };
    this.hostKey = this.server.server?.hostKey ?? 'host';
  }

  /** Gives a workload the variables of `Database.bindTo`, with the replica as the host and the master user as the login. */
  public bindTo(workload: IConstruct, options?: BindOptions): void {
    this.bind(this.master, workload, options);
  }

  /**
   * As `bindTo`, with the login of one of the database's users.
   *
   * @param user from the database's `addUser`, in the database's namespace, where the replica's address is
   */
  public bindUserTo(user: DatabaseUser, workload: IConstruct, options?: BindOptions): void {
    const login = planOrThrow(this, DatabaseReplica, (problems) => {
      const found = isInstance<DatabaseUser>(user, 'DatabaseUser') ? user._connection : undefined;
      const prop = 'the user of bindUserTo';
      if (!found || found.instance !== this.master.instance) {
        problems.add(prop, found ? user.name : user, `pass what addUser of ${this.node.scope!.node.path} returned`);
      } else if (user.namespace !== this.secretNamespace) {
        problems.add(
          prop,
          user.name,
          "the user's Secret is in another namespace, where pods cannot read the replica's address; " +
          `use a user in "${this.secretNamespace}"`,
        );
      }
      return found;
    });
    this.bind(login, workload, options);
  }

  /**
   * How a copy reads it.
   *
   * @internal
   */
  public get _login(): DataLogin {
    return { connection: { ...this.master, ...this.server }, engine: this.engine, namespace: this.secretNamespace };
  }

  private bind(login: Connectable, workload: IConstruct, options?: BindOptions): void {
    bind(this, this.secretNamespace, { ...login, ...this.server }, workload, options);
  }

  private emitReplica(database: WatchedDatabase, primary: Primary, name: string, options: unknown, dayTwo: CloudDayTwo) {
    const { planned, watched, alarms } = planOrThrow(this, DatabaseReplica, (problems) => {
      checkRoom(database, name, problems);
      const replica = planReplica(primary, name, options, dayTwo, problems);
      const instances = [{ key: REPLICA, name: this.name, identifier: this.identifier, follows: true }];
      const own = { plan: { ...replica.plan, name: primary.plan.name }, instances };
      return { planned: replica, watched: own, alarms: replicaAlarms(database, own, problems) };
    });
    const { plan, hasOwnCa, standalone } = planned;
    const server = { secretName: this.secretName, hostKey: `${name}-host`, caKey: hasOwnCa ? `${name}-${CA_KEY}` : undefined };
    const jobName: string = Lazy.any({ produce: () => writerJob?.name });
    const { resources, writer } = replicaResources(primary.plan, planned, server, backendOf(plan.cloud), jobName);
    const all = [...resources, ...alarms];
    const nouns = ['database', ...(standalone ? ['name'] : []), ...(standalone && plan.ownsNetwork ? ['network'] : [])];
    reserve(this, [
      ...all.map(({ manifest }) => objectName(manifest)),
      ...nouns.map((noun) => cloudResourceName(plan.cloud, noun, this.identifier, 'give one of them another name')),
    ]);
    const objects = emit(this, all, REPLICA);
    const writerJob = writer && emitJob(this, writer.job, writer.follows.map((key) => objects[key]));
    database._alarms.replicas.push({ ...watched, scope: this });
    return { server, instance: plan };
  }
}
