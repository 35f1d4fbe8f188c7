/** The identity side of each backend. It loads apart from the rest, so that a program with only databases never pays for it. */
import { Resource } from './backend';
import { KindInfo } from './kind';
import { BackendName, Owner } from '../plan/types';

/** In a Composition the fields marked "sentinel" hold placeholders, which a backend may only copy or join. */
interface CommonIdentity extends Owner {
  readonly namespace: string;
  /** The Kubernetes service account. Sentinel. */
  readonly serviceAccount: string;
  /** The role's ARN, or the Google service account's email. Sentinel. */
  readonly principal: string;
}

export interface AwsIdentity extends CommonIdentity {
  readonly provider: 'aws';
  readonly cluster: string;
  readonly rolePath: string;
  readonly boundaryArn: string;
  /** JSON. Sentinel. */
  readonly trustPolicy: string;
  /** JSON. Sentinel. */
  readonly policy: string;
}

/** One role on one resource. Google Cloud cannot edit a binding, so `key` follows from all the rest. */
export type Binding = { readonly key: string; readonly role: string } & (
  | { readonly bucket: string }
  | { readonly project: string; readonly condition: { readonly title: string; readonly expression: string } }
);

/** The IAM user of a Cloud SQL instance. */
export interface Login {
  readonly key: string;
  readonly username: string;
  readonly project: string;
  readonly instance: string;
  /** The instance's object, if the same controller has it in the same namespace. */
  readonly instanceObject?: string;
}

export interface GcpIdentity extends CommonIdentity {
  readonly provider: 'gcp';
  /** The Kubernetes service account, as IAM names it. Sentinel. */
  readonly workloadMember: string;
  readonly bindings: readonly Binding[];
  readonly logins: readonly Login[];
}

export type IdentityPlan = AwsIdentity | GcpIdentity;

/** The key of the role, or of the Google service account. */
export const PRINCIPAL = 'principal';

/** The key of what lets the Kubernetes service account act as the principal. */
export const ASSOCIATION = 'association';

/** The name of a role's one policy. */
export const POLICY_NAME = 'access';

export interface IdentityBackend<Plan extends IdentityPlan = IdentityPlan> {
  /** The kinds that only identities are made of. */
  readonly kinds: readonly KindInfo[];
  resources(plan: Plan): Resource[];
}

const LOADERS: Record<BackendName, () => { readonly identity: IdentityBackend }> = {
  ack: () => require('./ack/identity'),
  kcc: () => require('./kcc/identity'),
  'crossplane-aws': () => require('./crossplane-aws/identity'),
  'crossplane-gcp': () => require('./crossplane-gcp/identity'),
};

export function identityBackend(name: BackendName): IdentityBackend {
  return LOADERS[name]().identity;
}

/** An association cannot be moved to another service account, so that is in its name, and a change makes a new one. */
export function associationName({ name, serviceAccount }: IdentityPlan): string {
  return `${name}-${serviceAccount}`;
}

export function descriptionOf({ namespace, name }: IdentityPlan): string {
  return `Workload identity ${namespace}/${name}`;
}
