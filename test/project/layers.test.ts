import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { Linter } from 'eslint';
import { parser } from 'typescript-eslint';

const root = join(__dirname, '..', '..');

function complaints(file, code) {
  const config = {
    files: ['**/*.ts'],
    languageOptions: { parser },
    plugins: { project: { rules: { layers: require('../../scripts/layers') } } },
    rules: { 'project/layers': 2 as const },
  };
  return new Linter({ cwd: root }).verify(code, config, join(root, file)).map(({ message }) => message);
}

test.each([
  ['src/plan/a.ts', "import { a } from '../backends/ack';", 'plan may not import backends'],
  ['src/plan/a.ts', "import { Construct } from 'constructs';", 'plan may not import the package constructs'],
  ['src/plan/a.ts', "import { a } from '..';", 'plan may not import index'],
  ['src/plan/a.ts', "export * from '../../imports/a';", 'plan may not import imports'],
  ['src/health/a.ts', "import type { A } from '../options';", 'health may not import options'],
  ['src/backends/ack/a.ts', "const a = require('../../constructs/a');", 'backends may not import constructs'],
  ['src/constructs/a.ts', "void import('../cli/main');", 'constructs may not import cli'],
  ['src/connection/a.ts', "import { a } from '../backends/kind';", 'connection may take only types from backends'],
  ['src/helpers/a.ts', '', 'src/helpers is not a layer: add it to scripts/layers.js'],
])('%s may not say %s', (file, code, message) => {
  expect(complaints(file, code)).toEqual([message]);
});

test.each([
  ['src/plan/aws/a.ts', "import { a } from '../names'; import { b } from '../../options';"],
  ['src/backends/ack/a.ts', "import { a } from '../../../imports/a';"],
  ['src/connection/a.ts', "import type { A } from '../backends/kind';"],
  ['src/index.ts', "export * from './delivery';"],
])('%s may say %s', (file, code) => {
  expect(complaints(file, code)).toEqual([]);
});

test("the project's own configuration applies the rule", () => {
  const eslint = [join(root, 'node_modules/eslint/bin/eslint.js'), '--stdin', '--stdin-filename', 'src/plan/types.ts'];
  const input = "import '../cli/main';\n";
  const { status, stdout } = spawnSync(process.execPath, eslint, { cwd: root, input, encoding: 'utf8' });
  expect(stdout).toContain('plan may not import cli');
  expect(status).toBe(1);
});
