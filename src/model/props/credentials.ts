import type { SecretStoreCredentialsOptions } from './secret-store';
import { deepCopy } from '../../util/copy';
import { brand } from '../../util/slot';

/** What every kind of credentials takes. */
export interface CredentialsOptions {
  /**
   * The user's name. It cannot change once the database exists.
   *
   * @default 'app'
   */
  readonly username?: string;
}

/** Options of `Credentials.fromSecret`. */
export interface SecretCredentialsOptions extends CredentialsOptions {
  /**
   * The key that holds the password.
   *
   * @default 'password'
   */
  readonly key?: string;
}

/** @internal */
export type CredentialsKind = 'generated' | 'secret' | 'external-secrets' | 'secret-store';

/** Where a user's password comes from. There is no way to pass one as text, since manifests end up in Git. */
export class Credentials {
  /** A password made once, inside the cluster, and kept in the connection Secret. */
  public static generated(options?: CredentialsOptions): Credentials {
    return new Credentials('generated', options);
  }

  /** The password in an Opaque Secret of yours, in the database's namespace. The library only reads it. */
  public static fromSecret(name: string, options?: SecretCredentialsOptions): Credentials {
    return new Credentials('secret', options, name);
  }

  /** A password that the External Secrets Operator generates exactly once, into an immutable Secret. */
  public static fromExternalSecrets(options?: CredentialsOptions): Credentials {
    return new Credentials('external-secrets', options);
  }

  /**
   * The password in Secrets Manager, Secret Manager, Vault or another store of the External Secrets Operator.
   *
   * It is read once for each `passwordGeneration`, so a value that rotates in the store cannot lock the apps out.
   */
  public static fromSecretStore(options: SecretStoreCredentialsOptions): Credentials {
    return new Credentials('secret-store', options);
  }

  /** @internal */
  public readonly _kind: CredentialsKind;

  /** @internal */
  public readonly _options: unknown;

  /** @internal */
  public readonly _secretName: unknown;

  private constructor(kind: CredentialsKind, options: unknown, secretName?: unknown) {
    this._kind = kind;
    brand(this, 'Credentials');
    this._options = deepCopy(options);
    this._secretName = secretName;
  }
}
