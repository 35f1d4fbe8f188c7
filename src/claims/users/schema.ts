/** The fields of a claim that say what is inside the instance. */
import { FieldSchema } from '../field-schema';
import { USER_NAME } from '../../database/users/checks';
import { MAX_CONNECTION_LIMIT } from '../../database/users/login-options';
import { ClaimedDatabase, ClaimedSql, ClaimedUser, MAX_CLAIMED_ITEMS, MAX_CLAIMED_USERS } from '../../model/claims/users';
import { MAX_PASSWORD_GENERATION } from '../../model/plan/credentials';
import { PORTABLE_DATABASE_NAME } from '../../model/plan/sql-names';
import { SqlAccess, SqlPrivilege } from '../../model/props/users';

function databaseName(description: string): FieldSchema {
  return { type: 'string', maxLength: 63, pattern: PORTABLE_DATABASE_NAME, description };
}

function listOf(items: FieldSchema, description: string, maxItems = MAX_CLAIMED_ITEMS): FieldSchema {
  return { type: 'array', maxItems, items, description };
}

const access: FieldSchema = {
  type: 'string',
  enum: Object.values(SqlAccess),
  description: 'owner changes the schema, read-write changes rows, and read-only reads them.',
};

const extensions = listOf({ type: 'string', maxLength: 63 }, 'PostgreSQL extensions to create. None is ever dropped.');

const USER: Record<keyof ClaimedUser, FieldSchema> = {
  name: { type: 'string', maxLength: 32, pattern: USER_NAME.pattern.source, description: 'Unique in the claim.' },
  access,
  database: databaseName('One of spec.databases. By default, the main database.'),
  passwordGeneration: {
    type: 'integer',
    minimum: 0,
    maximum: MAX_PASSWORD_GENERATION,
    description: 'Raise it for a new password. The previous password works until the next raise.',
  },
  takeOwnership: { type: 'boolean', description: 'Hands the tables of the master user to this owner. Only on PostgreSQL.' },
  settings: {
    type: 'object',
    maxProperties: MAX_CLAIMED_ITEMS,
    additionalProperties: { type: 'string', maxLength: 1024 },
    description: 'Settings of its sessions, such as statement_timeout. Only on PostgreSQL.',
  },
  connectionLimit: { type: 'integer', minimum: 1, maximum: MAX_CONNECTION_LIMIT, description: 'No limit by default.' },
  privileges: listOf(
    { type: 'string', maxLength: 32 },
    `Any of ${Object.values(SqlPrivilege).join(', ')}.`,
    Object.values(SqlPrivilege).length,
  ),
  grants: listOf(
    { type: 'object', required: ['database', 'access'], properties: { database: databaseName('Of spec.databases.'), access } },
    'Its access to further databases.',
  ),
};

const DATABASE: Record<keyof ClaimedDatabase, FieldSchema> = {
  name: databaseName('Its name in SQL.'),
  extensions,
  locale: {
    type: 'string',
    maxLength: 63,
    description: "PostgreSQL's locale or MySQL's collation. It applies only at creation.",
  },
};

export const SQL_FIELDS: Record<keyof ClaimedSql, FieldSchema> = {
  users: listOf(
    { type: 'object', required: ['name', 'access'], properties: USER },
    'Logins, each with a Secret that status.users names. A user that is removed is locked.',
    MAX_CLAIMED_USERS,
  ),
  databases: listOf({ type: 'object', required: ['name'], properties: DATABASE }, 'Further databases. None is ever dropped.'),
  extensions,
};

export const USERS_STATUS_SCHEMA: FieldSchema = {
  type: 'array',
  description: 'The Secret of each of spec.users.',
  items: { type: 'object', properties: { name: { type: 'string' }, secretName: { type: 'string' } } },
};
