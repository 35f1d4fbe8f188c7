// Who each controller is, in the cluster and in the cloud. `bootstrap` trusts these names and `Controllers` uses them.
// They are in people's accounts, so they never change.
import { sha256 } from '../plan/names';
import { BackendName } from '../plan/types';

const ACK_NAMESPACE = 'ack-system';
export const CROSSPLANE_NAMESPACE = 'crossplane-system';

export interface ServiceAccountName {
  readonly namespace: string;
  readonly name: string;
}

/** The ServiceAccount of the ACK controller or Crossplane provider for one service, such as `rds`. */
export function controllerAccount(backend: Exclude<BackendName, 'kcc'>, service: string): ServiceAccountName {
  if (backend === 'ack') {
    return { namespace: ACK_NAMESPACE, name: `ack-${service}-controller` };
  }
  return { namespace: CROSSPLANE_NAMESPACE, name: `provider-${backend === 'crossplane-aws' ? 'aws' : 'gcp'}-${service}` };
}

/** The ServiceAccount that Config Connector's operator makes for a namespace's context. */
export function configConnectorAccount(namespace: string): ServiceAccountName {
  return { namespace: 'cnrm-system', name: `cnrm-controller-manager-${namespace}` };
}

/** The text if it is short enough, or else its start and a hash of all of it. */
function fit(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 9)}-${sha256(text).slice(0, 8)}`;
}

/** The name of a controller's IAM role. */
export function controllerRoleName(cluster: string, backend: 'ack' | 'crossplane-aws', service: string): string {
  const suffix = `-${backend === 'ack' ? 'ack' : 'crossplane'}-${service}`;
  return fit(cluster, 64 - suffix.length) + suffix;
}

/** The id of the Google service account that Config Connector uses for a namespace. */
export function configConnectorAccountId(namespace: string): string {
  return fit(`cnrm-${namespace}`, 30);
}

/** The id of the Google service account that Crossplane's providers share. */
export const CROSSPLANE_ACCOUNT_ID = 'crossplane-providers';

/** A project's id as it stands in a host name: `example.com:shop` is `shop.example.com`. */
export function projectDomain(project: string): string {
  return project.split(':').reverse().join('.');
}

export function googleAccountEmail(accountId: string, project: string): string {
  return `${accountId}@${projectDomain(project)}.iam.gserviceaccount.com`;
}
