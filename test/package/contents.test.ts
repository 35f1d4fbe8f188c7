import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isInterfaceType } from '@jsii/spec';
import { loadAssembly, ownTypes, ROOT } from '../../scripts/assembly';
import { run, TARBALL } from './shell';

const files = run(ROOT, ['tar', '-tzf', TARBALL]).trim().split('\n').map(file => file.replace('package/', ''));

test('the tarball is under 2.7 MB', () => {
  expect(statSync(TARBALL).size).toBeLessThan(2.7e6);
});

test('it holds the code, its types, its manual and its licence, and nothing else of ours', () => {
  const others = files.filter(
    (file) => !/^(node_modules\/|lib\/(src|imports)\/.*\.(js|js\.map|d\.ts)$|docs\/.*\.md$|examples\/.*\.ts$)/.test(file),
  );
  expect(others.sort()).toEqual([
    '.jsii', '.jsii.gz', 'API.md', 'CHANGELOG.md', 'CONTRIBUTING.md', 'LICENSE', 'README.md', 'package.json',
  ]);
});

test('it holds every file that the README links to', () => {
  const links = [...readFileSync(join(ROOT, 'README.md'), 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) => link);
  expect(links.length).toBeGreaterThan(20);
  expect(links.filter(link => !files.includes(link))).toEqual([]);
});

test('it bundles every package that it needs, and not its peers', () => {
  const { dependencies, peerDependencies } = require('../../package.json');
  const isBundled = name => files.includes(`node_modules/${name}/package.json`);
  expect(Object.keys(dependencies).filter(name => !isBundled(name))).toEqual([]);
  expect(Object.keys(peerDependencies).filter(isBundled)).toEqual([]);
});

test('every optional prop says what its default is', () => {
  const optional = ownTypes(loadAssembly()).filter(isInterfaceType).filter(type => type.datatype)
    .flatMap(type => (type.properties ?? []).filter(prop => prop.optional).map(prop => ({ type, prop })));
  const silent = optional.filter(({ prop }) => /^(undefined)?$/.test(prop.docs?.default ?? ''));

  expect(optional.length).toBeGreaterThan(0);
  expect(silent.map(({ type, prop }) => `${type.name}.${prop.name}`)).toEqual([]);
});
