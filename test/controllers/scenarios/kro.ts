import { Size } from 'cdk8s';
import {
  ClaimRuntime,
  Cloud,
  DatabaseClaim,
  DatabasePlatform,
  DatabaseSize,
  Engine,
  Network,
  RemovalPolicy,
} from 'cdk8s-cloud-database';
import { expectWorkingSecret } from './expectations';
import { createVpc } from '../support/account';
import { installOnKro, jobRunner, KRO } from '../support/kro';
import { REGION } from '../support/moto';
import { UNSOLD_CLASS } from '../support/refusals';
import { patiently, Scenario, scenario, synthesize } from '../support/scenario';
import { stack } from '../support/stack';
import { condition, KubeObject } from '../../support';
import { cli } from '../../support/status-cli';

const group = 'kro.example.com';

async function installPlatform(): Promise<void> {
  const cloud = Cloud.aws({ environment: 'prod', region: REGION });
  const offerings = [{ name: 'shared', cloud, network: Network.fromAws(await createVpc()) }, { name: 'isolated', cloud }];
  const props = { group, offerings, defaultOffering: 'shared', runtime: ClaimRuntime.KRO };
  await installOnKro(stack.plane, synthesize(undefined, (chart) => new DatabasePlatform(chart, 'databases', props)));
}

let installed: Promise<void> | undefined;

/** A story's claim, which has the scenario's name. */
function claimOf(s: Scenario) {
  const jobs = jobRunner(stack.plane, s.name);
  let object: KubeObject;
  return {
    async apply(props = {}): Promise<void> {
      const all = { group, engine: Engine.postgres('16'), removalPolicy: RemovalPolicy.DESTROY, ...props };
      [object] = await s.api.applyAll(synthesize(s.name, (chart) => new DatabaseClaim(chart, s.name, all)));
    },
    reaches: (reason: string) => patiently(async () => {
      await jobs.poll();
      const live = await s.api.get(object);
      const { reason: found, message } = condition(live, 'DatabaseHealthy')!;
      expect(`${found} at generation ${live.status.observedGeneration}: ${message}`)
        .toMatch(`${reason} at generation ${live.metadata.generation}:`);
      return message;
    }),
    status: () => cli(['status', '--namespace', s.name], {
      env: { PATH: process.env.PATH, HOME: stack.plane.dir, KUBECONFIG: stack.plane.kubeconfig },
    }),
    secret: () => s.secret(`${s.name}-connection`),
    async remove(): Promise<void> {
      await s.api.delete(object);
      await patiently(async () => expect(await s.api.find(object)).toBeUndefined());
      expect(await s.api.list('v1', 'Secret', s.name)).toEqual([]);
    },
  };
}

function kroScenario(
  name: string,
  title: string,
  story: (s: Scenario, claim: ReturnType<typeof claimOf>) => Promise<void>,
): void {
  if (!KRO) {
    return test.skip(`${name}: ${title}`, () => {});
  }
  scenario(name, title, async (s) => {
    await (installed ??= installPlatform());
    await story(s, claimOf(s));
  });
}

kroScenario('krokept', 'a claim on kro is Ready, upgraded and rotated, and goes only when not retained', async (s, claim) => {
  await claim.apply({ removalPolicy: RemovalPolicy.RETAIN });
  await claim.reaches('Ready');
  await expectWorkingSecret(s, await claim.secret());
  await patiently(async () =>
    expect(await claim.status()).toMatchObject({ code: 0, stdout: expect.stringContaining('CloudDatabase') }),
  );
  await expect(claim.remove()).rejects.toThrow('this database is retained');

  await claim.apply({ engine: Engine.postgres('17'), passwordGeneration: 1, removalPolicy: RemovalPolicy.SNAPSHOT });
  await claim.reaches('Ready');
  await patiently(async () => expect(await s.aws.instance()).toMatchObject({ EngineVersion: '17.4' }));
  await expectWorkingSecret(s, await claim.secret());
  expect(new Set(s.aws.passwords()).size).toBe(2);
  await claim.remove();
  expect(await s.aws.inventory()).toMatchObject({ snapshots: 1 });
  expect(await s.aws.inventory()).not.toHaveProperty('instances');
});

kroScenario('kroupkeep', "kro's claim survives a failover, growth, more storage and a lost Secret", async (s, claim) => {
  await claim.apply({ highAvailability: true });
  await claim.reaches('Ready');
  await s.staysSynced(() => Promise.all([s.aws.failOver('us-east-1b'), s.aws.grow(50)]));

  await claim.apply({ highAvailability: true, storage: Size.gibibytes(80) });
  await claim.reaches('Ready');
  expect(await s.aws.instance()).toMatchObject({ AllocatedStorage: 80, MaxAllocatedStorage: 1000 });

  await s.loseSecret(`${s.name}-connection`);
  await claim.reaches('Ready');
  expect(new Set(s.aws.passwords()).size).toBe(2);
  await expectWorkingSecret(s, await claim.secret());
  await s.staysSynced(() => s.aws.grow(120));
});

kroScenario('krobad', "kro's claim shows AWS's message; corrected, it takes its network along", async (s, claim) => {
  await claim.apply({ offering: 'isolated', size: DatabaseSize.XLARGE });
  await patiently(async () => expect(await claim.reaches('Failed')).toContain(`DBInstanceClass=${UNSOLD_CLASS}`));
  expect(await claim.status()).toMatchObject({ code: 1, stdout: expect.stringContaining(UNSOLD_CLASS), stderr: '' });

  await claim.apply({ offering: 'isolated', engine: Engine.mysql('8.4') });
  await claim.reaches('Ready');
  await expectWorkingSecret(s, await claim.secret());
  expect(await s.aws.inventory()).toMatchObject({ instances: 1, vpcs: 1, subnets: 3 });
  await claim.remove();
  expect(await s.aws.inventory()).toEqual({});
});
