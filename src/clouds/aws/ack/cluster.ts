import { metadata } from './common';
import { groupRefs } from './groups';
import { STATED } from './health';
import { dataSpec, firstDatabase, machineSpec, NO_SNAPSHOT, primaryMetadata, snapshot } from './instances';
import { LAST_PROMOTION_TIER } from '../plan/tables';
import { OpaqueAwsPlan, WRITER } from '../plan/types';
import { INSTANCE, replicaKey } from '../../../model/cloud/backend';
import { UNDO_ARGUMENTS } from '../../../model/cloud/upkeep';
import { replicaLifetime, STATED_PREFIX } from '../../../model/metadata';
import { Replica } from '../../../model/plan/types';
import { Manifest, Resource, StringMap } from '../../../util/manifest';
import { textAt } from '../../../util/paths';
import { DbCluster, DbInstance } from '../../../../imports/rds.services.k8s.aws';

/**
 * ACK compares no setting of Performance Insights on an Aurora instance.
 *
 * @see https://github.com/aws-controllers-k8s/rds-controller/blob/v1.11.1/pkg/resource/db_instance/hooks.go
 */
function undoInsights({ performanceInsights: isOn }: OpaqueAwsPlan): StringMap {
  return isOn === undefined ? {} : { [UNDO_ARGUMENTS]: `--${isOn ? 'no-' : ''}enable-performance-insights` };
}

/** Repeats the fixed fields in annotations. A JSON patch may change those fields, so this is done again after the patches. */
function withStatedValues(manifest: Manifest): Manifest {
  const stated = Object.values(STATED).map(({ annotation, field }) => [annotation, textAt(manifest, field)]);
  const others = Object.entries(manifest.metadata.annotations ?? {}).filter(([key]) => !key.startsWith(STATED_PREFIX));
  const annotations = Object.fromEntries([...others, ...stated.filter(([, value]) => value)]) as StringMap;
  return { ...manifest, metadata: { ...manifest.metadata, annotations } };
}

function member(plan: OpaqueAwsPlan, key: string, replica: Replica): Resource {
  const { name, identifier, added } = replica;
  const manifest = DbInstance.manifest({
    metadata: metadata(plan, name, { ...NO_SNAPSHOT, ...undoInsights(plan) }, key === WRITER ? 'kept' : replicaLifetime(replica)),
    spec: {
      ...machineSpec(plan, identifier),
      dbClusterIdentifier: plan.identifier,
      availabilityZone: key === WRITER ? plan.availabilityZone : undefined,
      promotionTier: added && LAST_PROMOTION_TIER,
      preferredMaintenanceWindow: plan.maintenanceWindow,
    },
  });
  return { key, manifest };
}

/**
 * The cluster has no `availabilityZones`: AWS would add a third to two, and the difference would never end.
 *
 * @see https://github.com/aws-controllers-k8s/rds-controller/blob/v1.11.1/pkg/resource/db_cluster/delta.go
 */
export function cluster(plan: OpaqueAwsPlan, { writer, serverless }: NonNullable<OpaqueAwsPlan['cluster']>): Resource[] {
  const { source } = plan;
  const manifest = DbCluster.manifest({
    metadata: primaryMetadata(plan, 'dbClusterIdentifier'),
    spec: {
      ...dataSpec(plan),
      dbClusterIdentifier: plan.identifier,
      databaseName: firstDatabase(plan),
      snapshotIdentifier: snapshot(plan),
      ...(source?.kind === 'pointInTime' && { sourceDbClusterIdentifier: source.id, restoreToTime: new Date(source.time) }),
      dbClusterParameterGroupRef: groupRefs(plan).parameter,
      dbClusterParameterGroupName: plan.existingGroups.parameter,
      serverlessV2ScalingConfiguration: serverless,
    },
  });
  return [
    { key: INSTANCE, manifest: withStatedValues(manifest), finish: withStatedValues },
    ...(writer ? [member(plan, WRITER, writer)] : []),
    ...plan.replicas.map((reader, index) => member(plan, replicaKey(index), reader)),
  ];
}
