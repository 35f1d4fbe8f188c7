import { brand } from '../../util/slot';

/** @internal */
export type EngineName = 'postgresql' | 'mysql' | 'mariadb' | 'aurora-postgresql' | 'aurora-mysql';

/**
 * A database engine at a version.
 *
 * A major version (`'16'`, `'8.4'`) follows minor upgrades; a full one (`'16.16'`) is pinned. Versions are
 * strings because the number 16.10 is 16.1. A version that this library does not know gets a warning.
 */
export class Engine {
  /** PostgreSQL, such as `'16'` or `'16.16'`. */
  public static postgres(version: string): Engine {
    return new Engine('postgresql', version);
  }

  /** MySQL, such as `'8.4'` or `'8.4.13'`. */
  public static mysql(version: string): Engine {
    return new Engine('mysql', version);
  }

  /** MariaDB, such as `'11.4'` or `'11.4.14'`. Not on Google Cloud. */
  public static mariadb(version: string): Engine {
    return new Engine('mariadb', version);
  }

  /** Aurora PostgreSQL, such as `'16'` or `'16.15'`. Not on Google Cloud. */
  public static auroraPostgres(version: string): Engine {
    return new Engine('aurora-postgresql', version);
  }

  /** Aurora MySQL, such as `'8.0'` or `'8.0.mysql_aurora.3.10.6'`. Not on Google Cloud. */
  public static auroraMysql(version: string): Engine {
    return new Engine('aurora-mysql', version);
  }

  /** One of `postgresql`, `mysql`, `mariadb`, `aurora-postgresql` and `aurora-mysql`. */
  public readonly name: string;

  /** The version, as it was given. */
  public readonly version: string;

  private constructor(name: EngineName, version: string) {
    brand(this, 'Engine');
    this.name = name;
    this.version = version;
  }
}
