/**
 * How the master password reaches RDS. The provider sends a password when it differs from the one that it remembers, and takes
 * the first one that it reads for the one in force. It does not watch Secrets, and shows `Synced` while an update still runs.
 *
 * @see https://github.com/crossplane/upjet/blob/59c45527ebe4/pkg/controller/external_tfpluginsdk.go
 */
import { OpaqueAwsPlan } from '../plan/types';
import { field } from '../../upjet/kind';
import { Test } from '../../../health/rule';
import { ConnectionSource, INSTANCE } from '../../../model/cloud/backend';
import { COPIED } from '../../../model/cloud/upkeep';
import { PREFIX, StringMap } from '../../../util/manifest';
import { annotation, patchAt, path, Path } from '../../../util/paths';

/** What the name of the provider's own Secret ends with. The provider repeats there the password that it has sent. */
export const ECHO_SUFFIX = '-provider';

/** Names the Secret and key of a password that the writer Job puts into the spec. */
export const PASSWORD_FROM = { name: `${PREFIX}/password-secret`, key: `${PREFIX}/password-secret-key` };

const isRestored = ({ source }: OpaqueAwsPlan): boolean => source !== undefined && source.kind !== 'existing';

/**
 * A restore sends the password in a last call, which is lost if the restore is slow or the provider restarts. The writer makes
 * a generated password twice. One of the user's own is kept out of the spec until the restored or adopted instance is ready.
 */
const comesLate = (plan: OpaqueAwsPlan): boolean => plan.source !== undefined && plan.credentials !== 'generated';

const hasEcho = (plan: OpaqueAwsPlan): boolean => plan.source !== undefined || plan.credentials === 'generated';

export function passwordField(ofCluster: boolean): Path {
  return field(ofCluster ? 'masterPasswordSecretRef' : 'passwordSecretRef');
}

export function passwordRef(plan: OpaqueAwsPlan): { name: string; key: string } | undefined {
  return comesLate(plan) ? undefined : { name: plan.password.secretName, key: plan.password.key };
}

export function passwordAnnotations(plan: OpaqueAwsPlan): StringMap {
  return comesLate(plan) ? { [PASSWORD_FROM.name]: plan.password.secretName, [PASSWORD_FROM.key]: plan.password.key } : {};
}

export function echoSecretRef(plan: OpaqueAwsPlan): { name: string } | undefined {
  return hasEcho(plan) ? { name: plan.name + ECHO_SUFFIX } : undefined;
}

export function passwordHandling(plan: OpaqueAwsPlan): Pick<ConnectionSource, 'password' | 'upkeep'> {
  const ref = passwordField(plan.cluster !== undefined);
  const { key } = plan.password;
  const copies = annotation(PASSWORD_FROM.name);
  const isNamed: Test = { all: [{ not: { differs: [[...ref, 'name'], copies] } }, { field: [...ref, 'key'], oneOf: [key] }] };
  const when: Test = { all: [{ condition: 'Ready', status: 'True' }, { not: isNamed }] };
  const repair = { when, patch: patchAt(ref, { name: COPIED, key }), copies, purpose: 'sets its master password' };
  const connectionDetail = plan.cluster ? 'attribute.master_password' : 'password';
  const echo = { resource: INSTANCE, path: path('spec.writeConnectionSecretToRef.name'), connectionDetail };
  return {
    password: {
      resource: INSTANCE,
      keyInUse: [...ref, 'key'],
      followsSecret: true,
      twice: isRestored(plan) || undefined,
      echo: hasEcho(plan) ? echo : undefined,
    },
    upkeep: comesLate(plan) ? [{ resources: [INSTANCE], repairs: [repair] }] : undefined,
  };
}
