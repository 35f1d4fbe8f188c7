import { Engine } from 'cdk8s-cloud-database';
import { captureWarnings, gcp, gke, synthDatabase, vpc } from '../../support/synth';
import { evaluated } from '../../support/upjet/references';
import { writerSettings } from '../../support/writer-settings';
import { nextStep } from '../../../src/jobs/writer/script/step';

captureWarnings();

const synced = { conditions: [{ type: 'ACK.ResourceSynced', status: 'True' }] };
const known = { port: '5432', username: 'app', database: 'app' };

function configOf(props) {
  const { one, all } = synthDatabase({ network: vpc, ...props });
  return writerSettings(one('Job'), all);
}

function instanceUsing(key, secret = 'orders-connection') {
  const annotations = { 'rds.services.k8s.aws/last-applied-secret-reference': `shop/${secret}.${key}` };
  return { metadata: { annotations }, status: { ...synced, endpoint: { address: 'db.example.com' } } };
}

/** The step for this instance, with every other object ready. */
function step(instance, values, props = {}) {
  const config = configOf(props);
  const objects = config.objects.map((_, index) => ({
    name: 'orders',
    object: index === 0 ? instance : { status: synced },
  }));
  return nextStep(config, { objects, secretName: 'orders-connection', secret: values && { version: '7', values } });
}

test('waits for the Secret, then adds a password of 32 letters and digits, another each time', () => {
  expect(step(undefined, undefined)).toEqual({ action: 'wait', message: 'Secret orders-connection does not exist yet' });
  const [first, second] = [step(undefined, known), step(undefined, known)];
  expect(first).toEqual({ action: 'write', changes: { password: expect.stringMatching(/^[A-Za-z0-9]{32}$/) } });
  expect(second).not.toEqual(first);
});

test('writes the address and both URIs once the instance is ready, and then has nothing to do', () => {
  const values = { ...known, password: 'pw' };
  const { changes } = step(instanceUsing('password'), values);
  expect(changes).toEqual({
    host: 'db.example.com',
    endpoint: 'db.example.com',
    uri: 'postgresql://app:pw@db.example.com:5432/app?sslmode=require',
    'jdbc-uri': 'jdbc:postgresql://db.example.com:5432/app?sslmode=require&user=app&password=pw',
    'uri-password': 'pw',
  });
  expect(step(instanceUsing('password'), { ...values, ...changes }).action).toBe('finish');
});

test('makes ACK forget a lost password before it makes another', () => {
  expect(step(instanceUsing('password-4'), known, { passwordGeneration: 4 })).toMatchObject({
    action: 'patch',
    object: 0,
    patch: { metadata: { annotations: { 'rds.services.k8s.aws/last-applied-secret-reference': null } } },
  });
  expect(Object.keys(step({ status: synced }, known, { passwordGeneration: 4 }).changes)).toEqual(['password-4']);
});

test('hands clients the password that is in force, even while the instance has failed', () => {
  const values = { ...known, host: 'db', uri: 'old', password: 'old', 'password-1': 'new' };
  const status = { conditions: [{ type: 'ACK.Terminal', status: 'True', message: 'refused' }] };
  const next = (instance) => step(instance, values, { passwordGeneration: 1 });
  expect(next({ ...instanceUsing('password-1'), status }).changes)
    .toMatchObject({ password: 'new', uri: expect.stringContaining(':new@db:') });
  expect(next({ ...instanceUsing('password'), status }).action).toBe('fail');
  const pending = { ...status, pendingModifiedValues: { masterUserPassword: '****' } };
  expect(next({ ...instanceUsing('password-1'), status: pending }).action).toBe('fail');
});

