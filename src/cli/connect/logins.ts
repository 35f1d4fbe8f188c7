/** Finds a database's logins from its Jobs, its objects and its Secrets' labels. It never reads a Secret's values. */
import { releaseOf } from '../diff/resource';
import { valuesAt } from '../input/objects';
import { replicaKeyOf, writerConfigOf } from '../input/scripts';
import { readUsersConfig } from '../input/users';
import { discover, itemsOf, LiveObject, resourceOf } from '../status/cluster';
import { currentJobs } from '../status/jobs';
import { Kubectl } from '../status/kubectl';
import { usersOf } from '../status/users';
import { InputError } from '../command';
import { builtInKinds } from '../../gitops/kinds';
import { ENGINE_LABEL, USER_LABEL, USERS_LABEL } from '../../jobs/users/job';
import { usualSecretName } from '../../jobs/users/script/config';
import { SECRET_ANNOTATION } from '../../jobs/writer/job';
import { KindInfo } from '../../model/cloud/kind';
import { ownerLabel } from '../../model/metadata';
import { DEFAULTS } from '../../model/plan/request';
import { Dialect, PasswordLocation } from '../../model/plan/types';
import { path, textAt } from '../../util/paths';

export interface Login {
  readonly dialect: Dialect;
  readonly secretName: string;
  /** By default, the key `password` of the same Secret. */
  readonly password?: PasswordLocation;
  /** Set where the program has `verifyServer: false`. */
  readonly skipsVerification?: boolean;
  /** A Job of the database, whose pod shows its `jobs` options. */
  readonly job?: LiveObject;
}

const DATABASE_LABEL = ownerLabel('database');

function dialectIn(text: string): Dialect {
  return /postgres/.test(text) ? 'postgresql' : /mariadb/.test(text) ? 'mariadb' : 'mysql';
}

function labelOf({ metadata }: LiveObject): string | undefined {
  return metadata.labels?.[DATABASE_LABEL];
}

/** Empty for a Job that is neither a users Job nor a writer. */
function masterSecretOf(job: LiveObject): string {
  return usersOf(job)?.reads[0].name ?? textAt(job, [...path('spec.template.metadata.annotations'), SECRET_ANNOTATION]);
}

/** The current Jobs of a database, with those of each program that reaches it by `Database.fromSecret`. */
export async function readJobs(kubectl: Kubectl, name: string): Promise<LiveObject[]> {
  const { stdout, errors } = await kubectl('get', 'jobs.batch', `--selector=${DATABASE_LABEL}`, '--output=json');
  if (errors.length > 0) {
    throw new InputError(`kubectl cannot list the database's Jobs: ${errors[0]}`);
  }
  const jobs = currentJobs({ jobs: itemsOf(stdout) });
  const own = jobs.filter((job) => labelOf(job) === name);
  const ofPrograms = jobs.filter((job) =>
    usersOf(job)?.isFromSecret && labelOf(job) === `${name}-${readUsersConfig(job)!.guest}`);
  // Two programs may give one name to different databases.
  const masters = new Set((own.length > 0 ? own : ofPrograms).map(masterSecretOf));
  if (own.length === 0 && masters.size > 1) {
    throw new InputError(`${name} matches several databases: give one of ${ofPrograms.map(labelOf).join(', ')}`);
  }
  return [...own, ...ofPrograms.filter((job) => masters.has(masterSecretOf(job)))];
}

function ofUsersJob(job: LiveObject): Omit<Login, 'secretName'> {
  const { dialect, verifies } = readUsersConfig(job)!;
  return { dialect, skipsVerification: !verifies, job };
}

/**
 * The users whose Secrets are labelled as this database's. Only these labels tell of a user outside its database's namespace.
 *
 * For a table, the API server sends an object's metadata and not its data. Without the right to list Secrets, there are none.
 */
async function labelledUsers(kubectl: Kubectl, name: string, job: LiveObject | undefined): Promise<[string, Login][]> {
  const labels = [USERS_LABEL, USER_LABEL, ENGINE_LABEL].join(',');
  const { stdout } = await kubectl('get', 'secrets', `--selector=${labels}`, `--label-columns=${labels}`, '--no-headers');
  return stdout.split(/\r?\n/).filter(Boolean).flatMap((line): [string, Login][] => {
    const [secretName, ...columns] = line.trim().split(/\s+/);
    const [database, user, engine] = columns.slice(-3);
    // With `Database.fromSecret`, the label has the program's name too.
    const isOurs = database === name || (database.startsWith(`${name}-`) && secretName === usualSecretName(name, user));
    return isOurs ? [[user, { dialect: dialectIn(engine), secretName, job }]] : [];
  });
}

