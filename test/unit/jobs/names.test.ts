import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ApiObject, JsonPatch, Testing, YamlOutputType } from 'cdk8s';
import { Database, Engine } from 'cdk8s-cloud-database';
import { parse } from 'yaml';
import { aws, captureWarnings, newChart, objectsOf, vpc } from '../../support/synth';

captureWarnings();

function declare(chart, id = 'orders', props = {}) {
  const database = new Database(chart, id, { cloud: aws, engine: Engine.postgres('16'), network: vpc, ...props });
  return { instance: ApiObject.of(database), job: database.node.tryFindChild('writer') as ApiObject };
}

const isScripts = ({ metadata }) => metadata.name.includes('-scripts-');
const mounted = (job) => job.spec.template.spec.volumes[0].configMap.name;
const pullSecret = JsonPatch.add('/spec/template/spec/imagePullSecrets', [{ name: 'registry' }]);

describe("a Job's name", () => {
  function nameAfter(change: (parts: ReturnType<typeof declare>) => void, resolve = (_) => {}) {
    const chart = newChart({}, Testing.app({ resolvers: [{ resolve }] }));
    change(declare(chart));
    return objectsOf(chart).one('Job').metadata.name;
  }
  const replacing = (from, to) => (context) => String(context.value).startsWith(from) && context.replaceValue(to);
  const plain = () => nameAfter(() => {});

  test('follows patches and resolvers, on its pod, its script and what it waits for', () => {
    const names = [
      plain(),
      nameAfter(({ job }) => job.addJsonPatch(pullSecret)),
      nameAfter(({ instance }) => instance.addJsonPatch(JsonPatch.add('/spec/caCertificateIdentifier', 'rds-ca-rsa4096-g1'))),
      nameAfter(() => {}, replacing('docker.io/', 'mirror.example.com/node:24')),
      nameAfter(() => {}, replacing('db.t4g', 'db.m7g.large')),
      nameAfter(() => {}, replacing('import ', 'another script')),
    ];
    expect(new Set(names).size).toBe(names.length);
    names.forEach((name) => expect(name).toMatch(/^orders-writer-[0-9a-f]{10}$/));
  });

  test('stays when only labels change', () => {
    expect(nameAfter((parts) => Object.values(parts).forEach(({ metadata }) => metadata.addLabel('a', 'b')))).toBe(plain());
  });

  test('is what a patch makes it', () => {
    expect(nameAfter(({ job }) => job.addJsonPatch(JsonPatch.replace('/metadata/name', 'mine')))).toBe('mine');
  });

  test("can be read by a resolver, and from the Job's construct", () => {
    let construct;
    const name = nameAfter(({ job }) => (construct = job), ({ obj }) => void obj.name);
    expect([name, construct.name, construct.metadata.name]).toEqual([plain(), name, name]);
  });

  test.each([
    [YamlOutputType.FILE_PER_RESOURCE, ''],
    [YamlOutputType.FOLDER_PER_CHART_FILE_PER_RESOURCE, 'shop-c8'],
  ])('is that of its file, with output type %s', (yamlOutputType, folder) => {
    const app = Testing.app({ yamlOutputType });
    declare(newChart({}, app)).job.addJsonPatch(pullSecret);
    app.synth();
    const dir = folder ? join(app.outdir, readdirSync(app.outdir)[0]) : app.outdir;
    const files = readdirSync(dir).filter((file) => /^(Job\..*-writer-|ConfigMap\..*-scripts-)/.test(file)).sort();
    const [configMap, job] = files.map((file) => parse(readFileSync(join(dir, file), 'utf8')));
    expect(files).toEqual([configMap, job].map(({ kind, metadata }) => `${kind}.${metadata.name}.k8s.yaml`));
    expect(mounted(job)).toBe(configMap.metadata.name);
  });
});

describe("the scripts' ConfigMap", () => {
  test('stands once in each namespace of a chart, immutable, before the Jobs that mount it', () => {
    const chart = newChart();
    ['orders', 'carts'].forEach((id) => declare(chart, id));
    declare(chart, 'ledger', { namespace: 'finance' });
    const { ofKind, all } = objectsOf(chart);
    const [shop, finance] = all.filter(isScripts);

    expect(all.filter((each) => each.kind === 'Job' || isScripts(each)).map(({ kind }) => kind))
      .toEqual(['ConfigMap', 'Job', 'Job', 'ConfigMap', 'Job']);
    expect([shop, finance]).toMatchObject(['shop', 'finance'].map((namespace) => ({ metadata: { namespace }, immutable: true })));
    expect(ofKind('Job').map(mounted)).toEqual([shop, shop, finance].map(({ metadata }) => metadata.name));
    expect(Object.keys(shop.data).join()).toMatch(/^ca-\w{8}\.crt,health-\w{10}\.json,writer\.mjs$/);
  });

  test('is not shared with another program, even under the same chart id', () => {
    const names = ['orders', 'carts'].map((id) => {
      const chart = newChart();
      declare(chart, id);
      return objectsOf(chart).all.find(isScripts).metadata.name;
    });
    expect(names[0]).not.toBe(names[1]);
  });

  test('keeps its name, and so do the Jobs, when a database is appended', () => {
    const chart = newChart();
    declare(chart);
    const before = objectsOf(chart).all;
    declare(chart, 'carts');
    expect(objectsOf(chart).all.slice(0, before.length)).toEqual(before);
  });

  test('takes the earliest sync wave of its Jobs', () => {
    const chart = newChart();
    declare(chart, 'carts');
    declare(chart).job.metadata.addAnnotation('argocd.argoproj.io/sync-wave', '-2');
    expect(objectsOf(chart).all.find(isScripts).metadata.annotations['argocd.argoproj.io/sync-wave']).toBe('-2');
  });

  test('is written as readable lines, with comments, that need only Node.js', () => {
    const chart = newChart();
    declare(chart);
    const script = objectsOf(chart).all.find(isScripts).data['writer.mjs'];
    expect(chart.node.root['synthYaml']()).toMatch(/writer\.mjs: [|>]/);
    expect(Math.max(...script.split('\n').map((line) => line.length))).toBeLessThan(260);
    expect(script).toContain('/** Decides what to do next');
    expect(script.match(/(?<=from ")[^"]+(?=";)/g).filter((name) => !name.startsWith('node:'))).toEqual([]);
  });
});

test.each([Engine.postgres('17'), Engine.mysql('8.4')])("the users script keeps its SQL's lines: %#", (engine) => {
  const chart = newChart();
  Database.fromSecret(chart, 'orders', { secretName: 'orders', engine }).addDatabase('more');
  const [script] = Object.values<string>(objectsOf(chart).all.find(isScripts).data);
  expect(script).toMatch(/^ *CREATE /m);
  // A comment goes where its code goes. Only synthesis writes the config.
  expect(script).toMatch(/^\/\*\* Any text as one word of the shell. \*\/\nfunction shellWord/m);
  expect(script).not.toMatch(/The value of `CONFIG`|\/\*\*@/);
  expect(Math.max(...script.split('\n').map((line) => line.length))).toBeLessThan(260);
});
