import { Yaml } from 'cdk8s';
import { expectLocalUpgrade } from './local-upgrade';
import { DELIVERED_CRDS, deliveryScenarios, installGuardrails, orders, withCloud } from './scenarios';
import { applicationRef, ArgoCdTool } from './support/argocd';
import { cloudRound } from './support/cloud';
import { inTime, Story } from './support/story';
import { CLOUD_ERROR, HOST, REFUSED_PARAMETER } from '../support/controllers';
import { exampleFiles } from '../support/examples';
import { ofKind } from '../support/synth';
import { ControlPlane, KubeObject, ref } from '../../support';
import { crdPaths } from '../../../scripts/crds';

let plane: ControlPlane;
let tool: ArgoCdTool;

beforeAll(async () => {
  const crds = [...DELIVERED_CRDS, ...crdPaths(/^(iam|eks)-controller.*_(roles|podidentityassociations)\./)];
  plane = await ControlPlane.start({ crds, controllerManager: true });
  await installGuardrails(plane);
  tool = await ArgoCdTool.start(plane);
}, 600_000);
afterAll(() => plane?.stop());

deliveryScenarios(() => ({ plane, tool }), (says) => expect(says).toContain(JSON.stringify(CLOUD_ERROR).slice(1, -1)));

test.concurrent('a local database with users is upgraded from version 2, and no login fails but for its restart', () =>
  expectLocalUpgrade({ plane, tool }));

const operationOf = async ({ name }: Story) => (await plane.api.get(applicationRef(name))).status?.operationState;

test.concurrent('with retryRefresh, a sync that the API server refuses retries with the pushed fix', () =>
  withCloud({ plane, tool }, 'retried', async (s) => {
    const settings = (key: string) => [{ ...ref('v1', 'ConfigMap', 'web', s.name), data: { [key]: '' } }];
    await tool.push(s.name, settings('not a key'), { retryRefresh: true });
    await inTime(async () => expect((await operationOf(s)).retryCount).toBeDefined());

    await s.push(settings('key'));
    // Without it, the twelve retries of the first revision would take half an hour.
    await s.becomes('ready');
    expect((await plane.api.get(settings('key')[0])).data).toEqual({ key: '' });
  }));

test.concurrent('a later wave waits for a refused database, and the fix is taken once that sync is terminated', () =>
  withCloud({ plane, tool }, 'waves', async (s) => {
    const metadata = { name: 'later', namespace: s.name, annotations: { 'argocd.argoproj.io/sync-wave': '1' } };
    const later = { apiVersion: 'v1', kind: 'ConfigMap', metadata };
    await s.push([...orders(s, { parameters: { [REFUSED_PARAMETER]: 'on' } }), later]);
    await s.becomes('failed');
    await s.push([...orders(s), later]);
    await s.becomes('failed');
    expect(await operationOf(s)).toMatchObject({ phase: 'Running' });
    expect(await plane.api.find(later)).toBeUndefined();

    await tool.terminateOutdatedSync(s.name);
    await s.becomes('ready');
    expect(await s.secret()).toMatchObject({ host: HOST });
    await plane.api.get(later);
  }));

/** Plays the Deployment controller. */
async function rollOut(deployment: KubeObject): Promise<void> {
  const { generation } = (await plane.api.get(deployment)).metadata;
  const counts = { replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1 };
  await plane.api.patchStatus(deployment, { observedGeneration: generation, ...counts });
}

test.concurrent('the app-of-apps example deploys the shops once the controllers run, and ends Synced and Healthy', async () => {
  const { api } = plane;
  const repository = tool.repository('root');
  const files = exampleFiles('app-of-apps');
  const folder = (name: string) => files[Object.keys(files).find((file) => file.startsWith(`eks/${name}/`))!];

  // No registry is in reach, so a folder with one Deployment stands in for each controller's Helm chart.
  const charts = folder('platform').filter(({ kind }) => kind === 'Application');
  const controllers = charts.map(({ metadata: { name }, spec }) => {
    const { apiVersion, kind, spec: pods } = ofKind(folder('shop-dev'), 'Deployment');
    spec.source = { repoURL: repository.url, path: `dist/charts/${name}`, targetRevision: 'HEAD' };
    const deployment = { apiVersion, kind, metadata: { name, namespace: spec.destination.namespace }, spec: pods };
    files[`charts/${name}/chart.yaml`] = [deployment];
    return deployment;
  });
  const text = (objects: KubeObject[]) => Yaml.stringify(...objects).replaceAll('https://git.example.com/acme/deploy.git', repository.url);
  await repository.commit(Object.fromEntries(Object.entries(files).map(([file, objects]) => [`dist/${file}`, text(objects)])));
  await plane.kubectl(['apply', '-f', '-'], text(folder('root')));

  expect(controllers).not.toEqual([]);
  await inTime(() => Promise.all(controllers.map((deployment) => api.get(deployment))));
  await inTime(async () => expect((await tool.verdict('platform')).says).toContain('Progressing'));
  expect(await api.find(applicationRef('shop-dev'))).toBeUndefined();
  await Promise.all(controllers.map(rollOut));

  await Promise.all(['shop-dev', 'shop-prod'].map((name) => {
    const shop = new Story(plane, tool, name);
    const identity = folder(name).filter(({ apiVersion }) => /^(iam|eks)\./.test(apiVersion));
    const conditions = ['ACK.ResourceSynced', 'Ready'].map((type) => ({ type, status: 'True' }));
    shop.meanwhile = async () => {
      await cloudRound(api, name, folder(name));
      await Promise.all(identity.map((object) => api.patchStatus(object, { conditions })));
      await rollOut(ofKind(folder(name), 'Deployment'));
    };
    return shop.tell(async (s) => {
      await s.becomes('ready');
      expect(await s.secret()).toMatchObject({ host: HOST });
    });
  }));
  await new Story(plane, tool, 'root').becomes('ready');
});