/** The users that have a Secret in this namespace, by name. */
export async function findUsers(kubectl: Kubectl, name: string, jobs: readonly LiveObject[]): Promise<Map<string, Login>> {
  const declared = jobs.filter(usersOf).flatMap((job) => {
    const [{ fills }, common] = [usersOf(job)!, ofUsersJob(job)];
    return readUsersConfig(job)!.users.flatMap((user, index): [string, Login][] =>
      (fills[index].namespace === job.metadata.namespace ? [[user.name, { ...common, secretName: fills[index].name }]] : []));
  });
  // A Job knows better: without pruning, a removed user's Secret stays.
  return new Map(declared.length > 0 ? declared : await labelledUsers(kubectl, name, jobs[0]));
}

/** Where an object reads a password from a Secret. */
function passwordOf(object: LiveObject, { references }: KindInfo): PasswordLocation[] {
  return references.filter(({ to }) => to.kind === 'Secret').flatMap(({ path: at }) =>
    valuesAt(object, at.slice(0, -1)).flatMap((holder) => {
      const key = textAt(holder, ['key']) || textAt(holder, ['items', '0', 'key']);
      return key ? [{ secretName: textAt(holder, at.slice(-1)), key }] : [];
    }));
}

/** What no Job says: the Secret of a claim that has none, or where the password is that a program brings. */
async function masterOfObjects(kubectl: Kubectl, name: string, secretName?: string): Promise<Login | undefined> {
  const { kinds, claims } = await discover(kubectl);
  const read = async (infos: readonly KindInfo[], selector: string) => {
    const { stdout, errors } = infos.length > 0
      ? await kubectl('get', infos.map(resourceOf).join(','), selector, '--output=json')
      : { stdout: '', errors: [] };
    const objects = itemsOf(stdout);
    if (objects.length === 0 && errors.length > 0) {
      throw new InputError(`kubectl cannot read the database: ${errors[0]}`);
    }
    return objects.map((object) => ({ object, info: infos.find(({ kind }) => kind === object.kind)! }));
  };
  if (secretName === undefined) {
    const [claim] = await read(claims.filter(({ role }) => role === 'database'), `--field-selector=metadata.name=${name}`);
    return claim && {
      dialect: dialectIn(textAt(claim.object, path('spec.engine'))),
      secretName: textAt(claim.object, path('spec.secretName')) || name + DEFAULTS.secretSuffix,
    };
  }
  const withPassword = [...kinds, ...builtInKinds()]
    .filter(({ database, references }) => database ?? references.some(({ to }) => to.kind === 'Secret'));
  const found = await read(withPassword, `--selector=${DATABASE_LABEL}=${name}`);
  const instance = found.find(({ info }) => info.database);
  // Cloud SQL's further users are objects of the master's kind, under other names.
  const [password] = found
    .filter(({ object, info }) => info.database ?? object.metadata.name === name)
    .flatMap(({ object, info }) => passwordOf(object, info));
  return instance && { dialect: dialectIn(releaseOf(instance.object, instance.info.database!).dialect), secretName, password };
}

/** The master user, or undefined if there is no such database. */
export async function findMaster(kubectl: Kubectl, name: string, jobs: readonly LiveObject[]): Promise<Login | undefined> {
  const usersJob = jobs.find(usersOf);
  if (usersJob) {
    const [master, { name: secretName, keys: [key] }] = usersOf(usersJob)!.reads;
    return { ...ofUsersJob(usersJob), secretName: master.name, password: { secretName, key } };
  }
  const job = jobs.find((each) => writerConfigOf(each) && replicaKeyOf(each) === undefined);
  const secretName = job && masterSecretOf(job);
  const jdbcUri = job && writerConfigOf(job)!.password?.uris['jdbc-uri'];
  const login = secretName && jdbcUri
    ? { dialect: dialectIn(jdbcUri.split('/')[0]), secretName }
    : await masterOfObjects(kubectl, name, secretName);
  return login && { ...login, job };
}
