import { claimRules } from './admission';
import { GRAPH } from './names';
import { offeringGraph, OfferingGraph, scriptsResource, writerFiles, WriterFiles } from './resources';
import { columns, specSchema, specTypes } from './schema';
import { liveLists, statusOf, usersOf } from './status';
import { CLAIM_VERSION, CURRENT_API, definitionName } from '../api';
import { composedKinds } from '../offering';
import { PlatformPlan } from '../platform-plan';
import { policyKinds } from '../pods-policy';
import { claimPolicy, retentionPolicy } from '../policy/admission';
import { UNSUBSTITUTED } from '../../jobs/scripts';
import { groupOf, KEEP_ANNOTATIONS, Manifest, PREFIX, SERVER_SIDE_APPLY } from '../../util/manifest';
import { clusterRole } from '../../util/rbac';

/** It is never pruned: without it, every claim would hang on its finalizer. */
function graphManifest(platform: PlatformPlan, graphs: readonly OfferingGraph[], files: WriterFiles): Manifest {
  const { group } = platform;
  const users = usersOf(graphs, group);
  const syncOptions = 'argocd.argoproj.io/sync-options';
  const annotations = {
    ...KEEP_ANNOTATIONS,
    [syncOptions]: `${KEEP_ANNOTATIONS[syncOptions]},${SERVER_SIDE_APPLY}`,
    // Flux must leave the expressions alone.
    ...UNSUBSTITUTED,
  };
  const schema = {
    group,
    apiVersion: CLAIM_VERSION,
    kind: CURRENT_API.claim.kind,
    scope: 'Namespaced',
    spec: specSchema(platform),
    types: specTypes(platform),
    status: statusOf(graphs, group, users),
    additionalPrinterColumns: columns(),
  };
  return {
    ...GRAPH,
    metadata: { name: definitionName(CURRENT_API, group), annotations },
    spec: {
      schema,
      resources: [
        ...liveLists(graphs), scriptsResource(files), ...graphs.flatMap(({ resources }) => resources), ...users.resources,
      ],
    },
  };
}

/** Lets kro serve the claims and make their objects, and no others. It must also hold every right that it gives a Job. */
function kroRole(group: string, graphs: readonly OfferingGraph[]): Manifest {
  const kinds = graphs.flatMap(({ offering }) => [...composedKinds(offering), ...policyKinds(offering.sample)]);
  const plurals = new Map([['', new Set(['configmaps'])]]);
  for (const { apiVersion, kind } of graphs.flatMap(({ manifests }) => manifests)) {
    const plural = kinds.find((info) => info.apiVersion === apiVersion && info.kind === kind)?.plural ?? `${kind.toLowerCase()}s`;
    plurals.set(groupOf(apiVersion), (plurals.get(groupOf(apiVersion)) ?? new Set<string>()).add(plural));
  }
  const { plural } = CURRENT_API.claim;
  const metadata = {
    name: `${PREFIX}:${definitionName(CURRENT_API, group)}`,
    labels: { 'rbac.kro.run/aggregate-to-controller': 'true' },
    annotations: KEEP_ANNOTATIONS,
  };
  return clusterRole(metadata, [
    { apiGroups: [group], resources: [plural, `${plural}/status`], verbs: ['get', 'list', 'watch', 'update', 'patch'] },
    ...[...plurals].map(([apiGroup, resources]) => ({
      apiGroups: [apiGroup],
      resources: [...resources],
      verbs: ['get', 'list', 'watch', 'create', 'patch', 'delete'],
    })),
    { apiGroups: ['coordination.k8s.io'], resources: ['leases'], verbs: ['get', 'create', 'patch', 'delete'] },
    { apiGroups: [''], resources: ['events'], verbs: ['create'] },
  ]);
}

/** Every object of a platform, the ResourceGraphDefinition first. All are cluster-scoped. */
export function platformManifests(platform: PlatformPlan): Manifest[] {
  const { group, offerings } = platform;
  const files = writerFiles(offerings);
  const graphs = offerings.map((offering) => offeringGraph(offering, offerings.map(({ name }) => name), group, files));
  return [
    graphManifest(platform, graphs, files),
    kroRole(group, graphs),
    ...claimRules(platform),
    ...retentionPolicy(group, [CURRENT_API]),
    ...claimPolicy(platform, CURRENT_API),
  ];
}
