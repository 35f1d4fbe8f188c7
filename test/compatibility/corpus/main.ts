// Prints the YAML of every program, by name. Programs may be added here; a recorded one is never edited.
import { App, Chart } from 'cdk8s';
import { awsPrograms } from './aws';
import { gcpPrograms } from './gcp';
import { platformPrograms } from './platform';
import { portablePrograms } from './portable';

const programs = { ...portablePrograms, ...awsPrograms, ...gcpPrograms, ...platformPrograms };

const output = Object.entries(programs).map(([name, program]) => {
  const app = new App();
  program(new Chart(app, 'shop', { namespace: 'shop' }));
  return [name, app.synthYaml()];
});
process.stdout.write(JSON.stringify(Object.fromEntries(output)));
