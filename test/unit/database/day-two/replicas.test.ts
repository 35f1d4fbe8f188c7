import { ApiObject, Duration, Lazy } from 'cdk8s';
import {
  Cloud, Credentials, Database, DatabaseSize, DatabaseSource, Engine, RemovalPolicy, SqlAccess,
} from 'cdk8s-cloud-database';
import {
  ACK,
  alarmsIn,
  AWS,
  BACKENDS,
  CROSSPLANE_AWS,
  CROSSPLANE_GCP,
  FAR_TOPIC,
  GCP,
  isPrunable,
  isRetained,
  KCC,
  orders,
  specOf,
  TOPIC,
} from './support';
import { captureWarnings } from '../../../support/synth';
import { writerSettings } from '../../../support/writer-settings';
import { nextStep } from '../../../../src/jobs/writer/script/step';

const warnings = captureWarnings();

const AURORA = Engine.auroraPostgres('17.7');
const gcpKey = (region) => `projects/shop-prod/locations/${region}/keyRings/sql/cryptoKeys/main`;

/** The database with the replica `second`: the objects that this adds, and its instance among them. */
function withReplica(backend, options = {}, props = {}) {
  const { db, chart, objects } = orders(backend, props);
  const before = objects().all;
  const replica = db.addReplica('second', options);
  const isNew = (object) => object.metadata.name.startsWith('orders-second');
  const added = objects().all.filter(isNew);
  return {
    db,
    chart,
    objects,
    replica,
    added,
    before,
    rest: objects().all.filter((object) => !isNew(object) && object.kind !== 'ConfigMap'),
    instance: added.find(({ kind }) => kind.endsWith('Instance')),
  };
}

const machineOf = (object) => specOf(object).dbInstanceClass ?? specOf(object).instanceClass ?? specOf(object).settings.tier;
const regionOf = (object) => specOf(object).region ?? object.metadata.annotations['services.k8s.aws/region'];
const isProtected = (object) => specOf(object).settings?.deletionProtectionEnabled ?? specOf(object).deletionProtection;
function podBoundBy(chart, bind) {
  const pod = new ApiObject(chart, 'web', {
    apiVersion: 'v1',
    kind: 'Pod',
    spec: { containers: [{ name: 'web', image: 'web' }] },
  });
  bind(pod);
  const { spec } = pod.toJson();
  const sourceOf = ({ value, valueFrom }) => value ?? `${valueFrom.secretKeyRef.name}/${valueFrom.secretKeyRef.key}`;
  return { spec, env: Object.fromEntries(spec.containers[0].env.map((variable) => [variable.name, sourceOf(variable)])) };
}

