import type { EnvVar } from 'kubernetes-types/core/v1';
import { CLIENTS, ClientSpec, ENGINE_CLIENT, MYSQL2_UNVERIFIED, readsPasswordVariable, Tls } from './clients';
import { caSourceOf, Connectable } from './connectable';
import { DIRECT_PREFIX } from './pooled';
import { specOf, tlsOf } from './verification';
import { Client } from '../../model/props/binding';
import { PoolMode } from '../../model/props/pooler';
import {
  CA_KEY, CA_ONLY_KEY, ConnectionKey, LOGIN_KEYS, MYSQL2_SSL_KEY, URI_PASSWORD_KEY, verifies, VERIFY_MODE_KEY,
} from '../../model/secret/key-names';
import { caFile } from '../../model/secret/tls';
import { StringMap } from '../../util/manifest';
import { fill } from '../../util/quoting';

/** What decides a binding's variables. */
export interface VariableChoices {
  readonly target: Connectable;
  readonly prefix: string;
  readonly client?: Client;
  /** The user's own variables, each with its key. */
  readonly variables: Readonly<Record<string, string>>;
  /** Set behind a pooler where the database has a read replica, which the pod reaches directly. */
  readonly readsDirectly?: boolean;
}

/** Where a proxy in the pod listens. */
export interface Tunnel {
  readonly hosts: readonly [string, string];
  readonly port: number;
  /** Its Unix sockets, in the order of `hosts`, where a client needs them. */
  readonly sockets?: readonly [string, string];
  /** Set where the proxy logs in with the pod's identity. */
  readonly iamUser?: string;
}

/** The variable for each key: the ones that the engine's own client reads, where it reads one. */
const POSTGRESQL = {
  host: 'PGHOST',
  port: 'PGPORT',
  database: 'PGDATABASE',
  username: 'PGUSER',
  password: 'PGPASSWORD',
  sslmode: 'PGSSLMODE',
  caFile: 'PGSSLROOTCERT',
};
const MYSQL = {
  host: 'MYSQL_HOST',
  port: 'MYSQL_TCP_PORT',
  database: 'MYSQL_DATABASE',
  username: 'MYSQL_USER',
  password: 'MYSQL_PWD',
  sslmode: 'MYSQL_SSL_MODE',
  caFile: 'MYSQL_SSL_CA',
};
const READER_HOST = 'DATABASE_READER_HOST';

/** The variables of keys that are only there to be a part of a URL. */
const URL_PARTS: StringMap = {
  [URI_PASSWORD_KEY]: 'DATABASE_URL_PASSWORD',
  [MYSQL2_SSL_KEY]: 'MYSQL2_SSL',
  [CA_ONLY_KEY]: 'MYSQL_SSL_CA_ONLY',
};

/** An IAM login has no password, and the server ignores this one. Some drivers insist on having any. */
const IGNORED_PASSWORD = 'unused';

type Source = Omit<EnvVar, 'name'>;

/** A variable, which is left out if it has no name. */
type Entry = readonly [name: string | false | undefined, source: Source];

/** A required reference, so a pod waits until the Secret has the key. */
export function secretKey({ secretName, keys, server }: Connectable, key: string, optional?: true): Source {
  const ofServer = server && {
    host: server.hostKey,
    endpoint: server.hostKey,
    [CA_KEY]: server.caKey,
    [MYSQL2_SSL_KEY]: server.caKey?.replace(/ca\.crt$/, MYSQL2_SSL_KEY),
  }[key];
  const secretKeyRef = ofServer
    ? { name: server.secretName, key: ofServer }
    : { name: secretName, key: keys?.[key as ConnectionKey] ?? key };
  return { valueFrom: { secretKeyRef: { ...secretKeyRef, ...(optional && { optional }) } } };
}

