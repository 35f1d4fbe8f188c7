/** Every `Client`, as the real library against real servers, with only the variables and files that `bindTo` gives its pod. */
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ApiObject } from 'cdk8s';
import { CLOUDS, ofKind, synth } from '../support';
import { connectWith, Runtime, trustOf } from '../support/runtimes';
import { SqlServer, startMariadb, startMysql, startPostgres } from '../support/sql-servers';
import { EXAMPLE_CA } from '../../releases/corpus/certificate';
import { freePort, KubeApi, KubeObject } from '../../support';
import { Pod } from '../../support/pod';
import { gke, vpc } from '../../support/synth';
import {
  Access, BindOptions, Client, Credentials, Database, DatabaseProps, Engine, WorkloadIdentity,
} from '../../../src';
import { CLIENTS } from '../../../src/database/binding/clients';
import { caKeys, sslMode } from '../../../src/model/secret/tls';

const NAME = 'orders.db.test';
const OTHER_NAME = 'other.db.test';
const PASSWORD = 'A1b2C3d4E5f6G7h8ijklmnopqrstuvwx';
const AWKWARD = { username: 'mine', password: 'p@ss:w/o?r#d%20&=$(PGHOST)$$ "x"' };

const MYSQL_QUERY = (schema: string) => `SELECT concat_ws(' ', substring_index(user(), '@', 1), database(),
  if(variable_value = '', 'plain', 'TLS')) FROM ${schema}.session_status WHERE variable_name = 'Ssl_version'`;

const ENGINES = {
  postgresql: {
    engine: Engine.postgres('18'),
    start: startPostgres,
    query: `SELECT concat_ws(' ', user, current_database(), CASE WHEN ssl THEN 'TLS' ELSE 'plain' END)
      FROM pg_stat_ssl WHERE pid = pg_backend_pid()`,
  },
  mysql: { engine: Engine.mysql('8.4'), start: startMysql, query: MYSQL_QUERY('performance_schema') },
  mariadb: { engine: Engine.mariadb('10.11'), start: startMariadb, query: MYSQL_QUERY('information_schema') },
};

type Dialect = keyof typeof ENGINES;

const DIALECTS = Object.keys(ENGINES) as Dialect[];

const RUNS: [Client, Runtime, Dialect[]][] = [
  [Client.SPRING_BOOT, 'java', DIALECTS],
  [Client.JDBC, 'java', DIALECTS],
  [Client.FLYWAY, 'java', DIALECTS],
  [Client.FLYWAY, 'java with the drivers of the Flyway image', ['mysql', 'mariadb']],
  [Client.PRISMA, 'node', DIALECTS],
  [Client.KNEX, 'node', DIALECTS],
  [Client.NODE_POSTGRES, 'node', ['postgresql']],
  [Client.MYSQL2, 'node', ['mysql', 'mariadb']],
  [Client.DJANGO, 'python', DIALECTS],
  [Client.SQLALCHEMY_ASYNCPG, 'python', ['postgresql']],
  [Client.RAILS, 'ruby', DIALECTS],
  [Client.GO_MYSQL, 'go', ['mysql', 'mariadb']],
];

interface Scenario {
  readonly props?: Partial<DatabaseProps>;
  readonly options?: BindOptions;
  /** The Secret's address, if it is not the name in the certificate. */
  readonly host?: string;
  readonly otherCa?: boolean;
  /** What the Secret holds in place of a generated login. */
  readonly login?: typeof AWKWARD;
  /** Binds through `Database.fromSecret`, which learns the mode from the Secret as a claim does; or to its five keys alone. */
  readonly fromSecret?: 'ours' | 'five keys';
  /** The session's user and transport, or the pattern of the error. */
  readonly outcome: string | RegExp;
  /** The clients that `bindTo` refuses, and the dialects on which it does. */
  readonly refused?: (client: Client, dialect: Dialect) => boolean;
  /** The clients that it says nothing about. */
  readonly skipped?: (client: Client, dialect: Dialect) => boolean;
}

const BAD_CA =
  /verify failed|unable to verify|PKIX|trust anchor|NOT trusted|issuer is unknown|local issuer|self.signed|unknown authority/i;
