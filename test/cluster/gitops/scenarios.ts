import { Testing, Yaml } from 'cdk8s';
import { Cloud, Credentials, Database, DatabaseGuardrails, DatabaseProps, Engine, RemovalPolicy } from 'cdk8s-cloud-database';
import { cloudRound } from './support/cloud';
import { inTime, Story, titles } from './support/story';
import { DeliveryTool } from './support/tool';
import { BACKENDS, CLOUDS, HOST, REFUSED_PARAMETER } from '../support/controllers';
import { ofKind, quietly, synth } from '../support/synth';
import { portable } from '../../releases/corpus/portable';
import { releasedOutput } from '../../releases/released';
import { ControlPlane, eventually, KubeObject } from '../../support';
import { gke, newChart, vpc } from '../../support/synth';
import { crdPaths } from '../../../scripts/crds';

/** The kinds of a database on each backend. */
export const DELIVERED_CRDS = crdPaths(
  /^(rds|ec2)-controller|^k8s-config-connector\/sql|\/(rds|sql)\..*upbound|\/ec2\..*upbound.io_securitygroup/,
);

/** They are in force throughout, so every scenario also shows that they let the tool do its work. */
export async function installGuardrails({ api }: ControlPlane): Promise<void> {
  await api.applyAll(synth(undefined, (chart) => new DatabaseGuardrails(chart, 'guardrails')));
}

export interface Setting {
  readonly plane: ControlPlane;
  readonly tool: DeliveryTool;
}

/** Tells a story against the stand-in for the cloud's controllers. */
export async function withCloud({ plane, tool }: Setting, name: string, story: (story: Story) => Promise<void>): Promise<void> {
  await plane.api.createNamespace(name);
  const told = new Story(plane, tool, name);
  told.meanwhile = () => cloudRound(plane.api, name, told.manifests);
  await told.tell(story);
}

export function orders({ name }: Story, props: Partial<DatabaseProps> = {}): KubeObject[] {
  const defaults = { cloud: CLOUDS.ack, network: vpc, engine: Engine.postgres('16') };
  return synth(name, (chart) => new Database(chart, 'orders', { ...defaults, ...props }));
}

/**
 * What must hold under every GitOps tool.
 *
 * @param expectRefusal checks the tool's words about a refused object
 */
