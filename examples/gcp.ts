// A highly available MySQL with a read replica on Google Cloud, in the cluster's network.
import { App, Chart, Size } from 'cdk8s';
import { Cloud, Database, Engine, Network, Weekday } from 'cdk8s-cloud-database';

const app = new App();
const chart = new Chart(app, 'shop', { namespace: 'shop' });

new Database(chart, 'orders', {
  cloud: Cloud.gcp({ environment: 'prod', project: 'shop-prod', region: 'europe-west1' }),
  engine: Engine.mysql('8.4'),
  network: Network.fromGcp({ name: 'gke' }),
  highAvailability: true,
  readReplicas: 1,
  storage: Size.gibibytes(50),
  maxStorage: Size.gibibytes(500),
  maintenanceWindow: { day: Weekday.SUNDAY, hour: 3 },
});

app.synth();
