import { IdentityHostOptions, WorkloadOptions } from './options';
import { backendOf, cloudOf } from '../clouds/registry';
import { readCloud } from '../database/plan/cloud';
import { CloudIdentity, Cluster, Workload } from '../model/cloud/identity';
import { IdentityBackend } from '../model/cloud/identity-backend';
import { Fields, Format, Keys } from '../util/fields';
import { ChartContext, NAMESPACE, Naming, readNamespacedName } from '../util/names';

export const CLUSTER_KEYS: Keys<IdentityHostOptions> = { cloud: true, cluster: true, account: true };
export const WORKLOAD_KEYS: Keys<WorkloadOptions> = { serviceAccount: true, name: true, namespace: true };

/** It becomes a part of other objects' names, so it is held to one DNS label. */
export const SERVICE_ACCOUNT: Format = NAMESPACE;

/** The identity side of a cluster's cloud, which `readCluster` has found to have one. */
export function cloudIdentityOf({ cloud }: Pick<Cluster, 'cloud'>): CloudIdentity {
  return cloudOf(cloud).identity!;
}

export function identityBackendOf({ cloud }: Pick<Cluster, 'cloud'>): IdentityBackend {
  return backendOf(cloud).identity!;
}

export function readCluster(fields: Fields<IdentityHostOptions>): Cluster | undefined {
  const cloud = readCloud(fields);
  if (!cloud) {
    return undefined;
  }
  if (!cloudOf(cloud).identity || !backendOf(cloud).identity) {
    return fields.reject('cloud', 'this cloud has no workload identities; create them only for AWS or Google Cloud');
  }
  const identity = cloudIdentityOf({ cloud });
  return {
    cloud,
    name: fields.requiredString('cluster', identity.clusterName) ?? '',
    accountOrProject: identity.readAccountOrProject(fields, cloud),
  };
}

export function readWorkload(
  fields: Fields<WorkloadOptions>,
  chart: ChartContext,
): Omit<Workload, 'namespace'> & { namespace?: string } {
  const serviceAccount = fields.requiredString('serviceAccount', SERVICE_ACCOUNT) ?? '';
  if (serviceAccount === 'default') {
    fields.reject(
      'serviceAccount',
      'every pod that names no service account would get these permissions; give the workload its own service account',
    );
  }
  return { ...readNamespacedName(fields, chart), serviceAccount };
}

/** A role or a Google service account is named as a database is, with the cluster in the hash, since IAM has no regions. */
export function identityNaming(cluster: Cluster): Naming {
  const { environment } = cluster.cloud;
  return { environment, scope: `${environment}/${cluster.name}`, stemLength: cloudIdentityOf(cluster).stemLength };
}
