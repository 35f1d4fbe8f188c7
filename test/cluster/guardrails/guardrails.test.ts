import { valueAt } from '../../../src/util/paths';
import { Chart, Duration, Size, Testing } from 'cdk8s';
import {
  AwsController,
  Cloud,
  Credentials,
  Database,
  DatabaseGuardrails,
  DatabaseGuardrailsProps,
  DatabaseProps,
  DatabaseSize,
  DatabaseSource,
  Engine,
  GcpController,
  GcpSslMode,
  Network,
  RemovalPolicy,
} from 'cdk8s-cloud-database';
import { consistently, ControlPlane, eventually, KubeApi, KubeObject, ref } from '../../support';
import { kindOf, setAt } from '../../support/statuses';
import { crdPaths } from '../../../scripts/crds';

const aws = { environment: 'test', region: 'us-east-1' };
const gcp = { environment: 'test', region: 'us-central1', project: 'my-project' };
const ACK = Cloud.aws(aws);
const KCC = Cloud.gcp(gcp);
const BACKENDS = [
  { name: 'ACK', cloud: ACK, isAws: true },
  { name: 'Config Connector', cloud: KCC, isAws: false },
  { name: 'Crossplane on AWS', cloud: Cloud.aws({ ...aws, controller: AwsController.CROSSPLANE }), isAws: true },
  { name: 'Crossplane on Google Cloud', cloud: Cloud.gcp({ ...gcp, controller: GcpController.CROSSPLANE }), isAws: false },
];
const network = Network.fromGcp({ name: 'main', project: 'my-project' });
const RETAIN = 'cdk8s-cloud-database/retain';
const READY = {
  conditions: [{ type: 'Ready', status: 'True', reason: 'Available', lastTransitionTime: '2026-01-01T00:00:00Z' }],
};

let plane: ControlPlane;
let api: KubeApi;
let namespaces = 0;

function guardrails(props?: DatabaseGuardrailsProps): KubeObject[] {
  const chart = new Chart(Testing.app(), 'policy', { namespace: 'platform' });
  new DatabaseGuardrails(chart, 'guardrails', props);
  return Testing.synth(chart);
}

function database(namespace: string, cloud: Cloud, props: Partial<DatabaseProps> = {}): KubeObject[] {
  const chart = new Chart(Testing.app(), 'shop', { namespace });
  new Database(chart, 'orders', { cloud, engine: Engine.postgres('16'), ...props });
  return Testing.synth(chart);
}

const isCustom = ({ apiVersion }: KubeObject) => /\.(aws|com|upbound\.io)\//.test(apiVersion);
const instanceIn = (objects: KubeObject[]) => objects.find((object) => isCustom(object) && kindOf(object).database)!;
const newNamespace = (labels?: Record<string, string>) => api.createNamespace(`ns-${++namespaces}`, labels);
const namespaceRef = (name: string) => ref('v1', 'Namespace', name);

function edited(object: KubeObject, path: string | readonly string[], value: unknown): KubeObject {
  const copy = structuredClone(object);
  setAt(copy, typeof path === 'string' ? path.split('.') : path, value);
  return copy;
}

function handWritten(namespace: string, spec: object = {}, annotations: object = {}): KubeObject {
  const safe = { publiclyAccessible: false, storageEncrypted: true };
  return {
    apiVersion: 'rds.services.k8s.aws/v1alpha1',
    kind: 'DBInstance',
    metadata: { name: 'legacy', namespace, annotations },
    spec: { dbInstanceIdentifier: 'legacy', dbInstanceClass: 'db.t4g.micro', engine: 'postgres', ...safe, ...spec },
  };
}

async function refusal(request: Promise<unknown>): Promise<string> {
  const error = await request.then(
    () => new Error('the request was allowed'),
    (refused) => refused,
  );
  expect(error.message).toMatch(/ValidatingAdmissionPolicy 'cdk8s-cloud-database-.*' denied request: (the|this) /);
  return error.message;
}

