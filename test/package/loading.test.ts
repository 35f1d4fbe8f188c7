import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/assembly';
import { run, scratchFolder } from './shell';

const scratch = scratchFolder();

/** Has V8 list what ran. A bundled module is a function named after its file, and any other has a file of its own. */
const SPY = `
  const session = new (require('node:inspector').Session)();
  session.connect();
  session.post('Profiler.enable');
  session.post('Profiler.startPreciseCoverage', { callCount: true });
  process.on('exit', () => session.post('Profiler.takePreciseCoverage', (_, { result }) => {
    const ran = script => script.functions.filter(({ ranges }) => ranges[0].count > 0).map(({ functionName }) => functionName);
    const names = result.flatMap(script => [script.url, ...ran(script).filter(name => name.startsWith('lib/src/'))]);
    require('node:fs').writeFileSync(${JSON.stringify(join(scratch, 'loaded.json'))}, JSON.stringify(names));
  }));`;
writeFileSync(join(scratch, 'spy.js'), SPY);

function loadedBy(...args: string[]) {
  run(ROOT, ['node', '--require', join(scratch, 'spy.js'), ...args]);
  const names: string[] = JSON.parse(readFileSync(join(scratch, 'loaded.json'), 'utf8'));
  const matches = (pattern: RegExp) => [...new Set(names.flatMap(name => pattern.exec(name)?.[1] ?? []))].sort();
  return {
    layers: matches(/^lib\/src\/([^/]+)\//),
    backends: matches(/^lib\/src\/backends\/([^/]+)\/index/),
    classes: matches(/\/lib\/imports\/(.*)\.js$/),
    packages: matches(/node_modules\/(commander|js-yaml|fastest-levenshtein|ipaddr\.js)\//),
  };
}

test.each([
  ['ack', /services\.k8s\.aws$/],
  ['kcc', /\.cnrm\.cloud\.google\.com$/],
  ['crossplane-aws', /\.aws\.m\.upbound\.io$/],
  ['crossplane-gcp', /\.gcp\.m\.upbound\.io$/],
])('a database on %s loads that backend and its classes, and no command', (backend, groups) => {
  const { layers, backends, classes, packages } = loadedBy('bench/programs/library.js', scratch, '1', backend);

  expect(layers.filter(layer => layer !== 'health')).toEqual(['backends', 'connection', 'constructs', 'options', 'plan']);
  expect(backends.filter(name => name !== 'crossplane')).toEqual([backend]);
  expect(classes.length).toBeGreaterThan(0);
  expect(classes.filter(group => !groups.test(group))).toEqual([]);
  expect(packages).toEqual(backend === 'kcc' || backend === 'crossplane-gcp' ? ['ipaddr.js'] : []);
});

test('requiring the package loads nothing yet', () => {
  expect(loadedBy('--eval', "require('.')")).toEqual({ layers: [], backends: [], classes: [], packages: [] });
});

test('importing it from an ES module, which reads every export, loads no backend and no generated class', () => {
  const loaded = loadedBy('--input-type=module', '--eval', "import { Database } from './lib/src/index.js';");
  expect(loaded.layers).toContain('constructs');
  expect(loaded).toMatchObject({ backends: [], classes: [] });
});
