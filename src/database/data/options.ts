/** Reads the arguments of `copyFrom` and `addSeed`. */
import { ApiObject } from 'cdk8s';
import { Connectable } from '../binding/connectable';
import type { Users } from '../users/users';
import { ENGINES } from '../../model/plan/engine';
import { CopyOptions, SeedOptions } from '../../model/props/data';
import { Engine, EngineName } from '../../model/props/engine';
import { SqlAccess } from '../../model/props/users';
import { Fields, Format } from '../../util/fields';
import { Problems, show } from '../../util/problems';
import { isToken } from '../../util/tokens';

/** A login, as a copy or a seed uses it. */
export interface DataLogin {
  readonly connection: Connectable;
  readonly engine: Engine;
  readonly namespace?: string;
  /** Undefined for a master user. */
  readonly access?: SqlAccess;
  /** Undefined for a replica. */
  readonly users?: Users;
  /** Undefined for the main one. */
  readonly database?: string;
}

/** An `OWNER` user. */
export interface Target extends DataLogin {
  readonly users: Users;
}

export interface LoadPlan {
  readonly kind: 'copy' | 'seed';
  readonly name?: string;
  readonly source?: DataLogin;
  readonly sql: readonly string[];
  readonly before: readonly ApiObject[];
}

/** `kubectl apply` and Argo CD keep a copy of the ConfigMap, as JSON, in annotations of at most 256 KiB. */
export const MAX_SQL_BYTES = 250_000;

const SEED_NAME: Format = {
  pattern: /^[a-z\d]([a-z\d-]{0,28}[a-z\d])?$/,
  fix: 'use up to 30 lowercase letters, digits and hyphens, such as "demo-orders"',
};

/** As Go writes it, which escapes three more characters than JavaScript. */
function jsonBytes(text: string): number {
  return Buffer.byteLength(JSON.stringify(text).replace(/[<>&\u2028\u2029]/g, '\\u0000')) + '"000.sql":,'.length;
}

/** The SQL is never quoted in an error, since a seed may hold a password. */
function readText(text: unknown, prop: string, problems: Problems): string | undefined {
  const fix = "pass SQL, such as readFileSync('data.sql', 'utf8')";
  if (isToken(text) || typeof text !== 'string') {
    problems.describe(prop, isToken(text) ? 'a token or Lazy' : Buffer.isBuffer(text) ? 'a Buffer' : 'not a string', fix);
  } else if (text.trim() === '') {
    problems.describe(prop, 'empty', fix);
  } else if (/^\S+\.sql$/.test(text)) {
    problems.add(prop, text, `this looks like a file name; ${fix}`);
  } else if (/[\0\uFFFD\p{Cs}]/u.test(text)) {
    problems.describe(prop, 'not UTF-8 text', 'save the file as UTF-8');
  } else {
    // Where only some lines end in CRLF, those are inside of values.
    return (/(?<!\r)\n/.test(text) ? text : text.replaceAll('\r\n', '\n')).replace(/^\uFEFF/, '');
  }
  return undefined;
}

function readSql(fields: Fields<Partial<CopyOptions & SeedOptions>>, key: 'sql' | 'mask', ifLarge: string): string[] {
  const { problems } = fields;
  if (typeof fields.raw(key) === 'string') {
    problems.describe(fields.prop(key), 'a string', 'pass a list, with the text of each file');
    return [];
  }
  fields.requireItems(key, "pass a list of SQL texts, such as [readFileSync('data.sql', 'utf8')]");
  const texts = fields.list(key, (text, prop) => readText(text, prop, problems)) ?? [];
  const bytes = texts.reduce((sum, text) => sum + (text.length > MAX_SQL_BYTES ? text.length : jsonBytes(text)), 0);
  if (bytes > MAX_SQL_BYTES) {
    const limit = `kubectl apply accepts a ConfigMap of at most ${MAX_SQL_BYTES} bytes`;
    problems.describe(fields.prop(key), `${bytes} bytes long`, `${limit}; ${ifLarge}`);
  }
  return texts;
}

function requireOwner({ access }: Target, method: string, problems: Problems): void {
  if (access !== SqlAccess.OWNER) {
    problems.add(`the access of the user of ${method}`, access, 'call it on a user with SqlAccess.OWNER');
  }
}

function majorOf({ name, version }: Engine): number[] {
  return version.split('.').slice(0, ENGINES[name as EngineName].majorParts).map(Number);
}

function checkSource(target: Target, source: DataLogin, path: string, problems: Problems): void {
  const refuse = (fix: string): void => problems.add('the source of copyFrom', path, fix);
  const [dialect, { host }] = [source.connection.dialect, target.users];
  const [from, to] = [majorOf(source.engine), majorOf(target.engine)];
  if (dialect !== target.connection.dialect) {
    refuse(`the source is ${dialect}, and this database is ${target.connection.dialect}; both must have the same engine`);
  } else if ((from.map((part, index) => part - to[index]).find(Boolean) ?? 0) > 0) {
    refuse(
      `the source has version ${source.engine.version}, and cannot be copied into the older version ${target.engine.version}`,
    );
  } else if (source.users === target.users && source.database === target.database) {
    refuse('a database cannot be copied into itself; pass another');
  } else if (source.namespace !== host.namespace && source.namespace !== target.namespace) {
    const access = dialect === 'postgresql' ? 'READ_ONLY' : 'OWNER';
    const user = `addUser('copy', { access: SqlAccess.${access}, namespace: ${show(host.namespace)} })`;
    refuse(`its Secret is in the namespace ${show(source.namespace)}; instead, pass the result of its ${user}`);
  } else if (dialect !== 'postgresql' && source.access !== undefined && source.access !== SqlAccess.OWNER) {
    refuse('on MySQL and MariaDB only an owner can read triggers and events; pass a user with SqlAccess.OWNER');
  }
}

export function planCopy(target: Target, given: unknown, options: unknown, problems: Problems): LoadPlan {
  const fields = new Fields<CopyOptions>(options, { mask: true, before: true }, problems, 'copyFrom');
  const { _login: source, node } = (given ?? {}) as { _login?: DataLogin; node?: { path: string } };
  requireOwner(target, 'copyFrom', problems);
  if (source) {
    checkSource(target, source, node!.path, problems);
  } else {
    problems.add('the source of copyFrom', node?.path ?? given, 'pass a database, a user or Database.fromSecret(...)');
  }
  const [earlier] = target.users.order.jobsOf('copy', target.database);
  if (earlier) {
    problems.describe(
      'copyFrom',
      'called twice',
      `${earlier.node.scope!.node.path} already copies into this database; remove one of the two calls`,
    );
  }
  const sql = fields.has('mask') ? readSql(fields, 'mask', 'shorten it') : [];
  return { kind: 'copy', source, sql, before: target.users.order.readBefore(fields) };
}

/** @param taken the names of the database's seeds so far */
export function planSeed(target: Target, options: unknown, taken: readonly (string | undefined)[], problems: Problems): LoadPlan {
  const fields = new Fields<SeedOptions>(options, { sql: true, name: true, before: true }, problems, 'addSeed');
  requireOwner(target, 'addSeed', problems);
  const name = fields.string('name', SEED_NAME);
  if (taken.includes(fields.raw('name') as string | undefined)) {
    fields.reject('name', 'the database already has a seed with this name; give this seed another name');
  }
  const sql = readSql(fields, 'sql', 'split it into several seeds, or load it into a database and use copyFrom');
  return { kind: 'seed', name, sql, before: target.users.order.readBefore(fields) };
}