/** Runs the command that a refusal ends with. */
async function follow(message: string): Promise<void> {
  await plane.kubectl(message.slice(message.lastIndexOf(': kubectl ')).split(' ').slice(2));
}

/** The API server loads policies in the background, so the one that is probed is applied last. */
async function install(): Promise<void> {
  const isProbed = ({ metadata }: KubeObject) => Number(metadata.name.endsWith('fixed-fields.rds.services.k8s.aws'));
  await api.applyAll(guardrails().sort((a, b) => isProbed(a) - isProbed(b)));
  const probe = await api.apply(handWritten(await newNamespace()));
  const renamed = edited(handWritten(probe.metadata.namespace!), 'spec.dbInstanceIdentifier', 'other');
  await eventually(() => refusal(api.apply(renamed, { dryRun: true })));
}

beforeAll(async () => {
  jest.spyOn(console, 'warn').mockImplementation(() => {});
  const crds = crdPaths(
    /^(rds|ec2)-controller|^k8s-config-connector\/(sql|compute|servicenet)|\/(rds|ec2|sql|compute|servicenetworking)\..*upbound/,
  );
  plane = await ControlPlane.start({ crds, controllerManager: true });
  api = plane.api;
  await install();
}, 600_000);
afterAll(() => plane?.stop());

describe.each(BACKENDS)('on $name', ({ cloud, isAws }) => {
  test('a retained database goes only in two deliveries', async () => {
    const namespace = await newNamespace();
    const objects = database(namespace, cloud);
    await api.applyAll(objects);
    const retained = objects.filter(({ metadata }) => metadata.labels?.[RETAIN]);
    expect(retained.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['Secret', instanceIn(objects).kind]));
    for (const object of retained.filter((candidate) => isCustom(candidate) || candidate.kind === 'Secret')) {
      expect(await refusal(api.delete(object))).toContain('set removalPolicy to SNAPSHOT or DESTROY and deploy that first');
    }
    expect(await refusal(api.delete(namespaceRef(namespace)))).toContain('holds orders-connection');

    await Promise.all(objects.filter(isCustom).map((object) => api.patchStatus(object, READY)));
    const retiring = database(namespace, cloud, { removalPolicy: RemovalPolicy.DESTROY });
    await api.applyAll(retiring);
    for (const object of retiring) {
      await api.delete(object);
      expect(await api.find(object)).toBeUndefined();
    }
    await eventually(() => api.delete(namespaceRef(namespace)));
  });

  test('a live database can be resized, upgraded, given replicas and rid of them', async () => {
    const namespace = await newNamespace();
    const steps: Partial<DatabaseProps>[] = [
      {},
      { size: DatabaseSize.LARGE, storage: Size.gibibytes(50), highAvailability: true, readReplicas: 2 },
      {
        engine: Engine.postgres('17'),
        storage: Size.gibibytes(50),
        readReplicas: 1,
        passwordGeneration: 2,
        tags: { team: 'a' },
      },
      { engine: Engine.postgres('17'), storage: Size.gibibytes(50), passwordGeneration: 2 },
    ];
    const id = ({ kind, metadata }: KubeObject) => `${kind}/${metadata.name}`;
    let previous: KubeObject[] = [];
    const pruned = [];
    for (const props of steps) {
      const objects = await api.applyAll(database(namespace, cloud, props));
      await Promise.all(objects.filter(isCustom).map((object) => api.patchStatus(object, READY)));
      for (const gone of previous.filter((object) => !objects.map(id).includes(id(object)))) {
        await api.delete(gone);
        pruned.push(gone);
      }
      previous = objects;
    }
    expect(pruned.filter(({ kind }) => kind === instanceIn(previous).kind)).toHaveLength(2);
    // As the writer does.
    await api.patch(ref('v1', 'Secret', 'orders-connection', namespace), { stringData: { host: 'db', password: 'x' } });
  });

  test('restores and adoption are let in', async () => {
    const asItIs = {
      source: DatabaseSource.existing('legacy'),
      size: DatabaseSize.SMALL,
      storage: Size.gibibytes(20),
      highAvailability: false,
      backupRetention: Duration.days(7),
      databaseName: 'app',
      credentials: Credentials.fromSecret('password', isAws ? {} : { username: 'app' }),
      removalPolicy: RemovalPolicy.RETAIN,
      tags: {},
      gcp: { sslMode: GcpSslMode.ENCRYPTED_ONLY, publicAddress: false, existingSettings: {} },
      ...(!isAws && { parameters: {}, queryInsights: false, publicAccessFrom: [], network }),
    };
    const source = isAws ? DatabaseSource.snapshot('nightly') : DatabaseSource.pointInTime('legacy', '2026-01-01T00:00:00Z');
    for (const props of [asItIs, { source, credentials: asItIs.credentials }]) {
      const applied = await api.applyAll(database(await newNamespace(), cloud, props));
      expect(instanceIn(applied).metadata.uid).toBeDefined();
    }
  });

  test('a public database needs the label that the refusal names', async () => {
    const instance = instanceIn(database(await newNamespace(), cloud, { publicAccessFrom: ['203.0.113.0/24'] }));
    const message = await refusal(api.apply(instance));
    expect(message).toContain('would have a public address');
    await follow(message);
    await eventually(() => api.apply(instance));
  });

  test('no fixed field of any of its objects can change', async () => {
    const namespace = await newNamespace({ 'cdk8s-cloud-database/allow-unencrypted': 'true' });
    const objects = database(namespace, cloud).filter(isCustom);
    let refused = 0;
    for (const object of objects) {
      await api.apply(object);
      await api.patchStatus(object, READY);
      for (const { path } of kindOf(object).fixed) {
        const value = valueAt(object, path);
        if (value !== undefined) {
          const changed = await api
            .apply(edited(object, path, another(value)), { dryRun: true })
            .catch((error) => error.message);
          // A CRD's own rule may come first.
          expect(changed).toMatch(new RegExp(`cannot change .*${path.join('.')} \\(|is invalid`));
          refused += Number(changed.includes('cannot change'));
        }
      }
    }
    expect(refused).toBeGreaterThan(7);
  });
});