describe.each(BACKENDS)('on $name', (backend) => {
  test('its Job may take the Lease by which it runs again after a lost Secret', () => {
    const { added, objects } = withReplica(backend);
    const [job, role] = ['Job', 'Role'].map((wanted) => added.find(({ kind }) => kind === wanted));
    const namesOf = (resource) => role.rules.find(({ resources }) => resources.includes(resource)).resourceNames;
    expect(writerSettings(job, objects().all).reruns).toBe('replica');
    expect(namesOf('leases')).toEqual([job.spec.template.metadata.annotations['cdk8s-cloud-database/watch-0']]);
    expect(namesOf('jobs')).toEqual([job.metadata.name]);
  });

  const onAws = AWS.includes(backend);

  test('a replica has its own size, follows the database, and changes none of its objects', () => {
    const { db, replica, instance, added, before, rest } = withReplica(
      backend,
      { size: DatabaseSize.LARGE },
      { readReplicas: 1 },
    );
    expect(machineOf(instance)).toBe(onAws ? 'db.m6g.xlarge' : 'db-custom-4-16384');
    expect(JSON.stringify(instance)).toContain(`"${replica.identifier}"`);
    expect(JSON.stringify(instance)).toContain(`${db.identifier}"`);
    expect(rest).toEqual(before.filter(({ kind }) => kind !== 'ConfigMap'));
    expect(added.map(({ metadata }) => metadata.labels['cdk8s-cloud-database/database'])).toEqual(added.map(() => 'orders'));
    expect([isRetained(instance), isProtected(instance), added.every(isPrunable)]).toEqual([false, false, true]);
  });

  test('in another region it is retained and protected with its database, and deleted with it otherwise', () => {
    const fate = (props, options = {}) => {
      const { instance } = withReplica(backend, { ...backend.far, ...options }, props);
      return [regionOf(instance), isRetained(instance), isProtected(instance)];
    };
    const region = onAws ? 'us-west-2' : 'europe-west4';
    expect(fate({})).toEqual([region, true, true]);
    expect(fate({ removalPolicy: RemovalPolicy.DESTROY })).toEqual([region, false, false]);
    expect(fate({}, { removalPolicy: RemovalPolicy.DESTROY })).toEqual([region, false, false]);
  });

  test("a bound pod gets the replica's host, in its URL too, with the master's or a user's login", () => {
    const { db, chart, replica } = withReplica(backend, {}, { readReplicas: 1 });
    const { env } = podBoundBy(chart, (pod) => {
      replica.bindTo(pod);
      replica.bindUserTo(db.addUser('analyst', { access: SqlAccess.READ_ONLY }), pod, { prefix: 'RO_' });
    });
    expect(replica.hostKey).toBe('second-host');
    expect(env).toMatchObject({
      PGHOST: 'orders-connection/second-host',
      PGPASSWORD: 'orders-connection/password',
      DATABASE_URL: expect.stringContaining('@$(PGHOST):'),
      RO_PGHOST: 'orders-connection/second-host',
      RO_PGPASSWORD: 'orders-analyst-connection/password',
    });
    expect(env.DATABASE_READER_HOST).toBeUndefined();
  });

  test('it gets alarms of its own size and region, whichever is added first', () => {
    const alarmsOf = (order) => {
      const { db, objects } = orders(backend);
      const steps = [
        () => db.addAlarms({ notify: backend.farNotify }),
        () => db.addReplica('second', { ...backend.far, size: DatabaseSize.XLARGE }),
      ];
      order.forEach((index) => steps[index]());
      return alarmsIn(objects().all);
    };
    const alarms = alarmsOf([0, 1]);
    expect(alarmsOf([1, 0])).toEqual(alarms);
    expect(alarms['second-connections'].threshold).toBeGreaterThan(alarms.connections.threshold);
    expect(alarms['second-replica-lag'].instance).toMatch(/^orders-second-prod-/);
    expect([alarms.cpu.notify, alarms['second-cpu'].notify]).toEqual(
      onAws ? [[TOPIC], [FAR_TOPIC]] : [backend.notify, backend.notify],
    );
  });
});

test('ACK itself copies the address into the Secret, and a pod mounts the other region\'s CA', () => {
  const { added, replica, chart } = withReplica(ACK, ACK.far, { verifyServer: true });
  const exports = added
    .filter(({ kind }) => kind === 'FieldExport')
    .map(({ spec: { from, to } }) => [to.name, to.key, from.resource.name, from.path]);
  expect(exports).toEqual([
    ['orders-connection', 'second-host', 'orders-second', '.status.endpoint.address'],
  ]);
  expect(podBoundBy(chart, (pod) => replica.bindTo(pod)).spec.volumes[0].secret.items).toEqual([
    { key: 'second-ca.crt', path: 'ca.crt' },
  ]);
});

test.each([
  [KCC, { privateIpAddress: '10.9.9.9', serverCaCert: { cert: 'its-ca' } }, 'its-ca'],
  [CROSSPLANE_GCP, { atProvider: { privateIpAddress: '10.9.9.9' } }, 'its-ca'],
])('Job %# writes only the replica\'s address and CA', (backend, status, ca) => {
  const { added, objects, instance } = withReplica(backend, backend.far, { verifyServer: true });
  const step = nextStep(writerSettings(added.find(({ kind }) => kind === 'Job'), objects().all), {
    objects: [
      { name: 'orders-second', object: { ...instance, status: { ...status, conditions: [{ type: 'Ready', status: 'True' }] } } },
    ],
    details: { 'orders-second-server-ca': { serverCACertificateCert: 'its-ca' } },
    secretName: 'orders-connection',
    secret: { version: '1', values: { host: 'primary', 'reader-host': 'reader', sslmode: 'verify-ca' } },
  });
  expect(step).toEqual({ action: 'write', changes: { 'second-host': '10.9.9.9', 'second-ca.crt': ca } });
});

