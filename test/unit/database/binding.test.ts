import { ApiObject, Testing } from 'cdk8s';
import { Credentials, Database, DatabaseClaim, Engine } from 'cdk8s-cloud-database';
import * as kplus from 'cdk8s-plus-34';
import { aws, newChart, objectsOf, vpc } from '../../support/synth';

const POSTGRES_NAMES = [
  'PGHOST',
  'PGPORT',
  'PGDATABASE',
  'PGUSER',
  'PGPASSWORD',
  'PGSSLMODE',
  'PGSSLROOTCERT',
  'DATABASE_URL_PASSWORD',
  'DATABASE_URL',
  'JDBC_DATABASE_URL',
];

let chart;
beforeEach(() => {
  chart = newChart();
});

function database(props = {}, id = 'orders') {
  return new Database(chart, id, { cloud: aws, network: vpc, engine: Engine.postgres('16'), ...props });
}

function pod(spec = { containers: [{ name: 'web' }] }, metadata = {}) {
  return new ApiObject(chart, 'pod', { apiVersion: 'v1', kind: 'Pod', metadata: { name: 'web', ...metadata }, spec });
}

function podSpecOf(kind) {
  const { spec } = objectsOf(chart).ofKind(kind).at(-1);
  return (spec.jobTemplate?.spec ?? spec).template?.spec ?? spec;
}

const envOf = (kind = 'Pod', index = 0) => podSpecOf(kind).containers[index].env;
const names = (env) => env?.map(({ name }) => name);
const named = (name) => envOf().find((variable) => variable.name === name);

const template = () => ({ template: { spec: { containers: [{ name: 'web' }] } } });

test.each([
  ['Pod', template().template.spec],
  ['Deployment', template()],
  ['StatefulSet', template()],
  ['DaemonSet', template()],
  ['Job', template()],
  ['CronJob', { jobTemplate: { spec: template() } }],
])("binds a raw %s, and leaves the user's props as they were", (kind, spec) => {
  const before = structuredClone(spec);
  database().bindTo(new ApiObject(chart, 'web', { apiVersion: 'v1', kind, spec }));
  expect(names(envOf(kind))).toEqual(POSTGRES_NAMES);
  expect(spec).toEqual(before);
});

test.each([
  ['Pod', () => ({})],
  ['Deployment', () => ({})],
  ['StatefulSet', () => ({})],
  ['DaemonSet', () => ({})],
  ['Job', () => ({})],
  ['CronJob', () => ({ schedule: { expressionString: '0 * * * *' } })],
])('binds a cdk8s-plus %s, whose container is added later', (kind, props) => {
  const db = database();
  const first = { name: 'first', image: 'web', portNumber: 80 };
  const workload = new kplus[kind](chart, 'web', { containers: [first], ...props() });
  db.bindTo(workload);
  workload.addContainer({ name: 'late', image: 'web', envVariables: { MINE: kplus.EnvValue.fromValue('$(PGHOST)') } });
  expect(names(envOf(kind, 1))).toEqual([...POSTGRES_NAMES, 'MINE']);
  expect(Testing.synth(chart)).toEqual(Testing.synth(chart));
});

test('with verifyServer: false, every value is a required key of the Secret', () => {
  database({ engine: Engine.mysql('8.4'), readReplicas: 1, verifyServer: false }).bindTo(pod());
  expect(Object.fromEntries(envOf().map(({ name, valueFrom }) => [name, valueFrom.secretKeyRef]))).toEqual(
    Object.fromEntries(
      [
        ['MYSQL_HOST', 'host'],
        ['MYSQL_TCP_PORT', 'port'],
        ['MYSQL_DATABASE', 'database'],
        ['MYSQL_USER', 'username'],
        ['MYSQL_PWD', 'password'],
        ['DATABASE_READER_HOST', 'reader-host'],
        ['DATABASE_URL', 'uri'],
        ['JDBC_DATABASE_URL', 'jdbc-uri'],
      ].map(([name, key]) => [name, { name: 'orders-connection', key }]),
    ),
  );
});