function another(value: any): any {
  if (Array.isArray(value)) {
    return value.map(another);
  }
  if (typeof value === 'object') {
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, another(item)]));
  }
  return typeof value === 'boolean' ? !value : value + 1;
}

test.each(BACKENDS.filter(({ isAws }) => isAws))(
  'an Aurora cluster on $name can lose a reader, but not its data',
  async ({ cloud }) => {
    const objects = database(await newNamespace(), cloud, { engine: Engine.auroraPostgres('16.4'), readReplicas: 1 });
    await api.applyAll(objects);
    const [cluster, writer, reader] = objects.filter((object) => /Cluster$|Instance$/.test(object.kind));
    await refusal(api.delete(cluster));
    await refusal(api.delete(writer));
    await api.delete(reader);
    expect(await api.find(reader)).toBeUndefined();
  },
);

describe('an object written by hand', () => {
  test.each([
    ['spec.deletionProtection', { deletionProtection: true }, {}],
    ['services.k8s.aws/deletion-policy', {}, { 'services.k8s.aws/deletion-policy': 'retain' }],
  ])('is kept by %s, until the refusal is followed', async (field, spec, annotations) => {
    const instance = await api.apply(handWritten(await newNamespace(), spec, annotations));
    const message = await refusal(api.delete(instance));
    expect(message).toContain(field);
    await follow(message);
    await api.delete(instance);
    expect(await api.find(instance)).toBeUndefined();
  });

  test('outlasts the deletion of its whole collection and of its namespace', async () => {
    const namespace = await newNamespace();
    const instance = await api.apply(handWritten(namespace, { deletionProtection: true }));
    const collection = `/apis/rds.services.k8s.aws/v1alpha1/namespaces/${namespace}/dbinstances`;
    expect(await refusal(api.request('DELETE', collection))).toContain('dbinstances.rds.services.k8s.aws legacy');
    await api.delete(namespaceRef(namespace));
    await eventually(async () =>
      expect(JSON.stringify((await api.get(namespaceRef(namespace))).status)).toContain('is protected by'),
    );
    expect((await api.get(instance)).metadata.deletionTimestamp).toBeUndefined();
  });

  test('can be deleted when nothing protects it', async () => {
    const instance = await api.apply(handWritten(await newNamespace()));
    await api.delete(instance);
    expect(await api.find(instance)).toBeUndefined();
  });

  test.each([
    ['publiclyAccessible', true, 'public address'],
    ['publiclyAccessible', undefined, 'public address'],
    ['storageEncrypted', false, 'not be encrypted'],
    ['storageEncrypted', undefined, 'not be encrypted'],
  ])('with %s %s needs its namespace to allow that', async (field, value, problem) => {
    const instance = handWritten(await newNamespace(), { [field]: value });
    const message = await refusal(api.apply(instance));
    expect(message).toContain(problem);
    await follow(message);
    await eventually(() => api.apply(instance));
  });

  test('cannot be made public later', async () => {
    const namespace = await newNamespace();
    await api.apply(handWritten(namespace));
    await refusal(api.apply(handWritten(namespace, { publiclyAccessible: true })));
    await refusal(api.patch(handWritten(namespace), { spec: { publiclyAccessible: null } }));
  });

  test('that was public and unencrypted before the guardrails stays open to other edits', async () => {
    const namespace = await newNamespace({
      'cdk8s-cloud-database/allow-public': 'true',
      'cdk8s-cloud-database/allow-unencrypted': 'true',
    });
    const instance = handWritten(namespace, { publiclyAccessible: undefined, storageEncrypted: undefined });
    await api.apply(instance);
    await api.createNamespace(namespace);
    await eventually(() => refusal(api.apply(edited(instance, 'metadata.name', 'second'), { dryRun: true })));
    await api.patch(instance, {
      metadata: { finalizers: ['example.com/x'] },
      spec: { publiclyAccessible: true, storageEncrypted: false },
    });
    expect((await api.patch(instance, { spec: { publiclyAccessible: false } })).spec.publiclyAccessible).toBe(false);
  });
});