/** libmysqlclient and libmariadb have one message for both. Only the name tells this case from one that connects. */
const BAD_NAME =
  /host ?name|altnames|certificate (validation |verification |verify )?fail|identity verif|name in the cert|is valid for/i;

const onMysql = (...clients: Client[]) => (client: Client, dialect: Dialect) =>
  dialect !== 'postgresql' && clients.includes(client);
const insistsOnName = onMysql(Client.PRISMA, Client.GO_MYSQL);

const CLOUD_SQL = { cloud: CLOUDS.kcc, network: gke };
const BY_ADDRESS = { props: CLOUD_SQL, host: '127.0.0.1' };

/** Each connection has a login of its own, which is in no authentication cache. */
const FRESH = 'fresh';

const SCENARIOS: Record<string, Scenario> = {
  'only encrypts with verifyServer: false': {
    props: { verifyServer: false },
    host: OTHER_NAME,
    outcome: `${FRESH} shop TLS`,
    refused: onMysql(Client.PRISMA),
  },
  'verifies RDS': { outcome: `${FRESH} shop TLS` },
  'verifies RDS with verifyServer: true': { props: { verifyServer: true }, outcome: `${FRESH} shop TLS` },
  'refuses another CA on RDS': { otherCa: true, outcome: BAD_CA },
  'refuses another name on RDS': { host: OTHER_NAME, outcome: BAD_NAME },
  'verifies Cloud SQL by its CA alone': { ...BY_ADDRESS, outcome: `${FRESH} shop TLS`, refused: insistsOnName },
  'refuses another CA on Cloud SQL': { ...BY_ADDRESS, otherCa: true, outcome: BAD_CA, refused: insistsOnName },
  'learns from the Secret that it is on RDS': { fromSecret: 'ours', outcome: `${FRESH} shop TLS` },
  'learns from the Secret to refuse another name': { fromSecret: 'ours', host: OTHER_NAME, outcome: BAD_NAME },
  'learns from the Secret that it is on Cloud SQL': {
    ...BY_ADDRESS,
    fromSecret: 'ours',
    outcome: `${FRESH} shop TLS`,
    skipped: insistsOnName,
  },
  'learns from the Secret to refuse another CA on Cloud SQL': {
    ...BY_ADDRESS,
    fromSecret: 'ours',
    otherCa: true,
    outcome: BAD_CA,
    skipped: insistsOnName,
  },
  'encrypts with a Secret that has only the five keys': {
    fromSecret: 'five keys',
    host: OTHER_NAME,
    outcome: `${FRESH} shop TLS`,
    skipped: (client, dialect) => !CLIENTS[client].worksWithoutCa?.includes(dialect),
  },
  'logs in with a password that needs escaping': {
    props: { credentials: Credentials.fromSecret('mine', { username: AWKWARD.username }) },
    outcome: 'mine shop TLS',
    refused: onMysql(Client.PRISMA, Client.MYSQL2, Client.KNEX),
    skipped: (client) => client === Client.JDBC,
  },
  "logs in with such a password from another program's Secret": {
    fromSecret: 'ours',
    login: AWKWARD,
    outcome: 'mine shop TLS',
    skipped: (client, dialect) => (client === Client.JDBC
      ? dialect !== 'mariadb'
      : client === Client.PRISMA || onMysql(Client.MYSQL2, Client.KNEX)(client, dialect)),
  },
  'talks plain text to the Auth Proxy': { props: CLOUD_SQL, options: { authProxy: true }, outcome: `${FRESH} shop plain` },
  'talks plain text to the Auth Proxy, as its identity': {
    props: { ...CLOUD_SQL, iamAuthentication: true },
    options: { authProxy: true },
    outcome: '<identity> shop plain',
  },
};

/** Cloud SQL has no MariaDB. */
const scenariosOn = (dialect: Dialect) =>
  Object.keys(SCENARIOS).filter((name) => dialect !== 'mariadb' || SCENARIOS[name].props?.cloud === undefined);

