// One program for a laptop, a pull request's preview and production. Only where the database runs, and its data, differ.
//
//   kubectl delete job -n shop -l cdk8s-cloud-database/phase=migration   # kubectl cannot edit the last release's Job
//   npx tsx environments.ts && kubectl apply -f dist/laptop.k8s.yaml
import { ApiObject, App, Chart, Size } from 'cdk8s';
import {
  Cloud, Database, DatabaseProps, DatabaseSize, Engine, Network, RemovalPolicy, SqlAccess,
} from 'cdk8s-cloud-database';

const app = new App();
const image = 'registry.example.com/shop:1.0.0';
const engine = Engine.postgres('17');

function shop(id: string, namespace: string, hosting: Omit<DatabaseProps, 'engine'>) {
  const chart = new Chart(app, id, { namespace });
  const db = new Database(chart, 'orders', {
    engine,
    extensions: ['pg_trgm'],
    ...hosting,
  });

  const migration = new ApiObject(chart, 'migrate', {
    apiVersion: 'batch/v1',
    kind: 'Job',
    metadata: { name: 'migrate' },
    spec: { template: { spec: { restartPolicy: 'Never', containers: [{ name: 'migrate', image, args: ['migrate'] }] } } },
  });
  const labels = { app: 'web' };
  const web = new ApiObject(chart, 'web', {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name: 'web' },
    spec: {
      selector: { matchLabels: labels },
      template: { metadata: { labels }, spec: { containers: [{ name: 'web', image }] } },
    },
  });

  const migrator = db.addUser('migrator', { access: SqlAccess.OWNER });
  migrator.addMigration(migration, { before: [web] });
  db.addUser('web', { access: SqlAccess.READ_WRITE }).bindTo(web);
  return { chart, migrator, web };
}

// The data outlives the pod and the manifests.
const laptop = shop('laptop', 'shop', { cloud: Cloud.local() });
laptop.migrator.addSeed({
  sql: ["INSERT INTO customers (name, email) VALUES ('Demo', 'demo@example.com');"],
  before: [laptop.web],
});

// Nothing is left when the pull request closes.
const preview = shop('preview', `shop-pr-${process.env.PULL_REQUEST ?? 1}`, {
  cloud: Cloud.local(),
  size: DatabaseSize.MICRO,
  storage: Size.gibibytes(2),
  removalPolicy: RemovalPolicy.DESTROY,
});

// It starts as a masked copy of staging, whose program has put a reader's login into the secret store.
new ApiObject(preview.chart, 'staging-reader', {
  apiVersion: 'external-secrets.io/v1',
  kind: 'ExternalSecret',
  metadata: { name: 'staging-reader' },
  spec: {
    secretStoreRef: { kind: 'ClusterSecretStore', name: 'secrets-manager' },
    dataFrom: [{ extract: { key: 'staging/previews' } }],
  },
});
preview.migrator.copyFrom(Database.fromSecret(preview.chart, 'staging', { secretName: 'staging-reader', engine }), {
  mask: ["UPDATE customers SET name = 'Customer ' || id, email = id || '@example.com';"],
  before: [preview.web],
});

shop('production', 'shop', {
  cloud: Cloud.aws({ environment: 'prod', region: 'us-east-1' }),
  network: Network.fromAws({ vpcId: 'vpc-0a1b2c3d', subnetIds: ['subnet-0a1b2c3d', 'subnet-4e5f6a7b'], cidr: '10.0.0.0/16' }),
  size: DatabaseSize.MEDIUM,
  highAvailability: true,
  secretStore: { name: 'secrets-manager', key: 'prod/shop/orders' },
});

app.synth();
