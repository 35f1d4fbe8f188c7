import { Construct } from 'constructs';
import { IDENTITY_NAMES, identityType } from './claim-api';
import { IdentityPlatformPlan, planIdentityPlatform } from './claim-plan';
import { identityDefinition } from './definition';
import { WorkloadIdentityPlatformProps } from './options';
import { identityTemplate } from './template';
import { identityBackend } from '../backends/identity';
import { composerRole, compositionManifest, FUNCTION_NAME, functionManifest } from '../composition/crossplane';
import { objectName, reserve } from '../constructs/clashes';
import { checked, emitClusterScoped } from '../constructs/site';
import { Manifest, PREFIX } from '../plan/metadata';

/** Every object of a platform by its child id. Crossplane may manage Kubernetes service accounts already. */
function platformManifests(plan: IdentityPlatformPlan): Record<string, Manifest> {
  const { group, host, existingFunction } = plan;
  const name = `${IDENTITY_NAMES.plural}.${group}`;
  // A claim has no database, and so no binding on the project.
  const kinds = identityBackend(host.cloud.backend).kinds.filter(({ kind }) => kind !== 'ProjectIAMMember');
  return {
    Resource: identityDefinition(plan, name),
    ...(existingFunction === undefined && { function: functionManifest() }),
    role: composerRole(`${PREFIX}:${name}`, kinds),
    composition: compositionManifest({
      name,
      labels: { [`${group}/cloud`]: host.cloud.provider },
      composite: identityType(group),
      functionName: existingFunction ?? FUNCTION_NAME,
      template: identityTemplate(plan),
    }),
  };
}

/**
 * Lets the apps of one cluster claim identities through Crossplane: the `CloudIdentity` API and its Composition.
 *
 * The API server refuses a claim for a bucket or a kind of access that is not listed. The XRD is the default child.
 */
export class WorkloadIdentityPlatform extends Construct {
  /** The API group of its claims. */
  public readonly group: string;

  constructor(scope: Construct, id: string, props: WorkloadIdentityPlatformProps) {
    super(scope, id);
    const plan = checked(this, (problems) => planIdentityPlatform(props, problems));
    const manifests = Object.entries(platformManifests(plan));
    const fixOf = (key: string): string =>
      key === 'function' ? `pass existingFunction: "${FUNCTION_NAME}"` : 'give each platform its own group';
    reserve(
      this,
      manifests.map(([key, manifest]) => objectName(manifest, fixOf(key))),
    );
    manifests.forEach(([key, manifest]) => emitClusterScoped(this, key, manifest));
    this.group = plan.group;
  }
}
