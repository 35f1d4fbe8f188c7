import { ApiObject } from 'cdk8s';
import { Construct, IConstruct } from 'constructs';
import { databaseName, reserve, secretName } from './clashes';
import { IDatabase } from './database';
import { checked, siteOf } from './site';
import { BindOptions } from '../options/binding';
import { Engine } from '../options/engine';
import { DatabaseClaimProps } from '../options/platform';
import type { ClaimPlan } from '../plan/claim';

/** Asks a `DatabasePlatform` for a database. The same claim works on any cloud. */
export class DatabaseClaim extends Construct implements IDatabase {
  public readonly name: string;
  public readonly engine: Engine;
  public readonly secretName: string;

  private readonly plan: ClaimPlan;

  constructor(scope: Construct, id: string, props: DatabaseClaimProps) {
    super(scope, id);
    const { planClaim } = require('../plan/claim') as typeof import('../plan/claim');
    const { claimManifest } = require('../composition/claim-api') as typeof import('../composition/claim-api');
    const plan = checked(this, (problems) => planClaim(props, siteOf(this), problems));
    reserve(this, [databaseName(plan), secretName(plan.spec.secretName, plan.namespace)]);
    new ApiObject(this, 'Resource', claimManifest(plan));

    this.name = plan.name;
    this.engine = props.engine;
    this.secretName = plan.spec.secretName;
    this.plan = plan;
  }

  public bindTo(workload: IConstruct, options?: BindOptions): void {
    const { bind } = require('./binding') as typeof import('./binding');
    bind(
      this,
      this.plan.namespace,
      { dialect: this.plan.spec.engine, secretName: this.secretName, hasReaders: false },
      workload,
      options,
    );
  }
}
