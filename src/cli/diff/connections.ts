/** Resolves a workload's variables, as the kubelet would, into the servers and databases that its clients reach. */
import { foreignLogin, Login, secretId } from './logins';
import { valuesAt } from '../input/objects';
import { CLIENTS } from '../../database/binding/clients';
import { isRecord } from '../../util/fields';
import { Manifest } from '../../util/manifest';
import { sha256 } from '../../util/names';
import { path, textAt, valueAt } from '../../util/paths';

/** How a variable asks a client to protect its connection, from the weakest. */
export const TLS_LEVELS = ['optional', 'required', 'verified'] as const;

/** One variable of one container, as far as it decides a connection. */
export interface Variable {
  /** Its entry in `env` or `envFrom`. */
  readonly source: unknown;
  /** The login of the connection Secret that it reads, and that Secret's name. */
  readonly login?: Login;
  readonly secret?: string;
  /** Set if it tells a client which server to connect to: a `Login`'s `instance`, `LOOPBACK`, or an opaque text. */
  readonly server?: string;
  /** Set if it tells a client which logical database to use: its name, or an opaque text. */
  readonly database?: string;
  readonly tls?: (typeof TLS_LEVELS)[number];
}

/** A workload's variables that have to do with a database, each by `NAME of container`. */
export type Variables = ReadonlyMap<string, Variable>;

/** A proxy in the pod. */
export const LOOPBACK = 'a proxy in the pod';

/** Stands for the main database of an instance, where the output does not name that. */
export const MAIN_DATABASE = '<main>';

type Part = 'server' | 'database' | 'url';

const URL_NAMES = Object.values(CLIENTS).flatMap(({ variables }) => [variables.url, variables.readerUrl ?? variables.url]);

/** The variables that the clients of `bindTo` read, after any prefix. */
const PARTS_BY_NAME: readonly (readonly [RegExp, Part])[] = [
  [/(PGHOST|PGHOSTADDR|PGSERVICE|MYSQL_HOST|DATABASE_READER_HOST)$/, 'server'],
  [/(PGDATABASE|MYSQL_DATABASE)$/, 'database'],
  [new RegExp(`(${[...new Set(URL_NAMES)].join('|')})$`), 'url'],
];

/** The keys of a connection Secret. */
const PARTS_BY_KEY: readonly (readonly [RegExp, Part])[] = [
  [/^(.+-)?host$|^endpoint$/, 'server'],
  [/^database$/, 'database'],
  [/^(jdbc-)?uri(-\d+)?$/, 'url'],
];

const TLS_NAME = /SSL_?MODE$/;
const VERIFYING_KEY = /^(sslmode|verify-mode|mysql2-ssl)$/;
const URL = /^[\w+:.-]+:\/\/(?:[^/]*@)?([^/:?;]*)(?::[^/?;]*)?(?:\/([^?;]*))?/;

function partOf(table: typeof PARTS_BY_NAME, text: string): Part | undefined {
  return table.find(([pattern]) => pattern.test(text))?.[1];
}

/** The containers of any kind of workload. A KubeVela component has a container's fields as its properties. */
export function containersOf(value: unknown): unknown[] {
  if (!isRecord(value)) {
    return [];
  }
  const components = valuesAt(value, ['components']).map(
    (each) => ({ ...Object(valueAt(each, ['properties'])), ...Object(each) }),
  );
  const own = [
    ...valuesAt(value, ['initContainers']), ...valuesAt(value, ['containers']), ...components.filter(({ env }) => env),
  ];
  return own.length > 0 ? own : Object.values(value).flatMap(containersOf);
}

function secretKeyOf(source: unknown): { secret: string; key: string } {
  const reference = valueAt(source, path('valueFrom.secretKeyRef'));
  return { secret: textAt(reference, ['name']), key: textAt(reference, ['key']) };
}

/** The Secrets that a container reads as connection Secrets: for an address and a database, or for a client's URL. */
function connectionSecretsOf(env: readonly unknown[]): Set<string> {
  const reads = env.map((source) => {
    const { secret, key } = secretKeyOf(source);
    const [byName, byKey] = [partOf(PARTS_BY_NAME, textAt(source, ['name'])), partOf(PARTS_BY_KEY, key)];
    return { secret, part: byName ?? byKey, isSure: key === 'jdbc-uri' || (byName !== undefined && byKey !== undefined) };
  });
  const hasDatabase = (secret: string): boolean => reads.some((read) => read.secret === secret && read.part === 'database');
  const found = reads.filter(({ secret, part, isSure }) => secret && (isSure || (part === 'server' && hasDatabase(secret))));
  return new Set(found.map(({ secret }) => secret));
}

