import { Construct } from 'constructs';
import { readDatabase } from './checks';
import { DatabaseUser } from './user';
import type { Users } from './users';
import { LogicalDatabaseOptions, SqlAccess, UserOptions } from '../../model/props/users';
import { planOrThrow } from '../../util/constructs';
import { Fields } from '../../util/fields';
import { isInstance } from '../../util/slot';

/** One more database in an instance. `addDatabase` makes one. It is never dropped, even if you remove the call. */
export class LogicalDatabase extends Construct {
  /** @internal */
  public static _add(users: Users, given: string, options?: LogicalDatabaseOptions): LogicalDatabase {
    const { name, extensions, locale } = planOrThrow(users.database, users.database.constructor, (problems) => {
      const read = readDatabase(users.host, given, options, problems);
      // MySQL may ignore a name's case.
      const holder = users.databases.holderOf(read.name.toLowerCase());
      if (holder) {
        problems.add('the name of addDatabase', given, `${holder.node.path} has this name; choose another`);
      }
      return read;
    });
    const database = new LogicalDatabase(users, name);
    const config = { name, extensions: extensions.length > 0 ? extensions : undefined, locale };
    users.databases.add(name.toLowerCase(), database, config);
    return database;
  }

  private constructor(private readonly users: Users, /** Its name in SQL. */ public readonly databaseName: string) {
    super(users.database, `sql-database-${databaseName}`);
  }

  /**
   * Adds a user that reaches this database and no other.
   *
   * @param name unique in the instance
   */
  public addUser(name: string, options: UserOptions): DatabaseUser {
    return DatabaseUser._add(this.users, this, name, options, this.databaseName);
  }

  /**
   * Lets a user of another database in this instance use this one too, with the same login. Its Secret still names its first
   * database.
   */
  public grantAccess(user: DatabaseUser, access: SqlAccess): void {
    const { users, databaseName: database } = this;
    const key = `${user?.name} ${database}`;
    planOrThrow(this, LogicalDatabase, (problems) => {
      const fields = new Fields<{ access: SqlAccess }>({ access }, { access: true }, problems, 'grantAccess');
      fields.require('access', 'use SqlAccess.OWNER, SqlAccess.READ_WRITE or SqlAccess.READ_ONLY');
      fields.member('access', 'SqlAccess', SqlAccess);
      const prop = 'the user of grantAccess';
      if (!isInstance<DatabaseUser>(user, 'DatabaseUser') || !user.node.scopes.includes(users.database)) {
        problems.add(prop, user?.node?.path ?? user, `pass a user of ${users.database.node.path}, from addUser`);
      } else if (user.node.scope === this || users.grants.holderOf(key)) {
        problems.add(
          prop,
          user.name,
          `the user already has access to "${database}"; give it only one access level in each database`,
        );
      }
      return true;
    });
    users.grants.add(key, this, { user: user.name, database, access });
  }
}
