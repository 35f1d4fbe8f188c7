import type { Database } from '../constructs/database';

/** What a workload may do in a bucket. */
export enum ObjectAccess {
  /** List the bucket and read its objects. */
  READ = 'object-read',
  /** Create, overwrite and delete objects. On Google Cloud the role for this can read them too. */
  WRITE = 'object-write',
}

/** What AWS must be told of a login. Google Cloud derives all of it, and does not read these. */
export interface DatabaseConnectOptions {
  /**
   * The id that RDS gave the instance or the Aurora cluster, such as `db-ABCDEFGHIJKLMNOPQRSTUVWXY2`.
   *
   * IAM knows a database by nothing else, and the id exists only once the database does.
   *
   * @default - none; required on AWS
   */
  readonly resourceId?: string;

  /**
   * The database user, which you create in SQL.
   *
   * @default - the identity's name, with `_` for `-`
   */
  readonly username?: string;
}

/** One thing that a workload may do, on one resource. The identity that uses it checks it. */
export class Access {
  /** Lists an S3 or Cloud Storage bucket and reads its objects. */
  public static objectRead(bucket: string): Access {
    return new Access(ObjectAccess.READ, bucket);
  }

  /** Creates, overwrites and deletes a bucket's objects. On Google Cloud the role for this can read them too. */
  public static objectWrite(bucket: string): Access {
    return new Access(ObjectAccess.WRITE, bucket);
  }

  /** Logs in to a database that has `iamAuthentication`, without a password. */
  public static databaseConnect(database: Database, options?: DatabaseConnectOptions): Access {
    return new Access('database-connect', database, options);
  }

  /** @internal */
  public readonly _kind: ObjectAccess | 'database-connect';

  /** @internal */
  public readonly _target: unknown;

  /** @internal */
  public readonly _options: unknown;

  private constructor(kind: ObjectAccess | 'database-connect', target: unknown, options?: unknown) {
    this._kind = kind;
    this._target = target;
    this._options = options;
  }
}
