import { Format } from './fields';
import { Problems } from './problems';
import { Dialect, Provider } from './types';

const MYSQL_DATABASES = ['mysql', 'information_schema', 'performance_schema', 'sys', 'innodb', 'tmp'];

/** The databases that the engine or a cloud keeps for itself. */
export const SYSTEM_DATABASES: Record<Dialect, readonly string[]> = {
  postgresql: ['template0', 'template1', 'rdsadmin', 'cloudsqladmin'],
  mysql: MYSQL_DATABASES,
  mariadb: MYSQL_DATABASES,
};

/** RDS refuses an engine's reserved words as names. These are the ones that people try. */
export const RESERVED_WORDS = [
  'all',
  'check',
  'column',
  'create',
  'database',
  'default',
  'grant',
  'group',
  'order',
  'primary',
  'references',
  'select',
  'table',
];

const RESERVED_USERS: Record<Provider, Record<'postgresql' | 'mysql', RegExp>> = {
  aws: { postgresql: /^(admin|user|public|none|pg_.*|rds_.*|rdsadmin|rdsrepladmin)$/i, mysql: /^(rdsadmin|rdsrepladmin)$/i },
  gcp: { postgresql: /^(public|none|pg_.*|cloudsql.*)$/i, mysql: /^cloudsql.*$/i },
};

/** What every engine takes on both clouds. No such name needs escaping in a URI. */
export const PORTABLE_DATABASE_NAME = '^[A-Za-z][A-Za-z0-9_]{0,62}$';

function format(provider: Provider, longest: number): Format {
  return provider === 'aws'
    ? {
        pattern: new RegExp(`^[A-Za-z]\\w{0,${longest - 1}}$`),
        fix: `use up to ${longest} letters, digits and _, starting with a letter`,
      }
    : {
        pattern: new RegExp(`^[A-Za-z][\\w-]{0,${longest - 1}}$`),
        fix: `use up to ${longest} letters, digits, _ and -, starting with a letter`,
      };
}

export function databaseNameFormat(provider: Provider): Format {
  return format(provider, 63);
}

export function usernameFormat(provider: Provider, dialect: Dialect): Format {
  const longest = { aws: 16, gcp: dialect === 'postgresql' ? 63 : 32 };
  return format(provider, longest[provider]);
}

export function checkDatabaseName(
  problems: Problems,
  prop: string,
  name: string,
  provider: Provider,
  dialect: Dialect,
): void {
  const lower = name.toLowerCase();
  if (SYSTEM_DATABASES[dialect].includes(lower) || (provider === 'aws' && RESERVED_WORDS.includes(lower))) {
    problems.add(prop, name, 'the engine or the cloud reserves this name; choose another, such as "app"');
  }
}

export function checkUsername(problems: Problems, prop: string, name: string, provider: Provider, dialect: Dialect): void {
  const reserved = RESERVED_USERS[provider][dialect === 'postgresql' ? dialect : 'mysql'];
  if (reserved.test(name) || (provider === 'aws' && RESERVED_WORDS.includes(name.toLowerCase()))) {
    problems.add(
      prop,
      name,
      `${provider === 'aws' ? 'RDS' : 'Cloud SQL'} reserves this name; choose another, such as "app"`,
    );
  }
}
