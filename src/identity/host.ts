import { IdentityHostOptions, WorkloadOptions } from './options';
import { readCloud } from '../plan/cloud';
import { Fields, Format, Keys } from '../plan/fields';
import { EKS_CLUSTER_NAME } from '../plan/identity-names';
import { NAMESPACE, readPlacement, sha256, Site, STEM_LENGTH } from '../plan/names';
import { CloudPlan, Provider } from '../plan/types';

export const HOST_KEYS: Keys<IdentityHostOptions> = { cloud: true, cluster: true, account: true };
export const WORKLOAD_KEYS: Keys<WorkloadOptions> = { serviceAccount: true, name: true, namespace: true };

/** It becomes a part of other objects' names, so it is held to one DNS label. */
export const SERVICE_ACCOUNT: Format = NAMESPACE;

const CLUSTER: Record<Provider, Format> = {
  aws: { pattern: EKS_CLUSTER_NAME, fix: "use the EKS cluster's name, not its ARN" },
  gcp: { pattern: /^[a-z]([a-z0-9-]{0,38}[a-z0-9])?$/, fix: "use the GKE cluster's name" },
};

const ACCOUNT: Format = {
  pattern: /^\d{12}$/,
  fix: 'the permissions boundary is named by the AWS account; give its 12-digit id, as a string',
};

/** On Google Cloud the stem leaves room for any project in a PostgreSQL user's name, `<account>@<project>.iam`. */
export const STEM_LENGTHS: Record<Provider, number> = { aws: STEM_LENGTH, gcp: 19 };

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

/**
 * The name of a role or a Google service account. It follows the rule of a database's name, with the cluster
 * in the hash, since IAM has no regions. The Composition's preamble does the same in a template.
 */
export function identityName({ cloud, cluster }: Host, { name, namespace }: Workload): string {
  const { environment, provider } = cloud;
  const stem = `${name}-${environment}`.replace(/-+/g, '-').slice(0, STEM_LENGTHS[provider]).replace(/-$/, '');
  return `${stem}-${sha256(`${environment}/${cluster}/${namespace}/${name}`).slice(0, 8)}`;
}
