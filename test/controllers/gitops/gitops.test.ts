// ACK writes AWS's answers into the specs that a GitOps tool owns. Only the real programs show whether the two come to rest.
import { DatabaseSize } from 'cdk8s-cloud-database';
import { Scenario } from '../support/scenario';
import { stack } from '../support/stack';
import { optionalUpstream } from '../support/upstream';
import { ArgoCdTool } from '../../cluster/gitops/support/argocd';
import { FluxTool } from '../../cluster/gitops/support/flux';
import { inTime, Story } from '../../cluster/gitops/support/story';
import { DeliveryTool } from '../../cluster/gitops/support/tool';
import { condition, consistently } from '../../support';

const flux = optionalUpstream('kustomize-controller');

beforeAll(async () => {
  jest.spyOn(console, 'warn').mockImplementation(() => {});
  await stack.startAws();
});
afterAll(() => stack.stop());

/** The tool puts back what ACK wrote over. Then neither changes a spec, or anything in AWS, through ACK's next look. */
async function comesToRest(story: Story, s: Scenario): Promise<void> {
  await s.synced();
  await story.becomes('ready');
  const from = stack.gateway.calls.length;
  await story.tool.syncAgain(story.name);
  expect((await s.only('DBInstance')).spec).toMatchObject({ engineVersion: '16', preferredBackupWindow: expect.any(String) });
  await story.becomes('ready');

  const generations = async () => (await s.objects()).map(({ kind, metadata }) => [kind, metadata.generation]);
  const [before, since] = [await generations(), Date.now()];
  await inTime(async () => {
    expect(Date.parse(condition(await s.only('DBInstance'), 'Ready')!.lastTransitionTime)).toBeGreaterThan(since + 5000);
  });
  await consistently(async () => expect(await story.tool.verdict(story.name)).toMatchObject({ state: 'ready' }), 5);
  expect(await generations()).toEqual(before);
  expect(s.aws.writes(from)).toEqual([]);
}

async function lifeUnder(name: string, tool: DeliveryTool): Promise<void> {
  await stack.plane.api.createNamespace(name);
  const s = new Scenario(name);
  const network = await s.existingNetwork();
  await new Story(stack.plane, tool, name).tell(async (story) => {
    const secret = await story.deliver(s.database({ network }));
    expect(secret.host).toBe((await s.aws.instance()).Endpoint!.Address);
    await comesToRest(story, s);

    await story.deliver(s.database({ network, size: DatabaseSize.LARGE }));
    await inTime(async () => expect((await s.aws.instance()).DBInstanceClass).toMatch(/\.(\d?x)?large$/));
    await comesToRest(story, s);
    expect(await story.secret()).toEqual(secret);
    expect(s.aws.passwords()).toEqual([secret.password]);

    await story.pushNoDatabase();
    await s.gone();
    expect(await s.aws.inventory()).toEqual({});
  });
}

test.concurrent('under Argo CD a database is created, resized and deleted, and comes to rest in between', async () =>
  lifeUnder('argo', await ArgoCdTool.start(stack.plane)));

(flux ? test.concurrent : test.skip)('under Flux the same', async () =>
  lifeUnder('flux', await FluxTool.start(stack.plane, flux!)),
);
