// A platform team offers databases on both clouds, and an app claims one.
import { App, Chart } from 'cdk8s';
import { Cloud, DatabaseClaim, DatabasePlatform, DatabaseSize, Engine, Network } from 'cdk8s-cloud-database';

const app = new App();
const group = 'platform.example.com';

new DatabasePlatform(new Chart(app, 'platform'), 'databases', {
  group,
  defaultOffering: 'aws',
  offerings: [
    {
      cloud: Cloud.aws({ environment: 'prod', region: 'us-east-1' }),
      network: Network.fromAws({ vpcId: 'vpc-0a1b2c3d', subnetIds: ['subnet-0a1b2c3d', 'subnet-4e5f6a7b'], cidr: '10.0.0.0/16' }),
    },
    {
      cloud: Cloud.gcp({ environment: 'prod', project: 'shop-prod', region: 'europe-west1' }),
      network: Network.fromGcp({ name: 'gke' }),
    },
  ],
});

const shop = new Chart(app, 'shop', { namespace: 'shop' });
new DatabaseClaim(shop, 'orders', { group, engine: Engine.postgres('16'), size: DatabaseSize.MEDIUM });

app.synth();
