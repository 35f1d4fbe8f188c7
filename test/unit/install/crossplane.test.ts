import { Duration } from 'cdk8s';
import { ids, install, IRSA } from './install';
import { PINNED_VERSIONS } from './versions';
import { AwsController, Cloud, Installer, InstallStage } from '../../../src';

test('Argo CD installs Crossplane, then the providers, then their configuration', () => {
  const { objects } = install('crossplane-aws');
  const annotation = (name: string) => objects.map(({ metadata }) => metadata.annotations[`argocd.argoproj.io/${name}`]);
  expect(ids(objects).map((id, index) => `${annotation('sync-wave')[index]} ${id}`)).toEqual([
    '-2 Application/argocd/crossplane',
    '-1 ManagedResourceActivationPolicy/cdk8s-cloud-database-aws',
    '-1 Provider/crossplane-contrib-provider-family-aws',
    '-1 DeploymentRuntimeConfig/provider-aws-ec2',
    '-1 Provider/crossplane-contrib-provider-aws-ec2',
    '-1 DeploymentRuntimeConfig/provider-aws-rds',
    '-1 Provider/crossplane-contrib-provider-aws-rds',
    '0 ClusterProviderConfig/default',
  ]);
  expect(new Set(annotation('sync-options'))).toEqual(new Set(['Prune=false,Delete=false,SkipDryRunOnMissingResource=true']));
});

test('a provider is pinned, and runs as its own ServiceAccount', () => {
  const { ofKind } = install('crossplane-aws', { driftCheckInterval: Duration.minutes(3) });
  expect(ofKind('Provider')[2].spec).toEqual({
    package: `xpkg.crossplane.io/crossplane-contrib/provider-aws-rds:v${PINNED_VERSIONS['provider-aws']}`,
    runtimeConfigRef: { name: 'provider-aws-rds' },
  });
  const { serviceAccountTemplate, deploymentTemplate } = ofKind('DeploymentRuntimeConfig')[1].spec;
  expect(serviceAccountTemplate).toEqual({ metadata: { name: 'provider-aws-rds' } });
  expect(deploymentTemplate.spec).toEqual({
    selector: {},
    template: { spec: { containers: [{ name: 'package-runtime', args: ['--poll=180s'] }] } },
  });
});

test('one version moves a whole family', () => {
  const providers = install('crossplane-gcp', { versions: { 'provider-gcp': '3.1.0' } }).ofKind('Provider');
  expect(providers.map(({ spec }) => spec.package.split('/')[2]))
    .toEqual(['family-gcp', 'gcp-compute', 'gcp-servicenetworking', 'gcp-sql'].map((name) => `provider-${name}:v3.1.0`));
});

test('only the kinds that we emit are active', () => {
  const [{ spec }] = install('crossplane-gcp').ofKind('ManagedResourceActivationPolicy');
  expect(spec.activate).toEqual([
    'connections.servicenetworking.gcp.m.upbound.io',
    'databaseinstances.sql.gcp.m.upbound.io',
    'databases.sql.gcp.m.upbound.io',
    'globaladdresses.compute.gcp.m.upbound.io',
    'networks.compute.gcp.m.upbound.io',
    'users.sql.gcp.m.upbound.io',
  ]);
});

test.each([
  ['crossplane-aws', {}, { credentials: { source: 'PodIdentity' } }],
  ['crossplane-aws', { irsa: IRSA }, { credentials: { source: 'IRSA' } }],
  ['crossplane-gcp', {}, { credentials: { source: 'InjectedIdentity' }, projectID: 'acme-prod' }],
] as const)('%s with %j takes its credentials from the pod', (backend, props, spec) => {
  expect(install(backend, props).ofKind('ClusterProviderConfig').map((config) => config.spec)).toEqual([spec]);
});

test('the provider configuration is the one that the cloud\'s databases name', () => {
  const providerConfig = { name: 'team', namespaced: true };
  const cloud = Cloud.aws({ environment: 'prod', region: 'us-east-1', controller: AwsController.CROSSPLANE, providerConfig });
  const { objects } = install('crossplane-aws', { cloud, namespaces: ['shop', 'blog'], stages: [InstallStage.CONFIGURATION] });
  expect(ids(objects)).toEqual(['ProviderConfig/blog/team', 'ProviderConfig/shop/team']);
  expect(() => install('crossplane-aws', { cloud })).toThrow('namespaces is missing');
});

test('Flux takes one stage at a time, and the stages add up to the whole', () => {
  const installer = Installer.FLUX;
  expect(() => install('crossplane-aws', { installer })).toThrow(/stages is missing: Flux applies no object.*one stage/);
  const [charts, ...rest] = Object.values(InstallStage).map((stage) => install('crossplane-aws', { installer, stages: [stage] }));
  expect(ids(charts.objects)).toEqual(['HelmRepository/flux-system/crossplane', 'HelmRelease/flux-system/crossplane']);
  expect(rest.flatMap(({ objects }) => objects)).toEqual(install('crossplane-aws', { installer: Installer.HELM }).objects);
  expect(charts.objects[1].metadata.annotations['kustomize.toolkit.fluxcd.io/prune']).toBe('disabled');
});
