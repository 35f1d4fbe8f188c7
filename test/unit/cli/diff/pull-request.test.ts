import { join } from 'node:path';
import { Duration, Size, Yaml } from 'cdk8s';
import { cli, folderWith } from '../cli';
import { diffOf, fileOf, orders, synth, UNRELATED } from '../outputs';
import { DatabaseClaim, DatabaseSize, Engine, RemovalPolicy } from '../../../../src';

const [base, shrunk, larger] = [{}, { storage: Size.gibibytes(50) }, { size: DatabaseSize.LARGE }].map((props) =>
  orders('ack', { storage: Size.gibibytes(100), ...props }),
);
const SHRUNK = 'DBInstance/shop/orders:storage-shrunk';

describe('a new database is one line', () => {
  const chosen = {
    storage: Size.gibibytes(50),
    highAvailability: true,
    backupRetention: Duration.days(14),
    removalPolicy: RemovalPolicy.DESTROY,
  };

  test.each([
    ['ack', {}, /postgres 16, db.t4g.medium, 20 GiB, no standby, backups for 7 days, private, removal policy RETAIN$/],
    ['crossplane-aws', chosen, /postgres 16, db.t4g.medium, 50 GiB, a standby, backups for 14 days, private, .* DESTROY$/],
    ['kcc', chosen, /POSTGRES_16, db-custom-2-4096, 50 GiB, a standby, backups for 1[45] days, private, .* DESTROY$/],
    ['crossplane-gcp', { removalPolicy: RemovalPolicy.SNAPSHOT }, /no standby, .* removal policy SNAPSHOT$/],
    ['ack', { engine: Engine.auroraPostgres('16') }, /aurora-postgresql 16, db\.\S+, storage autoscaling, no standby/],
  ] as const)('on %s with %j', async (backend, props, expected) => {
    const { findings } = await diffOf([UNRELATED], [UNRELATED, ...orders(backend, props)]);
    const own = findings.filter(({ owner }) => owner === 'database/shop/orders');
    expect(own).toMatchObject([{ id: 'database/shop/orders:added', message: expect.stringMatching(expected) }]);
  });

  test('for a claim', async () => {
    const claim = synth(
      (chart) => new DatabaseClaim(chart, 'orders', { group: 'example.com', engine: Engine.mysql('8.4'), ...chosen }),
    );
    expect((await diffOf([UNRELATED], claim)).note).toMatch(
      /^[^\n]* mysql 8.4, size small, 50 GiB, a standby, backups for 14 days.*$/,
    );
  });
});

test('one edit of tags is one finding, with the key that changed', async () => {
  const [before, after] = ['a', 'b'].map((team) => orders('crossplane-aws', { tags: { app: 'shop', team } }));
  const { findings } = await diffOf(before, after);
  expect(findings.filter(({ id }) => id.endsWith(':tags'))).toMatchObject([
    { id: 'database/shop/orders:tags', message: 'tags change (team from "a" to "b")' },
  ]);
});

test('--fail-on downtime stops a restart until it is allowed', async () => {
  expect((await diffOf(base, larger)).code).toBe(0);
  expect(await diffOf(base, larger, '--fail-on', 'downtime')).toMatchObject({ code: 1, failed: true });
  const allowed = await diffOf(base, larger, '--fail-on', 'downtime', '--allow', 'DBInstance/shop/orders:machine');
  expect(allowed).toMatchObject({ code: 0, stderr: '' });
});

describe('--allow-file', () => {
  const withFile = (text) =>
    cli(['diff', fileOf(base), fileOf(shrunk), '--allow-file', join(folderWith({ 'allowed.txt': text }), 'allowed.txt')]);

  test('takes comments, blank lines, a BOM and CRLF', async () => {
    expect(await withFile(`\uFEFF# Approvals\r\n\r\n  ${SHRUNK}  # a typo in the last commit\r\n`)).toMatchObject({
      code: 0,
      stderr: '',
    });
  });

  test('accepts nothing else, and names the line of an approval that is left over', async () => {
    const result = await withFile(`# ${SHRUNK}\ndatabase/shop/old:removed\n`);
    expect(result).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/allowed.txt:2: database\/shop\/old:removed matches no/),
    });
  });

  test('refuses a line that is no name, and a file that is missing', async () => {
    expect(await withFile(`--allow ${SHRUNK}`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('allowed.txt:1: this is not the name'),
    });
    const missing = await cli(['diff', fileOf(base), fileOf(base), '--allow-file', 'nowhere.txt']);
    expect(missing).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining('nowhere.txt: no such file') });
  });
});

test('the marker of a comment depends on --title alone, which cannot end it', async () => {
  const comment = async (after, title) =>
    (await cli(['diff', fileOf(base), fileOf(after), '--format', 'markdown', '--title', title])).stdout;
  for (const after of [base, shrunk]) {
    expect(await comment(after, 'prod eu')).toMatch(/^### prod eu: [^]*\n<!-- cdk8s-cloud-database diff: prod%20eu -->\n$/);
  }
  expect((await comment(base, 'a --> b')).match(/-->/g)).toHaveLength(1);
});

test('only --first-deployment lets OLD be missing or empty, and NEW never is', async () => {
  const empty = folderWith();
  for (const old of [empty, join(empty, 'dist')]) {
    expect((await cli(['diff', old, fileOf(base)])).code).toBe(2);
    const first = await cli(['diff', old, fileOf(base), '--first-deployment']);
    expect(first).toMatchObject({ code: 0, stdout: expect.stringContaining('database/shop/orders:added') });
  }
  expect((await cli(['diff', fileOf(base), empty, '--first-deployment'])).code).toBe(2);
  expect((await cli(['diff', fileOf(base), fileOf(shrunk), '--first-deployment'])).code).toBe(1);
});

describe('--environments', () => {
  const run = async (before: object, after: object, ...options: string[]) => {
    const folders = [before, after].map((files) =>
      folderWith(Object.fromEntries(Object.entries(files).map(([name, objects]) => [name, Yaml.stringify(...objects)]))),
    );
    const { code, stdout, stderr } = await cli(['diff', ...folders, '--environments', '--json', ...options]);
    const stopping =
      code === 2 ? [] : JSON.parse(stdout).findings.filter(({ severity, allowed }) => severity === 'danger' && !allowed);
    return { code, stderr, ids: [...new Set(stopping.map(({ id }) => id))] };
  };

  test('compares each subfolder or file by itself, and an approval holds for one', async () => {
    const [before, after] = [base, shrunk].map((objects) => ({ 'prod/shop.yaml': objects, '0001-staging.k8s.yaml': objects }));
    expect((await run(before, after)).ids).toEqual([`prod/${SHRUNK}`, `staging/${SHRUNK}`]);
    expect(await run(before, after, '--allow', `staging/${SHRUNK}`)).toMatchObject({ code: 1, ids: [`prod/${SHRUNK}`] });
  });

  test('an environment that goes is removed, and a new one needs --first-deployment', async () => {
    const [one, two] = [{ 'prod.yaml': base }, { 'prod.yaml': base, 'staging.yaml': base }];
    expect((await run(two, one)).ids).toContain('staging/database/shop/orders:removed');
    expect(await run(one, two)).toMatchObject({ code: 2, stderr: expect.stringContaining('no environment staging') });
    expect((await run(one, two, '--first-deployment')).code).toBe(0);
  });
});
