// Prints the YAML of every program, by name. Programs may be added to the corpus, but a released one is never edited.
import { App, Chart } from 'cdk8s';
import { aws } from './aws';
import { gcp } from './gcp';
import { identity } from './identity';
import { operations } from './operations';
import { platform } from './platform';
import { portable } from './portable';

const output: Record<string, string> = {};
for (const [name, program] of Object.entries({ ...portable, ...aws, ...gcp, ...platform, ...operations, ...identity })) {
  const app = new App();
  try {
    program(new Chart(app, 'shop', { namespace: 'shop' }));
    output[name] = app.synthYaml();
  } catch (error) {
    console.error(`the program ${name} no longer works: ${error}`);
    process.exitCode = 1;
  }
}
process.stdout.write(JSON.stringify(output));
