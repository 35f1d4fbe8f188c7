import { IDENTITY_NAMES, identityType } from './claim-api';
import { IdentityPlatformPlan } from './claim-plan';
import { identityDefinition } from './definition';
import { identityTemplate } from './template';
import { identityBackend } from '../backends/identity';
import { composerRole, compositionManifest, FUNCTION_NAME, functionManifest } from '../composition/crossplane';
import { Manifest, PREFIX } from '../plan/metadata';

/** Every object of a platform by its child id. Crossplane may manage Kubernetes service accounts already. */
export function platformManifests(plan: IdentityPlatformPlan): Record<string, Manifest> {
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