describe.each(AWS)('RDS through $name', (backend) => {
  test('in another region it names its source by the ARN, and has a key, a network and a group that requires TLS', () => {
    const { db, instance, added } = withReplica(backend, backend.far, {
      engine: Engine.mysql('8.4'),
      parameters: { long_query_time: '2' },
    });
    const spec = specOf(instance);
    const textOf = (kind) => JSON.stringify(added.filter((object) => object.kind.includes(kind)));
    expect(spec.sourceDBInstanceIdentifier ?? spec.replicateSourceDb).toBe(
      `arn:aws:rds:us-east-1:123456789012:db:${db.identifier}`,
    );
    expect(spec.kmsKeyID ?? spec.kmsKeyId).toBe(backend.far.encryptionKey);
    expect(spec.dbSubnetGroupRef?.from.name ?? spec.dbSubnetGroupName).toMatch(/^orders-second/);
    expect(spec.dbParameterGroupRef?.from.name ?? spec.parameterGroupName).toMatch(/^orders-second.*-mysql8-4$/);
    expect(textOf('ParameterGroup')).toMatch(/long_query_time.*require_secure_transport/);
    expect(textOf('SubnetGroup')).toContain('subnet-0fa');
    expect(textOf('SecurityGroup')).toMatch(/10\.1\.0\.0\/16/);
    expect(new Set(added.filter(({ apiVersion }) => /^(rds|ec2)\./.test(apiVersion)).map(regionOf))).toEqual(
      new Set(['us-west-2']),
    );
  });

  test('given no network there, it gets one of its own, and a warning', () => {
    const { added } = withReplica(backend, { ...backend.far, network: undefined });
    expect(added.filter(({ kind }) => kind === 'VPC').map(regionOf)).toEqual(['us-west-2']);
    expect(warnings().join()).toContain('unreachable-network');
  });

  test('on Aurora it is a reader of its own class, and the last to become the writer', () => {
    const { db, instance } = withReplica(backend, { size: DatabaseSize.LARGE }, { engine: AURORA });
    expect(specOf(instance).dbClusterIdentifier ?? specOf(instance).clusterIdentifier).toBe(db.identifier);
    expect([machineOf(instance), specOf(instance).promotionTier]).toEqual(['db.r6g.xlarge', 15]);
  });
});

describe('on ACK, where RDS creates a PostgreSQL replica only in its default parameter group', () => {
  const groupOf = (props, aws?) => withReplica(ACK, { ...ACK.far, aws }, props).instance.spec.dbParameterGroupRef?.from.name;

  test.each([Engine.postgres('15'), Engine.mariadb('11.8')])('that group will do where it requires TLS: %#', (engine) => {
    expect(groupOf({ engine })).toBeUndefined();
    expect(warnings().join()).not.toContain('default-parameter-group');
  });

  test.each([
    { engine: Engine.postgres('14') },
    { engine: Engine.mariadb('11.4') },
    { parameters: { work_mem: '8192' } },
  ])('otherwise it takes two steps: %#', (props) => {
    expect(() => groupOf(props)).toThrow(
      /aws.attachParameterGroup is missing: .*deploy with false and, once the replica exists, with true/,
    );
    expect(groupOf(props, { attachParameterGroup: false })).toBeUndefined();
    expect(warnings().join()).toContain('default-parameter-group');
    expect(groupOf(props, { attachParameterGroup: true })).toMatch(/^orders-second-/);
  });
});

describe.each(GCP)('Cloud SQL through $name', (backend) => {
  test("in another region it has the database's network and TLS, and a key of its own region", () => {
    const encryptionKey = gcpKey('europe-west4');
    const { instance } = withReplica(backend, { ...backend.far, encryptionKey }, { encryptionKey: gcpKey('europe-west1') });
    const spec = specOf(instance);
    expect(spec.encryptionKeyName ?? spec.encryptionKMSCryptoKeyRef.external).toBe(encryptionKey);
    expect(JSON.stringify(spec.settings.ipConfiguration)).toMatch(/networks\/gke.*ENCRYPTED_ONLY/);
  });

  test('the Auth Proxy connects to the replica alone', () => {
    const { chart, replica } = withReplica(backend, backend.far);
    const { spec } = podBoundBy(chart, (pod) => replica.bindTo(pod, { authProxy: true }));
    expect(spec.initContainers[0].args.filter((arg) => !arg.startsWith('--')))
      .toEqual([`shop-prod:europe-west4:${replica.identifier}?address=127.0.0.1&port=5432`]);
  });
});

