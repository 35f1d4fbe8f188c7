import { awsIdentity, MOST_POLICY_CHARACTERS } from './aws';
import { gcpIdentity } from './gcp';
import { Grant, normalized, readGrant } from './grants';
import { Host, HOST_KEYS, identityNaming, readHost, readWorkload, Workload, WORKLOAD_KEYS } from './host';
import { WorkloadIdentityProps } from './options';
import { IdentityPlan } from '../backends/identity';
import { RemovalPolicy } from '../options/removal-policy';
import { Fields, Keys } from '../plan/fields';
import { Manifest, objectMetadata } from '../plan/metadata';
import { cloudName, Site } from '../plan/names';
import { Problems } from '../plan/problems';

const KEYS: Keys<WorkloadIdentityProps> = { ...HOST_KEYS, ...WORKLOAD_KEYS, access: true, existingServiceAccount: true };

/** The key of the Kubernetes service account. */
export const SERVICE_ACCOUNT_KEY = 'service-account';

/** An identity is never retained: taking it out of the program must take its rights away. */
export function identityOf(host: Host, workload: Workload, name: string, grants: readonly Grant[]): IdentityPlan {
  const { cloud } = host;
  const part = (cloud.provider === 'aws' ? awsIdentity : gcpIdentity)(host, workload, name, grants);
  return { ...workload, ...part, cloud, cloudName: name, ownerKind: 'identity', removal: RemovalPolicy.DESTROY, tags: {} };
}

/** GKE finds the Google service account by this annotation. EKS needs none. */
export function serviceAccountManifest(plan: IdentityPlan): Manifest {
  const annotations = plan.provider === 'gcp' ? { 'iam.gke.io/gcp-service-account': plan.principal } : undefined;
  return { apiVersion: 'v1', kind: 'ServiceAccount', metadata: objectMetadata(plan, plan.serviceAccount, { annotations }) };
}

export interface WorkloadIdentityPlan {
  readonly identity: IdentityPlan;
  readonly existingServiceAccount: boolean;
}

/** Plans a `WorkloadIdentity`. The result counts only if no problem was recorded. */
export function planIdentity(props: unknown, site: Site, problems: Problems): WorkloadIdentityPlan | undefined {
  const fields = new Fields<WorkloadIdentityProps>(props, KEYS, problems);
  const host = readHost(fields);
  const { name, namespace, serviceAccount } = readWorkload(fields, site);
  if (namespace === undefined) {
    fields.reject('namespace', 'the cloud trusts a service account of one namespace; give one here or to the chart');
  }
  fields.requireItems('access', 'pass a list of at least one, such as [Access.objectRead("reports")]');
  const existingServiceAccount = fields.boolean('existingServiceAccount') ?? false;
  if (!host) {
    return undefined;
  }

  const workload = { name, namespace: namespace ?? '', serviceAccount };
  const grants = fields.list('access', (item, prop) => readGrant(problems, prop, item, host, name)) ?? [];
  const identity = identityOf(host, workload, cloudName(identityNaming(host), workload), normalized(grants));
  if (identity.provider === 'aws' && identity.policy.length > MOST_POLICY_CHARACTERS) {
    const fix = `IAM takes ${MOST_POLICY_CHARACTERS} for a role; split the workload, or use fewer buckets`;
    problems.describe('access', `a policy of ${identity.policy.length} characters`, fix);
  }
  return { identity, existingServiceAccount };
}
