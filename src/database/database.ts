import { Lazy } from 'cdk8s';
import { Construct } from 'constructs';
import { connectableOf } from './binding/connectable';
import { addAlarms, AlarmState } from './day-two/alarms';
import { DatabaseReplica } from './day-two/replica';
import { DatabaseSnapshot } from './day-two/snapshot';
import { cloudResourceName } from './plan/cloud';
import { planDatabase } from './plan/database';
import { databaseResources } from './resources';
import { DatabaseFromSecret } from './users/from-secret';
import { SqlHost } from './users/host';
import { DatabaseInstanceBase, IDatabaseInstance } from './users/instance';
import { backendOf, cloudOf } from '../clouds/registry';
import { emitJob } from '../jobs/emit';
import { INSTANCE } from '../model/cloud/backend';
import { OwnNetwork } from '../model/plan/network-choice';
import { storeKeys } from '../model/plan/request';
import { DatabasePlan } from '../model/plan/types';
import type { AlarmOptions } from '../model/props/alarms';
import { DatabaseProps } from '../model/props/database';
import { Engine } from '../model/props/engine';
import { INetwork } from '../model/props/network';
import type { ReplicaOptions } from '../model/props/replica';
import { FromSecretProps } from '../model/props/users';
import { chartContext, emit, planOrThrow } from '../util/constructs';
import { databaseName, objectName, Reservation, reserve, secretName } from '../util/reservations';
import { brand } from '../util/slot';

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
 * });
 * orders.addUser('web', { access: SqlAccess.READ_WRITE }).bindTo(deployment);
 */
export class Database extends DatabaseInstanceBase {
  /**
   * Refers to a database that another program declares, through the master user's connection Secret.
   *
   * This program changes only the users that it adds itself.
   */
  public static fromSecret(scope: Construct, id: string, props: FromSecretProps): IDatabaseInstance {
    return new DatabaseFromSecret(scope, id, props);
  }

  public readonly name: string;
  public readonly engine: Engine;
  public readonly secretName: string;

  /** Its name in the cloud. */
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

  /** @internal */
  public readonly _plan: DatabasePlan;

  /** @internal */
  public readonly _alarms: AlarmState = { replicas: [] };

  /** @internal */
  protected readonly _host: SqlHost;

  constructor(scope: Construct, id: string, props: DatabaseProps) {
    super(scope, id);
    const plan = planOrThrow(this, Database, (problems) => planDatabase(props, chartContext(this), problems));
    const jobName: string = Lazy.any({ produce: () => writerJob?.name });
    const { resources, writer } = databaseResources(plan, backendOf(plan.cloud), jobName);
    reserve(this, [...reservations(plan), ...resources.map(({ manifest }) => objectName(manifest))]);
    const objects = emit(this, resources, INSTANCE);
    const writerJob = writer && emitJob(this, writer.job, writer.follows.map((key) => objects[key]));

    this.name = plan.name;
    this.engine = props.engine;
    this.secretName = plan.secretName;
    this.identifier = plan.identifier;
    this.namespace = plan.namespace;
    this.databaseName = plan.databaseName;
    this.username = plan.username;
    this.port = plan.port;
    this.network = props.network ?? (plan.network?.kind === 'managed' ? new OwnNetwork(plan.network) : undefined);
    this._plan = plan;
    brand(this, 'Database');
    this._host = {
      name: plan.name,
      namespace: plan.namespace,
      databaseName: plan.databaseName,
      username: plan.username,
      engine: this.engine,
      master: connectableOf(plan),
      settings: plan,
      writer: writerJob,
    };
    this._createExtensions();
  }

  /**
   * Adds alarms on free storage, CPU, memory, connections and replica lag, for the database and all its replicas.
   *
   * Their thresholds follow its size and storage. Give `Controllers` `alarms: true`, and `bootstrap` the flag `--alarms`.
   */
  public addAlarms(options: AlarmOptions): void {
    addAlarms(this, options);
  }

  /**
   * Adds a read replica with a size of its own, or in another region. The connection Secret gets its address as `<name>-host`.
   *
   * @param name such as `reports`
   */
  public addReplica(name: string, options?: ReplicaOptions): DatabaseReplica {
    return DatabaseReplica._add(this, name, options);
  }

  /**
   * Takes one snapshot, on AWS. The snapshot stays in the cloud when you remove this call, so use a new name each time.
   *
   * Give `Controllers` `snapshots: true`, and `bootstrap` the flag `--snapshots`.
   *
   * @param name such as `before-17`
   */
  public addSnapshot(name: string): DatabaseSnapshot {
    return DatabaseSnapshot._add(this, name);
  }
}
