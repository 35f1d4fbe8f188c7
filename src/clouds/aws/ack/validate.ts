import { AwsPlan } from '../plan/types';
import { DatabaseProps } from '../../../model/props/database';
import { Fields } from '../../../util/fields';
import { ValueFinding } from '../../../util/finding';

const MAX_PARAMETERS_IN_A_CALL = 20;

export const SHRINKS_GROWN_STORAGE =
  'once the storage has grown, ACK asks RDS to shrink it, and the instance stays in ACK.Terminal';
export const LEAVES_PROXY_EMPTY = 'ACK never registers a database with an RDS Proxy';

/** @see https://github.com/aws-controllers-k8s/rds-controller/blob/v1.11.1/pkg/resource/db_cluster_parameter_group/hooks.go */
export function clusterParametersFinding(count: number): ValueFinding | undefined {
  const reason =
    "ACK sends a new cluster parameter group's parameters in one call, " +
    `and RDS accepts at most ${MAX_PARAMETERS_IN_A_CALL} in a call`;
  return count > MAX_PARAMETERS_IN_A_CALL ? {
    id: 'too-many-parameters',
    reason,
    fix: "set fewer parameters, or use Crossplane's provider",
  } : undefined;
}

/** @see https://github.com/aws-controllers-k8s/rds-controller/tree/v1.11.1/pkg/resource */
export function validate(plan: AwsPlan, fields: Fields<DatabaseProps>): void {
  const { cluster, source } = plan;
  if (!plan.cloud.ignoreFieldDrift && plan.maxStorageGiB !== undefined) {
    fields.refuse('maxStorage', `${SHRINKS_GROWN_STORAGE}; remove it, or remove ignoreFieldDrift: false from Cloud.aws`);
  }
  if (!plan.applyImmediately) {
    const fix = 'ACK applies every change at once; deploy during the maintenance window, or use AwsController.CROSSPLANE';
    fields.problems.add(fields.prop('aws.applyImmediately'), false, fix);
  }
  if (plan.backupCopy) {
    const fix =
      'ACK cannot copy backups to another region; use addReplica with another region, a copy rule in AWS Backup, ' +
      'or AwsController.CROSSPLANE';
    fields.problems.describe(fields.prop('aws.backupCopy'), 'set', fix);
  }
  if (plan.connectionPooling) {
    fields.reject('connectionPooling', `${LEAVES_PROXY_EMPTY}; for PostgreSQL, use addPooler`);
  }
  if (source?.kind === 'pointInTime' && !cluster) {
    fields.reject(
      'source',
      'ACK restores only Aurora to a point in time; run `aws rds restore-db-instance-to-point-in-time`, take a snapshot of ' +
      'that instance with `aws rds create-db-snapshot`, and use DatabaseSource.snapshot (see "A point in time on ACK" in ' +
      'docs/runbooks.md)',
    );
  }
  const count = Object.keys(plan.parameterGroup?.parameters ?? {}).length;
  const tooMany = cluster && clusterParametersFinding(count);
  if (tooMany) {
    fields.problems.describe(
      fields.prop('parameters'),
      `${count} entries long, including those that the library adds`,
      `${tooMany.reason}; ${tooMany.fix}`,
    );
  }
}
