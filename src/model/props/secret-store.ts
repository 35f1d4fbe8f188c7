/** The kinds of store that the External Secrets Operator has. */
export enum SecretStoreKind {
  /** A store in the Secret's own namespace. */
  SECRET_STORE = 'SecretStore',
  /** A store for the whole cluster. */
  CLUSTER_SECRET_STORE = 'ClusterSecretStore',
}

/** A secret in AWS Secrets Manager, Google Secret Manager, Vault or any other store of the External Secrets Operator. */
export interface SecretStoreReference {
  /** The name of the `SecretStore` or `ClusterSecretStore`. */
  readonly name: string;

  /** The secret's name or path in the store, such as `prod/orders`. */
  readonly key: string;

  /**
   * The kind of the store.
   *
   * @default SecretStoreKind.SECRET_STORE
   */
  readonly kind?: SecretStoreKind;
}

/**
 * Where a connection Secret is copied to.
 *
 * On Secrets Manager the store's role also needs `secretsmanager:DeleteResourcePolicy`, or every push after the first fails.
 */
export interface SecretStoreOptions extends SecretStoreReference {
  /**
   * Settings of the store's provider: the `spec` of a `PushSecretMetadata`.
   *
   * Secrets Manager takes `secretPushFormat: 'string'` and `kmsKeyId`, and Secret Manager `cmekKeyName`.
   *
   * @default - the provider's own: Secrets Manager keeps the JSON as a binary secret
   */
  readonly metadata?: { [name: string]: string };
}

/** Options of `Credentials.fromSecretStore`. */
export interface SecretStoreCredentialsOptions extends SecretStoreReference {
  /**
   * The field of the stored JSON that holds the password.
   *
   * @default - `password` if the secret is a JSON object, and otherwise the whole secret
   */
  readonly property?: string;

  /**
   * The user's name. It cannot change once the database exists.
   *
   * @default 'app'
   */
  readonly username?: string;
}
