import { Size } from 'cdk8s';
import { Credentials, Engine, RemovalPolicy } from 'cdk8s-cloud-database';
import { captureWarnings, synthDatabase, vpc } from '../../support/synth';

captureWarnings();

const exportsOf = ({ ofKind }) => Object.fromEntries(ofKind('FieldExport').map(({ spec }) => [spec.to.key, spec.from.path]));
const jobName = (props) => synthDatabase({ network: vpc, ...props }).one('Job').metadata.name;

test('the Secret declares only what is known', () => {
  const secret = synthDatabase({ engine: Engine.mysql('8.4') }).one('Secret');
  expect(secret.type).toBe('Opaque');
  expect(secret.stringData).toEqual({ type: 'mysql', provider: 'aws', port: '3306', username: 'app', database: 'app' });
  expect(secret).not.toHaveProperty('data');
});

test("the user's Secret is only read, by the controller", () => {
  const objects = synthDatabase({ credentials: Credentials.fromSecret('mine') });
  expect(JSON.stringify(objects.one('Role'))).not.toContain('mine');
  expect(objects.ofKind('FieldExport').map(({ spec }) => spec.to.name)).toEqual(['orders-connection', 'orders-connection']);
  expect(objects.one('DBInstance').spec.masterUserPassword).toEqual({ namespace: 'shop', name: 'mine', key: 'password' });
});

test("when secretName is the user's Secret, it is not emitted and gains every key", () => {
  const objects = synthDatabase({
    credentials: Credentials.fromSecret('mine', { username: 'masteruser' }),
    secretName: 'mine',
  });
  expect(objects.kinds).not.toContain('Secret');
  expect(exportsOf(objects)).toEqual({
    host: '.status.endpoint.address',
    endpoint: '.status.endpoint.address',
    port: '"5432"',
    username: '"masteruser"',
    database: '"app"',
    type: '"postgresql"',
    provider: '"aws"',
  });
});

test('External Secrets generates into an immutable orphan that nothing else writes', () => {
  const { one, ofKind } = synthDatabase({ credentials: Credentials.fromExternalSecrets(), passwordGeneration: 1 });
  expect(one('Password').spec).toMatchObject({ length: 32, symbols: 0 });
  expect(one('ExternalSecret').spec).toMatchObject({
    refreshPolicy: 'CreatedOnce',
    dataFrom: [{ sourceRef: { generatorRef: { kind: 'Password', name: 'orders-password-1' } } }],
    target: { name: 'orders-password-1', creationPolicy: 'Orphan', immutable: true },
  });
  expect(one('DBInstance').spec.masterUserPassword.name).toBe('orders-password-1');
  expect(ofKind('FieldExport').map(({ spec }) => spec.to.name)).not.toContain('orders-password-1');
});

test("the Job may patch its instance, parameter group and Secret, read the database's other objects, and record Events", () => {
  const { one } = synthDatabase({ network: vpc });
  expect(one('Role').rules.map(({ verbs, resources, resourceNames = [] }) => `${verbs} ${resources} ${resourceNames}`)).toEqual([
    'get,watch,patch dbinstances orders',
    'get,watch,patch dbparametergroups orders-postgres16',
    'get,watch securitygroups orders',
    'get,watch dbsubnetgroups orders',
    'get,watch,patch secrets orders-connection',
    `get,patch jobs ${one('Job').metadata.name}`,
    'get,create,patch,delete leases orders-connection',
    'create events ',
  ]);
});

test('the Job is renamed by whatever it may have failed on, or could not be edited to', () => {
  const changes = [
    {},
    { storage: Size.gibibytes(30) },
    { parameters: { work_mem: '1' } },
    { writerImage: 'node:22' },
    { passwordGeneration: 1 },
  ];
  expect(new Set(changes.map(jobName)).size).toBe(changes.length);
});

test('a retained database keeps everything from pruning but its Job, scripts and parameter group', () => {
  const prunable = ({ all }) => all.filter(({ metadata }) => !metadata.annotations?.['kustomize.toolkit.fluxcd.io/prune']);
  expect(prunable(synthDatabase()).map(({ kind }) => kind)).toEqual(['DBParameterGroup', 'ConfigMap', 'Job']);
  const destroyed = synthDatabase({ removalPolicy: RemovalPolicy.DESTROY });
  expect(prunable(destroyed)).toEqual(destroyed.all);
});
