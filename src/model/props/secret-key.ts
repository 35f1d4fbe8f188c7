import type { ConnectionKey } from '../secret/key-names';

/** The keys of a connection Secret, for a `secretKeyRef` of your own. */
export class SecretKey {
  /** The host name or IP address. */
  public static readonly HOST: string = 'host' satisfies ConnectionKey;

  /** The same as `HOST`, under the name that Crossplane's users expect. */
  public static readonly ENDPOINT: string = 'endpoint' satisfies ConnectionKey;

  /** The host for read-only queries. Only with read replicas. */
  public static readonly READER_HOST: string = 'reader-host' satisfies ConnectionKey;

  /** The port. */
  public static readonly PORT: string = 'port' satisfies ConnectionKey;

  /** The database's name. */
  public static readonly DATABASE: string = 'database' satisfies ConnectionKey;

  /** The user's name. */
  public static readonly USERNAME: string = 'username' satisfies ConnectionKey;

  /** The password. The Secret has it only if the library generates the password. */
  public static readonly PASSWORD: string = 'password' satisfies ConnectionKey;

  /** A connection URL with the password. The Secret has it only if the library generates the password. */
  public static readonly URI: string = 'uri' satisfies ConnectionKey;

  /** A JDBC URL with the password. The Secret has it only if the library generates the password. */
  public static readonly JDBC_URI: string = 'jdbc-uri' satisfies ConnectionKey;

  /** The server's CA certificates. */
  public static readonly CA_CERTIFICATE: string = 'ca.crt' satisfies ConnectionKey;

  /** How a client that has the CA verifies the server, such as `verify-full` or `VERIFY_CA`. */
  public static readonly VERIFY_MODE: string = 'verify-mode' satisfies ConnectionKey;

  /** The TLS mode of the Secret's URLs, with `verifyServer: true`. In `bindTo`'s `variables` it is always the pod's mode. */
  public static readonly SSL_MODE: string = 'sslmode' satisfies ConnectionKey;

  /** `postgresql`, `mysql` or `mariadb`. */
  public static readonly ENGINE_TYPE: string = 'type' satisfies ConnectionKey;

  /** The cloud, such as `aws`. */
  public static readonly PROVIDER: string = 'provider' satisfies ConnectionKey;

  private constructor() {}
}
