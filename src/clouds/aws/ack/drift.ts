import { IGNORE_FIELD_DRIFT } from './common';
import { IGNORED_SIZE, unstatedSpeeds } from '../plan/tables';
import { OpaqueAwsPlan } from '../plan/types';
import { Manifest, Resource } from '../../../util/manifest';
import { path, valueAt } from '../../../util/paths';

/** What RDS chooses, or changes by itself, where the spec is silent. */
const LEFT_TO_RDS: Readonly<Record<string, readonly string[]>> = {
  DBInstance: [
    'availabilityZone',
    'caCertificateIdentifier',
    'monitoringInterval',
    'monitoringRoleARN',
    'performanceInsightsKMSKeyID',
    'performanceInsightsRetentionPeriod',
    'preferredBackupWindow',
    'preferredMaintenanceWindow',
  ],
  DBCluster: [
    'preferredBackupWindow',
    'preferredMaintenanceWindow',
    'serverlessV2ScalingConfiguration',
    'serverlessV2ScalingConfiguration.secondsUntilAutoPause',
  ],
};

/**
 * Has ACK leave alone what the object does not state, and a size that grows by itself. Otherwise ACK copies those
 * values into the spec at creation, and holds the database to them.
 *
 * @see https://github.com/aws-controllers-k8s/runtime/blob/v0.62.0/pkg/runtime/ignore_field_drift.go
 */
export function ignoringDrift(plan: OpaqueAwsPlan, resources: Resource[]): Resource[] {
  return plan.cloud.ignoreFieldDrift ? resources.map((resource) => withList(resource, plan)) : resources;
}

/** A JSON patch may state more fields, so the list is made again from the final spec, unless a patch has changed the list. */
function withList(resource: Resource, plan: OpaqueAwsPlan): Resource {
  const manifest = annotated(resource.manifest, plan);
  const listOf = ({ metadata }: Manifest) => metadata.annotations?.[IGNORE_FIELD_DRIFT];
  const finish = (given: Manifest): Manifest => {
    const patched = resource.finish?.(given) ?? given;
    return listOf(patched) === listOf(manifest) ? annotated(patched, plan) : patched;
  };
  return { ...resource, manifest, finish };
}

function annotated(manifest: Manifest, plan: OpaqueAwsPlan): Manifest {
  const states = (field: string): boolean => valueAt(manifest, path(`spec.${field}`)) !== undefined;
  const size = states('maxAllocatedStorage') ? (plan.ignoredSize ?? `${IGNORED_SIZE},`) : '';
  const unstated = LEFT_TO_RDS[manifest.kind].filter((field) => !states(field)).map((field) => `spec.${field}`);
  const speeds = manifest.kind === 'DBInstance' ? (plan.unstatedSpeeds ?? unstatedSpeeds(states)) : '';
  const annotations = { ...manifest.metadata.annotations, [IGNORE_FIELD_DRIFT]: `${size}${unstated.join()}${speeds}` };
  return { ...manifest, metadata: { ...manifest.metadata, annotations } };
}