describe('a fixed field', () => {
  const CREATED = {
    ackResourceMetadata: { arn: 'arn:aws:rds:us-east-1:1:db:legacy', ownerAccountID: '1', region: 'us-east-1' },
  };

  test('can be mended while the cloud has refused the creation, and not once the database exists', async () => {
    const namespace = await newNamespace();
    const instance = await api.apply(handWritten(namespace, { masterUsername: 'admin' }));
    const { arn: _, ...account } = CREATED.ackResourceMetadata;
    await api.patchStatus(instance, {
      ackResourceMetadata: account,
      conditions: [{ type: 'ACK.Terminal', status: 'True' }],
    });
    await api.apply(handWritten(namespace, { masterUsername: 'app' }));

    await api.patchStatus(instance, CREATED);
    const changed = handWritten(namespace, { masterUsername: 'other', dbSubnetGroupName: 'other' });
    const message = await refusal(api.apply(changed));
    expect(message).toContain(
      'spec.masterUsername (it would never be ready again), spec.dbSubnetGroupName (the change would be silently ignored)',
    );
    await follow(message);
    expect((await api.apply(changed)).spec.masterUsername).toBe('other');
    await refusal(api.apply(edited(changed, 'spec.engine', 'mysql')));
  });

  test("that is the cloud's name is guarded before any status, even where it was left to the object's name", async () => {
    const instance = edited(instanceIn(database(await newNamespace(), KCC)), 'spec.resourceID', undefined);
    await api.apply(instance);
    expect(await refusal(api.apply(edited(instance, 'spec.resourceID', 'other')))).toContain('a new resource would be created');
    await api.apply(edited(instance, 'spec.resourceID', 'orders'));
  });

  test("takes ACK's answer to an adoption, its late values, and the next delivery", async () => {
    const adopting = { 'services.k8s.aws/adoption-policy': 'adopt' };
    const instance = handWritten(
      await newNamespace(),
      { publiclyAccessible: undefined, storageEncrypted: undefined },
      adopting,
    );
    await api.apply(instance);
    await api.patch(instance, {
      spec: { publiclyAccessible: true, storageEncrypted: false, masterUsername: 'root', port: 5432 },
    });
    await api.patchStatus(instance, CREATED);
    await api.patch(instance, { spec: { availabilityZone: 'us-east-1a', dbName: 'app', kmsKeyID: 'arn:key', port: null } });
    expect((await api.apply(instance)).spec).toMatchObject({ publiclyAccessible: true, dbName: 'app' });
  });

  test('that names a snapshot can be dropped after the restore, but not added to a live database', async () => {
    const namespace = await newNamespace();
    const restored = handWritten(namespace, { dbSnapshotIdentifier: 'nightly' });
    await api.apply(restored);
    await api.patchStatus(restored, CREATED);
    await api.apply(handWritten(namespace));
    expect(await refusal(api.apply(restored))).toContain('spec.dbSnapshotIdentifier');
  });
});

