import { parseDocuments } from '../../../../src/cli/input/documents';
import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { Yaml } from 'cdk8s';
import { cli, folderWith } from '../cli';
import { fileOf, orders } from '../outputs';
import { MAX_MEBIBYTES } from '../../../../src/cli/input/files';

const objects = orders('ack');
const clean = fileOf(objects);
const yaml = Yaml.stringify(...objects);
const list = { apiVersion: 'v1', kind: 'List', items: objects };

const against = (content, name = 'old.yaml') =>
  cli(['diff', join(folderWith({ [name]: content }), name), clean, '--strict']);

test.each([
  ['CRLF and a BOM', `\uFEFF${yaml.replaceAll('\n', '\r\n')}`],
  ['comments and empty documents', `# a comment\n---\n---\n${yaml}\n---\n# the end\n...\n`],
  ['a List', Yaml.stringify(list)],
  ['a List in JSON, indented with tabs', JSON.stringify(list, undefined, '\t')],
  ['JSON objects one after another', objects.map((object) => JSON.stringify(object, undefined, 2)).join('\n')],
  ['JSON objects on one line', objects.map((object) => JSON.stringify(object)).join('')],
  ['UTF-16, as PowerShell writes it', Buffer.from(`\uFEFF${yaml}`, 'utf16le')],
  ['a directive', `%YAML 1.1\n---\n${yaml}`],
  ['an octal number', yaml.replace('allocatedStorage: 20', 'allocatedStorage: 024')],
  [
    'typed lists',
    Yaml.stringify(...objects.map(({ apiVersion, kind, ...item }) => ({ apiVersion, kind: `${kind}List`, items: [item] }))),
  ],
  ['a JSON array', JSON.stringify(objects)],
  ['an empty List beside the objects', `{"apiVersion": "v1", "kind": "List", "items": null}\n---\n${yaml}`],
  ['the same objects twice', `${yaml}---\n${yaml}`],
  ['YAML 1.1 booleans', yaml.replace('deletionProtection: true', 'deletionProtection: yes')],
  [
    'anchors',
    yaml.replace('name: orders-connection\n  namespace: shop', 'name: orders-connection\n  <<: &place { namespace: shop }'),
  ],
])('%s reads like the clean file', async (_, content) => {
  expect(content).not.toBe(yaml);
  expect(await against(content)).toEqual({ code: 0, stdout: 'No changes in the cloud.\n', stderr: '' });
});

test('a folder is read with its subfolders, without hidden and other files', async () => {
  const [first, ...rest] = objects;
  const files = {
    'a.JSON': JSON.stringify(first),
    'b/c.yml': Yaml.stringify(...rest),
    'README.md': 'text',
    '.git/x.yaml': 'text',
  };
  expect((await cli(['diff', folderWith(files), clean, '--strict'])).code).toBe(0);
});

test.each([
  ['construct metadata', { 'shop.k8s.yaml': yaml, 'construct-metadata.json': '{"version": "1.0.0", "resources": {}}' }],
  ['a Helm chart', { 'Chart.yaml': 'apiVersion: v2\nname: shop\n', 'values.yaml': 'a: 1\n', 'templates/shop.k8s.yaml': yaml }],
])('the folder that cdk8s writes with %s reads like the clean file', async (_, files) => {
  expect(await cli(['diff', folderWith(files), clean, '--strict'])).toMatchObject({ code: 0, stderr: '' });
});

test('- is standard input, for one side', async () => {
  expect((await cli(['diff', '-', clean, '--strict'], { stdin: yaml })).code).toBe(0);
  expect(await cli(['diff', '-', '-'], { stdin: yaml })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('only one'),
  });
});

const ALIASES = Array.from(
  { length: 12 },
  (_, level) => `a${level + 1}: &a${level + 1} [${Array(9).fill(`*a${level}`)}]`,
).join('\n');
const MAP = 'apiVersion: v1\nkind: ConfigMap\nmetadata: { name: a }\n';

