import { Duration, Yaml } from 'cdk8s';
import { Database, Engine, SqlAccess } from 'cdk8s-cloud-database';
import { ALL, CLOUDS } from '../../releases/corpus/clouds';
import { captureWarnings, newChart } from '../../support/synth';

captureWarnings();

// The scripts and the CA would add as much again, if each database had its own.
test.each(ALL)('on %s each further default database adds less than 28 kB to a chart', (backend) => {
  const bytesOf = (count: number) => {
    const chart = newChart();
    for (let index = 0; index < count; index++) {
      new Database(chart, `order${index}`, { cloud: CLOUDS[backend], engine: Engine.postgres('16') });
    }
    return Buffer.byteLength(Yaml.stringify(...chart.toJson()));
  };
  const [one, two] = [1, 2].map(bytesOf);
  expect(two - one).toBeLessThan(28_000);
});

test('a chart that runs every script has no ConfigMap that is too large for kubectl apply', () => {
  const chart = newChart();
  const databases = [Engine.postgres('17'), Engine.postgres('17'), Engine.mysql('8.4')].map((engine, index) => {
    const database = new Database(chart, `order${index}`, { cloud: CLOUDS[ALL[index]], engine });
    const owner = database.addUser('migrator', { access: SqlAccess.OWNER, rotateEvery: Duration.days(30) });
    owner.addSeed({ sql: ['SELECT 1;'] });
    return database;
  });
  databases[0].addPooler();
  const objects = chart.toJson();
  const configMaps = objects.filter(({ metadata }) => metadata.name.includes('-scripts-'));
  expect(Math.max(...configMaps.map((each) => JSON.stringify(each).length))).toBeLessThan(250 * 1024);
  for (const { spec } of objects.filter(({ kind }) => kind === 'Job')) {
    const mounted = spec.template.spec.volumes.find(({ name }) => name === 'scripts').configMap.name;
    const files = [...JSON.stringify(spec).matchAll(/"\/scripts\/([^"]+)"/g)].map(([, file]) => file);
    expect(Object.keys(configMaps.find(({ metadata }) => metadata.name === mounted).data)).toEqual(expect.arrayContaining(files));
  }
});
