import { controllerAccount, controllerRoleName, CROSSPLANE_NAMESPACE } from './identities';
import { ControllerRelease } from './options';
import { InstallPlan, Values } from './plan';
import { KindInfo } from '../backends/kind';
import { isRecord } from '../plan/fields';
import { awsPartition, BOOTSTRAP_PATH } from '../plan/identity-names';
import { StringMap } from '../plan/types';

/** What ties a controller's ServiceAccount to its role under IRSA. Pod Identity needs nothing. */
export function irsaAnnotations({ irsa, cloud }: InstallPlan, service: string): StringMap | undefined {
  if (irsa === undefined) {
    return undefined;
  }
  const role = controllerRoleName(irsa.cluster, cloud.backend === 'ack' ? 'ack' : 'crossplane-aws', service);
  return { 'eks.amazonaws.com/role-arn': `arn:${awsPartition(cloud.region)}:iam::${irsa.account}:role${BOOTSTRAP_PATH}${role}` };
}

function ackRelease(plan: InstallPlan, service: string, kinds: readonly KindInfo[]): ControllerRelease {
  const name = `ack-${service}`;
  const account = controllerAccount('ack', service);
  const annotations = irsaAnnotations(plan, service);
  return {
    name,
    namespace: account.namespace,
    repository: 'oci://public.ecr.aws/aws-controllers-k8s',
    chart: `${service}-chart`,
    version: plan.versions[name],
    values: {
      aws: { region: plan.cloud.region },
      // For objects that say nothing themselves, such as hand-written ones. Ours always say.
      deletionPolicy: 'retain',
      // A database may use a Network of another namespace, and ACK means to turn this off by default.
      enableCrossNamespace: true,
      reconcile: { defaultResyncPeriod: plan.driftSeconds, resources: kinds.map(({ kind }) => kind).sort() },
      serviceAccount: { name: account.name, ...(annotations && { annotations }) },
    },
  };
}

function crossplaneRelease(plan: InstallPlan): ControllerRelease {
  return {
    name: 'crossplane',
    namespace: CROSSPLANE_NAMESPACE,
    repository: 'https://charts.crossplane.io/stable',
    chart: 'crossplane',
    version: plan.versions.crossplane,
    // The chart's own default activates every kind of every provider: hundreds of CRDs.
    values: { provider: { defaultActivations: [] } },
  };
}

/** Merges as Helm does. */
function merge(ours: Values, theirs: Values): Values {
  const merged = Object.entries(theirs).map(([key, value]) => {
    const own = Object.hasOwn(ours, key) ? ours[key] : undefined;
    return [key, isRecord(own) && isRecord(value) ? merge(own, value) : value];
  });
  return { ...ours, ...Object.fromEntries(merged) };
}

/** The charts to install. Every installer is given these. */
export function releasesOf(plan: InstallPlan): ControllerRelease[] {
  const releases = [
    ...(plan.cloud.backend === 'ack' ? [...plan.services].map(([service, kinds]) => ackRelease(plan, service, kinds)) : []),
    ...(plan.releases.includes('crossplane') ? [crossplaneRelease(plan)] : []),
  ];
  return releases.map((release) => ({ ...release, values: merge(release.values, plan.values[release.name] ?? {}) }));
}
