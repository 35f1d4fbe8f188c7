// Real Helm on the real API server, with the charts of `cdk8s synth --format helm`.
import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { loadAll, YAML11_SCHEMA } from 'js-yaml';
import { chartOf, runHelm } from './support/helm';
import { crdsIn, exampleObjects, EXAMPLES } from '../support';
import { ControlPlane, eventually, KubeObject, ref } from '../../support';
import { cli } from '../../unit/cli/cli';
import { crdPaths } from '../../../scripts/crds';

const ROOT = join(__dirname, '..', '..', '..');

let plane: ControlPlane;

beforeAll(async () => {
  plane = await ControlPlane.start({ crds: crdPaths(), controllerManager: true });
});
afterAll(() => plane?.stop());

const run = promisify(execFile);

const helm = (...args: string[]) => runHelm(plane, args);

const titleOf = ({ kind, metadata }: KubeObject) => `${kind}/${metadata.namespace}/${metadata.name}`;
const byTitle = (objects: KubeObject[]) => Object.fromEntries(objects.map((object) => [titleOf(object), object]));
const argoCdKeeps = ({ metadata }: KubeObject) => /Delete=false/.test(metadata.annotations?.['argocd.argoproj.io/sync-options']);

function withoutHelm({ metadata: { annotations = {}, ...metadata }, ...object }: KubeObject): KubeObject {
  const others = Object.entries(annotations).filter(([key]) => !key.startsWith('helm.sh/'));
  return { ...object, metadata: { ...metadata, annotations: Object.fromEntries(others) } };
}

/** What kro would make of a graph, without its schema. */
function crdOfGraph({ spec: { schema: { group, kind, apiVersion } } }: KubeObject): KubeObject {
  const plural = `${kind.toLowerCase()}s`;
  const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } };
  const versions = [{ name: apiVersion, served: true, storage: true, schema }];
  const spec = { group, names: { kind, plural }, scope: 'Namespaced', versions };
  return { ...ref('apiextensions.k8s.io/v1', 'CustomResourceDefinition', `${plural}.${group}`), spec };
}

test('the real cdk8s writes a chart in which Helm finds the Composition unchanged', async () => {
  const folder = mkdtempSync(join(plane.dir, 'real-'));
  const [tsx, cdk8s] = ['tsx', 'cdk8s'].map((name) => join(ROOT, 'node_modules', '.bin', name));
  const app = `${tsx} --tsconfig ${join(ROOT, 'examples', 'tsconfig.json')} ${join(ROOT, 'examples', 'claim.ts')}`;
  const flags = ['--format=helm', '--chart-version=1.0.0', '--no-check-upgrade', `--app=${app}`, '--output=chart'];
  // As with a validation plugin.
  const env = { ...process.env, CDK8S_RECORD_CONSTRUCT_METADATA: 'true' };
  await run(cdk8s, ['synth', ...flags], { cwd: folder, env });
  const objects = loadAll(await helm('template', join(folder, 'chart')), { schema: YAML11_SCHEMA }) as KubeObject[];
  expect(byTitle(objects.map(withoutHelm))).toEqual(byTitle(exampleObjects('claim').map(withoutHelm)));
  expect(await cli(['diff', join(folder, 'chart'), '-'], { stdin: JSON.stringify(objects) })).toMatchObject({ code: 0 });
});

// That one writes the folders of two clusters, for Argo CD.
const CHARTS = EXAMPLES.filter((name) => name !== 'app-of-apps');

const chartOfExample = (name: string) => chartOf(plane, () => jest.requireActual(join(ROOT, 'examples', `${name}.ts`)));
const render = async (chart: string) => loadAll(await helm('template', chart), { schema: YAML11_SCHEMA }) as KubeObject[];

/** Each file of an example that is for several clusters is a release of its own, since their objects have the same names. */
function releasesOf(name: string, chart: string): string[] {
  const files = readdirSync(join(chart, 'templates'));
  return name !== 'environments' ? [chart] : files.map((kept) => {
    const part = chartOfExample(name);
    files.filter((file) => file !== kept).forEach((file) => rmSync(join(part, 'templates', file)));
    return part;
  });
}

async function installAndUninstall(name: string, chart: string): Promise<void> {
  const rendered = await render(chart);
  // Helm 4 would let the last one win, where Helm 3 fails.
  expect(Object.keys(byTitle(rendered))).toEqual(rendered.map(titleOf));
  await helm('install', name, chart);
  await helm('upgrade', name, chart);
  await helm('uninstall', name);
  const managed = rendered.filter(({ metadata }) => !metadata.annotations?.['helm.sh/hook']);
  const live = await Promise.all(managed.map((object) => plane.api.find(object)));
  const left = managed.filter((_, index) => live[index] && !live[index].metadata.deletionTimestamp);
  expect(left.map(titleOf)).toEqual(managed.filter(argoCdKeeps).map(titleOf));
  // The examples share names. A policy refuses some of these until it has gone itself.
  await Promise.all(left.map((object) => eventually(() => plane.api.delete(object))));
}

test.each(CHARTS)('the example %s installs and upgrades, and uninstall keeps what Argo CD keeps', async (name) => {
  const plain = exampleObjects(name);
  const chart = chartOfExample(name);
  const rendered = await render(chart);
  // A migration brings a gate, and with that other scripts, Jobs and variables. A writer's Role names its Job.
  const hasGate = rendered.some(({ metadata }) => metadata.labels?.['cdk8s-cloud-database/gate']);
  const isCompared = (object: KubeObject) => !hasGate || (argoCdKeeps(object) && object.kind !== 'Role');
  const compared = (objects: KubeObject[]) => byTitle(objects.filter(isCompared).map(withoutHelm));
  expect(compared(rendered)).toEqual(compared(plain));

  const made = plain.filter(({ kind }) => kind === 'Namespace').map(({ metadata }) => metadata.name);
  for (const namespace of new Set(plain.map(({ metadata }) => metadata.namespace ?? 'default'))) {
    await (made.includes(namespace) || plane.api.createNamespace(namespace));
  }
  const graphs = plain.filter(({ kind }) => kind === 'ResourceGraphDefinition');
  await plane.api.installCrds([...crdsIn(plain), ...graphs.map(crdOfGraph)]);
  for (const release of releasesOf(name, chart)) {
    await installAndUninstall(name, release);
  }
});
