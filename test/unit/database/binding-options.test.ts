import { ApiObject, Testing } from 'cdk8s';
import {
  Access, Client, Cloud, Credentials, Database, DatabaseClaim, Engine, Network, SecretKey, SqlAccess, WorkloadIdentity,
} from 'cdk8s-cloud-database';
import * as kplus from 'cdk8s-plus-34';
import { aws, captureWarnings, gcp, gke, newChart, objectsOf, vpc } from '../../support/synth';

const warnings = captureWarnings();
const MYSQL = { engine: Engine.mysql('8.4') };
const CLOUD_SQL = { cloud: gcp, network: gke };
const CA_FILE = '/etc/database-ca/orders-connection/ca.crt';

let chart;
beforeEach(() => {
  chart = newChart();
});

function database(props = {}, id = 'orders') {
  return new Database(chart, id, { cloud: aws, network: vpc, engine: Engine.postgres('17'), ...props });
}

function claim(props = {}) {
  return new DatabaseClaim(chart, 'orders', { group: 'example.com', engine: Engine.postgres('17'), ...props });
}

function deployment(pod = {}) {
  const template = { metadata: { labels: { app: 'web' } }, spec: { containers: [{ name: 'web' }], ...pod } };
  const metadata = { name: 'web' };
  return new ApiObject(chart, 'web', { apiVersion: 'apps/v1', kind: 'Deployment', metadata, spec: { template } });
}

const templateOf = () => objectsOf(chart).one('Deployment').spec.template;

/** Each variable's text, or `<secret>/<key>`. */
function variables(container = templateOf().spec.containers[0]) {
  return Object.fromEntries(container.env.map(({ name, value, valueFrom }) => (
    [name, value ?? `${valueFrom.secretKeyRef.name}/${valueFrom.secretKeyRef.key}`]
  )));
}

describe('workloads', () => {
  const template = () => ({ spec: { containers: [{ image: 'web' }] } });

  test.each([
    ['argoproj.io/v1alpha1', 'Rollout', { template: template() }, (spec) => [spec.template]],
    ['serving.knative.dev/v1', 'Service', { template: template() }, (spec) => [spec.template]],
    ['keda.sh/v1alpha1', 'ScaledJob', { jobTargetRef: { template: template() } }, (spec) => [spec.jobTargetRef.template]],
    ['batch.volcano.sh/v1alpha1', 'Job', { tasks: [{ template: template() }, { template: template() }] },
      (spec) => spec.tasks.map((task) => task.template)],
  ])('every pod template of a %s %s is bound', (apiVersion, kind, spec, templatesOf) => {
    const workload = new ApiObject(chart, 'web', { apiVersion, kind, metadata: { name: 'web' }, spec });
    database({ verifyServer: true }).bindTo(workload, { networkPolicy: true });
    for (const bound of templatesOf(workload.toJson().spec)) {
      expect(variables(bound.spec.containers[0]).DATABASE_URL).toBe('orders-connection/uri');
      expect(bound.spec.volumes).toHaveLength(1);
      expect(bound.metadata.labels).toEqual(objectsOf(chart).one('NetworkPolicy').spec.podSelector.matchLabels);
    }
  });

  test.each([
    ['a Rollout that refers to a Deployment', { workloadRef: { name: 'web' } }, {}, 'bind the object that has the pod template'],
    ['an env that is a map', { template: { spec: { containers: [{ name: 'web', env: { A: 'b' } }] } } }, {},
      'env of container "web" is not a list of objects'],
    ['containers that are a map', { template: { spec: { containers: { web: {} } } } }, {}, 'containers is not a list of objects'],
    ['a policy where there is no template to label', template().spec, { networkPolicy: true }, 'no pod template to label'],
  ])('refuses %s', (_, spec, options, message) => {
    database().bindTo(new ApiObject(chart, 'web', { apiVersion: 'argoproj.io/v1alpha1', kind: 'Rollout', spec }), options);
    expect(() => Testing.synth(chart)).toThrow(new RegExp(`^shop/orders: bindTo\\(shop/web\\): .*${message}`));
  });

  test('several containers can be chosen', () => {
    const workload = deployment({ containers: [{ name: 'web' }, { name: 'mesh' }], initContainers: [{ name: 'migrate' }] });
    database({ verifyServer: true }).bindTo(workload, { containers: ['migrate', 'web'] });
    const { containers: [web, mesh], initContainers: [migrate] } = templateOf().spec;
    expect(mesh).toEqual({ name: 'mesh' });
    expect({ ...migrate, name: 'web' }).toEqual(web);
    expect(web.volumeMounts).toHaveLength(1);
  });
});

