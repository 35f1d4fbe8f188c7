// The writer patches objects that a GitOps tool owns and heals, so only the real programs show that its work holds.
import { Size } from 'cdk8s';
import * as library from 'cdk8s-cloud-database';
import { whileReconnecting } from './reconnecting';
import { expectWorkingSecret } from '../scenarios/expectations';
import { createVpc } from '../support/account';
import { REGION } from '../support/moto';
import { Scenario, synthesize } from '../support/scenario';
import { stack } from '../support/stack';
import { optionalUpstream } from '../support/upstream';
import { ArgoCdTool } from '../../cluster/gitops/support/argocd';
import { FluxTool } from '../../cluster/gitops/support/flux';
import { inTime, Story } from '../../cluster/gitops/support/story';
import { DeliveryTool } from '../../cluster/gitops/support/tool';
import { synthesizeWith } from '../../releases/released';
import { condition } from '../../support';

const flux = optionalUpstream('kustomize-controller');

let argo: Promise<DeliveryTool> | undefined;
const argoCd = () => (argo ??= ArgoCdTool.start(stack.plane));

// The upgrade begins on a controller as version 2 installed it.
let gateIsOn: () => void;
const gate = new Promise<void>((resolve) => (gateIsOn = resolve));

beforeAll(async () => {
  jest.spyOn(console, 'warn').mockImplementation(() => {});
  await stack.startAws({ gate: false });
});
afterAll(() => stack.stop());

async function tell(name: string, tool: DeliveryTool, story: (story: Story, s: Scenario) => Promise<void>): Promise<void> {
  await stack.plane.api.createNamespace(name);
  await new Story(stack.plane, tool, name).tell((told) => story(told, new Scenario(name)));
}

/** @param heal what makes the tool look at the cluster again, if it does not by itself */
async function recovers(story: Story, s: Scenario, heal?: () => Promise<void>): Promise<void> {
  let props: Partial<library.DatabaseProps> = {
    network: await s.existingNetwork(), highAvailability: true, removalPolicy: library.RemovalPolicy.RETAIN,
  };
  const deliver = async (edit: typeof props) => {
    await expectWorkingSecret(s, await story.deliver(s.database((props = { ...props, ...edit }))));
    await s.synced();
  };
  await deliver({});
  await gate;
  await s.staysSynced(() => Promise.all([s.aws.failOver('us-east-1b'), s.aws.grow(50)]));

  await deliver({ tags: { team: 'sales' } });
  await deliver({ storage: Size.gibibytes(80), passwordGeneration: 1 });
  expect(await s.aws.instance()).toMatchObject({ AllocatedStorage: 80 });

  await s.loseSecret();
  await heal?.();
  await inTime(async () => {
    expect(new Set(s.aws.passwords()).size).toBe(3);
    await expectWorkingSecret(s, await s.secret());
  });
  await story.becomes('ready');
  await s.staysSynced(() => s.aws.grow(120));
  expect(await s.api.list('batch/v1', 'Job', s.name)).toHaveLength(1);
}

test.concurrent("under Argo CD's self-heal a failover, growth, tags, more storage and a lost Secret all end synced", async () =>
  tell('argo', await argoCd(), recovers));

(flux ? test.concurrent : test.skip)('under Flux the same', async () =>
  tell('flux', await FluxTool.start(stack.plane, flux!), (story, s) => recovers(story, s, () => story.tool.syncAgain(s.name))));

test.concurrent('an upgrade from version 2, after a failover, replaces nothing and fails no login', async () =>
  tell('shop', await argoCd(), async (story, s) => {
    const vpc = await createVpc();
    const program = (chart, { Cloud, Database, Engine, Network }) => new Database(chart, 'orders', {
      cloud: Cloud.aws({ environment: s.name, region: REGION }),
      network: Network.fromAws(vpc),
      engine: Engine.postgres('16'),
      highAvailability: true,
      readReplicas: 1,
    });
    const uids = async () => [...await s.objects(), await s.api.get(story.secretRef)].map(({ metadata }) => metadata.uid);
    const secret = await story.deliver(synthesizeWith(2, program));
    const before = await uids();
    await s.aws.failOver('us-east-1b');
    await inTime(async () => expect((await s.objects()).filter((each) => condition(each, 'ACK.Terminal'))).toHaveLength(1));

    const from = stack.gateway.calls.length;
    const logins = await whileReconnecting(s, async () => {
      await stack.restartRds({ gate: true });
      gateIsOn();
      await story.deliver(synthesize(s.name, (chart) => program(chart, library)));
      await s.staysSynced();
    });

    expect(await uids()).toEqual(before);
    expect(await story.secret()).toMatchObject(secret);
    expect(logins.length).toBeGreaterThan(10);
    expect(new Set(logins)).toEqual(new Set(['ok']));
    const sent = s.aws.writes(from).filter(({ error }) => !error).flatMap(({ action, params }) =>
      Object.keys(params).map((name) => `${action} ${name}`));
    const harmless = /^ModifyDBInstance (Action|Version|DBInstanceIdentifier|Apply\w+|AllowMajor\w+|MaxAllocatedStorage)$/;
    expect(sent.filter((each) => !harmless.test(each))).toEqual([]);
    expect((await s.aws.instances()).map(({ MaxAllocatedStorage }) => MaxAllocatedStorage)).toEqual([1000, 1000]);
  }).finally(() => gateIsOn()));
