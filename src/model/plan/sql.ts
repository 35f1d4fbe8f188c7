import { IMAGE, NODE_IMAGE, readPodOptions } from './pod-options';
import { Dialect, SqlSettings } from './types';
import { SqlOptions } from '../props/users';
import { Fields, Format, Keys } from '../../util/fields';
import { Problems } from '../../util/problems';

export const EXTENSION: Format = {
  pattern: /^[a-z][a-z0-9_-]{0,62}$/,
  fix: 'use the name that CREATE EXTENSION takes, such as "pg_trgm" or "uuid-ossp"',
};

/** What people call an extension, and what PostgreSQL does. */
export const PROJECT_NAMES = new Map(
  [['pgvector', 'vector'], ['uuid_ossp', 'uuid-ossp'], ['pg_audit', 'pgaudit'], ['pg_crypto', 'pgcrypto']],
);

/** The extensions that work only if the server loads them at its start. Both clouds load `pg_stat_statements` unasked. */
export const PRELOADED_EXTENSIONS = ['pgaudit', 'pg_cron', 'pglogical', 'pg_tle', 'plrust', 'pg_transport'];

export const SQL_KEYS: Keys<SqlOptions> = { extensions: true, sqlImage: true, writerImage: true, jobs: true };

/** In one order, so that reordering them makes no new Job. Each brings the ones that it requires. */
export function readExtensions(fields: Fields<{ extensions?: string[] }>, dialect: Dialect): string[] {
  const extensions = fields.strings('extensions', EXTENSION) ?? [];
  if (extensions.length > 0 && dialect !== 'postgresql') {
    fields.reject('extensions', 'only PostgreSQL has extensions; remove it');
  }
  for (const name of extensions.filter((each) => PROJECT_NAMES.has(each))) {
    fields.reject('extensions', `PostgreSQL knows ${name} as "${PROJECT_NAMES.get(name)}"; use that name`);
  }
  return extensions.sort();
}

/** Where the instance is declared elsewhere, so is the parameter that loads an extension. */
export function warnOfPreloading(extensions: readonly string[], problems: Problems): void {
  for (const name of extensions.filter((each) => PRELOADED_EXTENSIONS.includes(each))) {
    problems.warn(
      'extension-needs-preloading',
      `the server must preload the extension "${name}"; make sure that the parameters of the offering or the Database do that`,
    );
  }
}

export function readSqlSettings(fields: Fields<SqlOptions>, dialect: Dialect): SqlSettings {
  return {
    extensions: readExtensions(fields, dialect),
    sqlImage: fields.string('sqlImage', IMAGE),
    writerImage: fields.string('writerImage', IMAGE) ?? NODE_IMAGE,
    pods: readPodOptions(fields),
  };
}
