import { CLIENTS, readsPasswordVariable } from './clients';
import { Connectable } from './connectable';
import { databaseEgress } from './network-policy';
import { namesOptionFile } from './option-files';
import { poolerEgress, readPooler } from './pooled';
import { fallbacksOf, needsTruststore, VariableChoices, variablesOf } from './variables';
import { mayLackCa } from './verification';
import { allClouds, cloudOf } from '../../clouds/registry';
import { AuthProxy, EgressRule } from '../../model/cloud/connecting';
import { IMAGE, NODE_IMAGE } from '../../model/plan/pod-options';
import { BindOptions, Client } from '../../model/props/binding';
import { CA_KEY, ConnectionKey, connectionKeys, verifies, VERIFY_MODE_KEY } from '../../model/secret/key-names';
import { checkCidr } from '../../util/cidr';
import { Fields, Format, isRecord, Keys } from '../../util/fields';
import { StringMap } from '../../util/manifest';
import { NAMESPACE } from '../../util/names';
import { Problems } from '../../util/problems';

const KEYS: Keys<BindOptions> = {
  container: true,
  containers: true,
  prefix: true,
  client: true,
  variables: true,
  pooler: true,
  truststoreImage: true,
  networkPolicy: true,
  egressCidrs: true,
  egressPort: true,
  authProxy: true,
  authProxyInstance: true,
  authProxyImage: true,
};

const PREFIX: Format = { pattern: /^([A-Za-z_]\w{0,62})?$/, fix: 'use letters, digits and _, such as "ORDERS_"' };
const VARIABLE: Format = {
  pattern: /^[A-Za-z_][\w.-]{0,252}$/,
  fix: 'use letters, digits, _, . and -, such as "DB_HOST"',
};

/** A checked call of `bindTo`. */
export interface BindPlan extends VariableChoices {
  readonly containers?: readonly string[];
  /** Set where the pod needs a truststore. */
  readonly truststoreImage?: string;
  readonly needsOptionFiles: boolean;
  /** Set where the Secret may have no CA: the values of the variables whose keys it then lacks. */
  readonly fallbacks?: StringMap;
  readonly proxy?: AuthProxy;
  /** Set where the pods get a NetworkPolicy. */
  readonly egress?: readonly EgressRule[];
}

type Options = Fields<BindOptions>;

function readContainers(options: Options): string[] | undefined {
  const container = options.string('container', NAMESPACE);
  if (!options.has('containers')) {
    return container === undefined ? undefined : [container];
  }
  options.refuse('container', 'containers is set too; use only one of the two');
  options.requireItems('containers', 'list at least one name, or leave it out for every container');
  return options.strings('containers', NAMESPACE);
}

function readVariables(options: Options, target: Connectable): Record<string, string> {
  if (!options.has('variables')) {
    return {};
  }
  // `bindTo` can state the TLS mode of a Secret that lacks that key.
  const lacking: Partial<Record<ConnectionKey, boolean>> = {
    'reader-host': !target.hasReaders,
    [CA_KEY]: !verifies(target),
    [VERIFY_MODE_KEY]: !verifies(target) || target.poolMode !== undefined,
  };
  const keys: string[] = connectionKeys().filter((key) => !lacking[key]);
  const given = options.raw('variables');
  const swapped = isRecord(given) && Object.keys(given).find((name) => keys.includes(name) && !keys.includes(`${given[name]}`));
  if (swapped) {
    options.reject(
      'variables',
      `the variable's name comes first, and then the Secret's key: { DB_${swapped.toUpperCase().replace(/\W/, '_')}: ` +
      `"${swapped}" }`,
    );
    return {};
  }
  const pattern = new RegExp(`^(${keys.join('|').replace('.', '\\.')})$`);
  return options.stringMap('variables', VARIABLE, { pattern, fix: `use a key that this Secret has: ${keys.join(', ')}` }) ?? {};
}

function readProxy(options: Options, { instance }: Connectable): AuthProxy | undefined {
  if (!options.boolean('authProxy')) {
    (['authProxyInstance', 'authProxyImage'] as const).forEach((key) => options.refuse(key, 'set authProxy: true, or remove it'));
    return undefined;
  }
  const connecting = (instance ? [cloudOf(instance.cloud)] : allClouds())
    .map((cloud) => cloud.connecting)
    .find((each) => each?.authProxy);
  return connecting?.authProxy?.(instance, options) ??
    options.reject('authProxy', 'only Cloud SQL has the Auth Proxy; remove it');
}

