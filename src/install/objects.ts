import { configConnectorAccountId, controllerAccount, CROSSPLANE_ACCOUNT_ID, googleAccountEmail } from './identities';
import { argoCdObjects, fluxObjects } from './installers';
import { ControllerRelease, Installer, InstallStage } from './options';
import { InstallPlan } from './plan';
import { irsaAnnotations } from './releases';
import { groupOf } from '../backends/kind';
import { KEEP_ANNOTATIONS, Manifest, PREFIX } from '../plan/metadata';

/** The last wave is the default one, so that Namespaces in the same Application come before what goes into them. */
const WAVES: Record<InstallStage, number> = {
  [InstallStage.CHARTS]: -2,
  [InstallStage.PROVIDERS]: -1,
  [InstallStage.CONFIGURATION]: 0,
};

const REGISTRY = 'xpkg.crossplane.io/crossplane-contrib';

function charts(plan: InstallPlan, releases: readonly ControllerRelease[]): Manifest[] {
  if (plan.installer === Installer.HELM) {
    return [];
  }
  const objects = plan.installer === Installer.ARGO_CD ? argoCdObjects : fluxObjects;
  return releases.flatMap((release) => objects(release, plan));
}

/** Names a provider as Crossplane does when it installs one as a dependency, so that it is never there twice. */
function provider(plan: InstallPlan, name: string, runtimeConfig?: string): Manifest {
  return {
    apiVersion: 'pkg.crossplane.io/v1',
    kind: 'Provider',
    metadata: { name: `crossplane-contrib-${name}` },
    spec: {
      package: `${REGISTRY}/${name}:v${plan.versions[`provider-${plan.cloud.provider}`]}`,
      ...(runtimeConfig && { runtimeConfigRef: { name: runtimeConfig } }),
    },
  };
}

/** Gives a provider's ServiceAccount the fixed name that the cloud trusts: its own changes with every version. */
function serviceProvider(plan: InstallPlan, service: string): Manifest[] {
  const { provider: cloud, project = '' } = plan.cloud;
  const { name } = controllerAccount(`crossplane-${cloud}`, service);
  const annotations = cloud === 'aws'
    ? irsaAnnotations(plan, service)
    : { 'iam.gke.io/gcp-service-account': googleAccountEmail(CROSSPLANE_ACCOUNT_ID, project) };
  const containers = [{ name: 'package-runtime', args: [`--poll=${plan.driftSeconds}s`] }];
  const runtimeConfig = {
    apiVersion: 'pkg.crossplane.io/v1beta1',
    kind: 'DeploymentRuntimeConfig',
    metadata: { name },
    spec: {
      serviceAccountTemplate: { metadata: { name, annotations } },
      deploymentTemplate: { spec: { selector: {}, template: { spec: { containers } } } },
    },
  };
  return [runtimeConfig, provider(plan, `provider-${cloud}-${service}`, name)];
}

function providers(plan: InstallPlan): Manifest[] {
  const kinds = [...plan.services.values()].flat();
  return [
    {
      apiVersion: 'apiextensions.crossplane.io/v1alpha1',
      kind: 'ManagedResourceActivationPolicy',
      metadata: { name: `${PREFIX}-${plan.cloud.provider}` },
      spec: { activate: kinds.map(({ plural, apiVersion }) => `${plural}.${groupOf(apiVersion)}`).sort() },
    },
    // Left to Crossplane, the family's version would be the newest of the day.
    provider(plan, `provider-family-${plan.cloud.provider}`),
    ...[...plan.services.keys()].flatMap((service) => serviceProvider(plan, service)),
  ];
}

function providerConfigs({ cloud, irsa, namespaces }: InstallPlan): Manifest[] {
  const { kind, name } = cloud.providerConfig;
  const spec = cloud.provider === 'aws'
    ? { credentials: { source: irsa ? 'IRSA' : 'PodIdentity' } }
    : { credentials: { source: 'InjectedIdentity' }, projectID: cloud.project };
  const places = kind === 'ProviderConfig' ? namespaces : [undefined];
  const apiVersion = `${cloud.provider}.m.upbound.io/v1beta1`;
  return places.map((namespace) => ({ apiVersion, kind, metadata: { name, namespace }, spec }));
}

/** The operator accepts these objects under no other names. */
function configConnector({ cloud: { project = '' }, namespaces }: InstallPlan): Manifest[] {
  const group = 'core.cnrm.cloud.google.com';
  const apiVersion = `${group}/v1beta1`;
  return [
    { apiVersion, kind: 'ConfigConnector', metadata: { name: `configconnector.${group}` }, spec: { mode: 'namespaced' } },
    ...namespaces.map((namespace) => ({
      apiVersion,
      kind: 'ConfigConnectorContext',
      metadata: { name: `configconnectorcontext.${group}`, namespace },
      spec: { googleServiceAccount: googleAccountEmail(configConnectorAccountId(namespace), project), stateIntoSpec: 'Absent' },
    })),
  ];
}

/** Nothing is ever pruned: a controller that goes can take its CRDs, and so every database's object, with it. */
function annotated(manifest: Manifest, stage: InstallStage, { installer }: InstallPlan): Manifest {
  const syncOptions = 'argocd.argoproj.io/sync-options';
  const forArgoCd = installer === Installer.ARGO_CD && {
    [syncOptions]: `${KEEP_ANNOTATIONS[syncOptions]},SkipDryRunOnMissingResource=true`,
    'argocd.argoproj.io/sync-wave': String(WAVES[stage]),
  };
  return { ...manifest, metadata: { ...manifest.metadata, annotations: { ...KEEP_ANNOTATIONS, ...forArgoCd } } };
}

/** The objects of the plan's stages, in order. Those with no namespace are cluster-scoped. */
export function installObjects(plan: InstallPlan, releases: readonly ControllerRelease[]): Manifest[] {
  const stages: Record<InstallStage, () => Manifest[]> = {
    [InstallStage.CHARTS]: () => charts(plan, releases),
    [InstallStage.PROVIDERS]: () => providers(plan),
    [InstallStage.CONFIGURATION]: () => (plan.cloud.backend === 'kcc' ? configConnector(plan) : providerConfigs(plan)),
  };
  return plan.stages.flatMap((stage) => stages[stage]().map((manifest) => annotated(manifest, stage, plan)));
}
