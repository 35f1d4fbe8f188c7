import { cdk } from 'projen';

/** How the package is built, what it holds, and the programs that use it. */
export function configurePackage(project: cdk.JsiiProject): void {
  project.package.addField('files', [
    'lib/**/*.js',
    'lib/src/index.js.map',
    'lib/**/*.d.ts',
    '.jsii',
    '.jsii.gz',
    'API.md',
    'CHANGELOG.md',
    'CONTRIBUTING.md',
    'docs',
    'examples/*.ts',
  ]);
  project.package.addField('exports', {
    '.': { types: './lib/src/index.d.ts', default: './lib/src/index.js' },
    './lib/imports/*.js': './lib/imports/*.js',
    './lib/imports/*': './lib/imports/*.js',
    './package.json': './package.json',
    './.jsii': './.jsii',
  });
  project.package.setScript('prepare', 'node scripts/prepare.js');
  project.gitignore.exclude('/.jsii.gz');
  project.tasks.addEnvironment('JSII_SILENCE_WARNING_END_OF_LIFE_NODE_VERSION', '20');

  // We develop on the newest peers, and test/package/ tries the oldest.
  const silenced = ['reserved-word', 'metadata/missing-dev-dependency'].map(warning => `--silence-warnings=${warning}`);
  project.compileTask.reset();
  project.compileTask.execArgs(['node', '-e', "fs.rmSync('lib', { recursive: true, force: true })"]);
  project.compileTask.execArgs(['jsii', '--compress-assembly', ...silenced]);
  project.compileTask.execArgs(['tsx', 'scripts/bundle-lib.ts']);

  // A package needs the runtime of the jsii-pacmak that built it, and Maven Central's lags behind npm's.
  project.addDevDeps('jsii-pacmak@~1.140.0');
  addLanguage(project, 'python', { distName: project.name, module: 'cdk8s_cloud_database' });
  addLanguage(project, 'java', { package: 'cdk8s.clouddatabase', maven: { groupId: project.name, artifactId: project.name } });

  // projen takes a release's notes from conventional commits, which ours are not.
  project.tasks.tryFind('bump')!.exec("awk '/^## /{ n++; next } n == 1' CHANGELOG.md > dist/changelog.md");

  // projen's own "compat" compares with npm, where there is no release yet.
  project.tasks.removeTask('compat');

  project.addTask('examples', {
    description: 'Synthesize each program in examples/ into its own folder under dist/examples/',
    steps: [{ execArgs: ['tsx', 'scripts/examples.ts'], receiveArgs: true }],
  });
  project.addTask('bench', {
    description: 'Time whole processes beside bare cdk8s, the last release and aws-cdk',
    steps: [{ spawn: 'compile' }, { execArgs: ['tsx', 'bench/main.ts'], receiveArgs: true }],
  });
  project.addTask('bench:cluster', {
    description: 'Time the start of a local database, and copyFrom beside pg_dump and psql',
    steps: [{ execArgs: ['sh', 'bench/cluster/run.sh'], receiveArgs: true }],
  });
}

/** A language that jsii builds a package for. Only npm's package is published. */
function addLanguage(project: cdk.JsiiProject, language: string, target: object): void {
  project.package.file.addOverride(`jsii.targets.${language}`, target);
  project.tasks.tryFind('package-all')!.spawn(project.addTask(`package:${language}`, {
    description: `Build the ${language} package into dist/${language}/`,
    execArgs: ['jsii-pacmak', '--target', language],
  }));
}
