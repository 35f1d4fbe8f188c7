/** Checks the options of `addUser` and `addDatabase` that depend on the engine. */
import type { SqlHost } from './host';
import type { UserConfig } from '../../jobs/users/script/config';
import type { Privilege } from '../../model/plan/logins';
import { LogicalDatabaseOptions, SqlPrivilege, UserOptions } from '../../model/props/users';
import { Fields, Format } from '../../util/fields';
import { show } from '../../util/problems';

/** PostgreSQL's own ceiling for `max_connections`. */
export const MAX_CONNECTION_LIMIT = 262_143;

const HOUR = 3600;

export const SETTING_NAME: Format = {
  pattern: /^[A-Za-z_]\w*(\.[A-Za-z_]\w*)*$/,
  fix: 'use the name of a setting, as in SET, such as "statement_timeout"',
};

export const SETTING_VALUE: Format = { pattern: /^[^\0\r\n]{0,1024}$/, fix: 'use one line of text, such as "30s"' };

/** The Job sets these itself, to make both logins of a user act as one role. */
export const RESERVED_SETTINGS = ['role', 'session_authorization'];

export const POSTGRESQL_LOCALE: Format = {
  pattern: /^[A-Za-z][\w.@-]{0,62}$/,
  fix: 'use a locale such as "C" or "de_DE.UTF-8", or an ICU locale such as "de-DE"',
};

export const MYSQL_LOCALE: Format = {
  pattern: /^(binary|[a-z0-9]+(_[a-z0-9]+)+)$/,
  fix: 'use a collation, such as "utf8mb4_bin"',
};

export const PRIVILEGE: Format = {
  pattern: new RegExp(`^(${Object.values(SqlPrivilege).join('|')})$`),
  fix: `use one of ${Object.keys(SqlPrivilege).map((name) => `SqlPrivilege.${name}`).join(', ')}`,
};

type LoginOptions = Pick<UserConfig, 'settings' | 'connectionLimit' | 'privileges' | 'rotateSeconds'>;

function settingRefusal({ master: { dialect } }: SqlHost, name: string, value: string): string | undefined {
  if (dialect === 'postgresql') {
    return RESERVED_SETTINGS.includes(name.toLowerCase()) ? 'the users Job sets this itself; remove it' : undefined;
  }
  if (dialect === 'mysql') {
    return "MySQL has no per-user settings; use the Database's parameters, or set it in the client";
  }
  if (name !== 'max_statement_time') {
    return "MariaDB's only per-user setting is max_statement_time; use the Database's parameters, or set it in the client";
  }
  return /^\d{1,6}(\.\d{1,6})?$/.test(value) ? undefined : 'use a number of seconds, such as "30"';
}

function readSettings(host: SqlHost, fields: Fields<UserOptions>): LoginOptions['settings'] {
  const settings = Object.entries(fields.stringMap('settings', SETTING_NAME, SETTING_VALUE) ?? {});
  const seen = new Set<string>();
  for (const [name, value] of settings) {
    const refusal = seen.has(name.toLowerCase()) ? 'it is listed twice; keep one' : settingRefusal(host, name, value);
    seen.add(name.toLowerCase());
    if (refusal !== undefined) {
      fields.problems.add(`${fields.prop('settings')}[${show(name)}]`, value, refusal);
    }
  }
  return settings.length > 0 ? Object.fromEntries(settings) : undefined;
}

function readPrivileges({ master: { dialect } }: SqlHost, fields: Fields<UserOptions>): Privilege[] | undefined {
  const privileges = fields.strings('privileges', PRIVILEGE) as Privilege[] | undefined;
  if (dialect !== 'postgresql' && privileges?.includes('create-database')) {
    fields.reject(
      'privileges',
      'on MySQL and MariaDB a user that can create databases could change all the others; use addDatabase and grantAccess',
    );
  }
  return privileges?.length ? privileges.sort() : undefined;
}

function readRotation({ master: { dialect }, engine }: SqlHost, fields: Fields<UserOptions>): number | undefined {
  if (dialect === 'mysql' && engine.version.startsWith('5.')) {
    fields.refuse(
      'rotateEvery',
      'MySQL 5.7 keeps one password for each user, so logins would fail at each rotation; upgrade MySQL, or remove this option',
    );
  }
  return fields.seconds('rotateEvery', HOUR, Infinity, 'use a Duration of at least one hour, such as Duration.days(30)');
}

export function readLoginOptions(host: SqlHost, fields: Fields<UserOptions>): LoginOptions {
  return {
    settings: readSettings(host, fields),
    connectionLimit: fields.integer('connectionLimit', 1, MAX_CONNECTION_LIMIT),
    privileges: readPrivileges(host, fields),
    rotateSeconds: readRotation(host, fields),
  };
}

export function readLocale({ master: { dialect }, engine }: SqlHost, fields: Fields<LogicalDatabaseOptions>): string | undefined {
  const locale = fields.string('locale', dialect === 'postgresql' ? POSTGRESQL_LOCALE : MYSQL_LOCALE);
  if (dialect === 'postgresql' && parseInt(engine.version) < 15) {
    // Such a database is a copy of template0, where up to version 14 the superuser owns the schema public.
    fields.refuse('locale', 'it needs PostgreSQL 15 or later; remove it, and give your columns a COLLATE');
  }
  return locale;
}
