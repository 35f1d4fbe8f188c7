/** Keeps cdk8s from doing work twice while it renders a chart. */
import { ApiObject, App, Chart, DependencyGraph } from 'cdk8s';
import { Manifest } from './manifest';
import { Slot } from './slot';

interface Synthesis {
  isRunning: boolean;
}

const SYNTHESIS = new Slot<Synthesis>('synthesis');

/** An app with a `synth` of its own may do anything between two charts, so its synthesis never counts as running. */
function synthesisOf(app: App): Synthesis {
  return SYNTHESIS.ensure(app, () => {
    const synthesis = { isRunning: false };
    const noted = <Result>(run: () => Result) => (): Result => {
      synthesis.isRunning = true;
      try {
        return run.call(app);
      } finally {
        synthesis.isRunning = false;
      }
    };
    if (app.synth === App.prototype.synth && app.synthYaml === App.prototype.synthYaml) {
      Object.assign(app, { synth: noted(app.synth), synthYaml: noted(app.synthYaml) });
    }
    return synthesis;
  });
}

/** What has been rendered during the chart's present `toJson`. At any other time the program may still change an object. */
export interface Pass {
  /** What each object's `toJson` gave. */
  finished?: Map<ApiObject, Manifest>;
  /** The objects whose names end in a hash, before their checksums. */
  rendered?: Map<ApiObject, Manifest>;
}

const PASS = new Slot<Pass>('render-pass');

export function finishedJson(object: ApiObject): Manifest {
  const finished = PASS.get(object.chart)?.finished;
  const json: Manifest = finished?.get(object) ?? object.toJson();
  finished?.set(object, json);
  return json;
}

/**
 * `App.synth` validates the app and resolves its dependencies. Then each chart's `toJson` does both again for the whole app,
 * which takes quadratic time. This skips that, as cdk8s itself does where it writes a folder for each chart.
 *
 * @see https://github.com/cdk8s-team/cdk8s-core/blob/v2.70.106/src/app.ts
 */
function withoutValidation(chart: Chart): Manifest[] {
  return new DependencyGraph(chart.node).topology().filter(ApiObject.isApiObject)
    .filter((object) => object.chart === chart).map(finishedJson);
}

/** The first call takes over the chart's `toJson`. One that the program has written still runs. */
export function passOf(chart: Chart): Pass {
  return PASS.ensure(chart, () => {
    const pass: Pass = {};
    const { toJson } = chart;
    const synthesis = synthesisOf(App.of(chart));
    chart.toJson = (): Manifest[] => {
      [pass.finished, pass.rendered] = [new Map(), new Map()];
      try {
        return synthesis.isRunning && toJson === Chart.prototype.toJson ? withoutValidation(chart) : toJson.call(chart);
      } finally {
        pass.finished = pass.rendered = undefined;
      }
    };
    return pass;
  });
}
