import { Construct, IConstruct } from 'constructs';
import { bind } from './binding/bind';
import { connectableOf } from './binding/connectable';
import type { DatabaseReplica } from './day-two/replica';
import type { DatabaseSnapshot } from './day-two/snapshot';
import { cloudResourceName } from './plan/cloud';
import { planDatabase } from './plan/database';
import { NETWORK_PLAN } from './plan/network-choice';
import { storeKeys } from './plan/request';
import { DATABASE_PLAN, DatabasePlan } from './plan/types';
import type { AlarmOptions } from './props/alarms';
import { BindOptions } from './props/binding';
import { DatabaseProps } from './props/database';
import { Engine } from './props/engine';
import { INetwork } from './props/network';
import type { ReplicaOptions } from './props/replica';
import { databaseResources } from './resources';
import { addDatabase, addUser, IDatabaseInstance, usersOfDatabase } from './users/instance';
import type { LogicalDatabase } from './users/logical-database';
import type { DatabaseUser } from './users/user';
import { FromSecretProps, LogicalDatabaseOptions, UserOptions } from './props/users';
import { INSTANCE } from '../clouds/backend';
import { backendOf, cloudOf } from '../clouds/registry';
import { emitJob } from '../jobs/emit';
import { chartContext, emit, planOrThrow } from '../util/constructs';
import { databaseName, objectName, Reservation, reserve, secretName } from '../util/reservations';

function reservations(plan: DatabasePlan): Reservation[] {
  const { cloud, cloudName, identifier } = plan;
  const anotherName = 'give one of them another name, namespace or environment';
  const instances = [{ identifier }, ...plan.replicas].map((instance) => instance.identifier);
  const inCloud = [
    ...instances.map((name) => cloudResourceName(cloud, 'database', name, `${anotherName}, or another identifier`)),
    cloudResourceName(cloud, 'name', cloudName, anotherName),
    ...(plan.ownsNetwork ? [cloudResourceName(cloud, 'network', cloudName, anotherName)] : []),
  ];
  return [
    databaseName(plan),
    secretName(plan.secretName, plan.namespace),
    ...(cloudOf(cloud).uniqueWithin ? inCloud : []),
    ...storeKeys(plan.secretStore, plan.namespace),
  ];
}

/** The network that was made for a database, which other databases can share. */
function ownNetworkOf({ network }: DatabasePlan): INetwork | undefined {
  if (network?.kind !== 'managed') {
    return undefined;
  }
  const own = { cidr: network.cidr };
  NETWORK_PLAN.set(own, network);
  return own;
}

/**
 * A managed database with its network, security and parameter groups, and a Secret that says how to connect.
 *
 * The instance is the default child, so `ApiObject.of(database).addJsonPatch(...)` reaches any field of it.
 *
 * @example
 * const orders = new Database(chart, 'orders', {
 *   cloud: Cloud.aws({ environment: 'prod', region: 'us-east-1' }),
 *   network: Network.fromAws({ vpcId, subnetIds, cidr }),
 *   engine: Engine.postgres('17'),
 *   verifyServer: true,
 * });
 * orders.addUser('web', { access: SqlAccess.READ_WRITE }).bindTo(deployment);
 */
export class Database extends Construct implements IDatabaseInstance {
  /**
   * A database that another program declares, by its master's connection Secret. This program touches only the users that it
   * adds.
   */
  public static fromSecret(scope: Construct, id: string, props: FromSecretProps): IDatabaseInstance {
    return new (require('./users/from-secret') as typeof import('./users/from-secret')).DatabaseFromSecret(scope, id, props);
  }

  public readonly name: string;
  public readonly engine: Engine;
  public readonly secretName: string;

  /** The cloud's name for it. */
  public readonly identifier: string;

  /** The namespace of its objects. Undefined if neither it nor its chart has one. */
  public readonly namespace?: string;

  /** The database that the connection Secret names. */
  public readonly databaseName: string;

  /** The master user. Undefined for a restored or adopted RDS database, whose user comes with its source. */
  public readonly username?: string;

  /** The port. Undefined for an adopted RDS database that does not state one. */
  public readonly port?: number;

  /** The network that it was given, or the one made for it. Undefined for an adopted database that was given none. */
  public readonly network?: INetwork;

  constructor(scope: Construct, id: string, props: DatabaseProps) {
    super(scope, id);
    const plan = planOrThrow(this, Database, (problems) => planDatabase(props, chartContext(this), problems));
    const { resources, writer } = databaseResources(plan, backendOf(plan.cloud));
    reserve(this, [...reservations(plan), ...resources.map(({ manifest }) => objectName(manifest))]);
    const objects = emit(this, resources, INSTANCE);
    if (writer) {
      emitJob(this, writer.job, writer.follows.map((key) => objects[key]));
    }

    this.name = plan.name;
    this.engine = props.engine;
    this.secretName = plan.secretName;
    this.identifier = plan.identifier;
    this.namespace = plan.namespace;
    this.databaseName = plan.databaseName;
    this.username = plan.username;
    this.port = plan.port;
    this.network = props.network ?? ownNetworkOf(plan);
    DATABASE_PLAN.set(this, plan);
    if (plan.extensions.length > 0) {
      usersOfDatabase(this);
    }
  }

  public addUser(name: string, options: UserOptions): DatabaseUser {
    return addUser(usersOfDatabase(this), name, options);
  }

  public addDatabase(name: string, options?: LogicalDatabaseOptions): LogicalDatabase {
    return addDatabase(usersOfDatabase(this), name, options);
  }

  public lockRemovedUsers(): void {
    usersOfDatabase(this);
  }

  public bindTo(workload: IConstruct, options?: BindOptions): void {
    const plan = DATABASE_PLAN.get(this)!;
    bind(this, plan.namespace, connectableOf(plan), workload, options);
  }

  /**
   * Adds alarms on free storage, CPU, memory, connections and replica lag, for the database and all its replicas.
   *
   * Their thresholds follow its size and storage. `Controllers` and `bootstrap` need their `alarms` option.
   */
  public addAlarms(options: AlarmOptions): void {
    (require('./day-two/alarms') as typeof import('./day-two/alarms')).addAlarms(this, options);
  }

  /**
   * Adds a read replica with a size of its own, or in another region. The connection Secret gets its address as `<name>-host`.
   *
   * @param name such as `reports`
   */
  public addReplica(name: string, options?: ReplicaOptions): DatabaseReplica {
    return (require('./day-two/replica') as typeof import('./day-two/replica')).DatabaseReplica._add(this, name, options);
  }

  /**
   * Takes one snapshot. It stays in the cloud when it leaves the program, so use a new name each time. Google Cloud refuses it.
   *
   * `Controllers` and `bootstrap` need their `snapshots` option.
   *
   * @param name such as `before-17`
   */
  public addSnapshot(name: string): DatabaseSnapshot {
    return (require('./day-two/snapshot') as typeof import('./day-two/snapshot')).DatabaseSnapshot._add(this, name);
  }
}