export function deliveryScenarios(setting: () => Setting, expectRefusal: (says: string) => void): void {
  const scenario = (name: string, title: string, story: (story: Story) => Promise<void>) =>
    test.concurrent(title, () => withCloud(setting(), name, story));

  for (const backend of BACKENDS) {
    scenario(backend, `on ${backend} a first sync ends ready, and another changes nothing`, async (s) => {
      const manifests = orders(s, { cloud: CLOUDS[backend], network: /ack|aws/.test(backend) ? vpc : gke });
      const secret = await s.deliver(manifests);
      expect(secret).toMatchObject({ host: HOST, uri: expect.stringContaining(secret.password) });
      const identities = async () => (await Promise.all(manifests.map((manifest) => s.plane.api.get(manifest))))
        .map(({ metadata }) => [metadata.name, metadata.uid, metadata.generation]);
      const before = await identities();

      await s.tool.syncAgain(s.name);
      await s.becomes('ready');
      expect(await identities()).toEqual(before);
      expect(await s.secret()).toEqual(secret);
    });
  }

  scenario('refused', 'a refused creation fails, and a pushed fix is taken at once', async (s) => {
    const kcc = { cloud: CLOUDS.kcc, network: gke };
    const broken = orders(s, { ...kcc, parameters: { [REFUSED_PARAMETER]: 'on' } });
    await s.push(broken);
    expectRefusal(await s.becomes('failed'));
    const { password, uri } = await s.secret();
    expect(uri).toBeUndefined();

    expect(await s.deliver(orders(s, kcc))).toMatchObject({ password, host: HOST });
    expect(await s.existing([ofKind(broken, 'Job')])).toEqual([]);
  });

  scenario('stuck', 'a fix is taken while the tool still waits for the revision before it', async (s) => {
    const { meanwhile } = s;
    s.meanwhile = undefined;
    await s.push(orders(s));
    await eventually(async () => expect(await s.secret()).toHaveProperty('password'));

    await s.push(orders(s, { tags: { fixed: 'yes' }, parameters: { work_mem: '8192' } }));
    await eventually(() => s.plane.api.get(ofKind(s.manifests, 'Job')));
    s.meanwhile = meanwhile;
    await s.becomes('ready');
  });

  scenario('shop', 'an upgrade from the release replaces only the Job, and keeps the password', async (s) => {
    const released = releasedOutput(1)['ack-defaults'];
    const secret = await s.deliver(released);
    const { uid } = (await s.plane.api.get(ofKind(released, 'DBInstance'))).metadata;

    const chart = newChart();
    portable['ack-defaults'](chart);
    const current = quietly(() => Testing.synth(chart));
    expect(await s.deliver(current)).toMatchObject(secret);
    expect(await s.existing(released)).toEqual(titles(released.filter(({ kind }) => kind !== 'Job')));
    expect((await s.plane.api.get(ofKind(current, 'DBInstance'))).metadata.uid).toBe(uid);
  });

  const restores = {
    runbook: ['apply --server-side --force-conflicts --field-manager=restore'],
    replace: ['replace'],
    apply: ['apply', 'annotate kubectl.kubernetes.io/last-applied-configuration-'],
  };
  for (const [way, commands] of Object.entries(restores)) {
    scenario(`restored-${way}`, `a Secret that is restored with kubectl ${commands.join(', ')} keeps its password`, async (s) => {
      const { api } = s.plane;
      const secret = await s.deliver(orders(s));
      const { metadata: { name, namespace, labels, annotations }, ...content } = await api.get(s.secretRef);
      await api.patch(s.secretRef, { metadata: { annotations: { 'cdk8s-cloud-database/allow-delete': 'true' } } });
      // The Job would otherwise go with the Secret, and its next run would make a new password.
      await api.patch(ofKind(s.manifests, 'Job'), { metadata: { ownerReferences: null } });
      await api.delete(s.secretRef);
      await s.tool.syncAgain(s.name);
      expect(await s.secret()).not.toHaveProperty('password');

      const backup = Yaml.stringify({ ...content, metadata: { name, namespace, labels, annotations } });
      for (const command of commands) {
        await s.plane.kubectl([...command.split(' '), '-f', '-'], backup);
      }
      await s.tool.syncAgain(s.name);
      // Flux applies only what differs, so the Secret's manifest changes too.
      const labelled = s.manifests.map((object) => object.kind !== 'Secret'
        ? object
        : { ...object, metadata: { ...object.metadata, labels: { ...object.metadata.labels, team: 'shop' } } });
      expect(await s.deliver(labelled)).toEqual(secret);
    });
  }

  for (const [name, title, before, after] of [
    ['renamed', 'the name in the cloud', {}, { cloud: Cloud.aws({ environment: 'testing', region: 'us-east-1' }) }],
    ['moved', 'the port', { aws: { port: 5544 } }, {}],
  ] as const) {
    scenario(name, `an edit that changes ${title} is refused, and the apps stay on their database`, async (s) => {
      const secret = await s.deliver(orders(s, before));
      const objects = ['DBInstance', 'SecurityGroup'].map((kind) => ofKind(s.manifests, kind));
      const specs = () => Promise.all(objects.map(async (each) => (await s.plane.api.get(each)).spec));
      const live = await specs();

      await s.push(orders(s, after));
      const refusal = /orders-cloud-name.*immutable|cannot change/s;
      await inTime(async () => expect((await s.tool.verdict(s.name)).says).toMatch(refusal));
      expect(await specs()).toEqual(live);
      expect(await s.secret()).toEqual(secret);
    });
  }

  scenario('retained', 'removing a retained database deletes nothing of it, and the runbook retires it', async (s) => {
    const retained = orders(s);
    const secret = await s.deliver(retained);
    const isKept = ({ kind, metadata }) => kind !== 'DBParameterGroup' && !metadata.name.includes('-scripts-');
    // Argo CD leaves the finished Job too, since the Secret owns it.
    const objects = retained.filter(({ kind }) => kind !== 'Job');
    const kept = titles(objects.filter(isKept));

    await s.pushNoDatabase();
    await eventually(async () => expect(await s.existing(objects)).toEqual(kept));
    await s.tool.syncAgain(s.name);
    expect(await s.existing(objects)).toEqual(kept);

    expect(await s.deliver(orders(s, { removalPolicy: RemovalPolicy.DESTROY }))).toEqual(secret);
    const retired = s.manifests;
    await s.pushNoDatabase();
    await s.becomes('ready');
    await eventually(async () => expect(await s.existing(retired.filter(({ kind }) => !kind.startsWith('Role')))).toEqual([]));
    await s.plane.kubectl(['delete', 'role,rolebinding', '-n', s.name, '-l', 'cdk8s-cloud-database/database=orders']);
    expect(await s.existing(retired)).toEqual([]);
  });

  scenario('left', 'a user and a database that leave a retained instance do not keep it out of sync', async (s) => {
    const kcc = { cloud: CLOUDS.kcc, network: gke };
    const additionalUsers = [Credentials.fromSecret('reader', { username: 'reader' })];
    await s.deliver(orders(s, { ...kcc, additionalUsers, additionalDatabases: ['reports'] }));
    const logins = s.manifests.filter(({ kind }) => ['SQLUser', 'SQLDatabase'].includes(kind));

    await s.deliver(orders(s, kcc));
    expect(await s.existing(logins)).toEqual(titles(logins));
  });
}
