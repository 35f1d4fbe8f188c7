/** The controller that manages AWS resources. */
export enum AwsController {
  /** AWS Controllers for Kubernetes: its ec2 and rds controllers. */
  ACK = 'ack',
  /** Crossplane's provider-upjet-aws, through its namespaced resources. */
  CROSSPLANE = 'crossplane-aws',
}

/** The controller that manages Google Cloud resources. */
export enum GcpController {
  /** Google's Config Connector. */
  CONFIG_CONNECTOR = 'kcc',
  /** Crossplane's provider-upjet-gcp, through its namespaced resources. */
  CROSSPLANE = 'crossplane-gcp',
}

/** Names the configuration, and so the credentials, that a Crossplane provider uses. */
export interface ProviderConfigReference {
  /** The configuration's name. */
  readonly name: string;

  /**
   * Whether it is a `ProviderConfig` in the resource's namespace, not a `ClusterProviderConfig`.
   *
   * @default false
   */
  readonly namespaced?: boolean;
}

/** What both clouds take. */
export interface CloudProps {
  /**
   * A short name such as `prod`, which becomes part of every name in the cloud.
   *
   * Config Connector silently takes over an instance of the same name, so without it a development
   * cluster could delete production.
   */
  readonly environment: string;

  /** The region, such as `us-east-1` or `europe-west1`. */
  readonly region: string;

  /**
   * The region's zones, by their full names. A region that this library does not know needs them.
   *
   * On AWS a new network gets a subnet in each. Google Cloud places instances itself, so there they only
   * confirm the region.
   *
   * @default - three of the region's zones, or two where it has two
   */
  readonly zones?: string[];

  /**
   * The provider configuration to use. Only for Crossplane's providers.
   *
   * @default - the `ClusterProviderConfig` named `default`
   */
  readonly providerConfig?: ProviderConfigReference;
}

/** Props of `Cloud.aws`. */
export interface AwsCloudProps extends CloudProps {
  /**
   * The controller that runs in the cluster.
   *
   * @default AwsController.ACK
   */
  readonly controller?: AwsController;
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

/** Where resources live and which controller manages them. The construct that uses it checks it. */
export class Cloud {
  /** Amazon Web Services: RDS in a VPC. */
  public static aws(props: AwsCloudProps): Cloud {
    return new Cloud('aws', props);
  }

  /** Google Cloud: Cloud SQL behind private services access. */
  public static gcp(props: GcpCloudProps): Cloud {
    return new Cloud('gcp', props);
  }

  /** @internal */
  public readonly _provider: 'aws' | 'gcp';

  /** @internal */
  public readonly _props: unknown;

  private constructor(provider: 'aws' | 'gcp', props: unknown) {
    this._provider = provider;
    this._props = props;
  }
}
