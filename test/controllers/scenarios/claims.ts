import { Cloud, DatabaseClaim, DatabasePlatform, Engine, Network, RemovalPolicy } from 'cdk8s-cloud-database';
import { expectWorkingSecret } from './expectations';
import { createVpc } from '../support/account';
import { REGION } from '../support/moto';
import { record } from '../support/recordings';
import { UNSOLD_CLASS } from '../support/refusals';
import { patiently, Scenario, scenario, synthesize } from '../support/scenario';
import { stack } from '../support/stack';
import { condition, KubeObject, ref } from '../../support';

const GROUP = 'platform.example.com';

async function installPlatform(): Promise<void> {
  const cloud = Cloud.aws({ environment: 'prod', region: REGION });
  const offerings = [
    { name: 'shared', cloud, network: Network.fromAws(await createVpc()) },
    // A change of tags names its subnets, which the other scenarios would take for a write of their own.
    { name: 'tagged', cloud, network: Network.fromAws(await createVpc()), tagsFromLabels: ['team'] },
    { name: 'isolated', cloud },
  ];
  const props = { group: GROUP, offerings, defaultOffering: 'shared', legacyClaims: true };
  await stack.crossplane.install(synthesize(undefined, (chart) => new DatabasePlatform(chart, 'databases', props)));
}

let installed: Promise<void> | undefined;

/** A scenario on the one platform, which the first of them installs. */
const claimScenario: typeof scenario = (name, title, story) =>
  scenario(name, title, async (s) => {
    await (installed ??= installPlatform());
    await story(s);
  });

/** Applies a claim as someone would write it by hand. It has the scenario's name, which so reaches the cloud's names. */
function claim(s: Scenario, spec: object = {}): Promise<KubeObject> {
  return s.api.apply({
    ...ref(`${GROUP}/v1alpha1`, 'CloudDatabase', s.name, s.name),
    spec: { engine: 'postgresql', version: '16', removalPolicy: 'destroy', ...spec },
  });
}

const secretOf = (s: Scenario) => s.secret(`${s.name}-connection`);

function ready(s: Scenario, object: KubeObject): Promise<KubeObject> {
  return patiently(async () => {
    const live = await s.api.get(object);
    if (condition(live, 'Ready')?.status !== 'True') {
      throw new Error(`the claim is not Ready: ${JSON.stringify(live.status)}`);
    }
    return live;
  });
}

async function expectCleanDeletion(s: Scenario, object: KubeObject, left = {}): Promise<void> {
  await s.api.delete(object);
  await s.gone();
  expect(await s.aws.inventory()).toEqual(left);
  await patiently(async () => expect(await s.api.list('v1', 'Secret', s.name)).toEqual([]));
}

claimScenario('claim', 'a hand-written claim becomes Ready, keeps its password over restarts, and cleans up', async (s) => {
  const object = await claim(s);
  await patiently(async () => expect((await s.only('DBInstance')).status.dbInstanceStatus).toBe('creating'));
  const early = await s.api.get(object);
  expect(condition(early, 'Ready')).toMatchObject({ status: 'False' });
  record('whose instance is being created', 'waiting', early);

  record('ready', 'ready', await ready(s, object));
  const secret = await secretOf(s);
  await expectWorkingSecret(s, secret);

  await stack.crossplane.restartFunction();
  await stack.crossplane.restartCore();
  await claim(s, { storageGiB: 30 });
  await patiently(async () => expect(await s.aws.instance()).toMatchObject({ AllocatedStorage: 30 }));
  await s.staysSynced();
  expect(await secretOf(s)).toEqual(secret);
  expect(s.aws.passwords()).toEqual([secret.password]);

  await expectCleanDeletion(s, object);
});

claimScenario('isolated', 'a synthesized claim gets a network of its own, and takes it along', async (s) => {
  const props = { group: GROUP, offering: 'isolated', engine: Engine.mysql('8.4'), removalPolicy: RemovalPolicy.DESTROY };
  const [object] = await s.api.applyAll(synthesize(s.name, (chart) => new DatabaseClaim(chart, s.name, props)));

  await ready(s, object);
  await expectWorkingSecret(s, await secretOf(s));
  expect(await s.aws.inventory()).toMatchObject({ instances: 1, vpcs: 1, subnets: 3 });

  // Crossplane and ACK both write to these specs. If they fought, the generations would climb.
  const generations = async () => (await s.objects()).map(({ metadata }) => metadata.generation);
  await s.staysSynced();
  const settled = await generations();
  await s.staysSynced();
  expect(await generations()).toEqual(settled);

  await expectCleanDeletion(s, object);
});

claimScenario('kept', 'deleting a retained claim is refused until its policy has changed', async (s) => {
  const object = await claim(s, { removalPolicy: undefined });
  await ready(s, object);
  await expect(s.api.delete(object)).rejects.toThrow(/removalPolicy/);
  expect(await s.aws.instance()).toMatchObject({ DeletionProtection: true });

  await claim(s, { removalPolicy: 'snapshot' });
  await patiently(async () => expect(await s.aws.instance()).toMatchObject({ DeletionProtection: false }));
  await ready(s, object);
  await expectCleanDeletion(s, object, { snapshots: 1 });
});

claimScenario('badclaim', "a failure shows on the claim with AWS's message, and the corrected claim recovers", async (s) => {
  const object = await claim(s, { size: 'xlarge' });
  // Crossplane writes the status's fields first, and the conditions after them.
  await patiently(async () =>
    expect(condition(await s.api.get(object), 'DatabaseHealthy')?.message).toContain(`DBInstanceClass=${UNSOLD_CLASS}`),
  );
  const failed = await s.api.get(object);
  expect(condition(failed, 'Ready')).toMatchObject({ status: 'False' });
  record('whose creation was refused', 'failed', failed);

  await claim(s, { size: 'small' });
  expect(JSON.stringify((await ready(s, object)).status)).not.toContain(UNSOLD_CLASS);
  await expectWorkingSecret(s, await secretOf(s));
});

