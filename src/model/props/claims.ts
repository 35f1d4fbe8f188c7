import { Duration, Size } from 'cdk8s';
import { AlarmOptions } from './alarms';
import { DatabaseOptions, HostingOptions } from './database';
import { Engine } from './engine';
import { JobOptions } from './jobs';
import { RemovalPolicy } from './removal-policy';
import { DatabaseSize } from './size';
import { SqlOptions, SqlPrivilege } from './users';

/** The instance class or tier that each size stands for. On Google Cloud they must all be of one edition and disk type. */
export interface OfferingSizes {
  /** @default - the usual class or tier for `DatabaseSize.MICRO` */
  readonly micro?: string;

  /** @default - the usual class or tier for `DatabaseSize.SMALL` */
  readonly small?: string;

  /** @default - the usual class or tier for `DatabaseSize.MEDIUM` */
  readonly medium?: string;

  /** @default - the usual class or tier for `DatabaseSize.LARGE` */
  readonly large?: string;

  /** @default - the usual class or tier for `DatabaseSize.XLARGE` */
  readonly xlarge?: string;
}

/** Parameters for the claims of one engine. They override the offering's `parameters`. */
export interface EngineParameters {
  /** @default - none */
  readonly postgres?: { [name: string]: string };

  /** @default - none */
  readonly mysql?: { [name: string]: string };
}

/** One term of a Kubernetes label selector. */
export interface LabelRequirement {
  /** The label's key. */
  readonly key: string;

  /** `In`, `NotIn`, `Exists` or `DoesNotExist`. */
  readonly operator: string;

  /**
   * The label's values.
   *
   * @default - none; required with `In` and `NotIn`
   */
  readonly values?: string[];
}

/** A Kubernetes label selector for namespaces. All its terms must hold. */
export interface NamespaceSelector {
  /** @default - none */
  readonly matchLabels?: { [key: string]: string };

  /** @default - none */
  readonly matchExpressions?: LabelRequirement[];
}

/**
 * Limits on what a claim may ask for, which the API server enforces.
 *
 * A live claim that already exceeds a limit keeps running. It can be edited, as long as it does not exceed the limit further.
 */
export interface OfferingLimits {
  /**
   * The most storage that a claim may ask for. It also caps storage autoscaling.
   *
   * @default - the cloud's limit
   */
  readonly maxStorage?: Size;

  /**
   * The largest size.
   *
   * @default DatabaseSize.XLARGE
   */
  readonly maxSize?: DatabaseSize;

  /**
   * The shortest backup retention, in whole days.
   *
   * @default - backups may be turned off
   */
  readonly minBackupRetention?: Duration;

  /**
   * Whether every claim must have a standby.
   *
   * @default false
   */
  readonly requireHighAvailability?: boolean;

  /**
   * The removal policies that a claim may have. With only `RETAIN`, no claim can ever be deleted.
   *
   * @default - all
   */
  readonly removalPolicies?: RemovalPolicy[];

  /**
   * The most read replicas that a claim may have, up to 5.
   *
   * Setting it adds the field `readReplicas` to claims. To stop new replicas later, set it to 0 instead of removing it.
   *
   * @default - claims cannot ask for replicas
   */
  readonly maxReadReplicas?: number;

  /**
   * The most entries in a claim's `spec.users`, from 0 to 50.
   *
   * @default 50
   */
  readonly maxUsers?: number;

  /**
   * The privileges that a claim may give to the users in its `spec.users`. An empty list allows none.
   *
   * @default - all
   */
  readonly userPrivileges?: SqlPrivilege[];
}

/** One way in which a platform fulfils claims. */
export interface Offering extends HostingOptions {
  /**
   * The name by which a claim asks for it.
   *
   * @default - `aws`, `gcp` or `local`, after its cloud
   */
  readonly name?: string;

  /**
   * The engines and versions that may be claimed. A major version admits its minor versions too.
   *
   * @default - PostgreSQL and MySQL at any version
   */
  readonly engines?: Engine[];

  /**
   * The instance class or tier of each size. A change restarts the databases of that size.
   *
   * @default - those of a `Database`
   */
  readonly sizes?: OfferingSizes;

  /**
   * Parameters that only one engine has.
   *
   * @default - both engines get `parameters`
   */
  readonly engineParameters?: EngineParameters;

  /**
   * The namespaces in which new claims may be made.
   *
   * @default - all
   */
  readonly namespaceSelector?: NamespaceSelector;