const dir = mkdtempSync(join(tmpdir(), 'frameworks-'));
const servers = {} as Record<Dialect, SqlServer & { port: number; identity: string }>;
const pods: Pod[] = [];
/** Each connection's outcome, by its test's name. */
const outcomes = new Map<string, string>();

/** A pod with a container for each of these clients, and the rest of its chart. */
function program(dialect: Dialect, { props, options, fromSecret }: Scenario, clients: Client[], port = 0) {
  // The stand-in for the proxy is the server itself, which is not on the engine's usual port.
  const env = options?.authProxy ? [{ name: dialect === 'postgresql' ? 'PGPORT' : 'MYSQL_TCP_PORT', value: `${port}` }] : [];
  const containers = clients.map((name) => ({ name, image: 'app', env }));
  return synth('shop', (chart) => {
    const database = new Database(
      chart,
      'orders',
      { cloud: CLOUDS.ack, network: vpc, engine: ENGINES[dialect].engine, databaseName: 'shop', ...props },
    );
    if (props?.iamAuthentication) {
      new WorkloadIdentity(
        chart,
        'web',
        { cloud: CLOUDS.kcc, cluster: 'main', serviceAccount: 'web', access: [Access.databaseConnect(database)] },
      );
    }
    const template = { spec: { serviceAccountName: 'web', automountServiceAccountToken: false, containers } };
    const workload = new ApiObject(chart, 'app', { apiVersion: 'apps/v1', kind: 'Deployment', spec: { template } });
    const target = fromSecret
      ? Database.fromSecret(chart, 'shared', { secretName: database.secretName, engine: database.engine })
      : database;
    clients.forEach((client) => target.bindTo(workload, { ...options, client, container: client }));
  });
}

function identityOn(dialect: Dialect): string {
  const scenario = Object.values(SCENARIOS).find(({ props }) => props?.iamAuthentication)!;
  const { env } = ofKind(program(dialect, scenario, [Client.DJANGO]), 'Deployment').spec.template.spec.containers[0];
  return env.find(({ name }) => /^(PG|MYSQL_)USER$/.test(name)).value;
}

/** As much of an API server as a pod's variables and volumes need. */
function holding(secrets: Record<string, Record<string, string>>, objects: KubeObject[]): KubeApi {
  const encoded = (values = {}) =>
    Object.fromEntries(Object.entries<string>(values).map(([key, value]) => [key, Buffer.from(value).toString('base64')]));
  return {
    access: { server: 'https://127.0.0.1' },
    find: async ({ metadata }) => ({ data: encoded(secrets[metadata.name]) }),
    get: async ({ metadata }) => objects.find((object) => object.metadata.name === metadata.name),
    secret: async (_, name) => secrets[name],
  } as unknown as KubeApi;
}

/** Starts a scenario's pod as far as its init containers. Its CA is the second of two, as in a real bundle. */
async function startPod(dialect: Dialect, scenario: Scenario, clients: Client[]): Promise<Pod> {
  const { port, caFile } = servers[dialect];
  const objects = program(dialect, scenario, clients, port);
  const declared = ofKind(objects, 'Secret').stringData;
  const checksName = declared.provider === 'aws';
  const login = {
    host: scenario.host ?? NAME,
    port: `${port}`,
    database: declared.database,
    username: scenario.props?.credentials ? declared.username : FRESH,
    password: PASSWORD,
    ...scenario.login,
  };
  const connection = scenario.fromSecret === 'five keys' ? login : {
    ...login,
    'uri-password': PASSWORD,
    ...caKeys({ dialect, checksName }, EXAMPLE_CA + (scenario.otherCa ? '' : readFileSync(caFile, 'utf8'))),
    ...(scenario.props?.verifyServer && { sslmode: sslMode(dialect, checksName) }),
  };
  const workload = ofKind(objects, 'Deployment');
  const pod = await Pod.create(holding({ 'orders-connection': connection, mine: AWKWARD }, objects), workload);
  pods.push(pod);
  // The stand-in for the proxy's Unix socket is the server's own.
  const sockets = workload.spec.template.spec.volumes?.find(({ name }) => name.startsWith('database-proxy'));
  if (sockets) {
    symlinkSync(join(dirname(caFile), 'socket'), join(pod.folderOf(sockets.name), 'primary'));
  }
  for (const { name } of workload.spec.template.spec.initContainers?.filter(({ restartPolicy }) => !restartPolicy) ?? []) {
    expect({ code: await pod.exec(name), log: pod.log() }).toEqual({ code: 0, log: '' });
  }
  return pod;
}