claimScenario('claimmajor', 'a claim is upgraded from PostgreSQL 16 to 17', async (s) => {
  const object = await claim(s);
  await ready(s, object);

  await claim(s, { version: '17' });
  await patiently(async () => expect(await s.aws.instance()).toMatchObject({ EngineVersion: '17.4' }));
  await patiently(async () => expect(await s.aws.inventory()).toMatchObject({ parameterGroups: 1 }));
  await s.staysSynced();
  await ready(s, object);
});

claimScenario(
  'claimpassword',
  "passwordGeneration rotates a claim's password, and its lost Secret comes back with a new one",
  async (s) => {
    const object = await claim(s);
    await ready(s, object);
    const expectPasswordNumber = (count: number) =>
      patiently(async () => {
        expect(new Set(s.aws.passwords()).size).toBe(count);
        await expectWorkingSecret(s, await secretOf(s));
      });

    await claim(s, { passwordGeneration: 1 });
    await expectPasswordNumber(2);
    await ready(s, object);

    // A reconcile that is under way writes the Secret back as it was.
    const { password } = await secretOf(s);
    await patiently(async () => {
      if ((await secretOf(s)).password === password) {
        await s.api.delete(ref('v1', 'Secret', `${s.name}-connection`, s.name));
        throw new Error('the Secret had its old password');
      }
    });
    await expectPasswordNumber(3);
    await ready(s, object);
  },
);

claimScenario('claimupkeep', 'a claim stays synced through a failover, growth, more storage and a change of tags', async (s) => {
  const settles = async (storageGiB: number, AllocatedStorage: number) => {
    const crossplane = { compositionSelector: { matchLabels: { [`${GROUP}/offering`]: 'tagged' } } };
    const object = await claim(s, { highAvailability: true, storageGiB, crossplane });
    await patiently(async () => {
      const { metadata: { annotations } } = await s.only('DBInstance');
      expect(annotations!['cdk8s-cloud-database/storage-applied']).toBe(`${storageGiB}`);
    });
    const live = await ready(s, object);
    expect(await s.aws.instance()).toMatchObject({ AllocatedStorage, MaxAllocatedStorage: 1000 });
    return live;
  };
  await settles(20, 20);
  await s.staysSynced(() => Promise.all([s.aws.failOver('us-east-1b'), s.aws.grow(50)]));
  await settles(30, 50);
  const object = await settles(80, 80);

  const from = stack.gateway.calls.length;
  await s.api.patch(object, { metadata: { labels: { team: 'shop' } } });
  await patiently(() => expect(s.aws.writes(from).map(({ error }) => error)).toContain('InvalidParameterCombination'));
  await s.staysSynced();
  await ready(s, object);
});

claimScenario('oldstyle', 'a Crossplane v1 claim becomes Ready and cleans up', async (s) => {
  const props = { group: GROUP, legacy: true, engine: Engine.postgres('16'), removalPolicy: RemovalPolicy.DESTROY };
  const [object] = await s.api.applyAll(synthesize(s.name, (chart) => new DatabaseClaim(chart, s.name, props)));

  record('ready', 'ready', await ready(s, object));
  await expectWorkingSecret(s, await secretOf(s));
  await expectCleanDeletion(s, object);
});

/** A scenario that edits a platform of its own. */
function platformScenario(name: string, title: string, story: (s: Scenario, object: KubeObject, edit) => Promise<void>): void {
  scenario(name, title, async (s) => {
    const [group, network] = [`${name}.example.com`, await s.existingNetwork()];
    const install = ({ environment = 'prod', ...props }) => {
      const platform = { group, offerings: [{ cloud: Cloud.aws({ environment, region: REGION }), network, ...props }] };
      return stack.crossplane.install(synthesize(undefined, (chart) => new DatabasePlatform(chart, name, platform)));
    };
    await install({ parameters: { log_statement: 'ddl' } });
    const spec = { engine: 'postgresql', version: '16', removalPolicy: 'destroy' };
    const object = await s.api.apply({ ...ref(`${group}/v1alpha1`, 'CloudDatabase', name, name), spec });
    await ready(s, object);
    await story(s, object, install);
  });
}

platformScenario('claimreset', 'a parameter that leaves the offering must be reset', async (s, object, edit) => {
  const health = async () => condition(await s.api.get(object), 'DatabaseHealthy');
  await edit({ parameters: { log_statement: 'ddl', no_such_parameter: '1' } });
  await patiently(async () => expect((await health())?.message).toContain('no_such_parameter'));
  await edit({});
  await patiently(async () => expect((await health())?.message).toMatch(/--parameters ParameterName=log_statement,\S+ &&/));
  const words = (await health())!.message.split('&& kubectl ')[1].split(' ');
  // A reconciliation of Crossplane's that is under way puts the annotation back.
  await patiently(async () => {
    await stack.plane.kubectl(words);
    expect(await health()).toMatchObject({ status: 'True' });
  });
});

platformScenario('claimrenamed', 'another environment is refused, and the claim stays on its data', async (s, object, edit) => {
  const secret = await secretOf(s);
  await edit({ environment: 'production', parameters: { log_statement: 'ddl' } });
  await patiently(async () => expect(JSON.stringify((await s.api.get(object)).status.conditions)).toContain('cannot change'));
  expect(await s.aws.instances()).toHaveLength(1);
  expect(await secretOf(s)).toEqual(secret);
});
