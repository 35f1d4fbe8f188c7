// node library.js OUTDIR COUNT [BACKEND]: what a user writes, COUNT times.
const { App, Chart } = require('cdk8s');
const library = require('../..');

const [outdir, count, backend = 'ack'] = process.argv.slice(2);
const aws = { environment: 'prod', region: 'us-east-1' };
const gcp = { environment: 'prod', region: 'us-central1', project: 'shop-prod' };
const cloud = {
  ack: () => library.Cloud.aws(aws),
  kcc: () => library.Cloud.gcp(gcp),
  'crossplane-aws': () => library.Cloud.aws({ ...aws, controller: library.AwsController.CROSSPLANE }),
  'crossplane-gcp': () => library.Cloud.gcp({ ...gcp, controller: library.GcpController.CROSSPLANE }),
}[backend]();

const app = new App({ outdir });
let chart;
for (let index = 0; index < Number(count); index++) {
  // cdk8s passes a chart's objects to a function as its arguments, so it cannot write 10,000 databases in one.
  if (index % 1000 === 0) {
    chart = new Chart(app, `shop-${index / 1000}`, { namespace: 'shop' });
  }
  new library.Database(chart, `orders-${index}`, { cloud, engine: library.Engine.postgres('16') });
}
app.synth();
