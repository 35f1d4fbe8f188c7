import { cdk, javascript, release, typescript } from 'projen';
import { addDependencies } from './projenrc/dependencies';
import { addGenerators } from './projenrc/generators';
import { addLint } from './projenrc/lint';
import { configurePackage } from './projenrc/package';
import { addTests } from './projenrc/tests';
import { addWorkflows } from './projenrc/workflows';

const name = 'cdk8s-cloud-database';

// jsii needs a repository address, and there is no public one yet. Change it here when there is: npm's provenance checks it.
const repository = `example.com/${name}/${name}`;

const project = new cdk.JsiiProject({
  name,
  description: 'Managed PostgreSQL and MySQL on AWS and Google Cloud for cdk8s, through ACK, Config Connector or Crossplane',
  keywords: ['cdk8s', 'kubernetes', 'postgresql', 'mysql', 'rds', 'cloud-sql', 'ack', 'config-connector', 'crossplane'],
  author: `The ${name} authors`,
  authorAddress: `https://${repository}`,
  authorOrganization: true,
  repositoryUrl: `https://${repository}.git`,
  license: 'Apache-2.0',
  copyrightPeriod: '2026',
  defaultReleaseBranch: 'main',
  majorVersion: 3, // The changelog's next version. Without a tag to count from, the first release would be 0.0.0.
  packageManager: javascript.NodePackageManager.NPM,
  minNodeVersion: '20.16.0',
  workflowNodeVersion: '24',
  npmProvenance: true,
  releaseTrigger: release.ReleaseTrigger.workflowDispatch(),
  bumpPackage: 'commit-and-tag-version@^12', // the last that runs on Node.js 20
  projenrcTs: true,
  projenrcTsOptions: { runner: typescript.TypeScriptRunner.tsx() },
  projenVersion: '~0.104.9',
  compressAssembly: true,
  jsiiVersion: '~5.9.0',
  typescriptVersion: '~5.9.0',

  peerDeps: ['cdk8s@^2.70.0', 'constructs@^10.3.0'],
  peerDependencyOptions: { pinnedDevDependency: false },
  devDeps: ['@jsii/spec', '@types/node@^20', 'cdk8s', 'cdk8s-cli', 'constructs', 'esbuild', 'tsx', 'yaml@^2'],

  // The root is the top level, so that jsii compiles imports/ beside src/.
  entrypoint: 'lib/src/index.js',
  bin: { [name]: 'lib/src/cli/main.js' },
  tsconfig: { include: ['imports/**/*.ts'], compilerOptions: { rootDir: '.', types: ['node'] } },

  // Set up in projenrc/ instead.
  jest: false,
  eslint: false,
  docgen: false,

  sampleCode: false,
  npmignoreEnabled: false,
  depsUpgrade: false,
  pullRequestTemplate: false,
  githubOptions: { mergify: false, pullRequestLint: false },
  buildWorkflowOptions: { mutableBuild: false },
  gitignore: ['/.cache/'],
});

configurePackage(project);
addDependencies(project);
addGenerators(project);
addLint(project);
addTests(project);
addWorkflows(project);

project.synth();
