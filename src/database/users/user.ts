import { Construct, IConstruct } from 'constructs';
import { readUser } from './checks';
import { addMigration } from './migration';
import type { RotatedWorkloads } from './rotation';
import type { Users } from './users';
import { bind } from '../binding/bind';
import { Connectable } from '../binding/connectable';
import { DataLoad } from '../data/load';
import type { Target } from '../data/options';
import { pushSecret } from '../secret/secret-store';
import { userResources } from '../../jobs/users/job';
import { loginNames, UserConfig } from '../../jobs/users/script/config';
import { ownerLabel } from '../../model/metadata';
import { storeKeys } from '../../model/plan/request';
import type { IDatabase } from '../../model/props/bindable';
import { BindOptions } from '../../model/props/binding';
import { CopyOptions, SeedOptions } from '../../model/props/data';
import { Engine } from '../../model/props/engine';
import { MigrationOptions, SqlAccess, UserOptions } from '../../model/props/users';
import { PASSWORD_KEYS } from '../../model/secret/key-names';
import { generationKey } from '../../model/secret/passwords';
import { emit, planOrThrow } from '../../util/constructs';
import { guardFiles } from '../../util/file-guard';
import { objectName, reserve, userSecretName } from '../../util/reservations';
import { brand } from '../../util/slot';

/**
 * A login with its own Secret and only the privileges of its access level. `addUser` makes one. Its Secret is the default child.
 *
 * @example
 * const web = db.addUser('web', { access: SqlAccess.READ_WRITE });
 * web.bindTo(deployment, { client: Client.SPRING_BOOT });
 */
export class DatabaseUser extends Construct implements IDatabase {
  /**
   * @param database undefined for the main one
   * @internal
   */
  public static _add(users: Users, scope: Construct, name: string, options: UserOptions, database?: string): DatabaseUser {
    const { host } = users;
    const logins = loginNames(host.master.dialect, String(name));
    const { secretStore, ...config } = planOrThrow(scope, scope.constructor, (problems) => {
      const read = readUser(host, name, options, problems);
      const holder = logins.map((login) => users.userWithLogin(login) ?? users.iamLogins.holderOf(login)).find(Boolean);
      if (holder) {
        problems.add(
          'the name of addUser',
          name,
          `user names are unique in the whole instance, and ${holder.node.path} has this name; choose another`,
        );
      }
      return { ...read, database };
    });
    const resources = userResources(host, config, host.master.dialect);
    const user = new DatabaseUser(scope, users, config);
    if (secretStore) {
      // In another namespace, `status` would take an object with this label for the remains of a database.
      const labels = config.namespace === undefined ? { [ownerLabel('database')]: host.name } : undefined;
      resources.push(pushSecret({ namespace: user.namespace, labels }, user._connection, secretStore));
    }
    try {
      const names = resources.map(({ manifest }) => objectName(manifest, 'give one of them another secretName'));
      const secret = userSecretName(user.secretName, user.namespace, host.namespace);
      reserve(user, [...names, ...secret, ...storeKeys(secretStore, user.namespace)]);
    } catch (error) {
      scope.node.tryRemoveChild(user.node.id);
      throw error;
    }
    guardFiles(user);
    emit(user, resources, 'secret');
    users.users.add(logins[0], user, config);
    user.rotated = config.rotateSeconds === undefined ? undefined : users.addRotation(user, config);
    return user;
  }

  /**
   * The name that `addUser` was given. The login's own name is in the Secret, since on PostgreSQL it changes with each rotation.
   */
  public readonly name: string;
  public readonly engine: Engine;
  public readonly secretName: string;

  /** The namespace of its Secret. Undefined if neither it, its database nor its chart has one. */
  public readonly namespace?: string;

  /** What it may do. */
  public readonly access: SqlAccess;

  /**
   * How a workload reads its Secret.
   *
   * @internal
   */
  public readonly _connection: Connectable;

  /** Undefined for the main database. */
  private readonly databaseName?: string;

  private rotated?: RotatedWorkloads;

  private constructor(scope: Construct, private readonly users: Users, config: UserConfig) {
    super(scope, `login-${config.name}`);
    const { name, secret, namespace, access, generation = 0 } = config;
    this.name = name;
    this.databaseName = config.database;
    this.engine = users.host.engine;
    this.secretName = secret;
    this.namespace = namespace ?? users.host.namespace;
    this.access = access as SqlAccess;
    const keys = Object.fromEntries(PASSWORD_KEYS.map((key) => [key, generationKey(key, generation)]));
    const user = { instance: users.database, host: users.host, replicates: config.privileges?.includes('replication') ?? false };
    this._connection = { ...users.host.master, secretName: secret, separatePassword: undefined, keys, user };
    brand(this, 'DatabaseUser');
  }

  public bindTo(workload: IConstruct, options?: BindOptions): void {
    this._bind(workload, options);
  }

  /** @internal */
  public _bind(workload: IConstruct, options?: BindOptions, isDefault?: boolean): void {
    const object = bind(this, this.namespace, this._connection, workload, options, isDefault);
    this.rotated?.add(object);
  }

  /**
   * Runs a Job after the database has its users and extensions, and before the app rolls out. It binds the Job to this
   * user, unless you call `bindTo` for it yourself.
   *
   * Under Argo CD the Job becomes a hook of each sync, between two sync waves. For kubectl and Flux, the Job and the app get
   * the label `cdk8s-cloud-database/phase`. In a Helm chart it becomes a hook, which runs before an upgrade changes the app.
   *
   * @param job a Job, raw or from cdk8s-plus
   */
  public addMigration(job: IConstruct, options: MigrationOptions): void {
    addMigration(this, job, options);
  }

  /**
   * Copies another database into this user's, once, before its migrations. The user must be an owner, and its database empty.
   *
   * The source is only read. On PostgreSQL the copy is all or nothing.
   *
   * @param source a database, a claim, `Database.fromSecret`, a replica or a user, whose Secret is in this user's namespace or
   *   in its database's
   */
  public copyFrom(source: IDatabase, options?: CopyOptions): void {
    DataLoad.addCopy(this, this._login, source, options);
  }

  /** Runs SQL in this user's database, once, after its migrations. The user must be an owner. */
  public addSeed(options: SeedOptions): void {
    DataLoad.addSeed(this, this._login, options);
  }

  /** @internal */
  public get _login(): Target {
    const { _connection: connection, engine, namespace, access, users, databaseName: database } = this;
    return { connection, engine, namespace, access, users, database };
  }
}
