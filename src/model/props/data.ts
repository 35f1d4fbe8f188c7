import { IConstruct } from 'constructs';

/** Options of `DatabaseUser.copyFrom`. */
export interface CopyOptions {
  /**
   * SQL that changes or deletes sensitive data, before any user can read the copy. Each item is the text of one file.
   *
   * No trigger fires. The target's own logs and backups may still hold the real values.
   *
   * @default - the data is copied as it is
   */
  readonly mask?: string[];

  /**
   * What must wait for the copy: a workload, or a construct with all its objects. The database's migrations always wait.
   *
   * @default - only the migrations and seeds wait
   */
  readonly before?: IConstruct[];
}

/** Options of `DatabaseUser.addSeed`. */
export interface SeedOptions {
  /** The SQL, which runs in one transaction. Each item is the text of one file. Editing it does not make it run again. */
  readonly sql: string[];

  /**
   * The name under which the database records that the seed has run. A seed that is renamed runs again.
   *
   * @default - no name; every further seed of the database needs one
   */
  readonly name?: string;

  /**
   * What must wait for the seed: a workload, or a construct with all its objects.
   *
   * @default - nothing waits
   */
  readonly before?: IConstruct[];
}