const takesPart = (scenario: Scenario, client: Client, dialect: Dialect) =>
  !scenario.refused?.(client, dialect) && !scenario.skipped?.(client, dialect);

beforeAll(async () => {
  await Promise.all(DIALECTS.map(async (dialect) => {
    const [port, identity] = [await freePort(), identityOn(dialect === 'mariadb' ? 'mysql' : dialect)];
    const fresh = Array.from({ length: RUNS.length * scenariosOn(dialect).length }, (_, index) => (
      { username: FRESH + index, password: PASSWORD, plain: true }
    ));
    const users = [...fresh, AWKWARD, { username: identity, password: 'unused', plain: true }];
    servers[dialect] = { ...await ENGINES[dialect].start({ port, database: 'shop', users, hostName: NAME }), port, identity };
  }));

  const logins = { postgresql: 0, mysql: 0, mariadb: 0 };
  const batches = new Map<string, { runtime: Runtime; cases: Map<string, Record<string, string>> }>();
  for (const [dialect, name] of DIALECTS.flatMap((each) => scenariosOn(each).map((scenario) => [each, scenario] as const))) {
    const runs = RUNS.filter(([client, , dialects]) => dialects.includes(dialect) && takesPart(SCENARIOS[name], client, dialect));
    const pod = await startPod(dialect, SCENARIOS[name], [...new Set(runs.map(([client]) => client))]);
    for (const [client, runtime] of runs) {
      const login = FRESH + logins[dialect]++;
      const own = Object.entries(await pod.variablesOf(client)).map(([key, value]) => [key, value.replaceAll(FRESH, login)]);
      const env = { ...Object.fromEntries(own), CLIENT: client, QUERY: ENGINES[dialect].query };
      const key = `${runtime} ${JSON.stringify(trustOf(env))}`;
      const batch = batches.get(key) ?? batches.set(key, { runtime, cases: new Map() }).get(key)!;
      batch.cases.set(`${client} ${runtime} ${dialect} ${name}`, env);
    }
  }

  const hosts = join(dir, 'hosts');
  writeFileSync(hosts, `127.0.0.1 localhost ${NAME} ${OTHER_NAME}\n`);
  await Promise.all([...batches.values()].map(async ({ runtime, cases }) => {
    const results = await connectWith(runtime, [...cases.values()], hosts);
    [...cases.keys()].forEach((name, index) => outcomes.set(name, results[index]?.replace(/(?<=fresh)\d+/, '')));
  }));
}, 1_200_000);

afterAll(async () => {
  await Promise.all([...Object.values(servers).map((server) => server.stop()), ...pods.map((pod) => pod.remove())]);
  rmSync(dir, { recursive: true });
});

test("every client runs but Prisma's migration engine, which no registry has", () => {
  expect(new Set([...RUNS.map(([client]) => client), Client.PRISMA_MIGRATE])).toEqual(new Set(Object.values(Client)));
});

describe.each(RUNS)('%s on %s', (client, runtime, dialects) => {
  describe.each(dialects)('with %s', (dialect) => {
    for (const name of scenariosOn(dialect)) {
      const scenario = SCENARIOS[name];
      const { outcome } = scenario;
      if (takesPart(scenario, client, dialect)) {
        test(name, () => {
          expect(outcomes.get(`${client} ${runtime} ${dialect} ${name}`)).toEqual(typeof outcome === 'string'
            ? `ok ${outcome.replace('<identity>', servers[dialect].identity)}`
            : expect.stringMatching(outcome));
        });
      } else if (scenario.refused?.(client, dialect)) {
        test(`is refused at synthesis, where it cannot do this: ${name}`, () => {
          expect(() => program(dialect, scenario, [client])).toThrow(`bindTo.client is "${client}"`);
        });
      }
    }
  });
});