test.each([
  ['an empty file', '', /old.yaml: no Kubernetes objects, so there is nothing to compare/],
  ['only comments', '# nothing\n---\n', /old.yaml: no Kubernetes objects/],
  ['broken YAML', `${MAP}data:\n  a: b\n c: d\n`, /old.yaml:6: not valid YAML or JSON/],
  ['broken YAML in a later document', `${MAP}---\r\n${MAP}data:\n  a: b\n c: d\n`, /old.yaml:10: not valid YAML or JSON/],
  ['a second JSON object that is none', `${JSON.stringify(objects[0])}\n\n{"a": "}{"}`, /old.yaml:3: not a Kubernetes object/],
  ['a repeated key', `${MAP}kind: Secret\n`, /old.yaml:4: not valid YAML or JSON: duplicate/],
  ['JSON that was cut off', '{\n"kind": "List",\n"items": [', /old.yaml:\d: not valid YAML or JSON/],
  ['a log line', `${MAP}---\nSynthesizing application\n`, /old.yaml:5: not a Kubernetes object: it is plain text/],
  ["another tool's file", '\r\n\r\nname: shop\r\n', /old.yaml:3: not a Kubernetes object: apiVersion is missing/],
  [
    'an item without a name',
    'kind: List\nitems:\n- {apiVersion: v1, kind: A, metadata: {name: a}}\n- {apiVersion: v1, kind: A}\n',
    /old.yaml:4: .* metadata.name is missing/,
  ],
  [
    'a kustomization',
    'apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\n',
    /old.yaml:1: .* "kustomize build"/,
  ],
  [
    'one object in two versions',
    `${yaml}---\n${yaml.replace('allocatedStorage: 20', 'allocatedStorage: 30')}`,
    /old.yaml:\d+: DBInstance\/shop\/orders is also at .*old.yaml:\d+/,
  ],
  ['Latin-1', Buffer.from(`# caf\u00e9\n${yaml}`, 'latin1'), /old.yaml: not UTF-8 text/],
  ['millions of empty values', `[${'{},'.repeat(2_100_000)}{}]`, /old.yaml: more than the limit of 4,000,000 values/],
  ['a merge of text', `${MAP}data: { <<: text }\n`, /old.yaml:1: .*"<<" needs a map/],
  ['deep nesting', '['.repeat(100_000), /old.yaml:1: .* nesting exceeded/],
  ['aliases that multiply', `${MAP}a0: &a0 x\n${ALIASES}`, /old.yaml:1: its YAML aliases expand/],
  ['an alias of itself', `${MAP}data: &a { b: *a }\n`, /old.yaml:\d: .*alias/],
])('%s is refused', async (_, content, expected) => {
  expect(await against(content)).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(expected) });
});

test.each(['*hunter2', '!hunter2 x', '"hunter2', '!hunter2!x y', 'a: hunter2: b'])(
  'the error for %s does not repeat it',
  async (value) => {
    const { code, stderr } = await against(`${MAP}password: ${value}\n`);
    expect(code).toBe(2);
    expect(stderr).not.toContain('hunter2');
  },
);

test('a missing path or an empty folder is never "no changes"', async () => {
  const missing = join(folderWith(), 'dist');
  expect(await cli(['diff', missing, clean])).toEqual({
    code: 2,
    stdout: '',
    stderr: `error: ${missing}: no such file or folder\n`,
  });
  expect(await cli(['diff', folderWith(), folderWith()])).toMatchObject({ code: 2, stdout: '' });
  expect(await cli(['diff', clean, folderWith()])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('would remove everything'),
  });
});

test('more than the limit is refused, in a file, a folder or a pipe', async () => {
  const folder = folderWith({ 'big.yaml': '' });
  truncateSync(join(folder, 'big.yaml'), 2 ** 32);
  const stdin = Buffer.alloc(MAX_MEBIBYTES * 2 ** 20 + 1);
  for (const path of [folder, join(folder, 'big.yaml'), '-']) {
    expect(await cli(['diff', path, clean], { stdin })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('limit of 64 MiB'),
    });
  }
});

test.each([
  ['{ a: 1, <<: { a: 2, b: 2 } }', { a: 2, b: 2 }],
  ['{ <<: { a: 2, b: 2 }, a: 1 }', { a: 1, b: 2 }],
  ['{ <<: [{ a: 1 }, { a: 2, b: 2 }] }', { a: 1, b: 2 }],
  ['{ <<: { a: 1 }, <<: { a: 2 } }', { a: 2 }],
  ['{ x: &x { a: 1, <<: { a: 2 } }, z: { <<: *x } }', { x: { a: 2 }, z: { a: 2 } }],
  ['{ "<<": { a: 1 }, b: << }', { '<<': { a: 1 }, b: '<<' }],
])('the merge key in %s is applied in order, as by kubectl', (text, value) => {
  expect(parseDocuments({ name: 'x', text })[0].value).toEqual(value);
});

test.each(['diff', 'check'])('%s names "kustomize build" for a folder of patches', async (command) => {
  const folder = folderWith({ 'a-patch.yaml': 'spec: {}', 'kustomization.yaml': 'patches: [{ path: a-patch.yaml }]' });
  const { code, stderr } = await cli([command, folder, clean]);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/kustomization.yaml: .*"kustomize build"/)]);
});

test('a dangling link is skipped, unless it has the name of a manifest', async () => {
  const folder = folderWith({ 'shop.yaml': yaml });
  symlinkSync('nowhere', join(folder, 'result'));
  expect((await cli(['diff', folder, clean, '--strict'])).code).toBe(0);
  symlinkSync('nowhere', join(folder, 'more.yaml'));
  expect(await cli(['diff', folder, clean])).toMatchObject({ code: 2, stderr: expect.stringContaining('more.yaml') });
});
