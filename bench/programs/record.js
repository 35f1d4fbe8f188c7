// Preloaded into library.js, this writes the objects for floor.js in place of the YAML.
const { writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { App } = require('cdk8s');

App.prototype.synth = function () {
  const texts = [];
  const indexes = new Map();
  const indexOf = (word) => {
    if (!indexes.has(word)) {
      indexes.set(word, texts.push(word) - 1);
    }
    return indexes.get(word);
  };

  const charts = Object.fromEntries(this.charts.map(chart => [chart.node.id, chart.toJson()]));
  for (const container of Object.values(charts).flat().flatMap(object => object.spec?.template?.spec.containers ?? [])) {
    container.command = container.command?.map(indexOf);
    container.args = container.args?.map(indexOf);
  }
  writeFileSync(join(this.outdir, 'objects.json'), JSON.stringify({ charts, texts }));
};
