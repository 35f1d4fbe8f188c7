/**
 * What `addUser`, `addDatabase` and `extensions` refuse, in CEL. `self` is a claim's spec.
 *
 * The API server loses a list's bound behind `orValue`, and then refuses the rule as too costly. So these test `has` instead.
 */
import { ValidationRule } from '../schema';
import { RESERVED_DATABASES, RESERVED_LOGIN } from '../../database/users/checks';
import {
  MYSQL_LOCALE, POSTGRESQL_LOCALE, RESERVED_SETTINGS, SETTING_NAME, SETTING_VALUE,
} from '../../database/users/login-options';
import { loginNames, SYSTEM_LOCALE } from '../../jobs/users/script/config';
import { CLAIM_ENGINES, ClaimEngine } from '../../model/claims/spec';
import { MAX_CLAIMED_ITEMS } from '../../model/claims/users';
import { EXTENSION, PROJECT_NAMES } from '../../model/plan/sql';
import { SYSTEM_DATABASES } from '../../model/plan/sql-names';
import { SqlAccess, SqlPrivilege } from '../../model/props/users';

const literal = JSON.stringify;

const IS_POSTGRESQL = 'self.engine == "postgresql"';

function matches(text: string, pattern: RegExp): string {
  return `${text}.matches(${literal(pattern.source)})`;
}

function byEngine(cel: (engine: ClaimEngine) => string): string {
  return `(${IS_POSTGRESQL} ? ${CLAIM_ENGINES.map(cel).join(' : ')})`;
}

/** Holds for each item of a list, or each key of a map, that may be absent. */
function all(list: string, item: string, test: string): string {
  return `(!has(${list}) || ${list}.all(${item}, ${test}))`;
}

function unique(list: string, keyOf: (item: string) => string = (item) => item): string {
  return all(list, 'one', `${list}.exists_one(other, ${keyOf('one')} == ${keyOf('other')})`);
}

function ofUsers(test: string, message: string): ValidationRule {
  return { rule: all('self.users', 'user', test), message: `in users, ${message}` };
}

function ofDatabases(test: string, message: string): ValidationRule {
  return { rule: all('self.databases', 'db', test), message: `in databases, ${message}` };
}

/** Holds for the main database's list of extensions, and for that of each further one. */
function ofExtensions(test: (list: string) => string, message: string): ValidationRule {
  return { rule: `${test('self.extensions')} && ${all('self.databases', 'db', test('db.extensions'))}`, message };
}

function ofEachExtension(test: string, message: string): ValidationRule {
  return ofExtensions((list) => all(list, 'extension', test), message);
}

function isListed(database: string): string {
  return `has(self.databases) && self.databases.exists(db, db.name == ${database})`;
}

function loginOf(user: string): string {
  return `${user}.name.replace("-", "_")`;
}

/** Holds for each name by which the user logs in. */
function ofLogins(test: (login: string) => string): string {
  return byEngine((engine) => `(${loginNames(engine, '').map((end) => test(`(${loginOf('user')} + "${end}")`)).join(' && ')})`);
}

const USER_RULES: readonly ValidationRule[] = [
  { rule: unique('self.users', loginOf), message: 'in users, a name is listed twice (- and _ count as the same): keep one' },
  ofUsers(ofLogins((login) => `!${matches(login, RESERVED_LOGIN)}`), 'the engine or a cloud reserves a name: choose another'),
  ofUsers(`!has(user.database) || ${isListed('user.database')}`, 'a database is not in spec.databases: list it there'),
  ofUsers(
    `!user.?takeOwnership.orValue(false) || ${IS_POSTGRESQL} && user.access == "${SqlAccess.OWNER}"`,
    'only an owner on PostgreSQL can have takeOwnership: remove it',
  ),
  ofUsers(all('user.settings', 'key', IS_POSTGRESQL), 'MySQL has no per-user settings: set them in the client'),
  ofUsers(
    `(!has(user.settings) || size(user.settings) <= ${MAX_CLAIMED_ITEMS}) && ` +
    unique('user.settings', (key) => `${key}.lowerAscii()`),
    `settings has a name twice, or more than ${MAX_CLAIMED_ITEMS}: remove some`,
  ),
  ofUsers(
    all('user.settings', 'key', matches('key', SETTING_NAME.pattern)),
    `a setting has an invalid name: ${SETTING_NAME.fix}`,
  ),
  ofUsers(
    all('user.settings', 'key', `!(key.lowerAscii() in ${literal(RESERVED_SETTINGS)})`),
    `the users Job sets ${RESERVED_SETTINGS.join(' and ')} itself: remove it from settings`,
  ),
  ofUsers(
    all('user.settings', 'key', 'size(user.settings[key]) <= 1024 && !user.settings[key].matches("[\\\\x00\\\\r\\\\n]")'),
    `a setting has an invalid value: ${SETTING_VALUE.fix}`,
  ),
  ofUsers(
    `${all('user.privileges', 'privilege', `privilege in ${literal(Object.values(SqlPrivilege))}`)} && ` +
    unique('user.privileges'),
    `privileges can list only ${Object.values(SqlPrivilege).join(', ')}, each once`,
  ),
  ofUsers(
    `${IS_POSTGRESQL} || ${all('user.privileges', 'privilege', `privilege != "${SqlPrivilege.CREATE_DATABASE}"`)}`,
    'on MySQL a user that creates databases could change all the others: use grants',
  ),
  ofUsers(all('user.grants', 'grant', isListed('grant.database')), 'a grant names a database that spec.databases lacks: list it'),
  ofUsers(
    `${all('user.grants', 'grant', '!has(user.database) || grant.database != user.database')} && ` +
    unique('user.grants', (grant) => `${grant}.database`),
    'a user has two access levels in one database: keep one',
  ),
  ofUsers(
    all('oldSelf.users', 'old', 'old.name != user.name || ' +
    'user.?passwordGeneration.orValue(0) >= old.?passwordGeneration.orValue(0)'),
    'passwordGeneration cannot go down: raise it for a new password',
  ),
];

