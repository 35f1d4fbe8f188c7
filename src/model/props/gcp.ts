import { CloudProps } from './location';

/** A Cloud SQL edition. */
export enum GcpEdition {
  /** For shared-core and `db-custom-*` tiers. */
  ENTERPRISE = 'ENTERPRISE',
  /** For `db-perf-optimized-*` and `db-c4a-*` tiers. */
  ENTERPRISE_PLUS = 'ENTERPRISE_PLUS',
}

/** Which connections Cloud SQL accepts. */
export enum GcpSslMode {
  /** Only TLS. */
  ENCRYPTED_ONLY = 'ENCRYPTED_ONLY',
  /** Plain text too. */
  ALLOW_UNENCRYPTED_AND_ENCRYPTED = 'ALLOW_UNENCRYPTED_AND_ENCRYPTED',
  /** Only TLS with a client certificate, which the connection Secret does not hold: use a Cloud SQL connector. */
  TRUSTED_CLIENT_CERTIFICATE_REQUIRED = 'TRUSTED_CLIENT_CERTIFICATE_REQUIRED',
}

/** Settings that only Google Cloud has. They are not read on AWS. */
export interface GcpOptions {
  /**
   * The machine tier, such as `db-custom-4-16384`. It overrides `size`.
   *
   * @default - follows `size`
   */
  readonly tier?: string;

  /**
   * The edition.
   *
   * @default - the one that fits the tier
   */
  readonly edition?: GcpEdition;

  /**
   * Which connections are accepted.
   *
   * @default GcpSslMode.ENCRYPTED_ONLY
   */
  readonly sslMode?: GcpSslMode;

  /**
   * Whether the instance has a public address. With no `publicAccessFrom`, only Cloud SQL connectors reach it.
   *
   * @default - true when `publicAccessFrom` lists a CIDR
   */
  readonly publicAddress?: boolean;

  /**
   * The name of the allocated IP range that the private address comes from, in a `Network.fromGcp` that has several.
   *
   * @default - Cloud SQL chooses among the ranges of the network's private services access
   */
  readonly allocatedIpRange?: string;

  /**
   * Database flags for Cloud SQL alone. They are merged into `parameters`, and override those of the same name.
   *
   * @default - none
   */
  readonly flags?: { [name: string]: string };

  /**
   * The preferred zone, such as `europe-west1-b`. Changing it moves the instance, which restarts it.
   *
   * @default - Cloud SQL chooses
   */
  readonly zone?: string;

  /**
   * Where the backups are stored: a region such as `europe-west4`, or a multi-region such as `eu`.
   *
   * @default - the multi-region that is closest to the instance
   */
  readonly backupLocation?: string;

  /**
   * The live settings of an instance that `DatabaseSource.existing` adopts: the `settings` object that
   * `gcloud sql instances describe NAME --format=json` prints.
   *
   * Cloud SQL's controllers replace all settings in each update. The manifest repeats those that no prop states, such as a
   * deny period or a password policy, so that they are not cleared. A prop overrides the same setting here.
   *
   * @default - required for an adopted instance, and refused for any other
   */
  readonly existingSettings?: { [name: string]: unknown };
}

/** The controller that manages Google Cloud resources. */
export enum GcpController {
  /** Google's Config Connector. */
  CONFIG_CONNECTOR = 'kcc',
  /** Crossplane's provider-upjet-gcp, through its namespaced resources. */
  CROSSPLANE = 'crossplane-gcp',
}

/** Props of `Cloud.gcp`. */
export interface GcpCloudProps extends CloudProps {
  /**
   * The project's id.
   *
   * @default - the controller's own default
   */
  readonly project?: string;

  /**
   * The controller that runs in the cluster.
   *
   * @default GcpController.CONFIG_CONNECTOR
   */
  readonly controller?: GcpController;
}

/** An existing VPC network, which this library does not manage. It must have private services access already. */
export interface GcpNetworkAttributes {
  /** The network's name. */
  readonly name: string;

  /**
   * The project that holds it, such as a Shared VPC's host.
   *
   * @default - the cloud's project
   */
  readonly project?: string;
}

/** A replica's settings that only Google Cloud has. They are not read on AWS. */
export interface GcpReplicaOptions {
  /**
   * The machine tier, of the database's edition. It overrides `size`.
   *
   * @default - follows `size`
   */
  readonly tier?: string;
}
