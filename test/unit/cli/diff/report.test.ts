import { Size } from 'cdk8s';
import { cli } from '../cli';
import { diffOf, fileOf, orders, UNRELATED } from '../outputs';
import { DatabaseSize } from '../../../../src';

const before = orders('ack', { storage: Size.gibibytes(100) });
const after = orders('ack', { storage: Size.gibibytes(50), size: DatabaseSize.MEDIUM });
const SHRUNK = 'DBInstance/shop/orders:storage-shrunk';

const instance = (name, spec = {}) => ({
  apiVersion: 'rds.services.k8s.aws/v1alpha1',
  kind: 'DBInstance',
  metadata: { name },
  spec,
});

test('text lists dangers first, each with its way through', async () => {
  const { code, stdout } = await cli(['diff', fileOf(before), fileOf([...after, UNRELATED])]);
  expect(code).toBe(1);
  const more = /(\d+) more with/.exec(stdout)![1];
  expect(stdout).toBe(`DANGER    ${SHRUNK} (storage)
  storage shrinks from 100 to 50 GiB, which the cloud refuses: keep it at 100 GiB or more
  To accept this change: --allow ${SHRUNK}

DOWNTIME  DBInstance/shop/orders:machine (size)
  the instance class changes from "db.t4g.medium" to "db.m6g.large": the database restarts

CAPACITY  database/shop/orders: instances 1, vCPUs 2, memory 4 -> 8 GiB, storage 100 -> 50 GiB

1 dangerous change, 1 with downtime, 1 change to an unrelated object, ${more} more with --verbose.
`);
});

test('--allow accepts the change that it names, and no other', async () => {
  expect(await diffOf(before, after, '--allow', SHRUNK)).toMatchObject({ code: 0, verdict: 'harmless', stderr: '' });
  expect((await diffOf(before, orders('ack', { databaseName: 'sales' }), '--allow', SHRUNK)).code).toBe(1);
  for (const wrong of ['DBInstance/shop/orders', 'DBInstance/shop/users:storage-shrunk', '*']) {
    expect(await diffOf(before, after, '--allow', wrong)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('matches no dangerous'),
    });
  }
});

test('markdown has the verdict in its heading', async () => {
  const { stdout } = await cli(['diff', fileOf(before), fileOf(after), '--format', 'markdown', '--allow', SHRUNK]);
  expect(stdout.replace(/\d+ more/, 'some more')).toContain(
    '### Databases: no danger left, 1 allowed, 1 with downtime, some more with --verbose\n\n' +
    `**Allowed** \`${SHRUNK}\` (storage)\n- storage shrinks`,
  );
});

test('text from the manifests stays text', async () => {
  const name = 'a`\u001b[2J\n<b>@all';
  const argv = [
    'diff',
    fileOf([instance(name, { dbName: 'a' })]),
    fileOf([instance(name, { dbName: '<img> @all [x](y)' })]),
  ];
  const [text, markdown] = [await cli(argv), await cli([...argv, '--format', 'markdown'])];
  expect(text.stdout).toContain("--allow 'DBInstance/a`?[2J?<b>@all:dbName'");
  expect(markdown.stdout).toContain('\\<img\\> @&#8203;all \\[x\\](y)');
  expect(markdown.stdout.replace(/<!-- .* -->\n$|\\.|`[^`\n]*`/g, '')).not.toMatch(/<|@all|`/);
});

test('markdown fits a pull request comment', async () => {
  const many = Array.from({ length: 500 }, (_, index) => instance(`db-${index}`));
  const { code, stdout } = await cli(['diff', fileOf(many), fileOf([UNRELATED]), '--format', 'markdown']);
  expect(code).toBe(1);
  expect(stdout.length).toBeLessThan(65_536);
  expect(stdout).toMatch(/^### Databases: 500 dangerous changes[^]*\d+ more do not fit/);
});

test('no password is printed, even from hand-written objects', async () => {
  const labels = { 'cdk8s-cloud-database/database': 'orders' };
  const objects = (value) => [
    { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'a', labels }, stringData: { uri: value } },
    {
      apiVersion: 'sql.cnrm.cloud.google.com/v1beta1',
      kind: 'SQLUser',
      metadata: { name: 'a' },
      spec: { password: { value } },
    },
  ];
  const { stdout } = await cli(['diff', fileOf(objects('hunter2')), fileOf(objects('hunter3'))]);
  expect(stdout).toMatch(/spec.password.value changes[^]*stringData.uri changes/);
  expect(stdout).not.toContain('hunter');
});
