import { cdk } from 'projen';

/** What the npm package holds, and how the examples use it. */
export function configurePackage(project: cdk.JsiiProject): void {
  project.package.addField('files', ['lib/**/*.js', 'lib/**/*.d.ts', '.jsii']);

  project.addTask('examples', {
    description: 'Synthesize each program in examples/ into its own folder under dist/examples/',
    steps: [{ execArgs: ['tsx', 'scripts/examples.ts'], receiveArgs: true }],
  });
}
