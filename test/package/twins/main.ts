import { ApiObject, App, Chart, Duration, JsonPatch, Size } from 'cdk8s';
import {
  Cloud, Credentials, Database, DatabaseClaim, DatabasePlatform, DatabaseSize, Engine, Network, Peer, RemovalPolicy, ackRds,
} from 'cdk8s-cloud-database';

const app = new App();
const chart = new Chart(app, 'shop', { namespace: 'shop' });
const aws = Cloud.aws({ environment: 'prod', region: 'us-east-1' });
const gcp = Cloud.gcp({ environment: 'prod', region: 'us-central1', project: 'shop-prod' });

const orders = new Database(chart, 'orders', {
  cloud: aws,
  engine: Engine.postgres('16'),
  network: new Network(chart, 'shared', { cloud: aws }),
  size: DatabaseSize.MEDIUM,
  storage: Size.gibibytes(100),
  backupRetention: Duration.days(14),
  tags: { team: 'shop' },
  aws: { allowFrom: [Peer.cidr('10.0.0.0/16')] },
});
ApiObject.of(orders).addJsonPatch(JsonPatch.add('/spec/caCertificateIdentifier', 'rds-ca-ecc384-g1'));

const web = new ApiObject(chart, 'web', { apiVersion: 'v1', kind: 'Pod' });
web.addJsonPatch(JsonPatch.add('/spec', { containers: [{ image: 'shop', name: 'web' }] }));
orders.bindTo(web, { prefix: 'ORDERS_' });

new Database(chart, 'stock', {
  cloud: gcp,
  engine: Engine.mysql('8.4'),
  network: Network.fromGcp({ name: 'default' }),
  credentials: Credentials.fromSecret('stock-password'),
  removalPolicy: RemovalPolicy.DESTROY,
});

new DatabasePlatform(chart, 'platform', { group: 'platform.example.com', offerings: [{ cloud: aws }] });
new DatabaseClaim(chart, 'reviews', { group: 'platform.example.com', engine: Engine.postgres('16') });

new ackRds.DbSubnetGroup(chart, 'raw', { spec: { name: 'raw', description: 'A generated class' } });

app.synth();
