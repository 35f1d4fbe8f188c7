import { TLS_PARAMETERS } from '../plan/tables';
import { AwsPlan } from '../plan/types';
import { ReplicaOptions } from '../../../model/props/replica';
import { Fields } from '../../../util/fields';
import { isBefore } from '../../../util/versions';

/**
 * Whether RDS's default parameter group is as good as ours: it requires TLS from PostgreSQL 15 and MariaDB 11.8 on.
 *
 * @see https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/PostgreSQL.Concepts.General.SSL.html
 * @see https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/mariadb-ssl-connections.require-ssl.html
 */
function defaultWillDo({ engine, engineVersion, parameterGroup }: AwsPlan): boolean {
  const first = engine === 'postgresql' ? '15' : '11.8';
  const requiresTls = !isBefore(engineVersion, first);
  return (
    requiresTls &&
    Object.entries(parameterGroup?.parameters ?? {}).every(([name, value]) => TLS_PARAMETERS[engine][name] === value)
  );
}

/**
 * ACK names the parameter group in the call that creates a replica, where RDS takes one only for MySQL.
 *
 * @see https://github.com/aws-controllers-k8s/rds-controller/blob/v1.11.1/pkg/resource/db_instance/hooks.go
 * @see https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_CreateDBInstanceReadReplica.html
 */
export function validateReplicaGroup(plan: AwsPlan, { problems }: Fields<ReplicaOptions>): void {
  const { sourceArn, engine, attachParameterGroup: attach } = plan;
  if (sourceArn === undefined || attach || (attach === undefined && (engine === 'mysql' || defaultWillDo(plan)))) {
    return;
  }
  const lacks = `RDS's default parameter group, which may lack ${Object.keys(plan.parameterGroup!.parameters).join(', ')}`;
  if (attach === undefined) {
    const fix = 'deploy with false and, once the replica exists, with true; or use AwsController.CROSSPLANE';
    problems.add('aws.attachParameterGroup', undefined, `ACK can create this replica only in ${lacks}; ${fix}`);
  } else {
    problems.warn(
      'default-parameter-group',
      `the replica runs in ${lacks}; once it exists, deploy aws.attachParameterGroup: true and reboot it`,
    );
  }
}