/** Stands for a value in the texts that are made from it. It survives as a part of a URL. */
function token(text: string): string {
  return `<${encodeURIComponent(text)}>`;
}

/** A value that may hold a password is kept only as its hash. */
function serverOf(text: string): string {
  const [, instance] = /^<([^<>]*)>$/.exec(text) ?? [];
  if (instance !== undefined && /^([^%]|%[0-7][\dA-F])*$/.test(instance)) {
    return decodeURIComponent(instance);
  }
  return /^(127(\.\d+){3}|localhost)$/.test(text) ? LOOPBACK : sha256(text);
}

/** The host and the database of a URL. libpq lets a parameter override either. */
function addressIn(url: string): [string, string] {
  const [, host = url, database = url] = URL.exec(url) ?? [];
  return [/[?&]host(?:addr)?=([^&]*)/.exec(url)?.[1] ?? host, /[?&]dbname=([^&]*)/.exec(url)?.[1] ?? database];
}

/** Undefined where a URL protects the connection in words that only its client knows. */
function tlsOf(text: string): Variable['tls'] {
  const words = text.replace(URL, '');
  if (/verify[-_]?(full|ca|identity)|sslaccept=strict/i.test(words)) {
    return 'verified';
  }
  if (/(^|mode=|ssl=|tls=)required?\b|rejectUnauthorized(%22%3A|\W+)false/i.test(words)) {
    return 'required';
  }
  const isOff = /(^|mode=|ssl=|tls=)(disabled?|allow|prefer(red)?|false)\b/i.test(words);
  return isOff || !/ssl|tls/i.test(words) ? 'optional' : undefined;
}

/** What a key of a connection Secret holds, as far as the output tells. */
function keyText({ instance, database = MAIN_DATABASE }: Login, key: string, part: Part | undefined): string {
  const texts = { server: token(instance), database, url: `sql://${token(instance)}/${database}?sslmode=require` };
  return part ? texts[part] : VERIFYING_KEY.test(key) ? 'verify-full' : token(key);
}

function containerVariables(container: unknown, loginOf: (secret: string) => Login | undefined): [string, Variable][] {
  const env = valuesAt(container, ['env']);
  const foreign = connectionSecretsOf(env);
  const texts = new Map<string, string>();
  const variables = new Map<string, Variable>();
  for (const source of valuesAt(container, ['envFrom'])) {
    const secret = textAt(source, path('secretRef.name'));
    const login = loginOf(secret);
    if (login) {
      const variable = { source, login, secret, server: login.instance, database: login.database ?? MAIN_DATABASE };
      variables.set(`${textAt(source, ['prefix'])}*${variables.size || ''}`, variable);
    }
  }
  const parts = new Map<string, Part | undefined>();
  for (const source of env) {
    const [name, value] = [textAt(source, ['name']), textAt(source, ['value'])];
    const { secret, key } = secretKeyOf(source);
    const login = loginOf(secret) ?? (foreign.has(secret) ? foreignLogin(secret) : undefined);
    const used = [...value.matchAll(/\$\((\w+)\)/g)].map(([, other]) => other).filter((other) => variables.has(other));
    const ofUsed = URL.test(value) ? 'url' : parts.get(used[0]);
    const part = (login && partOf(PARTS_BY_KEY, key)) ?? partOf(PARTS_BY_NAME, name) ?? (used.length > 0 ? ofUsed : undefined);
    const from = valueAt(source, ['valueFrom']);
    const expanded = value.replace(/\$\((\w+)\)/g, (whole, other) => texts.get(other) ?? whole);
    const text = login ? keyText(login, key, part) : from ? sha256(JSON.stringify(from)) : expanded;
    texts.set(name, text);
    parts.set(name, part);
    if (login || part || used.length > 0 || TLS_NAME.test(name) || /(^|_)(PG[A-Z]+|MYSQL_\w+)$/.test(name)) {
      const [host, database] = part === 'url' ? addressIn(text) : [text, text];
      variables.set(name, {
        source,
        login,
        secret: login && secret,
        server: part === 'server' || part === 'url' ? serverOf(host) : undefined,
        database: part === 'database' || part === 'url' ? database : undefined,
        tls: part === 'url' || TLS_NAME.test(name) ? tlsOf(text) : undefined,
      });
    }
  }
  return [...variables].map(([name, variable]) => [`${name} in container ${textAt(container, ['name'])}`, variable]);
}

/** @param loginOf looks a Secret up by its `secretId` */
export function variablesOf({ spec, metadata }: Manifest, loginOf: (id: string) => Login | undefined): Variables {
  return new Map(containersOf(spec).flatMap((container) =>
    containerVariables(container, (secret) => (secret === '' ? undefined : loginOf(secretId(metadata.namespace, secret))))));
}
