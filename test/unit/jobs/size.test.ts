import { Yaml } from 'cdk8s';
import { Database, Engine } from 'cdk8s-cloud-database';
import { ALL, CLOUDS } from '../../releases/corpus/clouds';
import { captureWarnings, newChart } from '../../support/synth';

captureWarnings();

// The scripts and the CA would add as much again, if each database had its own.
test.each(ALL)('on %s each further default database adds less than 34 kB to a chart', (backend) => {
  const bytesOf = (count: number) => {
    const chart = newChart();
    for (let index = 0; index < count; index++) {
      new Database(chart, `order${index}`, { cloud: CLOUDS[backend], engine: Engine.postgres('16') });
    }
    return Buffer.byteLength(Yaml.stringify(...chart.toJson()));
  };
  const [one, two] = [1, 2].map(bytesOf);
  expect(two - one).toBeLessThan(34_000);
});