test('other Secrets and namespaces are none of their business', async () => {
  const namespace = await newNamespace();
  await api.delete(await api.apply(ref('v1', 'Secret', 'first', namespace)));
  await api.apply(ref('v1', 'Secret', 'second', namespace));
  await api.delete(namespaceRef(namespace));
  await eventually(async () => expect(await api.find(namespaceRef(namespace))).toBeUndefined());
});

test('the type checker has nothing to say of them', async () => {
  const checker = plane.program('type-checker', 'kube-controller-manager', [
    `--kubeconfig=${plane.kubeconfig}`,
    '--controllers=validatingadmissionpolicy-status-controller',
    '--leader-elect=false',
    '--secure-port=0',
  ]);
  await checker.start();
  const policies = await eventually(async () => {
    const all = await api.list('admissionregistration.k8s.io/v1', 'ValidatingAdmissionPolicy');
    expect(all.filter(({ status }) => !status.typeChecking).map(({ metadata }) => metadata.name)).toEqual([]);
    return all;
  });
  await checker.stop();
  expect(policies).toHaveLength(guardrails().length / 2);
  expect(policies.flatMap(({ status }) => status.typeChecking.expressionWarnings ?? [])).toEqual([]);
});

describe('once they are changed', () => {
  afterEach(install);
  const deleteDry = (name: string) => api.request('DELETE', `/api/v1/namespaces/${name}?dryRun=All`);

  test('warnOnly lets a request through with the same words', async () => {
    const instance = handWritten(await newNamespace(), { publiclyAccessible: true });
    await api.applyAll(guardrails({ warnOnly: true }));
    await eventually(() => api.apply(instance));
    expect(api.warnings.join()).toContain('would have a public address');
  });

  test('exemptNamespaces exempts those, and no others', async () => {
    const [exempt, guarded] = [await newNamespace(), await newNamespace()];
    await api.applyAll([...database(exempt, KCC), ...database(guarded, KCC), ...guardrails({ exemptNamespaces: [exempt] })]);
    await eventually(() => api.apply(handWritten(exempt, { publiclyAccessible: true })));
    await eventually(() => deleteDry(exempt));
    await refusal(deleteDry(guarded));
  });

  test('a namespace is still guarded after they were removed and applied again', async () => {
    const before = await newNamespace();
    await api.applyAll(database(before, ACK));
    await Promise.all(guardrails().map((object) => api.delete(object)));
    await eventually(() => deleteDry(before));
    await consistently(() => deleteDry(before), 2);
    await install();
    const after = await newNamespace();
    await api.applyAll(database(after, ACK));
    await eventually(() => refusal(deleteDry(after)));
  });
});
