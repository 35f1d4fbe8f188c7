import { App, Chart, Duration, YamlOutputType } from 'cdk8s';
import { BASES, ids, install, IRSA } from './install';
import { PINNED_VERSIONS } from './versions';
import pins from '../../../scripts/crds.json';
import { Cloud, Controllers, Installer, InstallStage } from '../../../src';

test('it installs the versions whose CRDs the tests use', () => {
  const tagOf = (name: string) =>
    (pins as any)[name.replace(/^ack-(.*)/, '$1-controller').replace(/^provider-/, 'provider-upjet-')].tag;
  for (const [name, version] of Object.entries(PINNED_VERSIONS)) {
    expect([name, `v${version}`]).toEqual([name, tagOf(name)]);
  }
});

describe('ACK', () => {
  test('a chart per service, which retains, checks for drift and serves only our kinds', () => {
    const [ec2, rds, ...others] = install('ack').controllers.releases;
    expect([ec2.name, others]).toEqual(['ack-ec2', []]);
    expect(rds).toEqual({
      name: 'ack-rds',
      namespace: 'ack-system',
      repository: 'oci://public.ecr.aws/aws-controllers-k8s',
      chart: 'rds-chart',
      version: PINNED_VERSIONS['ack-rds'],
      values: {
        aws: { region: 'us-east-1' },
        deletionPolicy: 'retain',
        enableCrossNamespace: true,
        featureGates: { IgnoreFieldDrift: true },
        reconcile: {
          defaultResyncPeriod: 300,
          resources: ['DBCluster', 'DBClusterParameterGroup', 'DBInstance', 'DBParameterGroup', 'DBSubnetGroup'],
        },
        // Not the chart's tag with its own version, which would stop every instance at each upgrade.
        resourceTags: ['services.k8s.aws/namespace=%K8S_NAMESPACE%', 'app.kubernetes.io/managed-by=%MANAGED_BY%'],
        serviceAccount: { name: 'ack-rds-controller' },
      },
    });
  });

  test('Argo CD gets an Application per chart, whose deletion leaves the controller', () => {
    const { objects } = install('ack', { installerNamespace: 'cd', argoCdProject: 'platform' });
    expect(ids(objects)).toEqual(['Application/cd/ack-ec2', 'Application/cd/ack-rds']);
    expect(objects[1].metadata.finalizers).toBeUndefined();
    expect(objects[1].spec).toMatchObject({
      project: 'platform',
      source: { repoURL: 'public.ecr.aws/aws-controllers-k8s', chart: 'rds-chart', targetRevision: PINNED_VERSIONS['ack-rds'] },
      destination: { namespace: 'ack-system' },
      syncPolicy: { syncOptions: expect.arrayContaining(['CreateNamespace=true', 'ServerSideApply=true']) },
    });
  });

  test('Flux gets a source and a HelmRelease per chart, and upgrades the CRDs', () => {
    const { objects } = install('ack', { installer: Installer.FLUX, claims: true });
    expect(ids(objects.slice(2))).toEqual([
      'OCIRepository/flux-system/ack-rds',
      'HelmRelease/flux-system/ack-rds',
      'HelmRepository/flux-system/crossplane',
      'HelmRelease/flux-system/crossplane',
    ]);
    expect(objects[2].spec)
      .toMatchObject({ url: 'oci://public.ecr.aws/aws-controllers-k8s/rds-chart', ref: { tag: PINNED_VERSIONS['ack-rds'] } });
    expect(objects[3].spec).toMatchObject({
      chartRef: { kind: 'OCIRepository', name: 'ack-rds' },
      targetNamespace: 'ack-system',
      upgrade: { crds: 'CreateReplace' },
    });
    expect(objects[5].spec.chart.spec.sourceRef).toEqual({ kind: 'HelmRepository', name: 'crossplane' });
  });

  test('every installer gets the same values, with the user\'s merged over ours', () => {
    const props = {
      claims: true,
      driftCheckInterval: Duration.minutes(2),
      values: { 'ack-rds': { reconcile: { resources: ['DBInstance'] }, deployment: { labels: { note: '${x} %{y}' } } } },
    };
    const { controllers, objects } = install('ack', { ...props, installer: Installer.HELM });
    const values = controllers.releases.map((release) => release.values);
    expect(objects).toEqual([]);
    expect(values[1].reconcile).toEqual({ defaultResyncPeriod: 120, resources: ['DBInstance'] });
    expect(values[2]).toEqual({ provider: { defaultActivations: [] } });

    const flux = install('ack', { ...props, installer: Installer.FLUX });
    const terraform = Object.values<any>(JSON.parse(controllers.terraformModule()).resource.helm_release);
    const script = [...controllers.helmScript().matchAll(/'VALUES'\n(.*?)\nVALUES/gs)];
    expect(install('ack', props).objects.map(({ spec }) => spec.source.helm.valuesObject)).toEqual(values);
    expect(flux.ofKind('HelmRelease').map(({ spec }) => spec.values)).toEqual(values);
    expect(terraform.map((release) => JSON.parse(release.values[0]))).toEqual(values);
    expect(script.map(([, json]) => JSON.parse(json))).toEqual(values);
  });

  test('a newer version can be had without a release of ours', () => {
    expect(install('ack', { installer: Installer.HELM, versions: { 'ack-rds': '1.100.0' } }).controllers.helmScript())
      .toContain('helm upgrade --install ack-rds oci://public.ecr.aws/aws-controllers-k8s/rds-chart --version 1.100.0');
  });

  test('IRSA names the role in the region\'s partition', () => {
    const cloud = Cloud.aws({ environment: 'prod', region: 'us-gov-west-1', zones: ['us-gov-west-1a', 'us-gov-west-1b'] });
    expect(install('ack', { cloud, irsa: IRSA }).controllers.releases[1].values.serviceAccount).toEqual({
      name: 'ack-rds-controller',
      annotations: { 'eks.amazonaws.com/role-arn': 'arn:aws-us-gov:iam::123456789012:role/cdk8s-cloud-database/prod-ack-rds' },
    });
  });
});

