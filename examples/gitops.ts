// One cluster's delivery, for Argo CD and for Flux: true health, the guardrails, and an app with its database.
import { ApiObject, App, Chart, YamlOutputType } from 'cdk8s';
import {
  ArgoCd, ArgoCdApplication, Cloud, Database, DatabaseGuardrails, Engine, FluxKustomization, Network,
} from 'cdk8s-cloud-database';

// A folder for each chart, since both tools deliver folders.
const app = new App({ yamlOutputType: YamlOutputType.FOLDER_PER_CHART_FILE_PER_RESOURCE });

new DatabaseGuardrails(new Chart(app, 'policy'), 'guardrails');

new Database(new Chart(app, 'shop', { namespace: 'shop' }), 'orders', {
  cloud: Cloud.aws({ environment: 'prod', region: 'us-east-1' }),
  engine: Engine.postgres('16'),
  network: Network.fromAws({ vpcId: 'vpc-0a1b2c3d', subnetIds: ['subnet-0a1b2c3d', 'subnet-4e5f6a7b'], cidr: '10.0.0.0/16' }),
});

// With Argo CD. Apply this chart with `kubectl apply --server-side`, which keeps the other entries of argocd-cm.
const argoCd = new Chart(app, 'argocd', { namespace: 'argocd' });
const repoUrl = 'https://git.example.com/team/deploy.git';
new ApiObject(argoCd, 'settings', {
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name: 'argocd-cm', labels: { 'app.kubernetes.io/part-of': 'argocd' } },
  data: ArgoCd.settings(),
});
new ArgoCdApplication(argoCd, 'policy', { repoUrl, path: 'dist/policy' });
new ArgoCdApplication(argoCd, 'shop', { repoUrl, path: 'dist/shop', destinationNamespace: 'shop' });

// Or with Flux, whose Kustomizations carry the health checks themselves.
const flux = new Chart(app, 'flux');
const policy = new FluxKustomization(flux, 'policy', { path: 'dist/policy' });
new FluxKustomization(flux, 'shop', { path: 'dist/shop', dependsOn: [policy.name] });

app.synth();
