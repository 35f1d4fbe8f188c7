// node floor.js OUTDIR OBJECTS.json: the same objects as bare ApiObjects, which is the least that any cdk8s library can cost.
const { readFileSync } = require('node:fs');
const { ApiObject, App, Chart } = require('cdk8s');

const [outdir, file] = process.argv.slice(2);
const { charts, texts } = JSON.parse(readFileSync(file, 'utf8'));

const app = new App({ outdir });
for (const [id, objects] of Object.entries(charts)) {
  const chart = new Chart(app, id);
  objects.forEach((object, index) => {
    // A program holds one copy of a script, however many Jobs run it.
    for (const container of object.spec?.template?.spec.containers ?? []) {
      container.command = container.command?.map(word => texts[word]);
      container.args = container.args?.map(word => texts[word]);
    }
    new ApiObject(chart, String(index), object);
  });
}
app.synth();
