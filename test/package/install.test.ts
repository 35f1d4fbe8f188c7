import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/assembly';
import { crdPaths } from '../../scripts/crds';
import { run, scratchFolder, TARBALL, tool } from './shell';
import { copyTwin, expectedOutput, synthesized } from './twins';

const { name, peerDependencies } = require('../../package.json');
const scratch = scratchFolder();
const expected = expectedOutput(scratch);

function folderNamed(folder: string): string {
  mkdirSync(join(scratch, folder));
  return join(scratch, folder);
}

describe('in an app made by "cdk8s init typescript-app"', () => {
  const app = folderNamed('app');

  beforeAll(() => {
    // The template ends by importing Kubernetes' own classes from GitHub. A local CRD keeps the test to the npm registry.
    run(app, [tool('cdk8s'), 'init', 'typescript-app'], { CDK8S_SPEC: crdPaths(/fieldexports/)[0] });
    copyTwin('main.ts', app);
    run(app, ['rm', 'main.test.ts', 'main.js', 'main.d.ts']);
  });
  afterEach(() => run(app, ['npm', 'uninstall', name]));

  test.each([
    ['the tarball', TARBALL],
    ['a git URL', `git+file://${ROOT}`], // the last commit, not the work tree
  ])('it installs from %s, and "cdk8s synth" and the command work', (_, source) => {
    run(app, ['npm', 'install', source]);

    expect(synthesized(app, ['npx', 'cdk8s', 'synth'])).toBe(expected);
    expect(JSON.parse(run(app, ['npx', name, 'diff', 'dist', 'dist', '--json'])).verdict).toBe('unchanged');
    run(app, ['npx', 'tsc', '--noEmit']);
  });
});

describe('in a package of ES modules, with the oldest peers that we allow', () => {
  const app = folderNamed('esm');

  beforeAll(() => {
    const oldest = Object.entries<string>(peerDependencies).map(([peer, range]) => `${peer}@${range.replace('^', '')}`);
    writeFileSync(join(app, 'package.json'), JSON.stringify({ type: 'module' }));
    run(app, ['npm', 'install', TARBALL, ...oldest]);
  });

  test('Node.js finds the named imports', () => {
    copyTwin('main.ts', app, 'main.js');
    expect(synthesized(app, ['node', 'main.js'])).toBe(expected);
  });

  test.each(['main.mts', 'main.cts'])('tsx runs %s', (file) => {
    copyTwin('main.ts', app, file);
    expect(synthesized(app, [tool('tsx'), file])).toBe(expected);
  });

  test('it exports what src/index.ts does', () => {
    const source = Object.keys(require('../../src')).sort();
    const script = `import * as all from '${name}'; console.log(JSON.stringify(Object.keys(all).filter(key => all[key])))`;
    const found = JSON.parse(run(app, ['node', '--input-type=module', '--eval', script]));
    expect(found.filter(key => !['default', '__esModule', 'module.exports'].includes(key))).toEqual(source);
  });
});
