import { ApiObject, Lazy } from 'cdk8s';
import { Construct } from 'constructs';
import { usersConfigFor } from './config';
import { SqlHost } from './host';
import { JobOrder } from './order';
import { RotatedWorkloads } from './rotation';
import { podsPolicy } from '../pods-policy';
import { emitJob, replaceScript } from '../../jobs/emit';
import { jobManifest } from '../../jobs/job';
import {
  accountRules, emptySecret, ObjectNames, revisionOf, usersJobInput, usersJobMetadata, usersJobSpec, usersMetadata, usersPod,
  usersScript,
} from '../../jobs/users/job';
import { ROTATION_SCRIPT, rotationMetadata, rotationSpec } from '../../jobs/users/rotation';
import { configText, DatabaseConfig, Grant, REVISION_ANNOTATION, UserConfig, UsersConfig } from '../../jobs/users/script/config';
import type { IamLoginConfig } from '../../model/plan/logins';
import type { IPooler } from '../../model/props/pooler';
import { emit } from '../../util/constructs';
import { guardFiles } from '../../util/file-guard';
import { Resource } from '../../util/manifest';
import { accountWithRole } from '../../util/rbac';
import { isAttached, objectName, reserve } from '../../util/reservations';

/** Linux starts no program with a variable of 128 KiB. */
const MAX_CONFIG_BYTES = 130_000;

/** `kubectl apply` copies the Job into an annotation, which holds 256 KiB. This leaves room for the rest of the pod. */
const MAX_JOB_BYTES = 250_000;

/** The key of a user's annotation, and the backslashes that the copy adds to its config. */
const BYTES_PER_USER = 56;

const later = <Value>(produce: () => Value): Value => Lazy.any({ produce }) as Value;

/** What constructs have declared, by name. It leaves with its construct. */
class Declared<Config> {
  /** How often `add` was called. */
  public additions = 0;
  private readonly entries = new Map<string, { readonly by: readonly Construct[]; readonly config: Config }>();

  public holderOf(name: string): Construct | undefined {
    return this.entries.get(name)?.by.find(isAttached);
  }

  public configOf(name: string): Config | undefined {
    return this.entries.get(name)?.config;
  }

  public add(name: string, by: Construct, config: Config): void {
    this.additions++;
    this.entries.set(name, { by: [...(this.entries.get(name)?.by ?? []), by], config });
  }

  /** In one order, so that reordering a program's lines makes no new Job. */
  public list(): Config[] {
    return [...this.entries.keys()].sort().filter((name) => this.holderOf(name)).map((name) => this.entries.get(name)!.config);
  }
}

/** All that one construct declares inside an instance, with the Job that makes it. */
export class Users {
  public readonly databases = new Declared<DatabaseConfig>();
  public readonly users = new Declared<UserConfig>();
  public readonly iamLogins = new Declared<IamLoginConfig>();
  /** What `grantAccess` has given, by `<user> <database>`. */
  public readonly grants = new Declared<Grant & { readonly user: string }>();
  public readonly job: ApiObject;
  public readonly order: JobOrder;
  private pooler?: IPooler;
  private readonly rotated = new Declared<RotatedWorkloads>();
  private cronJob?: ApiObject;
  /** The additions with which the config was last seen to fit. cdk8s validates the whole app again for each chart. */
  private fitsAt?: number;

  /** @param lockJob what the program would have without this, for its name */
  constructor(public readonly database: Construct, public readonly host: SqlHost, lockJob: ApiObject) {
    let lockName: string | undefined;
    const names = (): ObjectNames => ({ ...this.names(), lockJob: (lockName ??= lockJob.name) });
    const metadata = usersMetadata(host);
    const revision = later(() => revisionOf(this.config()));
    const resources: Resource[] = [
      { key: 'state', manifest: emptySecret(metadata) },
      ...accountWithRole('', metadata, later(() => accountRules(host, names(), this.users.list(), this.job.name))),
    ];
    // A database that has a writer has this policy already.
    if (host.settings.pods.networkPolicy && !host.writer) {
      resources.push(podsPolicy(host, host.master));
    }
    reserve(database, resources.map(({ manifest }) => objectName(manifest)));
    const scope = new Construct(database, 'sql');
    guardFiles(scope);
    emit(scope, resources, '').state.metadata.addAnnotation(REVISION_ANNOTATION, revision);

    const spec = later(() => usersJobSpec(host, names(), usersJobInput(this.config()), host.settings));
    const manifest = jobManifest(usersJobMetadata(host), spec);
    const scripts = [usersScript(host.master.dialect)];
    this.job = emitJob(scope, { key: 'Resource', manifest, scripts }, host.instance ? [host.instance] : []);
    this.order = new JobOrder(this.job);
    scope.node.addValidation({ validate: () => this.checkSize() });
  }