const DATABASE_RULES: readonly ValidationRule[] = [
  {
    rule: unique('self.databases', (db) => `${db}.name.lowerAscii()`),
    message: 'in databases, a name is listed twice (ignoring case): keep one',
  },
  ofDatabases(
    byEngine((engine) => `!(db.name.lowerAscii() in ${literal([...SYSTEM_DATABASES[engine], ...RESERVED_DATABASES])})`),
    'the engine reserves a name: choose another',
  ),
  ofDatabases(
    `${IS_POSTGRESQL} ? db.name != self.databaseName : db.name.lowerAscii() != self.databaseName.lowerAscii()`,
    'a name is the same as databaseName, the main database: remove it',
  ),
  ofDatabases(
    `!has(db.locale) || !(${IS_POSTGRESQL}) || ${matches('db.locale', POSTGRESQL_LOCALE.pattern)}`,
    `a locale is invalid: ${POSTGRESQL_LOCALE.fix}`,
  ),
  ofDatabases(
    `!has(db.locale) || ${IS_POSTGRESQL} || ${matches('db.locale', MYSQL_LOCALE.pattern)}`,
    `a locale is invalid: ${MYSQL_LOCALE.fix}`,
  ),
  ofDatabases(
    `!has(db.locale) || !(${IS_POSTGRESQL}) || int(self.version.split(".")[0]) >= 15 || ${matches('db.locale', SYSTEM_LOCALE)}`,
    'an ICU locale needs PostgreSQL 15: use one such as "de_DE.UTF-8"',
  ),
  ofDatabases(
    all('db.extensions', 'extension', 'extension != "pg_cron"'),
    'pg_cron can be in one database only: list it in spec.extensions, and use cron.schedule_in_database',
  ),
];

const EXTENSION_RULES: readonly ValidationRule[] = [
  ofEachExtension(IS_POSTGRESQL, 'only PostgreSQL has extensions: remove them'),
  ofEachExtension(matches('extension', EXTENSION.pattern), `an extension has an invalid name: ${EXTENSION.fix}`),
  ofExtensions(unique, 'an extension is listed twice: keep one'),
  ofEachExtension(
    `!(extension in ${literal([...PROJECT_NAMES.keys()])})`,
    `PostgreSQL knows an extension by another name: ${[...PROJECT_NAMES].map((names) => names.join(' is ')).join(', ')}`,
  ),
];

/** The rules that hold in every offering. */
export const SQL_RULES: readonly ValidationRule[] = [...USER_RULES, ...DATABASE_RULES, ...EXTENSION_RULES];

/** What an offering's instances allow inside them. */
export interface SqlOffer {
  readonly masterUsers: Readonly<Record<ClaimEngine, string>>;
  /** The extensions that need something which the offering's instances lack. */
  readonly refusedExtensions: readonly string[];
  /** Set where the instances have no other extensions than these. */
  readonly onlyExtensions?: readonly string[];
}

export function offeringSqlRules({ masterUsers, refusedExtensions: refused, onlyExtensions: only }: SqlOffer): ValidationRule[] {
  const isMaster = (login: string): string => `${login} == ${byEngine((engine) => literal(masterUsers[engine]))}`;
  const needsMore = `the extensions ${refused.join(', ')} need parameters that are not set: ask the platform team to set them`;
  const notInImage = "the server's image has only the extensions that come with PostgreSQL: remove the others";
  return [
    ofUsers(ofLogins((login) => `!(${isMaster(login)})`), "a user has the master user's name: choose another"),
    ...(refused.length > 0 ? [ofEachExtension(`!(extension in ${literal(refused)})`, needsMore)] : []),
    ...(only ? [ofEachExtension(`extension in ${literal(only)}`, notInImage)] : []),
  ];
}
