// PostgreSQL on AWS, in the cluster's VPC, bound to a Deployment.
import { ApiObject, App, Chart } from 'cdk8s';
import { Cloud, Database, DatabaseSize, Engine, Network } from 'cdk8s-cloud-database';

const app = new App();
const chart = new Chart(app, 'shop', { namespace: 'shop' });

const db = new Database(chart, 'orders', {
  cloud: Cloud.aws({ environment: 'prod', region: 'us-east-1' }),
  engine: Engine.postgres('16'),
  size: DatabaseSize.MEDIUM,
  network: Network.fromAws({ vpcId: 'vpc-0a1b2c3d', subnetIds: ['subnet-0a1b2c3d', 'subnet-4e5f6a7b'], cidr: '10.0.0.0/16' }),
});

const labels = { app: 'shop' };
const deployment = new ApiObject(chart, 'web', {
  apiVersion: 'apps/v1',
  kind: 'Deployment',
  metadata: { name: 'web' },
  spec: {
    selector: { matchLabels: labels },
    template: { metadata: { labels }, spec: { containers: [{ name: 'web', image: 'registry.example.com/shop:1.0.0' }] } },
  },
});
db.bindTo(deployment);

app.synth();
