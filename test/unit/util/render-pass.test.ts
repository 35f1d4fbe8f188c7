import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ApiObject, App, Chart, Yaml } from 'cdk8s';
import { Database, Engine, SqlAccess } from 'cdk8s-cloud-database';
import { aws, vpc } from '../../support/synth';

let outdir;
beforeEach(() => {
  outdir = mkdtempSync(join(tmpdir(), 'charts-'));
});
afterEach(() => rmSync(outdir, { recursive: true }));

const configMap = (scope, name) => new ApiObject(scope, name, { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name } });

/** Each chart has an object that depends on a database that is made after it. */
function program(count, { app = new App({ outdir }), ChartClass = Chart } = {}) {
  const validate = jest.fn(() => [] as string[]);
  app.node.addValidation({ validate });
  const charts = Array.from({ length: count }, (_, index) => {
    const chart = new ChartClass(app, `team-${index}`, { namespace: `team-${index}` });
    const last = configMap(chart, 'last');
    const db = new Database(chart, 'orders', { cloud: aws, network: vpc, engine: Engine.postgres('17') });
    db.addUser('web', { access: SqlAccess.READ_WRITE });
    last.addDependency(db);
    return chart;
  });
  return { app, charts, validate };
}

test.each(['synth', 'synthYaml'])('%s validates the app once, however many charts have a database', (method) => {
  const { app, validate } = program(5);
  app[method]();
  expect(validate).toHaveBeenCalledTimes(1);
});

test('the output is what cdk8s writes by itself, with dependencies and a chart inside a chart', () => {
  const [ours, theirs] = [program(2), program(2)];
  [ours, theirs].forEach(({ charts }) => configMap(new Chart(charts[0], 'inner'), 'inner'));
  // This orders the charts.
  theirs.charts[0].toJson();
  const text = ours.app.synthYaml();
  expect(text).toBe(Yaml.stringify(...theirs.app.charts.flatMap((chart) => chart.toJson())));
  expect(text.match(/name: (inner|last)\n/g)).toEqual(['name: inner\n', 'name: last\n', 'name: last\n']);
  expect(text.endsWith('name: last\n  namespace: team-1\n')).toBe(true);
});

test("a chart's toJson still validates after a synthesis, also one that has failed", () => {
  const { app, charts, validate } = program(1);
  validate.mockReturnValue(['not so']);
  expect(() => app.synth()).toThrow('not so');
  expect(() => charts[0].toJson()).toThrow('not so');
});

test("a chart's own toJson is used", () => {
  class Filtered extends Chart {
    toJson() {
      return super.toJson().filter(({ kind }) => kind === 'DBInstance');
    }
  }
  expect(program(1, { ChartClass: Filtered }).app.synthYaml().match(/^kind: .*/gm)).toEqual(['kind: DBInstance']);
});

test("an app's own synth may read a chart first", () => {
  class Reading extends App {
    synth() {
      this.charts[0].toJson();
    }
  }
  const { app, validate } = program(1, { app: new Reading({ outdir }) });
  validate.mockReturnValue(['not so']);
  expect(() => app.synth()).toThrow('not so');
});
