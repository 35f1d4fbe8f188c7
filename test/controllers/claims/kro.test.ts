/** The real kro over every backend that it serves, with no cloud's controller: the tests write the statuses. */
import { setTimeout as sleep } from 'node:timers/promises';
import { Duration, Size } from 'cdk8s';
import {
  ClaimRuntime, Cloud, Database, DatabaseClaim, DatabasePlatform, DatabaseSize, Engine, Network, RemovalPolicy,
} from 'cdk8s-cloud-database';
import { completed, installOnKro, KRO } from '../support/kro';
import { synthesize } from '../support/scenario';
import { alikeOnKro } from '../../cluster/support/alike-on-kro';
import { condition, consistently, ControlPlane, eventually, KubeObject, ref } from '../../support';
import { crdPaths } from '../../../scripts/crds';

const group = 'kro.example.com';
const vpc = Network.fromAws({ vpcId: 'vpc-0a1b2c3d', subnetIds: ['subnet-0a', 'subnet-0b'], cidr: '10.0.0.0/16' });
const aws = Cloud.aws({ environment: 'prod', region: 'us-east-1' });
const gcp = Cloud.gcp({ environment: 'prod', project: 'shop-prod', region: 'europe-west1' });
const HOSTING = {
  aws: { cloud: aws, network: vpc, tags: { owner: 'a b' }, parameters: { log_error_verbosity: '${x} "y" }' } },
  'aws-alone': { cloud: aws },
  gcp: { cloud: gcp, network: Network.fromGcp({ name: 'gke' }) },
  local: { cloud: Cloud.local() },
};
const limits = { maxReadReplicas: 2 };

function platform(names = Object.keys(HOSTING), defaultOffering = 'aws'): KubeObject[] {
  const offerings = names.map((name) => ({ name, ...HOSTING[name], ...(['aws', 'gcp'].includes(name) && { limits }) }));
  const props = { group, offerings, defaultOffering, runtime: ClaimRuntime.KRO };
  return synthesize(undefined, (chart) => new DatabasePlatform(chart, 'databases', props));
}

let plane: ControlPlane;
let namespaces = 0;
const soon = <T>(check: () => Promise<T>) => eventually(check, { timeoutSeconds: 120 });
const newNamespace = () => plane.api.createNamespace(`ns-${++namespaces}`);

function claim(namespace: string, spec = {}, name = 'orders'): Promise<KubeObject> {
  const object = ref(`${group}/v1alpha1`, 'CloudDatabase', name, namespace);
  return plane.api.apply({ ...object, spec: { engine: 'postgresql', version: '17', removalPolicy: 'destroy', ...spec } });
}

const instanceIn = (namespace) => ref('rds.services.k8s.aws/v1alpha1', 'DBInstance', 'orders', namespace);
const health = async (object) => condition(await plane.api.get(object), 'DatabaseHealthy');
const jobsIn = async (namespace) =>
  (await plane.api.list('batch/v1', 'Job', namespace)).filter(({ metadata }) => !metadata.deletionTimestamp);

