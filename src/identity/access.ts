import type { Database } from '../database/database';
import { DatabaseConnectOptions, ObjectAccess } from '../model/props/access';
import { deepCopy } from '../util/copy';
import { brand } from '../util/slot';

/** One thing that a workload may do, on one resource. Pass it in the `access` of a `WorkloadIdentity`. */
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
    brand(this, 'Access');
    this._options = deepCopy(options);
  }
}