/** Whether the binding has a JDBC URL that verifies MySQL, whose driver reads no PEM. */
export function needsTruststore({ target, client, variables }: VariableChoices): boolean {
  const usesJdbc = !client || CLIENTS[client].runtime === 'java' || Object.values(variables).includes('jdbc-uri');
  return usesJdbc && target.dialect === 'mysql' && verifies(target);
}

/** The mode of a client that does not verify. */
function unverifiedMode({ dialect }: Connectable, kind: Tls['kind']): string {
  const [plain, encrypted] = dialect === 'postgresql' ? ['disable', 'require'] : ['DISABLED', 'REQUIRED'];
  return kind === 'plain' ? plain : encrypted;
}

function tlsSources(target: Connectable, tls: Tls): Record<string, Source> {
  if (tls.kind !== 'verified') {
    return { sslmode: { value: unverifiedMode(target, tls.kind) } };
  }
  const optional = tls.mayLackCa || undefined;
  const ofSecret = secretKey(target, target.verifiers === 'urls' ? 'sslmode' : VERIFY_MODE_KEY, optional);
  return {
    sslmode: tls.mode === '{sslmode}' ? ofSecret : { value: tls.mode },
    [MYSQL2_SSL_KEY]: secretKey(target, MYSQL2_SSL_KEY, optional),
  };
}

/** The keys of the login and the address whose values do not come from the connection Secret. */
function otherSources({ separatePassword }: Connectable, tunnel: Tunnel | undefined): Record<string, Source> {
  return {
    ...(separatePassword && {
      password: { valueFrom: { secretKeyRef: { name: separatePassword.secretName, key: separatePassword.key } } },
    }),
    ...(tunnel && {
      host: { value: tunnel.hosts[0] },
      endpoint: { value: tunnel.hosts[0] },
      'reader-host': { value: tunnel.hosts[1] },
      port: { value: String(tunnel.port) },
    }),
    ...(tunnel?.iamUser !== undefined && { username: { value: tunnel.iamUser }, password: { value: IGNORED_PASSWORD } }),
  };
}

/** Whether the Secret's own `uri` and `jdbc-uri` are right for the pod. */
function usesSecretUrls({ verifiers, separatePassword, server, mayLackUrls }: Connectable, tunnel?: Tunnel): boolean {
  return (verifiers === 'urls' || verifiers === 'none') && !separatePassword && !server && !mayLackUrls && !tunnel;
}

/**
 * The kubelet cannot escape a password, and one that this library did not make may need that. With another program's Secret,
 * the URL has the password only for a client that would not find it otherwise, as `prisma migrate` would not.
 */
function putsPasswordInUrl({ target, client, prefix, variables }: VariableChoices): boolean {
  const findsIt = client !== undefined && client !== Client.PRISMA && readsPasswordVariable(client, target.dialect, prefix);
  const hasOtherUrls = Object.values(variables).some((key) => key === 'uri' || key === 'jdbc-uri');
  return target.separatePassword?.urlSafe ?? !(target.mayLackUrls && findsIt && !hasOtherUrls);
}