test('a claim binds as a database does', () => {
  new DatabaseClaim(chart, 'orders', { group: 'example.com', engine: Engine.postgres('16'), secretName: 'db' }).bindTo(
    pod(),
  );
  expect(names(envOf())).toEqual(POSTGRES_NAMES);
  expect(named('PGSSLMODE').valueFrom.secretKeyRef).toEqual({ name: 'db', key: 'verify-mode' });
  expect(named('DATABASE_URL').value).toMatch(/\?sslmode=\$\(PGSSLMODE\)&sslrootcert=\/etc\/database-ca\/db\/ca.crt$/);
});

describe.each([undefined, true, false])('with verifyServer: %s', (verifyServer) => {
  test.each([
    ['a Database', (props) => database(props)],
    ['a claim', (props) => new DatabaseClaim(chart, 'orders', { group: 'example.com', engine: Engine.postgres('16'), ...props })],
  ])("a rotation of the master of %s replaces its pods, which wait for the new password's key", (_, declare) => {
    declare({ verifyServer, passwordGeneration: 2 }).bindTo(pod());
    expect(named('DATABASE_URL_PASSWORD').valueFrom.secretKeyRef).toEqual({ name: 'orders-connection', key: 'uri-password-2' });
  });
});

test("the user's own password is read from their Secret, and kept out of the URL", () => {
  database({ credentials: Credentials.fromSecret('mine', { key: 'pw' }) }).bindTo(pod(), { prefix: 'A_' });
  expect(named('A_PGPASSWORD').valueFrom.secretKeyRef).toEqual({ name: 'mine', key: 'pw' });
  expect(named('A_DATABASE_URL').value).toBe(
    'postgresql://$(A_PGUSER)@$(A_PGHOST):$(A_PGPORT)/$(A_PGDATABASE)?sslmode=verify-full' +
    '&sslrootcert=/etc/database-ca/orders-connection/ca.crt',
  );
});

test('a password from External Secrets is letters and digits, so the URL has it', () => {
  database({ credentials: Credentials.fromExternalSecrets(), passwordGeneration: 2 }).bindTo(pod());
  expect(named('PGPASSWORD').valueFrom.secretKeyRef).toEqual({ name: 'orders-password-2', key: 'password' });
  expect(named('DATABASE_URL').value).toContain('$(PGUSER):$(PGPASSWORD)@');
});

test('a variable that the user sets wins, once, and before any of ours that uses it', () => {
  const env = [
    { name: 'PGSSLMODE', value: 'verify-full' },
    { name: 'PGHOST', value: 'pooler' },
  ];
  database({ credentials: Credentials.fromSecret('mine') }).bindTo(pod({ containers: [{ name: 'web', env }] }));
  expect([...names(envOf())].sort()).toEqual(POSTGRES_NAMES.filter((name) => name !== 'DATABASE_URL_PASSWORD').sort());
  expect(envOf()[0]).toEqual(env[1]);
  expect(named('PGSSLMODE')).toEqual(env[0]);
});

test('a container can be chosen, an init container too', () => {
  database().bindTo(pod({ containers: [{ name: 'web' }], initContainers: [{ name: 'migrate' }] }), { container: 'migrate' });
  expect(envOf()).toBeUndefined();
  expect(names(podSpecOf('Pod').initContainers[0].env)).toEqual(POSTGRES_NAMES);
});

test('two databases need a prefix', () => {
  const workload = pod();
  database().bindTo(workload);
  const second = database({}, 'users');
  second.bindTo(workload, { prefix: 'USERS_' });
  expect(envOf()).toHaveLength(2 * POSTGRES_NAMES.length);
  second.bindTo(workload);
  expect(envOf).toThrow('container "web" already gets PGHOST from another bindTo; give one of the bindTo calls a prefix');
});

test('a container that does not exist is an error at synthesis', () => {
  database().bindTo(pod(), { container: 'wbe' });
  expect(envOf).toThrow('shop/orders: bindTo(shop/pod): container is "wbe": use one of web');
});

test.each([
  ['the workload of bindTo is missing', () => [undefined]],
  ['the workload of bindTo is "ConfigMap"', () => [new kplus.ConfigMap(chart, 'map')]],
  ['the workload\'s namespace is "other"', () => [pod(undefined, { namespace: 'other' })]],
  ['bindTo.prefix is "a-b"', () => [pod(), { prefix: 'a-b' }]],
])('refuses with: %s', (message, args) => {
  expect(() => database().bindTo(...args())).toThrow(`shop/orders: ${message}`);
});