test('after a restore makes a second password, and publishes it once the controller repeats it', () => {
  const plain = configOf({});
  const config = { ...plain, password: { ...plain.password, twice: true, echo: { object: 0, path: ['echo'] } } };
  const next = (values, annotations, echo, instance = instanceUsing('password')) => nextStep(config, {
    objects: config.objects.map((_, index) => ({ name: 'orders', object: index ? { status: synced } : { ...instance, echo } })),
    secretName: 'orders-connection',
    secret: { version: '7', values: { ...known, ...values }, annotations },
  });
  expect(next({ password: 'first' }, {}, '').action).toBe('patch');
  expect(next({ password: 'first' }, {}, 'first', {}).action).toBe('wait');
  const { changes, annotations } = next({ password: 'first' }, {}, 'first');
  const made = evaluated(changes.password);
  expect([made, changes.password]).toEqual([expect.stringMatching(/^\w{32}$/), `\${base64decode("${btoa(made)}")}`]);
  const { patch } = next(changes, annotations, 'first');
  expect(patch).toEqual({ metadata: { labels: { 'cdk8s-cloud-database/secret-version': '7' } } });
  expect(next(changes, annotations, 'first', { ...instanceUsing('password'), ...patch }).action).toBe('wait');
  // A provider that has restarted repeats the Secret's text, and has yet to send the password.
  expect(next(changes, annotations, changes.password).action).toBe('patch');
  expect(next(changes, annotations, made).changes).toEqual({ password: made });
  expect(next({ password: made }, annotations, made).changes.uri).toContain(made);
  expect(next({ password: 'kept', uri: 'published' }, {}, 'kept').changes.uri).toContain(':kept@');
});

test('makes a password for a renamed Secret, which ACK does apply', () => {
  expect(step(instanceUsing('password', 'old-name'), known).action).toBe('write');
});

test('hands a new generation to clients only after the controller has applied it', () => {
  const values = { ...known, password: 'old', 'password-1': 'old', 'password-2': 'new', 'password-9': 'later' };
  expect(step(instanceUsing('password-1'), values, { passwordGeneration: 2 }).action).toBe('wait');
  const { changes } = step(instanceUsing('password-2'), values, { passwordGeneration: 2 });
  expect(changes).toMatchObject({ password: 'new', 'password-1': null, uri: expect.stringContaining(':new@') });
  expect(Object.keys(changes)).toEqual(expect.not.arrayContaining(['password-2', 'password-9']));
});

test('leaves the Secret to a newer Job once the instance asks for a later generation, but not after a revert', () => {
  const values = { ...known, password: 'new', 'password-2': 'new' };
  const asking = (key) => ({ ...instanceUsing('password-2'), spec: { masterUserPassword: { key } } });
  expect(step(asking('password-2'), values, { passwordGeneration: 1 }).action).toBe('yield');
  expect(Object.keys(step(asking('password-1'), values, { passwordGeneration: 1 }).changes)).toEqual(['password-1']);
});

test('removes the address of a replica that is gone', () => {
  expect(
    step(instanceUsing('password'), { ...known, password: 'pw', 'reader-host': 'gone' }).changes['reader-host'],
  ).toBeNull();
});

test("reports the cloud's message", () => {
  const terminal = {
    status: { conditions: [{ type: 'ACK.Terminal', status: 'True', message: 'Cannot find version 16.99' }] },
  };
  expect(step(terminal, { ...known, password: 'pw' })).toEqual({
    action: 'fail',
    message: 'DBInstance orders: Cannot find version 16.99',
  });
});

test('on Config Connector, finishes only when the user was given this version of the Secret', () => {
  const config = configOf({ cloud: gcp, network: gke, engine: Engine.mysql('8.4') });
  const seen = (values, sent, asked = '7') => {
    const annotations = { 'cnrm.cloud.google.com/observed-secret-versions': `{"orders-connection":"${sent}"}` };
    const object = {
      metadata: { annotations, labels: { 'cdk8s-cloud-database/secret-version': asked } },
      spec: { password: { valueFrom: { secretKeyRef: { key: 'password' } } } },
      status: { conditions: [{ type: 'Ready', status: 'True' }], privateIpAddress: '10.1.2.3', serverCaCert: { cert: 'ca' } },
    };
    return {
      objects: config.objects.map(() => ({ name: 'orders', object })),
      secretName: 's',
      secret: { version: '7', values },
    };
  };
  const values = { ...known, password: 'pw' };
  const complete = { ...values, ...nextStep(config, seen(values, 17)).changes };
  expect(nextStep(config, seen(complete, 17, '6')))
    .toMatchObject({ patch: { metadata: { labels: { 'cdk8s-cloud-database/secret-version': '7' } } } });
  expect(nextStep(config, seen(complete, 17)).action).toBe('wait');
  expect(nextStep(config, seen(complete, 7)).action).toBe('finish');
});
