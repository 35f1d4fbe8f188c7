/** The CA is made on the volume, and its key never leaves it. The pod puts the certificate into a ConfigMap, for the Secret. */
import type { Volume } from 'kubernetes-types/core/v1';
import { SERVER_LABEL } from './kinds';
import { OpaqueLocalPlan } from './plan';
import { SCRIPT } from '../../jobs/publish-ca/script.generated';
import { KeySource } from '../../model/cloud/key-source';
import { objectMetadata } from '../../model/metadata';
import { Resource } from '../../util/manifest';
import { accountWithRole, namedRule } from '../../util/rbac';

const ACCOUNT_FOLDER = '/var/run/secrets/kubernetes.io/serviceaccount';

export const CA_SOURCE: KeySource = { resource: 'ca', path: ['data', 'ca.crt'] };

/** The name of the ConfigMap, and of the account that may write it. */
export function caName({ identifier }: OpaqueLocalPlan): string {
  return `${identifier}-ca`;
}

/**
 * The ConfigMap declares no data, so that applying it again erases nothing. These stay with a retained server, whose pod cannot
 * start without them, and fills the ConfigMap only when it starts.
 */
export function caResources(plan: OpaqueLocalPlan): Resource[] {
  const name = caName(plan);
  const metadata = objectMetadata(plan, name, { lifetime: 'access', labels: { [SERVER_LABEL]: plan.name } });
  return [
    { key: CA_SOURCE.resource, manifest: { apiVersion: 'v1', kind: 'ConfigMap', metadata } },
    ...accountWithRole('ca-', metadata, [namedRule('', 'configmaps', [name], ['patch'])]),
  ];
}

/** The account's token, which only the publishing container mounts: the server has none. */
export const ACCOUNT_VOLUME: Volume = {
  name: 'account',
  projected: {
    sources: [
      { serviceAccountToken: { path: 'token', expirationSeconds: 600 } },
      { configMap: { name: 'kube-root-ca.crt', items: [{ key: 'ca.crt', path: 'ca.crt' }] } },
    ],
  },
};

/** What is particular to the init container that publishes the certificate, which it finds in `scratch`. */
export function publisher(plan: OpaqueLocalPlan, scratch: { readonly name: string; readonly mountPath: string }) {
  return {
    name: 'publish-ca',
    image: plan.writerImage,
    command: ['node', '--input-type=module', '--eval', SCRIPT.text],
    fields: { NAMESPACE: 'metadata.namespace', CONFIG_MAP: 'spec.serviceAccountName' },
    variables: { CA_FILE: `${scratch.mountPath}/ca.crt`, SERVICE_ACCOUNT_DIR: ACCOUNT_FOLDER },
    volumeMounts: [
      scratch,
      { name: ACCOUNT_VOLUME.name, mountPath: ACCOUNT_FOLDER },
    ].map((mount) => ({ ...mount, readOnly: true })),
  };
}
