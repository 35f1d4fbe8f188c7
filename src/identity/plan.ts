import { cloudIdentityOf, CLUSTER_KEYS, identityNaming, readCluster, readWorkload, WORKLOAD_KEYS } from './cluster';
import { normalized, readGrant } from './grants';
import { WorkloadIdentityProps } from './options';
import type { Database } from '../database/database';
import { checkIamLogins, IamLogin } from '../database/users/iam-logins';
import { Cluster, Grant, Workload } from '../model/cloud/identity';
import { IdentityPlan } from '../model/cloud/identity-backend';
import { objectMetadata } from '../model/metadata';
import { siblingHints } from '../model/plan/hints';
import { RemovalPolicy } from '../model/props/removal-policy';
import { Fields, Keys } from '../util/fields';
import { Manifest } from '../util/manifest';
import { ChartContext, cloudName } from '../util/names';
import { Problems } from '../util/problems';

const KEYS: Keys<WorkloadIdentityProps> = { ...CLUSTER_KEYS, ...WORKLOAD_KEYS, access: true, existingServiceAccount: true };

/** The key of the Kubernetes service account. */
export const SERVICE_ACCOUNT_KEY = 'service-account';

/** An identity is never retained: taking it out of the program must take its permissions away. */
export function identityOf(cluster: Cluster, workload: Workload, name: string, grants: readonly Grant[]): IdentityPlan {
  const { cloud } = cluster;
  const owner = { ...workload, cloud, cloudName: name, ownerKind: 'identity', removal: RemovalPolicy.DESTROY, tags: {} } as const;
  return cloudIdentityOf(cluster).plan(owner, cluster, grants);
}

export function serviceAccountManifest(plan: IdentityPlan): Manifest {
  const annotations = plan.serviceAccountAnnotations;
  return { apiVersion: 'v1', kind: 'ServiceAccount', metadata: objectMetadata(plan, plan.serviceAccount, { annotations }) };
}

export interface WorkloadIdentityPlan {
  readonly identity: IdentityPlan;
  readonly existingServiceAccount: boolean;
  /** The logins that have an access level. */
  readonly logins: readonly IamLogin[];
}

/** Plans a `WorkloadIdentity`. The result counts only if no problem was recorded. */
export function planIdentity(props: unknown, chart: ChartContext, problems: Problems): WorkloadIdentityPlan | undefined {
  const fields = new Fields<WorkloadIdentityProps>(
    props,
    KEYS,
    problems,
    '',
    siblingHints({ WorkloadIdentityClaim: ['group', 'buckets'] }),
  );
  const cluster = readCluster(fields);
  const { name, namespace, serviceAccount } = readWorkload(fields, chart);
  if (namespace === undefined) {
    fields.reject(
      'namespace',
      'the cloud trusts a service account in one particular namespace; set namespace here or on the chart',
    );
  }
  fields.requireItems('access', 'pass a list of at least one, such as [Access.objectRead("reports")]');
  const existingServiceAccount = fields.boolean('existingServiceAccount') ?? false;
  if (!cluster) {
    return undefined;
  }

  const workload = { name, namespace: namespace ?? '', serviceAccount };
  const grants = fields.list('access', (item, prop) => readGrant(problems, prop, item, cluster, name)) ?? [];
  const identity = identityOf(cluster, workload, cloudName(identityNaming(cluster), workload), normalized(grants));
  cloudIdentityOf(cluster).validate?.(identity, problems);
  const logins = grants.flatMap((grant) =>
    grant.kind === 'database-connect' && grant.sql
      ? { ...grant.sql, ...cloudIdentityOf(cluster).sqlLogin(identity, grant), instance: grant.sql.instance as Database }
      : [],
  );
  checkIamLogins(logins, problems);
  return { identity, existingServiceAccount, logins };
}
