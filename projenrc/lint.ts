import { cdk, JsonFile } from 'projen';

/** ESLint, whose rules are in eslint.config.mjs, and the type checker. */
export function addLint(project: cdk.JsiiProject): void {
  project.addDevDeps('eslint@^9', 'typescript-eslint@^8', '@stylistic/eslint-plugin@^5');

  project.addTask('eslint', {
    description: 'Lint the given files, or all of them',
    steps: [{ execArgs: ['eslint', '--max-warnings=0'], receiveArgs: true }],
  });
  project.addTask('typecheck', {
    description: 'Type-check the source, incrementally',
    execArgs: ['tsc', '--noEmit', '--incremental', '--tsBuildInfoFile', '.cache/src.tsbuildinfo'],
  });

  // Examples and tests import the package by its name, as users do, and get the source.
  const paths = { [project.name]: ['../src/index.ts'] };
  project.tsconfigDev.file.addOverride('compilerOptions.paths', paths);
  project.tsconfigDev.file.addOverride('compilerOptions.types', ['node', 'jest']);
  project.tsconfigDev.file.addOverride('compilerOptions.noImplicitAny', false);
  new JsonFile(project, 'examples/tsconfig.json', {
    obj: { extends: '../tsconfig.json', compilerOptions: { noEmit: true, rootDir: '..', paths }, include: ['**/*.ts'] },
  });
}
