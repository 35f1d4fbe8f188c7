import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../../scripts/assembly';
import { attempt, run, scratchFolder } from './shell';

const scratch = scratchFolder();
const [spy, list] = ['spy.js', 'loaded.json'].map(file => join(scratch, file));
writeFileSync(spy, `process.on('exit', () =>
  require('node:fs').writeFileSync(${JSON.stringify(list)}, JSON.stringify(Object.keys(require.cache))));`);

/** The file itself, and what was bundled into it. */
function sourcesOf(file: string): string[] {
  const { sources = [] } = existsSync(`${file}.map`) ? JSON.parse(readFileSync(`${file}.map`, 'utf8')) : {};
  return [file, ...sources.map(source => join(dirname(file), source))];
}

function loadedBy(...args: string[]) {
  run(ROOT, ['node', '--require', spy, ...args]);
  const files: string[] = JSON.parse(readFileSync(list, 'utf8')).flatMap(sourcesOf);
  const ours = files.map(file => file.replace(ROOT, '').replace(/^\/lib/, ''));
  const matches = (pattern: RegExp, among = ours) => [...new Set(among.flatMap(file => pattern.exec(file)?.[1] ?? []))].sort();
  return {
    layers: matches(/^\/src\/([^/]+)\//),
    backends: matches(/^\/src\/clouds\/([^/]+\/(ack|config-connector|crossplane))\/index/),
    parts: matches(/^\/src\/clouds\/[^/]+\/(?:ack|config-connector|crossplane)\/(instances|network|cluster)\./),
    classes: matches(/^\/imports\/(.*)\.[jt]s$/),
    data: matches(/^\/src\/(.*)\/(script|rds|cloud-sql)\.generated/),
    packages: matches(/node_modules\/(commander|js-yaml|fastest-levenshtein|aws-ssl-profiles)\//, files),
  };
}

test.each([
  ['ack', 'aws/ack', /services\.k8s\.aws$/],
  ['kcc', 'gcp/config-connector', /\.cnrm\.cloud\.google\.com$/],
  ['crossplane-aws', 'aws/crossplane', /\.aws\.m\.upbound\.io$/],
  ['crossplane-gcp', 'gcp/crossplane', /\.gcp\.m\.upbound\.io$/],
])('a database on %s loads its backend, catalog and script, and no network, Aurora, CA or command', (name, folder, groups) => {
  const { layers, backends, parts, classes, data, packages } = loadedBy('bench/programs/library.js', scratch, '1', name);

  expect(layers).toEqual(['clouds', 'database', 'health', 'jobs', 'util']);
  expect(backends).toEqual([folder]);
  expect(parts).toEqual(['instances']);
  expect(classes.length).toBeGreaterThan(0);
  expect(classes.filter(group => !groups.test(group))).toEqual([]);
  expect(data).toEqual([`clouds/${dirname(folder)}/catalog`, 'jobs/writer']);
  expect(packages).toEqual([]);
});

test('a local database with users loads both scripts, and no catalog or generated class', () => {
  const loaded = loadedBy('bench/programs/library.js', scratch, '1', 'local', 'users');
  expect(loaded).toMatchObject({ backends: [], classes: [], data: ['jobs/users', 'jobs/writer'] });
});

test('requiring the package loads nothing yet', () => {
  expect(Object.values(loadedBy('--eval', "require('.')")).flat()).toEqual([]);
});

test('importing it from an ES module, which reads every export, loads no backend and no generated class', () => {
  const loaded = loadedBy('--input-type=module', '--eval', "import { Database } from './lib/src/index.js';");
  expect(loaded.layers).toContain('database');
  expect(loaded).toMatchObject({ backends: [], classes: [], data: [] });
});

test('a stack trace names our source files', () => {
  const program = "new (require('.').Database)(require('cdk8s').Testing.chart(), 'orders', {})";
  expect(attempt(ROOT, ['node', '--eval', program]).stderr).toMatch(/at new Database \(.*lib\/src\/core\.js:\d+/);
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
