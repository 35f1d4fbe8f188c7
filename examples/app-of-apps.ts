// One EKS and one GKE cluster, each with a dev and a prod shop, delivered by the Argo CD that runs in it.
//
// Commit dist/. Then, once for each cluster, apply its bootstrap:
//   cdk8s-cloud-database bootstrap aws --cluster eks --workload-identity --bucket acme-reports-dev --bucket acme-reports-prod
//   cdk8s-cloud-database bootstrap gcp --project acme-shop --namespace shop-dev --namespace shop-prod \
//     --workload-identity --bucket acme-reports-dev --bucket acme-reports-prod
// On GKE, install Config Connector's operator. Then hand the cluster to Argo CD:
//   kubectl patch configmap argocd-cm --namespace argocd --patch-file dist/argocd-cm.json
//   kubectl apply -f dist/eks/root
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ApiObject, App, Chart } from 'cdk8s';
import {
  Access, ArgoCd, ArgoCdApplication, Cloud, Controllers, Database, DatabaseGuardrails, DatabaseSize, Engine, INetwork, Installer,
  Network, RemovalPolicy, WorkloadIdentity,
} from 'cdk8s-cloud-database';

const repoUrl = 'https://git.example.com/acme/deploy.git';
const { outdir } = new App();

const environments = {
  dev: { size: DatabaseSize.MICRO, removalPolicy: RemovalPolicy.DESTROY },
  prod: { size: DatabaseSize.MEDIUM, highAvailability: true },
};
type Environment = keyof typeof environments;
const namespaces = Object.keys(environments).map((environment) => `shop-${environment}`);

interface Cluster {
  readonly name: string;
  readonly network: INetwork;
  /** What AWS needs to know. */
  readonly account?: string;
  /** What Config Connector needs to know. */
  readonly namespaces?: string[];
  cloud(environment: Environment): Cloud;
}

const clusters: Cluster[] = [
  {
    name: 'eks',
    account: '123456789012',
    network: Network.fromAws({ vpcId: 'vpc-0a1b2c3d', subnetIds: ['subnet-0a1b2c3d', 'subnet-4e5f6a7b'], cidr: '10.0.0.0/16' }),
    cloud: (environment) => Cloud.aws({ environment, region: 'us-east-1' }),
  },
  {
    name: 'gke',
    namespaces,
    network: Network.fromGcp({ name: 'gke' }),
    cloud: (environment) => Cloud.gcp({ environment, region: 'europe-west1', project: 'acme-shop' }),
  },
];

/** Writes one chart to a folder of its own, as an Application needs, and returns the folder's path in Git. */
function folder(cluster: Cluster, name: string, fill: (chart: Chart) => void, namespace?: string): string {
  const app = new App({ outdir: join(outdir, cluster.name, name) });
  fill(new Chart(app, name, { namespace }));
  app.synth();
  return `dist/${cluster.name}/${name}`;
}

function platform(chart: Chart, cluster: Cluster): void {
  for (const name of namespaces) {
    const annotations = { 'argocd.argoproj.io/sync-options': 'Prune=false,Delete=false' };
    new ApiObject(chart, name, { apiVersion: 'v1', kind: 'Namespace', metadata: { name, annotations } });
  }
  new Controllers(chart, 'controllers', {
    cloud: cluster.cloud('prod'),
    installer: Installer.ARGO_CD,
    namespaces: cluster.namespaces,
    workloadIdentity: true,
  });
  new DatabaseGuardrails(chart, 'guardrails');
}

/** The same program on both clouds. */
function shop(chart: Chart, cluster: Cluster, environment: Environment): void {
  const cloud = cluster.cloud(environment);
  const db = new Database(chart, 'orders', {
    cloud,
    network: cluster.network,
    engine: Engine.postgres('16'),
    ...environments[environment],
  });
  new WorkloadIdentity(chart, 'web-identity', {
    cloud,
    cluster: cluster.name,
    account: cluster.account,
    serviceAccount: 'web',
    access: [Access.objectRead(`acme-reports-${environment}`)],
  });

  const labels = { app: 'web' };
  const containers = [{ name: 'web', image: 'registry.example.com/shop:1.0.0' }];
  db.bindTo(new ApiObject(chart, 'web', {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name: 'web' },
    spec: {
      selector: { matchLabels: labels },
      template: { metadata: { labels }, spec: { serviceAccountName: 'web', containers } },
    },
  }));
}

for (const cluster of clusters) {
  const apps = folder(cluster, 'apps', (chart) => {
    const path = folder(cluster, 'platform', (it) => platform(it, cluster));
    new ArgoCdApplication(chart, 'platform', { repoUrl, path, wave: 0 });
    for (const environment of Object.keys(environments) as Environment[]) {
      const name = `shop-${environment}`;
      const shopPath = folder(cluster, name, (it) => shop(it, cluster, environment), name);
      new ArgoCdApplication(chart, name, { repoUrl, path: shopPath, wave: 1 });
    }
  });
  folder(cluster, 'root', (chart) => new ArgoCdApplication(chart, 'root', { repoUrl, path: apps }));
}

writeFileSync(join(outdir, 'argocd-cm.json'), JSON.stringify({ data: ArgoCd.settings({ appOfApps: true }) }, undefined, 2));