describe('variables', () => {
  test("names of the user's own get the keys, and no prefix", () => {
    const own = { DB_HOST: SecretKey.HOST, DB_PASS: SecretKey.PASSWORD, DB_SSL: SecretKey.SSL_MODE };
    database({ credentials: Credentials.fromSecret('mine') }).bindTo(deployment(), { prefix: 'A_', variables: own });
    expect(variables()).toMatchObject({ DB_HOST: 'orders-connection/host', DB_PASS: 'mine/password', DB_SSL: 'verify-full' });
  });

  test.each([
    [Client.DJANGO, 'DATABASE_URL', 'DATABASE_READER_URL'],
    [Client.RAILS, 'DATABASE_URL', 'PRIMARY_REPLICA_DATABASE_URL'],
    [Client.SPRING_BOOT, 'SPRING_DATASOURCE_URL', 'DATABASE_READER_URL'],
    [Client.JDBC, 'JDBC_DATABASE_URL', 'JDBC_DATABASE_READER_URL'],
  ])("%s gets a replica's URL, after the variables that it is made of", (client, url, readerUrl) => {
    database({ readReplicas: 1, verifyServer: true }).bindTo(deployment(), { client });
    const env = variables();
    expect(env[readerUrl]).toBe(env[url].replace('$(PGHOST)', '$(DATABASE_READER_HOST)'));
    const before = Object.keys(env).slice(0, Object.keys(env).indexOf(readerUrl));
    expect(before).toEqual(expect.arrayContaining(env[readerUrl].match(/(?<=\$\()\w+/g)));
  });

  test('each of two verified databases has its own CA file', () => {
    const workload = deployment();
    database({ verifyServer: true }).bindTo(workload, { client: Client.DJANGO });
    database({ verifyServer: true }, 'stock').bindTo(workload, { client: Client.DJANGO, prefix: 'STOCK_' });
    expect(variables().DATABASE_URL).toContain(`?sslmode=$(PGSSLMODE)&sslrootcert=${CA_FILE}`);
    expect(variables().STOCK_DATABASE_URL)
      .toContain('?sslmode=$(STOCK_PGSSLMODE)&sslrootcert=/etc/database-ca/stock-connection/');
    const { volumes, containers: [{ volumeMounts }] } = templateOf().spec;
    expect(volumes.map(({ secret }) => secret)).toEqual(['orders', 'stock'].map((name) => (
      { secretName: `${name}-connection`, items: [{ key: 'ca.crt', path: 'ca.crt' }] }
    )));
    expect(volumeMounts.map(({ name }) => name)).toEqual(volumes.map(({ name }) => name));
  });

  test.each([
    ['a Database', () => database({ verifyServer: true })],
    ['a claim', () => claim({ verifyServer: true })],
  ])('a user of %s mounts the CA from its own Secret, and waits for its sslmode', (_, target) => {
    target().addUser('web', { access: SqlAccess.READ_WRITE }).bindTo(deployment(), { client: Client.RAILS });
    expect(variables()).toMatchObject({
      PGSSLMODE: 'orders-web-connection/sslmode',
      DATABASE_URL: expect.stringContaining('?sslmode=$(PGSSLMODE)&sslrootcert=/etc/database-ca/orders-web-connection/ca.crt'),
    });
    expect(templateOf().spec.volumes).toMatchObject([{ secret: { secretName: 'orders-web-connection' } }]);
  });

  test('on MySQL a JDBC URL comes with the truststore that it needs, which is made first', () => {
    const workload = deployment({ initContainers: [{ name: 'migrate' }] });
    const orders = database({ ...MYSQL, verifyServer: true, writerImage: 'mirror/node' });
    orders.bindTo(workload);
    expect(variables()).toMatchObject({ MYSQL_SSL_MODE: 'orders-connection/sslmode', MYSQL_SSL_CA: CA_FILE });
    expect(variables().JDBC_DATABASE_URL).toBe('orders-connection/jdbc-uri');
    expect(templateOf().spec.initContainers).toHaveLength(2);

    orders.bindTo(workload, { container: 'migrate', client: Client.FLYWAY });
    const [converter, migrate] = templateOf().spec.initContainers;
    expect(converter.image).toBe('mirror/node');
    expect(variables(migrate).FLYWAY_URL).toContain(`trustCertificateKeyStoreUrl=file:${variables(converter).TRUSTSTORE_FILE}`);
  });
});

describe('networkPolicy', () => {
  const tcp = (port) => [{ protocol: 'TCP', port }];
  const range = (cidr) => [{ ipBlock: { cidr } }];
  const DNS = { ports: [{ protocol: 'UDP', port: 53 }, { protocol: 'TCP', port: 53 }] };
  const SERVER = { podSelector: { matchLabels: { 'cdk8s-cloud-database/server': 'orders' } } };
  const own = (cloud) => new Network(chart, 'network', { cloud, cidr: '10.9.0.0/22' });

  test.each([
    ['an existing VPC', () => database({}), {}, { ports: tcp(5432) }],
    ['a port to which ACK may not have moved yet', () => database({ aws: { port: 5433 } }), {},
      { ports: [...tcp(5433), ...tcp(5432)] }],
    ['a VPC of ours', () => database({ network: own(aws) }), {}, { to: range('10.9.0.0/22'), ports: tcp(5432) }],
    ['a range of ours', () => database({ ...MYSQL, cloud: gcp, network: own(gcp) }), {},
      { to: range('10.9.0.0/22'), ports: tcp(3306) }],
    ['a public address', () => database({ network: undefined, publicAccessFrom: ['8.8.8.0/24'] }), {}, { ports: tcp(5432) }],
    ['a claim', () => claim(), {}, { ports: tcp(5432) }],
    ['what the user says', () => claim(), { egressCidrs: ['10.1.0.0/16'], egressPort: 6432 },
      { to: range('10.1.0.0/16'), ports: tcp(6432) }],
    ['the local server', () => database({ cloud: Cloud.local() }), {}, { to: [SERVER], ports: tcp(5432) }],
    ['the local server of a user in another namespace', () => database({ cloud: Cloud.local(), namespace: 'data' })
      .addUser('web', { access: SqlAccess.READ_ONLY, namespace: 'shop' }), {}, {
      to: [{ ...SERVER, namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': 'data' } } }],
      ports: tcp(5432),
    }],
  ])('allows egress to %s', (_, target, options, rule) => {
    target().bindTo(deployment(), { networkPolicy: true, ...options });
    const { metadata, spec } = objectsOf(chart).one('NetworkPolicy');
    const matchLabels = { 'cdk8s-cloud-database/workload': 'web-deployment' };
    expect(spec).toEqual({ podSelector: { matchLabels }, policyTypes: ['Egress'], egress: [rule, DNS] });
    expect(metadata.namespace).toBe('shop');
    expect(templateOf().metadata.labels).toEqual({ app: 'web', ...matchLabels });
  });

  test("it is in the workload's chart, once however many containers are bound, and leaves the selector alone", () => {
    const app = newChart({}, chart.node.root, 'app');
    const workload = new kplus.Deployment(app, 'web', { containers: [{ name: 'a', image: 'a' }, { name: 'b', image: 'b' }] });
    const before = objectsOf(app).one('Deployment').spec.selector;
    const orders = database();
    ['a', 'b'].forEach((container) => orders.bindTo(workload, { container, networkPolicy: true }));
    expect(objectsOf(app).kinds.sort()).toEqual(['Deployment', 'NetworkPolicy']);
    expect(objectsOf(app).one('Deployment').spec.selector).toEqual(before);
  });

  test("jobs.networkPolicy lets our pods out, and clients in to the local server's", () => {
    database({ cloud: Cloud.local(), jobs: { networkPolicy: true } });
    const { ofKind, one } = objectsOf(chart);
    const selecting = (kind) => ofKind('NetworkPolicy').map(({ spec }) => spec).filter(({ podSelector }) => (
      Object.entries(podSelector.matchLabels).every(([key, value]) => one(kind).spec.template.metadata.labels[key] === value)
    ));
    const [{ egress }] = selecting('Job');
    expect(egress.map(({ ports }) => ports.map(({ port }) => port))).toEqual([[443, 6443, 8443], [5432], [53, 53]]);
    expect(selecting('StatefulSet').flatMap(({ policyTypes }) => policyTypes).sort()).toEqual(['Egress', 'Ingress']);
    expect(selecting('StatefulSet').find(({ ingress }) => ingress).ingress[0].ports).toEqual(tcp(5432));
  });
});

describe('authProxy', () => {
  const proxies = () => templateOf().spec.initContainers.filter(({ restartPolicy }) => restartPolicy === 'Always');
  const identity = (access) =>
    new WorkloadIdentity(chart, 'identity', { cloud: gcp, cluster: 'main', serviceAccount: 'web', access });

  test('it starts first, serves the replica too, and the app talks plain text to it', () => {
    const orders = database({ ...CLOUD_SQL, readReplicas: 1, verifyServer: true });
    orders.bindTo(deployment({ initContainers: [{ name: 'migrate' }] }), { authProxy: true, networkPolicy: true });
    const { initContainers: [proxy], volumes } = templateOf().spec;
    const [primary, replica] = objectsOf(chart).ofKind('SQLInstance')
      .map(({ spec }) => `shop-prod:europe-west1:${spec.resourceID}`);
    expect(proxy).toMatchObject({ restartPolicy: 'Always', startupProbe: { httpGet: { path: '/startup', port: 9801 } } });
    expect(proxy.args).toEqual(expect.arrayContaining([
      '--private-ip', '--http-port=9801', `${primary}?address=127.0.0.1&port=5432`, `${replica}?address=127.0.0.2&port=5432`,
    ]));
    expect(proxy.args).not.toContain('--auto-iam-authn');
    expect(variables(proxy)).toEqual({ DATABASE_HOST: 'orders-connection/host' });
    expect(variables()).toMatchObject({
      PGHOST: '127.0.0.1', DATABASE_READER_HOST: '127.0.0.2', PGSSLMODE: 'disable', PGPASSWORD: 'orders-connection/password',
    });
    expect(volumes).toBeUndefined();
    const { egress } = objectsOf(chart).one('NetworkPolicy').spec;
    expect(egress.map(({ ports }) => ports.map(({ port }) => port))).toEqual([[3307], [443], [80, 8080], [988, 987], [53, 53]]);
  });

  test.each([
    ['PostgreSQL', {}, 'PGUSER', (email) => email.replace('.gserviceaccount.com', '')],
    ['MySQL', MYSQL, 'MYSQL_USER', (email) => email.split('@')[0]],
  ])("on %s it logs in as the pod's identity, and the master password stays out of the pod", (_, props, name, userOf) => {
    const orders = database({ ...CLOUD_SQL, ...props, iamAuthentication: true });
    orders.bindTo(deployment({ serviceAccountName: 'web' }), { authProxy: true });
    const { principal } = identity([Access.databaseConnect(orders)]);
    expect(proxies()[0].args).toContain('--auto-iam-authn');
    expect(variables()[name]).toBe(userOf(principal));
    expect(variables().DATABASE_URL).toContain(`://${encodeURIComponent(userOf(principal))}:`);
    expect(Object.values(variables()).filter((value) => value.startsWith('orders-connection/')))
      .toEqual(['orders-connection/database']);
  });

  test("an identity of another service account, or for another database, does not change the pod's login", () => {
    const [orders, stock] = ['orders', 'stock'].map((id) => database({ ...CLOUD_SQL, iamAuthentication: true }, id));
    identity([Access.databaseConnect(stock)]);
    const workload = deployment({ serviceAccountName: 'web', containers: [{ name: 'web' }, { name: 'worker' }] });
    ['web', 'worker'].forEach((container) => orders.bindTo(workload, { authProxy: true, container }));
    stock.bindTo(workload, { authProxy: true, prefix: 'STOCK_' });
    expect(proxies().map(({ name, args }) => [name, args.includes('--auto-iam-authn')])).toEqual([
      ['cloud-sql-proxy', false], ['cloud-sql-proxy-2', true],
    ]);
    expect(variables()).toMatchObject({ PGHOST: '127.0.0.1', PGUSER: 'orders-connection/username', STOCK_PGHOST: '127.0.1.1' });
    expect(proxies()[1].args).toContain('--http-port=9802');
  });

  test('a user keeps its own login, whatever identity the pod has', () => {
    const orders = database({ ...CLOUD_SQL, iamAuthentication: true });
    identity([Access.databaseConnect(orders)]);
    const user = orders.addUser('web', { access: SqlAccess.READ_WRITE });
    user.bindTo(deployment({ serviceAccountName: 'web' }), { authProxy: true });
    expect(proxies()[0].args).not.toContain('--auto-iam-authn');
    expect(variables().PGUSER).toMatch(/^orders-web-connection\/username/);
  });

  test('Django reaches MySQL through Unix sockets, over which it can log in after a restart of the server', () => {
    database({ ...CLOUD_SQL, ...MYSQL, readReplicas: 1 }).bindTo(deployment(), { authProxy: true, client: Client.DJANGO });
    const [{ args, volumeMounts }] = proxies();
    const sockets = args.flatMap((arg) => arg.split('?unix-socket-path=').slice(1));
    const { DATABASE_URL, DATABASE_READER_URL } = variables();
    expect([DATABASE_URL, DATABASE_READER_URL].map((url) => url.split('&unix_socket=')[1])).toEqual(sockets);
    expect(sockets).toEqual(['primary', 'replica'].map((name) => `${volumeMounts[0].mountPath}/${name}`));
    expect(templateOf().spec.containers[0].volumeMounts).toMatchObject(volumeMounts);
  });

  test('a claim names its instance', () => {
    const authProxyInstance = 'shop-prod:europe-west1:orders';
    claim({ readReplicas: 1 }).bindTo(deployment(), { authProxy: true, authProxyInstance, authProxyImage: 'mirror/proxy' });
    expect(variables()).toMatchObject({ PGHOST: '127.0.0.1', DATABASE_READER_HOST: '127.0.0.1' });
    expect(proxies()[0].image).toBe('mirror/proxy');
    expect(proxies()[0].args.at(-1)).toBe('shop-prod:europe-west1:orders?address=127.0.0.1&port=5432');
  });

  test('a proxy that the pod has already is an error', () => {
    database(CLOUD_SQL).bindTo(deployment({ initContainers: [{ name: 'cloud-sql-proxy' }] }), { authProxy: true });
    expect(templateOf).toThrow('bindTo adds a container "cloud-sql-proxy", and the pod already has one of that name');
  });
});

test.each([
  [{}, { client: 'hibernate' }, 'bindTo.client is "hibernate": use one of Client.SPRING_BOOT'],
  [{}, { client: Client.MYSQL2 }, 'bindTo.client is "mysql2": this client connects only to MySQL and MariaDB'],
  [MYSQL, { client: Client.SQLALCHEMY_ASYNCPG }, 'this client connects only to PostgreSQL'],
  [{ ...MYSQL, verifyServer: false }, { client: Client.PRISMA }, 'remove verifyServer: false'],
  [{ ...MYSQL, ...CLOUD_SQL }, { client: Client.PRISMA }, 'add authProxy: true'],
  [{ ...MYSQL, ...CLOUD_SQL }, { client: Client.GO_MYSQL }, 'add authProxy: true'],
  [CLOUD_SQL, { client: Client.PRISMA_MIGRATE }, 'add authProxy: true'],
  [{ credentials: Credentials.fromSecret('mine') }, { client: Client.PRISMA_MIGRATE }, 'bind a user from addUser'],
  [{ credentials: Credentials.fromSecret('mine') }, { client: Client.RAILS, prefix: 'A_' }, 'bind a user from addUser'],
  [{}, { container: 'a', containers: ['b'] }, 'bindTo.container is "a": containers is set too'],
  [{}, { containers: [] }, 'bindTo.containers is empty'],
  [{}, { variables: { host: 'DB_HOST' } }, 'the variable\'s name comes first, and then the Secret\'s key: { DB_HOST: "host" }'],
  [{}, { variables: { DB: 'reader-host' } }, 'bindTo.variables["DB"] is "reader-host": use a key that this Secret has'],
  [{}, { variables: { 'A=B': 'host' } }, 'the key "A=B" of bindTo.variables'],
  [{}, { egressCidrs: ['10.0.0.0/8'] }, 'set networkPolicy: true'],
  [{}, { networkPolicy: true, egressCidrs: [] }, 'bindTo.egressCidrs is empty'],
  [{}, { networkPolicy: true, egressCidrs: ['10.0.0.1'] }, 'add a mask'],
  [{}, { authProxy: true }, 'bindTo.authProxy is true: only Cloud SQL has the Auth Proxy'],
  [{ cloud: Cloud.local() }, { authProxy: true }, 'only Cloud SQL has the Auth Proxy'],
  [CLOUD_SQL, { authProxyImage: 'proxy' }, 'set authProxy: true'],
  [CLOUD_SQL, { authProxy: true, networkPolicy: true, egressPort: 5432 }, 'always connects to port 3307'],
  [{ cloud: Cloud.gcp({ environment: 'prod', region: 'europe-west1' }), network: undefined }, { authProxy: true },
    'give Cloud.gcp a project'],
])('refusal %#', (props, options, message) => {
  expect(() => database(props).bindTo(deployment(), options)).toThrow(message);
  expect(objectsOf(chart).kinds).not.toContain('NetworkPolicy');
});

test("a claim cannot know its instance, or whether its certificate has the server's name", () => {
  const orders = claim({ ...MYSQL, verifyServer: true });
  const workload = deployment();
  expect(() => orders.bindTo(workload, { authProxy: true })).toThrow('bindTo.authProxyInstance is missing');
  orders.bindTo(workload, { client: Client.PRISMA });
  expect(variables().NODE_EXTRA_CA_CERTS).toBe(CA_FILE);
  expect(warnings()).toEqual([expect.stringContaining('[client-checks-name]')]);
});
