import { Construct } from 'constructs';
import { planPooler } from './options';
import { SqlHost } from '../users/host';
import type { Users } from '../users/users';
import { DEPLOYMENT, mostPods, poolerName, PoolerPlan, poolerResources } from '../../jobs/pooler/objects';
import { IPooler, PoolerOptions, PoolMode } from '../../model/props/pooler';
import { emit, planOrThrow } from '../../util/constructs';
import { guardFiles } from '../../util/file-guard';
import { objectName, reserve } from '../../util/reservations';
import { brand } from '../../util/slot';

const ID = 'pooler';

/**
 * PgBouncer in the cluster, for all the users and databases of a program. `addPooler` makes one.
 *
 * Its Deployment is the default child, so `ApiObject.of(pooler).addJsonPatch(...)` reaches any field of it.
 *
 * @example
 * const pooler = db.addPooler();
 * db.addUser('web', { access: SqlAccess.READ_WRITE }).bindTo(deployment, { pooler });
 */
export class DatabasePooler extends Construct implements IPooler {
  /**
   * @param users called only once the options are right, since it adds the users Job
   * @internal
   */
  public static _add(database: Construct, host: SqlHost, users: () => Users, options?: PoolerOptions): DatabasePooler {
    const plan = planOrThrow(database, database.constructor, (problems) => {
      if (database.node.tryFindChild(ID)) {
        problems.describe(
          'addPooler',
          'called twice',
          'one pooler serves all users and databases; use the one that the first addPooler returned',
        );
      }
      return planPooler(host, options, problems);
    });
    const resources = poolerResources(host, plan, host.settings.pods);
    const declared = users();
    const pooler = new DatabasePooler(database, host, plan, declared);
    try {
      reserve(pooler, resources.map(({ manifest }) => objectName(manifest)));
    } catch (error) {
      database.node.tryRemoveChild(ID);
      throw error;
    }
    guardFiles(pooler);
    emit(pooler, resources, DEPLOYMENT);
    declared.addPooler(pooler);
    return pooler;
  }

  public readonly name: string;
  public readonly mode: PoolMode;

  private constructor(scope: Construct, host: SqlHost, plan: PoolerPlan, users: Users) {
    super(scope, ID);
    this.name = poolerName(host);
    this.mode = plan.mode;
    this.node.addValidation({ validate: () => checkBudget(plan, users.databasesWithUsers()) });
    brand(this, 'DatabasePooler');
  }
}

/** Each pod needs a connection for each database, and one to look up logins. */
function checkBudget({ maxConnections = Infinity, replicas }: PoolerPlan, databases: number): string[] {
  const least = mostPods(replicas) * (Math.max(databases, 1) + 1);
  return maxConnections >= least ? [] : [
    `addPooler.maxConnections is ${maxConnections}: each of ${mostPods(replicas)} pods in a rollout needs one connection for ` +
    `each database and one more; use at least ${least}, or fewer replicas`,
  ];
}
