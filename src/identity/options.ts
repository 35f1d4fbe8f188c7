import { Access } from './access';
import { ObjectAccess } from '../model/props/access';
import { Cloud } from '../model/props/cloud';

/** Where workloads run. */
export interface IdentityHostOptions {
  /** The cluster's cloud and controller. On AWS its region is the cluster's; on Google Cloud it needs the cluster's project. */
  readonly cloud: Cloud;

  /** The EKS or GKE cluster's name, as `bootstrap` was given it. It is part of the cloud's name for an identity. */
  readonly cluster: string;

  /**
   * The 12-digit AWS account id, for the ARN of the permissions boundary. It is not read on Google Cloud.
   *
   * @default - none; required on AWS
   */
  readonly account?: string;
}

/** Which workload an identity is for. */
export interface WorkloadOptions {
  /** The Kubernetes service account that its pods run as. */
  readonly serviceAccount: string;

  /**
   * The name of its objects, and the start of its name in the cloud.
   *
   * @default - the construct's id as a DNS label
   */
  readonly name?: string;

  /**
   * The namespace of its objects and of the workload.
   *
   * @default - the chart's
   */
  readonly namespace?: string;
}

/** Props of `WorkloadIdentity`. */
export interface WorkloadIdentityProps extends IdentityHostOptions, WorkloadOptions {
  /** All that the workload may do. */
  readonly access: Access[];

  /**
   * Whether something else, such as a Helm chart, makes the Kubernetes service account.
   *
   * On Google Cloud, give it the annotation `iam.gke.io/gcp-service-account` with the identity's `principal`.
   *
   * @default false
   */
  readonly existingServiceAccount?: boolean;
}

/** A bucket that claims may ask for. */
export interface ClaimableBucket {
  /** The name by which a claim asks for it. */
  readonly name: string;

  /**
   * Its name in the cloud. It may differ from platform to platform while claims stay the same.
   *
   * @default - `name`
   */
  readonly bucketName?: string;

  /**
   * What may be claimed on it.
   *
   * @default [ObjectAccess.READ]
   */
  readonly access?: ObjectAccess[];
}

/** Props of `WorkloadIdentityPlatform`. */
export interface WorkloadIdentityPlatformProps extends IdentityHostOptions {
  /** The API group of the claims: a domain of yours, such as `platform.example.com`. */
  readonly group: string;

  /** What can be claimed, from any namespace in which someone may write a claim. */
  readonly buckets: ClaimableBucket[];

  /**
   * The name of a function-go-templating Function that the cluster has already.
   *
   * A `DatabasePlatform` installs one named `function-go-templating`.
   *
   * @default - the platform installs its own
   */
  readonly existingFunction?: string;
}

/** Props of `WorkloadIdentityClaim`. */
export interface WorkloadIdentityClaimProps extends WorkloadOptions {
  /** The platform's API group. */
  readonly group: string;

  /** What the workload may do in each of its buckets. */
  readonly access: ObjectAccess[];

  /**
   * The buckets, by the platform's names for them.
   *
   * @default - the platform's only bucket; where it lists several, a claim must choose
   */
  readonly buckets?: string[];
}
