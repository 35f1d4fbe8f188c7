import { SqlAccess } from './users';

/** What a workload may do in a bucket. */
export enum ObjectAccess {
  /** List the bucket and read its objects. */
  READ = 'object-read',
  /** Create, overwrite and delete objects. On Google Cloud the role for this can read them too. */
  WRITE = 'object-write',
}

/** Options of `Access.databaseConnect`. Google Cloud derives `resourceId` and `username`, and does not read them. */
export interface DatabaseConnectOptions {
  /**
   * What the login may do: `SqlAccess.READ_WRITE` or `SqlAccess.READ_ONLY`. The users Job creates the login with that access.
   *
   * @default - you grant its privileges in SQL, and on AWS you also create the login
   */
  readonly access?: SqlAccess;

  /**
   * The database that `access` applies to, by the name that you gave `addDatabase`.
   *
   * @default - the main database
   */
  readonly databaseName?: string;

  /**
   * The id that RDS gave the instance or the Aurora cluster, such as `db-ABCDEFGHIJKLMNOPQRSTUVWXY2`.
   *
   * An IAM policy can name a database only by this id, which exists only after the database has been created.
   *
   * @default - none; required on AWS
   */
  readonly resourceId?: string;

  /**
   * The name of the login in the database.
   *
   * @default - the identity's name, with `_` for `-`
   */
  readonly username?: string;
}
