import { Construct, IConstruct } from 'constructs';
import { cloudResourceName, databaseName, objectName, Reservation, reserve, secretName } from './clashes';
import { checked, emit, limitsOf, siteOf } from './site';
import { INSTANCE } from '../backends/backend';
import { backendNamed } from '../backends/registry';
import { databaseResources } from '../connection/resources';
import { BindOptions } from '../options/binding';
import { DatabaseProps } from '../options/database';
import { Engine } from '../options/engine';
import { planDatabase } from '../plan/database';
import { DatabasePlan } from '../plan/types';

/** A database that workloads can connect to: a `Database` or a `DatabaseClaim`. */
export interface IDatabase {
  /** The name of its objects. */
  readonly name: string;

  /** Its engine and version. */
  readonly engine: Engine;

  /** The name of the Secret that holds the connection's details. */
  readonly secretName: string;

  /**
   * Gives a workload `DATABASE_URL` and the variables of the engine's client, such as `PGHOST`.
   *
   * @param workload a Deployment, StatefulSet, DaemonSet, Job, CronJob or Pod, raw or from cdk8s-plus
   */
  bindTo(workload: IConstruct, options?: BindOptions): void;
}

function reservations(plan: DatabasePlan): Reservation[] {
  const { cloud, cloudName, identifier } = plan;
  const anotherName = 'give one of them another name, namespace or environment';
  const instances = [{ identifier }, ...plan.replicas].map((instance) => instance.identifier);
  return [
    databaseName(plan),
    secretName(plan.secretName, plan.namespace),
    ...instances.map((name) => cloudResourceName(cloud, 'database', name, `${anotherName}, or another identifier`)),
    cloudResourceName(cloud, 'name', cloudName, anotherName),
    ...(plan.ownsNetwork ? [cloudResourceName(cloud, 'network', cloudName, anotherName)] : []),
  ];
}

/**
 * A managed database with all that it stands on, and a Secret that says how to connect.
 *
 * The instance is the default child, so `ApiObject.of(database).addJsonPatch(...)` reaches any field of it.
 */
export class Database extends Construct implements IDatabase {
  public readonly name: string;
  public readonly engine: Engine;
  public readonly secretName: string;

  /** The cloud's name for it. */
  public readonly identifier: string;

  /** @internal */
  public readonly _plan: DatabasePlan;

  constructor(scope: Construct, id: string, props: DatabaseProps) {
    super(scope, id);
    const plan = checked(this, (problems) => planDatabase(props, siteOf(this), limitsOf, problems));
    const resources = databaseResources(plan, backendNamed(plan.cloud.backend));
    reserve(this, [...reservations(plan), ...resources.map(({ manifest }) => objectName(manifest))]);
    emit(this, resources, INSTANCE);

    this.name = plan.name;
    this.engine = props.engine;
    this.secretName = plan.secretName;
    this.identifier = plan.identifier;
    this._plan = plan;
  }

  public bindTo(workload: IConstruct, options?: BindOptions): void {
    const { dialect, replicas, credentials, password, namespace } = this._plan;
    const separatePassword =
      credentials === 'generated' ? undefined : { ...password, urlSafe: credentials === 'external-secrets' };
    const { bind } = require('./binding') as typeof import('./binding');
    bind(
      this,
      namespace,
      { dialect, secretName: this.secretName, hasReaders: replicas.length > 0, separatePassword },
      workload,
      options,
    );
  }
}
