import { IdentityHostOptions, WorkloadOptions } from './options';
import { ACCOUNT, EKS_CLUSTER } from '../plan/aws/formats';
import { readCloud } from '../plan/cloud';
import { Fields, Format, Keys } from '../plan/fields';
import { NAMESPACE, Naming, readPlacement, Site } from '../plan/names';
import { CloudPlan, Provider } from '../plan/types';

export const HOST_KEYS: Keys<IdentityHostOptions> = { cloud: true, cluster: true, account: true };
export const WORKLOAD_KEYS: Keys<WorkloadOptions> = { serviceAccount: true, name: true, namespace: true };

/** It becomes a part of other objects' names, so it is held to one DNS label. */
export const SERVICE_ACCOUNT: Format = NAMESPACE;

const CLUSTER: Record<Provider, Format> = {
  aws: EKS_CLUSTER,
  gcp: { pattern: /^[a-z]([a-z0-9-]{0,38}[a-z0-9])?$/, fix: "use the GKE cluster's name" },
};

/** It leaves room for any project in a PostgreSQL user's name, `<account>@<project>.iam`. */
const GCP_STEM_LENGTH = 19;

/** A cluster in its cloud. */
export interface Host {
  readonly cloud: CloudPlan;
  readonly cluster: string;
  /** The AWS account, or the Google Cloud project. */
  readonly realm: string;
}

export interface Workload {
  readonly name: string;
  readonly namespace: string;
  readonly serviceAccount: string;
}

export function readHost(fields: Fields<IdentityHostOptions>): Host | undefined {
  const cloud = readCloud(fields);
  if (!cloud) {
    return undefined;
  }
  const cluster = fields.requiredString('cluster', CLUSTER[cloud.provider]) ?? '';
  if (cloud.provider === 'aws') {
    fields.require('account', `the permissions boundary is named by the AWS account; ${ACCOUNT.fix}`);
    return { cloud, cluster, realm: fields.requiredString('account', ACCOUNT) ?? '' };
  }
  if (cloud.project === undefined) {
    fields.problems.add(
      'cloud.project',
      undefined,
      "a service account is named by its project; give Cloud.gcp the cluster's",
    );
  } else if (cloud.project.includes(':')) {
    fields.problems.add(
      'cloud.project',
      cloud.project,
      'identities are not supported in a domain-scoped project; use another',
    );
  }
  return { cloud, cluster, realm: cloud.project ?? '' };
}

export function readWorkload(
  fields: Fields<WorkloadOptions>,
  site: Site,
): Omit<Workload, 'namespace'> & { namespace?: string } {
  const serviceAccount = fields.requiredString('serviceAccount', SERVICE_ACCOUNT) ?? '';
  if (serviceAccount === 'default') {
    fields.reject('serviceAccount', 'every pod that names none would get these rights; give the workload one of its own');
  }
  return { ...readPlacement(fields, site), serviceAccount };
}

/** A role or a Google service account is named as a database is, with the cluster in the hash, since IAM has no regions. */
export function identityNaming({ cloud: { environment, provider }, cluster }: Host): Naming {
  return { environment, scope: `${environment}/${cluster}`, stemLength: provider === 'gcp' ? GCP_STEM_LENGTH : undefined };
}