describe('Config Connector', () => {
  test('runs in namespaced mode, with a context and an account for each namespace', () => {
    const { objects } = install('kcc');
    expect(ids(objects)).toEqual([
      'ConfigConnector/configconnector.core.cnrm.cloud.google.com',
      'ConfigConnectorContext/blog/configconnectorcontext.core.cnrm.cloud.google.com',
      'ConfigConnectorContext/shop/configconnectorcontext.core.cnrm.cloud.google.com',
    ]);
    expect(objects.map(({ spec }) => spec)).toEqual([
      { mode: 'namespaced' },
      { googleServiceAccount: 'cnrm-blog@acme-prod.iam.gserviceaccount.com', stateIntoSpec: 'Absent' },
      { googleServiceAccount: 'cnrm-shop@acme-prod.iam.gserviceaccount.com', stateIntoSpec: 'Absent' },
    ]);
  });

  test('refuses an output type in which one context\'s file would overwrite another\'s', () => {
    const chart = new Chart(new App({ yamlOutputType: YamlOutputType.FOLDER_PER_CHART_FILE_PER_RESOURCE }), 'platform');
    new Controllers(chart, 'controllers', { ...BASES.kcc, installer: Installer.FLUX });
    expect(() => chart.toJson()).toThrow('FILE_PER_CHART');
  });

  test('has no chart to give Helm or Terraform', () => {
    const { controllers } = install('kcc');
    expect(() => controllers.helmScript()).toThrow('platform/controllers: Config Connector has no Helm chart');
    expect(() => controllers.terraformModule()).toThrow('has no Helm chart');
  });
});

const circular: any = {};
circular.self = circular;

test.each<['ack' | 'kcc', object, string | RegExp]>([
  ['ack', { cloud: undefined, installer: undefined }, /has 2 mistakes:\n.*cloud is missing.*\n.*installer is missing/],
  ['ack', { installer: 'argocd' }, 'installer is "argocd": use one of Installer.ARGO_CD'],
  ['ack', { workloadIdentiy: true }, 'did you mean "workloadIdentity"?'],
  ['ack', { namespaces: ['shop'] }, 'namespaces is ["shop"]: this controller serves every namespace'],
  ['ack', { irsa: { account: 123456789012, cluster: 'prod' } }, 'irsa.account is 123456789012: it must be a string'],
  ['ack', { irsa: { account: '123456789012' } }, 'irsa.cluster is missing'],
  ['ack', { driftCheckInterval: Duration.seconds(5) }, 'driftCheckInterval is 5 seconds: use whole seconds from a minute'],
  ['ack', { driftCheckInterval: 300 }, 'driftCheckInterval is 300'],
  ['ack', { stages: [InstallStage.PROVIDERS] }, 'stages[0] is "providers": this installation has InstallStage.CHARTS'],
  ['ack', { stages: [] }, 'stages is empty'],
  ['ack', { versions: { 'ack-rds': '1.9.0' } }, /versions\["ack-rds"\] is "1.9.0": use 1.11.0 or later.*FieldExports/],
  ['ack', { versions: { 'ack-rds': 'latest' } }, 'use an exact version'],
  ['ack', { versions: { 'ack-iam': '1.9.0' } }, 'this installation has ack-ec2, ack-rds'],
  ['ack', { values: { rds: {} } }, 'this installation has ack-ec2, ack-rds'],
  ['ack', { values: { 'ack-rds': { resources: null } } }, 'with no null'],
  ['ack', { values: { 'ack-rds': { interval: Duration.minutes(1) } } }, 'pass plain JSON data'],
  ['ack', { values: { 'ack-rds': circular } }, 'levels deep'],
  ['ack', { installer: Installer.FLUX, argoCdProject: 'platform' }, 'it is only for Installer.ARGO_CD'],
  ['ack', { installer: Installer.HELM, installerNamespace: 'cd' }, 'installerNamespace is "cd"'],
  ['kcc', { namespaces: undefined }, 'namespaces is missing: list each namespace'],
  ['kcc', { namespaces: ['shop', 'shop'] }, 'list "shop" only once'],
  ['kcc', { cloud: Cloud.gcp({ environment: 'prod', region: 'europe-west1' }) }, 'cloud.project is missing'],
  ['kcc', { irsa: IRSA }, 'IRSA is for AWS'],
  ['kcc', { driftCheckInterval: Duration.minutes(5) }, 'Config Connector has no such setting'],
  ['kcc', { versions: { crossplane: '2.3.4' } }, 'this installation has no chart'],
])('%s refuses mistake %#', (backend, props, message) => {
  expect(() => install(backend, props)).toThrow(message);
});