function readEgress(options: Options, target: Connectable, namespace?: string, proxy?: AuthProxy): EgressRule[] | undefined {
  if (!options.boolean('networkPolicy')) {
    (['egressCidrs', 'egressPort'] as const).forEach((key) => options.refuse(key, 'set networkPolicy: true, or remove it'));
    return undefined;
  }
  if (target.poolMode !== undefined) {
    return [poolerEgress(target, namespace)];
  }
  if (options.has('egressCidrs')) {
    options.requireItems('egressCidrs', 'list at least one CIDR, such as "10.0.0.0/16"');
  }
  if (proxy) {
    options.refuse('egressPort', `the Auth Proxy always connects to port ${proxy.serverPort}; remove it`);
  }
  const cidrs = options.list('egressCidrs', (item, prop) => checkCidr(options.problems, prop, item, true));
  const port = options.integer('egressPort', 1, 65535) ?? proxy?.serverPort;
  return [databaseEgress(target, { cidrs, port, namespace }), ...(proxy?.egress ?? [])];
}

/** Why a client would not connect with its variables as they are. */
function clientRefusal({ target, prefix, proxy }: BindPlan, client: Client): string | undefined {
  const { dialect, instance, separatePassword } = target;
  const { only, runtime, insistsOnName, takesAnyPassword } = CLIENTS[client];
  if (only !== undefined && (only === 'PostgreSQL') !== (dialect === 'postgresql')) {
    return `this client connects only to ${only}, and this database is ${dialect}; choose another client`;
  }
  const isNodeOnMysql = runtime === 'node' && dialect !== 'postgresql';
  const needsItInUrl = runtime !== 'java' && !readsPasswordVariable(client, dialect, prefix);
  if (separatePassword?.urlSafe === false && needsItInUrl && !takesAnyPassword) {
    return (
      'this client reads the password only from the URL, and a password from Credentials.fromSecret cannot be escaped for a ' +
      'URL; bind a user from addUser'
    );
  }
  if (insistsOnName?.includes(dialect) && !proxy && instance?.verifyServer?.checksName === false) {
    return "this client checks the host name, which Cloud SQL's certificate does not have; add authProxy: true";
  }
  if (isNodeOnMysql && !proxy && !verifies(target) && client === Client.PRISMA) {
    return 'on MySQL this client cannot use TLS without verifying the server; remove verifyServer: false from the database';
  }
  return undefined;
}

function checkClient(plan: BindPlan, client: Client, options: Options): void {
  const { target, proxy } = plan;
  const refusal = clientRefusal(plan, client);
  const mayBeCloudSql = !target.instance && target.dialect !== 'mariadb';
  if (refusal !== undefined) {
    options.reject('client', refusal);
  } else if (CLIENTS[client].insistsOnName?.includes(target.dialect) && verifies(target) && mayBeCloudSql && !proxy) {
    options.problems.warn(
      'client-checks-name',
      `${client} checks the server's host name, which fails on Cloud SQL; if this database is on Cloud SQL, add authProxy: true`,
    );
  }
}

/** Reads the options of `bindTo`. The result counts only if no problem was recorded. */
export function planBinding(login: Connectable, namespace: string | undefined, given: unknown, problems: Problems): BindPlan {
  const options: Options = new Fields<BindOptions>(given, KEYS, problems, 'bindTo');
  const client = options.member('client', 'Client', Client);
  const pooled = readPooler(options, login, client);
  const target = pooled ?? login;
  const choices: VariableChoices = {
    target,
    prefix: options.string('prefix', PREFIX) ?? '',
    client,
    variables: readVariables(options, target),
    readsDirectly: pooled && login.hasReaders,
  };
  const proxy = pooled && options.raw('authProxy') === true ? undefined : readProxy(options, target);
  const image = options.string('truststoreImage', IMAGE) ?? target.instance?.writerImage ?? NODE_IMAGE;
  const plan: BindPlan = {
    ...choices,
    containers: readContainers(options),
    truststoreImage: !proxy && needsTruststore(choices) ? image : undefined,
    needsOptionFiles: !proxy && variablesOf(choices).some(namesOptionFile),
    fallbacks: !proxy && mayLackCa(target, choices.client) ? fallbacksOf(choices) : undefined,
    proxy,
    egress: readEgress(options, target, namespace, proxy),
  };
  if (plan.client) {
    checkClient(plan, plan.client, options);
  }
  return plan;
}
