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
   * Config Connector and Crossplane silently take over an instance of the same name, so without it a development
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
