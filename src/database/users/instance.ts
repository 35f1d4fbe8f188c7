import { ApiObject } from 'cdk8s';
import { Construct, IConstruct } from 'constructs';
import { SqlHost } from './host';
import { LogicalDatabase } from './logical-database';
import { addLockJob } from './no-users';
import { DatabaseUser } from './user';
import { Users } from './users';
import { bind } from '../binding/bind';
import type { DataLogin } from '../data/options';
import { DatabasePooler } from '../pooler/pooler';
import { IDatabase } from '../../model/props/bindable';
import { BindOptions } from '../../model/props/binding';
import { Engine } from '../../model/props/engine';
import { PoolerOptions } from '../../model/props/pooler';
import { LogicalDatabaseOptions, UserOptions } from '../../model/props/users';

/** An instance to which you can add users and databases: a `Database`, a `DatabaseClaim` or `Database.fromSecret`. */
export interface IDatabaseInstance extends IDatabase, IConstruct {
  /**
   * Adds a user of the main database, with a Secret of its own. If you remove the call, the user is locked.
   *
   * @param name unique in the instance
   */
  addUser(name: string, options: UserOptions): DatabaseUser;

  /** Adds another database to the instance. */
  addDatabase(name: string, options?: LogicalDatabaseOptions): LogicalDatabase;

  /**
   * Runs PgBouncer in the cluster, for all of this program's users and databases. Only PostgreSQL has it.
   *
   * A workload uses it through `user.bindTo(workload, { pooler })`.
   */
  addPooler(options?: PoolerOptions): DatabasePooler;
}

/** What a `Database`, a `DatabaseClaim` and `Database.fromSecret` share: users, further databases, and `bindTo`. */
export abstract class DatabaseInstanceBase extends Construct implements IDatabaseInstance {
  public abstract readonly name: string;
  public abstract readonly engine: Engine;
  public abstract readonly secretName: string;

  /** @internal */
  protected abstract readonly _host: SqlHost;

  private users?: Users;
  private lockJob?: ApiObject;

  public addUser(name: string, options: UserOptions): DatabaseUser {
    return DatabaseUser._add(this._ensureUsers(), this, name, options);
  }

  public addDatabase(name: string, options?: LogicalDatabaseOptions): LogicalDatabase {
    return LogicalDatabase._add(this._ensureUsers(), name, options);
  }

  public addPooler(options?: PoolerOptions): DatabasePooler {
    return DatabasePooler._add(this, this._host, () => this._ensureUsers(), options);
  }

  public bindTo(workload: IConstruct, options?: BindOptions): void {
    bind(this, this._host.namespace, this._host.master, workload, options);
  }

  /**
   * What the program has declared inside the instance, if anything.
   *
   * @internal
   */
  public get _users(): Users | undefined {
    return this.users;
  }

  /**
   * How a copy reads it.
   *
   * @internal
   */
  public get _login(): DataLogin {
    return { connection: this._host.master, engine: this.engine, namespace: this._host.namespace, users: this.users };
  }

  /**
   * The first call adds the users Job.
   *
   * @internal
   */
  public _ensureUsers(): Users {
    this.node.tryRemoveChild(this.lockJob!.node.scope!.node.id);
    return (this.users ??= new Users(this, this._host, this.lockJob!));
  }

  /**
   * Ends a subclass's constructor. The users Job also creates the extensions; until it is needed, another Job has its place.
   *
   * @internal
   */
  protected _createExtensions(): void {
    this.lockJob = addLockJob(this, this._host);
    if (this._host.settings.extensions.length > 0) {
      this._ensureUsers();
    }
  }
}
