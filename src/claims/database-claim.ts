import { ApiObject } from 'cdk8s';
import { Construct, IConstruct } from 'constructs';
import { DatabaseClaimProps } from './props';
import { runtimeNamed } from './registry';
import { ClaimPlan } from './spec';
import { bind } from '../database/binding/bind';
import type { Connectable } from '../database/binding/connectable';
import { ownerLabel } from '../database/metadata';
import { storeKeys } from '../database/plan/request';
import { BindOptions } from '../database/props/binding';
import { Engine } from '../database/props/engine';
import { LogicalDatabaseOptions, UserOptions } from '../database/props/users';
import { addDatabase, addUser, IDatabaseInstance, usersOf } from '../database/users/instance';
import type { LogicalDatabase } from '../database/users/logical-database';
import type { DatabaseUser } from '../database/users/user';
import type { Users } from '../database/users/users';
import { chartContext, emit, emitObject, planOrThrow } from '../util/constructs';
import { databaseName, reserve, secretName } from '../util/reservations';

/**
 * Asks a `DatabasePlatform` for a database. The same claim works on any cloud.
 *
 * @example
 * const orders = new DatabaseClaim(chart, 'orders', { group: 'platform.example.com', engine: Engine.postgres('17') });
 * orders.addUser('web', { access: SqlAccess.OWNER }).bindTo(deployment);
 */
export class DatabaseClaim extends Construct implements IDatabaseInstance {
  public readonly name: string;
  public readonly engine: Engine;
  public readonly secretName: string;

  private readonly plan: ClaimPlan;

  constructor(scope: Construct, id: string, props: DatabaseClaimProps) {
    super(scope, id);
    const { planClaim } = require('./claim-plan') as typeof import('./claim-plan');
    const plan = planOrThrow(this, DatabaseClaim, (problems) => planClaim(props, chartContext(this), problems));
    const { name, namespace, secretStore } = plan;
    reserve(this, [databaseName(plan), secretName(plan.spec.secretName, namespace), ...storeKeys(secretStore, namespace)]);
    emitObject(this, 'Resource', runtimeNamed().claim(plan));

    this.name = name;
    this.engine = props.engine;
    this.secretName = plan.spec.secretName;
    this.plan = plan;
    if (secretStore) {
      const { pushSecret } = require('../database/secret/secret-store') as typeof import('../database/secret/secret-store');
      emit(this, [pushSecret({ namespace, labels: { [ownerLabel('database')]: name } }, this.master(), secretStore)], '');
    }
    if (plan.sql.extensions.length > 0) {
      this.users();
    }
  }

  public bindTo(workload: IConstruct, options?: BindOptions): void {
    bind(this, this.plan.namespace, this.master(), workload, options);
  }

  public addUser(name: string, options: UserOptions): DatabaseUser {
    return addUser(this.users(), name, options);
  }

  public addDatabase(name: string, options?: LogicalDatabaseOptions): LogicalDatabase {
    return addDatabase(this.users(), name, options);
  }

  public lockRemovedUsers(): void {
    this.users();
  }

  private master(): Connectable {
    const { engine, readReplicas, verifyServer } = this.plan.spec;
    return { dialect: engine, secretName: this.secretName, hasReaders: readReplicas !== undefined, verifyServer };
  }

  private users(): Users {
    const { name, namespace, sql, spec } = this.plan;
    return usersOf(this, () => ({
      name,
      namespace,
      databaseName: spec.databaseName,
      engine: this.engine,
      master: this.master(),
      settings: sql,
      instance: ApiObject.of(this),
    }));
  }
}