(KRO ? describe : describe.skip)('on kro', () => {
  beforeAll(async () => {
    jest.spyOn(console, 'warn').mockImplementation(() => {});
    plane = await ControlPlane.start({ crds: crdPaths(/^(rds|ec2)-controller|^k8s-config-connector\/(sql|compute|servicenet)/) });
    await installOnKro(plane, platform());
  }, 900_000);
  afterAll(() => plane?.stop());

  const LARGE = {
    engine: Engine.mysql('8.4'),
    size: DatabaseSize.LARGE,
    storage: Size.gibibytes(400),
    highAvailability: true,
    backupRetention: Duration.days(30),
    databaseName: 'shop',
    removalPolicy: RemovalPolicy.SNAPSHOT,
    passwordGeneration: 2,
  };
  const CASES = Object.keys(HOSTING).flatMap((offering) => [
    { offering, name: 'orders', props: { engine: Engine.postgres('17') } },
    {
      offering,
      name: `a-${'long-'.repeat(7)}name`,
      props: {
        ...LARGE,
        ...(['aws', 'gcp'].includes(offering) && { readReplicas: 2 }),
        ...(offering === 'gcp' && { removalPolicy: RemovalPolicy.DESTROY }),
      },
    },
  ]);

  test.each(CASES)("the claim $name of $offering has a Database's objects, at rest", async ({ offering, name, props }) => {
    const namespace = await newNamespace();
    const [claimed] =
      await plane.api.applyAll(synthesize(namespace, (chart) => new DatabaseClaim(chart, name, { group, offering, ...props })));
    const expected = synthesize(namespace, (chart) => new Database(chart, name, { ...HOSTING[offering], ...props }));
    const [job] = await soon(async () => {
      const { status } = await plane.api.get(claimed);
      expect([status?.conditions, await jobsIn(namespace)]).toEqual([expect.anything(), [expect.anything()]]);
      return jobsIn(namespace);
    });
    const content = ({ metadata: { annotations, labels }, status: _, ...rest }: KubeObject) => ({
      ...rest,
      annotations: { ...annotations, 'cdk8s-cloud-database/runtime': undefined },
      labels: Object.entries(labels ?? {}).filter(([key]) => !/kro\.run|applyset|managed-by/.test(key)),
    });
    const elsewhere = await newNamespace();
    const objects = expected.filter(({ kind, metadata }) => kind !== 'Job' && !metadata.name.includes('-scripts-'));
    for (const object of objects) {
      // The API server adds its defaults to both.
      const stored = await plane.api.apply({ ...object, metadata: { ...object.metadata, namespace: elsewhere } });
      expect(content(alikeOnKro(await soon(() => plane.api.get(object))))).toEqual(content(alikeOnKro(stored)));
    }
    const { metadata, spec } = expected.find(({ kind }) => kind === 'Job')!.spec.template;
    expect(alikeOnKro(job.spec.template)).toMatchObject(alikeOnKro({ metadata, spec: { containers: spec.containers } }));
    const scripts = await plane.api.get(ref('v1', 'ConfigMap', job.spec.template.spec.volumes[0].configMap.name, namespace));
    const { data } = expected.find(({ metadata: { name: found } }) => found.includes('-scripts-'))!;
    expect(scripts.data).toMatchObject(Object.fromEntries(Object.entries(data).filter(([file]) => !file.endsWith('.crt'))));

    // The API server notes the time of a change in whole seconds, so kro's next apply comes later than that.
    const versions = () => Promise.all([...objects, job, scripts].map(async (object) =>
      [object.kind, (await plane.api.get(object)).metadata.resourceVersion]));
    const before = await versions();
    await sleep(1500);
    await plane.api.patch(claimed, { metadata: { annotations: { looked: 'again' } } });
    await consistently(async () => expect(await versions()).toEqual(before), 3);
  });

  test('a refusal shows without the password, and only until the database exists can the claim be corrected', async () => {
    const namespace = await newNamespace();
    const object = await claim(namespace, { storageGiB: 100 });
    await soon(async () => expect(await health(object)).toMatchObject({ reason: 'Waiting' }));
    await expect(claim(namespace, { storageGiB: 50 })).rejects.toThrow('storageGiB cannot shrink');

    await plane.api.patch(ref('v1', 'Secret', 'orders-connection', namespace), { stringData: { password: 'hunter2' } });
    const conditions = [{ type: 'ACK.Terminal', status: 'True', message: 'hunter2 is too short' }];
    await plane.api.patchStatus(instanceIn(namespace), { conditions });
    await soon(async () =>
      expect(await health(object)).toMatchObject({ reason: 'Failed', message: 'DBInstance orders: *** is too short' }));
    const { metadata } = await plane.api.get(instanceIn(namespace));
    await claim(namespace, { engine: 'mysql', version: '8.4', storageGiB: 50 });
    await soon(async () =>
      expect(await plane.api.get(instanceIn(namespace))).toMatchObject(
        { metadata: { uid: metadata.uid }, spec: { engine: 'mysql' } },
      ));

    await plane.api.patchStatus(instanceIn(namespace), { endpoint: { address: 'db.example.com' } });
    await soon(async () => expect((await plane.api.get(object)).status.correctable).toBe(false));
    await expect(claim(namespace, { storageGiB: 50 })).rejects.toThrow('engine cannot change');
  });

  test('a claim is Ready only with a finished Job of its latest generation and a complete Secret', async () => {
    const namespace = await newNamespace();
    const object = await claim(
      namespace,
      { crossplane: { compositionSelector: { matchLabels: { [`${group}/offering`]: 'local' } } } },
    );
    const server = ref('apps/v1', 'StatefulSet', 'orders-db', namespace);
    await soon(() => plane.api.patchStatus(server, { replicas: 1, updatedReplicas: 1, readyReplicas: 1, observedGeneration: 1 }));
    await soon(async () => expect((await health(object))?.message).toContain('Secret is not complete yet'));
    await plane.api.patchStatus((await jobsIn(namespace))[0], completed());
    await soon(
      async () => expect(await health(object)).toMatchObject(
        { reason: 'Failed', message: expect.stringContaining('the password is gone') },
      ),
    );
    // In base64 these have "/" and "+", which kro cannot decode.
    await plane.api.patch(ref('v1', 'Secret', 'orders-connection', namespace), { stringData: { password: '>>>', uri: '???' } });
    await soon(async () => expect(condition(await plane.api.get(object), 'Ready')).toMatchObject({ status: 'True' }));

    await plane.api.patch(object, { spec: { backupRetentionDays: 9 } });
    await soon(async () => expect((await plane.api.get(object)).status.observedGeneration).toBe(2));
    expect(condition(await plane.api.get(object), 'Ready')).toMatchObject({ status: 'False' });
  });

  test("no claim can name another's objects", async () => {
    const namespace = await newNamespace();
    await expect(claim(namespace, { secretName: 'orders-connection' }, 'thief')).rejects.toThrow('remove secretName');
    await expect(claim(namespace, {}, 'orders-replica-1')).rejects.toThrow('cannot end in -replica-');
  });

  test('the instance outlasts every edit of its claim, a new default offering, and the loss of its own', async () => {
    const namespace = await newNamespace();
    const object = await claim(namespace, { removalPolicy: undefined });
    const { uid } = (await soon(() => plane.api.get(instanceIn(namespace)))).metadata;
    const expectKept = async (spec = {}) => {
      const { metadata, spec: live } = await plane.api.get(instanceIn(namespace));
      expect([metadata.uid, metadata.deletionTimestamp]).toEqual([uid, undefined]);
      expect(live).toMatchObject(spec);
    };
    await expect(plane.api.delete(object)).rejects.toThrow('this database is retained');
    const edits = [
      [{ readReplicas: 2, storageGiB: 400 }, { iops: 12000 }],
      [{ readReplicas: 0, removalPolicy: 'snapshot' }, { deletionProtection: false }],
      [{ version: '18' }, { engineVersion: '18' }],
      [{ removalPolicy: 'retain', passwordGeneration: 1 }, { deletionProtection: true }],
    ];
    for (const [spec, effect] of edits) {
      await plane.api.patch(object, { spec });
      await soon(() => expectKept(effect));
    }
    const select = (offering) =>
      plane.api.patch(
        object,
        { spec: { crossplane: { compositionSelector: { matchLabels: { [`${group}/offering`]: offering } } } } },
      );
    await expect(select('gcp')).rejects.toThrow('the offering cannot change');

    for (const names of [Object.keys(HOSTING), ['gcp', 'local', 'aws-alone']]) {
      await plane.api.applyAll(platform(names, 'gcp').filter(({ kind }) => kind !== 'ClusterRole'));
      await soon(async () => expect((await claim(await newNamespace())).spec.crossplane).toMatchObject({
        compositionSelector: { matchLabels: { [`${group}/offering`]: 'gcp' } },
      }));
      await expect(select(null)).rejects.toThrow('the offering cannot change');
      await consistently(expectKept, 10);
    }
    await soon(async () => expect(condition(await plane.api.get(object), 'Ready')).toMatchObject({ status: 'False' }));
    await expectKept();
  });
});
