// An exporter that reads one bucket and logs in to its database without a password; and the same rights as a claim.
import { App, Chart } from 'cdk8s';
import {
  Access,
  Cloud,
  Database,
  Engine,
  Network,
  ObjectAccess,
  WorkloadIdentity,
  WorkloadIdentityClaim,
  WorkloadIdentityPlatform,
} from 'cdk8s-cloud-database';

const app = new App();
const cloud = Cloud.gcp({ environment: 'prod', project: 'shop-prod', region: 'europe-west1' });

const shop = new Chart(app, 'shop', { namespace: 'shop' });
const db = new Database(shop, 'orders', {
  cloud,
  engine: Engine.postgres('16'),
  network: Network.fromGcp({ name: 'gke' }),
  iamAuthentication: true,
});
new WorkloadIdentity(shop, 'exporter', {
  cloud,
  cluster: 'prod',
  serviceAccount: 'exporter',
  access: [Access.objectRead('shop-prod-reports'), Access.databaseConnect(db)],
});

const { group } = new WorkloadIdentityPlatform(new Chart(app, 'platform'), 'identities', {
  group: 'platform.example.com',
  cloud,
  cluster: 'prod',
  buckets: [{ name: 'reports', bucketName: 'shop-prod-reports' }],
});
new WorkloadIdentityClaim(new Chart(app, 'billing', { namespace: 'billing' }), 'invoices', {
  group,
  serviceAccount: 'invoices',
  access: [ObjectAccess.READ],
});

app.synth();
