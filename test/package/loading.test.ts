import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from './shell';
import { ROOT } from '../../scripts/assembly';

const LOADED = "console.log(Object.keys(require.cache).filter(file => file.includes('/lib/imports/')).length);";

test.each([
  ['requiring the package', 'commonjs', "require('.');", 0],
  ['using one class', 'commonjs', "require('.').ackRds.DbInstance;", 1],
  ['importing it from an ES module, which reads every export', 'module', `import { ackRds, Database } from './lib/src/index.js';
    import { createRequire } from 'node:module';
    const require = createRequire(process.cwd());`, 0],
])('%s loads only the generated namespaces that are used', (_, type, program, count) => {
  expect(attempt(ROOT, ['node', `--input-type=${type}`, '--eval', program + LOADED]).stdout).toBe(`${count}\n`);
});

test("the library's bundle holds none of the command", () => {
  const bundles = ['index.js', 'cli/index.js'].map(file => readFileSync(join(ROOT, 'lib', 'src', file), 'utf8'));
  expect(bundles.map(text => text.includes('function readSources('))).toEqual([false, true]);
});

test('a stack trace names our source files', () => {
  const program = "new (require('.').Database)(require('cdk8s').Testing.chart(), 'orders', {})";
  expect(attempt(ROOT, ['node', '--eval', program]).stderr).toMatch(/at new Database \(.*lib\/src\/index\.js:\d+/);
  // tsx and ts-node read source maps too.
  const { stderr } = attempt(ROOT, ['node', '--enable-source-maps', '--eval', program]);
  expect(stderr).toMatch(/at .*throwIfAny \(.*src\/util\/problems\.ts:\d+[^]*src\/database\/database\.ts:\d+/);
});

test('every class keeps its name', () => {
  const program = `const classes = Object.entries(require('.')).filter(([, value]) => typeof value === 'function');
    console.log(classes.length > 0, classes.filter(([name, value]) => value.name !== name));`;
  expect(attempt(ROOT, ['node', '--eval', program]).stdout).toBe('true []\n');
});

test('a class that a method returns is the exported one, with its mark for jsii', () => {
  const program = `const library = require('.');
    const props = { cloud: library.Cloud.local(), engine: library.Engine.postgres('17') };
    const db = new library.Database(require('cdk8s').Testing.chart(), 'orders', props);
    const user = db.addDatabase('more').addUser('web', { access: library.SqlAccess.OWNER });
    console.log(user instanceof library.DatabaseUser, user.constructor[Symbol.for('jsii.rtti')].fqn);`;
  expect(attempt(ROOT, ['node', '--eval', program]).stdout).toBe('true cdk8s-cloud-database.DatabaseUser\n');
});

test('the exports map keeps the source private', () => {
  const load = (path: string) => attempt(ROOT, ['node', '--eval', `require('cdk8s-cloud-database/${path}')`]);
  expect(load('lib/src/util/names').stderr).toContain('ERR_PACKAGE_PATH_NOT_EXPORTED');
  expect(['package.json', 'lib/imports/rds.services.k8s.aws'].map(path => load(path).status)).toEqual([0, 0]);
});