  /**
   * The size up to which each claim's disk grows by itself, as on a `Database`. A claim's `storage` must be below it.
   *
   * @default - 1,000 GiB or twice the claim's storage, whichever is more, up to `limits.maxStorage`
   */
  readonly maxStorage?: Size;

  /**
   * Keys of labels on a claim that become tags in the cloud, for cost reports: `example.com/team` gives the tag `team`.
   *
   * A claim without the label gets the value `none`.
   *
   * @default - none
   */
  readonly tagsFromLabels?: string[];

  /**
   * Whether new claims are refused. Existing claims keep working, so close an offering instead of removing it.
   *
   * @default false
   */
  readonly closed?: boolean;

  /**
   * What a claim may ask for.
   *
   * @default - whatever the cloud accepts
   */
  readonly limits?: OfferingLimits;

  /**
   * Alarms for each of its claims, as `Database.addAlarms` makes them. Their thresholds follow the claim's size and storage.
   *
   * @default - no alarms
   */
  readonly alarms?: AlarmOptions;

  /**
   * The CA certificates by which clients verify the servers of its claims, as the text of a PEM file.
   *
   * @default - RDS's roots for the region, or each Cloud SQL instance's own CA
   */
  readonly caBundle?: string;
}

/** The program in the cluster that turns a claim into a database's objects. */
export enum ClaimRuntime {
  /** Crossplane 2, over any controller. */
  CROSSPLANE = 'crossplane',
  /** kro, over ACK, Config Connector or `Cloud.local()`, with no Crossplane in the cluster. */
  KRO = 'kro',
}

/** Props of `DatabasePlatform`. */
export interface DatabasePlatformProps {
  /** The API group of the claims: a domain of yours, such as `platform.example.com`. */
  readonly group: string;

  /** What can be claimed: each offering is one cloud, network and policy. */
  readonly offerings: Offering[];

  /**
   * The offering of a claim that names none.
   *
   * @default - the only offering; with several, every claim must name one
   */
  readonly defaultOffering?: string;

  /**
   * Whether to serve Crossplane's v1 claims too, as the kind `CloudDatabaseClaim`.
   *
   * @default false
   */
  readonly legacyClaims?: boolean;

  /**
   * The name of a function-go-templating Function that the cluster has already.
   *
   * @default - the platform installs its own
   */
  readonly existingFunction?: string;

  /**
   * The program that serves the claims. A claim looks the same on both. It cannot change once there are claims.
   *
   * @default ClaimRuntime.CROSSPLANE
   */
  readonly runtime?: ClaimRuntime;

  /**
   * Settings for the pods that the platform runs in each claim's namespace: its Jobs, and the server of a local offering.
   *
   * @default - as on a `Database`
   */
  readonly jobs?: JobOptions;

  /**
   * The image with Node.js that those Jobs run on, as on a `Database`.
   *
   * @default 'docker.io/library/node:24-alpine'
   */
  readonly writerImage?: string;

  /**
   * The image that creates a claim's `spec.users`. It needs `sh`, `sleep`, and the client of each engine that is offered.
   *
   * @default - the engine's official image on Docker Hub
   */
  readonly sqlImage?: string;
}

/** Props of `DatabaseClaim`. */
export interface DatabaseClaimProps extends DatabaseOptions, SqlOptions {
  /** The platform's API group. */
  readonly group: string;

  /**
   * The offering to use. It cannot change later.
   *
   * @default - the platform's default
   */
  readonly offering?: string;

  /**
   * Whether to write a Crossplane v1 claim, for a platform with `legacyClaims`. It cannot change later.
   *
   * @default false
   */
  readonly legacy?: boolean;

  /**
   * How many read replicas run, up to the offering's `limits.maxReadReplicas`. With any, the Secret gains `reader-host`.
   *
   * @default 0
   */
  readonly readReplicas?: number;

  /**
   * As on a `Database`: `true` makes the Secret's own URLs verify the server too, and `false` stops bound pods from verifying.
   *
   * @default - bound pods and the library's Jobs verify the server
   */
  readonly verifyServer?: boolean;

  /**
   * Starts the database with the data of another claim. It cannot change.
   *
   * @default - an empty database
   */
  readonly source?: ClaimSource;
}

/** The claim whose data a new claim starts with. */
export interface ClaimSource {
  /** The name of a claim of the same namespace and offering. */
  readonly claim: string;

  /**
   * A moment in UTC, such as `2026-03-01T12:00:00Z`. Not supported on ACK.
   *
   * @default - when the new claim is created
   */
  readonly time?: string;
}