const RESTORED = { source: DatabaseSource.snapshot('old'), credentials: Credentials.fromSecret('live') };

test.each([
  [ACK, { ...ACK.far, encryptionKey: undefined }, {}, /encryptionKey is missing: a KMS key works only in its own region/],
  [ACK, { ...ACK.far, encryptionKey: 'arn:aws:kms:us-east-1:123456789012:key/1' }, {}, /use the ARN of a key in us-west-2/],
  [ACK, { ...ACK.far, encryptionKey: Lazy.any({ produce: () => 'x' }) }, {}, /aws.account is missing/],
  [ACK, { ...ACK.far, encryptionKey: undefined }, RESTORED, /aws.account is missing/],
  [ACK, ACK.far, { engine: AURORA }, /an Aurora replica in another region needs a global database/],
  [ACK, { size: DatabaseSize.MICRO }, { engine: AURORA }, /Aurora has no class this small/],
  [ACK, { size: DatabaseSize.MICRO }, { engine: Engine.mysql('8.4'), queryInsights: true }, /no Performance Insights/],
  [ACK, { network: ACK.far.network }, {}, /network is set: a replica in the database's region shares/],
  [ACK, CROSSPLANE_AWS.far, {}, /its cloud or controller differs from the database's/],
  [ACK, { cloud: Cloud.aws({ environment: 'test', region: 'us-west-2' }) }, {}, /its environment differs from the database's/],
  [ACK, {}, { backupRetention: Duration.days(0) }, /read replicas need backups/],
  [ACK, {}, { readReplicas: 15 }, /the number of replicas is 16/],
  [ACK, { removalPolicy: RemovalPolicy.SNAPSHOT }, {}, /a replica has no final snapshot/],
  [ACK, { removalPolicy: RemovalPolicy.RETAIN }, { removalPolicy: RemovalPolicy.DESTROY }, /the database is not retained/],
  [ACK, { caBundle: 'x' }, { verifyServer: false }, /it has no effect while the database has verifyServer/],
  [ACK, { sise: 'large' }, {}, /did you mean "size"/],
  [CROSSPLANE_AWS, { ...CROSSPLANE_AWS.far, aws: { attachParameterGroup: false } }, {}, /only ACK needs this option/],
  [KCC, { network: KCC.props.network }, {}, /spans all regions/],
  [KCC, KCC.far, { encryptionKey: gcpKey('europe-west1') }, /encryptionKey is missing: .*europe-west4/],
  [KCC, { ...KCC.far, encryptionKey: gcpKey('europe-west4') }, {}, /only if its database has one/],
  [KCC, { size: DatabaseSize.LARGE }, { gcp: { tier: 'db-perf-optimized-N-2' } }, /its database's edition/],
  [KCC, {}, { backupRetention: Duration.days(0) }, /read replicas need backups/],
])('mistake %# is refused, and nothing is added', (backend, options, props, message) => {
  const { db, objects } = orders(backend, props);
  const before = objects().all;
  expect(() => db.addReplica('second', options)).toThrow(message);
  expect(objects().all).toEqual(before);
});

test.each(['reader', 'instance', 'replica-2'])('the name %s is refused', (name) => {
  expect(() => orders(ACK).db.addReplica(name)).toThrow('this name is reserved');
});

test("its name is no other database's", () => {
  const { chart } = withReplica(ACK);
  expect(() => new Database(chart, 'orders-second', { ...ACK.props, engine: AURORA })).toThrow(
    'belongs to shop/orders/replica:second',
  );
});

test('a user of another database or namespace is refused', () => {
  const { db, chart, replica } = withReplica(ACK);
  const access = SqlAccess.READ_ONLY;
  const stranger = new Database(chart, 'carts', { ...ACK.props, engine: db.engine }).addUser('web', { access });
  expect(() => replica.bindUserTo(stranger, chart)).toThrow('pass what addUser of shop/orders returned');
  expect(() => replica.bindUserTo(db.addUser('far', { access, namespace: 'bi' }), chart)).toThrow('use a user in "shop"');
});

test('on Cloud.local it is the server itself', () => {
  const { added, replica, chart } = withReplica(ACK, ACK.far, { cloud: Cloud.local() });
  expect([added, replica.hostKey]).toEqual([[], 'host']);
  expect(podBoundBy(chart, (pod) => replica.bindTo(pod)).env.PGHOST).toBe('orders-connection/host');
});