/** A workload's variables. A URL that the Secret does not hold is put together by the kubelet, from the variables before it. */
export function variablesOf(choices: VariableChoices, tunnel?: Tunnel): EnvVar[] {
  const { target, prefix, client, variables } = choices;
  const { dialect, hasReaders } = target;
  const names = dialect === 'postgresql' ? POSTGRESQL : MYSQL;
  const tls = tlsOf(target, client, tunnel !== undefined);
  const iamUser = tunnel?.iamUser;
  const escapedPassword = iamUser === undefined ? target.keys?.[URI_PASSWORD_KEY] : undefined;
  // A later generation's key is required even where no URL has it: that is what replaces the pods after a rotation.
  const urlParts = new Set<string>(escapedPassword && escapedPassword !== URI_PASSWORD_KEY ? [URI_PASSWORD_KEY] : []);

  const urlOf = (spec: ClientSpec, host = names.host): Source => {
    const ofPooler = target.poolMode === PoolMode.TRANSACTION && spec.pooledParameter ? `&${spec.pooledParameter}` : '';
    const login = target.mayLackUrls ? spec.loginFrom?.(dialect, prefix + names.username, prefix + names.password) : undefined;
    const hasPassword = !login && (iamUser !== undefined || putsPasswordInUrl(choices));
    const format = spec.url(dialect, tls, hasPassword) + (login ?? '') + ofPooler;
    const parts: StringMap = { ...names, ...URL_PARTS, host };
    return {
      value: fill(format, (given) => {
        const part = given === 'password' && escapedPassword && !spec.takesAnyPassword ? URI_PASSWORD_KEY : given;
        urlParts.add(part);
        if (part === 'socket') {
          return tunnel!.sockets![host === READER_HOST ? 1 : 0];
        }
        return part === 'username' && iamUser !== undefined ? encodeURIComponent(iamUser) : `$(${prefix}${parts[part]})`;
      }),
    };
  };
  const sources = { ...tlsSources(target, tls), ...otherSources(target, tunnel) };
  const urls: Record<string, ClientSpec> = usesSecretUrls(target, tunnel)
    ? {}
    : { uri: ENGINE_CLIENT, 'jdbc-uri': CLIENTS[Client.JDBC] };
  const sourceOf = (key: string): Source => (key in urls ? urlOf(urls[key]) : (sources[key] ?? secretKey(target, key)));

  const spec = specOf(client);
  const ofClient: Entry[] = client === undefined
    ? [[spec.variables.url, sourceOf('uri')], [CLIENTS[Client.JDBC].variables.url, sourceOf('jdbc-uri')]]
    : [
        [spec.variables.url, urlOf(spec)],
        [hasReaders && spec.variables.readerUrl, urlOf(spec, READER_HOST)],
        [choices.readsDirectly && spec.variables.readerUrl, { value: `$(${prefix}${DIRECT_PREFIX}${spec.variables.readerUrl})` }],
        [spec.variables.username, sourceOf('username')],
        [spec.variables.password, sourceOf('password')],
      ];
  const own = Object.entries(variables).map(([name, key]) => [name, sourceOf(key)] as const);
  const prefixed: Entry[] = [
    ...([...LOGIN_KEYS, 'password'] as const).map((key): Entry => [names[key], sourceOf(key)]),
    [(dialect === 'postgresql' || tls.kind !== 'encrypted') && names.sslmode, sourceOf('sslmode')],
    [tls.kind === 'verified' && names.caFile, { value: caFile(caSourceOf(target).id) }],
    [hasReaders && READER_HOST, sourceOf('reader-host')],
    ...Object.entries(URL_PARTS).map(([key, name]): Entry => [urlParts.has(key) && name, sourceOf(key)]),
    ...ofClient,
  ];
  const ofRuntime = Object.entries((tls.kind === 'verified' && spec.trust?.(dialect, caFile(tls.secretName))) || {});
  const all = new Map<string, Source>([
    ...prefixed.flatMap(([name, source]) => (name ? [[prefix + name, source] as const] : [])),
    ...ofRuntime.map(([name, value]) => [name, { value }] as const),
    ...own,
  ]);
  return [...all].map(([name, source]) => ({ name, ...source }));
}

/** What the variables that read an optional key hold when the Secret lacks it: the words for TLS without verification. */
export function fallbacksOf(choices: VariableChoices): StringMap {
  const values: StringMap = {
    [VERIFY_MODE_KEY]: unverifiedMode(choices.target, 'encrypted'),
    [MYSQL2_SSL_KEY]: MYSQL2_UNVERIFIED,
  };
  return Object.fromEntries(variablesOf(choices).flatMap(({ name, valueFrom }) =>
    (valueFrom?.secretKeyRef?.optional ? [[name, values[valueFrom.secretKeyRef.key]]] : [])));
}
