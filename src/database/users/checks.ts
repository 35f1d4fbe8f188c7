import type { SqlHost } from './host';
import { readLocale, readLoginOptions } from './login-options';
import { cloudOf } from '../../clouds/registry';
import { loginNames, RECORDS_DATABASE, UserConfig, usualSecretName } from '../../jobs/users/script/config';
import { MAX_PASSWORD_GENERATION } from '../../model/plan/credentials';
import { readSecretStore } from '../../model/plan/request';
import type { StoreCopy } from '../../model/plan/secret-store';
import { PRELOADED_EXTENSIONS, readExtensions, warnOfPreloading } from '../../model/plan/sql';
import { checkDatabaseName, PORTABLE_DATABASE_NAME } from '../../model/plan/sql-names';
import { LogicalDatabaseOptions, SqlAccess, UserOptions } from '../../model/props/users';
import { checkString, Fields, Format, Keys } from '../../util/fields';
import { NAMESPACE, OBJECT_NAME } from '../../util/names';
import { Problems } from '../../util/problems';

const USER_KEYS: Keys<UserOptions> = {
  access: true,
  namespace: true,
  secretName: true,
  passwordGeneration: true,
  rotateEvery: true,
  settings: true,
  connectionLimit: true,
  privileges: true,
  takeOwnership: true,
  secretStore: true,
};

/** It must make both a Secret's name and a login, of which MySQL takes 32 characters. */
export const USER_NAME: Format = {
  pattern: /^[a-z]([a-z0-9_-]{0,30}[a-z0-9])?$/,
  fix: 'use up to 32 lowercase letters, digits, - and _, starting with a letter and ending with a letter or digit',
};

/** The logins of the engines and of every cloud, since a user's name must work wherever its program is deployed. */
export const RESERVED_LOGIN = /^(root|pg_.*|rds_.*|rdsadmin|rdsrepladmin|rdsproxyadmin|cloudsql.*|cdk8s_.*)$/;

export const RESERVED_DATABASES = ['postgres', RECORDS_DATABASE];

const DATABASE_NAME: Format = {
  pattern: new RegExp(PORTABLE_DATABASE_NAME),
  fix: 'use up to 63 letters, digits and _, starting with a letter',
};

export interface UserPlan extends UserConfig {
  readonly secretStore?: StoreCopy;
}

/** Checks an `addUser`. The result counts only if no problem was recorded. */
export function readUser(host: SqlHost, given: unknown, options: unknown, problems: Problems): UserPlan {
  const { dialect, secretName } = host.master;
  const name = checkString(problems, 'the name of addUser', given, USER_NAME) ?? '';
  const logins = loginNames(dialect, name);
  if (logins.some((login) => RESERVED_LOGIN.test(login))) {
    problems.add('the name of addUser', name, 'the engine or a cloud reserves this name; choose another');
  } else if (logins.some((login) => login === host.username)) {
    problems.add('the name of addUser', name, `the master user is "${host.username}"; choose another`);
  } else if (host.master.instance?.additionalUsers?.some((user) => logins.includes(user.name))) {
    problems.add('the name of addUser', name, 'additionalUsers has this name too; choose another');
  }

  const fields = new Fields<UserOptions>(options, USER_KEYS, problems, `addUser(${JSON.stringify(name)})`);
  fields.require('access', 'use SqlAccess.OWNER, SqlAccess.READ_WRITE or SqlAccess.READ_ONLY');
  const access = fields.member('access', 'SqlAccess', SqlAccess) ?? SqlAccess.READ_ONLY;
  const takeOwnership = fields.boolean('takeOwnership') || undefined;
  if (takeOwnership && dialect !== 'postgresql') {
    fields.reject(
      'takeOwnership',
      "on MySQL and MariaDB tables have no owner, and users can already use the master user's tables; remove it",
    );
  } else if (takeOwnership && access !== SqlAccess.OWNER) {
    fields.reject('takeOwnership', 'only a user with SqlAccess.OWNER can own tables; remove it');
  }
  const namespace = fields.string('namespace', NAMESPACE);
  if (namespace !== undefined && host.namespace === undefined) {
    fields.reject(
      'namespace',
      'a user in another namespace needs the database to have a namespace too; give the database or its chart one',
    );
  }
  const elsewhere = namespace === host.namespace ? undefined : namespace;
  const usual = usualSecretName(host.secretPrefix ?? host.name, name);
  const secret = fields.string('secretName', OBJECT_NAME) ?? usual;
  if (elsewhere === undefined && [secretName, host.master.separatePassword?.secretName].includes(secret)) {
    fields.problems.add(fields.prop('secretName'), secret, "that is the master user's connection Secret; choose another name");
  }
  const generation = fields.integer('passwordGeneration', 0, MAX_PASSWORD_GENERATION) || undefined;
  if (generation && dialect === 'mysql' && host.engine.version.startsWith('5.')) {
    problems.warn(
      'rotation-has-downtime',
      `MySQL 5.7 keeps one password for each user, so the old pods of "${name}" cannot log in again until they have rolled`,
    );
  }
  const ofLogin = readLoginOptions(host, fields);
  const secretStore = readSecretStore(fields);
  return { name, access, secret, namespace: elsewhere, generation, takeOwnership, ...ofLogin, secretStore };
}

/** Checks an `addDatabase`. The result counts only if no problem was recorded. */
export function readDatabase(host: SqlHost, given: unknown, options: unknown, problems: Problems) {
  const { dialect, instance } = host.master;
  const prop = 'the name of addDatabase';
  const name = checkString(problems, prop, given, DATABASE_NAME) ?? '';
  checkDatabaseName(problems, prop, name, { reservedWords: RESERVED_DATABASES }, dialect);
  // MySQL ignores the case of a name where lower_case_table_names is set.
  if (dialect === 'postgresql' ? name === host.databaseName : name.toLowerCase() === host.databaseName?.toLowerCase()) {
    problems.add(
      prop,
      name,
      'that is the main database, which exists already; to add a user to it, call addUser on the Database itself',
    );
  }

  const fields = new Fields<LogicalDatabaseOptions>(
    options,
    { extensions: true, locale: true },
    problems,
    `addDatabase(${JSON.stringify(name)})`,
  );
  const extensions = readExtensions(fields, dialect);
  const locale = readLocale(host, fields);
  if (extensions.includes('pg_cron')) {
    fields.reject('extensions', 'pg_cron can be in one database only; put it in the main one, and use cron.schedule_in_database');
  }
  if (!instance) {
    warnOfPreloading(extensions, problems);
    return { name, extensions, locale };
  }
  for (const extension of extensions.filter((each) => !instance.extensions.includes(each))) {
    const obstacle = cloudOf(instance.cloud).extensions?.obstacle?.(extension, instance);
    if (obstacle !== undefined || PRELOADED_EXTENSIONS.includes(extension)) {
      fields.reject(
        'extensions',
        obstacle ?? `the server must preload "${extension}"; list it in the Database's extensions too`,
      );
    }
  }
  return { name, extensions, locale };
}