  /** The user that logs in by this name, now or after a rotation. */
  public userWithLogin(login: string): Construct | undefined {
    return this.users.holderOf(this.host.master.dialect === 'postgresql' ? login.replace(/_b$/, '_a') : login);
  }

  /** @param database undefined for the main one */
  public extensionsOf(database: string | undefined): readonly string[] {
    return (database === undefined ? this.host.settings : this.databases.configOf(database.toLowerCase()))?.extensions ?? [];
  }

  /** The Job also makes the pooler's login and certificate. */
  public addPooler(pooler: IPooler): void {
    const { dialect } = this.host.master;
    replaceScript(this.job, usersScript(dialect, this.pooler !== undefined), usersScript(dialect, true));
    this.pooler = pooler;
  }

  /** The first call adds the CronJob. */
  public addRotation(user: Construct, config: UserConfig): RotatedWorkloads {
    const { host } = this;
    const spec = later(() => {
      const all = this.config();
      const pod = usersPod(host, this.names(), usersJobInput(all), host.settings);
      return rotationSpec(host, pod, all, this.rotated.list().flatMap((each) => each.list()), host.settings);
    });
    const manifest = { apiVersion: 'batch/v1', kind: 'CronJob', metadata: rotationMetadata(host), spec };
    this.cronJob ??= emitJob(this.job.node.scope!, { key: 'rotation', manifest, scripts: [ROTATION_SCRIPT] }, []);
    const workloads = new RotatedWorkloads(user, host, config);
    this.rotated.add(config.name, user, workloads);
    return workloads;
  }

  /** How many databases a user of `addUser` can reach. */
  public databasesWithUsers(): number {
    return new Set([...this.users.list(), ...this.grants.list()].map(({ database }) => database)).size;
  }

  private checkSize(): string[] {
    const additions = this.users.additions + this.databases.additions + this.grants.additions + this.iamLogins.additions;
    if (this.fitsAt === additions) {
      return [];
    }
    const config = this.config();
    const bytes = Buffer.byteLength(configText(config));
    const names = config.users.reduce((sum, { secret, namespace }) => sum + secret.length + (namespace?.length ?? 0), 0);
    if (bytes <= MAX_CONFIG_BYTES && bytes + names + config.users.length * BYTES_PER_USER <= MAX_JOB_BYTES) {
      this.fitsAt = additions;
      return [];
    }
    return [
      `${config.users.length} users and ${config.databases.length} databases are more than one users Job can hold, ` +
      'which is about 1,700 users with no options; add some of them through Database.fromSecret, in another program',
    ];
  }

  private names(): ObjectNames {
    const { master: { secretName, separatePassword }, writer } = this.host;
    const passwordSecret = separatePassword?.secretName === secretName ? undefined : separatePassword?.secretName;
    const writerJob = writer && isAttached(writer) ? writer.name : undefined;
    return { masterSecret: secretName, passwordSecret, writerJob, poolerSecret: this.pooler?.name };
  }

  private config(): UsersConfig {
    const { fromSecretProgram, settings: { extensions }, master } = this.host;
    const unlessEmpty = <Item>(list: readonly Item[]) => (list.length > 0 ? list : undefined);
    const grants = new Map<string, Grant[]>();
    for (const { user, ...grant } of this.grants.list()) {
      grants.set(user, [...(grants.get(user) ?? []), grant]);
    }
    return {
      ...usersConfigFor(master),
      guest: fromSecretProgram,
      secretPrefix: this.host.secretPrefix ?? this.host.name,
      databases: [{ extensions: unlessEmpty(extensions) }, ...this.databases.list()],
      users: this.users.list().map((user) => ({ ...user, grants: grants.get(user.name) })),
      iamLogins: unlessEmpty(this.iamLogins.list()),
      pooler: this.pooler && isAttached(this.pooler) ? this.pooler.name : undefined,
    };
  }
}
